# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: a-correction-above-the-number-of
  reason: A correction above the number of elements wraps around as an unsigned count, giving a tiny result and not NaN.
  version: 1.9.1
  cases:
    std/edge[float32,attributes:correction=1000]: y wrong inf 0.5x 4 misplaced
    var/edge[float32,attributes:correction=1000]: y wrong inf 0.5x 4 misplaced
- id: a-csr-column-that-is-broadcast
  reason: A csr column that is broadcast against a dense row goes to a kernel that cannot widen it, and fails an internal shape check.
  version: 1.9.1
  cases:
    add/edge[float32,sparse:a=csr-broadcast]: call raised
    subtract/edge[float32,sparse:a=csr-broadcast]: call raised
- id: a-csr-operand-is-not-broadcast
  reason: 'A csr operand is not broadcast along an axis of length 1: all but the first column of the result are 0.'
  version: 1.9.1
  cases:
    divide/edge[float32,sparse:a=csr-broadcast]: y wrong 3.71 3.99e+05x
    multiply/edge[float32,sparse:a=csr-broadcast]: y wrong 1.72 4.22e+05x
- id: a-gamma-with-fewer-elements-than
  reason: A gamma with fewer elements than there are channels is accepted, and read past its end.
  version: 1.9.1
  cases:
    batch_norm/wrong-gamma: y wrong
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 1.9.1
  cases:
    bce_with_logits/edge[float16,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float32,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float32,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float64,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float64,special:x=inf]: y wrong inf 0.5x 1 misplaced
- id: a-nan-does-not-reach-the
  reason: A NaN does not reach the other classes of its row, which get the probability 0; the float64 kernel gives NaN throughout.
  version: 1.9.1
  depends_on: cpu
  cases:
    softmax/edge[float32,special:x=nan-first]: y wrong inf 0.5x 6 misplaced
    softmax/edge[float32,special:x=nan-last]: y wrong inf 0.5x 6 misplaced
    softmax/edge[float32,special:x=nan]: y wrong inf 0.5x 6 misplaced
- id: a-nan-in-a-float32-row
  reason: A NaN in a float32 row does not reach the other classes, which get finite values near -89.
  version: 1.9.1
  depends_on: cpu
  cases:
    log_softmax/edge[float32,special:x=nan-first]: y wrong inf 0.72x 6 misplaced
    log_softmax/edge[float32,special:x=nan-last]: y wrong inf 0.857x 6 misplaced
    log_softmax/edge[float32,special:x=nan]: y wrong inf 0.857x 6 misplaced
- id: a-negative-axis-fails-an-internal
  reason: A negative axis fails an internal index check.
  version: 1.9.1
  cases:
    cumsum/edge[float32,attributes:axis=-1]: call raised
    cumsum/edge[float32,attributes:axis=-2]: call raised
- id: a-norm-that-should-be-infinite
  reason: 'A norm that should be infinite can be NaN: the 1-norm of [inf, 1, 1] and the 2-norm of [inf, inf, inf] are.'
  version: 1.9.1
  cases:
    norm/all-axes[special:x=all-inf]: y wrong inf 0.5x 1 misplaced
    norm/all-axes[special:x=all-minus-inf]: y wrong inf 0.5x 1 misplaced
    norm/edge[float32,special:x=all-inf]: y wrong inf 0.5x 4 misplaced
    norm/edge[float32,special:x=all-minus-inf]: y wrong inf 0.5x 4 misplaced
    norm/edge[float64,special:x=all-inf]: y wrong inf 0.5x 4 misplaced
    norm/edge[float64,special:x=all-minus-inf]: y wrong inf 0.5x 4 misplaced
    norm/order[ord=1,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    norm/order[ord=1,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    norm/order[ord=1,special:x=all-inf]: y wrong inf 0.5x 4 misplaced
    norm/order[ord=1,special:x=all-minus-inf]: y wrong inf 0.5x 4 misplaced
    norm/order[ord=1,special:x=inf]: y wrong inf 0.5x 1 misplaced
    norm/outer-axis[float32,special:x=all-inf]: y wrong inf 0.5x 33 misplaced
    norm/outer-axis[float32,special:x=all-minus-inf]: y wrong inf 0.5x 33 misplaced
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 1.9.1
  cases:
    embedding/frequent[float16]: grad:weight wrong 2.45e+03 138x
- id: a-variance-beyond-the-dtype-s
  reason: A variance beyond the dtype's range is NaN, not infinity, and near the maximum its gradient is NaN too.
  version: 1.9.1
  cases:
    var/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced
    var/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced, grad:x wrong inf 0.5x 33 misplaced
    var/edge[float16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    var/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    var/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    var/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    var/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    var/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 1.9.1
  cases:
    max_pool2d/edge[float32,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float64,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/padded[float32,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
    max_pool2d/padded[float64,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
- id: a-zero-remainder-is-0-for
  reason: A zero remainder is +0 for a negative divisor too; Python and the Array API standard give it the divisor's sign.
  version: 1.9.1
  cases:
    remainder/edge[float16,magnitudes:a=huge]: y imprecise 0 1x
    remainder/edge[float16,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float16,magnitudes:b=tiny]: y imprecise 0 1x
    remainder/edge[float16,special:0&inf]: y imprecise 0 1x
    remainder/edge[float16,special:a=-0]: y imprecise 0 1x
    remainder/edge[float16,special:a=0]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float32,special:0&inf]: y imprecise 0 1x
    remainder/edge[float32,special:a=-0]: y imprecise 0 1x
    remainder/edge[float32,special:a=0]: y imprecise 0 1x
    remainder/edge[float32,structure:whole]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float64,special:0&inf]: y imprecise 0 1x
    remainder/edge[float64,special:a=-0]: y imprecise 0 1x
    remainder/edge[float64,special:a=0]: y imprecise 0 1x
    remainder/edge[float64,structure:whole]: y imprecise 0 1x
    remainder/jax-40028: y imprecise 0 1x
- id: above-20-the-float64-result-is
  reason: Above 20 the float64 result is x itself, which loses up to 2e-9.
  version: 1.9.1
  cases:
    softplus/edge[float64,tails:grid9..1e4]: y imprecise 1.94e-09 2.57e+04x
- id: activation-s-relu-turns-nan-into
  reason: Activation's relu turns NaN into 0 in float32, so a NaN disappears.
  link: https://github.com/apache/mxnet/issues/11115
  version: 1.9.1
  cases:
    relu/edge[float32,special:x=nan]: y wrong inf 0.5x 33 misplaced
    relu/edge[float32,special:x=some-nan]: y wrong inf 0.5x 3 misplaced
    relu/mxnet-11115: y wrong inf 0.5x 1 misplaced
    relu/nan-everywhere[float32,x.shape=1]: y wrong inf 0.5x 1 misplaced
    relu/nan-everywhere[float32,x.shape=33]: y wrong inf 0.5x 33 misplaced
    relu/nan-everywhere[float32,x.shape=9]: y wrong inf 0.5x 9 misplaced
    relu/nan-in-tensor[float32,2d,x.layout=channels_last]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,2d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,4d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,first]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,last]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,middle]: y wrong inf 0.5x 1 misplaced
    relu/paddle-79351: y wrong inf 0.5x 1 misplaced
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 1.9.1
  cases:
    cumsum/edge[float32,long:20000000]: y wrong 2.1e+06 125x
    norm/edge[float32,long:20000000]: y wrong 49.4 4.79x
- id: an-empty-batch-or-an-input
  reason: An empty batch, or an input without channels, kills the process with SIGFPE.
  link: https://github.com/apache/mxnet/issues/18933
  version: 1.9.1
  cases:
    instance_norm/edge[float32,degenerate:4-to-0]: call crash
    instance_norm/edge[float32,degenerate:6-to-0]: call crash
    instance_norm/mxnet-18933: call crash
- id: an-empty-float32-input-fails-an
  reason: An empty float32 input fails an internal check (delay_alloc) in NumPy shape mode; float64 gives an empty result.
  version: 1.9.1
  cases:
    relu/edge[float32,degenerate:0]: call raised
    relu/edge[float32,degenerate:2x0x3]: call raised
    sigmoid/edge[float32,degenerate:0]: call raised
    sigmoid/edge[float32,degenerate:2x0x3]: call raised
    softplus/edge[float32,degenerate:0]: call raised
    softplus/edge[float32,degenerate:2x0x3]: call raised
    tanh/edge[float32,degenerate:0]: call raised
    tanh/edge[float32,degenerate:2x0x3]: call raised
- id: an-eps-of-1e-12-rounds
  reason: An eps of 1e-12 rounds to 0 in float16, so a vector of zeros gives NaN.
  version: 1.9.1
  cases:
    l2_normalize/zero-vector[float16]: y wrong inf 0.5x 7 misplaced
- id: an-input-without-channels-kills-the
  reason: An input without channels kills the process with SIGFPE.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,degenerate:3-to-0]: call crash
    batch_norm/inference[float32,degenerate:3-to-0]: call crash
- id: at-a-logit-of-exactly-0
  reason: At a logit of exactly 0, where the loss is smooth, the gradient is off by 0.5 or more. With target 0 it is 0 and not 0.5.
  version: 1.9.1
  cases:
    bce_with_logits/edge[float32,special:x=all-0]: grad:x wrong 0.738 5.06e+05x
    bce_with_logits/edge[float32,special:x=all-minus-0]: grad:x wrong 0.738 5.06e+05x
    bce_with_logits/edge[float32,structure:many-zeros]: grad:x wrong 0.719 4.99e+05x
    bce_with_logits/edge[float32,structure:one-zero]: grad:x wrong 0.385 3.86e+05x
    bce_with_logits/edge[float64,special:x=all-0]: grad:x wrong 0.738 2.72e+14x
    bce_with_logits/edge[float64,special:x=all-minus-0]: grad:x wrong 0.738 2.72e+14x
    bce_with_logits/edge[float64,structure:many-zeros]: grad:x wrong 0.719 2.68e+14x
    bce_with_logits/edge[float64,structure:one-zero]: grad:x wrong 0.385 2.07e+14x
    bce_with_logits/zero-logit[order=1,pos_weight=2x2x2x2]: grad:x wrong 0.665 9.67e+05x
    bce_with_logits/zero-logit[order=1,pos_weight=none]: grad:x wrong 0.665 8.09e+05x
    bce_with_logits/zero-logit[order=2,pos_weight=2x2x2x2]: grad:x wrong 0.665 9.67e+05x
    bce_with_logits/zero-logit[order=2,pos_weight=none]: grad:x wrong 0.665 8.09e+05x
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 1.9.1
  cases:
    softsign/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float16,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=inf]: y wrong inf 0.5x 33 misplaced
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 1.9.1
  cases:
    gelu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
- id: by-default-the-float16-sum-is
  reason: By default the float16 sum is accumulated in float16, and stops growing at 2048.
  version: 1.9.1
  cases:
    log_softmax/edge[float16,long:70000]: y wrong 3.3 70.2x, grad:x wrong 0.29 64.3x
    norm/edge[float16,long:70000]: y wrong 157 197x, grad:x imprecise 0.0146 28.5x
    norm/long-outer-axis[float16]: y wrong 13.9 59.4x
    softmax/edge[float16,long:70000]: grad:x imprecise 0.000748 1.53x
- id: each-tied-element-gets-the-whole
  reason: Each tied element gets the whole gradient, so the shares sum to more than one.
  link: https://github.com/apache/mxnet/issues/18563
  version: 1.9.1
  cases:
    max/all-axes[special:x=all-0]: grad:x wrong 1.09 1.3e+07x
    max/all-axes[special:x=all-minus-0]: grad:x wrong 1.09 1.3e+07x
    max/edge[float16,long:70000]: grad:x wrong 0.749 1.13e+03x
    max/edge[float16,structure:offset]: grad:x wrong 0.588 111x
    max/edge[float16,structure:ties]: grad:x wrong 0.98 468x
    max/edge[float32,special:x=all-0]: grad:x wrong 1.01 2.43e+06x
    max/edge[float32,special:x=all-minus-0]: grad:x wrong 1.01 2.43e+06x
    max/edge[float32,structure:constant]: grad:x wrong 1.01 2.43e+06x
    max/edge[float32,structure:large-constant]: grad:x wrong 1.01 2.43e+06x
    max/edge[float32,structure:ties]: grad:x wrong 0.98 2.03e+06x
    max/edge[float64,special:x=all-0]: grad:x wrong 1.01 1.12e+15x
    max/edge[float64,special:x=all-minus-0]: grad:x wrong 1.01 1.12e+15x
    max/edge[float64,structure:constant]: grad:x wrong 1.01 1.12e+15x
    max/edge[float64,structure:large-constant]: grad:x wrong 1.01 1.12e+15x
    max/edge[float64,structure:ties]: grad:x wrong 0.98 7.29e+14x
    max/mxnet-18563: grad:x wrong 0.906 8.87e+05x
    max/outer-axis[float32,special:x=all-0]: grad:x wrong 1.27 3.15e+06x
    max/outer-axis[float32,special:x=all-minus-0]: grad:x wrong 1.27 3.15e+06x
    min/all-axes[special:x=all-0]: grad:x wrong 0.688 1.57e+07x
    min/all-axes[special:x=all-minus-0]: grad:x wrong 0.688 1.57e+07x
    min/edge[float16,long:70000]: grad:x wrong 1.24 1.55e+03x
    min/edge[float16,structure:ties]: grad:x wrong 0.902 386x
    min/edge[float32,special:x=all-0]: grad:x wrong 1.1 2.74e+06x
    min/edge[float32,special:x=all-minus-0]: grad:x wrong 1.1 2.74e+06x
    min/edge[float32,structure:constant]: grad:x wrong 1.1 2.74e+06x
    min/edge[float32,structure:large-constant]: grad:x wrong 1.1 2.74e+06x
    min/edge[float32,structure:many-zeros]: grad:x wrong 0.845 1.31e+06x
    min/edge[float32,structure:ties]: grad:x wrong 0.902 1.76e+06x
    min/edge[float64,special:x=all-0]: grad:x wrong 1.1 1.14e+15x
    min/edge[float64,special:x=all-minus-0]: grad:x wrong 1.1 1.14e+15x
    min/edge[float64,structure:constant]: grad:x wrong 1.1 1.14e+15x
    min/edge[float64,structure:large-constant]: grad:x wrong 1.1 1.14e+15x
    min/edge[float64,structure:many-zeros]: grad:x wrong 0.845 7.03e+14x
    min/edge[float64,structure:ties]: grad:x wrong 0.902 9.79e+14x
    min/outer-axis[float32,special:x=all-0]: grad:x wrong 1.26 3.09e+06x
    min/outer-axis[float32,special:x=all-minus-0]: grad:x wrong 1.26 3.09e+06x
- id: float64-input-is-computed-in-float32
  reason: 'float64 input is computed in float32: 7 right digits at best, and inf, NaN or 0 outside float32''s range.'
  version: 1.9.1
  cases:
    gelu/edge[float64,derivatives:second]: y wrong 8.07e-08 4.66e+07x, grad:x wrong 5.88e-08 3.35e+07x
    gelu/edge[float64,magnitudes:x=-max]: y wrong inf 0.5x 33 misplaced, grad:x wrong inf 0.5x 33 misplaced
    gelu/edge[float64,magnitudes:x=exp-limit]: y imprecise 1.95e-06 7.52e+05x
    gelu/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 33 misplaced, grad:x wrong inf 0.5x 33 misplaced
    gelu/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced, grad:x wrong inf 0.5x 33 misplaced
    gelu/edge[float64,magnitudes:x=tiny]: y imprecise 7.46e-161 2.73e+14x
    gelu/edge[float64,structure:halves]: y wrong 1.35e-07 6.64e+07x, grad:x wrong 5.98e-08 2.21e+07x
    gelu/edge[float64,structure:minus-one]: y imprecise 2.1e-09 3.32e+06x, grad:x imprecise 9.26e-09 1.02e+07x
    gelu/edge[float64,structure:minus-whole]: y wrong 3.45e-08 8.55e+12x, grad:x imprecise 1.22e-08 2.66e+11x
    gelu/edge[float64,structure:one]: y wrong 3.19e-08 6.98e+06x, grad:x wrong 3.16e-08 5.48e+06x
    gelu/edge[float64,structure:whole]: y wrong 1.54e-07 9.31e+06x, grad:x wrong 6.06e-08 1.14e+07x
    gelu/edge[float64,tails:grid-1..1]: y wrong 6.13e-08 6.23e+07x, grad:x wrong 9.83e-08 7.53e+07x
    gelu/edge[float64,tails:grid-9..-1]: y wrong 7.66e-08 2.23e+13x, grad:x wrong 5.28e-08 6.68e+11x
    gelu/edge[float64,tails:grid1..9]: y wrong 5.81e-07 3.08e+07x, grad:x wrong 1.17e-07 2.67e+07x
    gelu/edge[float64,tails:grid9..1e4]: y wrong 0.000445 1.52e+07x
    gelu/edge[float64,tails:x=-10]: y imprecise 7.62e-23 4.47e+12x, grad:x imprecise 1.11e-23 4.62e+10x
    gelu/edge[float64,tails:x=-17]: y imprecise 6.98e-64 1.66e+12x, grad:x imprecise 1.74e-62 1.4e+12x
    gelu/edge[float64,tails:x~0.0001]: y imprecise 1.24e-11 2.03e+07x, grad:x wrong 4.69e-08 1.96e+07x
    gelu/edge[float64,tails:x~1e-20]: y imprecise 4.76e-28 8.62e+06x
    gelu/edge[float64]: y wrong 8.07e-08 4.66e+07x, grad:x wrong 5.88e-08 3.35e+07x
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,degenerate:2-to-0]: grad:gamma wrong inf 0.5x 3 misplaced
    batch_norm/edge[float32,degenerate:4-to-0]: grad:gamma wrong inf 0.5x 3 misplaced
    batch_norm/edge[float32,degenerate:5-to-0]: grad:gamma wrong inf 0.5x 3 misplaced
- id: for-float64-input-the-coordinates-are
  reason: For float64 input the coordinates are computed in float32, which leaves about seven digits.
  version: 1.9.1
  cases:
    interpolate/bilinear[float64,derivatives:second]: y wrong 1.08e-06 7.76e+07x, grad:x wrong 1.46e-06 4.74e+07x
    interpolate/bilinear[float64,magnitudes:x=huge]: y wrong 1.45e+154 1.21e+08x, grad:x wrong 1.46e-06 6.7e+07x
    interpolate/bilinear[float64,magnitudes:x=max]: y wrong 1.56e+301 1.7e+07x, grad:x wrong 1.46e-06 6.7e+07x
    interpolate/bilinear[float64,magnitudes:x=tiny]: y imprecise 1.62e-166 1.2e+08x, grad:x wrong 1.46e-06 6.7e+07x
    interpolate/bilinear[float64,special:x=-inf]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=all-0]: grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=all-minus-0]: grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=inf]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=nan-first]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=nan-last]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.41e-06 6.21e+07x
    interpolate/bilinear[float64,special:x=nan]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.46e-06 6.21e+07x
    interpolate/bilinear[float64]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.46e-06 6.21e+07x
- id: for-float64-input-the-product-with
  reason: For float64 input the product with the weight is rounded to float32, in precision and in range.
  version: 1.9.1
  cases:
    prelu/edge[float64,derivatives:second]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 55 misplaced
    prelu/edge[float64,magnitudes:x=tiny]: y imprecise 5.95e-160 3.28e+14x
    prelu/edge[float64,special:x=-inf]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,special:x=inf]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,special:x=nan-first]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,special:x=nan-last]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,special:x=nan]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,structure:many-zeros]: y wrong 1.27e-07 1.23e+07x
    prelu/edge[float64,structure:one-zero]: y wrong 1.74e-07 1.23e+07x
    prelu/edge[float64,tails:x~0.0001]: y imprecise 2.32e-11 1.49e+07x
    prelu/edge[float64,tails:x~1000]: y wrong 0.000234 1.74e+07x
    prelu/edge[float64,tails:x~10]: y wrong 2.77e-06 2.03e+07x
    prelu/edge[float64,tails:x~45]: y wrong 9.48e-06 1.91e+07x
    prelu/edge[float64]: y wrong 1.74e-07 1.23e+07x
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 1.9.1
  cases:
    elu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    elu/edge[float32,tails:grid-1..1]: y imprecise 9.86e-08 11.5x
    elu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    elu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
- id: for-negative-x-the-gradient-is
  reason: For negative x the gradient is too low by a constant 0.089, so that it tends to -0.089 instead of 0.
  version: 1.9.1
  cases:
    selu/edge[float16,magnitudes:x=-exp-limit]: grad:x wrong 0.131 268x
    selu/edge[float16,magnitudes:x=-max]: grad:x wrong 0.131 268x
    selu/edge[float16,magnitudes:x=huge]: grad:x wrong 0.127 259x
    selu/edge[float16,tails:grid-1..1]: grad:x wrong 0.0774 8.77x
    selu/edge[float16,tails:grid-9..-1]: grad:x wrong 0.132 246x
    selu/edge[float16,tails:x=-45]: grad:x wrong 0.131 268x
    selu/edge[float16]: grad:x wrong 0.089 17.3x
    selu/edge[float32,derivatives:second]: grad:x wrong 0.0886 6.73e+04x
    selu/edge[float32,lengths:15]: grad:x wrong 0.072 5.02e+04x
    selu/edge[float32,lengths:16]: grad:x wrong 0.072 4.29e+04x
    selu/edge[float32,lengths:2]: grad:x wrong 0.024 5.37e+03x
    selu/edge[float32,lengths:9]: grad:x wrong 0.0662 5.02e+04x
    selu/edge[float32,magnitudes:x=-exp-limit]: grad:x wrong 0.131 6.99e+35x
    selu/edge[float32,magnitudes:x=-max]: grad:x wrong 0.131 6.99e+35x
    selu/edge[float32,magnitudes:x=huge]: grad:x wrong 0.127 6.76e+35x
    selu/edge[float32,sparse:x=csr]: grad:x wrong 0.072 5.46e+04x
    selu/edge[float32,sparse:x=row_sparse]: grad:x wrong 0.072 5.46e+04x
    selu/edge[float32,special:x=some-nan]: grad:x wrong 0.0886 6.73e+04x
    selu/edge[float32,structure:halves]: grad:x wrong 0.121 1.42e+05x
    selu/edge[float32,structure:minus-one]: grad:x wrong 0.0831 4.17e+04x
    selu/edge[float32,structure:minus-whole]: grad:x wrong 0.129 1.45e+07x
    selu/edge[float32,tails:grid-1..1]: grad:x wrong 0.0776 3.87e+04x
    selu/edge[float32,tails:grid-9..-1]: grad:x wrong 0.133 3.13e+07x
    selu/edge[float32,tails:x=-1000]: grad:x wrong 0.131 6.99e+35x
    selu/edge[float32,tails:x=-10]: grad:x wrong 0.131 1.46e+08x
    selu/edge[float32,tails:x=-17]: grad:x wrong 0.131 6.85e+10x
    selu/edge[float32,tails:x=-45]: grad:x wrong 0.131 4.82e+22x
    selu/edge[float32,tails:x~0.0001]: grad:x imprecise 3.83e-05 6.95x
    selu/edge[float32]: grad:x wrong 0.0886 6.73e+04x
    selu/edge[float64,derivatives:second]: grad:x wrong 0.0886 5.02e+13x
    selu/edge[float64,magnitudes:x=-exp-limit]: grad:x wrong 0.131 3.69e+305x
    selu/edge[float64,magnitudes:x=-max]: grad:x wrong 0.131 3.69e+305x
    selu/edge[float64,magnitudes:x=huge]: grad:x wrong 0.127 3.57e+305x
    selu/edge[float64,structure:halves]: grad:x wrong 0.121 7.99e+13x
    selu/edge[float64,structure:minus-one]: grad:x wrong 0.0831 2.38e+13x
    selu/edge[float64,structure:minus-whole]: grad:x wrong 0.129 7.93e+15x
    selu/edge[float64,tails:grid-1..1]: grad:x wrong 0.0776 1.75e+13x
    selu/edge[float64,tails:grid-9..-1]: grad:x wrong 0.133 1.61e+16x
    selu/edge[float64,tails:x=-1000]: grad:x wrong 0.131 3.69e+305x
    selu/edge[float64,tails:x=-10]: grad:x wrong 0.131 6.93e+16x
    selu/edge[float64,tails:x=-17]: grad:x wrong 0.131 3.55e+19x
    selu/edge[float64,tails:x=-45]: grad:x wrong 0.131 2.54e+31x
    selu/edge[float64,tails:x~0.0001]: grad:x wrong 3.83e-05 4.76e+09x
    selu/edge[float64]: grad:x wrong 0.0886 5.02e+13x
    selu/ordinary: grad:x wrong 0.0854 6.07e+04x
    selu/paddle-79629: grad:x wrong 0.122 3.44e+305x
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a long window collapses (70,000 elements of 0.75 give less than 0.03).
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000]: y wrong 0.72 206x
- id: in-float32-the-bias-s-gradient
  reason: In float32, the bias's gradient is zero when the bias alone asks for one; float64 is right.
  version: 1.9.1
  cases:
    linear/edge[float32,derivatives:only-bias]: grad:bias wrong 2.97 4.07e+05x
    linear/ranks[sequence,derivatives:only-bias]: grad:bias wrong 2.77 2.65e+05x
    linear/ranks[vector,derivatives:only-bias]: grad:bias wrong 1.47 5.05e+05x
- id: in-float32-the-gradient-of-a
  reason: In float32, the gradient of a padded window that overhangs in `full` mode divides by the whole kernel's size, where the forward pass does not; float64 is right.
  version: 1.9.1
  cases:
    avg_pool2d/edge[float32,geometry:ceil-overhang-padding]: grad:x wrong 0.241 1.78e+05x
- id: in-float32-the-result-has-an
  reason: 'In float32 the result has an absolute error of up to about 4e-6 for negative x: it is 0 at -17 and 3.8e-6 at -45.'
  version: 1.9.1
  depends_on: cpu
  cases:
    softplus/edge[float32,structure:minus-whole]: y imprecise 2.87e-07 74.7x
    softplus/edge[float32,tails:grid-9..-1]: y imprecise 1.03e-06 444x
    softplus/edge[float32,tails:x=-10]: y imprecise 8.83e-07 2.1e+03x
    softplus/edge[float32,tails:x=-17]: y imprecise 4.14e-08 4.04e+04x
    softplus/edge[float32,tails:x=-45]: y imprecise 3.81e-06 3.48e+18x
- id: in-float64-deconvolution-with-both-a
  reason: In float64, Deconvolution with both a stride and a dilation puts its terms at the wrong positions; float32 is right.
  link: https://github.com/apache/mxnet/issues/11203
  version: 1.9.1
  cases:
    conv_transpose2d/mxnet-11203: y wrong 400
    conv_transpose2d/plain[no-bias,geometry:stride-dilation-padding]: y wrong 10.5 1.99e+307x
    conv_transpose2d/plain[no-bias,geometry:stride-dilation]: y wrong 9.83 2.76e+307x
- id: kldivloss-adds-1e-12-to-the
  reason: KLDivLoss adds 1e-12 to the target inside the logarithm. That leaves 11 or 12 digits in float64, and none for a target below 1e-12.
  version: 1.9.1
  cases:
    kl_div/edge[float64,derivatives:second]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,magnitudes:x=tiny]: y imprecise 1e-12 1.58e+03x
    kl_div/edge[float64,special:x=-inf]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,special:x=all-0]: y imprecise 1e-12 1.58e+03x
    kl_div/edge[float64,special:x=all-minus-0]: y imprecise 1e-12 1.58e+03x
    kl_div/edge[float64,special:x=inf]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,special:x=nan-first]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,special:x=nan-last]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,special:x=nan]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,structure:constant]: y imprecise 1e-12 775x
    kl_div/edge[float64,structure:many-zeros]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,structure:one-zero]: y imprecise 1e-12 2.34e+03x
    kl_div/edge[float64,structure:ties]: y imprecise 1e-12 718x
    kl_div/edge[float64,tails:x~0.0001]: y imprecise 1e-12 1.58e+03x
    kl_div/edge[float64,tails:x~1000]: y imprecise 1.02e-12 10.2x
    kl_div/edge[float64,tails:x~10]: y imprecise 1e-12 547x
    kl_div/edge[float64,tails:x~45]: y imprecise 1e-12 203x
    kl_div/edge[float64]: y imprecise 1e-12 2.34e+03x
    kl_div/impossible-class[float64,finite]: y imprecise 1e-12 963x
    kl_div/impossible-class[float64,impossible]: y wrong inf 963x 1 misplaced
    kl_div/rare-class[float32]: y imprecise 1.01e-12 1.84e+05x, grad:target wrong 19 1.95e+05x
    kl_div/rare-class[float64]: y imprecise 1e-12 1.1e+14x, grad:target wrong 19 1.11e+14x
    kl_div/sum[float64]: y imprecise 3.6e-11 123x
- id: kldivloss-guards-the-logarithm-by-adding
  reason: KLDivLoss guards the logarithm by adding 1e-12, which is 0 in float16, so a target of 0 gives NaN.
  version: 1.9.1
  cases:
    kl_div/impossible-class[float16,finite]: y wrong inf 0.5x 1 misplaced
- id: long-sums-are-kept-in-float16
  reason: Long sums are kept in float16 and stop growing, so over 70,000 elements a normalisation or a log-softmax is wrong in its first digit. For layer_norm only the gradient is.
  version: 1.9.1
  cases:
    cross_entropy/mean[float16,long:70000]: y wrong 3.29 69.3x
    group_norm/one-group[float16,long:70000]: y wrong 30.3 1.22e+03x, grad:x wrong 37.9 484x
    l2_normalize/edge[float16,long:70000]: y imprecise 0.0172 32.5x, grad:x imprecise 0.0277 50.6x
    layer_norm/edge[float16,long:70000]: grad:x wrong 0.0573 23.8x
- id: mxnet-numpy-var-and-std-have
  reason: mxnet.numpy.var and std have a gradient of zero, without a warning.
  version: 1.9.1
  cases:
    std/all-axes: grad:x wrong 0.0842 2.51e+05x
    std/all-axes-kept: grad:x wrong 0.107 4.26e+05x
    std/all-axes[magnitudes:x=huge]: grad:x wrong 0.0842 2.78e+05x
    std/all-axes[magnitudes:x=max]: grad:x wrong 0.0436 1.8e+05x
    std/all-axes[magnitudes:x=tiny]: grad:x wrong 0.0842 2.78e+05x
    std/edge[float16,magnitudes:x=huge]: grad:x wrong 0.383 98.8x
    std/edge[float16,magnitudes:x=max]: grad:x wrong 0.368 58.3x
    std/edge[float16,magnitudes:x=tiny]: grad:x wrong 0.383 98.8x
    std/edge[float16,special:x=-inf]: grad:x wrong 0.383 98.8x
    std/edge[float16,special:x=inf]: grad:x wrong 0.383 98.8x
    std/edge[float16,special:x=nan]: grad:x wrong 0.383 98.8x
    std/edge[float16,structure:offset]: grad:x wrong 0.384 39x
    std/edge[float16,structure:ties]: grad:x wrong 0.236 87.1x
    std/edge[float16,tails:x~10]: grad:x wrong 0.383 98.8x
    std/edge[float16]: grad:x wrong 0.383 98.8x
    std/edge[float32,attributes:axis=-1]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,attributes:axis=-2]: grad:x wrong 0.525 5.04e+05x
    std/edge[float32,attributes:axis=0]: grad:x wrong 0.525 5.04e+05x
    std/edge[float32,attributes:correction=-1]: grad:x wrong 0.358 4.56e+05x
    std/edge[float32,attributes:keepdims=true]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,degenerate:4-to-1]: grad:x wrong 0.383 3.56e+05x
    std/edge[float32,derivatives:second]: grad2:x wrong 0.683 3.21e+05x, grad:x wrong 0.383 3.54e+05x
    std/edge[float32,lengths:4-to-17]: grad:x wrong 0.383 4.61e+05x
    std/edge[float32,lengths:7-to-15]: grad:x wrong 0.217 4.03e+05x
    std/edge[float32,lengths:7-to-16]: grad:x wrong 0.218 4.11e+05x
    std/edge[float32,lengths:7-to-2]: grad:x wrong 0.717 4.1e+05x
    std/edge[float32,lengths:7-to-33]: grad:x wrong 0.0926 4.13e+05x
    std/edge[float32,lengths:7-to-9]: grad:x wrong 0.255 3.76e+05x
    std/edge[float32,magnitudes:x=huge]: grad:x wrong 0.383 5.09e+05x
    std/edge[float32,magnitudes:x=max]: grad:x wrong 0.368 2.54e+05x
    std/edge[float32,magnitudes:x=tiny]: grad:x wrong 0.383 5.09e+05x
    std/edge[float32,special:x=-inf]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,special:x=inf]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,special:x=nan-first]: grad:x wrong 0.259 3.85e+05x
    std/edge[float32,special:x=nan-last]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,special:x=nan]: grad:x wrong 0.383 4.03e+05x
    std/edge[float32,structure:many-zeros]: grad2:x wrong 0.92 3.53e+05x, grad:x wrong 0.453 4.57e+05x
    std/edge[float32,structure:offset]: grad:x wrong 0.383 287x
    std/edge[float32,structure:one-zero]: grad2:x wrong 0.683 3.21e+05x, grad:x wrong 0.383 3.54e+05x
    std/edge[float32,structure:ties]: grad:x wrong 0.236 3.43e+05x
    std/edge[float32,tails:x~0.0001]: grad:x wrong 0.383 3.86e+05x
    std/edge[float32,tails:x~1000]: grad:x wrong 0.383 4.02e+05x
    std/edge[float32,tails:x~10]: grad:x wrong 0.383 3.96e+05x
    std/edge[float32,tails:x~45]: grad:x wrong 0.383 4.15e+05x
    std/edge[float32]: grad:x wrong 0.383 4.03e+05x
    std/edge[float64,derivatives:second]: grad2:x wrong 0.683 1.86e+14x, grad:x wrong 0.383 2.6e+14x
    std/edge[float64,magnitudes:x=huge]: grad:x wrong 0.383 2.83e+14x
    std/edge[float64,magnitudes:x=max]: grad:x wrong 0.368 1.36e+14x
    std/edge[float64,magnitudes:x=tiny]: grad:x wrong 0.383 2.66e+14x
    std/edge[float64,special:x=-inf]: grad:x wrong 0.383 2.22e+14x
    std/edge[float64,special:x=inf]: grad:x wrong 0.383 2.22e+14x
    std/edge[float64,special:x=nan-first]: grad:x wrong 0.259 2.19e+14x
    std/edge[float64,special:x=nan-last]: grad:x wrong 0.383 2.22e+14x
    std/edge[float64,special:x=nan]: grad:x wrong 0.383 2.22e+14x
    std/edge[float64,structure:many-zeros]: grad2:x wrong 0.92 2.17e+14x, grad:x wrong 0.453 2.29e+14x
    std/edge[float64,structure:offset]: grad:x wrong 0.383 1.68e+06x
    std/edge[float64,structure:one-zero]: grad2:x wrong 0.683 1.7e+14x, grad:x wrong 0.383 2.53e+14x
    std/edge[float64,structure:ties]: grad:x wrong 0.236 1.83e+14x
    std/edge[float64,tails:x~0.0001]: grad:x wrong 0.383 2.02e+14x
    std/edge[float64,tails:x~1000]: grad:x wrong 0.383 3.05e+14x
    std/edge[float64,tails:x~10]: grad:x wrong 0.383 2.29e+14x
    std/edge[float64,tails:x~45]: grad:x wrong 0.383 2.13e+14x
    std/edge[float64]: grad:x wrong 0.383 2.22e+14x
    std/flattened: grad:x wrong 0.0343 3.42e+05x
    std/ordinary: grad:x wrong 0.354 4.08e+05x
    std/outer-axis[float16,special:x=-inf]: grad:x wrong 0.416 110x
    std/outer-axis[float16,special:x=inf]: grad:x wrong 0.416 110x
    std/outer-axis[float16,special:x=nan]: grad:x wrong 0.416 110x
    std/outer-axis[float16]: grad:x wrong 0.416 110x
    std/outer-axis[float32,special:x=-inf]: grad:x wrong 0.417 5.14e+05x
    std/outer-axis[float32,special:x=inf]: grad:x wrong 0.417 5.14e+05x
    std/outer-axis[float32,special:x=nan-first]: grad:x wrong 0.417 4.42e+05x
    std/outer-axis[float32,special:x=nan-last]: grad:x wrong 0.417 5.14e+05x
    std/outer-axis[float32,special:x=nan]: grad:x wrong 0.417 5.14e+05x
    std/outer-axis[float32]: grad:x wrong 0.417 5.14e+05x
    std/several-axes[axis=-1x1,keepdims=false]: grad:x wrong 0.141 3.3e+05x
    std/several-axes[axis=-1x1,keepdims=true]: grad:x wrong 0.141 3.3e+05x
    std/several-axes[axis=0x2,keepdims=false]: grad:x wrong 0.411 4.06e+05x
    std/several-axes[axis=0x2,keepdims=true]: grad:x wrong 0.411 4.06e+05x
    std/torch-197089: grad:x wrong 0.479 4.71e+05x
    std/unbiased[float32,degenerate:4-to-1]: grad:x wrong 0.294 4.58e+05x
    std/unbiased[float32,derivatives:second]: grad2:x wrong 0.722 4.07e+05x, grad:x wrong 0.416 4.27e+05x
    std/unbiased[float32]: grad:x wrong 0.416 4.96e+05x
    std/unbiased[float64,derivatives:second]: grad2:x wrong 0.722 2.18e+14x, grad:x wrong 0.416 2.5e+14x
    std/unbiased[float64]: grad:x wrong 0.416 2.12e+14x
    var/edge[float32,attributes:correction=-1]: grad:x wrong 0.673 4.11e+05x
    var/unbiased[float32,degenerate:4-to-1]: grad:x wrong 0.952 3.94e+05x
    var/unbiased[float32,derivatives:second]: grad2:x wrong 0.646 4.14e+05x, grad:x wrong 0.952 4.58e+05x
    var/unbiased[float32]: grad:x wrong 0.952 4.07e+05x
    var/unbiased[float64,derivatives:second]: grad2:x wrong 0.646 2.84e+14x, grad:x wrong 0.952 2.65e+14x
    var/unbiased[float64]: grad:x wrong 0.952 2.59e+14x
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN once x times the upstream gradient overflows, as 3e38 times 1.5 does in float32, although the slope is 0 or 1.
  version: 1.9.1
  cases:
    silu/edge[float16,magnitudes:x=-max]: grad:x wrong inf 0.5x 7 misplaced
    silu/edge[float16,magnitudes:x=max]: grad:x wrong inf 0.5x 7 misplaced
    silu/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 7 misplaced
    silu/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 7 misplaced
    silu/edge[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 7 misplaced
    silu/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 7 misplaced
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 1.9.1
  cases:
    silu/edge[float32,magnitudes:x=-exp-limit]: grad:x imprecise 2.17e-37 1.15x
    silu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 2.4e-306 6.73x, grad:x imprecise 3.3e-306 9.26x
- id: negative-float64-input-is-computed-in
  reason: 'Negative float64 input is computed in float32: 8 right digits, and -inf or 0 outside float32''s range.'
  version: 1.9.1
  cases:
    leaky_relu/edge[float64,derivatives:second]: y imprecise 5.37e-09 1.23e+07x
    leaky_relu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 2.44e-07 7.23e+05x
    leaky_relu/edge[float64,magnitudes:x=-max]: y wrong inf 0.5x 33 misplaced
    leaky_relu/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 11 misplaced
    leaky_relu/edge[float64,magnitudes:x=tiny]: y imprecise 1.86e-161 2.24e+14x
    leaky_relu/edge[float64]: y imprecise 5.37e-09 1.23e+07x
    leaky_relu/inexact-attribute[float64]: y imprecise 8.02e-10 1.38e+07x
- id: num_group-0-kills-the-process-with
  reason: num_group=0 kills the process with SIGFPE.
  version: 1.9.1
  cases:
    conv1d/edge[float32,attributes:groups=0]: call crash
    conv2d/edge[float32,attributes:groups=0]: call crash
    conv3d/attributes[attributes:groups=0]: call crash
- id: numpy-matmul-gives-a-wrong-gradient
  reason: numpy.matmul gives a wrong gradient to an operand that is broadcast along an inner batch axis ([2, 1, 3, 5] @ [6, 5, 4]).
  version: 1.9.1
  cases:
    matmul/ranks[broadcast,derivatives:only-a]: grad:a wrong 9.37 5.75e+05x
    matmul/ranks[broadcast,derivatives:second]: grad:a wrong 9.37 5.9e+05x
    matmul/ranks[broadcast]: grad:a wrong 9.37 5.13e+05x
- id: over-20-million-float32-elements-only
  reason: Over 20 million float32 elements, only three digits of the normalised values are right.
  version: 1.9.1
  cases:
    layer_norm/edge[float32,long:20000000]: y wrong 3.81 30.5x
- id: sign-nan-is-0-instead-of
  reason: sign(NaN) is 0 instead of NaN.
  version: 1.9.1
  cases:
    sign/edge[float16,special:x=nan]: y wrong inf 0.5x 33 misplaced
    sign/edge[float32,special:x=nan]: y wrong inf 0.5x 33 misplaced
    sign/edge[float32,special:x=some-nan]: y wrong inf 0.5x 3 misplaced
    sign/edge[float64,special:x=nan]: y wrong inf 0.5x 33 misplaced
    sign/torch-187295: y wrong inf 0.5x 1 misplaced
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number (256 in float16), so the result is 0, beta or NaN although the normalised values are near 1.
  version: 1.9.1
  cases:
    batch_norm/edge[float16,magnitudes:x=huge]: y wrong 3.51 195x, grad:gamma wrong 13 151x, grad:x imprecise 0.00152 3.01x, running_var wrong inf 0.5x 3 misplaced
    batch_norm/edge[float16,magnitudes:x=max]: y wrong 2.41 69.8x, grad:gamma wrong 2.7 11x, running_var wrong inf 0.5x 3 misplaced
    batch_norm/edge[float32,magnitudes:x=huge]: y wrong 3.5 4.08e+05x, grad:gamma wrong 13 1.13e+05x, grad:x imprecise 1.69e-25 3.93e+05x
    batch_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    batch_norm/edge[float64,magnitudes:x=huge]: y wrong 3.5 2.19e+14x, grad:gamma wrong 13 6.06e+13x, grad:x imprecise 2.32e-160 2.11e+14x
    batch_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    group_norm/plain[magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float32,magnitudes:x=huge]: y wrong 5.33 7.04e+05x, grad:gamma wrong 16.3 1.5e+05x, grad:x imprecise 2.93e-25 5.17e+05x
    instance_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    layer_norm/edge[float16,magnitudes:x=huge]: y wrong 1.37 117x, grad:gamma wrong 3.8 133x, grad:x imprecise 0.00162 3.22x
    layer_norm/edge[float16,magnitudes:x=max]: y wrong 2.34 91x, grad:gamma wrong 2.21 36.9x
    layer_norm/edge[float32,magnitudes:x=huge]: y wrong 1.37 4.92e+05x, grad:gamma wrong 3.8 3.45e+05x, grad:x imprecise 1.8e-25 4.78e+05x
    layer_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:gamma wrong inf 0.5x 7 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/edge[float64,magnitudes:x=huge]: y wrong 1.37 2.78e+14x, grad:gamma wrong 3.8 1.69e+14x, grad:x imprecise 2.48e-160 2.61e+14x
    layer_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:gamma wrong inf 0.5x 7 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/plain[float32,magnitudes:x=huge]: y wrong 2.11 5.84e+05x, grad:x imprecise 1.44e-25 5.14e+05x
    layer_norm/plain[float32,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/plain[float64,magnitudes:x=huge]: y wrong 2.11 3.15e+14x, grad:x imprecise 1.99e-160 2.85e+14x
    layer_norm/plain[float64,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:x wrong inf 0.5x 28 misplaced
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 1.9.1
  cases:
    clip/inexact-attribute[float64]: y imprecise 1.19e-08
    elu/inexact-attribute[float64]: y imprecise 1.09e-08 9.59e+06x, grad:x imprecise 1.06e-08 4.3e+06x
    hardtanh/inexact-attribute[float64]: y imprecise 1.19e-08
    leaky_relu/inexact-attribute[float64]: grad:x imprecise 3.29e-10 6.84e+06x
- id: the-constants-scale-and-alpha-are
  reason: The constants scale and alpha are held in float32, so a float64 result has only about 7 right digits.
  version: 1.9.1
  cases:
    selu/edge[float64,derivatives:second]: y wrong 5.09e-08 9.17e+06x
    selu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 5.5e-09 1.64e+06x
    selu/edge[float64,magnitudes:x=-max]: y imprecise 5.5e-09 1.64e+06x
    selu/edge[float64,magnitudes:x=exp-limit]: y wrong 2.47e-05 8.94e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=huge]: y wrong 4.66e+152 8.27e+06x
    selu/edge[float64,magnitudes:x=max]: y wrong 5.63e+300 6.77e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=min]: grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=tiny]: y imprecise 5.19e-168 9.21e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,special:x=-0]: grad:x imprecise 8.11e-09 8.15e+05x
    selu/edge[float64,special:x=-inf]: y imprecise 5.5e-09 8.23e+05x
    selu/edge[float64,special:x=0]: grad:x imprecise 8.11e-09 8.15e+05x
    selu/edge[float64,structure:halves]: y wrong 8.7e-08 7.44e+06x
    selu/edge[float64,structure:minus-one]: y imprecise 3.47e-09 6.88e+05x
    selu/edge[float64,structure:minus-whole]: y imprecise 5.49e-09 1.76e+06x
    selu/edge[float64,structure:one]: y wrong 3.48e-08 7.44e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,structure:whole]: y wrong 2.78e-07 7.44e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:grid-1..1]: y wrong 3.46e-08 9.26e+06x
    selu/edge[float64,tails:grid-9..-1]: y imprecise 5.49e-09 1.76e+06x
    selu/edge[float64,tails:grid1..9]: y wrong 3.12e-07 9.28e+06x, grad:x wrong 5.2e-08 9.3e+06x
    selu/edge[float64,tails:grid9..1e4]: y wrong 0.000342 9.28e+06x, grad:x wrong 5.2e-08 9.3e+06x
    selu/edge[float64,tails:x=-1000]: y imprecise 5.5e-09 1.64e+06x
    selu/edge[float64,tails:x=-10]: y imprecise 5.5e-09 1.76e+06x
    selu/edge[float64,tails:x=-17]: y imprecise 5.5e-09 8.23e+05x
    selu/edge[float64,tails:x=-45]: y imprecise 5.5e-09 8.23e+05x
    selu/edge[float64,tails:x=1000]: y wrong 3.48e-05 7.34e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:x=10]: y wrong 3.57e-07 8.57e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:x=17]: y wrong 6e-07 7.78e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:x=45]: y wrong 1.57e-06 9.03e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:x~0.0001]: y imprecise 1.04e-11 8.38e+06x
    selu/edge[float64,tails:x~1e-20]: y imprecise 1.04e-27 9.23e+06x, grad:x wrong 5.06e-08 9.16e+06x
    selu/edge[float64]: y wrong 5.09e-08 9.17e+06x
    selu/paddle-79629: y imprecise 5.5e-09 8.23e+05x
- id: the-count-of-a-float16-mean
  reason: The count of a float16 mean overflows above 65,504 elements, so the mean is 0.
  version: 1.9.1
  cases:
    mean/edge[float16,long:70000]: y wrong 0.75 216x
    mean/tensorflow-115732: y wrong 0.5 201x
    std/edge[float16,long:70000]: y wrong 0.145 135x
    var/edge[float16,long:70000]: y imprecise 0.0208 36.2x
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 1.9.1
  cases:
    tanh/edge[float16,tails:grid-9..-1]: grad:x imprecise 0.000713 1.35x
    tanh/edge[float16,tails:grid1..9]: grad:x imprecise 0.000713 1.35x
    tanh/edge[float32,structure:minus-whole]: grad:x imprecise 8.19e-08 2.9e+03x
    tanh/edge[float32,structure:whole]: grad:x imprecise 8.19e-08 2.9e+03x
    tanh/edge[float32,tails:grid-9..-1]: grad:x imprecise 1.7e-07 3.49e+04x
    tanh/edge[float32,tails:grid1..9]: grad:x imprecise 1.7e-07 3.49e+04x
    tanh/edge[float32,tails:grid9..1e4]: grad:x imprecise 7.31e-08 4.79e+04x
    tanh/edge[float32,tails:x=-10]: grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=-17]: grad:x imprecise 1.02e-14 2.11e+04x
    tanh/edge[float32,tails:x=10]: grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=17]: grad:x imprecise 1.02e-14 2.11e+04x
    tanh/edge[float64,structure:minus-whole]: grad:x imprecise 1.8e-16 7.21e+03x
    tanh/edge[float64,structure:whole]: grad:x imprecise 1.8e-16 7.21e+03x
    tanh/edge[float64,tails:grid-9..-1]: grad:x imprecise 2.27e-16 2.68e+04x
    tanh/edge[float64,tails:grid1..9]: grad:x imprecise 2.27e-16 2.68e+04x
    tanh/edge[float64,tails:grid9..1e4]: grad:x imprecise 1.22e-16 1.27e+13x
    tanh/edge[float64,tails:x=-10]: grad:x imprecise 1.35e-16 2.41e+05x
    tanh/edge[float64,tails:x=-17]: grad:x imprecise 8.63e-17 1.65e+11x
    tanh/edge[float64,tails:x=-45]: grad:x imprecise 4.86e-39 5.57e+12x
    tanh/edge[float64,tails:x=10]: grad:x imprecise 1.35e-16 2.41e+05x
    tanh/edge[float64,tails:x=17]: grad:x imprecise 8.63e-17 1.65e+11x
    tanh/edge[float64,tails:x=45]: grad:x imprecise 4.86e-39 5.57e+12x
    tanh/torch-195685: grad:x imprecise 8.58e-09 4.1e+04x
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 1.9.1
  cases:
    sigmoid/edge[float32,structure:whole]: grad:x imprecise 4.25e-08 4.05x
    sigmoid/edge[float32,tails:grid1..9]: grad:x imprecise 4.07e-08 10.9x
    sigmoid/edge[float32,tails:grid9..1e4]: grad:x imprecise 3.45e-08 5.2e+04x
    sigmoid/edge[float32,tails:x=10]: grad:x imprecise 3.12e-08 36.2x
    sigmoid/edge[float32,tails:x=17]: grad:x imprecise 4.01e-08 3.52e+04x
    sigmoid/edge[float32,tails:x=45]: grad:x imprecise 4.27e-20 2.09e+04x
    sigmoid/edge[float64,structure:whole]: grad:x imprecise 1.94e-16 17x
    sigmoid/edge[float64,tails:grid1..9]: grad:x imprecise 1.87e-16 49.9x
    sigmoid/edge[float64,tails:grid9..1e4]: grad:x imprecise 1.36e-16 1.24e+13x
    sigmoid/edge[float64,tails:x=10]: grad:x imprecise 8.54e-17 74.7x
    sigmoid/edge[float64,tails:x=17]: grad:x imprecise 1.8e-16 6.57e+04x
    sigmoid/edge[float64,tails:x=45]: grad:x imprecise 4.27e-20 1.11e+13x
    sigmoid/jax-40385: grad:x imprecise 3.89e-20 1.09e+13x
- id: the-float16-mean-over-more-than
  reason: The float16 mean over more than 65,504 terms is 0, as their count overflows.
  version: 1.9.1
  cases:
    bce_with_logits/mean[float16,long:70000]: y wrong 0.764 215x
    cross_entropy/many-samples[float16]: y wrong 0.698 211x
    huber_loss/mean[float16,long:70000]: y wrong 0.0752 95.1x
    l1_loss/mean[float16,long:70000]: y wrong 0.317 180x
    mse_loss/mean[float16,long:70000]: y wrong 0.15 138x
    nll_loss/many-samples[float16]: y wrong 0.75 214x
- id: the-float32-kernel-s-logarithm-is
  reason: 'The float32 kernel''s logarithm is off by about 1e-6: the log-probability of a row''s only class is +1.4e-6.'
  version: 1.9.1
  depends_on: cpu
  cases:
    log_softmax/edge[float32,degenerate:7-to-1]: y imprecise 1.43e-06 7.61e+30x, grad:x imprecise 1.46e-06 7.77e+30x
    log_softmax/edge[float32,degenerate:all-1]: y imprecise 1.43e-06 7.61e+30x, grad:x imprecise 1.46e-06 7.77e+30x
    log_softmax/edge[float32,lengths:4-to-17]: y imprecise 3.53e-06 1.15x, grad:x imprecise 5.36e-06 1.09x
    log_softmax/edge[float32,lengths:7-to-2]: y imprecise 3.3e-06 1.55x, grad:x imprecise 2.72e-06 1.07x
    log_softmax/edge[float32,tails:x~10]: y imprecise 3.42e-06 1.36x
    log_softmax/paddle-69859: y imprecise 1.43e-06 1.49x
- id: the-float32-log_softmax-is-too-high
  reason: The float32 log_softmax is too high by about 1.4e-6. A single class has the loss -1.4e-6 and not 0, and the gradient inherits the error.
  version: 1.9.1
  depends_on: cpu
  cases:
    cross_entropy/edge[float32,special:x=-inf]: grad:x imprecise 2.09e-06 1.42x
    cross_entropy/edge[float32,special:x=nan-first]: grad:x imprecise 2.09e-06 1.49x
    cross_entropy/edge[float32,special:x=nan-last]: grad:x imprecise 1.11e-06 1.49x
    cross_entropy/edge[float32]: grad:x imprecise 2.09e-06 1.49x
    cross_entropy/mean[float32,degenerate:7-to-1]: y imprecise 1.43e-06 7.61e+30x, grad:x imprecise 3.69e-07 1.96e+30x
    cross_entropy/mean[float32,degenerate:all-1]: y imprecise 1.43e-06 7.61e+30x, grad:x imprecise 1.48e-06 7.85e+30x
    cross_entropy/mean[float32,lengths:7-to-2]: grad:x imprecise 3.97e-07 1.03x
    cross_entropy/mean[float32,lengths:7-to-9]: grad:x imprecise 2.72e-07 1.12x
    cross_entropy/probabilities: grad:x imprecise 2.63e-07 1.05x
    cross_entropy/ranks[4d,reduction=mean,no]: grad:x imprecise 6.47e-08 1x
    cross_entropy/ranks[4d,reduction=none,no]: y imprecise 3.42e-06 1.11x
- id: the-float32-log_softmax-returns-finite-numbers
  reason: The float32 log_softmax returns finite numbers near -89 beside a NaN logit, so the loss is about 90 and not NaN.
  version: 1.9.1
  depends_on: cpu
  cases:
    cross_entropy/edge[float32,special:x=nan-last]: y wrong inf 0.789x 1 misplaced
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 1.9.1
  cases:
    l2_normalize/edge[float32,long:20000000]: y imprecise 4.18e-06 4.73x
- id: the-float32-sum-of-a-channel
  reason: The float32 sum of a channel stops growing at 2^24, so the mean of 20 million values near 0.75 comes out as 0.84.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,long:20000000]: y wrong 1.05 35.7x
    instance_norm/edge[float32,long:20000000]: y wrong 0.728 35.8x
- id: the-float64-gradient-has-only-float32
  reason: The float64 gradient has only float32's accuracy, and is infinite outside float32's range.
  version: 1.9.1
  cases:
    lgamma/edge[float64,derivatives:second]: grad:x wrong 1.9e-07 2.04e+07x
    lgamma/edge[float64,magnitudes:x=-exp-limit]: grad:x wrong 3.23e-07 9.21e+03x
    lgamma/edge[float64,magnitudes:x=exp-limit]: grad:x wrong 3.25e-07 9.76e+06x
    lgamma/edge[float64,magnitudes:x=huge]: grad:x wrong inf 0.5x 22 misplaced
    lgamma/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    lgamma/edge[float64,structure:halves]: grad:x wrong 1.26e-07 3.05e+07x
    lgamma/edge[float64,tails:grid-1..1]: grad:x wrong 2.29e-07 2.23e+07x
    lgamma/edge[float64,tails:grid-9..-1]: grad:x wrong 1.98e-07 3.85e+06x
    lgamma/edge[float64,tails:grid1..9]: grad:x wrong 1.98e-07 3.97e+07x
    lgamma/edge[float64,tails:grid9..1e4]: grad:x wrong 7.03e-07 1.89e+07x
    lgamma/edge[float64,tails:x=-1000]: grad:x wrong 2.84e-07 4e+03x
    lgamma/edge[float64,tails:x=-10]: grad:x imprecise 9.86e-08 1.52e+05x
    lgamma/edge[float64,tails:x=-17]: grad:x imprecise 7.55e-08 5.7e+04x
    lgamma/edge[float64,tails:x=-45]: grad:x imprecise 1.19e-07 4.49e+04x
    lgamma/edge[float64,tails:x=1000]: grad:x imprecise 1.43e-07 3.92e+06x
    lgamma/edge[float64,tails:x=10]: grad:x wrong 6.76e-08 5.79e+06x
    lgamma/edge[float64,tails:x=17]: grad:x imprecise 4.83e-08 2.8e+06x
    lgamma/edge[float64,tails:x=45]: grad:x wrong 1.04e-07 5.42e+06x
    lgamma/edge[float64,tails:x~0.0001]: grad:x imprecise 1.09e-07 5.92e+03x
    lgamma/edge[float64]: grad:x wrong 1.9e-07 2.04e+07x
- id: the-float64-gradient-has-only-float32-2
  reason: The float64 gradient has only float32's accuracy.
  version: 1.9.1
  cases:
    erf/edge[float64,derivatives:second]: grad:x wrong 4.09e-08 7.98e+06x
    erf/edge[float64,magnitudes:x=min]: grad:x wrong 4.96e-08 8.18e+06x
    erf/edge[float64,magnitudes:x=tiny]: grad:x wrong 4.96e-08 8.18e+06x
    erf/edge[float64,special:x=-0]: grad:x wrong 4.96e-08 8.64e+06x
    erf/edge[float64,special:x=0]: grad:x wrong 4.96e-08 8.64e+06x
    erf/edge[float64,structure:halves]: grad:x wrong 3.86e-08 8.66e+06x
    erf/edge[float64,structure:minus-one]: grad:x wrong 1.82e-08 6.72e+06x
    erf/edge[float64,structure:minus-whole]: grad:x imprecise 8.64e-10 1.48e+06x
    erf/edge[float64,structure:one]: grad:x wrong 1.82e-08 6.72e+06x
    erf/edge[float64,structure:whole]: grad:x imprecise 8.64e-10 1.48e+06x
    erf/edge[float64,tails:grid-1..1]: grad:x wrong 5.05e-08 8.7e+06x
    erf/edge[float64,tails:grid-9..-1]: grad:x wrong 1.67e-08 4.52e+06x
    erf/edge[float64,tails:grid1..9]: grad:x wrong 1.67e-08 4.52e+06x
    erf/edge[float64,tails:grid9..1e4]: grad:x imprecise 2.55e-44 8.86e+04x
    erf/edge[float64,tails:x=-10]: grad:x imprecise 1.83e-51 6.83e+04x
    erf/edge[float64,tails:x=-17]: grad:x imprecise 1.52e-133 2.09e+04x
    erf/edge[float64,tails:x=10]: grad:x imprecise 1.83e-51 6.83e+04x
    erf/edge[float64,tails:x=17]: grad:x imprecise 1.52e-133 2.09e+04x
    erf/edge[float64,tails:x~0.0001]: grad:x wrong 4.96e-08 8.6e+06x
    erf/edge[float64,tails:x~1e-20]: grad:x wrong 4.96e-08 8.64e+06x
    erf/edge[float64]: grad:x wrong 4.09e-08 7.98e+06x
- id: the-float64-kernel-holds-eps-in
  reason: The float64 kernel holds eps in float32, which costs up to half the digits where the variance is near eps.
  version: 1.9.1
  cases:
    group_norm/default-eps[float64]: y imprecise 1.18e-08 2.06e+06x, grad:x wrong 3.56e-06 2.54e+06x
    l2_normalize/edge[float64,magnitudes:x=tiny]: y imprecise 8.72e-163 5.38e+05x, grad:x imprecise 0.003 5.35e+05x
    l2_normalize/edge[float64,special:x=all-0]: grad:x imprecise 0.003 6.29e+05x
    l2_normalize/edge[float64,special:x=all-minus-0]: grad:x imprecise 0.003 6.29e+05x
    l2_normalize/edge[float64,tails:x~0.0001]: y imprecise 4.34e-14 19.7x, grad:x imprecise 1.35e-09 23.8x
    layer_norm/default-eps[float64]: y imprecise 8.53e-09 2.65e+06x, grad:x wrong 5.2e-06 5.4e+06x
- id: the-float64-kernel-holds-momentum-in
  reason: The float64 kernel holds momentum in float32, so the running statistics have only 7 or 8 digits right.
  version: 1.9.1
  cases:
    batch_norm/momentum[float64,training=true,momentum=0.99]: running_mean imprecise 1.92e-08 3.25e+06x, running_var imprecise 1.24e-08 1.59e+06x
    batch_norm/offset[float64,training=true]: running_mean wrong 2.37e-06 2.92e+07x, running_var wrong 3.09e-08 3.06e+06x
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last]: running_mean wrong 1.63e-08 6.24e+06x, running_var imprecise 6.23e-09 1.88e+06x
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous]: running_mean wrong 1.63e-08 6.24e+06x, running_var imprecise 6.23e-09 1.88e+06x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last]: running_mean imprecise 1.37e-08 4.1e+06x, running_var imprecise 9.78e-09 2.7e+06x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous]: running_mean imprecise 1.37e-08 4.1e+06x, running_var imprecise 9.78e-09 2.7e+06x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last]: running_mean wrong 2.24e-08 4.94e+06x, running_var imprecise 1.4e-08 3.23e+06x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous]: running_mean wrong 2.24e-08 4.94e+06x, running_var imprecise 1.4e-08 3.23e+06x
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last]: running_mean wrong 2.32e-08 9.6e+06x, running_var wrong 2.47e-08 6.79e+06x
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous]: running_mean wrong 2.32e-08 9.6e+06x, running_var wrong 2.47e-08 6.79e+06x
    batch_norm/small-spread[float64,training=true,eps=0.001]: running_mean wrong 3.75e-08 5.68e+06x, running_var wrong 4.21e-08 6.84e+06x
    batch_norm/small-spread[float64,training=true,eps=1e-5]: running_mean wrong 3.75e-08 5.68e+06x, running_var wrong 4.21e-08 6.84e+06x
    batch_norm/without-parameters[float64,training=true,beta]: running_mean wrong 2.97e-08 5.73e+06x, running_var imprecise 1.25e-08 3.76e+06x
    batch_norm/without-parameters[float64,training=true,both]: running_mean wrong 2.97e-08 5.73e+06x, running_var imprecise 1.25e-08 4.65e+06x
    batch_norm/without-parameters[float64,training=true,gamma]: running_mean wrong 2.97e-08 5.73e+06x, running_var imprecise 1.25e-08 3.76e+06x
- id: the-forward-pass-takes-an-empty
  reason: The forward pass takes an empty input, and the backward pass then fails an internal check of sizes.
  version: 1.9.1
  cases:
    layer_norm/edge[float32,degenerate:4-to-0]: grad:beta raised, grad:gamma raised, grad:x raised
    layer_norm/edge[float32,degenerate:7-to-0]: grad:beta raised, grad:gamma raised, grad:x raised
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 1.9.1
  cases:
    gelu/edge[float32,structure:minus-whole]: y imprecise 1.73e-07 1.62e+04x, grad:x imprecise 1.03e-07 1.26e+04x
    gelu/edge[float32,tails:grid-9..-1]: y imprecise 2.42e-07 2.95e+04x, grad:x imprecise 1.32e-07 1.8e+04x
    gelu/edge[float32,tails:x=-10]: y imprecise 7.62e-23 8.24e+03x, grad:x imprecise 1.11e-21 8.49e+03x
- id: the-gradient-b-a-b-1
  reason: 'The gradient b * a**(b - 1) is 0 * infinity = NaN at a = 0 where the power is constant or linear: the first derivative of a**0 and the second of a**1.'
  version: 1.9.1
  cases:
    pow/edge[float16,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/edge[float32,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/edge[float64,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
- id: the-gradient-by-the-divisor-is
  reason: The gradient by the divisor is formed as -a / (b*b) before the upstream gradient is applied; the square or the quotient leaves the range, giving 0 or infinity for a finite value.
  version: 1.9.1
  cases:
    divide/edge[float32,magnitudes:huge&huge]: grad:b imprecise 1.23e-25 4.37e+05x
    divide/edge[float32,magnitudes:tiny&tiny]: grad:b wrong inf 0.5x 33 misplaced
    divide/edge[float32,tails:b~1e-20]: grad:b imprecise 1.15e+33 1.34x
    divide/edge[float64,magnitudes:huge&huge]: grad:b imprecise 1.69e-160 2e+14x
    divide/edge[float64,magnitudes:tiny&tiny]: grad:b wrong 1.6e+156 2.05e+10x
- id: the-gradient-by-the-exponent-is
  reason: The gradient by the exponent is a**b * log(a), which is NaN at a = 0 although 0**b is constant for b > 0.
  version: 1.9.1
  cases:
    pow/edge[float16,special:a=-0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float16,special:a=0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float32,sparse:a=csr-broadcast]: grad:b wrong inf 0.5x 4 misplaced
    pow/edge[float32,sparse:a=csr]: grad:b wrong inf 0.5x 7 misplaced
    pow/edge[float32,sparse:a=row_sparse-broadcast]: grad:b wrong inf 0.5x 4 misplaced
    pow/edge[float32,sparse:a=row_sparse]: grad:b wrong inf 0.5x 7 misplaced
    pow/edge[float32,sparse:both=csr]: grad:b wrong inf 0.5x 5 misplaced
    pow/edge[float32,sparse:both=row_sparse]: grad:b wrong inf 0.5x 4 misplaced
    pow/edge[float32,special:a=-0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float32,special:a=0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float32,structure:zero&whole]: grad:b wrong inf 0.5x 33 misplaced
    pow/edge[float64,special:a=-0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float64,special:a=0]: grad:b wrong inf 0.5x 23 misplaced
    pow/edge[float64,structure:zero&whole]: grad:b wrong inf 0.5x 33 misplaced
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 1.9.1
  cases:
    atan2/edge[float16,magnitudes:a=huge]: grad:b imprecise 0.00102 2.05x
    atan2/edge[float16,magnitudes:b=huge]: grad:a imprecise 0.00102 2.05x
    atan2/edge[float32,magnitudes:a=huge]: grad:b imprecise 1.13e-25 5.7e+05x
    atan2/edge[float32,magnitudes:b=huge]: grad:a imprecise 1.13e-25 7.6e+05x
    atan2/edge[float32,magnitudes:huge&huge]: grad:a imprecise 5.58e-26 5.7e+05x, grad:b imprecise 4.88e-26 7.56e+05x
    atan2/edge[float32,magnitudes:huge&tiny]: grad:b imprecise 1.13e-25 5.7e+05x
    atan2/edge[float32,magnitudes:tiny&huge]: grad:a imprecise 9.85e-26 7.6e+05x
    atan2/edge[float32,magnitudes:tiny&tiny]: grad:a wrong inf 0.5x 33 misplaced, grad:b wrong inf 0.5x 33 misplaced
    atan2/edge[float64,magnitudes:a=huge]: grad:b imprecise 1.55e-160 2.84e+14x
    atan2/edge[float64,magnitudes:b=huge]: grad:a imprecise 1.55e-160 4.09e+14x
    atan2/edge[float64,magnitudes:huge&huge]: grad:a imprecise 7.67e-161 3.02e+14x, grad:b imprecise 6.71e-161 2.95e+14x
    atan2/edge[float64,magnitudes:huge&tiny]: grad:b imprecise 1.55e-160 3.02e+14x
    atan2/edge[float64,magnitudes:tiny&huge]: grad:a imprecise 1.36e-160 4.04e+14x
    atan2/edge[float64,magnitudes:tiny&tiny]: grad:a wrong 4.34e+155 2.67e+10x, grad:b wrong 4.34e+155 2.36e+10x
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 1.9.1
  cases:
    pow/edge[float32,magnitudes:a=min]: grad:a wrong inf 0.5x 1 misplaced
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output as y + alpha, which cancels to 0 in the negative tail.
  version: 1.9.1
  cases:
    elu/edge[float64,tails:grid-9..-1]: grad:x imprecise 1.11e-16 15.9x
    elu/edge[float64,tails:x=-10]: grad:x imprecise 5.04e-17 45.5x
    elu/edge[float64,tails:x=-17]: grad:x imprecise 5.85e-17 2.14e+04x
    elu/edge[float64,tails:x=-45]: grad:x imprecise 4.27e-20 1.11e+13x
    elu/paddle-79628: grad:x imprecise 4.82e-18 1.08e+13x
- id: the-gradient-is-the-product-divided
  reason: The gradient is the product divided by each factor, so it is 0 or infinite where the product alone underflows or overflows.
  version: 1.9.1
  cases:
    prod/partial-product-out-of-range: grad:x imprecise 2.83e-30 4.44e+05x
- id: the-gradient-is-the-product-divided-2
  reason: The gradient is the product divided by each factor, so it is NaN at a factor of 0.
  version: 1.9.1
  cases:
    prod/all-axes[special:x=all-0]: grad:x wrong inf 0.5x 33 misplaced
    prod/all-axes[special:x=all-minus-0]: grad:x wrong inf 0.5x 33 misplaced
    prod/edge[float32,special:x=all-0]: grad:x wrong inf 0.5x 28 misplaced
    prod/edge[float32,special:x=all-minus-0]: grad:x wrong inf 0.5x 28 misplaced
    prod/edge[float32,structure:many-zeros]: grad:x wrong inf 0.5x 7 misplaced
    prod/edge[float32,structure:one-zero]: grad:x wrong inf 0.5x 1 misplaced
    prod/edge[float64,special:x=all-0]: grad:x wrong inf 0.5x 28 misplaced
    prod/edge[float64,special:x=all-minus-0]: grad:x wrong inf 0.5x 28 misplaced
    prod/edge[float64,structure:many-zeros]: grad:x wrong inf 0.5x 7 misplaced
    prod/edge[float64,structure:one-zero]: grad:x wrong inf 0.5x 1 misplaced
    prod/outer-axis[float32,special:x=all-0]: grad:x wrong inf 0.5x 231 misplaced
    prod/outer-axis[float32,special:x=all-minus-0]: grad:x wrong inf 0.5x 231 misplaced
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  version: 1.9.1
  cases:
    acosh/edge[float32,magnitudes:x=huge]: grad:x imprecise 1.15e-25 5.35e+05x
    acosh/edge[float64,magnitudes:x=huge]: grad:x imprecise 1.59e-160 2.69e+14x
- id: the-loss-of-a-confident-right
  reason: The loss of a confident, right prediction has no digit right, as the float32 softrelu under it has none in its negative tail. x = -17 with target 0 gives 0 and not 4.1e-8.
  version: 1.9.1
  depends_on: cpu
  cases:
    bce_with_logits/edge[float32,tails:x~1000]: y imprecise 3.81e-06 7.76e+19x
    bce_with_logits/edge[float32,tails:x~10]: y imprecise 1.93e-06 4.11e+04x
    bce_with_logits/edge[float32,tails:x~45]: y imprecise 7.63e-06 1.75e+15x
- id: the-maximum-skips-nan-and-a
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  version: 1.9.1
  cases:
    max_pool2d/edge[float16,special:x=all-nan]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float16,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float32,special:x=all-nan]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float32,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float32,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float64,special:x=all-nan]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float64,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float64,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float64,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/padded[float32,special:x=all-nan]: y wrong inf 0.5x 252 misplaced
    max_pool2d/padded[float32,special:x=nan-first]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float32,special:x=nan-last]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float32,special:x=nan]: y wrong inf 0.5x 9 misplaced
    max_pool2d/padded[float64,special:x=all-nan]: y wrong inf 0.5x 252 misplaced
    max_pool2d/padded[float64,special:x=nan-first]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float64,special:x=nan-last]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float64,special:x=nan]: y wrong inf 0.5x 9 misplaced
    max_pool2d/tensorflow-2501: y wrong inf 0.5x 1 misplaced
- id: the-remainder-by-zero-is-0
  reason: The remainder by zero is 0, even of NaN, where IEEE 754 has NaN.
  version: 1.9.1
  cases:
    remainder/edge[float16,special:0&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float16,special:b=-0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float16,special:b=0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float16,special:inf&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float16,special:nan&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,sparse:both=csr]: y wrong inf 0.5x 9 misplaced
    remainder/edge[float32,sparse:both=row_sparse]: y wrong inf 0.5x 15 misplaced
    remainder/edge[float32,special:0&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,special:b=-0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,special:b=0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,special:inf&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,special:nan&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float32,structure:whole&zero]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,special:0&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,special:b=-0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,special:b=0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,special:inf&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,special:nan&0]: y wrong inf 0.5x 33 misplaced
    remainder/edge[float64,structure:whole&zero]: y wrong inf 0.5x 33 misplaced
- id: the-running-sum-is-kept-in
  reason: The running sum is kept in float16, and stops growing at 2048.
  version: 1.9.1
  cases:
    cumsum/edge[float16,long:70000]: y wrong 5.05e+04 244x, grad:x wrong 20.7 9x
    cumsum/long-outer-axis[float16]: y wrong 2.47e+03 139x
- id: the-running-variance-loses-digits-where
  reason: The running variance loses digits where eps is much larger than the variance, as if recovered from 1 / sqrt(variance + eps). A variance of 0.01 with eps 1000 is stored as 0.00996.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,attributes:eps=1000]: running_var imprecise 1.74e-05 8.59x
- id: the-second-derivative-has-the-wrong
  reason: The second derivative has the wrong sign.
  version: 1.9.1
  cases:
    acosh/edge[float32,derivatives:second]: grad2:x wrong 0.551 7.33e+05x
    acosh/edge[float32,structure:halves]: grad2:x wrong 2.83 5.06e+05x
    acosh/edge[float32,structure:whole]: grad2:x wrong 0.998 6.83e+05x
    acosh/edge[float32,tails:grid1..9]: grad2:x wrong 639 7.08e+05x
    acosh/edge[float32,tails:grid9..1e4]: grad2:x wrong 0.0326 7.96e+05x
    acosh/edge[float32,tails:x=1000]: grad2:x imprecise 3.31e-06 6.36e+05x
    acosh/edge[float32,tails:x=10]: grad2:x wrong 0.0323 7.61e+05x
    acosh/edge[float32,tails:x=17]: grad2:x wrong 0.0112 9.33e+05x
    acosh/edge[float32,tails:x=45]: grad2:x wrong 0.00162 7.65e+05x
    acosh/edge[float64,derivatives:second]: grad2:x wrong 0.551 3.86e+14x
    acosh/edge[float64,structure:halves]: grad2:x wrong 2.83 2.27e+14x
    acosh/edge[float64,structure:whole]: grad2:x wrong 0.998 3.26e+14x
    acosh/edge[float64,tails:grid1..9]: grad2:x wrong 639 3.81e+14x
    acosh/edge[float64,tails:grid9..1e4]: grad2:x wrong 0.0326 4.65e+14x
    acosh/edge[float64,tails:x=1000]: grad2:x wrong 3.31e-06 4.23e+14x
    acosh/edge[float64,tails:x=10]: grad2:x wrong 0.0323 3.61e+14x
    acosh/edge[float64,tails:x=17]: grad2:x wrong 0.0112 4.26e+14x
    acosh/edge[float64,tails:x=45]: grad2:x wrong 0.00162 3.79e+14x
    asinh/edge[float32,derivatives:second]: grad2:x wrong 1.62 1.15e+06x
    asinh/edge[float32,structure:halves]: grad2:x wrong 1.46 1.08e+06x
    asinh/edge[float32,structure:minus-one]: grad2:x wrong 1.5 9.66e+05x
    asinh/edge[float32,structure:minus-whole]: grad2:x wrong 0.495 7.84e+05x
    asinh/edge[float32,structure:one]: grad2:x wrong 1.5 9.66e+05x
    asinh/edge[float32,structure:whole]: grad2:x wrong 0.495 7.84e+05x
    asinh/edge[float32,tails:grid-1..1]: grad2:x wrong 1.68 9.7e+05x
    asinh/edge[float32,tails:grid-9..-1]: grad2:x wrong 1.26 1.1e+06x
    asinh/edge[float32,tails:grid1..9]: grad2:x wrong 1.26 1.1e+06x
    asinh/edge[float32,tails:grid9..1e4]: grad2:x wrong 0.0311 8.84e+05x
    asinh/edge[float32,tails:x=-1000]: grad2:x imprecise 4.24e-06 6.27e+05x
    asinh/edge[float32,tails:x=-10]: grad2:x wrong 0.0398 7.08e+05x
    asinh/edge[float32,tails:x=-17]: grad2:x wrong 0.0142 7.17e+05x
    asinh/edge[float32,tails:x=-45]: grad2:x wrong 0.00207 8.04e+05x
    asinh/edge[float32,tails:x=1000]: grad2:x imprecise 4.24e-06 6.27e+05x
    asinh/edge[float32,tails:x=10]: grad2:x wrong 0.0398 7.08e+05x
    asinh/edge[float32,tails:x=17]: grad2:x wrong 0.0142 7.17e+05x
    asinh/edge[float32,tails:x=45]: grad2:x wrong 0.00207 8.04e+05x
    asinh/edge[float32,tails:x~0.0001]: grad2:x wrong 0.00123 7.63e+05x
    asinh/edge[float32,tails:x~1e-20]: grad2:x imprecise 1.23e-19 8.8e+05x
    asinh/edge[float64,derivatives:second]: grad2:x wrong 1.62 5.04e+14x
    asinh/edge[float64,structure:halves]: grad2:x wrong 1.46 5.34e+14x
    asinh/edge[float64,structure:minus-one]: grad2:x wrong 1.5 5.45e+14x
    asinh/edge[float64,structure:minus-whole]: grad2:x wrong 0.495 4.43e+14x
    asinh/edge[float64,structure:one]: grad2:x wrong 1.5 5.45e+14x
    asinh/edge[float64,structure:whole]: grad2:x wrong 0.495 4.43e+14x
    asinh/edge[float64,tails:grid-1..1]: grad2:x wrong 1.68 7.34e+14x
    asinh/edge[float64,tails:grid-9..-1]: grad2:x wrong 1.26 5.7e+14x
    asinh/edge[float64,tails:grid1..9]: grad2:x wrong 1.26 5.7e+14x
    asinh/edge[float64,tails:grid9..1e4]: grad2:x wrong 0.0311 4.41e+14x
    asinh/edge[float64,tails:x=-1000]: grad2:x wrong 4.24e-06 4.13e+14x
    asinh/edge[float64,tails:x=-10]: grad2:x wrong 0.0398 3.56e+14x
    asinh/edge[float64,tails:x=-17]: grad2:x wrong 0.0142 3.99e+14x
    asinh/edge[float64,tails:x=-45]: grad2:x wrong 0.00207 3.46e+14x
    asinh/edge[float64,tails:x=1000]: grad2:x wrong 4.24e-06 4.13e+14x
    asinh/edge[float64,tails:x=10]: grad2:x wrong 0.0398 3.56e+14x
    asinh/edge[float64,tails:x=17]: grad2:x wrong 0.0142 3.99e+14x
    asinh/edge[float64,tails:x=45]: grad2:x wrong 0.00207 3.46e+14x
    asinh/edge[float64,tails:x~0.0001]: grad2:x wrong 0.00123 3.61e+14x
    asinh/edge[float64,tails:x~1e-20]: grad2:x imprecise 1.23e-19 4.01e+14x
- id: the-slope-of-1-6-is
  reason: The slope of 1/6 is held in float32, so a float64 result has only about 8 right digits.
  version: 1.9.1
  cases:
    hardsigmoid/edge[float64,derivatives:second]: y imprecise 1.46e-08 1.28e+07x, grad:x imprecise 7.23e-09 9.29e+06x
    hardsigmoid/edge[float64,magnitudes:x=min]: grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,magnitudes:x=tiny]: grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,special:x=-0]: grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,special:x=0]: grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,structure:halves]: y imprecise 1.24e-08 1.09e+07x, grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,structure:minus-one]: y imprecise 4.97e-09 8.39e+06x, grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,structure:minus-whole]: y imprecise 9.93e-09 9.19e+06x, grad:x imprecise 7.19e-09 9.29e+06x
    hardsigmoid/edge[float64,structure:one]: y imprecise 4.97e-09 4.19e+06x, grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,structure:whole]: y imprecise 9.93e-09 6.71e+06x, grad:x imprecise 7.19e-09 9.29e+06x
    hardsigmoid/edge[float64,tails:grid-1..1]: y imprecise 4.95e-09 6.8e+06x, grad:x imprecise 7.41e-09 9.36e+06x
    hardsigmoid/edge[float64,tails:grid-9..-1]: y imprecise 1.48e-08 1.56e+07x, grad:x imprecise 7.39e-09 9.36e+06x
    hardsigmoid/edge[float64,tails:grid1..9]: y imprecise 1.48e-08 7.94e+06x, grad:x imprecise 7.39e-09 9.36e+06x
    hardsigmoid/edge[float64,tails:x~0.0001]: y imprecise 1.49e-12 1.68e+03x, grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64,tails:x~1e-20]: grad:x imprecise 7.39e-09 9.29e+06x
    hardsigmoid/edge[float64]: y imprecise 1.46e-08 1.28e+07x, grad:x imprecise 7.23e-09 9.29e+06x
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  version: 1.9.1
  cases:
    mean/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced
    mean/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/onnxruntime-32576: y wrong inf 0.5x 1 misplaced
- id: the-sum-of-squares-overflows-in
  reason: The sum of squares overflows in the input's dtype, so the result is 0 and not a unit vector.
  version: 1.9.1
  cases:
    l2_normalize/edge[float16,magnitudes:x=huge]: y wrong 0.657 139x, grad:x imprecise 0.000497 1.01x
    l2_normalize/edge[float16,magnitudes:x=max]: y wrong 0.46 128x
    l2_normalize/edge[float32,magnitudes:x=huge]: y wrong 0.657 4.64e+05x, grad:x imprecise 5.51e-26 4.6e+05x
    l2_normalize/edge[float32,magnitudes:x=max]: y wrong 0.46 4.9e+05x
    l2_normalize/edge[float64,magnitudes:x=huge]: y wrong 0.657 2.51e+14x, grad:x imprecise 7.58e-161 2.36e+14x
    l2_normalize/edge[float64,magnitudes:x=max]: y wrong 0.46 2.67e+14x
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/global[float16,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    adaptive_avg_pool2d/global[float32,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
- id: the-variance-is-formed-without-scaling
  reason: The variance is formed without scaling, so it overflows or underflows, and a finite standard deviation comes out as 0 or NaN.
  version: 1.9.1
  cases:
    std/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced
    std/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced
    std/all-axes[magnitudes:x=tiny]: y imprecise 8.56e-26 2.97e+05x
    std/edge[float16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    std/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    std/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    std/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    std/edge[float32,magnitudes:x=tiny]: y imprecise 1.06e-25 5.78e+05x
    std/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    std/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    std/edge[float64,magnitudes:x=tiny]: y imprecise 1.04e-164 3.73e+10x
    std/torch-197089: y imprecise 2.99e-30 5.3e+05x
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000]: y wrong 0.0889 41.2x
- id: with-create_graph-deconvolution-s-float32-backward
  reason: With create_graph, Deconvolution's float32 backward pass fails in oneDNN, changes the caller's weight, and makes later oneDNN operators in the process fail too.
  version: 1.9.1
  depends_on: cpu
  cases:
    conv_transpose2d/edge[float32,derivatives:second]: grad2:bias crash, grad2:bias raised, grad2:weight crash, grad2:weight raised, grad2:x crash, grad2:x raised, grad:bias crash, grad:bias raised, grad:weight crash, grad:weight raised, grad:x crash, grad:x raised, unchanged wrong 3.88
- id: with-fix_gamma-the-caller-s-gamma
  reason: With fix_gamma, the caller's gamma is overwritten with ones.
  link: https://github.com/apache/mxnet/issues/7346
  version: 1.9.1
  cases:
    batch_norm/edge[float32,attributes:fix_gamma=true]: unchanged wrong 2.4
    batch_norm/fix-gamma-ignores-value[float32,training=false,infinite]: unchanged wrong inf 1e+300x 2 misplaced
    batch_norm/fix-gamma-ignores-value[float32,training=false,nan]: unchanged wrong inf 1e+300x 1 misplaced
    batch_norm/fix-gamma-ignores-value[float32,training=false,zero]: unchanged wrong 1
    batch_norm/fix-gamma-ignores-value[float32,training=true,infinite]: unchanged wrong inf 1e+300x 2 misplaced
    batch_norm/fix-gamma-ignores-value[float32,training=true,nan]: unchanged wrong inf 1e+300x 1 misplaced
    batch_norm/fix-gamma-ignores-value[float32,training=true,zero]: unchanged wrong 1
    batch_norm/fix-gamma-ignores-value[float64,training=false,infinite]: unchanged wrong inf 1e+300x 2 misplaced
    batch_norm/fix-gamma-ignores-value[float64,training=false,nan]: unchanged wrong inf 1e+300x 1 misplaced
    batch_norm/fix-gamma-ignores-value[float64,training=false,zero]: unchanged wrong 1
    batch_norm/fix-gamma-ignores-value[float64,training=true,infinite]: unchanged wrong inf 1e+300x 2 misplaced
    batch_norm/fix-gamma-ignores-value[float64,training=true,nan]: unchanged wrong inf 1e+300x 1 misplaced
    batch_norm/fix-gamma-ignores-value[float64,training=true,zero]: unchanged wrong 1
    batch_norm/fix-gamma-without-beta[float16,training=false]: unchanged wrong 3
    batch_norm/fix-gamma-without-beta[float16,training=true]: unchanged wrong 3
    batch_norm/fix-gamma-without-beta[float32,training=false]: unchanged wrong 3
    batch_norm/fix-gamma-without-beta[float32,training=true]: unchanged wrong 3
    batch_norm/fix-gamma-without-beta[float64,training=false]: unchanged wrong 3
    batch_norm/fix-gamma-without-beta[float64,training=true]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=false,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float16,training=true,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float32,training=true,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=false,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=contiguous]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=channels_last]: unchanged wrong 3
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=contiguous]: unchanged wrong 3
    batch_norm/mxnet-7346: unchanged wrong 1
- id: with-numpy-s-shape-semantics-bilinearresize2d
  reason: With NumPy's shape semantics, BilinearResize2D of an image without pixels dies of a segmentation fault.
  version: 1.9.1
  cases:
    interpolate/bilinear[float32,degenerate:4-to-0]: call crash
    interpolate/bilinear[float32,degenerate:5-to-0]: call crash
- id: with-numpy-s-shape-semantics-edge
  reason: With NumPy's shape semantics, edge padding of an empty axis dies of a segmentation fault.
  version: 1.9.1
  cases:
    pad/modes[mode=replicate,degenerate:4-to-0]: call crash
    pad/modes[mode=replicate,degenerate:5-to-0]: call crash
- id: with-numpy-s-shape-semantics-ndarray
  reason: With NumPy's shape semantics, ndarray.dot over an empty inner axis kills the process with SIGFPE; mxnet.numpy.dot gives zeros.
  version: 1.9.1
  cases:
    matmul/edge[float32,degenerate:5-to-0]: call crash
- id: with-numpy-s-shape-semantics-reducing
  reason: With NumPy's shape semantics, reducing a matrix with an empty axis fails an internal shape check; if the result is empty too, the error surfaces only at waitall or in a later operator.
  version: 1.9.1
  cases:
    mean/edge[float32,degenerate:4-to-0]: call raised
    norm/edge[float32,degenerate:4-to-0]: call raised
    norm/edge[float32,degenerate:7-to-0]: call raised
    prod/edge[float32,degenerate:4-to-0]: call raised
    prod/edge[float32,degenerate:7-to-0]: call raised
    std/edge[float32,degenerate:4-to-0]: call raised
    std/unbiased[float32,degenerate:4-to-0]: call raised
    sum/edge[float32,degenerate:4-to-0]: call raised
    sum/edge[float32,degenerate:7-to-0]: call raised
    var/edge[float32,degenerate:4-to-0]: call raised
    var/unbiased[float32,degenerate:4-to-0]: call raised
- id: with-numpy-s-shape-semantics-upsampling
  reason: With NumPy's shape semantics, UpSampling of an image of width 0 kills the process with SIGFPE.
  version: 1.9.1
  cases:
    interpolate/nearest[float32,degenerate:5-to-0]: call crash
marginal:
  batch_norm/edge[float16,magnitudes:x=max]: grad:x pass 0.000301 0.611x
  batch_norm/resnet50[stem,x.layout=channels_last,training=true]: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.681x
  batch_norm/resnet50[stem,x.layout=contiguous,training=true]: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.681x
  cross_entropy/compiled: grad:x pass 3.02e-07 0.708x
  cross_entropy/edge[float32,derivatives:second]: y pass 3.31e-06 0.845x, grad:x pass 2.09e-06 0.853x
  cross_entropy/edge[float32,magnitudes:x=huge]: y pass 2.31e+18 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,magnitudes:x=max]: y pass 1.43e-06 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,special:x=-inf]: y pass 3.29e-06 0.789x
  cross_entropy/edge[float32,special:x=inf]: y pass 3.29e-06 0.789x, grad:x pass 2.09e-06 0.876x
  cross_entropy/edge[float32,special:x=nan-first]: y pass 3.31e-06 0.789x
  cross_entropy/edge[float32,special:x=nan]: y pass 3.29e-06 0.789x, grad:x pass 2.09e-06 0.876x
  cross_entropy/edge[float32,structure:many-zeros]: y pass 3.42e-06 0.718x, grad:x pass 1.63e-06 0.695x
  cross_entropy/edge[float32,structure:one-zero]: y pass 3.29e-06 0.845x, grad:x pass 2.09e-06 0.853x
  cross_entropy/edge[float32,structure:ties]: y pass 2.87e-06 0.654x, grad:x pass 5.84e-07 0.986x
  cross_entropy/edge[float32,tails:x~1000]: y pass 0.000244 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,tails:x~10]: y pass 3.21e-06 0.539x, grad:x pass 3.1e-06 0.632x
  cross_entropy/edge[float32,tails:x~45]: y pass 1.91e-06 0.532x, grad:x pass 1.75e-06 0.6x
  cross_entropy/edge[float32]: y pass 3.31e-06 0.789x
  cross_entropy/int32-classes: grad:x pass 1.73e-07 0.649x
  cross_entropy/many-classes[float16]: y pass 0.03 0.724x
  cross_entropy/masked-logits[classes]: y pass 2.8e-06 0.755x, grad:x pass 1.13e-06 0.6x
  cross_entropy/masked-logits[probabilities]: grad:x pass 1.13e-06 0.858x
  cross_entropy/mean[float16,long:70000]: grad:x pass 0.000486 0.995x
  cross_entropy/mean[float32,attributes:ignore_index=-1]: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:ignore_index=100]: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:ignore_index=1]: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:reduction=none]: y pass 3.51e-06 0.854x, grad:x pass 1.49e-06 0.945x
  cross_entropy/mean[float32,degenerate:4-to-1]: y pass 3.51e-06 0.542x, grad:x pass 8.72e-07 0.919x
  cross_entropy/mean[float32,lengths:4-to-17]: grad:x pass 8.96e-08 0.937x
  cross_entropy/mean[float32,lengths:7-to-15]: grad:x pass 2.64e-07 0.525x
  cross_entropy/mean[float32,lengths:7-to-16]: grad:x pass 2.63e-07 0.926x
  cross_entropy/mean[float32,lengths:7-to-33]: grad:x pass 1.75e-07 0.538x
  cross_entropy/mean[float32]: grad:x pass 2.71e-07 0.76x
  cross_entropy/probabilities[derivatives:second]: grad:x pass 2.63e-07 0.867x
  cross_entropy/ranks[3d,reduction=mean,no]: grad:x pass 1.24e-07 0.798x
  cross_entropy/ranks[3d,reduction=none,no]: y pass 3.2e-06 0.947x, grad:x pass 2.78e-06 0.8x
  cross_entropy/ranks[4d,reduction=mean,no]: grad:x pass 6.34e-08 0.972x
  cross_entropy/ranks[4d,reduction=none,no]: grad:x pass 2.77e-06 0.92x
  elu/edge[float16,tails:grid-9..-1]: grad:x pass 0.000348 0.6x
  elu/edge[float64,structure:minus-whole]: grad:x pass 5.9e-17 0.709x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous]: y pass 8.98e-08 0.649x
  kl_div/sum[float16,long:70000]: grad:target pass 0.00469 0.571x
  l2_normalize/default-eps[float16]: y pass 0.00393 0.731x, grad:x pass 3.01 0.559x
  layer_norm/edge[float16,magnitudes:x=max]: grad:x pass 0.000307 0.619x
  log_softmax/edge[float32,attributes:axis=1]: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,degenerate:4-to-1]: y pass 3.53e-06 0.954x
  log_softmax/edge[float32,derivatives:second]: y pass 3.53e-06 0.811x
  log_softmax/edge[float32,lengths:7-to-15]: y pass 3.08e-06 0.506x
  log_softmax/edge[float32,lengths:7-to-16]: y pass 3.28e-06 0.518x
  log_softmax/edge[float32,lengths:7-to-9]: y pass 3.41e-06 0.782x, grad:x pass 5.2e-06 0.7x
  log_softmax/edge[float32,magnitudes:x=huge]: y pass 2.31e+18 0.646x
  log_softmax/edge[float32,magnitudes:x=max]: y pass 1.43e-06 0.646x
  log_softmax/edge[float32,special:x=-inf]: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,special:x=inf]: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,structure:one-zero]: y pass 3.53e-06 0.811x
  log_softmax/edge[float32,structure:ties]: y pass 3.04e-06 0.912x, grad:x pass 1.72e-06 0.875x
  log_softmax/edge[float32,tails:x~1000]: y pass 0.000122 0.646x
  log_softmax/edge[float32,tails:x~45]: y pass 5.72e-06 0.637x
  log_softmax/edge[float32]: y pass 3.53e-06 0.857x
  log_softmax/ordinary: y pass 2.36e-06 0.935x
  log_softmax/paddle-69859: grad:x pass 2.03e-06 0.636x
  sigmoid/edge[float16,tails:grid1..9]: grad:x pass 0.00032 0.593x
  silu/edge[float32,magnitudes:x=-exp-limit]: y pass 1.59e-37 0.846x
  silu/edge[float64,tails:grid9..1e4]: grad:x pass 4.44e-15 0.871x
  silu/edge[float64,tails:x=17]: grad:x pass 2.89e-15 0.54x
  softmax/edge[float16,long:70000]: y pass 0.00047 0.963x
passed:
  abs:
    grad2:x grad:x y: |
      039fc3c7 0a0053c7 26679e81 54416fe5 77ca1370
      8bb142db 8dbf48d5 8efaec36 a6d4bce3 b79a46f3 bddcdda5 c26a55ea cb092d06 ed455034 f0469320
      f1ae9b0e
    grad:x y: |
      00816ff1 050ef770
      0b2ec152 0ce18e44 20b3e3b1 309c6a1a 32c7626e 3364a345 343c13a3 3669fab0
      4260dd24 49bd5ba3 4d94e1f6 5222ef6c 554cf31c 5b90b9a0
      5c1989ec 647e17cf 71311887 72c9aac5 74bfbc7e 7ad4596b 8586453a 89205d53 8e6cb5b5 955d8ed1 99cb92f9 9c929eae a0cf13bb a6a35af5 a761c8bc b4440499 bd0a061e c1bff304 c51f8abd c692c9d8
      ca5b5586 cbe3a94a d098bbb9 d8531846 e4ccac94 e96bc561 edacf336 ee841416 f33853b1 f5b7a857 ff999cef
  acos:
    grad2:x grad:x y: |
      08837983 0b7f84a2 0c3e4dd0
      1bc7435a 1ee351be 22df27d4 2634e3d9 27ac7c5d 2b1e0185 2b370994 31cc5460
      37fd784d 38e1d9df 4a3738fa 4d0b5cce 50b0f8b0
      5101d850
      577d5bab 59283e67 5bfea36e 71066eb2 7eddf8dd 7f4d5151 8777b3c7 99fb7ddb 9c7e2f72 9dc395a2 b14a84df b531be58
      b6d47805 b922b817 bacad1e6 bf37b5f4 bfc0bf9f c0033cad c4e8f8a0
      c5286c21 cc80c468
      d1e6086a e1859d1a e661f6a7 e9a39fdb f077371e f4b70475
    grad:x y: |
      00019191 00763828
      04c9620e 09a01831 09dcddf4 125071b2 1c60a9cf 1ce1acfb 246defdf 2f2e944f 352662ad 35fb86dd 366002b2 3b396da5 4992665a 548b6662 5770a675 595f8252 5cdb14c8
      5e8f300b 6119fb08
      65b982b1 66fe752e 6748057b 682abc93 6b198fcd 6f55f6d5 831d0790
      8c4a3d47 903a6216 9072817b 90e19b9a 92492893 949a1baf 9d103e85 aa315fa9 ae355f0a b0b528c2 b18829fd b3919e3f b5153c27 bcff00b3 bf5d84a5 c4d81fc3 c703b69f c70bc293 d0dab262 d8a5cc41 e2eb66f7 e856f146 f13c2603 f14a82a9 f43d24ba
  acosh:
    grad2:x grad:x y: |
      0458600d 046d9907 0c493361 15f869ed 1b8c364d 1d80a8f5 29ca3bd2 2b429cd9 343bf57d 36b1f36b 44d56598
      4cae2abe 604ae842 6fe7b038
      718373d6 7f5a9788
      81d1dd9c 935f68af 9b375467 cb35d98a e0d2995d e31b895f e6fd14d0
      ee952818
      eea74ffa fbce0449
    grad:x y: |
      029b84fd 06803761 0b469977 0e9dc4cf 0fa2de72 0fd8e8d1 120db13a 17269991 173b4af5 1984a859 1a8f5928
      1f5bb215 22059f9a 2403224d 30240b2f 35a05cf6 381a73d4 3886f48a 3d22b4e4 3d9ee54e 3f1e41d2 40df9d6d 42992d5f 43d93720
      451976ad 45867750
      47794e99 4c741cf0
      4e137416 5853d3cc 62d16b12 6c26d426 6fa119c7 7a156e7b 7ad19068
      7c33ab3d 7d361599 7ee15f31 804d965f 80b4f140
      8375b562 8afc49c2 8ea233c6 91e62b6b 99ec4e87 a5d34c1c a8821018
      aab9e431 aba522b7 ac5ab0bc ae2ecdae b2faae3e b62e70e2 b65ad787 bdf98d5a c9ae0bbe cc31a937 d1f0d944 d2f81056 d4744fde d72a3738
      daa352a2 e3b6d4db e59ffcf3 e618d3eb f2a27bf8
      f788af13 fb58b320
      fea92bcb
    y: |
      22a9d79f 87683354
  adaptive_avg_pool2d:
    call: |
      446e3a31
    grad2:x grad:x y: |
      1b6d937e d3fb7dbf
    grad:x: |
      03710b67 1dcc7fc2 2c5e0eb9 399e13d9 4abd4826 54003c83
    grad:x y: |
      006d9752 0540d2c9 08d40264 0d63d298
      105b3dcb 11c9808e 1445d104 15d76c41 1e2fe986 1e362543 2169d918
      23d29f84 23f767ec 260043e6 2aa47ef3 2bcf6c2a 2c6bc6d8
      2c7028dc 2e9e1664 353fc9bc 3daf22e7 401939a7 427c61d2 43eedc97 4cad804c 50321b4f 59e8be39 6164fd1d 62f24f3c 644970ca 69bf6db8
      7069621c 70b96031 712bdd74 71fbdf59 746361a6 80f687f5 81e2e0cd 823a8e4a 84a83dd3 853a8096 90fe2d77 91ca906d 95d3a0a0
      9f0e2941 aa14de9f ac2cb7a9 ad5fe384 adbe0aec b30e9f5a bb05a04c c1430651 c1889401 c59a824c c6f5b3f9 c80004b1 c8fb7993 c992b9f4 d18d0a9d d3d294de d7403a51 d7d2207a d8519468
      df0951b0
      e1ee9fed e3784467 e44a6029 e5d8dd6c f034f993 fa15077f faaf5ae3 fb87ba3a
  add:
    call: |
      31d17afa
    grad2:a grad2:b grad:a grad:b y: |
      004095fd 1496c8e1 1ac35f12 1cc60d46 1ec25aa6 28d76304 30f1b9fa 4068e63b 46283140
      57bf7eae 5e7addb1 63081a11 65a0a25e 695c8856 743c0d56 77b26943 8175a25b 88fe08fa 8d3bd534 a10c6188
      a4476938
      badf211c bd4197ae bd9f9d3b c120b275 c1a75e9b e2470c1e ea751260
      ee05c6bf
    grad:a grad:b y: |
      029f70cf 0400b0ce 04d67cb7 086acbdc 0b88d5dc 0e1437d2 0f107c3b 0fc63b33 103ff3ca 136959fd 15ab16ce 176ef70b 1b9843f5 1db63351 2318e38f 25b79aee 2878c631 287cd5c7 2cdcac7e 2df8188f 308b4cd9 30e688f8
      34cb0f4a 3901bfbe 3b2fe1f5 3d04402d 3da1c607 3f10f614 436760ec 4371d3cf 448346e8
      474ec42e 49014ffd 4b28e28d 4c87ad23 4d30aa8f 4dac4cc1 51fac30c 51fbac66 56538a09 59073a5a 5a480f99 5b7a35a4 5c74a092 5cd126b8
      5d334b38
      63ef9070
      67a9ea84 6943bbd2 69768028
      6c5ed611 6e609c84 72751209 73b2482b 740bee07 75073b96 783ed1ab 804ce320
      80bcb3ba 81b0662b 86c24fb4 891d48b5 953c24c3 986022cc 9aaebcd4 9befc55e 9dc1dd95 a1690ede a2a8f46e a54d9eb1 a952c61f ab5cf11f ae52f749 af63e6fe b04d8ea7 b0a7e938
      b17fb49a b7d03d51 b82fac66 b830f09e bf9fbf30
      c31e3b1d c451d545 c82226a0
      cc825f19 ce07b1c1 d100c753 d18d2dc8
      d302c325 d73dd4c4 d94f4532 d95f4cd9 ddff3560
      df7adbb8
      e7de0440
      e86da80a ed306e24 ed3cd627 ef2f1e48
      f0fac641 f7be0669 f910c273 faa36a6f fc2dc6fb fc41bc5e fcdd9661 fdbc8dba
    grad:a y: |
      ab872c3f
    grad:b y: |
      40b0973c
  argmax:
    call: |
      06730bb0
      4c683d4a c214f93c db545d26
    y: |
      0192a963 0286db8d 051c0237 0a082e89 0afe3348
      0f19cf07 1207fd15 13f80348
      144c1d81 1485a25b 173abd4f 1b4fdfa3 1b892038
      1c3474fc 2138573b 2305631c 235e4a24 23a88dff 2a3307e9 2a5ae65f 2c09e17f 2d06902f 2dd69202 341edca2 34963618
      38643d91 38d512b7 3acf18a8
      3bfba5b2 3cabf87b 3ec56787 434bd0b4 46032900
      468acace 48910a91 489ded77 493e0776 4c698ff2 4c767090
      501e079c 51f23b0c 526d35d3 53c594fb 5602e67f 5b77de21 6093e636 615b4531 62c47bd4 65a9f7a1 666bef24 691284e7 6973744b 6a32676a 6e9a7b8e 7090a2a1 727a9df2 74171516 76db4235 7a3f3f1c 7d449443 81a8e9b7 853fabfe 8a5e9c03 8f8145b4 9861ef4d 98cd2fd4 9a2d2633 9bd59b28
      9d5654dc 9d76498f 9da5d95a 9e853ad7 a3887d5c a7fc600e a86ce4c4 a928cac5 a99396b7 ab256f0c b2795102 b2dfd344 b4d6eaf9 b818919c b9f59037 bcb688b9 bdc7482b c268dd89 c70380b6 c7574eed c8597e9a ca276338
      ccd3602c cde7dd36 cf4cf80f d2065b7f d3186bd5 d3699345 d7b23ea1 d7d40d56 d8857088
      d88e22a6 d8bebcc2 da1ba8d1 e032ffe6 e2d91a4e e301eb0f e9b1608e ec67ffd4 ef3e7d85 f734db9d f8cfb84b fb363b00
      fbae92ba fc883263
  argmin:
    call: |
      02e058e0
      303ec923 8c9c9c96 ecedf90e
    y: |
      02531e31 02fe153a 032f9230
      061588dd 0b4776d9 0dd64966 0e02d4be 0f05a365 11b0aa3e 14ba4665 1756d3ed 1ba0e7f7 1ea4b84d 20f7e5cd 267a1216 279ae14d 2af9d509 2f6e83be 2fd3209b 33ccf1e9 34cb191e 3cb3f1db 3dd8be88
      3e9fafe0
      3ef6709b 46753843 46c19dda 49ed1b2e 49feb076 4a35ec20
      4ccf557a 4d963994 4e256a29 51525e00
      51d24b0c 52bc1156 56857bdb 590401a8
      5b11591e 5bd4ec3a 5be16bd2 5d0ff21b 61a75c7a 62e18cb0
      635ef7a8
      638ef585 647c30d3 664b9f24 69056508
      69baafd4 6e8617ec 6ef11e70
      72239dd1 72b9af04 7308db90
      74f00ca4 751a7ab0
      76ec583b 7960fa84 7ad00748
      7f2f1e0c 7f73c5e5 8028b4eb 80475119 8173ec03 81ad270d 825b0586 836fb89c 860ef2b9 89fafcd5 8a7eec03 8fa135b4 918ecf7f 9206b43c 93023e1c 960d1522 9a314a51 9c9ccb24 9dd99f4c 9de1f6ef 9e2a329f a366dcda a678e75c a6d5f90b a988179d ac6c3f00
      ae330f8a af50e6ff afd84b65 b0bdbaa0
      b7e52b24 b838e19c b911fa4d b9216429 ba28e4e9 bde7382b be82b19d c6adf0e4 c9a3c093 cac5f0f0
      ccf22a69 cd4da915 d32dbcf0
      d683fa51 d899a1c6 de8bcb31 dffca21d ef10905d f4251f1a f77df59d f9c055e3 fab58903 fbb2fed8
  asin:
    grad2:x grad:x y: |
      114069d5 1686db49 16b5c038
      1e3ee91c 2306644a 2370329f 249f4bea 318f9f0d 32b9a90b 35f93d46 3d77739a 3f15634e 4768aa4f 49512bf7 4ab71f31 4e708f02 4f73e9bc 5eba7228
      6317bc47 642130c9 667e2e29 7e131a72 7e8e86ac 81cba73e 877b033b 91fec183 a072477f a5c7ce0d a86b0448
      a95ec7eb adaff2c5 cb02b0cb ce490792 d065b272 d3411e3e d80d8eba d8292faf da897a69 db3c86dc e166024c e32ce01e e97a8b43 ec09a52b f7062a71
    grad:x y: |
      009021d3 0514b749 0688bf78
      07c77001 1009eefd 1ced3376 1f47ab98
      2885add9 29e22700
      2e0a955c 3255ed6b 36f594d2 3752bad6 3886e56d 3dddd5a8
      40d8d757 4a5667dc 4a906fd5 52b255fd 5785746d 5c6168c8
      65605509 66b790be 6a163728
      6eae52dc 6ff7d289 86f3dfa9 8be9da22 97808d74 979409a0
      9ea16a95 a20694ca a854afcb a8f5f587 b1ad9e6f b61735a8
      b9b06dc1 bc59806b c2d59c03 c3767475 c53d2e5f c7d60dcc d0abc7bd dad6945a dc32f064 dee64168
      e22f6089 e4beb340
      ecfe1dd9 edc320e7 f8292793 faba104e ff84c263
  asinh:
    grad2:x grad:x y: |
      16f85041 20317a28
      5dfb3a9f 87058833
    grad:x y: |
      03c24bcc 045b3a18
      04d1ed3e 05550de7 0561de43 06f63470
      10e51fa5 13969a0d 1ed21844 1f57caaf 22ea60c8
      25331695 25f76635 265e5b60
      2c4e9f3d 2cc17d35 2dea959b 2f7fbd5e 319d7d71 31f11405 31f8e1bc 32f0af1f 33ac8523 4141a759 47ae1fe0
      49b35cf6 49c34f4b 4c32a10b 4d8c716a 53804fa0
      54207145 57218f64 5963014a 5bc95b9d 5e4dcd07 62b2ab73 64cdc191 6612d2ca 66ec4a95 698f5602 6afac670
      6e6ea287 70c3a23c 77cd8a90
      780e8aba 851a9fab 85e16a08
      907a9c2c 90eb1cac 91b5b494 921fb945 9391326d 97314bd4 97fe067c a00ccc77 a0cfad68
      a1ee6d9b a3ce7d23 a3f3b90b a45d9c5a a68686ba a7853152 a92e5b19 aeeeba72 b223f10d b7a76797 bb50366a bbbf1a33 c3d33601 c4131248
      c4e58148
      ca784419 cef55e09 d039a301 d2e906dd d324fac5 d3f8e723 d9b05fa1 db4cc60d dd80cc68
      dd9ae887 dfaee583 e25614cc ea6545f9 efe6563d f0278d80
      f641ab6b f69f5a7f f6f2d12a f8a1210e fac49b46 fc3116c9 fc88bd9d ff16a6df
  atan:
    grad2:x grad:x y: |
      0a9c2f9f 0b302475 0be1314d 173e2552 1a28aad9 1d500c48
      1e78b9d8
      241f21ab 2cf10963 327f0996 38da2200
      3e9e8624 4d855369 550f0232 56eed0b6 67e2ea6e 6a8c172d 6fddb11e 762b71fa 80404254 94f76a83 9a48202d 9b912794 9c9f564b 9d32a0fc a74b5fdf a9e0e122 b51cf029 b56725f3 b8d8bd12 ba7f451d c0e0c096 c2c764c7 c3c06962 dc429d5d dc788b1b e15516fc e18efe41 e93d2a34 f108fef7 f2a6cd09 f3a3fc12 f5e23e2b fb71cf5f
    grad:x y: |
      00568216 03b2cc67 0769b662 0f18b905 18f3b039 1b0ea41d 2c9dc9b9 3044401c 316466c5 33dff830
      35c41f7c 3917cc15 4a213bac 5014867a 54201e6f 54c3fb83 599d3eec 5d7edd26 61117dc8
      612662a9 72f392ca 7d86e91b 7e26f4a7 89b229f4 8c782835 9005fbb7 93c1dc8d 93d990d6 9524cc9b 95a62075 9aae1fbf 9d393f35 9e444cab a0fcf159 a59766dd ad2a6351 b6a661d1 bceed953 bf17a56c c047ffdb c1f737e2 c4b0eb69 c4e78662 cc76ef2a d2207716 d4b41e0a e376850f e6b4413c e6f21395 efb9f9a0
      f4088860
      fe64bffc fe72a09f
  atan2:
    call: |
      f0b8bbf6
    grad:a grad:b y: |
      0089ff14 00f37e78
      025bd2bd 02e9c3a6 04252eb3 04b6e8f5 09d733be 0ac94190
      0e693829 1054e7b0
      14350c97 17db45c4 1bb42be9 1c3bf37b 1c5c7860
      1f145250
      1f26bc92 1f6f0017 2379eff9 23de6652 2682a1c9 27aaffb6 298af415 2b99ed2b 3111781f 35f34789 36932502 3ad79199 3edca763 419ca97a 41c7311f 46b6b442 4e99a7de 4f56563c 5043df00
      50e1c303 51739822 520d104e 536a4ccf 5440b4a2 57bc4b87 57f8c8f0
      580c5d61 5ae38412 5e1426e5 5e2b3c45 5ec85b44 62a7ce9c 62ae1362 63c13562 65396547 661624db 6e6c061b 70167596 70e3b47d 73daa4e5 741d7309 75b4d013 78440b68
      78d7cd2e 7ce8dacf 7e3af766 81f6ce36 8a8daadb 8b4d640c 8cf356d5 8e1f0480
      900da9e2 90189480
      90a2c054 90faeffe 918e38fa 94c5f81f 9a300e75 9adb5ba6 9b21ce95 9d83b64e 9f2aa546 9f515256 a1ff8288
      a2a56cd9 a4f482bd a9ff6059 acbb00dc ade61267 af08a55b af978a58
      b201e9ff b4531b75 b93aab4d ba7bb680
      bbeafdc1 bd904a4a be75cf22 c168d81c c22478bf c78bd81a ca6bfade ce60cc24 d1b32cd6 d31da20b d4ca96a1 d94cf56a da78c097 dbe05b5d dc9dbcb6 dd1f5523 df647fac e2883554 e302378a e54e8b83 e8a4ddc4 ea97b2f7 eb91e12f ec9bca25 ee37cb4e f071957b f092730e f353cb10
      f37ce40a f44423c5 f5550844 f6ec8f00
      fbead88e fd97ebed ff4aa137
    grad:a y: |
      2e26b683 3f255ca5 7e64b2ef 8be75248
      d4bbfb35 e6afc723
    grad:b y: |
      3f5bdcfa 6f19d896 9a9a3831 d412e7a6 d934f7c1 eb20cbd7
    y: |
      87df279c 8a502b68
      b5cb1b8a b844177e
  atanh:
    grad2:x grad:x y: |
      02aa46bb 0a91ce5e 0c118384 11b2965f 19daaa97 1bbc615d 1df1d9bb 1e33cccf 25a302ff 2c75c150
      34517acd 3af25b2e 3e7c4c5b 41f306b2 4463958e 46d0554e 4766386e 50b07d73 5abd81d3 6410ea20
      6853a5c4 69ff5090
      6c78d6e8
      7293d106 7f9f78ad 86ccf159 891c62ac 93579ec9 97056acd a8167f41 aa55f82a b45eda8d d04a21ff d32a8f9c d44f23c6 d68d61b4 d7a85116 e361c4ab e6092e59 eacf2a7a f303bb79 f88754c8
      fb06b1ee ff2dc2c2
    grad:x y: |
      08b4ed77 0983e125 0a671253 10452658
      11c5ce06 1251c8f4 14e55fe1 151475f6 21b6c26c 28cf9b42 28ee4f49 30dbfad9 310fa201 360c8f66 38211fcc 3da58956 40072234 45677242 4e52bd5c 540745f9 570442fc 5c7af1b6 617db882 61a1ce64 6ac494a5 6ea3cc08
      739c38f0
      7595bf5e 7913d451 7f6b55ce 80165ff9 8359faf8
      872b654d 8f5adc79 92246f52 92d5917f a678b9d0
      a67f9f8c ae654a7e b124bb2a bc33f9ff bc7fbdf6 c5b8ffbc d0545b95 d1cbb55c d4691534 d88677ac de21adb6 e166bf46 e5c6c6ff e814309a f10ea868
      fd34bc98
  avg_pool2d:
    call: |
      007460fc 095579f5 0e5e6499 137c88f5 1e907068
      26328099 329ea2ad 35eaaaa3 40e0b4b8
      434d6c5a 478922e3 53e60b36 575eff33 6242344f 63d31a75 6c95285c 6e1e539d 74c0ba90
      7b0561d5 8c11714b a2835ebe ab58c80b ae2ff809 aea523ec b3749f5b b3a32e39 b5551085 b5dd35a3 cde446aa cebaa6bb d0dffe2a d9e95636 da28c19d e37a6106 f42167ee
    grad:x: |
      9c5d773e
    grad:x y: |
      00703e03 0273f8e7 02e42674 02e99152 041721d5 06d3e753 07106e57 086dcdad 09cd6dd9 0c473c9e 0e7de250
      0ee8b429 136e7bb3 1757e288
      1bb9e068
      1c05723e 1d5fd877 1f3be993 23f0a57f 2545d560
      27170c90
      289d5c0a 29a7d758
      2b38240b 2ea8385c 328a0422 32a7d374 33411c34 3472443c 34eed560
      369b4ae5 3e11531c 3e5fa477 3f692145 41ed9337 44407da2 498cddfa 4b65768a 4bb5547f 4f8708a0
      5005c1f3 5054a4fe 5231fc8b 53661631 549959c1 556d4fbf 61596c0d 61a6e1ec 63008de9 63031858
      64a55dca 6937a6a5 6a340b09 6be2e199 6e979f60
      707cfd36 71ecbc37 734a3bfa 738b5da8
      73cf95c0
      7661b5e6 782b9126 7ac149f3 7f3d6521 826f7799 82a38346 82d6e85b 831ed771 83e25541 8711e661 871f3ce8
      88458e95 8a35c724 8adec220
      8aea2779 8d3645f7 8df8aa4c 8eaf8a27 8f35fece 90f58d1e 92b2d0cb 948db157 9680f8ff 96d82e8f 99d7d9e9 9b612052 a151b267 a1e52de3 a1f91bfe a6998d41 a821e7fb a9272dcd af22df86 b0f7201f b1087e15 b37272e0
      b476c3f6 b8ac2ae6 b98ae7fb bcf4b553 bd06ea22 bd73f351 be2380fe c0291bfc c04ac45d c0d400d4 c1f910d7 c3aae709 c435fd11 c4d1d25f c77c9206 cae8f9ca cb2c40da cf25c428
      cff96cc4 d382480a d3a0512d d3c24193 d4fad65b d7a5a26d dd950118
      de731cc5 e1313999 e2667eea e6116e0f e6b5395c e70fa1bc e808e5bf e9af7f16 ee144cc3 efd723bc f16ab37a f17c1862 f264baee f7f01840
      f93dfe7a fa313db5 fd4d7b5d
    y: |
      5328b685
  batch_norm:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0231e487 02981c82 02af0148
      03470cce 037fefc2 03c6999e 03e4dfe5 03fcee2a 0405fb99 0499934d 04c7584e 0507dbb0
      058a7283 05af9b90
      05d6291a 05de6f02 06e45c52 070e879f 076203d2 0763ad09 079bf7af 07c81f5d 07e2a4ef 08a38d7e 0922767e 092abcad 099d5014 0a0801a8
      0a50fe76 0a6bf2b9 0aa51d68
      0abb512d 0af19290
      0b2af77d 0c34de34 0cb82e60
      0d16a1c4 0d1afbbc 0d6af3c0
      0d8a9c1a 0de0bd59 0e676e32 0eab2222 0f36d394 0f3d3ed1 104177b5 117ec831 11933b0c 11e5f352 133b057d 138c03e8
      13ab6eed 13b710a6 13d73cf6 13f4239c 14763dae 147f1f91 14bc101a 155d5c0a 156a6750
      1595c0d7 1598ecd1 15f764ca 15f810a4 162a1dfa 163cecf6 163dcb70
      16ded9b3 17435528
      18806d21 1882c9d2 18e2c63c 18eec4bb 1915ab68
      19329bc4 1966c0f1 1982bac6 19f4a998
      1a52be30
      1a9704de 1c1ed67e 1c67ab77 1cf3a52d 1d40afa4 1daa3e3c 1dd52dd4 1ef36db0
      1f3d10eb 1f411f00
      1f7841e8
      201eb856 22a26faa 23224292 23261da8
      23316e5c 234f5a92 23c67c4d 24014337 25f4536d 273ee711 2746c2f1 278954f2 286d30ef 28f97026 2962755e 2b3180c5 2b49b5fd 2b4fb40b 2bb5b3d7 2bd188da 2c1cb099 2c25acc1 2c51f6d0
      2dac2aa7 2db754b8
      2dc4e00d 2e1a620b 2ec54933 2ee7993b 2f37503c 2f9ed66e 3176be0b 31d48fe6 322a0aa1 32371209 331d9086 33316175 333246ef 33a6b459 34a40c19 35c70801 35ddfa30
      36096111 365e9afe 369b453a 36feeaae 37ea1e08
      382058cf 3884ca43 38851baa 38d45348
      39cb61e2 39fa1c1a 3a294fd3 3a84ec40
      3c9550c3 3cbac51c 3d328a23 410526e7 426e90db 42b5e33c 431167db 43c6f198
      43dd5b0e 44eaca8e 455f71d4 465572a7 46aa3a05 46afd1d5 471215ca 47bad48d 4851d041 49072e6d 49b96d8c 4a259368
      4adce1dc 4aeae1a5 4bed677a 4c940542 4c945776 4cb19dfe 4dd689f7 4e71eac3 4ec9d500
      4f5669d7 5012e599 510144a1 51373749 52bad6db 53023d5e 5319f55f 53ee0a11 54520c91 54ec00bb 54ee78b8
      5631d3a6 56b496a2 56ea8266 57025641 594c1988
      5963cfe1 59f50d06 5a45c8dd 5a781c83 5b1f088a 5b3ac202 5c1611e8
      5c7adfeb 5caf63a0
      5dc49b61 5e06866c 5eadc828
      5f55d328
      5ff537d0
      61395926 6187bd86 619241b9 61a8078e 63bebcf2 6477de39 648494bc 64e60875 654361b6 65c24264 65d2b56f 66bf9dc2 66ca8555 673f9948
      67948a87 68d15e2f 68d9ef6b 69ea7b52 69fc9bac 6a971641 6c7710d2 6cd0e7fa 6d43adc8
      6d81b867 6db37742 6e85070b 6ebba7c9 6ed4f848
      6ee8dbf3 6ef069d4 6f28a05f 6fa67870
      706ba988
      70c37ce2 712e3a31 7184a5cb 71fcc184 72d0cf2a 72d80d7f 73a564e8
      73cde3bb 74cad21e 75c7668a 75fcd912 7680a2db 771db477 780dca0f 7819a593 78c8ddca 7a6623be 7ac753bc 7af5088d 7c701552 7cd721b0
      7f250766 7fd64b3b 80f50929 8237ff66 833a3060
      833d92ac 835838e5 83630543 838867f4 83f57820
      8407456c 8418f49c 8487583e 8526d02a 85fe14e6 863ca22b 86679297 86871afe 86afa902 8776d249 878579db 88404ee2 8842ad1e 8875421d 887f62b4 89ab7afa 8aa1561d 8b06227d 8b19cc71 8b49156d 8b925adb 8bc9bbd0
      8c4d5335 8c7d3c97 8cc374c5 8cc9086e 8cf57418
      8d4caf76 8dca4851 8ddb07d1 8df30d3c 8e6ef838
      8eeaf47d 8f2706ae 90c9db46 9153d66f 9165e8d2 92f34a8b 943a4aaf 950e16b4 953ea01e 9568315b 9570d9c0
      958e049b 95aa2d38
      95e1599f 97018544 970dbd0f 97481705 98334686 9889fb2b 98b57906 98c04d6f 9a3ec8e3 9a4f7728
      9a760206 9c0f8885 9c46550e 9ce78019 9d069d0a 9d7f2e78
      9da1a64e 9dca8962 9ea4a26f 9f40b2d7 9f581aa6 a0182bba a16fdcfa a24898e9 a287f6cb a2b96f07 a34ff343 a35a38bc a39dccf5 a5ec1247 a637baf5 a6421689 a779001a a7c40293 a920fc47 aa4bffd1 aa6e3559 aa9e0ac9 aac7da5d aaf37499 ab0ed537 ab2cebd8
      ab766830
      ab826b81 abb6fe93 abe316a2 ace9476d ad08f04e ad89c4ea ada5bcad adbcc4b7 aef8ce34 af409095 af8420b0
      b0a2d34b b121136f b382a024 b4731df3 b5a13ab8
      b5b57bc5 b750f9ca b7fb268e b86712db b8937a80
      b95b1d6e b98d6dd8
      b9943bae ba06437d bbae364d bcbed658
      bcdaa47e bcfba135 bd0e3031 bd14664b bdcd5f26 bef55c77 bf433918
      bfdb7936 c01351a4 c0b18974 c17e1522 c19a2fc8
      c1f93fa2 c2ed3f6f c2fd1c78
      c5492beb c57f0061 c6804fb4 c6cfa508
      c6d30116 c711e9e4 c86a30ff ca363853 caafcd8b cbc119a7 cbe4f170
      cdb86b75 ceccac15 ceda9bed d1a47505 d1a9ccdb d225b920
      d2dc50bc d2fefbfc d3000bfe d34f70bb d35a58b9 d3980372 d3a2eca4 d433503b d4454100
      d46ec201 d4a7f942 d4ac6b80
      d61db89b d6354962 d6549888
      d6923592 d6dba89c d753c2d3 d7d7f1c1 d7f5dd2a d834f758
      d8982f1e d8ca8709 d8f44d12 d9ac666c d9c1085c d9cc5c46 d9d97f25 da07f26f da390a41 dafc39ff db1fb489 db62cd5d dcc1d203 dd8f4b32 de565c62 de8f768e dfd5bbe9 dffecb4f e05be71e e0fa3cfd e1325f45 e31f0d67 e3286d4c e3626183 e3f02ccc e45623b0
      e47cc1ef e4b0f9b7 e4f2a38f e6eae498
      e75e7cea e7999f94 e7bb1490
      e7daa7cb e91d5a24 e97a07de e9d76f77 e9d93505 ea00e187 ea375d12 ea522032 eb6e35ab ebfe70db ec28f9e7 ec3ed371 ec8567f0
      ecfec967 ed882e6d ed8a9ca7 ede4a25d ee130078
      ee2c6156 ef16253f ef3f8ea7 f031284f f14f9158
      f17a344c f21d1f88
      f2a92b71 f3731ad0
      f3aa7fcb f4ef82d6 f5df34d4 f5e14466 f5fd840e f6780cb7 f6a4abcf f6bfb691 f7b8ea5b f7d59184 f8279777 fa9bc44d fb1d4b5e fb2d8908
      fb30ab8f fb505c13 fb83a48d fd1973c8
      fd9f9e31 fda8de5a fe0c0c90
      fe2d864a fed9d484 fee12549 fef1ebce fef5f849 ff9daac0
      fff0178d
    grad:beta grad:gamma grad:x running_mean running_var y: |
      08f427b0
      2d14cc76 8c89130e 8d8327ea bd2d4d24 bf971bfc c062c971 e58222b7
    grad:beta grad:gamma grad:x running_mean saved y: |
      983ed856
    grad:beta grad:gamma grad:x saved y: |
      1ca04417 1de5e30a 2d498f2b 3f58c025 44d0b6e6 46b47057 49b0c2d4 8b46a55d 8f22a85a 9cc1e9f6 d82423f6 e2ff99b6
    grad:beta grad:gamma running_mean running_var saved y: |
      08a490bd 0bc4fe22 11019f36 3b783726 64760d04 65d0546d c6bbf61b f7fbfd19
    grad:beta grad:x running_mean running_var saved y: |
      03efc2e4 1bef2dcc 202bf658
      2445afdc 2fa8873b 334d6661 4811f706 4952bfb4 4aacaf20
      5360ba45 589292f4 7a57fa99 7a684606 8113b142 a1fb5d96 b2cf16d9 c3939dee da283146 de3d059a ec29398c fd5254c5 ff7678f8
    grad:beta grad:x running_mean saved: |
      775c73d4
    grad:beta grad:x saved y: |
      0c6bff09
    grad:beta running_mean running_var saved: |
      10f44574 b535a1bf
    grad:beta running_mean running_var saved y: |
      2677df3f 2cab9e46 38c18a25 68f226e6 914927d3 a2c673e1 ba379afb d4eb5528
      df33b2e0
      ff3e1f5a
    grad:beta running_mean saved: |
      2d292008
      e577a5d3
    grad:beta running_var saved: |
      0f0241ee 202d4430
    grad:gamma grad:x running_mean running_var saved y: |
      09dd96b8
      15c2cda6 2375c9c5 2c559408
      3981cb9f 41a5e2ee 564a4ddd 5b47347f 6349a51a 89828862 8aa30f8a 98b219f7 9a715344 aab634ce b09c4922 b8e50215 c7c2f01e ec86a079 f41e5785
    grad:gamma grad:x saved y: |
      ebe32704
    grad:gamma running_mean running_var saved y: |
      18c7f8b7 1b87026e 315b747f 31ad8b88
      6122f329 75f03ae7 7fde8da6 8454f9e7 d88f10de e34bcb4a
    grad:x running_mean running_var saved y: |
      0747a306 0819a152 2fa30834 348006e5 35570a6e 38152359 38814dc1 4103be90
      45efc3c3 4dbbd3a9 50f3574d 57872145 5a792908
      60290db2 65f547aa 666e99db 8769813e 8e65e1e5 8e90da5c a6be8a89 a97c1acb b5fb18c7 b7ed9189 d6058f86 da6bb331 e384b061 f036a957 f53aa305
    grad:x saved y: |
      fdc1e4af
    running_mean running_var: |
      ffad34a4
    running_mean running_var y: |
      3f0d1adb 4512c30e 956ad46a a72cd9f5
  bce_with_logits:
    grad:target grad:x: |
      0470f3a1 1a25b003 1ea46cbf 2edcdd8d 4819f875 783f412d 8700933c 8f1d6092 930e94a7 93b55f7a a1f352e5 a880abf3 bfe454c8
      d29f7226
    grad:target grad:x y: |
      0a40c049 0d590cac 0e73a0a7 11e8457b 1b110d19 1d70fd04 1e253099 22824421 256fc597 26282f9b 2aaf223e 2dd050d7 316bfd49 35630bc1 38dc99a5 3c3c3f95 3ebb7ad4 47d7579a 4b530975 4c8ffdc6 578ff9ea 59856319 5c37f64e 5da98b04 614c009a 6560e887 6dae5023 6f034018
      6f610472 6ff9074f 721ef273 7f802c5d 84191307 87e181e6 92a402cc 94b0f13f 966a86cd 9a80a0bf 9afcff07 9d3d8582 9dc4a673 9f19172b a1d80e1c a42c8b52 abb2446c b23a4881 b5a78c79 baae37d1 bf2105ff c305eb41 cac2a4d3 d3eb22a6 d6e6f7a1 de8c362d e239ccff e55f18c6 ea133102 ee92edbe f678bdec f8baabad fbf04000
    grad:target y: |
      07148c63 1db40094 3d7a444e 696f1600
      80f898ed 92e0862b 997db88b 9fd9f56f a0f4ba3d a1f9f8c1 a21ce70f afba601f efe3ed6c
    grad:x y: |
      b44d7321
    y: |
      6c775c29
  ceil:
    grad2:x grad:x y: |
      0c698401 0ea6730d 0ee09e98
      12200f01 146f0119 21cf9b46 240c9469 546690d3 71a3c4b6 74b9aad8
      76fa7494 c59b48a1 d2fd8851 d4c264aa dab6e1c0
      fcec347f
    grad:x y: |
      009174ec 04ec85a3 07696238
      0f6a9707 1c79efb0
      1e088960
      220edf64 2285651d 243282d8
      284667e6 293fb3c7 2b9a140a 2c8fde8f 315225e9 37c9e42c 37e7c788
      381d37c8
      3f9ca638
      4468f4e2 4de30ce7 501855dc 53df11e2 5df202be 5ede4401 63653e47 6fb40f21 707646f0
      7124b78f 79c183b0
      7a8ead39 7bd81066 7f7869df 865ea5b1 88056273 8afb8978
      8b38b332 8e39f084 8e5bf0c1 905ca317 92f638b3 971a72d2 982bcb85 99186f78
      99793afa 9fba2b7f a5be8192 b5dc7c3d b835770c b85a5bd4 bbc96dab bdc18f93 c06b4536 c4d253fa cc6f0fad ccaa6a75 d560c6ee d7c12b4d da659eea dab98d14 e7371a72 eb8b69c7 f42462c5 f4262951
  clip:
    grad2:x grad:x y: |
      20d0c83b 41e0b690
      46dd04cc 539907c1 56c3c430
      5d1a888c 76be91bc 78ada841 7bb75714 893d8853 89765851 c73e1c42 d778eac1 dcaa5484 f3225186 f857ef1f
    grad:x: |
      2847ca5d
    grad:x y: |
      001fa873 08f2b194 09a20bda 0a06d16a 0a0a42b9 0c52c82d 18e14814 194337c1 2b02d745 2da9e6d2 31e418f4 36dc34b1 39f9eb5a 3ffa8f82 44cd667a 46384a7f 49661d6b 49ba1277 4b31912b 4e82068b 53fea79e 58b0b5f8
      5a6d5283 60c6be1d 61ad0355 6391b1cf 66b73749 6d222892 73bdd20f 870a8fb2 88beefb3 98a1c835 9bfb0918
      a128d487 a4c6f808
      a6af245b a9932ce6 b15ae980
      bf86cc96 c01a4728
      c1227072 c5f46ba7 c6397e92 c717ec6f c7f23e64 c8e3cc59 d1a6e5b6 d2fbd366 d3b2aa60
      d4b9aee3 d4cd3481 d7307873 d9766efe dab72abe def11661 e0ac8b5e e3e0e829 ee529d12 f1de13bf f20711fd f9d1288a fd155667 fd715133
  conv1d:
    call: |
      0d1a6abf 2f6e4920
      317e8220
      356f884f 7a6fddf8
      7c76a92c aa17a807 cb5bb1ce cc1efdb3 cc620dc4 cd3f3bab cdaf3b00
      f013b89b f2848bb6 f7f0fcb5
    grad:bias grad:weight grad:x y: |
      01a9f139 02f0ee70
      0444113c 09b40297 0a637c36 0b212562 0eacb9dc 0f48f22a 12565b14 1bab522f 1fd1d3a5 20ffe1cf 243d287a 2c566d2e 2dcd7a73 2e33355b 338502fa 3c70bc2c 4742f1b7 479d9127 4a4b609b 4b253d90
      4be85241 4f43d5e4 4fb72f74 51c03c5a 5b15c540
      5e53ece4 679ee984 6c93b897 736e882b 78ef37a5 7c9eeda8
      7ca53970
      7fdf7c30
      87464f10
      8bf2d190
      8c586a18
      94243009 95adb6c6 960fb1d4 a378b0e5 a3fcd8a8
      a449bc4b a664545f aba76bbd af080745 afa298fd b12b4235 b2ab9b6c b32acc9a b4080369 b56457e7 b7576234 bc9a1f63 c8944452 cf5a7aeb d146da91 d2e72856 dd0619ba e1254fe1 ea82312f ee066511 f0f34c81 f11acf72 f647b3cd fed4218b
    grad:bias y: |
      53b1d5f1
    grad:weight grad:x y: |
      ffadd3ee
    grad:weight y: |
      9ec7b85a
    grad:x y: |
      57ca89a2
  conv2d:
    call: |
      13accfb8
      28836a66 3835c00a 4254568b 444d225f 4599fd80
      4c7be11a 4d65971e 5169e2f1 5b92ba83 5d8bce57 6e0c70dc 71d3e800
      72de2703 73bdbd2b 81ce1be2 83e8deab 8e73ba7c 99a3d6b1 ab6bdcf0
      b1242e95 b3d773a6 c82833e8
      cef00769 d7f7ab34 eefce60c f3a97351 f490cf5b
    grad:bias grad:weight grad:x y: |
      001cc3b0
      021b5a85 052e5800
      064ab529 0652b5c0
      0a435147 133b94b8
      146de65d 1608be28
      1657f467 219d95ea 27ea58d6 314f75a4 324292f6 3258f745 350737c2 369732af 37737959 3978f1b9 39c7578c 3ff3cfa0
      404b7498
      4141f14c 43dcf78e 4594ad2f 462f081f 477bc45d 4b4fcb65 4dfd4a5c 4f18ee17 4f6637f3 50637b38
      511c7624 59d238a3 5d4afec8
      60b32b06 61308797 617fe354 632e4e33 65d31a89 663c1c48
      720d7907 74232cd4 74ef5c6c 776d87ab 77785e97 77d2a0b0
      7d3c1864 85a8b5ca 85f6cf06 8b4a194f 8df9e1aa 8f6ce947 90cece58
      920cf7a1 92e29374 939ce0ce 9799138e 99d07c60
      9c96cb92 9e11833e 9e5fdf2c 9fd8e76f 9fec8ed2 a45942dc a4d42685 a754f8b9 ad963db5 aeaaf289 b3c95ae3 b5aaf6a5 ba3021c1 bbafb3aa c1b06a7f c6efaaf8
      c88a2d71 cd700a31 d19a90ef d2b9ba5c d2f9f7a5 d4b43787 d6d74e13 de721dc0
      e0edcbb3 e228f4da e414771e e965afdc f3a91228
      f7baa932 fb185efa fb6619cd fc9a6752 fda76086 fe566688
    grad:bias y: |
      0c57bc83 784b641f d3eb7944 e90278e3
    grad:weight grad:x y: |
      0bb27e81 28ace185 2948aa73 6b5c4fe9 6f00e03a 71e44476 784ea034 7cc4032d 7df3dcb8
      7e8999f8
      7f711aa5 818047f0
      8c437812 8e299ec0
      90b3719b a3de5ba0
      b2142a1b b249a569 d2fb6412 d5862030
      e0e9972d e47015bf ed58ca7b
    grad:weight y: |
      4e54ad6f b7a02534 d8158d3e e25cced8
    grad:x y: |
      2e15c0f4 7d3441e1 9efe92af fe903b27
  conv3d:
    call: |
      1b8e86ce 1d97f21a 28093845 3f896876 463817b3 72cf4394 75f6ff9e 7983a7ae 85acf7f2 91f2e3ad 9d7b96f7 ba79ae38
      bd3da3d2 e41763cf ec812bff ffadc79f
    grad:bias grad:weight grad:x y: |
      010c8b58
      050ca30e 064b8008
      09b87649 0cbdd60e 193f2fde 1dbecb25 1e80d5d7 33f6f746 398e2944 39a4d7af 3f283843 46207a12 4db73618
      5d2689bc 5f91028a 60d37387 60e2ca4d 647c43b1 6b822700
      6b96d5ad 6ea9a91c 6f4de2ea 7cb47369 7e308893 8b636a19 8d5cecd3 941ae117 9471abae 9828cefd 9951770c 99b9c915 9f218810
      9f357abd b345996a b3829fb7 b4f5753c c7850f69 c7cb537b ca46308b cb9f65fe cd3974f9 d6b63902 e9660c75 ea138aa6 f44cedf0
      f57b99ee f5be3de3 f601dcae fad7233a
    grad:bias y: |
      9bc820be
    grad:weight grad:x y: |
      4f8a1a83
    grad:weight y: |
      24f1257a
    grad:x y: |
      9811fd60
  conv_transpose2d:
    call: |
      026dbec9 1731ef50
      42bd0c55 4584b05f 4588f35b 4ab94778
      60999b57 60a32523 7502f765 7a7f67b0
      8811dbaa 8b50dab8
      8e08af7e a386a9b4 ac41539d b6f8fef3 bb966521 d0077ff9 dc7dd8b2 e8adf9a7 f8394099
    grad:bias grad:weight grad:x y: |
      061967e7 06ee89c6 0caa27d9 0e9d18dc 147900b1 18fc377d 1913b97a 19c85de7 2df726c7 30e23138
      319f4db7 342eddb5 438338a3 45296466 4a82d09e 4afde8ed 526b6a67 541a520d 54540e1f 56c0a642 58b5a913 592a1901 59d96def 5b1e12c5 5b9b8d74 5ddc9eaf 615c1433 63d96063 66a33332 67d3b094 69581f5a 72a6828a 7564025f 75da48df 798cd7c2 7a453ab2 7fba387d 81d35fe2 875ac38a 88222c5a 9389535c 9eb39c19 a2e97503 a96bc312 ab6243a9 af2cd0c9 b0e82466 b77b28eb bd3dd3b6 be4ab550
      c4556c85 c53753d0
      d6464089 d83356f9 dc4d3309 de286b7c df1966b6 e0dcd962 e209a75a e49e36fc e4ea410f e90ba63f edafd5f7 ef331ff7 f032e183 f20fdd74 f81d7a64 f909a376 fa122eda fcd2bf8e fd36f478
    grad:bias y: |
      d437a922
    grad:weight grad:x: |
      4f2d6265 82206cb4 e44ad09e
    grad:weight grad:x y: |
      2aff867d 3bf248cc 4c9bc44a 574ecc3c 640fb456 64d7151c 6d821170
      87c36046 8a723d10
      8af9b3a9 9c6eb6ad a46bad54 a5f9756d b7b65199 c0e02dc1 c1a1010a c945f19d cd231223 d3dc0678
      fad0ece5 fe0cef21
    grad:weight y: |
      6d619417
    grad:x y: |
      d25dc77c
    y: |
      2a9f499b
  cos:
    grad2:x grad:x y: |
      0d114694 0de57663 0e124cca 0fa334b9 11dea36b 156ceafa 19c31c84 1a1fa654 1cd8dd00
      208c3167 272ae765 27b2efbc 2eacece5 3231f681 36ec195a 45ff57a8
      4a78cb8f 4c7d7d9b 521093c3 54b33530
      5aa91881 61129db7 62f613ec 70db0623 77faafb6 7bb030b5 7c1ee8eb 82ee254e 83ce86ce 88bb18dc 8ba6ba06 996c2bcc a7941d02 b0cc88ba b5d95fae ba855894 c09a8141 d4028fda df1005f3 ed56086c f30bcb9e f66cfab1 fe04c679 feaee444
    grad:x y: |
      01383466 03d27182 07e0276a 0aefce69 0e4fb7d0
      0eddb502 0fca5c74 1141f496 1e0ce502 2d16507f 3145abf2 337e39f9 36faaf63 383e44dd 3e6ef148
      3ec1108b 4141eb73 429d3e01 4630c372 46d01987 4a80cdaf 5504d9e7 5737677a 58d2035d 5aadca05 641206f5 6f3f576f 770e5969 7949b954 79cda857 7ad05a22 8132e47c 897da0e6 8d7af5ea 91ed6139 9abcb7c8
      a182f593 a4555920
      ab8e531b ae1de1a2 b5f6b6ce c3113bad c38741ce c40cebeb cafeb3a4 d5f6ab88
      d643d398
      da7210f1 da949369 f6516877 f7652c3f fbcc5777 ff6c2ece
  cosh:
    grad2:x grad:x y: |
      05c60b93 0ac835f6 11a0ae56 19c8929e 1d0060a4 1ee2bb75 23689680
      268f9115 322f657a 54078934 5595009f 56caeaff 583552af 5ae26d96 5c9048c0
      6402d229 68a46009 6c6aeee1 7f3c16eb 7f6a4989 7fd9d246 8237870f 8c7864fc 8eb6f598
      909e829f 91efbfe2 9a184cc1 9c9167f5 9f7f6e0c a2d88f00
      a3576122 aa19d7da b537491f bae547b0
      c1b48df9 c9c88add ce7f39f2 e2b52ebb e8142e8f ebf06637 eec1ce99 f192fc5a f37cb52f fe1cac82
    grad:x y: |
      1034d5d0
      14899c04 15f897d7 1c7661cc 1ec12486 28b896f4 31402570
      3345fa9d 35e05cc9 3ba699da 403daeb1 4eb6b30a 5030c5cf 50fedd4d 52a74f21 63dbbcc2 640c22f6 65a258a5 66d9c8c9 6cd7ae3e 6dd21a67 6f3272da 76982229 7974280f 79df8b27 7cf0be95 84fa8cee 858f9712 8713e964 8f0e1aca 9300ddec 9481c1bb 951a1405 a5b32568
      a610129c ab0a15b2 abd58930
      abf2383e c063bc6e c0985f9a c4c3c5d7 c94fc8da dc0fcb49 e06e345b e1532832 e2467efb e483886d e4969a3b f5f12104 f741dacf f76b9a76 fca4bed4 fe3a40d6
  cross_entropy:
    call: |
      aa0738f7
    grad:x: |
      4cdbf48b a382e9d6 dab3990e
    grad:x y: |
      002f4e3f 0199159c 0a2dc8f1 10b4af22 1d1da1b2 1d1ef5ea 21864bf1 23ba92f8
      23d88368
      24a67974 250b657f 2c0b33fc 2d122af0
      2fcd2337 35d05b55 36a89374 3743f0d0
      3b00c145 3ba964bd 3d80bfa7 3f5e037e 40f6ab4e 41273f87 414157fc 4187c731 48b33c5c 4cb74aa1 500cc01a 51b6469d 54b839b0
      555d87b9 5b86b152 5d8b8792 61139f2a 624acd85 62b16ecd 64a6e223 67951432 680a8e38
      6c0d1709 6de812e2 71c44f9d 73c1caae 743b0985 74a9b48c 7a6bfb8e 808c5438
      810c99ba 8447af3a 8a63c6b4 8e7fbea2 9011bf9e 9064cdee 91250284 919fc7bf 9b2ac158
      a455e19c a49bf9c8
      a6f98da0
      b1018df2 b341363a b800171c b9e66a8a bb7a528e bb92d583 bebdfd36 c1074578
      c16706e8
      c21fcec9 c2bb2630
      c3cce7b9 ca56b5aa d36bdae7 d9bb221c dfcd5b5a e5374f85 e75bcdf6 eb18f53c ece3e267 f313796e f543789f f66df82c
    y: |
      06e83913 10f04e14 13873468
      55d319ad d5dd32d2 de90b7ce e810b5e3
  cumsum:
    call: |
      598e0b43 7fba5522
    grad2:x grad:x y: |
      56d7861c 73376dda 89a7c4a2 9e4168dd bba1831b bbb3f8b4
    grad:x y: |
      058fb321 05f11b0e 09d242f5 0b5c8f6c 0b8a2788
      1053d4e7 162847b4 166633f8
      1c7719da 21c3a203 2661eba3 275d65cf 294dce72 2d820b98
      2fdb9b9e 30f759e4 329138ee 35d7baac 3830a40b 38e0a626 3907426a 399cdb1f 3a8ccb40
      3d7d582a 3de6a72b 400ec72c 423968db 47f97efe 4dd78230
      59904699 5c6513a2 5d7bdb7e 5e2e46ea 65312eff 68a2a24a 6b356678
      6bc85920
      6d66af81 6e76758e 72ba8cd8
      74bd7338
      75a0bcf3 7cf4b2ee 7d7b3ee6 7f753dda 804f68a5 85416cf1 881ec8ff 8843ef53 8b097edc 8baabc9a 8bc26067 8cd0ab4d 8e62115f 90d289fe 922cdda9 94726b53 9995cfd4 9ae701ad 9c4a1663 9d9b27da 9ead990c 9f933d01 a14d1481 a2a9ddaa a4b67e95 a6d799e9 a8d24e1f ab5bb60a abd3c24b ac13a63e ae0c1bfc b34e2343 b3ec40ef b8ee3cdb ba58c560
      bc845ebb c68fa54c c89f0ef1 c90e8e45 c951fa96 c9ca0597 cd6050e3 cd634681 cf23bdb4 d02a096b d574ffbe d7f2cf35 d801eb3f d9355625 d97bbb80
      da587b39 db6cc623 ddf4be04 e06b346f e0a7e8c1 e54e0036 e80c146d f04e18b3 f14646b3 f63c2365 f7d0a7c5 f861b725 fba5672b ff4028c4
  divide:
    call: |
      c5a0f82a
    grad:a grad:b: |
      d4d10b53
    grad:a grad:b y: |
      00fc6148
      021b7813 0232ef2f 0496a5e6 0543e188
      056af1f7 067af110
      07c95c18
      0a1d080d 0d1d1eec 0d6c79ee 0e221fec 0f86de79 1116329f 166bd574 17079b69 18206fb6 19ebcbc9 1c118a10
      1c607495 20d567d9 216788ed 25320dd3 254196f6 29f2e9ff 2e055b93 2fb8e241 320d2f37 32293a5a 343cfc8f 366a2df1 377ecde1 38356eb0
      388f8386 39e68503 3a641acc 3c1ae6c2 3fcf44cc 407bc319 41ddb078
      43ae6117 450e364a 46053f17 48820940
      49fb4bf4 4c2270f9 4c52bc8c 53c448e6 548088ce 55a73b94 56d976be 56d9ba0c 5779fd60
      59532808
      59819fa5 59ff6339 5b785138
      5d5f1a80
      5e2409f1 6119a61a 6956247b 6b09eb4a 6b95a3b3 6c52b136 6fbebd46 72433a37 73c98c6e 74f8b4e0
      767c2dd6 78f7803d 79f1bdb3 7e46809a 816da535 8c330d34 8c40dd80
      902e2519 93cf375d 95aefba7 96181b83 999c250d 9a6e18e7 9bace9b8
      9c4c89c4 9ca53995 9d4e674d 9de179c6 9e510f06 a3cea0dd a3fa6eac a8dcfa27 ac7c839e ae398d49 afcf0c85 b2b262aa b4cc9ea4 b5411d39 b645dc28
      b81676d5 b9a1905e bd01e9e7 bff883e1 c505f3c0
      c8adbb7f c8b173a3 c92038e2 ca8d96d2 cb8f9c9f cd0c6321 cd51d8be ced34771 d198ddf8
      d4a6ae70
      d5d0d550
      dc710958
      dd2d2c06 dd5d96f2 ddf64176 e186c973 e2302add e60f3d3c ebd25b34 ed43ed8b ed5c9674 ee0e2428
      ef905b80
      f021f85b f37e01a5 f87986b5 fb3183c4 fc3e87f2 feed31f9
    grad:a y: |
      12b96cd1 1f366025 20ad50c7 2d225c33 3fa36186 6a826f31
    grad:b y: |
      81b5d432
  elu:
    grad:x: |
      3a189a40
      628f65fd d1de7420
      fec0b994
    grad:x y: |
      002da24d 0072049d 00f28de4 03ff8542 04c73922 0817b4fa 085e97df 0d474cbd 0f22cc2a 0fcb5728
      100413cc 11b0febb 11b22a4b 11e439d9 133f2339 1447088f 14802029 171b49e5 1c0a4943 1fd6111b 22974bc4 253ac02d 275cc712 27d412fb 285edf83 2973be5b 29bffb88
      29d2a7eb 2a10cbaa 2bc8d246 2e4c44dc 2e6c6982 2fb5846b 304f8c8f 309adec6 309bf7de 31be3c83 3329e2f2 346f0efb 348b87e6 35072b3c 366d1828
      36ed80d9 37e258ad 37eeae2b 3a68bb7c 3c17bf53 3d1ad892 3fe81984 436c3fa0
      45f7c051 47752428
      4d8e9ffa 4efcd888
      4f287cbe 52625a69 52e82383 530ba0a7 541ff4aa 57c4d3ad 5ac74551 5af9cb07 5d7511b5 61498e71 61d3dd56 62129974 662f1c44 685a21f6 6a87dbbe 6c2e796e 72086d2f 73596871 77589568
      7ac67356 7adda9aa 7e287997 805e05de 80770326 85020cff 86a2a70a 86bf3092 88883773 89f92eb9 908d6eb4 93acfce3 9478be89 9588dfab 970c639b 970c855a 9753c54b 98f2fb21 9e95c309 9efe083b a1e98938
      a3527e19 a4dfedd6 a5f28c0e a63e6189 a85b84a3 abc1adf5 abf9cb59 b39f363a b5b7027e b6d64aa8
      b82e8bad badc4f36 beacc0ed c00352f6 c12e332e c17c5224 c22278d6 c288408b c42caa63 c74e8136 c75db9e9 c7a6ee4c c9e4f4ed cb0ebc92 cc7d23b9 ccc9937d cee8f122 d70634c2 d8f0501b db571ce2 db7511f6 dc734788
      de051300
      df84dcd0
      e077b680
      e2ae1fe4 e2f1b934 e7485254 ecce9277 eeba39f4 f0647549 f0abd90e f1f071ce f297eea6 f67c65e5 f829311c fb7a03cc fca0e947
    y: |
      2202b0fa 7de7e2fa 9f3bf983 e6cbf133 ea9985fc
  embedding:
    call: |
      cff270c3
    grad2:weight grad:weight y: |
      64efaeda ac79401b
    grad:weight y: |
      07355662 11cac745 11d935ae 13b7a576 21a95235 21e0e744 22f088d9 308611e0
      30aa2744 38fe5a12 398afb3b 3b14e51e 4185fae0
      42f7f3d0
      43d3262d 441e721b 458e15a0
      4839eb71 4c0381b5 50b3f34f 51dac7fb 51e8b566 5d2fbb10
      5ffd07e3 6249976a 74a00ec9 824e21d0
      8565cfe2 88b6aa6c 93703ca6 973f607f a34a6e06 a41a01f0
      a550544e aa4c7e9e b640ae6d b7a08a96 badf0e65 bb5e6c73 c56ae14f c866ea17 cab9044f cfa3b8a3 d29dd70a d37c35b6 d557baf9 d647d564 e089eb1c e8ddcaf5 edbbb7bc efadc7e3 f3820bdf f64f80c0
      fc75ce48
    y: |
      8c0175d5
  erf:
    grad:x y: |
      012a7159 07d7efaf 09808177 0b5b9b97 1ba3b261 251ea160
      27e15a7a 2aa5bd6e 2b8576b5 34477d41 40ce3866 418c82ca 42344a64 4384b518
      446e41df 449ba769 4f03a6a3 538ad129 53c9844e 5a5cac82 5dfe83af 5e144169 63364aa5 64cebe1d 6572c08b 69d6da6c 70801ec8
      7112a703 7483956d 755ca50c 7691db20
      790f54ad 7dd48a8a 7ef9e7e8
      803c70fc 85b8e666 8dec6705 8e775282 8f377de5 91c59d36 920d6c91 9468ae60
      9654165f 9c25fc91 9eb6736c 9fa67dff a03bca93 a4346dab a903f167 a949de12 aabb39c9 aacffc54 b1eda178
      b27a7d63 b54dd8c1 b5de4ac1 b96c793d bfb61a2e bff4b529 c500e968
      ce134374 cfc8a309 d09d41c7 d28c8714 d35607c7 d5e3a331 d622e713 dbb38017 dc6a5f91 e3f66a20
      e4a9aab9 e50fdcad e57e4d1f e896e198
      eb438546 f3455a4f f9720f2f
    y: |
      0333a75f 0a9fc71d 142c45b3 1be6e3c5 288ad22f 29d65d9b 2a70ae47 42927121 4c194f7b 52fb8f54 610715ad 6bb4a2b7 6c524cf6 88159a46 92ca4243 a62ea3ff c277095b ca56c956 e1efbc26 f02627b2 facca6ef
  exp:
    grad2:x grad:x y: |
      012e8722 0946bbea 0c851085 2aa06d26 3e0d6113 3ec31d1a 3f495602 45568fd7 525b7ad0
      5839a5ec 5a3585cc 7199069a 748cfb5d 757adaf9 7ce4c795 7d3cc188
      7d747f0e 882978f5 8ff14778
      93451de3 9a0a9dd6 9d5b356b 9e38dcec ab60e273 b57565be bae5be95 c3237e88
      c6f9ff8c cbc85dbe cf47c2ea d17d263c d17f3ba6 d54356b5 dae2cfed e23683e7 e3f29c5b e6e7619c ea815a9d ec0c7b56 ecc119fa f236a120
      f23b07cf f4bff213 fa6c536b
    grad:x y: |
      07172bf0
      08b6fb7c 0b9da10a 14216faf 18d1ce19 238cb44a 299d47f3 2a4218dc 2a97c386 2ef86518
      2f13551c 303ab858
      3285b69a 32873da7 390445f4 4d41f8d3 519a3ef2 52d24182 5bd28670
      60ef3538
      62c7b2f6 6667cb4f 6d32a5b9 72a922a9 733875cc 74fd83ae 861e7f14 8d2a5d98
      8dd75fe7 91000a8f 93e42be8
      97445251 980fcecf a2d6cf3b a3c99d04 a51c75a6 ad1d648f b1cd8a10
      b3ffa4a0
      b7addc3e b9d079be bef23e68
      c37d6916 c3a62f84 c48de5e5 cba1969a d6237abe d9b086a4 e48e9344 ef150a3c f294cb57 fc01a6c1 fc3a97b5
  expm1:
    grad2:x grad:x y: |
      03b06728
      127001ee 167b8a76 19a524b8
      1b872007 31399b68
      33d3f258
      34a36cd0
      3ccb5018
      3fdb2900
      410110af 42ffb40d 468598b0
      49692c67 4a79557f 4b2642bd 50e5b08d 52d29f52 58818db4 63d9f609 686fd83b 69aa9d6e 70b9b992 7f88c9f0
      7fcab553 8105ed70
      88835b04 a3dd0bd6 a5102f19 a8a54e06 b2149042 bac5569b bda2d87d c97c55c6 cfded0f5 d1030278
      d311cec6 d7fd9ce8
      de174b61 df0ff6cc ee751182 f6d56397 f8d29936 f92d52ad
    grad:x y: |
      0249da85 07948769 0b77605f 14d70238
      1594b16c 19764746 1c47060f 1f89e1d6 24cb452b 292c6d4e 29c451e5 2b047c58
      2fa405e1 34026550
      3c529001 4bb23687 4e0770a2 4ed4e55e 532ffc0b 55255aff 56ab6a91 6128757c 64ed670e 66003b70
      6658dfda 673babb6 6f7347bf 700bbd18
      7b467834 890557ac 8a65e12a 92eed025 92ef8267 9a7b4dad bb5705f9 bf41c001 c1957c4b c21bd64d cd05ca15 d07c1896 d750a83d da27e546 de746048
      de879cff df4d5b93 e040db5c e8f05bb2 eb150195 f15b6596 f3979ba8
      f467cf61 fb13dd14 fc8a8f4d fe7b75b3
  floor:
    grad2:x grad:x y: |
      047d8cbe 1ecadc2f 28e7a7ae 3017907c 4bdd28f5 56142966 64f22d2b 7e3a79b3 7e62556b 8f37045d 94106cb9 9bfe9c9c dc0afb50
      e071496f e634dc2b ec696e20
    grad:x y: |
      04a1e7db 0a4a8b5f 0e315260
      0f903b77 1525e3b1 18dc3459 1ae92b37 1fc9fedc 261b4731 2d4ea933 2f3fcfe3 32c6c87b 35423666 354bf09d 35cc07c5 37dd462e 3dd636e8
      3e3e49c3 4254d455 426297dc 489e3035 4a57216a 4c3e498c 50231e14 5301f90e 5b110bc4 62583a59 630bcf5a 66557548
      67336909 68346a4b 6d7bd18b 6e4886e6 7055528a 7aa11055 84e20f37 8556f35b 888f4df8
      8d574d74 92fc9d20
      9f39606c a18e578c a20aac1f aa3f1aa9 b87e9361 b9bda92b bd1dd092 c67195c6 c7624296 cd2cfc32 cfa12d70
      d227c4bf d43c9c78
      d663c4b6 d8cd4994 dd167de8
      df80cb5b e9ffad47 f1479a05 f1de9034 f79473a9 fd08c161 fefdd6e2
  gelu:
    grad:x: |
      598f9672 6bc99bed 6f2395f4 87dd898c a5cbc5bc b0653ce2 e5c9f821
    grad:x y: |
      000a2177 00ce9262 04aa58ce 0d0ef26e 0f037645 153c4c21 15ec4eff 1f2c7174 26a3d533 2f823afc 34b4e1bc 366ffb5c 3675d6a7 3842d146 398a880a 3a4bcc28
      3c557a08
      425d0893 43cd8723 45f6ed02 485d4690
      48958f20
      4ba5bbeb 4ddb48ee 4f0f9a40
      5301a94c 5c0b00e8
      5d898370
      5f01fe71 617ac1c8
      63cba28c 7130f1df 7179de95 7353619a 7808ba35 7aa10a3a 8115f850
      8163ab4e 84ae4f43 87a7a7e7 8bad4870
      8f5f619e 94f9216f a0706440
      a8f28c52 aec15601 b0d807ce b2031d2e b33d3576 b68bbb4c b6ea552e be9648e2 c09715a5 c46fa348
      c47fce4a c6cc9655 ca1be49b ca525693 ccf58cfb cd124779 cefc2603 cfd9f4a9 d0621828
      d6ec99ae d762c10b d82e567a de07a84c e9f56247 eddf6d3c f129b869 f479cfdf f589c1d0
      fb0a2185
  group_norm:
    call: |
      2373e32e 2aa6a264
    grad:beta grad:x y: |
      977266dd
    grad:gamma grad:x y: |
      379d3025
    grad:x y: |
      00401684 1772aa04 19211cef 1bc6126b 1e735763 20eb7e2c 2912970d 3bdbc81d 3ea0f96e 41c05b6b 4dce282d 5812154b 585c53ad 5c203a39 660e9b06 72588ba2 822013f5 83c085dc 85e79c45 86efd61f 880b7f8b 8b16cc7b ababfadf e71c3afc eac40ade ed361383
    y: |
      dd899051
  hardsigmoid:
    grad:x y: |
      021169b6 070170d7 0821ee4c 116158ea 11da1f67 12ee1660
      13010587 1942475f 1964c770
      19b223af 19e3b0f8
      1ac016bc 21916e48
      21cb77ef 24983076 2d3fbbc2 2e80dc5a 30be59d3 31d7a709 374f7082 3e4e5d34 49def0af 4bb7f6c4 4e92871c 50704733 51ceb96c 556ec0d5 57206217 58d93e87 5a7afc4d 5c4fedab 60dfcf69 60fc5dbf 64786318
      6c105fd0
      6f2bf48c 6fac2133 73da5f3b 7aa01ce3 86a47861 8990a012 8ee9a2cd 91064442 95b6f915 976de3f5 97cd17b3 9b1b7c8e a0ed2072 a3973faa a44d59cb a6bfa5cc aa262476 acf71d4e ad758cf1 ada0384b af36596c b57b515b b8771a24 b8a6e734 c28ea5da c2eee050
      c4f6f0eb c53db974 c924e6f5 ca935674 cd049b4b cefa9b56 cfaf8b75 d988e67f dcb55866 dee197f6 e4a4383d e4fc3353 ecd2f79c ee2da2b1 f0a8edcf f0af241e f2537c73 f52c7b55 fb6e38d6 fe23c680
    y: |
      018cbd00
      36ccb526 7fd07ac3 eaa7a342 f4f67b18
  hardtanh:
    grad2:x grad:x y: |
      221bf83e 29c1d4ab 32f9483f 48e691ea 4aba22b5 62947260
      7d3a0e7c 893eb378
      8dc6286e 97f68ddb b8d98805 d1ae3dda e1cda8aa ea8d16ff ecc7d60e f4f4f3cf
    grad:x: |
      9243d863
    grad:x y: |
      0053262e 0079fd05 04f35f97 05a82fc6 0644d795 0d52550a 0e0c6191 111d082d 1ec2ea36 2123644f 29ec3db5 2e5563fb 3561b61a 35c1bb44 3cce4fde 42bb10c9 46d1960b 4bc622e2 519c3818
      54b15bfb 63da3587 63e4e6dd 64a54225 6583bf28
      6d346a4d 7279b258
      765253ab 7a1e5516 7a6441f6 7e5dd52f 8aea8892 8cf8cf50
      90005f8f 9106c57b 916679ca 92f4f121 9437c9f9 9737c2af 9e7f717b a0f199e1 a592c2e5 ae13467f b15074a5 b266cbb6 b8769288
      b9ef1167 c8791263 e6214341 ee9f94c5 f170bf30
      f5d0c689 fc3c5841 fd48d431
  huber_loss:
    call: |
      43c2d439
    grad:target grad:x: |
      67fcce96
    grad:target grad:x y: |
      01529c19 0209f1d9 04172fa4 0458288d 05dce42b 0888abf4 0ab1a99e 0c055ec5 0c68e836 1556a4c7 15e30164 1bb37c1a 1d5cee80
      1f172b88
      200861e0
      20a6fb21 21f7c462 22a4182c 2b4af02e 2cf6a27b 3213df6c 32453003 337a778c 370df409 38a59588
      3a79a119 3b678422 3ca5230f 42279323 482a1d5b 49d92cb4 4ae2fb7b 515529fb 53aab148
      54ea2b8c 5a153586 5f759b49 6237f05c 6528c832 65512465 68b45716 69d96adf 704a658c 717ed896 72537cc7 79fbabc1 853f70bc 85c9852b 8ccd1b1c 8ec0f71f 90ab2895 91e679d8
      92cc10c2 9964c7c4 9d6e3762 9d98ee7c a199cc46 a4626844 a56db86a a5e27446 a61b478a aaa11e9d b1e4fda1 b442204a b5d75eb8
      b89d0a4b b9fdb22e c0e92cf9 c4ab2f0e c517f3fe c52e530a ca249db8
      cc81c165 d0ac422e d4bf3c5d d781c549 d792980c dbaf9a93 dc3a4f0a de704324 dffdad93 e0cfd75e e130e9cc e4356543 e9612aa3 e9e9970c ec364ebb f1dbc82a f66b5583 f7ea56d8
      f8629027
    grad:target y: |
      3c9f8ff3
    grad:x y: |
      34434f82
    y: |
      1b0a5a49
  hypot:
    call: |
      b2695e6e
    grad:a grad:b y: |
      03efb10f 0431ade9 04c77a0d 075fad28
      0887de12 08b37816 0bb1b354 0ccc54bf 0e60bdfb 0f4f0621 194cc3c6 19fab46b 1a10102a 1b909cc0
      1bb39ed2 1d872379 1d94fd19 1de5273d 1e326c58
      1faf8b21 2110d0fa 2193fe14 21c080e2 227907a6 26397c5c 27be7cec 28c850b8
      29a7a2c4 2c7461c7 2d447705 2f7ddf9d 31fb8d19 32628461 32c7900e 34bf991e 369ca10d 37ec72d1 39b53ac1 39f6ccde 3c7481ed 3cbdeecd 3d090bbe 3db8e096 3e301b26 3eb20cf6 3ed3236c 4072a021 43731f83 46a23718
      4758f080
      47ac61de 487d5db4 48a440a6 48debcc5 49b8b007 4a263266 4d18c9be 504c5b0f 508b6da6 52e85c20
      5803d96e 58c5da7e 5bdf5937 5c65a3c7 5d046152 5da1a539 601a3dfe 602f678a 629f51b0
      63ceaefa 652de61d 65fba8e1 662c0075 67f1b91b 69f73ead 6a73cdf3 6daa40a2 6e1714cd 6f105d44 6f44ab3f 754ccc96 76d38d6a 788a54d4 795b9c59 7aaa6f20
      7b20e8d2 7b3e88f3 7dcd58a3 83786038
      8446432d 89438bc0
      8be38c2a 8fdc9bcb 9106112c 919abba0
      929b5dc8
      946fbfd9 9989c14f a05e91d7 a17bd80c a2e52332 a4cc89f4 a4fb06b2 a55dc2b5 a916f884 a9e64360
      ac9bdadd acb484d3 ad463ad9 ad84c3f1 af68048a b2156aa5 b38094a3 b89b2919 bc3b50a0
      c007346d c0f74a26 c22bfcb0
      c41e4653 c59ecb57 c6b476d7 c80ab370
      ca647ed1 cc36da66 d28ec7f1 d3092151 d4e3a12e d577dd5f d8adac2f d9f02b0d dd4bb01f e80e9a02 e8d92d75 e90510d5 eca3bc63 edfb9e7b ef3380a9 f05f6d82 f086f054 f10c0d6c f3bdbe10
      f782a9f1 f9a4470c fc0425ab fe1e9875 feb9734d
    grad:a y: |
      ca7c3410
    grad:b y: |
      214b8f13
  instance_norm:
    call: |
      b4db6b13
    grad:beta: |
      5a8505bb 6ae4b79d 8729aca4
    grad:beta grad:gamma grad:x y: |
      02ce8773 0535f58f 08788ea1 0b945722 108d5fe4 174ac050
      1fc24786 2156b01b 22bdf923 22fa59cc 3634d640
      3a3cb4fc 3c2e6899 443179d3 473c6e40
      56410439 5ab6f9dd 64148c03 645b2c3b 712d244d 74bbd0cb 75481712 7b964e53 7e0a2170
      81c67885 90a1f550
      966bc88e 9b79bbf5 9f3226ad a14ab146 a4e3d2e7 a8abf285 b778b266 b920f5ae b9836f07 bd9c919f c2cf5350
      c588d97d c5d33cd6 c7c54c89 d1586d9e d9b64bec e3fd9ded e55de17a eb751a3b efbadfd1 f182a832 fccfd31c ffc9ddc8
    grad:beta grad:x y: |
      d50822fe
    grad:beta y: |
      dfe4a95a
    grad:gamma grad:x y: |
      95b83b13
    grad:gamma y: |
      4409b069
    grad:x y: |
      21e58eea 299ae379
  interpolate:
    call: |
      11939cc5 30a1b2e6 3142f36f 91922e84 b798655b c25b500f
    grad2:x: |
      8f168e0f
    grad2:x grad:x y: |
      478060ce 7727224a bfb1cc8b
    grad:x y: |
      01341d30
      0319fcee 10f27f72 134d89fb 1859bb05 18ef8cdc 1949d43d 19de4962 1bdbf6ee 1c024389 1ce5d569 1dc0a5ad 20d26790
      25590251 28e839c2 2cf2417e 2ddfd6db 2f20a423 2fb269cf 3193cbaf 33eb15df 35b5b96e 398fb417 3ad0c471 3e1f019b 3e3901bf 4185bd71 443cbe1f 4538139f 4907d035 4adc65bf 4b4fb711 4b90c58e 4d82a1c1 4ec28970
      4fe7f9b4 51f34fcd 5433773e 554f748f 5ed5fbfb 6659b8df 6b5bbb9a 6ba67d07 6c7ee32d 6d1d2d46 6d687f6d 73c80dfb 758fc173 7ae2979f 7cb04512 7d9af044 7e5045ba 7f8c801b 8254f82d 8275786e 86ddbcbf 87e4da73 8933a5b5 8a3dd784 8ca5af21 8d8fcf81 92eee562 94168a23 9cf2b757 9f1120ba a025928a a15361f4 a2f26409 a35b3c5c a51e0e81 a6bf0a07 a8c1fea8
      aa62a646 ac3f385c b0f71c95 bb4169d7 bfdd0e0f c3df82c1 c7cad94f ca8fcda9 cb5d7a6d ce6799cc cf5324d6 d12fd69f d1deacf3 d1e4118a d4e6f6ae d53f2d2c d97892ce d9ce46da da318968
      daac5633 dc8699d1 de2e11f9 df6cd1aa e843450a edfe8980
      f327be57 f583408d f58353ed f5f9d86a f61c225c f80b425c fe838e85
    y: |
      9d8848d2 c59a4d1a
  kl_div:
    grad:target grad:x: |
      0b2c8a0a 1c463429 2a2490d6 2bdfe001 35cc65e0
      378635f4 3a54e72a 46ccd8b2 54a326be 66db8227 70f6d530
      7df6fdf4 8eeb9d5b a0147b03 af157fb3 bbaba0d7 be79fd9e be9abf1f cfaf4644 d1ce5e02 d8ba60e7 f19c96d4 f1a5e521 f86efd74
    grad:target grad:x y: |
      01b86ebc 02070a2c 026aaf0e 059209e2 0812eab5 0a3c54b8
      0b08e9a2 0b128376 102c8e26 11cb131e 1373595e 1630bc4f 1999ed9e 1b6eaaf0
      1e6a441c 2e0039b6 2ebcff6b 46894af1 4d4b369b 4d956884 4f7b2151 546ab7ca 5b4aedce 66b6102e 69a37a01 6af44b0f 760c51de 7f1aa4a3 82d939d6 8a994404 98ab5845 9dcc0c67 9f17ec0e affdb073 b18013e9 b9fc6b26 bffd1c39 c18c95a3 c2354a91 c3ba64cb c9de21d3 d73100c0
      d8054657 da0ba2d6 dadb4068
      e287e1f2 e6f1240d e73047db e7811691 ea8fd5bf ebe9a4bb edc56112 f2affa7f f2f51cd3 f5ac9eb9 fc77e765 fd5a8b21 fe097820
      fe8b0905
    grad:target y: |
      1c96a121
    grad:x: |
      204ec024 c8134d51
    grad:x y: |
      e8ee00c1
    y: |
      7b697451
  l1_loss:
    grad:target grad:x: |
      9e9074ad
    grad:target grad:x y: |
      034e5c62 035e6cba 03e186ad 04875294 06872968
      0b23fd79 0efc24ce 10824550
      1700ce9c 1840e857 1aa8fa52 1bc90b16 23454832 26196325 26322a4f 28237d27 28eef7cd 314a50ac 335087f1 356e4ebd 37ebd6e3 3965f0e6 3cba2951 42c5dc05 43ec674a 4742caf0
      474766aa 519effff 595a91e7 5c010251 62263e87 625b9648
      62a78d6c 6c0a9d6a 75a1a127 76702e23 79a78940
      7c53ca87 7ff8d490
      8a061b3d 8fd1886b 9169b278
      94cf6f93 9691633a 9970fdf7 9d2a988d 9d5151d4 a47d58fe aa3163ad aa985170
      adedcc5a b1316781 b2c12a57 b57f0101 bd08741c c06e7259 c1bda615 c5564626 c6d36756 c7e7da4c cb7f6557 cc11bc55 d08f5a76 d211bf38
      d3b1cae8
      d7f2158f e2dfc621 e7168e5e ea7943f8
      ec8c375c ef4e3ab9 ef7e56ab f32ab9fa f399c487 f756db10
      fb843729 fe7d7b26 ff402e6e
    grad:target y: |
      f461cf56
    grad:x y: |
      52f3ed4a
    y: |
      691a3b80
  l2_normalize:
    grad:x: |
      bf5e8a9d c700b8a7 e82fbd79
    grad:x y: |
      00585441 00b23a8a 0196a8c7 0a55588d 163ecfbe 1e813a52 1ece9a7c 25b8bf87 2714dc76 2d8f5e45 3b6cf7d4 3eb8bbab 40ca7b3c 4398607f 44176c14 4555f124 47f723c7 53eee508
      54ad554f 55c0f30c 56e0cc42 5efd3fec 5f4aee4c 64ddd7b2 6a1a4ea2 6b2ef3b8
      6c21166b 6e5780b1 7065eb92 756400e3 75a0bdcb 76035002 7753af14 77fdf112 7ae91141 7e4c5e06 7eb084d5 82e025c3 8b0e8ebe 8b1fbc8c 8b5323d4 8bcfbea1 8d84fb14 917772a0
      92000807 9675923c 98964bd6 9a62d6f5 9b66dc33 9ba880ff 9ead131f 9eb90584 a01a08f2 a920d1ac aace7516 acff081b bbb3687d bd740f30
      c8ceba80
      cc055509 cfdbaa69 d08944c1 d6f194f9 d97b2f61 df6fd75d e2899203 e3170787 e81c411f eb858189 ed2e5146 edec1ba5 ee54c3f9 f62e556a f6dcb727 f929e7b7 fecf4b2a
    y: |
      32726ef9 438cabfa abd1268f dd8f8ed5
  layer_norm:
    call: |
      224dcc04 a4d7d5aa c2f9ff84 c60c2fb9 cd8fa73a
    grad:beta: |
      339182c4 9650660f 9c8d4bc7 b3a24e19 c6126263
    grad:beta grad:gamma grad:x y: |
      03c60a28
      04c71d2c 0876ae24 0b201f3a 0bdbf986 10201b16 13961e09 17071e48
      17c1cba9 18074935 18dd9c19 1f302287 21564a7a 2be818f2 2d3b94ba 2ec0f4fc 31a7ea43 328ecd85 340bcf7e 371e7252 385581e3 39a03894 3ac79d60
      3dd8d5fb 3eab7ac6 3fef7a0c 40da4427 46b772df 46e4d78f 4783cfc5 52e1627b 53b62ac8
      5a4e06e8
      5c40c0d6 62c245cc 6d00c0c2 70b9d157 79fb0298
      8551b6bf 8f792e33 96751871 9cbeb7a1 a2536247 a37315f7 a5962e03 a6d98d45 a76282dc a7b280f1 a8f79d6b a9ace7a8
      aef95b55 b2002f62 b6cfea88
      b88afd2b c203a683 c3aa3191 c3b6f1fb c5382e0c c78ed7b7 ce70c0dd d3da092b d605d09c d8b6f5d7 dc56420b e19c04b4 e1ca2f40
      e2e4b949 e3769614 e443dd03 e6561a3d ec6ac1a4 f1be0d87 f5c8da28
      f72086b0
      f8a1a50a
    grad:beta grad:gamma y: |
      b5f307b2
    grad:beta grad:x: |
      cbfc7c23
    grad:beta grad:x y: |
      7bd98c76
    grad:beta y: |
      0bbeaaea
    grad:gamma grad:x y: |
      2c3c7c6a 7675e1af
    grad:gamma y: |
      8fbc59e6
    grad:x y: |
      20943733 20cfbf01 39209490
      3b747f1c 3e387349 4318a89d 46dbb37d 49b5c11f 4a50f5f0
      4d271049 5818acb1 5ad066d4 61f038d7 6509409c 68562de6 6f72c830
      71d9d060
      79c423ce 7a336080
      7ba1fd09 7c003d42 7df84777 8369c2b0
      86b61b07 8b8e465c 908e4270
      9a916f31 9ac40576 9ce1705b a6f4eb76 ae673b69 b12fcf2f b4f01698
      b56ea9b6 b5eb00a8
      c2285456 c8c9ba46 cd97c92d d478e2bc d9c1d989 e2dc4fb8
      f6ae9d88
    y: |
      4870ebcf 590d81b6
  leaky_relu:
    grad:x: |
      02d03584 06f4c512 2fe07085 372abbd0
      4e90903a bfb30924
    grad:x y: |
      14d9ecf8
      1a72edef 1b589874 1d3eff55 1db2c393 1ed29456 29b44138
      2c55afdc 323f5a4d 3f37487e 43c63411 46365931 49071abe 4a4fc8b1 4ff51afa 5ad05a4a 631ee07b 6560cd6f 6781a9db 6ce931cf 6e4443e8
      6e6f8f41 6ec6352d 6f2875ed 796e7cb3 7e4a27d9 7fa274e9 8a21944e 8cb612d8
      8d4defbf 8e5107d1 8f9d3530
      9276ecde 94466f71 94edc5a3 9a716890
      a230a1bd a3cedaa6 bcc39576 c05eeba8
      c33bb4f1 c9fac87a cb99fc88
      ce622bd3 d7f2d6b6 d8e2f261 da3cd85b dc2883ec e06eb145 e231a5f4 ea8db8f1 eb5174f1 ee59b6a4 ee7a4690
      efb7ffab eff10d48
      f218e637 f3582181 f513dd85 f7bbdaa3 fadfa9f5 ff4c71e4
  lgamma:
    grad:x y: |
      0698c6fb 0cd5b402 11bba4c1 1829284e 187a06d4 1e526f2b 212b0ff7 21e5f7d6 271e2859 2eec43f9 31a4fbc8
      31d081b8
      3456251f 35048271 3589c89f 368d3fff 3b2a197c 41f45960
      447c2bfd 4e462ef3 4f0b3130
      50d41b77 515577bf 51e9f11f 59abc8ef 5b4e3f86 5cea1c82 602434ee 6546861d 68a6dcfc 6a5df904 6a924c3c 6bedc570
      6e6953ea 76ca6dd7 793b559f 7fb91bec 82076fe0
      827d306a 8438135d 8809163e 8c4a378b 91bd5654 94651f03 97df93c1 9bdfe425 a0d8b3b4 a3284219 a557fbd0
      abbc7155 af03ad0d af4b90fe b03ac36d b0d6d785 b2e1d98d b5c5f4e5 b99224ff baf1734e bc9cd00a bfbc6f75 c08762d6 c4271b6f ce95b0f9 cf2b993a cf405c88
      d04248b7 d51c74d8
      df7821da e332f111 e76e0c5d e9a2e328
      f655ee5e f862e9bf f9ded8a4 fa1f9c86 fa8c1fc2 fd4da4b9
    y: |
      06224bb3 074ce08f 164f9c85 2b0c49c1 3c3e19d7 4135c0a9 4789d922 499c65a8
      4dff1673 592bb895 72ee9cf0
      7ec6f4c1 85e20b13 8783f97a 90328789 d6f1dd7a ddd445ea dee202ae f0572404 f515ffbc
  linear:
    call: |
      1d9765b1 94394346
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      15164c53 1c481f59 27027045 39a8f49f 4202a6a7 4bd4b8bd d4def198
      f13e1a5e
    grad2:weight grad2:x grad:weight grad:x y: |
      f830d602
    grad:bias grad:weight grad:x y: |
      014fcb90
      02662457 0b49d9fd 0be944b5 0ed0c7f1 163034f3 1b5cda60
      1eb2fb2c 20647237 22a8f0b3 262f9b6f 2e2dda64 3c09143b 4005d676 40e5313f 47468d85 5a720c27 5f882b67 5fb3774c 5fcb2731 6316c4e8
      648d790f 69a57500
      71560028
      7249a1ef 7d49a3be 826d828d 85e15d95 86f00d5c 87b25b3a 9190adde 96395c11 971ec5a6 a47f518e a531ef84 a7a7c09c a9df0882 abd28a3c aec5519a b02b8f12 b0343110
      b3f1d038
      b5f456a5 b829c2be b9befd0b bab507e9 bfd00216 c180faab c4e9efcc c6d72023 c8e57b4e ce72161a d77bb170
      e287694e e648aca4 ea3e1e72 efeb87dd f1e36fdb fb3360f0
      fcb633e5 fea043ba fedb1206 fffe8440
    grad:weight grad:x y: |
      6d208ae3
    grad:weight y: |
      1d1307b6 2f5a7873 357e9d44 df435af2
    grad:x y: |
      00f258e5 09fc94b9 b316365a bac02840
    y: |
      045edbf5 24f2283b 731460bb ae1eb564 c7425900
  log:
    grad2:x grad:x y: |
      02c3e4f0
      09d68572 1ade2e9d 1bb04130
      22e595dc 24453924 2a9f1ff4 2b634786 332c0e48
      3dd76ad9 49669beb 4ee64eff 5080c621 50c7fada 5b27fb9c 5f2fd56b 73c95ca7 7408fe42 7b209674 831a74e2 8b23f6ef 95bd83f6 9dff3103 9e2d8186 9ff0d5db a452694e ac2ab2ab ac3a5586 ae4e14f6 b15c797d b7de850e bc1d2080
      bfb7bdf5 c9bf5cff ca5fffc4 d1f01531 d99829f9 dc3fd7f9 e01fff89 e570fa1a e7e0e8d6 ecd3d7e5 f310d227 f4c0061f
    grad:x y: |
      152420b7 1904ba75 1da4c3cc 1efb2748
      203e8f3c 24a81815 2af03506 2d2ce496 401679ac 41dddfcd 45bfdbb6 4de6c7a0
      519b1422 52ae073c 57494e3d 57f32879 58b6d3ed 58e6bfbe 5d324577 5eb7c1c0
      64d649f6 65ba27c7 663b82e4 6f7448e8
      78745aca 7d60bb32 7d8102e2 8df7ba6d 928cdf59 99a512e2 9c4fe856 a461e5c3 a68973ae a6a01024 aa009c7d aaea64ce aebde38a b4d8efe7 b69708ae ba8325ec bc24d69a bcc55ebe c2dd17d6 d01f45a8
      d4889a0e ddb5be01 e61bdcbf e827236b ec875ad2 edf21208
      f0666f42 f5cc9c4b fd79adc2
  log10:
    grad2:x grad:x y: |
      09954b8a 0a5209e2 0d166ccd 13249c8f 1e14485d 23f2aa94 296935bf 38a0ae2b 391d0c19 3bd34615 4065bd81 4496aadf 456aee9c 5269d210
      54a37508
      5650d6eb 58532765 620a4760
      6f4ab85f 7709b518
      7ff0759d 8c00441e 8fe9902f 993fd8bc 9d2c6ee4 9dd17d09 a8e0d46b b48ccd92 b5ff2ddc b67f6e71 b723604a ba76423a be1752b9 c0699bef c3dd120e c3e9a483 c77d91e4 cbb52ec6 d11db9d9 e3200169 e852943a f1afa91c fc54dba0
      fe32bc07
    grad:x y: |
      03a06242 0569b43c 0eefc612 1b697455 1e6648f2 25c0f9d6 2d43297d 2efbe93f 31b2731b 32863abd 3505eeda 3a7bb4cb 3ae9c1b3 3e57d08f 3e83dd67 3f9c147e 40f61866 411c46f6 43a4f9a3 49ec4121 4e95960e 5c618cb5 63d55b28
      66c344ff 787a5b42 7a1994ea 7eb9ed53 8b3a0df4 8ccd06ff 8f9a744d 9fe7f41e a1c163f1 a5a22d0d b44145db b6756df9 b9f30fc9 bccc4859 bea8909e bf23a3de cd9d74a3 ce5e9c0e d239ec85 d49e2c42 d7bd7a1f d99f51cb dc83dfec de3255d9 dfd87021 e5fb7780
      eeea94f2 f5fffb83 f6b05415 fe876209
  log1p:
    grad2:x grad:x y: |
      084f0f67 0a34bb25 0afa89eb 0bf40868
      2254ab1e 2489c1ad 251bbefb 27450563 2df3cdaf 2f2d39ab 328e67f8
      4af76e6b 52e7791c 58279f12 5a8f45d4 5e961878
      7009cfc7 78b163f4 79f9dc12 808b8162 8538ca58
      8d2c9740
      93e9ef5a 96899b3d 9b075199 9b4cbf7d 9c8a6f6e a1f2f9f1 a203929e b03b6265 b0a075dc b2cd8cfd b463baa3 b52acc18
      b55b5f28
      bc0e15dd c088b067 c0d9e1a6 cabfac09 cdf122d2 dc38b946 ddfe20d7 e9281311 e9f6368f
    grad:x y: |
      03bd4785 05a6a36e 0e1d76bf 0fe1f800
      13766cd3 200ae0e6 26dafad9 2bfa2ff7 2c92425b 3683c2e1 3b718012 3b8febd5 3d0843e0
      3f2f926c 44d65fc6 48ea3355 49b01184 4f728be3 50088816 5032deda 54cc7061 58157bb8
      58545f34 5e5f72d3 5ea3b0f7 67bb6fb3 69612bf2 6969b506 6ce5bd68
      6f6d9600
      746c2f47 8233dc9c 850f17f8
      911685da 93ce576f 957804ce 9ddee8bb 9e4e0f1e 9f5b9444 a3dd8856 abdc9274 ac0071ec bb0ab02a bce152b1 c4bf608b c8576d93 caac72cb ce0c0b72 da5da0a4 dee3a3a6 df4d724a e7c1316e f059613f
  log2:
    grad2:x grad:x y: |
      05579947 0995177a 0bd08697 1b21b15b 2035b40c 261e03c1 2967bcc4 2cd9c2d3 31280862 36b05d92 394034aa 3ff3f2b9 448a741d 4b76cb6b 4ce248d5 5597c873 5c01da14 6459ceb5 74844953 7c376b05 7f484092 93b8ab06 95ce66d3 9a2d5ee5 9bf40e7c a3db3e76 ae3e53ac b237b7b0
      bd241aa1 bde03606 bff7c838
      c23d888f c2e9af75 c8286e65 cc6ee70e d083b596 d15d5e52 d3f4131b da0ecf33 e31b53cd e341e2d0
      eb490c03 f521caed fe26b353
    grad:x y: |
      0af1f95d 0b609ea6 0f6b21f9 0f756fc7 1316f27b 158e002f 1bdee2a6 1dd37948
      1fc2a22c 3af9bc93 3b9b2e4a 3d336258
      42ff37cb 46984c2c 49f30457 4e85bf82 5b895c2c 5c65a3d3 5f292595 65ebb434 67988a97 6ac02f4b 6dd03215 717f4773 763cf4c0
      774f4371 81f79448
      85c81ace 85fd10c5 89635ffc 8ad6d0aa 8edc0f37 93439079 995f8e1d 9b1fd0ea 9b66680f 9f385858
      a58787be aaaac532 ae0abc8b b6534f94 ba463e73 bd2cd2d8
      bd4459ea cf7a5c34 d28c2721 e69fc557 e7ec4d90
      f69879d3 f79f2f59 fda322ff fe48b8e7 ffd7c31b
  log_softmax:
    call: |
      4adccee1 8abd326b
    grad:x: |
      0afb7995 3742633a 6fc69a95 78b119f3 cf38a572
    grad:x y: |
      009991ff 04c1f61d 0591c227 091c5adc 0a066f0d 0b32d217 0ead3f85 10134aca 120b2176 1331e5a1 13f1f002 15bc9c64 163df1a7 180eb964 1e507fa9 21f1b1d2 24145833 27cd1400
      2ecbaa6c 30b8ccf1 32773ab1 3cb90393 402c3be0
      429bc2c5 43b87503 4480c7e6 46432c27 4651f619 466639e3 4667acb4 51797458
      52337228
      54719af1 57f35732 5acd9754 5b423758
      5b70d67b 60757fb7 618a8968
      61ce7587 62a46527 62c3860c 63b11ddf 6634f135 68026b35 6876db40
      6aae0224 6b21a228
      6bafc238
      6dd7f711 70e4a040
      71fe789c 73038309 7421a12b 79a4610b 7c5fca24 7e53f444 7f209f16 8453fdfd 858a7a64 85f64d17 87b4deb4 87c0000b 87c029d5 8aa37fb1 8bbba6e9 8e48e256 8ec718d8
      9579283a 9814d20c 9d957c41 a51ea5df aa328be6 ab27f31e af8d0624 afc78bc6 afee50de b027f732 b1328fca b5e98041 b924f92d b966140a bb919b62 c08d3034 c40f914c c52a89ff c6c0670c c80f7f3e cd072ce6 cd377a51 ce06c750
      d1185ee5 da5219cc dae17bdd dcca910d ddf8460d e69c3e00
      e716f5a7 e8141453 e92d9342 ebd39f0e ef5bfac1 f3e594d3 f8065ea2 f8b8fd93 fa7ef75a fc40cacf fdab0761 fe4c2428
      feb132b0
    y: |
      3247a4d5
  matmul:
    call: |
      3dfa0857 a23904c8
      b616ea64 f46734ef
    grad2:a grad2:b grad:a grad:b y: |
      759002b8
    grad:a grad:b y: |
      086d4606 092549e3 10256abe 14b2c937 184c8ae3 19d3ff89 1d24791a 2256fb93 22ccbbe1 247e15a8
      249024cd 25f03bdd 269d3a2d 2a22c19c 2a5a8430
      2cc5a225 3113c5e3 31d70c35 3252ee1f 337e74eb 37a9f03b 3b292b7b 3fc55a59 3fedb692 405f6b22 43bc5b5e 4ae57ddd 4bf4a0bd 4db629ee 4e426561 4fea4f5f 51335ff9 57c11ab6 584b3203 586c84e6 5d1f8f80
      5f09ffdf 5fdce918
      61455cc1 65095fd0
      67232c8f 6996216d 6b074e82 6c1c072b 6c579117 6d109bad 6f706efc 71cc2790
      77eb835b 79ca84d2 7c689ec2 81f74950
      8273931c 828d8a47 82d2f093 835cdee6 847e1558
      86510756 870d5f2a 8934ebcd 8a658c1e 8ad4d917 8c199fc3 95f2017c a0282461 a24bdccb a2f007aa a3263bad a4d61651 b016bf76 b3b144cf b63818c7 b9017453 bb20d7db beb2f8ee bee0d6cf bef134c7 c1b3a722 c31ead86 c5605188
      c725a1ae c72aeac6 ca3250e3 cf12e3e0
      d0c94815 d1376ece d154024c d17383cc d22a6790
      d4eb4045 d94e4896 da0978cf e154fbbe e3120fd3 e35afd05 e4534ce4 e67dbf95 e6b24096 e6cb1449 e829528f e865dd7a e8c88411 e99324a7 f61194b7 f8e7b439 fac400de
    grad:a y: |
      4aef05a8
      4f2eb5d2 56e9267d 5ab3a017 a1f4ae82 af60bb06 c72a6821 e453ce03
    grad:b y: |
      0f647500
      24b88fb1 2c1dd322 44570005 46b21cdf 4ac31581 8efc8319 a1d8beab a4190ed1 b1841b14 bdde9d7e
    y: |
      ad85a7dc bdee3782
  max:
    call: |
      316a7ead 38607e28
      bf16badb d7b45349
    grad:x y: |
      0046d7a4 00c154b8
      05dc3303 0a0da93a 0fbb22f0
      110dad16 11d47586 1410c700
      2406ac8f 25ce248c 295836a2 296cb1c6 2b2868f6 2c2a68d7 2d7ec224 2df263d6 2fee5166 30346154 31743377 33fbbfdf 34ed46d0
      359fae90
      382992fa 38763877 388f2c45 390c6cab 39e988b5 3c49dde8
      3c95ae15 3e0077c8
      3fb8ab9b 41a9bb9c 4290f590
      42e4550b 45667e76 4d586bb3 4d5a8868
      4db00ee6 4e027a37 4f5a31b5 5004d3c8
      50d4d1e5 568ed2cb 590c98cc 5b5f5c90
      5dd0d38b 5f259a94 6136371b 64f8c8c5 664a579d 67a8cbbf 6a8be14b 772cc855 7a1cb6b4 7e8f9b9d 83614bdb 8eabeb09 8f00815e 9481e122 949908dd 97359547 988b0253 9b8b5609 9e46fa82 9f8a703b a57398d8
      a587336f a5ed8393 a6552bd3 a7c56163 adbbc571 b0852a29 b0e59ed1 b1274644 b1d123cb b627a82d b7a4078d c29b47fb c33a1f94 c4f7d3d0
      c69fd22a cc3871f8
      cef99f8f cffa35b7 d0b1f132 d7a21516 d8fd2283 d99b43d7 d9c99f99 da260cb5 ddef6b1f dff492b2 e0374488
      e0a79abd e3c4fb40
      e563283b ede0aea4 f084cff9 f0c1e7d2 f386afc3 fa74c463 fc7ba811 fde43614
    y: |
      1c5906d6 4e87d134 57b0635c 583e3739 5d123563 772d72ee 77d24232 86be926c 87d3b661 8e9b756d af790ada b4f89ff3 bb647635 bef04fe8
      bfbb9c2f d2c2fe86 e2a16bf6 edaf5b81 fc39cbfc
  max_pool2d:
    call: |
      0b63c22d 1cfc2b01 22f6508f 2617a18e 32c74f57 34134ce5 3d802c33 3ec2536d 447602c1 462216c6 4d27d8fc 50cf8880
      558d9364 58b74ed2 5e2414a8
      622afc33 637a3cc2 6678f632 6b5c6efe 832ccedd 8de8970d 976f0abc ab8e37da c188ac2b d0190387 d0faea9c d411a691 dac01a51 dbd127db dd18926e e5ebc7fb ee4fed84 efa824d1 f3b65751 fbc1290b
    grad:x: |
      0cc4737e 1c1ec9f0
      223cb428
      24ea23ab 26da5d9a 2a214786 2cf5f49c 3d9bdc55 55709d2d 56ea2d49 6740fa33 6b44558b 6c9711f7 6dd9d839 7d5ecdf8
      831bb951 985a389e a3d2bb4a a401ff36 aa3a0ebc c2fb988c cae66b22 d025d769
    grad:x y: |
      02f87036 037233d3 04706b03 04cf6e5e 0794f26e 0804ceb5 0bffac2a 0c91b797 0ddb1702 0eec24c5 11b7ca23 13ecc82f 16502da9 16648e5f 1726e4f6 17e511a8
      1830a2eb 19cb9538
      1b5c66bd 1ed47009 1f605b8e 23f1d386 24928ad4 2a3ef81f 2cc5b295 30cb5e8d 31660fc5 31fb75d7 327f739d 32daf950
      3502716f 35325da4 35db69c4 39427fac 399e2f15 3a42c32a 3e8fb1b5 3f9d1a9d 44486da2 4a92839b 4f5a8b3e 5277fe1d 5529fa88
      55a4ba61 5a7348f5 5b4946eb 5e8d5301 633ad308
      668a4233 674a3fda 682dcf22 69faf394 6b47bc1d 6ced6523 6fd786f8
      7161a422 73d3eb83 76dbaace 7703566d 779715db 77ace4ec 78bb7587 7b891395 82f37be7 869e26e2 871e4a11 87bcbd1e 8ca85112 8d389520
      8f23fab4 8f4226b1 93d49ee0
      94154ffc 95a1647b 96a5ccd6 98894d79 9a027458
      9a561f21 9ae110dc 9cef633e 9d3254a0
      9d71b682 a091ca4c a0cd038b a25d70f4 a2a4a23f a707064b a8964b52 a9b1233c ac93adf9 ad7c5edd aeb04106 b851373c ba8e61a5 baf80edb bc0a71f3 be09577e be6f2986 bf01fb1a c0f0c1b2 c35dbb65 c3dbb96b c52f1805 c73d2fcd c92c81e8
      cc40178a cc75ea3c cd0d2ff3 cf24d6a7 d26d0027 d3c93f0c d40a7472 d4a41f2e d612e695 d7f40e8f d842a921 d8c8bc99 d92124e2 db2d61e7 dc2c264e dd7a914c def2609e e2153c22 e2c543f7 e4ad8c85 e4fa120a e6e212b1 e7e1ffbb e8a9944d e8ab29e9 ea149855 ec48759f ed5fe725 ee4b9250
      efa46174 f1498773 f1c6631f f2b6cc2d f71bd737 f769159a f8417963 f9d9a7af fd9f3030
      fec014d8
      ff766037
  maximum:
    call: |
      def520f4
    grad:a grad:b y: |
      00394c48
      0163ece6 01abb2a1 04065ba9 04e04775 0bc05dee 0bff20e6 0c2e6f39 0d221b3d 0d91d4b3 0dc475fa 101e869f 11530116 13279607 13dabb59 1447debd 17cd4561 17f4c2d6 19aef840
      1a424995 1c085cdc 1cb91f83 1ed31fab 21f6750a 22588b00
      25d97977 2700289e 28567583 29df4232 2a6807a6 2b295e77 2d8bfb50
      32dcd013 3325e179 34a22c1d 35e207e1 371bab59 380d70c9 3bf9d665 3cf69129 3f85e8a5 40bdcd83 44a999c8
      44f77fc5 4638c510
      48c309c6 4926953c 4cfb1bef 4d8cae60
      4ebdf5c8
      516c1975 517abae1 53c09be7 571a87fa 57487bac 583a88be 5c3c35bd 5cd1cfe9 5d1ff14b 5d867196 5e5bee94 610070d6 636e86f7 63b12195 6814ecfc 6a0f71ac 6c647c07 6cb49545 704f4ae2 729724bf 76356051 76bda5de 78677e72 79698685 7ad8a6de 7b32a92a 7c586993 7c61f216 7dc9ff3c 81355f4c 81777a83 84f8175f 86207902 8633baab 884a1f9b 8cea6622 8d0139bb 8e6ffb63 8f93c694 904a5ca2 90ac667f 9124efd2 94754b43 993775e2 9d970c5b a0e7bbb0
      a59a9378
      a777c65a a87cedee b0402278
      b0e877f3 b56c5597 b5f3bf2f ba0aa875 bacb05dc bb5a4e9d bc2d3cf9 bc74547b c01571a0
      c5078c13 c66b8dae c73b6b46 cdd50837 d050fdbc d41dc835 d4c4308a d595e6d9 d7c51d62 d89b8ba3 db4c5598
      dca8624e dd681f8f dedf5a1b e0f08300
      e5e45cab e8146e98
      e8894676 e8bf0161 e93aff24 e9dd869b eb569595 ec2b7979 ed3fdfdf f2c539ec f80d1464 f847955d f8993284 f9f42c0f fbf2a9de
    grad:a y: |
      7b43ac7b
    grad:b y: |
      90741778
  mean:
    call: |
      5ca52cf5 9f9063b4
    grad2:x grad:x y: |
      5028140d 5c1341eb 6e077dfd 75c8ffcb 98befacc bd5e110a
    grad:x: |
      1253e0ab 223d96f8
      65bfa002 8aa7c4f0
      9cd35465 b3fc51bb e48d665f
    grad:x y: |
      01796a5c 01b7a05c 0209aa1a 03d7d539 0473c418
      0499028e 050ac300
      061d6c94 08c78ce9 0b7d2e76 0b7df46f 0cc29ecb 0df0e535 0e651c23 13e82033 157df3d7 188f13bd 1a652cee 1c0b4140
      1d654300
      1e1f83c8
      1f2b3ed2 20cd81fa 25e90024 28d9c92a 2bb60750
      34105168
      3611ace0
      38749f3f 3d82238a 3f30b146 417720b6 41fbe05d 426b46ea 46a215ce 46ba17e4 4e5d87a4 55c80010
      5850fcc8
      58822cb3 58e62e9e 595a98a7 59c87f71 59f72bb6 5ad18169 5b618982 5e69a44a 5f5d1950
      61d67c20
      6a0dcec9 6d3e6fcc 6ec8fbe7 6f7ffab6 762ff464 794b0739 7adaf4ec 7ae705ce 7c53ac9d 7cc730b4 834a8991 86955026 8d22783b 8e505873 9175fadf 92c18eba 96070d5a 97e0b4e6 9adb87b9 9b374d83 9b65b389 9f8e2e6e 9ff566fa a0878325 a2317a9e a65e1526 a8f7d3da abea44ed acb93fa6 ad40760b aebccabd b10c840e b2a31bcf b36747cb b4b03c59 b4d35db9 b56f3916 b6a0e79d b6dc1b57 b91666af baeada19 bebd1433 bfa7ae2c c1efe38e ccc3c282 cde2865b cebbeac4 cfcc2a02 d15e5d99 d24048b4 d5f408ed d8668610
      db7ecef2 e1caae6a e6c75e36 e9d21ebd eb9c636f ec15be07 ef53a685 f0d29ec8
      fd090d72 fdda5838
      fe2eccfc fefeced1
    y: |
      6ffdb96d 7ad79baa
  min:
    call: |
      0e2dbcbb 7fe21b07 e00df761 f19edf71
    grad:x y: |
      02a08443 042e24fe 08b783fa 09c30eca 0ad86c86 0b39de82 0b826696 0bee1bdc 0f21de36 0fcf9c5f 104c35d2 11424def 146dfcb1 16d32f36 1731145f 17d9794e 1b836e5f 1e5cb44f 1e8cb662 230f2d7b 27406f85 27ec3f36 2ab3d531 2cc55083 2cfd4d30
      2fbe52b1 371d274a 38934027 3b42f96f 3c406ba9 40361f5b 4068b99e 431ccb55 44c2ecea 4db5b03c 4eceb20e 500696d7 50d90789 57f16685 5910f4ae 5a98a2aa 5d324563 5eb9af92 60be3003 62756b32 6341d628
      677c872f 689c3ebc 6a61c25c 6cecbc3f 71eff93d 720f9016 7305c66e 78e4faba 79a635a1 7b17cb3a 7ffc56dd 83956651 869ee26c 88474b74 8a7fb67a 8b8895ff 8c27aa5a 8c53a707 907cc54b 908b2324 92ca3cf0
      96c2368f 99f168ee 9b584b1b a08c316f a188821c a308af84 a338450a ada7a913 ae094757 ae2fff17 b48142e6 b4b0bb99 b4d8eff3 b4dfe423 c778f1d1 ca366a82 cc241d9a ce8a9a71 cebf47ca d646ea1e d7b870c6 db569dbe df8283f1 e1efd785 eb0f56c5 ececf425 eed852a7 ef3433e2 efd68144 f4d68568
      fb7b8ed1 fb9c1a2e fe6dfb7b ff594661
    y: |
      0f3817a0
      4160b07d 432c1c20
      52d1637c 6aab914b 6dbc2667 745e3977 82948150
      83413bdb 89f65ebc b1073644 c2e6e2ac c9bbdaa2 dc3670f8
      e35bd5ff ec55e588
      ef04ad86 f0f2deba fadbb0a1
  minimum:
    call: |
      bf6af81f
    grad:a grad:b y: |
      00359062 0330fb84 042f127f 05165f5c 056823ea 064b6c6c 0830ffea 089953a8
      0ad54449 0d918461 10c57c75 124d91fd 139794e1 13e829e2 14154993 14746454 1ba7ab83 1d48fe4d 22d14063 237f752e 256a5494 2653440c 271fceca 2b0017a1 2c13768b 2d39443f 2dc7f0f9 2ed0cae5 2f3f0040
      32021f57 3429a3ff 3702634a 372e2e75 3a8d6fbe 3a9bbf15 3e7d31b8
      3ec72f48
      3fc4367f 3fd2e3c6 420f9591 42a60a93 4358889a 43b7710f 49e3e348
      4c2e1227 505b7a01 535e259b 5372ffe8
      547d7541 55edc705 567283f5 57269dea 5761327a 5b23e380
      5bfd8f01 5fdb64bc 60a323d2 62401b3b 6377983f 6466bfe3 66e06282 67572798
      69884d34 69be24e3 69e9b317 6cea34ca 6cfffd2d 6dd0c849 733d7142 7538d3e0
      76f00f10
      7714573c 779d08fb 784e37a4 7993cef3 7a2a49b7 7c54b5b9 7d775181 7e3a2e31 818f8e5d 821ee85c 840f50e3 86be91e5 8751d3db 88425e70
      88e3e804 89977197 89c00c3c 8b9498d1 8e5ef34a 8e9d140a 90188226 93638225 93e07a25 945c0295 95cd49d4 97c3fb9c 9b1d8373 9dfefcb0
      a46913ec a64ff1ee ab6c3901 ac37032f b353d193 b611572e b71f2887 b7efd527 ba11d7ca bb73074b bf4c10aa c3218649 c32d3571 c7122290
      c9d7348c ca7072f5 cade3bf2 cc4b9131 cd8f053a cfb9ee9c d25cec30
      d4f38d7c d78f6eb3 d970ad44 dec484e5 dfac8a78
      e19fd96b e61f3668
      e6e98f4e e75f745f e7ce715a e83d274e e9ffa3f0
      ec9ee150
      ef10f63e ef89200b f2fc31d1 f482cddf f6b31b23 fc31b792
    grad:a y: |
      ccf004ce
    grad:b y: |
      27c7bfcd
  mse_loss:
    grad:target grad:x: |
      a7e557f1
    grad:target grad:x y: |
      07c17679 08e305a0
      0aede627 0f85d199 141e7394 14951446 1c88e7e8
      1ebbf683 1f8f4b99 261c02a1 26b44ba6 275f3c34 2c9230b0
      35d01b93 377e67f5 4526e9db 48f9a608
      4c45e5a7 4cd4827b 4f2055cf 4fcd4ff5 518bc346 568de965 583ef18a 600f5011 6574210d 6612176e 6678e567 69a50e61 6b9d0698
      6c22d18b 72a50a4d 740b68cf 76f33f41 795caa13 82b3b763 84d30b66 87156a88
      8a276449 8aaaf8ec 8b40442c 8ff8bdfe 9c41c430
      9e1ee63f 9e73bad5 a133e0a0
      a23ab4d8
      abde0e61 ac35b74a af2c02ec b86169d6 ba33e48c bb7a1248
      bb7ce96e bd1a0109 bdbeb061 c241cb6f c7133f58
      c9de699f cbc57f3f ce5ce253 cf02b141 d267a30e d8256d0d da1270ad da97d072 dbaae57d de5b44db e0a92e29 e3eb2fea ea0cab3e ee38d1ab ef9cfb0c f055f779 f20a460b f7853d15 fc54581d ff6e0680
    grad:target y: |
      136d1f97
    grad:x y: |
      59f16e47
    y: |
      927a1ebf
  multiply:
    call: |
      22b06498
    grad:a grad:b: |
      01836b7e
    grad:a grad:b y: |
      04ab10c4 07569f00
      087dc389 0bc444cd 0bf58605 0c6b3d39 0dbab8c3 10095b8e 1085b089 12f4aefb 13e2efcd 14364c6f 16b92ae2 1794fbf1 1866404e 1c8e4908
      1d165740
      1d63ce1f 21612c76 21b5777b 22a19013 26c89090
      2884ca2a 289ca478
      2aee1272 2e3569c6 2f6ecccc 334807e9 376a9bf3 39f9a053 3bd9b5a5 3eb71511 3f265e50
      40f44903 43477b8b 44716a11 45f66f5d 492911fb 494be4bd 49da730a 4c3ee870
      4f292232 51d182f5 52197725 555db70d 55ad8055 5cd74945 6279999b 62b6a8a3 685769b4 69bba43f 6c687e55 6ca6f337 6ce49552 6d1bdd86 6e65f2ca 70398642 71db9d18
      7211316b 77a56116 78c6ce46 7c66b7ff 7f1898b3 807a4b64 83123cab 84455c85 856cc0a5 86a66cd6 878f585a 87e341b6 89e55758
      8a6c4d42 8b7669dc 8d452ee1 9230629f 9556c8b6 95cb22bb 96f23223 9811ae8a 98983d21 990f286d 9c384498
      a0245e89 a21eaaf8
      a35163c5 a4b43fbc a9aad9f2 ae428702 af554eba b0c637ac b1c9ea0c b3067d81 b5c955c5 b5f77da0
      b7270d91 b8787154 b889b5cd b8af6883 b8d7b38b b952efc6 b9617c0a b98c0f80
      bb9e7f8f bfe42d30
      c498af71 c651793f c6b15466 c7ff5a54 c8da394d cecc3d36 cedb0ccd d3346b61 d4879d1f d616cdae d90891eb d9a75334 da82347b dd50b0a0
      de594fcf e20e775f e4c568da e693a109 e83914b5 e895b7e7 e897dbc3 eaf38e09 eb1cadfd f34f5b64 f4101fc4 f824795e f8d554ce f90de57e f9e8dd9e fc1b6ebf fccf30db ff731970
    grad:a y: |
      18a09160
    grad:b y: |
      f3972a63
  negative:
    grad2:x grad:x y: |
      0b0d81d1 184b74c3 434ffe70
      6d97c823 76c7c166 85eb9c2c 898cfc98
      90ef5bd0
      9f7be116 a08ccea0
      a1a2ac4d b054e4c8
      c99034e6 d0dd9a02 d2b22602 fff445f9
    grad:x y: |
      05741fa5 06810d5c 100df5e8
      14ad8c51 245a2c50
      29ae0882 2c47dffe 30ad354b 3c7fc182 3df85c81 3e8eed05 404ff184 46d70ae5 53b4703f 55004a11 59b46a20
      5bdf9759 5c322206 70004ab4 72605959 75dd6cee 7edf3f66 7f6bc670
      805e8c49 8bdc9bcd 8f6167a3 96f21db6 9b37f1b7 9cbaa534 ade0b1e6 b16c689a b3821a2c b9dd1868
      c2bc4233 c94f013c cf58146c d01c8825 d5956b12 d5f51e62 d75ea50c e12e6cf6 e58e154f e6d07fed e7d3668d eadae398
      eeac2f8c f1c34218
  nll_loss:
    call: |
      4c09c7c2
    grad2:x grad:x y: |
      5c78022d 94eeecec
    grad:x y: |
      0016e8e4 00597ac1 0339b0b0
      064dbc3f 0b57c9c2 0dea23e8
      14964988
      2769f9dd 2b8d23ac 340bb1a0
      39177f96 47780601 53c28ee5 59af857e 5bdbc16a 5d74adbb 5dcbc0b6 6249500f 64ada8a0
      6757cd27 7128e619 71481017 761f40ab 7d558afb 7effea2a 8140d628
      82a81d16 85ff4daa 89c81dee 8feee8c0
      9508078e 95c85129 9cb4ff5d a3cbacfc a6f8547b ae18af65 ae6fd3f6 b2b6c685 b49aaf88
      b5964dc3 bac58e81 c36f445f c788b4c4 ca39d6e4 d3dea460
      e4207a63 ec3d89cd f270e159 f30cd12f f9858563 ff8c2a55 ffdc3daf ffe0947f
    y: |
      b5bfe7cd
  norm:
    call: |
      e6180dbd f2872e40
    grad:x: |
      0e6723aa 1501173f 1d1ce491 2bc122f5 323135fa 723c7326 87668c87 8ed76f36 9afeae3b a10e4a30
      b952970d d7fd97ed fcfce9f2
    grad:x y: |
      000b2316 00b6b678
      01fb9722 05a8e1d2 05cf9bd4 05d4faa1 071a833d 0725a487 07e33042 084bb44f 09da6683 1065a2cd 1180243d 1336dd86 14b24458
      16cec9b4 180506ac 1aa8cb3a 1ace1213 1ce3346e 1e2d7ac4 20725dc7 2203db84 234aca50
      23c629a2 28da2e05 2b36d75c 2ced2eb7 2e24794a 303b57d2 324d2e89 33101e0b 343aa304 35be4f58
      3792f73e 37a02ee3 3a72c92e 3f72cee3 43b5c208
      478b672e 4b5fb342 4bc8befe 4cbbf27f 4e257ad1 537c91c3 55450cf8
      55b9178d 567a4b70
      58c788ef 5a276107 5d5474a7 6121fb93 61c3efba 6347efac 63f91ba7 65d83783 666a6382 6fc7b72d 707af86a 7308ce3c 7387c271 73d1d13a 73d65778
      73e381ea 7464bfc1 76a939f5 77914a2e 79554eae 7a60328b 7c8814c2 821e6448
      8244eb71 85672cbb 868b2e9b 88ead272 8b164819 8c858492 8ccb5f6d 916f6a3e 93398108
      93e98325 94c25c92 95b05c42 9a817f92 9c21ead4 9d98a3c9 a2db67f6 a3468a49 a955017b a9e3291a ad497c6e b38b741e b5585a94 b66e2fa1 ba92276c c067d5a4 c08dfeb9 c3ab8749 c93e21d7 cd590601 ce301d9b cf75de83 d428ba2b d475daaf d9954356 dd679571 de785dae dfb4563b e11f1845 e15ffa6c e2eddd80
      e4f9a577 e553eb24 e9e18986 ea953545 eb9e3df9 ebd62671 ecb25b11 ed0bced7 ee12e857 eed49283 ef7829f2 f299639a f38ace9b f4e59d00
      f51ac1c7 f672fe7d f7dece3d fbf19f2d fc0736ac fdc854e8
      fe3a6f5f
  pad:
    call: |
      09b4e929 242accc9 72137c1f 8280acc8
      9dd11721 cbe8a7f7 db51f1f2
    grad2:x grad:x y: |
      0371ba1b 6f5d1965 a7cbf7a4 f0f4cd70
    grad:x y: |
      01f68cfc 02490555 03fa9c5a 05f0bc50
      06d0183b 082b772c 0cc32505 0da35927 0e1c5f9d 109211ee 11a6acf4 16289365 200527f9 264b0615 2b9931b1 2ce68b6f 32cc370d 32e766b6 352f1a03 376e43e9 3ad63b29 3b313b70
      40d01582 46f02805 48595f59 4e155f0d 4f30c3d6 50e9a8ed 5825ef4b 627f4d5e 64805cef 652a33dc 66791467 6cef8bff 70e72195 745d1d49 78aa571e 7adf3bb9 7b1acde9 832de0c1 83e6705e 87476fec 9103bc48
      951d5087 96e09a73 a031589b a3c0c041 aa4e40bf af7d5101 b2977257 b467483f b7e78475 bb879e6b bc8efa2e bccbf388
      bf2bc3d3 bf39e5c1 c141b824 c19847be c324e051 cac9406d ce20deee d123c584 d5145017 d8563b55 d93e362a db386c33 dd0320d9 dd52312b e1de34a3 e511f149 e5298f95 e5e645b3 e9127305 e9ab0189 ea1036ca f0735cf7 f2f5ffdc f7ee84e5 f914049a fc9888db
  pow:
    grad:a grad:b y: |
      0244bfde 03881ef4 07daa15f 07dbcd0d 09398447 0b888afc 0bad3cc9 0c510761 0d0693a6 0d0700d9 126516b1 12b14c54 17766a8c 199c69d6 1aa6a322 1d2c6d18
      1f221e0f 1f3e40a0
      20a57042 21222915 222ae006 23dad622 24cfb42b 263333c1 26edf688
      27b3b0cd 28bef072 2a28bd82 2ad71950
      2d2a7cb6 2ffc32ac 32f569e1 334136ba 39297227 39c39a0b 3f578e29 41634acf 41d590fd 4336abf2 454857fc 492cc8ae 49ce10cd 4a1a84eb 4c5a9c09 4d6e6974 5406b3d4 560d4044 583539d3 58b37ab4 59852556 5bf97376 5c13030d 5e48b3a3 5fd9f8e2 66128fc2 67a4887d 6d6f5574 6e66105b 7167b67d 73aad5ac 73c1aceb 7558a19c 766c2fbc 770311b5 77e9af27 7bbae8d6 7c123f0d 7e4ea01f 83b44c08
      8485ffe4 87bcef7c 8d7f14b9 8e4f09e2 8f0db56b 8fe46c8e 9113cb97 950e727a 95f8959d 97e2d14c 994a94ad 9a50e4bb 9b8e39f7 9bf758d9 9c027ec0
      9cf3de1c 9d75834c 9e10baec a25d0ec2 a643431b a7be9802 a990e3aa ac82646e ad309a13 b1ff0a41 b2468d05 b25a8692 b5d41772 b5fae2e3 b6c3f27b b781f64f b8ed89d3 bc4df06a bd9b9513 be42723a c3a374b8
      c85954d0
      ca159216 cbe0d394 cc407aac cd9e2f9a cdda4d8b ce3ba349 d09264fc d304ed70
      d426b4f8
      d69dbdbb d842d717 daf3f870
      db4b6f11 dd3d10d5 df959504 e114a697 e191e022 e52bb176 e660b967 e6ec07c9 ec0ff406 ed2b346b ee11fe9f f22e2c39 f36c90b0
      f3854955 fd729e7f
    grad:a y: |
      08eddd86 0b3c2a17 1146cf0b 279a8875 2a7cec12 2c67a186 3af9e190
      49bc2126 51ade131 5ad82022 6c88c95d 6edc1db4 6ffa533b 80ab9b1c 93dc0b95 a1c83783 a76cbdfa a80b47f4 af3bd6d2 b6675007 cadbe171 cba64372 cce2835a cf3765c7 d02d2280
      f91b427e f98adcb5 fd2359d1
    grad:b y: |
      066ef46a 12bd67b6 22299678
      7ba4b4dd 82021218
    y: |
      3a46904a 648b1f01 8cd69274 d21b1d3f
  prelu:
    grad:weight grad:x: |
      009009e7 0dcb8601 0eb4c696 11b8c9e7 13ae6ee5 28a61595 2d4e810f 61e0e958
      6fc212d0
      827ff49f 9ab5e107 bfe3d0c0
      dd233e5b e50f945a fed86be2
    grad:weight grad:x y: |
      0b1673f6 0b6b1f21 0b902e56 13822ced 14c61943 14cb9bca 15e54976 16ddeb95 1746d509 19c8b0fc 1ae0180a 246b2577 2d994ed7 31a2ed34 35bc01fb 364e8523 384b412f 392d12be 3b75e686 3cf2cb09 417f65df 41b9524c 45b0a035 4869d7d6 4afe0411 506e5adb 50d20d8b 50dedf99 532b5316 6385b12d 69b5cee7 6ba71032 708b68d3 7a76a648
      816e205c 82965dbf 841fcd45 879f9fa5 8c023eeb 8c47da13 97cd8015 980a61aa 98f8b41a 9d02935a 9f104d8f a03fc886 a551ed2c a707b86b a79c0eab aa8ee94f aebd0ee1 b0334092 b107fd88
      b3154271 b8b57a04 c4210d93 d0c7b82e d61f17b8
      da7e6ac5 db388024 e006ee77 e07144fe e3432085 e5d86fce e75e6c06 eb2413e0
      ef37024d ef5f1a07 f4d9235c f5a5bb0d f884be37 f9301266
    grad:weight y: |
      1b718426
    grad:x y: |
      ce8c0bc4
    y: |
      531bcd72
  prod:
    call: |
      a3e1d624 ac96ce04
    grad:x y: |
      00e50de1 02c931d8
      02d4832d 04101fea 04f578cc 07a46b8f 0ba512e6 0da2e6ca 0e967190
      0ea48d75 1260b674 13f0b513 162f6ca4 166c754a 1b14acf1 1fbef985 21b6b88c 226e3658
      22ed57de 235a8b42 2398efd5 2469613b 2b4d2c03 31cf4f84 332570d7 35e26610
      370c9be6 37549fab 3790a950
      3b7a5e67 40614c2d 4354a53a 4725ad81 4d6df3fb 4f6ee716 54ffefbb 566df7d7 567c7b59 57f9cff7 58efac8d 59e74674 5bd644f3 5c446de1 5fc41faf 63b9d167 6439b2c1 64ee537a 65daee60
      6c73ac9f 6f3046c5 722c3234 75e4ce97 76c843aa 76eb203c 7739453a 77efc1c3 8029582c 82dae23b 83589c7e 850e5e19 85fb1d3a 869b6f89 8d13adb7 8edc733c 90590ec7 92cd7f2d 946e91e9 96dc277b 98c4f122 9efb1916 a048b206 a3ff9bfe a7140619 a8631e39 a8e7c6bf aab0b869 ab2facb4 b0e1fff0
      b4d61190
      b6be1550
      c161a360
      c1ad109f c25f796c c28d7d81 c28f7b41 c2c86147 c3cd86a0
      c91274ff cb3a0ae7 cd83cbab cfb4645c d031d97d d3221315 d72fb268
      d7edd6ff d9782422 d989d086 db78fda2 e29aa991 e2db28f7 e3dbc2c2 ee821541 efa3f14c f3bd9f92 fa1a1f83 ff73391f
    y: |
      1fb0e270
      2da4de66 538eb807 63ed2d77 688d183d 69161080
      6ce31d00
      77b2384e 8d9ab34e 8ed2ae5f a01bf6fc a0782c62 bbe8ee15 cd11ec45
  reciprocal:
    grad2:x grad:x y: |
      04f6997c 09e66c1a 0c8c9f4b 0e463d5f 111b9763 119c6fcd 126e7340
      1973abab 252c3c3d 277560ac 2aaff69c 36b094e3 39b23f18
      3e25a82f 4a01b4b4 508e4042 50b02f49 5c619c89 5fb43b16 64b9eb1c 652eb16a 6c02db46 6cd1d7d4 734e9957 73f9b5cf 78bd7f52 792ee334 83729c69 8665f065 97ac6bf1 9bf2f84d 9dcfd86b b2525b3b c8052783 cd1998d1 ce49e364 ce8a7675 daf89d81 e2369d0f e7d001be e940a720
      ea662b46 fbafb0d2 fccc7bea
    grad:x y: |
      01720fe6 0392437f 039e1989 057c6c27 057ef4eb 0ad22144 11cb8952 13c08d83 15a86d6f 1c14b259 1d708350
      24591438
      2498f17d 26b6204b 33db7873 3824c7ba 54e3749b 5e8728a8
      5fcc7c27 6742a6a9 6846f11d 70bb69ed 72ca70cd 741b1054 78c8e472 7bcc7145 8198f0f3 8538894a 8f1f2bdc 93cadc4e 93e15395 95777111 9b078362 9bd72fe0
      aa307515 b40a6d99 c4906471 cb7c5a93 ccb83813 cd819b48
      d02facc0
      d57a8d26 d8ecc370
      dadea8e9 de56dbbc e1f7d92d e44869f5 e898a576 e8a3efe4 ebbf61af ed1c33ec f8593b1c f94ec311
  relu:
    grad:x: |
      0042f053 029b1bd0
      2e896416 34e4b86b 4b6bcf30
      94522e9a b2025c7c b3600320
      c2304fca c7e865b8
      d1e70f3e e6566416 f23c6881
    grad:x y: |
      00d8b731 00e2082e 050dda29 08ec25e7 0a372a36 0b5f3d2c 11bb4cc7 13bed96a 143fda5d 15971b47 16eb9aee 197009ab 1a3725ca 1bdf1ecd 1d3b2cae 1d441b1d 1da2b00e 204774e7 225e4b1c 23fd4158
      26b27ac8
      282f482f 28f6e7e4 2ce294c1 2da652bc 2f57b92c 30a4fc97 33c769a1 35182014 366d9b74 3c91dcb4 3d16d3cb 3dc88748
      47d75e9d 48e0d357 49320dc7 4ba0f8e4 4cf344be 4d92747e 4e954381 5296aa59 55e50898
      56740695 573e1278
      5b40ca4e 5d420375 5d8d3450
      5f24044a 61407021 61c17de7 626917f0
      63e3d4a2 6724f57b 69dc8e49 6a913422 7028f3e3 70349456 723725ce 759fee1d 7b5598a3 7bd3477d 7f5b1db9 82c6dd32 839c6b58
      8923700a 8a443520
      8ac345db 8bec4004 91f8dc4f 94a30052 94a6f50f 990005bc 9a6aa8bb 9b032f55 9cb148af 9e1e9e47 a2ddbdc0
      a50c3745 a56b30fe a6aa2abb a96390cc a9d7caad aa3cc82e ab1febe2 ade9d8ec ae98b4bd b1ecfcfc b3c37662 b81194d9 bb89f0d1 bcb1ed60
      bd5704c1 bf512f29 c29b6f9e c36b722b c748dd14 c969f01f c97fdaf5 cf937d52 d189eeea d352f40a d365161a d501cda3 d9617466 dbc7a3ce dcb5f36e df9eb451 dfd4bbb8
      e4014792 e462366f e85390b5 e981ae51 ecf8c735 f21a071a f63e1727 f6866ee0
      f851e657 fdd570cd ff6f8323 ffcc7c87
  relu6:
    grad2:x grad:x y: |
      12b0987a 25e61bad 3238046f 3a9ec8af 40ed2603 4faac492 582c5b1a 861b61b3 887bc8c2 963ff8aa b1fc2397 b678f4c3 cbe3fa42 cf6146bf de571ce0
      e04e4361
    grad:x y: |
      011238e0
      01ea9d11 03dcf52c 097e0a45 0bc10682 16a7011c 1e025918
      2b90c472 2f30bdcb 3163a01e 326bd7e7 3695d82a 4b7c79cb 4d9722b4 4e405d74 516dc813 569baaf5 5f514add 6248a99c 71e6877a 73f03aef 79b4af2b 7f72b9a7 7fd12f2b 87476752 8e5120b9 91998dfb 922cf33b 963b85bb 9a263349 bbc3bdd3 bfcb2476 c5d4fda3 c6e8ba1f ce5978d1 ce7523dd cee2037e dab35d6c dc40bd68
      dda26329 de1324d5 e249b146 e38f0743 e8decd10
      e9c7bfc1 f6f88f28
      fefa8c69
  remainder:
    call: |
      e794b93c
    grad:a grad:b: |
      00c106c8
      0169b6ed 05638953 180dbeb7 2f6adcbf 321b601a 3e737139 3fc76633 43b2624c 45d8bfe6 4c8a1bd2 57b0312c 64b2481e 6f85d6f0
      72fd5ba3 738b966e 789f34f2 7b766f38
      810f6f21 83b91df7 8b5bfd66 94203550
      a03376e6 a6340946 ab063acd b74d71a1 bfb088f7 c5af5122 d03efc20
      d24fba3e d6cc7a7a e88de717 f3fc78aa f691bdd1 fcc52f96 fe780e82
    grad:a grad:b y: |
      04fe1129 07e26ca2 0fadeec3 1297dd9a 13bb1f00
      1470e72c 1906fd75 1929618d 1e01ec1a 211d653e 228ca229 256e5ce8
      25bd1c87 296a2c71 29ab17e2 2a1b9ebe 2bd114f7 2c6562b0
      2ebea4e7 30600f47 31180c9f 34c076fe 374865d1 39cdb5b9 44cdfc38
      4b07d54a 4d9bb79e 4e4f5089 4ea2a706 5004476b 55b09641 55c33c21 56217a6d 567abb65 5752cdda 5ee1f8c6 5eed87f2 5fdfcd7f 60220b2b 613296a0
      655e9700
      673a775c 697d14c1 6d99c0e0
      6dc5163e 6ef6f841 715f6152 74ed37a8
      7c0b88d3 7ca02313 7ce4aa99 807cf84c 81f31679 84fddddf 873ccbd3 8c0dcc5f 8c7c1a8d 8d6dd0b4 90b21622 91019235 948d01c3 9585cb1d 98a43026 98f1d579 9a41a5fc 9dca497c 9f3a2d55 a2cde6d8
      a3e59067 a4b31ad6 a7480d96 a87b65e3 adc879c1 b14e1c9f b1d1f154 b3e72a6f b63567ef b8ee62b8
      bba2041d be68269b c1439659 c29cace1 c5e3efe0
      c7c321c6 c8cb5b02 cd7ae804 d297cad0
      d49e8599 d8d23f0d dd112cff deacc303 df18c624 e083f6c6 e10c18f3 e6208027 e6284a26 e8ec2418
      e9a02f34 ecd333f9 ed0cfa32 f071728a f355311f fadf6714 fb1ab37e fbe69275 fc2d6a59
    grad:a y: |
      4627b3c5
    grad:b y: |
      ad1008c6
  round:
    grad2:x grad:x y: |
      0050fb46 0b6968ae 12082e46 2f7ffe98
      55991c34 5d6ec1a0
      5f924fc6 65fa8944 76a32819 83f5f634 8e857a78
      9704a107 d18f81f9 f49aa3ad f9693d65 f9a1d12c
    grad:x y: |
      02064a77 0391bf64 09d907e6 0e1af9f1 14e935b4 1784d773 1c5870d0
      1df233c1 1e03c638
      1e291600
      1e6d5125 26f60238
      2bbb8b6a 2cae41ef 2ef5f707 2f3771ff 37c658e8
      3fe1aa79 41722fcb 4c896300
      4f5ba99b 51e926f0
      6344a127 6980c21f 710528ef 718735dc 72574e44 73586853 74052024 7bf98f06 7d1da404 7f59f6bf 80b27d99 81dd4f6a 8ada1618
      8b192c52 8e7a6fa1 8f058edc 930e787b 9958a59a 99aa170c 9af7ce2c 9b05e526 a6b1030b b68512d2 b83e3ebd b9b4ab85 bbe8f2cb c400cafc c4f3cc9a c6a87a72 d5c2097f d7d78a08
      da981274 e1f42536 ebaaf6a7 f405fda5 f65e4b4d f6f00bfd faada44c fe34e541 feedf853 ffde8eb7
  rsqrt:
    grad2:x grad:x y: |
      0083392b 05fc5a63 0a9a3b4e 1ace84ba 216fb92a 22f51e27 290785e2 29239a5d 29d3a1c8
      3ad9e2e3 42a19e1f 44dc1151 53cc781d 54cdc555 5c81e622 5ca5f99d 5e4d12d6 6bf3148f 6c0b1f49 7085e29b 71ae5909 72c20b6f 75214554 8879e025 94018211 9431fddf 97fd5e2d 9ede1e26 a057b0f0
      a677f040
      a7d845b8
      b308c655 b611de2c bdfa15b9 be5dfd5b c3c43d34 c7e5cc6c cbdb9e9b d2586a7b d5a41509 d5a9a5cc da12050f eceb38ea fa8b10d7
    grad:x y: |
      04ad3caf 094d1f35 0971528b 0ded668c 320e9068
      350bdfcb 387ffbe6 3c217f8b 3fd4de13 471d5573 4d55edf1 590f1b59 5b319a59 5c0918e1 5e7ee37d 5f340d52 627ae82f 67eb8377 68343b9c 683dff8a 698f89d3 70451457 743cc383 7969c8bd 7eb2e57a 80652343 833603a0
      85e1b5d9 8a05b8c7 8b2bf00e 98189922 9dbe1f2d 9f0b7880
      a306a264 a578cf21 a82c8247 b2232edc b45151c5 bb9a0f0e c301aff0
      c8962236 d0cb2974 d4e36510
      d8c91fef dd26fd1b defc8f86 ec8df5c1 edd9ee09 f01a6112 f209f8c5 f86e862b fcc42602 fcceff92
  selu:
    grad:x: |
      15c2e06c
    grad:x y: |
      036c7c47 0ce42fbf 104676f6 12139686 1c249167 1ea0f35c 24a8d243 257ae10b 2784edf3 2f25e24b 315a0c00
      576c6bb3 5eda09e8
      61deb285 663b48b2 67ba4c1c 720bd6ef 76ce0038
      7eed3f56 7f3c6b98
      8de27982 9239acbb 928c150f aaeb3dc6 b509f1e1 b935b467 c5d52bc9 cbead1f9 d01f8ffe dab6ef9a e1b0673e e278c605 e54440c3 e893ccda f4045809 fc284afc
    y: |
      01963ef0
      06caaca3 0e73fbc0
      0ef25c2a 10555e2e 1c1fa1f0
      2310495f 34696377 359a84bc 3ad6b4db 4999e700
      4f13927c 51aa40cd 54ad2f91 5c011308
      631a35a5 7f112ca2 952a8359 9699d502 9dec1db3 a2ae5c03 a4b1e960
      a573b871 abeb31ce adcf8905 cd57c3db d86df57a eded97b8
      f1f63c79 f3494c04 f6930037 f74d827b fc9a062a
  sigmoid:
    grad:x y: |
      003eb504 07a3ef74 0994e895 0af60740
      153261d3 215bea05 225fa560
      231949a8
      2397ed4b 27acffeb 295ad147 2a3225fc 2add7213 31615fa0
      39096368
      3bd27988
      3f649a2a 3fb92a2a 41b6cc4d 437040cb 448f5f62 44c323df 45307585 47e71810
      48b9b926 4b46fad1 4cab1f17 50c2abc6 55e212d1 5905d83f 595fe220
      59b32818
      5b6ef9d2 622089d4 6368aa04 67a41f4e 68a5cfa4 68c81dce 6a7a83af 6b86e7ff 6eb4086d 6f269e46 72d115f3 738b3140
      73f0c1d2 762adde1 7dbc36a1 7eba6c5c 890b6b1c 8e4eb5de 9286a75b 959cffcf 9aa57ee1 9e050758
      acc48395 ae77046e af37e38b afca3ac0
      b05942d1 b1872838
      bd65851a bef4c662 bfbe9ffa c1301dc0
      c274df4d c4eb1fb7 c84ef06a c8a05648
      c92dee6e cdefc494 ce470334 cf1380e3 cff1729e d3bd44d9 d79408fa de1df45a e088a3a7 e1cc3f86 ef47b42e f132f184 f314b2c9 f8bb0d24 ff701593 ff75e7e7
    y: |
      0106db6d 0ff8e488
      1cc00a73 3560a905 40c2d57a 4f65f002 604af5dc 6962760c 8bbe6d75 8bca2344 a21ece03 abff184d b98c2edb
  sign:
    grad:x: |
      36e3c4c2 4e9426ea 80c7038e cd9414a8
      fad8da5b
    grad:x y: |
      02fb20fc 034c0952 040afd0d 080d6d3f 092dc8f4 0b51fafc 0e6f87e6 12f544cd 18772e8f 1c9b4fae 307046b2 31986067 3a4b60a0
      3ffec50a 42558721 44fde48a 47a0f730
      4817c488
      50e880d8
      5448f961 57fcbea1 6604f128
      688ff2ee 6a7bd7f4 726f05dc 74705e33 83089cbf 8bc9a319 8c6b0a4b 8ef0046f 90633d6a 93f312f0
      945984ac a1cb19c6 a56b607f af8dd5e0
      bfa133d4 c191b613 c254997f c41b80c0
      c578f0bc c890bd45 d3a1ca30
      d7d3e7da db47fdb1 db7d8cf4 dd9b5f58
      de5a1b7a e84e316e ec10384d f1751ea4 f2b4d79c f4efddba f51b65cc f5296413 f603e3ae f7acf4ad f8fce204 fec98fca
  silu:
    grad:x: |
      56da88dc 8d762fd3 bf30224c
    grad:x y: |
      000bcc0d 01690eb9 0296ebc9 0a1403db 0c8a2767 0e5e56b6 101db3b4 17524e0c 176d006f 179e4af7 1c742be6 1f3a72c4 253b0605 2640e535 270e951f 27e21eca 2891f090
      2db9ee17 313928de 32c57af7 335b2e38
      37cc8221 3e3ee981 429c5a15 4529ed5c 463a3a1b 4b051c02 4b9c95fe 4cac0967 5049c861 535e1e46 55e7dc2d 5dfdc71f 611813d9 61337e5f 617b2cb2 623c3688
      62f03273 6843145b 6a026a61 6a980ebb 713d1a6e 733a6414 790c67b6 802c290a 803cd6f6 80e02df1 8d0fb558
      9082303d 91e5b29e 94f8cc15 9922f14f 9b6c0783 9eb537dc a79bb264 a8128623 a9408e87 aa59aa73 aac1d760
      ab64fcd0
      b3cbaabb b443025d b44cf290
      b782467f bab4b4d6 bd1782fd c9d4736e cb449923 cc895071 d7c7e269 dc26ad2d de99208d e0352862 e12e1199 e4aaee09 e9e08930
      ea5eb5ba ea9de9e8
      ec2ff229 edbc4102 eef4e8c9 f0cea62d f5882caa fa539436 fde669bd ffe687bb
    y: |
      04abb5b4 1cf94c29 92e5fb23 a16a517f bdcafefd c594ccc7 f1285513
  sin:
    grad2:x grad:x y: |
      085597d2 13d80850
      199c0c46 38c59efa 3a78ab26 3fe0dd77 42da472f 4927dfe1 4fdad759 560659ba 58114ef0
      5f47c131 64564cf1 667a742f 7497669d 759fd765 773e4b2e 784e8575 7b61d27e 835b30e8
      883528f8
      8fa5b00d 9743cc1c 9be721b2 9e90b77b 9f2bf0d4 a01b782d acec2a8b b11d3d77 c9694aa8
      ceba1943 d0909a58
      d3ebfaf3 d6f3f35e d8a4b05f df096295 e2e1b063 e3886f83 e6464f76 e9b35d07 ea898cab f026674b f1041329 f5ba69d8
    grad:x y: |
      058f9600
      081ea131 09e1dc66 0f3a3384 14c11897 159c0fe4 17f94759 19175823 27e47918
      29c6806a 3c73410c 4628bcf9 4da9a975 5198b250
      59a3d80a 5bd00ad2 5d03a1b3 5d73017d 668d5611 68b50b3a 69b27e82 6ab19a78
      6cc21e11 6f350ce2 708d3061 7525ea51 7eb7b78e 7f7a9d29 80713e23 8192b7ec 849f9364 86dfa672 9478a515 99b2a5c7 9bba8b62 9c6556bb a75750af a8804114 ac2038ad aecf86c7 b91ef4c8
      b9b59080
      c1eba2ba c34d672d c9f0a1ab e03aaa83 e1f7a3d4 eec4a764 f220e320
      f8c24578
      f9bd3936 fb8d6e39 fd37dbb0
  sinh:
    grad2:x grad:x y: |
      00db7ddb 0e17afa8
      162d43ec 169ed122 1aa70046 2392e75d 24794043 2695b98c 28e10dd9 2c117c8b 31979566 3f8de09a 45601442 4a2f9ce5 4e4c76c7 51db3c3c 598d3e88
      59b300f4 61637319 638f3f93 7ac4a40e 815324ea 837a1a9c 87630950
      8d89461f a06a4d14 a2cebcd1 a8f3879c aa10536d ab544a49 b3072745 b7bb532c bdead36f c9545aa2 cda48af9 cecd67f2 d0dbef4f df04fc66 df34729f e167e887 e29de2d0
      e67b5f7c ee03574d f01b7741
    grad:x y: |
      01431837 06655f6d 0eec7a3a 102bb923 148bc09a 1f2396dc 1fdf284c 21195df0
      297aa4d4 2993f2cc 3f9bb85d 405c1c32 4069bd4f 47c58a67 4c7fe0cb 4d8d32e5 4f66800c 5b681a14 5dbefa5f 659fa717 68ea8fb9 6b5fc257 715b599c 74f3a3ef 8044fe52 84d8b93b 8e06b5f7 976d6d61 9cd36a81 a464b830
      a55e01a8
      ac794b9e ad37f7d3 afe8a8b7 affc49ae b10a6898
      b14a2451 b689415c b8c8bd76 bd23d478
      c24d1fd7 c48f31d3 ccc0a96f d7b69a8d dddfe686 e02c059c e108203d e5a85984 e91e9542 f34daad6 f6c93c4c f8999f53 fa5b2787
  softmax:
    call: |
      0eb89fd9 6f3719ec
    grad:x: |
      3eb6ea18
      5d5acefe b1ac3218
    grad:x y: |
      063aa93c 075e295a 091ecff5 09817d6f 0a4d4fe4 0b296002 0d81db05 0d971463 0ea6d203 12817943 16591353 170644ad 17e5c55e 1e44e0fd 1f2d4e17 207a152a 25268ee4 2bc22674 3057cafa 33d626aa 3cb0b42a 3eef66c6 3f9436d0
      41678847 42ed38b3 440a04fb 44a933cd 450d0882 465acad2 4809f8c0
      5159d61e 52c1ff51 56df4330
      594f536e 5ee4d66f 62dd5da2 631fdb81 635e8104 63ba2114 6726fd1e 6949d892 6c9fb61c 6f063091 6f99dfb0
      6fd632bc 70eff018
      73dafb8d 774b051d 7788cdb6 791d9bb8
      7ab49f02 7b615c27 7e7b5ae8
      80c45baf 80f572d2 833f900b 868bb3ac 8c9cea3a 8e03c2bf 8ecc2413 8f377fa5 91a01f42 91b931d6 95cc203f 96a3f128
      998262cd 9a55d21b 9b2e820d 9bd7f97a a1683c92 a22bfed8
      a3b42354 a81d9c11 aab0b5c6 ab2ccfd5 abb46c0a abc86fc5 aea5e379 b01e6e70
      b29bd062 b3e2399b ba8623cc c0705c12 c10ec026 c11793ae c1b28275 c5bf9857 c6daa167 ca01b7a5 ca583b7b ce313468
      d043ae2b d085c70d d0c529e5 d55a1eba d92791db da179782 da5b2eb1 df757bc9 e2c3ca92 e58f24da e71c1325 e791971e e8ecfbeb ec1f3b21 f013c962 f1fe3402 f2757e64 f28df481 f348cdb9 f41af514 f92049de fb2532a4 ff5bc9d8
      ff6cabf5
    y: |
      060a3758
      f4bb1de9
  softplus:
    grad:x: |
      0ff38636 1bde3d6c 683919af 7e593192 988de130
      ed2f9d4f
    grad:x y: |
      025fa594 0a05e11d 0ba55529 0bdf01b2 0c68a275 0f7f780b 0f817787 133f45b7 15d3f3db 17a9d0a3 1a6a0991 1bab3118
      1ce10742 1dcec21a 1e3a1da2 21163f12 21aaee64 23f9ba84 248cb12c 267d9ae1 2bbda81c 306983f2 32445944 34e4e151 3843ec82 3c7350ad 3ca2755c 3e4d9cd8
      3f482e4b 40234772 47161c71 49d12cd2 4f6e7765 51124644 5176344c 56b979f0
      59f4dc5e 5b09e6c7 5cb93791 5f3d7c67 60718fa4 63f05d15 6e0f98b4 7239c681 76777ba0
      7686cbea 76dbd980
      78407c41 82c0261d 8a56e96a 90e5ddf8
      9a56b595 9a56fbd0
      9b8c7813 9db170e9 a459cc66 aafca8b4 ad5fad2e ae1ee579 b03c9798
      b1d9fe8e b26336fb b53f8b63 b9c93edf c00e3014 c053bcec c0790e14 c0e67116 c8fb82b8
      c987ccb4 ce201794 cf2052b6 d2464e13 d42dd088
      dba9ab76 deaf4bd4 e3ef4b8d e4486b1b e547a187 e66bdd17 e6a8c96a ef2135ca f23f038b f2be8535 f70fe8a2 f797fa1f f8dfffc8
      fafc98ac fe5ce115
  softsign:
    grad:x: |
      00a80a3b 224b0b52 32ee07a4 5854d287 946fcc1e e942a0ab
    grad:x y: |
      002c247e 02572cc6 0318eb55 031f9ea5 052c9ca1 07bfe71c 0b99de8a 0d192dad 10355b85 12d170c1 14fcd4a7 15b4a62c 163b6612 1b6250c5 1ecee451 26bad938
      2c909ace 2ff06d2e 382cb2e7 3a29a2a6 3e1536c7 4069832f 4159cefc 44c34654 49bfd3b5 4bf9e29e 4e071690
      4f20494b 51ca4566 535d9ac9 575d139a 582ea26a 5ef51d86 5fdffb88
      60d891a3 6487d6c4 6690d66b 66cf07a3 67a7b5e6 6dc02a96 6f1b3076 6fab7ff9 70f0fe56 713a5b8c 756d7912 760cc9bf 7658cdff 78721644 7ed2abe2 819d125d 857bae9f 8a6a62c9 8bf791eb 905f3494 934ce704 94668c53 9513022d 9a6406f8
      9c0eb09b 9d0ef183 a27e03d7 a2d488db acdb0de9 ace38f3a b3191969 b6a890f3 bd6d42bc c0802a01 c30ee368
      c72e0370
      cea7ffd0
      d08b1a36 d4d9a59b d6fc56ef d8a3b544 d8cb510e d9797196 de803bae e188fa0e e1c4f02c e249be2c e62e96ae e7fcc414 e80106ae e9accce4 eb77d604 ecc63631 f0d9d2e0
      f23c07bb f69c7e02 fb82cb88
  sqrt:
    grad2:x grad:x y: |
      03c35d35 0668a68f 147cf87d 342eab10
      361fb041 3e778c89 43bdcc3e 44ee050c 48b4e6df 4a3cb004 4bd5f0f6 554b93fe 5aa06ce9 5bd50a1a 60d040dd 6ac3f999 6bc100d2 6d35f440
      6e6321a8
      73fb5acf 7ceb3088
      80554c0c 9e372bf1 a31cd68a a7c4a1f0
      a846ae1c a909eb8f b7978887 b8c0701b c235f4f8
      c3f62969 c50a30ac cc144986 d4c3ab38
      d5960154 d9030f5f dbc16876 eb95578e ecb31a1a ecd92cb7 fa4a95d9 fab9048a fcc82c32 fe524419
    grad:x y: |
      03ec3015 06d9f7cb 10ad45cf 10f4e735 150eb73f 1655a8c3 1a16ce48
      1b0f1627 1ca33001 212f5e3e 23835503 2d91d4d2 2daf9e66 2e641cdd 3f14c1d0
      4166d6de 4ce1346d 4d67f9ac 58f598be 599c8cd6 6248fc72 680044f0
      7961f696 7973a907 7dce7a0f 7dd3d0be 88503019 8a3ad95d 8a65dea2 8cf049a0
      9263ceaa 94871e8d 9a7e3d04 ad2bd16b b0a815cb b91fb8d2 c0cf9e4e c7d12a4c cbc79f58
      d474aaeb d73408be d840971a dcb24dcc dd14e946 e920d0a6 ea069a85 ecc64803 ef820c1f efb84b9a f23bec98
      fc906fda fd6213c0
      fe390c3c
  square:
    grad2:x grad:x y: |
      0566a68b 11ea1a97 144f8c46 163292b6 1e5aae7e 1ffea87e 22c8551c 38f7ec3a 3def2f30
      44175f07 484be01f 484d534f 4e111d61 5277773a 61edf039 6390eec9 6b385ad9 6bf5c342 6bf8d201 7a0ded80
      7d5872e4 814cf5b0
      82370f16 85c3aee6 8e03700c 90856e24 9fdab0fc a1615a4e a68a3460
      a90a3448
      b0710289 b7f4e029 c30f7362 dc95edb5 de777bee df333449 ea16e1a4 ea5ebbdd ec2076bc ed4f2e93 ee14ee9e f693973f fc86b507 ffdc7733
    grad:x y: |
      0860ec24 0d84a8cc 0e0f35eb 0ff0cc4f 136668e3 14e98856 1aa94f1f 1bb7acd0
      22dd9d30
      2615b7e9 267de489 409dfaef 41bf38ef 43ad7d8f 44ef8940
      599ba819 5af59f28
      5c0a6e3c 5c1f3e83 63374bff 64862d18
      6a423367 6ad38acb 6e59331c 75da9af6 763fe0e5 771ab477 77cae8cf 871c79fb 903170a5 925e74c4 9488ff53 9c2d0f74 9df7b826 9ef8fe43 a8bd3381 b5f59413 b62e9d28
      c7b1a04c ca868fc2 d2a2ea54 d3fe042e d75e7d97 e3575727 e37ace7b e5a98a1c e652b89e e66c9944 efe1329e f1ab7723 f3c26379 f9b6848d fc8caffc
  std:
    call: |
      585cb314 bd299732
    grad:x: |
      6fd1b417 71032d79
    grad:x y: |
      1471b8c7 16e6c8ff 1711bfd2 244a2bcd 2692a38c 2b7311b0
      34b52b2c 36c0478d 3ca6774e 3d92ca54 48d256e3 6400a3e5 6ce47322 7087368c 71b38b96 724ff836 7d44de68
      7f178059 8504d62b 8a657ad9 901aef49 905386f5 90b7fe58
      91e59291 984e755b 98532e9f 9eeba2e6 ae883796 bc650b5e c0f307e2 c92597e9 c950c8b2 cccf61d0
      d64804f3 d790833d dc97387a de90b6b1 df875113 f061eeb4
    y: |
      02fd239c 065776e8
      0fbfeb83 18ff3e26 1f17e6db 20b413a9 226b654f 2951e26a 2ad37349 2cf5bb50
      3edb35cc 41c1016f 43f6ae98
      4468ac89 4694063d 49d2357c 4abf2c45 534e3bbf 54d18bec 555b9d96 5ca96329 5cb0d9e6 66a26837 6a316406 6bc2789b 6bf2e6ff 6c39b411 7020230d 7131602a 746f7ab0
      7bc6096a 7cfb3ee0
      8229c284 89d10ebc 905438e6 9823e87d 985a0997 9b81abd0
      9c47652d 9d85d020
      9f54e590
      9f752526 a0748905 a2a78ac7 a7f96602 a8ae09d7 aa1c0408
      afc3ddbf b1fa9906 b396bd3d b4ed5493 b79ed82a b921fa98
      b9a78eeb b9dc470f bb970323 bd0ecf38
      bf7b3d38
      c06440fe c225fa90
      c4a83625 c6420976 c699b54e c7250f02 c9b5344f ca6c6871 cdea5203 dc473a57 dde6bfd7 e2773246 e4885080
      eb8559e6 f2e02b55 faeaab77
  subtract:
    call: |
      21b8ec4b
    grad2:a grad2:b grad:a grad:b y: |
      05d7e019 147f5702 19790eec 23f66aff 25920b94 5603f8ec 564dbb9d 59f32e4f 5ad2b563 719f60a1 76e501df 826a4474 87baa3f0
      8dee31b7 98e36e79 aaf7526f aba2f086 b078abc7 c408002b cb2f6d11 d5989c64 deaee10c e718d9ad eb60843e ebc99422 f0247100
      f61c3c3d f868887c fa70e347
    grad:a grad:b y: |
      000010f6 04a0694f 04d8ceca 0905bb56 094a10c9 0982d7c5 0c3b642b 0c974cab 0f7b4758
      10292394 117d7a8f 12062977 15dd0336 204f9e5c 2057663e 225a02f6 245500ff 26651517 2713a616 3132f425 3189f872 3442ba05 3af717d1 413f7ee3 4409c17c 4a219928
      4de8dda9 5042149a 5095b386 541550d9 54686fb2 5574ab05 5a0430cc 5e3b272d 60e409f4 6170f049 620834c8
      6732a69a 68165918
      6819f0a2 6a47b6a9 700d9a30
      731a6283 74ba7e53 752b3512 75649e8d 764fcce3 79bb971e 7e1c0535 81d3c330
      82bfffab 858e7a97 87ad3f3e 8f0cd626 8f30f35f 9271c7b3 94f310ee 96bf6975 99390023 9ad9cad8
      9b625da1 9ca811c1 9caead1f 9ef0eb14 a080b7d9 a0df320f a116222b a1618d84 a422ee3b a863542c acdf176d adb3f61c ade36bec af08d2cb b01ce7fd b0abc3bd b229121c b2c162df b61605fd b95f8014 bc9e0195 bd24cf49 c53ea5cf ca772026 ce404a6c ce4837c7 d079b6ab d1db2302 d6c0ceb8
      dc542ff6 e05ee391 e3cf1f14 e4fe9a28
      e55825f8
      e6b174ca e70cdf28
      e77c1afe e86e1e66 ee4013e0
      f06f9377 f12389e8
      f583f051 f8201116 f874aee1 fbcc1ae5 fda0cfa8
      fdb2e6eb
    grad:a y: |
      008f4e3a
    grad:b y: |
      ebb8f539
  sum:
    call: |
      b7edf5b6 d97f1f71
    grad2:x grad:x y: |
      4a5ce003 5616c849 73f6238f 7848dc15 9e802688
      bb60cd4e
    grad:x y: |
      000f766d 06ec464e 07c91fbb 08b2fb61 0be0c494 0c38f854 12e400cb 188a46d1 189dbcc6 1a11e8ca 1a37f2fd 1a95e3f9 1c9e9ee5 2470430b 24e9db7d 2825413d 2ce2b20c 2ce66638
      2e5eca96 2ed1bb7d 3035e2c2 303617b1 31a3fa2a 31acc548
      32631bc3 353eed14 35a10db2 361a7785 3796a245 39b136e6 3aca501e 3e60056a 41245499 428e1620
      474b17eb 49ec5763 4d16cc65 4d9252b3 4d94e5b4 4eab62a5 5064f08b 515c70e9 52f2af51 582f9e88
      58f0ff0d 59c44217 5a8715df 5c640388
      5e52409e 624fdaf0
      652cbd48
      6884f7ef 6dbb4cdd 6e31d5ee 76272181 79ed5c79 7bae7d18
      825bbe21 82907c3c 858022a4 874f9162 892356c7 8a593653 8d4d46a0
      91922daf 990c1160
      9b0045b5 9cbaf56f a9bcda40
      ad731faa ad74bbff adf2cea7 af64b2de b11d8e35 b318258b b4d162f7 b5d35307 b7c270c8
      b811b214 b8c1b039 ba1c3f18
      ba9b45d0
      bd30c46f be801a47 c7e72a03 cad758d7 cd41f645 cff70ffe d10fec27 d65a339f d6b6cf99 d8513b85 d96152ab d965869f dba3d162 dcadc5a3 dd8acf4c de47faf0
      de7c08d5 e7f9d41a e853b678
      e9e5dcfd ec3a054a ec6776a2 ee22be44 f25b1bf3 f4378063 f44c670a f608fb49 f7a925e6 f88fa5e9 f8a0f970
      fa058c1b fc05a6dc fdb10261 fe057604 ffa9909f fffa90e9
    y: |
      060024de ba2ca17c
  tan:
    grad2:x grad:x y: |
      04444911 0a0a7e85 0c10694f 146159e9 1a704172 1d44a34e 20c49400
      233f6c91 234d0d55 2943e403 310d0f94 355f44ac 4cc74f23 4e513233 52fb99ab 535c3dd6 5d0ed4b7 5e5b1c93 5f16e203 60bd9434 67f19145 6e3889e3 7015a750
      852d8a3c 8b08452a 95b99163 988776a2 a42740f4 a6736892 aac17b3d ac8d294a ae1b545a b066a52c b2b0d527 bd6a5072 c77589a7 d3d114ed d5d24d8f d92f5535 dbb92825 de0538cf f08ff643 f62b681a fb111ec6
    grad:x y: |
      043d7964 0d4f090e 0e0a016a 0e702e71 120dfdf3 12f2a960
      14436127 1ddd419e 221f8ee0
      33436964 3be2b31b 3cb13a40
      3dddacbe 45839e84 462a3dd1 53ee3c73 59fec929 5a9253a4 5b615eab 5e322a1d 653902ae 6adba8a6 709fde07 72b1a3eb 7e22a0b1 8281b98a 89573ea4 8a95fd0c 8cd3a83e 942d536c 957d771a 98c25372 9e2357d0
      a24b5b68
      a4a87272 a7e604d6 abb1caba adaebc54 af11b303 b0f1f7e1 b8ec044f be95a5a1 c80667fd cd4eef9d ce6153bc cf71c652 d0dd3e95 d5f08e6e e53dba69 e678b20d ec1db00a f08a24d9 ff53b76f
  tanh:
    grad:x y: |
      02ccc7d8
      05075396 070cad0e 12c2a3e9 13bfdf56 15faac34 1721b6d4 19bd835b 1dd67dd3 207cc330
      25c5839c 27eb67d5 2e422e25 2ee3e3e6 2ff6947b 30f6a76b 329e3064 33ab83c4 380a4a4a 3b918f83 40547870
      49dd84d0
      4b094988
      52bf9b1d 545df7f0
      56265d69 58c79083 5b2e19aa 5b4df0bd 5f5d9714 62dc3408
      63a25a8e 667c4db1 66f2810e 6830ec83 6d1b9a8b 6de87c25 6f7b7dae 70a5a9bb 794f4417 7f35ce5d 84b3e8fa 86dfc726 90a5ee87 91574f86 91964a46 91b77522 93311faa 934d50a6 93ffad16 97150733 975fd4af 992200d2 a29214ad a2cd49c5 a8795aa0
      af994417 b4385bee b4604cd8
      b833477a ba6b9a54 c0744381 c3bda97a c4f4ac47 cb4b7833 d027689a e33dd907 ed0adee6 eef00cdf f221a1ac f28f4da9 f58bf0a6 f9cc5999 ff086d44
    y: |
      043337a0
      0ebd4414 1d51e683 271de762 79f97717 7b1f386b 7ccbd28d 9521781d 9b256c6e a7677582 b69b9a8f b9561a46 c0b697a1 c5c1fc1b cec5a8b5 d5444a28
      d8a58088
      e1eaad6b e6ef2cd9 ec615f6d ee871011 f0d502d1 f78a8556
  var:
    call: |
      216d1982 93a14416
    grad:x: |
      21735458
      34b4c723 71315034 a536fd5e d3eb09b0
      d4f0b4ff
    grad:x y: |
      0417a02f 049d66d3 059e8f98
      093311d6 0a90bfef 0c5e61f9 0d31084d 0e3eeea2 1041b08b 147aa611 1c25b78e 24a9f4aa 255ae5ec 2598c9bf 279e4dd4 2a7a566f 2b6ad7e7 2e0924a7 2e0ab990
      310b3b43 33f9109f 35c777e3 35fd1ae8
      4003b4e7 40d3b6ca 413d7c46 441ca0dd 47a8d4b8
      48376456 49e6c94a 50487e41 504ded5b 51aedcb3 527aa416 55611959 5597a7f6 55bf6e0f 57a52996 57ba922f 583dfbbc 5a921f04 620e73de 6430158d 6523c051 67d1aa69 695a7dc5 6a29c7aa 6c2de623 6fe238a8
      71674553 716a8a6e 725a79e9 740a6e14 74ec54f9 75598b2d 765aad42 774da6f7 7b485e49 7c632f28
      7f2f58f9 80ba2c2c 84e4a5f4 85b22383 85d018ee 85ddd7d3 8aad16c6 8b820566 8c0caf0e 8e338fe5 8e3b00f9 9754942b 98b32fd3 994089a4 9f2c7cee a0e2f9fe a1cc9304 a1d644e4 a6cdf9ab ace101f8
      b0e02ad2 b29be90f b5805440
      b9124172 b9a2d4d1 bacc9728
      bd5194f7 bebe6e4f bf6a568a c1b03529 c416ef92 c74e4d22 d01ea917 dbb6e9aa dcec48d0
      dddc2122 def0cce0
      dfdd8a5a e16e9ca3 e384a3f0
      e631f316 e892ea33 eb5f0ded ec309893 ec38bf47 ec9cad5e ed20f016 f0a0fd92 f1b22f2b f2f324fc f3cda82f f8235424
    y: |
      350feb92 491a9ee5 715a140a 7e94c14d 96c94c38
      9e4eda63 f74c996f fd990553
  where:
    grad2:a grad2:b grad:a grad:b y: |
      21508bb8
      274fa133 46989572 50d173c3 8e0e7bb3 9c9ae776
    grad:a grad:b y: |
      02f0c387 0d08fde1 0d46f4df 1095dc4c 16bfe4be 2e0e1d79 2e33a79a 3b68a69b 3bef5f17 3e05d944 40e36671 47c7ae07 4b0ffe62 4f2fec6e 519e0c08
      52528241 5254b115 5410eef3 55f7def8
      63978582 6adec165 70a62c71 77a3af4a 7f5e561c 8314f2f7 892a12ad 8a32ab07 9720d83f 9b4fc17e 9e699cd8
      a1408345 a3234741 a3527317 a6e5dffc acf01504 b3654885 bb98b1d3 c78ecc37 cd6c40bf cfdffb26 d4bd95b1 d5326247 da84fa27 e190ed48
      e208b903 f7d4418e f9bfa05c
    grad:a y: |
      ad775f76
    grad:b y: |
      4640e475
