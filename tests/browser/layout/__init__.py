"""The layout check: one loaded page, taken through every size and language without a reload.

| Fault | Means |
| --- | --- |
| clipped | Text is cut off by a box that does not scroll, or spills from the box around it. |
| covered | Text lies under text or a solid shape, or something to pick has no 24 px free. |
| small | A target is under 24 px. Links within a sentence and idle controls are exempt. |
| out of view | A quarter or more of something to pick needs scrolling to be seen. |

While a dialog is open, only the dialog counts. An element states a design by `data-layout`:

| Mark | Allows |
| --- | --- |
| `shortens` | An ellipsis, for what users wrote. |
| `pans` | Cutting off its content, as a box that scrolls does. |
| `floats` | Lying over text, as what is sticky may. It must let presses through to the picks. |
| `fans` | Its parts lying over each other's text, as cards in a hand do. |
"""

import os
from collections import defaultdict
from pathlib import Path

from tests.browser.driver import SCREENSHOTS, SETTINGS, App

SIZES = ("390x664", "375x667", "360x640", "844x340", "820x1180", "1024x768", "1366x768")
# Where each layout has the least room.
TIGHTEST = ("360x640", "844x340", "1024x768")
# For a plain page, which has the same layout at every size.
NARROWEST = {"sizes": ["360x640"], "languages": ["pt-BR"]}
LANGUAGES = ("en", "pt-BR", "it")
FULL = os.environ.get("WARCOURT_LAYOUT") == "full"
# What glows or is pointed at on either table, what leads on, and what must always be in sight.
PICKS = """[data-offer], [data-hinted], .pickable, .offered, .target, .hinted, [data-pick],
    dialog > footer .button, [data-testid="next"], [data-testid="take-device"],
    [data-testid="prompt"], [data-testid="undo"], [data-testid="menu"]"""

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").rstrip(";\n")
SWEEP = f"""async ([key, languages, options]) => {{
    const task = () => new Promise(resolve => setTimeout(resolve));
    const found = {{}};
    for (const language of languages) {{
        if (document.documentElement.lang !== language) {{
            localStorage[key] = JSON.stringify({{...JSON.parse(localStorage[key]), language}});
            dispatchEvent(new StorageEvent("storage", {{key}}));
            while (document.documentElement.lang !== language) await task();
        }}
        if (!options) continue;
        // Sizes are observed after a frame's callbacks, and acted on before the next task.
        await new Promise(requestAnimationFrame);
        await task();
        await document.fonts.ready;
        for (const animation of document.getAnimations())
            if (isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
        found[language] = ({MISFITS})(options);
    }}
    return found;
}}"""


def resize(app: App, size: str):
    width, height = map(int, size.split("x"))
    app.page.set_viewport_size({"width": width, "height": height})


def find_misfits(
    app: App, pick=PICKS, only: str | None = None, sizes=SIZES, languages=LANGUAGES
) -> dict[str, list[tuple[str, str]]]:
    """Each fault, with the sizes and languages that show it. The page is left as it was found."""
    page, found = app.page, defaultdict(list)
    viewport, first = page.viewport_size, page.evaluate("document.documentElement.lang")
    order = sorted(languages, key=lambda language: language != first)
    page.evaluate("delete window.layoutUnderlays")
    for size in sizes:
        resize(app, size)
        sweep = page.evaluate(SWEEP, [SETTINGS, order, {"pick": pick, "only": only}])
        for language, faults in sweep.items():
            for fault in faults:
                found[fault].append((size, language))
        # Each size starts in the language that the last one ended in.
        order.reverse()
    page.set_viewport_size(viewport)
    page.evaluate(SWEEP, [SETTINGS, [first], None])
    return dict(found)


def picture(app: App, name: str, views):
    """Save screenshots/layout/NAME-SIZE-LANGUAGE.png for each pair of a size and a language."""
    page = app.page
    viewport, first = page.viewport_size, page.evaluate("document.documentElement.lang")
    for size, language in views:
        resize(app, size)
        page.evaluate(SWEEP, [SETTINGS, [language], None])
        path = SCREENSHOTS / f"layout/{name}-{size}-{language}.png"
        page.screenshot(path=path, animations="disabled")
    page.set_viewport_size(viewport)
    page.evaluate(SWEEP, [SETTINGS, [first], None])


def check_layout(
    app: App, name: str, pick=PICKS, only: str | None = None, sizes=SIZES, languages=LANGUAGES
):
    """Fail on any fault, with a picture of each size that has one.

    `pick` selects what must be in view, and `only` narrows the check to a part of the page.
    Fewer `sizes` or `languages` save time, but WARCOURT_LAYOUT=full takes all of them anyway.
    With WARCOURT_SCREENSHOTS=1 each view is pictured.
    """
    if FULL:
        sizes, languages = SIZES, LANGUAGES
    found = find_misfits(app, pick, only, sizes, languages)
    if os.environ.get("WARCOURT_SCREENSHOTS"):
        picture(app, name, [(size, language) for size in sizes for language in languages])
    elif found:
        picture(app, name, dict(view for views in found.values() for view in views).items())
    lines = [f"{fault} [{', '.join(map(' '.join, views))}]" for fault, views in found.items()]
    assert not found, "\n".join([f"{name} does not fit (see screenshots/layout):", *lines])
