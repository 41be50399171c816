"""Put a script, its case and its report in place. The report holds the receipt of them all."""

import glob
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from harness.cases.case import Case
from harness.cases.dump import write_cases
from harness.common import receipts
from harness.common.errors import UsageError
from harness.repro.bug_report import MARK
from harness.repro.proving import Proof, save_script
from harness.targets.frameworks import FRAMEWORKS


class Destination(NamedTuple):
    script: Path
    case: Path
    report: Path


def destination_of(script: Path, original: Case) -> Destination:
    """Where NAME.yaml or NAME.md is the user's, it is NAME.shrunk.yaml or NAME.shrunk.md."""
    if script.suffix != ".py" or script.is_dir():
        raise UsageError(f"-o takes the name of a .py file, not {script}")
    if script.stem in {*sys.stdlib_module_names, *FRAMEWORKS, "numpy"}:
        raise UsageError(f"{script.name} would hide the module {script.stem} from itself: choose another name")
    receipt = _receipt(script)
    receipts.require_replaceable([script], receipt, "-o")

    def is_free(path: Path) -> bool:
        is_original = original.file and path.exists() and path.samefile(original.file)
        return not is_original and receipts.is_replaceable(path, receipt)

    def beside(suffix: str) -> Path:
        if free := next(filter(is_free, _names(script, suffix)), None):
            return free
        raise UsageError(f"{' and '.join(map(str, _names(script, suffix)))} are in the way: choose another -o")

    return Destination(script, beside(".yaml"), beside(".md"))


def save(destination: Destination, proof: Proof, case: Case, report: str) -> list[Path]:
    """All of the files, or none if one of the user's is in the way."""
    script, folder = destination.script, destination.script.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder) as aside:
            staged = save_script(proof.script, Path(aside, script.name))
            staged += write_cases([case], Path(aside, destination.case.name), heading=f"Shrunk by {MARK}")
            written, receipt = [*(folder / file.name for file in staged), destination.report], _receipt(script)
            receipts.require_replaceable(written, receipt, "-o")
            earlier = set(folder.glob(f"{glob.escape(script.stem)}.*")) - set(written)
            still_ours = sorted(file for file in earlier if receipts.is_replaceable(file, receipt))
            text = report + "\n"
            text += receipts.receipt_line(receipts.IN_MARKUP, text, staged + still_ours)
            staged.append(Path(aside, destination.report.name))
            staged[-1].write_text(text, encoding="utf-8", errors="replace")
            return [file.replace(folder / file.name) for file in staged]
    except OSError as error:
        raise UsageError(f"cannot write {script}: {error.strerror}") from None


def _names(script: Path, suffix: str) -> list[Path]:
    return [script.with_suffix(suffix), script.with_suffix(".shrunk" + suffix)]


def _receipt(script: Path) -> set[str]:
    return set().union(*map(receipts.read_receipt, _names(script, ".md")))
