"""The bare native calls. Each framework's function returns y, the gradients and, for batch norm, the running mean."""

import os

import numpy as np
from workloads import arrays, workload


def torch():
    import torch
    import torch.nn.functional as F

    ops = {"relu": F.relu, "exp": torch.exp, "multiply": torch.mul, "matmul": torch.matmul}
    ops["softmax"] = lambda x: F.softmax(x, -1)

    def call(op, inputs, upstream):
        tensors, state = [torch.from_numpy(array).requires_grad_() for array in inputs], []
        if op == "batch_norm":
            x, gamma, beta = tensors
            state = [torch.zeros(len(gamma))]
            y = F.batch_norm(x, state[0], torch.ones(len(gamma)), gamma, beta, True, 0.1, 1e-5)
        else:
            y = ops[op](*tensors)
        gradients = torch.autograd.grad(y, tensors, torch.from_numpy(upstream))
        return [result.detach().numpy() for result in (y, *gradients, *state)]

    return call


def tensorflow():
    import tensorflow as tf

    ops = {"relu": tf.nn.relu, "exp": tf.exp, "multiply": tf.multiply, "matmul": tf.matmul, "softmax": tf.nn.softmax}

    def call(op, inputs, upstream):
        tensors, state = [tf.constant(array) for array in inputs], []
        with tf.GradientTape() as tape:
            tape.watch(tensors)
            if op == "batch_norm":
                x, gamma, beta = tensors
                y, *state = tf.raw_ops.FusedBatchNormV3(
                    x=x,
                    scale=gamma,
                    offset=beta,
                    mean=np.zeros_like(inputs[1]),
                    variance=np.ones_like(inputs[1]),
                    epsilon=1e-5,
                    exponential_avg_factor=0.1,
                    data_format="NCHW",
                )[:2]
            else:
                y = ops[op](*tensors)
        return [result.numpy() for result in (y, *tape.gradient(y, tensors, tf.constant(upstream)), *state)]

    return call


def paddle():
    import paddle
    import paddle.nn.functional as F

    ops = {"relu": F.relu, "exp": paddle.exp, "multiply": paddle.multiply, "matmul": paddle.matmul}
    ops["softmax"] = F.softmax

    def call(op, inputs, upstream):
        tensors, state = [paddle.to_tensor(array, stop_gradient=False) for array in inputs], []
        if op == "batch_norm":
            x, gamma, beta = tensors
            state = [paddle.zeros(gamma.shape)]
            y = F.batch_norm(x, state[0], paddle.ones(gamma.shape), gamma, beta, True)
        else:
            y = ops[op](*tensors)
        return [result.numpy() for result in (y, *paddle.grad(y, tensors, paddle.to_tensor(upstream)), *state)]

    return call


def mxnet():
    from mxnet import autograd, nd

    ops = {"exp": nd.exp, "multiply": nd.broadcast_mul, "matmul": nd.dot, "softmax": nd.softmax}
    ops["relu"] = lambda x: nd.Activation(x, act_type="relu")

    def call(op, inputs, upstream):
        tensors, state = [nd.array(array) for array in inputs], []
        for tensor in tensors:
            tensor.attach_grad()
        with autograd.record():
            if op == "batch_norm":
                state = [nd.zeros(inputs[1].shape)]
                y = nd.BatchNorm(*tensors, state[0], nd.ones(inputs[1].shape), eps=1e-5, fix_gamma=False)
            else:
                y = ops[op](*tensors)
        y.backward(nd.array(upstream))
        return [result.asnumpy() for result in (y, *(tensor.grad for tensor in tensors), *state)]

    return call


FRAMEWORKS = {"torch": torch, "tensorflow": tensorflow, "paddle": paddle, "mxnet": mxnet}

if __name__ == "__main__":
    framework, name, count = os.environ["BENCHMARK"].split()
    call = FRAMEWORKS[framework]()
    for seed, (op, shapes) in enumerate(workload(name, int(count))):
        call(op, *arrays(op, shapes, seed))
