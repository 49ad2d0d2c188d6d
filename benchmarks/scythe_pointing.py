"""Plays given Scythe actions on the real page with a mouse, by the fewest presses."""

from collections.abc import Callable
from itertools import takewhile

from playwright.sync_api import Locator, Page, Request

import warcourt
from warcourt.core.events import Json
from warcourt.core.state import State

# Resolves once the page has drawn the answer to a press.
_SETTLED = """async () => {
    const state = () => document.querySelector('[data-state]')?.dataset.state;
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (!['deciding', 'over'].includes(state()));
    return true;
}"""
_PIECES = ("upgrade", "deploy", "build", "enlist")


def verb_of(name: str) -> str:
    return name.partition(":")[0]


def plan_from(view: Json, seed: int, choose: Callable[[State], int]) -> tuple[State, list[str]]:
    """A world that fits the view, and what `choose` plays there until a step cannot be undone."""
    start = warcourt.from_view(view, seed)
    world, plan = start.clone(), list[str]()
    while world.player == start.player and "end_turn" not in plan:
        action = choose(world)
        plan.append(world.action_name(action))
        if world.apply(action):
            break
    return start, plan


class Pointer:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.clicks = 0
        # How many of them answered a dialog, and how many of those said "can't be undone" alone.
        self.questions = 0
        self.undo_questions = 0
        # Called before the presses for each action, with the position that it answers.
        self.inspect: Callable[[State], None] = lambda _: None
        self._sent: list[str] = []
        page.on("request", self._hear)
        # A page that is not painted takes the same presses, and far less time.
        page.evaluate("document.documentElement.style.opacity = 0")

    def _hear(self, request: Request) -> None:
        if "/moves" in request.url and request.post_data_json:
            self._sent += request.post_data_json["action"]

    def play(self, start: State, plan: list[str]) -> None:
        """Raises unless what the page sent leads to the same position as the plan."""
        self._world, self._plan, self._sent = start.clone(), list(plan), []
        while self._plan:
            self._press_if_shown("continue")
            if _position_after(start, self._sent) == self._world.to_position():
                self.inspect(self._world)
            self._advance(self._gesture(self._plan[0]))
        if _position_after(start, self._sent) != self._world.to_position():
            raise AssertionError(f"pointing at {plan} played {self._sent}")

    def _advance(self, count: int) -> None:
        for _ in range(count):
            self._world.apply(self._world.action_id(self._plan.pop(0)))

    def _control(self, key: str) -> Locator:
        return self.page.locator(f'[data-offer="{key}"], [data-shortcut="{key}"]').first

    def _has(self, key: str) -> bool:
        return self._control(key).count() > 0

    def _is_held(self, key: str) -> bool:
        return self.page.locator(f'[data-offer="{key}"][aria-pressed="true"]').count() > 0

    def _click(self, control: Locator) -> None:
        control.click(force=True)
        self.clicks += 1
        self.page.wait_for_function(_SETTLED)
        question = self.page.get_by_test_id("confirm")
        if question.count():
            self.questions += 1
            self.undo_questions += self.page.get_by_role("heading", name="be undone").count()
            self._click(question)

    def _press(self, key: str) -> None:
        self._click(self._control(key))

    def _press_if_shown(self, key: str) -> bool:
        shown = self._has(key)
        if shown:
            self._press(key)
        return shown

    def _run(self, *verbs: str, start: int = 0) -> list[str]:
        return list(takewhile(lambda name: verb_of(name) in verbs, self._plan[start:]))

    def _after(self, count: int) -> str:
        return self._plan[count] if count < len(self._plan) else ""

    @property
    def _view(self) -> Json:
        return self._world.view(self._world.player)

    def _gesture(self, name: str) -> int:
        """Press for the plan's first actions, and say how many of them that was."""
        verb = verb_of(name)
        if skipped := self._implied():
            return skipped
        if verb == "section" and verb_of(self._after(1)) in ("top", "bottom"):
            self._press(
                name.replace("section", "bottom") if self._after(1) == "bottom" else self._after(1)
            )
            return 2
        if verb == "unit":
            return self._march()
        if verb in ("load", "to") and self._view["tasks"][-1]["kind"] == "step":
            return self._step({})
        if verb == "bottom":
            piece = self._after(1 + len(self._run("pay", "discard", start=1))).rpartition(":")[0]
            if verb_of(piece) in _PIECES and self._press_if_shown(piece):
                return 1
        if verb in (*_PIECES, "gain", "spend"):
            return self._place(name)
        if verb == "produce":
            sites = [each for each in self._legal() if verb_of(each) == "produce"]
            if sorted(self._run("produce")) == sorted(sites) and self._press_if_shown("everywhere"):
                return len(sites)
        if verb == "pay":
            return self._pay(name)
        if verb == "dial":
            return self._commit()
        self._press(name)
        return 1

    def _legal(self) -> list[str]:
        return [self._world.action_name(action) for action in self._world.legal_actions()]

    def _implied(self) -> int:
        """How many actions a shortcut to a later one plays on its way."""
        stops = len(self._run("done"))
        if stops:
            following = self._after(stops)
            is_reached = verb_of(following) in ("unit", "bottom", "end_turn")
            return stops if is_reached and self._has(following) else 0
        opening = self._plan[0] == "section:move"
        count = opening + (self._after(opening) == "top:move")
        return count if count > opening and self._has(self._after(count)) else 0

    def _march(self) -> int:
        name = self._plan[0]
        _, kind, at = name.split(":")
        faction = self._view["seats"][self._world.player]["faction"]
        routes = self._world.explain(self._world.action_id(name))["routes"]
        self._click(
            self.page.locator(f'[data-piece^="{faction} {kind}"][data-piece$=" {at}"]').last
        )
        self._press_if_shown(f"instead:{kind}")
        self._advance(1)
        return self._step(routes)

    def _step(self, routes: Json) -> int:
        """Load, and go to the end of the route if the cargo stays the same all the way."""
        world, count, legs = self._world.clone(), 0, list[tuple[str, Json, int]]()
        forced = self._view["turn"]["hold"]["aboard"]
        for name in self._run("load", "to"):
            count += 1
            if verb_of(name) == "to":
                legs.append((name, world.view(world.player)["turn"]["hold"]["aboard"], count))
            world.apply(world.action_id(name))
        if not legs:
            # Cargo that is loaded and then not carried changes nothing.
            return count
        goal, cargo, count = legs[0]
        for steps, (name, aboard, upto) in enumerate(legs, 1):
            if aboard != cargo:
                break
            if len(routes.get(name.removeprefix("to:"), [])) == steps:
                goal, count = name, upto
        for good in self._view["turn"]["hold"]["loadable"]:
            self._load(good, cargo.get(good, 0) - forced.get(good, 0))
        self._press(goal)
        return count

    def _load(self, good: str, wanted: int) -> None:
        while True:
            shown = self._control(f"load:{good}").locator('span[aria-hidden="true"]').inner_text()
            count, most = map(int, shown.split("/"))
            if count == wanted:
                return
            toggled = 0 if count else most
            if 1 + abs(toggled - wanted) <= abs(count - wanted):
                self._press(f"load:{good}")
            else:
                self._press(f"{'more' if wanted > count else 'less'}:{good}")

    def _place(self, name: str) -> int:
        piece = name.rpartition(":")[0]
        left = self._view["tasks"][-1]["amount"]
        if self._plan[:left] == [name] * left and self._press_if_shown(f"bulk:{piece}"):
            self._press_if_shown(name)
            return int(left)
        if not self._has(name):
            self._press(piece)
        self._press(name)
        return 1

    def _pay(self, name: str) -> int:
        """A press pays all that it can from a territory, unless the switch says one at a time."""
        run = len(list(takewhile(name.__eq__, self._plan)))
        world = self._world.clone()
        for _ in range(run):
            world.apply(world.action_id(name))
        stops_early = world.action_id(name) in world.legal_actions()
        if self._has("singly") and self._is_held("singly") != stops_early:
            self._press("singly")
        before = len(self._sent)
        self._press(name)
        return len(self._sent) - before

    def _commit(self) -> int:
        dial, cards = self._plan[:2]
        if dial != "dial:0":
            self._press(dial)
        for value in cards.removeprefix("cards:").split("+"):
            if value != "none":
                unpicked = f'[data-offer="card:{value}"][aria-pressed="false"]'
                self._click(self.page.locator(unpicked).first)
        self._press("commit")
        return 2


def _position_after(start: State, names: list[str]) -> Json:
    world = start.clone()
    for name in names:
        world.apply(world.action_id(name))
    return world.to_position()
