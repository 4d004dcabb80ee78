import json
import subprocess
import sys

from bs4 import BeautifulSoup
from click.testing import CliRunner

from bot.cli import main


def vouch_models(*arguments):
    return CliRunner().invoke(main, ["models", *map(str, arguments)], catch_exceptions=False)


def test_json_and_page(plain_reviews, tmp_path):
    plain_reviews.iloc[[*range(100), *range(10)]].to_csv(tmp_path / "reviews.csv", index=False)
    out = tmp_path / "new" / "models.html"
    options = ["--model", "naive_bayes", "--model", "mlp", "--features", "tfidf", "--json", "--csv", tmp_path]
    result = vouch_models(tmp_path / "reviews.csv", "--out", out, *options)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert {(line["model"], line["variant"], line["task"]) for line in lines} == {
        (*model, task)
        for model in [("naive_bayes", "multinomial"), ("naive_bayes", "bernoulli"), ("mlp", None)]
        for task in ("stars", "sentiment")
    }
    assert all(0.5 < line["accuracy"] <= 1 and line["evaluation"] == "5-fold cross-validation" for line in lines)

    page = BeautifulSoup(out.read_text(), "html.parser")
    drawn = {figure.h3.text: figure.svg.text for figure in page.select("figure")}
    assert "awful" in drawn["Most telling words: negative"]
    assert drawn.keys() >= {
        "How much a naive split flatters",
        "Learning curve: mlp · tfidf",
        "L1 sparsity against accuracy",
        "Weight stability under small noise",
        "t-SNE map",
    }
    assert len(page.select(".gallery table")) == len(lines)
    assert "Naive split" in (tmp_path / "scores-five-star-rating.csv").read_text()


def test_sentences_leave_the_stars_out_and_say_why(plain_reviews, tmp_path):
    lines = [f"{text}\t{int(stars > 3)}\n" for text, stars in plain_reviews[:60].to_numpy()]
    (tmp_path / "sentences.txt").write_text("".join(lines))
    result = vouch_models(tmp_path / "sentences.txt", "--out", tmp_path / "page.html", "--model", "vader")
    assert [line.split()[:2] for line in result.stdout.splitlines()[1:]] == [["sentiment", "vader"]]
    assert "Five-star rating</b>: left out, as it takes 20" in (tmp_path / "page.html").read_text()


def test_the_input_is_never_overwritten(tmp_path):
    (reviews := tmp_path / "reviews.csv").write_text("text,rating\nGood,5\n")
    result = vouch_models(reviews, "--out", reviews)
    assert (result.exit_code, reviews.read_text()) == (1, "text,rating\nGood,5\n")
    assert "left alone" in result.stderr


def test_listing_the_commands_imports_nothing_slow():
    code = "import sys, bot.commands.models, bot.commands.insights; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "pandas", "sklearn", "matplotlib", "torch"} & set(loaded)
