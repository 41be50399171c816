"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

import mxnet as mx

from harness.worker.adapters.mxnet.common import table

table(erfinv="mx.nd.erfinv(x)")
table(
    storages=["dense"],
    when=lambda call: hasattr(mx, "np"),
    copysign="mx.np.copysign(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()",
    ldexp="mx.np.ldexp(a.as_np_ndarray(), b.astype(a.dtype).as_np_ndarray()).as_nd_ndarray()",  # one dtype for both
    nan_to_num="mx.np.nan_to_num(x.as_np_ndarray(), nan=nan, posinf=posinf, neginf=neginf).as_nd_ndarray()",
)
table(
    fmod=None,
    fmax=None,
    fmin=None,
    nextafter=None,
    heaviside=None,
    lerp=None,
    addcmul=None,
    addcdiv=None,
    exp2=None,
    logit=None,
    xlogy=None,
    sinc=None,
    glu=None,
    hardshrink=None,
    softshrink=None,
    tanhshrink=None,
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
