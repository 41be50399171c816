from __future__ import annotations

import jax
import jax.numpy as jnp
import jax.scipy.special

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind


@bind("abs", "jax.numpy.abs")
def absolute(x: Native) -> Native:
    return jnp.abs(x)


@bind("negative", "jax.numpy.negative")
def negative(x: Native) -> Native:
    return jnp.negative(x)


@bind("square", "jax.numpy.square")
def square(x: Native) -> Native:
    return jnp.square(x)


@bind("reciprocal", "jax.numpy.reciprocal")
def reciprocal(x: Native) -> Native:
    return jnp.reciprocal(x)


@bind("sqrt", "jax.numpy.sqrt")
def sqrt(x: Native) -> Native:
    return jnp.sqrt(x)


@bind("rsqrt", "jax.lax.rsqrt")
def rsqrt(x: Native) -> Native:
    return jax.lax.rsqrt(x)


@bind("exp", "jax.numpy.exp")
def exp(x: Native) -> Native:
    return jnp.exp(x)


@bind("expm1", "jax.numpy.expm1")
def expm1(x: Native) -> Native:
    return jnp.expm1(x)


@bind("log", "jax.numpy.log")
def log(x: Native) -> Native:
    return jnp.log(x)


@bind("log1p", "jax.numpy.log1p")
def log1p(x: Native) -> Native:
    return jnp.log1p(x)


@bind("log2", "jax.numpy.log2")
def log2(x: Native) -> Native:
    return jnp.log2(x)


@bind("log10", "jax.numpy.log10")
def log10(x: Native) -> Native:
    return jnp.log10(x)


@bind("sin", "jax.numpy.sin")
def sin(x: Native) -> Native:
    return jnp.sin(x)


@bind("cos", "jax.numpy.cos")
def cos(x: Native) -> Native:
    return jnp.cos(x)


@bind("tan", "jax.numpy.tan")
def tan(x: Native) -> Native:
    return jnp.tan(x)


@bind("sinh", "jax.numpy.sinh")
def sinh(x: Native) -> Native:
    return jnp.sinh(x)


@bind("cosh", "jax.numpy.cosh")
def cosh(x: Native) -> Native:
    return jnp.cosh(x)


@bind("asin", "jax.numpy.arcsin")
def asin(x: Native) -> Native:
    return jnp.arcsin(x)


@bind("acos", "jax.numpy.arccos")
def acos(x: Native) -> Native:
    return jnp.arccos(x)


@bind("atan", "jax.numpy.arctan")
def atan(x: Native) -> Native:
    return jnp.arctan(x)


@bind("asinh", "jax.numpy.arcsinh")
def asinh(x: Native) -> Native:
    return jnp.arcsinh(x)


@bind("acosh", "jax.numpy.arccosh")
def acosh(x: Native) -> Native:
    return jnp.arccosh(x)


@bind("atanh", "jax.numpy.arctanh")
def atanh(x: Native) -> Native:
    return jnp.arctanh(x)


@bind("erf", "jax.scipy.special.erf")
def erf(x: Native) -> Native:
    return jax.scipy.special.erf(x)


@bind("erfc", "jax.scipy.special.erfc")
def erfc(x: Native) -> Native:
    return jax.scipy.special.erfc(x)


@bind("lgamma", "jax.scipy.special.gammaln")
def lgamma(x: Native) -> Native:
    return jax.scipy.special.gammaln(x)


@bind("sign", "jax.numpy.sign")
def sign(x: Native) -> Native:
    return jnp.sign(x)


@bind("floor", "jax.numpy.floor")
def floor(x: Native) -> Native:
    return jnp.floor(x)


@bind("ceil", "jax.numpy.ceil")
def ceil(x: Native) -> Native:
    return jnp.ceil(x)


@bind("round", "jax.numpy.round")
def rounded(x: Native, decimals: int) -> Native:
    return jnp.round(x, decimals)
