import asyncio
import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from benchmarks.rig.slack import BOT_USER, signed
from bot.stores.settings import stored_conversations

WEBHOOK = "/webhooks/slack/webhook"
OPENING = "good camera under $400"
STRETCH = "what would 50 more get me?"


@pytest.fixture
def slack(rig):
    return rig.slack


def post(server, payload, headers=None):
    body = json.dumps(payload).encode()
    return server.request("POST", WEBHOOK, body, signed(body) | (headers or {}))


def say(slack, user, text, channel=None, **fields):
    slack.deliver(slack.event(user, text, channel, **fields))
    return slack.next_message(channel or f"D{user}")


def test_the_events_api_checks_signature_and_time(server):
    body = json.dumps({"type": "url_verification", "challenge": "abc"}).encode()
    assert server.request("POST", WEBHOOK, body, signed(body)).json() == {"challenge": "abc"}
    bad_time = signed(body) | {"X-Slack-Request-Timestamp": "soon"}
    for headers in ({}, signed(body, secret="wrong"), signed(body, age=301), signed(body + b" "), bad_time):
        assert server.request("POST", WEBHOOK, body, headers).status == 401


def test_an_event_is_acknowledged_before_its_reply_can_be_sent(server, slack, sender):
    slack.rate_limited[f"D{sender}"] = 10**6
    assert post(server, slack.event(sender, OPENING)).status == 200
    assert slack.inbox(f"D{sender}").empty()
    slack.rate_limited[f"D{sender}"] = 1
    assert "$400" in slack.next_message(f"D{sender}")["shown"]


def test_a_retry_is_answered_only_if_it_was_never_seen(server, slack, sender):
    retry = {"X-Slack-Retry-Num": "1", "X-Slack-Retry-Reason": "http_timeout"}
    opening = slack.event(sender, OPENING)
    for event in (opening, opening, slack.event(sender, STRETCH)):
        post(server, event, retry)
    for budget in ("$400", "$450"):
        assert f"up to {budget}" in slack.next_message(f"D{sender}")["shown"]


def test_a_button_works_over_http(server, slack, sender):
    buttons = say(slack, sender, OPENING)["buttons"]
    value = next(button["value"] for button in buttons if "Compare" in button["text"]["text"])
    body = urlencode({"payload": json.dumps(slack.press(sender, value))}).encode()
    server.request("POST", WEBHOOK, body, signed(body) | {"Content-Type": "application/x-www-form-urlencoded"})
    assert "Camera" in slack.next_message(f"D{sender}")["shown"]


def test_mentions_are_answered_in_a_thread_with_a_conversation_for_each_person(slack, sender):
    channel = f"C{sender}"
    thread = say(slack, "UANNA", f"<@{BOT_USER}> {OPENING}", channel)["thread_ts"]
    assert say(slack, "UBEN", f"<@{BOT_USER}> good camera under $700", channel, thread_ts=thread)["thread_ts"] == thread
    slack.deliver(slack.press("UANNA", STRETCH, channel, thread_ts=thread))
    reply = slack.next_message(channel)
    assert reply["thread_ts"] == thread
    assert "up to $450" in reply["shown"]
    assert "fictional" in say(slack, "UANNA", f"<@{BOT_USER}>", channel)["shown"]


def test_slacks_escapes_are_undone(server, slack, sender):
    say(slack, sender, "AT&amp;T &lt; $300 &amp;lt; <http://shop.example|shop.example>")
    texts = [turn.text for turn in stored_conversations(server.state).turns() if sender in turn.conversation]
    assert texts == ["AT&T < $300 &lt; shop.example"]


def test_bots_edits_and_other_events_are_ignored(slack, sender):
    others = [{"bot_id": "B1"}, {"subtype": "message_changed"}, {"type": "reaction_added"}, {"channel_type": "channel"}]
    for fields in others:
        slack.deliver(slack.event(sender, "hello", **fields))
    assert "$400" in say(slack, sender, OPENING)["shown"]


def test_socket_mode_acknowledges_and_reconnects(slack, sender):
    say(slack, sender, OPENING)
    slack.ask_to_reconnect()
    assert "up to $450" in say(slack, sender, STRETCH)["shown"]
    assert not slack.unacknowledged


def test_an_image_that_slack_cannot_fetch_does_not_cost_the_reply(slack, assistant, sender):
    from bot.channels.slack import SlackChannel

    answer = assistant.ask(OPENING, sender)
    answer.cards[0] = replace(answer.cards[0], image="https://shop.example/missing.png")
    channel = SlackChannel(**{key: slack.settings.get(name) for key, name in SlackChannel.VARIABLES.items()})

    async def send():
        await channel.connect()
        await channel._send(sender, None, answer)
        await channel.stop()

    asyncio.run(send())
    assert answer.cards[0].name in slack.next_message(sender)["shown"]


def test_half_a_setting_or_a_refused_token_is_named(slack, assistant):
    from bot.channels.base import ChannelError
    from bot.channels.slack import SlackChannel

    with pytest.raises(ChannelError, match="VOUCH_SLACK_APP_TOKEN"):
        SlackChannel(bot_token="xoxb-1", app_token="", signing_secret="")
    channel = SlackChannel(bot_token="xoxb-1", app_token="xapp-1", api_url=slack.settings["VOUCH_SLACK_API_URL"])
    with pytest.raises(ChannelError, match="invalid_auth"):
        asyncio.run(channel.connect())
