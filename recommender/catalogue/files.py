"""Files, folders and archives, unpacked into the bytes of each table in them."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePath

from recommender.errors import InputError

MAX_BYTES = 2**30
MAX_ARCHIVE_DEPTH = 3
MAX_MEMBERS = 10_000
TABLE_SUFFIXES = {
    ".csv",
    ".tsv",
    ".txt",
    ".json",
    ".jsonl",
    ".ndjson",
    ".parquet",
    ".xlsx",
    ".xls",
    ".ods",
    ".gz",
    ".zip",
}


def unpack(path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each table. The content, not the name, tells whether a file is packed."""
    if path.is_dir():
        inside = [child for child in sorted(path.iterdir()) if child.is_file() and _is_table(child.name)]
        if not inside:
            raise InputError(f"The folder {path} holds no CSV, Excel, JSON or Parquet file.")
        for child in inside:
            yield from unpack(child)
        return
    if not path.exists():
        raise InputError(f"There is no file {path}.")
    check_size(path.name, path.stat().st_size)
    with path.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    try:
        yield from _unpack(path.name, content, 0)
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path.name} is a damaged or encrypted archive ({error}). Export it again.") from error


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} holds more than {MAX_BYTES / 2**30:g} GB, the limit for one file. Split it.")


def _unpack(name: str, content: bytes, depth: int) -> Iterator[tuple[str, bytes]]:
    check_size(name, len(content))
    if depth > MAX_ARCHIVE_DEPTH:
        raise InputError(f"{name} is packed more than {MAX_ARCHIVE_DEPTH} archives deep. Unpack it first.")
    if content.startswith(b"\x1f\x8b"):
        yield from _unpack(name, gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1), depth + 1)
    elif content.startswith(b"PK\x03\x04"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        check_size(name, sum(member.file_size for member in archive.infolist()))
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            yield name, content  # A workbook, which is a zip file too.
            return
        members = sorted(filter(_is_table, archive.namelist()))
        if not 0 < len(members) <= MAX_MEMBERS:
            raise InputError(f"{name} must hold between 1 and {MAX_MEMBERS:,} CSV, Excel, JSON or Parquet files.")
        unpacked = 0
        for member in members:
            for table in _unpack(f"{name}/{member}", archive.read(member), depth + 1):
                unpacked += len(table[1])
                check_size(name, unpacked)
                yield table
    else:
        yield name, content


def _is_table(name: str) -> bool:
    path = PurePath(name)
    aside = path.name.lower().startswith((".", "~$", "readme", "licen"))
    return path.suffix.lower() in TABLE_SUFFIXES and not aside
