"""Take docs/report.png again: PYTHONPATH=tests python docs/screenshot.py RUN"""

import sys
from pathlib import Path

from report_browser import Reader, open_browser

with open_browser() as browser:
    Reader(browser).open(Path(sys.argv[1])).page.screenshot(path=Path(__file__).with_name("report.png"))
