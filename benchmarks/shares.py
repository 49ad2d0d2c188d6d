"""What one client's appetite costs the others: a part of `benchmarks.load`."""

import http.client
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

import httpx

from benchmarks.serving import Server, eventually


def client(server, number):
    """The server believes its own machine about whom it forwards for."""
    headers = {"X-Forwarded-For": f"192.0.2.{number}"}
    return httpx.Client(base_url=f"{server.url}/api", headers=headers, timeout=300, verify=False)


def answer(response):
    return response.raise_for_status().json()


def longest_silence(server, work):
    """The longest wait, in ms, of a client that keeps asking for next to nothing during `work`."""
    done, waits = threading.Event(), []

    def probe():
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as line:
            while not done.wait(0.002) or not waits:
                started = time.perf_counter()
                line.request("GET", "/api/me")
                line.getresponse().read()
                waits.append(time.perf_counter() - started)

    with ThreadPoolExecutor(1) as thread:
        probing = thread.submit(probe)
        try:
            work()
        finally:
            done.set()
        probing.result()
    return max(waits) * 1000


def loop_holds(server):
    greedy = client(server, 1)
    made = answer(greedy.post("/tables", json={"game": "scythe", "seats": ["easy"] * 4}))
    table = f"/tables/{made['id']}"
    eventually(lambda: answer(greedy.get(table))["result"], 300)
    record = greedy.get(f"{table}/record").content
    others = [client(server, 2 + n) for n in range(50)]

    def fetch(path, who=greedy):
        # Left compressed, so that this process does not keep its own probe waiting.
        with who.stream("GET", path) as response:
            sum(map(len, response.raise_for_status().iter_raw()))

    def pages(clients):
        with ThreadPoolExecutor(len(clients)) as threads:
            list(threads.map(lambda who: fetch(f"{table}/replay?count=200", who), clients))

    works = {
        "nothing": lambda: time.sleep(1),
        "a replay's page": lambda: pages([greedy]),
        "50 pages for one client": lambda: pages([greedy] * 50),
        "a page for each of 50 clients": lambda: pages(others),
        "a table with its whole history": lambda: fetch(f"{table}?since=0&frames=true"),
        "an export": lambda: fetch(f"{table}/record"),
        "an import": lambda: answer(greedy.post("/records", content=record)),
        "a review": lambda: answer(greedy.post(f"{table}/review")),
    }
    for name, work in works.items():
        print(f"  longest wait beside {name}: {longest_silence(server, work):.0f} ms", flush=True)


def expert_turns(person, count):
    """How long that many turns of `expert` keep a person waiting. All have the same game."""
    body = {"game": "scythe", "seats": ["human", "expert"], "seed": 1}
    table, waits = f"/tables/{answer(person.post('/tables', json=body))['id']}", []
    while len(waits) < count:
        started, now = time.perf_counter(), answer(person.get(f"{table}?seat=0"))
        if now["player"] == 1:
            while answer(person.get(table))["player"] == 1:
                time.sleep(0.05)
            waits.append(time.perf_counter() - started)
        else:
            move = {"seq": now["seq"], "action": now["actions"][0]}
            answer(person.post(f"{table}/moves?seat=0", json=move))
    return waits


def bot_waits(server):
    def report(name, waits):
        waited = f"median {median(waits):.2f} s, longest {max(waits):.2f} s"
        print(f"  a turn of expert, {name}: {waited}", flush=True)

    report("alone", expert_turns(client(server, 1), 6)[1:])
    greedy = client(server, 2)
    for _ in range(32):
        answer(greedy.post("/tables", json={"game": "scythe", "seats": ["expert"] * 2}))
    report("beside 32 tables of bots", expert_turns(client(server, 1), 6)[1:])
    people = [client(server, 3 + n) for n in range(30)]
    with ThreadPoolExecutor(len(people)) as threads:
        waits = threads.map(lambda person: expert_turns(person, 3), people)
        report("for 30 people at once", [wait for some in waits for wait in some])


def measure_shares(url):
    with Server(url, "--no-rate-limits") as server:
        loop_holds(server)
        bot_waits(server)
