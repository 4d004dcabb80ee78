"""Review files and labelled-sentence files, read as examples."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from bs4.dammit import UnicodeDammit

from recommender.catalogue import read_review_texts
from recommender.catalogue.files import unpack
from recommender.comparison.examples import Examples
from recommender.errors import InputError

LABELS = {
    **dict.fromkeys(["1", "1.0", "positive", "pos", "true", "yes"], 1),
    **dict.fromkeys(["0", "0.0", "negative", "neg", "false", "no"], 0),
}
LABEL_HEADINGS = {"label", "sentiment", "polarity", "class", "target", "liked"}
LINES_TO_RECOGNISE = 20
LONGEST_LINE = 100_000
QUOTED_BY_A_SPREADSHEET = re.compile(r'"(?:[^"]|"")*"')


def read_examples(paths: Sequence[Path], label_column: str | None = None, **settings: Any) -> Examples:
    """`label_column` marks reviews positive or negative in place of their stars. `settings` are `ReadOptions`."""
    frames, review_files = [], []
    for path in paths:
        sentences = [_sentences(name, content) for name, content in unpack(path)]
        if all(sentences):
            frames += [pd.DataFrame(rows, columns=["text", "positive"]) for rows in sentences]
        else:
            review_files.append(path)
    if review_files:
        reviews = read_review_texts(review_files, label_column, **settings)
        frames.append(_labelled(reviews, label_column) if label_column else reviews.drop(columns="label"))
    return Examples.from_frame(pd.concat([frame.dropna(axis=1, how="all") for frame in frames], ignore_index=True))


def _sentences(name: str, content: bytes) -> list[tuple[str, int]]:
    """The rows of a file of two columns, a text and 0 or 1. Any other file gives none."""
    if content.startswith((b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return []
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    # Not splitlines(), which also breaks at characters that stand inside real sentences.
    lines = [(number, line) for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip(" \t,;")]
    opening = [line for _, line in lines[:LINES_TO_RECOGNISE]]
    delimiter = next((mark for mark in "\t,;" if _are_sentences(opening, mark)), None)
    if delimiter is None:
        return []
    rows = []
    for number, line in lines:
        sentence, label = _cells(line, delimiter)
        if label in LABELS:
            rows.append((sentence, LABELS[label]))
        elif label not in LABEL_HEADINGS:
            raise InputError(f"Line {number} of {name} is not a sentence and then 0 or 1: {line[:60]!r}. Correct it.")
    return [row for row in rows if row[0]]


def _are_sentences(lines: Sequence[str], delimiter: str) -> bool:
    labels = [_cells(line, delimiter)[1] for line in lines]
    # Under a heading such as "rating", a 1 is one star.
    other_heading = any(re.match("[a-z]{4}", label) and label not in {*LABELS, *LABEL_HEADINGS} for label in labels[:3])
    return not other_heading and sum(label in LABELS for label in labels) > len(labels) / 2


def _cells(line: str, delimiter: str) -> tuple[str, str]:
    """The sentence and its label in lower case, or two empty strings if the line has other than two cells."""
    line = line.rstrip(f" {delimiter}")
    # With tabs, a sentence may open a quotation that it never closes.
    cells = line.split("\t") if delimiter == "\t" else next(csv.reader([line[:LONGEST_LINE]], delimiter=delimiter))
    if len(cells) != 2:
        return "", ""
    sentence = cells[0].strip()
    if delimiter == "\t" and QUOTED_BY_A_SPREADSHEET.fullmatch(sentence):
        sentence = sentence[1:-1].replace('""', '"')
    return sentence, cells[1].strip(' "').lower()


def _labelled(reviews: pd.DataFrame, column: str) -> pd.DataFrame:
    """The reviews that the column calls positive or negative."""
    labels = reviews["label"].fillna("").astype(str).str.strip().str.lower()
    if len(strange := labels[~labels.isin([*LABELS, "", "neutral"])]):
        raise InputError(
            f"The column '{column}' holds '{strange.iloc[0][:40]}'. Use positive and negative, or 1 and 0."
        )
    return reviews.assign(positive=labels.map(LABELS)).dropna(subset="positive").drop(columns="label")
