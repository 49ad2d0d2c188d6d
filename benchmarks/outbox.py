"""What the outbox adds to a move: processor time to apply it and store it in SQLite.

    python -m benchmarks.outbox [--seconds 2]

The yardstick is a table at one screen, for which no notice is ever written. HTTP is left out, so
the outbox's share of a whole request is smaller.
"""

import argparse
import random
import tempfile
from contextlib import closing

from benchmarks.rounds import rates, setting
from warcourt.hall.play.opening import DAY, deal
from warcourt.hall.runtime.heartbeat import Moment
from warcourt.hall.tables.draft import Draft
from warcourt.hall.tables.table import Presence, Seat
from warcourt.store import tables
from warcourt.store.database import Database

LIVE = {"kind": "budget", "seconds": 86_400, "increment": 0}
SLOW = {"kind": "days", "seconds": DAY, "increment": 0}
THERE = {"process": Presence((0, 1), 0)}
KINDS = {
    "At one screen": (LIVE, {"present": THERE}),
    "Live, with both at the table": (LIVE, {"online": True, "present": THERE}),
    "Live, with nobody at the table": (LIVE, {"online": True}),
    "By the day": (SLOW, {"online": True}),
}
MOVES = 40


def opening_moves(database, control, traits):
    """Plays the same moves of Scythe each time, each in a transaction of its own."""

    def play():
        seats = [Seat("human", user=user) for user in ("ana", "bo")]
        draft = deal("scythe", {}, seats, Moment(0, 0, "process"), control, 1, **traits)
        choose = random.Random(0).choice
        for now in range(MOVES):
            draft.settle()
            write, snapshot = draft.sealed()
            write.membership = None
            database.transact(lambda link, write=write: tables.store(link, [write]))
            draft, state = Draft(snapshot, Moment(now, now, "process")), snapshot.state
            draft.play(state.player, [state.action_name(choose(state.legal_actions()))])
        return {"moves": MOVES}

    return play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/db")) as store,
    ):
        found = rates({name: opening_moves(store, *kind) for name, kind in KINDS.items()}, seconds)
    print(setting())
    for name, rate in found.items():
        ratio = found["At one screen"]["moves"] / rate["moves"]
        print(f"{name}: {1000 / rate['moves']:.3f} ms a move, {ratio:.2f} times the yardstick")


if __name__ == "__main__":
    main()
