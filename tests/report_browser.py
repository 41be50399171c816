"""Open a report in a headless browser, as a reader would."""

import contextlib
import os
import shutil
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from harness.targets.programs import fetch_program

_DRAWN = """() => {
    const main = document.querySelector("main");
    return main.getAttribute("aria-busy") === "false" && main.dataset.address === location.hash;
}"""


# conda-forge's Firefox does not ask for the libraries and fonts that it needs. pyproject.toml pins a Playwright that
# can drive this release over WebDriver BiDi.
_FIREFOX = "firefox-157", ("firefox 157.*", "gtk3", "alsa-lib", "dbus", "xorg-libxtst", "fonts-conda-forge")


@contextlib.contextmanager
def open_browser(name=None):
    """`name`, or $OPCONFORM_BROWSER, is "chromium" or "firefox". By default it is Chromium where the PATH has one."""
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    name = name or os.environ.get("OPCONFORM_BROWSER") or ("chromium" if chromium else "firefox")
    assert name == "firefox" or (name == "chromium" and chromium), f"there is no {name} to test with"
    with sync_playwright() as playwright:
        yield Firefox(playwright) if name == "firefox" else Chromium(playwright, chromium)


class Chromium:
    def __init__(self, playwright, path):
        self._browser = playwright.chromium.launch(executable_path=path)

    def new_page(self, **options):
        return self._browser.new_page(permissions=["clipboard-read", "clipboard-write"], **options)


class Firefox:
    """A stock Firefox takes these options only as preferences, so each combination is a process of its own."""

    def __init__(self, playwright):
        self._playwright, self._browsers = playwright, {}

    def new_page(self, color_scheme="light", java_script_enabled=True, **options):
        key = color_scheme, java_script_enabled
        if key not in self._browsers:
            self._browsers[key] = self._launch(*key)
        return self._browsers[key].new_page(**options)

    def _launch(self, color_scheme, java_script_enabled):
        name, packages = _FIREFOX
        path = fetch_program(name, "bin/FirefoxApp/firefox", packages)
        preferences = {
            "layout.css.prefers-color-scheme.content-override": {"dark": 0, "light": 1}[color_scheme],
            "javascript.enabled": java_script_enabled,
            "dom.events.testing.asyncClipboard": True,
            "ui.useOverlayScrollbars": 1,  # as in headless Chromium, they take no width
            "network.dns.disabled": True,  # it has nobody to call
        }
        variables = os.environ | {"LD_LIBRARY_PATH": str(path.parents[2] / "lib")}
        return self._playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, env=variables, firefox_user_prefs=preferences
        )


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
