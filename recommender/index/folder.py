"""The index folder: a manifest that names one generation of files, replaced in a single rename."""

import json
import os
import shutil
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel

from recommender.errors import UnusableIndexError

FORMAT_VERSION = 1
MANIFEST_FILE = "vouch-index.json"
LOCK_FILE = "vouch-index.lock"
GENERATION_PREFIX = "generation-"


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    generation: str = ""
    checksums: dict[str, int] = {}
    currency: str
    exchange_rates: dict[str, float] = {}
    encoder: str
    rating_model: str | None = None
    fictional: bool = False
    reading: dict[str, Any] = {}
    """How the shop's files were read, for updates to read them alike."""
    analysis: str
    """Changes with anything that the analysis of the reviews depends on."""


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    if not path.is_file():
        raise UnusableIndexError(f"No index at {folder}. Make one with: vouch build REVIEWS --index {folder}")
    try:
        fields = json.loads(path.read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise UnusableIndexError(
                f"The index at {folder} has format {fields['format_version']}, from a newer Vouch. "
                "Upgrade Vouch, or rebuild the index with vouch build."
            )
        return Manifest.parse_obj(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(folder, MANIFEST_FILE) from error


def manifest_stamp(folder: Path) -> tuple[int, int] | None:
    """Changes whenever the index is replaced, at the cost of one stat."""
    try:
        status = (folder / MANIFEST_FILE).stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def verified_files(folder: Path, manifest: Manifest) -> Path:
    """The folder of the manifest's generation, once every file in it has its checksum."""
    files = folder / manifest.generation
    if not manifest.checksums or files.parent != folder:
        raise damaged(folder, MANIFEST_FILE)
    for name, checksum in manifest.checksums.items():
        if not (files / name).is_file() or _checksum(files / name) != checksum:
            raise damaged(folder, name)
    return files


def damaged(folder: Path, name: str) -> UnusableIndexError:
    return UnusableIndexError(f"The index at {folder} is damaged ({name}). Rebuild it with vouch build.")


def check_writable(folder: Path) -> None:
    """Refuses a path that holds anything but an index, whole or half built."""
    if not folder.exists():
        return
    if not folder.is_dir() or (
        any(folder.iterdir()) and not (folder / MANIFEST_FILE).is_file() and not (folder / LOCK_FILE).is_file()
    ):
        raise UnusableIndexError(f"{folder} is not a Vouch index, so it is left alone. Name a new or empty folder.")


@contextmanager
def new_generation(folder: Path, manifest: Manifest) -> Iterator[Path]:
    """An empty folder to fill. If the block succeeds, it becomes the index; until then the old one stands."""
    check_writable(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # The lock file also marks the folder as ours, should the first build be killed.
    lock = FileLock(folder / LOCK_FILE, timeout=0)
    try:
        lock.acquire()
    except Timeout as error:
        raise UnusableIndexError(f"Another build is writing to {folder}. Try again when it ends.") from error
    files = folder / f"{GENERATION_PREFIX}{uuid.uuid4().hex[:12]}"
    try:
        files.mkdir()
        try:
            yield files
            draft = _write_manifest(files, manifest)
        except BaseException:
            shutil.rmtree(files)
            raise
        draft.replace(folder / MANIFEST_FILE)
        for older in set(folder.glob(f"{GENERATION_PREFIX}{'[0-9a-f]' * 12}")) - {files}:
            shutil.rmtree(older, ignore_errors=True)
    finally:
        lock.release()


def _write_manifest(files: Path, manifest: Manifest) -> Path:
    checksums = {path.name: _checksum(path) for path in sorted(files.iterdir())}
    draft = files / MANIFEST_FILE
    draft.write_text(manifest.copy(update={"generation": files.name, "checksums": checksums}).json(indent=1))
    for path in files.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    return draft


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
