import pandas as pd
import pytest

from recommender.catalogue import revise_catalogue
from recommender.errors import InputError

PRODUCTS = "id,sku,title,price\nA,n3b,Nokia 3 16GB Black,100\nB,n3w,Nokia 3 32GB White,120\nC,n5,Nokia 5,200"
REVIEWS = """\
review_id,product_id,user_id,rating,text
1,A,ann,5,The battery lasts for days
2,B,,4,Great phone
3,B,,4,Great phone
4,C,ann,1,The screen cracked at once
"""


@pytest.fixture
def revise(read, write, phones):
    def revise_files(start=None, reviews=None, products=None, remove=None, **settings):
        return revise_catalogue(
            start or read(REVIEWS, PRODUCTS)[0],
            phones,
            [write("new.csv", reviews)] if reviews else [],
            products and write("stock.csv", products),
            [write("remove.csv", remove)] if remove else [],
            **settings,
        )

    return revise_files


def test_the_same_files_again_change_nothing(read, revise):
    for before, after in zip(
        vars(read(REVIEWS, PRODUCTS)[0]).values(),
        vars(revise(reviews=REVIEWS, products=PRODUCTS)[0]).values(),
        strict=True,
    ):
        pd.testing.assert_frame_equal(before, after)


def test_a_bare_list_changes_only_what_it_states(revise):
    catalogue, report = revise(products="sku,price,stock\nn3b,89.50,\nn3w,,0\ntypo,1,1")
    assert catalogue.listings[["price", "in_stock"]].values.tolist() == [[89.5, True], [120, False], [200, True]]
    assert catalogue.listings["spec_storage"][0] == 16
    assert list(report.files[0].skipped.values()) == [[4]]
    assert "1 price, 1 sold out" in report.summary[-1]
    assert not revise(catalogue, products="id,price\nB,110")[0].listings["in_stock"][1]


def test_listings_come_and_go(revise):
    catalogue, _ = revise(products="id,title,price,status\nC,Nokia 5,200,draft\nD,Nokia 3 64GB,150,active")
    assert catalogue.listings[["id", "product_id"]].values.tolist() == [[key, "nokia-3"] for key in "ABD"]
    assert catalogue.reviews["review_id"].tolist() == ["1", "2", "3"]


def test_complete_files_stand_for_the_whole_shop(revise):
    catalogue, _ = revise(products="id,price\nA,100", reviews="asin,text\nC,All that is left", complete=True)
    assert catalogue.listings["in_stock"].tolist() == [True, False, False]
    assert catalogue.reviews["text"].tolist() == ["All that is left"]


def test_a_file_of_another_shop_changes_nothing(revise):
    with pytest.raises(InputError, match="No id in"):
        revise(products="id,price\nZ,1", complete=True)


def test_reviews_are_added_edited_and_withdrawn(revise):
    newer = "review_id,product_id,text,status\n1,A,The battery wore out,ok\n2,B,Great phone,spam\n5,C,New one,ok"
    assert revise(reviews=newer)[0].reviews[["review_id", "text"]].values.tolist() == [
        ["3", "Great phone"],
        ["4", "The screen cracked at once"],
        ["1", "The battery wore out"],
        ["5", "New one"],
    ]


def test_row_numbers_called_id_replace_no_review(revise):
    assert len(revise(reviews="id,product_id,text\n1,A,Another owner's view")[0].reviews) == 5


@pytest.mark.parametrize(
    ("remove", "left"),
    [
        ("review_id\n2\n99", "134"),
        ("user_id\nann", "23"),
        ("product_id,text\nB,Great phone", "134"),
        ("text\nthe screen cracked at once!", "123"),
        ("product_id,text\nC,Great phone", "1234"),
    ],
)
def test_reviews_are_removed(revise, remove, left):
    assert "".join(revise(remove=remove)[0].reviews["review_id"]) == left


def test_a_small_update_is_read_as_the_build_was(read, revise):
    start, report = read("asin,Avis,rating,date\nA,Super,9,25/01/2024", PRODUCTS, columns={"text": "Avis"})
    catalogue, _ = revise(start, reviews="asin,Avis,rating,date\nA,Bof,4,01/02/2024", earlier=report.settled)
    assert catalogue.reviews["stars"].tolist() == [4.5, 2]
    assert catalogue.reviews["date"].dt.month.tolist() == [1, 2]


def test_overrides_outlast_updates(read, revise, write):
    start, _ = read(REVIEWS, PRODUCTS, groups=write("groups.csv", "id,group\nB,Nokia 3 Deluxe"))
    assert "Nokia 3 Deluxe" in revise(start, products=PRODUCTS)[0].products["name"].tolist()


def test_without_a_product_file_new_reviews_bring_their_products(read, revise):
    start, _ = read("product_name,text\nNokia 3 Black,Good")
    catalogue, _ = revise(start, reviews="product_name,text\nNokia 3 Blue,Nice\nNokia 5,Fine")
    assert catalogue.reviews["product_id"].tolist() == ["nokia-3", "nokia-3", "nokia-5"]
