"""The Automa's turn: a card, its moves, gains and recruit, then the tracker (AU11-AU26, AU36).

It is one task that resolves by itself, and stops only to let the player fight or take a bonus.
"""

from mypy_extensions import i64

from warcourt.core.bits import bit, has, lowest
from warcourt.core.state import NOBODY
from warcourt.games.scythe.components.automa import AUTOMA_CARDS, NO_RECRUIT, PLAYER_SEAT, Gains
from warcourt.games.scythe.components.board import HEX_NAMES, NOWHERE
from warcourt.games.scythe.components.cards import NO_CARD
from warcourt.games.scythe.components.factions import MAX_WORKERS
from warcourt.games.scythe.components.goods import CARDS, COINS, POWER, WORKERS
from warcourt.games.scythe.model.player import CHARACTER, MECH_UNITS, UNIT_NAMES, Player
from warcourt.games.scythe.model.stack import push_automa, push_recruit_bonus
from warcourt.games.scythe.model.tasks import (
    BEFORE_CARD,
    BEFORE_MOVES,
    BEFORE_TRACKER,
    IN_FULL,
    Task,
)
from warcourt.games.scythe.model.world import SIXTH_STAR, World, tell
from warcourt.games.scythe.rules.automa.moves import carry_out, finish_attack, possible_choice
from warcourt.games.scythe.rules.automa.tracker import (
    draw_card,
    move_marker,
    present_scheme,
    scheme_number,
)
from warcourt.games.scythe.rules.economy import gain, tell_transfer
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.turn import begin_turn


def play_automa(world: World, me: Player, task: Task) -> None:
    if task.detail == BEFORE_CARD:
        _begin(world, me)
    elif task.detail == BEFORE_MOVES:
        finish_attack(world, me)
        if not _move(world, me, task.amount):
            _take_gains(world, me, present_scheme(world).gains[me.faction.index])
            push_automa(world, me.seat, BEFORE_TRACKER)
            _pay_recruit(world, present_scheme(world).recruit)
    else:
        _end(world, me)


def _begin(world: World, me: Player) -> None:
    card = world.automa.card = draw_card(world, NO_CARD)
    skipped = world.rules.level.skips and AUTOMA_CARDS[card].skip
    if world.log is not None:
        fields = {"card": card + 1, "scheme": scheme_number(world), "skipped": skipped}
        tell(world, "automa_card", {"seat": me.seat, **fields})
    if skipped:
        begin_turn(world, PLAYER_SEAT)
    else:
        push_automa(world, me.seat, BEFORE_MOVES)


def _move(world: World, me: Player, start: i64) -> bool:
    """Make the first possible move from this place on the card, if there is one."""
    moves = present_scheme(world).moves
    for index in range(start, len(moves)):
        if has(moves[index].factions, me.faction.index):
            choice = possible_choice(world, me, moves[index], index)
            if choice is not None:
                following = index + 1 if world.rules.level.all_moves else len(moves)
                push_automa(world, me.seat, BEFORE_MOVES, following)
                carry_out(world, me, choice)
                return True
    return False


def _take_gains(world: World, me: Player, gains: Gains) -> None:
    level = world.rules.level
    if gains.power:
        gain(world, me, POWER, gains.power + level.extra_power)
    if gains.coins:
        gain(world, me, COINS, gains.coins + level.extra_coins)
    gain(world, me, CARDS, gains.cards)
    # Not through `gain`, which would place a star for the eighth.
    workers = min(gains.workers, MAX_WORKERS - me.worker_count)
    for _ in range(workers):
        me.add_worker(me.faction.home)
    tell_transfer(world, "gain", me, WORKERS, workers, me.faction.home)
    for _ in range(gains.fighters):
        _add_fighter(world, me)


def _add_fighter(world: World, me: Player) -> None:
    waiting = bit(CHARACTER) if me.pieces[CHARACTER] == NOWHERE else MECH_UNITS & ~me.mechs
    if waiting:
        unit = lowest(waiting)
        me.mechs |= bit(unit) & MECH_UNITS
        me.locate(bit(unit), me.faction.home)
        if world.log is not None:
            fields = {"seat": me.seat, "unit": UNIT_NAMES[unit], "hex": HEX_NAMES[me.faction.home]}
            tell(world, "automa_fighter", fields)


def _pay_recruit(world: World, recruit: i64) -> None:
    if recruit != NO_RECRUIT and has(world.seats[PLAYER_SEAT].recruits, recruit):
        push_recruit_bonus(world, PLAYER_SEAT, recruit, IN_FULL)


def _end(world: World, me: Player) -> None:
    if AUTOMA_CARDS[world.automa.card].advances:
        move_marker(world, me)
    if world.closer == NOBODY:
        begin_turn(world, PLAYER_SEAT)
    else:
        end_game(world, SIXTH_STAR)
