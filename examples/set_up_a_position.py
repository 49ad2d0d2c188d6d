"""Edits a Scythe position, then lists and plays its actions by name."""

import warcourt

deal = {"factions": ["rusviet", "nordic"], "mats": ["engineering", "agricultural"]}
position = warcourt.new_game("scythe", players=2, seed=7, **deal).to_position()

# One Bolster short of the star for 16 power.
position["seats"][0]["power"] = 14
state = warcourt.from_position(position)

events: list[warcourt.Event] = []
for name in ("section:bolster", "top:power"):
    print("Legal:", *[state.action_name(action) for action in state.legal_actions()])
    state.apply(state.action_id(name), events)

for event in events:
    print(event.heard_by(None))
print("Stars:", state.view(None)["seats"][0]["stars"])
