"""Prices in any notation, in the shop's currency."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
from price_parser import Price

from recommender.catalogue.options import ReadOptions
from recommender.catalogue.sheets import Sheet, as_text
from recommender.errors import InputError

SIGNS = {
    "₹": "INR",
    "Rs": "INR",
    "€": "EUR",
    "£": "GBP",
    "R$": "BRL",
    "₩": "KRW",
    "zł": "PLN",
    "₺": "TRY",
    "¥": "JPY",
    "$": "USD",
}
CODES = "USD EUR GBP INR JPY CNY CAD AUD NZD SGD HKD MXN BRL CHF SEK NOK DKK PLN CZK TRY ZAR AED KRW IDR PHP PKR NGN"
MARK = re.compile("|".join([*(rf"(?<![A-Za-z]){code}(?![A-Za-z])" for code in CODES.split()), *map(re.escape, SIGNS)]))
# Currencies that share a sign with another.
ALSO_WRITTEN = {"USD": {"CAD", "AUD", "NZD", "SGD", "HKD", "MXN"}, "JPY": {"CNY"}, "INR": {"PKR", "LKR", "NPR"}}


def shop_currency(sheets: Iterable[Sheet], options: ReadOptions) -> str:
    if options.currency:
        return options.currency.upper()
    shown = Counter(code for sheet in sheets for code in _currencies(sheet, "price") if code)
    return shown.most_common(1)[0][0] if shown else "USD"


def read_prices(sheet: Sheet, role: str, currency: str, options: ReadOptions) -> pd.Series:
    """NaN where the price is missing, 0 or unusable."""
    cells = sheet.raw(role).map(lambda cell: cell if _is_number(cell) else as_text(cell))
    written = [cell for cell in cells.dropna().unique() if isinstance(cell, str)]
    decimal = _decimal_mark(written)
    amounts = cells.map({cell: read_price(cell, decimal) for cell in cells.dropna().unique()}).astype(float)
    sheet.report.remark("without a price, as it cannot be read", cells.index[cells.notna() & ~(amounts >= 0)])
    if decimal is None and (dotted := next((cell for cell in written if re.search(r"\d\.\d{3}\b", cell)), None)):
        sheet.report.notes.append(f"the price {dotted} is read as {read_price(dotted, None):g}")
    amounts = amounts.where((amounts > 0) & np.isfinite(amounts))
    codes = _currencies(sheet, role)
    for code in codes[amounts.notna()].dropna().unique():
        if code == currency or currency in ALSO_WRITTEN.get(code, ()):
            continue
        foreign = (codes == code) & amounts.notna()
        if code not in options.rates:
            raise InputError(
                f"{sheet.report.name}, row {foreign.idxmax()}: the price is in {code}, but the shop's currency is "
                f"{currency}. Build with --currency {code}, or convert with --rate {code}=VALUE."
            )
        amounts = amounts.mask(foreign, (amounts * options.rates[code]).round(2))
        sheet.report.remark(f"with the price converted from {code}", cells.index[foreign])
    return amounts


def read_price(cell: Any, decimal: str | None = None) -> float:
    """`decimal` is the column's decimal mark, which settles "1.299" and nothing else."""
    if _is_number(cell):
        return float(cell)
    text = re.sub(r"(?<=\d)['’ ](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", cell[:100]))
    if re.fullmatch(r"\d+(\.\d+)?e[+-]?\d+|\d+\.\d{4,}", text, re.I):
        return float(text)
    if re.match(r"[^\w]*[-−(][^\w]*\d", text):
        return np.nan
    three_decimals = decimal == "." and re.fullmatch(r"\D*\d+\.\d{3}\D*", text)
    amount = Price.fromstring(text, decimal_separator="." if three_decimals else None).amount_float
    return np.nan if amount is None else amount


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float | Decimal) and not isinstance(cell, bool)


def _decimal_mark(written: list[str]) -> str | None:
    marks = Counter(found[1] for cell in written if (found := re.search(r"\d([.,])\d\d?(?![\d.,])", cell[:100])))
    return marks.most_common(1)[0][0] if marks else None


def _currencies(sheet: Sheet, role: str) -> pd.Series:
    """Each row's currency: from its own column, the price, the header or, for Flipkart's bare rupees, the link."""

    def code_in(text: str | None) -> str | None:
        found = MARK.findall(text or "")
        return next((mark for mark in found if mark not in SIGNS), SIGNS[found[0]]) if found else None

    def code_of(stated: str | None, price: str | None, url: str | None) -> str | None:
        if stated and re.fullmatch("[A-Za-z]{3}", stated):
            return stated.upper()
        return code_in(stated) or code_in(price) or in_header or ("INR" if "flipkart.com/" in (url or "") else None)

    in_header = code_in(sheet.report.columns.get(role, "").upper())
    codes = map(code_of, sheet.text("currency"), sheet.text(role), sheet.text("url"))
    return pd.Series(list(codes), sheet.cells.index, object)
