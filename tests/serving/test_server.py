import gzip
import shutil
from ipaddress import ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import load
from benchmarks.rig import slack, telegram
from benchmarks.rig.server import API_TOKEN, PROGRAMS, Server, free_port
from recommender.locations import project_root

REST = "/webhooks/rest/webhook"
OPENING = "good camera under $400"
STRETCH = "what would 50 more get me?"


def test_rest_sends_the_wording_and_one_answer(server, sender):
    wording, custom = server.with_token("POST", REST, {"sender": sender, "message": OPENING}).json()
    assert wording["recipient_id"] == custom["recipient_id"] == sender
    assert wording["text"] == custom["custom"]["text"]
    assert [product["price"] <= 400 for product in custom["custom"]["products"]] == [True] * 3


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer wrong", f"Basic {API_TOKEN}", API_TOKEN, "Bearer é"])
@pytest.mark.parametrize("route", [("POST", REST), ("GET", "/metrics")])
def test_rest_and_metrics_need_the_token(server, route, header):
    assert server.request(*route, headers={"Authorization": header} if header else {}).status == 401


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[" * 100_000,
        [],
        {"sender": "a"},
        {"sender": "a", "message": None},
        {"sender": "a", "message": ["hi"]},
        {"message": "hi"},
        {"sender": "", "message": "hi"},
        {"sender": {}, "message": "hi"},
        {"sender": "a" * 201, "message": "hi"},
        {"sender": "a", "message": "hi", "message_id": "\x00"},
    ],
    ids=lambda body: repr(body)[:40],
)
def test_a_malformed_request_is_told_why(server, body):
    response = server.with_token("POST", f"{REST}?stream=true", body)
    assert response.status == 400
    assert "must" in response.json()["error"]


def test_too_much_gets_a_polite_refusal(server, sender):
    assert "2,000 characters" in server.rest(sender, "camera " * 6000)["text"]
    response = server.request("POST", "/webhooks/web/message", b"", {"Content-Length": str(10**9)})
    assert response.status == 413
    assert "shorter" in response.json()["error"]


def test_the_back_end_is_not_rate_limited(server, sender):
    assert all("minute" not in server.rest(sender, "/greet")["text"] for _ in range(35))


def test_only_an_issued_id_opens_a_conversation(server):
    visitor, other = server.visitor(), server.visitor()
    name, _, signature = visitor.partition(".")
    assert server.widget("message", visitor=visitor, text=OPENING).json()["needs"]["max_price"] == 400
    for forged in (None, "", name, f"{name}.", f"{name}.{other.partition('.')[2]}", f"mine.{signature}", "\ud800"):
        assert server.widget("message", visitor=forged, text="cheaper").status == 401
        assert server.widget("forget", visitor=forged).status == 401
    for name_on_rest in (visitor, name, f"web:{name}", f"../web:{name}"):
        assert server.rest(name_on_rest, "/greet")["needs"]["max_price"] is None
    assert server.widget("message", visitor=visitor, text=STRETCH).json()["needs"]["max_price"] == 450


def test_only_allowed_origins_may_call(server, shop_site):
    for origin in (shop_site.url, server.url):
        headers = server.widget("session", {"Origin": origin}).headers
        assert (headers["Access-Control-Allow-Origin"], headers["Access-Control-Allow-Credentials"]) == (origin, None)
    for origin in ("https://other.example", f"{shop_site.url}.other.example", "null"):
        response = server.widget("message", {"Origin": origin}, visitor=server.visitor(), text="hi")
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (403, None)


def test_a_flooding_visitor_is_refused_wherever_it_claims_to_be(server):
    visitor = server.visitor()
    responses = [
        server.widget("message", {"X-Forwarded-For": f"192.0.2.{number}"}, visitor=visitor, text="/greet")
        for number in range(31)
    ]
    assert [response.status for response in responses] == [200] * 30 + [429]
    assert "minute" in responses[-1].json()["error"]
    assert server.widget("message", visitor=server.visitor(), text="/greet").status == 200


def test_a_flooding_address_is_refused_and_others_behind_the_proxy_are_not(server):
    def status(forwarded_for):
        return server.widget("session", {"X-Forwarded-For": forwarded_for}).status

    assert [status(f"10.9.{number >> 8}.{number & 255}, 198.51.100.1") for number in range(601)] == [200] * 600 + [429]
    assert status("198.51.100.2") == 200


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "expected"),
    [
        ("203.0.113.5", ["198.51.100.1"], "203.0.113.5"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["192.0.2.1, 198.51.100.1:4711", "10.0.0.2"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["[2001:db8::5]:80"], "2001:db8::/64"),
        ("10.0.0.1", ["192.0.2.1, unknown"], "10.0.0.1"),
    ],
)
def test_only_our_proxies_are_believed(assistant, peer, forwarded_for, expected):
    from bot.channels.http import client_address

    assert client_address(peer, forwarded_for, [ip_network("10.0.0.0/8")]) == expected


@given(st.text())
def test_no_claim_changes_what_the_proxy_saw(assistant, claim):
    from bot.channels.http import client_address

    assert client_address("10.0.0.1", [f"{claim}, 192.0.2.1"], [ip_network("10.0.0.0/8")]) == "192.0.2.1"


def test_the_widget_is_one_small_script(server):
    response = server.request("GET", "/webhooks/web/widget.js", headers={"Accept-Encoding": "gzip"})
    assert len(response.body) < 25_000
    assert gzip.decompress(response.body) == server.request("GET", "/webhooks/web/widget.js").body


def test_metrics_count_turns(server, sender):
    before = server.metric("vouch_turn_seconds_count")
    server.rest(sender, OPENING)
    assert server.metric("vouch_turn_seconds_count") == before + 1


def test_the_log_and_the_working_directory_stay_clean(server, sender):
    for text in ("I am Wilhelmina", "/Wilhelmina{", '/greet{"Wilhelmina": ', "/ Wilhelmina"):
        server.rest(sender, text)
    server.request("POST", f"{REST}?token={API_TOKEN}", b"Wilhelmina")
    log = server.log.read_text()
    assert log.count("Serving") == 1
    assert not any(word in log for word in ("Wilhelmina", API_TOKEN, telegram.TOKEN, slack.BOT_TOKEN, "Warning"))
    assert {path.name for path in server.log.parent.iterdir()} == {"actions", "state", server.log.name}


def test_rasas_own_channels_are_refused(assistant):
    from bot.channels.base import ChannelError
    from bot.server import load_channels

    for name in ("rest", "socketio", "rasa.core.channels.RestInput", "bot.channels.web.Mistyped"):
        with pytest.raises(ChannelError, match=name):
            load_channels({name: None})


def test_a_crowd_loses_doubles_and_crosses_no_reply(rig):
    assert load.crowd(rig, shoppers=40, turns=3) == {"right": 120, "lost": 0, "crossed": 0, "doubled": 0}


def test_a_turn_survives_a_kill_and_a_rebuilt_index_is_picked_up(tmp_path, sample_index):
    from recommender import build

    index, sample = tmp_path / "index", project_root() / "data" / "sample"
    shutil.copytree(sample_index, index)
    with Server.vouch(tmp_path, "--index", index) as server:
        visitor = server.visitor()
        server.widget("message", visitor=visitor, text=OPENING)
        server.kill()
    with Server.vouch(tmp_path, "--index", index, VOUCH_API_TOKEN="") as server:
        answer = server.widget("message", visitor=visitor, text=STRETCH).json()
        assert answer["needs"]["max_price"] == 450
        assert server.with_token("POST", REST, {"sender": "a", "message": "hi"}).status == 404
        assert server.with_token("GET", "/metrics").status == 404

        header, *rows = (sample / "products.csv").read_text().splitlines()
        assert header.endswith(",price")
        (tmp_path / "sale.csv").write_text("\n".join([header, *(f"{row.rpartition(',')[0]},77.00" for row in rows)]))
        build([sample / "reviews.csv"], index, products=tmp_path / "sale.csv")
        cards = server.widget("message", visitor=visitor, text="long battery life").json()["cards"]
        assert ["77" in card["price"] for card in cards] == [True] * 3
    assert server.process.returncode == 0


def test_the_channels_work_under_rasa_run(tmp_path, assistant, sender):
    actions_port, port = free_port(), free_port()
    (tmp_path / "endpoints.yml").write_text(f"action_endpoint: {{url: 'http://127.0.0.1:{actions_port}/webhook'}}")
    actions = [PROGRAMS / "python", "-m", "rasa_sdk", "--actions", "actions", "--port", actions_port]
    rasa = [PROGRAMS / "rasa", "run", "--interface", "127.0.0.1", "--port", port]
    rasa += ["--model", assistant.agent.processor.model_path, "--credentials", project_root() / "credentials.yml"]
    settings = {"VOUCH_API_TOKEN": API_TOKEN, "SANIC_HOST": "127.0.0.1", "RASA_TELEMETRY_ENABLED": "false"}
    with (
        telegram.Telegram() as chats,
        Server(actions, actions_port, tmp_path, settings),
        Server(rasa, port, tmp_path, settings | chats.settings, ready="/") as server,
    ):
        assert len(server.rest(sender, OPENING)["products"]) == 3
        assert len(server.widget("message", visitor=server.visitor(), text=OPENING).json()["cards"]) == 3
        chats.deliver(chats.message(1, OPENING))
        assert "$400" in chats.next_message(1)["shown"]
    assert telegram.TOKEN not in server.log.read_text()
