"""Each seat's chances turn by turn, with all cards up, and the turns that moved them most."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from warcourt.hall.runtime import bot_jobs
from warcourt.hall.runtime.bot_pool import BotPool
from warcourt.hall.tables.table import Table
from warcourt.hall.wire.review import ReviewPoint, TurningPoint
from warcourt.store.tables import Step

MOST_TURNING_POINTS = 5
SMALLEST_SWING = 0.03
_MOST_POINTS = 1000
_POSITIONS_A_JOB = 25


async def points_of(
    pool: BotPool, table: Table, line: list[Step], client: str
) -> list[ReviewPoint]:
    """The standing at the start of each turn, and at the end."""
    starts = [index for index, step in enumerate(line[:-1]) if step.starts_turn]
    starts = starts[:: len(starts) // _MOST_POINTS + 1]
    points: list[ReviewPoint] = []
    for first in range(0, len(starts), _POSITIONS_A_JOB):
        some = starts[first : first + _POSITIONS_A_JOB]
        positions = [line[index].position for index in some]
        judged = await pool.run(client, bot_jobs.judgements, positions)
        for index, (chances, scores) in zip(some, judged, strict=True):
            points.append(_point(line, index, chances, scores))
    assert table.result is not None
    winners = table.result["winners"] or range(len(table.seats))
    final = [(seat in winners) / len(winners) for seat in range(len(table.seats))]
    if table.status == "finished":
        points.append(_point(line, len(line) - 1, final, table.result["scores"]))
    return points


async def turning_points(
    pool: BotPool, line: list[Step], points: list[ReviewPoint], client: str, effort: float
) -> list[TurningPoint]:
    found: list[TurningPoint] = []
    for before, after in sharpest_turns(line, points):
        index, end = before["index"], after["index"]
        seat = line[index].player
        assert seat is not None
        position = line[index].position
        preferred, reason = await pool.run(client, bot_jobs.advice, position, index, effort)
        found.append(
            {
                "index": index,
                "end": end,
                "round": before["round"],
                "seat": seat,
                "swing": round(after["chances"][seat] - before["chances"][seat], 4),
                "played": _own_actions(line[index + 1 : end + 1], seat),
                "preferred": preferred,
                "reason": reason,
            }
        )
    return found


def _own_actions(steps: Sequence[Step], seat: int) -> list[str]:
    own = takewhile(lambda step: step.seat == seat, steps)
    return [step.action for step in own if step.action is not None]


def _point(line: list[Step], index: int, chances: list[float], scores: list[int]) -> ReviewPoint:
    rounded = [round(chance, 4) for chance in chances]
    return {"index": index, "round": line[index].round, "chances": rounded, "scores": scores}


def sharpest_turns(
    line: Sequence[Step], points: Sequence[ReviewPoint]
) -> list[tuple[ReviewPoint, ReviewPoint]]:
    """The turns that most changed their own player's chances, in the order of play."""

    def swing(turn: tuple[ReviewPoint, ReviewPoint]) -> float:
        before, after = turn
        seat = line[before["index"]].player
        steps = line[before["index"] + 1 : after["index"] + 1]
        # A resignation or an agreement moves the chances, but it is not a move to learn from.
        if seat is None or any(step.action is None for step in steps):
            return 0.0
        return abs(after["chances"][seat] - before["chances"][seat])

    turns = [turn for turn in pairwise(points) if swing(turn) >= SMALLEST_SWING]
    sharpest = sorted(turns, key=swing, reverse=True)[:MOST_TURNING_POINTS]
    return sorted(sharpest, key=lambda turn: turn[0]["index"])
