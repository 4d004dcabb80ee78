import csv
import io

import pytest

from recommender.catalogue import read_catalogue


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes or a list of rows into the test's folder."""

    def write_file(name, content):
        if isinstance(content, list):
            lines = io.StringIO()
            csv.writer(lines).writerows(content)
            content = lines.getvalue()
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def read(write, phones):
    def read_files(reviews, products=None, category=phones, **settings):
        return read_catalogue(
            [write("reviews.csv", reviews)], products and write("products.csv", products), category, **settings
        )

    return read_files
