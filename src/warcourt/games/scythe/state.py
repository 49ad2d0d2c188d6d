"""A game of Scythe as the library shows it."""

from typing import Final, SupportsIndex, cast, final

from mypy_extensions import i64

from warcourt.core.actions import Action, ActionTable
from warcourt.core.events import Event, Json
from warcourt.core.reader import Reader
from warcourt.core.result import Result
from warcourt.core.rng import Rng, seeded
from warcourt.core.state import NOBODY, Seat
from warcourt.core.vector import Vector
from warcourt.games.scythe.codec.observation import write_observation
from warcourt.games.scythe.codec.read import read_players, read_rules, read_world
from warcourt.games.scythe.codec.view import write_view
from warcourt.games.scythe.codec.write import write_position
from warcourt.games.scythe.explain.preview import preview
from warcourt.games.scythe.explain.refusals import refusal
from warcourt.games.scythe.model.actions import ACTIONS
from warcourt.games.scythe.model.world import ENDINGS, FORFEIT, World, in_auction
from warcourt.games.scythe.rules.ending import end_game
from warcourt.games.scythe.rules.flow import advance, answer
from warcourt.games.scythe.rules.sampling import EVERYONE, redeal
from warcourt.games.scythe.rules.scoring import ranks, scores
from warcourt.games.scythe.rules.start.setup import deal_pairs, draw_rules, empty_stock, set_up

# Ready-made int objects, so that listing actions allocates none.
_BOXED: Final[list[object]] = list(range(len(ACTIONS)))


@final
class ScytheState(World):
    @property
    def game_name(self) -> str:
        return "scythe"

    def __reduce__(self) -> tuple[object, ...]:
        return state_from_position, (self.to_position(),)

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.player} to decide"
        return f"<Scythe, {self.players} players, round {self.round}, {status}>"

    def action_table(self) -> ActionTable:
        return ACTIONS

    def legal_actions(self) -> list[int]:
        return cast("list[int]", [_BOXED[action] for action in self.menu])

    def is_legal(self, action: Action) -> bool:
        return action in self.menu

    def apply(self, action: SupportsIndex, log: list[Event] | None = None) -> bool:
        # CPython calls a compiled method by its quick path only on the class that defines it.
        return super().apply(action, log)

    def play_unchecked(self, action: Action, log: list[Event] | None) -> bool:
        self.log = log
        self.irreversible = False
        answer(self, action)
        advance(self)
        self.log = None
        return self.irreversible

    def clone(self) -> "ScytheState":
        return self._copy(self.rng.copy())

    def sample(self, seat: int | None, seed: int) -> "ScytheState":
        viewer = self._viewer(seat)
        world = self._copy(seeded(seed))
        redeal(world, viewer)
        return world

    def view(self, seat: int | None) -> Json:
        return write_view(self, self._viewer(seat))

    def open_view(self) -> Json:
        return write_view(self, EVERYONE)

    def observe(self, seat: int) -> list[float]:
        self.check_observer(seat)
        vector = Vector()
        write_observation(vector, self, self._viewer(seat))
        return vector.to_list()

    def write_observation(self, seat: Seat, vector: Vector) -> None:
        write_observation(vector, self, seat)

    def to_position(self) -> Json:
        return write_position(self)

    def active_seat(self) -> int:
        return self.player if in_auction(self) else self.active

    def scores(self) -> list[int]:
        return scores(self)

    def preview(self, action: int) -> Json:
        return preview(self.sample(self.player, 0), action)

    def refusal(self, action: int) -> tuple[str, str]:
        return refusal(self, action)

    def end_by_forfeit(self, log: list[Event] | None) -> None:
        self.log = log
        end_game(self, FORFEIT)
        self.log = None

    def outcome(self) -> Result:
        order = ranks(self)
        winners = [seat for seat, rank in enumerate(order) if rank == 1]
        return Result(winners, scores(self), order, ENDINGS[self.ending])

    def _viewer(self, seat: int | None) -> i64:
        self.check_seat(seat)
        return NOBODY if seat is None else seat

    def _copy(self, rng: Rng) -> "ScytheState":
        seats = self.seats[:]
        for index in range(len(seats)):
            seats[index] = seats[index].copy()
        twin = ScytheState(self.rules, rng, seats, self.stock[:])
        self.copy_into(twin)
        return twin


def new_state(seed: int, options: Json) -> ScytheState:
    rng = seeded(seed)
    rules = draw_rules(options, rng)
    state = ScytheState(rules, rng, deal_pairs(rules, rng), empty_stock())
    set_up(state)
    advance(state)
    return state


def state_from_position(position: Json) -> ScytheState:
    reader = Reader(position, "position")
    rules = read_rules(reader)
    state = ScytheState(rules, reader["rng"].rng(), read_players(reader, rules), empty_stock())
    read_world(reader, state, EVERYONE)
    advance(state)
    return state


def state_from_view(view: Json, seed: int) -> ScytheState:
    reader = Reader(view, "view")
    rules = read_rules(reader)
    seat = reader["viewer"]
    viewer = NOBODY if seat.is_null() else seat.number(0, rules.players - 1)
    state = ScytheState(rules, seeded(seed), read_players(reader, rules), empty_stock())
    read_world(reader, state, viewer)
    redeal(state, viewer)
    advance(state)
    return state
