"""Reads and writes each user's progress with the puzzles."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from warcourt.store.schema import puzzle_progress, users


class Progress(NamedTuple):
    game: str
    puzzle: str
    solved: bool
    helped: bool
    at: float

    def then(self, later: "Progress") -> "Progress":
        """A solved puzzle stays as it was solved. Until then, help that was seen is remembered."""
        return self if self.solved else later._replace(helped=self.helped or later.helped)


def of_user(connection: Connection, /, user: str, **only: str) -> list[Progress]:
    query = select(*[puzzle_progress.c[name] for name in Progress._fields])
    return [Progress(*row) for row in connection.execute(query.filter_by(user_id=user, **only))]


def note(connection: Connection, user: str, news: Progress) -> Progress:
    """Add to what is known, and return the sum. To note the same again changes nothing."""
    # Two tabs take turns at the user's row, since the puzzle may have none yet.
    connection.execute(select(users.c.id).filter_by(id=user).with_for_update(key_share=True))
    key = {"game": news.game, "puzzle": news.puzzle}
    known = of_user(connection, user, **key)
    if not known:
        connection.execute(insert(puzzle_progress), {"user_id": user, **news._asdict()})
        return news
    earlier, later = sorted([known[0], news], key=lambda each: each.at)
    total = earlier.then(later)
    row = update(puzzle_progress).filter_by(user_id=user, **key)
    connection.execute(row.values(total._asdict()))
    return total


def pass_on(connection: Connection, guest: str, user: str) -> None:
    """A guest who signs in takes their progress along."""
    for progress in of_user(connection, guest):
        note(connection, user, progress)
    connection.execute(delete(puzzle_progress).filter_by(user_id=guest))
