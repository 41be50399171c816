"""Read YAML safely: every scalar as text, every item with its line, and within stated limits.

What a scalar means depends on its key (an id `1.10` is text, a value `1e-5` is a number), so typing is left to the
caller. That also keeps YAML 1.1's guesses out.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from harness.common.errors import FileErrors

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 32
MAX_ALIASED_ITEMS = 5_000_000

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_WORDS = {"true": True, "false": False}
_NUMBER = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|\.?inf|infinity|\.?nan)", re.ASCII)
_INTEGER = re.compile(r"[-+]?\d{1,30}", re.ASCII)

_SLIPS = {  # that the parser's own words do not reveal
    rb"(?m)^[ \0]*\t": "a tab is used for indentation: use spaces",
    rb"(?m)(^ *|[:-])\xc2\xa0": "a no-break space stands here or on the line above: use a plain one",
    rb"(?m)^```": "a Markdown fence is no YAML: remove this line",
}

KeyPath = Sequence[str | int]


class Map(dict[str, Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class Seq(list[Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


class BadValue(ValueError):
    """A fault at `path` below whatever is being read."""

    def __init__(self, cause: str, path: KeyPath = ()) -> None:
        super().__init__(cause)
        self.path = tuple(path)


def read_documents(path: Path, problems: list[str]) -> list[Any]:
    """A file's documents. Faults that leave the rest readable go to `problems`; the others raise `FileErrors`."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileErrors([f"{path}:1: the file is larger than the limit of {MAX_BYTES // 2**20} MiB"])
        data = path.read_bytes()
    except OSError as error:
        raise FileErrors([f"{path}: {error.strerror}"]) from None
    try:
        return _Composer(path, problems).documents(yaml.parse(data, yaml.CBaseLoader))
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise FileErrors([f"{path}:{line}: {error.reason}: save the file as UTF-8"]) from None
    except yaml.MarkedYAMLError as error:
        assert error.problem_mark
        line = error.problem_mark.line + 1
        near = b"\n".join(data.splitlines()[max(line - 2, 0) : line])
        cause = next((cause for pattern, cause in _SLIPS.items() if re.search(pattern, near)), error.problem)
        begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise FileErrors([f"{path}:{line}: {cause}{begun}"]) from None


class _Composer:
    def __init__(self, path: Path, problems: list[str]) -> None:
        self.path, self.problems = path, problems
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the node, its number of items and its height
        self.items = self.aliased = self.deepest = 0

    def documents(self, events: Iterator[Any]) -> list[Any]:
        self.events = events
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        return [document for _ in starts if (document := self.node(next(events), 0)) is not None]

    def refuse(self, event: Any, cause: str) -> FileErrors:
        return FileErrors([f"{self.path}:{event.start_mark.line + 1}: {cause}"])

    def node(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map|merge)", event.tag):
            raise self.refuse(event, f"the tag {event.tag} is not supported")
        items_before = self.items
        self.items += 1
        if kind is yaml.ScalarEvent:
            node: Any = None if not event.style and event.value in _NULLS else event.value
            height = 0
        else:
            if depth >= MAX_DEPTH:
                raise self.refuse(event, f"the nesting is deeper than the limit of {MAX_DEPTH}")
            outer_deepest, self.deepest = self.deepest, depth + 1
            node = self.sequence(depth + 1) if kind is yaml.SequenceStartEvent else self.mapping(depth + 1)
            node.line = event.start_mark.line + 1
            height, self.deepest = self.deepest - depth, max(self.deepest, outer_deepest)
        if event.anchor:
            self.anchors[event.anchor] = node, self.items - items_before, height
        return node

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"the alias *{event.anchor} has no complete anchor before it")
        node, items, height = self.anchors[event.anchor]
        self.items += items
        self.aliased += items
        self.deepest = max(self.deepest, depth + height)
        if self.aliased > MAX_ALIASED_ITEMS:
            raise self.refuse(event, f"aliases expand to more than the limit of {MAX_ALIASED_ITEMS:,} items")
        if self.deepest > MAX_DEPTH:
            raise self.refuse(event, f"the nesting is deeper than the limit of {MAX_DEPTH}")
        return node

    def sequence(self, depth: int) -> Seq:
        node = Seq()
        node.lines = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            node.lines.append(event.start_mark.line + 1)
            node.append(self.node(event, depth))
        return node

    def mapping(self, depth: int) -> Map:
        node, merged = Map(), []
        node.lines = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key, value = self.node(event, depth), self.node(next(self.events), depth)
            line = event.start_mark.line + 1
            if not isinstance(key, str):
                raise self.refuse(event, "a key must be text")
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(source, Map) for source in merged):
                    raise self.refuse(event, "a merge key takes a mapping, or a list of them")
            elif key in node:
                self.problems.append(f"{self.path}:{line}: duplicate key {key!r}, first on line {node.lines[key]}")
            else:
                node[key], node.lines[key] = value, line
        for source in merged:
            for key in source:
                if key not in node:
                    node[key], node.lines[key] = source[key], source.lines[key]
        return node


def line_of(node: Any, path: KeyPath = ()) -> int:
    """The line of the item at `path`, or of the nearest one around it that was written."""
    line = getattr(node, "line", 0)
    for key in path:
        try:
            line, node = node.lines[key], node[key]
        except (AttributeError, LookupError, TypeError):
            break
    return line


def typed(node: Any, path: tuple[str | int, ...] = ()) -> Any:
    """The same structure with numbers and booleans in place of the text that spells them."""
    if isinstance(node, str):
        return _scalar(node, path)
    if isinstance(node, list):
        return [typed(item, (*path, index)) for index, item in enumerate(node)]
    if isinstance(node, dict):
        return {key: typed(item, (*path, key)) for key, item in node.items()}
    return node


def _scalar(text: str, path: KeyPath) -> Any:
    word = text.strip().lower()
    if _INTEGER.fullmatch(word):
        if re.match(r"[-+]?0\d", word):
            raise BadValue(f"{text} is ambiguous, octal in YAML 1.1 and decimal in 1.2: drop the leading zero", path)
        return -0.0 if word == "-0" else int(word)
    if not _NUMBER.fullmatch(word):
        return _WORDS.get(word, text)
    number = float(word.replace(".inf", "inf").replace(".nan", "nan"))
    if number in (float("inf"), float("-inf")) and "inf" not in word:
        raise BadValue(f"{text} overflows float64: write inf if that is meant", path)
    return number
