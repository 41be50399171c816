"""Open a report in headless Chromium, as a reader would."""

import contextlib
import shutil
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

_DRAWN = """() => {
    const main = document.querySelector("main");
    return main.getAttribute("aria-busy") === "false" && main.dataset.address === location.hash;
}"""


@contextlib.contextmanager
def chromium():
    path = shutil.which("chromium")
    assert path, "the reports are tested in a real browser: put `chromium` on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class Reader:
    """One tab. `trouble` gathers console messages, errors, dialogs, and requests for anything but the file."""

    def __init__(self, browser, width=1280, height=800, **options):
        self.page = browser.new_page(viewport={"width": width, "height": height}, offline=True, **options)
        self.page.set_default_timeout(60_000)
        self.trouble, self._files = [], set()
        self.page.on("console", lambda message: self.trouble.append(message.text))
        self.page.on("pageerror", lambda error: self.trouble.append(error.stack))
        self.page.on("dialog", lambda dialog: (self.trouble.append(dialog.message), dialog.dismiss()))
        self.page.on("request", lambda request: request.url in self._files or self.trouble.append(request.url))

    def open(self, path, **view):
        address = (path / "index.html" if path.is_dir() else path).resolve().as_uri()
        self._files.add(address)
        self.page.goto(f"{address}#{urlencode(view)}")
        return self.drawn()

    def drawn(self):
        for _ in range(3000):
            if self.trouble or self.page.evaluate(_DRAWN):
                break
            self.page.wait_for_timeout(10)
        assert not self.trouble
        assert self.page.evaluate(_DRAWN)
        return self

    def click(self, selector):
        self.page.locator(selector).first.click()
        return self.drawn()

    def text(self, selector):
        return self.texts(selector)[0]

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    def table(self, selector):
        """The cells' texts, row by row."""
        cells = "table => [...table.rows].map(row => [...row.cells].map(cell => cell.innerText))"
        return [[" ".join(text.split()) for text in row] for row in self.page.locator(selector).first.evaluate(cells)]
