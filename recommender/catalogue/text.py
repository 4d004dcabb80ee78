"""Review text without markup, padding or personal details, and otherwise as its owner wrote it."""

import html
import ipaddress
import re
import unicodedata

from recommender.catalogue.tables import REDACTED

HIDDEN = re.compile(r"<(script|style)\b[^<>]*>[^<]*(?:<(?!/?\1)[^<]*)*</\1\s*>|<!--[^<>]*-->|\[\[VIDEOID:\w*\]\]", re.I)
BREAK = re.compile(r"[ \t]?(?:</?(?:br|p|div|li|ul|ol|h[1-6]|tr|td|table|blockquote|hr)(?:\s[^<>]*|/)?>\s*)+", re.I)
# Only real tags, so that "<3" and "<sigh>" stay.
INLINE = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|img|font|small|sup|sub|code|input|video|html|body)(?:\s[^<>]*=[^<>]*|\s*/?)>", re.I
)
ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8}\d{0,2});", re.I)
PRODUCT_LINK = re.compile(r"\[\[ASIN:\w+ ([^\[\]]*)\]\]")
READ_MORE = re.compile(r"(?:READ MORE|(?:^|(?<=[.!?…\n])\s?|(?<=[a-z]))Read [Mm]ore)$")
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")
ADDRESS = re.compile(
    r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)|(?<![\w:])(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}(?![\w:])", re.I
)
VERSION_BEFORE = re.compile(
    r"\b(?:version|firmware|updated?|build|\w*os|miui|emui|android|software)\W+(?:to |is )?$", re.I
)
NOT_A_NAME = re.compile(r"customer|user|buyer|shopper|anonymous|guest|review", re.I)


def without_markup(text: str) -> str:
    text = UNPRINTABLE.sub(" ", COLOUR_CODE.sub("", text)).replace("\r\n", "\n").replace("\r", "\n")
    if "&" in text:
        for _ in range(2):  # Some exports escape twice.
            text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "<" in text or "[[" in text:
        text = PRODUCT_LINK.sub(r"\1", INLINE.sub("", BREAK.sub("\n", HIDDEN.sub("", text))))
    return text.strip()


def one_line(text: str | None) -> str | None:
    return (" ".join(unicodedata.normalize("NFC", without_markup(text)).split()) or None) if text else None


def clean_review(text: str | None, author: str | None = None) -> str:
    text = without_markup(text or "")
    if text[-4:].lower() == "more":
        text = READ_MORE.sub("", text).rstrip()
    if "@" in text:
        text = EMAIL.sub(REDACTED, text)
    text = ADDRESS.sub(_redact_address, text)
    # A name of one word may be any word, such as "Will" or "Happy".
    if author and " " in author and author in text and not NOT_A_NAME.search(author):
        text = re.sub(rf"(?<!\w){re.escape(author)}(?!\w)", REDACTED, text)
    return text


def _redact_address(found: re.Match[str]) -> str:
    try:
        ipaddress.ip_address(found[0])
    except ValueError:
        return found[0]
    is_version = VERSION_BEFORE.search(found.string[max(0, found.start() - 30) : found.start()])
    return found[0] if is_version and "." in found[0] else REDACTED
