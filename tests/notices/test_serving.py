"""Real servers: the routes' refusals, and a kill between a move and its notice."""

import json
from contextlib import closing

import httpx
from sqlalchemy import update

from benchmarks.serving import eventually
from tests.notices.receivers import Browser, links_in
from tests.server.clients import PASSWORD, Person, accepted, frame_where, refusal
from tests.server.fixtures import QUICK, Server, new_database_url
from warcourt.store.database import Database
from warcourt.store.schema import processes


def test_a_move_that_was_acknowledged_is_told_after_a_kill(tmp_path, mail_server, web_server):
    flags = (*QUICK, *mail_server.flags, "--allow-push", web_server.url)
    flags += ("--webhook", web_server.webhook, "--public-url", "https://games.example.org")
    url, browser = new_database_url("postgresql", tmp_path), Browser(web_server)
    with Server(url, *flags, "--notice-delay", "3600") as server:
        ana, bo = Person(server).sign_up(), Person(server).sign_up()
        accepted(bo.post("/me/devices", json=browser.subscription))
        accepted(bo.put("/me/address", json={"address": "bo@example.org", "password": PASSWORD}))
        token = links_in(mail_server.wait())[0].removeprefix(
            "https://games.example.org/mail/confirm#"
        )
        accepted(Person(server).post("/mail/confirm", json={"token": token}))
        created, (first, _) = ana.open(seats=["human", "open"], clock={"kind": "days", "days": 1})
        second = bo.join(created)
        with second.socket() as socket:
            revision = frame_where(socket)["seq"]
            socket.send(json.dumps({"looking": False}))
            assert frame_where(socket)["seq"] == revision
            first.move()
            server.kill()

    # Or the next courier would wait for five seconds of the dead one's silence.
    with closing(Database(url)) as database:
        database.transact(lambda link: link.execute(update(processes).values(beat_at=0)))
    with Server(url, *flags, "--notice-delay", "0") as server:
        (notice,) = browser.wait()
        mail, posts = mail_server.wait(), []
        # The game's start is older than the move, and may be posted before it.
        while f"Next to play: {bo.name}." not in " ".join(post["text"] for post in posts):
            posts += eventually(web_server.posts)
        assert "It is your turn" in notice["body"]
        assert links_in(mail)[0] == f"https://games.example.org/table/{created['id']}"
        told = f"{notice} {mail.get_content()} {posts}"
        assert not any(key in told for key in ("seat_", "invite_", "session_"))

        # As a mail program does it.
        one_click = (
            mail["List-Unsubscribe"].strip("<>").replace("https://games.example.org", server.url)
        )
        assert httpx.get(one_click).headers["location"] in links_in(mail)[-1]
        assert httpx.post(one_click, data={"List-Unsubscribe": "One-Click"}).status_code == 204
        _check_refusals(server, browser.subscription)


def _check_refusals(server, subscription):
    stranger, member = Person(server), Person(server).sign_up()
    elsewhere = subscription | {"endpoint": f"{server.url}/push"}
    bad_keys = subscription | {"keys": {"p256dh": "AAAA", "auth": "AAAA"}}
    address = {"address": "ana@example.org", "password": PASSWORD}
    refused = [
        (stranger.post("/me/devices", json=elsewhere), 422, "unknown_push_service"),
        (stranger.post("/me/devices", json=bad_keys), 422, "bad_push_keys"),
        (stranger.put("/me/notices", json={}), 401, "no_session"),
        (stranger.post("/mail/confirm", json={"token": "wrong"}), 409, "stale_link"),
        (stranger.post("/mail/unsubscribe?token=wrong"), 409, "stale_link"),
        (member.put("/me/address", json=address | {"password": "x"}), 403, "wrong_password"),
        (member.put("/me/address", json=address | {"address": "a@b.org\n,"}), 422, "bad_address"),
        (member.put("/me/notices", json={"push": {"gossip": True}}), 422, "malformed"),
        (member.post("/me/pause", json={"days": 22}), 409, "too_few_days"),
        (member.get("/me/tables/%25%25%25%25"), 404, "private_table"),
    ]
    assert [refusal(one[0]) for one in refused] == [one[1:] for one in refused]
    accepted(stranger.post("/me/devices", json=subscription))
    assert refusal(stranger.post("/me/pause", json={"days": 1})) == (403, "account_needed")
