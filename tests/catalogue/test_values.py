import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.catalogue.prices import read_price
from recommender.catalogue.text import clean_review
from recommender.errors import InputError


def column(name, cells):
    return [["asin", "text", name], *([f"A{place}", f"Review {place}", cell] for place, cell in enumerate(cells))]


def known(values):
    return [None if pd.isna(value) else value for value in values]


@pytest.mark.parametrize(
    ("cells", "prices", "currency"),
    [
        (["36,299", "0", "", "N/A", "call us", "-5"], [36299, None, None, None, None, None], "USD"),
        (["₹1,29,999", "Rs. 999"], [129999, 999], "INR"),
        (["199,99 €", "1.299,00 €", "1.299", "1\u202f099,50"], [199.99, 1299, 1299, 1099.5], "EUR"),
        (["$1,099.00", "19.990", "179.99000549"], [1099, 19.99, 179.99000549], "USD"),
    ],
)
def test_prices(read, cells, prices, currency):
    catalogue, report = read(column("price", cells))
    assert (known(catalogue.listings["price"]), report.currency) == (prices, currency)


def test_a_foreign_price_is_converted_or_refused(read):
    rows = column("price", ["$10", "₹1,000"])
    assert read(rows, currency="USD", rates={"INR": 0.012})[0].listings["price"].tolist() == [10, 12]
    with pytest.raises(InputError, match="row 3: the price is in INR"):
        read(rows, currency="USD")


@given(
    st.integers(1, 10**9), st.sampled_from([",.", ".,", " ,", "'."]), st.sampled_from(["{}", "${}", "{} €", "EUR {}"])
)
def test_a_price_survives_its_notation(cents, marks, form):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert read_price(form.format(written)) == cents / 100


@pytest.mark.parametrize(
    ("cells", "stars"),
    [
        (["4.0 out of 5 stars", "4,5", "8/10", "★★★☆☆", "Five", "80%", "", "0"], [4, 4.5, 4, 3, 5, 4, None, None]),
        (["10", "8", "4", "1"], [5, 4, 2, 1]),
        (["100", "60"], [5, 3]),
        (["5", "4", "5", "3", "55", "2024-05-04"], [5, 4, 5, 3, None, None]),
    ],
)
def test_stars(read, cells, stars):
    assert known(read(column("rating", cells))[0].reviews["stars"]) == stars


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-02-01T10:00:00Z"],
        ["1706745600"],
        ["1706745600000"],
        ["45323"],
        ["02 1, 2024"],
        ["01.02.2024"],
        ["01/02/2024", "13/02/2024"],
        ["2/1/2024", "2/13/2024"],
        ["Reviewed in India on 1 February 2024"],
    ],
)
def test_dates(read, cells):
    assert str(read(column("date", cells))[0].reviews["date"][0].date()) == "2024-02-01"


def test_an_ambiguous_date_is_pointed_out(read):
    assert "--day-first" in str(read(column("date", ["01/02/2024"]))[1])
    assert read(column("date", ["01/02/2024"]), day_first=True)[0].reviews["date"][0].month == 2


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("  Great<br /><br />phone &amp; <b>case</b>READ MORE ", "Great\nphone & case"),
        ("<p>Fine</p><script>alert(1)</script>", "Fine"),
        ("Write to ann.lee+x@mail.example.com.", "Write to [removed]."),
        ("Mine is 203.0.113.9 or 2001:db8::1", "Mine is [removed] or [removed]"),
    ],
)
def test_text_is_cleaned(raw, clean):
    assert clean_review(raw) == clean


@pytest.mark.parametrize(
    "text",
    ["I <3 it  <sigh> 2 < 3 > 1", "AT&T&notes", "Now I read more", "firmware 9.0.5.1 at 10:30:15", "sold @ 5.99"],
)
def test_ordinary_text_is_verbatim(text):
    assert clean_review(text) == text
