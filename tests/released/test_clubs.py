"""A release's database and backup open whole, on SQLite and PostgreSQL, and play goes on."""

import json

import pytest

from scripts.freezing.files import read_json
from scripts.freezing.visitor import play_until
from tests.released.clubs import HOUR, Club
from tests.released.promises import RELEASES, assert_kept, assert_none, every_release, losses
from tests.released.records import unpacked
from tests.server.fixtures import KINDS

YEAR = 365 * 24 * HOUR


@pytest.fixture(
    scope="module",
    params=[
        pytest.param((release, source, kind), id=f"{release.name}-{source}-{kind}")
        for release in RELEASES
        for source in ("database", "backup")
        for kind in KINDS
    ],
)
def club(request, tmp_path_factory):
    """Each test plays at tables of its own. What none may have touched is read here, first."""
    with Club(*request.param, tmp_path_factory.mktemp("club")).served() as served:
        served.first_answers, served.first_clocks = list(served.answers()), list(served.clocks())
        yield served


def play_on(club, table, tokens=None):
    seq = club.anyone.get(f"/tables/{table['id']}")["seq"]
    tokens = tokens or table["tokens"]
    now = play_until(club.anyone, table["id"], tokens, lambda now: now["seq"] >= seq + 4)
    assert now["seq"] >= seq + 4


def finish_the_fights(club):
    for table in club.tables("fighting"):
        before, field = club.anyone.get(f"/tables/{table['id']}"), table["field"]
        assert before["view"][field]
        after = play_until(
            club.anyone, table["id"], table["tokens"], lambda now, f=field: not now["view"][f]
        )
        assert after["seq"] > before["seq"]
        assert not after["view"][field]


def assert_uncharged(clocks):
    assert clocks
    for then, now in clocks:
        assert now == pytest.approx(then, abs=HOUR / 4)


def test_accounts_ratings_chat_tables_and_replays_read_as_they_did(club):
    assert_none(loss for path, then, now in club.first_answers for loss in losses(then, now, path))


def test_no_clock_is_charged_for_the_upgrade(club):
    assert_uncharged(club.first_clocks)


def test_passwords_sign_in_and_a_ban_holds(club):
    for name, password in club.notes["passwords"].items():
        right, wrong = (
            club.anyone.send("POST", "/api/sessions", json={"name": name, "password": tried})
            for tried in (password, f"not {password}")
        )
        assert (right.is_success, wrong.status_code) == (name != club.notes["banned"], 401)


def test_browsers_are_still_signed_in(club):
    for name, cookies in club.notes["cookies"].items():
        headers = {"Cookie": "; ".join(f"{key}={value}" for key, value in cookies.items())}
        me, tables = (
            club.anyone.send("GET", path, headers=headers).json()
            for path in ("/api/me", "/api/me/tables")
        )
        assert me["account"] == (name if name in club.notes["passwords"] else None)
        assert tables


def test_a_fight_is_finished(club):
    finish_the_fights(club)


@pytest.mark.parametrize("kind", ["waiting", "public"])
def test_a_waiting_seat_is_taken_and_the_game_starts(club, kind):
    for table in club.tables(kind):
        body = {"name": "Bea"} | (
            {} if kind == "public" else {"invitation": table["invitations"][1]}
        )
        taken = club.anyone.post(f"/tables/{table['id']}/seats", body)
        play_on(club, table, [table["tokens"][0], taken["token"]])


def test_bots_play_on(club):
    (table,) = club.tables("against bots")
    now = club.anyone.get(f"/tables/{table['id']}")
    after = play_until(
        club.anyone, table["id"], table["tokens"], lambda t: t["round"] > now["round"]
    )
    assert after["round"] > now["round"]


def test_a_paused_game_resumes_and_its_chat_goes_on(club):
    (table,) = club.tables("paused")
    path, seat = f"/tables/{table['id']}", club.anyone.holding(table["tokens"][1])
    before = seat.get(f"{path}/chat")
    seat.post(f"{path}/chat", {"text": "back again"})
    *earlier, last = seat.get(f"{path}/chat")
    assert (earlier, last["text"]) == (before, "back again")
    seat.post(f"{path}/resume")
    play_on(club, table)


def test_a_ranked_game_ends_and_moves_the_stored_ratings(club):
    (table,) = club.tables("ranked")
    play_on(club, table)
    path = f"/tables/{table['id']}"
    names = [seat["account"] for seat in club.anyone.get(path)["seats"]]
    before = [club.anyone.get(f"/profiles/{name}")["history"] for name in names]
    club.anyone.holding(table["tokens"][0]).post(f"{path}/resign?seat=0")
    for name, earlier, sign in zip(names, before, (-1, 1), strict=True):
        newest, *rest = club.anyone.get(f"/profiles/{name}")["history"]
        last = next(game for game in earlier if game["game"] == table["game"])
        assert (rest, newest["table"]) == (earlier, table["id"])
        assert newest["rating"] - last["rating"] == newest["change"]
        assert newest["change"] * sign > 0


def test_whoever_waited_in_the_queue_is_paired(club):
    waiting = club.notes["queued"]
    newcomer = club.anyone.post("/accounts", {"name": "Newcomer", "password": "correct horse"})
    wish = {"game": waiting["game"], "pace": "daily"}
    table = club.anyone.holding(newcomer["token"]).post("/queue", wish)["table"]
    assert club.signed_in(waiting["name"]).get("/queue")["table"] == table is not None


def test_finished_games_export_whole_and_can_be_played_from(club):
    for table in club.tables("finished"):
        then = read_json(club.release / table["game"] / f"record-{table['label']}.json.xz")
        now = club.anyone.get(f"/tables/{table['id']}/record")
        assert_kept(unpacked(then), unpacked(now), table["label"])
        fork = club.anyone.post(
            f"/tables/{table['id']}/fork", {"index": 3, "seat": 0, "bot": "easy"}
        )
        assert club.anyone.get(f"/tables/{fork['id']}")["status"] == "playing"


@every_release
def test_a_club_that_was_shelved_for_years_goes_on(release, tmp_path):
    """Sign-ins and places in the queue may lapse. Passwords, games and clocks may not."""
    shelved = Club(release, "database", "sqlite", tmp_path, later=5 * YEAR)
    table = shelved.tables("finished")[0]
    shelved.command("export", table["id"], tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["game"] == table["game"]
    with shelved.served() as club:
        assert_uncharged(list(club.clocks()))
        ana = club.signed_in("Ana")
        signed_in_at = max(session["created_at"] for session in ana.get("/sessions"))
        assert signed_in_at == pytest.approx(club.notes["frozen_at"] + 5 * YEAR, abs=HOUR)
        mine = {table["id"] for table in ana.get("/me/tables")}
        assert mine >= {table["id"] for table in club.tables("fighting") + club.tables("ranked")}
        finish_the_fights(club)
