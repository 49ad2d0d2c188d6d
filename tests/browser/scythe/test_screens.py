"""Scythe's screens fit every size and language, at their most crowded."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import PICKS, check_layout, resize
from tests.browser.scythe.table import Table
from tests.games.scythe.positions import seat

RIVALS = [
    seat("polania", character="D3", mechs={"speed": "D3"}, workers=["D3", "E1"], power=3),
    *map(seat, ["nordic", "crimea", "saxony", "albion", "togawa"]),
]
TIGHT = {"sizes": ["360x640", "844x340"], "languages": ["pt-BR"]}


def crowded(**edits):
    fields = {
        "character": "D4",
        "mechs": {"speed": "D4", "riverwalk": "C7", "township": "G5"},
        "workers": ["D4", "D4", "D4", "D7", "E7", "C2", "G3"],
        "hand": [2, 2, 2, 2, 3, 3, 3, 4, 5, 5],
        "objectives": [22, 15],
        "power": 9,
        "popularity": 9,
        "coins": 18,
    }
    return seat("rusviet", "militant", **fields | edits)


STOCK = {
    "D4": {"food": 12, "wood": 4, "metal": 3, "oil": 4},
    "E7": {"food": 2, "wood": 2, "metal": 2, "oil": 2},
}


def test_a_crowded_turn_at_seven_seats(app):
    mine = crowded(factory_card=2)
    table = Table.at(app, mine, *RIVALS, bots="random", resources=STOCK, triumphs="tiles")
    in_view = f'{PICKS}, [data-part="tile"], [data-bottom]'
    check_layout(app, "scythe-turn", pick=in_view, languages=["it"])
    for name, presses in [
        ("trade", "top:resources"),
        ("pay", "bulk:gain:oil gain:oil:D7 bottom"),
        ("piece", "pay:D4"),
    ]:
        table.press(presses)
        check_layout(app, f"scythe-{name}", **TIGHT)


def test_a_crowded_move_and_its_combat(app):
    table = Table.at(app, crowded(), *RIVALS, bots="random", resources=STOCK)
    for name, presses in [
        ("units", "top:move"),
        ("cargo", "unit:mech:D4 load:worker"),
        ("commit", "to:D3 unit:character:D4 to:D3"),
        ("reveal", "dial:7 card:5 card:4 commit"),
    ]:
        table.press(presses)
        check_layout(app, f"scythe-{name}", **TIGHT)


def test_an_encounter_and_a_full_factory(app):
    for name, origin, goal in [("encounter", "D2", "E2"), ("factory", "D4", "E4")]:
        mine = seat("rusviet", character=origin)
        table = Table.at(app, mine, *RIVALS, bots="random", encounter=16)
        table.press(f"top:move unit:character:{origin} to:{goal} done")
        check_layout(app, f"scythe-{name}", **TIGHT)


@pytest.mark.parametrize("bidding", ["open", "sealed"])
def test_an_auction_of_seven_and_its_score_sheet(app, bidding):
    options = {"invaders": True, "auction": True, "bidding": bidding, "max_rounds": 1}
    app.open_table("scythe", ["human"] + ["easy"] * 6, options=options, seed=1)
    table = Table(app)
    bidders = (
        table.part("players").locator("li").evaluate_all("all => all.map(e => e.dataset.seat)")
    )
    assert bidders == list("0123456") != list(map(str, table.view["order"]))
    check_layout(app, f"scythe-{bidding}-bids", **TIGHT)
    if bidding == "open":
        return

    table.press("seal")
    check_layout(app, "scythe-sealed-run", **TIGHT)
    table.press("continue top:coins end_turn")
    table.expect_score_sheet()
    check_layout(app, "scythe-scores", **TIGHT)
    resize(app, "360x640")
    for name in ["Player 1", *(f"Easy bot {number}" for number in range(2, 8))]:
        expect(app.page.get_by_role("rowheader").get_by_text(name, exact=True)).to_be_visible()


def test_the_automa(app):
    app.open_table("scythe", ["human", "random"], options={"automa": "automa"}, seed=11)
    Table(app).press("top:power end_turn")
    check_layout(app, "scythe-automa", **TIGHT)
