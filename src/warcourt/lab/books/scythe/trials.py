"""Tries a line in whole games, against rivals who play for themselves from the first round."""

from collections.abc import Sequence
from statistics import fmean, median

from warcourt.bots.scythe.book.follow import is_in_line
from warcourt.bots.scythe.book.lines import BookLine
from warcourt.bots.scythe.book.table import RIVAL, ROUNDS, SEAT, skip_to_next_turn
from warcourt.bots.scythe.book.turns import Answer, free_answer, play_turn
from warcourt.bots.scythe.levels import glancing
from warcourt.bots.scythe.reflexes import met_objective
from warcourt.bots.scythe.value.results import win_share
from warcourt.core.actions import NO_ACTION
from warcourt.core.events import Json
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.options import resolve
from warcourt.games.scythe.state import ScytheState, new_state

_MAX_ROUNDS = 40


def fared(faction: str, mat: str, line: BookLine | None, seeds: Sequence[int]) -> Json:
    """Each seed deals the cards and a rival's pair. Without a line the bot opens by itself."""
    games = [_game(faction, mat, line, seed) for seed in seeds]
    ends = [int(world.round) for world, _ in games if world.closer == SEAT]
    scores = [world.scores() for world, _ in games]
    return {
        "games": len(games),
        "followed": sum(turns == ROUNDS for _, turns in games),
        "wins": sum(win_share(world, SEAT) for world, _ in games),
        "score": round(fmean(score[SEAT] for score in scores), 1),
        "margin": round(fmean(score[SEAT] - score[RIVAL] for score in scores), 1),
        "ended": len(ends),
        "last_round": median(ends) if ends else None,
    }


def _game(faction: str, mat: str, line: BookLine | None, seed: int) -> tuple[ScytheState, int]:
    """The finished game, and how many turns of the line were played in it."""
    options = {"factions": [faction], "mats": [mat], "invaders": True, "max_rounds": _MAX_ROUNDS}
    world = new_state(seed, resolve(options))
    bots = [glancing(seed), glancing(seed + 1)]
    turns = 0
    while not world.is_over:
        begins = world.task.kind == tasks.TURN and world.task.detail == tasks.BEFORE_SECTION
        if line and begins and world.player == SEAT and turns + 1 == world.round <= ROUNDS:
            # An encounter's best option may spoil the rest of the line. The free one never does.
            after = _by_the_book(world, line, bots[SEAT].choose, insist=False)
            after = after or _by_the_book(world, line, free_answer, insist=True)
            if after:
                world, turns = after, turns + 1
                continue
        world.play_unchecked(bots[world.player].choose(world), None)
    return world, turns


def _by_the_book(
    before: ScytheState, line: BookLine, answer: Answer, *, insist: bool
) -> ScytheState | None:
    """The world after the line's turn, if that is legal and, unless one insists, leads on."""
    world = before.clone()
    if play_turn(world, line.turns[world.round - 1], answer) is None:
        return None
    if not insist and world.encounter_tokens != before.encounter_tokens and world.round < ROUNDS:
        ahead = world.clone()
        skip_to_next_turn(ahead, SEAT)
        if not is_in_line(ahead, line):
            return None
    if met_objective(world) != NO_ACTION:
        world.play_unchecked(met_objective(world), None)
    world.play_unchecked(END_TURN, None)
    return world
