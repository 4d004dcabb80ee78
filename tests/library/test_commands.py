import ast
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from recommender.locations import project_root


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin)


def json_lines(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_products_lists_every_aspect_and_no_quotes(shop):
    products = json_lines(run("products", "--json"))
    assert len(products) >= 24 and sum(product["reviews"] for product in products) >= 600
    assert all(
        list(product["aspects"]) == list(shop.category.aspects) and not product["quotes"] for product in products
    )


def test_analyze_prints_one_line_for_each_input_line(sample_index):
    good, empty, bad = json_lines(run("analyze", "--json", "-", stdin=b"Great camera!\r\n\nAwful \xff battery\n"))
    assert good["opinions"] == [{"aspect": "camera", "polarity": "positive", "text": "Great camera!"}]
    assert empty == {"stars": 3, "sentiment": 0, "opinions": []}
    assert bad["sentiment"] < 0


def test_recommend_leaves_out_what_was_liked(shop):
    liked = shop.recommend()[0].id
    picks = json_lines(run("recommend", "--liked", liked, "--count", 30, "--json"))
    assert liked not in [pick["id"] for pick in picks] and len(picks) == len(shop.products()) - 1


def test_mismatches_are_at_least_the_gap_apart(sample_index):
    reviews = json_lines(run("mismatches", "--gap", 1, "--json"))
    assert reviews and all(abs(review["stars"] - review["predicted_stars"]) >= 0.99 for review in reviews)


@pytest.mark.parametrize("arguments", [["products", "--index", "nowhere"], ["recommend", "--user", "ann"]])
def test_an_error_is_one_line(sample_index, arguments):
    result = run(*arguments)
    assert result.exit_code == 1 and result.stdout == "" and result.stderr.count("\n") == 1


def test_help_loads_nothing_slow():
    script = "import sys, bot.cli; bot.cli.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "analyze" in loaded
    assert not {"pandas", "sklearn", "rasa", "torch", "faiss", "onnxruntime", "matplotlib"} & set(loaded)


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("recommender", {"actions", "bot", "benchmarks", "rasa", "rasa_sdk"}),
        ("actions", {"bot", "benchmarks", "rasa"}),
        ("bot", {"benchmarks"}),
    ],
)
def test_imports_run_one_way(package, forbidden):
    trees = [ast.parse(path.read_bytes()) for path in (project_root() / package).rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert modules and not forbidden & {module.partition(".")[0] for module in modules}
