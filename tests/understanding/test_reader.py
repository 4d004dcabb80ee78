import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recommender import Needs, SpecLimit
from recommender.category import Category
from recommender.understanding import Changes, NeedsReader, apply_changes


@pytest.fixture(scope="module")
def reader(phones, encoder):
    return NeedsReader(phones, encoder)


@pytest.fixture(scope="module")
def needs_after(reader):
    def say(*messages):
        needs = Needs()
        for message in messages:
            needs = apply_changes(needs, reader.read(message))
        return needs

    return say


@pytest.mark.parametrize(
    ("text", "low", "high", "currency"),
    [
        ("$300", None, 300, "USD"),
        ("300 bucks", None, 300, "USD"),
        ("three hundred at most", None, 300, None),
        ("I have a grand to spend", None, 1000, None),
        ("under 15k", None, 15000, None),
        ("₹1.2 lakh max", None, 120000, "INR"),
        ("200-350", 200, 350, None),
        ("I paid 800 last time, now 300 at most", None, 300, None),
        ("nothing under £400", 400, None, "GBP"),
        ("easy phone for my 80 year old mother under $150", None, 150, "USD"),
    ],
)
def test_budgets_as_people_type_them(needs_after, text, low, high, currency):
    needs = needs_after(text)
    assert (needs.min_price, needs.max_price, needs.currency) == (low, high, currency)


@pytest.mark.parametrize("text", ["128GB please", "5000mAh", "a 5G phone", "an iPhone 11", "for my mum, she is 70"])
def test_other_numbers_are_no_budget(needs_after, text):
    needs = needs_after(text)
    assert needs.max_price is None and needs.min_price is None


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["around 300"], Needs(max_price=300, approx=True)),
        (["I film my kids' matches"], Needs(wants=("camera",))),
        (["I don't game, battery matters"], Needs(wants=("battery",), dont_care=("gaming",))),
        (["gud camra"], Needs(wants=("camera",))),
        (["a Pixel or a Moto"], Needs(brands=("google", "motorola"))),
        (["android, but no Samsung"], Needs(not_brands=("samsung", "apple"))),
        (["my Samsung died"], Needs()),
        (["at least 128GB"], Needs(specs=(SpecLimit("storage", at_least=128),))),
        (["camera under 300", "make it 200"], Needs(max_price=200, wants=("camera",))),
        (["good camera", "forget the camera, battery first"], Needs(wants=("battery",), dont_care=("camera",))),
        (["no Samsung", "Samsung is fine after all"], Needs()),
    ],
)
def test_needs_add_up_over_messages(needs_after, messages, expected):
    assert needs_after(*messages) == expected


def test_an_unlisted_need_keeps_the_shoppers_words(needs_after):
    assert needs_after("needs a good fingerprint reader").extras == ("fingerprint reader",)
    assert needs_after("good GPS for delivery driving").extras == ("GPS",)


def test_another_category_needs_no_examples_of_its_own(encoder):
    changes = NeedsReader(Category.load("laptops"), encoder).read("good keyboard under $900, no Dell")
    assert (changes.max_price, changes.wants, changes.not_brands) == (900, ("keyboard",), ("dell",))


@settings(max_examples=60)
@given(
    st.sampled_from(["", "phone for my 70 year old dad ", "good camera and 128GB ", "upgrade from my Galaxy S9, "]),
    st.sampled_from(["under ${:,}", "below {} dollars", "max ${}", "up to ${}"]),
    st.integers(30, 2500),
)
def test_a_stated_budget_is_never_lost(reader, story, wording, amount):
    assert reader.read(story + wording.format(amount)).max_price == amount


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(["$", "300", "k", "-", "no", "Samsung", "camera", "GB", "1e9", ","]) | st.text(max_size=5))
)
def test_any_message_gives_changes_that_survive_a_slot(reader, pieces):
    changes = reader.read(" ".join(pieces))
    assert Changes.from_dict(changes.to_dict()) == changes
    assert changes.max_price is None or changes.max_price > 0


def test_two_indirect_needs_joined_by_and_are_both_read(needs_after):
    needs = needs_after("it has to outlast 13 hours on the ward and cope with being knocked off trolleys")
    assert set(needs.wants) == {"battery", "durability"}
