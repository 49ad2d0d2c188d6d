"""The table that gives each action of a game an id, a name and a meaning."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from warcourt.core.errors import IllegalActionError, quoted

Action = i64
ActionKind = i64
# The values that an argument may take: each a small number, with its part of the action's name.
Argument = list[tuple[int, str]]

NO_ARGUMENT: Final[Argument] = [(0, "")]
NO_ACTION: Final = -1
# The kind of what `add` appends.
NO_KIND: Final = -1
# A first argument lies below this; a second may be larger.
_ROWS_A_KIND: Final = 64


@final
class ActionTable:
    """Ids count up as actions are declared. Stored programs rely on them, so only ever append.

    An id says nothing by itself. Its meaning is a kind and up to two arguments, which are looked
    up, so a kind can be declared again later to take more of them.

    >>> table, PLAY, PASS = ActionTable(), 0, 1
    >>> table.declare(PLAY, "play", [(1, "ace"), (2, "two")])
    >>> table.declare(PASS, "pass")
    >>> table.declare(PLAY, "play", [(0, "joker")])
    >>> table.id("play:joker"), table.kind_of(3), table.first_of(3), table.action_of(PLAY, 0)
    (3, 0, 0, 3)
    """

    def __init__(self) -> None:
        self.names: list[str] = []
        self._ids: dict[str, int] = {}
        # By id.
        self._kinds = vec[i64]()
        self._firsts = vec[i64]()
        self._seconds = vec[i64]()
        # The way back: rows of ids by second argument, and where each kind and first has its row.
        self._rows = vec[i64]()
        self._row_starts = vec[i64]()

    def __getstate__(self) -> dict[str, Any]:
        ids = range(len(self.names))
        meanings = [(self.kind_of(at), self.first_of(at), self.second_of(at)) for at in ids]
        return {"names": self.names, "meanings": meanings}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The first release's pickles hold names alone."""
        ActionTable.__init__(self)
        meanings = state.get("meanings") or [(NO_KIND, 0, 0)] * len(state["names"])
        for name, (kind, first, second) in zip(state["names"], meanings, strict=True):
            self._append(name, kind, first, second)
        for kind in sorted({meaning[0] for meaning in meanings} - {NO_KIND}):
            self._lay_out_rows(kind)

    def __len__(self) -> int:
        return len(self.names)

    def add(self, names: list[str]) -> int:
        """Append actions that have only names, and return the id of the first."""
        first = len(self.names)
        for name in names:
            self._append(name, NO_KIND, 0, 0)
        return first

    def declare(
        self,
        kind: ActionKind,
        word: str,
        firsts: Argument = NO_ARGUMENT,
        seconds: Argument = NO_ARGUMENT,
    ) -> None:
        """Append an action for each pair of arguments, named `word:first:second`."""
        for first, first_name in firsts:
            for second, second_name in seconds:
                name = ":".join([part for part in (word, first_name, second_name) if part])
                self._append(name, kind, first, second)
        self._lay_out_rows(kind)

    def name(self, action: int) -> str:
        if not 0 <= action < len(self.names):
            message = f"no action has the id {quoted(action)}: ids run from 0 to {len(self) - 1}"
            raise IllegalActionError(message, "unknown_action")
        return self.names[action]

    def id(self, name: str) -> int:
        if name not in self._ids:
            raise IllegalActionError(f"no action is named {quoted(name)}", "unknown_action")
        return self._ids[name]

    def kind_of(self, action: Action) -> ActionKind:
        return self._kinds[action]

    def first_of(self, action: Action) -> i64:
        return self._firsts[action]

    def second_of(self, action: Action) -> i64:
        return self._seconds[action]

    def action_of(self, kind: ActionKind, first: i64 = 0, second: i64 = 0) -> Action:
        """The id of an action that has been declared."""
        cell = self._row_starts[kind * _ROWS_A_KIND + first] + second
        return self._rows[cell]

    def _append(self, name: str, kind: ActionKind, first: i64, second: i64) -> None:
        if name in self._ids:
            raise ValueError(f"two actions are named {name!r}")
        self._ids[name] = len(self.names)
        self.names.append(name)
        self._kinds = append(self._kinds, kind)
        self._firsts = append(self._firsts, first)
        self._seconds = append(self._seconds, second)

    def _lay_out_rows(self, kind: ActionKind) -> None:
        """Append rows that hold all of a kind so far. Earlier ones are left unused."""
        actions = [action for action in range(len(self.names)) if self._kinds[action] == kind]
        rows = max([int(self._firsts[action]) for action in actions], default=0) + 1
        length = max([int(self._seconds[action]) for action in actions], default=0) + 1
        if rows > _ROWS_A_KIND:
            raise ValueError(f"the first argument of an action lies below {_ROWS_A_KIND}")
        while len(self._row_starts) < (kind + 1) * _ROWS_A_KIND:
            self._row_starts = append(self._row_starts, 0)
        for first in range(rows):
            self._row_starts[kind * _ROWS_A_KIND + first] = len(self._rows)
            for _ in range(length):
                self._rows = append(self._rows, NO_ACTION)
        for action in actions:
            cell = self._row_starts[kind * _ROWS_A_KIND + self._firsts[action]]
            cell += self._seconds[action]
            if self._rows[cell] != NO_ACTION:
                twin = self.names[self._rows[cell]]
                raise ValueError(f"{twin!r} and {self.names[action]!r} mean the same")
            self._rows[cell] = action


def with_action(menu: vec[i64], action: Action) -> vec[i64]:
    """Add to a menu in place, keeping it ascending. Quickest when actions come in that order."""
    place: i64 = len(menu)
    menu = append(menu, action)
    if place > 0 and menu[place - 1] > action:
        _sink_last(menu)
    return menu


def _sink_last(menu: vec[i64]) -> None:
    place: i64 = len(menu) - 1
    while place > 0 and menu[place - 1] > menu[place]:
        menu[place - 1], menu[place] = menu[place], menu[place - 1]
        place -= 1


def unknown_kind(what: str, kind: i64) -> NotImplementedError:
    """To raise at the end of a dispatch, so that a new kind is never taken for an old one."""
    return NotImplementedError(f"nothing here handles {what} of kind {kind}")
