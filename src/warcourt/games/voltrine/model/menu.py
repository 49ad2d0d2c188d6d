"""Gathers the legal answers to a decision, ascending in whatever order they are added."""

from itertools import accumulate
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, mypyc_attr

from warcourt.core.actions import NO_ACTION, Action, ActionKind, with_action
from warcourt.games.voltrine.model.actions import ACTIONS

# As much as Python's quick allocator serves, and enough for most menus.
_ROOM: Final = 56
_ARGUMENT_BITS: Final = 6
_ARGUMENT: Final = (1 << _ARGUMENT_BITS) - 1


_KINDS: Final[i64] = max([int(ACTIONS.kind_of(action)) for action in range(len(ACTIONS))]) + 1
_FIRSTS: Final[i64] = max([int(ACTIONS.first_of(action)) for action in range(len(ACTIONS))]) + 1


def _row_of_seconds(kind: ActionKind, first: i64) -> i64:
    return _KINDS + kind * _FIRSTS + first


def _rows() -> list[list[int]]:
    """A row holds the actions that differ in one argument alone, ascending, each with that one.

    The first rows are by kind, and the others by kind and first argument.
    """
    rows: list[list[int]] = [[] for _ in range(_row_of_seconds(_KINDS, 0))]
    for action in range(i64(len(ACTIONS))):
        kind, first = ACTIONS.kind_of(action), ACTIONS.first_of(action)
        entry = action << _ARGUMENT_BITS
        rows[kind].append(entry | first)
        rows[_row_of_seconds(kind, first)].append(entry | ACTIONS.second_of(action))
    return rows


# Packed end to end, since the caller's Python leaves little of the processor's cache to us.
_ROWS: Final = _rows()
_ENTRIES: Final = vec[i32]([entry for row in _ROWS for entry in row])
_ROW_STARTS: Final = vec[i32](list(accumulate([len(row) for row in _ROWS], initial=0)))


@final
@mypyc_attr(acyclic=True)
class Menu:
    def __init__(self) -> None:
        self._actions = vec[i64]([0] * _ROOM)  # the first `_size` of them count
        self._size: i64 = 0
        self._highest: Action = NO_ACTION
        self._is_ascending = True

    def add(self, kind: ActionKind) -> None:
        """The one action of a kind that has no arguments."""
        self._add_row(kind, 1)

    def add_firsts(self, kind: ActionKind, firsts: i64) -> None:
        """An action for each member of a bit set, as its only argument."""
        if firsts:
            self._add_row(kind, firsts)

    def add_seconds(self, kind: ActionKind, first: i64, seconds: i64) -> None:
        """An action for each member of a bit set, as its second argument."""
        if seconds:
            self._add_row(_row_of_seconds(kind, first), seconds)

    def take(self) -> vec[i64]:
        """What was added. The menu is then empty, and can be used again."""
        actions = self._actions[: self._size]
        if not self._is_ascending:
            added, actions = actions, vec[i64](capacity=self._size)
            for action in added:
                actions = with_action(actions, action)
        self._size = 0
        self._highest = NO_ACTION
        self._is_ascending = True
        return actions

    def _add_row(self, row: i64, wanted: i64) -> None:
        """Writes every action of the row, and steps past only those wanted: that has no branch."""
        start, end = i64(_ROW_STARTS[row]), i64(_ROW_STARTS[row + 1])
        if self._size + end - start > len(self._actions):
            self._grow(end - start)
        entries, actions, size = _ENTRIES, self._actions, self._size
        if i64(entries[start]) >> _ARGUMENT_BITS < self._highest:
            self._is_ascending = False
        action: Action = NO_ACTION
        for index in range(start, end):
            entry = i64(entries[index])
            action = entry >> _ARGUMENT_BITS
            actions[size] = action
            size += (wanted >> (entry & _ARGUMENT)) & 1
        self._size = size
        self._highest = action

    def _grow(self, count: i64) -> None:
        self._actions = extend(self._actions, vec[i64]([0] * (_ROOM + count)))
