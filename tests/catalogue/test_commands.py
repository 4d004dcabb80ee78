import io
import json
import socket
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from bot.cli import main
from recommender import Recommender
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.locations import project_root
from recommender.needs import Needs
from recommender.opinions.reader import ClauseReader

PRODUCTS = "asin,title,price\nA,Nokia 3 16GB,₹9000\nB,Nokia 5 32GB,₹12000\n"
REVIEWS = """\
asin,name,rating,body
A,Ann,5,The battery lasts for days.
A,Bo,2,The camera is blurry.
B,Cy,5,The camera takes sharp photos.
B,Di,1,The battery drains by noon.
"""


def vouch(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def index(write, tmp_path):
    built = vouch(
        "build",
        write("r.csv", REVIEWS),
        "--products",
        write("p.csv", PRODUCTS),
        "--rate",
        "USD=83",
        "--index",
        tmp_path / "index",
    )
    assert built.exit_code == 0, built.output
    return tmp_path / "index"


def test_a_dry_run_only_reports(write, tmp_path):
    result = vouch("build", write("r.csv", REVIEWS + "B,Ed,3,\n"), "--index", tmp_path / "index", "--dry-run", "--json")
    assert json.loads(result.stdout)["files"][0]["skipped"] == {"no text": [6]}
    assert not (tmp_path / "index").exists()


def test_files_that_do_not_join_give_the_report_and_one_line(write, tmp_path):
    result = vouch(
        "build",
        write("r.csv", REVIEWS),
        "--products",
        write("p.csv", "id,title\nZ,Nokia 8"),
        "--index",
        tmp_path / "index",
    )
    assert result.exit_code == 1
    assert "skipped 4, matches no product: rows 2-5" in result.stdout
    assert len(result.stderr.splitlines()) == 1


def test_an_open_index_takes_up_new_prices_and_stock(index, write):
    shop = Recommender.open(index)
    assert (
        vouch("update", "--index", index, "--products", write("s.csv", "asin,price,stock\nA,8500,3\nB,,0")).exit_code
        == 0
    )
    shop = shop.refreshed()
    assert [(product.name, product.price) for product in shop.recommend(Needs())] == [("Nokia 3", 8500)]
    assert (shop.currency, shop.exchange_rates) == ("INR", {"USD": 83})


def test_new_prices_have_no_review_read_again(index, write, monkeypatch):
    monkeypatch.delattr(ClauseReader, "read")
    assert vouch("update", "--index", index, "--products", write("s.csv", "asin,price\nA,8500")).exit_code == 0
    assert Recommender.open(index).products()[0].price == 8500


def test_an_update_embeds_only_new_text(index, write, monkeypatch):
    embedded, encode = [], Encoder.encode
    monkeypatch.setattr(
        Encoder,
        "encode",
        lambda self, texts, *rest, **more: embedded.extend(texts) or encode(self, texts, *rest, **more),
    )
    assert (
        vouch("update", write("n.csv", REVIEWS + "B,Ed,4,The speaker is loud and clear.\n"), "--index", index).exit_code
        == 0
    )
    assert len(Recommender.open(index).catalogue.reviews) == 5
    assert [text for text in embedded if "speaker is loud" in text]
    assert not [text for text in embedded if "drains by noon" in text]


def test_an_update_keeps_the_builds_columns_and_scale(write, tmp_path):
    reviews = write("r.csv", "asin,Avis,rating\nA,The battery lasts for days.,10\nB,The camera is sharp.,8")
    vouch("build", reviews, "--column", "text=Avis", "--index", tmp_path / "index")
    vouch("update", write("n.csv", "asin,Avis,rating\nA,The screen is dim.,4"), "--index", tmp_path / "index")
    assert Recommender.open(tmp_path / "index").catalogue.reviews["stars"].tolist() == [5, 4, 2]


def test_a_drafted_category_loads_and_is_never_overwritten(tmp_path):
    arguments = ("category", "suggest", project_root() / "data/sample/reviews.csv", "--out", tmp_path / "draft.yml")
    assert vouch(*arguments).exit_code == 0
    draft = Category.load(tmp_path / "draft.yml")
    assert {"battery", "camera", "screen"} <= {
        word.split("|")[0] for aspect in draft.aspects.values() for word in aspect.keywords
    }
    assert all(aspect.praise and aspect.complaints and aspect.asks for aspect in draft.aspects.values())
    assert vouch(*arguments).exit_code == 1


def test_the_bundled_categories_load():
    assert [line.split(":")[0] for line in vouch("category", "list").stdout.splitlines()] == [
        "food",
        "general",
        "laptops",
        "phones",
    ]


class Kaggle(BaseHTTPRequestHandler):
    """A stand-in for the two calls that a download makes."""

    status = 200

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.endswith("/GetDataset"):
            kind, body = (
                "application/json",
                json.dumps({"currentVersionNumber": 1, "licenseName": "Test licence"}).encode(),
            )
        else:
            stream = io.BytesIO()
            with zipfile.ZipFile(stream, "w") as archive:
                for name, content in FILES[asked["ownerSlug"]].items():
                    archive.writestr(name, content)
            kind, body = "application/zip", stream.getvalue()
        self.send_response(self.status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


FILES = {
    "grikomsn": {"20191226-items.csv": PRODUCTS, "20191226-reviews.csv": REVIEWS},
    "PromptCloudHQ": {
        "Amazon_Unlocked_Mobile.csv": "Product Name,Price,Rating,Reviews\nNokia 3 Black,90,5,Good camera"
    },
    "snap": {"Reviews.csv": "Id,ProductId,Score,Text\n1,B01,5,Tastes great", "hashes.txt": "none"},
}


@pytest.fixture
def point_kaggle_at(monkeypatch, tmp_path, encoder):
    from kagglesdk import kaggle_env

    monkeypatch.setenv("KAGGLEHUB_CACHE", str(tmp_path / "kaggle"))
    monkeypatch.setenv("KAGGLE_API_TOKEN", "made-up")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("KAGGLE_API_ENVIRONMENT", raising=False)
    return lambda port: monkeypatch.setitem(
        kaggle_env._env_to_endpoint, kaggle_env.KaggleEnv.PROD, f"http://127.0.0.1:{port}"
    )


@pytest.fixture
def kaggle(point_kaggle_at):
    with HTTPServer(("127.0.0.1", 0), Kaggle) as server:
        point_kaggle_at(server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "category", "products"),
    [
        ("grikomsn/amazon-cell-phones-reviews", "phones", ["Nokia 3", "Nokia 5"]),
        ("unlocked-phones", "phones", ["Nokia 3"]),
        ("fine-food", "food", ["B01"]),
    ],
)
def test_fetch_downloads_and_builds(kaggle, tmp_path, name, category, products):
    result = vouch("fetch", name, "--index", tmp_path / "index")
    assert "Licence: Test licence" in result.stdout
    shop = Recommender.open(tmp_path / "index")
    assert (shop.category.name, sorted(product.name for product in shop.products())) == (category, products)


def test_fetch_says_when_kaggle_refuses(kaggle, monkeypatch, tmp_path):
    monkeypatch.setattr(Kaggle, "status", 403)
    assert "KAGGLE_API_TOKEN" in vouch("fetch", "phones", "--index", tmp_path / "index").stderr


def test_fetch_says_when_it_is_offline(point_kaggle_at, tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        point_kaggle_at(silent.getsockname()[1])
        result = vouch("fetch", "phones", "--index", tmp_path / "index")
    assert (result.exit_code, result.stderr.startswith("Error: Cannot reach Kaggle")) == (1, True)
