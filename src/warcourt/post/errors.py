"""How sending fails. A message never holds an address, a name or a credential."""

from warcourt.core.errors import WarcourtError


class SettingError(WarcourtError):
    """An option of the host's that cannot be used."""


class TryAgainError(Exception):
    """It may work later: after `wait` seconds, if the other end said so."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


class RefusedError(Exception):
    """This message will never be taken."""


class GoneError(RefusedError):
    """Nor will any other: the other end no longer exists."""
