import json

import pytest

from recommender.catalogue import read_catalogue
from recommender.catalogue.tables import hash_user
from recommender.category import Category
from recommender.errors import InputError

SHOPIFY = """\
Handle,Title,Vendor,Published,Option1 Name,Option1 Value,Variant SKU,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src,Status
fjord,Norvik Fjord 5,Norvik,true,Storage,64GB,,shopify,0,deny,399,https://shop.example/1.jpg,active
fjord,,,,,128GB,,shopify,4,deny,449,,
fjord,,,,,,,,,,,https://shop.example/2.jpg,
fjord-used,Norvik Fjord 5 (Renewed),Norvik,true,Title,Default Title,F5R,,0,deny,299,,active
secret,Norvik Fjord 6,Norvik,true,Storage,64GB,,shopify,9,deny,599,,draft
secret,,,,,128GB,,shopify,9,deny,699,,
"""
JUDGE_ME = """\
title,body,rating,review_date,reviewer_name,reviewer_email,product_id,product_handle,reply,picture_urls,curated,ip_address
Hi,Sharp photos. Ann Lee,5,2024-01-02 10:00:00 UTC,Ann Lee,ann@example.com,11,fjord,Thanks for shopping,,ok,203.0.113.9
,Buy pills,5,,Bot,bot@example.com,11,fjord,,,spam,
,Early look,4,,Bo Chen,bo@example.com,12,secret,,,ok,
,Lost one,4,,Bo Chen,bo@example.com,13,gone,,,ok,
"""
WOO_PRODUCTS = """\
ID,Type,SKU,Name,Published,In stock?,Sale price,Date sale price ends,\
Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,tee,Tee,1,1,,,,,Colour,"Red, Blue"
2,variation,tee-r,Tee - Red,1,0,,,20,tee,Colour,Red
3,variation,,Tee - Blue,1,1,15,,20,id:1,Colour,Blue
4,simple,cap,Cap,1,1,5,2020-01-01,9,,,
5,simple,hat,Hat,-1,1,,,9,,,
"""
WOO_REVIEWS = """\
comment_ID,comment_post_ID,comment_author,comment_content,comment_approved,comment_parent,user_id,rating
1,1,Ann,Soft cotton,1,0,7,5
2,1,Shop,Thank you Ann,1,1,1,
3,4,Bo,Waiting,0,0,0,1
4,4,Cy,Rubbish,trash,0,0,1
5,4,Di,,1,0,0,4
"""


def test_shopify_with_judge_me(read):
    catalogue, report = read(JUDGE_ME, SHOPIFY)
    assert catalogue.products["name"].tolist() == ["Norvik Fjord 5"]
    assert catalogue.listings[["price", "in_stock", "spec_condition"]].values.tolist() == [
        [399, False, "new"],
        [449, True, "new"],
        [299, True, "refurbished"],
    ]
    assert catalogue.listings["spec_storage"][:2].tolist() == [64, 128]
    assert report.files[0].skipped == {"unpublished": [6, 7]}
    assert report.files[1].skipped == {
        "unapproved or spam": [3],
        "its product is unpublished": [4],
        "matches no product": [5],
    }
    stored = "".join(table.to_csv() for table in vars(catalogue).values())
    assert "Sharp photos." in stored
    assert not [private for private in ("Ann Lee", "ann@", "203.0.113.9", "Thanks for") if private in stored]


def test_woocommerce(read):
    catalogue, report = read(WOO_REVIEWS, WOO_PRODUCTS, Category.load("general"))
    assert catalogue.products["name"].tolist() == ["Tee", "Cap"]
    assert catalogue.listings[["price", "in_stock"]].values.tolist() == [[20, False], [15, True], [9, True]]
    assert catalogue.reviews[["product_id", "text", "user"]].values.tolist() == [["1", "Soft cotton", hash_user("7")]]
    assert report.files[1].skipped == {
        "a reply or note, not a review": [3],
        "unapproved or spam": [4, 5],
        "no text": [6],
    }


def test_amazon_2023_joins_on_the_parent(read):
    reviews = json.dumps({"asin": "C1", "parent_asin": "P1", "rating": 5.0, "title": "Yes", "text": "Good"})
    products = json.dumps(
        {
            "parent_asin": "P1",
            "title": "Nokia 7.2 64GB",
            "price": None,
            "images": [{"large": "https://img.example/a.jpg"}],
        }
    )
    catalogue, _ = read(reviews, products)
    assert catalogue.reviews["product_id"].tolist() == ["nokia-7-2"]
    assert catalogue.listings["image"].tolist() == ["https://img.example/a.jpg"]


def test_a_product_file_may_have_any_number_of_details(read):
    products = "\n".join(
        json.dumps({"parent_asin": f"P{place}", "details": {f"key {place}": 1}}) for place in range(2_100)
    )
    assert len(read("asin,text\nP1,Good", products)[0].listings) == 2_100


def test_the_longer_of_review_and_summary_is_the_text(read):
    catalogue, _ = read("product_name,Rate,Review,Summary\nNokia 3,5,Super!,The battery lasts all week")
    assert catalogue.reviews[["title", "text"]].values.tolist() == [["Super!", "The battery lasts all week"]]


def test_flipkart_joins_on_the_model_and_is_in_rupees(read):
    catalogue, report = read(
        [["Product Name", "Review", "Rating"], ["SAMSUNG Galaxy M14 (Blue, 128 GB)", "NiceREAD MORE", 5]],
        [
            ["Brand", "Name", "Price", "Link", "Features"],
            [
                "Samsung Mobile",
                "Galaxy M14",
                "13,499",
                "https://www.flipkart.com/p?pid=MOB1",
                "['6 GB RAM | 128 GB ROM | Expandable Upto 1 TB']",
            ],
        ],
    )
    assert report.currency == "INR"
    assert catalogue.listings[["id", "price", "spec_storage", "spec_ram"]].values.tolist() == [["MOB1", 13499, 128, 6]]
    assert catalogue.products[["name", "brand"]].values.tolist() == [["Samsung Galaxy M14", "Samsung"]]


def test_a_reviewer_is_not_taken_for_a_product_name(read):
    catalogue, _ = read("asin,name,body\nA,Ann,Good\nA,Bo,Bad\nB,Cy,Fine")
    assert catalogue.products["name"].tolist() == ["A", "B"]


def test_a_file_with_no_product_column_is_one_product(write, phones):
    catalogue, _ = read_catalogue([write("pixel_7_reviews.csv", "title,text\nOnly a title,\nHi,Good")], None, phones)
    assert catalogue.products["name"].tolist() == ["Google Pixel 7"]
    assert catalogue.reviews[["title", "text"]].values.tolist() == [["", "Only a title"], ["Hi", "Good"]]
    assert catalogue.reviews["stars"].isna().all()


def test_files_that_do_not_join_show_both_kinds_of_id(read):
    with pytest.raises(InputError, match="reviews name X9 and the products are P1"):
        read("asin,text\nX9,Good", "id,title\nP1,Nokia 3")


def test_a_sheet_saved_by_a_data_frame_or_with_totals_has_the_same_listings(read):
    catalogue, _ = read("asin,text\n7,Good", "id,title,price\n7.0,Nokia 3,１２.５０\nTotal,,12.5")
    assert catalogue.listings[["id", "price"]].values.tolist() == [["7", 12.5]]


def test_only_web_links_are_kept(read):
    assert read("asin,text\nA,Good", "id,title,url\nA,Nokia 3,javascript:alert(1)")[0].listings["url"].tolist() == [
        None
    ]


def test_a_long_text_counts_once_and_a_few_common_words_once_an_owner(read):
    products = "id,title\nA,Nokia 3 Black\nB,Nokia 3 Blue\nC,Nokia 5"
    shown_under_each = ["The battery lasts me two full days", "Great phone", "Great phone"]
    catalogue, report = read(
        [["asin", "text"], *([asin, text] for asin in "ABC" for text in shown_under_each)], products
    )
    assert catalogue.reviews["text"].tolist() == shown_under_each * 2
    assert report.files[1].skipped == {"duplicate of an earlier review": [5, 6, 7]}
    catalogue, _ = read("asin,user_id,text\nA,1,Great phone\nB,1,Great phone\nB,2,Great phone", products)
    assert catalogue.reviews["user"].tolist() == [hash_user("1"), hash_user("2")]


@pytest.mark.parametrize(
    "name",
    [
        "unlocked-phones/Amazon_Unlocked_Mobile.csv",
        "fine-food/Reviews.csv",
        "instruments/reviews.csv.gz",
        "ebuss/sample30.csv.gz",
        "hotels/montreal_reviews.csv.gz",
        "shop-files/amazon2023_reviews.parquet",
        "shop-files/flipkart_reviews_a.csv",
        "shop-files/flipkart_reviews_b.csv",
        "shop-files/woocommerce_reviews.csv",
    ],
)
def test_public_files_need_no_flags_and_every_row_is_accounted_for(shared_data, phones, name):
    catalogue, report = read_catalogue([shared_data / name], None, phones)
    assert len(catalogue.reviews) == report.files[0].kept > 0.8 * report.files[0].rows
