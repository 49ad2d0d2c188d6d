"""Whole duels, from the first pick to the score sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.voltrine.gestures import Player, check_table_as_it_is
from tests.games.voltrine.scenes import opening

# A duel round one screen: runs of actions, each with a sentence that it must leave in the log.
DUEL = [
    ("pick:hand1 pick:hand1", "Ada plays first, with Merchant 3 against Captain 8."),
    (
        "draw deploy:hand3:court2 deploy:hand3:court3 deploy:hand1:walls1 end_turn "
        "draw deploy:hand1:court2 deploy:hand1:walls1 deploy:hand2:backstage1 conspire",
        "Bruno declares a conspiracy, for a bonus action.",
    ),
    ("deploy:hand1:walls2 done", "Ada pays a bonus action to react: Deploy."),
    ("pass craft:backstage1:poison+1 end_turn total_war", "Bruno loses Knight 11, overthrown."),
    (
        "create_hero:court3 deploy:hand1:backstage1 end_turn draw deploy:hand1:court3 "
        "deploy:hand1:backstage1 deploy:hand1:backstage2 conspire peace_treaty",
        "Ada decrees Peace Treaty.",
    ),
    (
        "pass spy:backstage2:backstage call_off end_turn redeploy:gardens11:walls2 done end_turn "
        "conspire pass equip:poison+1:backstage1 attack:backstage1:court1",
        "Merchant 3, with power 4, defeats Merchant 3.",
    ),
    ("infiltrate:court3", "Bruno decrees Infiltration."),
    ("intercept", "Duke 12 is repelled by the Hero, Bishop 9."),
    ("victim:court2 end_turn conspire pass", "Bruno loses a protagonist: Scholar 6."),
]


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_duel_through_a_reaction_a_crafted_kill_each_decree_and_an_interception(new_app, size):
    app = new_app(size)
    position = opening("3 2 5", "8 6 11", deck="6 9 14 12 7 3 10 15 1", heroes=True)
    seats = {"seats": ["human", "human"], "names": ["Ada", "Bruno"]}
    app.open_table("voltrine", **seats, position=position.state.to_position())
    player = Player(app)
    player.wait()

    for moment, (actions, sentence) in enumerate(DUEL):
        player.play(actions)
        check_table_as_it_is(app, f"duel-{moment}")
        if app.size == "desktop":
            expect(app.page.get_by_test_id("log")).to_contain_text(sentence)
    player.play("strike:court1")

    expect(app.page.get_by_role("dialog", name="Ada wins")).to_contain_text("Elimination")
    assert app.table()["result"]["winners"] == [0]
    if size == "phone":
        app.check_accessibility()


def test_a_duel_against_a_bot_by_keyboard_alone_goes_on_after_a_reload(app):
    app.open_table("voltrine", ["easy", "human"], seed=11, options={"max_turns": 6})
    player = Player(app, keys=True)
    player.play_like_easy(6)
    before = app.page.locator("[data-spot]").all_text_contents()

    app.page.reload()
    app.settle()
    assert app.page.locator("[data-spot]").all_text_contents() == before
    player.play_like_easy(150)
    expect(app.page.get_by_test_id("score-sheet")).to_be_visible()
