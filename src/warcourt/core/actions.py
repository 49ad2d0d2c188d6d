"""The table that gives each action of a game an id and a name."""

from typing import final

from warcourt.core.errors import IllegalActionError, quoted


@final
class ActionTable:
    """Ids count up in the order of `add`. Stored programs rely on them, so only ever append."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._ids: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self.names)

    def add(self, names: list[str]) -> int:
        """Append a family of actions and return the id of its first."""
        first = len(self.names)
        for name in names:
            if name in self._ids:
                raise ValueError(f"two actions are named {name!r}")
            self._ids[name] = len(self.names)
            self.names.append(name)
        return first

    def name(self, action: int) -> str:
        if not 0 <= action < len(self.names):
            message = f"no action has the id {quoted(action)}: ids run from 0 to {len(self) - 1}"
            raise IllegalActionError(message, "unknown_action")
        return self.names[action]

    def id(self, name: str) -> int:
        if name not in self._ids:
            raise IllegalActionError(f"no action is named {quoted(name)}", "unknown_action")
        return self._ids[name]
