"""Errors whose message is one line that tells the user what to do."""


class VouchError(Exception):
    """Base of every error that a user can put right."""


class InputError(VouchError):
    """A review file, product file or argument cannot be used."""


class CategoryError(VouchError):
    """A category file is missing or malformed."""


class EncoderError(VouchError):
    """A sentence encoder cannot be loaded or exported."""


class UnusableIndexError(VouchError):
    """A folder is missing, damaged, from a newer release, or no index at all."""


class FilterError(VouchError):
    """A filter cannot be honoured, such as a budget in another currency."""


class NotFoundError(VouchError):
    """A product or user is not in the index."""
