"""Decides whether a notice that has waited is still news, and what it says."""

from collections.abc import Sequence
from typing import Any

from warcourt.games import registry
from warcourt.hall.runtime.heartbeat import Heartbeat
from warcourt.hall.tables import news
from warcourt.hall.tables.table import Table
from warcourt.post.wording import Item, Words

# So little of a private table's id finds it among one's own, and opens it to nobody else.
HINT_LETTERS = 4


def of_no_table(facts: dict[str, Any]) -> Item:
    """From a `news.Notice`."""
    kind, names, path = facts["kind"], facts["names"], facts["path"]
    game = facts["game"] and registry.game(facts["game"]).title
    where = {name: facts[name] for name in ("occasion", "round", "table")}
    if kind == "pairing":
        return Item("pairing", "paired", path, game, players=names, **where)
    topic, says = {
        "challenge": ("offer", "challenge"),
        "claim": ("offer", "claim"),
        "bye": ("pairing", "bye" if facts["user"] else "bye_of"),
        "result": ("result", "won" if names else "drawn"),
        "void": ("result", "aborted"),
        "trial": ("trial", "trial"),
    }[kind]
    return Item(topic, says, path, game, facts["players"], names, **where)


class Reader:
    """One user, or with None the club's channel, and a table as it is now."""

    def __init__(self, table: Table, user: str | None, words: Words, heartbeat: Heartbeat) -> None:
        self._table = table
        self._user = user
        self._words = words
        self._heartbeat = heartbeat
        self._mine = table.seats_held_by(user)

    @property
    def is_at_table(self) -> bool:
        """The channel is told of a turn for the sake of whoever must play."""
        users = [self._user] if self._user else news.asked_users(self._table)
        return any(news.is_looking(self._table, user, self._heartbeat.alive) for user in users)

    def item(self, kind: str, facts: dict[str, Any]) -> Item | None:
        """None if it no longer holds, or the reader has seen it."""
        table = self._table
        if kind == "deadline":
            return self._deadline(facts["deadline"])
        if kind == "turn":
            return self._turn(facts["asked_at"])
        if kind == "replaced":
            return None if self._mine else self._item("result", "replaced")
        if self._user is not None and (not self._mine or self._has_seen(facts["since"])):
            return None
        if kind == "pairing":
            return None if table.is_closed else self._item("pairing", "started")
        if kind == "result":
            return self._result()
        if kind == "unanswered":
            return self._item("result", "unanswered")
        if kind == "accepted":
            return self._item("pairing", "accepted") if table.challenge else None
        if table.offer is None or self._user not in news.awaited_by_offer(table):
            return None
        return self._item("offer", table.offer.kind, table.offer.agreed)

    def _has_seen(self, since: float | None) -> bool:
        seen_at = max(self._table.seats[seat].seen_at for seat in self._mine)
        return self.is_at_table or (since is not None and seen_at >= since)

    def _deadline(self, deadline: float) -> Item | None:
        clock = self._table.clock
        if clock is None or clock.deadline != deadline or clock.running not in self._mine:
            return None
        return self._item("deadline", "deadline", seconds=deadline - self._heartbeat.now().service)

    def _turn(self, asked_at: float) -> Item | None:
        table, seat = self._table, self._table.person_to_move
        if seat is None or table.asked_at != asked_at or self.is_at_table:
            return None
        if self._user is None:
            return self._item("turn", "turn_of", [seat])
        if seat not in self._mine:
            return None
        if table.clock is None or table.clock.deadline is None:
            return self._item("turn", "turn")
        left = table.clock.deadline - self._heartbeat.now().service
        return self._item("turn", "turn_by", seconds=left)

    def _result(self) -> Item:
        result = self._table.result
        if result is None or self._table.status == "aborted":
            return self._item("result", "aborted")
        if set(result["winners"]) & set(self._mine):
            return self._item("result", "you_won")
        return self._item("result", "won" if result["winners"] else "drawn", result["winners"])

    def _item(self, topic: str, says: str, named: Sequence[int] = (), seconds: float = 0) -> Item:
        table = self._table
        others = [
            seat
            for seat in range(len(table.seats))
            if seat not in self._mine and table.seats[seat].kind == "human"
        ]
        game = registry.game(table.game).title
        players, names = self._names(others), self._names(named)
        item, tie = (
            Item(topic, says, self._path(), game, players, names, None, seconds),
            table.event,
        )
        return item if tie is None else item._replace(occasion=tie.name, round=tie.round)

    def _path(self) -> str:
        """Whoever has a table's id can watch it, so a channel gets no private table's."""
        table = self._table
        if self._user is not None or table.public or table.ranked:
            return f"/table/{table.id}"
        return f"/my/{table.id[:HINT_LETTERS]}"

    def _names(self, seats: Sequence[int]) -> list[str]:
        words, all_seats = self._words, self._table.seats
        # Only members sit at a table that counts, so a seat there loses its name with its account.
        nameless = "part.former_member" if self._table.counts else "part.seat"
        return [
            words("part.bot")
            if all_seats[seat].kind == "bot"
            else all_seats[seat].name or words(nameless, number=seat + 1)
            for seat in seats
        ]
