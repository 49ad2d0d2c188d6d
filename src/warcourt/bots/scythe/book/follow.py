"""Tells whether a game is still in the book, and what the book plays next."""

from typing import Final

from warcourt.bots.scythe.automa import automa_reach
from warcourt.bots.scythe.book.lines import BookLine, lines_of
from warcourt.bots.scythe.book.table import ROUNDS, SEAT, skip_to_next_turn
from warcourt.bots.scythe.book.turns import least_answer, play_turn
from warcourt.bots.scythe.reach import one_move_from
from warcourt.bots.scythe.reflexes import met_objective
from warcourt.core.actions import NO_ACTION
from warcourt.core.bits import listed
from warcourt.games.scythe.model import tasks
from warcourt.games.scythe.model.actions import END_TURN
from warcourt.games.scythe.model.player import CHARACTER, Player
from warcourt.games.scythe.state import ScytheState

# A line invests in a game that lasts at least this long.
_SHORTEST_GAME: Final = 2 * ROUNDS


def book_turn(state: ScytheState, favourite: int = 0) -> list[int] | None:
    """A bot's next turn: None if the game has left the book, or a rival could strike.

    The actions end with `end_turn`, or else where the bot must think: at a card that has turned
    up, or at an objective that it could reveal. Of the lines that the game is still in, it
    follows the `favourite` (any number; 0 is the best) or the next after that.
    """
    line = _favoured(state, favourite)
    return None if line is None else _turn_of(state, line)


def trusted_turn(state: ScytheState, favourite: int = 0) -> list[int] | None:
    """The same, until the line has met an encounter: a search uses its gains better."""
    line = _favoured(state, favourite)
    if line is None:
        return None
    has_met = line.positions[state.round - 1].encounter_tokens != line.positions[0].encounter_tokens
    return None if has_met else _turn_of(state, line)


def _favoured(state: ScytheState, favourite: int) -> BookLine | None:
    found = lines_in_play(state)
    if not found:
        return None
    me = state.seats[state.player]
    lines = lines_of(me.faction.name, me.mat.name)
    later = [index for index in found if index >= favourite % len(lines)]
    return lines[(later or found)[0]]


def _turn_of(state: ScytheState, line: BookLine) -> list[int] | None:
    me = state.seats[state.player]
    world = state.sample(state.player, 0)
    played = play_turn(world, line.turns[state.round - 1], None)
    if played is None or _is_threatened(state, me) or _is_threatened(world, world.seats[me.seat]):
        return None
    is_whole = world.task.kind == tasks.TURN and met_objective(world) == NO_ACTION
    return [*played, END_TURN] if is_whole else played


def lines_in_play(state: ScytheState) -> list[int]:
    """The lines that the seat whose turn begins has followed so far, and can follow to the end."""
    task, rules = state.task, state.rules
    if state.is_over or task.kind != tasks.TURN or task.detail != tasks.BEFORE_SECTION:
        return []
    if state.round > ROUNDS or not rules.standard_track or rules.max_rounds < _SHORTEST_GAME:
        return []
    me = state.seats[state.player]
    return [
        index
        for index, line in enumerate(lines_of(me.faction.name, me.mat.name))
        if is_in_line(state, line)
    ]


def is_in_line(state: ScytheState, line: BookLine) -> bool:
    """The order of the turns so far does not matter, and neither does a windfall."""
    seat, done = state.player, int(state.round) - 1
    expected = line.positions[done]
    encounters_ahead = expected.encounter_tokens & ~line.positions[-1].encounter_tokens
    if encounters_ahead & ~state.encounter_tokens:
        return False
    if not _has_all_of(state.seats[seat], expected.seats[SEAT]):
        return False
    world = state.sample(seat, 0)
    for turn in line.turns[done:]:
        if play_turn(world, turn, least_answer) is None:
            return False
        skip_to_next_turn(world, seat)
    return True


def _has_all_of(me: Player, model: Player) -> bool:
    lacking = (
        model.upgrades & ~me.upgrades
        | model.mechs & ~me.mechs
        | model.recruits & ~me.recruits
        | model.structure_hexes & ~me.structure_hexes
        | model.fighter_hexes & ~me.fighter_hexes
        | model.worker_hexes & ~me.worker_hexes
    )
    is_there = me.pieces[CHARACTER] == model.pieces[CHARACTER]
    return (
        not lacking
        and is_there
        and me.section == model.section
        and me.worker_count >= model.worker_count
    )


def _is_threatened(world: ScytheState, me: Player) -> bool:
    """Whether a rival's next move could reach any of its units. The book expects no fight."""
    if world.rules.solo:
        return automa_reach(world) & me.unit_hexes() != 0
    for rival in world.seats:
        if rival.seat != me.seat:
            for at in listed(rival.fighter_hexes):
                if one_move_from(world, rival, at) & me.unit_hexes():
                    return True
    return False
