"""Cards can be added in the data alone, and the data holds no figure that nothing reads."""

import json
import shutil
from pathlib import Path

import pytest

import warcourt
from tests.games.scythe.programs import run
from warcourt.games.scythe.components.cards import Offer

FACTORY_CARD = """
  { number = 19, cost = {}, choices = [{ coins = 9 }, { power = 2 }, { popularity = 1 }] },"""
OBJECTIVE = """
  { number = 28, end_of_turn = false, all = [{ count = "workers", min = 2 }] },"""
ENCOUNTER = """
[[encounters]]
number = 43
options = [
  { cost = {}, gain = { coins = 9 } },
  { cost = { coins = 1 }, gain = { oil = 3 } },
  { cost = { popularity = 1 }, gain = { upgrade = 1 } },
]
"""
PLAY_THE_NEW_CARDS = """
import json, sys, warcourt

old = warcourt.from_position(json.loads(sys.argv[1]))
position = old.to_position()
position["seats"][0] |= {"objectives": [1, 28], "factory_card": 19, "character": "B3"}
position["encounters_seen"] = list(range(1, 29))
position["encounter_tokens"] = ["B4"]
position["seats"][0]["mechs"][0] = "B3"
heard = {}
for level in ("easy", "medium", "hard"):
    state, log = warcourt.from_position(position), []
    bot = warcourt.make_bot(level, effort=0.002)
    while not state.is_over:
        assert state.legal_actions() == sorted(state.legal_actions())
        state.apply(bot.choose(state.sample(state.player, 0)), log)
    heard[level] = sorted({f"{e.kind} {e.fields.get('card')}" for e in log})
new = warcourt.from_position(position)
print(json.dumps({
    "names": warcourt.game("scythe").actions.names,
    "old": old.observe(0),
    "new": new.observe(0),
    "menu": [new.action_name(action) for action in new.legal_actions()],
    "heard": heard,
}))
"""
UNREAD_FIGURES = """
import json, tomllib

unread, loads = set(), tomllib.loads

class Watched(dict):
    def __init__(self, table, path):
        super().__init__({key: watch(value, f"{path}.{key}") for key, value in table.items()})
        self.path = path
        unread.update(f"{path}.{key}" for key in table)

    def __getitem__(self, key):
        read.add(f"{self.path}.{key}")
        return super().__getitem__(key)

    def get(self, key, default=None):
        return self[key] if key in self else default

def watch(value, path):
    if isinstance(value, list):
        return [watch(item, path) for item in value]
    return Watched(value, path) if isinstance(value, dict) else value

read = set()
tomllib.loads = lambda text: watch(loads(text + "\\n[spare]\\nfigure = 1"), "")
import warcourt
warcourt.new_game("scythe", seed=0)
print(json.dumps(sorted(unread - read)))
"""


def with_last_card(text, deck, card):
    end = text.index("\n]", text.index(f"\n{deck} = ["))
    return text[:end] + card + text[end:]


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """What a copy of the package shows once it has three more cards, beside today's game."""
    site = tmp_path_factory.mktemp("grown")
    shutil.copytree(
        Path(warcourt.__file__).parent, site / "warcourt", ignore=shutil.ignore_patterns("static")
    )
    cards = site / "warcourt/games/scythe/data/cards.toml"
    text = with_last_card(cards.read_text("utf-8"), "factory", FACTORY_CARD)
    cards.write_text(with_last_card(text, "objectives", OBJECTIVE) + ENCOUNTER, "utf-8")
    pairs = {"factions": ["nordic", "rusviet"], "mats": ["industrial", "patriotic"]}
    state = warcourt.new_game("scythe", seed=3, max_rounds=6, **pairs)
    return state, run(PLAY_THE_NEW_CARDS, json.dumps(state.to_position()), site=site)


def test_new_cards_move_no_action_id(grown):
    names = warcourt.game("scythe").actions.names
    assert grown[1]["names"] == [*names, "top:factory:3", "factory:19", "objective:28"]
    assert grown[1]["menu"][-2:] == ["section:factory", "objective:28"]


def test_new_cards_only_append_to_the_observation(grown):
    state, shown = grown
    today = state.observe(0)
    assert shown["old"] == today + [0] * 11
    # The encounter seen and drawn, the objective, the pile, and each of seven seats' Factory card.
    assert shown["new"][len(today) :] == [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_bots_play_new_cards_with_the_shipped_weights(grown, level):
    assert {"objective 28", "top 19", "option 43"} <= set(grown[1]["heard"][level])


def test_every_figure_of_the_rules_tables_is_read():
    """The page is sent whole tables of factions, mats and cards; these are for the engine."""
    tables = (".abilities", ".pieces", ".factory_move", ".tracks", ".triumphs", ".structures")
    tables += (".flags", ".crowded", ".combat", ".batches", ".banned_pairs", ".spare")
    assert [path for path in run(UNREAD_FIGURES) if path.startswith(tables)] == [
        ".spare",
        ".spare.figure",
    ]


def test_a_card_that_no_action_could_play_is_refused_by_name():
    with pytest.raises(ValueError, match="says 'powr', which is none of food, wood"):
        Offer({}, {"powr": 3})
    with pytest.raises(ValueError, match="at most 9 of a good"):
        Offer({}, {"coins": 10})
