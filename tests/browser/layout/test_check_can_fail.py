"""The layout check finds each kind of fault, at the size and in the language that has it."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import LANGUAGES, SIZES, check_layout, find_misfits

BOX = "position: relative; width: 120px; height: 40px"
PINNED = "position: absolute; left: 0; top: 0"
NARROW = "width: 30px; white-space: nowrap"
LID = f'<i style="{PINNED}; width: 100%; height: 100%; background: red; pointer-events: none"></i>'
BUTTON = '<button data-pick aria-label="Take" style="width: 40px; height: 40px"></button>'
FAULTS = {
    f'<p style="{NARROW}; overflow: hidden">Cut at the side</p>': "clipped",
    '<p style="width: 40px; height: 30px; overflow: hidden">Cut at the foot</p>': "clipped",
    f'<p style="{NARROW}; overflow: hidden; text-overflow: ellipsis">Shortened</p>': "clipped",
    f'<p style="{NARROW}; border: 1px solid">Spills over</p>': "clipped",
    '<p style="position: fixed; left: -20px">Off the edge</p>': "clipped",
    f'<p style="{BOX}">12 beats 11<b style="{PINNED}; left: 60px">12</b></p>': "covered",
    f'<p style="{BOX}">Under a lid{LID}</p>': "covered",
    f'<p style="{BOX}; margin-top: 200vh">Under a lid, far down{LID}</p>': "covered",
    f'<p style="{BOX}">{BUTTON}<i style="{PINNED}; width: 25px; height: 40px"></i></p>': "covered",
    '<button style="width: 60px; height: 22px">Low</button>': "small",
    f'<p style="margin-top: 100vh">{BUTTON}</p>': "out of view",
    f'<p style="{BOX}; padding-top: 30px; overflow: auto">{BUTTON}</p>': "out of view",
}
SOUND = [
    f'<p style="{NARROW}; overflow: auto">Scrolls into view</p>',
    f'<p style="{NARROW}; overflow: hidden" data-layout="shortens">A long name</p>',
    f'<p style="{NARROW}; overflow: hidden" data-layout="pans">A wide map</p>',
    f'<p style="{BOX}" data-layout="fans">Under the next card{LID}</p>',
    f'<p style="{BOX}">Under a notice<span data-layout="floats">{LID}</span></p>',
    '<p>A <a href="/">link</a> in a sentence<span class="sr-only">and more for a reader</span></p>',
    f'<p style="{BOX}">Scrolls under<b style="position: sticky; margin-left: -60px">bar</b></p>',
    BUTTON,
]


def show(app, html: str):
    app.page.evaluate("html => document.body.innerHTML = html", html)


def test_each_fault_is_found_and_what_is_sound_is_not(new_app):
    app = new_app(bypass_csp=True)
    app.page.goto("/about")
    expect(app.page.get_by_role("heading", level=1)).to_be_visible()
    for html, fault in [*FAULTS.items(), *((html, None) for html in SOUND)]:
        show(app, html)
        found = find_misfits(app, sizes=["1440x900"], languages=["en"])
        assert [text.partition(":")[0] for text in found] == ([fault] if fault else []), html


def test_every_size_and_language_is_tried_and_the_page_is_left_as_it_was(new_app, monkeypatch):
    monkeypatch.delenv("WARCOURT_LAYOUT", raising=False)
    app = new_app(bypass_csp=True)
    page = app.page
    page.goto("/about")
    page.add_style_tag(
        content="""[data-testid="settings"] { width: 20px !important }
        @media (height < 400px) { :lang(it) h1 { width: 20px; height: 9px; overflow: hidden } }"""
    )
    title, viewport = page.get_by_role("heading", level=1).inner_text(), page.viewport_size
    found = find_misfits(app, only='h1, [data-testid="settings"]')
    views = {"small": [], "clipped": []}
    for fault, where in found.items():
        views[fault.partition(":")[0]] += where
    assert set(views["small"]) == {(size, language) for size in SIZES for language in LANGUAGES}
    assert views["clipped"] == [("844x340", "it")]
    assert (page.get_by_role("heading", level=1).inner_text(), page.viewport_size) == (
        title,
        viewport,
    )
    with pytest.raises(AssertionError, match=r'small: .*"Settings" is 20x40 \[360x640 en\]'):
        check_layout(app, "spoilt", sizes=["360x640"], languages=["en"])


def test_contrast_is_judged_though_the_page_is_not_painted(new_app):
    app = new_app(bypass_csp=True)
    app.page.goto("/about")
    expect(app.page.locator(".panel h2").first).to_be_visible()
    app.page.add_style_tag(content="h2 { color: var(--line) !important }")
    with pytest.raises(AssertionError, match="color-contrast: <h2"):
        app.check_accessibility()
    expect(app.page.locator("html")).to_have_css("opacity", "0")
