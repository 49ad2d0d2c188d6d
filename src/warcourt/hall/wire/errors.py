"""The ways in which the hall says no. Each carries a stable code, for a page to word."""

from warcourt.core.errors import WarcourtError


class RefusalError(WarcourtError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class UnidentifiedError(RefusalError):
    """No credentials, or ones that mean nothing here."""


class ForbiddenError(RefusalError):
    """Not this caller's to do."""


class MissingError(RefusalError):
    """No such thing."""


class ConflictError(RefusalError):
    """Not possible as things stand now."""


class UnreadableError(ConflictError):
    def __init__(self, message: str = "this game is damaged, and cannot be read") -> None:
        super().__init__("unreadable_table", message)


class BotsLostError(RefusalError):
    """The bots' processes keep dying."""


class InvalidError(RefusalError):
    """Not possible as asked."""


class TooLargeError(RefusalError):
    """Past a limit on size."""


class TooManyError(RefusalError):
    """Past a limit on number or rate."""

    def __init__(self, code: str, message: str, retry_after: int = 60) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after
