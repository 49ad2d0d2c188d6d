"""An event played out in memory, with no database and no tables."""

import random
from dataclasses import replace

from warcourt.hall.events import schedule
from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import places_from
from warcourt.hall.wire.events import NewEvent
from warcourt.store.events.events import Entrant, EventRow
from warcourt.store.events.pairings import Pairing


def on_paper(kind, players, size=2, **fields):
    """`players` is a number of them, or their names in the order of their seeds."""
    names = [f"p{index}" for index in range(players)] if isinstance(players, int) else players
    plan = NewEvent(name="Paper", game="scythe", kind=kind, table_size=size, **fields).model_dump()
    row = EventRow("paper", 0, "organiser", "running", 0, None, 0, b"")
    entrants = [Entrant(name, name, seed, False) for seed, name in enumerate(names, 1)]
    return Event(row, plan, [], entrants)


def with_round(event, pairings):
    row = event.row._replace(round=event.row.round + 1)
    return replace(event, row=row, pairings=[*event.pairings, *pairings])


def with_results(event, *tables):
    """Add a round. A table is a dict from players to places, or the name of who has a bye."""
    round = event.row.round + 1
    return with_round(
        event,
        [
            Pairing(round, number, (table,), None, "bye")
            if isinstance(table, str)
            else Pairing(round, number, tuple(table), None, "played", tuple(table.values()))
            for number, table in enumerate(tables, 1)
        ],
    )


def play_round(event, chance: random.Random):
    """Pair the next round, and give it results at random, ties among them."""
    played = [
        one
        if one.outcome
        else one._replace(
            outcome="played", places=places_from([chance.randrange(8) for _ in one.players])
        )
        for one in schedule.next_round(event)
    ]
    return with_round(event, played)


def with_newcomer(event):
    seed = len(event.entrants) + 1
    return replace(event, entrants=[*event.entrants, Entrant(f"late{seed}", "", seed, False)])


def without(event, player):
    entrants = [
        one._replace(withdrawn=one.withdrawn or one.user_id == player) for one in event.entrants
    ]
    return replace(event, entrants=entrants)
