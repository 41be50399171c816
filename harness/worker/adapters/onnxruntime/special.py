"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

from harness.worker.adapters.onnxruntime.common import table

table(
    fmod="run_node('Mod', a, b, fmod=1)",
    hardshrink="run_node('Shrink', x, lambd=lambd, bias=0.0)",
    softshrink="run_node('Shrink', x, lambd=lambd, bias=lambd)",
)
table(
    fmax=None,
    fmin=None,
    copysign=None,
    nextafter=None,
    ldexp=None,
    heaviside=None,
    nan_to_num=None,
    lerp=None,
    addcmul=None,
    addcdiv=None,
    exp2=None,
    logit=None,
    xlogy=None,
    sinc=None,
    glu=None,
    tanhshrink=None,
    erfinv=None,
    erfcx=None,
    ndtr=None,
    ndtri=None,
    log_ndtr=None,
    digamma=None,
    polygamma=None,
    gammainc=None,
    gammaincc=None,
    zeta=None,
    betainc=None,
    i0=None,
    i1=None,
    entr=None,
)
