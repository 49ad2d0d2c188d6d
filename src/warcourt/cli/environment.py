"""Lets every option of a command come from the environment."""

from typing import Any

from typer.core import TyperCommand


def variable_for(flag: str) -> str:
    return "WARCOURT_" + flag.removeprefix("--").replace("-", "_").upper()


class FromEnvironment(TyperCommand):
    """The command line wins over a variable, and an empty variable counts as unset."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for option in self.params:
            option.envvar = variable_for(max(option.opts, key=len))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """The command's own text gives the rule, since a narrow column would cut each name."""
        for option in self.params:
            option.show_envvar = False  # type: ignore[attr-defined]
        try:
            super().format_help(ctx, formatter)
        finally:
            for option in self.params:
                option.show_envvar = True  # type: ignore[attr-defined]
