"""The shapes of Scythe's JSON. They are read as types, so they are never compiled."""
