"""A real finger, for which Playwright has only a tap."""

WATCH_MOVES = """() => addEventListener('touchstart', ({target}) => {
    window.moves = [];
    target.addEventListener('touchmove', (event) => moves.push(event));
}, {capture: true, once: true})"""


def drag_by_finger(page, start, end, pause=lambda: None):
    """Fails if the browser may take the drag for a fling, which would use up the next tap."""
    screen = page.context.new_cdp_session(page)
    page.evaluate(WATCH_MOVES)
    midway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, *points in [("Start", start), ("Move", midway), ("Move", end), ("End",)]:
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        pause()
    assert page.evaluate("moves.at(-1).defaultPrevented")
