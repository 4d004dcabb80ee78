import pytest

from recommender.catalogue.naming import TitleReader
from recommender.catalogue.specs import read_spec
from recommender.category import Category

MODELS = {
    "Google Pixel 3": ["Pixel 3 Just Black 128GB", "Google - Pixel 3, Verizon (Renewed)"],
    "Google Pixel 3a": ["Google Pixel 3a with 64GB"],
    "Google Pixel 4a": ["Pixel 4a Unlocked"],
    "Google Pixel 4a 5G": ["Pixel 4a (5G)", "Google Pixel 4a with 5G"],
    "Google Pixel 3 XL": ["Google Pixel 3 XL Not Pink"],
    "Samsung Galaxy S8": ["Samsung Galaxy S8 SM-G950F 64GB + Free Case", "Samsung G950U Galaxy S8 Arctic Silver"],
    "Samsung Galaxy S8 Plus": ["Samsung Galaxy S8+ 64GB", "Galaxy S8 Plus, Gold", "Samsung Galaxy S8+ Plus"],
    "Samsung Galaxy Note 8": ["Samsung Galaxy Note8 Unlocked", "SAMSUNG Galaxy Note 8 (Black, 64 GB)"],
    "Xiaomi Redmi Note 8": ["Redmi Note 8 4GB/64GB", "Xiaomi Redmi Note 8 Blue"],
    "Xiaomi Mi Note 8": ["Xiaomi Mi Note 8"],
    "Samsung Galaxy A52": ["Samsung Galaxy A52 4G"],
    "Samsung Galaxy A52 5G": ["Samsung Galaxy A52 5G"],
    "Samsung Galaxy S23": ["Samsung Galaxy S23 5G 256GB", "Samsung Galaxy S23"],
    "Apple iPhone SE": ["iPhone SE 32GB"],
    "Apple iPhone SE 2nd Gen": ["Apple iPhone SE (2nd Generation), 64GB", "Apple iPhone SE 2020"],
    "Motorola Moto G4 Plus": ["Moto G Plus (4th Gen.)", "Motorola G4 Plus XT1644"],
    "Motorola Moto G100": ["Moto G100 128GB"],
    "Nothing Phone 2": ["Nothing Phone (2) 256GB"],
    "Nothing Phone 2a": ["Nothing Phone (2a)"],
    "Acer Liquid Z410": ["Acer Liquid Z410 Unlocked"],
    "Nokia 7.1": ["Nokia 7.1 - Android 9"],
    "Nokia 7": ["Nokia 7 5.2 Black"],
}


def test_variants_join_and_models_stay_apart(read):
    titles = [(title, name) for name, spellings in MODELS.items() for title in spellings]
    catalogue, _ = read(
        "asin,text\n0,Good", [["id", "title"], *([place, title] for place, (title, _) in enumerate(titles))]
    )
    names = catalogue.listings["product_id"].map(catalogue.products.set_index("id")["name"])
    assert names.tolist() == [name for _, name in titles]


def test_titles_that_name_no_model_are_never_merged(phones):
    reader = TitleReader(phones)
    assert reader.read("Sony Unlocked Phone 64GB").key != reader.read("Sony Unlocked Phone 32GB").key


@pytest.mark.parametrize(
    ("title", "is_phone"),
    [
        ("Samsung Galaxy Tab S6 128GB", False),
        ("Apple Watch Series 4", False),
        ("Huawei E5577 Mobile Hotspot", False),
        ("Phone Case for Pixel 3", False),
        ("Tough Armor for Apple iPhone 7", False),
        ("Samsung Charging Dock", False),
        ("Pixel 3 64GB with Case and Watch", True),
        ("Moto E6 32GB, Hotspot, FM Radio", True),
        ("Nokia 105 Phone, Loud Speaker", True),
    ],
)
def test_other_products_are_marked(phones, title, is_phone):
    assert TitleReader(phones).read(title).in_category is is_phone


@pytest.mark.parametrize(
    ("title", "specs"),
    [
        (
            'X (64GB, 4GB) 6.3" 4,000 mAh w/ 128GB MicroSD',
            {"storage": 64, "ram": 4, "screen_size": 6.3, "battery_size": 4000},
        ),
        ("X RAM 3GB ROM 32GB, expandable up to 1TB", {"storage": 32, "ram": 3}),
        (
            "X 12GB RAM 1TB 5G Unlocked (AT&T/Verizon)",
            {"storage": 1024, "ram": 12, "network": "5G", "carrier": "unlocked"},
        ),
        ("X for T-Mobile, not Verizon (Renewed)", {"carrier": "T-Mobile", "condition": "refurbished"}),
    ],
)
def test_specs(phones, title, specs):
    assert {key: value for key, spec in phones.specs.items() if (value := read_spec(spec, title))} == specs


def test_the_shops_parent_id_decides(read):
    catalogue, _ = read("asin,text\nA,Good", "id,parent_id,title\nA,P,Nokia 3\nB,P,Our bestseller\nC,Q,Nokia 3")
    assert catalogue.listings["product_id"].tolist() == ["P", "P", "Q"]
    assert catalogue.products["name"].is_unique


def test_the_owner_can_split_and_merge(read, write):
    groups = write("groups.csv", "id,group\nB,Nokia 3 (2021)\nC,Nokia 3\nZ,Nokia 3")
    catalogue, report = read("asin,text\nA,Good", "id,title\nA,Nokia 3\nB,Nokia 3 Blue\nC,Nokia TA-1032", groups=groups)
    assert catalogue.listings["product_id"].tolist() == ["nokia-3", "nokia-3-2021", "nokia-3"]
    assert catalogue.products["name"].tolist() == ["Nokia 3", "Nokia 3 (2021)"]
    assert report.files[-1].skipped == {"no listing has this id": [4]}


@pytest.mark.parametrize(
    ("category", "first", "second", "same"),
    [
        ("general", "Trail Sock - Blue / XL", "Trail Sock (Red)", True),
        ("general", "Red Wine Glass", "White Wine Glass", False),
        ("food", "Oat Bar, 2-Ounce Bags (Pack of 6)", "Oat Bar (Pack of 12)", True),
        ("food", "Oat Bar, Apple", "Oat Bar, Cocoa", False),
        ("laptops", "Apple MacBook Air 13-inch M1 256GB Gold", 'MacBook Air M1 13" 512GB (Renewed)', True),
        ("laptops", "Apple MacBook Air 13-inch M1 256GB", "Apple MacBook Air 13-inch M2 256GB", False),
    ],
)
def test_other_categories(category, first, second, same):
    reader = TitleReader(Category.load(category))
    assert (reader.read(first).key == reader.read(second).key) is same
