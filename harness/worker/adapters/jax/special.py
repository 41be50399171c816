"""Special functions, and the element-wise functions of C's and NumPy's maths libraries."""

from __future__ import annotations

from harness.worker.adapters.jax.common import table

table(
    fmod="jnp.fmod(a, b)",
    fmax="jnp.fmax(a, b)",
    fmin="jnp.fmin(a, b)",
    copysign="jnp.copysign(a, b)",
    nextafter="jnp.nextafter(a, b)",
    ldexp="jnp.ldexp(a, b)",
    heaviside="jnp.heaviside(a, b)",
    nan_to_num="jnp.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)",
    exp2="jnp.exp2(x)",
    xlogy="jax.scipy.special.xlogy(a, b)",
    sinc="jnp.sinc(x)",
    glu="jax.nn.glu(x, axis)",
    lerp=None,
    addcmul=None,
    addcdiv=None,
    hardshrink=None,
    softshrink=None,
    tanhshrink=None,
)
table(only={"eps": None}, logit="jax.scipy.special.logit(x)")
table(
    erfinv="jax.scipy.special.erfinv(x)",
    erfcx="jax.scipy.special.erfcx(x)",
    digamma="jax.scipy.special.digamma(x)",
    polygamma="jax.scipy.special.polygamma(n, x)",
    gammainc="jax.scipy.special.gammainc(a, x)",
    gammaincc="jax.scipy.special.gammaincc(a, x)",
    zeta="jax.scipy.special.zeta(x, q)",
    betainc="jax.scipy.special.betainc(a, b, x)",
    i0="jax.scipy.special.i0(x)",
    i1="jax.scipy.special.i1(x)",
    entr="jax.scipy.special.entr(x)",
)
table(
    missing=[r"x.dtype=b?float16 is not supported"],
    ndtr="jax.scipy.special.ndtr(x)",
    ndtri="jax.scipy.special.ndtri(x)",
    log_ndtr="jax.scipy.special.log_ndtr(x)",
)
