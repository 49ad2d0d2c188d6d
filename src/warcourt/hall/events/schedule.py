"""What comes next in an event: how many rounds it has, when the next is due, and its tables."""

import math
import random
import zlib
from dataclasses import replace

from warcourt.hall.events.pairing import duels, groups
from warcourt.hall.events.pairing.past import Past
from warcourt.hall.events.plan import Event
from warcourt.hall.events.standings import going_through, standings
from warcourt.hall.play.opening import DAY
from warcourt.store.events.pairings import Pairing

# Every table of up to seven gives a whole number of these for a point.
_PARTS_OF_A_POINT = 120


def is_all_play_all(event: Event) -> bool:
    return event.plan["kind"] == "league" and event.plan["table_size"] == 2


def planned_rounds(event: Event) -> int:
    """The plan's number, or else what the field calls for as it stands."""
    plan, done = event.plan, event.row.round
    size, players = plan["table_size"], max(2, len(event.active))
    if event.is_over:
        return done
    if plan["kind"] == "knockout":
        return done + _knockout_rounds(_still_to_play(event), size)
    if is_all_play_all(event):
        past = Past(event.pairings)
        owed = [duels.games_owed(one, event.active, plan["legs"], past) for one in event.active]
        needed = max(*owed, math.ceil(sum(owed) / 2 / (players // 2)), 0)
        return min(done + needed, plan["rounds"] or done + needed)
    if plan["rounds"] is not None:
        return plan["rounds"]
    if plan["kind"] == "league":
        return math.ceil(plan["legs"] * (players - 1) / (min(size, players) - 1))
    return math.ceil(math.log2(players))


def has_round_left(event: Event) -> bool:
    return len(event.active) >= 2 and event.row.round < planned_rounds(event)


def is_revived(before: Event, after: Event) -> bool:
    """Whether a knockout had run out of players, and a corrected result gives it another round."""
    was, now = (replace(one, row=one.row._replace(status="running")) for one in (before, after))
    return before.row.status == "finished" and has_round_left(now) and not has_round_left(was)


def waits_for_results(event: Event) -> bool:
    """A league's pairings do not depend on results, so its rounds may overlap."""
    return event.plan["kind"] != "league" and not event.is_settled


def date_of(event: Event, round: int) -> float | None:
    starts_at, days = event.plan["starts_at"], event.plan["round_days"]
    if round == 1 or starts_at is None:
        return starts_at
    return starts_at + (round - 1) * days * DAY if days else None


def next_round_due(event: Event) -> float | None:
    """From when the next round is paired by itself. With None, it waits for someone."""
    if not has_round_left(event) or waits_for_results(event):
        return None
    if event.row.round and event.plan["round_days"] == 0:
        return 0 if event.is_settled else None
    return date_of(event, event.row.round + 1)


def next_round(event: Event) -> list[Pairing]:
    """The same event always gives the same round, whichever process pairs it."""
    round = event.row.round + 1
    tables = _tables(event, round, Past(event.pairings))
    return [
        Pairing(round, number, players, outcome=None if len(players) > 1 else "bye")
        for number, players in enumerate(tables, 1)
    ]


def _tables(event: Event, round: int, past: Past) -> duels.Tables:
    plan, size = event.plan, event.plan["table_size"]
    seed = zlib.crc32(f"{event.id} {round}".encode())
    if plan["kind"] == "knockout":
        if size == 2:
            return duels.knockout(_survivors(event), past)
        return groups.improved(groups.in_a_snake(_survivors(event), size), {}, past, seed)
    if is_all_play_all(event):
        return duels.league(list(event.names), set(event.active), round, plan["legs"], past)
    if plan["kind"] == "league":
        drawn = random.Random(seed).sample(event.active, len(event.active))
        return groups.improved(groups.in_blocks(drawn, size), {}, past, seed)
    points = {line.player: line.points for line in standings(event)}
    ranked = sorted(event.active, key=lambda player: -points[player])
    if size == 2:
        return duels.swiss(ranked, {player: int(2 * points[player]) for player in ranked}, past)
    parts = {player: int(_PARTS_OF_A_POINT * points[player]) for player in ranked}
    draft = groups.in_a_snake(ranked, size) if round == 1 else groups.in_blocks(ranked, size)
    return groups.improved(draft, parts, past, seed)


def _survivors(event: Event) -> list[str]:
    if event.row.round == 0:
        return event.active
    last = event.in_round(event.row.round)
    through = {player for pairing in last for player in going_through(event, pairing)}
    return [player for player in event.active if player in through]


def _still_to_play(event: Event) -> int:
    """How many a knockout's next round will have, counting the games under way."""
    last = event.in_round(event.row.round)
    if len(last) == 1:
        return 1
    under_way = sum(len(pairing.players) // 2 for pairing in last if pairing.outcome is None)
    return len(_survivors(event)) + under_way


def _knockout_rounds(players: int, size: int) -> int:
    if players <= size:
        return int(players >= 2)
    if size == 2:
        return (players - 1).bit_length()
    return 1 + _knockout_rounds(sum(one // 2 for one in groups.table_sizes(players, size)), size)
