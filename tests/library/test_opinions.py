import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def verdicts(shop, text):
    return {(each.aspect, each.polarity) for each in shop.analyze(text).opinions if each.polarity != "neutral"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("great camera but the battery dies by noon", {("camera", "positive"), ("battery", "negative")}),
        ("lasts two days", {("battery", "positive")}),
        ("PUBG is a joy to play", {("gaming", "positive")}),
        ("no lag at all", {("performance", "positive")}),
        ("have to charge it twice a day", {("battery", "negative")}),
        ("The speaker could be better.", {("audio", "negative")}),
        ("Never had an issue with reception.", {("signal", "positive")}),
        ("The camera is better than my old Samsung's.", {("camera", "positive")}),
    ],
)
def test_opinions_have_an_aspect_and_a_side(shop, text, expected):
    assert verdicts(shop, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Super fast delivery, great seller.",
        "The screen protector is awful.",
        "My old Samsung had a better camera.",
        "I wish I had bought one with a great camera.",
        "Is the battery any good?",
        "6.1 inch screen, 4000mAh battery, 48MP camera",
    ],
)
def test_what_is_no_verdict_on_the_product_is_no_evidence(shop, text):
    assert verdicts(shop, text) == set()


def test_stars_and_sentiment_follow_the_text(shop):
    happy, mixed, angry = shop.analyze_many(
        ["Wonderful phone, I love it!", "It is okay. Decent screen, but rather slow.", "Junk. It died in a week."]
    )
    assert happy.stars > 4.5 > mixed.stars > 1.5 > angry.stars
    assert happy.sentiment > 0.5 and angry.sentiment < -0.5


@settings(max_examples=30)
@given(st.text(max_size=80))
def test_any_text_gets_an_analysis_within_range(shop, text):
    analysis = shop.analyze(text)
    assert 1 <= analysis.stars <= 5 and -1 <= analysis.sentiment <= 1
    assert all(opinion.text in text for opinion in analysis.opinions)


def test_a_shops_stars_teach_its_own_slang(make_shop, shop):
    reviews = [(5, f"Unit {number} is zorply.") for number in range(80)]
    reviews += [(1, f"Unit {number} is glumby.") for number in range(80)]
    taught = make_shop({"Acme One": (100, reviews)})

    def gap(reader):
        return reader.analyze("It is zorply").sentiment - reader.analyze("It is glumby").sentiment

    assert gap(taught) > gap(shop) + 0.5


def test_a_shop_without_stars_still_tells_praise_from_complaint(make_shop):
    reviews = [("", "The battery lasts for days."), ("", "Superb battery life."), ("", "The camera is dreadful.")]
    (product,) = make_shop({"Acme One": (100, reviews)}).products()
    assert (product.aspects["battery"].positive, product.aspects["camera"].negative) == (2, 1)
    assert 1 < product.predicted_rating < 5
