"""A game's options: one declaration gives the JSON Schema and checks what callers pass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Json


class Option(Protocol):
    @property
    def name(self) -> str: ...

    def schema(self) -> Json: ...

    def checked(self, value: object) -> object: ...


def _refuse(name: str, value: object, allowed: str) -> OptionError:
    return OptionError(f"option {name!r} cannot be {quoted(value)}: it takes {allowed}")


@dataclass(frozen=True)
class Flag:
    """On or off; off by default."""

    name: str
    description: str

    def schema(self) -> Json:
        return {"type": "boolean", "default": False, "description": self.description}

    def checked(self, value: object) -> object:
        if not isinstance(value, bool):
            raise _refuse(self.name, value, "true or false")
        return value


@dataclass(frozen=True)
class Count:
    name: str
    description: str
    low: int
    high: int
    default: int

    def schema(self) -> Json:
        bounds = {"minimum": self.low, "maximum": self.high, "default": self.default}
        return {"type": "integer", **bounds, "description": self.description}

    def checked(self, value: object) -> object:
        if type(value) is not int or not self.low <= value <= self.high:
            span = f"a whole number from {self.low} to {self.high}"
            raise _refuse(self.name, value, f"only {self.low}" if self.low == self.high else span)
        return value


@dataclass(frozen=True)
class Choice:
    """One of a few names; the first is the default.

    With `plays_seat`, any other names an opponent whom the rules themselves play in that seat.
    """

    name: str
    description: str
    values: Sequence[str]
    plays_seat: int | None = None

    def schema(self) -> Json:
        choices = {"enum": list(self.values), "default": self.values[0]}
        seat = {} if self.plays_seat is None else {"x-plays-seat": self.plays_seat}
        return {"type": "string", **choices, **seat, "description": self.description}

    def checked(self, value: object) -> object:
        if value not in self.values:
            raise _refuse(self.name, value, "one of " + ", ".join(self.values))
        return value


@dataclass(frozen=True)
class SeatChoices:
    """A different name for each seat. A null entry, or a missing one, is dealt at random."""

    name: str
    description: str
    values: Sequence[str]

    def schema(self) -> Json:
        return {
            "type": "array",
            "items": {"enum": [*self.values, None]},
            "maxItems": len(self.values),
            "default": [],
            "description": self.description,
        }

    def checked(self, value: object) -> object:
        allowed = "a list with null or a different one of these for each seat: "
        allowed += ", ".join(self.values)
        if not isinstance(value, list | tuple) or len(value) > len(self.values):
            raise _refuse(self.name, value, allowed)
        for entry in value:
            if entry is not None and entry not in self.values:
                raise OptionError(
                    f"option {self.name!r} has no {quoted(entry)}: it takes {allowed}"
                )
            if entry is not None and value.count(entry) > 1:
                raise OptionError(f"option {self.name!r} names {entry!r} twice: it takes {allowed}")
        return list(value)


@dataclass(frozen=True)
class Setting:
    """An option has one of these values; for a list, some entry does, or that of one `seat`."""

    option: str
    values: Sequence[object]
    seat: int | None = None

    def found(self, value: object) -> list[object]:
        if not isinstance(value, list):
            return [value] if value in self.values else []
        entries = value if self.seat is None else value[self.seat : self.seat + 1]
        return [entry for entry in entries if entry in self.values]

    def schema(self, option: Json) -> Json:
        among = {"enum": list(self.values)}
        if self.seat is not None:
            return {"prefixItems": [*[{}] * self.seat, among], "minItems": self.seat + 1}
        return {"contains": among} if option["type"] == "array" else among


@dataclass(frozen=True)
class Clash:
    """Two settings that make no game together, and why."""

    one: Setting
    other: Setting
    reason: str

    def check(self, options: Json) -> None:
        name, other = self.one.option, self.other.option
        found = self.one.found(options[name])
        if found and self.other.found(options[other]):
            verb = "name" if isinstance(options[name], list) else "be"
            raise OptionError(
                f"option {name!r} cannot {verb} {found[0]!r} "
                f"while option {other!r} is {options[other]!r}: {self.reason}"
            )

    def schema(self, properties: Json) -> Json:
        """An option that is left out has its default, so it is required only if that is free."""
        settings = [(setting, properties[setting.option]) for setting in (self.one, self.other)]
        both = {
            "properties": {each.option: each.schema(option) for each, option in settings},
            "required": [
                each.option for each, option in settings if not each.found(option["default"])
            ],
        }
        return {"not": both, "description": self.reason}


# The format with a game's default options, which every game has.
STANDARD = "standard"


@dataclass(frozen=True)
class Format:
    """Options to play ranked games under. `daily` adds to them in a game played by the day."""

    name: str
    options: Mapping[str, object] = field(default_factory=dict)
    daily: Mapping[str, object] = field(default_factory=dict)

    def options_for(self, daily: bool) -> Json:
        return {**self.options, **(self.daily if daily else {})}


def options_schema(options: Sequence[Option], clashes: Sequence[Clash] = ()) -> Json:
    """`allOf` lists the clashes, so that a form can avoid them without knowing the game."""
    properties = {option.name: option.schema() for option in options}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"allOf": [clash.schema(properties) for clash in clashes]} if clashes else {})


def resolve_options(
    options: Sequence[Option], given: Mapping[str, object], clashes: Sequence[Clash] = ()
) -> Json:
    """Every option with its checked value, or its default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise OptionError(f"no option is named {quoted(name)}: there are {', '.join(names)}")
    resolved = {
        option.name: (
            option.checked(given[option.name])
            if option.name in given
            else option.schema()["default"]
        )
        for option in options
    }
    for clash in clashes:
        clash.check(resolved)
    return resolved
