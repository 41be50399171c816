from harness.cases.edges import families
from harness.judge.checker import Checker
from harness.ops import operators
from planting import bundled_cases
from support import correctly_rounded


def test_a_correctly_rounded_result_passes_every_case():
    failures = []
    for case in bundled_cases():
        if case.shape is not None and "slow" not in case.tags:
            checker = Checker(case.op, case.call(), case.alternatives)
            rows = checker.judge(correctly_rounded(checker)).rows
            failures += [f"{case.id} {check}: {row.verdict}" for check, row in rows.items() if row.verdict != "pass"]
    assert failures == []


def test_every_operator_and_family_has_edge_cases():
    edge = [case for case in bundled_cases() if "edge" in case.tags]
    bundled = {name for name, op in operators().items() if op.reference.__module__.startswith("harness.")}
    assert {case.model.op for case in edge} == bundled
    assert len({case.model.op for case in bundled_cases() if "compiled" in case.tags}) > 100
    assert {tag for case in edge for tag in case.tags} >= families().keys()
    assert len(edge) > 10_000
