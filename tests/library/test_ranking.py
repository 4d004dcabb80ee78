"""On a shop whose right answers are known."""

import pytest

from recommender import Needs, Recommender, SpecLimit, VouchError, Weights, build

GOOD = {"camera": "The camera is excellent.", "battery": "The battery life is excellent."}
BAD = {"camera": "The camera is terrible.", "battery": "The battery life is terrible."}


def owners(count, stars, *sentences):
    return [(stars, f"I am owner number {number}. {' '.join(sentences)}") for number in range(count)]


@pytest.fixture(scope="module")
def market(make_shop):
    return make_shop(
        {
            "Acme Proven": (300, owners(180, 5, GOOD["camera"]) + owners(20, 2, BAD["camera"])),
            "Acme Lucky": (300, owners(3, 5, GOOD["camera"])),
            "Bolt Lopsided": (200, owners(30, 4, GOOD["camera"], BAD["battery"])),
            "Bolt Balanced": (200, owners(24, 4, *GOOD.values()) + owners(6, 3, *BAD.values())),
            "Cove Finder": (90, owners(12, 4, "The GPS is accurate and locks on quickly.")),
            "Cove Loser": (90, owners(12, 4, "The GPS is useless and never finds me.")),
            "Cove Unpriced": ("", owners(60, 5, *GOOD.values())),
            "Dart Chatty": (
                150,
                [
                    (5, "Great camera. The photos are superb. I love the selfies."),
                    (5, "The speaker is wonderful, ring me on 555 010 4477."),
                    (5, "Zebediah thinks the screen is wonderful, says Zebediah Quill."),
                    (1, "I love this phone, it is absolutely perfect and wonderful in every way."),
                ],
            ),
        }
    )


def names(products):
    return [product.name for product in products]


def named(shop, name):
    return next(product for product in shop.products() if product.name == name)


def test_three_of_three_does_not_beat_180_of_200(market):
    order = names(market.recommend(Needs(max_price=500, wants=("camera",)), count=8))
    assert order[0] == "Acme Proven" and "Acme Lucky" in order


def test_a_product_must_be_good_at_every_need(market):
    assert names(market.recommend(Needs(min_price=200, max_price=200, wants=("camera", "battery")))) == [
        "Bolt Balanced",
        "Bolt Lopsided",
    ]


def test_no_price_never_passes_a_budget(market):
    assert "Cove Unpriced" in names(market.recommend(Needs(wants=("battery",))))
    assert "Cove Unpriced" not in names(market.recommend(Needs(max_price=10**6, wants=("battery",)), count=8))


def test_an_unlisted_need_counts_only_support_and_searches_inside_the_filter(market):
    first, second = market.recommend(Needs(max_price=95, extras=("GPS",)))
    assert (first.name, first.evidence[0].positive, first.quotes[0].aspect) == ("Cove Finder", 12, None)
    assert (second.name, second.evidence[0].negative, second.evidence[0].quotes) == ("Cove Loser", 12, ())


def test_one_review_is_one_vote(market):
    assert named(market, "Dart Chatty").aspects["camera"].positive == 1


def test_quotes_hold_no_names_or_phone_numbers(market):
    product = named(market, "Dart Chatty")
    assert product.aspects["audio"].positive == product.aspects["display"].positive == 1
    assert market.evidence(product.id, "audio").quotes == market.evidence(product.id, "display").quotes == ()


def test_text_and_stars_that_disagree_are_listed(market):
    assert market.disagreements(3)["text"].str.startswith("I love this phone").tolist() == [True]


def test_only_and_exclude(market):
    ids = [named(market, name).id for name in ("Acme Lucky", "Cove Loser")]
    assert names(market.recommend(only=ids, exclude=ids[:1])) == ["Cove Loser"]


@pytest.mark.parametrize(
    "needs",
    [Needs(wants=("flavour",)), Needs(max_price=5, currency="INR"), Needs(specs=(SpecLimit("storage", at_least=64),))],
)
def test_a_need_that_cannot_be_honoured_is_an_error(market, needs):
    with pytest.raises(VouchError):
        market.recommend(needs)


def test_the_total_is_the_weighted_mean_of_its_parts(sample_index, monkeypatch):
    monkeypatch.setenv("VOUCH_WEIGHTS", "fit=0,predicted_rating=3,sentiment=1")
    picks = Recommender.open(sample_index).recommend(Needs(wants=("camera",)))
    totals = [(3 * pick.ranking.predicted_rating + pick.ranking.sentiment) / 4 for pick in picks]
    assert [pick.ranking.total for pick in picks] == pytest.approx(sorted(totals, reverse=True), abs=0.002)
    with pytest.raises(VouchError):
        Weights(fit=-1)


def test_every_quote_is_verbatim_from_its_own_product_and_used_once(shop):
    texts = shop.catalogue.reviews.groupby("product_id")["text"].agg(list)
    for aspect in shop.category.aspects:
        for budget in (200, 500, 1200):
            picks = shop.recommend(Needs(max_price=budget, wants=(aspect,)))
            quotes = [(pick.id, quote.text) for pick in picks for quote in pick.quotes]
            assert len(picks) == 3 and all(pick.price <= budget for pick in picks)
            assert quotes and len({text for _, text in quotes}) == len(quotes)
            assert all(any(quote in text for text in texts[product]) for product, quote in quotes)


def test_users_of_like_taste_predict_each_others_ratings(make_shop):
    def rated(by_fans, by_others):
        fans = [(by_fans, f"Fan {number} has one.", f"fan{number}") for number in range(12)]
        return fans + [(by_others, f"Other {number} has one.", f"other{number}") for number in range(12)]

    products = {
        f"Acme {letter}": (100, [*rated(5, 1), (5, "Ann has one.", "ann"), (1, "Bob has one.", "bob")])
        for letter in "ABC"
    }
    products |= {
        f"Acme {letter}": (100, [*rated(1, 5), (1, "Ann has one.", "ann"), (5, "Bob has one.", "bob")])
        for letter in "DEF"
    }
    shop = make_shop(products | {"Bolt X": (100, rated(5, 1)), "Bolt Y": (100, rated(1, 5))})
    assert names(shop.recommend(user="ann")) == ["Bolt X", "Bolt Y"]
    assert names(shop.recommend(user="bob")) == ["Bolt Y", "Bolt X"]
    unseen = [named(shop, name).id for name in ("Bolt X", "Bolt Y")]
    for liked, best in (("Acme A", "Bolt X"), ("Acme D", "Bolt Y")):
        assert shop.recommend(Needs(liked=(named(shop, liked).id,)), only=unseen)[0].name == best
    with pytest.raises(VouchError, match="No review is by"):
        shop.recommend(user="nobody")


def test_the_readme_example_runs(tmp_path, encoder):
    shop = build("data/sample/reviews.csv", tmp_path / "shop", products="data/sample/products.csv", encoder=encoder)
    picks = shop.recommend(Needs(max_price=300, wants=("camera", "battery")))
    assert len(picks) == 3 and all(pick.price <= 300 and pick.quotes for pick in picks)


def test_half_a_phrase_is_no_mention_of_it(make_shop):
    reviews = [(5, "Wifi calling works well at home."), (5, "Wifi range is incredible."), (4, "The battery is good.")]
    shop = make_shop({"Acme One": (100, reviews)})
    evidence = shop.evidence(shop.products()[0].id, "wifi calling")
    assert (evidence.positive, [quote.text for quote in evidence.quotes]) == (1, ["Wifi calling works well at home."])


def test_a_mention_without_a_verdict_is_told_from_silence(make_shop):
    shop = make_shop({"Acme One": (100, [(5, "I wish it had NFC."), (4, "The battery is good.")])})
    [product] = shop.products()
    wished, unknown = (shop.evidence(product.id, phrase) for phrase in ("NFC", "stylus"))
    assert [(each.votes, each.in_passing) for each in (wished, unknown)] == [(0, True), (0, False)]
