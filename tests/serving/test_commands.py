import json
import os
import pty
import socket
import subprocess

import pytest

from benchmarks.rig.server import PROGRAMS, environment

pytestmark = pytest.mark.usefixtures("assistant")


def vouch(folder, *arguments, given=b"", **settings):
    command = [PROGRAMS / "vouch", *map(str, arguments)]
    options = {"cwd": folder, "env": environment(**settings), "capture_output": True, "timeout": 300}
    return subprocess.run(command, input=given, check=False, **options)


def test_ask_prints_one_answer_for_each_line_and_nothing_else(tmp_path):
    lines = [b"good camera under $400", b"", b"x" * 40_000, b"\xff\xfe", b"long battery life\r", b"/restart"]
    run = vouch(tmp_path, "ask", "--json", "-", given=b"\n".join(lines))
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    assert (run.returncode, run.stderr, len(answers)) == (0, b"", len(lines))
    assert [len(answer["products"]) for answer in answers] == [3, 0, 0, 0, 3, 0]
    assert [answer["needs"]["max_price"] for answer in answers] == [400, None, None, None, None, None]
    assert list(tmp_path.iterdir()) == []


def test_piped_chat_is_one_conversation_and_never_wrapped(tmp_path, assistant, sender):
    messages = ["good camera and battery under $400", "cheaper"]
    run = vouch(tmp_path, "chat", given="\n".join(messages).encode(), COLUMNS="30")
    assert (run.returncode, run.stderr) == (0, b"")
    assert "fictional" in run.stdout.decode()
    for message in messages:
        assert assistant.ask(message, sender).text in run.stdout.decode()


def test_chat_in_a_terminal_wraps_and_ends_on_quit(tmp_path):
    ours, theirs = pty.openpty()
    options = {"cwd": tmp_path, "env": environment(COLUMNS="50"), "stdin": theirs, "stdout": theirs}
    with subprocess.Popen([PROGRAMS / "vouch", "chat"], **options) as chat:
        os.close(theirs)
        for typed in (b"good camera under $400\n", b"quit\n"):
            screen = b""
            while not screen.endswith(b"> "):
                screen += os.read(ours, 65536)
            os.write(ours, typed)
        assert chat.wait(60) == 0
    os.close(ours)
    plain = [line for line in screen.decode().splitlines() if "\x1b[1m" not in line and "\x1b[2m" not in line]
    assert len(plain) > 10
    assert max(len(line.replace("\x1b[0m", "")) for line in plain) <= 50


def test_a_review_cannot_drive_the_terminal():
    from bot.terminal import printable

    assert printable("a\x1b]0;title\x07\rb\x9b2J\n") == "a]0;titleb2J\n"


@pytest.mark.parametrize(
    ("endpoints", "arguments", "expected"),
    [
        ("tracker_store: {type: postgress}", [], "not postgress"),
        ("traker_store: {type: SQL}", [], "traker_store"),
        ("tracker_store:\n  url: ${VOUCH_DATABASE_URL}", [], "VOUCH_DATABASE_URL"),
        ("", ["--index", "nowhere"], "nowhere"),
        ("", ["--allow-origin", "*"], "https://shop.example"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(tmp_path, endpoints, arguments, expected):
    (tmp_path / "endpoints.yml").write_text(endpoints)
    run = vouch(tmp_path, "serve", "--port", 0, "--state", "s", "--endpoints", "endpoints.yml", *arguments)
    (line,) = run.stderr.decode().splitlines()
    assert run.returncode == 1
    assert expected in line


def test_a_port_in_use_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = vouch(tmp_path, "serve", "--port", taken.getsockname()[1], "--state", "state")
    assert run.returncode == 1
    assert b"in use" in run.stderr


def test_a_refused_token_stops_the_start_and_is_not_printed(tmp_path, rig):
    settings = rig.telegram.settings | {"VOUCH_TELEGRAM_TOKEN": "1:mistyped"}
    run = vouch(tmp_path, "serve", "--port", 0, "--state", "state", **settings)
    assert run.returncode == 1
    assert run.stderr.decode().splitlines() == ["Error: Telegram refused the token in VOUCH_TELEGRAM_TOKEN."]


def test_forget_erases_one_person_from_a_running_server(tmp_path, server, sender):
    for person in (sender, f"{sender}/other"):
        server.rest(person, f"good camera under $400 for {person[::-1]}")
    server.rest(sender, "my name is Quillon Farthingale")
    assert vouch(tmp_path, "forget", f"rest:{sender}", "--state", server.state).returncode == 0
    assert not any(b"Farthingale" in file.read_bytes() for file in server.state.iterdir())
    assert vouch(tmp_path, "forget", f"rest:{sender}", "--state", server.state).returncode == 1
    assert server.rest(sender, "/greet")["needs"]["max_price"] is None
    assert server.rest(f"{sender}/other", "cheaper")["needs"]["wants"] == ["camera"]


def test_forget_says_what_is_wrong(tmp_path):
    assert b"CHANNEL:ID" in vouch(tmp_path, "forget", "alice", "--state", "state").stderr
    assert b"no conversations" in vouch(tmp_path, "forget", "rest:alice", "--state", "state").stderr
    assert list(tmp_path.iterdir()) == []
