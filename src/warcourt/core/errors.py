"""The errors that the library raises on bad input."""


class WarcourtError(ValueError):
    """Base of every error that bad input causes."""


class IllegalActionError(WarcourtError):
    """An action that is not among the legal ones. `code` names the cause, for a page to word."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class OptionError(WarcourtError):
    """An unknown game, bot or option, or a value that an option does not allow."""


class PositionError(WarcourtError):
    """A position or view with the wrong shape or the wrong components."""


class RecordError(WarcourtError):
    """A game record that cannot be opened."""


def quoted(value: object) -> str:
    """Show a bad value in a message, cut short so that huge input makes no huge error."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # Deep nesting, or a huge number inside a container.
        return "a huge value"
    return text if len(text) <= 60 else text[:57] + "..."
