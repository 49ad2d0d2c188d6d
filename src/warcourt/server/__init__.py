"""HTTP and WebSocket. Translates between the wire and the hall; decides nothing."""
