"""A release's games are packed, and its names reserved, with nothing that it answered changed."""

from contextlib import closing

import pytest

from benchmarks.serving import eventually
from tests.released.clubs import Club
from tests.released.promises import assert_none, every_release, losses
from warcourt.store import packs
from warcourt.store.database import Database


@every_release
@pytest.mark.parametrize(("source", "kind"), [("database", "postgresql"), ("backup", "sqlite")])
def test_once_its_games_are_packed_the_club_reads_as_it_did(release, source, kind, tmp_path):
    with Club(release, source, kind, tmp_path).served() as club:
        with closing(Database(club.database)) as database:
            for table in club.tables("finished"):
                eventually(
                    lambda t=table: database.transact(lambda link: packs.load(link, t["id"]))
                )
        assert_none(loss for path, then, now in club.answers() for loss in losses(then, now, path))
        like_ana = {"name": "\u0410na", "password": "correct horse"}
        assert club.anyone.send("POST", "/api/accounts", json=like_ana).status_code == 409
