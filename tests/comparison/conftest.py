import random

import pandas as pd
import pytest

VERDICTS = {
    1: ["awful", "terrible"],
    2: ["poor", "weak"],
    3: ["okay", "average"],
    4: ["good", "nice"],
    5: ["superb", "excellent"],
}


def nonsense(chance, words):
    return " ".join("".join(chance.choices("bcdfgklmnprst", k=6)) for _ in range(words))


@pytest.fixture(scope="session")
def plain_reviews():
    """One word gives the stars away, so any working model scores high."""
    chance = random.Random(0)
    stars = [1, 2, 3, 4, 5] * 60
    texts = [f"The {nonsense(chance, 1)} is {chance.choice(VERDICTS[given])}" for given in stars]
    return pd.DataFrame({"text": texts, "stars": stars})


@pytest.fixture(scope="session")
def repeated_noise():
    """Nothing in the text tells the stars, and each text stands four times, so only a leak beats chance."""
    chance = random.Random(0)
    reviews = [(nonsense(chance, 4), chance.choice([1, 5])) for _ in range(120)]
    forms = [str, str.upper, "{}!!".format, lambda text: text.replace(" ", ",  ")]
    return pd.DataFrame([(form(text), stars) for text, stars in reviews for form in forms], columns=["text", "stars"])
