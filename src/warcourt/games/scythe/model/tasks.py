"""The stack of things still to do. `shapes.views.TaskView` says what each kind's fields mean."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from warcourt.core.state import Seat
from warcourt.games.scythe.components.board import Hexes
from warcourt.games.scythe.components.goods import RESOURCES

TaskKind = i64

# A kind is its index here. Observations show it, so only append; the order means nothing else.
TASK_NAMES: Final = [
    "gain", "recruits", "pay", "coerce", "discard", "amount", "produce", "resources", "upgrade",
    "deploy", "build", "enlist", "retreat",
    "turn", "move", "step", "arrive", "fight", "prepare", "ability", "dial", "cards", "resolve",
    "after_move", "encounter", "factory", "token", "rearm", "bonus", "bid",
    "value", "spend", "worker", "peek", "transfer", "automa",
]  # fmt: skip
GAIN: Final = 0
RECRUITS: Final = 1
PAY: Final = 2
COERCE: Final = 3
DISCARD: Final = 4
AMOUNT: Final = 5
PRODUCTION: Final = 6
NEW_RESOURCES: Final = 7
UPGRADING: Final = 8
DEPLOYING: Final = 9
BUILDING: Final = 10
ENLISTING: Final = 11
RETREAT: Final = 12
TURN: Final = 13
MOVE: Final = 14
STEP: Final = 15
ARRIVE: Final = 16
FIGHT: Final = 17
PREPARE: Final = 18
ABILITY: Final = 19
DIAL: Final = 20
COMMIT: Final = 21
RESOLVE: Final = 22
AFTER_MOVE: Final = 23
ENCOUNTER: Final = 24
FACTORY_VISIT: Final = 25
TOKEN: Final = 26
REARM: Final = 27
BONUS: Final = 28
BID: Final = 29
VALUING: Final = 30
SPENDING: Final = 31
NEW_WORKER: Final = 32
PEEKING: Final = 33
TRANSFERRING: Final = 34
AUTOMA: Final = 35

# Bit sets of kinds. These resolve by themselves.
AUTOMATIC: Final = (
    1 << GAIN | 1 << RECRUITS | 1 << BONUS | 1 << ARRIVE | 1 << PREPARE | 1 << RESOLVE
    | 1 << AFTER_MOVE | 1 << AUTOMA
)  # fmt: skip
DEVELOPMENTS: Final = 1 << UPGRADING | 1 << DEPLOYING | 1 << BUILDING | 1 << ENLISTING
PROMOTIONAL: Final = 1 << SPENDING | 1 << NEW_WORKER | 1 << PEEKING | 1 << TRANSFERRING
# The costs and benefits of an action or a card.
DEALINGS: Final = (
    1 << GAIN | 1 << RECRUITS | 1 << PAY | 1 << COERCE | 1 << DISCARD | 1 << AMOUNT
    | 1 << PRODUCTION | 1 << NEW_RESOURCES | DEVELOPMENTS | PROMOTIONAL
)  # fmt: skip
# These finish something that has begun, so they go on after a sixth star (S75, S77, S79). Any
# other kind starts something new, and the game ends before it (S74).
FINISHING: Final = DEALINGS | 1 << RETREAT

DEVELOPMENT_OF_BOTTOM: Final = vec[i64]([UPGRADING, DEPLOYING, BUILDING, ENLISTING])

# The detail of TURN: what comes next.
STAGES: Final = ["section", "top", "bottom", "end"]
BEFORE_SECTION: Final = 0
BEFORE_TOP: Final = 1
BEFORE_BOTTOM: Final = 2
BEFORE_END: Final = 3
# The amount of TURN after an end-of-turn objective, which not even a gift may follow (S54).
CLOSED: Final = 1

# The detail of AUTOMA: what comes next. Its amount is the first move on the card yet to be tried.
AUTOMA_STAGES: Final = ["card", "moves", "tracker"]
BEFORE_CARD: Final = 0
BEFORE_MOVES: Final = 1
BEFORE_TRACKER: Final = 2

# The amount of RECRUITS and BONUS: as a rule; after `partial`; once the player has collected.
IN_FULL: Final = 0
ASK_AMOUNT: Final = 1
NEIGHBOURS_ONLY: Final = 2

# The detail of MOVE.
MOVE_SOURCES: Final = ["mat", "factory"]
MAT_MOVE: Final = 0
FACTORY_MOVE: Final = 1

# The detail of PRODUCTION.
MILL_STATES: Final = ["", "mill"]
WITHOUT_MILL: Final = 0
WITH_MILL: Final = 1

# The detail of SPENDING: what paid for the resource before this one.
SPENT: Final = ["", "combat_cards", *RESOURCES]
NOTHING_SPENT: Final = 0
SPENT_CARD: Final = 1
SPENT_FOOD: Final = 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Task:
    """One entry, linked to the one below. It never changes, so clones share the stack."""

    def __init__(
        self,
        kind: TaskKind,
        seat: Seat,
        amount: i64,
        detail: i64,
        hexes: Hexes,
        below: "Task | None",
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.amount = amount
        self.detail = detail
        self.hexes = hexes
        self.below = below


# Lies under every stack, and is all that is left when the game is over.
FLOOR: Final = Task(TURN, 0, 0, BEFORE_END, 0, None)


def stacked(top: Task) -> list[Task]:
    """The whole stack, from the bottom up."""
    tasks: list[Task] = []
    task = top
    while task.below is not None:
        tasks.append(task)
        task = task.below
    tasks.reverse()
    return tasks


def is_waiting(top: Task, kind: TaskKind, seat: Seat) -> bool:
    task = top
    while task.below is not None:
        if task.kind == kind and task.seat == seat:
            return True
        task = task.below
    return False
