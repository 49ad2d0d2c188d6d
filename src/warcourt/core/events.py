"""What happened, as data: the browser words it, and each seat hears only its part."""

from typing import Any, final

Json = dict[str, Any]


@final
class Event:
    """A kind and its public fields, plus `secret` fields that only `witnesses` may hear."""

    def __init__(
        self,
        kind: str,
        fields: Json,
        secret: Json | None = None,
        witnesses: tuple[int, ...] = (),
    ) -> None:
        self.kind = kind
        self.fields = fields
        self.secret = secret
        self.witnesses = witnesses

    def __reduce__(self) -> tuple[object, ...]:
        return Event, (self.kind, self.fields, self.secret, self.witnesses)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"Event({self.to_json()})"

    def heard_by(self, seat: int | None) -> Json:
        """The event as one flat object, for a seat or (`None`) a spectator."""
        if seat in self.witnesses:
            return self.in_full()
        return {"kind": self.kind, **self.fields}

    def in_full(self) -> Json:
        """The flat object with its secret shown, for a finished game."""
        return {"kind": self.kind, **self.fields, **(self.secret or {})}

    def to_json(self) -> Json:
        stored: Json = {"kind": self.kind, "fields": self.fields}
        if self.secret is not None:
            stored["secret"] = self.secret
            stored["witnesses"] = list(self.witnesses)
        return stored


def event_from_json(stored: Json) -> Event:
    witnesses = tuple(stored.get("witnesses", ()))
    return Event(stored["kind"], stored["fields"], stored.get("secret"), witnesses)
