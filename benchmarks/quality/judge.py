"""The independent judge: plain keywords for the topic, DistilBERT SST-2 for the verdict. The product uses neither."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from benchmarks.quality.bench import remembering
from recommender.encoder import Encoder
from recommender.locations import cache_folder

JUDGE = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
KEYWORDS = {
    "camera": r"\b(?:cameras?|photos?|pictures?|selfies?)\b",
    "battery": r"\bbatter(?:y|ies)\b",
    "display": r"\b(?:screen|display)\b",
    "audio": r"\b(?:speakers?|sound|audio|volume)\b",
    "performance": r"\b(?:fast|slow|lag\w*|performance|speed|freez\w+)\b",
}


def sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+|\n", text) if sentence.strip()]


def is_positive(texts: Sequence[str]) -> np.ndarray:
    folder = cache_folder("benchmark-judge") / "int8"
    if not folder.exists():
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        from recommender.encoder_export import export_module

        class Logits(torch.nn.Module):
            def __init__(self) -> None:
                super().__init__()
                self.model = AutoModelForSequenceClassification.from_pretrained(JUDGE, attn_implementation="eager")

            def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
                return self.model(input_ids=input_ids).logits

        export_module(Logits(), AutoTokenizer.from_pretrained(JUDGE).backend_tokenizer, folder)
    logits = remembering(Encoder(folder, JUDGE)).encode(texts)
    return logits[:, 1] > logits[:, 0]


def verdicts(reviews: pd.DataFrame) -> pd.DataFrame:
    """For each review and judged aspect, the share of its sentences on that aspect that are positive, or NaN."""
    parts = reviews["text"].map(sentences).explode().dropna()
    mentions = pd.DataFrame({aspect: parts.str.contains(words, case=False) for aspect, words in KEYWORDS.items()})
    judged = mentions.any(axis=1).to_numpy()
    positive = is_positive(parts[judged].tolist())
    shares = mentions[judged].where(mentions[judged]).astype(float).mul(positive, axis=0)
    return shares.groupby(level=0).mean().reindex(reviews.index)
