"""An LSTM and a CNN over word vectors that they learn from scratch."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import torch
from torch import nn

from recommender.comparison.epochs import EpochModel

PADDING, UNKNOWN = 0, 1
MOST_WORDS = 8_000
LONGEST_SEQUENCE = 128
BATCH = 64


class _Network(nn.Module):
    """Word vectors, a reader, the maximum over the text, and a linear layer."""

    def __init__(self, words: int, width: int, classes: int, recurrent: bool) -> None:
        super().__init__()
        self.recurrent = recurrent
        self.vectors = nn.Embedding(words, width, padding_idx=PADDING)
        with torch.no_grad():
            self.vectors.weight *= 0.1
        self.reader = nn.LSTM(width, width, batch_first=True) if recurrent else nn.Conv1d(width, width, 3, padding=1)
        self.head = nn.Sequential(nn.Dropout(0.4), nn.Linear(width, classes))

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        vectors = self.vectors(words)
        states = self.reader(vectors)[0] if self.recurrent else self.reader(vectors.mT).relu().mT
        return self.head(states.masked_fill((words == PADDING)[..., None], -1).max(dim=1).values)


class _WordModel(EpochModel):
    recurrent: bool

    def predict_proba(self, inputs: np.ndarray) -> np.ndarray:
        chances = np.empty((len(inputs), len(self.classes_)))
        self.network_.eval()
        with torch.no_grad():
            for rows, words in self._batches(inputs):
                chances[rows] = self.network_(words).softmax(dim=1).numpy()
        return chances

    def _start(self, inputs: np.ndarray) -> None:
        torch.manual_seed(self.random_state)
        self._random = np.random.default_rng(self.random_state)
        common = Counter(word for text in inputs for word in text.split()).most_common(MOST_WORDS)
        self._numbers = {word: number for number, (word, count) in enumerate(common, UNKNOWN + 1) if count > 1}
        self.network_ = _Network(len(self._numbers) + 2, self.width, len(self.classes_), self.recurrent)
        self._optimiser = torch.optim.Adam(self.network_.parameters(), self.learning_rate, fused=True)

    def _train_epoch(self, inputs: np.ndarray, targets: np.ndarray) -> float:
        self.network_.train()
        total = 0.0
        for rows, words in self._batches(inputs):
            loss = nn.functional.cross_entropy(self.network_(words), torch.from_numpy(targets[rows]))
            self._optimiser.zero_grad()
            loss.backward()
            self._optimiser.step()
            total += loss.item() * len(rows)
        return total / len(inputs)

    def _batches(self, texts: np.ndarray) -> Iterator[tuple[np.ndarray, torch.Tensor]]:
        """Texts of like length go together, which saves most of the padding."""
        sequences = [[self._numbers.get(word, UNKNOWN) for word in text.split()[:LONGEST_SEQUENCE]] for text in texts]
        order = np.argsort([len(words) for words in sequences] * self._random.uniform(0.8, 1.2, len(texts)))
        for start in self._random.permutation(range(0, len(texts), BATCH)):
            rows = order[start : start + BATCH]
            padded = np.full((len(rows), max(len(sequences[row]) for row in rows)), PADDING)
            for line, row in zip(padded, rows, strict=True):
                line[: len(sequences[row])] = sequences[row]
            yield rows, torch.from_numpy(padded)


class LSTM(_WordModel):
    recurrent = True


class CNN(_WordModel):
    recurrent = False
