"""Draws the app's icons in web/public/icons from favicon.svg. Run it when that changes."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "web/public"
BACKGROUND = "#17140f"
# Name: the side in pixels, the share of it that the emblem takes, and the background.
ICONS = {
    "app-192": (192, 1, None),
    "app-512": (512, 1, None),
    # A launcher may cut away all but a circle of 80%.
    "maskable-512": (512, 0.74, BACKGROUND),
    "apple-180": (180, 0.84, BACKGROUND),
    "badge-96": (96, 1, None),
}


def main():
    emblem = (PUBLIC / "favicon.svg").read_text(encoding="utf-8")
    # Android shows only a badge's outline, so its shield is hollow.
    hollow = emblem.replace('fill="#231f18"', 'fill="none"')
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, share, background) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            style = f"margin: {side * (1 - share) / 2}px; background: {background or 'none'}"
            page.set_content(f'<body style="{style}">{hollow if "badge" in name else emblem}')
            page.screenshot(path=PUBLIC / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
