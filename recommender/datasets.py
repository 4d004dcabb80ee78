"""Public review data on Kaggle, downloaded with Kaggle's own client."""

import contextlib
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from recommender.errors import InputError, VouchError


class DownloadError(VouchError):
    """Kaggle cannot be reached, or does not give the files."""


@dataclass(frozen=True)
class Dataset:
    name: str
    handle: str
    credit: str
    category: str
    reviews: str
    """A pattern for the file's name, as publishers put dates in them."""
    products: str | None = None

    @classmethod
    def named(cls, name: str) -> "Dataset":
        """By its short name or its Kaggle handle."""
        for dataset in DATASETS:
            if name.lower() in (dataset.name, dataset.handle.lower(), dataset.handle.partition("/")[2]):
                return dataset
        raise InputError(f"No data set '{name}'. Choose one of: {', '.join(dataset.name for dataset in DATASETS)}.")

    def licence(self) -> str:
        """As Kaggle states it today."""
        from kagglehub.clients import build_kaggle_client
        from kagglesdk.datasets.types.dataset_api_service import ApiGetDatasetRequest

        request = ApiGetDatasetRequest()
        request.owner_slug, request.dataset_slug = self.handle.split("/")
        with self._talking_to_kaggle(), build_kaggle_client() as client:
            return client.datasets.dataset_api_client.get_dataset(request).license_name or "not stated"

    def download(self) -> tuple[Path, Path | None]:
        """The review file and any product file, in kagglehub's cache."""
        import kagglehub

        with self._talking_to_kaggle():
            folder = Path(kagglehub.dataset_download(self.handle))

        def find(pattern: str) -> Path:
            if found := sorted(folder.rglob(pattern)):
                return found[-1]
            raise DownloadError(f"The download in {folder} has no file like {pattern}. Give its files to vouch build.")

        return find(self.reviews), find(self.products) if self.products else None

    @contextlib.contextmanager
    def _talking_to_kaggle(self) -> Iterator[None]:
        import requests
        from kagglehub.exceptions import DataCorruptionError

        by_hand = f"download kaggle.com/datasets/{self.handle} yourself and give its files to vouch build"
        try:
            with contextlib.redirect_stdout(sys.stderr):
                yield
        except requests.HTTPError as error:
            status = getattr(error.response, "status_code", None)
            remedy = (
                "Set KAGGLE_API_TOKEN to a token from your Kaggle settings" if status in (401, 403) else "Try later"
            )
            raise DownloadError(f"Kaggle refused the request (HTTP {status}). {remedy}, or {by_hand}.") from error
        except (DataCorruptionError, zipfile.BadZipFile, ValueError) as error:
            raise DownloadError(f"Kaggle's answer arrived damaged. Try again, or {by_hand}.") from error
        except requests.RequestException as error:
            raise DownloadError(f"Cannot reach Kaggle. Check the network connection, or {by_hand}.") from error


DATASETS = (
    Dataset("phones", "grikomsn/amazon-cell-phones-reviews", "Griko Nibras", "phones", "*reviews.csv", "*items.csv"),
    Dataset(
        "unlocked-phones",
        "PromptCloudHQ/amazon-reviews-unlocked-mobile-phones",
        "PromptCloud",
        "phones",
        "Amazon_Unlocked_Mobile.csv",
    ),
    Dataset(
        "fine-food", "snap/amazon-fine-food-reviews", "Julian McAuley and Jure Leskovec, SNAP", "food", "Reviews.csv"
    ),
)
