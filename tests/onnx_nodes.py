"""The ONNX project's node test cases, translated to our operators. Run this file to print how many agree."""

import contextlib
import importlib
import math
import pkgutil
import warnings

import numpy as np
import onnx
from onnx.backend.test.case import node as node_tests

from harness.common.errors import FileErrors
from support import case, reference


class Unmapped(Exception):
    """The test uses something that our operator does not have."""


def need(condition):
    if not condition:
        raise Unmapped


def unary(op, **names):
    """`names` gives our attribute for each of ONNX's, with ONNX's default."""
    return lambda x, **given: (op, {"x": x}, {ours: given.get(name, value) for name, (ours, value) in names.items()})


def binary(op):
    def translate(*inputs, fmod=0):
        need(len(inputs) == 2 and not fmod)
        return op, dict(zip("ab", inputs, strict=True)), {}

    return translate


def reduction(op, **attrs):
    def translate(x, axes=None, keepdims=1, noop_with_empty_axes=0):
        chosen = axes is not None and len(axes)
        need(chosen or not noop_with_empty_axes)
        return op, {"x": x}, {"axis": list(map(int, axes)) if chosen else None, "keepdims": bool(keepdims), **attrs}

    return translate


def arg(op):
    def translate(x, axis=0, keepdims=1, select_last_index=0):
        need(not select_last_index)
        return op, {"x": x}, {"axis": axis, "keepdims": bool(keepdims)}

    return translate


def running(op):
    def translate(x, axis, exclusive=0, reverse=0):
        need(not exclusive and not reverse)
        return op, {"x": x}, {"axis": int(axis)}

    return translate


def geometry(x, strides=None, pads=None, auto_pad="NOTSET"):
    axes = x.ndim - 2
    pads = pads or [0] * 2 * axes
    need(auto_pad == "NOTSET" and pads[:axes] == pads[axes:])
    return {"stride": strides or 1, "padding": pads[:axes]}


def conv(x, weight, bias=None, kernel_shape=None, dilations=1, group=1, **rest):
    attrs = geometry(x, **rest) | {"dilation": dilations, "groups": group}
    return f"conv{x.ndim - 2}d", {"x": x, "weight": weight, "bias": bias}, attrs


def conv_transpose(*inputs, output_padding=0, output_shape=None, **rest):
    need(inputs[0].ndim == 4 and not output_shape)
    _, tensors, attrs = conv(*inputs, **rest)
    return "conv_transpose2d", tensors, attrs | {"output_padding": output_padding}


def pool(x, kernel_shape, ceil_mode=0, **rest):
    attrs = geometry(x, **rest) | {"kernel_size": kernel_shape, "ceil_mode": bool(ceil_mode)}
    need(x.ndim == 4 and all(2 * pad <= size for pad, size in zip(attrs["padding"], kernel_shape, strict=True)))
    return attrs


def max_pool(x, dilations=1, storage_order=0, **rest):
    return "max_pool2d", {"x": x}, pool(x, **rest) | {"dilation": dilations}


def average_pool(x, dilations=None, count_include_pad=0, **rest):
    need(not dilations)
    return "avg_pool2d", {"x": x}, pool(x, **rest) | {"count_include_pad": bool(count_include_pad)}


def batch_norm(x, gamma, beta, mean, variance, epsilon=1e-5, training_mode=0):
    inputs = {"x": x, "gamma": gamma, "beta": beta, "running_mean": mean, "running_var": variance}
    return "batch_norm", inputs, {"eps": epsilon, "training": bool(training_mode)}


def trailing_norm(op):
    def translate(x, gamma, beta=None, axis=-1, epsilon=1e-5):
        inputs = {"x": x, "gamma": gamma} | ({} if beta is None else {"beta": beta})
        return op, inputs, {"axis": list(range(axis % x.ndim, x.ndim)), "eps": epsilon}

    return translate


def channel_norm(op):
    return lambda x, gamma, beta, epsilon=1e-5, **attrs: (
        op,
        {"x": x, "gamma": gamma, "beta": beta},
        attrs | {"eps": epsilon},
    )


def classification(op):
    return lambda x, target, weight=None, **attrs: (op, {"x": x, "target": target, "weight": weight}, attrs)


def attention(q, k, v, mask=None, *caches, is_causal=0, scale=None, **rest):
    need(q.ndim == 4 and not caches and not rest and not (is_causal and mask is not None))
    attrs = {"is_causal": bool(is_causal), "scale": scale, "enable_gqa": q.shape[1] != k.shape[1]}
    return "attention", {"q": q, "k": k, "v": v, "mask": mask}, attrs


def resize(x, roi=None, scales=None, sizes=None, mode="nearest", coordinate_transformation_mode="half_pixel", **rest):
    corners = coordinate_transformation_mode == "align_corners"
    need(mode != "nearest" and not rest and (corners or coordinate_transformation_mode == "half_pixel"))
    output = np.array(x.shape) * scales if sizes is None else sizes
    need(not corners or (output % 1 == 0).all())  # ONNX aligns the corners of the unrounded size
    attrs = {"scale_factor": scales[2:].tolist()} if sizes is None else {"size": sizes[2:].tolist()}
    return "interpolate", {"x": x}, attrs | {"mode": f"bi{mode}", "align_corners": corners}


def pad(x, pads, value=0.0, axes=None, mode="constant"):
    need(axes is None and mode == "constant")
    ends = [int(pads[axis + side * x.ndim]) for axis in reversed(range(x.ndim)) for side in (0, 1)]
    return "pad", {"x": x}, {"pad": ends, "value": float(value)}


def clip(x, low=None, high=None):
    need(low is not None or high is not None)
    return "clip", {"x": x}, {name: float(end) for name, end in (("min", low), ("max", high)) if end is not None}


def gather(weight, indices, axis=0):
    need(axis == 0 and (indices >= 0).all())
    return "embedding", {"indices": indices, "weight": weight.reshape(len(weight), -1)}, {}


def gemm(a, b, c=None, transA=0, transB=0, alpha=1.0, beta=1.0):
    need(alpha == beta == 1 and (c is None or c.shape in ((b.shape[1 - transB],), (1, b.shape[1 - transB]))))
    inputs = {"x": a.T if transA else a, "weight": b if transB else b.T, "bias": None if c is None else c.ravel()}
    return "linear", inputs, {}


def hard_sigmoid(x, alpha=0.2, beta=0.5):
    need(math.isclose(alpha, 1 / 6, rel_tol=1e-6) and beta == 0.5)
    return "hardsigmoid", {"x": x}, {}


def selu(x, **constants):
    need(not constants)
    return "selu", {"x": x}, {}


def lp_normalization(x, axis=-1, p=2):
    need(p == 2)
    return "l2_normalize", {"x": x}, {"axis": axis}


SAME_NAME = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Erf Exp Floor HardSwish Log Mish Reciprocal Relu Round
Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Tan Tanh"""
TRANSLATIONS = {
    **{name: unary(name.lower()) for name in SAME_NAME.split()},
    **{f"Reduce{name}": reduction(name.lower()) for name in ("Sum", "Mean", "Prod", "Max", "Min", "LogSumExp")},
    "ReduceL1": reduction("norm", ord=1),
    "ReduceL2": reduction("norm", ord=2),
    "Neg": unary("negative"),
    "Elu": unary("elu", alpha=("alpha", 1.0)),
    "Celu": unary("celu", alpha=("alpha", 1.0)),
    "LeakyRelu": unary("leaky_relu", alpha=("negative_slope", 0.01)),
    "Gelu": unary("gelu", approximate=("approximate", "none")),
    "Softmax": unary("softmax", axis=("axis", -1)),
    "LogSoftmax": unary("log_softmax", axis=("axis", -1)),
    "HardSigmoid": hard_sigmoid,
    "Selu": selu,
    "Clip": clip,
    "Add": binary("add"),
    "Sub": binary("subtract"),
    "Mul": binary("multiply"),
    "Div": binary("divide"),
    "Mod": binary("remainder"),
    "Pow": binary("pow"),
    "Max": binary("maximum"),
    "Min": binary("minimum"),
    "MatMul": binary("matmul"),
    "Where": lambda condition, a, b: ("where", {"condition": condition, "a": a, "b": b}, {}),
    "ArgMax": arg("argmax"),
    "ArgMin": arg("argmin"),
    "CumSum": running("cumsum"),
    "CumProd": running("cumprod"),
    "Conv": conv,
    "ConvTranspose": conv_transpose,
    "MaxPool": max_pool,
    "AveragePool": average_pool,
    "GlobalAveragePool": lambda x: ("adaptive_avg_pool2d", {"x": x}, {"output_size": 1}),
    "BatchNormalization": batch_norm,
    "LayerNormalization": trailing_norm("layer_norm"),
    "RMSNormalization": trailing_norm("rms_norm"),
    "GroupNormalization": channel_norm("group_norm"),
    "InstanceNormalization": channel_norm("instance_norm"),
    "LpNormalization": lp_normalization,
    "NegativeLogLikelihoodLoss": classification("nll_loss"),
    "SoftmaxCrossEntropyLoss": classification("cross_entropy"),
    "Attention": attention,
    "Resize": resize,
    "Pad": pad,
    "Gather": gather,
    "Gemm": gemm,
}
_MODULE_NAMES = {"BatchNormalization": "batchnorm", "InstanceNormalization": "instancenorm"}


def onnx_tests():
    """Importing one of ONNX's modules makes its test cases; importing all of them would take a minute."""
    wanted = {_MODULE_NAMES.get(name, name.lower()) for name in TRANSLATIONS} | {"softmaxcrossentropy"}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for module in pkgutil.iter_modules(node_tests.__path__):
            if module.name.replace("_", "") in wanted:
                importlib.import_module(f"{node_tests.__name__}.{module.name}")
    return [test for test in node_tests._NodeTestCases if "_expanded" not in test.name]


def agrees(test):
    """Within the test's own tolerance. Raises `Unmapped`."""
    (node,), (inputs, outputs) = test.model.graph.node, test.data_sets[0]
    need(node.op_type in TRANSLATIONS and all(isinstance(array, np.ndarray | np.generic) for array in inputs))
    floats = {array.dtype for array in inputs if array.dtype.kind not in "ib"}
    need(len(floats) == 1 and floats <= {np.dtype(name) for name in ("float16", "float32", "float64")})
    need(outputs[0].dtype.kind == "f" or node.op_type.startswith("Arg"))
    need(node.op_type != "Pow" or inputs[1].dtype.kind == "f")
    given = iter(inputs)
    arguments = [np.asarray(next(given)) if name else None for name in node.input]
    values = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}
    attributes = {name: value.decode() if isinstance(value, bytes) else value for name, value in values.items()}
    op, tensors, attrs = TRANSLATIONS[node.op_type](*arguments, **attributes)
    tensors = {
        name: {"values": array, "dtype": array.dtype.name} for name, array in tensors.items() if array is not None
    }
    try:
        results = reference(case(op, tensors, attrs=attrs, dtype=floats.pop().name, order=0))[0]
    except FileErrors:
        return False
    ours = [results[name] for name in ("y", "running_mean", "running_var") if name in results][: len(outputs)]
    return all(
        (op == "embedding" or got.shape == want.shape)
        and np.allclose(got.reshape(want.shape).astype(want.dtype), want, test.rtol, test.atol, equal_nan=True)
        for got, want in zip(ours, outputs, strict=False)
    )


def survey():
    """By the name of each test that maps, whether it agrees."""
    results = {}
    for test in onnx_tests():
        with contextlib.suppress(Unmapped):
            results[test.name] = agrees(test)
    return results


if __name__ == "__main__":
    results = survey()
    print(f"onnx {onnx.__version__}: {sum(results.values())} of {len(results)} agree")
    print(*(name for name, agreed in results.items() if not agreed), sep="\n")
