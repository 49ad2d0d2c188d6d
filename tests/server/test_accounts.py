"""Accounts, sessions and ranked play."""

import json
from contextlib import closing

from sqlalchemy import select
from typer.testing import CliRunner

from tests.server.clients import (
    PASSWORD,
    Chair,
    Person,
    accepted,
    frame_where,
    online_pair,
    refusal,
)
from warcourt.cli.main import app
from warcourt.store import schema
from warcourt.store.database import Database


def admin(server, *words):
    done = CliRunner().invoke(app, ["admin", *words, "--database", server.database])
    assert done.exit_code == 0, done.output
    return done.output


def ranked_pair(server, people=None, game="voltrine"):
    """Chairs by seat, at a ranked table."""
    people = people or [Person(server).sign_up() for _ in range(2)]
    states = [accepted(person.post("/queue", json={"game": game})) for person in people]
    assert states[0]["state"] == "waiting"
    (table,) = {accepted(person.get("/queue"))["table"] for person in people}
    chairs = [Chair(one, table, seat=Chair(one, table).look()["mine"][0]) for one in people]
    return sorted(chairs, key=lambda chair: chair.seat)


def standing(chair):
    (found,) = accepted(chair.person.get(f"/profiles/{chair.person.name}"))["standings"]
    return found


def test_a_guest_who_signs_up_or_in_keeps_their_games_on_any_device(server):
    laptop, phone = Person(server), Person(server)
    first, _ = laptop.open()
    old_cookies = dict(laptop.cookies)
    name = laptop.sign_up().name
    second, _ = phone.open()
    assert accepted(phone.sign_in(name.upper()))["account"] == name
    for device in (laptop, phone):
        assert accepted(device.get("/me")) == {"account": name}
        listed = {table["id"] for table in accepted(device.get("/me/tables"))}
        assert listed == {first["id"], second["id"]}
        assert Chair(device, second["id"], seat=0).look()["seats"][0]["account"] == name
    stale = Person(server)
    stale.cookies.update(old_cookies)
    assert accepted(stale.get("/me/tables")) == []


def test_a_bearer_token_never_replaces_the_cookie_beside_it(one_server):
    person, other = Person(one_server).sign_up(), Person(one_server).sign_up()
    _, (chair, _) = person.open()
    person.headers["Authorization"] = f"Bearer {chair.token}"
    person.open()
    person.headers["Authorization"] = f"Bearer {next(iter(other.cookies.values()))}"
    assert "set-cookie" not in person.get("/me").headers
    del person.headers["Authorization"]
    assert "set-cookie" in person.get("/me").headers
    assert len(accepted(person.get("/me/tables"))) == 2


def test_bad_names_and_passwords_are_refused(server):
    name = Person(server).sign_up().name
    stranger = Person(server)

    def sign_up(name, password=PASSWORD):
        return refusal(stranger.post("/accounts", json={"name": name, "password": password}))

    assert sign_up(name.replace("A", "á")) == (409, "name_taken")
    assert sign_up("two words") == sign_up("a\0b") == sign_up("=1+1") == (422, "bad_name")
    assert sign_up("Shorty", "1234567") == (422, "malformed")
    assert stranger.sign_in(name, "wrong").json() == stranger.sign_in("nobody\0").json()


def test_a_revoked_session_loses_its_seat_and_its_socket(one_server):
    laptop, phone = Person(one_server).sign_up(), Person(one_server)
    token = accepted(phone.sign_in(laptop.name))["token"]
    created, _ = laptop.open()
    by_token = Chair(Person(one_server), created["id"], token, seat=0)
    with by_token.socket() as socket:
        assert frame_where(socket)["seat"] == 0
        (other,) = [one for one in accepted(laptop.get("/sessions")) if not one["current"]]
        accepted(laptop.delete(f"/sessions/{other['id']}"))
        assert refusal(by_token.call("GET")) == (401, "bad_token")
        assert frame_where(socket, lambda frame: "code" in frame)["code"] == "bad_token"
    accepted(laptop.delete("/sessions/current"))
    assert accepted(laptop.get("/me")) == {"account": None}


def test_a_new_password_ends_the_other_sessions(server):
    laptop, phone = Person(server).sign_up(), Person(server)
    phone.sign_in(laptop.name)
    change = {"old": "not it", "new": "battery staple"}
    assert refusal(laptop.put("/me/password", json=change)) == (403, "bad_credentials")
    accepted(laptop.put("/me/password", json={**change, "old": PASSWORD}))
    assert [accepted(one.get("/me"))["account"] for one in (laptop, phone)] == [laptop.name, None]
    reset = admin(server, "reset-password", laptop.name).split()[-1]
    assert accepted(laptop.get("/me"))["account"] is None
    assert phone.sign_in(laptop.name, "battery staple").status_code == 401
    accepted(phone.sign_in(laptop.name, reset))


def test_no_secret_is_stored_or_logged_as_it_is(one_server):
    person = Person(one_server).sign_up()
    created, (host, _) = person.open(seats=["human", "open"])
    host.look()
    secrets = [PASSWORD, host.token, created["invitations"][1], *person.cookies.values()]
    with closing(Database(one_server.database)) as database:
        stored = database.transact(
            lambda link: [
                repr(link.execute(select(table)).all())
                for table in (schema.users, schema.sessions, schema.tables)
            ]
        )
    assert "$argon2id$" in stored[0]
    log = one_server.log()
    assert json.loads(log.splitlines()[-1])["event"] == "request"
    for secret in secrets:
        assert secret not in "".join(stored)
    for secret in (*secrets, host.id, person.name):
        assert secret not in log


def test_a_ranked_game_is_timed_hintless_and_rated_once(server):
    guest = online_pair(server)[1].person
    assert refusal(guest.post("/queue", json={"game": "voltrine"})) == (403, "account_needed")
    winner, loser = ranked_pair(server)
    table = winner.look()
    assert (table["ranked"], table["clock"]["running"], table["is_host"]) == (True, 0, False)
    assert refusal(winner.post("/hint")) == (403, "no_hints")
    assert refusal(winner.call("PUT", "/seats/1", {"to": "easy"})) == (403, "not_host")
    gain, loss = [seat["rating_change"] for seat in accepted(loser.post("/resign"))["seats"]]
    assert gain == -loss > 0
    loser.post("/resign")
    loser.post("/chat", {"text": "well played"})
    record = accepted(winner.call("GET", "/record"))
    imported = accepted(winner.person.post("/records", json=record))
    assert not Chair(winner.person, imported["id"]).look()["ranked"]
    expected = {"rating": 1500 + gain, "games": 1, "wins": 1, "provisional": True}
    assert standing(winner).items() >= expected.items()
    (entry,) = accepted(guest.get(f"/profiles/{loser.person.name}"))["history"]
    assert (entry["table"], entry["rank"], entry["rating"]) == (winner.id, 2, 1500 + loss)
    names = [one["account"] for one in accepted(guest.get("/leaderboards/voltrine"))["standings"]]
    assert names.index(winner.person.name) < names.index(loser.person.name)


def test_an_aborted_ranked_game_is_not_rated_and_the_queue_can_be_left(one_server):
    chairs = ranked_pair(one_server, game="scythe")
    for chair in chairs:
        chair.offer("abort")
    person = chairs[0].person
    assert accepted(person.get(f"/profiles/{person.name}"))["history"] == []
    too_many = {"game": "voltrine", "players": 3}
    assert refusal(person.post("/queue", json=too_many)) == (422, "bad_option")
    assert accepted(person.post("/queue", json={"game": "scythe"}))["state"] == "waiting"
    assert accepted(person.delete("/queue"))["state"] == "idle"
    assert accepted(person.get("/queue"))["state"] == "idle"


def test_a_new_season_keeps_the_old_board_and_a_ban_forfeits(server):
    winner, loser = ranked_pair(server)
    loser.post("/resign")
    person, rating = winner.person, standing(winner)["rating"]
    admin(server, "start-season", "Spring")
    new, old = accepted(person.get("/seasons"))[:2]
    assert accepted(person.get("/leaderboards/voltrine")) == {"season": new, "standings": []}
    assert accepted(person.get(f"/leaderboards/voltrine?season={old['number']}"))["standings"]
    fresh = Person(server).sign_up()
    chairs = ranked_pair(server, [person, fresh])
    honest = next(chair for chair in chairs if chair.person is fresh)
    assert honest.look()["seats"][1 - honest.seat]["rating"] == rating
    with honest.socket() as socket:
        admin(server, "ban", person.name)
        ended = frame_where(socket, lambda frame: frame["result"])
    assert ended["result"]["winners"] == [honest.seat]
    board = accepted(fresh.get("/leaderboards/voltrine"))["standings"]
    assert [one["account"] for one in board] == [fresh.name]
    assert refusal(Person(server).sign_in(person.name)) == (403, "banned")
    admin(server, "unban", person.name)
    accepted(Person(server).sign_in(person.name))


def test_a_ban_withdraws_the_offer_of_a_rematch(one_server):
    banned, other = ranked_pair(one_server)
    banned.post("/resign")
    banned.offer("rematch")
    admin(one_server, "ban", banned.person.name)
    assert other.offer("rematch")["rematch"] is None
