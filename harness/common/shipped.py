"""Where the shipped cases and baseline lie: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

CASES = _ROOT / "cases"
BASELINE = _ROOT / "reports" / "baseline"
