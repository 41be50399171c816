"""Break a script's long lines inside their brackets."""

import io
import itertools
import tokenize

WIDTH = 110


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
    while len(code) - start > (room := WIDTH - len(margin) - 4 * bool(lines)):
        later = [(place, depth) for place, depth in breaks if place > start]
        fitting = list(itertools.takewhile(lambda one: one[0] - start <= room, later))  # noqa: B023
        roomy = [one for one in fitting if one[0] - start > room // 3] or fitting or later[:1]
        if not roomy:
            break
        end = min(roomy, key=lambda one: (one[1], -one[0]))[0]
        lines.append(code[start:end])
        start = end + 1
    return margin + f"\n{margin}    ".join([*lines, code[start:]])
