"""Counts the clicks that Scythe turns take, over whole games on the real page.

A bot decides each turn, and a mouse plays it in Chromium at 1366 by 768, with questions turned on.
Every press counts, answers to dialogs too; nothing is dragged. Start a server of your own first:

    warcourt serve --port 8123 --database sqlite:///clicks.db --no-rate-limits
    python -m benchmarks.scythe_clicks --port 8123
"""

import json
import shutil
from statistics import mean, median

import typer
from playwright.sync_api import BrowserContext, sync_playwright

import warcourt
from benchmarks.scythe_pointing import Pointer, plan_from

_SETTINGS = {"pace": "instant", "sound": False, "guardPresses": False}
_IDLE = '[data-state="deciding"], [data-state="over"]'


def play_game(context: BrowserContext, seed: int, level: str) -> tuple[list[int], Pointer]:
    """The clicks of each of seat 0's turns. What it presses off its turn counts toward the next."""
    seats = ["human"] + ["easy"] * (1 + seed % 3)
    request = {"game": "scythe", "seats": seats, "seed": seed}
    table = context.request.post("/api/tables", data=request).json()["id"]
    page = context.new_page()
    page.goto(f"/table/{table}")
    pointer, bot, turns = Pointer(page), warcourt.make_bot(level, seed), list[int]()
    while page.wait_for_selector(_IDLE):
        answer = context.request.get(f"/api/tables/{table}?seat=0").json()
        if answer["result"]:
            break
        start, plan = plan_from(answer["view"], seed, bot.choose)
        pointer.play(start, plan)
        if plan[-1] == "end_turn":
            turns.append(pointer.clicks - sum(turns))
    page.close()
    if pointer.clicks > sum(turns):
        turns.append(pointer.clicks - sum(turns))
    return turns, pointer


def main(port: int = 8123, games: int = typer.Option(6, min=1), level: str = "medium") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(
            base_url=f"http://127.0.0.1:{port}",
            viewport={"width": 1366, "height": 768},
            locale="en-GB",
            reduced_motion="reduce",
        )
        context.add_init_script(f"localStorage['warcourt.v1.settings'] = {json.dumps(_SETTINGS)!r}")
        played = [play_game(context, seed, level) for seed in range(games)]
    turns = sorted(clicks for game, _ in played for clicks in game)
    typer.echo(f"{games} games, {len(turns)} turns of {level}")
    typer.echo(f"clicks a turn: median {median(turns):g}, mean {mean(turns):.1f}, most {turns[-1]}")
    typer.echo(
        f"turns of at most 6 clicks: {sum(clicks <= 6 for clicks in turns) / len(turns):.0%}"
    )
    asked = sum(pointer.questions for _, pointer in played)
    about_undo = sum(pointer.undo_questions for _, pointer in played)
    typer.echo(f"questions: {asked}, of which {about_undo} only that a step can't be undone")


if __name__ == "__main__":
    typer.run(main)
