from __future__ import annotations

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind


def _has_vector(call: Call) -> bool:
    return any(tensor and tensor.values.ndim == 1 for tensor in call.inputs.values())


def _is_one_sparse_matrix(call: Call) -> bool:
    kinds = sorted((tensor.storage, tensor.values.ndim) for tensor in call.inputs.values() if tensor)
    return kinds == [("coo", 2), ("dense", 2)]


@bind("matmul", "tf.linalg.matmul")
def matmul(a: Native, b: Native) -> Native:
    return tf.linalg.matmul(a, b)


@bind("matmul", "tf.linalg.matvec", when=_has_vector)
def matvec(a: Native, b: Native) -> Native:
    if len(b.shape) != 1:
        return tf.linalg.matvec(b, a, transpose_a=True)
    return tf.linalg.matvec(a[None], b)[0]


@bind("matmul", "tf.sparse.sparse_dense_matmul", storages=["dense", "coo"], when=_is_one_sparse_matrix)
def sparse_matmul(a: Native, b: Native) -> Native:
    return tf.sparse.sparse_dense_matmul(a, b)


@bind("linear", "tf.compat.v1.nn.xw_plus_b")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    rows = x[None] if len(x.shape) == 1 else x
    if bias is None:
        y = tf.linalg.matmul(rows, weight, transpose_b=True)
    else:
        y = tf.compat.v1.nn.xw_plus_b(rows, tf.transpose(weight), bias)
    return y[0] if len(x.shape) == 1 else y
