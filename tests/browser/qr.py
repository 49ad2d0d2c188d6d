"""Reads a QR code off the screen, as a friend's camera would."""

import base64

from playwright.sync_api import expect

from tests.browser.driver import ROOT, App

JSQR = ROOT / "web/node_modules/jsqr/dist/jsQR.js"
DECODE = """async picture => {
    const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const {data, width, height} = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    return jsQR(data, width, height, {inversionAttempts: "dontInvert"})?.data;
}"""


def scan(app: App, link: str) -> str:
    """What a screenshot of the whole window says, once the code of this link is in it."""
    code = app.page.get_by_role("img", name=f"QR code: {link}")
    code.scroll_into_view_if_needed()
    expect(code).to_be_in_viewport(ratio=0.99)
    picture = base64.b64encode(app.page.screenshot(animations="disabled")).decode()
    app.page.evaluate(JSQR.read_text(encoding="utf-8"))
    text = app.page.evaluate(DECODE, picture)
    assert text, "no QR code can be read on the screen"
    return text
