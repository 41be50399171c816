"""Check the reference against mpmath.

A formula is the operator's textbook definition on mpmath numbers, with the reference's parameters. Its derivatives are
central differences at a precision so high that no formula needs to be careful.
"""

import numpy as np
from mpmath import mp, mpf

from harness.judge.checker import Checker
from harness.protocol.dtypes import limits

_STEP_BITS = 80
_ELEMENTS_DIFFERENTIATED = 3  # per input of an operator that is not element-wise
_DISTINCT_POINTS = 24  # per element-wise case


def assert_matches_mpmath(case, formula):
    """Returns how many values were compared. Non-finite input has no place in mpmath, and is left to tables.

    An element-wise formula takes numbers, any other object arrays. It returns y, or a dict of y and the state.
    """
    call = case.call()
    if call.shape is None:
        return 0
    expectation = Checker(case.op, call).reference().expectation
    arrays = {name: tensor.values for name, tensor in call.inputs.items() if tensor}
    with np.errstate(all="ignore"):
        if case.op.elementwise:
            return _check_points(case, call, arrays, expectation, formula)
        if all(np.isfinite(values).all() for values in arrays.values()):
            huge = [value for value in call.attrs.values() if isinstance(value, float) and 1e30 < value < np.inf]
            with mp.workprec(_precision(np.concatenate([*(values.ravel() for values in arrays.values()), huge]))):
                return _check_tensors(case, call, arrays, expectation, formula)
    return 0


def _precision(values):
    sizes = np.abs(np.asarray(values, float))
    sizes = sizes[sizes > 0] if sizes.any() else np.ones(1)
    tail = min(1200, sizes.max() * max(3, 1.5 * sizes.max()))  # the bits that exp(-2x) or exp(-x * x) lies below 1
    return int(4 * _STEP_BITS + 80 + 3 * np.abs(np.log2(sizes)).max() + tail)


def _step(*values):
    return mp.ldexp(min([abs(value) for value in values if value] + [mpf(1)]), -_STEP_BITS)


def _real(compute):
    """None at a pole or outside the domain."""
    try:
        value = mp.mpmathify(compute())
    except (ZeroDivisionError, ValueError):
        return None
    return value if isinstance(value, mpf) and mp.isfinite(value) else None


def _derivative(function, step):
    """Zero where the quotient is nothing but the difference's own error, which shrinks with the step."""
    coarse, fine = ((function(by) - function(-by)) / (2 * by) for by in (step, step / 16))
    return fine if abs(fine) > abs(coarse) / 16 or not mp.isfinite(fine) else mpf(0)


def _demanded(expectation, check):
    """The elements whose derivative has one right value."""
    free = expectation.undefined.get(check, np.zeros(expectation.values[check].shape, bool))
    return ~(free | (expectation.kinks[check][1] > 0) if check in expectation.kinks else free)


def _check_points(case, call, arrays, expectation, formula):
    broadcast = any(values.shape != call.shape for values in arrays.values())
    columns = {name: np.broadcast_to(values, call.shape).ravel().astype(float) for name, values in arrays.items()}
    table = np.stack(list(columns.values()), axis=1)
    distinct = [index for index in np.unique(table, axis=0, return_index=True)[1] if np.isfinite(table[index]).all()]
    compared = 0
    for index in distinct[:: -(-len(distinct) // _DISTINCT_POINTS) or 1]:
        with mp.workprec(_precision(table[index])):
            point = {name: mpf(column[index]) for name, column in columns.items()}
            for check, truth in _truths_at(point, index, call, formula, broadcast).items():
                if truth is not None and (check == "y" or _demanded(expectation, check).flat[index]):
                    got = expectation.values[check].flat[index]
                    slack = 1e-12 * abs(truth) + limits("float64").tiny
                    if check != "y":  # the differences' own rounding
                        slack += 2**16 * mp.eps / _step(*point.values()) ** 2
                    if len(call.wrt) > 1 and check.startswith("grad2"):  # a sum, which may cancel
                        slack += 1e-12 * max(abs(expectation.values[f"grad2:{name}"].flat[index]) for name in call.wrt)
                    _assert_close(got, truth, slack, f"{case.id} {check} at {point}")
                    compared += 1
    return compared


def _truths_at(point, index, call, formula, forward_only):
    def moved(**shifts):
        return formula(**{name: value + shifts.get(name, 0) for name, value in point.items()}, **call.attrs)

    truths = {"y": _real(moved)}
    if forward_only or truths["y"] is None:
        return truths
    step = _step(*point.values())
    for name in call.wrt:
        upstream = mpf(float(call.upstream.values.flat[index]))

        def slope(along, name=name):
            shifts = {other: along * float(seed.values.flat[index]) for other, seed in call.directions.items()}
            return _derivative(lambda by: moved(**shifts | {name: shifts.get(name, 0) + by}), step)

        truths[f"grad:{name}"] = _real(lambda: upstream * slope(0))  # noqa: B023
        if call.directions:
            truths[f"grad2:{name}"] = _real(lambda: upstream * _derivative(slope, step))  # noqa: B023
    return truths


def _exact(values):
    if values.dtype.kind != "f":
        return values
    return np.array([mpf(float(value)) for value in values.flat], object).reshape(values.shape)


def _check_tensors(case, call, arrays, expectation, formula):
    point = dict.fromkeys(call.inputs) | {name: _exact(values) for name, values in arrays.items()}
    while expectation.refine():
        pass

    def outputs(**changed):
        result = formula(**point | changed, **call.attrs)
        return result if isinstance(result, dict) else {"y": result}

    try:
        exact = outputs()
    except ZeroDivisionError:
        return 0
    truths = {}
    for check, values in exact.items():
        values = np.asarray(values, object)
        assert values.shape == expectation.values[check].shape, case.id
        truths |= {(check, index): _real(lambda value=value: value) for index, value in enumerate(values.flat)}
    if call.wrt and all(truth is not None for truth in truths.values()):
        truths |= _sampled_derivatives(call, point, expectation, outputs)

    truths = {where: truth for where, truth in truths.items() if truth is not None}
    for (check, index), truth in truths.items():
        # The reference may use up a quarter of the bound in float64, and next to none of a coarser dtype's.
        slack = expectation.bound(check).flat[index] / (4 if case.dtype == "float64" else 1000) + 2e-16 * abs(truth)
        if check.startswith("grad2"):  # the differences' own rounding
            slack += 2**16 * mp.eps / _step(*(value for name in call.wrt for value in point[name].flat)) ** 2
        _assert_close(expectation.values[check].flat[index], truth, slack, f"{case.id} {check}[{index}]")
    return len(truths)


def _sampled_derivatives(call, point, expectation, outputs):
    upstream, truths = _exact(call.upstream.values), {}
    step = _step(*(value for name in call.wrt for value in point[name].flat))
    for name in call.wrt:
        for index in sorted(set(np.linspace(0, point[name].size - 1, _ELEMENTS_DIFFERENTIATED, dtype=int))):
            if not point[name].size:
                break

            def loss(along, by, name=name, index=index):
                moved = {other: point[other] + _exact(seed.values) * along for other, seed in call.directions.items()}
                moved[name] = np.array(moved.get(name, point[name]), object)
                moved[name].flat[index] += by
                return mp.fsum(np.ravel(np.asarray(outputs(**moved)["y"], object) * upstream))

            def slope(along, loss=loss):
                return _derivative(lambda by: loss(along, by), step)

            if _demanded(expectation, f"grad:{name}").flat[index]:
                truths[f"grad:{name}", index] = _real(lambda slope=slope: slope(0))
            if call.directions and _demanded(expectation, f"grad2:{name}").flat[index]:
                truths[f"grad2:{name}", index] = _real(lambda slope=slope: _derivative(slope, step))
    return truths


def _assert_close(got, truth, slack, where):
    if abs(truth) > limits("float64").max:
        assert got == mp.sign(truth) * np.inf, where
    else:
        assert abs(mpf(float(got)) - truth) <= slack, f"{where}: reference {got!r}, mpmath {mp.nstr(truth, 20)}"
