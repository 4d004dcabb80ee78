"""How well single texts are read: aspects with polarity, polarity alone, and stars."""

import ast
import csv
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.quality import judge
from benchmarks.quality.bench import Bench

Labels = set[tuple[str, str]]

_ASPECT_OF_LABEL = {
    "Camera": "camera", "Shooting Functions": "camera", "Battery": "battery", "Screen": "display", "Audio": "audio",
    "Signal": "signal", "Performance#General": "performance", "Performance#Running Speed": "performance",
    "System#Operation Smoothness": "performance",
}  # fmt: skip
STAR_TEST_SHARE = 0.1


def labelled_aspects(path: Path) -> tuple[list[str], list[Labels]]:
    texts, labels = [], []
    for line in path.read_text().splitlines():
        text, _, triples = line.rpartition("####")
        texts.append(text)
        labels.append({
            (aspect, polarity)
            for _, label, polarity in ast.literal_eval(triples)
            for start, aspect in _ASPECT_OF_LABEL.items()
            if label.startswith(start) and polarity != "neutral"
        })  # fmt: skip
    return texts, labels


def micro_f1(found: list[Labels], wanted: list[Labels]) -> float:
    found = [
        {pair for pair in pairs if pair[0] in _ASPECT_OF_LABEL.values() and pair[1] != "neutral"} for pairs in found
    ]
    right = sum(len(ours & theirs) for ours, theirs in zip(found, wanted, strict=True))
    return 2 * right / (sum(map(len, found)) + sum(map(len, wanted)))


def measure_aspects(bench: Bench) -> Iterator[str]:
    texts, wanted = labelled_aspects(bench.data / "phone-aspects" / "dev.txt")
    found = [
        {(each.aspect, str(each.polarity)) for each in analysis.opinions}
        for analysis in bench.whole_shop.analyze_many(texts)
    ]
    vader = SentimentIntensityAnalyzer()
    plain = [
        {
            (aspect, "positive" if score > 0 else "negative")
            for sentence in judge.sentences(text)
            for aspect, keywords in (judge.KEYWORDS | {"signal": r"\b(?:signal|reception|network)\b"}).items()
            if re.search(keywords, sentence, re.IGNORECASE) and (score := vader.polarity_scores(sentence)["compound"])
        }
        for text in texts
    ]
    ours, baseline = micro_f1(found, wanted), micro_f1(plain, wanted)
    yield f"Aspect and polarity F1, phone-aspects dev: {ours:.3f}; keywords + VADER {baseline:.3f}"


def measure_polarity(bench: Bench) -> Iterator[str]:
    path = bench.data / "labelled-sentences" / "amazon_cells_labelled.txt"
    table = pd.read_csv(path, sep="\t", names=["text", "label"], quoting=csv.QUOTE_NONE)
    ours = np.array([analysis.sentiment > 0 for analysis in bench.whole_shop.analyze_many(table["text"].tolist())])
    vader = SentimentIntensityAnalyzer()
    plain = table["text"].map(lambda text: vader.polarity_scores(text)["compound"] > 0)
    yield f"Polarity, amazon_cells: {(ours == table['label']).mean():.1%}; VADER {(plain == table['label']).mean():.1%}"


def measure_stars(bench: Bench) -> Iterator[str]:
    held_out = bench.held_out(STAR_TEST_SHARE, seed=0)
    known, test = bench.phones.reviews[~held_out], bench.phones.reviews[held_out]
    analyses = bench.shop_from(known).analyze_many(test["text"].tolist())
    predicted, stars = np.array([analysis.stars for analysis in analyses]), test["stars"].to_numpy()
    yield (
        f"Stars from text, {len(test):,} reviews: {(predicted.round() == stars).mean():.1%}, "
        f"MAE {np.abs(predicted.round() - stars).mean():.3f} ({np.abs(predicted - stars).mean():.3f} unrounded); "
        f"always 5: {(stars == 5).mean():.1%}, MAE {(5 - stars).mean():.3f}"
    )
