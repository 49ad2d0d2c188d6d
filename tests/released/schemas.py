"""Whether a JSON Schema still serves a program that was written against an earlier one."""

from tests.released.promises import losses

PROSE = {"title", "description", "summary", "examples"}
FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"}
CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"}
LIMITS = FLOORS | CEILINGS | {"pattern", "multipleOf"}
UNIONS = ("anyOf", "oneOf")
NESTED = ("items", "additionalProperties", "propertyNames", "contentSchema")


class Schemas:
    """Compares schemas that may refer into two documents. `sent` is true of what a program sends.

    What it sends must still be accepted. What it receives must still have every field, of the same
    type, though an enumeration or a union of objects may gain members.
    """

    def __init__(self, then=None, now=None, *, sent):
        self.documents = then, now
        self.sent = sent
        self.within = []

    def losses(self, then, now, path):
        if not (isinstance(then, dict) and isinstance(now, dict)):
            return [] if self.sent and now is True else list(losses(then, now, path))
        references = then.get("$ref"), now.get("$ref")
        if all(references) and references in self.within:
            return []
        then, now = map(resolved, (then, now), self.documents)
        self.within.append(references)
        unions = any(key in schema for key in UNIONS for schema in (then, now))
        found = list((self.union_losses if unions else self.plain_losses)(then, now, path))
        self.within.pop()
        return found

    def union_losses(self, then, now, path):
        before, after = members(then), members(now)
        if "default" in then:
            yield from losses({"default": then["default"]}, now, path)
        for member in before:
            yield from min((self.losses(member, other, path) for other in after), key=len)
        if not self.sent:
            types = {resolved(member, self.documents[0]).get("type") for member in before}
            for member in after:
                if (added := resolved(member, self.documents[1]).get("type")) not in types:
                    yield f"{path} may now be {added}"

    def plain_losses(self, then, now, path):
        for key in (then.keys() | now.keys()) - PROSE:
            before, after, place = then.get(key), now.get(key), f"{path}.{key}"
            if key == "properties":
                for name, schema in (before or {}).items():
                    if name in (after or {}):
                        yield from self.losses(schema, after[name], f"{path}.{name}")
                    else:
                        yield f"{path}.{name} is gone"
            elif key == "required":
                before, after = set(before or ()), set(after or ())
                for name in sorted(after - before if self.sent else before - after):
                    yield f"{path}.{name} is {'now' if self.sent else 'no longer'} required"
            elif key in ("enum", "const"):
                yield from self.choice_losses(choices(then), choices(now), path)
            elif key in LIMITS:
                if self.sent and tighter(key, before, after):
                    yield f"{place} was {before}, and is {after}"
            elif key in NESTED and before is not None and after is not None:
                yield from self.losses(before, after, place)
            elif key in then:
                yield from losses({key: before}, now, path)
            elif self.sent and key in ("type", *NESTED) and after is not True:
                yield f"{place} is new"

    def choice_losses(self, before, after, path):
        if before is None:
            if self.sent:
                yield f"{path} is now one of {after}"
        elif after is not None:
            yield from (f"{path} has lost {value!r}" for value in before if value not in after)


def resolved(schema, document):
    if "$ref" not in schema:
        return schema
    target = document
    for name in schema["$ref"].split("/")[1:]:
        target = target[name]
    return resolved(target, document) | {key: schema[key] for key in schema.keys() - {"$ref"}}


def members(schema):
    alone = {key: value for key, value in schema.items() if key != "default"}
    return next((schema[key] for key in UNIONS if key in schema), [alone])


def choices(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def tighter(key, before, after):
    if after is None or before is None:
        return after is not None
    if key in FLOORS:
        return after > before
    return after < before if key in CEILINGS else after != before
