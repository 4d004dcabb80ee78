from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.nlu.mentions import MentionFinder

NAMES = [
    "Google Pixel 3", "Google Pixel 3 XL", "Google Pixel 3a", "Samsung Galaxy S9", "Samsung Galaxy S9 Plus",
    "Samsung Galaxy Note 8", "Xiaomi Redmi Note 8", "Apple iPhone 7", "Apple iPhone 8", "Apple iPhone 8 Plus",
    "Apple iPhone XR", "Motorola Moto Z3 Play", "Nokia 3310", "Samsung Wireless Charging Dock Station Kit",
    "Samsung Galaxy Grand Prime", "Huawei Mate 20", "Samsung Focus", "Samsung Rugby",
]  # fmt: skip


@pytest.fixture(scope="module")
def finder(phones, encoder, shop):
    products = [replace(shop.products()[0], id=name, name=name, brand=name.split()[0]) for name in NAMES]
    return MentionFinder(phones, encoder, products)


def found(finder, text, kind):
    return [mention for mention in finder.read(text).mentions if mention.kind == kind]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("is the galxy s9 good?", ["Samsung Galaxy S9"]),
        ("samsung S9+", ["Samsung Galaxy S9 Plus"]),
        ("galaxy s 9's battery", ["Samsung Galaxy S9"]),
        ("is the pixel 3 a good phone", ["Google Pixel 3"]),
        ("pixle 3a vs pixel3xl", ["Google Pixel 3a", "Google Pixel 3 XL"]),
        ("iphone 7 or 8 plus", ["Apple iPhone 7", "Apple iPhone 8 Plus"]),
        ("the xr", ["Apple iPhone XR"]),
        ("note 8", ["Samsung Galaxy Note 8", "Xiaomi Redmi Note 8"]),
        ("the note 8 from samsung", ["Samsung Galaxy Note 8"]),
        ("does the s9 play games", ["Samsung Galaxy S9"]),
        ("galaxy s9 max 300", ["Samsung Galaxy S9"]),
        ("Nokia 3310", ["Nokia 3310"]),
        ("is the rugby waterproof", ["Samsung Rugby"]),
        ("I had a Focus", ["Samsung Focus"]),
    ],
)
def test_names_are_found(finder, text, names):
    assert [name for mention in found(finder, text, "product") for name in mention.details["exact"]] == names


@pytest.mark.parametrize(
    "name", ["Pixel 9", "pixel 3 pro", "galaxy s24 ultra", "iphone 15", "Fairphone 5", "Oppo Reno 8", "nothing phone 2"]
)
def test_another_model_is_never_taken_for_a_stocked_one(finder, name):
    [mention] = found(finder, f"is the {name} any good?", "product")
    assert (mention.value, mention.details["candidates"]) == (name, [])


def test_a_longer_name_is_only_a_candidate(finder):
    [mention] = found(finder, "moto z3", "product")
    assert (mention.details["candidates"], mention.details["exact"]) == (["Motorola Moto Z3 Play"], [])


@pytest.mark.parametrize(
    "text",
    [
        "samsung 300",
        "iphone under 20",
        "samsung 20k",
        "a nokia 2 days battery",
        "how is the wireless charging",
        "pixel",
        "under a grand",
        "lost my moto, max 220",
        "nokia, 2 or 3 options",
        "it's for my mate",
        "the focus is battery",
        "the grand total should be 300",
    ],
)
def test_prices_and_everyday_words_are_no_names(finder, text):
    assert found(finder, text, "product") == []


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("1 vs 3", ["1", "3"]),
        ("number two", ["2"]),
        ("#3 please", ["3"]),
        ("first and last", ["1", "last"]),
        ("the top two", ["1", "2"]),
        ("the cheaper one", ["cheapest"]),
        ("the $179.99 one", ["$179.99"]),
        ("is it ok", ["it"]),
        ("camera first, battery second", []),
        ("must last 2 days", []),
        ("my first phone", []),
        ("just pick one", []),
        ("1 star reviews", []),
    ],
)
def test_pointers(finder, text, targets):
    assert [mention.value for mention in found(finder, text, "pointer")] == targets


def test_masking_leaves_only_the_move(finder):
    masked = finder.read("is the camera of the Pixel 3 better than the second one, or a Nokia phone?").masked()
    assert masked == "is the ASPECT of PRODUCT better than PRODUCT, or a BRAND ITEM?"


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("does the second one work with hearing aids?", "work with hearing aids"),
        ("does it have wireless charging", "wireless charging"),
        ("how's the battery life on it?", ""),
        ("I commute by train and hate queues. Does it have NFC?", "NFC"),
        ("does it have a stylus, because I sketch in meetings", "stylus"),
    ],
)
def test_a_questions_topic(finder, text, topic):
    assert finder.read(text).topic() == topic


@given(
    st.lists(
        st.sampled_from(["the", "pixel", "3", "xl", "s9", "+", "#", "$", "²", "2nd", "or", "one"]) | st.text(max_size=5)
    ).map(" ".join)
)
def test_mentions_lie_within_any_text(finder, text):
    reading = finder.read(text)
    assert all(0 <= start < end <= len(text) for start, end in map(reading.span, reading.mentions))
    assert reading.mentions or reading.masked() == text
