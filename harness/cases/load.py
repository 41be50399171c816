"""Load cases from files, folders and mappings, and report all that is wrong with them at once."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from harness.cases.case import Case
from harness.cases.edges.apply import edge_cases
from harness.cases.expand import expand, with_defaults
from harness.cases.resolve import Resolver
from harness.common import shipped
from harness.common.errors import FileErrors, OpconformError, UsageError, unknown
from harness.common.validation import BadValues
from harness.common.yamlfile import BadValue, line_of, read_documents
from harness.ops import plugged_in

MAX_CASES = 2_000_000
SUFFIXES = (".yaml", ".yml")

Source = Path | str | dict[str, Any]


def load_cases(sources: Iterable[Source], only: Collection[str] | None = None) -> list[Case]:
    """A mapping is one case, or a whole document. Raises `FileErrors`.

    `only` skips, unchecked, the written cases whose `op/id` is not in it.
    """
    loader = _Loader(only)
    seen: set[Path] = set()
    for source in sources:
        if isinstance(source, dict):
            loader.add_document(source, None)
            continue
        if not (files := case_files(Path(source))):
            raise OpconformError(f"{source} holds no case file")
        for file in files:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                loader.add_file(file)
    if loader.problems:
        raise FileErrors(loader.problems)
    return list(loader.cases.values())


def case_files(path: Path) -> list[Path]:
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    found, entered = [], set()
    for folder, subfolders, names in os.walk(path, onerror=_refuse_unreadable, followlinks=True):
        entered.add(Path(folder).resolve())
        subfolders[:] = [name for name in subfolders if name[0] != "." and Path(folder, name).resolve() not in entered]
        found += [Path(folder, name) for name in names if name[0] != "." and name.lower().endswith(SUFFIXES)]
    return sorted(found)


def _refuse_unreadable(error: OSError) -> None:
    raise UsageError(f"{error.filename}: {error.strerror}")


class _Loader:
    def __init__(self, only: Collection[str] | None) -> None:
        self._only = only
        self._only_ids = {name.partition("/")[2] for name in only or ()}
        self.cases: dict[str, Case] = {}
        self.problems: dict[str, None] = {}

    def add_file(self, file: Path) -> None:
        problems: list[str] = []
        try:
            documents = read_documents(file, problems)
        except FileErrors as error:
            documents, problems = [], problems + error.problems
        if not documents and not problems:
            problems.append(f"{file}:1: the file holds no case")
        self.problems |= dict.fromkeys(problems)
        for document in documents:
            self.add_document(document, file)

    def add_document(self, document: Any, file: Path | None) -> None:
        resolver = Resolver(file)
        replaced = plugged_in() if file and file.resolve().is_relative_to(shipped.CASES.resolve()) else []
        try:
            written = list(_written_cases(document))
        except BadValue as fault:
            self._report(file, document, [fault])
            return
        for case in written:
            if self._only is not None and case["id"] not in self._only_ids:
                continue
            try:
                main_dtype = _main_dtype(case)
                for label, expanded in expand(case):
                    is_wanted = self._only is None or f"{expanded['op']}/{case['id']}" in self._only
                    if is_wanted and expanded.get("op") not in replaced:
                        self._add_expanded(resolver, expanded, label, main_dtype, file)
            except BadValue as fault:
                self._report(file, case, [fault])

    def _add_expanded(
        self, resolver: Resolver, raw: dict[str, Any], label: str, main_dtype: str, file: Path | None
    ) -> None:
        try:
            case = resolver.resolve(raw, label)
        except BadValues as error:
            self._report(file, raw, error.faults)
            return
        self._add(case, raw, file)
        if case.model.edges:
            for edge in edge_cases(resolver, raw, case, label, main_dtype in ("", case.dtype)):
                self._add(edge, raw, file)

    def _add(self, case: Case, raw: dict[str, Any], file: Path | None) -> None:
        if (first := self.cases.setdefault(case.id, case)) is not case:
            duplicate = (
                f"duplicate id {case.model.op}/{case.model.id}, first at {first.file or 'a mapping'}:{first.line}"
            )
            self._report(file, raw, [BadValue(duplicate, ["id"])])
        if len(self.cases) > MAX_CASES:
            raise FileErrors([f"{file}:{case.line}: there are more than the limit of {MAX_CASES:,} cases"])

    def _report(self, file: Path | None, node: Any, faults: list[BadValue]) -> None:
        for fault in faults:
            place = f"{file}:{line_of(node, _as_written(node, fault)) or 1}" if file else _place_in_mapping(node, fault)
            self.problems[f"{place}: {fault}"] = None


def _written_cases(document: Any) -> Iterator[dict[str, Any]]:
    """A document is a mapping with `cases`, a list of cases, or one case."""
    defaults: dict[str, Any]
    if isinstance(document, list):
        defaults, cases, path = {}, document, []
    elif not isinstance(document, dict):
        raise BadValue("a case file should be a mapping with the key `cases`")
    elif "cases" in document:
        defaults, cases, path = with_defaults({}, document), document["cases"], ["cases"]
        defaults.pop("cases", None)
        defaults.pop("anchors", None)  # a place to define what aliases refer to
    elif "inputs" in document or "id" in document:
        defaults, cases, path = {}, [document], []
    else:
        lists = [key for key, value in document.items() if isinstance(value, list) and key not in ("tags", "dtype")]
        raise BadValue(unknown("key", lists[-1], ["cases"]) if lists else "the key `cases` is missing", lists[-1:])
    if cases == []:
        raise BadValue("the list of cases is empty", path)
    if not isinstance(cases, list):
        raise BadValue("cases: should be a list, each case starting with a dash", path)
    for index, case in enumerate(cases):
        if not isinstance(case, dict):
            raise BadValue("a case should be a mapping", [*path, index])
        yield with_defaults(defaults, case)


def _main_dtype(case: dict[str, Any]) -> str:
    """Of a list of dtypes, float32 or else the first."""
    listed = case.get("dtype")
    names = [str(name).lower() for name in listed] if isinstance(listed, list) and listed else [""]
    return "float32" if "float32" in names else names[0]


def _as_written(node: Any, fault: BadValue) -> list[str | int]:
    """A tensor written as bare lists has no key `values`."""
    path: list[str | int] = []
    for key in fault.path:
        if key != "values" or isinstance(node, dict):
            path.append(key)
            node = node.get(key) if isinstance(node, dict) else None
    return path


def _place_in_mapping(case: Any, fault: BadValue) -> str:
    name = case.get("id", "?") if isinstance(case, dict) else "?"
    return f"case {name}" + (", " + ".".join(map(str, fault.path)) if fault.path else "")
