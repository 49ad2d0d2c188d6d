"""A second press is never a different command.

The page's clock stands still here, so a press comes exactly as soon as the test says.
"""

import math

from playwright.sync_api import expect

from tests.browser.finger import drag_by_finger
from tests.browser.scythe.table import Table
from tests.browser.steps import choose
from tests.browser.voltrine.gestures import CONFIRM, Player, spot
from tests.games.scythe.positions import seat
from tests.games.scythe.test_warnings import FIVE, veteran

A_BLINK, A_WHILE = 150, 1000
# In pixels: a press this near to the last counts as one in the same place.
A_FINGER = 30
RIVAL = seat("rusviet", "agricultural")


def stop_the_clock(app):
    app.store(guardPresses=True)
    app.page.clock.install()
    app.page.clock.pause_at(app.page.evaluate("Date.now() / 1000 + 5"))
    return app.page.clock.run_for


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def reach_handover(app, wait):
    for _ in range(100):
        wait(10)
        if app.page.get_by_test_id("take-device").count():
            return app.page.get_by_test_id("take-device")
    raise AssertionError("the device was not passed")


def test_neither_drumming_fingers_nor_a_held_key_take_the_device(phone):
    page = phone.page
    Player(phone).sit(main_action=False, used=["deploy", "conspire"])
    wait = stop_the_clock(phone)
    page.locator('[data-action="end_turn"]').tap()
    take = reach_handover(phone, wait)
    for _ in range(8):
        page.touchscreen.tap(*middle(take))
        wait(A_BLINK)
    expect(take).to_be_visible()
    wait(A_WHILE)
    take.tap()
    expect(phone.stage).to_have_attribute("data-seat", "1")

    phone.store(guardPresses=False)
    choose(phone, "draw")
    phone.store(guardPresses=True)
    page.locator('[data-choice="end_turn"]').focus()
    page.keyboard.down("Enter")
    take = reach_handover(phone, wait)
    wait(A_WHILE)
    expect(take).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(take).to_be_visible()
    page.keyboard.press("Enter")
    expect(phone.stage).to_have_attribute("data-seat", "0")


def test_done_moving_does_not_end_the_turn_and_undo_puts_a_piece_down(app):
    page = app.page
    wood = {"E1": {"wood": 4}}
    table = Table.at(app, seat("polania", character="E1"), RIVAL, bots="random", resources=wood)
    table.press("top:move unit:character:E1 to:D2")
    worker = page.locator('[data-offer^="unit:worker"]').first
    table.use(worker)
    seq = app.table()["seq"]
    table.use(page.get_by_test_id("undo"))
    expect(page.locator('[data-offer][aria-pressed="true"]')).to_have_count(0)
    assert app.table()["seq"] == seq

    wait = stop_the_clock(app)
    place = middle(table.offer("done"))
    page.mouse.click(*place)
    expect(table.offer("end_turn")).to_be_visible()
    wait(A_BLINK)
    table.offer("end_turn").click()
    wait(A_WHILE)
    assert app.table()["seq"] == seq + 1

    # The same command may be repeated at once, and what is aimed at never waits.
    page.get_by_test_id("undo").click()
    expect(table.offer("done")).to_be_visible()
    page.get_by_test_id("undo").click()
    expect(page.locator('[data-piece="polania character E1"]')).to_be_attached()

    page.get_by_test_id("menu").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_click_on_a_target_does_not_confirm_the_attack(app):
    player = Player(app).sit({"backstage": "9"}, {"court": "8^ 6"}).play("conspire pass")
    seq = app.table()["seq"]
    wait = stop_the_clock(app)
    player.press(spot("own.backstage1"))
    player.at("foe.court1").dblclick()
    wait(A_WHILE)
    expect(app.page.locator(CONFIRM)).to_be_visible()
    app.page.keyboard.down("u")
    expect(app.page.locator(CONFIRM)).to_have_count(0)
    app.page.keyboard.down("u")
    assert app.table()["seq"] == seq


def test_a_quick_turn_by_finger_loses_no_press_and_a_bounce_answers_no_question(new_app):
    # Not a phone, whose map would follow the units.
    app = new_app(has_touch=True)
    page = app.page
    mine = seat("polania", "industrial", character="D4", workers=["D4", "E1"])
    table = Table.at(app, mine, veteran("rusviet", FIVE, character="D3"), bots="random")

    def drag(*ends):
        start, end = (dict(zip("xy", place, strict=True)) for place in ends)
        drag_by_finger(page, start, end, lambda: wait(10))

    def piece(name):
        return middle(page.locator(f'[data-piece^="polania {name}"][data-piece$=" D4"]'))

    wait = stop_the_clock(app)
    start = piece("worker")
    drag(start, middle(page.locator('[data-hex="E4"]')))
    expect(page.locator('[data-piece^="polania worker"][data-piece$=" E4"]')).to_be_attached()
    wait(A_BLINK)
    assert math.dist(start, piece("character")) < A_FINGER
    page.touchscreen.tap(*piece("character"))
    expect(table.offer("to:D3")).to_be_visible()

    wait(A_WHILE)
    end = middle(table.offer("to:D3"))
    drag(piece("character"), end)
    question = page.get_by_test_id("confirm")
    expect(question).to_be_visible()
    page.touchscreen.tap(*end)
    wait(A_WHILE)
    question.tap()
    expect(page.locator('[data-piece="polania character D3"]')).to_be_attached()
