"""Fills a server with a little of all that a club stores, through the API and the commands."""

import json
from collections.abc import Callable
from typing import NamedTuple

import warcourt
from benchmarks.serving import eventually
from scripts.freezing.files import Json
from scripts.freezing.visitor import Visitor, play_until
from warcourt import State

PASSWORDS = {"Ana": "correct horse", "João": "cavalo correto ✓", "Ugo": "cavallo giusto"}
BANNED = "Ugo"
CHAT = ("até já 🙂", '<b>it\'s</b> 100%; "good" \\ game')
# Each stored step holds a position, so the long games begin close to what they are kept for.
LEAD_UP = 25


class Recipe(NamedTuple):
    short: Json  # Options for a game of a few turns.
    fight: str  # The field of a view that is set during a fight.
    is_midfight: Callable[[Json], bool]  # Of a position.


RECIPES = {
    "scythe": Recipe(
        {"max_rounds": 3},
        "combat",
        lambda position: (
            any(seat["commitment"] for seat in position["seats"])
            and position["tasks"][-1]["kind"] == "dial"
        ),
    ),
    "voltrine": Recipe(
        {"max_turns": 6}, "conspiracy", lambda position: position["decision"]["kind"] == "react"
    ),
}


class Club:
    """`notes` says what was stored, with the secrets that a test needs in order to use it."""

    def __init__(self, url: str, admin: Callable[..., object]) -> None:
        self.anyone = Visitor(url)
        self.sessions: dict[str, str] = {}
        self.cookies: dict[str, dict[str, str]] = {}
        self.tables: list[Json] = []
        for name, password in PASSWORDS.items():
            body = {"name": name, "password": password}
            made = self.anyone.send("POST", "/api/accounts", json=body).raise_for_status()
            self.sessions[name] = made.json()["token"]
            self.cookies[name] = dict(made.cookies)
        self.ana, self.joao, self.ugo = map(self.anyone.holding, self.sessions.values())

        first_game = next(iter(RECIPES))
        self._ranked(first_game, self.ugo, finish=True)
        admin("ban", BANNED)
        admin("start-season", "Primavera")
        for game, recipe in RECIPES.items():
            self._ranked(game, self.joao, finish=True)
            self._finished(game, recipe)
            self._fighting(game, recipe)
            self._waiting(game)
        self._ranked(first_game, self.joao, finish=False)
        self._paused(first_game)
        self._guests(first_game)
        self.joao.post("/queue", {"game": first_game, "pace": "daily"})
        self.queued = {"name": "João", "game": first_game}
        del self.sessions[BANNED], self.cookies[BANNED]

    @property
    def notes(self) -> Json:
        return {
            "passwords": PASSWORDS,
            "banned": BANNED,
            "sessions": self.sessions,
            "cookies": self.cookies,
            "queued": self.queued,
            "tables": self.tables,
        }

    def _note(self, kind: str, game: str, created: Json, **more: object) -> Json:
        self.tables.append({"kind": kind, "game": game, **created, **more})
        return self.tables[-1]

    def _play(self, table: Json, steps: int = 10_000) -> None:
        play_until(self.anyone, table["id"], table["tokens"], lambda now: now["seq"] >= steps)

    def _ranked(self, game: str, rival: Visitor, *, finish: bool) -> None:
        for person in (self.ana, rival):
            person.post("/queue", {"game": game, "pace": "daily"})
        table = eventually(lambda: rival.get("/queue")["table"])
        tokens = {}
        for person, text in zip((self.ana, rival), CHAT, strict=True):
            (seat,) = person.get(f"/tables/{table}")["mine"]
            tokens[seat] = person.token  # A ranked seat has no token of its own.
            person.post(f"/tables/{table}/chat?seat={seat}", {"text": text})
            person.ask("DELETE", "/queue")
        created = {"id": table, "tokens": [tokens[0], tokens[1]]}
        self._play(self._note("rated" if finish else "ranked", game, created), 6)
        if finish:
            rival.post(f"/tables/{table}/resign?seat={seat}")

    def _finished(self, game: str, recipe: Recipe) -> None:
        body = {"game": game, "seats": ["human", "easy"], "options": recipe.short, "seed": 2**63}
        short = self._note("finished", game, self.ana.post("/tables", body), label="short")
        self._play(short)
        self.ana.post(f"/tables/{short['id']}/review")
        position, actions = _lead_up(game, lambda state: state.is_over)
        self._note("finished", game, self._arranged(game, position, actions), label="ending")

    def _fighting(self, game: str, recipe: Recipe) -> None:
        position, actions = _lead_up(
            game, lambda state: not state.is_over and recipe.is_midfight(state.to_position())
        )
        self._note("fighting", game, self._arranged(game, position, actions), field=recipe.fight)

    def _arranged(self, game: str, position: Json, actions: list[str]) -> Json:
        """Plays the actions, taking back and repeating the first that allows it."""
        body = {"game": game, "seats": ["human"] * 2, "names": ["Ana", "Zoë"], "position": position}
        created: Json = self.ana.post("/tables", body)
        path, undone = f"/tables/{created['id']}", False
        for action in actions:
            now = self.anyone.get(path)
            seat = self.anyone.holding(created["tokens"][now["player"]])
            now = seat.post(f"{path}/moves", {"seq": now["seq"], "action": action})
            if now["can_undo"] and not undone:
                undone = True
                seq = seat.post(f"{path}/undo")["seq"]
                seat.post(f"{path}/moves", {"seq": seq, "action": action})
        return created

    def _waiting(self, game: str) -> None:
        clock = {"kind": "days", "days": 3}
        body = {"game": game, "seats": ["human", "open"], "clock": clock}
        self._note("waiting", game, self.ana.post("/tables", body))
        self._note("public", game, self.joao.post("/tables", body | {"public": True}))

    def _paused(self, game: str) -> None:
        clock = {"kind": "budget", "seconds": 7200, "increment": 5}
        body = {"game": game, "seats": ["human", "open"], "clock": clock}
        table = self._note("paused", game, self.ana.post("/tables", body))
        path = f"/tables/{table['id']}"
        taken = self.joao.post(f"{path}/seats", {"invitation": table["invitations"][1]})
        table["tokens"][1] = taken["token"]
        self._play(table, 4)
        seats = [self.anyone.holding(token) for token in table["tokens"]]
        for seat, text in zip(seats, CHAT, strict=True):
            seat.post(f"{path}/chat", {"text": text})
            seat.post(f"{path}/offer", {"kind": "pause"})
        seats[0].ask("PUT", f"{path}/mute", {"seats": [1]})
        seats[1].post(f"{path}/offer", {"kind": "abort"})

    def _guests(self, game: str) -> None:
        body = {"game": game, "seats": ["human", "easy", "random"], "names": ["Guest"], "seed": 1}
        made = self.anyone.send("POST", "/api/tables", json=body).raise_for_status()
        self.cookies["a guest"] = dict(made.cookies)
        self._play(self._note("against bots", game, made.json()), 8)
        rated = next(table for table in self.tables if table["kind"] == "rated")
        record = json.dumps(self.anyone.get(f"/tables/{rated['id']}/record"))
        self._note("imported", game, self.joao.ask("POST", "/records", content=record))


def _lead_up(game: str, wanted: Callable[[State], bool]) -> tuple[Json, list[str]]:
    """A position from a game between bots, and the actions that lead from it to a wanted state."""
    for seed in range(100):
        state, bot = warcourt.new_game(game, seed=seed), warcourt.make_bot("easy", seed)
        steps: list[tuple[State, str]] = []
        while not state.is_over:
            action = bot.choose(state.sample(state.player, len(steps)))
            steps.append((state.clone(), state.action_name(action)))
            state.apply(action)
            if len(steps) >= LEAD_UP and wanted(state):
                return steps[-LEAD_UP][0].to_position(), [name for _, name in steps[-LEAD_UP:]]
    raise RuntimeError(f"no game of {game} reached the state that is wanted")
