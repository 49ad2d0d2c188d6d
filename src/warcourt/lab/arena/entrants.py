"""Turns the name of a bot into the bot: built-in, OpenSpiel's, Python's or a program."""

import inspect
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from warcourt.bots.base import Bot
from warcourt.bots.catalogue import bot_kit, make_bot
from warcourt.core.errors import OptionError, WarcourtError, quoted
from warcourt.games import registry
from warcourt.lab.arena.program import DEFAULT_TIME_LIMIT, Program, command_words

ISMCTS = "openspiel-ismcts"
EXEC = "exec:"
TRAINED = "expert="
# A command may have an @ of its own, as a git URL does, and so may a path.
_COMMAND_AND_EFFORT = re.compile(r"(.*?)(?:@(-?[\d.]+(?:e-?\d+)?))?", re.DOTALL)

Factory = Callable[[int], Bot]


@cache
def factory_for(
    entrant: str, game: str, effort: float, time_limit: float = DEFAULT_TIME_LIMIT
) -> Factory:
    """What makes the bot from a seed. `NAME@EFFORT` gives one bot an effort of its own."""
    name, own_effort = _name_and_effort(entrant)
    try:
        effort = effort if own_effort is None else float(own_effort)
    except ValueError:
        raise OptionError(f"the effort in {quoted(entrant)} is not a number") from None
    make_bot("random", effort=effort)
    if name.startswith(EXEC):
        command = command_words(name.removeprefix(EXEC))
        return lambda seed: Program(command, seed, effort, time_limit)
    if name.startswith(TRAINED):
        return _trained_factory(game, _weights_file(name), effort)
    if ":" in name:
        return _outside_factory(name, effort)
    if name == ISMCTS:
        from warcourt.lab.openspiel.ismcts import IsmctsBot

        return lambda seed: IsmctsBot(seed, effort)
    if name == "mcts" or name in bot_kit(game).levels:
        return lambda seed: make_bot(name, seed, effort=effort)
    known = ", ".join([*bot_kit(game).levels, "mcts", ISMCTS])
    outside = "expert=FILE, package.module:factory or exec:COMMAND"
    raise OptionError(f"{game} has no bot {quoted(name)}: use {known}, {outside}")


def _name_and_effort(entrant: str) -> tuple[str, str | None]:
    if entrant.startswith((EXEC, TRAINED)) and (parts := _COMMAND_AND_EFFORT.fullmatch(entrant)):
        return parts[1], parts[2]
    name, has_effort, effort = entrant.partition("@")
    return name, effort if has_effort else None


def _weights_file(name: str) -> Path:
    # A shell leaves a ~ alone in the middle of a word.
    return Path(os.path.expanduser(name.removeprefix(TRAINED)))


def _trained_factory(game: str, weights: Path, effort: float) -> Factory:
    from warcourt.lab.training.course import course_for, read_weights

    course = course_for(game)
    data = read_weights(weights)
    try:
        course.expert(data, 0, effort)
    except WarcourtError as error:
        raise OptionError(f"{weights}: {error}") from None
    return lambda seed: course.expert(read_weights(weights), seed, effort)


def _outside_factory(name: str, effort: float) -> Factory:
    module, _, attribute = name.partition(":")
    if module.endswith(".py") and os.path.isfile(module):
        raise OptionError(f"cannot load {quoted(name)}: name the module, without its .py")
    try:
        with redirect_stdout(sys.stderr):
            factory: Callable[..., Bot] = attrgetter(attribute)(import_module(module))
        takes = inspect.signature(factory).parameters
    except Exception as error:
        raise OptionError(f"cannot load {quoted(name)}: {type(error).__name__}: {error}") from error

    def arguments(seed: int) -> dict[str, object]:
        return {key: value for key, value in (("seed", seed), ("effort", effort)) if key in takes}

    try:
        inspect.signature(factory).bind(**arguments(0))
    except TypeError as error:
        raise OptionError(f"{name} may ask only for `seed` and `effort`: {error}") from None
    return lambda seed: factory(**arguments(seed))


def code_behind(game: str, entrants: Iterable[str]) -> Iterator[Path]:
    """The files of the rules, of the built-in bots, and that an outside bot's name points to."""
    package = Path(registry.__file__).parents[1]
    for folder in (package / "games" / game, package / "bots" / game):
        yield from (path for path in folder.rglob("*.*") if "__pycache__" not in path.parts)
    for folder in (package / "core", package / "bots", package / "lab" / "openspiel"):
        yield from folder.glob("*.py")
    modules = []
    for name, _ in map(_name_and_effort, entrants):
        if name.startswith(EXEC):
            yield from map(Path, filter(os.path.isfile, command_words(name.removeprefix(EXEC))))
        elif name.startswith(TRAINED):
            yield _weights_file(name)
        elif ":" in name:
            modules.append(name.partition(":")[0])
    for module in (type(registry.game(game)).__module__, *modules):
        if file := getattr(sys.modules.get(module), "__file__", None):
            yield Path(file)
