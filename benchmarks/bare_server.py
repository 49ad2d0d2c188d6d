"""The yardstick of the load benchmark: an `async` FastAPI route that commits one row."""

import argparse
import asyncio
import sqlite3
from contextlib import asynccontextmanager

import psycopg
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from warcourt.server.network.sockets import listen

CREATE = "CREATE TABLE IF NOT EXISTS bare (seq integer, action text)"


class Move(BaseModel):
    seq: int
    action: str


def on_sqlite(url):
    """Straight on the event loop, which is the fastest way to commit a row to SQLite."""
    connection = sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)
    for statement in ("PRAGMA journal_mode=WAL", "PRAGMA synchronous=FULL", CREATE):
        connection.execute(statement)
    app = FastAPI()

    @app.post("/moves")
    async def move(body: Move):
        connection.execute("INSERT INTO bare VALUES (?, ?)", (body.seq, body.action))
        return {"seq": body.seq + 1}

    return app


def on_postgres(url):
    connections = asyncio.Queue()

    @asynccontextmanager
    async def lifespan(_):
        for _ in range(8):
            connection = await psycopg.AsyncConnection.connect(url, autocommit=True)
            await connection.execute(CREATE)
            connections.put_nowait(connection)
        yield

    app = FastAPI(lifespan=lifespan)

    @app.post("/moves")
    async def move(body: Move):
        connection = await connections.get()
        await connection.execute("INSERT INTO bare VALUES (%s, %s)", (body.seq, body.action))
        connections.put_nowait(connection)
        return {"seq": body.seq + 1}

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--database")
    parser.add_argument("--port", type=int)
    arguments = parser.parse_args()
    make = on_sqlite if arguments.database.startswith("sqlite") else on_postgres
    listener = listen("127.0.0.1", arguments.port)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(make(arguments.database), log_level="warning", timeout_keep_alive=600)
    uvicorn.Server(config).run([listener])
