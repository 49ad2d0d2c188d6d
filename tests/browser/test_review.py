"""Replays, playing on from a position, and record files."""

import json

from playwright.sync_api import expect

from tests.browser.steps import button, check_screen, choose, link, play_unseen


def finished_duel(app) -> str:
    request = {"game": "voltrine", "seats": ["human", "human"], "names": ["Ada", "Bo"], "seed": 5}
    table = app.api("POST", "/tables", request | {"options": {"max_turns": 20}})["id"]
    play_unseen(table, [app, app])
    app.page.goto(f"/table/{table}")
    return table


def test_a_finished_game_is_replayed_and_played_on(app):
    page = app.page
    table = finished_duel(app)
    steps = app.api("GET", f"/tables/{table}/replay?count=0")["steps"]
    winners = app.api("GET", f"/tables/{table}")["result"]["winners"]
    link(app, "Replay and review").click()
    button(app, "Next step").click()
    expect(app.stage).to_have_attribute("data-step", "1")
    page.keyboard.press("End")
    expect(app.stage).to_have_attribute("data-step", str(len(steps) - 1))
    title = "A draw" if not winners else f"{['Ada', 'Bo'][winners[0]]} wins"
    expect(page.get_by_test_id("prompt")).to_have_text(title)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog", name=title).get_by_test_id("score-sheet")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    button(app, "Previous turn").click()
    last_turn = max(step["index"] for step in steps if step["starts_turn"])
    expect(app.stage).to_have_attribute("data-step", str(last_turn))

    everything = app.stage.inner_html()
    page.get_by_label("Point of view").select_option(label="As Bo saw it")
    app.settle("reading")
    assert app.stage.inner_html() != everything

    button(app, "Play from here").click()
    page.get_by_label("Easy bot").check()
    check_screen(app, "fork")
    asked = []
    page.route("**/fork", lambda route: asked.append(route))
    button(app, "Start the game").dblclick()
    expect(button(app, "Start the game")).to_be_disabled()
    asked[0].continue_()
    app.settle("deciding", "over")
    assert len(asked) == 1
    fork = app.table()
    assert [seat["bot"] for seat in fork["seats"]] == ["easy", None]
    assert fork["round"] >= steps[last_turn]["round"]


def test_a_saved_game_opens_again_and_a_cut_or_foreign_one_says_so(app, tmp_path):
    table = app.open_table("voltrine", seed=3)
    choose(app)
    app.api("POST", f"/tables/{table}/resign?seat=0")
    with app.page.expect_download() as download:
        link(app, "Save as a file").click()
    text = download.value.path().read_text()
    cut, resaved = tmp_path / "cut.json", tmp_path / "resaved.json"
    foreign = tmp_path / "chess.pgn"
    foreign.write_text('[Event "Club night"]\n1. e4 e5')
    cut.write_text(text[: len(text) // 2])
    resaved.write_text(json.dumps(json.loads(text), indent=2), encoding="utf-16", newline="\r\n")

    app.page.goto("/games")
    app.page.locator("[type=file]").set_input_files(cut)
    expect(app.page.get_by_role("alert")).to_contain_text("cut short")
    app.page.locator("[type=file]").set_input_files(foreign)
    expect(app.page.get_by_role("alert")).to_contain_text("not a saved game")
    app.page.locator("[type=file]").set_input_files(resaved)
    app.settle("reading")
    assert app.table()["imported"]
