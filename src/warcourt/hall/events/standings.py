"""Points, tie-breaks and places. They are always worked out from the results, and never stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from warcourt.hall.events.plan import Event
from warcourt.hall.wire.events import EventKind, TieBreak
from warcourt.hall.wire.requests import MAX_SEATS
from warcourt.store.events.pairings import Pairing

TIE_BREAKS: dict[EventKind, tuple[TieBreak, ...]] = {
    "league": ("head_to_head", "wins", "sonneborn_berger"),
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
    "knockout": (),
}


@dataclass
class Line:
    """One entrant's line of the standings. Those who tie on everything share a `place`."""

    player: str
    place: int = 0
    points: Fraction = Fraction(0)
    games: int = 0
    wins: int = 0
    byes: int = 0
    # In a knockout: the last round that they were in, or the next if they have gone through.
    reached: int = 0
    last_place: int = 0
    tie_breaks: list[Fraction] = field(default_factory=list)
    # For each opponent met: who, their weight in that game, and the points taken from them.
    meetings: list[tuple[str, Fraction, Fraction]] = field(default_factory=list)


def places_from(merits: Sequence[int]) -> tuple[int, ...]:
    """Places without gaps, but for those that a tie leaves. The lowest number is first.

    >>> places_from([5, 2, 2, 9])
    (3, 1, 1, 4)
    """
    return tuple(1 + sum(other < own for other in merits) for own in merits)


def winners_of(places: Sequence[int]) -> list[int]:
    """If all tie, it is a draw."""
    return [index for index, place in enumerate(places) if place == 1 and max(places) > 1]


def standings(event: Event) -> list[Line]:
    """A game is worth one point, times the share of the opponents beaten. A tie is half."""
    kind = event.plan["kind"]
    lines = {one.user_id: Line(one.user_id) for one in event.entrants}
    for pairing in event.pairings:
        _count(pairing, lines, bye_points=int(kind == "swiss"))
        if kind == "knockout":
            _follow_knockout(event, pairing, lines)
    for line in lines.values():
        line.tie_breaks = [_tie_break(name, line, lines) for name in TIE_BREAKS[kind]]

    def merit(line: Line) -> tuple[Fraction | int, ...]:
        if kind == "knockout":
            return line.reached, -line.last_place
        return line.points, *line.tie_breaks

    ranked = sorted(lines.values(), key=merit, reverse=True)
    for index, line in enumerate(ranked):
        above = ranked[index - 1]
        line.place = above.place if index and merit(above) == merit(line) else index + 1
    return ranked


def going_through(event: Event, pairing: Pairing) -> list[str]:
    """The better half of a knockout's table, or the final's winner. The better seed wins a tie."""
    if not pairing.places:
        return list(pairing.players) if pairing.outcome == "bye" else []
    seeds = list(event.names)
    order = sorted(zip(pairing.places, map(seeds.index, pairing.players), strict=True))
    is_final = len(event.in_round(pairing.round)) == 1
    return [seeds[seed] for _, seed in order[: 1 if is_final else len(order) // 2]]


def _count(pairing: Pairing, lines: dict[str, Line], bye_points: int) -> None:
    if pairing.outcome == "bye":
        line = lines[pairing.players[0]]
        line.byes += 1
        line.points += bye_points
    if not pairing.places:
        return
    weight = Fraction(1, len(pairing.players) - 1)
    places = dict(zip(pairing.players, pairing.places, strict=True))
    winners = winners_of(pairing.places)
    for index, (player, place) in enumerate(places.items()):
        line = lines[player]
        line.games += 1
        line.wins += index in winners
        for other, theirs in places.items():
            if other != player:
                taken = weight * Fraction((place < theirs) + (place <= theirs), 2)
                line.points += taken
                line.meetings.append((other, weight, taken))


def _follow_knockout(event: Event, pairing: Pairing, lines: dict[str, Line]) -> None:
    through = going_through(event, pairing)
    places = dict(zip(pairing.players, pairing.places, strict=False))
    for player in pairing.players:
        lines[player].reached = pairing.round + (player in through)
        if player in through or pairing.outcome is None:
            # To withdraw is to come after all who play the round.
            lines[player].last_place = 0 if player in event.active else MAX_SEATS
        else:
            lines[player].last_place = places.get(player, MAX_SEATS)


def _tie_break(name: TieBreak, line: Line, lines: dict[str, Line]) -> Fraction:
    met = [(lines[other].points, weight, taken) for other, weight, taken in line.meetings]
    if name == "wins":
        return Fraction(line.wins)
    if name == "buchholz":
        return Fraction(sum(points * weight for points, weight, _ in met))
    if name == "sonneborn_berger":
        return Fraction(sum(points * taken for points, _, taken in met))
    return Fraction(sum(taken for points, _, taken in met if points == line.points))
