"""The two ways in which a transaction fails."""

from warcourt.core.errors import WarcourtError


class UnavailableError(WarcourtError):
    """The database cannot be used. If this ends a write, that write may or may not have landed."""


class RaceLostError(Exception):
    """Someone else changed the same rows first. Nothing of this transaction was kept."""
