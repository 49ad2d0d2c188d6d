"""Things found by name: those built in, and those that other packages add by an entry point."""

from importlib import import_module
from importlib.metadata import entry_points


class Plugins:
    """Each is located as `module:attribute`, and imported only when it is asked for."""

    def __init__(self, group: str, built_in: dict[str, str]) -> None:
        self._group = group
        self._built_in = built_in
        self._all: dict[str, str] | None = None

    def __contains__(self, name: object) -> bool:
        return name in self._built_in or name in self._locations()

    def names(self) -> list[str]:
        """The built-in ones first. No package can replace those."""
        return list(self._locations())

    def load(self, name: str) -> object:
        location = self._built_in.get(name) or self._locations()[name]
        module, _, attribute = location.partition(":")
        return getattr(import_module(module), attribute)

    def _locations(self) -> dict[str, str]:
        # Reading the entry points is slow, so a built-in name is found without them.
        if self._all is None:
            self._all = dict(self._built_in)
            added = {entry.name: entry.value for entry in entry_points(group=self._group)}
            for name in sorted(added):
                self._all.setdefault(name, added[name])
        return self._all
