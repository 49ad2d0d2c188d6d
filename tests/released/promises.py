"""The releases, and what it means to keep a promise: a later version may add, but not take away."""

from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("[!_.]*/"))
GAMES = sorted(path.parent for release in RELEASES for path in release.glob("*/actions.txt"))

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
every_released_game = pytest.mark.parametrize(
    "folder", GAMES, ids=lambda folder: f"{folder.parent.name}-{folder.name}"
)

BROKEN = "Users of a release rely on this. Change the code so that it holds again"


def losses(then, now, path="", *, growing=False):
    """Where `now` has lost or changed a part of `then`.

    An object may gain keys. With `growing`, a list may gain entries at its end.
    """
    if isinstance(then, dict) and isinstance(now, dict):
        for key, part in then.items():
            if key in now:
                yield from losses(part, now[key], f"{path}.{key}", growing=growing)
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list | tuple):
        if len(now) < len(then) or (len(now) > len(then) and not growing):
            yield f"{path} had {len(then)} entries, and has {len(now)}"
        else:
            for index, part in enumerate(then):
                yield from losses(part, now[index], f"{path}[{index}]", growing=growing)
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{path} was {then!r:.200}, and is {now!r:.200}"


def assert_none(found):
    __tracebackhide__ = True
    found = list(found)
    if found:
        pytest.fail("\n".join([f"{BROKEN} ({len(found)} in all):", *found[:20]]), pytrace=False)


def assert_kept(then, now, path=""):
    __tracebackhide__ = True
    assert_none(losses(then, now, path))
