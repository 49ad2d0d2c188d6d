"""Says which extra to install when an optional library is missing."""

from importlib.util import find_spec

from warcourt.core.errors import WarcourtError


class MissingExtraError(WarcourtError, ImportError):
    """An optional library is not installed."""


def require(module: str, *, extra: str) -> None:
    if find_spec(module) is None:
        raise MissingExtraError(
            f"this needs {module}, which comes with Warcourt's {extra!r} extra: "
            f'in a clone, run `pip install ".[{extra}]"`'
        )
