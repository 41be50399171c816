"""Runs that are made up, for tests and measurements of the reports' own workings."""

import base64
import random

from harness.judge.rows import FAILING, Row, Status, Verdict
from harness.project.settings import Settings
from harness.protocol.checks import parse_check
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_info import CaseInfo


def made_up_run(rows, cases=(), **info):
    """A complete run of these rows. Cases that are not given are described by their rows."""
    labels = dict.fromkeys(row.target for row in rows)
    targets = [TargetInfo(label, label, [], "1.0", "cpu") for label in labels]
    described = {row.case: row.dtype for row in rows}
    known = {name: CaseInfo(name, dtype, [], "", "", "", {}) for name, dtype in described.items()}
    known |= {case.id: case for case in cases}
    run = Run(RunInfo.begin(Settings(), targets, len(known)), list(rows), known)
    vars(run.info).update({"complete": True, "rows": len(rows)} | info)
    return run


def made_up_row(case, target, verdict="pass", check="y", **fields):
    status = Status(fields.pop("status", "new" if verdict in FAILING else "ok"))
    fields = {"dtype": "float32", "op": case.partition("/")[0], "framework": target, "version": "1.0"} | fields
    return Row(case=case, target=target, check=parse_check(check), verdict=Verdict(verdict), status=status, **fields)


def large_run(size, failing, targets=4, checks=5):
    """`size` rows over 103 operators. All numbers, tensors and exceptions are random, so they compress badly."""
    noise = random.Random(0)
    names = ("y", "grad:x", "grad:gamma", "grad:beta", "running_mean")[:checks]
    labels = [f"target{number}" for number in range(targets)]
    rows, cases, findings = [], [], {}
    for number in range(size // targets // checks):
        op, dtype = f"operator{number % 103}", noise.choice(("float16", "bfloat16", "float32", "float64"))
        case = f"{op}/edge[{dtype},seed={number}]"
        own = [_random_row(noise, case, label, name, failing) for label in labels for name in names]
        findings |= {row.finding: {"reason": f"The cause of {row.finding}.", "link": ""} for row in own if row.finding}
        samples = [_random_sample(noise, labels)] if any(row.verdict in FAILING for row in own) else []
        yaml = f"id: edge\nop: {op}\ndtype: {dtype}\nseed: {number}\ninputs:\n  x: {{shape: [48], random: normal}}\n"
        cases.append(
            CaseInfo(case, dtype, ["edge", f"family{number % 9}"], "", "", "", {"yaml": yaml, "samples": samples})
        )
        rows += own
    return made_up_run(rows, cases, gate={"findings": findings})


def _random_row(noise, case, target, check, failing):
    row = made_up_row(case, target, check=check, index="[7]", got=noise.random(), want=noise.random())
    row.api = f"{target}.{row.op}"
    row.max_abs_error, row.max_rel_error = 10 ** noise.uniform(-12, 0), 10 ** noise.uniform(-9, 0)
    if noise.random() < failing:
        row.verdict = noise.choices((Verdict.IMPRECISE, Verdict.WRONG, Verdict.RAISED), (5, 4, 1))[0]
        row.bound_ratio = 10 ** noise.uniform(0, 9)
        row.message = f"{noise.randrange(48)} of 48 elements are outside the bound"
        if row.verdict is Verdict.RAISED:
            row.message, row.got, row.want = f"RuntimeError: no luck\n{noise.randbytes(100).hex()}", None, None
        row.status, row.finding = (Status.NEW, "") if noise.random() < 0.01 else (Status.KNOWN, f"{target}-{row.op}")
    return row


def _random_sample(noise, labels):
    arrays = ["f" + base64.b64encode(noise.randbytes(4 * 48)).decode() for _ in range(2 + len(labels))]
    kept = {label: {"got": 2 + n, "want": 0, "bound": 1, "outside": [7], "worst": 7} for n, label in enumerate(labels)}
    check = {"shape": [48], "at": list(range(48)), "plotted": False, "operands": {}, "targets": kept}
    return {"inputs": {}, "checks": {"y": check}, "arrays": arrays}
