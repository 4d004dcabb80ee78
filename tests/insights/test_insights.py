import io
from dataclasses import asdict

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from bot.cli import main
from bot.stores.database import Database, Turn
from recommender import build
from recommender.insights import Request, insights_page, training_data
from recommender.needs import Needs, SpecLimit
from recommender.report.page import Chart, LeftOut, Table

PRAISE = "The camera is excellent and takes sharp photos."
COMPLAINT = "The battery is terrible and drains in two hours."


@pytest.fixture(scope="module")
def dated_shop(tmp_path_factory):
    """Acme is loved throughout. Bolt is loved in 2020, and in 2021 its battery goes bad."""
    rows = []
    for number in range(24):
        date = f"{2020 + number // 12}-{number % 12 + 1:02}-15"
        late = number >= 12
        bolt = ("Awful", COMPLAINT, 1) if late else ("Great", f"{PRAISE} Brand new.", 4)
        rows.append(("=Acme <b>One", "Acme", 400, "Love it", f"{PRAISE} Visit {number}.", 5, date, f"u{number % 3}", 4))
        rows.append(("Bolt Two", "Bolt", 100, bolt[0], f"{bolt[1]} Day {number}.", bolt[2], date, f"v{number}", 0))
    rows.append(("Bolt Two", "Bolt", 100, "Five Stars", f"{COMPLAINT} Awful junk.", 5, "2021-12-20", "w", 0))
    rows.append(("Lucky Three", "Lucky", 200, "", "Perfect, I love it, the best phone ever!", 5, "2020-01-15", "x", 0))
    folder = tmp_path_factory.mktemp("dated")
    columns = ["product_name", "brand", "price", "title", "text", "rating", "date", "user_id", "helpful_votes"]
    pd.DataFrame(rows, columns=columns).to_csv(folder / "reviews.csv", index=False)
    return build([folder / "reviews.csv"], folder / "index")


def by_title(page):
    blocks = [block for section in page.sections for block in section.blocks]
    return {block.title: block for block in blocks if isinstance(block, Chart | Table | LeftOut)}


@pytest.fixture(scope="module")
def report(dated_shop):
    return by_title(insights_page(dated_shop))


def test_with_every_column_only_the_conversations_are_left_out(report):
    assert {title for title, block in report.items() if isinstance(block, LeftOut)} == {"What shoppers asked for"}


def test_the_bad_battery_comes_first_with_a_real_quote(report):
    first = report["Look at these first"].frame.iloc[0]
    assert (first["Product"], first["Aspect"], first["Unhappy owners"]) == ("Bolt Two", "Battery", 13)
    assert first["An owner says"].strip("“”") in COMPLAINT
    bolt = report["Products by aspect"].frame.set_index("Product").loc["Bolt Two"]
    assert (bolt["Battery"], bolt["Camera"]) == (0, 1)


def test_one_glowing_review_does_not_win(report):
    assert report["Brands ranked"].frame["Brand"].tolist() == ["Acme", "Lucky", "Bolt"]


def test_trends(report):
    assert ">battery<" in report["Rising words"].image
    assert ">brand<" in report["Falling words"].image
    ratings = report["Reviews over time"].frame["Mean rating"]
    assert ratings.iloc[0] < 3.5 < ratings.iloc[-1]
    assert report["Reviewers with experience"].frame["Reviews"].tolist() == [3, 3, 3, 6, 9]


def test_words_titles_and_disagreements(report):
    lean = report["Marking words"].frame.set_index("Word")["Z-score"]
    assert lean["drains"] < 0 < lean["excellent"]
    tones = report["Tone of title and body"].frame.set_index("Title")
    assert (tones.at["positive", "Body positive"], tones.at["negative", "Body negative"]) == (36, 12)
    assert report["Text and stars disagree"].frame["Review"].tolist() == [f"{COMPLAINT} Awful junk."]


def test_a_bare_file_gets_a_reason_for_each_missing_part(tmp_path):
    (tmp_path / "reviews.csv").write_text(f"product_id,text\na,{PRAISE}\nb,{COMPLAINT}\n")
    blocks = by_title(insights_page(build([tmp_path / "reviews.csv"], tmp_path / "index")))
    reasons = {title: block.reason for title, block in blocks.items() if isinstance(block, LeftOut)}
    assert reasons["Spread of ratings"] == "the reviews have no stars"
    assert reasons["Brands ranked"] == "no product has a brand"
    assert reasons["Trends, product age and reviewer experience"] == "the reviews have no dates"
    assert len(blocks["Products ranked"].frame) == 2


def test_the_command_reports_on_stored_conversations(sample_index, tmp_path):
    wanted = Needs(max_price=20, wants=("camera",), specs=(SpecLimit("storage", at_least=128),))
    logs = [
        ("anna", {"needs": asdict(Needs(max_price=300, wants=("camera",)))}),
        ("anna", {"needs": asdict(wanted), "no_match": True}),
        ("anna", {"not_stocked": ["Fairphone 5"]}),
        ("ben", {"needs": asdict(Needs(max_price=15000, currency="INR")), "not_stocked": ["fairphone 5"]}),
        ("ben", {"not_understood": "=blorp <script>x</script>"}),
        ("ben", None),
    ]
    database = Database(f"sqlite:///{tmp_path}/conversations.sqlite")
    for number, (shopper, log) in enumerate(logs):
        intent = None if log else "out_of_scope"
        turn = Turn(f"rest:{shopper}", str(number), pd.Timestamp.utcnow().timestamp(), "a poem", intent, log)
        database.save(turn.conversation, [], turn, [])
    out, nlu = tmp_path / "insights.html", tmp_path / "nlu.yml"
    arguments = [
        "insights",
        "--index",
        sample_index,
        "--state",
        tmp_path,
        "--out",
        out,
        "--csv",
        tmp_path,
        "--nlu",
        nlu,
    ]
    assert CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code == 0

    def rows(name):
        return pd.read_csv(tmp_path / f"{name}.csv").to_numpy().tolist()

    assert rows("all-needs") == [["Camera", 1], ["Storage: at least 128 GB", 1]]
    assert sorted(rows("all-budgets")) == [["INR", 15000, 1], ["USD", 20, 1]]
    assert rows("requests-that-found-nothing") == [["Storage: at least 128 GB, up to 20 USD, Camera", 1]]
    assert rows("wanted-but-not-stocked") == [["Fairphone 5", 2]]
    assert rows("messages-not-understood") == [["'=blorp <script>x</script>", 1], ["a poem", 1]]
    assert not BeautifulSoup(out.read_text(), "html.parser").select("script")

    nlu.write_text("sorted by now")
    assert CliRunner().invoke(main, list(map(str, arguments))).exit_code == 1
    assert nlu.read_text() == "sorted by now"


@given(st.lists(st.text(), max_size=4))
def test_any_message_makes_valid_yaml(messages):
    data = YAML(typ="safe").load(
        io.StringIO(training_data([Request("anna", not_understood=text) for text in messages]))
    )
    lines = [line for intent in data["nlu"] for line in intent["examples"].splitlines()]
    assert len(lines) <= len(messages)
    assert all(line.startswith("- ") for line in lines)


def test_rasa_reads_the_export_as_plain_examples():
    from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader

    messages = ["two\nlines: #1", r"C:\users ${HOME}", "size [10](cm)"]
    data = RasaYAMLReader().reads(training_data([Request("anna", not_understood=text) for text in messages]))
    assert [example.get("text") for example in data.intent_examples] == ["two lines: #1", messages[1], "size [10] (cm)"]
    assert not data.entities
