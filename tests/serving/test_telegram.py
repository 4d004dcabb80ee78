import asyncio
import itertools
from types import SimpleNamespace

import pytest

from actions.answer import Answer, Button
from benchmarks.rig.telegram import BOT, TOKEN

OPENING = "good camera under $400"
STRETCH = "what would 50 more get me?"
numbers = itertools.count(100)


@pytest.fixture
def telegram(rig):
    return rig.telegram


@pytest.fixture
def user():
    return next(numbers)


def say(telegram, user, text, chat=None, **fields):
    telegram.deliver(telegram.message(user, text, chat, **fields))
    return telegram.next_message(chat or user)


@pytest.mark.parametrize("text", ["/start", "/start from_an_advert", "/help@vouchshopbot"])
def test_start_greets(telegram, user, text):
    assert "fictional" in say(telegram, user, text)["shown"]


def test_picks_come_formatted_with_their_quotes(telegram, user, assistant, sender):
    reply = say(telegram, user, OPENING)
    for number, product in enumerate(assistant.ask(OPENING, sender).products, 1):
        assert f"<b>{number}. {product['name']}</b>" in reply["text"]
        assert all(quote["text"] in reply["shown"] for quote in product["quotes"])


def test_a_press_is_acknowledged_and_answered(telegram, user):
    keys = say(telegram, user, OPENING)["keys"]
    press = telegram.press(user, next(key["callback_data"] for key in keys if "Compare" in key["text"]))
    telegram.deliver(press)
    assert telegram.next_message(press["callback_query"]["id"])
    assert "Camera" in telegram.next_message(user)["shown"]


def test_a_button_whose_message_is_over_64_bytes_still_sends_it(telegram, user, assistant, sender):
    from bot.channels.telegram import TelegramChannel

    message = f"{'well ' * 15}{OPENING}"
    channel = TelegramChannel(token=TOKEN, api_url=telegram.url)
    channel.app = SimpleNamespace(ctx=SimpleNamespace(agent=assistant.agent, assistant=assistant))

    async def offer_and_press():
        await channel.connect()
        await channel._send(sender, user, None, None, Answer("Pick one", {}, buttons=[Button("This", message)]))
        (key,) = telegram.next_message(user)["keys"]
        await channel._handle(telegram.numbered(telegram.press(user, key["callback_data"])))
        await channel.stop()

    asyncio.run(offer_and_press())
    assert "$400" in telegram.next_message(user)["shown"]


def test_a_repeated_update_is_answered_once_and_a_429_keeps_the_order(telegram, user):
    telegram.rate_limited[user] = 1
    for text in (OPENING, STRETCH, STRETCH):
        telegram.deliver(telegram.message(user, text), times=2)
    for budget in ("$400", "$450", "$500"):
        assert f"up to {budget}" in telegram.next_message(user)["shown"]
    assert telegram.rate_limited[user] == 0


def test_each_person_in_a_group_has_a_conversation_of_their_own(telegram, user):
    group, other = -user, next(numbers)
    say(telegram, user, "@VouchShopBot good camera under $400", group)
    say(telegram, other, "/ask@VouchShopBot good camera under $700", group)
    ours = telegram.message(user, "picks", group)["message"] | {"from": BOT}
    reply = say(telegram, user, STRETCH, group, reply_to_message=ours)
    assert "up to $450" in reply["shown"]
    assert "message_id" in reply["reply_parameters"]
    assert "$450" not in say(telegram, user, "good camera")["shown"]


def test_what_is_not_for_us_is_ignored(telegram, user):
    group = -user
    for update in (
        telegram.message(user, "lunch, anyone?", group),
        telegram.message(user, "/start@AnotherBot", group),
        telegram.message(user, None, group, new_chat_title="Phones"),
        telegram.message(user, "@VouchShopBot hi", group, **{"from": BOT}),
        {"edited_message": telegram.message(user, "@VouchShopBot hi", group)["message"]},
        {"from_the_future": {"id": 1}},
        {"my_chat_member": {"in_a_new_shape": True}},
        {"message": {"in_a_new_shape": True}},
    ):
        telegram.deliver(update)
    assert "$400" in say(telegram, user, f"@vouchshopbot {OPENING}", group)["shown"]


def test_a_photo_and_a_long_message_get_replies(telegram, user):
    assert say(telegram, user, None, photo=[{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}])["shown"]
    assert "2,000 characters" in say(telegram, user, "x" * 4000)["shown"]


def test_a_flood_is_refused_once(telegram, user):
    for _ in range(33):
        telegram.deliver(telegram.message(user, "/start"))
    assert ["minute" in telegram.next_message(user)["shown"] for _ in range(31)] == [False] * 30 + [True]
    say(telegram, next(numbers), "/start")
    assert telegram.inbox(user).empty()


def test_there_is_no_webhook_while_polling(server):
    assert server.request("POST", "/webhooks/telegram/webhook", {"update_id": 1}).status == 404
