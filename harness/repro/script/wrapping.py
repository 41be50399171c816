"""Lay a script out as formatters do: double quotes, and long lines broken inside their brackets."""

import io
import itertools
import re
import tokenize

WIDTH = 110


def double_quoted(text: str) -> str:
    lines, depth = text.split("\n"), 0  # of f-strings, inside which the quotes must stay as they are
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        depth += {"FSTRING_START": 1, "FSTRING_END": -1}.get(tokenize.tok_name[token.type], 0)
        if token.type == tokenize.STRING and not depth and re.fullmatch(r"'[^'\"\n]*'", token.string):
            (number, start), (_, end) = token.start, token.end
            line = lines[number - 1]
            lines[number - 1] = f'{line[:start]}"{token.string[1:-1]}"{line[end:]}'
    return "\n".join(lines)


def wrapped(line: str) -> str:
    """After the commas that are least deep, in turn, so that a short inner list stays in one piece."""
    if len(line) <= WIDTH:
        return line
    code = line.lstrip()
    margin = line[: len(line) - len(code)]
    depth, breaks = 0, []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.OP:
            depth += (token.string in "([{") - (token.string in ")]}")
            if token.string == "," and depth and code[token.end[1]] == " ":
                breaks.append((token.end[1], depth))
    lines: list[str] = []
    start = 0
    while len(code) - start > (room := WIDTH - len(margin) - (4 if lines else 0)):
        later = [(place, depth) for place, depth in breaks if place > start]
        fitting = list(itertools.takewhile(lambda one: one[0] - start <= room, later))  # noqa: B023
        roomy = [one for one in fitting if one[0] - start > room // 3] or fitting or later[:1]
        if not roomy:
            break
        end = min(roomy, key=lambda one: (one[1], -one[0]))[0]
        lines.append(code[start:end])
        start = end + 1
    return margin + f"\n{margin}    ".join([*lines, code[start:]])
