"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

from harness.worker.adapters.tensorflow.common import table

table(
    fmod="tf.truncatemod(a, b)",
    nextafter="tf.math.nextafter(a, b)",
    glu="tf.keras.activations.glu(x, axis)",
    hardshrink="tf.keras.activations.hard_shrink(x, lambd)",
    softshrink="tf.keras.activations.soft_shrink(x, lambd)",
    tanhshrink="tf.keras.activations.tanh_shrink(x)",
    nan_to_num="tf.keras.ops.nan_to_num(x, nan, posinf, neginf)",
    fmax="tf.keras.ops.fmax(a, b)",
    fmin="tf.keras.ops.fmin(a, b)",
    copysign="tf.keras.ops.copysign(a, b)",
    ldexp="tf.keras.ops.ldexp(a, b)",
    lerp=None,
    addcmul=None,
    addcdiv=None,
    logit=None,
)
table(
    heaviside="tf.experimental.numpy.heaviside(a, b)",
    exp2="tf.experimental.numpy.exp2(x)",
    sinc="tf.experimental.numpy.sinc(x)",
)
table(conventions=["zero_beats_nan"], xlogy="tf.math.xlogy(a, b)")
table(
    erfinv="tf.math.erfinv(x)",
    ndtri="tf.math.ndtri(x)",
    digamma="tf.math.digamma(x)",
    polygamma="tf.math.polygamma(tf.constant(n, x.dtype), x)",
    gammainc="tf.math.igamma(a, x)",
    gammaincc="tf.math.igammac(a, x)",
    zeta="tf.math.zeta(x, q)",
    betainc="tf.math.betainc(a, b, x)",
    i0="tf.math.bessel_i0(x)",
    i1="tf.math.bessel_i1(x)",
    erfcx=None,
    ndtr=None,
    log_ndtr=None,
    entr=None,
)
