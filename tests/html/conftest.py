import pytest

from report_browser import Reader, open_browser


@pytest.fixture(scope="module")
def browser():
    with open_browser() as launched:
        yield launched


@pytest.fixture(scope="module")
def tab(browser):
    return Reader(browser)


@pytest.fixture
def reader(tab):
    """Any console message, error or request fails the test."""
    tab.page.goto("about:blank")
    tab.page.set_viewport_size({"width": 1280, "height": 800})
    tab.trouble.clear()
    yield tab
    assert [found for found in tab.trouble if found != "about:blank"] == []
