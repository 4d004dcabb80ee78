import json
import shutil
import subprocess
import sys
import time

import numpy as np
import pandas as pd
import pytest

from recommender import Needs, Recommender, VouchError
from recommender.encoder import DEFAULT_ENCODER
from recommender.index import student
from recommender.index.embedding import ClauseVectors
from recommender.index.folder import MANIFEST_FILE
from recommender.index.vectors import Groups, VectorIndex
from recommender.locations import project_root
from recommender.opinions.reader import ClauseReader
from recommender.remembering import RememberingEncoder, text_keys
from recommender.tokens import Tokens

SAMPLE = project_root() / "data" / "sample"
TINY = {"Acme One": (100, [(5, "The camera is excellent.")])}


@pytest.fixture
def copy(sample_index, tmp_path):
    return shutil.copytree(sample_index, tmp_path / "index")


@pytest.fixture(scope="module")
def sample_clauses(phones):
    clauses = ClauseReader(phones).read(pd.read_csv(SAMPLE / "reviews.csv")["text"].tolist())
    return clauses.assign(key=text_keys(clauses["text"]))


def test_an_index_is_self_contained_and_holds_no_pickle(copy, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("VOUCH_CACHE", str(tmp_path / "empty"))
    needs = Needs(wants=("camera",), extras=("fingerprint reader",))
    assert Recommender.open(copy).recommend(needs) == shop.recommend(needs)
    assert not (tmp_path / "empty").exists()
    for path in copy.glob("*/*"):
        assert path.suffix in (".arrow", ".faiss", ".json", ".npy", ".npz", ".onnx")
        if path.suffix == ".npz":
            assert dict(np.load(path, allow_pickle=False))


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (shutil.rmtree, "No index at"),
        (lambda folder: (folder / MANIFEST_FILE).write_text("{"), "damaged"),
        (lambda folder: next(folder.glob("*/vectors.faiss")).write_bytes(b"half"), "damaged"),
        (lambda folder: next(folder.glob("*/reviews.arrow")).unlink(), "damaged"),
        (lambda folder: (folder / MANIFEST_FILE).write_text(json.dumps({"format_version": 99})), "Upgrade Vouch"),
    ],
)
def test_an_unusable_index_says_what_to_do_in_one_line(copy, harm, advice):
    harm(copy)
    with pytest.raises(VouchError, match=advice) as error:
        Recommender.open(copy)
    assert "vouch build" in str(error.value) and "\n" not in str(error.value)


def test_a_folder_that_is_no_index_is_left_alone(make_shop, tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(VouchError, match="not a Vouch index"):
        make_shop(TINY, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_killed_build_leaves_the_old_index_working(make_shop, tmp_path):
    folder = tmp_path / "index"
    make_shop(TINY, folder)
    command = [sys.executable, "-c", "import sys, recommender; recommender.build(*sys.argv[1:])"]
    with subprocess.Popen([*command, SAMPLE / "reviews.csv", folder]) as building:
        while building.poll() is None and len(list(folder.glob("generation-*"))) < 2:
            time.sleep(0.01)
        building.kill()
    assert building.returncode == -9
    assert [product.name for product in Recommender.open(folder).products()] == ["Acme One"]
    make_shop({"Acme Two": TINY["Acme One"]}, folder)
    assert len(list(folder.glob("generation-*"))) == 1


def test_an_open_index_outlives_a_rebuild_and_then_takes_it_up(make_shop, tmp_path):
    before = make_shop(TINY, tmp_path)
    make_shop({"Acme Two": TINY["Acme One"]}, tmp_path)
    assert before.recommend()[0].quotes[0].text == "The camera is excellent."
    assert before.analyze("The camera is fine, I suppose.").opinions
    assert before.refreshed().recommend()[0].name == "Acme Two"


def test_an_interrupted_job_embeds_only_the_rest(encoder, tmp_path):
    texts = [f"clause {number}" for number in range(600)]
    first = RememberingEncoder(encoder, tmp_path).encode(texts)
    steps = []
    again = RememberingEncoder(encoder, tmp_path).encode([*texts, "one more"], steps.append)
    assert steps == [600, 1] and np.array_equal(again[:-1], first)


def test_the_student_stays_near_the_encoder(sample_clauses, encoder, monkeypatch):
    monkeypatch.setattr(student, "FEWEST_LESSONS", 1)
    monkeypatch.setattr(student, "FEWEST_RANDOM_LESSONS", 1)
    rows, tokens = np.arange(len(sample_clauses)), Tokens.of(sample_clauses["text"])
    remembering = RememberingEncoder(encoder)
    vectors = ClauseVectors(sample_clauses, tokens, remembering, None, progress=False)[rows]
    exact = remembering.encode(sample_clauses["text"].tolist())
    cosines, by_guessing = (vectors * exact).sum(axis=1), np.linalg.norm(exact.mean(axis=0))
    by_student = cosines < 0.999
    assert 0.2 < by_student.mean() < 0.8
    assert cosines[by_student].mean() > by_guessing + 0.15


@pytest.mark.parametrize("share", [1, 0.05, 0.004])
def test_a_search_finds_the_nearest_within_any_filter(share):
    random = np.random.default_rng(0)
    vectors = random.normal(size=(200, 32))[random.integers(200, size=40_000)] + random.normal(0, 0.4, (40_000, 32))
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
    group_of, searchable = random.integers(500, size=len(vectors)), random.random(len(vectors)) < 0.9
    index, wanted = VectorIndex.from_vectors(vectors), np.arange(500) < 500 * share
    groups, allowed = Groups(group_of, 500, searchable), wanted[group_of] & searchable
    found = 0
    for query in vectors[:20]:
        rows, _ = index.search(query, 10, groups, wanted)
        assert allowed[rows].all()
        found += np.isin(rows, np.argsort(-np.where(allowed, vectors @ query, -2))[:10]).sum()
    assert found >= 0.9 * 200


def test_the_gpu_paths_vectors_match_the_int8_ones(encoder):
    from recommender.encoder_export import TorchEncoder

    texts = ["The battery lasts two days.", "Blurry photos", "It fell on concrete and the glass survived."]
    full = TorchEncoder(DEFAULT_ENCODER, "cpu").encode(texts, lambda done: None)
    assert (full * encoder.encode(texts)).sum(axis=1).min() > 0.97
