"""The other tests of the page count on their browser to notice trouble."""

import socket

import pytest

from report_browser import Reader

DRAWN = '<main aria-busy="false" data-address=""></main>'


@pytest.mark.parametrize(
    "markup",
    [
        "<script>console.log('planted')</script>",
        "<script>throw new Error('planted')</script>",
        "<script>alert('planted')</script>",
        '<img src="http://127.0.0.1:{port}/planted">',
    ],
)
def test_trouble_on_a_page_is_noticed(browser, tmp_path, markup):
    reader = Reader(browser)
    with socket.create_server(("127.0.0.1", 0)) as server:
        (tmp_path / "index.html").write_text(DRAWN + markup.format(port=server.getsockname()[1]))
        with pytest.raises(AssertionError):
            reader.open(tmp_path)
    assert any("planted" in found for found in reader.trouble)
    reader.page.close()
