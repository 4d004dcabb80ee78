"""Which column plays which role, going by the names that shops and public data sets use."""

import re
from collections.abc import Mapping, Sequence

from recommender.errors import InputError

# Names are compared without case, spaces or punctuation. The commas rank them: a name of an earlier rank wins,
# and two of one rank are ambiguous where the role is in MUST_BE_CLEAR.
_OF_PRODUCT = {
    "price": "price variantprice productprice currentprice sellingprice finalprice priceamount pricevalue unitprice,"
    "regularprice retailprice actualprice listprice originalprice mrp prices",
    "sale_price": "saleprice discountedprice discountprice specialprice offerprice",
    "currency": "currency pricecurrency currencycode",
    "brand": "brand brandname productbrand, make manufacturer vendor detailsbrand, store",
    "sku": "productsku variantsku sku skuid",
    "parent": "parentasin parentid parent parentsku itemgroupid parentproductid productparent,"
    "producthandle handle urlhandle",
}
_REVIEW_NAMES = {
    "text": "reviewtext reviewstext reviewbody reviewcontent commentcontent reviewdescription fullreview,"
    "text body review reviews content comment comments feedback customerreview customerreviews, reviewcomment message,"
    "opinion description",
    "title": "reviewtitle reviewstitle reviewheadline reviewsummary onewordreview reviewheader, title summary headline,"
    "subject heading",
    "stars": "reviewrating reviewsrating reviewscore reviewstars starrating ratingstars userrating,"
    "rating stars score overall, rate ratings star ratingvalue metarating, overallrating",
    "product": "productid asin itemid listingid commentpostid,"
    "pid productcode productasin postid modelid variantid asins",
    "name": "productname producttitle itemname, product item model modelname phone phonename mobilename mobile,"
    "hotel hotelname posttitle listing, name",
    **_OF_PRODUCT,
    "url": "producturl productlink",
    "image": "productimage productimageurl",
    "review_id": "reviewid commentid reviewsid, id",
    "user": "userid reviewerid customerid authorid, reviewsusername username user",
    "email": "email revieweremail commentauthoremail authoremail customeremail useremail emailaddress",
    "author": "reviewername commentauthor author authorname reviewer customername profilename displayname nickname,"
    "name",
    "date": "unixreviewtime reviewdate reviewsdate commentdate date timestamp createdat datecreated,"
    "time reviewtime created submittedat publishedat reviewedat",
    "helpful": "helpfulvotes helpfulvote helpful helpfulnessnumerator reviewvotes reviewsnumhelpful helpfulcount,"
    "votes vote upvotes likes",
    "approved": "commentapproved approved isapproved reviewstatus moderationstatus",
    "status": "status state",
    "curated": "curated",
    "published": "published ispublished visible",
    "hidden": "hidden ishidden deleted isdeleted",
    "spam": "spam isspam markedasspam",
    "reply_to": "commentparent parentreviewid parentcommentid replyto inreplyto replytoid isreply",
    "kind": "commenttype type authortype role",
}
_PRODUCT_NAMES = {
    "product": "id productid asin itemid listingid, pid variantid productcode uniqid",
    "name": "title name productname producttitle itemname, posttitle product model modelname item",
    **_OF_PRODUCT,
    "sale_starts": "datesalepricestarts",
    "sale_ends": "datesalepriceends",
    "in_stock": "instock isinstock available availability stockstatus variantavailable isavailable",
    "sold_out": "soldout outofstock",
    "quantity": "variantinventoryqty variantinventoryquantity inventoryquantity stock quantity qty stockquantity,"
    "inventory stockqty stocklevel",
    "tracker": "variantinventorytracker inventorytracker",
    "backorders": "variantinventorypolicy backordersallowed continuesellingwhenoutofstock backorders",
    "published": "published publishedononlinestore ispublished active enabled visible",
    "status": "status poststatus",
    "visibility": "visibilityincatalog catalogvisibility visibility",
    "url": "url link producturl productlink permalink, externalurl",
    "image": "image imageurl imagesrc imagelink productimageurl imurl, images imageurlhighres img thumbnail",
    "variant_image": "variantimage variantimageurl",
    "features": "features feature specs specifications highlights",
}
_GROUP_NAMES = {"product": "id listing listingid asin sku", "group": "group product productname name model"}
MUST_BE_CLEAR = {"text", "stars"}

Vocabulary = dict[str, list[list[str]]]


def _ranked(names: dict[str, str]) -> Vocabulary:
    return {role: [rank.split() for rank in ranks.split(",")] for role, ranks in names.items()}


REVIEW_COLUMNS = _ranked(_REVIEW_NAMES)
PRODUCT_COLUMNS = _ranked(_PRODUCT_NAMES)
GROUP_COLUMNS = _ranked(_GROUP_NAMES)
ROLES = sorted({*REVIEW_COLUMNS, *PRODUCT_COLUMNS})


def plain(name: object) -> str:
    return re.sub(r"[\W_]+", "", str(name).casefold())


def _bare(name: object) -> str:
    """A column's name without a unit, as in "Price (USD)" or "Rating (1-10)"."""
    return plain(re.sub(r"[(\[].*[)\]]|out of \d+|/ ?\d+$|[ _](usd|eur|gbp|inr)$", "", str(name)[:200], flags=re.I))


def known_names(vocabulary: Vocabulary, chosen: Mapping[str, str]) -> set[str]:
    return {name for ranks in vocabulary.values() for rank in ranks for name in rank} | set(map(plain, chosen.values()))


def count_known(cells: Sequence[object], known: set[str]) -> int:
    """How much a row looks like a header."""
    return len({name for cell in cells if (name := plain(cell)) in known or (name := _bare(cell)) in known})


def match_columns(
    header: Sequence[str], vocabulary: Vocabulary, chosen: Mapping[str, str], file: str
) -> dict[str, str]:
    """Column names by role. A choice of the owner's holds in each file that has the column."""
    mapping = {}
    for role, wanted in chosen.items():
        found = [name for name in header if name == wanted] or [name for name in header if plain(name) == plain(wanted)]
        if found and role in vocabulary:
            mapping[role] = found[0]
    for role, ranks in vocabulary.items():
        if role in chosen and not chosen[role]:
            continue
        for rank in ranks:
            found = [name for usual in rank for name in header if _bare(name) == usual and name not in mapping.values()]
            if role in mapping or not found:
                continue
            if len(found) > 1 and role in MUST_BE_CLEAR:
                raise InputError(
                    f"{file}: {' and '.join(map(repr, found))} could each be the review's {role}. "
                    f'Choose with --column "{role}={found[0]}".'
                )
            mapping[role] = found[0]
    return {role: mapping[role] for role in vocabulary if role in mapping}
