"""The JSON that a Scythe game shows in its views.

A hex is named by its row and column ("E4"). A unit is "character", "mech1" to "mech4" (by its
slot on the faction mat) or "worker1" to "worker8". Cards go by their printed number.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from warcourt.games.scythe.shapes.modules import AutomaView, Envelope, PeekView

Resource = Literal["food", "wood", "metal", "oil"]
Section = Literal["move", "trade", "produce", "bolster", "factory"]
Bottom = Literal["upgrade", "deploy", "build", "enlist"]
Structure = Literal["mine", "armory", "mill", "monument"]
Cube = Literal["move", "coins", "popularity", "produce", "power", "cards"]
# The four one-time recruit bonuses, and also the four Trap penalties.
Asset = Literal["coins", "power", "popularity", "combat_cards"]
Triumph = Literal[
    "upgrades", "mechs", "structures", "recruits", "workers", "popularity", "power",
    "objective", "combat", "encounters", "factory_card", "resources", "combat_cards", "tracker",
]  # fmt: skip
AutomaLevel = Literal["autometta", "automa", "automaszyna", "ultimaszyna"]
Track = Literal["standard", "war", "peace", "tiles"]
# Keys: an Asset, a Resource, workers, resources (any mix), upgrade, deploy, build, enlist, produce;
# on promotional cards also different_resources (a cost), view_hand and transfer.
Amounts = dict[str, int]


class Options(TypedDict):
    players: int
    edition: Literal["classic", "tournament"]
    factions: list[str | None]
    mats: list[str | None]
    invaders: bool
    auction: bool
    gifts: bool
    max_rounds: int
    triumphs: Track
    promos: bool
    automa: AutomaLevel | Literal["none"]
    bidding: Literal["open", "sealed"]


class TaskView(TypedDict):
    """One entry of the stack of things to do. The last is the decision being asked.

    kind: what `amount`, `detail` and `hexes` mean -> the actions that answer it
    turn: detail is what is next (section, top, bottom, end) -> section:S, top:X, bottom, end_turn
        (amount is 1 once an end-of-turn objective is revealed)
    move: units left; detail mat or factory -> unit:KIND:HEX, done
    step: steps left; the unit; where it began -> load:X, to:HEX, done (once it has stepped)
    produce: territories left; detail mill if the Mill is free; candidates -> produce:HEX, done
    resources: how many left; where they may go -> gain:RESOURCE:HEX, done
    pay: how many left; the resource -> pay:HEX
    coerce: as pay, but a card may pay for one -> pay:HEX, discard:VALUE
    discard: a card as a Factory cost -> discard:VALUE
    upgrade -> upgrade:CUBE:BOTTOM, done          enlist -> enlist:BOTTOM:ASSET, done
    deploy -> deploy:SLOT:HEX, done               build -> build:STRUCTURE:HEX, done
    amount: the most on offer; the good; where it lands -> amount:N
    fight: which combat is next -> fight:HEX      ability: Artillery or Ronin -> ability, done
    dial -> dial:N                                cards -> cards:none, cards:2+2+5
    retreat: the unit that leaves next -> load:worker, retreat:HEX
    encounter: amount is the option already taken, or 0 -> option:N, done (after Meander's first)
    factory -> factory:CARD                       token -> flag, trap:ASSET, done
    rearm: hexes holds the Trap -> rearm, done    bid -> bid:FACTION:COINS
    value: a sealed bid, for one pair after another, the best first -> value:FACTION:COINS
    spend: resources that a Factory card still costs; what paid the last one (a resource,
        combat_cards, or "" at first) -> spend:RESOURCE:HEX, discard:VALUE (Coercion, at first)
    worker: hexes holds the mechs' territories -> worker:HEX, done
    peek: whose hand to see -> peek:SEAT, done
    transfer: hexes holds the origin, `turn.moved` the units picked and `turn.hold` their cargo
        -> send:KIND; done, until a unit is picked; after that load:X, transfer:HEX
    The other kinds resolve by themselves and are never last. While the Automa's turn waits for the
    player, the first task is `automa` and not `turn`.

    `partial`, offered with turn, produce, enlist, encounter and Ronin, makes the next action's
    benefits ask for an amount. `objective:CARD` and `gift:SEAT:COINS` come wherever they are legal.
    A decision with one answer is taken by the engine if public facts force it.
    """

    kind: Literal[
        "turn", "move", "step", "produce", "resources", "pay", "coerce", "discard", "upgrade",
        "deploy", "build", "enlist", "amount", "fight", "ability", "dial", "cards", "retreat",
        "encounter", "factory", "token", "rearm", "bid", "gain", "recruits", "bonus", "arrive",
        "prepare", "resolve", "after_move", "value", "spend", "worker", "peek", "transfer",
        "automa",
    ]  # fmt: skip
    seat: int
    amount: int
    detail: str
    hexes: list[str]


class ScoreLine(TypedDict):
    """What a seat would score now. `total` is the sum of the `*_coins` and `coins`, less `bid`."""

    tier: int
    coins: int
    stars: int
    star_coins: int
    territories: int
    territory_coins: int
    resources: int
    resource_coins: int
    structure_count: int
    structure_coins: int
    meander_coins: int
    bid: int
    total: int


class Progress(TypedDict):
    """One condition of an objective; for a one-territory card, on the closest territory."""

    count: str
    terrain: str | None
    value: int
    min: int | None
    max: int | None
    met: bool


class ObjectiveView(TypedDict):
    card: int
    # False once it is revealed, or if the track has no slot left for it.
    open: bool
    met: bool
    progress: list[Progress]


class Commitment(TypedDict):
    power: int
    cards: list[int]


class TrapView(TypedDict):
    hex: str
    armed: bool
    # Whether it has been sprung before, so that everyone knows its penalty.
    known: bool
    penalty: Asset | None


class SeatView(TypedDict):
    faction: str
    # Null for the Automa, which has no mat, bottom actions, objectives or resources.
    mat: str | None
    coins: int
    power: int
    popularity: int
    # Where the action token stands.
    section: Section | None
    # Null while the Automa's is off the map.
    character: str | None
    mechs: list[str | None]
    workers: list[str]
    structures: dict[Structure, str]
    # Cubes moved away from the top row, and how many lie on each bottom action.
    upgrades: list[Cube]
    discounts: dict[Bottom, int]
    recruits: list[Bottom]
    recruit_bonuses: list[Asset]
    stars: list[Triumph]
    factory_card: int | None
    revealed_objectives: list[int]
    flags: list[str]
    bid: int
    # How many it has resolved. Only off the standard track.
    encounters: NotRequired[int]
    hand_size: int
    # Null where the viewer may not know. `scouted`: this seat's cards that Scout's owner holds.
    hand: list[int] | None
    scouted: list[int] | None
    objectives: list[ObjectiveView] | None
    commitment: Commitment | None
    traps: list[TrapView]
    # Worked out from the above, so that a page needs no rules.
    abilities: list[str]
    open_objectives: int
    controlled: list[str]
    resources: dict[Resource, int]
    produce_cost: Amounts
    bottom_costs: dict[Bottom, int]
    # Its progress: for the standard track's triumphs, and for any other that this game pays.
    triumph_counts: dict[Triumph, int]
    # Those that can still give it a star: a slot is free, or Saxony needs none.
    open_triumphs: list[Triumph]
    score: ScoreLine


class TriumphSpace(TypedDict):
    """One triumph that a track pays. Those of no space earn no star, but for Saxony's."""

    triumph: Triumph
    # The count that earns a star, and how many stars a player can have for it.
    need: int
    stars: int
    # The neighbouring space that is the same slot: only the one that is met first pays.
    shared_with: NotRequired[Triumph]
    # Absent if the star comes at once, on anyone's turn.
    when: NotRequired[Literal["own_turn", "end_of_own_turn"]]


class Hold(TypedDict):
    """The cargo of the unit about to step. Keys: a Resource, worker and moved_worker."""

    aboard: Amounts
    loadable: Amounts
    # What the last piece to leave a territory would give up.
    lost_if_left: Amounts
    # What a mech would give up, if anything, by taking every worker along.
    lost_with_workers: NotRequired[Amounts]


class Cargo(TypedDict):
    workers: list[str]
    resources: dict[Resource, int]


class AdvanceView(TypedDict):
    """A fighter that entered a combat, and how to send it back if the game ends first."""

    unit: str
    origin: str
    cargo: Cargo


class TurnView(TypedDict):
    seat: int
    # Whether `partial` was just played.
    partial: bool
    moved: list[str]
    # Loaded for the coming step only; it is all put down on arrival.
    cargo: Cargo
    hold: Hold | None
    advances: list[AdvanceView]
    workers_driven_off: int
    toka_used: bool
    token_due: bool


class CombatView(TypedDict):
    hex: str
    attacker: int
    defender: int
    # Attacker first.
    card_limits: list[int]


class Standing(TypedDict):
    """The highest bid on a pair."""

    seat: int
    coins: int


class Ending(TypedDict):
    reason: Literal["sixth_star", "round_limit", "forfeit"]
    ranks: list[int]
    # What parted the leaders if their scores were level; "shared" if nothing did.
    tie_break: (
        Literal[
            "units", "structures", "pieces", "power", "popularity", "resources", "territories",
            "stars", "shared",
        ]
        | None
    )  # fmt: skip


class Forfeit(TypedDict):
    seat: int
    reason: str


class View(TypedDict):
    game: Literal["scythe"]
    format: int
    options: Options
    viewer: int | None
    player: int | None
    round: int
    # Seats in turn order.
    order: list[int]
    # While `auction` is not null these are the pairs on offer, which belong to no seat yet.
    seats: list[SeatView]
    auction: list[Standing | None] | None
    # With bidding="sealed": by seat, not by pair.
    sealed_bids: NotRequired[list[Envelope]]
    # With an Automa.
    automa: NotRequired[AutomaView]
    # With promos.
    peek: NotRequired[PeekView | None]
    tasks: list[TaskView]
    turn: TurnView
    combat: CombatView | None
    resources: dict[str, dict[Resource, int]]
    structure_tile: str
    triumph_track: list[TriumphSpace]
    # With triumphs="tiles": the ten drawn, from which `triumph_track` is made.
    triumph_tiles: NotRequired[list[Triumph]]
    encounter_tokens: list[str]
    encounter_card: int | None
    encounters_seen: list[int]
    combat_deck_size: int
    combat_discards: list[int]
    factory_pile_size: int
    # Known to those who have been to the Factory, until the Automa has a card too.
    factory_pile: list[int] | None
    forfeits: list[Forfeit]
    ending: Ending | None
