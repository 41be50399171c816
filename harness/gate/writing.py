"""Write baselines, in a stable order and with a line for each fact, so that a small change makes a small diff."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from harness.gate.baseline import OWN, Baseline, Finding, Key
from harness.gate.outcome import Outcome
from harness.gate.storage import FORMAT, NO_CHECK, family_of

_HEADER = "# What opconform knows of this framework and mode. `opconform accept` rewrites this file.\n"
_DIGESTS_IN_LINE = 8


class _Block(str):
    """Text that is written line for line."""


class _Dumper(yaml.CSafeDumper):
    pass


_Dumper.add_representer(_Block, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|"))


def texts_of(baseline: Baseline) -> dict[str, str]:
    """By file, as seen from the folder of all baselines. A file with nothing to say is left out."""
    if baseline.is_bundled:
        keys = [*baseline.labels, *(Key(stem, "") for stem in baseline.passed)]
        families = {op: family_of(op) for op in {*(key.op for key in keys), *baseline.capabilities.words}}
        texts = {
            f"{baseline.name}/{family}.yaml": _text(baseline, {op for op in families if families[op] == family})
            for family in set(families.values())
        }
    else:
        texts = {f"{baseline.name}.yaml": _text(baseline, None)}
    return {name: text for name, text in texts.items() if text}


def _text(baseline: Baseline, ops: set[str] | None) -> str:
    """A finding that covers nothing any more is left out."""

    def wanted(name: str) -> bool:
        return ops is None or Key(name, "").op in ops

    covered: dict[Finding, dict[Key, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    for key, entries in baseline.entries.items():
        for finding, outcome in entries if wanted(key.stem) else ():
            covered[finding][key].append(outcome)
    marginal = {_marginal_name(baseline, key): one for key, one in baseline.marginal.items() if wanted(key.stem)}
    document = {
        "findings": [_finding(baseline, finding, covered[finding]) for finding in sorted(covered)],
        "marginal": {name: _outcomes(outcomes) for name, outcomes in sorted(marginal.items())},
        "capabilities": _section(baseline.capabilities.words, wanted, _capabilities),
        "passed": _section(baseline.passed, wanted, _passes),
        "passed_by_id": _section(baseline.passed_by_id, wanted, _passes),
    }
    if not (document := _filled(document)):
        return ""
    document = _filled({"format": FORMAT, "release": baseline.release}) | document
    return _HEADER + yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=-1)


def _section(parts: Mapping[str, Any], wanted: Callable[[str], bool], write: Callable[[Any], Any]) -> dict[str, Any]:
    return {name: write(part) for name, part in sorted(parts.items()) if part and wanted(name)}


def _name(baseline: Baseline, key: Key) -> str:
    case_id = baseline.labels[key].id
    return f"{case_id} @{key.content}" if key.content else case_id


def _marginal_name(baseline: Baseline, key: Key) -> str:
    return _name(baseline, key) if baseline.labels[key].file is None else OWN + _name(baseline, key)


def _finding(baseline: Baseline, finding: Finding, cases: dict[Key, list[Outcome]]) -> dict[str, Any]:
    by_file: dict[str | None, dict[str, str]] = defaultdict(dict)
    for key in sorted(cases, key=lambda key: _name(baseline, key)):
        by_file[baseline.labels[key].file][_name(baseline, key)] = _outcomes(cases[key])
    bundled = by_file.pop(None, {})
    return _filled(finding._asdict() | {"cases": bundled, "own_cases": dict(sorted(by_file.items()))})


def _outcomes(outcomes: Iterable[Outcome]) -> str:
    return ", ".join(map(str, sorted(outcomes, key=lambda outcome: (outcome.check != "y", str(outcome)))))


def _capabilities(words: Mapping[str, set[str]]) -> dict[str, str]:
    """Headings that have the same words share a line."""
    headings = defaultdict(list)
    for heading in sorted(words):
        headings[" ".join(sorted(words[heading]))].append(heading)
    return {" ".join(some): text for text, some in headings.items()}


def _passes(passes: Mapping[str, frozenset[str]]) -> dict[str, str]:
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for digest in sorted(passes):
        groups[passes[digest]].append(digest)
    return dict(sorted((" ".join(sorted(checks)) or NO_CHECK, _digests(some)) for checks, some in groups.items()))


def _digests(digests: list[str]) -> str:
    """A digest decides for itself whether a line ends after it, so that one more case changes one line."""
    if len(digests) <= _DIGESTS_IN_LINE:
        return " ".join(digests)
    return _Block("".join(digest + ("\n" if digest[-1] in "08" else " ") for digest in digests).strip() + "\n")


def _filled(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if value}


def save(folder: Path, texts: Mapping[str, str]) -> None:
    """An empty text removes its file. Nothing is replaced until all of them are on the disk."""
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as aside:
        for number, text in enumerate(texts.values()):
            Path(aside, str(number)).write_bytes(text.encode(errors="replace"))
        for number, (name, text) in enumerate(texts.items()):
            if text:
                (folder / name).parent.mkdir(exist_ok=True)
                Path(aside, str(number)).replace(folder / name)
            else:
                (folder / name).unlink(missing_ok=True)
