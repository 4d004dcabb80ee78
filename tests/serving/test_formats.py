"""Whatever reviews and catalogues hold, the messengers' formats stay valid and show it as it is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.answer import Answer, Button, Card, QuoteLine, Row
from benchmarks.rig import slack, telegram

pytestmark = pytest.mark.usefixtures("assistant")

HOSTILE = [
    "<b>",
    "</blockquote>",
    "&amp;",
    "<!channel>",
    "<@U1>",
    "*bold*",
    '"',
    "😀",
    "@admin",
    "evil.example",
    " ",
    "é",
]
snippets = st.lists(st.sampled_from(HOSTILE), min_size=1, max_size=8).map("".join).map(lambda text: f"x{text}x")
texts = snippets | st.builds(lambda text, times: text * times, snippets, st.integers(1, 300))
rows = st.builds(
    Row,
    topic=texts,
    summary=texts,
    quotes=st.lists(st.builds(QuoteLine, text=texts, stars=st.none() | st.integers(1, 5)), max_size=2),
)
links = st.sampled_from([None, "https://shop.example/?a=1&b='2'"])
cards = st.builds(
    Card,
    **dict.fromkeys(("name", "price", "rating", "details"), texts),
    rows=st.lists(rows, max_size=3),
    complaint=st.none() | rows,
    url=links,
    image=links,
)
answers = st.builds(
    Answer,
    text=texts,
    needs=st.just({}),
    lead=st.just("") | texts,
    cards=st.lists(cards, max_size=4),
    footer=st.just("") | texts,
    buttons=st.lists(st.builds(Button, label=texts, message=texts), max_size=30),
)


def assert_every_quote_is_whole(answer, shown):
    for card in answer.cards:
        for row in [*card.rows, *filter(None, [card.complaint])]:
            assert all(quote.text in shown.replace("\n", "") for quote in row.quotes)


@settings(max_examples=40)
@given(answers)
def test_telegram_takes_any_answer(answer):
    from bot.channels.telegram_format import keyboard, messages

    assert_every_quote_is_whole(answer, "".join(map(telegram.shown_text, messages(answer))))
    if answer.buttons:
        telegram.check_keyboard(keyboard(answer).to_dict()["inline_keyboard"])


@settings(max_examples=40)
@given(answers)
def test_slack_takes_any_answer(answer):
    from bot.channels.slack_format import messages

    sent = messages(answer)
    assert_every_quote_is_whole(answer, "".join(map(slack.shown_text, sent)))
    assert sum(part.get("type") == "button" for part in slack.parts(sent)) == len(answer.buttons)


def test_telegram_makes_no_link_mention_or_command_of_a_review():
    from bot.channels.telegram_format import messages

    quote = QuoteLine("see evil.example/x or tg://join, ask @admin, /start 4.5/5", 5, "positive")
    card = Card("Phone", "$1", "", "", [Row("Camera", "1 of 1", 1, 0, [quote])], None, None, None)
    (message,) = messages(Answer("", {}, cards=[card]))
    expected = (
        "<code>evil.example/x</code> or <code>tg://join,</code> ask <code>@admin,</code> <code>/start</code> 4.5/5"
    )
    assert expected in message


def test_a_plain_response_needs_no_cards():
    from bot.channels import slack_format, telegram_format

    answer = Answer("We open at <9>.\n\nCome by.", {})
    assert [telegram.shown_text(message) for message in telegram_format.messages(answer)] == [answer.text]
    assert [slack.shown_text(message) for message in slack_format.messages(answer)] == [answer.text]
