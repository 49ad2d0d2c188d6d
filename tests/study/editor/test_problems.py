"""Each way for a draft to be impossible is named, with its place; and what follows is derived."""

import json
from pathlib import Path
from typing import get_args

import pytest

from tests.study.editor.drafts import card, checked, fresh, scythe, state_of
from warcourt.games.scythe.shapes import drafts as scythe_shapes
from warcourt.games.voltrine.shapes import drafts as voltrine_shapes

LOCALE = Path(__file__).parents[3] / "web/src/locales/en"
LAKE = "C1"
INVADERS = {"invaders": True, "factions": ["albion", "togawa"]}
SOLO = {"automa": "automa", "mats": ["industrial"]}


def trap(at, penalty=None, armed=True):
    return {"hex": at, "armed": armed, "known": False, "penalty": penalty}


def edited(draft, changes):
    """A key is a field of the draft, or a seat's number and one of its fields."""
    for key, value in changes.items():
        seat, _, field = key.rpartition(".")
        (draft.get("seats", draft.get("sides"))[int(seat)] if seat else draft)[field] = value
    return draft


# By code: the options, the changes, and what the problem must say.
SCYTHE = {
    "out_of_range": ({}, {"1.power": 17}, {"seat": 1, "what": "power", "limit": 16}),
    "no_such_place": ({}, {"0.character": "Z9"}, {"what": "Z9"}),
    "no_character": ({}, {"1.character": None}, {"seat": 1}),
    "too_few_workers": ({}, {"0.workers": ["B4"]}, {"seat": 0, "count": 1}),
    "too_many_workers": ({}, {"0.workers": ["B4"] * 8 + ["B5"]}, {"count": 9, "hex": "B5"}),
    "shared_hex": ({}, {"1.character": "B5"}, {"hex": "B5", "seat": 0, "other": 1}),
    "foreign_base": ({}, {"0.character": "D8"}, {"hex": "D8", "seat": 0}),
    "on_lake": ({}, {"0.character": LAKE}, {"seat": 0, "hex": LAKE}),
    "worker_on_lake": ({}, {"0.workers": ["B4", LAKE]}, {"seat": 0, "hex": LAKE}),
    "stranded_resources": ({}, {"resources": {"A5": {"oil": 1}}}, {"hex": "A5"}),
    "structure_site": ({}, {"0.structures": {"mill": LAKE}}, {"what": "mill", "hex": LAKE}),
    "two_structures": (
        {},
        {"0.structures": {"mill": "E4"}, "1.structures": {"mine": "E4"}},
        {"hex": "E4"},
    ),
    "encounter_site": ({}, {"encounter_tokens": ["E4"]}, {"hex": "E4"}),
    "foreign_token": ({}, {"0.flags": ["E4"]}, {"seat": 0, "hex": "E4"}),
    "too_many_tokens": (INVADERS, {"0.flags": ["B4", "B5", "E4", "E3", "E5"]}, {"count": 5}),
    "token_site": (INVADERS, {"1.traps": [trap("A5")]}, {"seat": 1, "hex": "A5"}),
    "two_tokens": (INVADERS, {"0.flags": ["E4"], "1.traps": [trap("E4")]}, {"hex": "E4"}),
    "same_trap": (
        INVADERS,
        {"1.traps": [trap("E4", "power"), trap("E3", "power")]},
        {"what": "power"},
    ),
    "cubes_differ": ({}, {"0.upgrades": ["move"]}, {"seat": 0, "count": 1, "limit": 0}),
    "recruits_differ": ({}, {"1.recruit_bonuses": ["coins"]}, {"seat": 1, "count": 0, "limit": 1}),
    "no_factory_card": ({}, {"1.section": "factory"}, {"seat": 1}),
    "two_factory_cards": ({}, {"1.factory_cards": [1, 2]}, {"seat": 1}),
    "factory_pile": ({}, {"factory_pile": [1, 2, 3], "0.factory_cards": [4]}, {"limit": 2}),
    "card_twice": (
        {},
        {"0.objectives": [7], "1.revealed": [7]},
        {"card": 7, "seat": 1, "other": 0},
    ),
    "foreign_card": ({}, {"0.factory_cards": [13]}, {"card": 13, "what": "factory_cards"}),
    "too_many_objectives": ({}, {"0.objectives": [1, 2], "0.revealed": [None]}, {"count": 3}),
    "too_many_copies": (
        {},
        {"1.hand": [5] * 3, "combat_discards": [5] * 4},
        {"card": 5, "limit": 6},
    ),
    "too_many_cards": ({}, {"0.hand": [None] * 41}, {"count": 43, "limit": 42}),
    "too_many_stars": ({}, {"0.combat_stars": 3}, {"seat": 0, "what": "combat", "limit": 2}),
    "sixth_star": (
        {},
        {
            "0.combat_stars": 2,
            "0.power": 16,
            "0.revealed": [1],
            "0.earned": ["popularity"],
            "0.workers": ["B4"] * 8,
        },
        {"seat": 0},
    ),
    "too_many_encounters": ({}, {"encounters_seen": [4]}, {"count": 1, "limit": 0}),
    "triumph_tiles": (
        {"triumphs": "tiles"},
        {"triumph_tiles": ["power"]},
        {"count": 1, "limit": 10},
    ),
    "automa_turn": (SOLO, {"active": 1}, {}),
    "automa_mat": (SOLO, {"1.structures": {"mill": "E4"}}, {"seat": 1}),
}
ALL_BUT_7 = [value for value in range(1, 16) if value != 7]
VOLTRINE = {
    "out_of_range": ({"1.bonus": 4}, {"seat": 1, "what": "bonus", "limit": 3}),
    "too_many_copies": (
        {"0.hand": [card(9)], "1.walls": [None, card(9), None], "gardens": [9] + [None] * 8},
        {"value": 9, "spots": ["0:hand1", "1:walls2", "cell1"]},
    ),
    "too_many_cards": (
        {
            f"{seat}.{zone}": [card()] * 3
            for seat in "01"
            for zone in ("hand", "court", "walls", "backstage")
        }
        | {"gardens": list(range(1, 10))},
        {"count": 33, "limit": 30},
    ),
    "needs_value": ({"1.court": [None, card(up=True), None]}, {"seat": 1, "place": "court2"}),
    "hand_too_large": (
        {"1.hand": [card()] * 4, "used": ["draw"]},
        {"seat": 1, "count": 4, "limit": 3},
    ),
    "empty_court": ({"0.court": [None] * 3}, {"seat": 0}),
    "third_loss": ({"1.losses": 3}, {"seat": 1}),
    "no_heroes": ({"0.hero": card(3)}, {"seat": 0, "place": "hero"}),
    "cannot_wear": ({"0.hand": [card(3, poison=1)]}, {"seat": 0, "place": "hand1"}),
    "reserve_full": ({"0.reserve": ["mask"] * 4}, {"seat": 0, "limit": 3}),
    "no_such_piece": ({"0.reserve": ["sword"]}, {"seat": 0}),
    "no_value_fits": (
        {"0.hand": [card(7)] * 2, "1.hand": [card(ruled_out=ALL_BUT_7)]},
        {"seat": 1, "place": "hand1"},
    ),
    "no_deal_fits": ({"1.hand": [card(ruled_out=ALL_BUT_7)] * 3}, {"seat": 1, "place": "hand3"}),
}


@pytest.mark.parametrize("code", get_args(scythe_shapes.ProblemCode))
def test_scythe_names_the_one_cause_and_its_place(code):
    options, changes, told = SCYTHE[code]
    (problem,) = checked(edited(scythe(**options), changes))["problems"]
    assert problem.items() >= {"code": code, **told}.items()


@pytest.mark.parametrize("code", get_args(voltrine_shapes.ProblemCode))
def test_voltrine_names_the_one_cause_and_its_place(code):
    changes, told = VOLTRINE[code]
    (problem,) = checked(edited(fresh("voltrine"), changes))["problems"]
    assert problem.items() >= {"code": code, **told}.items()


@pytest.mark.parametrize(
    ("game", "shapes"), [("scythe", scythe_shapes), ("voltrine", voltrine_shapes)]
)
def test_the_page_has_a_sentence_for_every_finding(game, shapes):
    texts = json.loads((LOCALE / f"{game}-editor.json").read_text(encoding="utf-8"))
    assert set(texts["editor"]["finding"]) == {
        *get_args(shapes.ProblemCode),
        *get_args(shapes.NoteCode),
    }


def stars(options, changes):
    return state_of(edited(scythe(**options), changes)).view(0)["seats"][0]["stars"]


def test_stars_follow_from_the_table_unless_their_cause_is_gone():
    assert stars({}, {"0.mechs": ["B4"] * 4, "0.power": 16}) == ["mechs", "power"]
    assert stars({}, {"0.power": 3, "0.earned": ["power", "mechs"]}) == ["power"]
    both = {"0.mechs": ["B4"] * 4, "0.recruits": ["upgrade", "deploy", "build", "enlist"]}
    assert stars({"triumphs": "peace"}, both) == ["mechs"]
    assert stars({"triumphs": "peace"}, both | {"0.earned": ["recruits"]}) == ["recruits"]


def test_a_full_mat_needs_no_word_on_where_its_cubes_lie():
    cubes = ["move", "coins", "popularity", "produce", "power", "cards"]
    assert stars({}, {"0.upgrades": cubes}) == ["upgrades"]


def test_a_character_has_taken_the_token_under_it():
    draft = scythe()
    site = draft["seats"][0]["character"] = draft["encounter_tokens"][0]
    assert site not in state_of(draft).view(0)["encounter_tokens"]


def notes(draft):
    return [(note["code"], note.get("seat")) for note in checked(draft)["notes"]]


def test_a_note_owns_up_to_each_guess_that_the_viewer_will_see():
    assert notes(scythe()) == [
        ("guessed_hand", 0),
        ("guessed_objectives", 0),
        ("guessed_tile", None),
    ]
    entered = {"0.hand": [4], "0.objectives": [1, 2], "structure_tile": "in_a_line"}
    assert notes(edited(scythe(), entered)) == []
    more = {"0.factory_cards": [None], "1.hand": [2, None], "0.workers": ["B4"] * 7}
    assert notes(edited(scythe(), entered | more)) == [
        ("guessed_factory_card", 0),
        ("guessed_factory_pile", None),
        ("guessed_round", None),
        ("not_seen", 1),
    ]
    sprung = {"1.traps": [trap("E4"), trap("E3", armed=False)]}
    assert notes(edited(scythe(**INVADERS), entered | sprung)) == [("guessed_trap", 1)]
    assert notes(edited(fresh("voltrine"), {"1.hand": [card(4)]})) == [
        ("guessed_cards", 0),
        ("not_seen", 1),
    ]


@pytest.mark.parametrize(
    "draft",
    [
        lambda: edited(
            scythe(), {"0.hand": [4], "0.objectives": [1, 2], "structure_tile": "in_a_line"}
        ),
        lambda: edited(
            fresh("voltrine"), {"0.hand": [], "0.court": [card(5, up=True), None, None]}
        ),
    ],
)
def test_the_seed_deals_the_unknown_and_nothing_that_the_viewer_sees(draft):
    one, again, other = (state_of(draft(), seed) for seed in (1, 1, 2))
    assert one.to_position() == again.to_position()
    assert one.open_view() != other.open_view()
    assert one.view(0) == other.view(0)


def test_a_faction_keeps_what_was_entered_when_the_players_change():
    entered = edited(scythe(), {"1.character": "E4", "1.section": "move", "viewer": 1, "active": 1})
    options = {"players": 3, "factions": ["rusviet", "saxony"], "mats": ["agricultural"]}
    draft = fresh("scythe", entered, **options)
    assert (draft["viewer"], draft["active"]) == (1, 0)
    assert [draft["seats"][0][key] for key in ("character", "coins")] == ["E4", 7]
    assert state_of(draft).players == 3


def test_swapping_the_factions_leaves_the_viewer_in_the_same_chair():
    draft = fresh("scythe", scythe(), factions=["rusviet", "nordic"])
    assert (draft["viewer"], draft["seats"][0]["character"]) == (0, "D8")
