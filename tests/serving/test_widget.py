"""The widget in a real browser, embedded in a shop's page on another origin."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect, sync_playwright

from actions.answer import Answer, Button, Card, QuoteLine, Row
from bot.stores.settings import stored_conversations

OPENING = "good camera and battery under $400"
STRETCH = "what would 50 more get me?"
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'self' {server}; require-trusted-types-for 'script'">
<link rel="stylesheet" href="loud.css"><title>Shop</title><button>Basket</button>
<script src="{server}/webhooks/web/widget.js" data-name="Ask Pia" data-color="gold"
        data-greeting="Hi, I am Pia."></script>
"""
LOUD_STYLES = "* { color: rgb(255, 0, 255) !important; font-size: 40px !important; letter-spacing: 9px }"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, server, shop_site):
    (shop_site.folder / "loud.css").write_text(LOUD_STYLES)
    for name in ("index.html", "other.html"):
        (shop_site.folder / name).write_text(PAGE.format(server=server.url))
    contexts, faults = [], []

    def visit(url=shop_site.url, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith((url, server.url)) or faults.append(request.url))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def opened(page):
    page.get_by_role("button", name="Ask Pia").click()
    expect(page.get_by_role("log")).to_contain_text("Hi, I am Pia.")
    return page


def say(page, text, answered=True):
    replies = page.locator(".reply").count()
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
    if answered:
        expect(page.locator(".reply")).to_have_count(replies + 1)


def style(locator, name):
    return locator.evaluate("(node, name) => getComputedStyle(node)[name]", name)


def test_cards_chips_quick_replies_and_a_comparison(visit, assistant, sender):
    page = opened(visit())
    say(page, OPENING)
    for shown, card in zip(page.locator(".card").all(), assistant.ask(OPENING, sender).cards, strict=True):
        rows = [*card.rows, *filter(None, [card.complaint])]
        words = [card.name, card.price, card.rating, *(row.summary for row in rows)]
        assert all(text in shown.text_content() for text in words + [each.text for row in rows for each in row.quotes])
        happy = card.rows[0].positive / (card.rows[0].positive + card.rows[0].negative)
        widths = [shown.locator(part).first.bounding_box()["width"] for part in (".bar span", ".bar")]
        assert widths[0] / widths[1] == pytest.approx(happy, abs=0.01)

    page.get_by_role("group", name="Quick replies").get_by_role("button", name="Compare").click()
    expect(page.get_by_role("table").get_by_role("rowheader", name="Camera")).to_be_visible()
    chip = page.get_by_role("button", name=re.compile("Remove.*400"))
    chip.click()
    expect(chip).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("Remove.*camera", re.I))).to_be_visible()


def test_the_owner_sets_the_look_and_the_page_does_not(visit):
    page = opened(visit())
    send, bubble = page.get_by_label("Send"), page.locator(".bubble").first
    assert (style(send, "backgroundColor"), style(send, "color")) == ("rgb(255, 215, 0)", "rgb(0, 0, 0)")
    assert [style(bubble, name) for name in ("color", "fontSize", "letterSpacing")] == [
        "rgb(23, 26, 35)",
        "14px",
        "normal",
    ]
    assert style(page.get_by_role("button", name="Basket"), "cursor") == "default"


def test_the_chat_survives_a_reload_and_a_page_change_until_it_is_erased(visit, server, shop_site):
    page = opened(visit())
    say(page, f"{OPENING} for Ottoline")
    page.reload()
    expect(page.locator(".card")).to_have_count(3)
    page.goto(f"{shop_site.url}/other.html")
    say(page, STRETCH)
    expect(page.get_by_role("group", name="Your needs")).to_contain_text("$450")
    page.get_by_label("Erase this chat").click()
    page.get_by_role("button", name="Erase", exact=True).click()
    expect(page.locator(".card")).to_have_count(0)
    assert not any("Ottoline" in turn.text for turn in stored_conversations(server.state).turns())
    assert "Ottoline" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_lost_reply_shows_a_retry_that_does_not_repeat_the_turn(visit):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page = opened(visit())
    say(page, OPENING)
    page.route("**/message", lose_the_reply, times=1)
    say(page, STRETCH, answered=False)
    page.get_by_role("alert").get_by_role("button", name="Retry").click()
    expect(page.get_by_role("group", name="Your needs")).to_contain_text("$450")
    expect(page.locator(".said")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_keyboard_and_screen_reader(visit):
    page = visit()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Ask Pia").get_by_label("Your message")).to_be_focused()
    page.keyboard.type(f"{OPENING}\n")
    expect(page.get_by_role("status")).to_contain_text(page.locator(".card h3").first.text_content())
    assert not re.search(r"- (button|textbox|img|link)(:|$)", page.get_by_role("dialog").aria_snapshot(), re.M)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Ask Pia")).to_be_focused()


def test_a_dark_phone_screen(visit):
    page = opened(visit(viewport={"width": 320, "height": 640}, color_scheme="dark"))
    say(page, OPENING)
    say(page, "compare the first two")
    expect(page.get_by_role("table")).to_be_visible()
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 320, "height": 640}
    assert page.get_by_role("log").evaluate("log => log.scrollWidth <= log.clientWidth")
    assert style(page.locator(".card").first, "backgroundColor") == "rgb(29, 32, 41)"
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.get_by_label("Erase this chat")).to_be_focused()


@pytest.mark.parametrize("layout", ["list", "comparison"])
def test_hostile_text_stays_text(visit, shop_site, layout):
    text = "<img src=x onerror=alert(1)><script>alert(2)</script>"
    row = Row(text, text, 1, 1, [QuoteLine(text, 9, text)])
    bad = Card(text, text, text, text, [row], row, "javascript:alert(3)", "javascript:alert(4)")
    good = Card("Good", "$1", "", "", [row], None, f"{shop_site.url}/good", f"{shop_site.url}/good.svg")
    (shop_site.folder / "good.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    buttons = [Button(text, text)]
    answer = Answer(text, {}, [], text, [bad, good], text, layout, buttons, buttons)
    page = opened(visit())
    page.route("**/message", lambda route: route.fulfill(response=route.fetch(), json=asdict(answer)))
    say(page, text)
    panel = page.get_by_role("dialog")
    assert panel.text_content().count(text) >= 14
    expect(panel.locator("img")).to_have_count(1 if layout == "list" else 0)
    assert [link.get_attribute("href") for link in panel.locator("a, script").all()] == [good.url]


def test_another_site_cannot_use_it(visit, shop_site):
    page = visit(shop_site.url.replace("127.0.0.1", "localhost"))
    page.get_by_role("button", name="Ask Pia").click()
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    expect(page.locator(".reply")).to_have_count(0)


def test_the_demo_page_chats(visit, server):
    page = visit(server.url)
    expect(page.get_by_role("main")).to_contain_text("fictional")
    expect(page.get_by_role("log")).to_contain_text("fictional")
    say(page, OPENING)
    expect(page.locator(".card")).to_have_count(3)
