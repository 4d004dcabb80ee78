"""Where a build needs sentence-transformers and torch: to export a model to int8 ONNX, and to embed on a GPU."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

from recommender.encoder import MODEL_FILE, TOKENIZER_FILE
from recommender.errors import EncoderError

MAX_TOKENS = 128


class _UnpaddedEncoder(torch.nn.Module):
    def __init__(self, model: SentenceTransformer) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        first, *later = self.model
        states = first.auto_model(input_ids=input_ids).last_hidden_state
        features = {"token_embeddings": states, "attention_mask": torch.ones_like(input_ids)}
        for module in later:
            features = module(features)
        return torch.nn.functional.normalize(features["sentence_embedding"])


def load_sentence_transformer(name: str, device: str) -> SentenceTransformer:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        model = SentenceTransformer(name, device=device, model_kwargs={"attn_implementation": "eager"})
    except (OSError, ValueError) as error:
        raise EncoderError(
            f"Cannot load the encoder '{name}'. Check the name and the connection to huggingface.co, or give a folder."
        ) from error
    model.max_seq_length = MAX_TOKENS
    return model.eval()


class TorchEncoder:
    """The same vectors as `Encoder` gives, in full precision."""

    def __init__(self, name: str, device: str) -> None:
        self._model = load_sentence_transformer(name, device)

    @staticmethod
    def has_gpu() -> bool:
        return torch.cuda.is_available()

    def encode(self, texts: list[str], progress: Callable[[int], object]) -> np.ndarray:
        vectors = self._model.encode(
            texts, prompt="", batch_size=256, normalize_embeddings=True, show_progress_bar=False
        )
        progress(len(texts))
        return vectors.reshape(len(texts), self._model.get_embedding_dimension())


def export(name: str, folder: Path) -> Path:
    model = load_sentence_transformer(name, "cpu")
    return export_module(_UnpaddedEncoder(model), model.tokenizer.backend_tokenizer, folder)


def export_module(module: torch.nn.Module, tokenizer: Tokenizer, folder: Path) -> Path:
    """Writes the files of an `Encoder` for a module that maps unpadded token ids to one row a text."""
    folder.mkdir()
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.save(str(folder / TOKENIZER_FILE))

    full_precision = folder / "float32.onnx"
    example = torch.tensor([tokenizer.encode("The battery lasts two days.").ids] * 2)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            (example,),
            str(full_precision),
            input_names=["input_ids"],
            output_names=["vectors"],
            dynamic_axes={"input_ids": {0: "batch", 1: "tokens"}, "vectors": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
    # The quantiser advises on the root logger.
    logging.disable(logging.WARNING)
    try:
        # Seven-bit weights keep sums from saturating on CPUs without VNNI, so every machine gets the same vectors.
        quantize_dynamic(
            full_precision, folder / MODEL_FILE, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    finally:
        logging.disable(logging.NOTSET)
    full_precision.unlink()
    return folder
