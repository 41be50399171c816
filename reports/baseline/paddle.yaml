# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: a-bound-that-is-left-out
  reason: A bound that is left out becomes the dtype's largest finite number, so an infinity on the open side is made finite.
  version: 3.3.1
  cases:
    clip/one-bound[float32,max,infinite]: y wrong inf 0.5x 1 misplaced
    clip/one-bound[float32,min,infinite]: y wrong inf 0.5x 1 misplaced
    clip/one-bound[float64,max,infinite]: y wrong inf 0.5x 1 misplaced
    clip/one-bound[float64,min,infinite]: y wrong inf 0.5x 1 misplaced
- id: a-kernel-size-of-0-or
  reason: A kernel size of 0 or -1 is not refused; a size of 0 fills the result with the lowest float32.
  version: 3.3.1
  cases:
    max_pool2d/edge[float32,attributes:kernel_size=-1]: y wrong
    max_pool2d/edge[float32,attributes:kernel_size=0]: y wrong
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float32,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float64,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float64,special:x=inf]: y wrong inf 0.5x 1 misplaced
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 3.3.1
  cases:
    embedding/frequent[bfloat16]: grad:weight wrong 4.24e+03 29.9x
    embedding/frequent[float16]: grad:weight wrong 2.45e+03 138x
- id: a-scale-of-0-is-taken
  reason: A scale of 0 is taken for no scale given, and replaced by 1 / sqrt(features).
  version: 3.3.1
  cases:
    attention/edge[float32,attributes:scale=0]: y wrong 1.69 1.56e+06x, grad:k wrong 1.47 7.81e+36x, grad:q wrong 1.67 8.89e+36x, grad:v wrong 1.51 9.85e+05x
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  version: 3.3.1
  cases:
    remainder/edge[float32,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:huge&huge]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:max&max]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:tiny&tiny]: y imprecise 0 1x
    remainder/edge[float32,special:0&inf]: y imprecise 0 1x
    remainder/edge[float32,special:a=-0]: y imprecise 0 1x
    remainder/edge[float32,special:a=0]: y imprecise 0 1x
    remainder/edge[float32,structure:whole]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:huge&huge]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:max&max]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:tiny&tiny]: y imprecise 0 1x
    remainder/edge[float64,special:0&inf]: y imprecise 0 1x
    remainder/edge[float64,special:a=-0]: y imprecise 0 1x
    remainder/edge[float64,special:a=0]: y imprecise 0 1x
    remainder/edge[float64,structure:whole]: y imprecise 0 1x
    remainder/jax-40028: y imprecise 0 1x
- id: above-the-documented-threshold-of-20
  reason: Above the documented threshold of 20 the function is taken to be x, which loses up to 2e-9 of the value and the gradient, and all of the second derivative.
  version: 3.3.1
  cases:
    softplus/edge[float32,tails:grid9..1e4]: grad2:x imprecise 1.4e-09 4.51e+04x
    softplus/edge[float32,tails:x=45]: grad2:x imprecise 4.92e-20 2.14e+04x
    softplus/edge[float64,tails:grid9..1e4]: y imprecise 1.94e-09 2.57e+04x, grad2:x imprecise 1.4e-09 2.42e+13x, grad:x imprecise 1.45e-09 4.76e+05x
    softplus/edge[float64,tails:x=45]: grad2:x imprecise 4.92e-20 1.13e+13x
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 3.3.1
  cases:
    cumsum/edge[float32,long:20000000]: y wrong 2.1e+06 125x
    logsumexp/edge[float32,long:20000000]: y wrong 0.0639 10.5x
    mean/edge[float32,long:20000000]: y wrong 0.0889 19.6x
    norm/edge[float32,long:20000000]: y wrong 49.4 4.79x
    std/edge[float32,long:20000000]: y wrong 0.0221 99.2x
    sum/edge[float32,long:20000000]: y wrong 1.78e+06 19.6x
    var/edge[float32,long:20000000]: y wrong 0.0069 107x
- id: an-empty-axis-is-accepted-and
  reason: An empty axis is accepted, and the indices returned are uninitialised memory.
  version: 3.3.1
  depends_on: chance
  cases:
    argmax/all-axes[degenerate:33-to-0]: y wrong
    argmax/edge[float32,degenerate:7-to-0]: y wrong
    argmin/all-axes[degenerate:33-to-0]: y wrong
    argmin/edge[float32,degenerate:7-to-0]: y wrong
- id: an-index-of-1-passes-the
  reason: An index of -1 passes the range check that refuses -2, and returns the memory that lies before the table.
  version: 3.3.1
  depends_on: chance
  cases:
    embedding/out-of-range[indices=1x-1]: y wrong
- id: area-mode-ignores-data_format-and-resizes
  reason: Area mode ignores data_format, and resizes the last two axes of a channels-last image.
  version: 3.3.1
  cases:
    interpolate/modes[area,geometry:down-channels_last]: y wrong
    interpolate/modes[area,geometry:up-channels_last]: y wrong
- id: at-a-logit-of-exactly-0
  reason: At a logit of exactly 0 the gradient is too low by 1. It is -0.5 and not 0.5 for target 0, so it points the wrong way.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,special:x=all-0]: grad:x wrong 1.48 1.01e+06x
    bce_with_logits/edge[float32,special:x=all-minus-0]: grad:x wrong 1.48 1.01e+06x
    bce_with_logits/edge[float32,structure:many-zeros]: grad:x wrong 1.44 9.99e+05x
    bce_with_logits/edge[float32,structure:one-zero]: grad:x wrong 0.77 7.71e+05x
    bce_with_logits/edge[float64,special:x=all-0]: grad:x wrong 1.48 5.44e+14x
    bce_with_logits/edge[float64,special:x=all-minus-0]: grad:x wrong 1.48 5.44e+14x
    bce_with_logits/edge[float64,structure:many-zeros]: grad:x wrong 1.44 5.36e+14x
    bce_with_logits/edge[float64,structure:one-zero]: grad:x wrong 0.77 4.14e+14x
    bce_with_logits/zero-logit[order=1,pos_weight=none]: grad:x wrong 1.33 1.62e+06x
    bce_with_logits/zero-logit[order=2,pos_weight=none]: grad:x wrong 1.33 1.62e+06x
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 3.3.1
  cases:
    softsign/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=inf]: y wrong inf 0.5x 33 misplaced
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 3.3.1
  cases:
    gelu/approximate[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
- id: attributes-that-make-an-output-length
  reason: Attributes that make an output length negative are not refused; the result has a negative length in its shape, and reading it kills the process with SIGSEGV.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/edge[float32,attributes:output_size=-1]: call crash
    conv2d/edge[float32,attributes:dilation=100]: call crash
    conv_transpose2d/edge[float32,attributes:padding=100]: call crash
    conv_transpose2d/edge[float32,degenerate:all-1]: call crash
- id: bicubic-resizing-to-one-pixel-samples
  reason: Bicubic resizing to one pixel samples half a pixel before the first, not the middle ([1, 2, 3, 4, 5] gives 0.906).
  version: 3.3.1
  cases:
    interpolate/bicubic[geometry:to-1]: y wrong 3.22 6.58e+05x, grad:x wrong 2.26 8.56e+05x
- id: ceil-mode-adds-a-last-window
  reason: Ceil mode adds a last window that starts beyond the input; where it holds nothing, it gives NaN or the lowest float32.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  version: 3.3.1
  cases:
    avg_pool2d/edge[float32,geometry:ceil-starts-in-padding-channels_last]: y wrong
    avg_pool2d/edge[float32,geometry:ceil-starts-in-padding]: y wrong
    avg_pool2d/edge[float32,geometry:ceil-stride-above-kernel]: y wrong
    avg_pool2d/paddle-51542: y wrong
    avg_pool2d/types[geometry:ceil-starts-in-padding-channels_last]: y wrong
    avg_pool2d/types[geometry:ceil-starts-in-padding]: y wrong
    avg_pool2d/types[geometry:ceil-stride-above-kernel]: y wrong
    avg_pool2d/without-padding[geometry:ceil-starts-in-padding-channels_last]: y wrong
    avg_pool2d/without-padding[geometry:ceil-starts-in-padding]: y wrong
    avg_pool2d/without-padding[geometry:ceil-stride-above-kernel]: y wrong
    max_pool2d/edge[float32,geometry:ceil-starts-in-padding-channels_last]: y wrong
    max_pool2d/edge[float32,geometry:ceil-starts-in-padding]: y wrong
    max_pool2d/edge[float32,geometry:ceil-stride-above-kernel]: y wrong
    max_pool2d/padded[float32,geometry:ceil-starts-in-padding-channels_last]: y wrong
    max_pool2d/padded[float32,geometry:ceil-starts-in-padding]: y wrong
    max_pool2d/padded[float32,geometry:ceil-stride-above-kernel]: y wrong
    max_pool2d/types[geometry:ceil-starts-in-padding-channels_last]: y wrong
    max_pool2d/types[geometry:ceil-starts-in-padding]: y wrong
    max_pool2d/types[geometry:ceil-stride-above-kernel]: y wrong
- id: divisor_override-rescales-the-mean-by-the
  reason: divisor_override rescales the mean by the whole kernel's size, which is wrong for a window whose mean was taken over fewer elements.
  version: 3.3.1
  cases:
    avg_pool2d/divisor[overhang]: y wrong 0.563 1.48e+05x, grad:x wrong 0.25 3.56e+05x
    avg_pool2d/divisor[without-padding]: y wrong 0.968 4.5e+05x, grad:x wrong 0.447 5.04e+05x
- id: for-a-huge-positive-x-the
  reason: For a huge positive x the gradient is off in the vector loop (1.9 instead of 1 at 1.6e308), and at inf it differs from the scalar tail's.
  version: 3.3.1
  depends_on: cpu
  cases:
    silu/edge[float32,magnitudes:x=max]: grad:x wrong 1.28 4.5e+05x
    silu/edge[float32,special:x=inf]: grad:x wrong 0
    silu/edge[float64,magnitudes:x=max]: grad:x wrong 1.28 2.41e+14x
    silu/edge[float64,special:x=inf]: grad:x wrong 0
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 3.3.1
  cases:
    group_norm/edge[float32,degenerate:3-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
    group_norm/edge[float32,degenerate:5-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
- id: for-float64-input-the-coordinates-are
  reason: For float64 input the coordinates are computed in float32, which leaves about seven digits.
  version: 3.3.1
  cases:
    interpolate/bilinear[float64,derivatives:second]: y wrong 1.08e-06 7.76e+07x, grad:x wrong 1.54e-06 5.01e+07x
    interpolate/bilinear[float64,magnitudes:x=huge]: y wrong 1.45e+154 1.21e+08x, grad:x wrong 1.54e-06 8.39e+07x
    interpolate/bilinear[float64,magnitudes:x=max]: y wrong 1.56e+301 1.7e+07x, grad:x wrong 1.54e-06 8.39e+07x
    interpolate/bilinear[float64,magnitudes:x=tiny]: y imprecise 1.62e-166 1.2e+08x, grad:x wrong 1.54e-06 8.39e+07x
    interpolate/bilinear[float64,special:x=-inf]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=all-0]: grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=all-minus-0]: grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=inf]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=nan-first]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=nan-last]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.41e-06 7.78e+07x
    interpolate/bilinear[float64,special:x=nan]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.54e-06 7.78e+07x
    interpolate/bilinear[float64]: y wrong 1.08e-06 1.14e+08x, grad:x wrong 1.54e-06 7.78e+07x
    interpolate/types[float64,bicubic]: y wrong 6.18e-07 4.2e+07x, grad:x wrong 5.28e-07 4.49e+07x
    interpolate/types[float64,bilinear-antialias]: y wrong 2.53e-07 3.19e+07x, grad:x wrong 3.04e-07 5.49e+07x
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 3.3.1
  cases:
    celu/edge[float32,attributes:alpha=1000]: y imprecise 5.2e-05 144x
    celu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    celu/edge[float32,tails:grid-1..1]: y imprecise 5.64e-08 11.5x
    celu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    celu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
    celu/edge[float64,magnitudes:x=tiny]: y imprecise 1.49e-160 2.24e+14x
    celu/edge[float64,tails:grid-1..1]: y imprecise 1.11e-16 8.41x
    celu/edge[float64,tails:x~0.0001]: y imprecise 2.13e-17 17.4x
    celu/edge[float64,tails:x~1e-20]: y imprecise 3e-20 2.72e+14x
    elu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    elu/edge[float32,tails:grid-1..1]: y imprecise 5.64e-08 11.5x
    elu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    elu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
    elu/edge[float64,magnitudes:x=tiny]: y imprecise 1.49e-160 2.24e+14x
    elu/edge[float64,tails:grid-1..1]: y imprecise 1.11e-16 8.41x
    elu/edge[float64,tails:x~0.0001]: y imprecise 2.13e-17 17.4x
    elu/edge[float64,tails:x~1e-20]: y imprecise 3e-20 2.72e+14x
    selu/edge[float32,magnitudes:x=tiny]: y imprecise 1.91e-25 4.47e+05x
    selu/edge[float32,tails:grid-1..1]: y imprecise 1.22e-07 1.02x
    selu/edge[float32,tails:x~0.0001]: y imprecise 5.45e-08 96.2x
    selu/edge[float32,tails:x~1e-20]: y imprecise 5.27e-20 4.14e+05x
    selu/edge[float64,magnitudes:x=tiny]: y imprecise 2.62e-160 2.31e+14x
    selu/edge[float64,tails:x~1e-20]: y imprecise 5.27e-20 2.9e+14x
- id: gamma-or-beta-gets-no-gradient
  reason: Gamma or beta gets no gradient when the other is absent or frozen, so it silently stays untrained.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,derivatives:only-beta]: grad:beta wrong 12.3 7.83e+04x
    batch_norm/edge[float32,derivatives:only-gamma]: grad:gamma wrong 13 1.1e+05x
    batch_norm/inference[float32,derivatives:only-beta]: grad:beta wrong 6.32 1.32e+05x
    batch_norm/inference[float32,derivatives:only-gamma]: grad:gamma wrong 5.32 1.25e+05x
    batch_norm/partial-gradients[float32,training=false,beta,x.layout=channels_last]: grad:beta wrong 5.97 2.42e+05x
    batch_norm/partial-gradients[float32,training=false,beta,x.layout=contiguous]: grad:beta wrong 5.97 2.42e+05x
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=channels_last]: grad:gamma wrong 12.5 2.57e+05x
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=contiguous]: grad:gamma wrong 12.5 2.57e+05x
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=channels_last]: grad:beta wrong 5.97 2.42e+05x
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=contiguous]: grad:beta wrong 5.97 2.42e+05x
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=channels_last]: grad:gamma wrong 12.5 2.57e+05x
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=contiguous]: grad:gamma wrong 12.5 2.57e+05x
    batch_norm/partial-gradients[float32,training=true,beta,x.layout=channels_last]: grad:beta wrong 5.97 1.95e+05x
    batch_norm/partial-gradients[float32,training=true,beta,x.layout=contiguous]: grad:beta wrong 5.97 1.95e+05x
    batch_norm/partial-gradients[float32,training=true,gamma,x.layout=channels_last]: grad:gamma wrong 5.44 2e+05x
    batch_norm/partial-gradients[float32,training=true,gamma,x.layout=contiguous]: grad:gamma wrong 5.44 2e+05x
    batch_norm/partial-gradients[float32,training=true,x-beta,x.layout=channels_last]: grad:beta wrong 5.97 1.95e+05x
    batch_norm/partial-gradients[float32,training=true,x-beta,x.layout=contiguous]: grad:beta wrong 5.97 1.95e+05x
    batch_norm/partial-gradients[float32,training=true,x-gamma,x.layout=channels_last]: grad:gamma wrong 5.44 2e+05x
    batch_norm/partial-gradients[float32,training=true,x-gamma,x.layout=contiguous]: grad:gamma wrong 5.44 2e+05x
    batch_norm/partial-gradients[float64,training=false,beta,x.layout=channels_last]: grad:beta wrong 5.97 1.41e+14x
    batch_norm/partial-gradients[float64,training=false,beta,x.layout=contiguous]: grad:beta wrong 5.97 1.41e+14x
    batch_norm/partial-gradients[float64,training=false,gamma,x.layout=channels_last]: grad:gamma wrong 12.5 1.27e+14x
    batch_norm/partial-gradients[float64,training=false,gamma,x.layout=contiguous]: grad:gamma wrong 12.5 1.27e+14x
    batch_norm/partial-gradients[float64,training=false,x-beta,x.layout=channels_last]: grad:beta wrong 5.97 1.41e+14x
    batch_norm/partial-gradients[float64,training=false,x-beta,x.layout=contiguous]: grad:beta wrong 5.97 1.41e+14x
    batch_norm/partial-gradients[float64,training=false,x-gamma,x.layout=channels_last]: grad:gamma wrong 12.5 1.27e+14x
    batch_norm/partial-gradients[float64,training=false,x-gamma,x.layout=contiguous]: grad:gamma wrong 12.5 1.27e+14x
    batch_norm/partial-gradients[float64,training=true,beta,x.layout=channels_last]: grad:beta wrong 5.97 1.18e+14x
    batch_norm/partial-gradients[float64,training=true,beta,x.layout=contiguous]: grad:beta wrong 5.97 1.18e+14x
    batch_norm/partial-gradients[float64,training=true,gamma,x.layout=channels_last]: grad:gamma wrong 5.44 9.1e+13x
    batch_norm/partial-gradients[float64,training=true,gamma,x.layout=contiguous]: grad:gamma wrong 5.44 9.1e+13x
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=channels_last]: grad:beta wrong 5.97 1.18e+14x
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=contiguous]: grad:beta wrong 5.97 1.18e+14x
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=channels_last]: grad:gamma wrong 5.44 9.1e+13x
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=contiguous]: grad:gamma wrong 5.44 9.1e+13x
    batch_norm/without-parameters[float32,training=false,beta]: grad:gamma wrong 11.7 1.93e+05x
    batch_norm/without-parameters[float32,training=false,gamma]: grad:beta wrong 12.3 1.96e+05x
    batch_norm/without-parameters[float32,training=true,beta]: grad:gamma wrong 6.89 1.29e+05x
    batch_norm/without-parameters[float32,training=true,gamma]: grad:beta wrong 12.3 1.65e+05x
    batch_norm/without-parameters[float64,training=false,beta]: grad:gamma wrong 11.7 8.34e+13x
    batch_norm/without-parameters[float64,training=false,gamma]: grad:beta wrong 12.3 9.47e+13x
    batch_norm/without-parameters[float64,training=true,beta]: grad:gamma wrong 6.89 7.34e+13x
    batch_norm/without-parameters[float64,training=true,gamma]: grad:beta wrong 12.3 8.75e+13x
    instance_norm/one-parameter[beta]: grad:beta wrong 22 1.7e+05x
    instance_norm/one-parameter[gamma]: grad:gamma wrong 6.03 9.58e+04x
- id: hypot-is-sqrt-a-2-b
  reason: hypot is sqrt(a**2 + b**2), so an infinity beside a NaN gives NaN, where IEEE 754 has infinity.
  version: 3.3.1
  cases:
    hypot/edge[float32,special:inf&nan]: y wrong inf 0.5x 33 misplaced
    hypot/edge[float32,special:nan&inf]: y wrong inf 0.5x 33 misplaced
    hypot/edge[float64,special:inf&nan]: y wrong inf 0.5x 33 misplaced
    hypot/edge[float64,special:nan&inf]: y wrong inf 0.5x 33 misplaced
- id: hypot-is-sqrt-a-2-b-2
  reason: hypot is sqrt(a**2 + b**2), whose squares overflow or underflow, so finite results and their gradients come out as 0, infinity or NaN.
  version: 3.3.1
  cases:
    hypot/edge[float32,magnitudes:a=-max]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 4.74e+05x 32 misplaced, grad:b wrong inf 0.5x 32 misplaced
    hypot/edge[float32,magnitudes:a=huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 4.54e+05x 32 misplaced, grad:b wrong inf 2.82e+05x 32 misplaced
    hypot/edge[float32,magnitudes:a=max]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 4.74e+05x 32 misplaced, grad:b wrong inf 0.5x 32 misplaced
    hypot/edge[float32,magnitudes:b=-max]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 0.5x 32 misplaced, grad:b wrong inf 4.74e+05x 32 misplaced
    hypot/edge[float32,magnitudes:b=huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 2.84e+05x 32 misplaced, grad:b wrong inf 4.54e+05x 32 misplaced
    hypot/edge[float32,magnitudes:b=max]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 0.5x 32 misplaced, grad:b wrong inf 4.74e+05x 32 misplaced
    hypot/edge[float32,magnitudes:huge&huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 4.31e+05x 32 misplaced, grad:b wrong inf 3.8e+05x 32 misplaced
    hypot/edge[float32,magnitudes:huge&tiny]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 4.74e+05x 32 misplaced, grad:b wrong inf 0.5x 32 misplaced
    hypot/edge[float32,magnitudes:max&max]: y wrong inf 0.5x 32 misplaced, grad:a wrong inf 0.5x 6 misplaced, grad:b wrong inf 0.5x 6 misplaced
    hypot/edge[float32,magnitudes:tiny&huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong inf 0.5x 32 misplaced, grad:b wrong inf 4.74e+05x 32 misplaced
    hypot/edge[float32,magnitudes:tiny&tiny]: y imprecise 1.53e-25 6.67e+05x, grad:a wrong inf 0.5x 33 misplaced, grad:b wrong inf 0.5x 33 misplaced
    hypot/edge[float64,magnitudes:a=-max]: y wrong inf 0.5x 33 misplaced, grad:a wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:a=huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong 1.48 2.72e+14x, grad:b imprecise 2.93e-160 2.66e+14x
    hypot/edge[float64,magnitudes:a=max]: y wrong inf 0.5x 33 misplaced, grad:a wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:b=-max]: y wrong inf 0.5x 33 misplaced, grad:b wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:b=huge]: y wrong inf 0.5x 33 misplaced, grad:a imprecise 1.57e-160 2.17e+14x, grad:b wrong 1.48 2.72e+14x
    hypot/edge[float64,magnitudes:b=max]: y wrong inf 0.5x 33 misplaced, grad:b wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:huge&huge]: y wrong inf 0.5x 33 misplaced, grad:a wrong 1.15 3.17e+14x, grad:b wrong 1.11 3.14e+14x
    hypot/edge[float64,magnitudes:huge&tiny]: y wrong inf 0.5x 33 misplaced, grad:a wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:max&max]: y wrong inf 0.5x 6 misplaced, grad:a wrong 0.972 2.56e+14x, grad:b wrong 1.11 3.26e+14x
    hypot/edge[float64,magnitudes:tiny&huge]: y wrong inf 0.5x 33 misplaced, grad:b wrong 1.48 2.7e+14x
    hypot/edge[float64,magnitudes:tiny&tiny]: y imprecise 9.38e-165 1.37e+10x, grad:a wrong 4.28e-05 1.05e+10x, grad:b wrong 4.28e-05 9.65e+09x
- id: in-channels-last-layout-a-kernel
  reason: In channels-last layout, a kernel that is longer than the input kills the process with SIGFPE.
  link: https://github.com/PaddlePaddle/Paddle/issues/76955
  version: 3.3.1
  cases:
    conv1d/edge[float32,geometry:dilated-above-length-channels_last]: call crash
    conv1d/edge[float32,geometry:kernel-above-length-channels_last]: call crash
    conv2d/edge[float32,geometry:dilated-above-length-channels_last]: call crash
    conv2d/edge[float32,geometry:kernel-above-length-channels_last]: call crash
    conv2d/paddle-76955: call crash
    conv2d/plain[no-bias,geometry:dilated-above-length-channels_last]: call crash
    conv2d/plain[no-bias,geometry:kernel-above-length-channels_last]: call crash
    conv3d/edge[geometry:dilated-above-length-channels_last]: call crash
    conv3d/edge[geometry:kernel-above-length-channels_last]: call crash
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a long window collapses (70,000 elements of 0.75 give less than 0.03).
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000]: y wrong 0.749 214x
- id: in-inference-mode-the-second-derivative
  reason: In inference mode the second derivative raises an error that tells the caller to set use_global_stats, which is set already.
  version: 3.3.1
  cases:
    batch_norm/inference[float32,derivatives:second]: grad2:beta raised, grad2:gamma raised, grad2:x raised
- id: in-the-row-sums-of-a
  reason: In the row sums of a csr tensor, every row gets the upstream gradient of the last row.
  version: 3.3.1
  cases:
    sum/kept[axis=1,sparse:x=csr]: grad:x wrong 2.57 9.62e+05x
- id: its-softmax-raises-any-score-to
  reason: Its softmax raises any score to 64 below the row's largest, so masked and far-off keys keep a weight of 1.6e-28 and get a gradient from it.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    attention/causal[float32,derivatives:only-k]: grad:k imprecise 2.25e-07 5.95e+09x
    attention/causal[float32,derivatives:only-v]: grad:v imprecise 2.29e-07 3.23e+09x
    attention/causal[float32,derivatives:second]: grad:k imprecise 2.25e-07 5.95e+09x, grad:v imprecise 2.29e-07 3.23e+09x
    attention/causal[float32,magnitudes:q=tiny]: grad:v imprecise 1.69e-07 2.24e+09x
    attention/causal[float32,tails:q~0.0001]: grad:k imprecise 1.8e-11 5.93e+05x, grad:v imprecise 2.61e-07 2.24e+09x
    attention/causal[float32,tails:q~1000]: grad:k imprecise 3.33e-11 6.89e+12x, grad:v imprecise 1.19e-07 4.38e+09x
    attention/causal[float32,tails:q~10]: grad:k imprecise 5.54e-06 5.47e+10x, grad:v imprecise 4.39e-07 4.18e+09x
    attention/causal[float32,tails:q~45]: grad:k imprecise 4.29e-05 2.77e+11x, grad:v imprecise 1.22e-06 4.38e+09x
    attention/causal[float32]: grad:k imprecise 2.25e-07 5.95e+09x, grad:v imprecise 2.29e-07 3.23e+09x
    attention/compiled: grad:k imprecise 2.49e-07 7.6e+09x, grad:v imprecise 1.86e-07 2.88e+09x
    attention/edge[float32,attributes:is_causal=true]: grad:k imprecise 1.81e-07 5.79e+09x, grad:v imprecise 2.41e-07 2.98e+09x
    attention/edge[float32,attributes:scale=1000]: grad:k imprecise 6.9e-24 3.34e+13x, grad:v imprecise 1.19e-07 4.31e+09x
    attention/edge[float32,magnitudes:q=huge]: grad:k wrong 0.0318 1.54e+35x, grad:v imprecise 1.19e-07 4.31e+09x
    attention/edge[float32,structure:large-constant]: grad:k imprecise 3.71e-20 1.97e+17x, grad:v imprecise 2.98e-07 4.31e+09x
    attention/edge[float32,structure:offset]: grad:k imprecise 1.12e-23 5.98e+13x, grad:v imprecise 2.98e-07 4.31e+09x
    attention/edge[float32,tails:q~1000]: grad:k imprecise 1.73e-24 8.36e+12x, grad:v imprecise 1.19e-07 4.31e+09x
    attention/edge[float32,tails:q~45]: grad:k imprecise 1.18e-05 2.52e+07x, grad:v imprecise 1.6e-07 1.33e+07x
    attention/edge[float64,magnitudes:q=huge]: grad:k wrong 2.31e+133, grad:v imprecise 4.44e-16 2.28e+279x
    attention/edge[float64,structure:large-constant]: grad:k imprecise 3.71e-11 1.04e+296x, grad:v imprecise 4.44e-16 2.28e+279x
    attention/edge[float64,structure:offset]: grad:k imprecise 1.12e-18 3.16e+288x, grad:v imprecise 4.44e-16 2.28e+279x
    attention/edge[float64,tails:q~1000]: grad:k imprecise 1.73e-24 4.42e+282x, grad:v imprecise 4.44e-16 2.28e+279x
    attention/edge[float64,tails:q~45]: grad:k imprecise 5.36e-14 1.44e+16x, grad:v imprecise 4.44e-16 7.63e+15x
    attention/grouped-heads[is_causal=true]: grad:k imprecise 2.33e-07 6.7e+09x, grad:v imprecise 4.79e-07 5.85e+09x
    attention/mask[float32,padding]: grad:k imprecise 3.24e-07 8.66e+09x, grad:v imprecise 2.59e-07 2.38e+09x
- id: linear-resizing-to-one-element-takes
  reason: Linear resizing to one element takes the middle of the input, but sends the gradient to its first element.
  version: 3.3.1
  cases:
    interpolate/ranks[linear,geometry:to-1]: grad:x wrong 1.46 7.75e+36x
- id: log-1-exp-x-is-computed
  reason: log(1 + exp(x)) is computed without log1p, so it loses its digits and becomes 0 as exp(x) gets small.
  version: 3.3.1
  cases:
    log_sigmoid/edge[float32,structure:whole]: y imprecise 3.53e-08 2x
    log_sigmoid/edge[float32,tails:grid1..9]: y imprecise 5.81e-08 29.8x
    log_sigmoid/edge[float32,tails:grid9..1e4]: y imprecise 5.87e-08 5.1e+04x
    log_sigmoid/edge[float32,tails:x=10]: y imprecise 4.77e-08 113x
    log_sigmoid/edge[float32,tails:x=17]: y imprecise 4.14e-08 4.04e+04x
    log_sigmoid/edge[float32,tails:x=45]: y imprecise 2.86e-20 2.05e+04x
    log_sigmoid/edge[float64,structure:whole]: y imprecise 1.11e-16 15.6x
    log_sigmoid/edge[float64,tails:grid1..9]: y imprecise 1.11e-16 34x
    log_sigmoid/edge[float64,tails:grid9..1e4]: y imprecise 1.1e-16 1.22e+13x
    log_sigmoid/edge[float64,tails:x=10]: y imprecise 7.58e-17 90.9x
    log_sigmoid/edge[float64,tails:x=17]: y imprecise 7.18e-17 3.75e+04x
    log_sigmoid/edge[float64,tails:x=45]: y imprecise 2.86e-20 1.08e+13x
    mish/edge[float32,magnitudes:x=-exp-limit]: y imprecise 4.27e-37 2.27x, grad:x imprecise 6e-37 3.19x
    mish/edge[float32,structure:minus-whole]: y imprecise 2.03e-07 2.19x, grad:x imprecise 1.91e-07 4.9x
    mish/edge[float32,tails:grid-9..-1]: y imprecise 4.91e-07 32.6x, grad:x imprecise 8.87e-07 52.7x
    mish/edge[float32,tails:x=-10]: y imprecise 4.89e-07 129x, grad:x imprecise 6.7e-07 142x
    mish/edge[float32,tails:x=-17]: y imprecise 7.04e-07 4.35e+04x, grad:x imprecise 9.41e-07 4.61e+04x
    mish/edge[float32,tails:x=-45]: y imprecise 1.29e-18 2.2e+04x, grad:x imprecise 1.79e-18 2.23e+04x
    mish/edge[float64,magnitudes:x=-exp-limit]: y imprecise 6.51e-306 18.3x, grad:x imprecise 9.23e-306 25.9x
    mish/edge[float64,structure:minus-whole]: y imprecise 8.51e-16 17.2x, grad:x imprecise 9.06e-16 18.4x
    mish/edge[float64,tails:grid-9..-1]: y imprecise 9.48e-16 37.7x, grad:x imprecise 1.34e-15 59.2x
    mish/edge[float64,tails:x=-10]: y imprecise 7.77e-16 98.2x, grad:x imprecise 7.7e-16 84.6x
    mish/edge[float64,tails:x=-17]: y imprecise 1.22e-15 3.93e+04x, grad:x imprecise 2.81e-15 7.22e+04x
    mish/edge[float64,tails:x=-45]: y imprecise 1.29e-18 1.11e+13x, grad:x imprecise 1.79e-18 1.14e+13x
    softplus/edge[float32,attributes:beta=1000]: y imprecise 7.8e-11 4.34e+04x
    softplus/edge[float32,structure:minus-whole]: y imprecise 3.53e-08 2x
    softplus/edge[float32,tails:grid-9..-1]: y imprecise 5.81e-08 29.8x
    softplus/edge[float32,tails:x=-10]: y imprecise 4.77e-08 113x
    softplus/edge[float32,tails:x=-17]: y imprecise 4.14e-08 4.04e+04x
    softplus/edge[float32,tails:x=-45]: y imprecise 2.86e-20 2.05e+04x
    softplus/edge[float64,structure:minus-whole]: y imprecise 1.11e-16 15.6x
    softplus/edge[float64,tails:grid-9..-1]: y imprecise 1.11e-16 34x
    softplus/edge[float64,tails:x=-10]: y imprecise 7.58e-17 90.9x
    softplus/edge[float64,tails:x=-17]: y imprecise 7.18e-17 3.75e+04x
    softplus/edge[float64,tails:x=-45]: y imprecise 2.86e-20 1.08e+13x
- id: log_sigmoid-inf-is-nan-instead-of
  reason: log_sigmoid(-inf) is NaN instead of -inf.
  version: 3.3.1
  cases:
    log_sigmoid/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    log_sigmoid/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
- id: logaddexp-is-built-on-a-b
  reason: logaddexp is built on a - b, so two equal infinities give NaN.
  version: 3.3.1
  cases:
    logaddexp/edge[float32,special:inf&inf]: y wrong inf 0.5x 17 misplaced
    logaddexp/edge[float64,special:inf&inf]: y wrong inf 0.5x 17 misplaced
- id: logits-are-clamped-to-64-below
  reason: Logits are clamped to 64 below the row's maximum, so no log-probability is below about -64, not even that of -inf.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    log_softmax/edge[float32,magnitudes:x=huge]: y wrong 5.7e+25 6.91e+05x
    log_softmax/edge[float32,magnitudes:x=max]: y wrong 1.13e+38 2.22e+05x
    log_softmax/edge[float32,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    log_softmax/edge[float32,tails:x~1000]: y wrong 3.03e+03 6.15e+05x
    log_softmax/edge[float32,tails:x~45]: y wrong 75.1 2.87e+05x
    log_softmax/edge[float64,magnitudes:x=huge]: y wrong 4.15e+160 3.71e+14x
    log_softmax/edge[float64,magnitudes:x=max]: y wrong 5.98e+307 1.19e+14x
    log_softmax/edge[float64,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    log_softmax/edge[float64,tails:x~1000]: y wrong 3.03e+03 3.3e+14x
    log_softmax/edge[float64,tails:x~45]: y wrong 75.1 1.24e+14x
    log_softmax/inner-axis[float32,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    log_softmax/inner-axis[float32,tails:x~1000]: y wrong 2.99e+03 7.29e+05x
    log_softmax/inner-axis[float32,tails:x~45]: y wrong 73.6 3.28e+05x
    log_softmax/inner-axis[float64,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    log_softmax/inner-axis[float64,tails:x~1000]: y wrong 2.99e+03 3.42e+14x
    log_softmax/inner-axis[float64,tails:x~45]: y wrong 73.6 1.9e+14x
    log_softmax/paddle-69859: y wrong inf 1.76e+05x 1 misplaced
- id: logits-are-clamped-to-64-below-2
  reason: Logits are clamped to 64 below the row's maximum, so no probability is below about 1e-28, not even that of -inf.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    softmax/edge[float32,magnitudes:x=huge]: y imprecise 1.6e-28 8.53e+08x, grad:x imprecise 3.84e-28 2.04e+09x
    softmax/edge[float32,magnitudes:x=max]: y imprecise 1.6e-28 8.53e+08x, grad:x imprecise 4.07e-28 2.16e+09x
    softmax/edge[float32,special:x=-inf]: y imprecise 2.07e-08 3.87e+08x
    softmax/edge[float32,tails:x~1000]: y imprecise 1.6e-28 8.53e+08x, grad:x imprecise 3.84e-28 2.04e+09x
    softmax/edge[float32,tails:x~45]: y imprecise 3.44e-10 8.53e+08x, grad:x imprecise 6.32e-10 1.86e+09x
    softmax/edge[float64,magnitudes:x=huge]: y imprecise 1.6e-28 4.5e+278x, grad:x imprecise 3.84e-28 1.08e+279x
    softmax/edge[float64,magnitudes:x=max]: y imprecise 1.6e-28 4.5e+278x, grad:x imprecise 4.07e-28 1.14e+279x
    softmax/edge[float64,special:x=-inf]: y imprecise 1.11e-16 2.04e+278x
    softmax/edge[float64,tails:x~1000]: y imprecise 1.6e-28 4.5e+278x, grad:x imprecise 3.84e-28 1.08e+279x
    softmax/edge[float64,tails:x~45]: y imprecise 1.6e-28 2.62e+93x, grad:x imprecise 2.46e-16 2.62e+93x
    softmax/inner-axis[float32,special:x=-inf]: y imprecise 4.81e-08 3.04e+08x
    softmax/inner-axis[float32,tails:x~1000]: y imprecise 1.6e-28 8.53e+08x, grad:x imprecise 4.49e-28 2.39e+09x
    softmax/inner-axis[float32,tails:x~45]: y imprecise 6.78e-08 8.53e+08x, grad:x imprecise 1.58e-07 2.17e+09x
    softmax/inner-axis[float64,special:x=-inf]: y imprecise 1.11e-16 1.61e+278x
    softmax/inner-axis[float64,tails:x~1000]: y imprecise 1.6e-28 4.5e+278x, grad:x imprecise 4.49e-28 1.26e+279x
    softmax/inner-axis[float64,tails:x~45]: y imprecise 1.6e-28 6.98e+52x, grad:x imprecise 2.27e-16 7.08e+52x
- id: logits-are-raised-to-64-below
  reason: Logits are raised to 64 below the row's largest, so the loss stops at about 64. Logits [0, -100] with class 1 give 64 and not 100.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    cross_entropy/edge[float32,magnitudes:x=huge]: y wrong 7.6e+25 6.22e+05x, grad:x imprecise 1.89e-28 1e+09x
    cross_entropy/edge[float32,magnitudes:x=max]: y wrong 6.61e+37 1.43e+05x, grad:x imprecise 1.89e-28 1e+09x
    cross_entropy/edge[float32,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    cross_entropy/edge[float32,tails:x~1000]: y wrong 4.05e+03 6.12e+05x, grad:x imprecise 1.89e-28 1e+09x
    cross_entropy/edge[float32,tails:x~45]: y wrong 121 4.05e+05x, grad:x imprecise 8.25e-08 1e+09x
    cross_entropy/edge[float64,magnitudes:x=huge]: y wrong 5.52e+160 3.34e+14x, grad:x imprecise 1.89e-28 5.3e+278x
    cross_entropy/edge[float64,magnitudes:x=max]: y wrong 3.49e+307 7.66e+13x, grad:x imprecise 1.89e-28 5.3e+278x
    cross_entropy/edge[float64,special:x=-inf]: y wrong inf 0.5x 1 misplaced
    cross_entropy/edge[float64,tails:x~1000]: y wrong 4.05e+03 3.01e+14x, grad:x imprecise 1.89e-28 5.3e+278x
    cross_entropy/edge[float64,tails:x~45]: y wrong 121 1.68e+14x, grad:x imprecise 2.22e-16 3.43e+61x
    cross_entropy/probabilities[tails:x~1000]: y wrong 1.34e+03 3.09e+05x, grad:x imprecise 3.73e-09 1.2e+08x
    cross_entropy/probabilities[tails:x~45]: y wrong 17.3 8.87e+04x, grad:x imprecise 3.73e-09 1.2e+08x
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 3.3.1
  cases:
    sigmoid/edge[float32,derivatives:second]: grad2:x imprecise 1.91e-08 6.45x
    sigmoid/edge[float32,tails:grid-1..1]: grad2:x imprecise 4.29e-08 43.2x
    sigmoid/edge[float32,tails:x~0.0001]: grad2:x imprecise 3.17e-08 511x
    sigmoid/edge[float32,tails:x~1e-20]: grad2:x imprecise 5.47e-21 3.94e+05x
    sigmoid/edge[float64,derivatives:second]: grad2:x imprecise 3.47e-17 3.87x
    sigmoid/edge[float64,tails:grid-1..1]: grad2:x imprecise 5.55e-17 6.82x
    sigmoid/edge[float64,tails:x~0.0001]: grad2:x imprecise 1.3e-17 93.1x
    sigmoid/edge[float64,tails:x~1e-20]: grad2:x imprecise 5.47e-21 2.01e+14x
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN where it is 0 or 1.
  version: 3.3.1
  cases:
    hardswish/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    hardswish/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    hardswish/edge[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    hardswish/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
- id: near-the-dtype-s-maximum-the-2
  reason: Near the dtype's maximum the mean overflows, and a finite gradient comes out as NaN.
  version: 3.3.1
  cases:
    var/all-axes[magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    var/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
    var/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
- id: near-the-dtype-s-maximum-the-3
  reason: Near the dtype's maximum the result overflows to inf, although it equals x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79461
  version: 3.3.1
  cases:
    gelu/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced
    gelu/paddle-79461: y wrong inf 0.5x 1 misplaced
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 3.3.1
  cases:
    silu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 2.4e-306 6.73x
- id: once-x-squared-overflows-the-float32
  reason: Once x squared overflows, the float32 gradient is NaN in the vector loop and 0 in the scalar tail.
  version: 3.3.1
  depends_on: cpu
  cases:
    acosh/edge[float32,magnitudes:x=-max]: grad:x wrong 0
    acosh/edge[float32,magnitudes:x=huge]: grad:x wrong inf 4.29e+05x 21 misplaced
    acosh/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 32 misplaced
    acosh/edge[float32,special:x=-inf]: grad:x wrong 0
    acosh/edge[float32,special:x=inf]: grad:x wrong 0
    asinh/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 32 misplaced
    asinh/edge[float32,magnitudes:x=huge]: grad:x wrong inf 4.29e+05x 32 misplaced
    asinh/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 32 misplaced
    asinh/edge[float32,special:x=-inf]: grad:x wrong 0
    asinh/edge[float32,special:x=inf]: grad:x wrong 0
- id: paddle-grad-of-a-gradient-raises
  reason: paddle.grad of a gradient raises an internal null-tensor error unless the upstream gradient is among the inputs asked for. backward() on the same graph works.
  version: 3.3.1
  cases:
    batch_norm/channels-last[second-order]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float32,derivatives:second]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float32,structure:many-zeros]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float32,structure:one-zero]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float64,derivatives:second]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float64,structure:many-zeros]: grad2:beta raised, grad2:gamma raised, grad2:x raised
    batch_norm/edge[float64,structure:one-zero]: grad2:beta raised, grad2:gamma raised, grad2:x raised
- id: relu-nan-is-0-so-a
  reason: relu(NaN) is 0, so a NaN disappears.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  version: 3.3.1
  cases:
    relu/edge[float32,special:x=nan]: y wrong inf 0.5x 33 misplaced
    relu/edge[float32,special:x=some-nan]: y wrong inf 0.5x 3 misplaced
    relu/edge[float64,special:x=nan]: y wrong inf 0.5x 33 misplaced
    relu/mxnet-11115: y wrong inf 0.5x 1 misplaced
    relu/nan-everywhere[float32,x.shape=1]: y wrong inf 0.5x 1 misplaced
    relu/nan-everywhere[float32,x.shape=33]: y wrong inf 0.5x 33 misplaced
    relu/nan-everywhere[float32,x.shape=9]: y wrong inf 0.5x 9 misplaced
    relu/nan-everywhere[float64,x.shape=1]: y wrong inf 0.5x 1 misplaced
    relu/nan-everywhere[float64,x.shape=33]: y wrong inf 0.5x 33 misplaced
    relu/nan-everywhere[float64,x.shape=9]: y wrong inf 0.5x 9 misplaced
    relu/nan-in-tensor[float32,2d,x.layout=channels_last]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,2d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,2d,x.layout=strided]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,4d,x.layout=channels_last]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,4d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float32,4d,x.layout=strided]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,2d,x.layout=channels_last]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,2d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,2d,x.layout=strided]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,4d,x.layout=channels_last]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,4d,x.layout=contiguous]: y wrong inf 0.5x 1 misplaced
    relu/nan-in-tensor[float64,4d,x.layout=strided]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,first]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,last]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float32,middle]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float64,first]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float64,last]: y wrong inf 0.5x 1 misplaced
    relu/nan-position[float64,middle]: y wrong inf 0.5x 1 misplaced
    relu/paddle-79351: y wrong inf 0.5x 1 misplaced
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,magnitudes:x=huge]: y wrong 3.5 4.08e+05x, grad:gamma wrong 13 1.13e+05x, grad:x imprecise 1.69e-25 3.93e+05x
    batch_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    batch_norm/edge[float64,magnitudes:x=huge]: y wrong 3.5 2.19e+14x, grad:gamma wrong 13 6.06e+13x, grad:x imprecise 2.32e-160 2.11e+14x
    batch_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    group_norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float64,magnitudes:x=huge]: y wrong 5.33 3.78e+14x, grad:gamma wrong 16.3 7.99e+13x, grad:x imprecise 4.03e-160 2.63e+14x
    instance_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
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
  version: 3.3.1
  cases:
    celu/inexact-attribute[float64]: y imprecise 9.7e-09 8.17e+06x, grad:x imprecise 8.32e-09 7.11e+06x
    elu/inexact-attribute[float64]: y imprecise 1.09e-08 9.59e+06x, grad:x imprecise 1.06e-08 4.3e+06x
    hardtanh/inexact-attribute[float64]: y imprecise 1.19e-08
- id: the-backward-pass-dies-of-sigsegv
  reason: The backward pass dies of SIGSEGV when the weight needs a gradient and x does not.
  version: 3.3.1
  cases:
    prelu/edge[float32,derivatives:only-weight]: grad:weight crash
- id: the-backward-pass-of-the-difference
  reason: The backward pass of the difference of two sparse tensors with different patterns corrupts the heap, and the process dies.
  version: 3.3.1
  depends_on: chance
  cases:
    subtract/edge[float32,sparse:both=coo]: grad:a crash, grad:b crash
    subtract/edge[float32,sparse:both=csr]: grad:a crash, grad:b crash
- id: the-backward-pass-raises-an-internal
  reason: The backward pass raises an internal error (X@GRAD can't be nullptr) when x needs no gradient.
  version: 3.3.1
  cases:
    instance_norm/edge[float32,derivatives:only-beta]: grad:beta raised
    instance_norm/edge[float32,derivatives:only-gamma]: grad:gamma raised
- id: the-backward-pass-raises-for-batch
  reason: The backward pass raises for batch axes of different rank that both broadcast ([2, 1, 3, 5] @ [6, 5, 4]); with a leading 1 on b it works.
  version: 3.3.1
  cases:
    matmul/ranks[broadcast,derivatives:only-b]: grad:b raised
    matmul/ranks[broadcast,derivatives:second]: grad2:a raised, grad2:b raised, grad:a raised, grad:b raised
    matmul/ranks[broadcast]: grad:a raised, grad:b raised
- id: the-backward-pass-recovers-the-normalised
  reason: The backward pass recovers the normalised values from y, as (y - beta) / gamma. A gamma of 0 gets a gradient of 0 and never moves, and digits are lost where beta dominates y.
  version: 3.3.1
  cases:
    group_norm/edge[float32,magnitudes:x=tiny]: grad:gamma imprecise 4.88e-23 1.3e+05x
    group_norm/edge[float32,special:beta=inf]: grad:gamma wrong inf 0.5x 1 misplaced, grad:x wrong inf 0.5x 180 misplaced
    group_norm/edge[float32,special:gamma=0]: grad:gamma wrong 0.395 9.53e+03x, grad:x wrong 0.395 1.12e+05x
    group_norm/edge[float32,tails:x~0.0001]: grad:gamma imprecise 6.52e-06 32.9x
    group_norm/edge[float64,magnitudes:x=tiny]: grad:gamma imprecise 6.72e-158 7.01e+13x
    group_norm/edge[float64,tails:x~0.0001]: grad:gamma imprecise 6.4e-16 3.09x
- id: the-causal-mask-lowers-a-score
  reason: The causal mask lowers a score by only 10,000, so a query attends to a later key whose score is higher by more than that.
  version: 3.3.1
  cases:
    attention/causal[float32,magnitudes:q=huge]: y wrong 3.92 6.25e+07x, grad:k wrong 0.0249 1.27e+35x, grad:v wrong 2.64 1.32e+37x
- id: the-constants-scale-and-alpha-are
  reason: The constants scale and alpha are held in float32, so a float64 result has only about 7 right digits.
  version: 3.3.1
  cases:
    selu/edge[float64,derivatives:second]: y wrong 5.09e-08 9.17e+06x, grad:x wrong 5.13e-08 2e+07x
    selu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 5.5e-09 1.64e+06x
    selu/edge[float64,magnitudes:x=-max]: y imprecise 5.5e-09 1.64e+06x
    selu/edge[float64,magnitudes:x=exp-limit]: y wrong 2.47e-05 8.94e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=huge]: y wrong 4.66e+152 8.27e+06x, grad:x wrong 5.13e-08 1.15e+299x
    selu/edge[float64,magnitudes:x=max]: y wrong 5.63e+300 6.77e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=min]: grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,magnitudes:x=tiny]: grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,special:x=-inf]: y imprecise 5.5e-09 8.23e+05x
    selu/edge[float64,structure:halves]: y wrong 8.7e-08 7.44e+06x, grad:x wrong 5.06e-08 2.77e+07x
    selu/edge[float64,structure:minus-one]: y imprecise 3.47e-09 6.88e+05x, grad:x wrong 3.95e-08 1.13e+07x
    selu/edge[float64,structure:minus-whole]: y imprecise 5.49e-09 1.76e+06x, grad:x wrong 4.23e-08 2.56e+09x
    selu/edge[float64,structure:one]: y wrong 3.48e-08 7.44e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,structure:whole]: y wrong 2.78e-07 7.44e+06x, grad:x wrong 5.13e-08 9.16e+06x
    selu/edge[float64,tails:grid-1..1]: y wrong 3.46e-08 9.26e+06x, grad:x wrong 5.18e-08 9.3e+06x
    selu/edge[float64,tails:grid-9..-1]: y imprecise 5.49e-09 1.76e+06x, grad:x wrong 4.29e-08 5.19e+09x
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
    selu/edge[float64,tails:x~0.0001]: y imprecise 1.04e-11 8.38e+06x, grad:x wrong 5.06e-08 9.16e+06x
    selu/edge[float64,tails:x~1e-20]: grad:x wrong 5.06e-08 9.16e+06x
    selu/edge[float64]: y wrong 5.09e-08 9.17e+06x, grad:x wrong 5.13e-08 2e+07x
    selu/paddle-79629: y imprecise 5.5e-09 8.23e+05x
- id: the-derivative-of-expm1-is-computed
  reason: The derivative of expm1 is computed from the output as y + 1, which cancels to 0 in the negative tail.
  version: 3.3.1
  cases:
    expm1/edge[float16,tails:grid-9..-1]: grad:x imprecise 0.000775 1.17x
    expm1/edge[float32,layouts:x=channels_last]: grad:x imprecise 7.37e-06 1.12x
    expm1/edge[float32,layouts:x=strided]: grad:x imprecise 7.37e-06 1.12x
    expm1/edge[float32,structure:minus-whole]: grad:x imprecise 8.47e-08 7.72x
    expm1/edge[float32,tails:grid-9..-1]: grad:x imprecise 2.03e-07 84.5x
    expm1/edge[float32,tails:x=-10]: grad:x imprecise 7.26e-08 148x
    expm1/edge[float32,tails:x=-17]: grad:x imprecise 8.64e-08 1.09e+05x
    expm1/edge[float32,tails:x=-45]: grad:x imprecise 4.15e-20 2.11e+04x
    expm1/edge[float64,structure:minus-whole]: grad:x imprecise 1.63e-16 7.97x
    expm1/edge[float64,tails:grid-9..-1]: grad:x imprecise 1.6e-16 29.4x
    expm1/edge[float64,tails:x=-10]: grad:x imprecise 1.22e-16 125x
    expm1/edge[float64,tails:x=-17]: grad:x imprecise 1.26e-16 6.61e+04x
    expm1/edge[float64,tails:x=-45]: grad:x imprecise 4.15e-20 1.11e+13x
    expm1/torch-192406: grad:x imprecise 2.73e-22 6.53e+12x
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 3.3.1
  cases:
    mish/edge[float32,structure:whole]: grad:x imprecise 3.37e-06 1.5x
    mish/edge[float32,tails:grid1..9]: grad:x imprecise 4.44e-06 1.7x
    tanh/edge[float32,structure:minus-whole]: grad2:x imprecise 1.37e-06 4.85e+04x, grad:x imprecise 6.67e-07 4.88e+04x
    tanh/edge[float32,structure:whole]: grad2:x imprecise 1.37e-06 4.85e+04x, grad:x imprecise 6.67e-07 4.88e+04x
    tanh/edge[float32,tails:grid-9..-1]: grad2:x imprecise 1.6e-06 4.72e+04x, grad:x imprecise 6.92e-07 4.8e+04x
    tanh/edge[float32,tails:grid1..9]: grad2:x imprecise 1.6e-06 4.72e+04x, grad:x imprecise 6.92e-07 4.8e+04x
    tanh/edge[float32,tails:grid9..1e4]: grad2:x imprecise 7.43e-08 4.97e+04x, grad:x imprecise 7.31e-08 4.79e+04x
    tanh/edge[float32,tails:x=-10]: grad2:x imprecise 2.98e-08 4.42e+04x, grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=-17]: grad2:x imprecise 2.48e-14 2.1e+04x, grad:x imprecise 1.02e-14 2.11e+04x
    tanh/edge[float32,tails:x=10]: grad2:x imprecise 2.98e-08 4.42e+04x, grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=17]: grad2:x imprecise 2.48e-14 2.1e+04x, grad:x imprecise 1.02e-14 2.11e+04x
    tanh/edge[float64,structure:minus-whole]: grad2:x imprecise 3.7e-16 6.99e+03x, grad:x imprecise 1.8e-16 7.21e+03x
    tanh/edge[float64,structure:whole]: grad2:x imprecise 3.7e-16 6.99e+03x, grad:x imprecise 1.8e-16 7.21e+03x
    tanh/edge[float64,tails:grid-9..-1]: grad2:x imprecise 6.13e-16 2.83e+04x, grad:x imprecise 2.27e-16 2.68e+04x
    tanh/edge[float64,tails:grid1..9]: grad2:x imprecise 6.13e-16 2.83e+04x, grad:x imprecise 2.27e-16 2.68e+04x
    tanh/edge[float64,tails:grid9..1e4]: grad2:x imprecise 3.21e-16 1.26e+13x, grad:x imprecise 1.22e-16 1.27e+13x
    tanh/edge[float64,tails:x=-10]: grad2:x imprecise 3.29e-16 2.49e+05x, grad:x imprecise 1.35e-16 2.41e+05x
    tanh/edge[float64,tails:x=-17]: grad2:x imprecise 2.41e-16 1.66e+11x, grad:x imprecise 8.63e-17 1.65e+11x
    tanh/edge[float64,tails:x=-45]: grad2:x imprecise 1.19e-38 5.61e+12x, grad:x imprecise 4.86e-39 5.57e+12x
    tanh/edge[float64,tails:x=10]: grad2:x imprecise 3.29e-16 2.49e+05x, grad:x imprecise 1.35e-16 2.41e+05x
    tanh/edge[float64,tails:x=17]: grad2:x imprecise 2.41e-16 1.66e+11x, grad:x imprecise 8.63e-17 1.65e+11x
    tanh/edge[float64,tails:x=45]: grad2:x imprecise 1.19e-38 5.61e+12x, grad:x imprecise 4.86e-39 5.57e+12x
    tanh/torch-195685: grad:x imprecise 8.58e-09 4.1e+04x
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 3.3.1
  cases:
    sigmoid/edge[float32,structure:whole]: grad2:x imprecise 8.04e-08 3.81x, grad:x imprecise 6.36e-08 4.05x
    sigmoid/edge[float32,tails:grid1..9]: grad2:x imprecise 1.41e-07 42.5x, grad:x imprecise 1.14e-07 45.4x
    sigmoid/edge[float32,tails:grid9..1e4]: grad2:x imprecise 7.32e-08 5.3e+04x, grad:x imprecise 7.14e-08 5.2e+04x
    sigmoid/edge[float32,tails:x=10]: grad2:x imprecise 9.13e-08 130x, grad:x imprecise 7.16e-08 127x
    sigmoid/edge[float32,tails:x=17]: grad2:x imprecise 6.12e-08 4.28e+04x, grad:x imprecise 6.18e-08 4.14e+04x
    sigmoid/edge[float32,tails:x=45]: grad2:x imprecise 4.24e-20 2.12e+04x, grad:x imprecise 4.27e-20 2.09e+04x
    sigmoid/edge[float64,structure:whole]: grad2:x imprecise 2.17e-16 16.5x, grad:x imprecise 1.94e-16 17x
    sigmoid/edge[float64,tails:grid1..9]: grad2:x imprecise 2.26e-16 49.4x, grad:x imprecise 1.87e-16 49.9x
    sigmoid/edge[float64,tails:grid9..1e4]: grad2:x imprecise 1.54e-16 1.23e+13x, grad:x imprecise 1.36e-16 1.24e+13x
    sigmoid/edge[float64,tails:x=10]: grad2:x imprecise 1.09e-16 78.4x, grad:x imprecise 8.54e-17 74.7x
    sigmoid/edge[float64,tails:x=17]: grad2:x imprecise 1.78e-16 6.7e+04x, grad:x imprecise 1.8e-16 6.57e+04x
    sigmoid/edge[float64,tails:x=45]: grad2:x imprecise 4.24e-20 1.12e+13x, grad:x imprecise 4.27e-20 1.11e+13x
    sigmoid/jax-40385: grad:x imprecise 3.89e-20 1.09e+13x
    silu/edge[float32,structure:whole]: grad2:x imprecise 1.9e-07 4.39x
    silu/edge[float32,tails:grid1..9]: grad2:x imprecise 8.45e-07 48.7x
    silu/edge[float32,tails:grid9..1e4]: grad2:x imprecise 6.73e-07 5.64e+04x
    silu/edge[float32,tails:x=10]: grad2:x imprecise 7.34e-07 158x
    silu/edge[float32,tails:x=17]: grad2:x imprecise 1.09e-06 4.66e+04x
    silu/edge[float32,tails:x=45]: grad2:x imprecise 2.17e-18 2.19e+04x
    silu/edge[float64,structure:whole]: grad2:x imprecise 1.01e-15 18.4x
    silu/edge[float64,tails:grid1..9]: grad2:x imprecise 1.24e-15 61.2x
    silu/edge[float64,tails:grid9..1e4]: grad2:x imprecise 3.47e-15 1.26e+13x
    silu/edge[float64,tails:x=10]: grad2:x imprecise 8.75e-16 88.9x
    silu/edge[float64,tails:x=17]: grad2:x imprecise 3.18e-15 7.11e+04x
    silu/edge[float64,tails:x=45]: grad2:x imprecise 2.17e-18 1.14e+13x
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 3.3.1
  cases:
    l2_normalize/edge[float32,long:20000000]: y imprecise 4.18e-06 4.73x
- id: the-float32-vector-loop-returns-0
  reason: The float32 vector loop returns +0 for sqrt(-0), which flips the sign of its infinite gradient; the scalar tail returns -0.
  version: 3.3.1
  depends_on: cpu
  cases:
    sqrt/edge[float32,special:x=-0]: y imprecise 0 1x, grad:x wrong 0
- id: the-float32-vector-loop-returns-nan
  reason: The float32 vector loop returns NaN for sqrt(inf), and so for its gradient; the scalar tail returns inf.
  version: 3.3.1
  depends_on: cpu
  cases:
    sqrt/edge[float32,special:x=inf]: y wrong inf 0.5x 32 misplaced, grad:x wrong 0
- id: the-float64-gradient-multiplies-by-1
  reason: The float64 gradient multiplies by 1/n rounded to float32, which leaves seven digits.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/edge[float64,derivatives:second]: grad:x wrong 2.39e-08 1.05e+07x
    adaptive_avg_pool2d/edge[float64,magnitudes:x=huge]: grad:x wrong 2.39e-08 1.04e+07x
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max]: grad:x wrong 2.39e-08 1.04e+07x
    adaptive_avg_pool2d/edge[float64,magnitudes:x=tiny]: grad:x wrong 2.39e-08 1.04e+07x
    adaptive_avg_pool2d/edge[float64,special:x=-inf]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=all-0]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=all-minus-0]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=inf]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=nan-first]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=nan-last]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64,special:x=nan]: grad:x wrong 2.39e-08 9.35e+06x
    adaptive_avg_pool2d/edge[float64]: grad:x wrong 2.39e-08 9.35e+06x
    avg_pool2d/edge[float64,derivatives:second]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,magnitudes:x=huge]: grad:x imprecise 1.28e-08 8.56e+06x
    avg_pool2d/edge[float64,magnitudes:x=max]: grad:x imprecise 1.28e-08 8.56e+06x
    avg_pool2d/edge[float64,magnitudes:x=tiny]: grad:x imprecise 1.28e-08 8.56e+06x
    avg_pool2d/edge[float64,special:x=-inf]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=all-0]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=all-minus-0]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=inf]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=nan-first]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=nan-last]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,special:x=nan]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:constant]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:large-constant]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:many-zeros]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:offset]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:one-zero]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,structure:ties]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,tails:x~0.0001]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,tails:x~1000]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,tails:x~10]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64,tails:x~45]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/edge[float64]: grad:x imprecise 1.28e-08 9.36e+06x
    avg_pool2d/types[geometry:ceil-overhang-channels_last]: grad:x wrong 2.05e-08 9.84e+06x
    avg_pool2d/types[geometry:ceil-overhang-padding-channels_last]: grad:x wrong 2.21e-08 9.11e+06x
    avg_pool2d/types[geometry:ceil-overhang-padding]: grad:x wrong 2.21e-08 9.11e+06x
    avg_pool2d/types[geometry:ceil-overhang]: grad:x wrong 2.05e-08 9.84e+06x
    avg_pool2d/types[geometry:kernel-fits-padding-only]: grad:x wrong 1.53e-08 6.76e+06x
    avg_pool2d/types[geometry:output-1]: grad:x imprecise 8.53e-09 1.23e+07x
    avg_pool2d/types[geometry:padding-channels_last]: grad:x wrong 2.05e-08 8.77e+06x
    avg_pool2d/types[geometry:padding]: grad:x wrong 2.05e-08 8.77e+06x
    avg_pool2d/types[geometry:stride-above-length-channels_last]: grad:x imprecise 1.33e-08 8.82e+06x
    avg_pool2d/types[geometry:stride-above-length]: grad:x imprecise 1.33e-08 8.82e+06x
    avg_pool2d/types[geometry:stride-leaves-rest]: grad:x wrong 2.29e-08 9.02e+06x
    avg_pool2d/types[geometry:wide-padding-channels_last]: grad:x wrong 3.55e-08 9.66e+06x
    avg_pool2d/types[geometry:wide-padding]: grad:x wrong 3.55e-08 9.66e+06x
- id: the-float64-kernel-holds-delta-in
  reason: The float64 kernel holds delta in float32, which leaves 7 or 8 digits right.
  version: 3.3.1
  cases:
    huber_loss/delta[float64,delta=0.1,order=1]: y imprecise 4.69e-09 3.76e+06x, grad:target imprecise 2.15e-09 3.81e+06x, grad:x imprecise 2.15e-09 3.81e+06x
    huber_loss/delta[float64,delta=0.1,order=2]: y imprecise 4.69e-09 3.76e+06x, grad:target imprecise 2.15e-09 3.81e+06x, grad:x imprecise 2.15e-09 3.81e+06x
- id: the-float64-kernel-holds-eps-in
  reason: The float64 kernel holds eps in float32, which costs up to half the digits where the variance is near eps.
  version: 3.3.1
  cases:
    batch_norm/momentum[float64,training=true,momentum=0.5]: y imprecise 1.94e-13 41.7x, grad:gamma imprecise 9.41e-13 17.7x, grad:x imprecise 2.27e-13 42.7x
    batch_norm/momentum[float64,training=true,momentum=0.99]: y imprecise 1.94e-13 41.7x, grad:gamma imprecise 9.41e-13 17.7x, grad:x imprecise 2.27e-13 42.7x
    batch_norm/momentum[float64,training=true,momentum=0]: y imprecise 1.94e-13 41.7x, grad:gamma imprecise 9.41e-13 17.7x, grad:x imprecise 2.27e-13 42.7x
    batch_norm/momentum[float64,training=true,momentum=1]: y imprecise 1.94e-13 41.7x, grad:gamma imprecise 9.41e-13 17.7x, grad:x imprecise 2.27e-13 42.7x
    batch_norm/offset[float64,training=false]: y imprecise 1.33e-11 44.8x, grad:gamma imprecise 8.51e-11 8.1x, grad:x imprecise 1.96e-13 53.7x
    batch_norm/offset[float64,training=true]: grad:x imprecise 1.02e-12 4.53x
    batch_norm/ordinary[float64,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: y imprecise 5.28e-13 31.8x, grad:gamma imprecise 1.05e-12 11.9x, grad:x imprecise 2.49e-13 39.5x
    batch_norm/ordinary[float64,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: y imprecise 5.28e-13 31.8x, grad:gamma imprecise 1.05e-12 12x, grad:x imprecise 2.49e-13 39.5x
    batch_norm/ordinary[float64,training=false,x.shape=4x3x2x3,x.layout=channels_last]: y imprecise 4.39e-13 36.8x, grad:gamma imprecise 2.11e-12 17.1x, grad:x imprecise 2.48e-13 45.8x
    batch_norm/ordinary[float64,training=false,x.shape=4x3x2x3,x.layout=contiguous]: y imprecise 4.39e-13 36.8x, grad:gamma imprecise 2.11e-12 17.2x, grad:x imprecise 2.48e-13 45.8x
    batch_norm/ordinary[float64,training=false,x.shape=4x3x5,x.layout=channels_last]: y imprecise 5.51e-13 39.9x, grad:gamma imprecise 1.41e-12 18.7x, grad:x imprecise 2.29e-13 39.9x
    batch_norm/ordinary[float64,training=false,x.shape=4x3x5,x.layout=contiguous]: y imprecise 5.51e-13 39.9x, grad:gamma imprecise 1.41e-12 18.7x, grad:x imprecise 2.29e-13 39.9x
    batch_norm/ordinary[float64,training=false,x.shape=6x3,x.layout=channels_last]: y imprecise 2.51e-13 32.8x, grad:gamma imprecise 2.01e-13 17.6x, grad:x imprecise 2.3e-13 35.8x
    batch_norm/ordinary[float64,training=false,x.shape=6x3,x.layout=contiguous]: y imprecise 2.51e-13 32.8x, grad:gamma imprecise 2.01e-13 17.6x, grad:x imprecise 2.3e-13 35.8x
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last]: y imprecise 3.22e-13 35.1x, grad:gamma imprecise 5.22e-13 6.99x, grad:x imprecise 2e-13 30.1x
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous]: y imprecise 3.22e-13 35.1x, grad:gamma imprecise 5.23e-13 7x, grad:x imprecise 2e-13 30.1x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last]: y imprecise 3.05e-13 30.6x, grad:gamma imprecise 1.18e-12 10.6x, grad:x imprecise 2.88e-13 23.6x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous]: y imprecise 3.04e-13 30.6x, grad:gamma imprecise 1.17e-12 10.6x, grad:x imprecise 2.88e-13 23.6x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last]: y imprecise 1.66e-13 34x, grad:gamma imprecise 9.57e-13 12.7x, grad:x imprecise 1.84e-13 40.2x
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous]: y imprecise 1.66e-13 33.9x, grad:gamma imprecise 9.6e-13 12.8x, grad:x imprecise 1.85e-13 40.2x
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last]: y imprecise 5.2e-13 64.4x, grad:gamma imprecise 1.01e-12 37.3x, grad:x imprecise 1.26e-12 94.6x
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous]: y imprecise 5.2e-13 64.4x, grad:gamma imprecise 1.01e-12 37.3x, grad:x imprecise 1.26e-12 94.6x
    batch_norm/small-spread[float64,training=false,eps=0.001]: y imprecise 8.28e-12 1.52e+03x, grad:gamma imprecise 2.02e-10 1.63e+03x, grad:x imprecise 1.84e-11 5.22e+03x
    batch_norm/small-spread[float64,training=false,eps=1e-5]: y imprecise 4.42e-14 7.38x, grad:gamma imprecise 1.07e-12 8.48x, grad:x imprecise 9.79e-14 25.7x
    batch_norm/small-spread[float64,training=true,eps=0.001]: y imprecise 8.43e-09 2.03e+06x, grad:gamma wrong 4.17e-08 1.72e+06x, grad:x wrong 1.05e-06 4.93e+06x
    batch_norm/small-spread[float64,training=true,eps=1e-5]: y imprecise 2.09e-09 2.16e+05x, grad:gamma imprecise 1.04e-08 1.19e+05x, grad:x wrong 2.56e-07 2.7e+05x
    batch_norm/without-parameters[float64,training=false,beta]: y imprecise 4.76e-13 55.3x, grad:x imprecise 3.31e-13 56.8x
    batch_norm/without-parameters[float64,training=false,both]: y imprecise 7.58e-13 67.7x, grad:x imprecise 4.07e-13 76.3x
    batch_norm/without-parameters[float64,training=false,gamma]: y imprecise 7.57e-13 81.1x, grad:x imprecise 4.07e-13 62.6x
    batch_norm/without-parameters[float64,training=true,beta]: y imprecise 1.76e-13 50.7x, grad:x imprecise 2.18e-13 60.4x
    batch_norm/without-parameters[float64,training=true,both]: y imprecise 6.09e-13 45.5x, grad:x imprecise 6.68e-13 49.8x
    batch_norm/without-parameters[float64,training=true,gamma]: y imprecise 6.09e-13 59.6x, grad:x imprecise 6.68e-13 66.2x
    instance_norm/default-eps[float64]: y imprecise 9.42e-09 3.49e+06x, grad:x wrong 5.37e-06 2.9e+06x
    layer_norm/default-eps[float64]: y imprecise 8.53e-09 2.65e+06x, grad:x wrong 5.2e-06 5.4e+06x
- id: the-float64-kernel-holds-momentum-in
  reason: The float64 kernel holds momentum in float32, so the running statistics have only 7 or 8 digits right.
  version: 3.3.1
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
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 3.3.1
  cases:
    gelu/edge[float32,structure:minus-whole]: y imprecise 3.45e-08 1.62e+04x, grad:x imprecise 1.26e-08 488x
    gelu/edge[float32,tails:grid-9..-1]: grad:x imprecise 4.24e-08 1.08e+03x
    gelu/edge[float32,tails:x=-10]: y imprecise 7.62e-23 8.24e+03x, grad:x imprecise 1.11e-23 85x
    gelu/edge[float64,structure:minus-whole]: y imprecise 9.18e-17 1.21e+11x, grad:x imprecise 1.73e-17 1.94e+09x
    gelu/edge[float64,tails:grid-9..-1]: y imprecise 2.06e-16 7.38e+12x, grad:x imprecise 1.39e-16 7.99e+10x
    gelu/edge[float64,tails:x=-10]: y imprecise 7.62e-23 4.47e+12x, grad:x imprecise 1.11e-23 4.62e+10x
    gelu/edge[float64,tails:x=-17]: y imprecise 6.98e-64 1.66e+12x, grad:x imprecise 6e-65 4.85e+09x
- id: the-gate-is-computed-as-1-2
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 3.3.1
  depends_on: cpu
  cases:
    gelu/edge[float32,tails:grid-9..-1]: y imprecise 5.67e-07 3.12e+04x, y imprecise 7.66e-08 2.95e+04x
- id: the-gradient-by-the-divisor-overflows
  reason: 'The gradient by the divisor overflows in an intermediate product: for 3e38 / 1.1 in float32 and an upstream gradient of 1.28 it is -inf, not -3.2e38.'
  version: 3.3.1
  cases:
    divide/edge[float32,magnitudes:a=-max]: grad:b wrong inf 0.5x 2 misplaced
    divide/edge[float32,magnitudes:a=max]: grad:b wrong inf 0.5x 2 misplaced
    divide/edge[float64,magnitudes:a=-max]: grad:b wrong inf 0.5x 2 misplaced
    divide/edge[float64,magnitudes:a=max]: grad:b wrong inf 0.5x 2 misplaced
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 3.3.1
  cases:
    atan2/edge[float32,magnitudes:a=-max]: grad:b wrong inf 0.5x 15 misplaced
    atan2/edge[float32,magnitudes:a=huge]: grad:b imprecise 1.13e-25 5.7e+05x
    atan2/edge[float32,magnitudes:a=max]: grad:b wrong inf 0.5x 15 misplaced
    atan2/edge[float32,magnitudes:b=-max]: grad:a wrong inf 0.5x 15 misplaced
    atan2/edge[float32,magnitudes:b=huge]: grad:a imprecise 1.13e-25 7.6e+05x
    atan2/edge[float32,magnitudes:b=max]: grad:a wrong inf 0.5x 15 misplaced
    atan2/edge[float32,magnitudes:huge&huge]: grad:a imprecise 5.58e-26 5.7e+05x, grad:b imprecise 4.88e-26 7.56e+05x
    atan2/edge[float32,magnitudes:huge&tiny]: grad:b imprecise 1.13e-25 5.7e+05x
    atan2/edge[float32,magnitudes:max&max]: grad:a wrong inf 0.5x 5 misplaced, grad:b wrong inf 0.5x 11 misplaced
    atan2/edge[float32,magnitudes:tiny&huge]: grad:a imprecise 9.85e-26 7.6e+05x
    atan2/edge[float32,magnitudes:tiny&tiny]: grad:a wrong inf 0.5x 33 misplaced, grad:b wrong inf 0.5x 33 misplaced
    atan2/edge[float64,magnitudes:a=-max]: grad:b wrong inf 0.5x 15 misplaced
    atan2/edge[float64,magnitudes:a=huge]: grad:b imprecise 1.55e-160 2.84e+14x
    atan2/edge[float64,magnitudes:a=max]: grad:b wrong inf 0.5x 15 misplaced
    atan2/edge[float64,magnitudes:b=-max]: grad:a wrong inf 0.5x 15 misplaced
    atan2/edge[float64,magnitudes:b=huge]: grad:a imprecise 1.55e-160 4.09e+14x
    atan2/edge[float64,magnitudes:b=max]: grad:a wrong inf 0.5x 15 misplaced
    atan2/edge[float64,magnitudes:huge&huge]: grad:a imprecise 7.67e-161 3.02e+14x, grad:b imprecise 6.71e-161 2.95e+14x
    atan2/edge[float64,magnitudes:huge&tiny]: grad:b imprecise 1.55e-160 3.02e+14x
    atan2/edge[float64,magnitudes:max&max]: grad:a wrong inf 0.5x 5 misplaced, grad:b wrong inf 0.5x 11 misplaced
    atan2/edge[float64,magnitudes:tiny&huge]: grad:a imprecise 1.36e-160 4.04e+14x
    atan2/edge[float64,magnitudes:tiny&tiny]: grad:a wrong 4.34e+155 2.67e+10x, grad:b wrong 4.34e+155 2.36e+10x
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 3.3.1
  cases:
    pow/edge[bfloat16,magnitudes:a=min]: grad:a wrong inf 0.5x 1 misplaced
    pow/edge[float32,magnitudes:a=min]: grad:a wrong inf 0.5x 1 misplaced
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output as y + alpha, which cancels to 0 in the negative tail.
  link: https://github.com/PaddlePaddle/Paddle/issues/79628
  version: 3.3.1
  cases:
    elu/edge[float32,structure:minus-whole]: grad:x imprecise 3.75e-08 2.16x
    elu/edge[float32,tails:grid-9..-1]: grad:x imprecise 4.71e-08 16x
    elu/edge[float32,tails:x=-10]: grad:x imprecise 2.81e-08 32.6x
    elu/edge[float32,tails:x=-17]: grad:x imprecise 3.92e-08 3.56e+04x
    elu/edge[float32,tails:x=-45]: grad:x imprecise 4.27e-20 2.09e+04x
    elu/edge[float64,tails:grid-9..-1]: grad:x imprecise 1.11e-16 15.9x
    elu/edge[float64,tails:x=-10]: grad:x imprecise 5.04e-17 45.5x
    elu/edge[float64,tails:x=-17]: grad:x imprecise 5.85e-17 2.14e+04x
    elu/edge[float64,tails:x=-45]: grad:x imprecise 4.27e-20 1.11e+13x
    elu/paddle-79628: grad:x imprecise 4.82e-18 1.08e+13x
- id: the-gradient-is-computed-from-the-2
  reason: The gradient is computed from the output as y + scale * alpha, which cancels in the negative tail and can change sign.
  link: https://github.com/PaddlePaddle/Paddle/issues/79629
  version: 3.3.1
  cases:
    selu/edge[float32,structure:minus-whole]: grad:x imprecise 9.06e-08 11.6x
    selu/edge[float32,tails:grid-9..-1]: grad:x imprecise 1.71e-07 32.6x
    selu/edge[float32,tails:x=-10]: grad:x imprecise 9.68e-08 88.5x
    selu/edge[float32,tails:x=-17]: grad:x imprecise 8.36e-08 4.36e+04x
    selu/edge[float32,tails:x=-45]: grad:x imprecise 7.32e-20 2.12e+04x
    selu/edge[float64,magnitudes:x=-exp-limit]: grad:x wrong 4.25e-08 1.19e+299x
    selu/edge[float64,magnitudes:x=-max]: grad:x wrong 4.25e-08 1.19e+299x
    selu/edge[float64,tails:x=-1000]: grad:x wrong 4.25e-08 1.19e+299x
    selu/edge[float64,tails:x=-10]: grad:x wrong 4.25e-08 2.24e+10x
    selu/edge[float64,tails:x=-17]: grad:x wrong 4.25e-08 1.15e+13x
    selu/edge[float64,tails:x=-45]: grad:x wrong 4.25e-08 8.19e+24x
    selu/paddle-79629: grad:x wrong 3.95e-08 1.11e+299x
- id: the-gradient-is-exp-x-result
  reason: 'The gradient is exp(x - result), which inherits the rounding of a large result: that of equal large elements does not sum to one.'
  version: 3.3.1
  cases:
    logsumexp/edge[float32,structure:large-constant]: grad:x wrong 0.0104 1.62e+04x
    logsumexp/edge[float64,structure:large-constant]: grad:x wrong 1.18 9.35e+14x
    logsumexp/edge[float64,tails:x~45]: grad:x imprecise 6e-15 1.01x
- id: the-gradient-is-nan-for-a
  reason: The gradient is NaN for a positive x whose exp(x) overflows (above 88 in float32), where it is 1.
  version: 3.3.1
  cases:
    celu/edge[float32,magnitudes:x=exp-limit]: grad:x wrong inf 0.5x 16 misplaced
    celu/edge[float32,magnitudes:x=huge]: grad:x wrong inf 0.5x 22 misplaced
    celu/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    celu/edge[float32,tails:grid9..1e4]: grad2:x wrong inf 0.5x 173 misplaced, grad:x wrong inf 0.5x 173 misplaced
    celu/edge[float32,tails:x=1000]: grad2:x wrong inf 0.5x 33 misplaced, grad:x wrong inf 0.5x 33 misplaced
    celu/edge[float64,magnitudes:x=exp-limit]: grad:x wrong inf 0.5x 16 misplaced
    celu/edge[float64,magnitudes:x=huge]: grad:x wrong inf 0.5x 22 misplaced
    celu/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    celu/edge[float64,tails:grid9..1e4]: grad2:x wrong inf 0.5x 97 misplaced, grad:x wrong inf 0.5x 97 misplaced
    celu/edge[float64,tails:x=1000]: grad2:x wrong inf 0.5x 33 misplaced, grad:x wrong inf 0.5x 33 misplaced
- id: the-gradient-is-nan-for-finite
  reason: The gradient is NaN for finite operands whose difference overflows, such as 3e38 and -3e38 in float32.
  version: 3.3.1
  cases:
    logaddexp/edge[float32,magnitudes:max&max]: grad:a wrong inf 0.5x 15 misplaced, grad:b wrong inf 0.5x 15 misplaced
    logaddexp/edge[float64,magnitudes:max&max]: grad:a wrong inf 0.5x 15 misplaced, grad:b wrong inf 0.5x 15 misplaced
- id: the-gradient-is-nan-or-infinite
  reason: The gradient is NaN or infinite for a very negative x (already at -87 in float32), where it is next to 0.
  version: 3.3.1
  cases:
    silu/edge[float32,magnitudes:x=-exp-limit]: grad:x wrong inf 0.5x 33 misplaced
    silu/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    silu/edge[float32,magnitudes:x=huge]: grad:x wrong inf 0.5x 11 misplaced
    silu/edge[float32,tails:x=-1000]: grad:x wrong inf 0.5x 33 misplaced
    silu/edge[float64,magnitudes:x=-exp-limit]: grad:x wrong inf 0.5x 33 misplaced
    silu/edge[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    silu/edge[float64,magnitudes:x=huge]: grad:x wrong inf 0.5x 11 misplaced
    silu/edge[float64,tails:x=-1000]: grad:x wrong inf 0.5x 33 misplaced
- id: the-gradient-is-the-product-divided
  reason: The gradient is the product divided by each factor, so it is 0 or infinite where the product alone underflows or overflows.
  version: 3.3.1
  cases:
    prod/partial-product-out-of-range: grad:x imprecise 2.83e-30 4.44e+05x
- id: the-gradient-is-the-product-divided-2
  reason: The gradient is the product divided by each factor, so it is NaN at a factor of 0.
  version: 3.3.1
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
- id: the-gradient-of-the-2-norm
  reason: The gradient of the 2-norm divides by the norm plus 1e-12, which shows in float64 and for small norms.
  version: 3.3.1
  cases:
    norm/edge[float64,derivatives:second]: grad:x imprecise 3.95e-13 118x
    norm/edge[float64,special:x=-inf]: grad:x imprecise 2.95e-13 116x
    norm/edge[float64,special:x=inf]: grad:x imprecise 2.95e-13 116x
    norm/edge[float64,special:x=nan-first]: grad:x imprecise 3.95e-13 99.7x
    norm/edge[float64,special:x=nan-last]: grad:x imprecise 3.95e-13 116x
    norm/edge[float64,special:x=nan]: grad:x imprecise 2.95e-13 116x
    norm/edge[float64,structure:constant]: grad:x imprecise 1.22e-13 53.5x
    norm/edge[float64,structure:many-zeros]: grad:x imprecise 8.62e-13 225x
    norm/edge[float64,structure:one-zero]: grad:x imprecise 3.98e-13 119x
    norm/edge[float64,structure:ties]: grad:x imprecise 1.79e-13 64.7x
    norm/edge[float64,tails:x~0.0001]: grad:x imprecise 3.95e-09 1.13e+06x
    norm/edge[float64,tails:x~10]: grad:x imprecise 3.94e-14 11.2x
    norm/edge[float64,tails:x~45]: grad:x imprecise 8.77e-15 2.68x
    norm/edge[float64]: grad:x imprecise 3.95e-13 116x
- id: the-gradient-of-the-norm-divides
  reason: The gradient of the norm divides by norm + eps, though the forward pass uses max(norm, eps). normalize([3], epsilon=0.5) has the gradient 0.048 and not 0.
  version: 3.3.1
  cases:
    l2_normalize/default-eps[float64]: grad:x imprecise 1.11e-07 5.34e+04x
    l2_normalize/edge[float64,derivatives:second]: grad:x imprecise 3.1e-13 120x
    l2_normalize/edge[float64,special:x=-inf]: grad:x imprecise 1.54e-13 80.2x
    l2_normalize/edge[float64,special:x=inf]: grad:x imprecise 1.54e-13 80.2x
    l2_normalize/edge[float64,special:x=nan-first]: grad:x imprecise 3.1e-13 100x
    l2_normalize/edge[float64,special:x=nan-last]: grad:x imprecise 3.1e-13 100x
    l2_normalize/edge[float64,special:x=nan]: grad:x imprecise 1.54e-13 80.2x
    l2_normalize/edge[float64,structure:constant]: grad:x imprecise 7.15e-14 30.9x
    l2_normalize/edge[float64,structure:many-zeros]: grad:x imprecise 1.35e-12 142x
    l2_normalize/edge[float64,structure:one-zero]: grad:x imprecise 4.26e-13 101x
    l2_normalize/edge[float64,structure:ties]: grad:x imprecise 5.53e-14 42.8x
    l2_normalize/edge[float64,tails:x~0.0001]: grad:x wrong 3.1e-05 7.44e+05x
    l2_normalize/edge[float64,tails:x~10]: grad:x imprecise 3.09e-15 6.69x
    l2_normalize/edge[float64,tails:x~45]: grad:x imprecise 1.51e-16 1.8x
    l2_normalize/edge[float64]: grad:x imprecise 3.1e-13 100x
    l2_normalize/large-eps: grad:x wrong 0.00225 4.02e+03x
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  version: 3.3.1
  cases:
    acosh/edge[float64,magnitudes:x=huge]: grad:x imprecise 1.59e-160 2.69e+14x
    asinh/edge[float64,magnitudes:x=huge]: grad:x imprecise 1.27e-160 2.75e+14x
    asinh/jax-40634: grad:x imprecise 9.6e-26 3.64e+05x
- id: the-infinity-norm-gives-the-whole
  reason: The infinity norm gives the whole gradient to each tied element, so the shares sum to more than one.
  version: 3.3.1
  cases:
    norm/order[ord=inf,structure:constant]: grad:x wrong 1.08 2.75e+06x
    norm/order[ord=inf,structure:large-constant]: grad:x wrong 1.08 2.75e+06x
    norm/order[ord=inf,structure:ties]: grad:x wrong 1.08 2.67e+06x
- id: the-infinity-norm-skips-a-nan
  reason: The infinity norm skips a NaN, depending on its position.
  version: 3.3.1
  cases:
    norm/order[ord=inf,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    norm/order[ord=inf,special:x=nan]: y wrong inf 0.5x 1 misplaced
- id: the-largest-element-is-subtracted-even
  reason: The largest element is subtracted even when it is infinite, so a row with +inf, or of -inf alone, gives NaN.
  version: 3.3.1
  cases:
    logsumexp/all-axes[special:x=all-inf]: y wrong inf 0.5x 1 misplaced
    logsumexp/all-axes[special:x=all-minus-inf]: y wrong inf 0.5x 1 misplaced
    logsumexp/all-axes[special:x=inf]: y wrong inf 0.5x 1 misplaced
    logsumexp/edge[float32,special:x=all-inf]: y wrong inf 0.5x 4 misplaced
    logsumexp/edge[float32,special:x=all-minus-inf]: y wrong inf 0.5x 4 misplaced
    logsumexp/edge[float32,special:x=inf]: y wrong inf 0.5x 1 misplaced
    logsumexp/edge[float64,special:x=all-inf]: y wrong inf 0.5x 4 misplaced
    logsumexp/edge[float64,special:x=all-minus-inf]: y wrong inf 0.5x 4 misplaced
    logsumexp/edge[float64,special:x=inf]: y wrong inf 0.5x 1 misplaced
    logsumexp/outer-axis[float32,special:x=all-inf]: y wrong inf 0.5x 33 misplaced
    logsumexp/outer-axis[float32,special:x=all-minus-inf]: y wrong inf 0.5x 33 misplaced
    logsumexp/outer-axis[float32,special:x=inf]: y wrong inf 0.5x 1 misplaced
- id: the-loss-of-a-confident-right
  reason: The loss of a confident, right prediction rounds to 0, as log(1 + exp(-|x|)) does without log1p. x = -17 with target 0 gives 0 and not 4.1e-8 in float32.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,tails:x~1000]: y imprecise 2.24e-07 1.85e+04x
    bce_with_logits/edge[float32,tails:x~10]: y imprecise 3.97e-07 3.65e+04x
    bce_with_logits/edge[float32,tails:x~45]: y imprecise 4.44e-07 4.71e+04x
    bce_with_logits/edge[float64,tails:x~1000]: y imprecise 9.19e-17 9.93e+12x
    bce_with_logits/edge[float64,tails:x~10]: y imprecise 1.11e-16 3.57e+04x
    bce_with_logits/edge[float64,tails:x~45]: y imprecise 1.11e-16 1.09e+13x
    bce_with_logits/torch-195529: y imprecise 2.86e-20 1.08e+13x
- id: the-maximum-forgets-a-nan-unless
  reason: The maximum forgets a NaN unless it is the last element of its window.
  version: 3.3.1
  cases:
    max_pool2d/edge[float16,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float32,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float32,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float64,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float64,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/padded[float32,special:x=nan-first]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float32,special:x=nan]: y wrong inf 0.5x 8 misplaced
    max_pool2d/padded[float64,special:x=nan-first]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float64,special:x=nan]: y wrong inf 0.5x 8 misplaced
- id: the-maximum-is-never-below-the
  reason: The maximum is never below the lowest float32, not for -inf and not in float64.
  version: 3.3.1
  cases:
    max_pool2d/edge[float32,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float64,magnitudes:x=huge]: y wrong 1.24e+159, grad:x wrong 1.17 2.4e+14x
    max_pool2d/edge[float64,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/padded[float32,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
    max_pool2d/padded[float64,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
- id: the-negative-of-0-is-0
  reason: The negative of +0 is +0 instead of -0.
  version: 3.3.1
  cases:
    negative/edge[bfloat16,special:x=0]: y imprecise 0 1x
    negative/edge[float16,special:x=0]: y imprecise 0 1x
    negative/edge[float32,special:x=0]: y imprecise 0 1x
    negative/edge[float64,special:x=0]: y imprecise 0 1x
- id: the-norm-overflows-to-infinity-for
  reason: The norm overflows to infinity for large finite x, so the result is 0 and not a unit vector.
  version: 3.3.1
  cases:
    l2_normalize/edge[float32,magnitudes:x=huge]: y wrong 0.657 4.64e+05x, grad:x imprecise 5.51e-26 4.6e+05x
    l2_normalize/edge[float32,magnitudes:x=max]: y wrong 0.46 4.9e+05x
    l2_normalize/edge[float64,magnitudes:x=huge]: y wrong 0.657 2.51e+14x, grad:x imprecise 7.58e-161 2.36e+14x
    l2_normalize/edge[float64,magnitudes:x=max]: y wrong 0.46 2.67e+14x
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 3.3.1
  cases:
    norm/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced, grad:x wrong 0.317 2.3e+05x
    norm/all-axes[magnitudes:x=tiny]: y imprecise 6.9e-25 2.41e+05x, grad:x wrong 0.317 2.61e+05x
    norm/edge[float32,attributes:ord=1000]: y wrong inf 0.5x 3 misplaced, grad:x wrong inf 2.83e+05x 7 misplaced
    norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.885 4.11e+05x
    norm/edge[float32,magnitudes:x=tiny]: y imprecise 3.26e-25 4.21e+05x, grad:x wrong 0.885 4.59e+05x
    norm/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.885 2e+14x
    norm/edge[float64,magnitudes:x=tiny]: y imprecise 6.56e-165 2.65e+09x, grad:x wrong 0.885 2.26e+14x
    norm/jax-5816: y imprecise 5e-25 4.54e+05x, grad:x wrong 0.488 4.83e+05x
    norm/order[ord=3,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    norm/order[ord=3,magnitudes:x=tiny]: y imprecise 2.45e-25 3.91e+05x, grad:x wrong 1.04 3.64e+05x
- id: the-second-derivative-is-nan-for
  reason: The second derivative is NaN for a positive x whose exp(x) overflows, where it is 0.
  version: 3.3.1
  cases:
    elu/edge[float32,tails:grid9..1e4]: grad2:x wrong inf 0.5x 173 misplaced
    elu/edge[float32,tails:x=1000]: grad2:x wrong inf 0.5x 33 misplaced
    elu/edge[float64,tails:grid9..1e4]: grad2:x wrong inf 0.5x 97 misplaced
    elu/edge[float64,tails:x=1000]: grad2:x wrong inf 0.5x 33 misplaced
- id: the-second-derivative-of-a-vector
  reason: The second derivative of a vector times a batch of matrices raises a shape error, which also leaves gradient recording switched off.
  version: 3.3.1
  cases:
    matmul/ranks[vector-batch,derivatives:second]: grad2:a raised, grad2:b raised
- id: the-slope-of-1-6-is
  reason: The slope of 1/6 is held in float32, so a float64 result has only about 8 right digits.
  version: 3.3.1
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
  version: 3.3.1
  cases:
    mean/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced
    mean/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/onnxruntime-32576: y wrong inf 0.5x 1 misplaced
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/global[float32,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
    avg_pool2d/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 3.3.1
  cases:
    gelu/approximate[float32,tails:grid-9..-1]: y imprecise 6.55e-07 4.23e+04x, grad:x imprecise 5.05e-06 4.78e+04x
    gelu/approximate[float32,tails:grid1..9]: grad:x imprecise 5.05e-06 1.76x
    gelu/approximate[float32,tails:x=-10]: grad:x imprecise 3.78e-36 20x
    gelu/approximate[float64,tails:grid-9..-1]: y imprecise 1.97e-16 4.42e+12x, grad:x imprecise 3.29e-15 4.49e+12x
    gelu/approximate[float64,tails:x=-10]: y imprecise 1.2e-37 2.27e+12x, grad:x imprecise 3.78e-36 2.3e+12x
    gelu/approximate[float64,tails:x=-17]: y imprecise 1.58e-163 4.05e+11x, grad:x imprecise 1.38e-161 4.06e+11x
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 3.3.1
  cases:
    gelu/approximate[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,magnitudes:x=huge]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=huge]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
- id: the-time-grows-with-the-square
  reason: The time grows with the square of the axis's length (11 s of CPU for 160,000 classes), so 20 million never finish.
  version: 3.3.1
  depends_on: chance
  cases:
    log_softmax/edge[float32,long:20000000]: call timeout
- id: the-variance-cancels-where-the-mean
  reason: The variance cancels where the mean is large. For 10000 to 10003 in float32 it comes out as 0, and y is -474 instead of -1.34.
  version: 3.3.1
  cases:
    group_norm/channels-last[float32,structure:offset]: y wrong 190 1.64e+03x, grad:gamma wrong 106 247x, grad:x wrong 2.5e+04 4.42e+06x
    group_norm/edge[float32,structure:offset]: y wrong 114 1.08e+03x, grad:gamma wrong 297 745x, grad:x wrong 2.63e+04 3.72e+06x
    group_norm/edge[float64,structure:offset]: y wrong 143 9.13e+06x, grad:gamma wrong 269 6.51e+06x, grad:x wrong 2.63e+04 2.75e+10x
    group_norm/plain[structure:offset]: y wrong 89.6 3.23e+03x, grad:x wrong 3.18e+04 8.06e+06x
- id: the-variance-is-formed-without-scaling
  reason: 'The variance is formed without scaling, so it overflows or underflows: a finite standard deviation and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 3.3.1
  cases:
    std/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced, grad:x wrong 0.0842 2.78e+05x
    std/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced, grad:x wrong inf 0.5x 33 misplaced
    std/all-axes[magnitudes:x=tiny]: y imprecise 8.56e-26 2.97e+05x, grad:x wrong inf 0.5x 33 misplaced
    std/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.383 5.09e+05x
    std/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float32,magnitudes:x=tiny]: y imprecise 1.06e-25 5.78e+05x, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.383 2.83e+14x
    std/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float64,magnitudes:x=tiny]: y imprecise 1.04e-164 3.73e+10x, grad:x wrong 4.33e-05 3.39e+10x
    std/torch-197089: y imprecise 2.99e-30 5.3e+05x, grad:x wrong inf 0.5x 4 misplaced
- id: the-vectorised-float32-sqrt-inside-hypot
  reason: The vectorised float32 sqrt inside hypot returns NaN for infinity, while the scalar tail returns infinity.
  version: 3.3.1
  depends_on: cpu
  cases:
    hypot/edge[float32,special:0&inf]: y wrong inf 0.5x 32 misplaced, grad:a wrong 0
    hypot/edge[float32,special:a=-inf]: y wrong inf 0.5x 32 misplaced
    hypot/edge[float32,special:a=inf]: y wrong inf 0.5x 32 misplaced
    hypot/edge[float32,special:b=-inf]: y wrong inf 0.5x 32 misplaced
    hypot/edge[float32,special:b=inf]: y wrong inf 0.5x 32 misplaced
    hypot/edge[float32,special:inf&0]: y wrong inf 0.5x 32 misplaced, grad:b wrong 0
    hypot/edge[float32,special:inf&inf]: y wrong inf 0.5x 32 misplaced
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000]: y wrong 0.0889 41.2x
- id: when-gamma-and-beta-are-frozen
  reason: When gamma and beta are frozen, the gradient of x is computed as if gamma were all ones.
  version: 3.3.1
  cases:
    layer_norm/edge[float32,derivatives:only-x]: grad:x wrong 4.98 1.01e+06x
- id: with-a-stride-above-1-a
  reason: With a stride above 1, a kernel that is slightly longer than the input gives one output from a partial window, where the documented formula for the output's length gives less than one.
  version: 3.3.1
  cases:
    avg_pool2d/edge[float32,degenerate:6-to-1]: y wrong
    avg_pool2d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    avg_pool2d/types[geometry:kernel-above-length-stride]: y wrong
    avg_pool2d/without-padding[geometry:kernel-above-length-stride]: y wrong
    conv1d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    conv2d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    conv2d/plain[no-bias,geometry:kernel-above-length-stride]: y wrong
    conv3d/edge[geometry:kernel-above-length-stride]: y wrong
    max_pool2d/edge[float32,degenerate:6-to-1]: y wrong
    max_pool2d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    max_pool2d/padded[float32,geometry:kernel-above-length-stride]: y wrong
    max_pool2d/types[geometry:kernel-above-length-stride]: y wrong
- id: with-label_smoothing-ignore_index-is-silently-dropped
  reason: With label_smoothing, ignore_index is silently dropped, and the ignored samples add to the loss.
  version: 3.3.1
  cases:
    cross_entropy/smoothing[ignored,reduction=mean]: y wrong 1.39 3.38e+05x, grad:x wrong 0.284 1.82e+35x
    cross_entropy/smoothing[ignored,reduction=none]: y wrong 2.16 1.15e+37x, grad:x wrong 0.801 4.26e+36x
- id: with-no-input-channels-the-result
  reason: With no input channels, the result has no output channels either, where each should hold zeros.
  version: 3.3.1
  cases:
    conv2d/plain[no-bias,degenerate:5-to-0]: y wrong
- id: with-padding-same-the-dilation-is
  reason: With padding "same", the dilation is silently ignored.
  version: 3.3.1
  cases:
    conv2d/same[dilation=2]: y wrong 17.7 7.71e+05x, grad:weight wrong 31.1 6.92e+05x, grad:x wrong 20.1 7.72e+05x
    conv2d/same[dilation=3]: y wrong 28.3 1.07e+06x, grad:weight wrong 30.6 5.7e+05x, grad:x wrong 21.6 9.49e+05x
- id: without-a-beta-a-gamma-with
  reason: Without a beta, a gamma with fewer elements than there are channels is accepted, and read past its end. With a beta it is refused.
  version: 3.3.1
  cases:
    batch_norm/wrong-gamma: y wrong
- id: without-a-weight-the-gradient-of
  reason: Without a weight the gradient of x is wrong in its first digit. With a weight of ones it is right.
  version: 3.3.1
  cases:
    group_norm/default-eps[float32]: grad:x wrong 123 5.18e+05x
    group_norm/default-eps[float64]: grad:x wrong 123 2.47e+14x
    group_norm/one-group[float32]: grad:x wrong 0.221 7.97e+04x
    group_norm/one-parameter[beta]: grad:x wrong 0.597 2.08e+05x
    group_norm/plain: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[degenerate:3-to-1]: grad:x wrong 0.774 4.07e+05x
    group_norm/plain[degenerate:4-to-1]: grad:x wrong 0.511 2.95e+05x
    group_norm/plain[degenerate:5-to-1]: grad:x wrong 1.33 5.83e+05x
    group_norm/plain[derivatives:second]: grad:x wrong 0.511 2.58e+05x
    group_norm/plain[magnitudes:x=tiny]: grad:x wrong 16.5 2.3e+05x
    group_norm/plain[special:x=-inf]: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[special:x=all-0]: grad:x wrong 16.5 2.3e+05x
    group_norm/plain[special:x=all-minus-0]: grad:x wrong 16.5 2.3e+05x
    group_norm/plain[special:x=inf]: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[special:x=nan-first]: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[special:x=nan-last]: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[special:x=nan]: grad:x wrong 0.511 2.07e+05x
    group_norm/plain[structure:constant]: grad:x wrong 16.5 2.3e+05x
    group_norm/plain[structure:many-zeros]: grad:x wrong 0.66 2.5e+05x
    group_norm/plain[structure:one-zero]: grad:x wrong 0.511 2.58e+05x
    group_norm/plain[structure:ties]: grad:x wrong 1.04 8.38e+04x
- id: x-is-multiplied-by-6-before
  reason: x is multiplied by 6 before it is divided by 6, so near the dtype's maximum the result overflows to inf.
  version: 3.3.1
  cases:
    hardswish/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced
marginal:
  batch_norm/offset[float64,training=true]: y pass 8.16e-13 0.797x
  batch_norm/resnet50[stage1,x.layout=channels_last,training=false]: y pass 1.09e-06 0.509x
  batch_norm/resnet50[stage1,x.layout=contiguous,training=false]: y pass 1.09e-06 0.509x
  batch_norm/resnet50[stem,x.layout=channels_last,training=true]: y pass 0.000466 0.753x, grad:x pass 0.000151 0.799x, running_var pass 1.51e-05 0.681x
  elu/edge[float32,layouts:x=channels_last]: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:x=strided]: y pass 5.71e-08 0.828x
  elu/edge[float64,structure:minus-whole]: grad:x pass 5.9e-17 0.709x
  elu/nan-in-tensor[float32,4d,x.layout=channels_last]: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous]: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float32,4d,x.layout=strided]: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float64,4d,x.layout=channels_last]: y pass 1.11e-16 0.984x
  elu/nan-in-tensor[float64,4d,x.layout=contiguous]: y pass 1.11e-16 0.984x
  elu/nan-in-tensor[float64,4d,x.layout=strided]: y pass 1.11e-16 0.984x
  expm1/ordinary: grad:x pass 1.42e-06 0.615x
  gelu/approximate[float32,tails:x=-10]: y pass 1.2e-37 0.64x
  gelu/approximate[float64,tails:grid1..9]: grad:x pass 3.33e-15 0.684x
  group_norm/edge[float32,attributes:eps=1000]: grad:gamma pass 1.81e-06 0.976x
  huber_loss/mean[float32,long:20000000]: y pass 0.000151 0.696x
  interpolate/modes[bicubic-corners,geometry:down-channels_last]: grad:x pass 1.98e-06 0.612x
  interpolate/modes[bicubic-corners,geometry:down]: grad:x pass 1.98e-06 0.612x
  interpolate/modes[bicubic-corners,geometry:pixel-edge]: y pass 2.85e-06 0.55x
  mse_loss/mean[float32,long:20000000]: y pass 0.000303 0.698x
  silu/edge[float32,magnitudes:x=-exp-limit]: y pass 1.59e-37 0.846x
  softplus/attribute[float32]: y pass 7.23e-08 0.501x
passed:
  abs:
    grad2:x grad:x y: |
      039fc3c7 0a0053c7 26679e81 54416fe5 77ca1370
      8bb142db 8dbf48d5 8efaec36 a6d4bce3 b79a46f3 bddcdda5 c26a55ea cb092d06 ed455034 f0469320
      f1ae9b0e
    grad:x y: |
      00816ff1 050ef770
      0b2ec152 20b3e3b1 309c6a1a 32c7626e 3364a345 3669fab0
      3842106b 40d5a6e4 4260dd24 4d94e1f6 5222ef6c 5b90b9a0
      5c1989ec 5ec95bb4 647e17cf 71311887 72c9aac5 74bfbc7e 7ad4596b 8586453a 89205d53 955d8ed1 a0cf13bb a6a35af5 a761c8bc b4440499 c1bff304 c692c9d8
      cbe3a94a d8531846 e4ccac94 edacf336 ee841416 f33853b1 ff999cef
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
      00019191 09a01831 09dcddf4 0f4ccaa6 1c60a9cf 1ce1acfb 2dc3bfd5 2f2e944f 35fb86dd 548b6662 595f8252 6119fb08
      66fe752e 6748057b 682abc93 6b198fcd 6f55f6d5 831d0790
      903a6216 9072817b 92492893 9d103e85 aa315fa9 b18829fd b5153c27 bcff00b3 bf5d84a5 c4d81fc3 d8a5cc41 e2eb66f7 e856f146 f13c2603 f14a82a9 f43d24ba
  acosh:
    grad:x y: |
      0458600d 046d9907 06803761 0b469977 0c493361 0e9dc4cf 0fa2de72 120db13a 15f869ed 17269991 173b4af5 1984a859 1a8f5928
      1b8c364d 1d80a8f5 29ca3bd2 2b429cd9 30240b2f 343bf57d 35a05cf6 36b1f36b 3886f48a 3d22b4e4 3d9ee54e 3f1e41d2 40df9d6d 42992d5f 43d93720
      44167e61 44d56598
      451976ad 45867750
      4cae2abe 4e137416 5853d3cc 604ae842 6c26d426 6fa119c7 6fe7b038
      718373d6 7ad19068
      7ee15f31 7f5a9788
      80b4f140
      81d1dd9c 8375b562 8afc49c2 91e62b6b 935f68af 9b375467 a8821018
      aba522b7 ac5ab0bc ae2ecdae bdf98d5a c9ae0bbe cb35d98a cc31a937 d1f0d944 d2f81056 daa352a2 dcaf9f90
      e0d2995d e31b895f e3b6d4db e618d3eb e6fd14d0
      ee952818
      eea74ffa f788af13 fb58b320
      fbce0449
    y: |
      0fd8e8d1 22a9d79f 87683354 a5d34c1c b2faae3e b62e70e2
  adaptive_avg_pool2d:
    grad2:x grad:x y: |
      1b6d937e
    grad2:x y: |
      d3fb7dbf
    grad:x: |
      03710b67 399e13d9 4abd4826
    grad:x y: |
      0540d2c9 08d40264 0d63d298
      105b3dcb 11c9808e 1445d104 15d76c41 1a4c2826 1bde9563 1dcc7fc2 1e2fe986 1e362543 23d29f84 260043e6 2aa47ef3 2bcf6c2a 2c6bc6d8
      2e9e1664 353fc9bc 3daf22e7 427c61d2 43eedc97 4cad804c 50321b4f 54003c83 59e8be39 6164fd1d 644970ca 69bf6db8
      7069621c 70b96031 712bdd74 71fbdf59 746361a6 7b8a5e29 80f687f5 823a8e4a 84a83dd3 853a8096 90fe2d77 91ca906d 95d3a0a0
      9f0e2941 ac2cb7a9 ad5fe384 adbe0aec b30e9f5a bb05a04c c1430651 c1889401 c59a824c c6f5b3f9 c80004b1 c8fb7993 c992b9f4 d18d0a9d d3d294de d7d2207a d8519468
      dac34a4b df0951b0
      e07eb19f e3784467 e44a6029 e5d8dd6c ee3648b4 f034f993 fa15077f faaf5ae3 fb87ba3a
    y: |
      006d9752 2169d918
      23f767ec 2c7028dc 401939a7 62f24f3c 81e2e0cd aa14de9f d7403a51 e1ee9fed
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
      029f70cf 0400b0ce 086acbdc 0b88d5dc 0d88f9f5 0e1437d2 0f107c3b 103ff3ca 136959fd 1b9843f5 1db63351 2318e38f 25b79aee 2878c631 2cdcac7e 308b4cd9 34cb0f4a 3d04402d 3da1c607 3f10f614 40817d39 4371d3cf 49014ffd 4b28e28d 4dac4cc1 51fbac66 56538a09 571ac81b 59073a5a 5a480f99 5b7a35a4 5c74a092 5cd126b8
      5ec49a65 63ef9070
      67a9ea84 6943bbd2 69768028
      6c5ed611 6e609c84 72751209 73b2482b 740bee07 75073b96 783ed1ab 7d9ec368
      804ce320
      80bcb3ba 81b0662b 86c24fb4 891d48b5 8ff0a488
      93eaab8a 986022cc 9befc55e 9dc1dd95 a1690ede a2a8f46e ae52f749 af63e6fe b04d8ea7 b17fb49a bd9c1579 bf9fbf30
      c31e3b1d cc825f19 ce07b1c1 d100c753 d302c325 ddff3560
      df7adbb8
      e7de0440
      e86da80a ed3cd627 ef2f1e48
      f910c273 faa36a6f fc2dc6fb fc41bc5e fcdd9661 fdbc8dba
    grad:a y: |
      ab872c3f
    grad:b y: |
      40b0973c
  argmax:
    call: |
      06730bb0
      4c683d4a
    y: |
      0192a963 0286db8d 051c0237 0a082e89 0afe3348
      0f19cf07 1207fd15 13f80348
      1485a25b 173abd4f 1b4fdfa3 1b892038
      1c3474fc 2138573b 235e4a24 23a88dff 2a3307e9 2dd69202 341edca2 34963618
      38643d91 38d512b7 3bfba5b2 3cabf87b 3ec56787 434bd0b4 46032900
      468acace 47f3d838
      48910a91 489ded77 493e0776 4c698ff2 501e079c 53c594fb 5602e67f 5b77de21 6093e636 615b4531 62c47bd4 65a9f7a1 691284e7 6973744b 6a32676a 6e9a7b8e 7090a2a1 727a9df2 74171516 7a3f3f1c 7d449443 81a8e9b7 853fabfe 8a5e9c03 8f8145b4 9861ef4d 98cd2fd4 9a2d2633 9bd59b28
      9d5654dc 9d76498f 9da5d95a 9e853ad7 a3887d5c a86ce4c4 a928cac5 a99396b7 ab256f0c b2795102 b4d6eaf9 b818919c b9f59037 bcb688b9 bdc7482b c268dd89 c70380b6 c7574eed c8597e9a ccd3602c cf4cf80f d2065b7f d3186bd5 d3699345 d7d40d56 d8857088
      d88e22a6 da1ba8d1 e032ffe6 e2d91a4e e301eb0f e9b1608e ec67ffd4 ef3e7d85 f734db9d f8cfb84b fb363b00
      fbae92ba fc883263
  argmin:
    call: |
      02e058e0
      303ec923
    y: |
      02531e31 032f9230
      061588dd 097bbd92 0b4776d9 0dd64966 0e02d4be 0f05a365 11b0aa3e 14ba4665 1756d3ed 1ba0e7f7 20f7e5cd 267a1216 279ae14d 2f6e83be 2fd3209b 33ccf1e9 34cb191e 3cb3f1db 3dd8be88
      3e9fafe0
      3ef6709b 46753843 49ed1b2e 49feb076 4ccf557a 4e256a29 51525e00
      52bc1156 56857bdb 5b11591e 5bd4ec3a 5be16bd2 5d0ff21b 61a75c7a 62e18cb0
      635ef7a8
      647c30d3 69056508
      69baafd4 6e8617ec 6ef11e70
      72239dd1 72b9af04 7308db90
      74f00ca4 751a7ab0
      76ec583b 7960fa84 7ad00748
      7f2f1e0c 7f73c5e5 8028b4eb 80475119 81ad270d 825b0586 860ef2b9 89fafcd5 8a7eec03 8fa135b4 918ecf7f 9206b43c 960d1522 9a314a51 9c9ccb24 9de1f6ef 9e2a329f a366dcda a678e75c a6d5f90b a988179d ac6c3f00
      ae330f8a af50e6ff afd84b65 b0bdbaa0
      b7e52b24 b838e19c b911fa4d ba28e4e9 bde7382b c6adf0e4 c9a3c093 cac5f0f0
      ccf22a69 cd4da915 d32dbcf0
      d683fa51 d899a1c6 dffca21d ef10905d f4251f1a f77df59d f9c055e3 fab58903 fbb2fed8
  asin:
    grad:x y: |
      0514b749 0688bf78
      07c77001 1009eefd 114069d5 1686db49 16b5c038
      1ced3376 1e3ee91c 2306644a 2370329f 249f4bea 29e22700
      2e0a955c 318f9f0d 3255ed6b 32b9a90b 35f93d46 3752bad6 3d77739a 3dddd5a8
      3f15634e 40d8d757 4768aa4f 49512bf7 4a5667dc 4a906fd5 4ab71f31 4e708f02 4f73e9bc 5c00dcc5 5eba7228
      6317bc47 642130c9 65605509 667e2e29 66b790be 6a163728
      6eae52dc 6ff7d289 7034e32c 7e131a72 7e8e86ac 81cba73e 86f3dfa9 877b033b 8be9da22 91fec183 97808d74 979409a0
      9ea16a95 a072477f a20694ca a5c7ce0d a854afcb a86b0448
      a95ec7eb adaff2c5 b1ad9e6f b9b06dc1 c2d59c03 c3767475 c53d2e5f cb02b0cb ce490792 d065b272 d0abc7bd d3411e3e d80d8eba d8292faf da897a69 db3c86dc dee64168
      e166024c e32ce01e e4beb340
      e97a8b43 ec09a52b f33bd76f f7062a71 ff84c263
  asinh:
    grad:x y: |
      045b3a18
      04d1ed3e 0561de43 06f63470
      0847e364 10e51fa5 13969a0d 16f85041 1ed21844 1f57caaf 20317a28
      25f76635 2c4e9f3d 2cc17d35 2dea959b 31f11405 31f8e1bc 32f0af1f 33ac8523 4141a759 47ae1fe0
      49b35cf6 49c34f4b 4c32a10b 4d8c716a 54207145 57218f64 5963014a 5bc95b9d 5dfb3a9f 64cdc191 66ec4a95 698f5602 6afac670
      6e6ea287 6f7cdc9b 704a6824 70c3a23c 77cd8a90
      780e8aba 851a9fab 87058833 907a9c2c 90eb1cac 91b5b494 921fb945 97314bd4 97fe067c a00ccc77 a3f3b90b a68686ba a7853152 a92e5b19 aeeeba72 b7a76797 bb50366a bbbf1a33 c3d33601 c4131248
      c4e58148
      ca784419 d039a301 d324fac5 d3f8e723 d9b05fa1 db4cc60d dd9ae887 dfaee583 e25614cc efe6563d f0278d80
      f8a1210e fc3116c9 fc88bd9d ff16a6df
    y: |
      05550de7 53804fa0
      6612d2ca 85e16a08
      ea6545f9 f641ab6b f69f5a7f
  atan:
    grad:x y: |
      00568216 03b2cc67 0769b662 0a9c2f9f 0b302475 0be1314d 173e2552 1a28aad9 1b0ea41d 1d500c48
      1e78b9d8
      241f21ab 2c9dc9b9 2cf10963 327f0996 35c41f7c 38da2200
      3917cc15 3e9e8624 4d855369 54201e6f 550f0232 56eed0b6 5b912ed2 5d7edd26 61117dc8
      612662a9 67e2ea6e 6a8c172d 6fddb11e 72f392ca 762b71fa 80404254 8c782835 9005fbb7 93c1dc8d 93d990d6 94f76a83 9524cc9b 95a62075 9a48202d 9aae1fbf 9b912794 9c9f564b 9d32a0fc 9d393f35 a59766dd a74b5fdf a9e0e122 b51cf029 b56725f3 b6a661d1 b8d8bd12 ba7f451d bacab37e bceed953 bf17a56c c0e0c096 c1f737e2 c2c764c7 c3c06962 c4e78662 cc76ef2a d2207716 d4b41e0a dc429d5d dc788b1b dfaf7635 e15516fc e18efe41 e6b4413c e6f21395 e93d2a34 efb9f9a0
      f108fef7 f2a6cd09 f3a3fc12 f4088860
      f5e23e2b fb71cf5f fe64bffc
  atan2:
    call: |
      f0b8bbf6
    grad:a grad:b y: |
      0089ff14 00f37e78
      025bd2bd 02e9c3a6 04252eb3 09d733be 0e693829 1054e7b0
      14350c97 17db45c4 1c3bf37b 1c5c7860
      1f145250
      1f26bc92 1f6f0017 2379eff9 23de6652 2682a1c9 27aaffb6 298af415 3111781f 35f34789 36932502 3ad79199 3edca763 419ca97a 41c7311f 42c69a55 46b6b442 4e99a7de 4f56563c 5043df00
      50e1c303 51739822 520d104e 536a4ccf 5440b4a2 580c5d61 5ae38412 5e1426e5 5e2b3c45 5ec85b44 62a7ce9c 62ae1362 63c13562 65396547 661624db 6e6c061b 6f19d896 70167596 70e3b47d 73daa4e5 741d7309 75b4d013 78440b68
      7bd70bf0
      7ce8dacf 7e3af766 7e64b2ef 81f6ce36 8a8daadb 8b4d640c 8cf356d5 8e1f0480
      900da9e2 90189480
      90a2c054 90faeffe 9151d692 918e38fa 94c5f81f 9a300e75 9adb5ba6 9b21ce95 9d83b64e 9f515256 a1ff8288
      a2a56cd9 a4f482bd a9ff6059 acbb00dc ade61267 af978a58
      b201e9ff b4531b75 b93aab4d ba7bb680
      bbeafdc1 bd904a4a c168d81c c22478bf c78bd81a ca6bfade ce60cc24 d1b32cd6 d31da20b d4ca96a1 d94cf56a da78c097 dbe05b5d dc9dbcb6 dd1f5523 df647fac e2883554 e302378a e54e8b83 e8a4ddc4 ea97b2f7 eb91e12f ec9bca25 ee37cb4e f071957b f092730e f353cb10
      f37ce40a f44423c5 f5550844 f6ec8f00
      fbead88e fd97ebed ff4aa137
    grad:a y: |
      1bb42be9 2e26b683 3f255ca5 57f8c8f0
      78d7cd2e 8be75248
      be75cf22 d4bbfb35 e6afc723
    grad:b y: |
      04b6e8f5 0ac94190
      2b99ed2b 3f5bdcfa 9a9a3831 af08a55b d412e7a6 d934f7c1 eb20cbd7
    y: |
      57bc4b87 87df279c 8a502b68
      9f2aa546 b5cb1b8a b844177e
  atanh:
    grad:x y: |
      02aa46bb 08b4ed77 0983e125 0a671253 0a91ce5e 0c118384 11b2965f 11c5ce06 1251c8f4 14e55fe1 19daaa97 1bbc615d 1df1d9bb 1e33cccf 25a302ff 28cf9b42 2c75c150
      30dbfad9 34517acd 38211fcc 3af25b2e 3e7c4c5b 40072234 41f306b2 4463958e 46d0554e 4766386e 4e52bd5c 50b07d73 570442fc 5abd81d3 5c7af1b6 617db882 6410ea20
      6853a5c4 69ff5090
      6ac494a5 6c78d6e8
      7293d106 739c38f0
      7595bf5e 7913d451 7f9f78ad 8359faf8
      86ccf159 872b654d 891c62ac 8b93f751 92246f52 92d5917f 93579ec9 97056acd a678b9d0
      a8167f41 aa55f82a ae654a7e b124bb2a b45eda8d bc33f9ff bc7fbdf6 d04a21ff d0545b95 d32a8f9c d44f23c6 d4691534 d68d61b4 d7a85116 d88677ac de21adb6 e361c4ab e4eef0d0
      e5c6c6ff e6092e59 eacf2a7a f10ea868
      f303bb79 f5e5a6ac f88754c8
      fb06b1ee fd34bc98
      ff2dc2c2
  attention:
    call: |
      011bcefb 12eac4bd 670c5997
    grad:k grad:q grad:v y: |
      00a0eee6 04e850ea 081fe1fc 09d93a2a 0a243799 0b401f31 0e292d58
      103246b2 10d4b7b2 10f0e497 17cd92e9 1849c608
      1dc525e1 1f756704 201ccef3 237583c7 29004d90
      29df1494 2d615b12 2de0f076 2ea0f4f7 2f83287e 2fd4bd5f 3ab312fa 404bc2e0
      4144ffc4 4345de56 48802b0f 4cf53161 4e7076de 4ec50489 51bb1ce1 58236aa7 59a6ef4f 5c2ee6a6 5e6b2b0a 5f844986 5fbeab88
      6c8aa22c 6dd24b3c 6df8a617 6e08be7a 6e68eb39 7183c9d1 756e0775 76557515 76aca65d 7a3cf4c2 8016c5ce 8348c912 84f64661 8a155994 94cd71aa 99651681 9b12fea6 a1b21de0
      a27468f7 a7346731 a8164f95 a8aac92e b415ca96 b5f3a279 bb68f886 bebc2623 c3d6f1f0
      c6f9c588
      d25289d0
      d4de3f8d d57179c4 d957adcb dbaf2fc3 e37acf54 e4851b0f e5e65ca7 e6361a36 ebe36d06 ed2d4fc7 eed7955d f515a8af f78bad36 fca8bc41 ff87a775
    grad:k grad:q y: |
      fb569e3b
    grad:k y: |
      1afb40fb
    grad:q: |
      9a267e84
    grad:q y: |
      0242813b 16314bfd 1e3c9a7c 2a7751da 3d9ba86c 4263cc39 4b5d4410
      4ea45de0
      5381d7c4 640994bb 68b80949 6c6fac64 6eb95a0b 7c6d1af3 7caed21a 86072b76 898ebdf2 cf5d0da1 d39e144b dc232316 e6fdaed7 eb65b92b f8509bd9
    grad:v y: |
      c8ab4aa3
    y: |
      0f8f3481 5ce3bd45 8eb3b71d
  avg_pool2d:
    call: |
      007460fc 095579f5 26328099 40e0b4b8
      434d6c5a 478922e3 6c95285c 7b0561d5 ab58c80b ae2ff809 aea523ec b3749f5b b3a32e39 b5551085 b5dd35a3 d0dffe2a f42167ee
    grad2:x grad:x y: |
      29a7d758
      61a6e1ec a6998d41 c4d1d25f
    grad2:x y: |
      0c473c9e 948db157 e1313999
    grad:x: |
      9c5d773e
    grad:x y: |
      00703e03 0273f8e7 02e42674 02e99152 041721d5 066d1428
      06d3e753 07106e57 086dcdad 09cd6dd9 09f6504f 0e7de250
      0ee8b429 136e7bb3 1757e288
      1bb9e068
      2545d560
      27170c90
      289d5c0a 3472443c 34eed560
      369b4ae5 3e11531c 3e5fa477 3f692145 41ed9337 44547112 498cddfa 4b65768a 4f8708a0
      5005c1f3 5054a4fe 51c8adb6 5328b685 53661631 549959c1 556d4fbf 61596c0d 63008de9 63031858
      64a55dca 664bff6b 6937a6a5 6a340b09 6be2e199 6e979f60
      71ecbc37 734a3bfa 738b5da8
      73cf95c0
      7661b5e6 7ac149f3 7f3d6521 826f7799 82a38346 82d6e85b 831ed771 83e25541 871f3ce8
      8df8aa4c 8eaf8a27 8f35fece 93520401 95063985 9680f8ff 96d82e8f 99d7d9e9 a036571f a151b267 a1e52de3 a1f91bfe a8019a54 a821e7fb a9272dcd af22df86 b476c3f6 b8ac2ae6 b98ae7fb bd06ea22 be2380fe bf96cfc0
      c0291bfc c04ac45d c0d400d4 c1f910d7 c3aae709 c77c9206 cae8f9ca cb2c40da cf118d39 cf25c428
      cff96cc4 d159a635 d382480a d3a0512d d3c24193 d4fad65b d7a5a26d dd950118
      de731cc5 e2667eea e70fa1bc e808e5bf e9af7f16 ee144cc3 efd723bc f17c1862 f264baee f4e55292 f7f01840
      f93dfe7a fa313db5
    y: |
      1c05723e 1d5fd877 1f3be993 23f0a57f 2b38240b 2ea8385c 328a0422 32a7d374 33411c34 44407da2 4bb5547f 5231fc8b 707cfd36 782b9126 8711e661 88458e95 8a35c724 8adec220
      8aea2779 90f58d1e 92b2d0cb 9b612052 b0f7201f b1087e15 bcf4b553 bd73f351 c435fd11 e6116e0f e6b5395c f16ab37a fd4d7b5d
  batch_norm:
    grad:beta grad:gamma grad:x running_mean running_var saved: |
      2d292008
      7680a2db 7f250766 d8ca8709
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      026f917d 02981c82 037fefc2 0405fb99 0499934d 04d1b8b8
      0507dbb0
      05de6f02 070e879f 076203d2 0763ad09 07c81f5d 07e2a4ef 0869dcfb 08a38d7e 0903f82b 0922767e 092abcad 099d5014 0a0801a8
      0a6bf2b9 0aa51d68
      0af19290
      0b620f9a 0c34de34 0cb82e60
      0d1afbbc 0d8a9c1a 0e676e32 0eab2222 104177b5 117ec831 133b057d 138c03e8
      13f4239c 147f1f91 14bc101a 155d5c0a 156a6750
      15f810a4 163dcb70
      16ded9b3 1841e367 18806d21 1882c9d2 18e2c63c 1915ab68
      19329bc4 19528646 1966c0f1 1982bac6 19f4a998
      1a52be30
      1a9704de 1c1ed67e 1c67ab77 1d40afa4 1daa3e3c 1dd52dd4 1f3d10eb 1f411f00
      1f7841e8
      201eb856 2092cb70
      22a26faa 23261da8
      234f5a92 25f4536d 26bcbbfc 2746c2f1 286d30ef 28f97026 2b46ba50
      2b49b5fd 2b4fb40b 2bb5b3d7 2bd188da 2c1cb099 2c51f6d0
      2c6c4ac0
      2dac2aa7 2e1a620b 2f37503c 2f9ed66e 3176be0b 322a0aa1 32371209 331d9086 33316175 33a6b459 34a40c19 35c70801 35ddfa30
      369b453a 37ea1e08
      382058cf 3884ca43 38851baa 39cb61e2 3d328a23 4066cb29 41ea382a 426e90db 430c8d2c 431167db 43c6f198
      43dd5b0e 4456c308
      465572a7 47bad48d 49072e6d 49b96d8c 49de76b9 4a259368
      4adce1dc 4aeae1a5 4c940542 4c945776 4cb19dfe 4dd689f7 4e44df78
      510144a1 51373749 52bad6db 53023d5e 5319f55f 53ee0a11 54ee78b8
      5631d3a6 56b496a2 56ea8266 57025641 585135cf 59f50d06 5a45c8dd 5c032c86 5c7adfeb 5caf63a0
      5e06866c 5f55d328
      5fa4167a 5ff537d0
      61395926 6187bd86 61a8078e 6477de39 654361b6 65b38c30
      65c24264 65d2b56f 65e114cd 66bf9dc2 66ca8555 674cc9f9 69fc9bac 6afc7ed1 6c7710d2 6cd0e7fa 6d81b867 6e85070b 6ebba7c9 6ed4f848
      6ee8dbf3 6fa67870
      712e3a31 7184a5cb 72d0cf2a 73a564e8
      73cde3bb 74cad21e 75c7668a 75fcd912 771db477 780dca0f 7819a593 78c8ddca 7af5088d 7b10c788
      7cd721b0
      8237ff66 833d92ac 835838e5 838867f4 8526d02a 85fe14e6 86679297 86871afe 86afa902 8875421d 887f62b4 89ab7afa 8aa1561d 8b06227d 8b19cc71 8b925adb 8c4d5335 8cf57418
      8d4caf76 8ddb07d1 8e6ef838
      8eeaf47d 8f2706ae 8fd75c38
      90c9db46 9153d66f 9165e8d2 9570d9c0
      958e049b 95aa2d38
      97481705 983ed856 9889fb2b 98c04d6f 9a3ec8e3 9a4f7728
      9b5c815c 9c0f8885 9c46550e 9d069d0a 9da1a64e 9dca8962 9ea4a26f 9f40b2d7 9f581aa6 a0182bba a16fdcfa a24898e9 a2b96f07 a34ff343 a35a38bc a5ec1247 a6421689 aa4bffd1 aa6e3559 ab2cebd8
      ab766830
      abb6fe93 abe316a2 ace9476d ad08f04e ad89c4ea ada5bcad adbcc4b7 af409095 b0a2d34b b16ff80d b372d189 b4731df3 b5a13ab8
      b5b57bc5 b6cfb242 b73dec25 b750f9ca b7fb268e b86712db b98d6dd8
      b9943bae bb391c54 bb5957e6 bbae364d bcbed658
      bcdaa47e bcfba135 bd0e3031 bdcd5f26 bef55c77 bf433918
      c01351a4 c0f438a3 c17e1522 c19a2fc8
      c1f93fa2 c2ed3f6f c2fd1c78
      c5492beb c57f0061 c6804fb4 c6a62c8b c6cfa508
      c6d30116 c711e9e4 ca363853 cb4bd446 cdb86b75 ceda9bed d1a47505 d1a9ccdb d2dc50bc d2fefbfc d34f70bb d35a58b9 d3980372 d3a2eca4 d433503b d4454100
      d46ec201 d47131db d4a7f942 d61db89b d6923592 d6dba89c d753c2d3 d7d7f1c1 d834f758
      d8f44d12 d9c1085c da07f26f da390a41 dac46ffd db1fb489 db62cd5d dcc1d203 dffecb4f e05be71e e0fa3cfd e1325f45 e169491c e3626183 e3f02ccc e4f2a38f e7999f94 e7bb1490
      e7daa7cb e8cceca1 e91d5a24 e9c6044b e9d76f77 ea00e187 ea522032 ebfe70db ec28f9e7 ed882e6d ed8a9ca7 ede4a25d ee130078
      ee2a553d eef20d7b eef39ca9 ef3f8ea7 f05eda05 f21d1f88
      f225336f f2a92b71 f310d2e8
      f3731ad0
      f3aa7fcb f4ef82d6 f5df34d4 f5fd840e f6a4abcf f8279777 f849473d fb1d4b5e fb30ab8f fb505c13 fb83a48d fd1973c8
      fd9f9e31 fed9d484 fee12549 fef1ebce fef5f849 fff0178d
    grad:beta grad:gamma grad:x running_mean running_var y: |
      08f427b0
      2d14cc76 8c89130e 8d8327ea bd2d4d24 bf971bfc c062c971 e58222b7
    grad:beta grad:gamma grad:x saved y: |
      589292f4 7a684606 c3939dee
    grad:beta grad:gamma running_mean running_var saved y: |
      08a490bd 0bc4fe22 11019f36 3b783726 64760d04 65d0546d c6bbf61b f7fbfd19
    grad:beta grad:gamma saved y: |
      1ca04417
    grad:beta grad:x running_mean running_var saved y: |
      334d6661 4811f706 4952bfb4 7a57fa99
    grad:beta running_mean running_var saved: |
      03470cce 058a7283 079bf7af 10f44574 14763dae 1598ecd1 24014337 2ec54933 4e71eac3 68d15e2f b535a1bf d9d97f25 e31f0d67 e97a07de ec8567f0
      f17a344c
    grad:beta running_var saved: |
      0f0241ee 202d4430
    grad:beta saved: |
      1de5e30a 2d498f2b 3f58c025 44d0b6e6 46b47057 49b0c2d4 8b46a55d 8f22a85a 9cc1e9f6 d82423f6 e2ff99b6
    grad:gamma grad:x running_mean running_var saved y: |
      2c559408
      564a4ddd 8aa30f8a b8e50215
    grad:gamma saved: |
      04c7584e 0d6af3c0
      1ef36db0
      36feeaae 3c9550c3 44eaca8e 594c1988
      6a971641 6db37742 706ba988
      7c701552 7fd64b3b 8b49156d 950e16b4 a920fc47 caafcd8b d3000bfe
    grad:x running_mean running_var saved y: |
      03efc2e4 0819a152 09dd96b8
      15c2cda6 1bef2dcc 202bf658
      2375c9c5 2445afdc 2fa8873b 348006e5 35570a6e 38152359 4103be90
      45efc3c3 4aacaf20
      4dbbd3a9 5360ba45 5a792908
      5b47347f 60290db2 65f547aa 666e99db 8113b142 89828862 8e90da5c 98b219f7 a97c1acb aab634ce b2cf16d9 b5fb18c7 b7ed9189 c7c2f01e ec29398c ec86a079 f036a957 f41e5785 f53aa305
    running_mean running_var saved: |
      a6be8a89 b09c4922 de3d059a
    running_mean running_var saved y: |
      18c7f8b7 1b87026e 2677df3f 2cab9e46 315b747f 31ad8b88
      38c18a25 6122f329 68f226e6 75f03ae7 7fde8da6 8454f9e7 914927d3 a2c673e1 ba379afb d4eb5528
      d88f10de df33b2e0
      e34bcb4a ff3e1f5a
    running_mean running_var y: |
      3f0d1adb 4512c30e 956ad46a a72cd9f5 ffad34a4
    saved: |
      0747a306 0c6bff09 38814dc1 50f3574d e384b061 ebe32704 fdc1e4af
  bce_with_logits:
    call: |
      14d9731d
    grad:target grad:x: |
      0470f3a1 1a25b003 2dd050d7 2edcdd8d 8700933c 8f1d6092 930e94a7 93b55f7a 9dc4a673 a1f352e5 a880abf3 baae37d1 bf2105ff bfe454c8
      d29f7226
    grad:target grad:x y: |
      07148c63 0a40c049 0d590cac 0e73a0a7 11e8457b 1d70fd04 1e253099 22824421 256fc597 26282f9b 2aaf223e 314e5d13 316bfd49 35630bc1 38dc99a5 3c3c3f95 3ebb7ad4 47d7579a 4b530975 4c8ffdc6 578ff9ea 59856319 5c37f64e 5cfe673a 5da98b04 5dbcb5b4 614c009a 6560e887 6dae5023 6f034018
      6f610472 6ff9074f 8410964d 84191307 87e181e6 94b0f13f 966a86cd 9d3d8582 9f19172b a1d80e1c a21ce70f a36ac288
      a42c8b52 a5d4166e aa72bd32 abb2446c ac0fdbd8
      b5a78c79 c305eb41 cac2a4d3 cd402f1f d3eb22a6 d6e6f7a1 de8c362d e239ccff e55f18c6 ee92edbe f678bdec f8baabad
    grad:target y: |
      1db40094 3d7a444e 696f1600
      80f898ed 92e0862b 997db88b 9fd9f56f a0f4ba3d a1f9f8c1 afba601f efe3ed6c
    grad:x y: |
      b44d7321
    y: |
      6c775c29
  ceil:
    grad:x y: |
      009174ec 04ec85a3 07696238
      0c698401 0ea6730d 0ee09e98
      0f6a9707 1091773d 12200f01 146f0119 1b9ce6c3 1c79efb0
      1e088960
      21cf9b46 220edf64 2285651d 240c9469 243282d8
      284667e6 293fb3c7 2b9a140a 2c8fde8f 315225e9 3666ade0
      37c9e42c 37e7c788
      381d37c8
      3a767b8d 3f9ca638
      4de30ce7 501855dc 53df11e2 546690d3 5df202be 5ede4401 63653e47 6fb40f21 707646f0
      7124b78f 71a3c4b6 74b9aad8
      76fa7494 79c183b0
      7a8ead39 7bd81066 7f7869df 865ea5b1 88056273 8afb8978
      8b38b332 8e39f084 8e5bf0c1 905ca317 92f638b3 971a72d2 982bcb85 99186f78
      9970797d 99793afa 9b37bb8a 9dcaacfe a5b50f51 a5be8192 a7615b7c a816eda9 ae5b2e4d b5dc7c3d b835770c b85a5bd4 bbc96dab bdc18f93 c06b4536 c0886577 c4d253fa c59b48a1 cc6f0fad ccaa6a75 d2fd8851 d4c264aa d560c6ee d7c12b4d d93f010b da659eea dab6e1c0
      dab98d14 e00ec16f e7371a72 eb8b69c7 f42462c5 f4262951 fcec347f ff57c693
  celu:
    call: |
      e1e688a3
    grad2:x grad:x: |
      26acedd2 5b6706e8
      69210b77 82ab1117 bfa2d62b c5bd0ffe
    grad2:x grad:x y: |
      101546a0
      14f25c85 187d7a68
      2999fd60
      2b8b625a 2fa90ee6 3d52fff3 48f0838c 5194bb8f 56837c1c 5bc2318e 615020fa 65b73adf 6ddb5638
      6ddf0617 79ac79c2 838c3b83 876b21a6 911be9e1 96a2ba32 9ceb4cad a35de47e aa2c98f5 b39fbcfb be54d694 c662dc43 c94d2822 c9dcaafd d19b5079 e10f13a1 e6f49578
      eb68fa85 ee4c8c96 f92ebd52 faa16111 feb455a7
    grad:x: |
      0d6b2434 47112571 a8aac0ff
    grad:x y: |
      0405229f 17d2626b 1c74cf24 2ba5bbbd 37dc684f 3f5280a9 3f78d821 4861bc33 4f33d874 598959e1 666b16f1 674eb9ed 6866e383 7132a637 7d75d5eb 81576ce5 8391b625 92dc4b4c b9708dfe c09200be c3c125e5 cbdcd64b d7255554 e0356ea8
      e8c39299 ef32999c fc48bd2a fd751185
    y: |
      08a04aa2 218a681a 40e35421 6c1bc48b 6fcc51ff 995d92d0
      b53a4eae c9da2040
      d812acd9 f73da907
  clip:
    grad2:x grad:x y: |
      20d0c83b 41e0b690
      46dd04cc 539907c1 56c3c430
      5d1a888c 76be91bc 78ada841 7bb75714 893d8853 89765851 c73e1c42 d778eac1 dcaa5484 f3225186 f857ef1f
    grad:x: |
      0a06d16a 194337c1 88beefb3 9bfb0918
    grad:x y: |
      001fa873 09a20bda 0c52c82d 2847ca5d 2da9e6d2 31e418f4 39f9eb5a 3ffa8f82 44cd667a 46384a7f 49661d6b 49ba1277 4e82068b 53fea79e 58b0b5f8
      5a6d5283 60c6be1d 61ad0355 6391b1cf 66b73749 6d222892 737251f4 73bdd20f 870a8fb2 9324609d a9932ce6 b15ae980
      c01a4728
      c5f46ba7 c717ec6f c7f23e64 c8e3cc59 d1a6e5b6 d3b2aa60
      d4b9aee3 d4cd3481 dab72abe def11661 e0ac8b5e e3e0e829 ee529d12 f1de13bf f20711fd fd155667 fd715133
  conv1d:
    call: |
      317e8220
      356f884f 56db3d7a 5d0ca555 7c76a92c 99d72804 aa17a807 cb5bb1ce cc620dc4 cd3f3bab cdaf3b00
      f2848bb6 f7f0fcb5
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      679ee984 af080745
    grad:bias grad:weight grad:x y: |
      01a9f139 02f0ee70
      0444113c 09b40297 0a637c36 0b212562 0eacb9dc 0f48f22a 12565b14 1bab522f 1fd1d3a5 20ffe1cf 243d287a 2c566d2e 2dcd7a73 2e33355b 338502fa 3c70bc2c 4742f1b7 479d9127 4a4b609b 4b253d90
      4be85241 4cd96f24 4f43d5e4 4fb72f74 51c03c5a 5b15c540
      5e53ece4 6c93b897 736e882b 75f4999f 78ef37a5 7c9eeda8
      7ca53970
      7fdf7c30
      87464f10
      8bf2d190
      8c586a18
      8f45f2f7 903853ac 94243009 95adb6c6 960fb1d4 a1e193ae a378b0e5 a3fcd8a8
      a449bc4b a664545f aba76bbd afa298fd b12b4235 b2ab9b6c b32acc9a b4080369 b56457e7 b6e6fb51 b7576234 bc9a1f63 c3940610
      c8944452 cf5a7aeb d146da91 d2163d8c d2e72856 d93941e9 dd0619ba e1254fe1 e700ce2b ea82312f ee066511 f0a5d758
      f0f34c81 f11acf72 f647b3cd fed4218b
    grad:bias y: |
      53b1d5f1
    grad:weight grad:x y: |
      3d2ea135 ffadd3ee
    grad:weight y: |
      9ec7b85a
    grad:x y: |
      57ca89a2
  conv2d:
    call: |
      13accfb8
      28836a66 3835c00a 444d225f 4599fd80
      4c7be11a 4d65971e 5b92ba83 64c1b6da 6e0c70dc 72de2703 7bb3912c 81ce1be2 83e8deab b1242e95 b3d773a6 b6671ba4 d7f7ab34 e3e05803 e7af60a2 f3a97351 f490cf5b
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      0652b5c0
      43dcf78e 663c1c48
      8b4a194f 92e29374 aeaaf289 d2f9f7a5 e0edcbb3
    grad:bias: |
      35eea4ba da2ccf84
    grad:bias grad:weight grad:x y: |
      001cc3b0
      021b5a85 052e5800
      064ab529 0a435147 133b94b8
      143dc67c 146de65d 1608be28
      1657f467 2036c26d 2115ff69 219d95ea 27ea58d6 2923628e 314f75a4 324292f6 3258f745 350737c2 369732af 37737959 3978f1b9 39c7578c 3ff3cfa0
      404b7498
      4141f14c 4594ad2f 462f081f 47334435 477bc45d 4b4fcb65 4dcf12ec 4dfd4a5c 4f18ee17 4f6637f3 50637b38
      511c7624 59d238a3 5d4afec8
      60b32b06 61308797 617fe354 632e4e33 65d31a89 699d2023 6c42cbf5 6ca488ce 720d7907 74232cd4 74ef5c6c 76056b96 776d87ab 77785e97 77d2a0b0
      7d3c1864 85a8b5ca 85f6cf06 8c3ea1da 8df9e1aa 8f6ce947 920cf7a1 939ce0ce 93e84f73 958f0842 9799138e 99d07c60
      9c96cb92 9e11833e 9e5fdf2c 9fd8e76f 9fec8ed2 a1d2fb4f a45942dc a4d42685 a754f8b9 ad963db5 b08e8c62 b3c95ae3 b5aaf6a5 b677e23c ba3021c1 bbafb3aa bd93443a bf3d94d9 c1ae8e4d c1b06a7f c6efaaf8
      c88a2d71 cd700a31 d19a90ef d2b9ba5c d4b43787 d6d74e13 d9c24a36 de721dc0
      ded91fb9 e228f4da e414771e e4174e64 e965afdc ecdee503 ed52b907 f3a91228
      f7baa932 f9e20a5d fb185efa fb6619cd fbaf8d63 fc9a6752 fda76086 fe566688
    grad:bias y: |
      0c57bc83 784b641f d3eb7944 e90278e3
    grad:weight grad:x y: |
      0bb27e81 28ace185 2948aa73 3c6d83d6 51aafc80
      6b5c4fe9 6f00e03a 719d8b9c 71e44476 784ea034 7cc4032d 7df3dcb8
      7e8999f8
      818047f0
      8c437812 8e299ec0
      90b3719b a0a2b14d a3de5ba0
      ac6549fa b2142a1b b249a569 c9b09786 d2fb6412 d5862030
      e0e9972d e47015bf ed58ca7b f3e7a9f3
    grad:weight y: |
      4e54ad6f b7a02534 d8158d3e e25cced8
    grad:x y: |
      2e15c0f4 7d3441e1 9efe92af fe903b27
  conv3d:
    call: |
      1d97f21a 3f896876 463817b3 6bf17b72 72cf4394 75f6ff9e 7983a7ae 85acf7f2 a23124fa ac21c262 ba79ae38
      e41763cf ec812bff
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      60d37387 7cb47369
    grad:bias grad:weight grad:x y: |
      010c8b58
      050ca30e 064b8008
      09b87649 0cbdd60e 1415c2a9 193f2fde 1dbecb25 1e80d5d7 21e13dc5 222d8c7b 33969e7c 33f6f746 34bd1878
      398e2944 39a4d7af 3f283843 46207a12 4a934a78
      4db73618
      555de56d 57c3b196 5d2689bc 5f91028a 60e2ca4d 647c43b1 6b822700
      6b96d5ad 6ea9a91c 6f4de2ea 7e308893 8b636a19 8d5cecd3 941ae117 9471abae 9828cefd 9951770c 99b9c915 9f218810
      9f357abd a2755d26 b345996a b3829fb7 b4f5753c b623903c c7850f69 c7cb537b ca46308b cb9f65fe cd3974f9 d6b63902 e9660c75 ea138aa6 ebd29e30
      f44cedf0
      f57b99ee f5be3de3 f601dcae fad7233a
    grad:bias y: |
      9bc820be
    grad:weight grad:x y: |
      4f8a1a83 af59ace7
    grad:weight y: |
      24f1257a
    grad:x y: |
      9811fd60
  conv_transpose2d:
    call: |
      026dbec9 1731ef50
      2758f9ff 42bd0c55 4584b05f 4588f35b 4ab94778
      60999b57 7502f765 7a7f67b0
      7b47dedc 8b50dab8
      8e08af7e a386a9b4 ac41539d bb966521 dc7dd8b2 f8394099
    grad:bias grad:weight grad:x y: |
      019af366 0303fb15 03358a86 061967e7 06ee89c6 0caa27d9 0e9d18dc 1310d4b0
      147900b1 18fc377d 1913b97a 19c85de7 2a9f499b 2df726c7 2e07bc2d 30e23138
      319f4db7 31ea0042 342eddb5 438338a3 45296466 4a82d09e 4afde8ed 4b8e5554 526b6a67 541a520d 54540e1f 56c0a642 58b5a913 592a1901 59d96def 5abcbd4a 5b1e12c5 5b9b8d74 5ddc9eaf 615c1433 63d96063 66a33332 67d3b094 69581f5a 720ab4db 72a6828a 7564025f 75da48df 783415d6 798cd7c2 7a453ab2 7fba387d 81d35fe2 85d8ab93 875ac38a 878a9fcd 88222c5a 9389535c 9eb39c19 a2e97503 a96bc312 aaeb0f58
      ab6243a9 af2cd0c9 b0e82466 b77b28eb b94f7d6b bd3dd3b6 be4ab550
      c13070e2 c4556c85 c53753d0
      cd4b389e d1efa306 d24b66b9 d6464089 d83356f9 dc4d3309 de286b7c df1966b6 e0dcd962 e209a75a e49e36fc e4ea410f e724b2d5 e73f4362 e760960e e90ba63f edafd5f7 ef331ff7 f032e183 f20fdd74 f81d7a64 f909a376 fa122eda fcd2bf8e fd36f478
    grad:bias y: |
      d437a922
    grad:weight grad:x y: |
      2aff867d 3af365c8
      3bf248cc 4c9bc44a 4f188450
      4f2d6265 51319cc7 522bca64 551ad60e 574ecc3c 63a8875c 640fb456 64d7151c 6d821170
      71a8e335 781b2d70
      82206cb4 87c36046 8a723d10
      8af9b3a9 9c6eb6ad 9ffab81d a46bad54 a5f9756d a63c5753 af0cc120
      b7b65199 c0e02dc1 c1a1010a c945f19d cd231223 d2d40bfc d3dc0678
      d4a13ee0
      e44ad09e fad0ece5 fd26e08b fe0cef21
    grad:weight y: |
      6d619417
    grad:x y: |
      d25dc77c
  cos:
    grad2:x grad:x y: |
      0d114694 0de57663 0e124cca 0fa334b9 11dea36b 156ceafa 19c31c84 1a1fa654 1cd8dd00
      208c3167 272ae765 27b2efbc 2eacece5 3231f681 36ec195a 45ff57a8
      4a78cb8f 4c7d7d9b 521093c3 54b33530
      5aa91881 61129db7 62f613ec 70db0623 77faafb6 7bb030b5 7c1ee8eb 82ee254e 83ce86ce 88bb18dc 8ba6ba06 996c2bcc a7941d02 b0cc88ba b5d95fae ba855894 c09a8141 d4028fda df1005f3 ed56086c f30bcb9e f66cfab1 fe04c679 feaee444
    grad:x y: |
      000b7701 01383466 03d27182 0e4fb7d0
      0eddb502 1141f496 1e0ce502 2d16507f 3145abf2 337e39f9 3e6ef148
      3ec1108b 429d3e01 46d01987 4a80cdaf 5504d9e7 5737677a 5aadca05 6f3f576f 79cda857 8132e47c 8d7af5ea 91391f60
      a4555920
      ab8e531b ae1de1a2 c3113bad c38741ce cafeb3a4 d5f6ab88
      da7210f1 f6516877 f7652c3f ff6c2ece
  cosh:
    grad:x y: |
      05c60b93 0ac835f6 11a0ae56 14899c04 15f897d7 19c8929e 1c7661cc 1d0060a4 1ec12486 1ee2bb75 23689680
      268f9115 28b896f4 31402570
      322f657a 3ba699da 403daeb1 4eb6b30a 5030c5cf 52a74f21 54078934 5595009f 56caeaff 583552af 5ae26d96 5c9048c0
      63dbbcc2 6402d229 65a258a5 68a46009 6c6aeee1 6dd21a67 79df8b27 7cf0be95 7f3c16eb 7f6a4989 7fd9d246 8237870f 84fa8cee 858f9712 8713e964 8c7864fc 8eb6f598
      8f0e1aca 909e829f 91efbfe2 9481c1bb 9a184cc1 9c9167f5 9f7f6e0c a2d88f00
      a3576122 a610129c aa19d7da ab0a15b2 abd58930
      abf2383e ae368dc0
      b537491f bae547b0
      c063bc6e c1b48df9 c585a064 c9c88add ce7f39f2 dc0fcb49 e2b52ebb e4969a3b e8142e8f ebf06637 eec1ce99 f192fc5a f37cb52f f5f12104 f741dacf f76b9a76 fe1cac82 fe3a40d6
  cross_entropy:
    call: |
      93b2351d 9e53878a a2b60c14 ce212a1b f2c4a185
    grad:x: |
      55d319ad 67951432 74e8aa66 b259bef3
    grad:x y: |
      002f4e3f 00bd8fea 050336e8
      0a2dc8f1 10f04e14 112dccdd 13873468
      1d1ef5ea 1e684e2d 21864bf1 24a67974 250b657f 2874fb23 2c0b33fc 2d122af0
      2fcd2337 2fe019f3 35d05b55 36a89374 3743f0d0
      3b00c145 3ba964bd 3d80bfa7 3f5e037e 41273f87 4187c731 42bb9433 45c553c9 48b33c5c 4cb74aa1 4cdbf48b 4f72a2fe 4ffc3c56 500cc01a 51b6469d 54b839b0
      555d87b9 5907338f 5a9a5021 5b86b152 5d8b8792 61139f2a 624acd85 62b16ecd 64a6e223 66a9883d 674db7d4 680a8e38
      69382f55 6c0d1709 6de812e2 6dfa4e8e 6f1238dd 7319b7c8
      73972960
      73c1caae 74a9b48c 78b24f7e 7a6bfb8e 7e5e1fad 810c99ba 8447af3a 8481abc5 87288dcf 8a63c6b4 8ebc356d 9011bf9e 921a2a55 94ede2fb 98d77565 9b2ac158
      a2f157f5 a455e19c a49bf9c8
      a5009290
      a6f98da0
      aeffa1cb b341363a b800171c bb7a528e bebdfd36 c1074578
      c16706e8
      c21fcec9 c2bb2630
      d36bdae7 d38b2105 d50b1ed0
      d5dd32d2 d9bb221c da3091e5 dab3990e de90b7ce e59e2a57 e75bcdf6 e810b5e3 e9ee954e eb18f53c f313796e f543789f
    y: |
      06e83913 f5d9539c
  cumprod:
    call: |
      5b3ccef9 6bb676b0
    grad:x y: |
      016f3202 01ed7d2d 02400b5d 0432a49a 063c255b 0a08d9f8
      0c7b763d 0d12eaf6 10667a06 13d20e63 1471c23f 14d496c9 16161bf9 19dc6601 1b75b381 1d32016e 1fba766b 20968e22 22207799 24920665 24b24980
      33ab70b2 3674a905 3bea3f06 3f5c5521 415c04ad 46850ecb 4c68d3c9 4ecccf1d 50e7bc08
      5107932b 57b1f601 596215d0
      5a9adfb9 5b58685a 5dd8ac5f 5fc91ec4 602d93c2 607029c7 63c3bfd4 68d192ad 695119eb 6af77034 6d554df5 6e730173 6f43a68d 6fd9baab 72511dc7 7766fb46 7cc29827 7f822d2d 8cb6b63c 8def83a3 9774e269 9a6c8df0
      9ad774e0
      9d86ae4f 9e2bdbcd 9f2718c0
      a1c7f72a a3c6eb77 a4a6aa1c afef35e7 b2a59697 b3cc2e86 b4fea5c7 b98b74c8
      ba7b92a0
      bab86539 bac7f306 bea28a2a bf25d736 c85e3647 cfa5bd66 d87675d5 d8911285 d9165246 dc45dd24 dce72cfe e063cb74 e298d9a9 e5cab2c6 e7fcb782 e8f287f5 e9855cd3 eb0d2bd6 eb7d3bab ed6b3bbc ee61a82e f20919b7 f46b8df1 f4b7d8bf f6395798
      f6f756e0
      fd09612d fd65e915 ff5b3b72
    y: |
      d5d7e6fc
  cumsum:
    call: |
      598e0b43 7fba5522
    grad:x y: |
      058fb321 05f11b0e 09d242f5 0b5c8f6c 0b8a2788
      162847b4 1c7719da 21c3a203 2661eba3 275d65cf 294dce72 2d820b98
      2fdb9b9e 30f759e4 329138ee 35d7baac 3830a40b 3907426a 399cdb1f 3a8ccb40
      3de6a72b 400ec72c 47f97efe 4dd78230
      5215ee31 56d7861c 5c6513a2 5d7bdb7e 5e2e46ea 65312eff 68a2a24a 6b356678
      6bc85920
      6d66af81 72ba8cd8
      73376dda 74bd7338
      7b4f851f 7cf4b2ee 804f68a5 85416cf1 881ec8ff 8843ef53 89a7c4a2 8b097edc 8baabc9a 8cd0ab4d 8e62115f 90783e1c 90d289fe 922cdda9 94726b53 9995cfd4 9ae701ad 9c4a1663 9d9b27da 9e4168dd 9f933d01 a14d1481 a2a9ddaa a4b67e95 a6d799e9 a8d24e1f abd3c24b ac13a63e ae0c1bfc b34e2343 b3ec40ef b8ee3cdb ba58c560
      bba1831b bbb3f8b4 bc845ebb c68fa54c c89f0ef1 c90e8e45 c951fa96 cd6050e3 cd634681 cf23bdb4 d02a096b d574ffbe d7f2cf35 d9355625 d97bbb80
      db6cc623 ddf4be04 e06b346f e0a7e8c1 e54e0036 f04e18b3 f14646b3 f7d0a7c5 f861b725 fba5672b ff4028c4
  divide:
    call: |
      c5a0f82a
    grad2:a grad2:b grad:a grad:b y: |
      00fc6148
      0232ef2f 0543e188
      056af1f7 166bd574 1c118a10
      20d567d9 2e055b93 377ecde1 38356eb0
      3fa36186 3fcf44cc 43ae6117 49fb4bf4 56d9ba0c 59819fa5 6b95a3b3 6c52b136 79f1bdb3 816da535 93cf375d 96181b83 9c4c89c4 b81676d5 bff883e1 d198ddf8
      ddf64176 e186c973 ebd25b34
    grad:a grad:b y: |
      021b7813 067af110
      07c95c18
      0d1d1eec 0d6c79ee 1116329f 12b96cd1 17079b69 1f366025 20ad50c7 216788ed 254196f6 29f2e9ff 2d225c33 2fb8e241 320d2f37 33446d25 343cfc8f 366a2df1 388f8386 39e68503 3a641acc 3c1ae6c2 407bc319 41ddb078
      450e364a 46053f17 48820940
      4c52bc8c 4d9130cb 55a73b94 56d976be 5779fd60
      59532808
      59ff6339 5b785138
      6956247b 6b09eb4a 73c98c6e 74f8b4e0
      767c2dd6 7e46809a 8c330d34 902e2519 9a6e18e7 9bace9b8
      9ca53995 9d4e674d 9de179c6 9f25ae3e a3cea0dd a8dcfa27 ae398d49 afcf0c85 b2b262aa b4cc9ea4 b5411d39 b645dc28
      c505f3c0
      c8adbb7f c8b173a3 c92038e2 ca8d96d2 cb8f9c9f cd51d8be ced34771 d5d0d550
      d9c2b047 dd5d96f2 e60f3d3c e692794d ed43ed8b f37e01a5 fc3e87f2
    grad:a y: |
      0a1d080d 1c607495 25320dd3 6a826f31 b9a1905e
    grad:b y: |
      81b5d432
  elu:
    grad2:x grad:x: |
      085e97df 3a189a40
      5ac74551 abc1adf5 d1de7420
      fec0b994
    grad2:x grad:x y: |
      0072049d 0fcb5728
      11b0febb 11e439d9 1fd6111b 2973be5b 29d2a7eb 3fe81984 45f7c051 4d8e9ffa 4efcd888
      52e82383 61d3dd56 6c2e796e 7ac67356 88883773 970c639b b5b7027e beacc0ed c12e332e c22278d6 c75db9e9 cb0ebc92 dc734788
      e2ae1fe4 f0647549 f297eea6
    grad2:x y: |
      002da24d 2fb5846b 7de7e2fa 9753c54b 9f3bf983 c9e4f4ed e2f1b934 e6cbf133 ea9985fc
    grad:x: |
      628f65fd c74e8136
    grad:x y: |
      03ff8542 0817b4fa 0f22cc2a 11b22a4b 1447088f 171b49e5 1c0a4943 253ac02d 27d412fb 285edf83 29bffb88
      2a10cbaa 2e4c44dc 2e6c6982 309adec6 3329e2f2 346f0efb 35072b3c 366d1828
      36ed80d9 37e258ad 3a68bb7c 3d1ad892 436c3fa0
      47752428
      4f287cbe 52625a69 5af9cb07 5b53e36a 5d7511b5 61498e71 62129974 685a21f6 6a87dbbe 72086d2f 73596871 7f8c9192 805e05de 85020cff 86a2a70a 86bf3092 89e96c81 8c5562cf 908d6eb4 93acfce3 9478be89 98f2fb21 a1c73c54 a1e98938
      a3527e19 a47b321a a63e6189 a85b84a3 abf9cb59 b82e8bad badc4f36 c00352f6 c288408b cee8f122 d70634c2 d8f0501b db571ce2 df84dcd0
      e7485254 e8240446 f0abd90e f1f071ce f829311c fb7a03cc fca0e947 fdf9cd4d
    y: |
      2202b0fa
  embedding:
    call: |
      20301bfd 7d4e9df1 870bdc96 b5645da0
      cff270c3 e3c394ec eafb1083
    grad:weight y: |
      0429950f 07355662 11cac745 11d935ae 13b7a576 21a95235 21e0e744 22f088d9 29637222 2d806b99 2eaf0d0c 308611e0
      30aa2744 33ee323d 38fe5a12 398afb3b 3b14e51e 42f7f3d0
      43d3262d 441e721b 458e15a0
      4839eb71 4c0381b5 4c4cda13 50b3f34f 51dac7fb 51e8b566 57178cf7 580df368
      5d2fbb10
      5ffd07e3 6249976a 64efaeda 6774c152 74a00ec9 788797bd 7e07edf3 7f3339d9 824e21d0
      8565cfe2 88b6aa6c 93703ca6 973f607f 98a413f5 a34a6e06 a41a01f0
      a550544e aa4c7e9e ac79401b ad94fc16 b640ae6d b7a08a96 b8d5e7c9 badf0e65 bb5e6c73 c56ae14f c866ea17 cab9044f ccb3573d cfa3b8a3 d29dd70a d37c35b6 d557baf9 d647d564 e089eb1c e8ddcaf5 edbbb7bc efadc7e3 f3820bdf f62b22eb f64f80c0
      fc15d482 fc75ce48
    y: |
      116f54ab 8c0175d5
  erf:
    grad:x y: |
      012a7159 0333a75f 07d7efaf 09808177 0a9fc71d 0b5b9b97 142c45b3 1ba3b261 1be6e3c5 251ea160
      27e15a7a 288ad22f 29d65d9b 2a70ae47 2aa5bd6e 2b8576b5 2e9b09c8
      3384ee03 34477d41 40ce3866 418c82ca 42344a64 42927121 446e41df 449ba769 4c194f7b 4f03a6a3 52fb8f54 538ad129 53c9844e 5a5cac82 5dfe83af 5e144169 610715ad 63364aa5 64cebe1d 6572c08b 69d6da6c 6bb4a2b7 6c524cf6 70801ec8
      7112a703 7483956d 755ca50c 7691db20
      790f54ad 7dd48a8a 7ef9e7e8
      803c70fc 85b8e666 88159a46 8dec6705 8e775282 8f377de5 91c59d36 920d6c91 92ca4243 9468ae60
      9654165f 9c25fc91 9eb6736c 9fa67dff a03bca93 a4346dab a62ea3ff a903f167 a949de12 aabb39c9 aacffc54 b1eda178
      b27a7d63 b54dd8c1 b5de4ac1 b96c793d bfb61a2e bff4b529 c277095b c500e968
      ca56c956 ce134374 cfc8a309 d09d41c7 d28c8714 d35607c7 d5e3a331 d622e713 dbb38017 dc6a5f91 e1efbc26 e3f66a20
      e4a9aab9 e50fdcad e57e4d1f e896e198
      f02627b2 f3455a4f f9720f2f facca6ef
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
      08b6fb7c 18d1ce19 2a4218dc 2a97c386 2ef86518
      3285b69a 32873da7 390445f4 4d41f8d3 519a3ef2 5bd28670
      60ef3538
      6667cb4f 72a922a9 733875cc 74fd83ae 861e7f14 97445251 980fcecf a2d6cf3b a3c99d04 a51c75a6 b1cd8a10
      b9d079be bef23e68
      c3a62f84 cba1969a d9b086a4 e48e9344 f35bc310
      f91163ff fc01a6c1 fc3a97b5
    y: |
      0b9da10a 14216faf 238cb44a 299d47f3 2f13551c 303ab858
      52d24182 62c7b2f6 8d2a5d98
      8dd75fe7 91000a8f 93e42be8
      ad1d648f b3ffa4a0
      b7addc3e c37d6916 c48de5e5 ef150a3c f294cb57
  expm1:
    grad:x y: |
      0249da85 0b77605f 127001ee 14d70238
      167b8a76 19764746 19a524b8
      1b872007 1c47060f 1f89e1d6 24cb452b 292c6d4e 29c451e5 2b047c58
      2fa405e1 31399b68
      34026550
      3c529001 3fdb2900
      42ffb40d 468598b0
      4a79557f 4b2642bd 4bb23687 4e0770a2 4ed4e55e 52d29f52 532ffc0b 55255aff 56ab6a91 58818db4 6128757c 63d9f609 64ed670e 66003b70
      6658dfda 673babb6 686fd83b 69aa9d6e 6f7347bf 700bbd18
      70b9b992 7b467834 7f88c9f0
      8105ed70
      88835b04 88c729e7 890557ac 8a65e12a 92eed025 92ef8267 9a7b4dad a5102f19 a8a54e06 b2149042 bac5569b bb5705f9 bda2d87d bf41c001 c1957c4b c21bd64d c97c55c6 cd05ca15 cfded0f5 d07c1896 d1030278
      d311cec6 d750a83d d7fd9ce8
      da27e546 de746048
      de879cff df0ff6cc df4d5b93 e040db5c e8f05bb2 eb150195 ee751182 f15b6596 f3979ba8
      f467cf61 f6d56397 f8d29936 f92d52ad fb13dd14 fc8a8f4d fe7b75b3
    y: |
      03b06728
      07948769 1594b16c 33d3f258
      34a36cd0
      3ccb5018
      410110af 49692c67 50e5b08d 7fcab553 9ddb1293 a3dd0bd6 b0d2ad51 de174b61
  floor:
    grad:x y: |
      047d8cbe 04a1e7db 0a4a8b5f 0e315260
      0f903b77 1525e3b1 18dc3459 1ae92b37 1df24b7e 1ecadc2f 1fc9fedc 261b4731 28e7a7ae 2b6e4765 2cdecfe6 2d4ea933 2f3fcfe3 3017907c 31cfa693 32c6c87b 354bf09d 35cc07c5 37dd462e 3dd636e8
      3e3e49c3 4254d455 426297dc 475f177c 489e3035 4a57216a 4bdd28f5 4c3e498c 50231e14 5301f90e 56142966 5b110bc4 62583a59 630bcf5a 64f22d2b 66557548
      67336909 68346a4b 6a70786e 6b213f13 6d7bd18b 6e4886e6 7055528a 7aa11055 7e3a79b3 7e62556b 84e20f37 8556f35b 87dd57c6 888f4df8
      8d574d74 8f37045d 908e6694 92fc9d20
      94106cb9 97ad5874 9bfe9c9c a18e578c a20aac1f a480d1fe aa3f1aa9 b87e9361 b9bda92b bd1dd092 c67195c6 c7624296 cd2cfc32 cfa12d70
      d227c4bf d348e13c d43c9c78
      d663c4b6 d8cd4994 d8f71a93 dc0afb50
      dd167de8
      df80cb5b e071496f e634dc2b e9ffad47 ec696e20
      f1479a05 f1de9034 f27b6f10
      f79473a9 fa74d460
      fd08c161 fefdd6e2
  floor_divide:
    call: |
      aae7b58f
    grad2:a grad2:b grad:a grad:b y: |
      01d7d966 10d0c627 14ec86e9 22e0a295 2d5ead13 30cf41f2 33c3e570
      3a9bd3b5 434a9da3 47519302 4d050145 5cd9210c 5d3cb734 5f613329 6f288b22 70ee95b0
      710cb14a 76a987db 774bcdd2 98b37bd1 a18bfd3e b0eb7a2c b73e554b ca81a11c cd24f97e d50b4d8f e1134dc2 e4d25e0a e5c843d2
    grad:a grad:b y: |
      03424438
      08525add 0af18ba4 0bcbb9e5 0f3450e1 10928659 123f2e41 1404fa4f 178c975e 1835d292 198bf6bb 20b991b6 21183279 219aee2f 21e1999b 230dca92 25de8e7a 2610c659 26c76db8
      28e79a3d 2a497bef 2b9fcaad 2f7a5c4b 311b89fa 3270a0eb 32f8b44f 3565693b 39540b9b 399e3b1b 3bba0397 40738d3b 41a5da42 427d2a2d 476026e6 4aef2a12 4ba6e36b 4f7ab0ee 510ee742 53004054 53ed8420
      57cb73f8
      59bfaba1 5aa64863 5cd8b46d 5d80bc40
      5ec813b3 5f84f199 61ab2882 6232a487 6348eadd 6454f749 6692dd3e 66be9ef4 6d58c6ee 71d46030
      723580a4 734fcefe 75741af0
      7690ae7f 77efb747 78fb1604 79299966 7a2530d2 7b8e86d8
      7fb00371 826c57e0
      85633936 86cc2e59 8902fa3e 8d9ec4db 90b93ddb 90e3aaf4 93113d99 941e534f 951c753f 97b14420
      9a829b4e 9cd25eb7 a1a01527 a37c2e45 a3fb6e1e a86fe9d0
      a99927ab ab33ac24 ae1115de ae287035 b1928971 b4a3a780
      b51287ff b5ad9e90
      b6959ec6 b8e44dd2 bc1fc828
      bdef7ea9 c17ec0ec c33d7570
      c35339f5 c52c4140
      c5acd447 c9ccbb4b cde35626 cdf3acaa cf0d5e2a d22e538c d24921e6 d2703005 d40ecc0b d4512b39 db64f0d5 e6e3be95 e772f5d4 e7bccee6 e934209c ec828f2f f2ac4427 f6c1a49f f95e77a2 fb830d5c fc43082e fd0a4a3c
    grad:a y: |
      0e2789d6
    grad:b y: |
      e51032d5
    y: |
      407c3bb7
  gelu:
    grad:x: |
      1f2c7174 300374aa 598f9672 6bc99bed 9728af9b a56ea204 c46fa348
    grad:x y: |
      000a2177 02c4b852 0f037645 153c4c21 15ec4eff 15f586e6 16a58dd4 17256f5f 17b6b2b8
      1aba6c3e 1ae102c8
      20a9b386 26a3d533 2f823afc 3068981a 366ffb5c 3675d6a7 379f9faf 3842d146 398a880a 3a4bcc28
      3c511470
      3c557a08
      3db3287a 3e85cc29 425d0893 43cd8723 45f6ed02 48958f20
      49009e0e 4b27b056 4ba5bbeb 4c6a0f72 4d80467a 4da2d8ad 4ddb48ee 5301a94c 540a9805 54e85ca2 5f01fe71 60fedb1d 617ac1c8
      62871320
      63cba28c 6bde086c 6f2395f4 6fec0b62 7179de95 7643c194 7808ba35 7aa10a3a 7f9d4571 8115f850
      8306940c 837c7107 84ae4f43 87a7a7e7 87b18617 87dd898c 8b47b44c 8bad4870
      8f5f619e 944986a0
      9990f0bb 9c9c76c4 9f7c89c7 a0706440
      a3b62bde a5cbc5bc a8f28c52 ac4ef008
      aec15601 b0d807ce b13a7c98
      b5e1aa78
      b68bbb4c b6df6488
      b6ea552e be9648e2 beb75840
      c09715a5 c47fce4a c4bb2503 ca1be49b ca525693 cb15243f ccf58cfb cd124779 cefc2603 cfd9f4a9 d2443d51 d762c10b d78eb7ba d9a9f20b dc59d750
      de07a84c df0c5fa8
      e235b44e e5c9f821 e9f56247 eddf6d3c ee565f75 f0235a76 f129b869 f3322855 f5ad3194 f5f97426 f8a1b264 fb0a2185 fb2fdbfb fc0001e2 fdb1c38a
    y: |
      47fda750
      5c6b4339 5d21f4cf 68b369a5 68d2a28e 7b469391 cd728d6e f8e01004
  group_norm:
    call: |
      1495a8cc 2373e32e 2aa6a264 5f0d33f5 b924ca81 e1cbe2c2 e241eeec
    grad:beta: |
      44d59187 6bfa9459 72d5ea28
      80550f03 d7140ee3 dc9fc76c f3b0c2b2
    grad:beta grad:gamma grad:x y: |
      07f31a33 0839bb35 0c6bc438
      0cc33f06 0e0989fc 0ed54f59 0f79db38
      16aa2f89 1849e95a 1d04a83a 22133c4c 226208d4 3c136d4c 3c991529 3d75e668
      3f0a8cff 3f1a4e48
      4433e3b4 48d67b55 4955c1d6 4e70598c 4fabf006 51103f3a 5685a345 573d100f 587dd101 59b1f680
      5ba322f2 68d79d56 696b4161 6a4b1bc0
      6c8a8d7e 6e2c45bd 714b1fec 7706cb8e 7eb32ead 81d4488f 831170de 86bc669c 86cea969 873d1ec7 8cd3a227 8dd34024 8e624c76 9f5b46fb a232fef8
      a2ddf501 a631366e a874ebf9 acca8cbc ae2cc5c0
      ae923649 b1577d41 b2864d83 b4585144 b488a4f6 b97b9ecd b9ddf12d bfc77c32 bfef6a50
      c4fd2af9 c5951d9f c8591656 ca5efa80
      cdfe8fed cf65394b d6d55569 dcac3b0a e9b3f587 e9d29202 ecd18790
      f32cb72c f344478e f78b8264
    grad:beta grad:x y: |
      13a50a97 8348e640
      9745ae42 a1b232b2 a503a3dd b664ee5c
    grad:beta y: |
      1347bcfa 263be54e 2c4de2aa 441d35f5 4c9839cc 7ad511cb 977266dd
    grad:gamma grad:x y: |
      379d3025
    grad:gamma y: |
      02fbf78c 9213b094
    grad:x y: |
      5c203a39 6de278cb 72588ba2 86efd61f 92899527 d419a323 dad1b2ab f6e377d1
    y: |
      00401684 1772aa04 19211cef 1bc6126b 1e735763 20eb7e2c 3bdbc81d 3ea0f96e 41c05b6b 4dce282d 5812154b 585c53ad 660e9b06 6b9d08a9 822013f5 83c085dc 880b7f8b 8b16cc7b ababfadf dd899051 eac40ade ed361383
  hardsigmoid:
    grad:x y: |
      070170d7 0821ee4c 116158ea 11da1f67 1964c770
      19b223af 19e3b0f8
      1ac016bc 21cb77ef 24983076 2d3fbbc2 2e80dc5a 31d7a709 374f7082 3b3bf17b 3e4e5d34 49def0af 556ec0d5 57206217 58d93e87 5a7afc4d 5c4fedab 60dfcf69 60fc5dbf 64786318
      6c105fd0
      6f2bf48c 73da5f3b 7aa01ce3 8018ecda 86a47861 8990a012 8ee9a2cd 91064442 976de3f5 a3973faa a44d59cb a6bfa5cc acf71d4e ad758cf1 ada0384b af36596c b57b515b b8a6e734 c28ea5da c2eee050
      c53db974 c924e6f5 ca935674 cd049b4b cefa9b56 cfaf8b75 d988e67f dcb55866 e4a4383d e4fc3353 ecd2f79c ee2da2b1 f0a8edcf f0af241e f2537c73 fb6e38d6
    y: |
      018cbd00
      36ccb526 7fd07ac3 eaa7a342 f4f67b18
  hardswish:
    grad:x: |
      0c4f57c1 3e095a5e
    grad:x y: |
      017078a9 03110ee1 060ce207 074f78ce 096d8b07 0b93e6f3 10a55561 121659a9 157126dc 159bbda7 17ecefe9 181b895d 18cd69a9 19dbe808
      1a568e94 1c9de775 20463c8a 24bce32d 256ba713 2a5d84c2 2c3e0b3f 33b9c07c 34a5756f 353d4403 37e600eb 3a5e2302 3db5ed72 409f387c 47f3fce4 4bfbc207 4ebaacba 52c920c3 56687c32 5961e243 5c8e5d92 63c431dd 6507291e 693f9b0a 6d6f15d6 6df3363c 83fd22c3 86492ef3 87db3267 91a84e9b 92690ab9 9612a9f3 967824b7 96b2a0bc 97736c60
      a08cc11e a356265f b1bbe4f8
      b4d3d0e7 b611a56c bd460f67 bd5fc731 c9ea9cfd cdbf8873 ce5c1c10
      ce9a0cc6 d2676654 d7e15f7a da9318cb dd8b5ce4 e0216bcb ebd8e944 ed6cb5b5 f708c408
      f989098d fa1172d0
      fd661e86 fe41fc0c
    y: |
      062b5d16 a3eab9dd
  hardtanh:
    grad:x: |
      9243d863
    grad:x y: |
      0053262e 05a82fc6 0644d795 0e0c6191 111d082d 2123644f 221bf83e 29c1d4ab 2e5563fb 30effb58
      32f9483f 35c1bb44 3cce4fde 42bb10c9 46d1960b 48e691ea 4aba22b5 4bc622e2 519c3818
      54b15bfb 62947260
      63da3587 63e4e6dd 64a54225 6e061780
      7279b258
      7a1e5516 7a6441f6 7d3a0e7c 893eb378
      8cf8cf50
      8dc6286e 90005f8f 92f4f121 9437c9f9 9737c2af 97f68ddb 9e7f717b a0f199e1 a592c2e5 ae13467f b15074a5 b266cbb6 b8d98805 b9ef1167 c8791263 d1ae3dda e1cda8aa ea8d16ff ecc7d60e ee9f94c5 f170bf30
      f4f4f3cf fc3c5841 fd48d431
  huber_loss:
    grad:target grad:x y: |
      01529c19 0209f1d9 04172fa4 0458288d 0888abf4 0ab1a99e 0c055ec5 0c68e836 1556a4c7 15e30164 1bb37c1a 1d5cee80
      1f172b88
      200861e0
      20a6fb21 21f7c462 22a4182c 2b4af02e 2b83615a 2cf6a27b 3213df6c 337a778c 38a59588
      3a79a119 3b678422 3ca5230f 49d92cb4 4ae2fb7b 515529fb 53aab148
      54ea2b8c 56bc81ac 5a153586 5f759b49 6237f05c 6528c832 65512465 717ed896 72537cc7 79fbabc1 85c9852b 8ccd1b1c 8ec0f71f 91e679d8
      92cc10c2 9964c7c4 9d98ee7c a199cc46 a2fec639 a4626844 a56db86a a5e27446 a61b478a aaa11e9d b1e4fda1 b442204a b5d75eb8
      b89d0a4b b9fdb22e c0e92cf9 c4ab2f0e c517f3fe c52e530a ca249db8
      cc81c165 ce8f7efb d0ac422e d4bf3c5d d781c549 d792980c dbaf9a93 de704324 dffdad93 e0cfd75e e130e9cc e4356543 e9612aa3 e9e9970c ec364ebb f66b5583 f7ea56d8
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
    grad2:a grad2:b grad:a grad:b y: |
      04c77a0d 075fad28
      0bb1b354 1a10102a 1bb39ed2 1d94fd19 2193fe14 227907a6 29a7a2c4 2d447705 37ec72d1 3db8e096 3e301b26 4072a021 43731f83 4758f080
      48a440a6 4a263266 52e85c20
      6daa40a2 6f44ab3f 754ccc96 7b20e8d2 7b3e88f3 7dcd58a3 89438bc0
      946fbfd9 a05e91d7 ad84c3f1 c007346d d28ec7f1 e80e9a02 e90510d5 eca3bc63 f10c0d6c fe1e9875 feb9734d
    grad:a: |
      03efb10f 0ccc54bf 1b909cc0
      f9a4470c
    grad:a grad:b: |
      08b37816 0f4f0621 1e326c58
      21c080e2 369ca10d 5803d96e 5da1a539 929b5dc8
      fc0425ab
    grad:a grad:b y: |
      0887de12 19fab46b 1de5273d 2110d0fa 27be7cec 2c7461c7 2d7be9a7 2f7ddf9d 32628461 32c7900e 3cbdeecd 3d090bbe 46a23718
      47ac61de 487d5db4 5bdf5937 601a3dfe 602f678a 65fba8e1 662c0075 6e1714cd 6ed5c21a 76d38d6a 795b9c59 8be38c2a 9106112c a4cc89f4 a55dc2b5 a916f884 ac9bdadd acb484d3 ad463ad9 af68048a b2156aa5 bc3b50a0
      c22bfcb0
      c6b476d7 c7fd34c5 d3092151 d577dd5f d8adac2f d9f02b0d f782a9f1
    grad:a y: |
      ca7c3410
    grad:b: |
      0e60bdfb 67f1b91b c80ab370
      e8d92d75
    grad:b y: |
      214b8f13
  instance_norm:
    call: |
      b4db6b13
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: |
      108d5fe4 19ce835f 229963f2 3c2e6899 d1586d9e f4b88658
    grad:beta: |
      5a8505bb 6ae4b79d 75aa0065 cf255356
    grad:beta grad:gamma grad:x y: |
      0078b4ef 02ce8773 0535f58f 08788ea1 0ad40919 0b945722 174ac050
      1f947536 1fc24786 2156b01b 22bdf923 22fa59cc 25c18440
      2dd55408
      3634d640
      3a3cb4fc 443179d3 473c6e40
      4eb4fef0
      56410439 5ab6f9dd 64148c03 645b2c3b 6d551985 712d244d 72ca0ba5 74bbd0cb 75481712 7617d2de 7b964e53 7bc862b6 7e0a2170
      7fee5ca7 81c67885 871bf4bf 8729aca4 88ea1230
      8b66f831 90a1f550
      94804797 94e2ff92 9567a4f5 966bc88e 99e24438
      9aedff1a 9b79bbf5 9f3226ad a14ab146 a4e3d2e7 a8abf285 a8fe057e ad742b32 ae55b3e9 b008bca7 b3402151 b778b266 b920f5ae b9836f07 ba03a34d bd9c919f c2cf5350
      c588d97d c5d33cd6 c7c54c89 ca5869b2 d9b64bec e3fd9ded e54ab202 e55de17a eb751a3b ede0568e efbadfd1 f182a832 f3d7a291 fccfd31c
    grad:x y: |
      21e58eea 299ae379 95b83b13 d50822fe
    y: |
      4409b069 dfe4a95a
  interpolate:
    call: |
      073c2de7 11939cc5 1768b329 30a1b2e6 3142f36f 376f7a15 3b249d90
      47b426d1 4fbfa737 4fcd7c0a 5cb03535 65337188
      6826b14d 776a1167 7ef960f0
      82df4678
      91922e84 9d4d33cb aaae9846 b798655b bf5d0e80
      c24d55bd c25b500f d1dd6aa5 ff3223b0
    grad:x y: |
      01341d30
      02f94ca7 0319fcee 04251869 04391b0b 047396cc 08ab0730
      08e1edac 0a5f328c 0a7f571f 0c1ec941 0cdadfd7 10eee732 10f0488e 10f27f72 1237dd7c 134d89fb 15700461 157d8a66 16450d05 1714a7d1 18232ab5 1859bb05 189ee726 18ef8cdc 191f0fb0
      1949d43d 19de4962 1a0bac42 1a2a2a4a 1b978187 1bbcd939 1bdbf6ee 1c024389 1ce5d569 1dc0a5ad 1e0962d4 1e1254e2 1ebb52f9 1eda90ab 20d26790
      23650dc7 25590251 263c08ad 2648d4fa 27f48a43 28441529 28e839c2 2c250d11 2ca43a55 2cf2417e 2ddfd6db 2f20a423 2fb269cf 306dc604 30d8ad0d 3193cbaf 31fec769 33eb15df 34c436c4 34e1baf7 3545d115 35b5b96e 374d049b 37d4baaf 398fb417 3a23b322 3a471b64 3ad0c471 3bb16f3e 3cced175 3dc60674 3e1f019b 3e3901bf 40a31195 40c7b9d3 4185bd71 4187b490
      4350aa61 443cbe1f 44bdbab5 4538139f 4540bf93 454721d8
      456cf378
      45ebb269 476ccd7b 478060ce 4907d035 4adc65bf 4b4fb711 4b90c58e 4d82a1c1 4e203c35 4ec28970
      4fe7f9b4 51f34fcd 5235aef7 52882692 52fafdaf 53ad56b9 5433773e 554f748f 56f3f80b 5a83a774 5ed5fbfb 5ef7ece9 602d38d0
      6046871a 60cd906f 6377970b 6659b8df 6a6e4585 6b4082cb 6b5bbb9a 6ba67d07 6c3db528
      6c7ee32d 6d1d2d46 6d687f6d 6d7ff702 6ff0a6d6 70d9c76f 71091223 7196148f 73c80dfb 74170284 7467bc19 75679e57 758fc173 75a147a3 7620a127 76f9b631 7727224a 7879ee10
      78d36e14 79e391dc 7ae2979f 7c596577 7cb04512 7cfc047b 7d9af044 7e5045ba 7eae3514 7f8c801b 80e14423 81378397 8254f82d 8275786e 862ab0bd 86349175 86ddbcbf 87813f2b 87e4da73 884b59c6 88d31493 8933a5b5 8980ba12 8a26848f 8a3dd784 8b0e40b3 8ca5af21 8d8fcf81 8dde0a42 8e30566e 8ef7b866 90615847 90b9c4c4 9230f3c5 92eee562 94168a23 9468ae27 95228747 96f74077 975b24a7 98555924 9883336d 98e4b8c8
      99804239 9cf2b757 9d7f2800
      9dc20571 9ea326a8
      9ef351be 9f1120ba 9fec258f a025928a a07dcc09 a15361f4 a2f26409 a35b3c5c a3a98ae9 a411f28b a4a1e78d a51e0e81 a69cde8f a6bf0a07 a80695b2 a8c1fea8
      a9d706fb aa62a646 aba4fbe2 ac3f385c af8d53b4 b0f71c95 b193b769 b3725e0b b6119070
      b653ec11 b69eec3b b79919e3 b7a4be69 b895445a b8f61596 b990ec5a badffafe bb4169d7 bc48442a bfb1cc8b c0c56df0
      c1a13791 c276b721 c3df82c1 c4e4e46a c5a8ee61 c606e98b c67432b6 c7511aa2 c7cad94f c84128b6 cb061a39 cb5d7a6d ccd016b2 cd489e8a cd955f06 cdcb2169 ce6799cc ce7fb350
      cf5324d6 d12fd69f d1c8b290
      d1deacf3 d1e4118a d2fbf9de d343d7fe d4e6f6ae d53f2d2c d57ba0b4 d65868a4 d97892ce d9ce46da da318968
      daac5633 db6a9103 dc1c7c38
      dc8699d1 dd5d6742 de2e11f9 de9f70d9 df6cd1aa e205a215 e33c03f6 e3eb8fc7 e4067f16 e4dd26ab e509f061 e6dfa65c e843450a e8fe46d9 e9e3aabd ea6a51e2 eae1faf0
      ecd149ea eda442af eddb8610
      edee9415 edfe8980
      efcf3298
      eff0635f f327be57 f583408d f58353ed f5f9d86a f61c225c f6fe200f f8aad817 fae0774d fb8f6d14 fcb433c2 fd2c2cf9 fd5ccd69 fe838e85 ff41d87b
    y: |
      9d8848d2 a8764def c59a4d1a
  kl_div:
    grad:target grad:x y: |
      01b86ebc 02070a2c 059209e2 0812eab5 0a3c54b8
      0b128376 0b2c8a0a 102c8e26 11cb131e 1373595e 16b4c011 1999ed9e 1b6eaaf0
      1c463429 1e6a441c 204ec024 2bdfe001 2e0039b6 2ebcff6b 35cc65e0
      378635f4 3a54e72a 46ccd8b2 4d4b369b 4d956884 4f7b2151 546ab7ca 54a326be 5a7c6d5b 5b4aedce 66b6102e 66db8227 69a37a01 6a93335d 6af44b0f 6be18bee 70a4f673 70f6d530
      760c51de 7df6fdf4 7f1aa4a3 8eeb9d5b 98ab5845 9dcc0c67 9f17ec0e a0147b03 af157fb3 affdb073 b221e02e b83218b2 b9fc6b26 bbaba0d7 be79fd9e be9abf1f bffd1c39 c18c95a3 c3ba64cb c8134d51 c9de21d3 ce4a71e1 cfaf4644 d1ce5e02 d2d462be d73100c0
      d8054657 d8ba60e7 da0ba2d6 dadb4068
      e2c6f410
      e6f1240d e73047db e7811691 ea8fd5bf ebb00f16 edc56112 f1a5e521 f2affa7f f2f51cd3 f86efd74 fd5a8b21 fe097820
      fe8b0905
    grad:target y: |
      1c96a121 c8354876
    grad:x y: |
      88667894 e8ee00c1
    y: |
      7b697451
  l1_loss:
    call: |
      9c5eef3e
    grad2:target grad2:x grad:target grad:x y: |
      035e6cba 314a50ac 474766aa 59930093 62a78d6c 8fd1886b aa3163ad
    grad:target grad:x y: |
      034e5c62 03e186ad 04875294 0b23fd79 0efc24ce 10824550
      1700ce9c 1840e857 1aa8fa52 23454832 28237d27 28eef7cd 335087f1 356e4ebd 37ebd6e3 3965f0e6 3cba2951 42c5dc05 43ec674a 519effff 595a91e7 5c010251 5c48ccf4 60ad476a 62263e87 625b9648
      6c0a9d6a 75a1a127 76702e23 78167c21 79a78940
      7ff8d490
      8a061b3d 8befe30b 9169b278
      94cf6f93 9691633a 9970fdf7 9d2a988d 9d5151d4 a47d58fe aa985170
      adedcc5a b1316781 b2c12a57 b57f0101 c06e7259 c1bda615 c5564626 c7e7da4c cb7f6557 cc11bc55 d211bf38
      d3b1cae8
      d7f2158f e2dfc621 ea7943f8
      ec8c375c ef4e3ab9 f0c8288b f32ab9fa f399c487 f756db10
      fb843729 fe7d7b26 ff402e6e
    grad:target y: |
      f461cf56
    grad:x y: |
      52f3ed4a
    y: |
      691a3b80
  l2_normalize:
    call: |
      0cd56cb9 eaa113c4
    grad:x: |
      c700b8a7 e82fbd79
    grad:x y: |
      00585441 00b23a8a 0196a8c7 0a55588d 1ece9a7c 2d8f5e45 32726ef9 3b6cf7d4 3eb8bbab 4555f124 47f723c7 55c0f30c 56e0cc42 5efd3fec 5f4aee4c 64ddd7b2 6a1a4ea2 6c21166b 7065eb92 756400e3 75a0bdcb 76035002 7e4c5e06 7eb084d5 8b0e8ebe 8b1fbc8c 8b5323d4 8d84fb14 9675923c 98964bd6 9a62d6f5 9b66dc33 9ba880ff 9ead131f aace7516 acff081b bbb3687d bd740f30
      cc055509 cfdbaa69 d08944c1 d6f194f9 db8dbacd dd8f8ed5 e13af6b6 e3170787 e81c411f eb858189 ed2e5146 edec1ba5 ee54c3f9 f6dcb727
    y: |
      163ecfbe 1e813a52 25b8bf87 438cabfa 4398607f 44176c14 53eee508
      6e5780b1 82e025c3 8f3202af 9eb90584 a920d1ac abd1268f c8ceba80
      e2899203 f62e556a f929e7b7 fecf4b2a
  layer_norm:
    call: |
      6de28f36 a4d7d5aa c2f9ff84 cd8fa73a
    grad:beta: |
      339182c4 9650660f 9c8d4bc7 b3a24e19
    grad:beta grad:gamma grad:x y: |
      03c60a28
      04c71d2c 0b201f3a 0bdbf986 10201b16 13961e09 17071e48
      17c1cba9 18074935 18dd9c19 1f302287 21564a7a 2be818f2 2d3b94ba 2ec0f4fc 3110b1b2 31a7ea43 328ecd85 340bcf7e 371e7252 39a03894 3ac79d60
      3dd8d5fb 3eab7ac6 40da4427 46b772df 46e4d78f 4870ebcf 52e1627b 590d81b6 5c40c0d6 62c245cc 6d00c0c2 70b9d157 7454f696 8551b6bf 8f792e33 96751871 9cbeb7a1 a2536247 a37315f7 a5962e03 a6d98d45 a7b280f1 a8f79d6b b2002f62 b6cfea88
      c3aa3191 c3b6f1fb c5382e0c c78ed7b7 cd97cacb ce70c0dd d3da092b d605d09c d8b6f5d7 dc56420b e19c04b4 e1ca2f40
      e2e4b949 e3769614 e443dd03 e6561a3d ec6ac1a4 f1be0d87 f5c8da28
      f72086b0
      f8a1a50a
    grad:beta grad:x y: |
      7bd98c76
    grad:beta y: |
      0bbeaaea
    grad:gamma grad:x y: |
      2c3c7c6a 481bf757 7675e1af e057e420
    grad:gamma y: |
      8fbc59e6
    grad:x y: |
      20943733 20cfbf01 39209490
      3e387349 4318a89d 46dbb37d 49b5c11f 4a50f5f0
      4d271049 5818acb1 5ad066d4 61f038d7 6509409c 68562de6 6f72c830
      71d9d060
      79c423ce 7a336080
      7ba1fd09 7c003d42 7df84777 8369c2b0
      86b61b07 8b8e465c 908e4270
      9a916f31 9ac40576 9ce1705b ae673b69 b12fcf2f b4f01698
      b56ea9b6 b5eb00a8
      c2285456 c8c9ba46 cd97c92d d478e2bc d9c1d989 e2dc4fb8
      f6ae9d88
    y: |
      3b747f1c
  leaky_relu:
    grad2:x grad:x y: |
      06f4c512 323f5a4d 43c63411 46365931 4ff51afa 6ce931cf 7e4a27d9 94466f71 94edc5a3 bcc39576 c33bb4f1 ce622bd3 e231a5f4 ee59b6a4 efb7ffab f3582181
    grad:x y: |
      02d03584 14d9ecf8
      18f81fbc 1a72edef 1b589874 2fe07085 372abbd0
      3f37487e 49071abe 4a4fc8b1 4e90903a 5ad05a4a 631ee07b 6560cd6f 6781a9db 6e4443e8
      6e6f8f41 6ec6352d 6f2875ed 7427dc41 796e7cb3 7da1017e 8a21944e 8cb612d8
      8f9d3530
      9133f1c6 9a716890
      a230a1bd a3cedaa6 bfb30924 c05eeba8
      d7f2d6b6 da3cd85b e06eb145 ea8db8f1 eb5174f1 ee7a4690
      f218e637 f513dd85 f7bbdaa3 fadfa9f5 ff4c71e4
  lgamma:
    grad:x y: |
      06224bb3 074ce08f 0cd5b402 11bba4c1 164f9c85 1e526f2b 212b0ff7 21e5f7d6 2b0c49c1 2eec43f9 31a4fbc8
      31d081b8
      3456251f 3589c89f 3b2a197c 3c3e19d7 4135c0a9 41f45960
      447c2bfd 4789d922 499c65a8
      4dff1673 4f0b3130
      50d41b77 51e9f11f 592bb895 59abc8ef 5b4e3f86 5cc4262b 602434ee 6546861d 68a6dcfc 6a924c3c 6bedc570
      72ee9cf0
      76ca6dd7 793b559f 7ec6f4c1 7fb91bec 827d306a 85e20b13 8783f97a 8c4a378b 90328789 91bd5654 94651f03 97df93c1 9bdfe425 a3284219 abbc7155 aed25378
      af03ad0d af4b90fe b0d6d785 b2e1d98d b5c5f4e5 b99224ff bc9cd00a bfbc6f75 c08762d6 ce95b0f9 cf2b993a cf405c88
      d04248b7 d51c74d8
      d6f1dd7a ddd445ea dee202ae df7821da e76e0c5d e9a2e328
      f0572404 f515ffbc f655ee5e f862e9bf f9ded8a4 fa1f9c86 fa8c1fc2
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
      02662457 08fed383 098ac79a 0b49d9fd 0be944b5 0ed0c7f1 163034f3 1b5cda60
      1eb2fb2c 20647237 22a8f0b3 262f9b6f 2e2dda64 3c09143b 4005d676 40e5313f 42dc1ded 443f30b7 45750b82 47468d85 528ef527 5a720c27 5f882b67 5fb3774c 5fcb2731 6316c4e8
      69a57500
      71560028
      7249a1ef 7d49a3be 826d828d 85e15d95 86f00d5c 87b25b3a 9190adde 928bc880
      96395c11 971ec5a6 9d108ce7 a47f518e a531ef84 a7846a13 a7a7c09c a9df0882 abd28a3c aec5519a b02b8f12 b0343110
      b0711c72 b12135f0
      b3f1d038
      b5f456a5 b829c2be b9befd0b bab507e9 bfd00216 c180faab c4e9efcc c6d72023 c7d65b1f c8e57b4e ce72161a d52c169b d77bb170
      e287694e e648aca4 ea3e1e72 efeb87dd f1e36fdb fb3360f0
      fcb633e5 fea043ba fedb1206 fffe8440
    grad:bias y: |
      045edbf5 731460bb ae1eb564
    grad:weight grad:x y: |
      2590fbeb 6d208ae3 ba0e7aa3
    grad:weight y: |
      1d1307b6 2f5a7873 357e9d44 df435af2
    grad:x y: |
      00f258e5 09fc94b9 b316365a bac02840
    y: |
      c7425900
  log:
    grad2:x grad:x y: |
      02c3e4f0
      09d68572 1ade2e9d 1bb04130
      22e595dc 24453924 2a9f1ff4 2b634786 332c0e48
      3dd76ad9 49669beb 4ee64eff 5080c621 50c7fada 5b27fb9c 5f2fd56b 73c95ca7 7408fe42 7b209674 831a74e2 8b23f6ef 95bd83f6 9dff3103 9e2d8186 9ff0d5db a452694e ac2ab2ab ac3a5586 ae4e14f6 b15c797d b7de850e bc1d2080
      bfb7bdf5 c9bf5cff ca5fffc4 d1f01531 d99829f9 dc3fd7f9 e01fff89 e570fa1a e7e0e8d6 ecd3d7e5 f310d227 f4c0061f
    grad:x y: |
      152420b7 1904ba75 1efb2748
      24a81815 2d2ce496 41dddfcd 4de6c7a0
      519b1422 52ae073c 57494e3d 58e6bfbe 5d324577 5eb7c1c0
      64d649f6 65ba27c7 6f7448e8
      78745aca 7d8102e2 867212c5 a6a01024 aa009c7d aaea64ce aebde38a bcc55ebe c2dd17d6 d01f45a8
      ddb5be01 e4365924 e61bdcbf e827236b edf21208
      f0666f42 f5cc9c4b fd79adc2
    y: |
      071b4b06 1da4c3cc 203e8f3c 278f7dda 2af03506 401679ac 4495e8b7 45bfdbb6 52be15c0
      53b9bc44 57f32879 58b6d3ed 663b82e4 7144cafc 7d60bb32 8bbad406 8df7ba6d 928cdf59 92ab05b6 99a512e2 9a90a7ff 9c4fe856 a461e5c3 a68973ae af154f58
      b15679de b4d8efe7 b69708ae ba8325ec d0050afb e722cc24 ec875ad2 eefadef5 ef5a372e f07d9b61 f27f1ccc f8a241c7 fd52002b
  log10:
    grad:x y: |
      0569b43c 09954b8a 0a5209e2 0d166ccd 0eefc612 13249c8f 1b697455 1e14485d 23f2aa94 25c0f9d6 296935bf 2d43297d 2efbe93f 32863abd 3505eeda 38a0ae2b 391d0c19 3ae9c1b3 3bd34615 4065bd81 40f61866 43a4f9a3 4496aadf 456aee9c 49ec4121 4e95960e 5269d210
      54a37508
      5650d6eb 58532765 620a4760
      66c344ff 6f4ab85f 7709b518
      7a1994ea 7ff0759d 8b3a0df4 8c00441e 8fe9902f 993fd8bc 9d2c6ee4 9dd17d09 9e1596ec a5a22d0d a8e0d46b b44145db b48ccd92 b5ff2ddc b6756df9 b67f6e71 b723604a b9f30fc9 ba76423a be1752b9 bea8909e c0699bef c3dd120e c3e9a483 c77d91e4 cbb52ec6 cd9d74a3 ce5e9c0e d11db9d9 d49e2c42 d7bd7a1f d99f51cb dc83dfec de3255d9 dfd87021 e3200169 e56f3c5a e5fb7780
      e852943a f1afa91c f5fffb83 f6b05415 fc54dba0
      fe32bc07
    y: |
      03a06242 040c5aee 10168fc1 101f9897 1a8b1f7a 1c590d1b 1e6648f2 24467b4c 30a492db 31b2731b 3a7bb4cb 3e57d08f 3e83dd67 3f9c147e 411c46f6 5b4b32fb 5c618cb5 63d55b28
      646c1b8f 67ba7581 787a5b42 7eb9ed53 8ccd06ff 8f89a4d5 8f9a744d a1b52c01 a1c163f1 bccc4859 bf23a3de cfc6dca3 d14863e3 d239ec85 db616343 eeea94f2 f2b51f8b f5aaf86f fa0af2fc fc608a39
  log1p:
    grad:x y: |
      03bd4785 05a6a36e 084f0f67 0a34bb25 0afa89eb 0bf40868
      0e1d76bf 13766cd3 1a8332b8
      200ae0e6 2254ab1e 2489c1ad 251bbefb 26dafad9 27450563 2c92425b 2df3cdaf 2f2d39ab 328e67f8
      3b718012 3b8febd5 3d0843e0
      48ea3355 49b01184 4af76e6b 4f728be3 50088816 52e7791c 55dada7b 58157bb8
      58279f12 5a8f45d4 5e961878
      5ea3b0f7 67bb6fb3 6969b506 6ce5bd68
      6f6d9600
      7009cfc7 746c2f47 78b163f4 79f9dc12 808b8162 8233dc9c 8538ca58
      8d2c9740
      911685da 93ce576f 93e9ef5a 96899b3d 9b075199 9b4cbf7d 9c8a6f6e 9ddee8bb 9e4e0f1e 9f5b9444 a1f2f9f1 a203929e a3dd8856 abdc9274 ac0071ec b03b6265 b0a075dc b2cd8cfd b463baa3 b52acc18
      b55b5f28
      bc0e15dd bce152b1 c088b067 c0d9e1a6 c8576d93 caac72cb cabfac09 cdf122d2 dabc2db8
      dc38b946 ddfe20d7 e7c1316e e9281311 e9f6368f
    y: |
      0b3876c8
      0fe1f800
      1f92dfbb 2bfa2ff7 3683c2e1 3c6fa3d3 3f2f926c 3ffc10e7 44d65fc6 490b6bcf 5032deda 54cc7061 578c2e5b 58545f34 5e5f72d3 6443ce1a 689fdef4 69612bf2 79270e61 801174fa 831f791b 850f17f8
      957804ce 991e8943 9ebdd0e0
      aab6a7d7 ab3b1438
      ab475fe0
      bb0ab02a c350016d c4bf608b ce0c0b72 da5da0a4 dee3a3a6 df4d724a e886e6b1 f059613f fac68358
  log2:
    grad:x y: |
      040e052c 05579947 0995177a 0b609ea6 0bd08697 0f6b21f9 0f756fc7 1316f27b 1b21b15b 1dd37948
      1fc2a22c 2035b40c 261e03c1 2967bcc4 2cd9c2d3 31280862 36b05d92 394034aa 3af9bc93 3d336258
      3ff3f2b9 42ff37cb 448a741d 46984c2c 4b76cb6b 4ce248d5 4e85bf82 5597c873 5b895c2c 5c01da14 6459ceb5 65ebb434 67988a97 6ac02f4b 6dd03215 717f4773 74844953 763cf4c0
      774f4371 7c376b05 7f484092 81f79448
      85c81ace 89635ffc 8ad6d0aa 8edc0f37 93b8ab06 95ce66d3 9a2d5ee5 9b66680f 9bf40e7c 9f385858
      a3db3e76 aaaac532 ae3e53ac b237b7b0
      bd241aa1 bde03606 bff7c838
      c23d888f c2e9af75 c4fff49c c8286e65 cc6ee70e d083b596 d15d5e52 d28c2721 d3f4131b da0ecf33 e31b53cd e341e2d0
      eb490c03 f521caed f79f2f59 fda322ff fe26b353 fe48b8e7 ffd7c31b
    y: |
      0af1f95d 11345a1d 158e002f 38657e2f 3b9b2e4a 49f30457 53542921 56608c01 575677c4 5998f110
      5c65a3d3 5f292595 5f5875fb 7a658d78
      85fd10c5 93439079 995f8e1d 9b1fd0ea a58787be a9aa37db ae0abc8b b6534f94 ba463e73 bd2cd2d8
      bd4459ea bde02bee c1325846 c3bdaefb c8d78d4f cf7a5c34 d85cf90d dfb51dd2 e69fc557 e7ec4d90
      ecbc897c f215e926 fc44aca2 fdaf5398
  log_sigmoid:
    grad:x: |
      03e960fe 18f7914a 2a49c388
      2ab19cd5 4cd408f8
      5febbff7 764b1c81 949707f8
      bd37a48e c6dfa0df dba699cf e8d3f43d f4899c11 f499ad40
    grad:x y: |
      07a3b312 0cb1064a 0e09eecd 1dfc3d6e 1e90e19e 1ea0d353 2b324e39 2ca8490d 33ee7cf9 35d26dbb 3cbe87c6 3d61d299 3dd97b18
      3e6a7bbd 40ab922e 41cdc19c 43576137 437dd4af 43b0a102 47c6a2cd 49f1a52c 4a42ae86 4ade9d97 4d4e18a9 516209ba 5df01d35 61d3cf1e 648f384b 65f19849 6630dc6b 6c7864e9 70f5e2fd 7af95971 85ec0d59 898e426b 8ab955ef 8ef3aaf2 a2778957 a3a44fd7 a71ce41a a8871a01 aa1fb59f bb505af5 bb613798
      bd46f891 c427e88b c7592144 c77a4459 cc0dc547 cdc6b1f2 cf67b7f7 d28b7e43 d32471dd d57de728
      d7893cc5 d7d5f528
      dcf64b08
      dfbdc9e0
      e0cd73dc e2e9b42c eb048103 ef834a4d f0a68c3a fc0b7403
  log_softmax:
    call: |
      4adccee1 8abd326b
    grad:x: |
      163df1a7 24145833 3742633a 4480c7e6 4667acb4 6bafc238
      7421a12b 7f209f16 87c029d5 b5e98041 c08d3034 ce06c750
      d1185ee5 dae17bdd e92d9342 f8b8fd93 fc40cacf
    grad:x y: |
      009991ff 04c1f61d 0591c227 091c5adc 0a066f0d 0afb7995 0ead3f85 10134aca 1331e5a1 15bc9c64 180eb964 1e507fa9 21f1b1d2 27cd1400
      30b8ccf1 3426af9e 3cb90393 3e0c816e 402c3be0
      429bc2c5 43b87503 46432c27 4651f619 466639e3 4f2f2958
      51797458
      52337228
      54719af1 57f35732 5acd9754 5b423758
      5b70d67b 60757fb7 618a8968
      61ce7587 62a46527 62c3860c 63b11ddf 68026b35 6876db40
      6aae0224 6b21a228
      6dd7f711 6fc69a95 70e4a040
      71fe789c 73038309 78b119f3 79a4610b 7a5eee66 7c5fca24 7e53f444 8126d719 8453fdfd 858a7a64 85f64d17 87b4deb4 87c0000b 8e48e256 8ec718d8
      9579283a 9a237dfb 9d957c41 a51ea5df aa328be6 ab27f31e afc78bc6 afee50de b027f732 b1328fca b924f92d b966140a bb919b62 c40f914c c52a89ff c80f7f3e cd072ce6 cd377a51 cf38a572 da5219cc dcca910d e69c3e00
      e716f5a7 e8141453 eb039d23 ef5bfac1 f3e594d3 f8065ea2 fa7ef75a fdab0761 fe4c2428
      feb132b0
  logaddexp:
    call: |
      8badd0cd
    grad:a grad:b: |
      4b78b2eb ef7f4e2e
    grad:a grad:b y: |
      02442d3b 0371cae8
      06aacfaa 07e8478a 084a5702 0b031ead 0b6f8a5b 0c9b4797 16952df3 18d45e59 1947bf1a 1b45c710
      1bc81393 1be2e944 1c178142 1c8e2321 1d5ec350
      1f394314 2307b099 25e7ca88
      30b9979d 32359749 327adae0
      34cdec9a 482a4e9c 48acc941 4f2d4ca4 4f57a977 5272cbc5 5e3934d3 635866cf 65269ac1 661287de 6698a735 669f1d85 6724e2cb 6783cc9f 69bad4e9 6e8fbdf8
      75576bf0
      76849e42 77e5cd4c 785bf4ee 80eaa2ad 81e0364d 822d6d92 86c65452 8b91f9ae 8ceca953 8d65ae59 8d73fb53 8e57f6af 9191c77c 92cf5ff4 97bb3e2b 97ef3b72 9909d89f 997300dc 9ab6337f 9c138c4e 9f2a9cd6 a12c3a28
      a1444fef a229a341 a4befc70
      a8a20f69 ad6c9149 af68769e b292985f b2fe9ebb b354c938
      b3e6aeef b8c60a18
      bc11fb30
      bdd55288
      bf71924f bfcfef56 c329b009 c35943fe c50c4aaf c65d5d2d ca88413d cf58d8e8
      cf89d7ca cfceb68c d1509735 d2242987 d38e7e04 d8dfd9ab d9037fba de0172f0
      e034a5ae e19a4212 e37dec01 e5446cdd e568fd44 eb2c479d eb8e1ea9 ec154ee6 edf0e2a7 ee4f090c ef051f43 efb8a70b f0cbcb48
      f2e7206a f449613b f6f37086 f7d81e32 f7f0dc75
    grad:a y: |
      4ac3f02c
    grad:b y: |
      a1f44b2f
    y: |
      225ae70e eacc09cf
  logsumexp:
    call: |
      2a721485 94e983f4
    grad:x: |
      1452de92 37a8f702 3a385dca 4027841f 4d16e504 5bbbe943 62b3d414 760400a7 8353d977 8b4e2ad9 919c458a b1933a59
    grad:x y: |
      0004ce36 00929190
      031fc7bb 05eea50a 088b0edb 09ae77be 0be82dfb 0bff61a4 0c04492e 11c33074 181fc397 19d89a57 1a954782 1cb20488
      2220b354 26ff2c7d 2706b3d7 2a53d225 2e87c4b8
      2e9d1958
      2f1d19f4 3cc6ecc9 3eec35aa 44a47f41 452467e4 457311b7 464a9709 4a81e2cd 4fedf9e7 50a467c5 511f6293 546fb857 55e05816 5b2ef654 5faa57b2 61742e89 61b4312a 653f1843 67200c65 693aca42 6fc9c2c2 71d45748
      733e681b 7385c15e 78dd3cd9 82b35d1a 8587aee9 86a724b5 8881f452 8989669f 901c53c9 960489a9 9989da3d 9f726686 a519b051 a5c52afd a6a66341 aab17a89 ada9f682 ada9fe3c af0cb4fe b490d9a2 b62ac51f b62ccd2f b9a1b8b9 b9dafb8f bed7e315 c327f0a0
      c4b5ca42 c53c571d c5b07fbb c6610595 c9fdb633 cb89297a cc226f84 ce8f0077 d0892d56 d559a733 d876b118
      dac048a3 e0e5832f e42a46c5 e984c8e2 ea30bc87 ee69c2bc efc1a6e3 f5572cbc fbbbbbac fe64621b
    y: |
      28d6f3e3 78bfc1e5 dd3554e2
  matmul:
    call: |
      3dfa0857 a23904c8
      b616ea64 f46734ef
    grad2:a grad2:b grad:a grad:b y: |
      092549e3 2cc5a225 6996216d 6c579117 759002b8
      828d8a47 8934ebcd 8c199fc3 bb20d7db c1b3a722 c72aeac6 e4534ce4
    grad:a grad:b y: |
      070aef2f 086d4606 10256abe 164de62d 184c8ae3 19d3ff89 1d24791a 2256fb93 22ccbbe1 247e15a8
      249024cd 25f03bdd 269d3a2d 2a5a8430
      3113c5e3 31d70c35 3252ee1f 337e74eb 37a9f03b 3b292b7b 3fc55a59 3fedb692 405f6b22 43bc5b5e 4ae57ddd 4bf4a0bd 4db629ee 4fea4f5f 51335ff9 57c11ab6 584b3203 586c84e6 5be9f001 5d1f8f80
      5f09ffdf 5fdce918
      61455cc1 65095fd0
      67232c8f 6b074e82 6c1c072b 6d109bad 6f706efc 71cc2790
      77eb835b 79ca84d2 7c689ec2 81f74950
      8273931c 82d2f093 835cdee6 847e1558
      86510756 870d5f2a 8a658c1e 8ad4d917 95f2017c a0282461 a24bdccb a2f007aa a3263bad a4d61651 b016bf76 b16f2d63 b3b144cf b63818c7 b9017453 beb2f8ee bef134c7 c31ead86 c5605188
      c725a1ae ca3250e3 cf12e3e0
      d0c94815 d1376ece d154024c d17383cc d22a6790
      d34b51ff d4eb4045 d94e4896 da0978cf e154fbbe e3120fd3 e35afd05 e67dbf95 e6b24096 e6cb1449 e829528f e865dd7a e8c88411 e99324a7 f61194b7 f8e7b439 fac400de fccb3b4f
    grad:a y: |
      4aef05a8
      4f2eb5d2 56e9267d 5ab3a017 a1f4ae82 ad85a7dc af60bb06 c72a6821 e453ce03
    grad:b y: |
      0f647500
      2c1dd322 44570005 4ac31581 a1d8beab a4190ed1 b1841b14 bdde9d7e
    y: |
      24b88fb1 46b21cdf 8efc8319 bdee3782
  max:
    call: |
      316a7ead 38607e28
      bf16badb d7b45349
    grad:x y: |
      0046d7a4 00c154b8
      05dc3303 0a0da93a 0fbb22f0
      110dad16 11d47586 1410c700
      1c5906d6 2406ac8f 25ce248c 2c2a68d7 2d7ec224 2df263d6 2fee5166 30346154 33fbbfdf 34ed46d0
      359fae90
      382992fa 38763877 388f2c45 390c6cab 39e988b5 3af19bdf 3c49dde8
      3c95ae15 3e0077c8
      3fb8ab9b 41a9bb9c 4290f590
      42e4550b 45667e76 4d586bb3 4d5a8868
      4db00ee6 4e027a37 4e87d134 4f5a31b5 50d4d1e5 568ed2cb 583e3739 590c98cc 5b5f5c90
      5f259a94 6136371b 64f8c8c5 664a579d 67a8cbbf 772cc855 772d72ee 7e8f9b9d 83614bdb 86be926c 87d3b661 8f00815e 9481e122 97359547 988b0253 9b8b5609 9e46fa82 9f8a703b a57398d8
      a587336f a5ed8393 a6552bd3 a7c56163 adbbc571 ae6bd0a2 af790ada b0852a29 b1274644 b1d123cb b4f89ff3 b627a82d b7a4078d bb647635 bef04fe8
      bfbb9c2f c29b47fb c33a1f94 c4f7d3d0
      c69fd22a cc3871f8
      cef99f8f d0b1f132 d2c2fe86 d7a21516 d99b43d7 d9c99f99 da260cb5 dff492b2 e0374488
      e0a79abd e2a16bf6 e3c4fb40
      e563283b edaf5b81 ede0aea4 f084cff9 f386afc3 fc39cbfc fc7ba811 fde43614
    y: |
      8e9b756d
  max_pool2d:
    call: |
      0b63c22d 2617a18e 32c74f57 447602c1 462216c6 4d27d8fc 50cf8880
      558d9364 832ccedd c188ac2b d0190387 d0faea9c dac01a51 ee4fed84 fbc1290b
    grad2:x grad:x y: |
      037233d3 31660fc5 5277fe1d 55a4ba61 779715db 9ae110dc 9d3254a0
      bf01fb1a c35dbb65 f1498773
    grad:x: |
      0cc4737e 1c1ec9f0
      223cb428
      24ea23ab 2a214786 2cf5f49c 55709d2d 56ea2d49 7d5ecdf8
      aa3a0ebc c2fb988c cae66b22 d025d769
    grad:x y: |
      02f87036 04706b03 04cf6e5e 0794f26e 0804ceb5 0bffac2a 0c91b797 0ddb1702 0eec24c5 11b7ca23 13ecc82f 16502da9 16648e5f 1726e4f6 17e511a8
      1830a2eb 19cb9538
      1b5c66bd 1ed47009 1f605b8e 2186ec56 23f1d386 24928ad4 26da5d9a 2a3ef81f 2cc5b295 30cb5e8d 31fb75d7 32519004 327f739d 32daf950
      3502716f 35325da4 35db69c4 39427fac 399e2f15 3a42c32a 3d9bdc55 3e8fb1b5 3f9d1a9d 44486da2 4a92839b 4f5a8b3e 51ad42b8
      5529fa88
      5a7348f5 5a8870d3 5b4946eb 5e8d5301 633ad308
      668a4233 6740fa33 674a3fda 682dcf22 69faf394 6b44558b 6b47bc1d 6c9711f7 6ced6523 6dd9d839 6fd786f8
      7161a422 73d3eb83 76dbaace 7703566d 77ace4ec 78bb7587 7b891395 82f37be7 831bb951 869e26e2 871e4a11 87bcbd1e 8ca85112 8d389520
      8f23fab4 8f4226b1 8f642d14 93d49ee0
      94154ffc 95a1647b 96a5ccd6 985a389e 98894d79 9a027458
      9a561f21 9cef633e 9d71b682 a091ca4c a0cd038b a25d70f4 a2a4a23f a3d2bb4a a401ff36 a5592d83 a707064b a8964b52 a9b1233c ac93adf9 ad7c5edd aeb04106 b851373c ba8e61a5 baf80edb be09577e be6f2986 c0f0c1b2 c3dbb96b c52f1805 c73d2fcd c92c81e8
      cc40178a cc75ea3c cd0d2ff3 cf24d6a7 d26d0027 d3c93f0c d40a7472 d4a41f2e d612e695 d7f40e8f d842a921 d8c8bc99 d92124e2 db2d61e7 dc2c264e dd7a914c def2609e e2153c22 e2c543f7 e4ad8c85 e4fa120a e6e212b1 e7cddd37 e7e1ffbb e8569950
      e8a9944d e8ab29e9 ea149855 ec48759f ed5fe725 ee4b9250
      efa46174 f1c6631f f2b6cc2d f71bd737 f75c033b f769159a f8417963 fd9f3030
      fec014d8
      ff766037
  maximum:
    call: |
      def520f4
    grad2:a grad2:b grad:a grad:b y: |
      01abb2a1 04e04775 0bff20e6 0d221b3d 0d91d4b3 13279607 1ed31fab 371bab59 3f85e8a5 40bdcd83 4638c510
      516c1975 517abae1 583a88be 610070d6 636e86f7 6a0f71ac 76356051 7c61f216 90ac667f a0e7bbb0
      a87cedee b0e877f3 b5f3bf2f c5078c13 d41dc835 d7c51d62 eb569595 fbf2a9de
    grad:a grad:b y: |
      0163ece6 04065ba9 101e869f 13dabb59 1447debd 17cd4561 17f4c2d6 190aa69c 19aef840
      1a424995 21f6750a 22588b00
      25d97977 2700289e 28567583 29df4232 2a2a7059 2a6807a6 2b295e77 2d8bfb50
      32dcd013 3325e179 341c01ad 34a22c1d 380d70c9 3cf69129 44a999c8
      44f77fc5 48c309c6 4926953c 4928a716 4cfb1bef 4d8cae60
      4ebdf5c8
      53c09be7 571a87fa 57487bac 5abeff57 5c3c35bd 5d1ff14b 5d867196 5e5bee94 63b12195 6814ecfc 73764ba5 76bda5de 78677e72 79698685 7ad8a6de 7b32a92a 884a1f9b 8988555f 8d0139bb 8e6ffb63 94754b43 993775e2 a040e1ad a1350e94 a777c65a b0402278
      b04864ed b56c5597 ba0aa875 bacb05dc bb5a4e9d bc2d3cf9 bc74547b c01571a0
      c66b8dae c73b6b46 cdd50837 d050fdbc d2378ba2 d4c4308a d89b8ba3 db4c5598
      dca8624e dd681f8f dedf5a1b e0f08300
      e17a76e2 e8146e98
      e93aff24 f0071c9b f2c539ec f38c7bfe f847955d fbff3f50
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
      223d96f8
      65bfa002 9cd35465 b3fc51bb
    grad:x y: |
      0091cdbb 01796a5c 01b7a05c 0209aa1a 03d7d539 0473c418
      0499028e 050ac300
      061d6c94 0b7d2e76 0b7df46f 0df0e535 0e651c23 11eca7c2 13e82033 157df3d7 188f13bd 1a652cee 1c0b4140
      1d654300
      1f2b3ed2 20cd81fa 28d9c92a 2bb60750
      34105168
      3611ace0
      38749f3f 3d82238a 3f30b146 417720b6 41fbe05d 426b46ea 46a215ce 4e5d87a4 5850fcc8
      58822cb3 595a98a7 59c87f71 59f72bb6 5ad18169 5b618982 5f5d1950
      6a0dcec9 6d3e6fcc 6ec8fbe7 762ff464 794b0739 834a8991 86955026 8d22783b 9175fadf 92c18eba 940b86c6 96070d5a 97e0b4e6 9b374d83 9b65b389 a0878325 a2317a9e a65e1526 a8f7d3da abea44ed acb93fa6 ad40760b aebccabd b10c840e b2a31bcf b36747cb b4b03c59 b4d35db9 b56f3916 b6a0e79d b6dc1b57 b91666af baeada19 bebd1433 bfa7ae2c c1efe38e ccc3c282 cde2865b cfcc2a02 d24048b4 d5f408ed d8668610
      db7ecef2 e1caae6a e6c75e36 e9d21ebd eb9c636f ec15be07 ef53a685 f0d29ec8
      fd090d72 fdda5838
      fe2eccfc
  min:
    call: |
      0e2dbcbb 7fe21b07 e00df761 f19edf71
    grad:x y: |
      02a08443 08b783fa 09c30eca 0ad86c86 0b39de82 0b826696 0bee1bdc 0f21de36 0f3817a0
      0fcf9c5f 104c35d2 11424def 146dfcb1 16d32f36 1731145f 1e5cb44f 230f2d7b 27406f85 27ec3f36 2ab3d531 2cc55083 2cfd4d30
      2fbe52b1 371d274a 38934027 3b42f96f 3c406ba9 40361f5b 4160b07d 44c2ecea 4db5b03c 4eceb20e 500696d7 50d90789 52d1637c 57f16685 5910f4ae 5a98a2aa 5eb9af92 62756b32 677c872f 689c3ebc 6a61c25c 6cecbc3f 6dbc2667 71eff93d 7305c66e 745e3977 7479fe75 78e4faba 79a635a1 7b17cb3a 82948150
      83413bdb 83956651 869ee26c 88474b74 89f65ebc 8a7fb67a 8b8895ff 8c27aa5a 8c53a707 907cc54b 908b2324 92ca3cf0
      96c2368f 9b584b1b a08c316f a188821c a308af84 a338450a ada7a913 ae094757 ae2fff17 b1073644 b48142e6 b4b0bb99 b4d8eff3 c2e6e2ac c778f1d1 c9bbdaa2 ca366a82 cc241d9a cebf47ca d646ea1e d7b870c6 dc3670f8
      df8283f1 e0e3b508
      e1efd785 e35bd5ff eb0f56c5 ec55e588
      ececf425 eed852a7 efd68144 f0f2deba f4d68568
      fadbb0a1 fb7b8ed1 fb9c1a2e ff594661
    y: |
      ef04ad86
  minimum:
    call: |
      bf6af81f
    grad2:a grad2:b grad:a grad:b y: |
      0830ffea 10c57c75 22d14063 256a5494 271fceca 2ed0cae5 3429a3ff 3a9bbf15 3e7d31b8
      43b7710f 49e3e348
      4c2e1227 505b7a01 5b23e380
      6dd0c849 76f00f10
      7714573c 7993cef3 7e3a2e31 8751d3db 89977197 9dfefcb0
      a64ff1ee ac37032f c9d7348c cade3bf2 e19fd96b e6e98f4e ef89200b
    grad:a grad:b y: |
      00359062 042f127f 05165f5c 056823ea 064b6c6c 07fbcc58
      089953a8
      139794e1 13e829e2 14154993 14746454 164ebee1 1686a621 17fe28e2 1bfc1506 1d48fe4d 237f752e 2653440c 2b0017a1 2c13768b 2d39443f 2dc7f0f9 32021f57 3234a1f4 3702634a 372e2e75 3a8d6fbe 3fc4367f 3fd2e3c6 4043cbfb 420f9591 4358889a 47b4b42e 5372ffe8
      547d7541 567283f5 56c9de57 57269dea 5761327a 5bfd8f01 60a323d2 6377983f 6466bfe3 66e06282 66f7e48b 67572798
      69884d34 698b7f09 69be24e3 69e9b317 6cfffd2d 779d08fb 784e37a4 7a2a49b7 7c54b5b9 7d775181 86be91e5 88e3e804 89c00c3c 8b9498d1 8e9d140a 93e07a25 945c0295 95cd49d4 97c3fb9c a46913ec b7efd527 bb73074b c3218649 c7122290
      c8cabf0e cc4b9131 d25cec30
      d4f38d7c d78f6eb3 d970ad44 e1020bfc e75f745f e7ce715a e83d274e e9ffa3f0
      ec9ee150
      f2fc31d1 f482cddf f6b31b23 fc31b792 fd78f580
    grad:a y: |
      ccf004ce
    grad:b y: |
      27c7bfcd
  mish:
    grad:x: |
      19132a8c 2b552713
    grad:x y: |
      00762824 01ea9079 03115a34 045dcc26 070cea94 0aae31f0
      0d47f410
      0e994136 0fdd9798
      108da66b 2c940d1e 319b4bcb 3784e22f 3f01f98f 4606ef61 46e5a5c1 49b00acd 4e1a7348
      568bd4cb 57c4027c 5a7b3ce3 5e4dfedc 6010a9bb 69c15d6d 6cfe86cc 6ecbf514 6fe9a189 7162fb02 72a3bf20
      75c24e4d 78eb07a2 7ac6aa23 7aecf021 7bf549ac 81707e19 82ccb2c2 82f6e66e 84a30bb9 8a78aa16 8f421411 9121a69a 91efe986 959cb70e a6793a5d ab58a5fd ab6c11b4 b8bdb96f c2a260ba c7b71296 ca284542 cb87b4f5 cf35fa84 daaa55fc dece6dcb e01aff5a e1998af3 e8981748
      f55dcdc4 f57d1686 f76ecebd fc1ea95b ffbad828
    y: |
      c73b1b19 deeb0ce4
  mse_loss:
    call: |
      c5f2a300
    grad2:target grad2:x grad:target grad:x y: |
      4c45e5a7 583ef18a 69a50e61 76f33f41 84d30b66 a133e0a0
      a2f325ac c241cb6f f055f779
    grad:target grad:x y: |
      02492f96 07c17679 08e305a0
      0aede627 0f85d199 14951446 1c4cd67d 1c88e7e8
      1ebbf683 261c02a1 26b44ba6 275f3c34 2c9230b0
      35d01b93 3eaca408
      3f122505 48f9a608
      4cd4827b 4f2055cf 4fcd4ff5 568de965 600f5011 6574210d 6678e567 6b9d0698
      6c22d18b 72a50a4d 740b68cf 795caa13 82b3b763 87156a88
      8a276449 8aaaf8ec 8ff8bdfe 9c41c430
      9e73bad5 a14a50ee a23ab4d8
      ac35b74a af2c02ec b86169d6 ba33e48c bb7a1248
      bb7ce96e bd1a0109 bdbeb061 c7133f58
      c9de699f cbc57f3f ce5ce253 cf02b141 d267a30e d8256d0d da1270ad da97d072 dbaae57d de5b44db e3eb2fea ea0cab3e ee38d1ab ef9cfb0c f20a460b f7853d15 fc54581d
    grad:target y: |
      136d1f97
    grad:x y: |
      59f16e47
    y: |
      927a1ebf
  multiply:
    call: |
      22b06498
    grad2:a grad2:b grad:a grad:b y: |
      04ab10c4 07569f00
      087dc389 1085b089 12f4aefb 21b5777b 289ca478
      3bd9b5a5 45f66f5d 49da730a 55ad8055 62b6a8a3 6ce49552 9230629f 9556c8b6 95cb22bb a0245e89 a35163c5 b3067d81 b952efc6 b9617c0a c498af71 c651793f c6b15466 cecc3d36 cedb0ccd f34f5b64 f4101fc4 fccf30db
    grad:a grad:b y: |
      038e7f8e 0b758579 0bc444cd 0bf58605 0c6b3d39 0dbab8c3 10095b8e 13e2efcd 16b92ae2 16ddb9e3 1794fbf1 1866404e 1c8e4908
      1d165740
      22a19013 26c89090
      2884ca2a 2a46cb7c 2f6ecccc 39f9a053 3eb71511 3f265e50
      43477b8b 492911fb 494be4bd 4c3ee870
      51d182f5 5831a173 59d29098
      5cd74945 6279999b 6c687e55 6ca6f337 6d1bdd86 70398642 71db9d18
      71f91581 7211316b 77a56116 7c66b7ff 807a4b64 82994bf9 83123cab 856cc0a5 86a66cd6 878f585a 87e341b6 8a6c4d42 8d452ee1 93e42180
      96f23223 9811ae8a 990f286d 9c384498
      a21eaaf8
      a4b43fbc a829be76 a9aad9f2 af554eba b1c9ea0c b5c955c5 b5f77da0
      b7270d91 b8787154 b889b5cd b8af6883 b8d7b38b b98c0f80
      c2d6338f c8da394d d0b8d586 d3346b61 d3ab59f6 d4879d1f d616cdae d90891eb d9a75334 da2fa02b e20e775f e4c568da e693a109 e83914b5 eb1cadfd f8d554ce f90de57e f9706174 fc1b6ebf fc5b6481 ff731970
    grad:a y: |
      18a09160
    grad:b y: |
      f3972a63
  negative:
    grad2:x grad:x: |
      0b0d81d1 76c7c166
    grad2:x grad:x y: |
      184b74c3 434ffe70
      6d97c823 85eb9c2c 898cfc98
      90ef5bd0
      9f7be116 a08ccea0
      a1a2ac4d b054e4c8
      c99034e6 d0dd9a02 d2b22602 fff445f9
    grad:x: |
      5f0918b9 8f6167a3
    grad:x y: |
      05741fa5 06810d5c 100df5e8
      1237899a 14ad8c51 1adf4f23 237ed6ae 245a2c50
      29ae0882 2c47dffe 30ad354b 3c7fc182 3df85c81 3e8eed05 404ff184 46d70ae5 4f16b36a 53b4703f 55004a11 59b46a20
      5bdf9759 5c322206 6ed196fe 70004ab4 72605959 75dd6cee 7edf3f66 7f6bc670
      805e8c49 8bdb24e1 8bdc9bcd 8d5e7878
      931b02bf 94f3c0c9 96f21db6 9b37f1b7 9cbaa534 ade0b1e6 affb374f b16c689a b3821a2c b4001e67 b5e8ad90
      b9dd1868
      c2bc4233 c746a376 c94f013c cf58146c d01c8825 d3547ac9 d5956b12 d5f51e62 d75ea50c e12e6cf6 e58e154f e6d07fed e7d3668d eadae398
      ee57736d eeac2f8c f1c34218
  nll_loss:
    call: |
      0f753077 3390bbe9 4c09c7c2 4c9c8733 70790cad
    grad:x: |
      010e602d 5d74adbb b66dee40
    grad:x y: |
      0016e8e4 00597ac1 0339b0b0
      064dbc3f 07712030
      0b57c9c2 0dea23e8
      0eca90d0
      0f3bc467 14964988
      2193aa9c 22b7ac30
      2769f9dd 2a3359a5 2b8d23ac 33cf3e81 340bb1a0
      365023d8
      3debebb3 47780601 53c28ee5 57b8b754 589cdfad 59af857e 5bdbc16a 5c78022d 5d80dcb7 5dcbc0b6 61655729 6249500f 654a4116 7128e619 71481017 761f40ab 7d558afb 7effea2a 8140d628
      82a81d16 85ff4daa 89c81dee 8f562759 8feee8c0
      94eeecec 9508078e 95c85129 9cb4ff5d 9d0ab344 a3cbacfc a6f8547b ae18af65 ae6fd3f6 b2538908
      b2b6c685 b3a2ddbf b49aaf88
      b5964dc3 bac58e81 bbe839e8
      c36f445f c788b4c4 c9cae169 c9eee6c6 d3dea460
      d5a99b14 dd2d6e81 e4207a63 ec3d89cd f270e159 f30cd12f f9858563 ff8c2a55 ffdc3daf ffe0947f
    y: |
      47b5d4df b5bfe7cd
  norm:
    call: |
      e6180dbd f2872e40
    grad:x: |
      0628c5c1 82d92b39
    grad:x y: |
      00b6b678
      0143c91c 01fb9722 02210608
      05a8e1d2 05cf9bd4 05d4faa1 0725a487 07b7c3f6 07e33042 084bb44f 09da6683 0e6723aa 0f31939f 1336dd86 1501173f 167c97f6 16cec9b4 180506ac 1aa8cb3a 1d1ce491 1e2d7ac4 20725dc7 234aca50
      23c629a2 26527e5c 28da2e05 2b36d75c 2bc122f5 2ced2eb7 303b57d2 31d17c75 32046ef8
      323135fa 324d2e89 33101e0b 35be4f58
      37a02ee3 3a72c92e 3eecf9a4 3f72cee3 43b5c208
      476381c6 478b672e 4b5fb342 4bc8befe 4cbbf27f 4e257ad1 51454bb3 53748e47 55450cf8
      55b9178d 567a4b70
      58c788ef 5a11c36a 5e5d4088
      6121fb93 612ef4ae 61c3efba 6347efac 64f12c80
      65d83783 6d86804f 6e18f1c5 6e93429c 6fc7b72d 70172a39 723c7326 73649a13 7387c271 73d1d13a 73d65778
      73e381ea 7464bfc1 766e7684 77914a2e 790bc8b1 79554eae 7a60328b 7c8814c2 7cfbea36 8244eb71 868b2e9b 87668c87 88ead272 8b4b088b 8c858492 8ccb5f6d 8dbc950c 8ed76f36 916f6a3e 93398108
      94c25c92 95b05c42 95cec78f 9a817f92 9afeae3b 9c21ead4 9d98a3c9 a10e4a30
      a25713a7 a3468a49 a512d3bd aaea1d35 abc96cba ad497c6e b38b741e b38dd96b b767c66d b952970d ba87a68a ba92276c c908ae75 c90f1d58
      c93e21d7 ce301d9b d2e523e1 d475daaf d7fd97ed d9954356 dca77972 dd679571 dfb4563b e11f1845 e15ffa6c e2eddd80
      e4f9a577 e553eb24 e8f45717 ea953545 eb9e3df9 ebd62671 ecb25b11 eed49283 f38ace9b f51ac1c7 f672fe7d f6d91477 f764fb75 f7dece3d f89c3a86 f91ccb32 fbf19f2d fcfce9f2 fe3a6f5f
    y: |
      000b2316 1180243d 1ace1213 1ce3346e 2203db84 343aa304 3792f73e 5a276107 85672cbb 9c50b892 a955017b c08dfeb9 cd590601 cf75de83 d1471995 ef7829f2 f7ca36f1
  pad:
    call: |
      09b4e929 1d9ef6bf 307584f4 72137c1f 8280acc8
      cbe8a7f7 cf0e48ed db51f1f2 efac458b
    grad2:x grad:x y: |
      0371ba1b 48aa1cd0
      6f5d1965 a7cbf7a4 f0f4cd70
    grad:x y: |
      0033681d 008a6924 016925e3 01f68cfc 02490555 05f0bc50
      06d0183b 082b772c 089139d9 0e1c5f9d 1035e698
      11a6acf4 16289365 1a067425 200527f9 202fe3e5 264b0615 2abcfa70
      2b9931b1 2ce68b6f 32cc370d 32e766b6 352f1a03 3660ff20
      376e43e9 3ad63b29 3c8c4a36 3e15ada6 40d01582 46f02805 48595f59 4e155f0d 4f30c3d6 50e9a8ed 5825ef4b 60594ff6 627f4d5e 64805cef 66791467 6b55b858
      6bf6c981 6cef8bff 6fc20b91 70e72195 745d1d49 78aa571e 7adf3bb9 7b1acde9 826b0f7e 832de0c1 83e6705e 87476fec 8cb6a4a6 8f9b24c8
      951d5087 96e09a73 9a8614e0
      a031589b a3c0c041 a5984383 aa4e40bf aa99461d af1531b0
      af7d5101 b0b087b4 b34ddb2a b467483f b65979d7 b7e78475 bb879e6b bc8efa2e bccbf388
      bf2bc3d3 bf39e5c1 c10c908f c141b824 c19847be c324e051 cac9406d ce20deee cf946d25 d123c584 d2d8752d d5145017 d8563b55 d93e362a d9a2941e db386c33 dd0320d9 dd52312b ddbb1570
      de843924 dff8e501 e1de34a3 e2fc5ae9 e511f149 e5298f95 e5e645b3 e9127305 e9ab0189 ea1036ca ee35c016 f2f5ffdc f7ee84e5 fc9888db fe0b28b1
  pow:
    grad:a grad:b y: |
      0244bfde 03881ef4 066ef46a 07daa15f 08eddd86 0bad3cc9 0c510761 0d0693a6 0f286d62 126516b1 12b14c54 199c69d6 1d2c6d18
      1f221e0f 1f3e40a0
      20a57042 21222915 21b9fb4a 222ae006 263333c1 26e0d990
      26edf688
      279a8875 27b3b0cd 28bef072 2a28bd82 2c67a186 2d2a7cb6 320874a8
      32811423 32f569e1 334136ba 39297227 39c39a0b 3af9e190
      3f578e29 40482cbc 41d590fd 4336abf2 454857fc 471cb0fe 492cc8ae 49ce10cd 4a1a84eb 4c5a9c09 51ade131 52eb9163 5406b3d4 560d4044 5661da87 583539d3 58b37ab4 59852556 59f488a5 5bf97376 5e48b3a3 5fd9f8e2 63b3062c 6493b069 66128fc2 67a4887d 6aebbb96 7167b67d 72ce6c55 73aad5ac 73c1aceb 75eeda10
      770311b5 7ba4b4dd 7e4ea01f 80fbd179 83b44c08
      8485ffe4 87a11997 87bcef7c 88641407 8d7f14b9 8e4f09e2 8fe46c8e 9113cb97 949d8326 950e727a 9532217a 95f8959d 97e2d14c 9a50e4bb 9b8e39f7 9bf758d9 9c027ec0
      9cf3de1c 9d75834c a25d0ec2 a643431b a7be9802 a990e3aa ac82646e ae69ad65 b1ff0a41 b2468d05 b25a8692 b5fae2e3 b6675007 b6c3f27b b781f64f b8ed89d3 b9d35660
      bd9b9513 be42723a c37d1c90
      c3a374b8
      c57df9e2 c5b273bb c6a87afe c85954d0
      ca159216 cbe0d394 cd9e2f9a cdda4d8b ce3ba349 d09264fc d304ed70
      d426b4f8
      d69dbdbb d721d758
      d842d717 d88ea9ca daf3f870
      db41bb38
      dc1ec76a e114a697 e191e022 e345a2eb e660b967 e6ec07c9 ec0ff406 ecd0f0c9 ed2b346b f22e2c39 f238c892 f2890fca f3854955 f40531dc f56c54d0
      f5d67398
      f71e2434 fd729e7f
    grad:a y: |
      0b3c2a17 1146cf0b 6edc1db4 6ffa533b 80ab9b1c 93dc0b95 a1c83783 a76cbdfa af3bd6d2 cadbe171 cf3765c7 f91b427e f98adcb5 fd2359d1
    grad:b y: |
      12bd67b6 22299678
      23fc7e5a
    y: |
      3a46904a 648b1f01 8cd69274 d21b1d3f
  prelu:
    grad:weight grad:x y: |
      009009e7 011a99de 0b1673f6 0b6b1f21 0b902e56 0dcb8601 0eb4c696 11b8c9e7 13822ced 13ae6ee5 14c61943 14cb9bca 15e54976 16ddeb95 1746d509 19c8b0fc 1ae0180a 246b2577 28a61595 2d4e810f 364e8523 384b412f 392d12be 3a27459c 3b75e686 3cf2cb09 417f65df 41b9524c 45b0a035 4869d7d6 506e5adb 50dedf99 61e0e958
      6385b12d 69b5cee7 6ba71032 6fc212d0
      708b68d3 7513eb24 7a76a648
      827ff49f 82965dbf 841fcd45 879f9fa5 8c023eeb 8c47da13 97cd8015 980a61aa 98f8b41a 9ab5e107 9d02935a 9f104d8f a551ed2c a707b86b aa8ee94f aebd0ee1 b107fd88
      b3154271 b8b57a04 bfe3d0c0
      c4210d93 d61f17b8
      da7e6ac5 db388024 dd233e5b e006ee77 e07144fe e50f945a e5d86fce eb2413e0
      ef37024d ef5f1a07 f4d9235c f5a5bb0d f884be37 f9301266 fed86be2
    grad:x y: |
      ce8c0bc4
    y: |
      1b718426 531bcd72
  prod:
    call: |
      a3e1d624 ac96ce04
    grad:x y: |
      02c931d8
      02d4832d 04101fea 04f578cc 07a46b8f 0ba512e6 0da2e6ca 0ea48d75 1260b674 13f0b513 162f6ca4 166c754a 1fbef985 21b6b88c 22ed57de 235a8b42 2398efd5 2469613b 2b4d2c03 2d9d1252 31cf4f84 332570d7 35e26610
      370c9be6 37549fab 3790a950
      3b7a5e67 3ce0782b 40614c2d 4354a53a 4725ad81 4d6df3fb 566df7d7 567c7b59 58efac8d 59e74674 5bd644f3 5c446de1 5fc41faf 63b9d167 6439b2c1 64ee537a 6c73ac9f 6f3046c5 722c3234 75e4ce97 76c843aa 76eb203c 7739453a 77efc1c3 8029582c 82dae23b 83589c7e 850e5e19 85fb1d3a 869b6f89 8d13adb7 8edc733c 90590ec7 92cd7f2d 946e91e9 98c4f122 9efb1916 a7140619 a8631e39 a87a3356 a8e7c6bf aab0b869 ab2facb4 b0e1fff0
      b4d61190
      b6be1550
      c161a360
      c1ad109f c25f796c c91274ff cb3a0ae7 cfb4645c d031d97d d3221315 d72fb268
      d7edd6ff d989d086 db78fda2 e29aa991 e2db28f7 e3dbc2c2 ee821541 f3bd9f92 ff73391f
    y: |
      1fb0e270
      2da4de66 538eb807 63ed2d77 688d183d 69161080
      6ce31d00
      77b2384e 8d9ab34e 8ed2ae5f a01bf6fc a0782c62 bbe8ee15 cd11ec45
  reciprocal:
    grad:x y: |
      04f6997c 09e66c1a 0c8c9f4b 0e463d5f 111b9763 119c6fcd 11cb8952 126e7340
      15a86d6f 1973abab 24591438
      2498f17d 252c3c3d 26b6204b 277560ac 2aaff69c 33db7873 36b094e3 3824c7ba 39b23f18
      3e25a82f 4a01b4b4 508e4042 50b02f49 54e3749b 5c619c89 5e8728a8
      5fb43b16 5fcc7c27 64b9eb1c 652eb16a 6742a6a9 6846f11d 6c02db46 6cd1d7d4 70bb69ed 734e9957 73f9b5cf 78bd7f52 792ee334 7bcc7145 8198f0f3 83729c69 8665f065 8f1f2bdc 93cadc4e 97ac6bf1 9b078362 9bd72fe0
      9bf2f84d 9dcfd86b aa307515 b2525b3b b40a6d99 c4906471 c8052783 cb7c5a93 cd1998d1 cd819b48
      ce49e364 ce8a7675 d02facc0
      d57a8d26 d8ecc370
      d94166e0
      dadea8e9 daf89d81 de56dbbc e1f7d92d e2369d0f e7d001be e898a576 e940a720
      ea662b46 ebbf61af efcdc15d fbafb0d2 fccc7bea
  relu:
    grad2:x grad:x y: |
      00d8b731 0a372a36 11bb4cc7 13bed96a 204774e7 23fd4158
      282f482f 28f6e7e4 30a4fc97 3c91dcb4 48e0d357 5296aa59 55e50898
      5d8d3450
      61407021 7028f3e3 759fee1d 7b5598a3 7bd3477d 82c6dd32 839c6b58
      94a30052 94a6f50f 990005bc 9e1e9e47 a96390cc aa3cc82e ade9d8ec ae98b4bd b3c37662 bb89f0d1 bd5704c1 bf512f29 c29b6f9e c36b722b c748dd14 d352f40a dbc7a3ce df9eb451 dfd4bbb8
      e4014792 e462366f e981ae51 f63e1727
    grad:x: |
      0042f053 00e2082e 029b1bd0
      0b5f3d2c 1d441b1d 1da2b00e 26b27ac8
      2e896416 34e4b86b 4b6bcf30
      4cf344be 5f24044a 6ae11a48
      94522e9a 9cb148af b1ecfcfc b2025c7c b3600320
      c2304fca c7e865b8
      c97fdaf5 d1e70f3e d25f0015 d7e30e5b d996fd64 e6566416 f23c6881 fa7150c0
      ffcd5e8e
    grad:x y: |
      050dda29 107f9d48
      111a6390
      197009ab 1a3725ca 1d3b2cae 225e4b1c 2b4ac749 2ce294c1 2e752e4c 35182014 366d9b74 3dc88748
      426d2416 47d75e9d 4ba0f8e4 4d92747e 5f22820e 61c17de7 63e3d4a2 6724f57b 69dc8e49 70349456 723725ce 88f80591 8923700a 8a443520
      9a6aa8bb 9b032f55 a2ddbdc0
      a50c3745 a56b30fe a5d94a4e a6aa2abb a9d7caad bcb1ed60
      c6c0e40f c969f01f cf937d52 d2e4dcce d365161a dcb5f36e e85390b5 f6866ee0
      f9afa9d3 fdd570cd
  relu6:
    grad:x y: |
      011238e0
      03dcf52c 097e0a45 0bc10682 12b0987a 16a7011c 1e025918
      25e61bad 2b90c472 3163a01e 3238046f 3695d82a 3a9ec8af 40ed2603 45c5f5dc 49574f82 4b7c79cb 4d9722b4 4faac492 569baaf5 582c5b1a 5f514add 6248a99c 71e6877a 79b4af2b 7f72b9a7 7fd12f2b 861b61b3 887bc8c2 8e5120b9 922cf33b 963ff8aa b1fc2397 b678f4c3 b8e52485 bbc3bdd3 bfcb2476 c5d4fda3 c6e8ba1f cbe3fa42 ce5978d1 ce7523dd cee2037e cf6146bf dab35d6c dda26329 de571ce0
      e04e4361 e249b146 e38f0743 e9c7bfc1 f6f88f28
      fefa8c69
  remainder:
    call: |
      e794b93c
    grad:a grad:b: |
      180dbeb7 2ebea4e7 4c8a1bd2 57b0312c 6f85d6f0
      789f34f2 810f6f21 bfb088f7 c5af5122 d297cad0
      df18c624 e083f6c6 e6284a26 e88de717 ed0cfa32 fcc52f96 fe780e82
    grad:a grad:b y: |
      0169b6ed 04fe1129 07e26ca2 13bb1f00
      1470e72c 1929618d 1e01ec1a 228ca229 256e5ce8
      25bd1c87 296a2c71 29ab17e2 2a1b9ebe 2bd114f7 2c6562b0
      31180c9f 34c076fe 374865d1 39cdb5b9 3fc76633 43b2624c 44cdfc38
      45d8bfe6 4b07d54a 4d9bb79e 4e4f5089 4ea2a706 4f06129b 5004476b 55b09641 55c33c21 56217a6d 567abb65 5752cdda 5ee1f8c6 5eed87f2 5fdfcd7f 60220b2b 655e9700
      673a775c 697d14c1 6d99c0e0
      6dc5163e 715f6152 74ed37a8
      7b766f38
      7c0b88d3 7ce4aa99 807cf84c 81f31679 8b5bfd66 8c0dcc5f 8c7c1a8d 8d6dd0b4 91019235 94203550
      948d01c3 98a43026 9dca497c a2cde6d8
      a3e59067 a4b31ad6 a580cff9 a6340946 a891aaa7 ab063acd adc879c1 b1d1f154 b3e72a6f bba2041d be68269b c29cace1 c5e3efe0
      c7c321c6 c8cb5b02 cd7ae804 d24fba3e d49e8599 d6cc7a7a d8d23f0d dd112cff deacc303 e10c18f3 e8ec2418
      e9a02f34 f071728a f355311f f691bdd1 fadf6714 fbe69275 fc2d6a59
    grad:a y: |
      4627b3c5
    grad:b y: |
      ad1008c6
  round:
    grad:x y: |
      0050fb46 0391bf64 09d907e6 0b6968ae 0e1af9f1 12082e46 14e935b4 1c5870d0
      1e03c638
      1e291600
      1e6d5125 21877f1f 26f60238
      2bbb8b6a 2cae41ef 2ef5f707 2f3771ff 2f7ffe98
      37c658e8
      3fe1aa79 41722fcb 4f5ba99b 51e926f0
      55991c34 59751632 5c4d3fa8
      5d6ec1a0
      5f924fc6 6344a127 65fa8944 6980c21f 70d5b544 710528ef 73586853 74052024 76a32819 7d1da404 7f59f6bf 80b27d99 81dd4f6a 83f5f634 8b192c52 8e7a6fa1 8e857a78
      930e787b 9704a107 9958a59a 99aa170c 9b05e526 9be20e47 b242ad31 b68512d2 b9b4ab85 bbe8f2cb bc7bb153 c400cafc c4f3cc9a c6a87a72 d18f81f9 d5c2097f d7d78a08
      da981274 e02f5e0f f405fda5 f49aa3ad f65e4b4d f6f00bfd f9693d65 f9a1d12c faada44c feedf853 ffde8eb7
  rsqrt:
    grad2:x grad:x y: |
      0083392b 05fc5a63 0a9a3b4e 1ace84ba 216fb92a 22f51e27 290785e2 29239a5d 29d3a1c8
      3ad9e2e3 42a19e1f 44dc1151 53cc781d 54cdc555 5c81e622 5ca5f99d 5e4d12d6 6bf3148f 6c0b1f49 7085e29b 71ae5909 72c20b6f 75214554 8879e025 94018211 9431fddf 97fd5e2d 9ede1e26 a057b0f0
      a677f040
      a7d845b8
      b308c655 b611de2c bdfa15b9 be5dfd5b c3c43d34 c7e5cc6c cbdb9e9b d2586a7b d5a41509 d5a9a5cc da12050f eceb38ea fa8b10d7
    grad:x y: |
      04ad3caf 0ded668c 320e9068
      387ffbe6 3fd4de13 471d5573 4d55edf1 590f1b59 5b319a59 627ae82f 63b85722 67eb8377 70451457 743cc383 7969c8bd 7eb2e57a 80652343 833603a0
      8a05b8c7 8b2bf00e 98189922 9dbe1f2d 9f0b7880
      a82c8247 b2232edc b45151c5 c9bdb90e d0cb2974 d4e36510
      dd26fd1b edd9ee09 f01a6112 f209f8c5 fcceff92
  selu:
    grad:x: |
      01963ef0
      15c2e06c 315a0c00
      359a84bc 67ba4c1c
    grad:x y: |
      036c7c47 06caaca3 0ce42fbf 0e73fbc0
      10555e2e 12139686 1c1fa1f0
      1c249167 2310495f 2784edf3 2f25e24b 3ad6b4db 4999e700
      51aa40cd 54ad2f91 576c6bb3 5eda09e8
      663b48b2 720bd6ef 76ce0038
      7eed3f56 7f112ca2 8de27982 928c150f 952a8359 9699d502 a2ae5c03 a573b871 aaeb3dc6 af7bdeb8
      b935b467 c5d52bc9 cbead1f9 e1b0673e e278c605 e54440c3 e893ccda eded97b8
      f6930037 f8cce4ac
    y: |
      4f13927c a4b1e960
      adcf8905 cd57c3db d86df57a fc9a062a
  sigmoid:
    grad2:x grad:x y: |
      0994e895 31615fa0
      39096368
      44c323df 4b46fad1 4cab1f17 5905d83f 59b32818
      6368aa04 738b3140
      762adde1 7eba6c5c ae77046e bef4c662 bfbe9ffa c274df4d c4eb1fb7 c84ef06a cf1380e3 d3bd44d9 de1df45a ef47b42e f132f184 ff701593
    grad:x y: |
      07a3ef74 0af60740
      231949a8
      2397ed4b 27acffeb 295ad147 2add7213 3f649a2a 41b6cc4d 448f5f62 47e71810
      48b9b926 50c2abc6 55e212d1 595fe220
      5b6ef9d2 67a41f4e 68a5cfa4 68c81dce 6b86e7ff 72d115f3 73f0c1d2 7dbc36a1 890b6b1c 8bbba76e 9aa57ee1 acc48395 af37e38b b05942d1 c1301dc0
      c8a05648
      c92dee6e cdefc494 ce470334 cff1729e d79408fa dddcb078
      e088a3a7 e1cc3f86 f314b2c9 f4f04f4f f8bb0d24 ffbc3a61
    y: |
      0106db6d 0ff8e488
      1cc00a73 3560a905 40c2d57a 4f65f002 604af5dc 6962760c 8bbe6d75 8bca2344 a21ece03 abff184d b98c2edb
  sign:
    grad2:x grad:x y: |
      12f544cd 42558721 44fde48a 4817c488
      6a7bd7f4 83089cbf 8bc9a319 8c6b0a4b 8ef0046f c578f0bc de5a1b7a ec10384d f1751ea4 f4efddba f51b65cc f603e3ae
    grad:x y: |
      034c0952 040afd0d 080d6d3f 0b51fafc 0e6f87e6 18772e8f 1c9b4fae 307046b2 31986067 3a4b60a0
      47a0f730
      49c7b3fc 4e9426ea 50e880d8
      57fcbea1 6604f128
      688ff2ee 74705e33 80c7038e 90633d6a 93f312f0
      945984ac a1cb19c6 bfa133d4 c890bd45 cd9414a8
      cf9e2868
      d7d3e7da db47fdb1 dd9b5f58
      f2b4d79c f5296413 f7acf4ad f8fce204 fad8da5b
  silu:
    grad2:x grad:x y: |
      0e5e56b6 17524e0c 176d006f 1c742be6 1f3a72c4 270e951f 32c57af7 335b2e38
      463a3a1b 61337e5f 62f03273 6a980ebb 802c290a 803cd6f6 9082303d 91e5b29e 9922f14f 9b6c0783 a8128623 aa59aa73 ab64fcd0
      b3cbaabb b443025d c9d4736e d7c7e269 ea9de9e8
      ec2ff229 f0cea62d fa539436 fde669bd
    grad2:x y: |
      27e21eca 5dfdc71f
    grad:x: |
      8d762fd3 bf30224c
    grad:x y: |
      01690eb9 0296ebc9 0a1403db 179e4af7 253b0605 2db9ee17 3e3ee981 429c5a15 4529ed5c 4b9c95fe 4cac0967 5049c861 535e1e46 5e6f0529 611813d9 623c3688
      6afe841a 733a6414 790c67b6 80e02df1 9eb537dc a79bb264 a9408e87 aac1d760
      b44cf290
      b782467f bd1782fd e0352862 e12e1199 e4aaee09 e9e08930
      ea5eb5ba edbc4102 f5882caa
    y: |
      04abb5b4 101db3b4 1cf94c29 313928de 6a026a61 92e5fb23 94f8cc15 a16a517f bdcafefd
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
      09e1dc66 0f3a3384 14c11897 159c0fe4 17f94759 19175823 3c73410c 5198b250
      5bd00ad2 5d03a1b3 5d73017d 68b50b3a 6cc21e11 6f350ce2 708d3061 7525ea51 7eb7b78e 80713e23 8192b7ec 849f9364 8f016562 9478a515 99b2a5c7 9bba8b62 9c6556bb ac2038ad aecf86c7 c1eba2ba c2750903 c34d672d def31fbb e1f7a3d4 eec4a764 f220e320
      f8c24578
      f9bd3936 fb8d6e39
  sinh:
    grad:x y: |
      00db7ddb 01431837 06655f6d 0e17afa8
      0eec7a3a 148bc09a 162d43ec 169ed122 1aa70046 21195df0
      2392e75d 24794043 2695b98c 28e10dd9 297aa4d4 2993f2cc 2c117c8b 31979566 3f8de09a 405c1c32 4069bd4f 45601442 47c58a67 4a2f9ce5 4d8d32e5 4e4c76c7 51db3c3c 598d3e88
      59b300f4 5dbefa5f 61637319 638f3f93 68ea8fb9 74f3a3ef 7ac4a40e 7adef134 8044fe52 815324ea 837a1a9c 84d8b93b 87630950
      8d89461f 976d6d61 a06a4d14 a2cebcd1 a464b830
      a55e01a8
      a8f3879c aa10536d ab544a49 ac794b9e ad37f7d3 affc49ae b14a2451 b3072745 b689415c b7bb532c bd23d478
      bdead36f c24d1fd7 c48f31d3 c9545aa2 cda48af9 cecd67f2 d0dbef4f d7b69a8d df04fc66 df34729f e02c059c e167e887 e1d13135 e29de2d0
      e5a85984 e67b5f7c e91e9542 ee03574d eeef029e f01b7741 f6c93c4c f8999f53 fa5b2787
  softmax:
    call: |
      0eb89fd9 6f3719ec
    grad:x: |
      5159d61e 631fdb81 d55a1eba e71c1325
    grad:x y: |
      05237aab 091ecff5 09817d6f 0a4d4fe4 0d81db05 0d971463 12817943 136e6b52 16591353 170644ad 17e5c55e 1e44e0fd 1f2d4e17 207a152a 25268ee4 2bc22674 3eb6ea18
      3eef66c6 3f9436d0
      41678847 4178836f 42ed38b3 440a04fb 44a933cd 450d0882 465acad2 4809f8c0
      4b8a05ad 56df4330
      594f536e 5d5acefe 62dd5da2 635e8104 63ba2114 6726fd1e 6949d892 6f063091 6f99dfb0
      70eff018
      774b051d 7788cdb6 7ab49f02 7b3d8751 7e7b5ae8
      80c45baf 80f572d2 833f900b 868bb3ac 8c9cea3a 8e03c2bf 8ecc2413 91a01f42 91b931d6 95cc203f 998262cd 9a55d21b 9b2e820d 9bd7f97a a1683c92 a3b42354 aab0b5c6 ab2ccfd5 abb46c0a abc86fc5 aea5e379 b01e6e70
      b1ac3218
      b29bd062 b3e2399b ba8623cc c0705c12 c10ec026 c11793ae c1b28275 c5bf9857 c6daa167 ca01b7a5 ca583b7b d085c70d d0c529e5 d92791db da179782 da5b2eb1 df757bc9 e2c3ca92 e58f24da e8ecfbeb ec1f3b21 f013c962 f1fe3402 f2757e64 f348cdb9 f41af514 f92049de fcac006c ff5bc9d8
    y: |
      060a3758
  softplus:
    grad2:x grad:x: |
      0ff38636 1bde3d6c 2bbda81c 47161c71 683919af 7239c681 90e5ddf8
      988de130
      e547a187 ed2f9d4f
    grad2:x grad:x y: |
      025fa594 0a05e11d 133f45b7 15d3f3db 1a6a0991 1bab3118
      1dcec21a 1e3a1da2 21163f12 2a9e6a3b 32445944 3843ec82 3c7350ad 3ca2755c 56b979f0
      5b09e6c7 63f05d15 78407c41 8a56e96a ad5fad2e b53f8b63 b9c93edf c00e3014 c0790e14 c2c3e74e cf2052b6 dba9ab76 deaf4bd4 ef2135ca f23f038b f2be8535 f70fe8a2
    grad:x: |
      7e166414
    grad:x y: |
      0bdf01b2 0c68a275 1c8f6a72 248cb12c 267d9ae1 3e4d9cd8
      49d12cd2 4f6e7765 5176344c 59f4dc5e 5cb93791 5f3d7c67 60718fa4 658a301c 76777ba0
      7686cbea 76dbd980
      82703816 82c0261d 9a56b595 9aad6725 9b8c7813 9db170e9 a459cc66 aa1040a3 ae1ee579 b03c9798
      b26336fb c0e67116 c3cf7436 c8fb82b8
      c987ccb4 ce201794 d2464e13 d42dd088
      e66bdd17 e6a8c96a f4d2e707 f8dfffc8
      fafc98ac
  softsign:
    grad:x: |
      00a80a3b 224b0b52 32ee07a4 5854d287
    grad:x y: |
      0318eb55 07bfe71c 0b99de8a 0d192dad 10355b85 12d170c1 14fcd4a7 15b4a62c 163b6612 1b6250c5 26bad938
      2c909ace 2ff06d2e 382cb2e7 3e1536c7 4069832f 4159cefc 49bfd3b5 4bf9e29e 4e071690
      4f20494b 51ca4566 535d9ac9 575d139a 582ea26a 5ef51d86 5fdffb88
      6487d6c4 6690d66b 66cf07a3 67a7b5e6 6f1b3076 6fab7ff9 70f0fe56 713a5b8c 78721644 7ed2abe2 819d125d 857bae9f 8bf791eb 94668c53 9513022d 98c94fac 9a6406f8
      9c0eb09b 9d0ef183 a27e03d7 a2d488db acdb0de9 ace38f3a b3191969 b6a890f3 bd6d42bc c0802a01 c30ee368
      c72e0370
      cea7ffd0
      d4d9a59b d6fc56ef d7854b2d d8a3b544 d8cb510e d9797196 de803bae e188fa0e e1c4f02c e249be2c e62e96ae e80106ae e9accce4 ecc63631 f0d9d2e0
      f69c7e02 fb82cb88
  sqrt:
    grad2:x: |
      fcc82c32
    grad2:x grad:x y: |
      03c35d35 0668a68f 147cf87d 342eab10
      361fb041 3e778c89 43bdcc3e 44ee050c 48b4e6df 4a3cb004 4bd5f0f6 554b93fe 5aa06ce9 5bd50a1a 60d040dd 6ac3f999 6bc100d2 6d35f440
      6e6321a8
      73fb5acf 7ceb3088
      80554c0c 9e372bf1 a31cd68a a7c4a1f0
      a846ae1c a909eb8f b7978887 b8c0701b c235f4f8
      c3f62969 c50a30ac cc144986 d4c3ab38
      d5960154 d9030f5f dbc16876 eb95578e ecb31a1a ecd92cb7 fa4a95d9 fab9048a fe524419
    grad:x y: |
      06d9f7cb 10ad45cf 150eb73f 1655a8c3 172698a9 212f5e3e 2d91d4d2 2daf9e66 4ce1346d 4d67f9ac 58f598be 599c8cd6 6248fc72 680044f0
      7973a907 7dce7a0f 88503019 9263ceaa 9a7a1457 9a7e3d04 ad2bd16b b0a815cb b91fb8d2 c0cf9e4e d73408be d840971a d8e87404 dcb24dcc dd14e946 e920d0a6 ea069a85 ecc64803 f23bec98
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
      0860ec24 0e0f35eb 0ff0cc4f 1bb7acd0
      22dd9d30
      2615b7e9 43ad7d8f 5af59f28
      5c0a6e3c 5c1f3e83 63374bff 6a423367 6e59331c 75da9af6 763fe0e5 771ab477 77cae8cf 794c901b 871c79fb 9488ff53 9c2d0f74 9ef8fe43 a8bd3381 bb20cd8d bdab3580
      ca868fc2 d2a2ea54 d3fe042e e3575727 e37ace7b e5a98a1c e652b89e e66c9944 efe1329e f1ab7723 f9b6848d fc8caffc
  std:
    call: |
      585cb314 bd299732
    grad2:x grad:x y: |
      49d2357c 4abf2c45 54d18bec 7131602a 7bc6096a 8229c284 9c47652d b9a78eeb
    grad:x y: |
      02fd239c 0fbfeb83 1471b8c7 16e6c8ff 1711bfd2 18ff3e26 1f17e6db 2228393d 226b654f 244a2bcd 2692a38c 2951e26a 2ad37349 2b7311b0
      2cf5bb50
      33555344 34b52b2c 36c0478d 3d92ca54 3edb35cc 41c1016f 4468ac89 4694063d 48d256e3 534e3bbf 555b9d96 5ca96329 5cb0d9e6 6400a3e5 66a26837 6a316406 6c39b411 6ce47322 7020230d 71b38b96 724ff836 7cfb3ee0
      7d44de68
      7f178059 83fbdf2f 8504d62b 89d10ebc 8a657ad9 901aef49 905386f5 905438e6 90b7fe58
      91e59291 9286b556 9823e87d 984e755b 98532e9f 985a0997 9b81abd0
      9d85d020
      9eeba2e6 9f54e590
      a2a78ac7 a7f96602 a8ae09d7 aa1c0408
      ae883796 afc3ddbf b1fa9906 b396bd3d b4ed5493 b6b27240
      b79ed82a b921fa98
      b9dc470f bb970323 bc650b5e bf7b3d38
      c0f307e2 c225fa90
      c4a83625 c6420976 c699b54e c92597e9 c950c8b2 c9b5344f ca6c6871 cccf61d0
      cdea5203 d64804f3 d790833d dc97387a dde6bfd7 de90b6b1 df875113 e4885080
      eb8559e6 f061eeb4 faeaab77
  subtract:
    call: |
      21b8ec4b
    grad2:a grad2:b grad:a grad:b y: |
      05d7e019 147f5702 19790eec 23f66aff 25920b94 5603f8ec 564dbb9d 59f32e4f 5ad2b563 719f60a1 76e501df 826a4474 87baa3f0
      8dee31b7 98e36e79 aaf7526f aba2f086 b078abc7 c408002b cb2f6d11 d5989c64 deaee10c e718d9ad eb60843e ebc99422 f0247100
      f61c3c3d f868887c fa70e347
    grad:a grad:b y: |
      04a0694f 04d8ceca 0905bb56 094a10c9 0c3b642b 0f7b4758
      10292394 12062977 15dd0336 204f9e5c 26651517 3132f425 3af717d1 413f7ee3 4409c17c 4a219928
      5042149a 5253baa2 54686fb2 5574ab05 5a0430cc 5b1e42b3 64c34956 6732a69a 67b1470a 68165918
      6819f0a2 6a47b6a9 72d6f641 731a6283 74ba7e53 751e3616 752b3512 75649e8d 764fcce3 79bb971e 81d3c330
      82bfffab 858e7a97 87ad3f3e 8828e8bb 8bcbfeda 8e459434 8f0cd626 8f30f35f 9271c7b3 94f310ee 99390023 9ab694a3 9b625da1 9caead1f 9ef0eb14 a080b7d9 a0df320f a116222b a1618d84 a1e05c49 acdf176d adb3f61c af08d2cb b01ce7fd b0abc3bd b2c162df b61605fd bd24cf49 ca772026 cb8486ac ce404a6c d079b6ab d1db2302 d3973646 d6c0ceb8
      daf9ecd5 dc542ff6 e32b5767 e3cf1f14 e4fe9a28
      e55825f8
      e6b174ca e70cdf28
      e86e1e66 eb891f3c ee4013e0
      f06f9377 f583f051 f874aee1 fa5f82b4 fbcc1ae5 fdb2e6eb
    grad:a y: |
      008f4e3a
    grad:b y: |
      ebb8f539
    y: |
      8b1c93fc fda0cfa8
  sum:
    call: |
      b7edf5b6 d97f1f71
    grad2:x grad:x y: |
      4a5ce003 5616c849 73f6238f 7848dc15 9e802688
      bb60cd4e
    grad:x y: |
      000f766d 06ec464e 08b2fb61 0be0c494 0c38f854 12e400cb 188a46d1 189dbcc6 1a11e8ca 1a37f2fd 1a95e3f9 1c9e9ee5 1e699fc1 2470430b 24e9db7d 2825413d 2a56c07d 2ce2b20c 2ce66638
      2e5eca96 2ed1bb7d 3035e2c2 303617b1 31a3fa2a 31acc548
      32631bc3 353eed14 35a10db2 361a7785 3796a245 39b136e6 3aca501e 3b28b9e0
      3e60056a 41245499 428e1620
      467eb17e 474b17eb 49ec5763 4ac1a6d8
      4d16cc65 4d9252b3 4eab62a5 5064f08b 515c70e9 52f2af51 5703db07 582f9e88
      58f0ff0d 59c44217 5a8715df 5c640388
      5e52409e 624fdaf0
      652cbd48
      6884f7ef 6dbb4cdd 6e31d5ee 717543ef 76272181 79ed5c79 7bae7d18
      825bbe21 82907c3c 858022a4 874f9162 892356c7 8a593653 8d4d46a0
      990c1160
      9a1f12fc 9b0045b5 9f72b811 a9bcda40
      ad731faa ad74bbff af64b2de af9d23d2 b11d8e35 b318258b b4d162f7 b5d35307 b7c270c8
      b811b214 b8c1b039 b8cb9a12 ba1c3f18
      ba9b45d0
      bd30c46f be801a47 c7e72a03 cad758d7 cd41f645 cff70ffe d10fec27 d2e4fa03 d65a339f d6b6cf99 d8513b85 d96152ab d965869f dba3d162 dc40d39f dcadc5a3 dd46be35 dd8acf4c de47faf0
      de7c08d5 e0a154de e37444ef e853b678
      e9e5dcfd ea06a93b ea06cf93 ec3a054a ec6776a2 ee22be44 f25b1bf3 f4378063 f44c670a f608fb49 f7a925e6 f88fa5e9 f8a0f970
      fa058c1b fc05a6dc fdb10261 fe057604 ffa9909f fffa90e9
    y: |
      060024de 07c91fbb eef76603
  tan:
    grad:x y: |
      043d7964 04444911 0a0a7e85 0c10694f 0d4f090e 0e0a016a 0e702e71 120dfdf3 12f2a960
      146159e9 1a704172 1d44a34e 1ddd419e 20c49400
      233f6c91 234d0d55 2943e403 310d0f94 33436964 355f44ac 3be2b31b 3dddacbe 45ff3530
      462a3dd1 4cc74f23 4e513233 52fb99ab 535c3dd6 59fec929 5a9253a4 5d0ed4b7 5e5b1c93 5f16e203 60bd9434 67f19145 6e3889e3 7015a750
      709fde07 7e22a0b1 8281b98a 852d8a3c 8a95fd0c 8b08452a 8cd3a83e 942d536c 957d771a 95b99163 988776a2 98c25372 9e2357d0
      a24b5b68
      a42740f4 a6736892 a7e604d6 aac17b3d abb1caba ac8d294a adaebc54 ae1b545a b066a52c b0f1f7e1 b2b0d527 b8ec044f bd6a5072 be95a5a1 c5e4fb14 c77589a7 cd4eef9d d3d114ed d5d24d8f d92f5535 dbb92825 de0538cf e53dba69 e678b20d f08a24d9 f08ff643 f267bee1 f62b681a fb111ec6 ff53b76f
  tanh:
    grad2:x grad:x y: |
      02ccc7d8
      13bfdf56 15faac34 25c5839c 2e422e25 3b918f83 49dd84d0
      52bf9b1d 545df7f0
      56265d69 5f5d9714 66f2810e 6830ec83 6d1b9a8b 70a5a9bb 84b3e8fa 93311faa 934d50a6 992200d2 b4385bee b833477a ba6b9a54 c0744381 e33dd907 f221a1ac
    grad:x y: |
      05075396 070cad0e 12c2a3e9 19bd835b 1dd67dd3 207cc330
      27eb67d5 2ee3e3e6 2ff6947b 329e3064 33ab83c4 40547870
      4a1cc0f2 4b094988
      58c79083 63a25a8e 647effbd 657d2ed5 667c4db1 6de87c25 6f7b7dae 794f4417 83ca91e5 86dfc726 91b77522 97150733 975fd4af a2cd49c5 b4604cd8
      c3bda97a cb4b7833 d027689a ed0adee6 f58bf0a6 f90ae501 f9cc5999 ff086d44
    y: |
      043337a0
      0ebd4414 1d51e683 271de762 79f97717 7b1f386b 9521781d 9b256c6e a7677582 b9561a46 c0b697a1 c5c1fc1b cec5a8b5 d5444a28
      d8a58088
      e1eaad6b e6ef2cd9 ec615f6d ee871011 f0d502d1 f78a8556
  var:
    call: |
      216d1982 93a14416
    grad2:x grad:x y: |
      350feb92 57ba922f 583dfbbc 6a29c7aa 725a79e9 9f2c7cee bacc9728
      fd990553
    grad:x: |
      a536fd5e
    grad:x y: |
      0417a02f 049d66d3 059e8f98
      093311d6 09f39828
      0a90bfef 0c5e61f9 0d31084d 0e3eeea2 1041b08b 147aa611 188ef251 24a9f4aa 255ae5ec 2598c9bf 279e4dd4 2a7a566f 2af6fcf0
      2b6ad7e7 2e0924a7 2e0ab990
      33f9109f 35c777e3 35fd1ae8
      40d3b6ca 413d7c46 441ca0dd 47a8d4b8
      48376456 49e6c94a 50487e41 504ded5b 51aedcb3 527aa416 55611959 5597a7f6 55bf6e0f 57a52996 620e73de 6430158d 6523c051 67d1aa69 695a7dc5 6c2de623 6fe238a8
      71315034 71674553 740a6e14 74ec54f9 75598b2d 765aad42 774da6f7 7b485e49 7c632f28
      7e94c14d 7f2f58f9 80ba2c2c 85d018ee 8b820566 8c0caf0e 8e338fe5 96c94c38
      9754942b 98b32fd3 994089a4 9e4eda63 a1cc9304 a1d644e4 a6cdf9ab af11ddf4 b0e02ad2 b29be90f b5805440
      bd5194f7 be6cb78d bebe6e4f c1b03529 c416ef92 c74e4d22 d01ea917 d3eb09b0
      d4f0b4ff dbb6e9aa dcec48d0
      dddc2122 def0cce0
      dfdd8a5a e16e9ca3 e384a3f0
      e631f316 eb5f0ded ec309893 ec38bf47 ec9cad5e ed20f016 f0a0fd92 f1b22f2b f2f324fc f3cda82f f74c996f f8235424
    y: |
      33ef21cd 459677c9 6ab97217
  where:
    grad2:a grad2:b grad:a grad:b y: |
      21508bb8
      274fa133 2db0ed02 46989572 4791cc3b 50d173c3 8e0e7bb3 9c9ae776 ae118ab2
    grad:a grad:b y: |
      02f0c387 0d08fde1 0d46f4df 1095dc4c 11dc9e5e 2e0e1d79 2e33a79a 3bef5f17 3e05d944 40e36671 47c7ae07 4b0ffe62 4f2fec6e 519e0c08
      52528241 5254b115 5410eef3 63978582 7f5e561c 9720d83f a3527317 a6e5dffc acf01504 b2692274 bb98b1d3 d5326247 da84fa27 e190ed48
      f9bfa05c fb5a433c
    grad:a y: |
      ad775f76
    grad:b y: |
      4640e475
