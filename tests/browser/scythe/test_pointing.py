"""Shortcuts save presses, take no legal play away, and warn of what cannot be taken back."""

import random
from collections import Counter

from playwright.sync_api import expect

from benchmarks.scythe_pointing import Pointer, plan_from, verb_of
from tests.browser.finger import drag_by_finger
from tests.browser.scythe.table import Table
from tests.browser.steps import press_choice
from tests.games.scythe.positions import seat
from tests.games.scythe.test_warnings import FIVE, veteran

RIVAL = seat("rusviet", "agricultural")
CONTROLS = (
    """() => [...document.querySelectorAll('[data-offer]')].map(each => each.dataset.offer)"""
)
# These are answered on a panel of their own, whose tests are in test_combat.py.
ON_THE_DIAL = ("dial", "cards")


def rich(app, **edits):
    fields = {"mechs": {"speed": "D2"}, "workers": ["D2", "D2", "E1", "E2"], "coins": 9, "power": 9}
    stock = {at: dict.fromkeys(["food", "wood", "metal", "oil"], 4) for at in ("D2", "E1")}
    mine = seat("polania", "industrial", **fields | edits)
    return Table.at(app, mine, RIVAL, bots="random", resources=stock)


def leads_to(action, controls):
    """Whether a glowing control plays an action, or begins the presses that do."""
    if action == "load:all":
        return any(key.startswith("load:") for key in controls)
    # Done moving is End turn when nothing else could follow.
    wanted = {action, action.rpartition(":")[0], *["end_turn"] * (action == "done")}
    return not wanted.isdisjoint(controls)


def test_every_legal_play_is_reached_by_pointing(app):
    """Random play that prefers the kinds of action seen least, so that it meets them all."""
    table, rng, seen = rich(app, objectives=[12, 14], coins=30), random.Random(3), Counter()

    def choose(world):
        names = [world.action_name(action) for action in world.legal_actions()]
        # A load is one only once a step follows it, and `partial` is a switch on the next action.
        if last[-1].startswith(("load", "partial")):
            names = [
                name for name in names if verb_of(name) not in ("done", "end_turn", "objective")
            ]
        if "end_turn" in names and "bottom" in names:
            names.remove("end_turn")
        verb = min(sorted({*map(verb_of, names)}), key=lambda verb: seen[verb] * rng.random())
        name = min((n for n in names if verb_of(n) == verb), key=lambda n: seen[n] + rng.random())
        seen.update({verb, name})
        last.append(name)
        return world.action_id(name)

    def inspect(world):
        if not app.page.locator('[data-offer][aria-pressed="true"]').count():
            controls = app.page.evaluate(CONTROLS)
            legal = map(world.action_name, world.legal_actions())
            hidden = [
                n for n in legal if verb_of(n) not in ON_THE_DIAL and not leads_to(n, controls)
            ]
            assert not hidden

    last, pointer = [""], Pointer(app.page)
    pointer.inspect = inspect
    wanted = "section top bottom unit load to done produce gain pay upgrade deploy build enlist"
    while {*wanted.split(), "partial", "amount", "objective"} - set(seen):
        assert seen["end_turn"] < 12, seen
        pointer.play(*plan_from(table.view, 0, choose))


def test_whole_turns_take_few_presses(app):
    table, pointer = rich(app, workers=["D2", "E1"]), Pointer(app.page)
    turns = {
        "section:produce top:produce produce:E1 produce:D2 bottom pay:D2 pay:D2 pay:D2 "
        "deploy:1:E1 end_turn": 6,
        "section:move top:move unit:mech:D2 load:worker load:all to:E2 done unit:character:D1 "
        "to:D2 done bottom pay:E1 pay:E1 pay:E1 build:mill:E1 end_turn": 9,
        "section:bolster top:cards": 1,
    }
    app.store(confirmIrreversible=True)
    for names, presses in turns.items():
        actions, pointer.clicks = iter(names.split()), 0
        pointer.play(
            *plan_from(table.view, 0, lambda world, rest=actions: world.action_id(next(rest)))
        )
        assert (pointer.clicks, pointer.questions) == (presses, 0), names
    expect(app.page.get_by_test_id("log").locator("li").first).to_contain_text("Round 1 · Polania")


def test_a_unit_is_dragged_by_mouse_and_by_finger(phone):
    table, page = rich(phone), phone.page

    def middle(selector):
        box = page.locator(selector).last.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def by_mouse(start, end):
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=3)
        page.mouse.up()

    # Out of reach, it is put down again and nothing is played.
    by_mouse(middle('[data-piece="polania worker4 E2"]'), middle('[data-hex="G2"]'))
    expect(table.prompt).to_contain_text("choose an action")
    assert phone.table()["seq"] == 0

    by_mouse(middle('[data-piece="polania character D1"]'), middle('[data-hex="D2"]'))
    expect(page.locator('[data-piece="polania character D2"]')).to_be_attached()
    table.press("done")
    drag_by_finger(page, middle('[data-piece="polania worker3 E1"]'), middle('[data-hex="E2"]'))
    expect(page.locator('[data-piece="polania worker3 E2"]')).to_be_attached()


def test_a_mech_takes_what_its_workers_guarded_or_says_what_it_leaves(app):
    table = rich(app)
    table.press("top:move unit:mech:D2 more:worker")
    expect(table.offer("load:oil")).to_contain_text("0/4")
    table.press("more:worker")
    expect(table.offer("load:oil")).to_contain_text("4/4")
    table.press("less:oil")
    expect(table.part("extras")).to_contain_text("Left unguarded: 1 oil")
    table.press("to:E2")
    assert table.view["resources"]["D2"] == {"oil": 1}


def test_a_last_star_and_a_step_that_cannot_be_undone_are_told_first(app):
    attacker = veteran("polania", FIVE, character="D4", power=7)
    table = Table.at(app, attacker, veteran("rusviet", FIVE, character="D3"), bots="random")
    page, dialog = app.page, app.page.get_by_role("dialog")
    expect(table.offer("top:cards")).to_have_accessible_description("It cannot be undone.")
    expect(table.offer("top:power")).not_to_have_attribute("data-final", "")
    expect(table.part("map").get_by_text("t be undone")).to_be_visible()

    table.press("top:move unit:character:D4 to:D3")
    stakes = "If you win the combat, your sixth star ends the game. If Rusviet wins the combat"
    expect(dialog).to_contain_text(stakes)
    table.use(page.get_by_test_id("confirm"))
    table.press("done")
    expect(table.part("endings")).to_contain_text(stakes)
    table.picture("stakes")

    press_choice(app, "dial:7")
    expect(dialog).to_contain_text(stakes)
