"""Prints the OpenAPI document and each game's shapes, from which the page's types are made."""

import json
from typing import Any

from pydantic import TypeAdapter

from warcourt.games import registry
from warcourt.server.app import bare_api


def game_schema(name: str) -> dict[str, Any]:
    """One JSON Schema whose properties are the game's shapes."""
    shapes: dict[str, Any] = dict(registry.game(name).shapes)
    schemas, shared = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(shape)) for key, shape in shapes.items()]
    )
    properties = {key: schema for (key, _), schema in schemas.items()}
    return {**shared, "type": "object", "properties": properties, "required": list(properties)}


def everything() -> dict[str, Any]:
    games = {name: game_schema(name) for name in registry.BUILT_IN}
    return {"openapi": bare_api().openapi(), "games": games}


if __name__ == "__main__":
    print(json.dumps(everything(), indent=2))
