"""An outside bot: opens a table on a Warcourt server and plays it through the public API.

python examples/online_bot.py http://127.0.0.1:8765
"""

import json
import sys

import httpx
from websockets.sync.client import connect

import warcourt

url = sys.argv[1]
seats = {"game": "voltrine", "seats": ["human", "random"], "names": ["Example"]}
created = httpx.post(f"{url}/api/tables", json=seats).raise_for_status().json()
table_url, token = f"{url}/api/tables/{created['id']}", created["tokens"][0]
client = httpx.Client(headers={"Authorization": f"Bearer {token}"})
bot = warcourt.make_bot("easy")

with connect(table_url.replace("http", "ws", 1) + "/live") as socket:
    socket.send(json.dumps({"token": token}))
    while (table := json.loads(socket.recv()))["result"] is None:
        if table["actions"]:
            # A view holds no secrets; `from_view` deals them afresh, for the bot to think on.
            world = warcourt.from_view(table["view"], seed=table["seq"])
            move = {"seq": table["seq"], "action": world.action_name(bot.choose(world))}
            answer = client.post(f"{table_url}/moves", json=move)
            if answer.status_code != 409:  # The table has moved on: the next frame says how.
                answer.raise_for_status()

print("winners:", table["result"]["winners"])
