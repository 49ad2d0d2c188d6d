"""Whether functions, commands and routes can still be called as a release's were."""

from tests.released.promises import losses
from tests.released.schemas import Schemas

BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
BY_KEYWORD = ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD")


def pairs(then, now, path, gone):
    """The entries that both have, with their path. The others are added to `gone`."""
    gone += [f"{path}{key} is gone" for key in then if key not in now]
    return [(then[key], now[key], f"{path}{key}") for key in then if key in now]


def name_losses(then, now):
    found = []
    for before, after, name in pairs(then, now, "", found):
        if "parameters" in before and "parameters" in after:
            found += signature_losses(before["parameters"], after["parameters"], name)
        elif "abstract" in before:
            added = sorted(set(after.get("abstract", ())) - set(before["abstract"]))
            found += [f"{name}.{method} is now required" for method in added]
        else:
            found += losses(before, after, name)
    return found


def signature_losses(then, now, name):
    matched = []
    for index, before in enumerate(then):
        after = _counterpart(before, index, now)
        matched.append(after)
        if after is None:
            yield f"{name} no longer takes {before['name']} as it did"
        elif "default" in before:
            yield from losses({"default": before["default"]}, after, f"{name}.{before['name']}")
    for added in now:
        if added not in matched and "default" not in added and "VAR_" not in added["kind"]:
            yield f"{name} now requires {added['name']}"


def _counterpart(before, index, now):
    """The parameter that takes what `before` took, in every way that it could be passed."""
    for position, after in enumerate(now):
        in_place = position == index and after["kind"] in BY_POSITION
        by_name = after["name"] == before["name"] and after["kind"] in BY_KEYWORD
        ways = {
            "POSITIONAL_ONLY": in_place,
            "KEYWORD_ONLY": by_name,
            "POSITIONAL_OR_KEYWORD": in_place and by_name,
        }
        if ways.get(before["kind"], after["kind"] == before["kind"]):
            return after
    return None


def command_losses(then, now):
    found = []
    for before, after, command in pairs(then, now, "", found):
        old, new = (_inputs(version) for version in (before, after))
        found += _newly_required(old, new, f"{command} ")
        for was, is_now, name in pairs(old, new, f"{command} ", found):
            found += Schemas(sent=True).losses(was["values"], is_now["values"], name)
            fixed = {key: was[key] for key in was.keys() & {"takes_value", "variable"}}
            found += losses(fixed | ({"repeats": True} if was["repeats"] else {}), is_now, name)
    return found


def _inputs(command):
    arguments = enumerate(command["arguments"], 1)
    return {f"argument {number}": argument for number, argument in arguments} | command["flags"]


def _newly_required(then, now, path):
    return [
        f"{path}{name} is now required"
        for name, part in now.items()
        if part.get("required") and not then.get(name, {}).get("required")
    ]


def api_losses(then, now):
    found = []
    sent, received = (Schemas(then, now, sent=sent) for sent in (True, False))
    for before, after, route in pairs(_routes(then), _routes(now), "", found):
        old, new = _request(before), _request(after)
        found += _newly_required(old, new, f"{route} ")
        for was, is_now, name in pairs(_schemas(old), _schemas(new), f"{route} ", found):
            found += sent.losses(was, is_now, name)
        answers = (_schemas(version["responses"]) for version in (before, after))
        for was, is_now, name in pairs(*answers, f"{route} answer ", found):
            found += received.losses(was, is_now, name)
    return found


def _routes(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def _request(operation):
    parts = {f"{part['in']} {part['name']}": part for part in operation.get("parameters", ())}
    return parts | ({"body": operation["requestBody"]} if "requestBody" in operation else {})


def _schemas(parts):
    """A body or an answer has a schema for each media type."""
    found = {}
    for name, part in parts.items():
        found[name] = part.get("schema", {})
        for media, content in part.get("content", {}).items():
            found[f"{name} ({media})"] = content.get("schema", {})
    return found
