"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

from harness.worker.adapters.paddle.common import table

table(
    fmax="paddle.fmax(a, b)",
    fmin="paddle.fmin(a, b)",
    copysign="paddle.copysign(a, b)",
    nextafter="paddle.nextafter(a, b)",
    ldexp="paddle.ldexp(a, b)",
    heaviside="paddle.heaviside(a, b)",
    lerp="paddle.lerp(a, b, weight)",
    logit="paddle.logit(x, eps)",
    sinc="paddle.sinc(x)",
    glu="F.glu(x, axis)",
    hardshrink="F.hardshrink(x, lambd)",
    softshrink="F.softshrink(x, lambd)",
    tanhshrink="F.tanhshrink(x)",
    fmod=None,
    addcmul=None,
    addcdiv=None,
    exp2=None,
    xlogy=None,
)
table(
    when=lambda call: call.dtype in ("float32", "float64"),  # which it asserts, without a message
    nan_to_num="paddle.nan_to_num(x, nan, posinf, neginf)",
)
table(
    erfinv="paddle.erfinv(x)",
    digamma="paddle.digamma(x)",
    polygamma="paddle.polygamma(x, n)",
    gammainc="paddle.gammainc(a, x)",
    gammaincc="paddle.gammaincc(a, x)",
    i0="paddle.i0(x)",
    i1="paddle.i1(x)",
    erfcx=None,
    ndtr=None,
    ndtri=None,
    log_ndtr=None,
    zeta=None,
    betainc=None,
    entr=None,
)
