"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

from harness.worker.adapters.torch.common import table

table(
    fmod="torch.fmod(a, b)",
    fmax="torch.fmax(a, b)",
    fmin="torch.fmin(a, b)",
    copysign="torch.copysign(a, b)",
    nextafter="torch.nextafter(a, b)",
    ldexp="torch.ldexp(a, b)",
    heaviside="torch.heaviside(a, b)",
    nan_to_num="torch.nan_to_num(x, nan, posinf, neginf)",
    lerp="torch.lerp(a, b, weight)",
    addcmul="torch.addcmul(x, a, b, value=value)",
    addcdiv="torch.addcdiv(x, a, b, value=value)",
    exp2="torch.exp2(x)",
    logit="torch.logit(x, eps)",
    xlogy="torch.xlogy(a, b)",
    sinc="torch.sinc(x)",
    glu="F.glu(x, axis)",
    hardshrink="F.hardshrink(x, lambd)",
    softshrink="F.softshrink(x, lambd)",
    tanhshrink="F.tanhshrink(x)",
)
table(
    erfinv="torch.erfinv(x)",
    erfcx="torch.special.erfcx(x)",
    ndtr="torch.special.ndtr(x)",
    ndtri="torch.special.ndtri(x)",
    log_ndtr="torch.special.log_ndtr(x)",
    digamma="torch.digamma(x)",
    polygamma="torch.polygamma(n, x)",
    i0="torch.special.i0(x)",
    i1="torch.special.i1(x)",
    entr="torch.special.entr(x)",
    betainc=None,
)
table(
    missing=[r"the derivative for '(igammac?: input|zeta)' is not implemented"],
    gammainc="torch.special.gammainc(a, x)",
    gammaincc="torch.special.gammaincc(a, x)",
    zeta="torch.special.zeta(x, q)",
)
