"""The ways in which a transaction fails."""

from warcourt.core.errors import WarcourtError


class UnavailableError(WarcourtError):
    """The database cannot be used. If this ends a write, that write may or may not have landed."""


class RaceLostError(Exception):
    """Someone else changed the same rows first. Nothing of this transaction was kept."""


class DamagedError(UnavailableError):
    """The database answers that what it holds is corrupt."""


class DamagedTableError(DamagedError):
    """The damage spares the tables of other games."""
