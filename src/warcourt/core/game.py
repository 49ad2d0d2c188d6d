"""A game as a whole: its options and action table, and the ways to get a state of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from warcourt.core.actions import ActionTable
from warcourt.core.editor import Editor
from warcourt.core.errors import OptionError, quoted
from warcourt.core.events import Event, Json
from warcourt.core.options import STANDARD, Clash, Format, Option, options_schema, resolve_options
from warcourt.core.state import State


class Game(ABC):
    """Describes one game. Every game has a `players` option."""

    name: str
    title: str
    # Raised whenever the same seed and actions could give a different game.
    rules_version: int = 1
    declared_options: Sequence[Option]
    clashes: Sequence[Clash] = ()
    actions: ActionTable
    max_decisions: int
    # Under the default options, like `num_actions`.
    observation_size: int
    observation_version: int = 1
    allows_agreed_draw: bool = False
    # TypedDicts by name ("View", "Components", ...), from which the page's types are generated.
    shapes: Mapping[str, object] = {}
    # Sets of options that together reach every rule; the laws and the soak run on each.
    variants: Sequence[Json] = ({},)
    # Those of ranked games, `STANDARD` among them. A page proposes the first.
    formats: Sequence[Format] = (Format(STANDARD),)
    # Lets a person enter a position. It needs the shapes "Draft", "Outline" and "Finding".
    editor: Editor | None = None

    @property
    def options(self) -> Json:
        """The options as a JSON Schema."""
        return options_schema(self.declared_options, self.clashes)

    @property
    def num_actions(self) -> int:
        return self.num_actions_for({})

    def num_actions_for(self, options: Mapping[str, object]) -> int:
        """Every action that is ever legal under these options has an id below this."""
        return len(self.actions)

    def observation_size_for(self, options: Mapping[str, object]) -> int:
        """The length of `observe` under these options."""
        return self.observation_size

    def automatic_seats(self, options: Mapping[str, object]) -> dict[int, str]:
        """The seats that the rules play, each with its opponent's name. They are never asked."""
        return {
            rules["x-plays-seat"]: str(options[name])
            for name, rules in self.options["properties"].items()
            if "x-plays-seat" in rules and options.get(name, rules["default"]) != rules["default"]
        }

    def resolve(self, options: Mapping[str, object]) -> Json:
        """Every option with its value, or `OptionError`. It refuses the `clashes`."""
        return resolve_options(self.declared_options, options, self.clashes)

    def format_named(self, name: str) -> Format:
        for each in self.formats:
            if each.name == name:
                return each
        known = ", ".join(each.name for each in self.formats)
        raise OptionError(f"{self.title} has no format {quoted(name)}: it has {known}")

    def picks(self, state: State) -> list[dict[str, str]]:
        """What each seat plays with, under the name of each option that chooses by the seat."""
        return [{} for _ in range(state.players)]

    @abstractmethod
    def start(self, seed: int, options: Json) -> State:
        """A new game, from options that `resolve` returned."""

    @abstractmethod
    def from_position(self, position: Json) -> State:
        """The state that `to_position` wrote, or `PositionError`. It has `game` and `options`."""

    @abstractmethod
    def from_view(self, view: Json, seed: int) -> State:
        """A state that fits a view, with the unknown dealt from `seed`. A view has `game`."""

    @abstractmethod
    def census(self, state: State) -> Mapping[str, int]:
        """How many of each component exist, wherever they are. It never changes during a game."""

    def components(self) -> Json:
        """The printed matter (board, cards) that a page needs in order to draw a view."""
        return {}

    def add_up(self, pad: Json) -> Json | None:
        """What the counts from a real table come to. `None` for a game with nothing to add up."""
        return None

    def checklist(self) -> Iterable[str]:
        """The cards, abilities and endings that a long enough soak should meet."""
        return ()

    def ticks(self, event: Event) -> Iterable[str]:
        """The entries of `checklist` that an event shows to have occurred."""
        return ()

    def action_kind(self, name: str) -> str:
        """The family of an action, which the soak expects to occur: its name up to a colon."""
        return name.partition(":")[0]
