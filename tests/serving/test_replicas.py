"""Two servers on one real PostgreSQL and one real Redis, which these tests start and stop."""

import asyncio
import http.client
import json
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.rig.server import Server, free_port
from benchmarks.rig.slack import Slack, signed
from benchmarks.rig.telegram import Telegram
from bot.stores.database import Database

OPENING = "good camera under $400"
STRETCH = "what would 50 more get me?"
TELEGRAM_WEBHOOK = "/webhooks/telegram/webhook"


@pytest.fixture(scope="module")
def postgresql(program):
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    control, port = program("pg_ctl", "postgresql", folders), free_port()
    with tempfile.TemporaryDirectory() as folder:
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)

        def pg_ctl(*arguments):
            command = [control, "--silent", "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        pg_ctl("init", "-o", "--auth trust --username vouch --encoding UTF8 --locale C --no-sync")
        pg_ctl("start", "--log", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        yield f"postgresql://vouch@127.0.0.1:{port}/postgres"
        pg_ctl("stop", "--mode", "immediate")


@pytest.fixture(scope="module")
def redis(program):
    class Redis:
        port = free_port()
        url = f"redis://127.0.0.1:{port}/0"

        def start(self):
            command = [program("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
            self.process = subprocess.Popen([*command, "--save", ""], stdout=subprocess.PIPE)
            assert any(b"Ready to accept" in line for line in self.process.stdout)

        def stop(self):
            self.process.kill()
            self.process.communicate()

    server = Redis()
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def services():
    with Telegram() as telegram, Slack() as slack:
        yield telegram, slack
        assert telegram.violations + slack.violations == []


@pytest.fixture(scope="module")
def replicas(tmp_path_factory, postgresql, redis, services, assistant):
    """Set up by the example in the project's endpoints.yml, and started at the same moment."""
    from recommender.locations import project_root

    folder = tmp_path_factory.mktemp("replicas")
    example = (project_root() / "endpoints.yml").read_text().partition("instead:")[2]
    (folder / "endpoints.yml").write_text("\n".join(line[2:] for line in example.splitlines()))
    settings = {"VOUCH_DATABASE_URL": postgresql, "VOUCH_REDIS_URL": redis.url, "VOUCH_SLACK_APP_TOKEN": ""}
    settings |= {"VOUCH_TELEGRAM_WEBHOOK_URL": f"https://shop.example{TELEGRAM_WEBHOOK}"}
    settings = services[0].settings | services[1].settings | settings
    first, second = (Server.vouch(folder, "--endpoints", "endpoints.yml", **settings) for _ in range(2))
    try:
        with first, second:
            yield first, second
    finally:
        second.kill()


def test_turns_sent_to_both_at_once_are_all_counted(replicas, sender):
    replicas[0].rest(sender, OPENING)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda turn: replicas[turn % 2].rest(sender, STRETCH), range(8))
    assert sorted(answer["needs"]["max_price"] for answer in answers) == list(range(450, 801, 50))
    assert not replicas[0].state.exists()


def test_the_rate_limit_is_shared(replicas):
    visitor = replicas[0].visitor()
    statuses = [replicas[turn % 2].widget("message", visitor=visitor, text="/greet").status for turn in range(31)]
    assert statuses == [200] * 30 + [429]


def test_the_telegram_webhook_needs_its_secret_and_answers_an_update_once(replicas, services):
    telegram, _ = services
    secret = {"X-Telegram-Bot-Api-Secret-Token": telegram.webhook["secret_token"]}
    update = telegram.numbered(telegram.message(1, OPENING))
    for headers in ({}, dict.fromkeys(secret, "wrong")):
        assert replicas[0].request("POST", TELEGRAM_WEBHOOK, update, headers).status == 401
    assert telegram.inbox(1).empty()
    with ThreadPoolExecutor(2) as pool:
        responses = pool.map(lambda server: server.request("POST", TELEGRAM_WEBHOOK, update, secret), replicas)
    assert [response.status for response in responses] == [200, 200]
    for odd in ({}, {"my_chat_member": {"new": 1}}, {"from_the_future": 1}, {"message": {"text": 5}}, {"message": 5}):
        assert replicas[0].request("POST", TELEGRAM_WEBHOOK, telegram.numbered(odd), secret).status == 200
    assert telegram.inbox(1).qsize() == 1


def test_a_slack_retry_that_reaches_the_other_replica_is_not_answered_again(replicas, services):
    _, slack = services
    opening, stretch = (json.dumps(slack.event("U1", text)).encode() for text in (OPENING, STRETCH))
    replicas[0].request("POST", "/webhooks/slack/webhook", opening, signed(opening))
    assert "$400" in slack.next_message("DU1")["shown"]
    for body in (opening, stretch):
        replicas[1].request("POST", "/webhooks/slack/webhook", body, signed(body))
    assert "$450" in slack.next_message("DU1")["shown"]


def test_postgresql_forgets_and_expires(replicas, postgresql, sender):
    store = Database(postgresql)
    for person in (sender, f"{sender}2"):
        replicas[0].rest(person, f"{OPENING} \x00")
    assert store.forget(f"rest:{sender}") == 1
    assert f"rest:{sender}2" in {turn.conversation for turn in store.turns()}
    Database(postgresql, keep_days=1e-9).erase_expired()
    assert (store.conversations(), list(store.turns())) == ([], [])


def test_a_lock_is_held_for_a_long_turn_and_lapses_when_its_holder_dies(redis, assistant, monkeypatch):
    from rasa.utils.endpoints import EndpointConfig

    from bot.stores import coordination

    monkeypatch.setattr(coordination, "LOCK_SECONDS", 1)

    async def contend():
        first, second = (coordination.RedisCoordinator(EndpointConfig(redis.url)) for _ in range(2))

        async def take(name):
            async with second.lock(name):
                return True

        async with first.lock("long"):
            waiting = asyncio.create_task(take("long"))
            await first._redis.lock("vouch:lock:orphan", 1).acquire()
            assert await take("orphan")
            await asyncio.sleep(0.5)
            assert not waiting.done()
        assert await waiting

    asyncio.run(contend())


def test_an_outage_of_redis_shows_in_health_and_loses_no_state(replicas, redis, sender):
    server = replicas[0]
    visitor = server.visitor()
    server.rest(sender, OPENING)
    redis.stop()
    try:
        assert server.request("GET", "/health").status == 503
        assert server.rest(sender, STRETCH)["text"].startswith("Sorry")
        assert server.widget("message", visitor=visitor, text="hi").status == 503
    finally:
        redis.start()
    assert server.request("GET", "/health").status == 200
    assert server.rest(sender, STRETCH)["needs"]["max_price"] == 450


def test_killing_one_in_mid_conversation_loses_nothing(replicas):
    """Last, as it leaves one replica dead. Shoppers send an unanswered message again, as the widget does."""
    doomed, survivor = replicas

    def shop(number):
        visitor, budgets = survivor.visitor(), []
        for turn, text in enumerate([OPENING, *[STRETCH] * 5]):
            fields = {"visitor": visitor, "text": text, "message_id": str(turn)}
            if (number, turn) == (0, 3):
                doomed.kill()
            try:
                answer = doomed.widget("message", **fields).json()
            except (OSError, http.client.HTTPException):
                answer = survivor.widget("message", **fields).json()
            budgets.append(answer["needs"]["max_price"])
        return budgets

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shop, range(8))) == [[400, 450, 500, 550, 600, 650]] * 8
