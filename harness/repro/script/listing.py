"""Tidy a trace into lines: drop what only decided a branch, inline what is used once, and name the rest."""

import ast
import builtins
import itertools
import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from harness.protocol.steps import Step, variable
from harness.repro.script.literals import Literals
from harness.worker import wire

_CODE = ("call", "alias", "array", "statement", "with", "def")
_LONGEST_INLINED = 60  # characters, of a value that the traced code has a name for


class Listing:
    def __init__(self, steps: list[Step], literals: Literals, reserved: Iterable[str]) -> None:
        self._literals = literals
        caught = {step.text for step in steps if step.kind == "caught"}
        self._steps = {variable(step.position): step for step in steps if variable(step.position) not in caught}
        self._names: dict[str, str] = {}
        self._hints: dict[str, str] = {}
        self._mentioned: set[str] = set()
        self._inside: dict[int, list[Step]] = defaultdict(list)
        for step in self._steps.values():
            self._inside[step.block].append(step)
            if step.kind in ("name", "hint"):
                (self._names if step.kind == "name" else self._hints).setdefault(step.text, step.name)
            if step.kind in (*_CODE, "seen", "name", "result"):
                self._mentioned.update(_variables(step.text))
        self._lengths = {step.text: step.data for step in steps if step.kind == "length"}
        self._given = set(self._names)
        self._reserved = {
            *reserved,
            *dir(builtins),
            *(step.name for step in steps if step.kind in ("import", "global")),
        }
        self._taken = {*self._reserved, *self._names.values()}
        self._live: set[str] = set()
        self._uses: Counter[str] = Counter()
        self._inlined: dict[str, ast.expr] = {}

    def lines(self, parts: Collection[str], needed: Iterable[str]) -> dict[str, list[str]]:
        """By part: the side effects of these parts, the `needed` variables, and all that they take."""
        for step in self._effects(0):
            if step.part in parts:
                self._mark(variable(step.position))
        for name in needed:
            self._mark(name)
        found: dict[str, list[str]] = defaultdict(list)
        for part, steps in itertools.groupby(self._alive(0), lambda step: step.part):
            found[part] += [line for node in self._block(list(steps)) for line in _lines(node)]
        return found

    def _effects(self, block: int) -> Iterator[Step]:
        """A call whose value nothing looks at was made for its effect, or never returned."""
        for step in self._inside[block]:
            if step.kind == "with":
                yield from self._effects(step.position)
            elif step.kind == "statement" or (step.kind == "call" and variable(step.position) not in self._mentioned):
                yield step

    def _mark(self, name: str) -> None:
        if name in self._live:
            return
        step = self._steps[name]
        self._live.add(name)
        self._uses.update(_variables(step.text))
        effects = self._effects(step.position) if step.kind == "def" else ()
        around = [step.block] if step.block else []
        for other in (*_variables(step.text), *map(variable, (*around, *(one.position for one in effects)))):
            self._mark(other)

    def _alive(self, block: int) -> list[Step]:
        return [step for step in self._inside[block] if step.kind in _CODE and variable(step.position) in self._live]

    def _block(self, steps: list[Step]) -> list[ast.stmt]:
        """A value waits to be inlined until the next statement, before which it must be computed."""
        statements: list[ast.stmt] = []
        waiting: dict[str, ast.expr] = {}
        for step in steps:
            name, node = variable(step.position), self._node(step, waiting)
            if isinstance(node, ast.expr) and self._is_inlined(step, node):
                (self._inlined if step.kind == "array" else waiting)[name] = node
                continue
            statements += [self._assignment(*earlier) for earlier in waiting.items()]
            waiting.clear()
            if isinstance(node, ast.With):
                node.body = self._block(self._alive(step.position)) or [ast.Pass()]
            statements.append(self._assignment(name, node) if isinstance(node, ast.expr) else node)
        statements += [self._assignment(*left) for left in waiting.items()]
        return [_Substituted(lambda name: ast.Name(self._name(name))).visit(one) for one in self._unpacked(statements)]

    def _unpacked(self, statements: list[ast.stmt]) -> Iterator[ast.stmt]:
        """`a, b = f()`, where a value only serves to give each of its items a name."""
        while statements:
            first, *statements = statements
            name = ast.unparse(first.targets[0]) if isinstance(first, ast.Assign) else ""
            length = self._lengths.get(name, 0)
            items = [one for one in statements[:length] if isinstance(one, ast.Assign)]
            in_order = [ast.unparse(one.value) for one in items] == [f"{name}[{index}]" for index in range(length)]
            if isinstance(first, ast.Assign) and length and in_order and self._uses[name] == length:
                first.targets, statements = [ast.Tuple([one.targets[0] for one in items])], statements[length:]
            yield first

    def _is_inlined(self, step: Step, node: ast.expr) -> bool:
        name = variable(step.position)
        is_long = step.part == "passes" and name in self._hints and len(ast.unparse(node)) > _LONGEST_INLINED
        return self._uses[name] == 1 and name not in self._given and not is_long

    def _assignment(self, name: str, node: ast.expr) -> ast.stmt:
        if not self._uses[name] and name not in self._given:
            return ast.Expr(node)
        return ast.Assign([ast.Name(name)], node, lineno=0)

    def _node(self, step: Step, waiting: dict[str, ast.expr]) -> ast.expr | ast.stmt:
        name = variable(step.position)
        if step.kind == "def":
            return self._function(step)
        text = step.text
        if step.kind == "array":
            label = self._names.get(name) or f"array{len(self._literals.stored) + 1}"
            text = self._literals.array(label, wire.unpack_tensor(step.data).values)
        inlining = _Substituted(lambda name: waiting.pop(name, None) or self._inlined.get(name) or ast.Name(name))
        node: ast.stmt = inlining.visit(ast.parse(text).body[0])
        if step.kind == "with":
            assert isinstance(node, ast.Expr)
            return ast.With([ast.withitem(node.value, ast.Name(name) if self._uses[name] else None)], [], lineno=0)
        return node.value if isinstance(node, ast.Expr) else node

    def _function(self, step: Step) -> ast.expr | ast.stmt:
        """Its parameters may hide the variables that it does not use."""
        parameters = [one for one in self._inside[step.position] if one.kind == "parameter"]
        outer = {self._name(name) for name in self._used_inside(step.position) if name in self._names}
        for parameter in parameters:
            name = variable(parameter.position)
            self._names[name] = parameter.name or _fresh(self._hints.get(name, "argument"), outer | self._reserved)
            outer.add(self._names[name])
        self._taken |= outer
        listed = ast.arguments(
            [], [ast.arg(self._names[variable(one.position)]) for one in parameters], None, [], [], None, []
        )
        body = self._block(self._alive(step.position)) or [ast.Pass()]
        name = variable(step.position)
        if step.name == "lambda" and self._uses[name] == 1 and isinstance(body[0], ast.Return) and body[0].value:
            return ast.Lambda(listed, body[0].value)
        self._hints[name] = step.name.replace("lambda", "function")
        return ast.FunctionDef(self._name(name), listed, body, [], None, lineno=0)

    def _used_inside(self, block: int) -> Iterator[str]:
        for step in self._alive(block):
            yield from _variables(step.text)
            yield from self._used_inside(step.position)

    def _name(self, name: str) -> str:
        if name not in self._names:
            made = re.match(r"[\w.]*\b([A-Z][a-z]+)\(", self._steps[name].text)  # as in `net = core.Net()`
            self._names[name] = _fresh(self._hints.get(name) or (made[1].lower() if made else "value"), self._taken)
            self._taken.add(self._names[name])
        return self._names[name]


class _Substituted(ast.NodeTransformer):
    def __init__(self, replacement: Callable[[str], ast.expr]) -> None:
        self._replacement = replacement

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._replacement(node.id) if _is_variable(node.id) else node


def _is_variable(name: str) -> bool:
    return bool(re.fullmatch(r"_\d+", name))


def _variables(text: str) -> list[str]:
    return [name for name in names_in(ast.parse(text)) if _is_variable(name)]


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _fresh(name: str, taken: set[str]) -> str:
    numbered = itertools.chain([name], (f"{name}{number}" for number in itertools.count(2)))
    return next(one for one in numbered if one not in taken and not keyword.iskeyword(one))


def _lines(node: ast.stmt) -> list[str]:
    lines = ast.unparse(node).split("\n")
    return ["", *lines, ""] if isinstance(node, ast.FunctionDef) else lines
