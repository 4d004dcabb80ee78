"""A masked message as numbers: its meaning from the encoder, and its wording as hashed n-grams."""

import re
import zlib
from collections import Counter
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_matrix

MASKED_TEXT = "masked_text"
BUCKETS = 2**14
TOKEN = re.compile(r"\w+|[?$]")
# Plain words that the encoder can make sense of.
STAND_INS = {"PRODUCT": "this model", "BRAND": "brand", "ASPECT": "feature", "ITEM": "item"}
MASK = re.compile("|".join(STAND_INS))
# Signs of a move that single words and pairs do not show.
SHAPES = {
    "two products": re.compile("PRODUCT.*PRODUCT"),
    "asks about one": re.compile(r"(?i)\b(?:is|does|has|can|will|would|hows?|how's)\b.*\b(?:it|its|that|product)\b"),
    "demands": re.compile(r"(?i)\b(?:must|(?:it|and) should|(?:has|have|needs) to|i (?:\w+ )?(?:want|need)\b)"),
    "own product": re.compile(r"(?i)\bmy (?:\w+ )?(?:product|brand|item)\b"),
    "an amount more": re.compile(r"(?i)\d\W*(?:\w+ )?(?:more|extra|higher)|(?:another|extra|by|add|plus) \W?\d"),
}


def for_encoder(masked: str) -> str:
    return MASK.sub(lambda match: STAND_INS[match[0]], re.sub(r"\d[\d,.]*", "100", masked))


def ngrams(masked: str) -> coo_matrix:
    """One row of unit length. Letter n-grams let a misspelt word count for the right one."""
    words = TOKEN.findall(re.sub(r"\d[\d,.]*", "0", re.sub("['’]", "", masked.lower())))
    padded = ["<", *(word for word in words if word != "?"), ">"]
    weights: Counter[int] = Counter()
    for gram in {*words, *map(" ".join, pairwise(padded))}:
        weights[_bucket(gram)] += 3
    for shape, pattern in SHAPES.items():
        weights[_bucket(shape)] += 5 * bool(pattern.search(masked))
    for word in set(words):
        for start in range(min(len(word), 12)):
            weights[_bucket("#" + f" {word} "[start : start + 3])] += 1
    values = np.array(list(weights.values()), np.float32)
    return coo_matrix((values / np.linalg.norm(values), ([0] * len(weights), list(weights))), shape=(1, BUCKETS))


def _bucket(gram: str) -> int:
    return zlib.crc32(gram.encode(errors="replace")) % BUCKETS
