# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: a-constant-of-the-formula-is
  reason: A constant of the formula is rounded to float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    gelu/approximate[float64,derivatives:second]: y imprecise 7.79e-10 1.43e+06x, grad2:x imprecise 2.17e-09 1.24e+06x, grad:x imprecise 1.23e-09 1.54e+06x
    gelu/approximate[float64,tails:grid-1..1]: y imprecise 3.27e-10 8.86e+05x, grad2:x imprecise 2.91e-09 8.25e+05x, grad:x imprecise 1.28e-09 1.45e+06x
    gelu/approximate[float64,tails:grid-9..-1]: grad2:x imprecise 3.74e-09 7.69e+06x, grad:x imprecise 1.23e-09 7.04e+10x
    gelu/approximate[float64,tails:grid1..9]: y imprecise 9e-10 1.75e+05x, grad2:x imprecise 3.74e-09 7.69e+06x, grad:x imprecise 1.23e-09 2.3e+05x
    gelu/approximate[float64,tails:grid9..1e4]: grad2:x imprecise 1.43e-32 5.99e+06x
    gelu/approximate[float64,tails:x=-10]: grad2:x imprecise 2.83e-40 5.73e+06x, grad:x imprecise 1.65e-38 1.01e+10x
    gelu/approximate[float64,tails:x=-17]: grad2:x imprecise 1.44e-164 4.91e+06x, grad:x imprecise 1.3e-164 3.82e+08x
    gelu/approximate[float64,tails:x=10]: grad2:x imprecise 2.83e-40 5.73e+06x
    gelu/approximate[float64,tails:x=17]: grad2:x imprecise 1.44e-164 4.91e+06x
    gelu/approximate[float64]: y imprecise 7.79e-10 1.43e+06x, grad:x imprecise 1.23e-09 1.54e+06x
    gelu/edge[float64,derivatives:second]: y imprecise 5.02e-09 1.11e+07x, grad2:x wrong 2.33e-08 9.51e+06x, grad:x imprecise 7.36e-09 6.93e+06x
    gelu/edge[float64,special:x=-0]: grad2:x wrong 2.7e-08 3.77e+06x
    gelu/edge[float64,special:x=0]: grad2:x wrong 2.7e-08 3.77e+06x
    gelu/edge[float64,structure:halves]: y imprecise 4.99e-09 8.07e+06x, grad2:x wrong 1.84e-08 5.88e+06x, grad:x imprecise 7.89e-09 6.42e+06x
    gelu/edge[float64,structure:minus-one]: y imprecise 4.14e-09 6.54e+06x, grad2:x wrong 1.64e-08 4.91e+06x, grad:x imprecise 6.2e-09 6.84e+06x
    gelu/edge[float64,structure:minus-whole]: y imprecise 3.7e-09 7.61e+06x, grad2:x imprecise 4.94e-09 7.16e+06x, grad:x imprecise 5.41e-09 7.32e+06x
    gelu/edge[float64,structure:one]: y imprecise 4.14e-09 9.06e+05x, grad2:x wrong 1.64e-08 4.91e+06x, grad:x imprecise 6.2e-09 1.08e+06x
    gelu/edge[float64,structure:whole]: y imprecise 3.7e-09 4.52e+05x, grad2:x imprecise 4.94e-09 7.16e+06x, grad:x imprecise 5.41e-09 9.31e+05x
    gelu/edge[float64,tails:grid-1..1]: y imprecise 4.13e-09 1.1e+07x, grad2:x wrong 2.48e-08 5.8e+06x, grad:x imprecise 8.4e-09 1.47e+07x
    gelu/edge[float64,tails:grid-9..-1]: y imprecise 5.02e-09 1.32e+07x, grad2:x wrong 1.92e-08 1.23e+07x, grad:x imprecise 5.4e-09 1.75e+07x
    gelu/edge[float64,tails:grid1..9]: y imprecise 5.02e-09 1.3e+06x, grad2:x wrong 1.92e-08 1.23e+07x, grad:x imprecise 5.4e-09 1.02e+06x
    gelu/edge[float64,tails:grid9..1e4]: grad2:x imprecise 2.39e-23 9.07e+06x
    gelu/edge[float64,tails:x=-10]: y imprecise 1.32e-28 7.73e+06x, grad2:x imprecise 2.05e-26 7.73e+06x, grad:x imprecise 1.89e-27 7.82e+06x
    gelu/edge[float64,tails:x=-17]: y imprecise 3.46e-69 8.48e+06x, grad2:x imprecise 1.61e-66 7.07e+06x, grad:x imprecise 8.55e-68 7.08e+06x
    gelu/edge[float64,tails:x=10]: grad2:x imprecise 2.05e-26 7.73e+06x
    gelu/edge[float64,tails:x=17]: grad2:x imprecise 1.61e-66 7.07e+06x
    gelu/edge[float64,tails:x~0.0001]: y imprecise 6.14e-16 1.01e+03x, grad2:x wrong 2.7e-08 4.59e+06x, grad:x imprecise 5.99e-12 2.2e+03x
    gelu/edge[float64,tails:x~1e-20]: grad2:x wrong 2.7e-08 3.77e+06x
    gelu/edge[float64]: y imprecise 5.02e-09 1.11e+07x, grad:x imprecise 7.36e-09 6.93e+06x
- id: a-float16-sum-over-an-outer
  reason: A float16 sum over an outer axis is accumulated in float16, and stops growing at 2048.
  version: 2.22.1
  cases:
    mean/long-outer-axis[float16]: y wrong 0.408 118x
    norm/long-outer-axis[float16]: y wrong 13.9 59.4x
    sum/long-outer-axis[float16]: y wrong 2.46e+03 138x
    var/long-outer-axis[float16]: y wrong 0.149 256x
- id: a-keras-loss-converts-the-class
  reason: A Keras loss converts the class indices to its own dtype, so one made with dtype float16 or bfloat16 takes the loss of a neighbouring class above 2,048 or 256.
  version: 2.22.1
  cases:
    cross_entropy/many-classes[bfloat16]: grad:x wrong 0.41 1.21e+05x
    cross_entropy/many-classes[float16]: y wrong 2.44 58.9x, grad:x wrong 0.41 791x
- id: a-keras-loss-with-dtype-float16
  reason: A Keras loss with dtype float16 holds the number of terms in float16, so a mean over more than 65,504 of them is 0 or NaN.
  version: 2.22.1
  cases:
    bce_with_logits/mean[float16,long:70000]: y wrong 0.764 215x
    cross_entropy/many-samples[float16]: y wrong inf 0.5x 1 misplaced
    huber_loss/mean[float16,long:70000]: y wrong 0.0752 95.1x
    l1_loss/mean[float16,long:70000]: y wrong 0.317 180x
    mse_loss/mean[float16,long:70000]: y wrong 0.15 138x
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 2.22.1
  cases:
    bce_with_logits/edge[bfloat16,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float16,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float32,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float32,special:x=inf]: y wrong inf 0.5x 1 misplaced
    bce_with_logits/edge[float64,special:x=all-inf]: y wrong inf 0.5x 36 misplaced
    bce_with_logits/edge[float64,special:x=inf]: y wrong inf 0.5x 1 misplaced
- id: a-nan-does-not-reach-the
  reason: A NaN does not reach the other classes of its row, which get the probability 0; the float64 kernel gives NaN throughout.
  version: 2.22.1
  depends_on: cpu
  cases:
    softmax/edge[bfloat16,special:x=nan]: y wrong inf 0.5x 6 misplaced
    softmax/edge[float32,special:x=nan-first]: y wrong inf 0.5x 6 misplaced
    softmax/edge[float32,special:x=nan-last]: y wrong inf 0.5x 6 misplaced
    softmax/edge[float32,special:x=nan]: y wrong inf 0.5x 6 misplaced
    softmax/inner-axis[float32,special:x=nan-first]: y wrong inf 0.5x 6 misplaced
    softmax/inner-axis[float32,special:x=nan-last]: y wrong inf 0.5x 6 misplaced
    softmax/inner-axis[float32,special:x=nan]: y wrong inf 0.5x 6 misplaced
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 2.22.1
  cases:
    max_pool2d/edge[float32,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[float64,special:x=all-minus-inf]: y wrong inf 0.5x 54 misplaced
    max_pool2d/padded[float32,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
    max_pool2d/padded[float64,special:x=all-minus-inf]: y wrong inf 0.5x 252 misplaced
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  version: 2.22.1
  cases:
    remainder/edge[bfloat16,magnitudes:a=huge]: y imprecise 0 1x
    remainder/edge[bfloat16,magnitudes:a=max]: y imprecise 0 1x
    remainder/edge[bfloat16,magnitudes:b=min]: y imprecise 3.29e-38 1x
    remainder/edge[float16,magnitudes:a=huge]: y imprecise 0 1x
    remainder/edge[float16,magnitudes:b=min]: y imprecise 0 1x
    remainder/edge[float16,magnitudes:b=tiny]: y imprecise 0 1x
    remainder/edge[float16,special:0&inf]: y imprecise 0 1x
    remainder/edge[float16,special:a=-0]: y imprecise 0 1x
    remainder/edge[float16,special:a=0]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:b=min]: y imprecise 3.29e-38 1x
    remainder/edge[float32,magnitudes:huge&huge]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:max&max]: y imprecise 0 1x
    remainder/edge[float32,magnitudes:tiny&tiny]: y imprecise 0 1x
    remainder/edge[float32,special:0&inf]: y imprecise 0 1x
    remainder/edge[float32,special:a=-0]: y imprecise 0 1x
    remainder/edge[float32,special:a=0]: y imprecise 0 1x
    remainder/edge[float32,structure:whole]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:b=min]: y imprecise 6.23e-308 1x
    remainder/edge[float64,magnitudes:huge&huge]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:max&max]: y imprecise 0 1x
    remainder/edge[float64,magnitudes:tiny&tiny]: y imprecise 0 1x
    remainder/edge[float64,special:0&inf]: y imprecise 0 1x
    remainder/edge[float64,special:a=-0]: y imprecise 0 1x
    remainder/edge[float64,special:a=0]: y imprecise 0 1x
    remainder/edge[float64,structure:whole]: y imprecise 0 1x
    remainder/jax-40028: y imprecise 0 1x
- id: adaptive-average-pooling-takes-an-input
  reason: Adaptive average pooling takes an input without channels, and its backward pass then fails an internal check of sizes.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/edge[float32,degenerate:3-to-0]: grad:x raised
    adaptive_avg_pool2d/global[float32,degenerate:3-to-0]: grad:x raised
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 2.22.1
  cases:
    cumsum/edge[float32,long:20000000]: y wrong 2.1e+06 125x
- id: an-epsilon-of-1e-12-or
  reason: An epsilon of 1e-12 or less rounds to 0 in float16, so a vector of zeros gives NaN.
  version: 2.22.1
  cases:
    l2_normalize/zero-vector[float16]: y wrong inf 0.5x 7 misplaced
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 2.22.1
  cases:
    softsign/edge[bfloat16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[bfloat16,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float16,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float64,special:x=inf]: y wrong inf 0.5x 33 misplaced
- id: at-exactly-0-the-gradient-is
  reason: At exactly 0 the gradient is 2 instead of 1, because both the maximum and the minimum in Keras's formula pass it on.
  version: 2.22.1
  cases:
    celu/edge[bfloat16,special:x=-0]: grad:x wrong 1.42 15.8x
    celu/edge[bfloat16,special:x=0]: grad:x wrong 1.42 15.8x
    celu/edge[float16,special:x=-0]: grad:x wrong 1.42 121x
    celu/edge[float16,special:x=0]: grad:x wrong 1.42 121x
    celu/edge[float32,special:x=-0]: grad:x wrong 1.42 5.02e+05x
    celu/edge[float32,special:x=0]: grad:x wrong 1.42 5.02e+05x
    celu/edge[float64,special:x=-0]: grad:x wrong 1.42 2.69e+14x
    celu/edge[float64,special:x=0]: grad:x wrong 1.42 2.69e+14x
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 2.22.1
  cases:
    gelu/approximate[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[bfloat16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[bfloat16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[bfloat16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[bfloat16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
- id: bicubic-resizing-without-antialias-rounds-each
  reason: Bicubic resizing without antialias rounds each coordinate to 1/1024 of a pixel, which leaves two or three digits; even a linear ramp is off by 4e-4.
  version: 2.22.1
  cases:
    interpolate/bicubic: y wrong 0.00201 204x, grad:x wrong 0.0021 152x
    interpolate/bicubic[derivatives:second]: y wrong 0.00201 264x, grad:x wrong 0.0021 173x
    interpolate/bicubic[geometry:pixel-edge]: y wrong 0.00202 363x, grad:x wrong 0.0064 134x
    interpolate/bicubic[geometry:scale-recomputed]: y wrong 0.000946 146x, grad:x wrong 0.0011 151x
    interpolate/bicubic[geometry:up-channels_last]: y wrong 0.00267 284x, grad:x wrong 0.00188 194x
    interpolate/bicubic[geometry:up]: y wrong 0.00267 284x, grad:x wrong 0.00188 194x
    interpolate/bicubic[special:x=-inf]: y wrong 0.00201 204x, grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=all-0]: grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=all-minus-0]: grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=inf]: y wrong 0.00201 204x, grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=nan-first]: y wrong 0.00201 204x, grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=nan-last]: y wrong 0.00201 204x, grad:x wrong 0.0021 152x
    interpolate/bicubic[special:x=nan]: y wrong 0.00201 204x, grad:x wrong 0.00176 152x
    interpolate/bicubic[structure:constant]: grad:x wrong 0.0021 152x
    interpolate/bicubic[structure:large-constant]: grad:x wrong 0.0021 152x
    interpolate/bicubic[structure:many-zeros]: y wrong 0.00107 232x, grad:x wrong 0.0021 173x
    interpolate/bicubic[structure:offset]: grad:x wrong 0.0021 152x
    interpolate/bicubic[structure:one-zero]: y wrong 0.00201 264x, grad:x wrong 0.0021 173x
    interpolate/bicubic[structure:ties]: y imprecise 0.000444 73.2x, grad:x wrong 0.0021 152x
    interpolate/bilinear[float32,attributes:mode=bicubic]: y wrong 0.0018 198x, grad:x wrong 0.00196 177x
    interpolate/modes[bicubic-corners,geometry:double]: y wrong 0.00211 200x, grad:x wrong 0.00329 317x
    interpolate/modes[bicubic-corners,geometry:down-channels_last]: y wrong 0.00151 184x, grad:x wrong 0.00159 189x
    interpolate/modes[bicubic-corners,geometry:down]: y wrong 0.00151 184x, grad:x wrong 0.00159 189x
    interpolate/modes[bicubic-corners,geometry:from-1]: y wrong 0.00106 135x, grad:x wrong 0.00167 84.1x
    interpolate/modes[bicubic-corners,geometry:pixel-edge]: y wrong 0.00244 447x, grad:x wrong 0.012 303x
    interpolate/modes[bicubic-corners,geometry:same]: y wrong 0.0019 348x, grad:x wrong 0.00158 204x
    interpolate/modes[bicubic-corners,geometry:scale-2]: y wrong 0.00199 209x, grad:x wrong 0.00402 162x
    interpolate/modes[bicubic-corners,geometry:scale-recomputed]: y wrong 0.00207 225x, grad:x wrong 0.00229 163x
    interpolate/modes[bicubic-corners,geometry:third]: y wrong 0.00198 185x, grad:x wrong 0.00171 166x
    interpolate/modes[bicubic-corners,geometry:to-1]: y wrong 0.00101 192x, grad:x wrong 0.00149 188x
    interpolate/modes[bicubic-corners,geometry:up-channels_last]: y wrong 0.00241 254x, grad:x wrong 0.00284 144x
    interpolate/modes[bicubic-corners,geometry:up]: y wrong 0.00241 254x, grad:x wrong 0.00284 144x
- id: for-a-large-constant-group-tf
  reason: For a large constant group, tf.nn.moments returns a mean that is one rounding off together with a variance of 0, so y is 63 and not 0 for a group of seven times 33,333,332.
  version: 2.22.1
  depends_on: cpu
  cases:
    group_norm/channels-last[float32,structure:large-constant]: y wrong 125 5.88x, grad:gamma wrong 1.18e+03 5.59x
    group_norm/edge[float32,structure:large-constant]: y wrong 113 5.88x, grad:gamma wrong 864 4.97x
- id: for-an-empty-batch-the-input
  reason: For an empty batch, the input's gradient has the output's shape.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/edge[float32,degenerate:2-to-0]: grad:x wrong
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 2.22.1
  cases:
    group_norm/edge[float32,degenerate:3-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
    group_norm/edge[float32,degenerate:5-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
    instance_norm/edge[float32,degenerate:3-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
    instance_norm/edge[float32,degenerate:5-to-0]: grad:gamma wrong inf 0.5x 6 misplaced
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 2.22.1
  cases:
    elu/edge[bfloat16,magnitudes:x=tiny]: y imprecise 1.08e-25 15.4x
    elu/edge[bfloat16,tails:grid-1..1]: y imprecise 0.00292 14.5x
    elu/edge[bfloat16,tails:x~0.002]: y imprecise 0.00191 14.8x
    elu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    elu/edge[float32,tails:grid-1..1]: y imprecise 5.64e-08 11.5x
    elu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    elu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
    elu/edge[float64,magnitudes:x=tiny]: y imprecise 1.49e-160 2.24e+14x
    elu/edge[float64,tails:grid-1..1]: y imprecise 1.11e-16 8.41x
    elu/edge[float64,tails:x~0.0001]: y imprecise 2.13e-17 17.4x
    elu/edge[float64,tails:x~1e-20]: y imprecise 3e-20 2.72e+14x
    elu/nan-in-tensor[bfloat16,4d,x.layout=contiguous]: y imprecise 0.0028 1.33x
    selu/edge[bfloat16,magnitudes:x=tiny]: y imprecise 1.9e-25 15.4x
    selu/edge[bfloat16,tails:grid-1..1]: y imprecise 0.00753 14.5x
    selu/edge[bfloat16,tails:x~0.002]: y imprecise 0.00336 14.8x
    selu/edge[float32,magnitudes:x=tiny]: y imprecise 1.91e-25 4.47e+05x
    selu/edge[float32,tails:grid-1..1]: y imprecise 1.28e-07 11.4x
    selu/edge[float32,tails:x~0.0001]: y imprecise 4.3e-08 67x
    selu/edge[float32,tails:x~1e-20]: y imprecise 5.27e-20 4.14e+05x
    selu/edge[float64,magnitudes:x=tiny]: y imprecise 2.62e-160 2.31e+14x
    selu/edge[float64,tails:grid-1..1]: y imprecise 2.22e-16 8.18x
    selu/edge[float64,tails:x~0.0001]: y imprecise 3.74e-17 18.7x
    selu/edge[float64,tails:x~1e-20]: y imprecise 5.27e-20 2.9e+14x
- id: global-average-pooling-in-float16-is
  reason: Global average pooling in float16 is wrong in its first digit over 70,000 elements.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000]: y wrong 0.251 71.7x
- id: in-bfloat16-a-small-loss-is
  reason: In bfloat16 a small loss is lost whole. Logits [0, -8.5] with class 0 give 0 and not 2.0e-4, as if the sum of exponentials were rounded to bfloat16.
  version: 2.22.1
  cases:
    cross_entropy/edge[bfloat16,tails:x~10]: y imprecise 0.125 1.91x, grad:x imprecise 0.00904 1.88x
- id: in-float16-conv3d-and-the-filter
  reason: In float16, Conv3D and the filter gradients carry 6 to 8 times the error of rounding once, as partial sums in float16 do, and overflow where the result fits.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv2d/blocked[float16,x.layout=channels_last]: grad:weight imprecise 0.151 1.07x
    conv2d/blocked[float16,x.layout=contiguous]: grad:weight imprecise 0.151 1.07x
    conv3d/types[float16,magnitudes:x=huge]: y wrong inf 0.882x 3 misplaced, grad:weight wrong inf 0.742x 9 misplaced
- id: in-float16-the-gradient-of-a
  reason: In float16 the gradient of a short vector such as [0.001, 0.002] is infinite or NaN, though its true size is in the hundreds.
  version: 2.22.1
  cases:
    l2_normalize/default-eps[float16]: grad:x wrong inf 0.5x 15 misplaced
    l2_normalize/edge[float16,magnitudes:x=tiny]: grad:x wrong inf 0.5x 21 misplaced
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a large window is far off, as sums in float16 stall (72 x 72 elements of 0.75 give 1).
  version: 2.22.1
  cases:
    avg_pool2d/large-window[float16]: y wrong 0.251 72.2x
- id: in-float32-the-second-derivative-is
  reason: 'In float32 the second derivative is wrong for negative x: -0.056 instead of 19.7 at -17.25.'
  version: 2.22.1
  cases:
    lgamma/edge[float32,tails:grid-9..-1]: grad2:x wrong inf 1.34e+22x 8 misplaced
    lgamma/edge[float32,tails:x=-1000]: grad2:x wrong 37.1 123x
    lgamma/edge[float32,tails:x=-10]: grad2:x wrong 518 1.84e+05x
    lgamma/edge[float32,tails:x=-17]: grad2:x wrong 37.1 6.61e+03x
    lgamma/edge[float32,tails:x=-45]: grad2:x wrong 37.1 3.3e+03x
- id: in-float64-erf-is-nan-for
  reason: In float64, erf is NaN for huge and infinite input, instead of 1 or -1.
  link: https://github.com/tensorflow/tensorflow/issues/124773
  version: 2.22.1
  cases:
    erf/edge[float64,magnitudes:x=-max]: y wrong inf 0.5x 33 misplaced
    erf/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 33 misplaced
    erf/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 33 misplaced
    erf/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    erf/edge[float64,special:x=inf]: y wrong inf 0.5x 33 misplaced
    erf/tensorflow-124773: y wrong inf 0.5x 2 misplaced
- id: keras-rounds-the-scale-to-float32
  reason: Keras rounds the scale to float32, so float64 attention has only 7 or 8 digits right.
  version: 2.22.1
  cases:
    attention/scale[float64,scale=0.3]: y wrong 3.74e-08 9.21e+06x, grad:k wrong 3.71e-08 6.14e+06x, grad:q wrong 5.89e-08 5.91e+06x, grad:v wrong 3.7e-08 9.55e+06x
    attention/scale[float64,scale=none]: y imprecise 1.46e-08 3.94e+06x, grad:k wrong 1.9e-08 2.82e+06x, grad:q wrong 2.74e-08 2.54e+06x, grad:v imprecise 1.72e-08 4.33e+06x
- id: keras-s-prelu-has-the-gradient
  reason: Keras's PReLU has the gradient 0 at x = 0, which is not between the slopes on either side (1 and the weight).
  version: 2.22.1
  cases:
    prelu/edge[float32,special:x=all-0]: grad:x wrong 1.48 3.17e+05x
    prelu/edge[float32,special:x=all-minus-0]: grad:x wrong 1.48 3.17e+05x
    prelu/edge[float32,structure:many-zeros]: grad:x wrong 1.37 3.17e+05x
    prelu/edge[float64,special:x=all-0]: grad:x wrong 1.48 1.63e+14x
    prelu/edge[float64,special:x=all-minus-0]: grad:x wrong 1.48 1.63e+14x
    prelu/edge[float64,structure:many-zeros]: grad:x wrong 1.37 1.63e+14x
- id: keras-s-prelu-multiplies-the-weight
  reason: Keras's PReLU multiplies the weight by 0 for a positive x, so an infinite or NaN weight gives NaN where it takes no part.
  version: 2.22.1
  cases:
    prelu/edge[float32,special:weight=inf]: y wrong inf 0.5x 22 misplaced
    prelu/edge[float32,special:weight=nan]: y wrong inf 0.5x 22 misplaced
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, and cancels to 0.
  version: 2.22.1
  cases:
    tanh/edge[float64,tails:grid-1..1]: grad2:x imprecise 6.66e-16 4.16x
    tanh/edge[float64,tails:x~0.0001]: grad2:x imprecise 3.98e-16 171x
    tanh/edge[float64,tails:x~1e-20]: grad2:x imprecise 1.09e-19 2.06e+14x
    tanh/jax-39801: grad2:x imprecise 8.03e-21 2.02e+14x
- id: near-0-the-second-derivative-is-2
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 2.22.1
  cases:
    sigmoid/edge[float32,derivatives:second]: grad2:x imprecise 4.64e-08 3.69x
    sigmoid/edge[float32,tails:grid-1..1]: grad2:x imprecise 9.1e-08 15.2x
    sigmoid/edge[float32,tails:x~0.0001]: grad2:x imprecise 2.69e-08 506x
    sigmoid/edge[float32,tails:x~1e-20]: grad2:x imprecise 5.47e-21 3.94e+05x
    sigmoid/edge[float64,derivatives:second]: grad2:x imprecise 4.16e-17 11.6x
    sigmoid/edge[float64,tails:grid-1..1]: grad2:x imprecise 1.25e-16 23.6x
    sigmoid/edge[float64,tails:x~0.0001]: grad2:x imprecise 3.07e-17 389x
    sigmoid/edge[float64,tails:x~1e-20]: grad2:x imprecise 5.47e-21 2.01e+14x
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN once x times the upstream gradient overflows, as 3e38 times 1.5 does in float32, although the slope is 0 or 1.
  version: 2.22.1
  cases:
    hardswish/edge[bfloat16,magnitudes:x=-max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[bfloat16,magnitudes:x=max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float16,magnitudes:x=-max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float16,magnitudes:x=max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 8 misplaced
    hardswish/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 8 misplaced
    mish/edge[bfloat16,magnitudes:x=-max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[bfloat16,magnitudes:x=max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float16,magnitudes:x=-max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float16,magnitudes:x=max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 9 misplaced
    mish/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 9 misplaced
- id: near-the-dtype-s-maximum-the-2
  reason: 'Near the dtype''s maximum the gradient overflows on its way through the scaled formula: that of 1.5 * hypot(3e38, 1) is NaN in float32, although the slope is at most 1.'
  version: 2.22.1
  cases:
    hypot/edge[float16,magnitudes:a=-max]: grad:a wrong inf 0.5x 11 misplaced, grad:b wrong inf 0.5x 11 misplaced
    hypot/edge[float16,magnitudes:a=max]: grad:a wrong inf 0.5x 11 misplaced, grad:b wrong inf 0.5x 11 misplaced
    hypot/edge[float16,magnitudes:b=-max]: grad:a wrong inf 0.5x 11 misplaced, grad:b wrong inf 0.5x 11 misplaced
    hypot/edge[float16,magnitudes:b=max]: grad:a wrong inf 0.5x 11 misplaced, grad:b wrong inf 0.5x 11 misplaced
    hypot/edge[float32,magnitudes:a=-max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float32,magnitudes:a=max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float32,magnitudes:b=-max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float32,magnitudes:b=max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float32,magnitudes:max&max]: grad:a wrong inf 0.5x 1 misplaced, grad:b wrong inf 4.72e+05x 1 misplaced
    hypot/edge[float64,magnitudes:a=-max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float64,magnitudes:a=max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float64,magnitudes:b=-max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float64,magnitudes:b=max]: grad:a wrong inf 0.5x 12 misplaced, grad:b wrong inf 0.5x 12 misplaced
    hypot/edge[float64,magnitudes:max&max]: grad:a wrong inf 0.5x 1 misplaced, grad:b wrong inf 2.49e+14x 1 misplaced
- id: near-the-dtype-s-maximum-the-3
  reason: Near the dtype's maximum the mean overflows, and a finite gradient comes out as NaN.
  version: 2.22.1
  cases:
    var/all-axes[magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    var/edge[bfloat16,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
    var/edge[float16,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
    var/edge[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
    var/edge[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 28 misplaced
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 2.22.1
  cases:
    mish/edge[float32,magnitudes:x=-exp-limit]: y imprecise 4.27e-37 2.27x, grad:x imprecise 2.32e-37 1.23x
    mish/edge[float64,magnitudes:x=-exp-limit]: y imprecise 6.51e-306 18.3x, grad:x imprecise 3.53e-306 9.93x
    silu/edge[float32,magnitudes:x=-exp-limit]: y imprecise 4.27e-37 2.27x, grad:x imprecise 6.03e-37 3.21x
    silu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 6.51e-306 18.3x, grad:x imprecise 9.27e-306 26.1x
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.22.1
  cases:
    batch_norm/edge[float32,magnitudes:x=huge]: y wrong 3.5 4.08e+05x, grad:gamma wrong 13 1.13e+05x, grad:x imprecise 1.69e-25 3.93e+05x
    batch_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    group_norm/edge[bfloat16,magnitudes:x=huge]: y wrong 4.39 24.6x, grad:gamma wrong 16.4 18.3x, grad:x imprecise 1.85e-25 19.1x
    group_norm/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/edge[float32,magnitudes:x=huge]: y wrong 4.4 4.63e+05x, grad:gamma wrong 16.4 1.12e+05x, grad:x imprecise 1.85e-25 4.02e+05x
    group_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/edge[float64,magnitudes:x=huge]: y wrong 4.4 2.49e+14x, grad:gamma wrong 16.4 6.03e+13x, grad:x imprecise 2.55e-160 2.32e+14x
    group_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=huge]: y wrong 2.69 4.24e+05x, grad:x imprecise 1.05e-25 4.04e+05x
    group_norm/plain[magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[bfloat16,magnitudes:x=huge]: y wrong 5.3 24.3x, grad:gamma wrong 16.4 21.2x, grad:x imprecise 2.93e-25 18.3x
    instance_norm/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float32,magnitudes:x=huge]: y wrong 5.33 7.04e+05x, grad:gamma wrong 16.3 1.5e+05x, grad:x imprecise 2.93e-25 5.17e+05x
    instance_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    instance_norm/edge[float64,magnitudes:x=huge]: y wrong 5.33 3.78e+14x, grad:gamma wrong 16.3 7.99e+13x, grad:x imprecise 4.03e-160 2.63e+14x
    instance_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced, grad:gamma wrong inf 0.5x 6 misplaced, grad:x wrong inf 0.5x 360 misplaced
    layer_norm/edge[bfloat16,magnitudes:x=huge]: y wrong 1.37 15.4x, grad:gamma wrong 3.79 16.9x, grad:x imprecise 1.81e-25 20.7x
    layer_norm/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:gamma wrong inf 0.5x 7 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/edge[float32,magnitudes:x=huge]: y wrong 1.37 4.92e+05x, grad:gamma wrong 3.8 3.45e+05x, grad:x imprecise 1.8e-25 4.78e+05x
    layer_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:gamma wrong inf 0.5x 7 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/edge[float64,magnitudes:x=huge]: y wrong 1.37 2.78e+14x, grad:gamma wrong 3.8 1.69e+14x, grad:x imprecise 2.48e-160 2.61e+14x
    layer_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:gamma wrong inf 0.5x 7 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/plain[float32,magnitudes:x=huge]: y wrong 2.11 5.84e+05x, grad:x imprecise 1.44e-25 5.14e+05x
    layer_norm/plain[float32,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:x wrong inf 0.5x 28 misplaced
    layer_norm/plain[float64,magnitudes:x=huge]: y wrong 2.11 3.15e+14x, grad:x imprecise 1.99e-160 2.85e+14x
    layer_norm/plain[float64,magnitudes:x=max]: y wrong inf 0.5x 28 misplaced, grad:x wrong inf 0.5x 28 misplaced
    rms_norm/edge[bfloat16,magnitudes:x=huge]: y wrong 2.86 16.9x, grad:gamma wrong 2.72 17x, grad:x imprecise 1.25e-25 19.7x
    rms_norm/edge[bfloat16,magnitudes:x=max]: y wrong 2.08 16.8x, grad:gamma wrong 1.71 13.3x, grad:x wrong inf 0.5x 28 misplaced
    rms_norm/edge[float32,magnitudes:x=huge]: y wrong 2.86 5.92e+05x, grad:gamma wrong 2.72 3.46e+05x, grad:x imprecise 1.25e-25 4.75e+05x
    rms_norm/edge[float32,magnitudes:x=max]: y wrong 2.08 4.78e+05x, grad:gamma wrong 1.71 3.38e+05x, grad:x wrong inf 0.5x 28 misplaced
    rms_norm/edge[float64,magnitudes:x=huge]: y wrong 2.86 3.21e+14x, grad:gamma wrong 2.72 1.83e+14x, grad:x imprecise 1.72e-160 2.74e+14x
    rms_norm/edge[float64,magnitudes:x=max]: y wrong 2.08 2.55e+14x, grad:gamma wrong 1.71 1.78e+14x, grad:x wrong inf 0.5x 28 misplaced
- id: sums-of-x-or-of-its-2
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.22.1
  depends_on: cpu
  cases:
    batch_norm/edge[bfloat16,magnitudes:x=huge]: y wrong 3.5 26.1x, call raised, grad:gamma wrong 12.9 18.9x, grad:x imprecise 1.69e-25 20.2x
    batch_norm/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, call raised, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    leaky_relu/inexact-attribute[float64]: y imprecise 4.42e-10 6.29e+06x, grad:x imprecise 3.29e-10 6.84e+06x
- id: the-count-of-a-float16-mean
  reason: The count of a float16 mean overflows above 65,504 elements, so the mean is 0.
  link: https://github.com/tensorflow/tensorflow/issues/115732
  version: 2.22.1
  cases:
    mean/edge[float16,long:70000]: y wrong 0.75 216x
    mean/tensorflow-115732: y wrong 0.5 201x
    std/edge[float16,long:70000]: y wrong 0.145 135x, grad:x wrong inf 0.5x 70000 misplaced
    var/edge[float16,long:70000]: y imprecise 0.0208 36.2x
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 2.22.1
  cases:
    mish/edge[float32,structure:whole]: grad2:x imprecise 9.02e-06 4.3e+04x, grad:x imprecise 3.37e-06 1.5x
    mish/edge[float32,tails:grid1..9]: grad2:x imprecise 1.02e-05 4.78e+04x, grad:x imprecise 4.44e-06 1.7x
    mish/edge[float32,tails:grid9..1e4]: grad2:x imprecise 5.08e-07 5.29e+04x
    mish/edge[float32,tails:x=10]: grad2:x imprecise 2.39e-07 4.36e+04x
    mish/edge[float32,tails:x=17]: grad2:x imprecise 3.54e-13 2.15e+04x
    mish/edge[float32,tails:x=45]: grad2:x imprecise 4.66e-37 2.47x
    tanh/edge[bfloat16,tails:grid-9..-1]: grad:x imprecise 0.00597 3.66x
    tanh/edge[bfloat16,tails:grid1..9]: grad:x imprecise 0.00597 3.66x
    tanh/edge[float16,tails:grid-9..-1]: grad:x imprecise 0.0007 1.35x
    tanh/edge[float16,tails:grid1..9]: grad:x imprecise 0.0007 1.35x
    tanh/edge[float32,structure:minus-whole]: grad2:x imprecise 1.37e-06 4.85e+04x, grad:x imprecise 6.67e-07 4.88e+04x
    tanh/edge[float32,structure:whole]: grad2:x imprecise 1.37e-06 4.85e+04x, grad:x imprecise 6.67e-07 4.88e+04x
    tanh/edge[float32,tails:grid-9..-1]: grad2:x imprecise 1.26e-06 4.72e+04x, grad:x imprecise 6.92e-07 4.8e+04x
    tanh/edge[float32,tails:grid1..9]: grad2:x imprecise 1.26e-06 4.72e+04x, grad:x imprecise 6.92e-07 4.8e+04x
    tanh/edge[float32,tails:grid9..1e4]: grad2:x imprecise 7.43e-08 4.97e+04x, grad:x imprecise 7.31e-08 4.79e+04x
    tanh/edge[float32,tails:x=-10]: grad2:x imprecise 2.98e-08 4.42e+04x, grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=-17]: grad2:x imprecise 2.48e-14 2.1e+04x, grad:x imprecise 1.02e-14 2.11e+04x
    tanh/edge[float32,tails:x=10]: grad2:x imprecise 2.98e-08 4.42e+04x, grad:x imprecise 1.22e-08 4.3e+04x
    tanh/edge[float32,tails:x=17]: grad2:x imprecise 2.48e-14 2.1e+04x, grad:x imprecise 1.02e-14 2.11e+04x
    tanh/torch-195685: grad:x imprecise 8.58e-09 4.1e+04x
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 2.22.1
  cases:
    sigmoid/edge[bfloat16,tails:grid1..9]: grad:x imprecise 0.00576 6.32x
    sigmoid/edge[float16,tails:grid1..9]: grad:x imprecise 0.000938 1.57x
    sigmoid/edge[float32,structure:whole]: grad2:x imprecise 3.89e-08 3.81x, grad:x imprecise 3.95e-08 4.05x
    sigmoid/edge[float32,tails:grid1..9]: grad2:x imprecise 4.92e-08 10.3x, grad:x imprecise 5.55e-08 10.9x
    sigmoid/edge[float32,tails:grid9..1e4]: grad2:x imprecise 4.07e-08 5.3e+04x, grad:x imprecise 3.45e-08 5.2e+04x
    sigmoid/edge[float32,tails:x=10]: grad2:x imprecise 3.09e-08 37.5x, grad:x imprecise 3.12e-08 36.2x
    sigmoid/edge[float32,tails:x=17]: grad2:x imprecise 6.12e-08 4.28e+04x, grad:x imprecise 6.18e-08 4.14e+04x
    sigmoid/edge[float32,tails:x=45]: grad2:x imprecise 4.24e-20 2.12e+04x, grad:x imprecise 4.27e-20 2.09e+04x
    sigmoid/edge[float64,tails:grid1..9]: grad2:x imprecise 8.85e-17 15.9x, grad:x imprecise 1.11e-16 15.2x
    sigmoid/edge[float64,tails:grid9..1e4]: grad2:x imprecise 9.47e-17 1.23e+13x, grad:x imprecise 7.75e-17 1.24e+13x
    sigmoid/edge[float64,tails:x=10]: grad2:x imprecise 9.84e-17 71x, grad:x imprecise 7.73e-17 67.6x
    sigmoid/edge[float64,tails:x=17]: grad2:x imprecise 8.42e-17 3.17e+04x, grad:x imprecise 6.61e-17 3.09e+04x
    sigmoid/edge[float64,tails:x=45]: grad2:x imprecise 4.24e-20 1.12e+13x, grad:x imprecise 4.27e-20 1.11e+13x
    sigmoid/jax-40385: grad:x imprecise 3.89e-20 1.09e+13x
    silu/edge[float32,structure:whole]: grad2:x imprecise 1.37e-07 4.39x
    silu/edge[float32,tails:grid1..9]: grad2:x imprecise 2.92e-07 12.2x
    silu/edge[float32,tails:grid9..1e4]: grad2:x imprecise 6.37e-07 5.64e+04x
    silu/edge[float32,tails:x=10]: grad2:x imprecise 2.94e-07 39.2x
    silu/edge[float32,tails:x=17]: grad2:x imprecise 1.09e-06 4.66e+04x
    silu/edge[float32,tails:x=45]: grad2:x imprecise 2.17e-18 2.19e+04x
- id: the-float16-einsum-that-sums-the
  reason: The float16 einsum that sums the weighted values loses digits over many keys. With 1,100 of them its error is 16 or more times that of rounding the result.
  version: 2.22.1
  depends_on: cpu
  cases:
    attention/many-keys[float16]: y imprecise 0.0014 1.08x
- id: the-float32-second-derivative-is-0
  reason: The float32 second derivative is 0 near x = 13, where it is still a normal number.
  version: 2.22.1
  cases:
    gelu/edge[float32,tails:grid9..1e4]: grad2:x imprecise 6.83e-23 1.23x
- id: the-float32-sum-of-a-channel
  reason: The float32 sum of a channel stops growing at 2^24, so the mean of 20 million values near 0.75 comes out as 0.84.
  version: 2.22.1
  cases:
    batch_norm/edge[float32,long:20000000]: y wrong 1.05 35.7x, running_mean wrong 0.0111 28.5x, running_var wrong 0.00086 74.1x
- id: the-formula-max-a-b-log1p
  reason: The formula max(a, b) + log1p(exp(-|a - b|)) has kinks at a = b, where the gradient is (1, 0) and not (0.5, 0.5), and the second derivative is lost.
  version: 2.22.1
  cases:
    logaddexp/edge[float16,special:0&0]: grad:a wrong 0.729 113x, grad:b wrong 0.729 113x
    logaddexp/edge[float32,magnitudes:huge&huge]: grad:a wrong 0.73 4.83e+05x, grad:b wrong 0.73 4.83e+05x
    logaddexp/edge[float32,magnitudes:max&max]: grad:a wrong 0.73 4.83e+05x, grad:b wrong 0.73 4.83e+05x
    logaddexp/edge[float32,magnitudes:tiny&tiny]: grad:a wrong 0.73 5.03e+05x, grad:b wrong 0.73 5.03e+05x
    logaddexp/edge[float32,special:0&0]: grad:a wrong 0.73 5.06e+05x, grad:b wrong 0.73 5.06e+05x
    logaddexp/edge[float32,structure:equal]: grad2:a wrong 0.874 4.82e+05x, grad2:b wrong 0.874 4.82e+05x, grad:a wrong 0.73 5.01e+05x, grad:b wrong 0.73 5.01e+05x
    logaddexp/edge[float32,structure:whole]: grad2:a wrong 0.838 4.52e+05x, grad2:b wrong 0.838 4.52e+05x, grad:a wrong 0.665 4.41e+05x, grad:b wrong 0.665 4.4e+05x
    logaddexp/edge[float64,magnitudes:huge&huge]: grad:a wrong 0.73 2.59e+14x, grad:b wrong 0.73 2.59e+14x
    logaddexp/edge[float64,magnitudes:max&max]: grad:a wrong 0.73 2.59e+14x, grad:b wrong 0.73 2.59e+14x
    logaddexp/edge[float64,magnitudes:tiny&tiny]: grad:a wrong 0.73 2.7e+14x, grad:b wrong 0.73 2.7e+14x
    logaddexp/edge[float64,special:0&0]: grad:a wrong 0.73 2.72e+14x, grad:b wrong 0.73 2.72e+14x
    logaddexp/edge[float64,structure:equal]: grad2:a wrong 0.874 2.56e+14x, grad2:b wrong 0.874 2.56e+14x, grad:a wrong 0.73 2.69e+14x, grad:b wrong 0.73 2.69e+14x
    logaddexp/edge[float64,structure:whole]: grad2:a wrong 0.838 2.21e+14x, grad2:b wrong 0.838 2.21e+14x, grad:a wrong 0.665 2.84e+14x, grad:b wrong 0.665 2.36e+14x
- id: the-formula-takes-abs-of-its
  reason: The formula takes abs of its operands, so the second derivative by an operand that is 0 is 0 and not 1 / |other|.
  version: 2.22.1
  cases:
    hypot/edge[float32,special:a=-0]: grad2:a wrong 12.7 4.25e+05x
    hypot/edge[float32,special:a=0]: grad2:a wrong 12.7 4.25e+05x
    hypot/edge[float32,special:b=-0]: grad2:b wrong 29.2 4.32e+05x
    hypot/edge[float32,special:b=0]: grad2:b wrong 29.2 4.32e+05x
    hypot/edge[float32,structure:whole&zero]: grad2:b wrong 1.76 3.97e+05x
    hypot/edge[float32,structure:zero&whole]: grad2:a wrong 1.69 4.02e+05x
    hypot/edge[float64,special:a=-0]: grad2:a wrong 12.7 2.31e+14x
    hypot/edge[float64,special:a=0]: grad2:a wrong 12.7 2.31e+14x
    hypot/edge[float64,special:b=-0]: grad2:b wrong 29.2 1.92e+14x
    hypot/edge[float64,special:b=0]: grad2:b wrong 29.2 1.92e+14x
    hypot/edge[float64,structure:whole&zero]: grad2:b wrong 1.76 2.12e+14x
    hypot/edge[float64,structure:zero&whole]: grad2:a wrong 1.69 2.17e+14x
- id: the-forward-pass-accepts-an-input
  reason: The forward pass accepts an input without channels, and AvgPoolGrad then raises an indexing error.
  version: 2.22.1
  depends_on: cpu
  cases:
    avg_pool2d/edge[float32,degenerate:3-to-0]: grad:x raised
- id: the-gradient-b-a-b-1
  reason: 'The gradient b * a**(b - 1) is 0 * infinity = NaN at a = 0 where the power is constant or linear: the first derivative of a**0 and the second of a**1.'
  link: https://github.com/tensorflow/tensorflow/issues/35011
  version: 2.22.1
  cases:
    pow/constant-exponent[float32,structure:zero&whole]: grad2:a wrong inf 0.5x 11 misplaced
    pow/constant-exponent[float64,structure:zero&whole]: grad2:a wrong inf 0.5x 11 misplaced
    pow/edge[bfloat16,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/edge[float16,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/edge[float32,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/edge[float64,special:0&0]: grad:a wrong inf 0.5x 33 misplaced
    pow/tensorflow-35011: grad2:a wrong inf 0.5x 1 misplaced
- id: the-gradient-comes-as-indexedslices-whose
  reason: The gradient comes as IndexedSlices, whose conversion to a tensor sums a repeated index in the half type itself and stalls (4,500 ones give 2,048 in float16).
  version: 2.22.1
  cases:
    embedding/frequent[bfloat16]: grad:weight wrong 4.24e+03 29.9x
    embedding/frequent[float16]: grad:weight wrong 2.45e+03 138x
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 2.22.1
  cases:
    atan2/edge[bfloat16,magnitudes:a=huge]: grad:b imprecise 1.13e-25 17.4x
    atan2/edge[bfloat16,magnitudes:b=huge]: grad:a imprecise 1.13e-25 23.2x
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
    atan2/edge[float64,magnitudes:tiny&tiny]: grad:a wrong inf 0.5x 33 misplaced, grad:b wrong inf 0.5x 33 misplaced
- id: the-gradient-divides-sums-of-the
  reason: The gradient divides sums of the running products by each factor, so it is 0, infinite or NaN where those products underflow or overflow.
  version: 2.22.1
  cases:
    cumprod/all-axes[magnitudes:x=tiny]: grad:x imprecise 5.96e-08 4.19e+05x
    cumprod/edge[bfloat16,magnitudes:x=tiny]: grad:x imprecise 1.41e-25 20.4x
    cumprod/edge[float32,magnitudes:x=tiny]: grad:x imprecise 1.41e-25 6.67e+05x
    cumprod/edge[float64,magnitudes:x=tiny]: grad:x imprecise 1.93e-160 3.15e+14x
    cumprod/partial-product-out-of-range: grad:x imprecise 2.21e-30 2.48e+05x
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:a=min]: grad:a wrong inf 1.87x 1 misplaced
    pow/edge[float32,magnitudes:a=min]: grad:a wrong inf 0.5x 1 misplaced
    pow/edge[float32,tails:a~1e-20]: grad2:a wrong inf 0.5x 2 misplaced
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output, as 1 / cosh(y) or 1 / sinh(y), which multiplies the output's rounding error by y.
  version: 2.22.1
  cases:
    acosh/edge[bfloat16,magnitudes:x=huge]: grad:x imprecise 9.04e-27 1.98x
    acosh/edge[float32,magnitudes:x=huge]: grad:x imprecise 1.54e-31 1.07x
    acosh/edge[float64,magnitudes:x=huge]: grad:x imprecise 3.19e-174 5.4x
    asinh/edge[bfloat16,magnitudes:x=huge]: grad:x imprecise 9.94e-27 2x
    asinh/edge[float32,magnitudes:x=huge]: grad:x imprecise 1.67e-31 1.12x
    asinh/edge[float64,magnitudes:x=huge]: grad:x imprecise 2.57e-174 5.38x
- id: the-gradient-multiplies-the-upstream-gradient
  reason: The gradient multiplies the upstream gradient by the exponent first, which overflows near the dtype's maximum and gives NaN where the slope is 0.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:b=-max]: grad:a wrong inf 0.5x 10 misplaced
    pow/edge[bfloat16,magnitudes:b=max]: grad:a wrong inf 0.5x 3 misplaced
    pow/edge[float16,magnitudes:b=-max]: grad:a wrong inf 0.5x 10 misplaced
    pow/edge[float16,magnitudes:b=max]: grad:a wrong inf 0.5x 3 misplaced
    pow/edge[float32,magnitudes:b=-max]: grad:a wrong inf 0.5x 10 misplaced
    pow/edge[float32,magnitudes:b=max]: grad:a wrong inf 0.5x 3 misplaced
    pow/edge[float32,magnitudes:max&max]: grad:a wrong inf 0.5x 2 misplaced
    pow/edge[float64,magnitudes:b=-max]: grad:a wrong inf 0.5x 10 misplaced
    pow/edge[float64,magnitudes:b=max]: grad:a wrong inf 0.5x 3 misplaced
    pow/edge[float64,magnitudes:max&max]: grad:a wrong inf 0.5x 2 misplaced
- id: the-gradient-of-bias_add-is-summed
  reason: The gradient of bias_add is summed in bfloat16 and stalls (4,608 ones give 256).
  version: 2.22.1
  depends_on: cpu
  cases:
    conv2d/long[bfloat16]: grad:bias wrong 4.35e+03 29.9x
- id: the-gradient-rounds-b-1-to
  reason: The gradient rounds b - 1 to bfloat16, which can change a**(b - 1) by over 10% for a very large or very small base.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:a=huge]: grad:a imprecise 1.33e-05 1.66x
    pow/edge[bfloat16,magnitudes:a=tiny]: grad:a wrong 6.59e+31 1.3x
- id: the-maximum-skips-nan-and-a
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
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
- id: the-maximum-skips-nan-and-a-2
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
  depends_on: cpu
  cases:
    max_pool2d/edge[bfloat16,special:x=all-nan]: y wrong inf 0.5x 54 misplaced
    max_pool2d/edge[bfloat16,special:x=nan]: y wrong inf 0.5x 2 misplaced
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 2.22.1
  cases:
    norm/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced, grad:x wrong 0.317 2.3e+05x
    norm/all-axes[magnitudes:x=tiny]: y imprecise 6.9e-25 2.41e+05x, grad:x wrong 0.317 2.61e+05x
    norm/edge[bfloat16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.884 20.9x
    norm/edge[bfloat16,magnitudes:x=tiny]: y imprecise 3.25e-25 19.9x, grad:x wrong 0.884 20.9x
    norm/edge[float16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.885 134x
    norm/edge[float16,magnitudes:x=tiny]: y imprecise 0.00612 12.3x, grad:x wrong 0.885 134x
    norm/edge[float32,attributes:ord=1000]: y wrong inf 0.5x 3 misplaced, grad:x wrong inf 926x 7 misplaced
    norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.885 4.11e+05x
    norm/edge[float32,magnitudes:x=tiny]: y imprecise 3.26e-25 4.21e+05x, grad:x wrong 0.885 4.59e+05x
    norm/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.885 2e+14x
    norm/edge[float64,magnitudes:x=tiny]: y imprecise 4.48e-160 2.26e+14x, grad:x wrong 0.885 2.26e+14x
    norm/jax-5816: y imprecise 5e-25 4.54e+05x, grad:x wrong 0.488 4.83e+05x
    norm/order[ord=3,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    norm/order[ord=3,magnitudes:x=tiny]: y imprecise 2.45e-25 3.91e+05x, grad:x wrong inf 0.5x 28 misplaced
- id: the-running-sum-is-kept-in
  reason: The running sum is kept in the half-precision dtype, and stops growing at 256 in bfloat16 and 2048 in float16.
  link: https://github.com/tensorflow/tensorflow/issues/115731
  version: 2.22.1
  cases:
    cumsum/edge[bfloat16,long:600]: y wrong 190 13.1x
    cumsum/edge[float16,long:70000]: y wrong 5.05e+04 244x, grad:x wrong 20.7 9x
    cumsum/long-outer-axis[bfloat16]: y wrong 4.26e+03 29.9x
    cumsum/long-outer-axis[float16]: y wrong 2.47e+03 139x
    cumsum/tensorflow-115731: y wrong 256 15.5x
- id: the-second-derivative-is-wrong-in
  reason: 'The second derivative is wrong in a row with more than one zero: terms that involve two zeros are dropped.'
  version: 2.22.1
  cases:
    cumprod/edge[float32,structure:many-zeros]: grad2:x wrong 2.68 4.64e+05x
    cumprod/edge[float64,structure:many-zeros]: grad2:x wrong 2.68 2.36e+14x
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  version: 2.22.1
  cases:
    mean/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced
    mean/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/onnxruntime-32576: y wrong inf 0.5x 1 misplaced
- id: the-sum-of-squares-overflows-in
  reason: The sum of squares overflows in the input's dtype, so the result is 0 and not a unit vector.
  version: 2.22.1
  cases:
    l2_normalize/edge[bfloat16,magnitudes:x=huge]: y wrong 0.656 19.3x, grad:x imprecise 5.52e-26 22x
    l2_normalize/edge[bfloat16,magnitudes:x=max]: y wrong 0.46 19.1x, grad:x wrong inf 0.5x 28 misplaced
    l2_normalize/edge[float16,magnitudes:x=huge]: y wrong 0.657 139x, grad:x imprecise 0.000497 1.01x
    l2_normalize/edge[float16,magnitudes:x=max]: y wrong 0.46 128x, grad:x wrong inf 0.5x 28 misplaced
    l2_normalize/edge[float32,magnitudes:x=huge]: y wrong 0.657 4.64e+05x, grad:x imprecise 5.51e-26 4.6e+05x
    l2_normalize/edge[float32,magnitudes:x=max]: y wrong 0.46 4.9e+05x, grad:x wrong inf 0.5x 28 misplaced
    l2_normalize/edge[float64,magnitudes:x=huge]: y wrong 0.657 2.51e+14x, grad:x imprecise 7.58e-161 2.36e+14x
    l2_normalize/edge[float64,magnitudes:x=max]: y wrong 0.46 2.67e+14x, grad:x wrong inf 0.5x 28 misplaced
- id: the-sum-of-the-exponentials-is
  reason: The sum of the exponentials is rounded to bfloat16 before its logarithm, so the log-probability of a dominant class is 0.
  version: 2.22.1
  cases:
    log_softmax/edge[bfloat16,tails:x~10]: y imprecise 0.0679 1.38x
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/global[float16,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    adaptive_avg_pool2d/global[float32,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    avg_pool2d/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
    avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
    avg_pool2d/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
- id: the-sum-over-a-window-overflows-2
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 72 misplaced
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    avg_pool2d/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 2.22.1
  cases:
    gelu/approximate[float16,tails:grid-9..-1]: grad:x imprecise 0.00228 3.58x
    gelu/approximate[float32,tails:grid-9..-1]: y imprecise 6.55e-07 4.23e+04x, grad2:x imprecise 3.55e-05 5.19e+04x, grad:x imprecise 5.05e-06 4.78e+04x
    gelu/approximate[float32,tails:grid1..9]: grad2:x imprecise 3.55e-05 5.19e+04x, grad:x imprecise 5.05e-06 1.76x
    gelu/approximate[float32,tails:grid9..1e4]: grad2:x imprecise 8.02e-27 5.34e+03x
    gelu/approximate[float32,tails:x=-10]: grad2:x imprecise 1.18e-34 544x, grad:x imprecise 3.78e-36 20x
    gelu/approximate[float32,tails:x=10]: grad2:x imprecise 1.18e-34 544x
    gelu/approximate[float64,tails:grid-9..-1]: y imprecise 9e-10 5.73e+12x
    gelu/approximate[float64,tails:x=-10]: y imprecise 1.2e-37 2.27e+12x
    gelu/approximate[float64,tails:x=-17]: y imprecise 1.58e-163 4.05e+11x
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 2.22.1
  cases:
    gelu/approximate[float16,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float16,magnitudes:x=huge]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float16,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,magnitudes:x=huge]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=-max]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=huge]: grad:x wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,magnitudes:x=max]: grad:x wrong inf 0.5x 33 misplaced
- id: the-variance-is-formed-without-scaling
  reason: 'The variance is formed without scaling, so it overflows or underflows: a finite standard deviation and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 2.22.1
  cases:
    std/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced, grad:x wrong 0.0842 2.78e+05x
    std/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced, grad:x wrong inf 0.5x 33 misplaced
    std/all-axes[magnitudes:x=tiny]: y imprecise 8.56e-26 2.97e+05x, grad:x wrong inf 0.5x 33 misplaced
    std/edge[bfloat16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.384 17.9x
    std/edge[bfloat16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[bfloat16,magnitudes:x=tiny]: y imprecise 1.06e-25 22.5x, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float16,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.383 98.8x
    std/edge[float16,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float16,magnitudes:x=tiny]: grad:x imprecise 0.00946 3.17x
    std/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.383 5.09e+05x
    std/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float32,magnitudes:x=tiny]: y imprecise 1.06e-25 5.78e+05x, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced, grad:x wrong 0.383 2.83e+14x
    std/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced, grad:x wrong inf 0.5x 28 misplaced
    std/edge[float64,magnitudes:x=tiny]: y imprecise 1.46e-160 2.88e+14x, grad:x wrong inf 0.5x 28 misplaced
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000]: y wrong 0.0889 41.2x
- id: weighted_cross_entropy_with_logits-has-a-wrong-gradient-at
  reason: weighted_cross_entropy_with_logits has a wrong gradient at a logit of exactly 0, where the loss is smooth. With target 0 it is 1 and not 0.5.
  version: 2.22.1
  cases:
    bce_with_logits/zero-logit[order=1,pos_weight=2x2x2x2]: grad:x wrong 0.665 9.67e+05x
    bce_with_logits/zero-logit[order=2,pos_weight=2x2x2x2]: grad2:target wrong 0.399 1.63e+05x, grad2:x wrong 1.12 1.31e+05x, grad:x wrong 0.665 9.67e+05x
- id: when-a-kernel-just-too-long
  reason: When a kernel just too long for the input makes the output empty, the result has the input's shape instead, and holds uninitialised memory.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv1d/edge[float32,geometry:dilated-above-length-channels_last]: y wrong
    conv1d/edge[float32,geometry:dilated-above-length]: y wrong
    conv1d/edge[float32,geometry:kernel-above-length-channels_last]: y wrong
    conv1d/edge[float32,geometry:kernel-above-length]: y wrong
    conv2d/edge[float32,geometry:dilated-above-length-channels_last]: y wrong
    conv2d/edge[float32,geometry:dilated-above-length]: y wrong
    conv2d/edge[float32,geometry:kernel-above-length-channels_last]: y wrong
    conv2d/edge[float32,geometry:kernel-above-length]: y wrong
    conv2d/paddle-76955: y wrong
    conv3d/edge[geometry:dilated-above-length-channels_last]: y wrong
    conv3d/edge[geometry:dilated-above-length]: y wrong
    conv3d/edge[geometry:kernel-above-length-channels_last]: y wrong
    conv3d/edge[geometry:kernel-above-length]: y wrong
- id: where-both-operands-are-equally-large
  reason: 'Where both operands are equally large, the first gets twice its gradient and the second none: hypot(3, 3) has the gradient (1.41, 0).'
  version: 2.22.1
  cases:
    hypot/edge[float32,magnitudes:huge&huge]: grad:a wrong 0.963 4.61e+05x, grad:b wrong 0.963 4.64e+05x
    hypot/edge[float32,magnitudes:tiny&tiny]: grad:a wrong 0.963 4.91e+05x, grad:b wrong 0.963 4.15e+05x
    hypot/edge[float32,structure:equal]: grad2:a wrong 3.18 4.21e+05x, grad2:b wrong 3.18 4.86e+05x, grad:a wrong 1.04 5.36e+05x, grad:b wrong 1.04 6.05e+05x
    hypot/edge[float32,structure:whole]: grad2:a wrong 1.13 2.34e+05x, grad2:b wrong 1.13 2.52e+05x, grad:a wrong 1.04 4.71e+05x, grad:b wrong 1.04 5.55e+05x
    hypot/edge[float64,magnitudes:huge&huge]: grad:a wrong 0.963 2.45e+14x, grad:b wrong 0.963 2.71e+14x
    hypot/edge[float64,magnitudes:tiny&tiny]: grad:a wrong 0.963 2.37e+14x, grad:b wrong 0.963 2.17e+14x
    hypot/edge[float64,structure:equal]: grad2:a wrong 3.18 1.95e+14x, grad2:b wrong 3.18 2.44e+14x, grad:a wrong 1.04 2.44e+14x, grad:b wrong 1.04 2.77e+14x
    hypot/edge[float64,structure:whole]: grad2:a wrong 1.13 1.37e+14x, grad2:b wrong 1.13 1.27e+14x, grad:a wrong 1.04 2.59e+14x, grad:b wrong 1.04 2.75e+14x
- id: with-avx-512-but-no-bfloat16
  reason: With AVX-512 but no bfloat16 instructions (ONEDNN_MAX_CPU_ISA=AVX512_CORE), a bfloat16 transposed convolution over three channels turns an infinity in the last one into NaN.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/half[bfloat16,special:x=-inf]: y wrong inf 0.5x 36 misplaced
    conv_transpose2d/half[bfloat16,special:x=inf]: y wrong inf 0.5x 36 misplaced
- id: with-onednn_max_cpu_isa-avx2-on-a-processor
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, a bfloat16 matrix product dies of SIGSEGV instead of taking another kernel.
  version: 2.22.1
  depends_on: cpu
  cases:
    attention/edge[bfloat16,long:600]: call crash
    attention/edge[bfloat16,magnitudes:q=huge]: call crash
    attention/edge[bfloat16,magnitudes:q=tiny]: call crash
    attention/edge[bfloat16,special:q=-inf]: call crash
    attention/edge[bfloat16,special:q=all-nan]: call crash
    attention/edge[bfloat16,special:q=inf]: call crash
    attention/edge[bfloat16,special:q=nan]: call crash
    attention/edge[bfloat16,structure:offset]: call crash
    attention/edge[bfloat16,structure:ties]: call crash
    attention/edge[bfloat16,tails:q~10]: call crash
    attention/edge[bfloat16]: call crash
    attention/many-keys[bfloat16]: call crash
    linear/edge[bfloat16,long:600]: call crash
    linear/edge[bfloat16,magnitudes:x=huge]: call crash
    linear/edge[bfloat16,magnitudes:x=tiny]: call crash
    linear/edge[bfloat16,special:x=-inf]: call crash
    linear/edge[bfloat16,special:x=all-nan]: call crash
    linear/edge[bfloat16,special:x=inf]: call crash
    linear/edge[bfloat16,special:x=nan]: call crash
    linear/edge[bfloat16,structure:offset]: call crash
    linear/edge[bfloat16,structure:ties]: call crash
    linear/edge[bfloat16,tails:x~10]: call crash
    linear/edge[bfloat16]: call crash
    matmul/blocked[bfloat16]: call crash
    matmul/edge[bfloat16,long:600]: call crash
    matmul/edge[bfloat16,magnitudes:a=huge]: call crash
    matmul/edge[bfloat16,magnitudes:a=tiny]: call crash
    matmul/edge[bfloat16,special:a=-inf]: call crash
    matmul/edge[bfloat16,special:a=all-nan]: call crash
    matmul/edge[bfloat16,special:a=inf]: call crash
    matmul/edge[bfloat16,special:a=nan]: call crash
    matmul/edge[bfloat16,structure:offset]: call crash
    matmul/edge[bfloat16,structure:ties]: call crash
    matmul/edge[bfloat16,tails:a~10]: call crash
    matmul/edge[bfloat16]: call crash
    matmul/positive[bfloat16,long:600]: call crash
    matmul/positive[bfloat16]: call crash
- id: with-onednn_max_cpu_isa-avx2-on-a-processor-2
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, bfloat16 still goes to oneDNN, which raises that it cannot create the primitive.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=huge]: call raised
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max]: call raised
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=tiny]: call raised
    adaptive_avg_pool2d/edge[bfloat16,special:x=-inf]: call raised
    adaptive_avg_pool2d/edge[bfloat16,special:x=all-nan]: call raised
    adaptive_avg_pool2d/edge[bfloat16,special:x=inf]: call raised
    adaptive_avg_pool2d/edge[bfloat16,special:x=nan]: call raised
    adaptive_avg_pool2d/edge[bfloat16]: call raised
    adaptive_avg_pool2d/global[bfloat16,long:600]: call raised
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=huge]: call raised
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max]: call raised
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=tiny]: call raised
    adaptive_avg_pool2d/global[bfloat16]: call raised
    avg_pool2d/edge[bfloat16,magnitudes:x=huge]: call raised
    avg_pool2d/edge[bfloat16,magnitudes:x=max]: call raised
    avg_pool2d/edge[bfloat16,magnitudes:x=tiny]: call raised
    avg_pool2d/edge[bfloat16,special:x=-inf]: call raised
    avg_pool2d/edge[bfloat16,special:x=all-nan]: call raised
    avg_pool2d/edge[bfloat16,special:x=inf]: call raised
    avg_pool2d/edge[bfloat16,special:x=nan]: call raised
    avg_pool2d/edge[bfloat16,structure:offset]: call raised
    avg_pool2d/edge[bfloat16,structure:ties]: call raised
    avg_pool2d/edge[bfloat16,tails:x~10]: call raised
    avg_pool2d/edge[bfloat16]: call raised
    avg_pool2d/large-window[bfloat16]: call raised
    batch_norm/edge[bfloat16,long:600]: call raised
    batch_norm/edge[bfloat16,magnitudes:x=tiny]: call raised
    batch_norm/edge[bfloat16,special:x=-inf]: call raised
    batch_norm/edge[bfloat16,special:x=all-nan]: call raised
    batch_norm/edge[bfloat16,special:x=inf]: call raised
    batch_norm/edge[bfloat16,special:x=nan]: call raised
    batch_norm/edge[bfloat16,structure:offset]: call raised
    batch_norm/edge[bfloat16,structure:ties]: call raised
    batch_norm/edge[bfloat16,tails:x~10]: call raised
    batch_norm/edge[bfloat16]: call raised
    batch_norm/fix-gamma-already-one[bfloat16,training=false]: call raised
    batch_norm/fix-gamma-already-one[bfloat16,training=true]: call raised
    batch_norm/fix-gamma-without-beta[bfloat16,training=false]: call raised
    batch_norm/fix-gamma-without-beta[bfloat16,training=true]: call raised
    batch_norm/fix-gamma-without-gamma[bfloat16,training=false]: call raised
    batch_norm/fix-gamma-without-gamma[bfloat16,training=true]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=contiguous]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=channels_last]: call raised
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=contiguous]: call raised
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=true]: call raised
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=true]: call raised
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=true]: call raised
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=true]: call raised
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=true]: call raised
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=false]: call raised
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=true]: call raised
    batch_norm/nan-in-parameter[bfloat16,beta,training=false]: call raised
    batch_norm/nan-in-parameter[bfloat16,beta,training=true]: call raised
    batch_norm/nan-in-parameter[bfloat16,gamma,training=false]: call raised
    batch_norm/nan-in-parameter[bfloat16,gamma,training=true]: call raised
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=false]: call raised
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=true]: call raised
    batch_norm/nan-in-parameter[bfloat16,running_var,training=false]: call raised
    batch_norm/nan-in-parameter[bfloat16,running_var,training=true]: call raised
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1]: call raised
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1x1x1]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=channels_last]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=contiguous]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=channels_last]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=contiguous]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=channels_last]: call raised
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=contiguous]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=channels_last]: call raised
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=contiguous]: call raised
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=channels_last]: call raised
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=contiguous]: call raised
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=channels_last]: call raised
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=contiguous]: call raised
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=channels_last]: call raised
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=contiguous]: call raised
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=channels_last]: call raised
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=channels_last]: call raised
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=contiguous]: call raised
    batch_norm/without-parameters[bfloat16,training=false,beta]: call raised
    batch_norm/without-parameters[bfloat16,training=false,both]: call raised
    batch_norm/without-parameters[bfloat16,training=false,gamma]: call raised
    batch_norm/without-parameters[bfloat16,training=true,beta]: call raised
    batch_norm/without-parameters[bfloat16,training=true,both]: call raised
    batch_norm/without-parameters[bfloat16,training=true,gamma]: call raised
    conv1d/half[bfloat16,long:600]: call raised
    conv1d/half[bfloat16,magnitudes:x=huge]: call raised
    conv1d/half[bfloat16,magnitudes:x=tiny]: call raised
    conv1d/half[bfloat16]: call raised
    conv2d/blocked[bfloat16,x.layout=channels_last]: call raised
    conv2d/blocked[bfloat16,x.layout=contiguous]: call raised
    conv2d/edge[bfloat16,magnitudes:x=huge]: call raised
    conv2d/edge[bfloat16,magnitudes:x=tiny]: call raised
    conv2d/edge[bfloat16,special:x=-inf]: call raised
    conv2d/edge[bfloat16,special:x=all-nan]: call raised
    conv2d/edge[bfloat16,special:x=inf]: call raised
    conv2d/edge[bfloat16,special:x=nan]: call raised
    conv2d/edge[bfloat16,structure:offset]: call raised
    conv2d/edge[bfloat16,structure:ties]: call raised
    conv2d/edge[bfloat16]: call raised
    conv2d/long[bfloat16]: call raised
    conv3d/types[bfloat16,magnitudes:x=huge]: call raised
    conv3d/types[bfloat16,magnitudes:x=tiny]: call raised
    conv3d/types[bfloat16]: call raised
    conv_transpose2d/half[bfloat16,magnitudes:x=huge]: call raised
    conv_transpose2d/half[bfloat16,magnitudes:x=tiny]: call raised
    conv_transpose2d/half[bfloat16,special:x=-inf]: call raised
    conv_transpose2d/half[bfloat16,special:x=all-nan]: call raised
    conv_transpose2d/half[bfloat16,special:x=inf]: call raised
    conv_transpose2d/half[bfloat16,special:x=nan]: call raised
    conv_transpose2d/half[bfloat16]: call raised
    max_pool2d/edge[bfloat16,magnitudes:x=huge]: call raised
    max_pool2d/edge[bfloat16,magnitudes:x=max]: call raised
    max_pool2d/edge[bfloat16,magnitudes:x=tiny]: call raised
    max_pool2d/edge[bfloat16,special:x=-inf]: call raised
    max_pool2d/edge[bfloat16,special:x=all-nan]: call raised
    max_pool2d/edge[bfloat16,special:x=inf]: call raised
    max_pool2d/edge[bfloat16,special:x=nan]: call raised
    max_pool2d/edge[bfloat16,structure:offset]: call raised
    max_pool2d/edge[bfloat16,structure:ties]: call raised
    max_pool2d/edge[bfloat16,tails:x~10]: call raised
    max_pool2d/edge[bfloat16]: call raised
    softmax/edge[bfloat16,long:600]: call raised
    softmax/edge[bfloat16,magnitudes:x=huge]: call raised
    softmax/edge[bfloat16,magnitudes:x=max]: call raised
    softmax/edge[bfloat16,magnitudes:x=tiny]: call raised
    softmax/edge[bfloat16,special:x=-inf]: call raised
    softmax/edge[bfloat16,special:x=all-nan]: call raised
    softmax/edge[bfloat16,special:x=inf]: call raised
    softmax/edge[bfloat16,special:x=nan]: call raised
    softmax/edge[bfloat16,structure:offset]: call raised
    softmax/edge[bfloat16,structure:ties]: call raised
    softmax/edge[bfloat16,tails:x~10]: call raised
    softmax/edge[bfloat16]: call raised
- id: without-onednn-tf_enable_onednn_opts-0-bfloat16-pooling
  reason: Without oneDNN (TF_ENABLE_ONEDNN_OPTS=0), bfloat16 pooling and convolution keep partial sums in bfloat16. The mean of a large window of values near 0.75 comes out as 1.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/global[bfloat16,long:600]: y wrong 0.253 10.4x
    avg_pool2d/large-window[bfloat16]: y wrong 0.251 10.5x
    conv2d/long[bfloat16]: grad:weight wrong 451 4.14x
    conv3d/types[bfloat16,magnitudes:x=huge]: y wrong 1.18e+25 1.19x
    conv3d/types[bfloat16,magnitudes:x=tiny]: grad:weight imprecise 1.59e-25 1.11x
marginal:
  attention/edge[bfloat16,structure:ties]: grad:v pass 0.0244 0.549x
  attention/edge[float16,structure:offset]: grad:k pass 0.144 0.686x, grad:q pass 0.0161 0.64x, grad:v pass 0.0163 0.796x
  attention/many-keys[bfloat16]: y pass 0.00515 0.874x, grad:k pass 0.00109 0.722x, grad:q pass 0.00612 0.909x
  attention/many-keys[float16]: grad:q pass 0.000622 0.572x
  batch_norm/resnet50[stem,x.layout=channels_last,training=true]: y pass 0.000466 0.75x, grad:x pass 0.000151 0.794x, running_var pass 1.51e-05 0.675x
  batch_norm/resnet50[stem,x.layout=contiguous,training=true]: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.675x
  conv1d/half[bfloat16,long:600]: grad:bias pass 0.883 0.703x
  conv2d/blocked[float16,x.layout=channels_last]: grad:x pass 0.0623 0.714x
  conv2d/blocked[float16,x.layout=contiguous]: grad:x pass 0.0623 0.714x
  conv2d/edge[bfloat16,magnitudes:x=tiny]: grad:weight pass 5.41e-26 0.693x
  conv2d/edge[bfloat16,structure:ties]: grad:weight pass 0.43 0.522x
  conv2d/edge[float16,magnitudes:x=huge]: grad:weight pass 114 0.512x
  conv2d/edge[float16,special:x=-inf]: grad:weight pass 0.0482 0.592x
  conv2d/edge[float16,special:x=inf]: grad:weight pass 0.0482 0.592x
  conv2d/edge[float16,structure:offset]: grad:weight pass 0.732 0.503x
  conv2d/edge[float16]: grad:weight pass 0.0482 0.592x
  conv3d/types[bfloat16,magnitudes:x=huge]: grad:x pass 0.676 0.603x
  conv3d/types[bfloat16,magnitudes:x=tiny]: grad:x pass 0.676 0.603x
  conv3d/types[bfloat16]: grad:x pass 0.676 0.603x
  conv3d/types[float16,magnitudes:x=huge]: grad:x pass 0.0852 0.59x
  conv3d/types[float16,magnitudes:x=tiny]: grad:x pass 0.0852 0.59x
  conv3d/types[float16]: y pass 0.0993 0.801x, grad:weight pass 0.163 0.841x, grad:x pass 0.0852 0.59x
  conv_transpose2d/half[bfloat16,magnitudes:x=tiny]: grad:weight pass 5.21e-26 0.59x
  conv_transpose2d/half[float16,special:x=-inf]: grad:weight pass 0.0696 0.502x
  conv_transpose2d/half[float16,special:x=inf]: grad:weight pass 0.0696 0.502x
  conv_transpose2d/half[float16]: grad:weight pass 0.0696 0.502x
  cumsum/tensorflow-115731: grad:x pass 0.254 0.556x
  elu/edge[bfloat16]: y pass 0.00281 0.598x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous]: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float64,4d,x.layout=contiguous]: y pass 1.11e-16 0.984x
  gelu/approximate[float16,tails:grid-9..-1]: y pass 0.00042 0.81x
  gelu/approximate[float32,tails:x=-10]: y pass 1.2e-37 0.64x
  l2_normalize/default-eps[float16]: y pass 0.00393 0.731x
  mish/edge[float32,structure:halves]: grad2:x pass 4.15e-07 0.866x
  norm/order[ord=3,structure:large-constant]: grad:x pass 7.78e-07 0.724x
  pow/edge[float32,tails:a~1e-20]: grad2:b pass 8.16e+24 0.596x
  selu/edge[bfloat16,magnitudes:x=min]: y pass 8.27e-38 0.832x
  selu/edge[float16,magnitudes:x=min]: y pass 0.000429 0.873x
  sigmoid/edge[bfloat16,tails:x=45]: grad:x pass 4.27e-20 0.656x
  sigmoid/edge[float64,structure:whole]: grad2:x pass 2.78e-17 0.76x, grad:x pass 4.16e-17 0.785x
  tanh/edge[float32,structure:halves]: grad2:x pass 4e-07 0.516x
passed:
  abs:
    grad2:x grad:x y: |
      039fc3c7 0a0053c7 26679e81 54416fe5 77ca1370
      8bb142db 8dbf48d5 8efaec36 a6d4bce3 b79a46f3 bddcdda5 c26a55ea cb092d06 ed455034 f0469320
      f1ae9b0e
    grad:x y: |
      00816ff1 050ef770
      0b2ec152 0ce18e44 14c03484 20b3e3b1 2309e8e5 2b4c1f9b 309c6a1a 32c7626e 3364a345 343c13a3 40d5a6e4 4260dd24 4860a3c4 49bd5ba3 4d94e1f6 5140678c 5222ef6c 554cf31c 5b90b9a0
      5c1989ec 647e17cf 71311887 72c9aac5 74bfbc7e 7ad4596b 8586453a 85b376a1 88cfb5bb 89205d53 8e6cb5b5 955d8ed1 962d9089 99cb92f9 9c929eae a0cf13bb a4fbc32e a6a35af5 a761c8bc b29ebd3e b4440499 bd0a061e c1bff304 c51f8abd c692c9d8
      c7238d79 c880cdcd ca5b5586 cbe3a94a d098bbb9 d8531846 e4ccac94 e92163c3 e96bc561 ee841416 f33853b1 f5b7a857 ff999cef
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
      04c9620e 09a01831 09dcddf4 0ad14fbd 16dde147 1c60a9cf 1ce1acfb 213cd4fe 246defdf 2f2e944f 352662ad 35fb86dd 366002b2 380c2ba0
      3b683914 469cabe7 4992665a 4d623fba 548b6662 5770a675 581bee73 595f8252 5cdb14c8
      5e8f300b 6119fb08
      65b982b1 66fe752e 6748057b 682abc93 6b198fcd 6c8fc45a 6f55f6d5 7b274162 7fbffaf8
      831d0790
      8c4a3d47 903a6216 9072817b 90a7e68d 90e19b9a 92492893 949a1baf 9d103e85 9efd60da aa315fa9 ae355f0a b0b528c2 b18829fd b3919e3f b5153c27 b79c2140
      b99c5e6f bcff00b3 bf5d84a5 c4d81fc3 c703b69f c70bc293 d0dab262 d8a5cc41 d9abbc36 da876427 e2eb66f7 e856f146 eae8c89f f13c2603 f14a82a9 f43d24ba fa56c05e
  acosh:
    grad2:x grad:x y: |
      0458600d 046d9907 0c493361 0fa2de72 120db13a 15f869ed 1984a859 1b8c364d 1d80a8f5 29ca3bd2 2b429cd9 30240b2f 343bf57d 36b1f36b 3d22b4e4 3f1e41d2 44d56598
      45867750
      4cae2abe 5853d3cc 604ae842 6c26d426 6fe7b038
      718373d6 7f5a9788
      81d1dd9c 8375b562 935f68af 9b375467 aba522b7 ac5ab0bc c9ae0bbe cb35d98a d1f0d944 d2f81056 e0d2995d e31b895f e3b6d4db e6fd14d0
      ee952818
      eea74ffa f788af13 fb58b320
      fbce0449
    grad:x y: |
      029b84fd 06803761 09643111 0b469977 0e9dc4cf 0fd8e8d1 17269991 173b4af5 1a8f5928
      1f5bb215 22059f9a 2403224d 2581c6ad 35a05cf6 381a73d4 3886f48a 3d9ee54e 3f7082da 40df9d6d 42992d5f 43d93720
      451976ad 47794e99 4c741cf0
      4e137416 5df838ec 5fce9041 62d16b12 6fa119c7 78ea5972 7a156e7b 7ad19068
      7c33ab3d 7d361599 7ee15f31 80b4f140
      8afc49c2 8ea233c6 91e62b6b 99ec4e87 a5d34c1c a8821018
      aab9e431 ae2ecdae b2faae3e b44e37ae b62e70e2 b65ad787 ba2fbc96 bdf98d5a cc31a937 cdce211e d4744fde d556ae20
      d72a3738
      daa352a2 df4905f8
      df7fd857 e59ffcf3 e618d3eb ec5377fe ee335d76 f2a27bf8
      f2d4326a f4014fd8
      f46989f4 fa3c07c6
    y: |
      22a9d79f 84c006aa 87683354
  adaptive_avg_pool2d:
    call: |
      2650d2ca 27c26f8f 446e3a31 9e39b467 9fab0922 c56615cd c9c228d8
    grad2:x grad:x y: |
      1b6d937e d3fb7dbf
    grad:x: |
      03710b67 1dcc7fc2 2c5e0eb9 399e13d9 4abd4826 54003c83 903de502 968ac2a0
    grad:x y: |
      003b4446 006d9752 0540d2c9 08d40264 0d63d298
      105b3dcb 11c9808e 1445d104 15d76c41 1c0ad2ca 1e2fe986 1e362543 2169d918
      23d29f84 23f767ec 260043e6 2aa47ef3 2bcf6c2a 2c6bc6d8
      2c7028dc 2e9e1664 353fc9bc 38e531a5 3daf22e7 401939a7 427c61d2 43eedc97 4cad804c 50321b4f 59e8be39 5b849abb 5c59f100
      6164fd1d 62f24f3c 635aef58
      644970ca 64b00dcb 66fa45d7 69bf6db8
      7069621c 70b96031 712bdd74 71fbdf59 746361a6 7b8a5e29 80f687f5 81e2e0cd 823a8e4a 84a83dd3 853a8096 90fe2d77 91ca906d 95d3a0a0
      99d2c5a1 9f0e2941 aa14de9f ac2cb7a9 ad5fe384 adbe0aec b30e9f5a bb05a04c c1430651 c1889401 c59a824c c6f5b3f9 c80004b1 c8fb7993 c992b9f4 d18d0a9d d3d294de d3de3dbb d7403a51 d7d2207a d8519468
      dac34a4b df0951b0
      e07eb19f e1ee9fed e3784467 e44a6029 e5d8dd6c edabe446 ee3648b4 f034f993 fa15077f faaf5ae3 fb87ba3a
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
      02170aac 029f70cf 0400b0ce 04d67cb7 086acbdc 0b88d5dc 0d62c559 0e1437d2 0f107c3b 103ff3ca 136959fd 15ab16ce 176ef70b 1b9843f5 1db63351 20c39cdf 2318e38f 25b79aee 287cd5c7 2bdfbe5e 2cdcac7e 2df8188f 308b4cd9 30e688f8
      31bef6a6 34cb0f4a 3901bfbe 3b2fe1f5 3d04402d 3da1c607 3f10f614 436760ec 4371d3cf 474ec42e 49014ffd 4b28e28d 4c87ad23 4d30aa8f 4dac4cc1 51fac30c 51fbac66 56538a09 59073a5a 5a480f99 5b7a35a4 5c74a092 5cd126b8
      5ec49a65 608ce4a9 63ef9070
      67a9ea84 6943bbd2 69768028
      6c5ed611 6e609c84 71f18ed0
      72751209 73b2482b 740bee07 75073b96 783ed1ab 804ce320
      80bcb3ba 81025a3d 81b0662b 86c24fb4 891d48b5 8a9e7e59 953c24c3 986022cc 9aaebcd4 9befc55e 9dc1dd95 a1690ede a2a8f46e a356caab a54d9eb1 a952c61f ab5cf11f ae52f749 af63e6fe b04d8ea7 b0a7e938
      b17fb49a b7d03d51 b82fac66 b830f09e bf9fbf30
      c31e3b1d c451d545 c82226a0
      cc825f19 ce07b1c1 d100c753 d121a0a4 d18d2dc8
      d302c325 d73dd4c4 d94f4532 d95f4cd9 ddff3560
      df7adbb8
      e7de0440
      e86da80a ed306e24 ed3cd627 ef2f1e48
      f0fac641 f8e91456 f910c273 faa36a6f fc2dc6fb fc41bc5e fcdd9661 fdbc8dba
    grad:a y: |
      ab872c3f
    grad:b y: |
      40b0973c
  argmax:
    call: |
      06730bb0
      4c683d4a c214f93c db545d26
    y: |
      0192a963 0286db8d 051c0237 07f59a1a 0a082e89 0aa67f24 0afe3348
      0f19cf07 1207fd15 13f80348
      144c1d81 1485a25b 173abd4f 1b4fdfa3 1b892038
      1c3474fc 2138573b 2305631c 235e4a24 23a88dff 25305dd0
      2a3307e9 2a5ae65f 2c09e17f 2d06902f 2dd69202 3277ab34 341edca2 34963618
      3592e854 38643d91 38d512b7 3acf18a8
      3bfba5b2 3cabf87b 3ec56787 434bd0b4 46032900
      468acace 48910a91 489ded77 493e0776 4c698ff2 4c767090
      501e079c 5119a1d9 51f23b0c 526d35d3 53c594fb 5602e67f 5b77de21 5b983195 6093e636 615b4531 62c47bd4 65a9f7a1 666bef24 691284e7 6973744b 6a32676a 6cd84033 6e9a7b8e 7090a2a1 727a9df2 74171516 76db4235 7a3f3f1c 7d449443 81a8e9b7 853fabfe 8a5e9c03 8cd1bddc 8f8145b4 901425bc 9861ef4d 98cd2fd4 9a2d2633 9bd59b28
      9d5654dc 9d76498f 9da5d95a 9e853ad7 9f3f5182 a3887d5c a7fc600e a86ce4c4 a928cac5 a99396b7 ab256f0c b2795102 b2dfd344 b4d6eaf9 b818919c b9f59037 bcb688b9 bdc7482b c23b82d7 c268dd89 c70380b6 c7574eed c8597e9a ca276338
      ccd3602c cde7dd36 cf4cf80f d2065b7f d3186bd5 d3699345 d7b23ea1 d7d40d56 d8857088
      d88e22a6 d8bebcc2 da1ba8d1 e032ffe6 e2d91a4e e301eb0f e9b1608e ec67ffd4 ef3e7d85 f734db9d f8cfb84b fb363b00
      fbae92ba fc883263
  argmin:
    call: |
      02e058e0
      303ec923 8c9c9c96 ecedf90e
    y: |
      02531e31 02fe153a 032f9230
      061588dd 0b4776d9 0dd64966 0e02d4be 0f05a365 10b24c8e 11b0aa3e 14ba4665 1756d3ed 1ba0e7f7 1ea4b84d 20f7e5cd 267a1216 279ae14d 2af9d509 2f6e83be 2fd3209b 33ccf1e9 34cb191e 38292ee5 3cb3f1db 3dd8be88
      3e9fafe0
      3ef6709b 46753843 46c19dda 49ed1b2e 49feb076 4a35ec20
      4ccf557a 4d963994 4e256a29 51525e00
      51d24b0c 52bc1156 56857bdb 590401a8
      5a9582a0
      5b11591e 5bd4ec3a 5be16bd2 5ca26768
      5d0ff21b 61a75c7a 62e18cb0
      635ef7a8
      638ef585 6396f018
      647c30d3 664b9f24 69056508
      69baafd4 6b18695c 6dd5f306 6e8617ec 6ef11e70
      72239dd1 72b9af04 7308db90
      74f00ca4 751a7ab0
      76ec583b 7960fa84 7ad00748
      7f2f1e0c 7f73c5e5 8028b4eb 80475119 8173ec03 81ad270d 825b0586 836fb89c 860ef2b9 89fafcd5 8a7eec03 8b1364f8
      8fa135b4 918ecf7f 9206b43c 93023e1c 960d1522 9a314a51 9c9ccb24 9dd99f4c 9de1f6ef 9e2a329f a366dcda a59634e2 a678e75c a6d5f90b a988179d ac6c3f00
      ae330f8a af50e6ff afd84b65 b0bdbaa0
      b7e52b24 b838e19c b911fa4d b9216429 ba28e4e9 bde7382b be82b19d be9155d6 c6adf0e4 c9a3c093 cac5f0f0
      ccf22a69 cd4da915 d32dbcf0
      d683fa51 d899a1c6 de8bcb31 dffca21d ea34dba8
      ef10905d f4251f1a f6c5dcc5 f77df59d f9c055e3 fab58903 fbb2fed8
  asin:
    grad2:x grad:x y: |
      114069d5 1686db49 16b5c038
      1e3ee91c 2306644a 2370329f 249f4bea 318f9f0d 32b9a90b 35f93d46 3d77739a 3f15634e 4768aa4f 49512bf7 4ab71f31 4e708f02 4f73e9bc 5eba7228
      6317bc47 642130c9 667e2e29 7e131a72 7e8e86ac 81cba73e 877b033b 91fec183 a072477f a5c7ce0d a86b0448
      a95ec7eb adaff2c5 cb02b0cb ce490792 d065b272 d3411e3e d80d8eba d8292faf da897a69 db3c86dc e166024c e32ce01e e97a8b43 ec09a52b f7062a71
    grad:x y: |
      009021d3 0514b749 07c77001 0d98ff39 1009eefd 1366895a 156d9b6d 1ced3376 1f47ab98
      2885add9 29e22700
      2e0a955c 3255ed6b 36f594d2 3752bad6 3886e56d 3dddd5a8
      40d8d757 420e2825 444f9a79 4a5667dc 4a906fd5 52b255fd 53923eef 5785746d 5c6168c8
      65605509 66b790be 6a163728
      6abccc36 6eae52dc 6ff7d289 7034e32c 706f4287 86f3dfa9 89cb7244 8be9da22 97808d74 979409a0
      9ea16a95 a044f1c8
      a20694ca a8f5f587 acd93f3e afcf3d96 b1ad9e6f b61735a8
      b9b06dc1 bc59806b bec3b45c c2b655c1 c2d59c03 c3767475 c53d2e5f c7d60dcc d0abc7bd dad6945a dc32f064 dee64168
      e22f6089 e4beb340
      e4df2fcf e6b64683 ecfe1dd9 edc320e7 ef8045e0
      f5541c4f f766e1c3 f8292793 faba104e ff84c263
  asinh:
    grad2:x grad:x y: |
      0561de43 10e51fa5 16f85041 1f57caaf 20317a28
      2cc17d35 31f11405 31f8e1bc 33ac8523 4141a759 47ae1fe0
      49b35cf6 4c32a10b 4d8c716a 54207145 57218f64 5963014a 5bc95b9d 5dfb3a9f 698f5602 6afac670
      6e6ea287 70c3a23c 77cd8a90
      780e8aba 851a9fab 87058833 91b5b494 921fb945 a00ccc77 a3f3b90b a68686ba a7853152 aeeeba72 bb50366a bbbf1a33 ca784419 d039a301 d324fac5 db4cc60d dd9ae887 e25614cc f0278d80
      ff16a6df
    grad:x y: |
      03c24bcc 03dd4eb9 045b3a18
      04d1ed3e 05550de7 0ce20beb 0e4ae9d7 11b60e84 13969a0d 1ed21844 22ea60c8
      25331695 25f76635 265e5b60
      2c4e9f3d 2dea959b 2f7fbd5e 319d7d71 324b72ec 32f0af1f 4270a32d 49c34f4b 4e0591a1 5e4dcd07 62b2ab73 64cdc191 6612d2ca 66ec4a95 6c3c94b9 7005851f 704a6824 85e16a08
      876f0a80
      8c05139b 907a9c2c 90eb1cac 9391326d 97314bd4 97fe067c a0cfad68
      a1ee6d9b a3ce7d23 a45d9c5a a92af854 ae9f0771 b01842e5 b223f10d b7a76797 c3d33601 c4131248
      c4e58148
      c80cf276 cef55e09 d2e906dd d3f8e723 d9b05fa1 dd80cc68
      dd8c4de5 dfaee583 e5ca4e38
      ea6545f9 efe6563d f61c1511 f69f5a7f f6f2d12a f8a1210e fac49b46 fc3116c9 fc88bd9d
    y: |
      53804fa0
      ada3cbec f641ab6b
  atan:
    grad2:x grad:x y: |
      0a9c2f9f 0b302475 0be1314d 173e2552 1a28aad9 1d500c48
      1e78b9d8
      241f21ab 2cf10963 327f0996 38da2200
      3e9e8624 4d855369 550f0232 56eed0b6 67e2ea6e 6a8c172d 6fddb11e 762b71fa 80404254 94f76a83 9a48202d 9b912794 9c9f564b 9d32a0fc a74b5fdf a9e0e122 b51cf029 b56725f3 b8d8bd12 ba7f451d c0e0c096 c2c764c7 c3c06962 dc429d5d dc788b1b e15516fc e18efe41 e93d2a34 f108fef7 f2a6cd09 f3a3fc12 f5e23e2b fb71cf5f
    grad:x y: |
      00568216 03b2cc67 055a25fb 0769b662 0962124b 0f18b905 18f3b039 1b0ea41d 2150f11d 25eb3f40
      2c1b29a3 2c9dc9b9 3044401c 316466c5 33dff830
      35c41f7c 3917cc15 3b6c7ad4 4a213bac 5014867a 54201e6f 54c3fb83 599d3eec 5ba8ef0e 5d7edd26 61117dc8
      612662a9 69303ed8
      6c5451d5 72f392ca 7d86e91b 7e26f4a7 88f07877 89b229f4 8c782835 8e5a8053 9005fbb7 93c1dc8d 93d990d6 9524cc9b 95a62075 98f4a511 9aae1fbf 9d393f35 9e444cab a0fcf159 a156f1f4 a59766dd ad2a6351 b6a661d1 bacab37e bceed953 bf17a56c c047ffdb c1f737e2 c4b0eb69 c4e78662 c79b8e4c d2207716 d4b41e0a dc1446b4 e376850f e6b4413c e6f21395 e95b9569 ed40a70c efb9f9a0
      f4088860
      fae92f09 fe72a09f ffe93adc
  atan2:
    call: |
      f0b8bbf6
    grad2:a grad2:b grad:a grad:b y: |
      02e9c3a6 1054e7b0
      14350c97 1c3bf37b 1c5c7860
      2379eff9 23de6652 2682a1c9 298af415 35f34789 4e99a7de 51739822 5440b4a2 5ae38412 5e1426e5 5ec85b44 62ae1362 661624db 70e3b47d 75b4d013 81f6ce36 9d83b64e a9ff6059 af978a58
      b4531b75 c168d81c d1b32cd6 d4ca96a1 dc9dbcb6 dd1f5523 df647fac e2883554 e302378a f353cb10
      f37ce40a f5550844 fd97ebed
    grad:a grad:b y: |
      0089ff14 00f37e78
      025bd2bd 04252eb3 04b6e8f5 09d733be 0ac94190
      0e693829 1259d286 17db45c4 1bb42be9 1f145250
      1f26bc92 1f6f0017 27aaffb6 2b99ed2b 3111781f 36932502 3ad79199 3b916674 3edca763 419ca97a 41c7311f 46b6b442 4f56563c 5043df00
      50e1c303 51d0ded2 520d104e 536a4ccf 57bc4b87 57f8c8f0
      580c5d61 5e2b3c45 62a7ce9c 63c13562 65396547 6e6c061b 70167596 73daa4e5 741d7309 78440b68
      78d7cd2e 7ce8dacf 7e3af766 8a8daadb 8b4d640c 8cf356d5 8e1f0480
      900da9e2 90189480
      90a2c054 90faeffe 918e38fa 94c5f81f 9a300e75 9adb5ba6 9b21ce95 9f2aa546 9f515256 a1ff8288
      a2a56cd9 a4f482bd a51c863c acbb00dc ade61267 af08a55b b201e9ff b461ec45 b93aab4d ba7bb680
      bbeafdc1 bd904a4a be75cf22 c16f788e c22478bf c78bd81a ca6bfade ce60cc24 d31da20b d94cf56a da78c097 dbe05b5d e54e8b83 e553fe4a e8a4ddc4 e8a7cc7c ea97b2f7 eb91e12f ec9bca25 ee37cb4e f071957b f092730e f42e9433 f44423c5 f6ec8f00
      fbead88e ff4aa137
    grad:a y: |
      2e26b683 3f255ca5 7e64b2ef 8be75248
      9ad0a673 d4bbfb35 e6afc723
    grad:b y: |
      3f5bdcfa 6f19d896 9a9a3831 b3181281 d412e7a6 d934f7c1 eb20cbd7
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
      08b4ed77 0983e125 0a671253 0e87d7af 10452658
      1251c8f4 14e55fe1 151475f6 15485ef3 18358196 21b6c26c 22883f06 28cf9b42 28ee4f49 30dbfad9 310fa201 360c8f66 38211fcc 3da58956 40072234 45677242 48aff260
      4d79a3ad 4e52bd5c 4ef7800e 53fee639 540745f9 570442fc 587af9e0
      5c7af1b6 5e5859d0
      617db882 61a1ce64 6ac494a5 6bad66ae 6ea3cc08
      739c38f0
      7595bf5e 7913d451 7b590484 7f6b55ce 80165ff9 872b654d 8b94e18c 8f5adc79 92246f52 92d5917f a678b9d0
      a67f9f8c ae654a7e b124bb2a b3fa5e0f b4099ef4 bc33f9ff bc7fbdf6 c5b8ffbc c7df6da5 ce7d7ce8
      d0545b95 d1cbb55c d4691534 d88677ac de21adb6 e166bf46 e5c6c6ff e814309a ed800080
      f10ea868
      f5e5a6ac fd34bc98
      ff83fd44
  attention:
    call: |
      011bcefb 12eac4bd 670c5997
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: |
      0b401f31 1f756704 2d615b12 2ea0f4f7 68b80949 c3d6f1f0
      dbaf2fc3 e6361a36
    grad:k grad:q: |
      c9d6bb2a
    grad:k grad:q grad:v: |
      1270197d
    grad:k grad:q grad:v y: |
      0242813b 04e850ea 04f0e020
      060d3962 081fe1fc 09d93a2a 0a243799 0e292d58
      0ed57e9c 103246b2 10d4b7b2 10f0e497 1106fba8
      16314bfd 1785cc11 17cd92e9 1849c608
      1dc525e1 1e3c9a7c 1ee6598c 201ccef3 237583c7 24977dc0
      2801921b 29004d90
      29df1494 2de0f076 2ea266f5 2f83287e 2fd4bd5f 33b5d148
      3ab312fa 3d9ba86c 3dad6723 404bc2e0
      4144ffc4 4345de56 48802b0f 4911bc7b 4b5d4410
      4cf53161 4e7076de 4ea45de0
      4ec50489 51bb1ce1 555e0818
      58236aa7 59a6ef4f 5c2ee6a6 5e6b2b0a 5f844986 5fbeab88
      640994bb 64ea7ec7 6c8aa22c 6dd24b3c 6df8a617 6e08be7a 6e68eb39 6fa59e23 7183c9d1 72422ec8
      756e0775 76557515 76aca65d 7871a271 7ae0255c 7c6d1af3 7caed21a 7d539a8a 7f96b933 8016c5ce 8238e839 8348c912 84f64661 8a155994 8bca8399 8c134137 92b0f32d 99651681 9af38e6c a1b21de0
      a1e955a5 a27468f7 a8164f95 b217ecb5 b415ca96 b5c44c36 b5f3a279 bb68f886 bebc2623 c6f9c588
      c877e2e6 cf5d0da1 d25289d0
      d39e144b d4de3f8d d57179c4 d5d148b6 d957adcb dc232316 e37acf54 e4851b0f e5e65ca7 e6fdaed7 ebd2d5a7 ebe36d06 ed2d4fc7 eed7955d f42f8f71 f515a8af f78bad36 f8509bd9 fb569e3b fca8bc41 ff87a775
    grad:k y: |
      1afb40fb 5ce3bd45
    grad:q grad:v y: |
      12ae6286 4263cc39 5381d7c4 86072b76 898ebdf2 9a267e84 eb65b92b
    grad:q y: |
      2a7751da 6c6fac64
    grad:v y: |
      6eb95a0b 8eb3b71d c8ab4aa3
    y: |
      0f8f3481
  avg_pool2d:
    call: |
      007460fc 095579f5 26328099 40e0b4b8
      434d6c5a 478922e3 6c95285c 7b0561d5 ab58c80b ae2ff809 aea523ec b3749f5b b3a32e39 b5551085 b5dd35a3 d0dffe2a f42167ee
    grad2:x grad:x y: |
      0c473c9e 29a7d758
      61a6e1ec 948db157 a6998d41 c4d1d25f e1313999
    grad:x: |
      1757e288
      9c5d773e a2f7a124 b37272e0
      cb2c40da
    grad:x y: |
      00703e03 0273f8e7 02e42674 02e99152 041721d5 066d1428
      06d3e753 06feb9f8
      086dcdad 0ee8b429 136e7bb3 1c05723e 1c077f95 1f3be993 23f0a57f 2545d560
      27170c90
      289d5c0a 2a12e979 2b38240b 328a0422 32a7d374 33411c34 337c88d6 369b4ae5 3e11531c 3e5fa477 3f692145 4046c1fd 41ed9337 44407da2 48d47a18
      4f8708a0
      5005c1f3 5054a4fe 5231fc8b 53661631 549959c1 556d4fbf 5b96fe90
      63008de9 63031858
      64a55dca 6937a6a5 6a340b09 6be2e199 7011ea03 734a3bfa 738b5da8
      73cf95c0
      7661b5e6 782b9126 7f3d6521 82d6e85b 83e25541 8711e661 871f3ce8
      88458e95 89bbd502 8adec220
      8aea2779 8b5f64b6 8df8aa4c 8eaf8a27 8f35fece 90f58d1e 92b2d0cb 95b7d082 9680f8ff 96d82e8f 99d7d9e9 9b612052 a151b267 a1e52de3 a821e7fb a9272dcd af22df86 b0f7201f b68f4272 b8ac2ae6 bd06ea22 bd73f351 bf96cfc0
      c0291bfc c04ac45d c0d400d4 c1f910d7 c3aae709 cae8f9ca cf25c428
      cff96cc4 d2040bff d382480a d3a0512d d7a5a26d de731cc5 e6b5395c e9af7f16 efd723bc f16ab37a f17c1862 f264baee f562b991 f7f01840
      f8655998
      fa313db5 fd4d7b5d
  batch_norm:
    call: |
      49460076
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: |
      08f427b0
      8c89130e 8d8327ea bd2d4d24 e58222b7
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0231e487 02a2a5d2 02af0148
      037fefc2 03c6999e 03e4dfe5 03fcee2a 0405fb99 042596c0
      048259af 0499934d 04c7584e 0507dbb0
      05d6291a 05de6f02 06e45c52 070e879f 076203d2 0763ad09 07c81f5d 07e2a4ef 08a38d7e 09106636 0922767e 099d5014 0abb512d 0adad51d 0af19290
      0b2af77d 0d16a1c4 0d1afbbc 0eab2222 0f36d394 0f3d3ed1 104177b5 10f47be7 117ec831 11d8d0fe 11e5f352 133b057d 138c03e8
      13ab6eed 13d73cf6 147f1f91 156a6750
      1595c0d7 15f764ca 15f810a4 16269a69 162a1dfa 163cecf6 163dcb70
      16ded9b3 1729ae0e 186950fe 187f7bc8
      18806d21 1882c9d2 18e2c63c 18eec4bb 1915ab68
      19329bc4 1966c0f1 1982bac6 1a9704de 1c1ed67e 1c5dbeb8
      1c67ab77 1d40afa4 1dd52dd4 1e4dc7bf 1ef36db0
      1f3d10eb 1f411f00
      1f7841e8
      201eb856 23308279 23316e5c 234f5a92 23754639 25d3ae03 25d403b9 25f4536d 2706b3d6 2746c2f1 27652ca8
      28f97026 29127365 29276d79 2962755e 2b3180c5 2b49b5fd 2b4fb40b 2bb5b3d7 2bd188da 2c1cb099 2c51f6d0
      2dac2aa7 2ecd08a4 2f37503c 2f9ed66e 315f4fbf 3176be0b 317832ee 31d48fe6 322a0aa1 32371209 33316175 333246ef 33a6b459 3534b4a1 35ddfa30
      36096111 36feeaae 37d69d1f 3841106e 3884ca43 38851baa 38d45348
      39fa1c1a 3a2c9490
      3a84ec40
      3af19922 3d328a23 3f261bf0
      410526e7 4288d9b8
      42b5e33c 431167db 43c6f198
      43dd5b0e 465572a7 46aa3a05 46afd1d5 471215ca 49072e6d 4a259368
      4bed677a 4c940542 4c945776 4cb19dfe 4dd689f7 4ec9d500
      4f09092a 5012e599 510144a1 51373749 52bad6db 53023d5e 5319f55f 53ee0a11 54520c91 56ea8266 56f6d54c 589292f4 5963cfe1 596f9c1c 5a781c83 5b1f088a 5b3ac202 5caf63a0
      5dc49b61 5e06866c 5ff537d0
      61395926 617b431b 619241b9 620c50ed 62850ef9 6308f507 63bebcf2 6477de39 648494bc 64e60875 65d2b56f 66a2e882 66aec79e 66bf9dc2 66ca8555 67948a87 68a43cd7 68d9ef6b 699dde77 69ea7b52 69fc9bac 6a6f88d9 6a971641 6b244d63 6c7710d2 6cd0e7fa 6d43adc8
      6e85070b 6ebba7c9 6ed4f848
      6ee8dbf3 6f28a05f 6fa67870
      706ba988
      712e3a31 7184a5cb 72d0cf2a 72d80d7f 73cde3bb 73e325d3 74cad21e 75c7668a 75fcd912 7618cdb1 7680a2db 775c73d4 779e52e7 780dca0f 7819a593 78c8ddca 7a684606 7ac753bc 7af5088d 7c73c51d 7cf43245 7db893bf 7e4042c0
      7e791078
      7f250766 7fd64b3b 80f50929 8237ff66 833d92ac 835838e5 83630543 83f57820
      8407456c 8418f49c 8487583e 863ca22b 86679297 86afa902 878579db 8842ad1e 884638a8
      88652820
      8aa1561d 8b06227d 8b19cc71 8b49156d 8b925adb 8bc9bbd0
      8c7d3c97 8cc9086e 8d4caf76 8ddb07d1 8f0cbbd8
      90c9db46 9165e8d2 943a4aaf 953ea01e 9568315b 9570d9c0
      957f07bf 958e049b 95aa2d38
      95e1599f 97018544 970dbd0f 98334686 983ed856 9889fb2b 98c04d6f 99f74f08
      9ad05382 9be00886 9c0f8885 9ce78019 9d069d0a 9d1a3478
      9d7f2e78
      9da1a64e 9dca8962 9ded7337 9e8039dc 9ea4a26f 9f40b2d7 a11b5e4e a16fdcfa a24898e9 a26790f8
      a2dd3930
      a34ff343 a35a38bc a39dccf5 a637baf5 a7c40293 a920fc47 aa3dd502 aa9e0ac9 aac7da5d ab826b81 abb6fe93 abe316a2 acb407a2 ad08f04e ada5bcad adbcc4b7 aef8ce34 af931ab2 afd46f5a b0a2d34b b0c045cd b121136f b4731df3 b4e4206a b66e322f b739c8d6 b750f9ca b86712db b8937a80
      b8a319e0
      b95b1d6e b98d6dd8
      b9943bae ba8e8af6 bbae364d bc347733 bc7f8626 bcbed658
      bcef6253 bcfba135 be68f9f3 bef55c77 bf433918
      bfdb7936 c0a67f14 c0b18974 c17e1522 c19a2fc8
      c1f93fa2 c2fd1c78
      c3939dee c6804fb4 c6d30116 c711e9e4 c85175e4 c85ba40a c86a30ff c89ded85 ca363853 ca5d19e6 caafcd8b cbc119a7 cbe4f170
      cd5d876f ceccac15 ceda9bed d140809e d1a9ccdb d225b920
      d2dc50bc d2fefbfc d303bcd8
      d3980372 d3a2eca4 d433503b d46ec201 d4ac6b80
      d6549888
      d6923592 d69c0e66 d753c2d3 d8ada399 d9080a2f d9c1085c d9cc5c46 da07f26f da390a41 dafc39ff db1fb489 db62cd5d dbe766a1 dcc1d203 dd8f4b32 de8f768e dec84b5f dffecb4f e05be71e e07799ce e0fa3cfd e1325f45 e169491c e3286d4c e3d2ad20
      e3f02ccc e45623b0
      e47cc1ef e4b0f9b7 e4f2a38f e5611c00
      e577a5d3 e60141b7 e638f39d e75e7cea e7bb1490
      e8950c36 e8cceca1 e9b3f0fd e9d93505 ea00e187 ea522032 ead2afff eb6e35ab ebd2e932 ebfe70db ec28f9e7 ecfec967 ed8a9ca7 ede4a25d ee130078
      ee273fdb ee2c6156 ef16253f f031284f f14f9158
      f3731ad0
      f3aa7fcb f5df34d4 f5e14466 f5fd840e f6a4abcf f6bfb691 f73c1b4f f7b8ea5b f8279777 fb1d4b5e fb2d8908
      fb505c13 fc9a5b67 fd9f9e31 fda8de5a fdf4a45f fe0c0c90
      fe9a63fb fee12549 fef1ebce fef5f849 ff9daac0
    grad:beta grad:gamma running_mean running_var saved y: |
      08a490bd 11019f36 64760d04 65d0546d
    grad:beta grad:x running_mean running_var saved y: |
      03efc2e4 1bef2dcc 2445afdc 334d6661 4aacaf20
      7915e87e 7a57fa99 9885fde7 a1fb5d96 aacf8c4a b2cf16d9 da283146 ec29398c fd5254c5 fd65107e ff7678f8
    grad:beta running_mean running_var saved: |
      10f44574 274becb8
    grad:beta running_mean running_var saved y: |
      2677df3f 38c18a25 914927d3 a2c673e1 ba379afb d4eb5528
    grad:beta running_mean saved: |
      2d292008
    grad:beta running_var saved: |
      202d4430
      83a451cc
    grad:gamma grad:x running_mean running_var saved y: |
      15c2cda6 2375c9c5 3485f311 3981cb9f 41a5e2ee 564a4ddd 6349a51a 64b1ac49 89828862 8e9fe391 98b219f7 9a715344 9dd9958d aab634ce b8e50215 c7c2f01e
    grad:gamma running_mean running_var saved y: |
      18c7f8b7 1b87026e 31ad8b88
      7fde8da6 8454f9e7 e34bcb4a
    grad:x running_mean running_var saved y: |
      0819a152 12f8ac40
      25a3f4ea 2fa30834 348006e5 35570a6e 38814dc1 4103be90
      45efc3c3 4dbbd3a9 50f3574d 57872145 60290db2 65f547aa 7597abb2 8769813e 8e65e1e5 8e90da5c 97109053 a97c1acb d6058f86 da6bb331 f036a957
    running_mean running_var y: |
      4512c30e a72cd9f5
  bce_with_logits:
    call: |
      14d9731d
    grad2:target grad2:x grad:target grad:x y: |
      4c8ffdc6 5cfe673a 696f1600
      6f610472 84191307 92e0862b a0f4ba3d a1f9f8c1 efe3ed6c
    grad:target grad:x: |
      1a25b003 1ea46cbf 27865dba 314e5d13 39724ea5 4819f875 783f412d 8700933c 8f1d6092 93b55f7a a1f352e5 a880abf3 bfe454c8
      cd402f1f d29f7226
    grad:target grad:x y: |
      0470f3a1 0a40c049 0d590cac 0e73a0a7 11e8457b 12046c94 1b110d19 1d70fd04 1db40094 1df8a3f4 1e253099 22824421 256fc597 26282f9b 2aaf223e 2dd050d7 2edcdd8d 316bfd49 35630bc1 38dc99a5 3c3c3f95 3d7a444e 3ebb7ad4 440e0789 47d7579a 4b530975 578ff9ea 59856319 5c37f64e 5da98b04 5dbcb5b4 6560e887 6dae5023 6f034018
      6ff9074f 721ef273 7f802c5d 87e181e6 89369eb8
      8c5636c9 92a402cc 930e94a7 94b0f13f 966a86cd 97d0bed1 997db88b 9a80a0bf 9afcff07 9dc4a673 9e69436b 9f19172b 9fd9f56f a15dd41b a42c8b52 abb2446c ac0fdbd8
      afba601f b23a4881 b5a78c79 baae37d1 bf2105ff c305eb41 c5d69d96 cac2a4d3 d3eb22a6 d6e6f7a1 de8c362d e239ccff e55f18c6 ea133102 ee92edbe f09ffa1c f678bdec f8baabad fbf04000
    grad:target y: |
      07148c63 80f898ed a21ce70f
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
      0f6a9707 1091773d 1b9ce6c3 1c79efb0
      1e088960
      220edf64 2285651d 243282d8
      284667e6 293fb3c7 2b9a140a 2c8fde8f 315225e9 3666ade0
      37c9e42c 37e7c788
      381d37c8
      3a767b8d 3f9ca638
      4de30ce7 501855dc 53df11e2 5df202be 5ede4401 63653e47 6fb40f21 707646f0
      7124b78f 79c183b0
      7a8ead39 7bd81066 7f7869df 865ea5b1 88056273 8afb8978
      8b38b332 8e39f084 8e5bf0c1 905ca317 92f638b3 971a72d2 982bcb85 99186f78
      9970797d 99793afa 9b37bb8a 9dcaacfe a5b50f51 a5be8192 a7615b7c a816eda9 ae5b2e4d b5dc7c3d b835770c b85a5bd4 bbc96dab bdc18f93 c06b4536 c0886577 c4d253fa cc6f0fad ccaa6a75 d560c6ee d7c12b4d d93f010b da659eea dab98d14 e7371a72 eb8b69c7 f42462c5 f4262951
  celu:
    grad2:x grad:x y: |
      08a04aa2 101546a0
      14f25c85 187d7a68
      26acedd2 2999fd60
      2b8b625a 368af66e 3d52fff3 40e35421 48f0838c 5194bb8f 56837c1c 5b6706e8
      5bc2318e 615020fa 65b73adf 69210b77 6ddb5638
      6ddf0617 6fcc51ff 79ac79c2 82ab1117 838c3b83 876b21a6 911be9e1 995d92d0
      9ceb4cad a35de47e aa2c98f5 b39fbcfb bfa2d62b c5bd0ffe c662dc43 c94d2822 c9dcaafd d19b5079 d74303db e10f13a1 e6f49578
      ee4c8c96 f92ebd52 faa16111 feb455a7
    grad2:x y: |
      2fa90ee6 96a2ba32 be54d694 eb68fa85
    grad:x y: |
      00e35bf7 00f893b1 01f24bf8
      0405229f 0782f25d 0bb05591 0d6b2434 17d2626b 1c74cf24 1d003725 1e798fdf 1f108bd7 20deee77 218a681a 24f88c00
      284d29f9 2ba5bbbd 3c59c0e7 3f5280a9 3f78d821 42b1621f 47112571 4861bc33 49492cf3 4ab74eee 4f33d874 512d008b 588e8dac 598959e1 5ba46701 5d292058
      666b16f1 674eb9ed 6866e383 6c1bc48b 7132a637 79004766 7d75d5eb 8391b625 861f2f21 8f639b3d 92dc4b4c a1b953b6 a288e53d a2c98b1c a6d972e4 a8aac0ff ac0ab946 b53a4eae b9708dfe be942dfd c09200be c3c125e5 c9da2040
      cbdcd64b d04fd1bd d7255554 d812acd9 e0356ea8
      e217c6ce e286f36a e47beb15 e8c39299 e9b3e065 eadc25f8
      ef32999c f73da907 fa068d4b fc48bd2a fd751185
    y: |
      4609c838
      52681d93 6f041cf7 88913afc
  clip:
    grad2:x grad:x y: |
      20d0c83b 41e0b690
      46dd04cc 539907c1 56c3c430
      5d1a888c 76be91bc 78ada841 7bb75714 893d8853 89765851 c73e1c42 d778eac1 dcaa5484 f3225186 f857ef1f
    grad:x y: |
      001fa873 08f2b194 09a20bda 0a06d16a 0a0a42b9 0c52c82d 194337c1 1c6cd8e1 1ec6abe8
      24420aa1 2847ca5d 29c0d513 2b02d745 2da9e6d2 31e418f4 36dc34b1 3833d52a 39f9eb5a 3ffa8f82 44cd667a 46384a7f 47d3061c 49661d6b 49ba1277 4b31912b 4e82068b 53fea79e 58b0b5f8
      5a6d5283 60c6be1d 61ad0355 6391b1cf 66b73749 6b7ddd79 6d222892 72b1da42 73bdd20f 743b8a10
      870a8fb2 88beefb3 8affb89a 98a1c835 9bfb0918
      a128d487 a4c6f808
      a6af245b a9932ce6 abe2d384 b15ae980
      b6f038a3 bd2d18e6 bf86cc96 c01a4728
      c1227072 c5f46ba7 c6397e92 c717ec6f c7f23e64 c8e3cc59 cab0c0ec d1a6e5b6 d2fbd366 d3b2aa60
      d4b9aee3 d4cd3481 d9766efe dab72abe def11661 e0ac8b5e e3e0e829 ee529d12 f1de13bf f20711fd f9d1288a fd155667 fd715133
  conv1d:
    call: |
      2f6e4920
      56db3d7a 5d0ca555 7c76a92c aa17a807 cc620dc4 cdaf3b00
      f013b89b
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      679ee984 af080745
    grad:bias grad:weight grad:x y: |
      01a9f139 02f0ee70
      0444113c 09b40297 0a637c36 0b212562 0b6636f0
      0eacb9dc 0f48f22a 1bab522f 1fd1d3a5 20ffe1cf 2b0fdd7b 2c566d2e 2dcd7a73 2e33355b 338502fa 4742f1b7 479d9127 4a4b609b 4b253d90
      4be85241 4ec83fa2 4f43d5e4 4fb72f74 5b15c540
      5e53ece4 6c93b897 736e882b 78ef37a5 7c9eeda8
      7fdf7c30
      8bf2d190
      8c586a18
      94243009 960fb1d4 9a3a10d2 9d194c06 a378b0e5 a449bc4b a664545f aba76bbd afa298fd b12b4235 b2ab9b6c b32acc9a b4080369 b56457e7 b7576234 c185ce2f c8944452 d146da91 d93941e9 dd0619ba e1254fe1 e700ce2b ea82312f ecd39ab2 ee066511 f0a5d758
      f0f34c81 f11acf72 f647b3cd fc69acb9 fed4218b
    grad:bias y: |
      53b1d5f1
    grad:weight grad:x y: |
      3d2ea135 ffadd3ee
    grad:weight y: |
      9ec7b85a
    grad:x y: |
      57ca89a2
    y: |
      3c70bc2c
  conv2d:
    call: |
      13accfb8
      28836a66 3835c00a 4254568b 444d225f 4c7be11a 4d65971e 5b92ba83 5d8bce57 64c1b6da 6e0c70dc 71d3e800
      73bdbd2b 7bb3912c 81ce1be2 83e8deab ab6bdcf0
      b1242e95 b3d773a6 b6671ba4 c82833e8
      d7f7ab34 e3e05803 f3a97351
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      43dcf78e 663c1c48
      8b4a194f aeaaf289 d2f9f7a5 e0edcbb3
    grad:bias grad:weight grad:x y: |
      001cc3b0
      052e5800
      064ab529 0a435147 0e1358ba 133b94b8
      143dc67c 146de65d 1608be28
      1657f467 219d95ea 242acc56 273a5afb 27ea58d6 2923628e 314f75a4 324292f6 3258f745 350737c2 369732af 37737959 3978f1b9 39c7578c 3ff3cfa0
      404b7498
      4594ad2f 462f081f 464aba44 477bc45d 4b4fcb65 4dfd4a5c 4f18ee17 4f6637f3 50637b38
      511c7624 59d238a3 61308797 617fe354 632e4e33 65d31a89 6e09c65d 720d7907 74232cd4 74ef5c6c 776d87ab 77785e97 7794ad33 77d2a0b0
      77e72b98
      7d3c1864 8323f08e 85a8b5ca 8f6ce947 920cf7a1 939ce0ce 94435ead 9799138e 99d07c60
      9be7d397 9c96cb92 9e11833e 9fd8e76f 9fec8ed2 a1d2fb4f a4d42685 a754f8b9 ab77c9dd ac7e07bf ad963db5 b3c95ae3 b5aaf6a5 b677e23c bbafb3aa bd93443a bf3d94d9 c1b06a7f c6efaaf8
      c7db17e2 c88a2d71 cd700a31 cffc8050
      d19a90ef d2b9ba5c d4b43787 da2c1b92 de721dc0
      ded91fb9 e228f4da e414771e ed52b907 f3a91228
      f7037a98
      f7baa932 fb6619cd fc9a6752 fe566688
    grad:bias grad:x y: |
      258d9c4b 3b916994 422702f4 8eb625b5 d86be2f6
    grad:bias y: |
      0c57bc83 2f3fd16c 784b641f b3559486 d3eb7944 e90278e3
    grad:weight grad:x y: |
      0bb27e81 28ace185 2948aa73 3c6d83d6 51aafc80
      719d8b9c 71e44476 784ea034 7cc4032d 7df3dcb8
      7e8999f8
      8c437812 8e299ec0
      90b3719b a0a2b14d a3de5ba0
      b2142a1b b249a569 b37c3c20
      c68ac14d d2fb6412 d5862030
      e0e9972d e47015bf ed58ca7b f3e7a9f3
    grad:weight y: |
      d8158d3e
    grad:x y: |
      9efe92af
    y: |
      021b5a85 0652b5c0
      2036c26d 2e15c0f4 35eea4ba 4141f14c 47334435 4e54ad6f 5d4afec8
      60b32b06 6b5c4fe9 6f00e03a 7d3441e1 818047f0
      85f6cf06 8c3ea1da 8df9e1aa 92e29374 9e5fdf2c a45942dc ac6549fa b7a02534 ba3021c1 c9b09786 d6d74e13 d9c24a36 da2ccf84 e25cced8
      e965afdc f9e20a5d fb185efa fda76086 fe903b27
  conv3d:
    call: |
      1d97f21a 28093845 3f896876 75f6ff9e 85acf7f2 91f2e3ad 9d7b96f7 a23124fa ac21c262 ba79ae38
      e41763cf ec812bff
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      60d37387 7cb47369
    grad:bias grad:weight grad:x y: |
      010c8b58
      050ca30e 064b8008
      09b87649 193f2fde 1e80d5d7 33f6f746 343e47dd 398e2944 3f283843 46207a12 4a934a78
      4db73618
      57c3b196 5f91028a 60e2ca4d 647c43b1 6b822700
      6b96d5ad 6ea9a91c 6f247ca9 6f4de2ea 793f0fb6 7e308893 8b636a19 8d5cecd3 9951770c 9f218810
      9f357abd b345996a b3829fb7 c7850f69 c7cb537b ca46308b cb9f65fe cd3974f9 d6b63902 e9660c75 ea138aa6 f5be3de3 fad7233a
    grad:bias grad:x: |
      554ea762 ef6f01d3
    grad:bias grad:x y: |
      349ba254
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
      2758f9ff 42bd0c55 4584b05f 4ab94778
      60a32523 7a7f67b0
      7b47dedc 8811dbaa 8b50dab8
      8e08af7e a386a9b4 ac41539d bb966521 d0077ff9
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: |
      2a9f499b e209a75a
    grad:bias grad:weight grad:x y: |
      0303fb15 03358a86 04f7f7db 061967e7 06ee89c6 0caa27d9 0e17aaeb 147900b1 171e8344 18fc377d 1913b97a 19c85de7 30e23138
      319f4db7 31ea0042 342eddb5 39fee753 438338a3 45296466 4a82d09e 4afde8ed 526b6a67 54540e1f 56c0a642 58b5a913 592a1901 59d96def 5b1e12c5 5b9b8d74 5ddc9eaf 615c1433 63d96063 66a33332 67d3b094 69581f5a 6f674a54 720ab4db 7564025f 75da48df 798cd7c2 7a453ab2 7fba387d 81d35fe2 875ac38a 88222c5a 8f86074d 9eb39c19 9f5f31c2 a2e97503 a96bc312 af2cd0c9 b0e82466 b77b28eb b94f7d6b bd3dd3b6 be4ab550
      c4556c85 c53753d0
      cd49baee d6464089 d83356f9 dc4d3309 de286b7c df1966b6 e0dcd962 e1820cad e4ea410f e73f4362 e90ba63f edafd5f7 ef331ff7 f032e183 f20fdd74 f81d7a64 f909a376 fa122eda fbd4784f fcd2bf8e fd36f478
    grad:bias grad:x: |
      a06ba6b2
    grad:bias grad:x y: |
      2deb23c6 b1d38fb7 d4b78d33
    grad:bias y: |
      d437a922
    grad:weight grad:x y: |
      2aff867d 3af365c8
      3bf248cc 4c9bc44a 522bca64 551ad60e 574ecc3c 640fb456 64d7151c 6d821170
      71a8e335 87c36046 8a723d10
      8af9b3a9 9c6eb6ad 9ffab81d a5f9756d a63c5753 af0cc120
      b7b65199 c0e02dc1 c945f19d d2d40bfc d3dc0678
      d4a13ee0
      fad0ece5 fd26e08b fe0cef21
    grad:weight y: |
      6d619417
    grad:x y: |
      d25dc77c
    y: |
      aaeb0f58
  cos:
    grad2:x grad:x y: |
      0d114694 0de57663 0e124cca 0fa334b9 11dea36b 156ceafa 19c31c84 1a1fa654 1cd8dd00
      208c3167 272ae765 27b2efbc 2eacece5 3231f681 36ec195a 45ff57a8
      4a78cb8f 4c7d7d9b 521093c3 54b33530
      5aa91881 61129db7 62f613ec 70db0623 77faafb6 7bb030b5 7c1ee8eb 82ee254e 83ce86ce 88bb18dc 8ba6ba06 996c2bcc a7941d02 b0cc88ba b5d95fae ba855894 c09a8141 d4028fda df1005f3 ed56086c f30bcb9e f66cfab1 fe04c679 feaee444
    grad:x y: |
      01383466 03d27182 07e0276a 09be5332 0aefce69 0e4fb7d0
      0eddb502 0fca5c74 1141f496 1b912aba 1e0ce502 267bf75c 2d16507f 2de19f81 3145abf2 337e39f9 36faaf63 383e44dd 3e6ef148
      3ec1108b 4141eb73 429d3e01 44f2b1e1 4630c372 46d01987 49f12b44 4a80cdaf 5504d9e7 5737677a 58d2035d 5aadca05 641206f5 6f3f576f 770e5969 79cda857 7ad05a22 7dc429a1 808a7cb6 8132e47c 897da0e6 8d7af5ea 91ed6139 98c5e7ed 9abcb7c8
      a182f593 a4555920
      ab8e531b ae1de1a2 b5f6b6ce b99ff5a5 bb389b85 c3113bad c38741ce c977393e c980b762 cafeb3a4 d5f6ab88
      d643d398
      d707f2f6 da7210f1 da949369 dc85e9a6 e143e859 e23ef4dd f4dcdb71 f6516877 f7652c3f fba8ad98
      fbcc5777 ff6c2ece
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
      14899c04 158a719b 15f897d7 1c7661cc 1ec12486 28b896f4 2bb4e587 31402570
      3345fa9d 34d758a7 35e05cc9 3ba699da 403daeb1 413cd03e 4eb6b30a 5030c5cf 50fedd4d 52a74f21 63dbbcc2 640c22f6 65a258a5 66d9c8c9 69aa3c75 6c839828
      6cd7ae3e 6dd21a67 76982229 7974280f 79df8b27 7bfd2341 7cf0be95 8482eea5 84fa8cee 858f9712 8672cc55 8713e964 8f0e1aca 9300ddec 9481c1bb 951a1405 967d86d2 98f589c1 9f18873e a105571c a5b32568
      a610129c ab0a15b2 abd58930
      abf2383e bb525c1d c063bc6e c0985f9a c4c3c5d7 c94a2425 cdc2582f dc0fcb49 dc8e4419 df57ff48
      e06e345b e1532832 e2467efb e483886d e4969a3b f5f12104 f741dacf f76b9a76 fca4bed4 fe3a40d6 ff733871
  cross_entropy:
    call: |
      9e53878a a2b60c14 aa0738f7 ce212a1b f2c4a185
    grad2:x grad:x y: |
      0a2dc8f1 2fcd2337 c1074578
      c2bb2630
      d36bdae7 e75bcdf6 f313796e
    grad:x: |
      74e8aa66 b259bef3 dab3990e
    grad:x y: |
      002f4e3f 0199159c 050336e8
      10b4af22 10f04e14 112dccdd 13873468
      1d1da1b2 1d1ef5ea 21036f94 21864bf1 23d88368
      24a67974 250b657f 2c0b33fc 2d122af0
      35d05b55 36a89374 3743f0d0
      3b00c145 3ba964bd 3d80bfa7 3f5e037e 40f6ab4e 41273f87 414157fc 4187c731 43c21d8f 45c553c9 48b33c5c 49eb504c 4cb74aa1 4cdbf48b 500cc01a 51b6469d 54b839b0
      555d87b9 55d319ad 5a9a5021 5b86b152 5d8b8792 61139f2a 624acd85 62b16ecd 64a6e223 674db7d4 67951432 680a8e38
      69382f55 6c0d1709 6de812e2 6dfa4e8e 71c44f9d 73c1caae 743b0985 748b5bd8
      74a9b48c 76402ca1 78b24f7e 78cca1e0
      7a6bfb8e 7eab21ea 808c5438
      810c99ba 8447af3a 87288dcf 8a63c6b4 8b119969 8e7fbea2 8ebc356d 9011bf9e 9064cdee 91250284 9186fe64 919fc7bf 921a2a55 942717f8
      98d77565 9b2ac158
      a382e9d6 a455e19c a49bf9c8
      a5009290
      a6f98da0
      ab1218b8
      aeffa1cb b1018df2 b341363a b800171c b9e66a8a bb92d583 bebdfd36 c16706e8
      c21fcec9 c3cce7b9 c6450b0f ca392099 ca56b5aa d5dd32d2 d9bb221c de90b7ce dfcd5b5a e5374f85 e810b5e3 eb18f53c ece3e267 f50db7e9 f543789f f66df82c
    y: |
      06e83913 0f2bd624 6fc70dc3 f5d9539c
  cumprod:
    call: |
      5b3ccef9 6bb676b0
    grad2:x grad:x y: |
      57b1f601 72511dc7 9f2718c0
      bac7f306
    grad:x y: |
      016f3202 01ed7d2d 02400b5d 0432a49a 05fbc9d5 063c255b 06d7f4dc 0a08d9f8
      0ad8dbd5 0c7b763d 0d12eaf6 10667a06 115ed4c4 13d20e63 1471c23f 14d496c9 162d3349 19dc6601 1b75b381 1d32016e 1fba766b 20968e22 21502525 22207799 24920665 24b24980
      2c58d5ed 2d402220
      3197857a 33ab70b2 3674a905 3acf5ea5 3bea3f06 3f5c5521 415c04ad 46850ecb 4c499b92 4c68d3c9 4ecccf1d 50e7bc08
      5107932b 596215d0
      5a6cd540
      5b58685a 5dd8ac5f 5fc91ec4 62e09a7b 63c3bfd4 68d192ad 695119eb 6af77034 6ba83b6a 6d554df5 6e730173 6f43a68d 6fd9baab 7766fb46 786a4c78
      7cc29827 7f822d2d 8cb6b63c 8def83a3 8e6765a2 96d5a697 9774e269 9a6c8df0
      9ad774e0
      9d86ae4f 9e2bdbcd a0e6a471 a1c7f72a a3c6eb77 a4a6aa1c ab913508
      afef35e7 b2a59697 b3cc2e86 b4fea5c7 b98b74c8
      ba7b92a0
      bab86539 bea28a2a bf25d736 c52146a8
      c85e3647 cfa5bd66 d5e77898
      d87675d5 d8911285 d8ef8850
      d9165246 da41da22 dbffca6b dc45dd24 dce72cfe e063cb74 e298d9a9 e5cab2c6 e7fcb782 e8f287f5 e9855cd3 ea3996cc eb0d2bd6 eb7d3bab ed6b3bbc edd80e0a ee61a82e ee7dfb45 f20919b7 f46b8df1 f4b7d8bf f6395798
      f6f756e0
      f96de3fe fd09612d fd65e915
    y: |
      16161bf9 5a9adfb9 5e441728
      607029c7 d5d7e6fc ff5b3b72
  cumsum:
    call: |
      598e0b43 7fba5522
    grad2:x grad:x y: |
      56d7861c 73376dda 89a7c4a2 9e4168dd bba1831b bbb3f8b4
    grad:x: |
      05b2da6c 433ad282
    grad:x y: |
      058fb321 05f11b0e 09d242f5 0b5c8f6c 0b8a2788
      0e6ceb69 14de4412 15111ea1 162847b4 166633f8
      1c7719da 21c3a203 22516f07 2661eba3 275d65cf 294dce72 2bead362 2d820b98
      2fdb9b9e 30f759e4 329138ee 33982866 35d7baac 3830a40b 38e0a626 3907426a 399cdb1f 3a8ccb40
      3beeda47 3d7d582a 3d94d1f4 3de6a72b 400ec72c 423968db 47f97efe 4dd78230
      4f619aef 59904699 5c6513a2 5d7bdb7e 5e2e46ea 65312eff 68a2a24a 6b356678
      6bc85920
      6d66af81 6e76758e 72ba8cd8
      74bd7338
      75a0bcf3 7b4f851f 7cf4b2ee 7d7b3ee6 7f753dda 804f68a5 85416cf1 881ec8ff 8843ef53 88b0a998
      8b097edc 8baabc9a 8bc26067 8cd0ab4d 8e62115f 90783e1c 90d289fe 922cdda9 94726b53 9995cfd4 9ae701ad 9c4a1663 9d9b27da 9f933d01 a14d1481 a2a9ddaa a4b67e95 a6d799e9 a8d24e1f ab5bb60a abd3c24b ac13a63e ae0c1bfc aefa7086 b34e2343 b3ec40ef b8ee3cdb ba58c560
      bc845ebb c68fa54c c89f0ef1 c90e8e45 c951fa96 c9ca0597 cd6050e3 cd634681 cf23bdb4 d02a096b d574ffbe d7f2cf35 d801eb3f d9355625 d97bbb80
      da587b39 db6cc623 ddf4be04 e06b346f e0a7e8c1 e54e0036 e80c146d f04e18b3 f14646b3 f63c2365 f7d0a7c5 f861b725 fba5672b ff4028c4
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
      021b7813 0496a5e6 067af110
      07c95c18
      0a1d080d 0d1d1eec 0d6c79ee 0e221fec 0f86de79 1116329f 12b96cd1 17079b69 18206fb6 19ebcbc9 1c607495 1f366025 1f903c12 20ad50c7 216788ed 25320dd3 254196f6 29f2e9ff 2d225c33 2fb8e241 320d2f37 32293a5a 343cfc8f 365888e0
      366a2df1 388f8386 39e68503 3a641acc 3c1ae6c2 407bc319 41ddb078
      442fe2ef 450e364a 46053f17 48820940
      4c2270f9 4c52bc8c 5026e8d2 53c448e6 55a73b94 56d976be 5779fd60
      59532808
      59ff6339 5b785138
      5d5f1a80
      6119a61a 6956247b 6b09eb4a 6de7561d 6fbebd46 72433a37 73c98c6e 74f8b4e0
      767c2dd6 78f7803d 7e46809a 8c330d34 8c40dd80
      95aefba7 999c250d 9a6e18e7 9bace9b8
      9ca53995 9d4e674d 9de179c6 9e510f06 a189a7a7 a3cea0dd a8dcfa27 ac7c839e ae398d49 afcf0c85 b0f4cdde b2b262aa b4cc9ea4 b5411d39 b645dc28
      b9a1905e bd01e9e7 c505f3c0
      c8adbb7f c8b173a3 c92038e2 ca8d96d2 cb8f9c9f cca6961a cd0c6321 cd51d8be ced34771 d5d0d550
      dc710958
      dd2d2c06 dd5d96f2 e1c6dfd1 e2302add e56e22e8
      e60f3d3c ed43ed8b ed5c9674 ee0e2428
      ef905b80
      f021f85b f0bbb5a8
      f37e01a5 f87986b5 fb3183c4 fc3e87f2 feed31f9
    grad:a y: |
      6a826f31
    grad:b y: |
      81b5d432
  elu:
    grad2:x grad:x: |
      085e97df 3a189a40
      5ac74551 abc1adf5 d1de7420
      fec0b994
    grad2:x grad:x y: |
      002da24d 0072049d 0fcb5728
      11b0febb 11e439d9 1fd6111b 2973be5b 29d2a7eb 2fb5846b 3fe81984 45f7c051 4d8e9ffa 4efcd888
      52e82383 61d3dd56 6a87dbbe 6c2e796e 7ac67356 7de7e2fa 88883773 970c639b 9753c54b 9f3bf983 a5f28c0e b5b7027e b7c22b34 beacc0ed c12e332e c22278d6 c75db9e9 c9e4f4ed cb0ebc92 dc734788
      df84dcd0
      e2ae1fe4 e2f1b934 e6cbf133 ea9985fc f0647549 f0abd90e f297eea6 fb7a03cc
    grad:x: |
      283263cc 3c1b5081 628f65fd 6e8c728b c74e8136 f0217dbf
    grad:x y: |
      03ff8542 04c73922 0817b4fa 0c42b7e3 0f22cc2a 100413cc 11b22a4b 133f2339 1447088f 14802029 171b49e5 179f2506 1955261f 1c0a4943 2202b0fa 22974bc4 253ac02d 275cc712 27d412fb 285edf83 29bffb88
      2a10cbaa 2bc8d246 2e4c44dc 2e6c6982 304f8c8f 309adec6 309bf7de 330a9197 3329e2f2 346f0efb 348b87e6 35072b3c 3533ac76 366d1828
      36ed80d9 37e258ad 3a68bb7c 3c17bf53 3d1ad892 3def6dcc 436c3fa0
      47752428
      4c0dcf95 4cedf672 4f287cbe 52625a69 526ab3e6 530ba0a7 541ff4aa 57c4d3ad 5af9cb07 5d7511b5 61498e71 62129974 662f1c44 66f879bb 685a21f6 72086d2f 73596871 755447be 7a8586b2 7adda9aa 7e287997 805e05de 80770326 85020cff 86a2a70a 86bf3092 88fbb4e4 89f92eb9 8db4efdc 908d6eb4 93acfce3 94726c71 9478be89 9588dfab 970c855a 98f2fb21 9e95c309 9efe083b a1e98938
      a3527e19 a4df1199 a4dfedd6 a63e6189 a78d687a a85b84a3 abf9cb59 ad5cc443 aecfa536 b82e8bad badc4f36 c00352f6 c288408b c42caa63 c49634c0
      c7a6ee4c cee8f122 d0e6b0bd d3dc01d7 d70634c2 d855c3c8
      d8f0501b da72d82d db571ce2 db7511f6 ddd6eaee de051300
      e077b680
      e7485254 e9eea654 eeba39f4 f1f071ce f67c65e5 f829311c f82cb667 fca0e947 fcb3a858
  embedding:
    call: |
      20301bfd 7d4e9df1 b5645da0
      cff270c3 e3c394ec eafb1083 eedde4ab
    grad2:weight grad:weight y: |
      64efaeda ac79401b
    grad:weight y: |
      07355662 11cac745 11d935ae 13b7a576 21a95235 21e0e744 22f088d9 29637222 2d806b99 308611e0
      30aa2744 38fe5a12 398afb3b 3b14e51e 42f7f3d0
      43d3262d 441e721b 458e15a0
      4839eb71 4c0381b5 4c4cda13 50b3f34f 51dac7fb 51e8b566 580df368
      5d2fbb10
      5ffd07e3 6249976a 6774c152 74a00ec9 788797bd 7f3339d9 824e21d0
      8565cfe2 88b6aa6c 93703ca6 973f607f 98a413f5 a34a6e06 a41a01f0
      a550544e aa4c7e9e ad94fc16 b640ae6d b7a08a96 badf0e65 bb5e6c73 c56ae14f c866ea17 cab9044f ccb3573d cfa3b8a3 d29dd70a d37c35b6 d557baf9 d647d564 e089eb1c e8ddcaf5 edbbb7bc efadc7e3 f3820bdf f62b22eb f64f80c0
      fc75ce48
    y: |
      116f54ab 8c0175d5
  erf:
    grad2:x grad:x y: |
      012a7159 0333a75f 0a9fc71d 0b5b9b97 1be6e3c5 288ad22f 29d65d9b 2a70ae47 2b8576b5 449ba769 52fb8f54 538ad129 53c9844e 5a5cac82 5e144169 610715ad 6bb4a2b7 6c524cf6 70801ec8
      7483956d 7691db20
      7dd48a8a 7ef9e7e8
      88159a46 8dec6705 8e775282 92ca4243 9468ae60
      9654165f 9c25fc91 9eb6736c a03bca93 a62ea3ff bff4b529 c277095b c500e968
      ca56c956 d5e3a331 e1efbc26 e3f66a20
      e4a9aab9 e57e4d1f f02627b2 facca6ef
    grad:x: |
      755ca50c 803c70fc cfc8a309 d35607c7 dc6a5f91 e50fdcad
    grad:x y: |
      07022245 07d7efaf 09808177 142c45b3 1ba3b261 251ea160
      27e15a7a 2aa5bd6e 34477d41 3538e94c 3a8c7d11 40ce3866 418c82ca 42344a64 42927121 446e41df 479e9274 4c194f7b 4e8fd5b4 4f03a6a3 57a21b10
      5d382947 5dfe83af 63364aa5 64cebe1d 6572c08b 69c90e88
      69d6da6c 69e69489 7112a703 729243d3 790f54ad 85b8e666 89df13ab 8f377de5 9143a288
      91c59d36 920d6c91 9fa67dff a4346dab a903f167 a949de12 aabb39c9 aacffc54 b1eda178
      b27a7d63 b471cb4e b54dd8c1 b5de4ac1 b96c793d bfb61a2e cbe12d43 ce134374 d09d41c7 d10cdafe d28c8714 d622e713 dbb38017 e81c512b e896e198
      edb39c9a efce15b3 f334d90e f3455a4f f9720f2f fb50a749
  erfc:
    grad2:x grad:x y: |
      02d2b2f3 130a4a0e 18d068cc 1acecea8
      24abef54 2888c337 3043d088
      3170cbba 356274c0
      3f3be423 44d2b7c5 48a83477 49a50919 4a5c095d 4c3a46fd 4f4ff7c3 51b564dd 5961afe3 5a5a6ec0
      61d6f1ad 63154323 6846b387 691593db 6d7214b3 75756b1e a21c13c6 a46a64f9 a6d54e36 aa742f0e c50a0ab8
      d0b221a1 d3acd0c3 d7be6fb9 dd4242a5 de75bd2c deb22fb1 dfd65371 e2f42c3e ed245a6d eda2f5dc f26d477b f7ad0ae2 f9bb6bf5 fa0c73b5
    grad:x y: |
      0390454a 0c107fdb 0d2b5924 13c9990b 15b365f1 1bc704af 1d3d4def 1f4a5832 2363feab 25b10ecb 2670f5b4 2792be7a 27c38712 2f8f4dd4 3102102a 3cb204e8
      44b8aeef 46b367ad 4744cd32 4b22f062 4e6870c3 4f4bc18d 5225f38b 58f5b096 64807f13 64b9b15a 6722943a 6b97ab31 6d7e8123 6f5c2945 716fdad1 7321fac7 7cfd7c9e 820263d9 83ba89e1 8b720fde 9395c987 977ddb71 98a0596f 993257a4 a0c70926 a2d1854d a3733cc4 ab8538e0
      ad7052da ae51f7e1 b330870a b3c20b95 b3f7174e b6521401 b9124888
      c4e6ff3d cc908646 ce49a1fe d1065376 d19dc936 d24067b5 d4cbbe05 d6e01e0c db4755ae e3728366 e98a1052 f1ac0359 f3246438
      f51d8481 f6a0f2a2 f96e5bb0
      fbe4bbdb fc3445f0
      fd303cdb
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
      08b6fb7c 0b9da10a 0e67ca4a 14216faf 18d1ce19 1a662393 238cb44a 29298ded 299d47f3 29b432e4 2a4218dc 2a97c386 2cdacd7e 2ef86518
      2f13551c 303ab858
      3285b69a 32873da7 390445f4 4c4cb9f4 4d41f8d3 519a3ef2 52cbfc60
      52d24182 56a29eeb 586662ba 5bd28670
      60ef3538
      62c7b2f6 6667cb4f 6966f59b 72a922a9 733875cc 73ef2a4c 74fd83ae 7b9b1ed2 82e65274 861e7f14 891134b6 8d2a5d98
      8dd75fe7 91000a8f 93e42be8
      97445251 980fcecf a2d6cf3b a3c99d04 a51c75a6 ad1d648f b1cd8a10
      b3ffa4a0
      b7addc3e b9d079be bef23e68
      c37d6916 c3a62f84 c48de5e5 cba1969a d2aeea4b d3dc85e3 d9b086a4 e48e9344 ed35210e ed421ad6 ee5e4d68
      ef150a3c f294cb57 fc01a6c1 fc3a97b5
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
      1594b16c 180ec0cc 19764746 1c47060f 1f89e1d6 24cb452b 292c6d4e 29c451e5 2b047c58
      2fa405e1 34026550
      3c529001 3fb71d5f 44d7ae8e 4bb23687 4e0770a2 4ed4e55e 532ffc0b 55255aff 56ab6a91 5841b8ba 6128757c 64ed670e 651903d0
      66003b70
      6658dfda 673babb6 6eeda3b8
      6f7347bf 700bbd18
      7b467834 890557ac 8a65e12a 91098819 92eed025 92ef8267 9ef6dd58
      a4ee29ac a703d7a8
      ac0a193a b28d5cae b3c11f55 b7d8d9a1 bafde2ee bb5705f9 bf41c001 c1957c4b c21bd64d c54903a5 cd05ca15 d07c1896 d750a83d da27e546 dbc9dbd4 de746048
      de879cff df4d5b93 e040db5c e8f05bb2 eb150195 f15b6596 f3979ba8
      f467cf61 f834a7bc fa844b20
      fb13dd14 fc8a8f4d
  floor:
    grad2:x grad:x y: |
      047d8cbe 1ecadc2f 28e7a7ae 3017907c 4bdd28f5 56142966 64f22d2b 7e3a79b3 7e62556b 8f37045d 94106cb9 9bfe9c9c dc0afb50
      e071496f e634dc2b ec696e20
    grad:x y: |
      04a1e7db 0a4a8b5f 0e315260
      0f903b77 1525e3b1 18dc3459 1ae92b37 1df24b7e 1fc9fedc 261b4731 2b6e4765 2d4ea933 2f3fcfe3 31cfa693 32c6c87b 354bf09d 35cc07c5 37dd462e 3dd636e8
      3e3e49c3 4254d455 426297dc 475f177c 489e3035 4a57216a 4c3e498c 50231e14 5301f90e 5b110bc4 62583a59 630bcf5a 66557548
      67336909 68346a4b 6a70786e 6b213f13 6d7bd18b 6e4886e6 7055528a 7aa11055 84e20f37 8556f35b 87dd57c6 888f4df8
      8d574d74 908e6694 92fc9d20
      97ad5874 a18e578c a20aac1f a480d1fe aa3f1aa9 b87e9361 b9bda92b bd1dd092 c67195c6 c7624296 cd2cfc32 cfa12d70
      d227c4bf d43c9c78
      d663c4b6 d8cd4994 d8f71a93 dd167de8
      df80cb5b e9ffad47 f1479a05 f1de9034 f27b6f10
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
      08525add 0af18ba4 0bcbb9e5 0f3450e1 10928659 123f2e41 1404fa4f 1835d292 198bf6bb 20b991b6 21183279 219aee2f 21e1999b 230dca92 25de8e7a 2610c659 26c76db8
      2a497bef 2b9fcaad 2f7a5c4b 311b89fa 3270a0eb 32f8b44f 3565693b 39540b9b 399e3b1b 3bba0397 40738d3b 41a5da42 427d2a2d 476026e6 4aef2a12 4ba6e36b 4f7ab0ee 510ee742 53004054 53ed8420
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
      c5acd447 c9ccbb4b cde35626 cdf3acaa cf0d5e2a d22e538c d24921e6 d2703005 d40ecc0b d4512b39 db64f0d5 e6e3be95 e772f5d4 e7bccee6 e934209c ec828f2f f2ac4427 f6c1a49f f95e77a2 fb830d5c fc43082e
    grad:a y: |
      0e2789d6
    grad:b y: |
      e51032d5
    y: |
      407c3bb7
  gelu:
    grad2:x grad:x y: |
      0f037645 153c4c21 17256f5f 1aba6c3e 3068981a 366ffb5c 3675d6a7 379f9faf 398a880a 3db3287a 3f8a9b52 43cd8723 4b27b056 4ba5bbeb 4d80467a 4da2d8ad 4ddb48ee 5301a94c 540a9805 5f01fe71 62871320
      7643c194 7808ba35 7aa10a3a 8115f850
      837c7107 84ae4f43 87a7a7e7 8b47b44c 91bda1b1 a1119c5a a3b62bde ac4ef008
      b0d807ce b13a7c98
      b6df6488
      beb75840
      ca1be49b ca525693 cb15243f cfd9f4a9 d9a9f20b e9f56247 eddf6d3c fb0a2185
    grad:x: |
      4c840894 598f9672 6bc99bed 858fbfb2 9728af9b a56ea204 b0653ce2
    grad:x y: |
      000a2177 00ce9262 014d5899 01550629 04aa58ce 0542b113 0b890d1d 0d0ef26e 15ec4eff 15f586e6 17b6b2b8
      18301069 1ae102c8
      1f2c7174 24affbbc 26a3d533 2f823afc 300374aa 34b4e1bc 3842d146 3a4bcc28
      3c511470
      3c557a08
      3e85cc29 410220ef 425d0893 45f6ed02 485d4690
      48958f20
      4ab72746 4f79c24d 54e85ca2 57e13486 58729839 5c0b00e8
      5d898370
      60fedb1d 617ac1c8
      63cba28c 65b63890
      677b7f4b 6b757880
      6f2395f4 7130f1df 7179de95 7353619a 80604d11 80ff805e 8306940c 85ee3bbb 87b18617 87dd898c 880fce73 88de1273 8bad4870
      8f5f619e 944986a0
      94f9216f 96888be7 9990f0bb 9e2d74fa a0706440
      a0ea349e a5cbc5bc a8f28c52 aa828700
      acc5c584 aec15601 b023f583 b2031d2e b33d3576 b494c753 b68bbb4c b6ea552e be9648e2 c09715a5 c1383082 c46fa348
      c47fce4a c4bb2503 c6cc9655 c9ce3edf c9d2f4d7 ccf58cfb cd124779 cefc2603 d0621828
      d6ec99ae d762c10b d78eb7ba d82e567a dc59d750
      de07a84c de51e546 df0c5fa8
      e2c54cea e36d3937 e5c9f821 ee565f75 f0235a76 f129b869 f3322855 f479cfdf f589c1d0
      f5ad3194 f5f97426 f8a1b264 fb2fdbfb
    y: |
      108c90b4 38f16dc9 47fda750
      5c6b4339 5d21f4cf 68b369a5 68d2a28e 7b469391 9e1d4071 a8a21468
      cd728d6e f8e01004
  group_norm:
    call: |
      1495a8cc 2373e32e 2aa6a264 2ca6e7da 5f0d33f5 e1cbe2c2 e241eeec
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: |
      22133c4c 4fabf006 6a4b1bc0
      873d1ec7 8dd34024 a2ddf501 bfc77c32 bfef6a50
      cf65394b
    grad2:x grad:x y: |
      00401684 585c53ad ed361383
    grad:beta: |
      72d5ea28
      772c22b8
      d7140ee3 dc9fc76c e11b6dbc f3b0c2b2
    grad:beta grad:gamma grad:x: |
      44d59187
    grad:beta grad:gamma grad:x y: |
      06c7a729 07f31a33 0c0b2276 0c6bc438
      0cc33f06 0e0989fc 0ed54f59 0f79db38
      13a4a663 13a50a97 13da74ae 16aa2f89 1849e95a 1d04a83a 226208d4 2c4de2aa 2c93fc45 3c136d4c 3c991529 3d75e668
      3f0a8cff 3f1a4e48
      4433e3b4 463c09aa 4818b5c8
      48d67b55 4955c1d6 4e70598c 51103f3a 5685a345 573d100f 587dd101 58bdd7d1 59b1f680
      5ba322f2 5dfdf517 60f19225 68d79d56 696b4161 6bfa9459 6c8a8d7e 6db4b9b5 6e2c45bd 6f2403f9 714b1fec 73be3884 7706cb8e 7ad511cb 80550f03 81d4488f 831170de 86bc669c 86cea969 87560a8f 8beef088
      8e624c76 9446cf98
      9745ae42 9f5b46fb a1868059 a232fef8
      a503a3dd a631366e a874ebf9 aaa35bdb acca8cbc ae2cc5c0
      ae923649 b1577d41 b2864d83 b4585144 b488a4f6 b580e2b2 b664ee5c b97b9ecd b9ddf12d c4fd2af9 c5951d9f c8591656 ca5efa80
      cdfe8fed d65b1c1a d6d55569 d72438e7 e626ea30
      e8d98d7b e9b3f587 e9d29202 ecd18790
      f32cb72c f344478e f78b8264
    grad:beta grad:x: |
      263be54e 4c9839cc
    grad:beta grad:x y: |
      8348e640
      977266dd a1b232b2
    grad:beta y: |
      1347bcfa 441d35f5
    grad:gamma grad:x y: |
      379d3025
    grad:gamma y: |
      02fbf78c 9213b094
    grad:x y: |
      168a3dfb 1772aa04 19211cef 1bc6126b 1e735763 20eb7e2c 2912970d 3bdbc81d 3ea0f96e 41c05b6b 4dce282d 5812154b 5c203a39 660e9b06 6b9d08a9 6de278cb 72588ba2 822013f5 83c085dc 85e79c45 86efd61f 880b7f8b 8b16cc7b 8f7882d6 92899527 ababfadf b34afc5c d419a323 dad1b2ab e71c3afc eabf600f eac40ade f6e377d1
    y: |
      dd899051
  hardsigmoid:
    grad2:x grad:x y: |
      070170d7 0821ee4c 116158ea 11da1f67 19b223af 1ac016bc 1cc6d1c5 282e7509 2e80dc5a 31d7a709 3e4e5d34 58d93e87 5a7afc4d 5c4fedab 60dfcf69 64786318
      6c105fd0
      6c2c78db 73da5f3b 7aa01ce3 7fd07ac3 80195cb2 86a47861 8ee9a2cd 91064442 95d05bcc 976de3f5 ada0384b af36596c b8a6e734 c0b7008d c924e6f5 cd049b4b d6ba3ecc d7bfe19e dcb55866 dea7e026 e4a4383d e4fc3353 eaa7a342 ee2da2b1 f49b08b3 f4f67b18
      fb6e38d6
    grad:x y: |
      018cbd00
      021169b6 0d5d650b 12ee1660
      13010587 13336ed4 13da209f 1942475f 1964c770
      19e3b0f8
      21916e48
      21cb77ef 24983076 26a71623 2d3fbbc2 30be59d3 32014741 36ccb526 370a0f47 374f7082 49def0af 4bb7f6c4 4e92871c 50704733 51ceb96c 556ec0d5 57206217 57bca4a0
      60fc5dbf 68f13fdf 6f2bf48c 6fac2133 7441d8c8
      83719830
      8829fcc4 8990a012 93408746 95b6f915 9b1b7c8e a0ed2072 a3973faa a44d59cb a6bfa5cc a81eed62 aa262476 acf71d4e ad758cf1 b57b515b b8771a24 baa551dd c28ea5da c2eee050
      c33ee046 c4f6f0eb c53db974 c8ff59bb ca935674 cc66ef35 cefa9b56 cfaf8b75 d988e67f dee197f6 e298dccc ecd2f79c eef05ffa f0a8edcf f0af241e f2537c73 f30ae9f6 f52c7b55
  hardswish:
    grad2:x grad:x y: |
      03110ee1 060ce207 074f78ce 10a55561 121659a9 157126dc 159bbda7 17ecefe9 181b895d 18cd69a9 1c9de775 20463c8a 2a5d84c2 2c3e0b3f 34a5756f 353d4403 3a5e2302 3db5ed72 409f387c 4ebaacba 5961e243 6507291e 693f9b0a 6d6f15d6 6df3363c 87db3267 92690ab9 9612a9f3 96b2a0bc a08cc11e b1bbe4f8
      b611a56c bd460f67 c9ea9cfd ce9a0cc6 d2676654 d7e15f7a da9318cb e0216bcb ebd8e944 f989098d fa1172d0
      fd661e86 fe41fc0c
    grad:x: |
      0c4f57c1 2e6c3d01 3e095a5e d7e3f0ce
    grad:x y: |
      017078a9 096d8b07 0b93e6f3 127e4f81 187426f2 19dbe808
      1a568e94 2426924b 24bce32d 256ba713 29ffecaf 33b9c07c 37e600eb 3852e2b2 3b8dccc4 3fb11841 47f3fce4 50b7a025 52c920c3 53c78ba2 55b81b7f 56687c32 5b4872f9 5c8e5d92 60cdf0aa 63c431dd 655edea9 66dc3394 6d2f14e6 72403252 73cdd4c9 83fd22c3 86492ef3 8be4f8b3 907347d0
      91a84e9b 94c9b313 967824b7 97736c60
      a356265f a74ac064 afff2f44 b4d3d0e7 bd5fc731 c63a20db cd0e6b7c cd13ec0d ce55ba23 ce5c1c10
      d07aa6c5 d3892ee8
      dd8b5ce4 ea724095 eb73b3c9 ed6cb5b5 f387daad f708c408
      f9abb8d6
    y: |
      062b5d16 5669597a 8d5c947b 9be0f619 a3eab9dd b4cff3c7 d301f255 e3bec423
  hardtanh:
    grad2:x grad:x y: |
      221bf83e 29c1d4ab 32f9483f 48e691ea 4aba22b5 62947260
      7d3a0e7c 893eb378
      8dc6286e 97f68ddb b8d98805 d1ae3dda e1cda8aa ea8d16ff ecc7d60e f4f4f3cf
    grad:x y: |
      0053262e 0079fd05 04f35f97 05a82fc6 0644d795 0d52550a 0e0c6191 2123644f 2bf3ba63 2d61ad40
      3561b61a 35c1bb44 3cce4fde 460020cc 46d1960b 4bc622e2 4faad702 519c3818
      54b15bfb 63da3587 63e4e6dd 64a54225 6583bf28
      7279b258
      733416de 765253ab 76de73bd 7a6441f6 7e5dd52f 8aea8892 8c206d47 8cf8cf50
      90005f8f 9106c57b 916679ca 92f4f121 9437c9f9 963eda90
      9737c2af 9e7f717b a0f199e1 a592c2e5 a94b8e42 ab18f879 b15074a5 b266cbb6 b8769288
      b9ef1167 c8791263 e6214341 e81bccaa e904f634 ee9f94c5 f170bf30
      f5d0c689 fa8eaf6e fc3c5841 fd48d431
  huber_loss:
    call: |
      43c2d439 93e9e823
    grad2:target grad2:x grad:target grad:x y: |
      04172fa4 0ab1a99e 21f7c462 22a4182c 2b83615a 370df409 38a59588
      3ca5230f 53aab148
      92cc10c2 9964c7c4 a4626844 cc81c165 e9612aa3 f66b5583
    grad:target grad:x: |
      5a153586 67fcce96 a61b478a
    grad:target grad:x y: |
      00c88f26 01529c19 0209f1d9 023b2c4f 0458288d 05dce42b 0888abf4 0c055ec5 0c68e836 1556a4c7 15e30164 17bf3cea 1bb37c1a 1d5cee80
      1f172b88
      200861e0
      20a6fb21 223d0dc4 24d87577 2b4af02e 2cf6a27b 3213df6c 32453003 337a778c 3a79a119 3b678422 42279323 482a1d5b 49d92cb4 4ae2fb7b 515529fb 54ea2b8c 56bc81ac 5f759b49 6237f05c 6528c832 65512465 68b45716 69d96adf 704a658c 7091c6bf 717ed896 72537cc7 79fbabc1 853f70bc 85c9852b 8a8961f8
      8ccd1b1c 8ec0f71f 90ab2895 91e679d8
      9d6e3762 9d98ee7c a199cc46 a56db86a a5e27446 aaa11e9d b1e4fda1 b442204a b5d75eb8
      b5ecf74a b89d0a4b b9fdb22e c0e92cf9 c4ab2f0e c517f3fe c52e530a ca249db8
      d0ac422e d136bf05 d4bf3c5d d781c549 d792980c dbaf9a93 dc3a4f0a de704324 dffdad93 e0cfd75e e130e9cc e4356543 e9e9970c ec364ebb ee022875 f1dbc82a f30068b9 f706cc2f f7ea56d8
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
      0bb1b354 1a10102a 1d94fd19 2193fe14 227907a6 3e301b26 52e85c20
      6daa40a2 7b20e8d2 7b3e88f3 7dcd58a3 946fbfd9 a05e91d7 ad84c3f1 c007346d e80e9a02 e90510d5 f10c0d6c fe1e9875
    grad2:a grad:a grad:b y: |
      1bb39ed2 29a7a2c4 3db8e096 4072a021 6f44ab3f feb9734d
    grad2:b grad:a grad:b y: |
      37ec72d1 43731f83 4758f080
      4a263266 754ccc96 d28ec7f1
    grad:a grad:b y: |
      03efb10f 0431ade9 0887de12 08b37816 0ccc54bf 0e60bdfb 0f4f0621 194cc3c6 19fab46b 1d872379 1de5273d 1e326c58
      2110d0fa 21c080e2 27be7cec 28c850b8
      2c7461c7 2f7ddf9d 31fb8d19 32628461 32c7900e 369ca10d 39b53ac1 3c7481ed 3cbdeecd 3d090bbe 3eb20cf6 3ed3236c 46a23718
      47ac61de 487d5db4 49b8b007 504c5b0f 5803d96e 58c5da7e 5bdf5937 5da1a539 601a3dfe 602f678a 652de61d 65fba8e1 662c0075 69f73ead 6e1714cd 76d38d6a 788a54d4 795b9c59 83786038
      8446432d 8be38c2a 8fdc9bcb 9106112c 919abba0
      929b5dc8
      9989c14f a4cc89f4 a4fb06b2 a55dc2b5 a916f884 ac9bdadd acb484d3 ad463ad9 af68048a b2156aa5 b38094a3 bc3b50a0
      c0f74a26 c22bfcb0
      c41e4653 c59ecb57 c6b476d7 c80ab370
      ca647ed1 cc36da66 d3092151 d4e3a12e d577dd5f d8adac2f d9f02b0d dd4bb01f edfb9e7b f086f054 f3bdbe10
      f782a9f1 fc0425ab
    grad:a y: |
      ca7c3410
    grad:b y: |
      214b8f13
    y: |
      1b909cc0
      1faf8b21 2d447705 34bf991e 48a440a6 48debcc5 4d18c9be 508b6da6 5c65a3c7 5d046152 629f51b0
      63ceaefa 67f1b91b 6a73cdf3 6f105d44 89438bc0
      a2e52332 a9e64360
      b89b2919 e8d92d75 eca3bc63 f9a4470c
  instance_norm:
    call: |
      3497ba6f b4db6b13
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: |
      108d5fe4 19ce835f 229963f2 3c2e6899 d1586d9e f4b88658
    grad:beta: |
      5a081be2 5a8505bb 6ae4b79d 75aa0065 cf255356 fb444d3d
    grad:beta grad:gamma grad:x y: |
      0078b4ef 02ce8773 0535f58f 08788ea1 0ad40919 0b945722 0df4325f 174ac050
      1ef6fa9c 1f947536 1fc24786 2156b01b 21c98eab 22bdf923 22fa59cc 251e5cb7 25c18440
      2dd55408
      2fc68374 3634d640
      3a3cb4fc 40d9be6e 443179d3 449e81a2 473c6e40
      4eb4fef0
      56410439 64148c03 645b2c3b 668b2a63 6d486a44 6d551985 712d244d 72ca0ba5 7307558a 74bbd0cb 75481712 7617d2de 7b964e53 7bc862b6 7e0a2170
      7fee5ca7 81c67885 8557ba16 871bf4bf 8729aca4 88ea1230
      8b66f831 90a1f550
      94804797 94edf6c7 95be64b4 966bc88e 99e24438
      9aedff1a 9f3226ad 9f67573a a0fb93c0
      a14ab146 a154665d a4e3d2e7 a8abf285 a8b8dae6 ad742b32 ae55b3e9 b008bca7 b3402151 b778b266 b920f5ae ba03a34d bd9c919f c026cb7d c2cf5350
      c470da4d c588d97d c5d33cd6 c7c54c89 ca5869b2 d9b64bec db71dec9 e3fd9ded e55de17a eb751a3b ede0568e efbadfd1 f182a832 f3d7a291 f5a4fa53 fccfd31c fe17b785
    grad:beta grad:x y: |
      9b79bbf5 b9836f07 d50822fe
    grad:beta y: |
      dfe4a95a
    grad:gamma grad:x y: |
      95b83b13
    grad:gamma y: |
      4409b069
    grad:x y: |
      21e58eea 299ae379 453931ca ad841684 c9b8039f
    y: |
      2ff61d10
  interpolate:
    call: |
      073c2de7 11939cc5 30a1b2e6 3142f36f 3b249d90
      4fbfa737 4fcd7c0a 5cb03535 6826b14d 82df4678
      91922e84 aaae9846 b798655b c25b500f d1dd6aa5 def99ff1
    grad2:x grad:x y: |
      478060ce 7727224a bfb1cc8b
    grad:x y: |
      01341d30
      0319fcee 04251869 047396cc 08ab0730
      08e1edac 0cdadfd7 10f27f72 157d8a66 18232ab5 1859bb05 189ee726 191f0fb0
      1949d43d 1a0bac42 1bdbf6ee 1c024389 1ce5d569 1dc0a5ad 1e1254e2 20d26790
      23650dc7 263c08ad 2648d4fa 28e839c2 2cf2417e 2d993b31 2ddfd6db 2f20a423 313bf4cf 3193cbaf 33eb15df 34e1baf7 3545d115 35b5b96e 398fb417 3ad0c471 3dc60674 3e1f019b 3e3901bf 4185bd71 4187b490
      443cbe1f 44bdbab5 4538139f 456cf378
      4907d035 4b4fb711 4b90c58e 4d82a1c1 4fe7f9b4 51f34fcd 5235aef7 52fafdaf 53ad56b9 5433773e 554f748f 56f3f80b 57320a70
      585a0e65 5ed5fbfb 5ef7ece9 602d38d0
      6046871a 60cd906f 67b930df 68f479d5 6b5bbb9a 6c7ee32d 6d1d2d46 70d9c76f 7196148f 73c80dfb 746e51e2 758fc173 7ae2979f 7cb04512 7cfc047b 7d9af044 7e5045ba 7eae3514 7f8c801b 8254f82d 8275786e 862ab0bd 87813f2b 87e4da73 884b59c6 8933a5b5 8a3dd784 8ca5af21 8d8fcf81 8dde0a42 8ef7b866 9230f3c5 94168a23 95228747 96f74077 9883336d 9cf2b757 9dc20571 9de64c39 9ef351be a00f1734 a025928a a15361f4 a2f26409 a35b3c5c a411f28b a51e0e81 a6bf0a07 a80695b2 a8c1fea8
      a9d706fb aa62a646 aba4fbe2 ac3f385c b193b769 b3725e0b b69eec3b b79919e3 bb4169d7 bfdd0e0f c04a3b83 c0c56df0
      c3ce1e54 c3df82c1 c606e98b c7cad94f ca8fcda9 cb304935 cb5d7a6d cd489e8a ce6799cc d12fd69f d1c8b290
      d1deacf3 d1e4118a d4e6f6ae d53f2d2c d57ba0b4 d65868a4 d97892ce d9ce46da da318968
      daac5633 dbefb269 dc8699d1 dd5d6742 de2e11f9 df6cd1aa e3eb8fc7 e4dd26ab e843450a e8fe46d9 e9e3aabd edfe8980
      f327be57 f583408d f58353ed f5f9d86a f61c225c f80b425c fca677d3
    y: |
      374d049b 3cced175 74170284 7620a127 fae0774d
  l1_loss:
    grad2:target grad2:x grad:target grad:x y: |
      035e6cba 314a50ac 474766aa 59930093 62a78d6c 8fd1886b 9d2a988d aa3163ad c06e7259
    grad:target grad:x: |
      10824550
      9e9074ad ec8c375c
    grad:target grad:x y: |
      034e5c62 03e186ad 04875294 06872968
      0b23fd79 0efc24ce 16216477 1700ce9c 1840e857 1aa8fa52 1bc90b16 1f509bd8
      2045c0ff 22d91307 23454832 26196325 26322a4f 28237d27 28eef7cd 335087f1 356e4ebd 37ebd6e3 3965f0e6 3cba2951 42c5dc05 43ec674a 44ef4525 4742caf0
      519effff 595a91e7 5c010251 62263e87 625b9648
      6c0a9d6a 75a1a127 76702e23 79a78940
      7bdbd255 7c53ca87 7ff8d490
      8a061b3d 9169b278
      94cf6f93 9561b893 9691633a 9970fdf7 9d5151d4 a47d58fe aa985170
      adedcc5a b1316781 b2c12a57 b57f0101 bd08741c c1bda615 c5564626 c6d36756 c7e7da4c cb7f6557 cc11bc55 d08f5a76 d211bf38
      d3b1cae8
      d7f2158f dd12eafb e2dfc621 e406247f e7168e5e e890dbd5 ea7943f8
      ef4e3ab9 ef7e56ab f0c8288b f107aa5f f32ab9fa f399c487 f756db10
      fb579674 fb843729 fe7d7b26 ff402e6e
    grad:target y: |
      f461cf56
    grad:x y: |
      52f3ed4a
    y: |
      691a3b80
  l2_normalize:
    call: |
      0cd56cb9 eaa113c4
    grad2:x grad:x y: |
      00585441 25b8bf87 44176c14 76035002 c8ceba80
      ed2e5146
    grad:x y: |
      00b23a8a 0196a8c7 0a55588d 163ecfbe 1e813a52 1ece9a7c 2714dc76 28cfbf1a 2d8f5e45 311a4be9 32726ef9 367a6412 3b6cf7d4 3c42c3ca 3eb8bbab 40ca7b3c 4398607f 4555f124 470e4291 47f723c7 4c44f697 513e569c 53eee508
      54ad554f 54dda930
      55c0f30c 56e0cc42 5efd3fec 5f4aee4c 64ddd7b2 6a1a4ea2 6b2ef3b8
      6c21166b 6e5780b1 7065eb92 728c73bf 756400e3 75a0bdcb 7753af14 7ae91141 7e4c5e06 7eb084d5 82e025c3 835e1c7e 8b0e8ebe 8b1fbc8c 8b5323d4 8cd5e0b6 8d84fb14 8f3202af 92000807 9675923c 98964bd6 9a62d6f5 9b66dc33 9ba880ff 9ead131f 9eb90584 a01a08f2 a920d1ac aace7516 acff081b bbb3687d bd740f30
      cc055509 cfdbaa69 d08944c1 d6f194f9 d97b2f61 daedd742 db8dbacd dd8f8ed5 e2899203 e3170787 e81c411f eb858189 edec1ba5 ee54c3f9 f62e556a f6dcb727 f929e7b7 fecf4b2a
    y: |
      438cabfa 6d032888
      8bcfbea1 a02a9696 abd1268f df6fd75d
  layer_norm:
    call: |
      224dcc04 a4d7d5aa c2f9ff84 c60c2fb9 cd8fa73a
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: |
      0b201f3a 2ec0f4fc c3aa3191 c3b6f1fb e6561a3d f1be0d87
    grad2:beta grad2:x grad:beta grad:x y: |
      7bd98c76
    grad2:gamma grad2:x grad:gamma grad:x y: |
      7675e1af
    grad2:x grad:x y: |
      49b5c11f 5818acb1 7ba1fd09 7df84777 908e4270
      b56ea9b6
    grad:beta: |
      339182c4 48e68787 9650660f 9c8d4bc7 b3a24e19 c68e3676
    grad:beta grad:gamma grad:x y: |
      03c60a28
      049956c2 04c71d2c 062e8501 0876ae24 0bdbf986 10201b16 13961e09 17071e48
      17c1cba9 18074935 18dd9c19 1f302287 21564a7a 255e4091 2be818f2 2d3b94ba 31a7ea43 328ecd85 33acb42f 340bcf7e 371e7252 385581e3 39a03894 3ac79d60
      3dd8d5fb 3eab7ac6 3fef7a0c 40da4427 46b772df 46e4d78f 4783cfc5 4870ebcf 52e1627b 53b62ac8
      590d81b6 5a4e06e8
      5c40c0d6 62c245cc 6d00c0c2 70b9d157 7833a701 79fb0298
      7fa6f621 8551b6bf 8f792e33 907a38fd 96751871 9cbeb7a1 9d31e88b a2536247 a37315f7 a5962e03 a6d98d45 a76282dc a7b280f1 a8f79d6b aef95b55 b2002f62 b5f307b2 b6cfea88
      b88afd2b c5382e0c c6126263 c78ed7b7 cbfc7c23 ce70c0dd d034e56b d3da092b d605d09c d8b6f5d7 dc56420b e19c04b4 e1ca2f40
      e2e4b949 e3769614 e443dd03 ec6ac1a4 f5c8da28
      f72086b0
      f8a1a50a f9baa106
    grad:beta y: |
      0bbeaaea
    grad:gamma grad:x y: |
      2c3c7c6a 481bf757 e057e420
    grad:gamma y: |
      8fbc59e6
    grad:x y: |
      20943733 20cfbf01 2a75d923 39209490
      3b747f1c 3e387349 4318a89d 46dbb37d 4a50f5f0
      4d271049 5ad066d4 61f038d7 6509409c 68562de6 6f72c830
      71d9d060
      79c423ce 7a336080
      7c003d42 8369c2b0
      83f22f37 86b61b07 8b8e465c 9a916f31 9ac40576 9ce1705b a6f4eb76 ae673b69 b12fcf2f b4f01698
      b5eb00a8
      c2285456 c8c9ba46 cd97c92d d478e2bc d9c1d989 e2dc4fb8
      f6ae9d88
    y: |
      aec9c531
  leaky_relu:
    grad2:x grad:x y: |
      06f4c512 323f5a4d 43c63411 46365931 4ff51afa 6ce931cf 7e4a27d9 94466f71 94edc5a3 bcc39576 c33bb4f1 ce622bd3 e231a5f4 ee59b6a4 efb7ffab f3582181
    grad:x y: |
      02d03584 057d25d9 07fc0920
      14d9ecf8
      1a72edef 1b589874 1d3eff55 1db2c393 1ed29456 29b44138
      2c55afdc 2fe07085 317ede31 372abbd0
      3f37487e 45325daf 49071abe 4a4fc8b1 4e90903a 4ea4ebe4 52778a51 5ad05a4a 631ee07b 6560cd6f 6781a9db 6e6f8f41 6ec6352d 6f2875ed 7958337e 796e7cb3 7fa274e9 845aa65d 8a21944e 8cb612d8
      8d4defbf 8e5107d1 8f9d3530
      9276ecde 954e3b22 9a716890
      a230a1bd a3cedaa6 a88994ab bfb30924 c05eeba8
      c9fac87a cb0883ef cb99fc88
      d0ec0677 d7f2d6b6 d8b6f5a4 d8e2f261 da3cd85b dc2883ec e06eb145 ea8db8f1 eb5174f1 ee7a4690
      eff10d48
      f218e637 f3364a56 f513dd85 fadfa9f5 ff4c71e4
  lgamma:
    grad2:x grad:x y: |
      06224bb3 074ce08f 212b0ff7 21e5f7d6 2eec43f9 3c3e19d7 4135c0a9 4789d922 499c65a8
      4dff1673 592bb895 5b4e3f86 68a6dcfc 6a924c3c 72ee9cf0
      7ec6f4c1 7fb91bec 85e20b13 8783f97a 8c4a378b 90328789 91bd5654 97df93c1 9bdfe425 abbc7155 af03ad0d b0d6d785 b2e1d98d b5c5f4e5 b99224ff ce95b0f9 cf2b993a cf405c88
      d51c74d8
      d6f1dd7a dee202ae e76e0c5d f655ee5e f9ded8a4
    grad:x y: |
      0698c6fb 0cd5b402 11bba4c1 164f9c85 1829284e 187a06d4 1e526f2b 271e2859 2b0c49c1 31a4fbc8
      31d081b8
      3456251f 35048271 3589c89f 368d3fff 3b2a197c 41f45960
      447c2bfd 4e462ef3 4f0b3130
      50d41b77 515577bf 51e9f11f 59abc8ef 5cea1c82 602434ee 6546861d 6a5df904 6bedc570
      6e6953ea 76ca6dd7 793b559f 82076fe0
      827d306a 8809163e 94651f03 a3284219 a557fbd0
      af4b90fe b03ac36d baf1734e bc9cd00a bfbc6f75 c08762d6 c4271b6f d04248b7 ddd445ea df7821da e332f111 e9a2e328
      f0572404 f515ffbc f862e9bf fa1f9c86 fa8c1fc2 fd4da4b9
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
      02662457 098ac79a 0b49d9fd 0be944b5 0ed0c7f1 163034f3 170489e9 1abaf1c7 1b5cda60
      1eb2fb2c 20647237 22a8f0b3 262f9b6f 2e2dda64 33c59ad9 3bbf3707 3c09143b 4005d676 40e5313f 42f3244f 47468d85 49f7bdd6 4d2e1d84 59c12582 5a720c27 5f347e8a 5f882b67 5fb3774c 5fcb2731 6000e9fa 6316c4e8
      69a57500
      6e58f1aa 71560028
      7249a1ef 7d49a3be 826d828d 84199571 85e15d95 86ad99ab 86f00d5c 87b25b3a 89c79951 9190adde 928bc880
      96395c11 9695244f 971ec5a6 a196d95e a47f518e a531ef84 a7a7c09c a9df0882 abd28a3c aec5519a af9e89ab b02b8f12 b0343110
      b0711c72 b19ba45f b3f1d038
      b5f456a5 b829c2be b9befd0b bab507e9 bfd00216 c180faab c4513b87 c4e9efcc c6d72023 c772c764 c8e57b4e ce72161a d1813ab8
      d77bb170
      e287694e e648aca4 ea3e1e72 efeb87dd f1e36fdb f7e5c4f0
      fb3360f0
      fcb633e5 fea043ba fedb1206 fffe8440
    grad:bias y: |
      045edbf5 731460bb ae1eb564
    grad:weight grad:x y: |
      6d208ae3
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
      071b4b06 152420b7 1904ba75 1da4c3cc 1efb2748
      203e8f3c 24a81815 278f7dda 2af03506 2d2ce496 401679ac 41dddfcd 4495e8b7 45bfdbb6 4de6c7a0
      519b1422 52ae073c 52be15c0
      53b9bc44 57494e3d 57f32879 58b6d3ed 58e6bfbe 5d324577 5eb7c1c0
      64d649f6 65ba27c7 663b82e4 6f7448e8
      7144cafc 78745aca 7d60bb32 7d8102e2 8bbad406 8df7ba6d 928cdf59 92ab05b6 99a512e2 9a90a7ff 9c4fe856 a461e5c3 a68973ae a6a01024 aa009c7d aaea64ce aebde38a af154f58
      b15679de b4d8efe7 b69708ae ba8325ec bcc55ebe c2dd17d6 d0050afb d01f45a8
      ddb5be01 e61bdcbf e722cc24 e827236b ec875ad2 edf21208
      eefadef5 ef5a372e f0666f42 f07d9b61 f27f1ccc f5cc9c4b f8a241c7 fd52002b fd79adc2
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
      66c344ff 787a5b42 7a1994ea 7eb9ed53 8b3a0df4 8ccd06ff 8f9a744d a1c163f1 a5a22d0d b44145db b6756df9 b9f30fc9 bccc4859 bea8909e bf23a3de cd9d74a3 ce5e9c0e d239ec85 d49e2c42 d7bd7a1f d99f51cb dc83dfec de3255d9 dfd87021 e5fb7780
      eeea94f2 f5fffb83 f6b05415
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
      03bd4785 05a6a36e 0b3876c8
      0e1d76bf 0fe1f800
      13766cd3 1f92dfbb 200ae0e6 26dafad9 2bfa2ff7 2c92425b 3683c2e1 3b8febd5 3c6fa3d3 3d0843e0
      3f2f926c 3ffc10e7 44d65fc6 48ea3355 490b6bcf 49b01184 4f728be3 50088816 5032deda 54cc7061 578c2e5b 58157bb8
      58545f34 5e5f72d3 5ea3b0f7 6443ce1a 67bb6fb3 689fdef4 69612bf2 6969b506 6ce5bd68
      6f6d9600
      746c2f47 79270e61 801174fa 8233dc9c 831f791b 850f17f8
      911685da 93ce576f 957804ce 991e8943 9ddee8bb 9e4e0f1e 9ebdd0e0
      9f5b9444 a3dd8856 aab6a7d7 ab3b1438
      ab475fe0
      abdc9274 bb0ab02a bce152b1 c350016d c4bf608b c8576d93 caac72cb ce0c0b72 da5da0a4 dee3a3a6 df4d724a e7c1316e e886e6b1 f059613f fac68358
  log2:
    grad2:x grad:x y: |
      05579947 0995177a 0bd08697 1b21b15b 2035b40c 261e03c1 2967bcc4 2cd9c2d3 31280862 36b05d92 394034aa 3ff3f2b9 448a741d 4b76cb6b 4ce248d5 5597c873 5c01da14 6459ceb5 74844953 7c376b05 7f484092 93b8ab06 95ce66d3 9a2d5ee5 9bf40e7c a3db3e76 ae3e53ac b237b7b0
      bd241aa1 bde03606 bff7c838
      c23d888f c2e9af75 c8286e65 cc6ee70e d083b596 d15d5e52 d3f4131b da0ecf33 e31b53cd e341e2d0
      eb490c03 f521caed fe26b353
    grad:x y: |
      0af1f95d 0b609ea6 0f6b21f9 0f756fc7 1316f27b 158e002f 1dd37948
      1fc2a22c 3af9bc93 3b9b2e4a 3d336258
      42ff37cb 46984c2c 49f30457 4e85bf82 5b895c2c 5c65a3d3 5f292595 65ebb434 67988a97 6ac02f4b 6dd03215 717f4773 763cf4c0
      774f4371 81f79448
      85c81ace 85fd10c5 89635ffc 8ad6d0aa 8edc0f37 93439079 995f8e1d 9b1fd0ea 9b66680f 9f385858
      a58787be aaaac532 ae0abc8b b6534f94 ba463e73 bd2cd2d8
      bd4459ea cf7a5c34 d28c2721 e69fc557 e7ec4d90
      f79f2f59 fda322ff fe48b8e7 ffd7c31b
  log_sigmoid:
    grad2:x grad:x y: |
      03e960fe 07a3b312 0cb1064a 0e09eecd 18f7914a 1dfc3d6e 1e90e19e 2a49c388
      2ab19cd5 2ca8490d 35d26dbb 3d61d299 3dd97b18
      3e6a7bbd 40ab922e 47c6a2cd 4ade9d97 4cd408f8
      516209ba 5df01d35 5febbff7 648f384b 65f19849 764b1c81 7af95971 8ab955ef 949707f8
      a2778957 a3a44fd7 aa1fb59f bd37a48e c427e88b cc0dc547 cdc6b1f2 d28b7e43 d7d5f528
      dba699cf dfbdc9e0
      e0cd73dc e2e9b42c e8d3f43d eb048103 f0a68c3a f4899c11
    grad:x y: |
      09427739 0978ee59 0a1b0b5e 0bc5f3a7 142656d3 1a00aaea 1d7307d0
      1dce997e 1ea0d353 21986c66 24658fcb 2abf0b51 2b324e39 2e7353ed 333b4fc8
      33ee7cf9 39cd28d3 3cbe87c6 41cdc19c 43576137 437dd4af 43b0a102 49f1a52c 4a42ae86 4d4e18a9 61d3cf1e 6630dc6b 6c61d7d9 6c7864e9 717de608
      7a27b29b 7b704a55 84554639 85cabbb5 87e17036 898e426b 8ef3aaf2 9ab78616 9f9b733d a1d16c42 a53e4c7c a71ce41a a8871a01 a8c4af7f b1ccd632 bb505af5 bb613798
      bd46f891 c574b5d5 c6dfa0df c7592144 c77a4459 c7ae0840
      cf67b7f7 d32471dd d57de728
      d7893cc5 d9f4aff1 db66729c dcaacb19 dcf64b08
      e65886a7 e73bff8d eb2333f4 ed52fd4b ef834a4d f11d3bda f499ad40
      f9bcba19 fc0b7403
  log_softmax:
    call: |
      4adccee1 8abd326b
    grad2:x grad:x y: |
      0ead3f85 3cb90393 4651f619 62a46527 63b11ddf 8ec718d8
      aa328be6 ab27f31e
    grad:x: |
      83fe1b06
    grad:x y: |
      009991ff 04c1f61d 0591c227 091c5adc 0a066f0d 0afb7995 0b32d217 10134aca 1331e5a1 13f1f002 15bc9c64 163df1a7 1686b183 1737f4c4 180eb964 1e507fa9 20778562 21f1b1d2 24145833 25f9bb39 27cd1400
      29b226f3 30b8ccf1 32773ab1 3742633a 3e0c816e 402c3be0
      429bc2c5 43b87503 4480c7e6 46432c27 466639e3 4667acb4 4d396f7e 51797458
      52337228
      54719af1 57f35732 5acd9754 5b423758
      5b70d67b 60757fb7 618a8968
      61ce7587 62c3860c 6634f135 68026b35 6876db40
      6aae0224 6b21a228
      6bafc238
      6dd7f711 6fc69a95 70e4a040
      71fe789c 73038309 7421a12b 78b119f3 79a4610b 7a5eee66 7c5fca24 7e53f444 7f209f16 8453fdfd 858a7a64 85f64d17 87b4deb4 87c0000b 87c029d5 8aa37fb1 8bbba6e9 8e48e256 8e5595bd 90ddc355 9579283a 9814d20c 9a237dfb 9d957c41 a51ea5df af8d0624 afc78bc6 afee50de b027f732 b1328fca b5e98041 b924f92d b966140a bb919b62 c08d3034 c40f914c c52a89ff c6c0670c c80f7f3e cd072ce6 cd377a51 ce06c750
      cf38a572 d1185ee5 da5219cc dae17bdd dcca910d ddf8460d de230920
      e69c3e00
      e716f5a7 e75e2b53 e8141453 e92d9342 eb039d23 eb927764 eba1380e ebd39f0e ef5bfac1 f3e594d3 f8065ea2 f8b8fd93 fa7ef75a fc40cacf fdab0761 fe4c2428
      feb132b0
    y: |
      3247a4d5
  logaddexp:
    call: |
      8badd0cd
    grad2:a grad2:b grad:a grad:b y: |
      1b45c710
      1c8e2321 30b9979d 4f2d4ca4 4f57a977 5272cbc5 669f1d85 6724e2cb 69bad4e9 8d73fb53 9909d89f 997300dc 9ab6337f 9c138c4e a12c3a28
      a1444fef a8a20f69 b292985f b8c60a18
      bdd55288
      c329b009 c50c4aaf c65d5d2d cf58d8e8
      cf89d7ca cfceb68c d9037fba e568fd44 ee4f090c efb8a70b f0cbcb48
      f2e7206a f449613b
    grad:a grad:b y: |
      02442d3b 0371cae8
      07e8478a 084a5702 0b031ead 0c9b4797 138791f2 16952df3 18d45e59 1947bf1a 1bc81393 1be2e944 1c178142 1f394314 21cbfc3e 2307b099 25e7ca88
      30f2fb7b 32359749 327adae0
      34cdec9a 3caaec6a 40d7b7ca 482a4e9c 48acc941 4b343e9a 4b78b2eb 4c93dea0
      5daad9e5 5e3934d3 614f3054 6238de8c 635866cf 65269ac1 661287de 6698a735 6783cc9f 67bd5c3f 7345b4f5 75576bf0
      76849e42 76c03646 77e5cd4c 785bf4ee 7d18e991 81e0364d 822d6d92 82662deb 84115005 86c65452 89afb42c 8b91f9ae 8ceca953 8e57f6af 8ff0f8bd 9191c77c 931b4792 97bb3e2b 97ef3b72 9f2a9cd6 a081eb91 a229a341 a4befc70
      a91d8458
      ad6c9149 b354c938
      b3e6aeef b460ea77 bc11fb30
      bfcfef56 c0a0590e c35943fe d1509735 d2242987 d38e7e04 d57ca183 d8dfd9ab dc855c9a dce0ce4a de0172f0
      e034a5ae e19a4212 e316cd54 e37dec01 e5446cdd e730cc4f eb2c479d eb8e1ea9 ec154ee6 edf0e2a7 ef7f4e2e f26ba72d f6f37086 f7f0dc75
    grad:a y: |
      4ac3f02c
    grad:b y: |
      a1f44b2f
    y: |
      0b6f8a5b 16a3b986 225ae70e 6e8fbdf8
      80eaa2ad 8d65ae59 92cf5ff4 af68769e b2fe9ebb bf71924f ca88413d eacc09cf ef051f43
  logsumexp:
    call: |
      2a721485 94e983f4
    grad2:x grad:x y: |
      031fc7bb 26ff2c7d 5b2ef654 693aca42 cb89297a ee69c2bc
    grad:x y: |
      0004ce36 00929190
      05eea50a 078664e5 088b0edb 09ae77be 0be82dfb 0bff61a4 0c04492e 11c33074 1452de92 1508e868
      15666388
      178ec88b 181fc397 19d89a57 1a954782 1cb20488
      20171ca3 2220b354 2706b3d7 27f20abd 28d6f3e3 2a53d225 2e87c4b8
      2e9d1958
      2f1d19f4 37a8f702 3a385dca 3cc6ecc9 3eec35aa 4027841f 40d95f06 4235e864 44a47f41 452467e4 457311b7 464a9709 46b20790
      4a81e2cd 4d16e504 4fedf9e7 50a467c5 511f6293 546fb857 55e05816 5bbbe943 5c39ba18
      5faa57b2 61742e89 61b4312a 62b3d414 630d2d68
      6328068e 6387690e 653f1843 67200c65 6fc9c2c2 71d45748
      733e681b 7385c15e 759aa620
      760400a7 77992ea0
      78abc73b 78bfc1e5 78dd3cd9 812dfb9d 82b35d1a 8353d977 8587aee9 86a724b5 8881f452 8989669f 8b4e2ad9 8b60feb2 8c1c9a86 901c53c9 919c458a 94f7ce2e 960489a9 9989da3d 9de63006 a519b051 a5c52afd a6a66341 aab17a89 ada9f682 ada9fe3c af0cb4fe b1933a59 b490d9a2 b62ac51f b62ccd2f b9a1b8b9 b9dafb8f bed7e315 bee2cf9c c327f0a0
      c4b5ca42 c53c571d c5b07fbb c6610595 c9fdb633 cc226f84 ce8f0077 cebaf2ae cf936e35 d0892d56 d2f0720f d559a733 d60c7ee2 d876b118
      dac048a3 dd3554e2 def8517b e0e5832f e34e3c74 e42a46c5 e984c8e2 ea30bc87 efc1a6e3 f5572cbc f5872e91 fbbbbbac fe64621b
    y: |
      8c2c04e2
  matmul:
    call: |
      3dfa0857 a23904c8
      b616ea64 f46734ef
    grad2:a grad2:b grad:a grad:b y: |
      092549e3 2cc5a225 6996216d 6c579117 759002b8
      79ca84d2 828d8a47 8934ebcd 8c199fc3 8efc8319 bb20d7db c1b3a722 c72aeac6 e4534ce4
    grad:a grad:b y: |
      070aef2f 086d4606 10256abe 13fe5f32 172e5cc6 184c8ae3 19d3ff89 1cec6c0c 1d24791a 21ae425b 2256fb93 22ccbbe1 247e15a8
      249024cd 24b88fb1 25f03bdd 269d3a2d 2a5a8430
      2b423083 2d005348
      3113c5e3 31d70c35 3252ee1f 337e74eb 37a9f03b 38fe3935 3b292b7b 3e31cdb1 3fc55a59 3fedb692 405f6b22 43bc5b5e 4ae57ddd 4bf4a0bd 4db629ee 4fea4f5f 51335ff9 519eef46 57c11ab6 58434b3e 584b3203 586c84e6 5c09bf50
      5c9e9dc8
      5d1f8f80
      5f09ffdf 5fdce918
      61455cc1 65095fd0
      67232c8f 681de3c0
      69a6bc81 6b074e82 6c1c072b 6d109bad 6d94bfc8
      6f706efc 70fdee7e 71cc2790
      728ebf8d 753a6aca 76df3e41 7734c221 77eb835b 792b8ed5 79eac34f 7c689ec2 818d3777 81f74950
      8273931c 82d2f093 835cdee6 847e1558
      86510756 870d5f2a 871770f6 8a658c1e 8a6d27fc 8ad4d917 8b15b5dd 95f2017c a0282461 a24bdccb a2f007aa a3263bad a4d61651 b016bf76 b3b144cf b63818c7 b9017453 b994ef99 bd92f7b6 beb2f8ee bef134c7 c31ead86 c5605188
      c725a1ae ca3250e3 cf12e3e0
      d0c94815 d1376ece d154024c d17383cc d22a6790
      d4ca0056 d4eb4045 d94e4896 da0978cf e154fbbe e3120fd3 e35afd05 e67dbf95 e6b24096 e6cb1449 e829528f e865dd7a e8c88411 e99324a7 efaac525 f61194b7 f8e7b439 fac400de
    grad:a y: |
      4aef05a8
      4f2eb5d2 56e9267d 5ab3a017 a1f4ae82 ad85a7dc af60bb06 c72a6821 e453ce03
    grad:b y: |
      0f647500
      2c1dd322 44570005 46b21cdf 4ac31581 a1d8beab a4190ed1 b1841b14 bdde9d7e
    y: |
      bdee3782
  max:
    call: |
      316a7ead 38607e28
    grad2:x grad:x y: |
      110dad16 34ed46d0
      d99b43d7 dff492b2 ede0aea4 fc7ba811
    grad:x y: |
      0046d7a4 00c154b8
      0228cc95 05dc3303 0a0da93a 0fbb22f0
      11d47586 1215a0eb 1410c700
      1c5906d6 2406ac8f 25ce248c 295836a2 296cb1c6 2b2868f6 2c2a68d7 2d7ec224 2df263d6 2fee5166 30346154 31743377 33fbbfdf 359fae90
      37aafdbb 382992fa 38763877 388f2c45 390c6cab 39acb9b7 39e988b5 3c49dde8
      3c95ae15 3e0077c8
      3fb8ab9b 41a9bb9c 4290f590
      42e4550b 45667e76 4d15b97b 4d586bb3 4d5a8868
      4db00ee6 4e027a37 4e87d134 4f5a31b5 5004d3c8
      50d4d1e5 52cb35ab 568ed2cb 57b0635c 583e3739 590c98cc 5b5f5c90
      5d123563 5dd0d38b 5f259a94 6136371b 64f8c8c5 658b440d 664a579d 67a8cbbf 6a8be14b 772cc855 772d72ee 77d24232 7a1cb6b4 7e8f9b9d 83614bdb 86be926c 87d3b661 8eabeb09 8f00815e 9481e122 97359547 988b0253 9b8b5609 9e46fa82 9f8a703b a57398d8
      a587336f a5ed8393 a6552bd3 a7c56163 adbbc571 ae6bd0a2 af790ada aff3a9da b0852a29 b0e59ed1 b1274644 b1d123cb b4f89ff3 b627a82d b7a4078d bb647635 bef04fe8
      bfbb9c2f c29b47fb c33a1f94 c4f7d3d0
      c69fd22a cb78e057 cc3871f8
      cef99f8f cffa35b7 d0b1f132 d2c2fe86 d7a21516 d8fd2283 d9c99f99 da260cb5 ddef6b1f e0374488
      e0a79abd e2a16bf6 e3c4fb40
      e563283b ec89b6fd edaf5b81 f084cff9 f386afc3 f44c7727 f831c117 fa74c463 fc39cbfc fde43614
    y: |
      8e9b756d
  max_pool2d:
    call: |
      0b63c22d 1cfc2b01 22f6508f 2617a18e 32c74f57 34134ce5 3d802c33 3ec2536d 447602c1 462216c6 4d27d8fc 50cf8880
      558d9364 58b74ed2 6678f632 6b5c6efe 7c9b2520
      832ccedd 8de8970d 976f0abc a4f09672 ab8e37da abf3c0ac c043c0b4 c188ac2b d0190387 d0faea9c d411a691 dac01a51 dd18926e e0d68579 ee4fed84 efa824d1 f3b65751 fbc1290b
    grad2:x grad:x y: |
      5277fe1d 779715db 9ae110dc bf01fb1a c35dbb65 f1498773
    grad:x: |
      0cc4737e 19ba39d5 1c1ec9f0
      223cb428
      24ea23ab 26da5d9a 2a214786 2cf5f49c 3d9bdc55 55709d2d 56ea2d49 6740fa33 6b44558b 6c9711f7 6dd9d839 7d5ecdf8
      831bb951 985a389e a3d2bb4a a401ff36 aa3a0ebc c260a02a c2fb988c cae66b22 d025d769
    grad:x y: |
      02f87036 037233d3 04706b03 04cf6e5e 0690dcd4 0794f26e 0804ceb5 0bffac2a 0c91b797 0ddb1702 0eec24c5 11b7ca23 13ecc82f 16502da9 16648e5f 1726e4f6 17e511a8
      1830a2eb 19680509 19cb9538
      1b5c66bd 1ed47009 1f605b8e 23f1d386 24928ad4 2a3ef81f 2cc5b295 30cb5e8d 31660fc5 31fb75d7 327f739d 32daf950
      3312edfa 345d10f7 3502716f 35325da4 35db69c4 399e2f15 3a42c32a 3de8376d 3e8fb1b5 3f9d1a9d 4a92839b 4f5a8b3e 51ad42b8
      5529fa88
      55a4ba61 5a7348f5 5e8d5301 633ad308
      668a4233 682dcf22 69faf394 6b47bc1d 6ced6523 7161a422 73d3eb83 76dbaace 7703566d 77ace4ec 78bb7587 7b891395 82f37be7 869e26e2 871e4a11 87bcbd1e 8add75f3 8d389520
      8f23fab4 8f4226b1 93d49ee0
      94154ffc 95a1647b 98894d79 9a027458
      9a561f21 9cef633e 9d3254a0
      9d71b682 9db7c4dc a0cd038b a25d70f4 a2a4a23f a6ebe9a7 a707064b a8964b52 a9b1233c ac93adf9 ac9e41b9 ad7c5edd aeb04106 b851373c ba8e61a5 bc0a71f3 be09577e be6f2986 c0f0c1b2 c3dbb96b c52f1805 c73d2fcd c92c81e8
      cb871201 cc40178a cc75ea3c cd0d2ff3 cf24d6a7 d26d0027 d40a7472 d4a41f2e d612e695 d842a921 d8c8bc99 d92124e2 db2d61e7 dc2c264e dd7a914c def2609e e2153c22 e2c543f7 e4ad8c85 e4fa120a e6b95859 e6e212b1 e7e1ffbb e8569950
      e8a9944d e8ab29e9 ea149855 ec48759f ed5fe725 ee4b9250
      efa46174 f1c6631f f2b6cc2d f71bd737 f769159a f9fb16dc fc055cfd fcc763a7 fd54375a fd9f3030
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
      00394c48
      0163ece6 04065ba9 0c2e6f39 0dc475fa 101e869f 11530116 13dabb59 1447debd 17cd4561 17f4c2d6 19aef840
      1a424995 1c085cdc 1cb91f83 21f6750a 22588b00
      25d97977 2700289e 28567583 29df4232 2a6807a6 2b295e77 2d8bfb50
      32dcd013 3325e179 34a22c1d 380d70c9 3bf9d665 3cf69129 44a999c8
      44f77fc5 48c309c6 4926953c 4928a716 4cfb1bef 4d8cae60
      4ebdf5c8
      53c09be7 571a87fa 57487bac 5abeff57 5c3c35bd 5cd1cfe9 5d1ff14b 5d867196 5e5bee94 63b12195 6814ecfc 6cb49545 704f4ae2 729724bf 73764ba5 76bda5de 78677e72 79698685 7ad8a6de 7b32a92a 7c586993 7dc9ff3c 84f8175f 86207902 8633baab 884a1f9b 8988555f 8cea6622 8d0139bb 8e6ffb63 8f93c694 904a5ca2 9124efd2 94754b43 993775e2 9d970c5b a040e1ad a1350e94 a59a9378
      a777c65a b0402278
      b04864ed b56c5597 ba0aa875 bacb05dc bb5a4e9d bc2d3cf9 bc74547b c01571a0
      c66b8dae c73b6b46 cdd50837 d050fdbc d2378ba2 d4c4308a d595e6d9 d89b8ba3 db4c5598
      dca8624e dd681f8f dedf5a1b e0f08300
      e17a76e2 e5e45cab e8146e98
      e8894676 e8bf0161 e93aff24 e9dd869b ec2b7979 f0071c9b f2c539ec f80d1464 f847955d f8993284 f9f42c0f fbff3f50
    grad:a y: |
      7b43ac7b
    grad:b y: |
      90741778
    y: |
      9b83838b
  mean:
    call: |
      5ca52cf5 9f9063b4
    grad2:x grad:x y: |
      5028140d 5c1341eb 6e077dfd 75c8ffcb 98befacc bd5e110a
    grad:x: |
      1253e0ab 223d96f8
      360e6776 65bfa002 8aa7c4f0
      9cd35465 b3fc51bb e48d665f
    grad:x y: |
      0091cdbb 014e16d0
      01796a5c 01b7a05c 0209aa1a 03d7d539 0473c418
      0499028e 050ac300
      061d6c94 0b7d2e76 0b7df46f 0c4a1c1c 0df0e535 0e651c23 11eca7c2 13e82033 157df3d7 188f13bd 1a652cee 1c0b4140
      1cddae53 1d654300
      1e1f83c8
      1f2b3ed2 20cd81fa 25e90024 28d9c92a 295f9f7d 2bb60750
      337e8b6c 34105168
      3611ace0
      38749f3f 3b38bbad 3d82238a 3f30b146 417720b6 41fbe05d 426b46ea 46a215ce 4e5d87a4 57f5c2e1 5850fcc8
      58822cb3 58e62e9e 595a98a7 59c87f71 59f72bb6 5ad18169 5b618982 5e69a44a 5f5d1950
      61d67c20
      6a0dcec9 6d3e6fcc 6ec8fbe7 6f7ffab6 762ff464 77940272 794b0739 7ae705ce 7c53ac9d 7cc730b4 834a8991 86955026 8d22783b 8e1cc3c1 8e505873 9175fadf 92c18eba 96070d5a 97e0b4e6 9adb87b9 9b374d83 9b65b389 9f8e2e6e 9ff566fa a0878325 a1f72fa1 a2317a9e a65e1526 a8f7d3da abea44ed acb93fa6 ad40760b aebccabd b10c840e b2a31bcf b36747cb b4b03c59 b4d35db9 b56f3916 b6a0e79d b6dc1b57 b91666af baeada19 bebd1433 bfa7ae2c c1efe38e ccc3c282 cde2865b cfcc2a02 d15e5d99 d24048b4 d5f408ed d6c00b84 d8668610
      db7ecef2 e1caae6a e6c75e36 e9d21ebd eb9c636f ec15be07 ef53a685 f0d29ec8
      fd090d72 fdda5838
      fe2eccfc fefeced1
    y: |
      7ad79baa afa11d7c
  min:
    call: |
      0e2dbcbb 7fe21b07
    grad2:x grad:x y: |
      02a08443 27406f85 c2e6e2ac ca366a82 efd68144 f0f2deba
    grad:x y: |
      042e24fe 08b783fa 09c30eca 0ad86c86 0b39de82 0b826696 0bee1bdc 0f21de36 0f3817a0
      0fcf9c5f 104c35d2 11424def 146dfcb1 16d32f36 1731145f 17d9794e 1b836e5f 1e5cb44f 1e8cb662 230f2d7b 26ebfef9 27ec3f36 2ab3d531 2cc55083 2cfd4d30
      2fbe52b1 371d274a 38934027 3b42f96f 3c406ba9 40361f5b 4068b99e 4160b07d 431ccb55 432c1c20
      44c2ecea 4db5b03c 4eceb20e 500696d7 50d90789 52d1637c 53c6869e 57f16685 5910f4ae 5a98a2aa 5d324563 5eb9af92 62756b32 6341d628
      6486f738
      677c872f 689c3ebc 6a61c25c 6aab914b 6cecbc3f 6dbc2667 71eff93d 720f9016 7305c66e 745e3977 7897a825 78e4faba 79a635a1 7b17cb3a 7ffc56dd 82948150
      83413bdb 83956651 869ee26c 88474b74 89f65ebc 8a6cd089 8a7fb67a 8b8895ff 8c27aa5a 8c53a707 8ece3277 907cc54b 908b2324 92ca3cf0
      96c2368f 9b584b1b 9d7cf81b a08c316f a188821c a2486f6b a308af84 a338450a ada7a913 ae094757 ae2fff17 b1073644 b48142e6 b4b0bb99 b4d8eff3 b4dfe423 bb4c0359 c6c326e6 c778f1d1 c9bbdaa2 cc241d9a cd8b8169 cdb3d049 ce8a9a71 cebf47ca d646ea1e d7b870c6 db569dbe dc3670f8
      df8283f1 e0e3b508
      e1efd785 e35bd5ff eb0f56c5 ec55e588
      ececf425 eed852a7 ef3433e2 f4d68568
      fadbb0a1 fb7b8ed1 fb9c1a2e fe6dfb7b ff594661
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
      00359062 0330fb84 042f127f 05165f5c 056823ea 064b6c6c 07fbcc58
      089953a8
      0ad54449 124d91fd 139794e1 13e829e2 14154993 14746454 1686a621 1ba7ab83 1bfc1506 1d48fe4d 237f752e 2653440c 2b0017a1 2c13768b 2d39443f 2dc7f0f9 2f3f0040
      32021f57 3234a1f4 3702634a 372e2e75 3a8d6fbe 3ec72f48
      3fc4367f 3fd2e3c6 4043cbfb 420f9591 42a60a93 4358889a 47b4b42e 535e259b 5372ffe8
      547d7541 567283f5 56c9de57 57269dea 5761327a 5bfd8f01 5fdb64bc 60a323d2 62401b3b 6377983f 6466bfe3 66e06282 66f7e48b 67572798
      69884d34 698b7f09 69be24e3 69e9b317 6cfffd2d 733d7142 7538d3e0
      779d08fb 784e37a4 7a2a49b7 7c54b5b9 7d775181 818f8e5d 821ee85c 86be91e5 88425e70
      88e3e804 89c00c3c 8b9498d1 8e9d140a 90188226 93638225 93e07a25 945c0295 95cd49d4 97c3fb9c 9b1d8373 a46913ec ab6c3901 b353d193 b611572e b71f2887 b7efd527 ba11d7ca bb73074b bf4c10aa c3218649 c32d3571 c7122290
      c8cabf0e ca7072f5 cc4b9131 cd8f053a cfb9ee9c d25cec30
      d4f38d7c d78f6eb3 d970ad44 dec484e5 dfac8a78
      e1020bfc e75f745f e7ce715a e83d274e e9ffa3f0
      ec9ee150
      ef10f63e f2fc31d1 f482cddf f6b31b23 fc31b792
    grad:a y: |
      ccf004ce
    grad:b y: |
      27c7bfcd
    y: |
      f2b30cb7
  mish:
    grad2:x grad:x y: |
      03115a34 070cea94 0d47f410
      0fdd9798
      108da66b 16c57100
      2c940d1e 319b4bcb 3784e22f 3f01f98f 46e5a5c1 568bd4cb 5e4dfedc 6010a9bb 6b0f31b7 6ecbf514 7162fb02 75c24e4d 7ac6aa23 7aecf021 81707e19 81bb1606 82ccb2c2 89d32ace 959cb70e a6793a5d b8bdb96f c2a260ba cb87b4f5 cf35fa84 d9420e84 d955d2b9 e9219bf4 f4196a79 f57d1686 f67ad767 f76ecebd fc7156b1
    grad:x: |
      19132a8c 2b552713 cd67ccba f0f9801c
    grad:x y: |
      00762824 0098baff 01ea9079 0aae31f0
      0da47721 0e994136 1c911675 1c97bc16 213e2a34 2d5e4b98
      43790a88
      44244707 4606ef61 49b00acd 4e1a7348
      4f01e509 574bb1c9 69c15d6d 6cfe86cc 6d4cb51e 6fe9a189 72a3bf20
      781db0c3 7a81f4c9 7bf549ac 82f6e66e 84a30bb9 8a78aa16 8e24e55d 8f421411 90c62572 9121a69a 93d580c2 9a6a412e 9b7d7325 a1c0cafa a5d44eb4 ab576566 ab58a5fd ab6c11b4 b7ce5735 b8800f4d c7b71296 ca284542 cbb85699 d53f130d d5f88d75 d73c066b daaa55fc deb1c804 dece6dcb e01aff5a e07fb499 e1998af3 e8981748
      e98f3473 f55dcdc4 fb1aa191 fc1ea95b feaa4c51
    y: |
      00b53598
      0a39388f 40d7c289 57c4027c 5a7b3ce3 78eb07a2 807fea33 c73b1b19 deeb0ce4 ffbad828
  mse_loss:
    grad2:target grad2:x grad:target grad:x y: |
      4c45e5a7 583ef18a 69a50e61 76f33f41 84d30b66 a133e0a0
      a2f325ac c241cb6f f055f779
    grad:target grad:x: |
      35d01b93 a7e557f1 c9de699f
    grad:target grad:x y: |
      0561ac6b 07c17679 08e305a0
      0aede627 0f85d199 141e7394 14951446 1c4cd67d 1c88e7e8
      1d23e77a 1ebbf683 1f8f4b99 261c02a1 26b44ba6 275f3c34 2c9230b0
      339fc5e4 377e67f5 3a553b1b 4526e9db 48f9a608
      4cd4827b 4f2055cf 4fcd4ff5 506f7e20
      518bc346 5611b07c 568de965 5764f912 600f5011 61eae5e6 62e6c83c 6574210d 6612176e 6678e567 6b9d0698
      6c22d18b 72a50a4d 740b68cf 795caa13 82b3b763 85cf0924 86bbbd88
      87156a88
      8a276449 8aaaf8ec 8b40442c 8ff8bdfe 9c41c430
      9e1ee63f 9e73bad5 a23ab4d8
      abde0e61 ac35b74a af2c02ec b86169d6 ba33e48c bb7a1248
      bb7ce96e bd1a0109 bdbeb061 c222b528
      c7133f58
      cbc57f3f ce5ce253 cf02b141 d267a30e d8256d0d da1270ad da97d072 dbaae57d de5b44db e0a92e29 e3eb2fea ea0cab3e ee38d1ab ef9cfb0c f20a460b f7853d15 fc54581d ff6e0680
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
      038e7f8e 0bc444cd 0bf58605 0c6b3d39 0dbab8c3 10095b8e 13e2efcd 14364c6f 16b92ae2 1794fbf1 1866404e 1c8e4908
      1d165740
      1d63ce1f 22a19013 26c89090
      2884ca2a 2a46cb7c 2aee1272 2e3569c6 334807e9 376a9bf3 39f9a053 3eb71511 3f265e50
      40f44903 43477b8b 44716a11 492911fb 494be4bd 4c3ee870
      4f292232 51d182f5 555db70d 5831a173 5cd74945 6279999b 685769b4 69bba43f 6c687e55 6ca6f337 6d1bdd86 6e65f2ca 70398642 71db9d18
      71f91581 7211316b 77a56116 78c6ce46 7c66b7ff 7f1898b3 807a4b64 82994bf9 83123cab 84455c85 856cc0a5 86a66cd6 878f585a 87e341b6 89e55758
      8a6c4d42 8d452ee1 93e42180
      96f23223 9811ae8a 98983d21 990f286d 9c384498
      a21eaaf8
      a4b43fbc a829be76 a9aad9f2 ae428702 af554eba b0c637ac b1c9ea0c b5c955c5 b5f77da0
      b7270d91 b8787154 b889b5cd b8af6883 b8d7b38b b98c0f80
      bb9e7f8f c2d6338f c7ff5a54 c8da394d d0b8d586 d3346b61 d3ab59f6 d4879d1f d616cdae d90891eb d9a75334 da82347b dd50b0a0
      de594fcf e20e775f e4c568da e693a109 e83914b5 e895b7e7 e897dbc3 eaf38e09 eb1cadfd f824795e f8d554ce f90de57e f9706174 f9e8dd9e fc1b6ebf ff731970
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
      1237899a 14ad8c51 1adf4f23 237ed6ae 245a2c50
      29ae0882 2c47dffe 30ad354b 3c7fc182 3df85c81 3e8eed05 404ff184 46d70ae5 4f16b36a 53b4703f 55004a11 59b46a20
      5bdf9759 5c322206 5f0918b9 70004ab4 72605959 75dd6cee 7edf3f66 7f6bc670
      805e8c49 8bdc9bcd 8d5e7878
      8f6167a3 931b02bf 94f3c0c9 96f21db6 9b37f1b7 9cbaa534 ade0b1e6 affb374f b16c689a b3821a2c b4001e67 b5e8ad90
      b9dd1868
      c746a376 c94f013c cf58146c d01c8825 d3547ac9 d5956b12 d5f51e62 d75ea50c e12e6cf6 e58e154f e6d07fed e7d3668d ee57736d eeac2f8c f1c34218
  norm:
    call: |
      e6180dbd f2872e40
    grad2:x grad:x y: |
      07e33042 1aa8cb3a 1ace1213 2203db84 28da2e05 31d17c75 5a11c36a 6e18f1c5 b767c66d c908ae75 cf75de83 dca77972 e553eb24 ea953545 f7dece3d f89c3a86
    grad:x y: |
      000b2316 00b6b678
      0143c91c 02210608
      056aaa5f 05a8e1d2 05cf9bd4 05d4faa1 0628c5c1 0725a487 07b7c3f6 084bb44f 09da6683 0e6723aa 0f31939f 1180243d 1336dd86 1501173f 180506ac 1ce3346e 1d1ce491 1e2d7ac4 20725dc7 234aca50
      23c629a2 26527e5c 28e5245c 2b36d75c 2bc122f5 2ced2eb7 2e24794a 303b57d2 32046ef8
      323135fa 324d2e89 33101e0b 343aa304 35be4f58
      3792f73e 37a02ee3 3a72c92e 3f72cee3 43b5c208
      476381c6 478b672e 4b5fb342 4bc3ffef 4bc8befe 4cbbf27f 4e257ad1 51454bb3 53748e47 537c91c3 55450cf8
      55b9178d 567a4b70
      58c788ef 59d02c6a 5a276107 5d5474a7 5e5d4088
      60ad4886 6121fb93 612ef4ae 61c3efba 6347efac 63f91ba7 64f12c80
      65d83783 6d86804f 6e93429c 6fc7b72d 723c7326 7308ce3c 73649a13 7387c271 73d1d13a 73d65778
      73e381ea 7464bfc1 766e7684 76a939f5 77914a2e 790bc8b1 79554eae 7a60328b 7c8814c2 7cfbea36 821e6448
      8244eb71 82d92b39 85672cbb 868b2e9b 87668c87 88ead272 8b4b088b 8c858492 8cb3463e 8dbc950c 8ed76f36 916f6a3e 93398108
      94c25c92 95cec78f 9a817f92 9afeae3b 9c21ead4 9c50b892 9d98a3c9 9dc15c30
      a10e4a30
      a25713a7 a3468a49 a512d3bd a66cec78
      a955017b a9e3291a aaea1d35 abc96cba ad497c6e b38b741e b66e2fa1 b952970d ba87a68a ba92276c bbf33798
      c08dfeb9 c90f1d58
      c93e21d7 cd590601 ce301d9b d1471995 d2e523e1 d475daaf d674b146 d7fd97ed d9954356 dd679571 de785dae dfb4563b e11f1845 e15ffa6c e2eddd80
      e3f68068
      e4f9a577 e8f45717 e9e18986 eb9e3df9 ebd62671 ecb25b11 ed0bced7 ee12e857 eed49283 ef7829f2 f38ace9b f51ac1c7 f672fe7d f6d91477 f764fb75 f7ca36f1 fbf19f2d fcfce9f2 fdc854e8
      fe3a6f5f
    y: |
      57861eb7 7699a791
  pad:
    call: |
      09b4e929 242accc9 72137c1f 8280acc8
      9dd11721 cbe8a7f7 db51f1f2
    grad2:x grad:x y: |
      0371ba1b 6f5d1965 a7cbf7a4
    grad:x y: |
      0033681d 01f68cfc 02490555 03fa9c5a 05f0bc50
      082b772c 0da35927 0e1c5f9d 1035e698
      109211ee 11a6acf4 16289365 200527f9 264b0615 27cce8f4 2ce68b6f 32cc370d 32e766b6 352f1a03 376e43e9 3b313b70
      40d01582 46f02805 48595f59 4f30c3d6 50e9a8ed 5825ef4b 5f12e26c 64805cef 652a33dc 70e72195 745d1d49 7adf3bb9 7b1acde9 7f458b75 83e6705e 8a2abd20
      9103bc48
      92e89098
      951d5087 96e09a73 99b46934 9d5bb312 a031589b a3c0c041 aa4e40bf aa99461d af7d5101 b2977257 b34ddb2a b467483f b7e78475 bb879e6b bccbf388
      bdd3cfc4 bf39e5c1 c141b824 c19847be c324e051 cac9406d d123c584 d19563dd d8563b55 d93e362a db386c33 dd0320d9 dd52312b e1de34a3 e40d6f19 e511f149 e5e645b3 e9127305 e9ab0189 ea1036ca eea1f4ad f0735cf7 f2f5ffdc f914049a fc9888db
  pow:
    grad2:a grad2:b grad:a grad:b y: |
      0244bfde 03881ef4 07daa15f 08eddd86 0bad3cc9 126516b1 1f221e0f 263333c1 279a8875 2a28bd82 2c67a186 3af9e190
      51ade131 5406b3d4 5bf97376 66128fc2 67a4887d 87bcef7c 8e4f09e2 8fe46c8e 97e2d14c 9a50e4bb 9b8e39f7 a643431b b2468d05 b5fae2e3 b6675007 be42723a c3a374b8
      c85954d0
      d09264fc d426b4f8
      daf3f870
      e660b967 f22e2c39 f3854955
    grad2:a grad:a y: |
      0b3c2a17 6edc1db4 6ffa533b 93dc0b95 a1c83783 a76cbdfa af3bd6d2 cadbe171
    grad2:b grad:a grad:b y: |
      e191e022
    grad:a grad:b y: |
      07dbcd0d 09398447 0b888afc 0d0693a6 0d0700d9 12b14c54 17766a8c 199c69d6 1aa6a322 1d2c6d18
      1f3e40a0
      20a57042 21222915 21b9fb4a 222ae006 23dad622 24cfb42b 26e0d990
      26edf688
      27b3b0cd 28bef072 2ad71950
      2d2a7cb6 2ffc32ac 32811423 32f569e1 334136ba 39297227 39c39a0b 3f578e29 40482cbc 41634acf 41d590fd 4336abf2 454857fc 471cb0fe 492cc8ae 49ce10cd 4a1a84eb 4c5a9c09 4d6e6974 52eb9163 560d4044 5661da87 583539d3 58b37ab4 59f488a5 5e48b3a3 5fd9f8e2 63b3062c 6493b069 6aebbb96 6d6f5574 6e66105b 7167b67d 73aad5ac 73c1aceb 7558a19c 75eeda10
      766c2fbc 770311b5 77e9af27 7bbae8d6 7c123f0d 7e4ea01f 83b44c08
      8485ffe4 88641407 8d7f14b9 8f0db56b 949d8326 950e727a 9532217a 95f8959d 9bf758d9 9c027ec0
      9cf3de1c 9d75834c 9e10baec a25d0ec2 a7be9802 a80b47f4 ac82646e ad309a13 ae69ad65 b1ff0a41 b25a8692 b5d41772 b6c3f27b b781f64f b8ed89d3 b9d35660
      bc4df06a bd9b9513 c57df9e2 c5b273bb c6a87afe ca159216 cba64372 cbe0d394 cc407aac cd9e2f9a cdda4d8b d304ed70
      d69dbdbb d721d758
      d842d717 db41bb38
      db4b6f11 dd3d10d5 df959504 e345a2eb e52bb176 e6ec07c9 ec0ff406 ecd0f0c9 ed2b346b ee11fe9f f238c892 f2890fca f36c90b0
      f40531dc f56c54d0
      f5d67398
      f71e2434 fd729e7f
    grad:a y: |
      1146cf0b 80ab9b1c cf3765c7 f91b427e f98adcb5 fd2359d1
    grad:b y: |
      066ef46a 0c510761 0f286d62 12bd67b6 22299678
      23fc7e5a 59852556 5c13030d 72ce6c55 7ba4b4dd 82021218
      87a11997 9113cb97 994a94ad a990e3aa c37d1c90
      ce3ba349 dc1ec76a e114a697
    y: |
      3a46904a 648b1f01 8cd69274 d21b1d3f
  prelu:
    grad2:weight grad2:x grad:weight grad:x y: |
      13ae6ee5 364e8523 db388024 fed86be2
    grad2:weight grad2:x grad:weight y: |
      dd233e5b ef37024d
    grad:weight grad:x: |
      69b5cee7 9d02935a
    grad:weight grad:x y: |
      009009e7 0b6b1f21 0b902e56 0dcb8601 0eb4c696 11b8c9e7 13822ced 14c61943 14cb9bca 15cc4a19 15e54976 16ddeb95 1746d509 19c8b0fc 1ae0180a 246b2577 28a61595 2d4e810f 2d994ed7 31a2ed34 35bc01fb 384b412f 392d12be 3cf2cb09 417f65df 41b9524c 45b0a035 45f551db 4869d7d6 4e7394e4 506e5adb 50d20d8b 532b5316 61e0e958
      6385b12d 6ba71032 6fc212d0
      708b68d3 71470394 7a76a648
      816e205c 827ff49f 82965dbf 841fcd45 879f9fa5 8a5e82f9 8c023eeb 8c47da13 97cd8015 980a61aa 98f8b41a 9ab5e107 9f104d8f a03fc886 a551ed2c a707b86b a79c0eab aa8ee94f aebd0ee1 b0334092 b0d5c3c6 b107fd88
      b3154271 b4686fd8
      b8b57a04 bfe3d0c0
      c4210d93 c5f82a5f d0c7b82e d4f68f95 d61f17b8
      da7e6ac5 e006ee77 e07144fe e174bebb e3432085 e50f945a e5d86fce e75e6c06 eb2413e0
      ef5f1a07 f0d129b7 f5a5bb0d f884be37 f9301266
    grad:weight y: |
      0b1673f6 1b718426 3b75e686 50dedf99 f4d9235c
    grad:x y: |
      ce8c0bc4
    y: |
      531bcd72
  prod:
    call: |
      a3e1d624 ac96ce04
    grad2:x grad:x y: |
      1fb0e270
      2da4de66 4d6df3fb 688d183d 85fb1d3a a01bf6fc
    grad:x y: |
      00e50de1 02c931d8
      02d4832d 04101fea 04f578cc 07a46b8f 0ba512e6 0da2e6ca 0e967190
      0ea48d75 1260b674 13f0b513 162f6ca4 166c754a 1b14acf1 1fbef985 21b6b88c 226e3658
      22ed57de 235a8b42 2398efd5 2469613b 2aa905cf 2b4d2c03 2d9d1252 31cf4f84 332570d7 35e26610
      370c9be6 37549fab 3790a950
      3b7a5e67 3ce0782b 40614c2d 4354a53a 4725ad81 4f6ee716 538eb807 54ffefbb 566df7d7 567c7b59 57f9cff7 58efac8d 59e74674 5b0ede59 5bd644f3 5c446de1 5fc41faf 63b9d167 63ed2d77 6439b2c1 64ee537a 65daee60
      69161080
      6c73ac9f 6ce31d00
      6d1e1a6b 6e8cef77 6ef837ca 6f3046c5 722c3234 75e4ce97 76c843aa 76eb203c 7739453a 77b2384e 77efc1c3 8029582c 82dae23b 83589c7e 850e5e19 869b6f89 8d13adb7 8d9ab34e 8ed2ae5f 8edc733c 90590ec7 92cd7f2d 946e91e9 96dc277b 98c4f122 9d6993e1 9dbf3389 9efb1916 a048b206 a3ff9bfe a7140619 a8631e39 a8e7c6bf aab0b869 ab2facb4 b0e1fff0
      b4d61190
      b6be1550
      bbe8ee15 c161a360
      c1ad109f c25f796c c28f7b41 c2c86147 c600ed74 c63d8587 c91274ff cb3a0ae7 cd11ec45 cd83cbab cfb4645c d031d97d d3221315 d72fb268
      d7edd6ff d83a6207 d9782422 d989d086 db78fda2 e29aa991 e2db28f7 e3dbc2c2 ee821541 efa3f14c f17df421 f3bd9f92 f9347a04 fa1a1f83 ff73391f
    y: |
      a0782c62
  reciprocal:
    grad2:x grad:x y: |
      04f6997c 09e66c1a 0c8c9f4b 0e463d5f 111b9763 119c6fcd 126e7340
      1973abab 252c3c3d 277560ac 2aaff69c 36b094e3 39b23f18
      3e25a82f 4a01b4b4 508e4042 50b02f49 5c619c89 5fb43b16 64b9eb1c 652eb16a 6c02db46 6cd1d7d4 734e9957 73f9b5cf 78bd7f52 792ee334 83729c69 8665f065 97ac6bf1 9bf2f84d 9dcfd86b b2525b3b c8052783 cd1998d1 ce49e364 ce8a7675 daf89d81 e2369d0f e7d001be e940a720
      ea662b46 fbafb0d2 fccc7bea
    grad:x y: |
      01720fe6 0392437f 039e1989 057c6c27 057ef4eb 0ad22144 11cb8952 11e7938b 13c08d83 15a86d6f 1c14b259 1d708350
      24591438
      2498f17d 26b6204b 2df83ec5 2f3a47fe 33db7873 3824c7ba 3a066fdc 4365e41f 503de7ac 51a8ebfd 54e3749b 5e33aab7 5e8728a8
      5fcc7c27 6742a6a9 6846f11d 6e4b6d5a 70bb69ed 741b1054 7647e038
      78c8e472 7bcc7145 8198f0f3 8538894a 8a52abdc 8f1f2bdc 93cadc4e 93e15395 94d5ee48
      95777111 9b078362 9bd72fe0
      aa307515 b40a6d99 ba284c12 bdc8544c be0a2d95 c4906471 c6e4e3a8
      cb7c5a93 ccb83813 cd819b48
      d02facc0
      d57a8d26 d706203f d8ecc370
      dadea8e9 de56dbbc e1f7d92d e44869f5 e4a2022b e5199fc0
      e898a576 e8a3efe4 ebbf61af ed1c33ec f8593b1c
  relu:
    grad2:x grad:x y: |
      00d8b731 0a372a36 11bb4cc7 13bed96a 204774e7 23fd4158
      282f482f 28f6e7e4 30a4fc97 3c91dcb4 48e0d357 5296aa59 55e50898
      5d8d3450
      61407021 7028f3e3 759fee1d 7b5598a3 7bd3477d 82c6dd32 839c6b58
      94a30052 94a6f50f 990005bc 9e1e9e47 a96390cc aa3cc82e ade9d8ec ae98b4bd b3c37662 bb89f0d1 bd5704c1 bf512f29 c29b6f9e c36b722b c748dd14 d352f40a dbc7a3ce df9eb451 dfd4bbb8
      e4014792 e462366f e981ae51 f63e1727
    grad:x y: |
      0042f053 00e2082e 029b1bd0
      032d1c15 050dda29 072f724f 08ec25e7 0b5f3d2c 0c9bc07d 107f9d48
      10e63f74 143fda5d 1492b6ec 15971b47 16eb9aee 197009ab 1a3725ca 1bdf1ecd 1be94594 1d441b1d 1d68de90
      1da2b00e 1daa5981 225e4b1c 26b27ac8
      2bb58276 2ce294c1 2e896416 2f57b92c 33c769a1 34e4b86b 35182014 366d9b74 3893001e 3a779245 3ab664fe 3d16d3cb 3dc88748
      426d2416 47d75e9d 49320dc7 4b6bcf30
      4cf344be 4d92747e 4e954381 4f2d6811 4f8269f0
      56740695 573e1278
      5b40ca4e 5d420375 5f24044a 61c17de7 626917f0
      63e3d4a2 69dc8e49 6b382223 70349456 723725ce 78dc7868
      7f5b1db9 8923700a 8a443520
      8ac345db 8bec4004 91f8dc4f 94522e9a 97e38147 9a42c479 9a6aa8bb 9b032f55 9cb148af a12aa4d1 a2ddbdc0
      a50c3745 a56b30fe afbbeed2 b1ecfcfc b2025c7c b3600320
      b6ce57c0
      b81194d9 b8be88e8
      b9bfb811 bcb1ed60
      bcd951e0
      c1b37db7 c2304fca c7e865b8
      c969f01f c97fdaf5 cf937d52 d189eeea d1e70f3e d313a7f1 d501cda3 d9617466 e6566416 e85390b5 ecf8c735 ee6ca816 f1f19fd7 f21a071a f23c6881 f851e657 fdd570cd ff6f8323 ffcc7c87
  relu6:
    grad2:x grad:x y: |
      12b0987a 25e61bad 3238046f 3a9ec8af 40ed2603 4faac492 582c5b1a 861b61b3 887bc8c2 963ff8aa b1fc2397 b678f4c3 cbe3fa42 cf6146bf de571ce0
      e04e4361
    grad:x y: |
      011238e0
      01ea9d11 03dcf52c 097e0a45 0bc10682 11017ed7 16a7011c 1e025918
      2b90c472 2ed4c972 2f30bdcb 3163a01e 326bd7e7 3695d82a 4570836f 4b7c79cb 4d9722b4 4e405d74 516dc813 5324633f 569baaf5 5c4b74d9 5f514add 6248a99c 73f03aef 756b178f 79b4af2b 7f72b9a7 7fd12f2b 87476752 8bf22809 8e5120b9 91998dfb 922cf33b 963b85bb 9a263349 b873cda3 bbc3bdd3 bfcb2476 c5d4fda3 c6e8ba1f cbbd507f cd677b07 ce7523dd cee2037e d42ad788
      dab35d6c dc40bd68
      dda26329 de1324d5 e249b146 e38f0743 e8decd10
      e9c7bfc1 f054fb03 f1db0374 f6f88f28
      fefa8c69
  remainder:
    call: |
      e794b93c
    grad2:a grad2:b grad:a grad:b: |
      4c8a1bd2 6f85d6f0
      810f6f21 e88de717 fcc52f96 fe780e82
    grad2:a grad2:b grad:a grad:b y: |
      1929618d 1e01ec1a 228ca229 256e5ce8
      296a2c71 374865d1 43b2624c 4d9bb79e 55c33c21 5eed87f2 655e9700
      7c0b88d3 8b5bfd66 8d6dd0b4 94203550
      98a43026 a6340946 adc879c1 b1d1f154 c8cb5b02 d24fba3e f691bdd1 fadf6714
    grad:a grad:b: |
      00c106c8
      05638953 180dbeb7 2ebea4e7 57b0312c 738b966e 789f34f2 83b91df7 8d2c7b53 a03376e6 bfb088f7 c5af5122 d03efc20
      d297cad0
      d71bc5c4 dc1e695c df18c624 e083f6c6 e6284a26 ed0cfa32
    grad:a grad:b y: |
      0169b6ed 04fe1129 07e26ca2 0fadeec3 1297dd9a 13bb1f00
      1470e72c 211d653e 25bd1c87 29ab17e2 2a1b9ebe 2bd114f7 2c6562b0
      2f6adcbf 30600f47 31180c9f 34c076fe 39cdb5b9 3e737139 3fc76633 44cdfc38
      45d8bfe6 4b07d54a 4e4f5089 4ea2a706 4f5c061d 5004476b 55b09641 56217a6d 567abb65 5752cdda 5ee1f8c6 5f92b131 5fdfcd7f 60220b2b 613296a0
      673a775c 697d14c1 6d99c0e0
      6dc5163e 6ef6f841 715f6152 72fd5ba3 74ed37a8
      765a05c3 7b766f38
      7ca02313 7ce4aa99 807cf84c 81f31679 873ccbd3 8c0dcc5f 8c7c1a8d 8ca41b39 90b21622 91019235 948d01c3 9585cb1d 98f1d579 9a41a5fc 9c51112a 9dca497c 9f3a2d55 a2cde6d8
      a3e59067 a4b31ad6 a56cafcb a7480d96 ab063acd b14e1c9f b3e72a6f b63567ef b74d71a1 bba2041d be68269b c1439659 c29cace1 c50b1056 c5e3efe0
      c7c321c6 cd630325 cd7ae804 d49e8599 d6cc7a7a d8d23f0d dd112cff deacc303 e10c18f3 e6208027 e8ec2418
      e9a02f34 ecd333f9 f071728a f355311f f3fc78aa fb1ab37e fbe69275 fc2d6a59 fed37136
    grad:a y: |
      4627b3c5
    grad:b y: |
      ad1008c6
  rms_norm:
    call: |
      664872c5 d41159ab fdf7e4f0
    grad2:gamma grad2:x grad:gamma grad:x y: |
      4d91cfc2 68712404 85072103 94237d69 a0e7cac5 a637417f
    grad:gamma grad:x y: |
      01296d86 013b61e8
      070d1628
      09269246 0e51fbfc 1210d129 18d7dd7e 193c87ed 1ab75a0a 1b0b281a 258123ba 263a0898
      2ea553c5 2f8aa419 32990adf 36e12e53 376e8358
      3bd33295 4409c454 475139ee 4791888a 4aa866f9 4e63e32a 4f9516fc 4fe52799 505fd4f0
      50834bd8
      516b69ea 527ab7ac 54522ac0
      5e984de0
      67c3405c 680f08fc 6e900279 73712028
      79828692 7e190a92 80ae77f3 8247efde 8c612193 91cfd69c 9cb85541 a0274ca7 a4341665 a4e8894d a90011ef af81722d aff0ec02 b024f02f b098c0d3 b15a26de b18a24f3 b7c5def0
      b977d57a bbe7cee9 be1f3b44 c29020e2 c4bd1f1a c6c7153d c74ff955 c97a414c ca370edb cddcaecf d0fac44c d31b27c9 d346a610
      d4037b12 d413895e d46123de d7df4017 d91d842c e15d2a56 e1c8209f e3ebd3ed e6a78c94 e9807bd5 f0bd275a f0d62d7d f2754182 f509f4ca f59e303b f67d4b69 ff6dda0b
    grad:gamma y: |
      1f449325
    grad:x y: |
      564a29df 6052218b 880facfe 90b3aae3 ecd313de
    y: |
      70306f79 986de20c a4048801 e1a4d615 fcb15d2c
  round:
    grad2:x grad:x y: |
      0050fb46 0b6968ae 12082e46 2f7ffe98
      55991c34 5d6ec1a0
      5f924fc6 65fa8944 76a32819 83f5f634 8e857a78
      9704a107 d18f81f9 f49aa3ad f9693d65 f9a1d12c
    grad:x y: |
      0391bf64 09d907e6 0e1af9f1 14e935b4 1784d773 1c5870d0
      1df233c1 1e03c638
      1e291600
      1e6d5125 26f60238
      2bbb8b6a 2cae41ef 2e782738
      2ef5f707 2f3771ff 33fddd1d 37c658e8
      3b05c209 3c46b5bb 3f3b9ede 3fe1aa79 41722fcb 4c896300
      4f5ba99b 51e926f0
      6344a127 6980c21f 710528ef 718735dc 72574e44 73586853 74052024 7bf98f06 7d1da404 7f59f6bf 80b27d99 81dd4f6a 88f94b13 8ada1618
      8b192c52 8e21ba65 8e7a6fa1 8f058edc 930e787b 948d41cc 9958a59a 99aa170c 9b05e526 9e7a5ed9 a6b1030b b68512d2 b83e3ebd b9b4ab85 bbe8f2cb bc55ccfe c400cafc c4f3cc9a c5c58024 c6a87a72 d1ea1685 d4c239ba d5c2097f d7d78a08
      da981274 e1f42536 ebaaf6a7 f405fda5 f65e4b4d f6f00bfd faada44c fe34e541 feedf853 ffde8eb7
  rsqrt:
    grad2:x grad:x y: |
      0083392b 05fc5a63 0a9a3b4e 1ace84ba 216fb92a 22f51e27 290785e2 29239a5d 29d3a1c8
      3ad9e2e3 42a19e1f 44dc1151 53cc781d 54cdc555 5c81e622 5ca5f99d 5e4d12d6 6bf3148f 6c0b1f49 7085e29b 71ae5909 72c20b6f 75214554 8879e025 94018211 9431fddf 97fd5e2d 9ede1e26 a057b0f0
      a677f040
      a7d845b8
      b308c655 b611de2c bdfa15b9 be5dfd5b c3c43d34 c7e5cc6c cbdb9e9b d2586a7b d5a41509 d5a9a5cc da12050f eceb38ea fa8b10d7
    grad:x y: |
      04ad3caf 06e6de09 094d1f35 0971528b 0ded668c 18e0a1cb 29e95efa 2d7477f8
      320e9068
      323303f0
      350bdfcb 387ffbe6 3c217f8b 3fd4de13 471d5573 47c7c1cb 4d55edf1 590f1b59 5b319a59 5c0918e1 5e7ee37d 5f340d52 627ae82f 66cdff02 67eb8377 68343b9c 683dff8a 698f89d3 70451457 743cc383 7969c8bd 7a1e5529 7eb2e57a 80652343 833603a0
      85e1b5d9 8a05b8c7 8b2bf00e 903fda0d 919ef2c6 98189922 9c33e1f8
      9dbe1f2d 9f0b7880
      a578cf21 a82c8247 aa67660e b2232edc b3c2a665 b45151c5 b4e0239a b673f9a3 bb9a0f0e c78c3f05 c8962236 d0cb2974 d1d18ab0
      d4e36510
      d8c91fef dd26fd1b defc8f86 e7803539 ec8df5c1 edd9ee09 f01a6112 f209f8c5 f86e862b f8d926e9 fcc42602 fcceff92
  selu:
    grad2:x grad:x: |
      01963ef0
      315a0c00
      33d0336f 359a84bc 4b45d5d5 919d7879
    grad2:x grad:x y: |
      036c7c47 10555e2e 12139686 1c1fa1f0
      2310495f 2accdf31 32d9d2cb 3b16e5b4 4f13927c 54ad2f91 573f7c77 5eda09e8
      5f6ea34e 680c4f53 76ce0038
      7b822a4f 7eed3f56 7f112ca2 8de27982 94d27c10
      a4b1e960
      a573b871 a5a7b5cd aaeb3dc6 adcf8905 c5d52bc9 c810c448
      cbead1f9 d005c9b2 d3b503f4 d86df57a d8c3b0ef daeac393 df6c61a4 e1b0673e eafa2e17 f9acdc66 fc9a062a
    grad:x: |
      2d074a2d 3b7b4097 67ba4c1c 6b5b2d7f c27ba8d7
    grad:x y: |
      06caaca3 08919f0b 0b8d8e24 0ce42fbf 0e73fbc0
      0ef25c2a 104676f6 15c2e06c 18863cff 198e240e 1c249167 1cdd238d 1ea0f35c 24a8d243 257ae10b 2784edf3 2d8592d3 2f25e24b 30e4f382 335831c9 3ad6b4db 4999e700
      51aa40cd 537a98f3 576c6bb3 5c011308
      5d24d331 61deb285 631a35a5 663b48b2 70858fbd 720bd6ef 7d770e2c 7f3c6b98
      91a53385 9239acbb 928c150f 952a8359 9699d502 9b052852 a2ae5c03 a30b4868
      abeb31ce ac698e52 ada24493 b2eecbc6 b509f1e1 b935b467 cd57c3db d01f8ffe d26002e4 d96a8aee dab6ef9a db4a5024 e278c605 e54440c3 e5f06416 e893ccda e8a81829 eded97b8
      f1f63c79 f3494c04 f4045809 f6930037 f74d827b fc284afc
  sigmoid:
    grad2:x grad:x y: |
      0994e895 0ff8e488
      31615fa0
      39096368
      44c323df 4b46fad1 4cab1f17 5905d83f 59b32818
      6368aa04 738b3140
      762adde1 7eba6c5c ae77046e bef4c662 bfbe9ffa c274df4d c4eb1fb7 c84ef06a cf1380e3 d3bd44d9 de1df45a ef47b42e f132f184 ff701593
    grad:x y: |
      04b325f1 07a3ef74 0af60740
      153261d3 213be1ce 215bea05 225fa560
      231949a8
      2397ed4b 27acffeb 295ad147 2a3225fc 2a329f30
      2add7213 3bd27988
      3f649a2a 3fb92a2a 41b6cc4d 437040cb 448f5f62 45307585 47e71810
      48b9b926 498a00d4 50c2abc6 55e212d1 595fe220
      5b6ef9d2 5f0cfb0c 6218c3e2 641939bc 67a41f4e 68a5cfa4 68c81dce 6a7a83af 6b86e7ff 6f269e46 72d115f3 73f0c1d2 78b06388
      7dbc36a1 890b6b1c 8e4eb5de 9286a75b 939d6026 959cffcf 9aa57ee1 9e050758
      a006fdc6 a20aa73b a5f2e5f6 acc48395 adc11732 af37e38b afca3ac0
      b05942d1 b1872838
      bd65851a c1301dc0
      c8a05648
      c92dee6e cd941be4 cdefc494 cdf12994 ce470334 cff1729e d3766c00
      d79408fa dddcb078
      e088a3a7 e1cc3f86 e245df4d ee69678c f314b2c9 f8bb0d24 ff75e7e7 ffbc3a61
    y: |
      0106db6d 1cc00a73 3560a905 40c2d57a 4f65f002 604af5dc 622089d4 6962760c 822144c0
      8bbe6d75 8bca2344 a21ece03 abff184d b98c2edb
  sign:
    grad2:x grad:x y: |
      12f544cd 42558721 44fde48a 4817c488
      6a7bd7f4 83089cbf 8bc9a319 8c6b0a4b 8ef0046f c578f0bc de5a1b7a ec10384d f1751ea4 f4efddba f51b65cc f603e3ae
    grad:x y: |
      034c0952 040afd0d 073b7c37 080d6d3f 0b51fafc 0da05801 0e6f87e6 18772e8f 1c9b4fae 307046b2 31986067 36e3c4c2 3a4b60a0
      3f5f4388
      3ffec50a 47740441 47a0f730
      4e9426ea 50e880d8
      541280fa 5448f961 561f86fc 57fcbea1 59915c8c 625f2cc2 6604f128
      688ff2ee 726f05dc 74477ca8
      74705e33 7adab7c0
      80c7038e 8a7b3be4 90633d6a 93f312f0
      945984ac a1cb19c6 a56b607f ace19806 af8dd5e0
      bfa133d4 c191b613 c254997f c41b80c0
      c890bd45 cd9414a8
      d3a1ca30
      d7d3e7da db47fdb1 db7d8cf4 dd9b5f58
      e84e316e f2b4d79c f46ce9ab f5296413 f7acf4ad f8fce204 fad8da5b fde98228
      fec98fca
  silu:
    grad2:x grad:x y: |
      0a1403db 0e5e56b6 17524e0c 176d006f 179e4af7 1c742be6 1f3a72c4 270e951f 27e21eca 32c57af7 335b2e38
      463a3a1b 535e1e46 5dfdc71f 61337e5f 623c3688
      62f03273 6a980ebb 802c290a 803cd6f6 80e02df1 9082303d 91e5b29e 9922f14f 9b6c0783 a8128623 aa59aa73 ab64fcd0
      b3cbaabb b443025d c9d4736e d7c7e269 e12e1199 ea9de9e8
      ec2ff229 f0cea62d fa539436 fde669bd
    grad:x: |
      084635e5 56da88dc 8d762fd3 bf30224c
    grad:x y: |
      000bcc0d 00bf929d 01690eb9 0296ebc9 04abb5b4 0c8a2767 101db3b4 2342eef5 253b0605 2640e535 2891f090
      2a21d9e0
      2db9ee17 313928de 35bb8d33 37cc8221 3e3ee981 429c5a15 4529ed5c 4a60b4a8
      4b051c02 4b9c95fe 4cac0967 5049c861 5215ab64 54e7f13c 55e7dc2d 611813d9 617b2cb2 6843145b 6a026a61 6e88c9d1 733a6414 7892c0c4 790c67b6 8c74392d 8d0fb558
      92e5fb23 9476d72b 94f8cc15 96669699 9eb537dc a16a517f a79bb264 a9408e87 aac1d760
      b44cf290
      b782467f b9950c8b bab4b4d6 bd1782fd bdcafefd bf1e9e42 bf352a9b c594ccc7 cc895071 cfc909d6 dc26ad2d de99208d e0352862 e4aaee09 e87fb2c7 e9e08930
      ea5eb5ba edbc4102 eef4e8c9 f1285513 f5882caa f9da74fd ffe687bb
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
      042dfe6a 058f9600
      081ea131 09e1dc66 0f3a3384 12fc6534 14c11897 159c0fe4 17bea782 17f94759 19175823 27e47918
      29c6806a 2f58ed4d 3101195c 31dfa8d9 36d68829 3c73410c 4628bcf9 4da9a975 5198b250
      59a3d80a 5bd00ad2 5d03a1b3 5d73017d 668137df 668d5611 68b50b3a 69b27e82 6ab19a78
      6cc21e11 6f350ce2 708d3061 7525ea51 7eb7b78e 7f7a9d29 80713e23 8192b7ec 849f9364 86dfa672 8f016562 92f5575f 9434489e 9478a515 99b2a5c7 9bba8b62 9c6556bb 9c7f2925 9d1957b0
      a75750af a7d81d58
      a8804114 a897ee6a aac3f091 ac2038ad aecf86c7 b91ef4c8
      b9b59080
      bd3bae6b c1eba2ba c7c0f7d8
      c9f0a1ab dd562fc6 e03aaa83 e1f7a3d4 e4147948
      eec4a764 f220e320
      f8c24578
      fb8d6e39 fd37dbb0
  sinh:
    grad2:x grad:x y: |
      00db7ddb 0e17afa8
      162d43ec 169ed122 1aa70046 2392e75d 24794043 2695b98c 28e10dd9 2c117c8b 31979566 3f8de09a 45601442 4a2f9ce5 4e4c76c7 51db3c3c 598d3e88
      59b300f4 61637319 638f3f93 7ac4a40e 815324ea 837a1a9c 87630950
      8d89461f a06a4d14 a2cebcd1 a8f3879c aa10536d ab544a49 b3072745 b7bb532c bdead36f c9545aa2 cda48af9 cecd67f2 d0dbef4f df04fc66 df34729f e167e887 e29de2d0
      e67b5f7c ee03574d f01b7741
    grad:x y: |
      00f66b83 01431837 06655f6d 0eec7a3a 102bb923 1270c65d 148bc09a 1f2396dc 1fc1c4bc 1fdf284c 21195df0
      230b17eb 251c5947 297aa4d4 2993f2cc 316bdec4 3f9bb85d 405c1c32 4069bd4f 45e0556e 47c58a67 4c7fe0cb 4d8d32e5 4f66800c 5b681a14 5dbefa5f 65532131 659fa717 68ea8fb9 6b5fc257 715b599c 74f3a3ef 8044fe52 807ebb01 84d8b93b 8e06b5f7 8ed386de 962f6f87 9cd36a81 a464b830
      a55e01a8
      ac794b9e ad37f7d3 af155fb5 afe8a8b7 affc49ae b10a6898
      b14a2451 b689415c b8c8bd76 bd23d478
      bf1e4b94 c24d1fd7 c48f31d3 c4bebcda ccc0a96f d3ebfa3c d7b69a8d d9c19f05 da39f94e dddfe686 e108203d e4a19569 e5a85984 e91e9542 f249417f f34daad6 f6c93c4c f8999f53 fa5b2787
  softmax:
    call: |
      0eb89fd9 6f3719ec
    grad2:x grad:x y: |
      12817943 465acad2 63ba2114 8ecc2413 91a01f42 a3b42354 ab2ccfd5 da179782
    grad:x y: |
      059c526f 063aa93c 075e295a 091ecff5 09817d6f 0a4d4fe4 0b296002 0d971463 0ea6d203 16591353 170644ad 17e5c55e 1e44e0fd 1f2d4e17 207a152a 25268ee4 2bc22674 3057cafa 32dc23c9 33adf814 33d626aa 3cb0b42a 3eb6ea18
      3eef66c6 3f9436d0
      41678847 42ed38b3 440a04fb 44a933cd 450d0882 4809f8c0
      504d541d 5159d61e 52c1ff51 56df4330
      5726b199 594f536e 5d5acefe 5ee4d66f 62dd5da2 631fdb81 635e8104 65cf6533 6726fd1e 681226e9 690dd20b 6949d892 6f063091 6f99dfb0
      6fd632bc 70eff018
      73dafb8d 774b051d 7788cdb6 77f6d3e0
      791d9bb8
      7ab49f02 7b3d8751 7b615c27 7e7b5ae8
      80c45baf 80f572d2 833f900b 868bb3ac 8c9cea3a 8e03c2bf 8f377fa5 917cff30
      91b931d6 95cc203f 96a3f128
      998262cd 9a55d21b 9b2e820d 9bd7f97a a0b46a6f a1683c92 a22bfed8
      a81d9c11 aab0b5c6 abb46c0a abc86fc5 aea5e379 b01e6e70
      b1ac3218
      b29bd062 b3e2399b ba8623cc c0705c12 c10ec026 c11793ae c1b28275 c2d2ab8c c5bf9857 c6daa167 ca01b7a5 ca583b7b ce313468
      d043ae2b d085c70d d0c529e5 d55a1eba d92791db da5b2eb1 df757bc9 e2c3ca92 e58f24da e71c1325 e791971e e8ecfbeb ec1f3b21 f013c962 f1fe3402 f2757e64 f28df481 f348cdb9 f41af514 f4bb1de9 f92049de fb2532a4 fcac006c ff5bc9d8
      ff6cabf5
    y: |
      060a3758
  softplus:
    grad2:x grad:x y: |
      025fa594 0a05e11d 0ff38636 133f45b7 15d3f3db 1a6a0991 1bab3118
      1bde3d6c 1dcec21a 1e3a1da2 21163f12 2bbda81c 32445944 3843ec82 3c7350ad 3ca2755c 47161c71 49d12cd2 5176344c 56b979f0
      5b09e6c7 60718fa4 63f05d15 683919af 7239c681 78407c41 7e593192 8a56e96a 90e5ddf8
      988de130
      ad5fad2e b53f8b63 b9c93edf c00e3014 c0790e14 cf2052b6 dba9ab76 deaf4bd4 e547a187 ed2f9d4f ef2135ca f23f038b f2be8535 f70fe8a2
    grad:x y: |
      0bdf01b2 0c68a275 0e20084c 0f7f780b 0f817787 10b6a57c 17a9d0a3 1ce10742 21aaee64 21c93f9f 23f9ba84 248cb12c 267d9ae1 2a9763d2 306983f2 34e4e151 3ace0b2d 3e4d9cd8
      3f482e4b 40234772 4f23c274 4f6e7765 50f9dd0a 559fd6b1 59f4dc5e 5cb93791 5f3d7c67 6a86451a 6e0f98b4 76777ba0
      7686cbea 76dbd980
      7c0b07ac 82c0261d 95eb86d9 9a56b595 9a56fbd0
      9aad6725 9b8c7813 9c32808e 9db170e9 a2a2f8d4 a459cc66 aafca8b4 ae1ee579 b03c9798
      b0419e9d b1d9fe8e b26336fb bb797ae5 bc25bd40
      c053bcec c0e67116 c3cf7436 c8fb82b8
      c987ccb4 ce201794 d2464e13 d42dd088
      dfa23d76 e3ef4b8d e4486b1b e66bdd17 e6a8c96a f4de16b6 f797fa1f f8dfffc8
      fafc98ac fc5f411e fe5ce115
  softsign:
    grad2:x grad:x y: |
      0318eb55 0b99de8a 10355b85 12d170c1 14fcd4a7 15b4a62c 163b6612 26bad938
      2c909ace 2ff06d2e 3e1536c7 4159cefc 49bfd3b5 4e071690
      5fdffb88
      6487d6c4 6690d66b 67a7b5e6 6f1b3076 6fab7ff9 70f0fe56 713a5b8c 7ed2abe2 819d125d 857bae9f 8bf791eb 94668c53 9a6406f8
      9c0eb09b a2d488db acdb0de9 bd6d42bc c0802a01 cea7ffd0
      d8a3b544 d8cb510e d9797196 de803bae e188fa0e e1c4f02c e9accce4 ecc63631 f0d9d2e0
      fb82cb88
    grad:x: |
      00a80a3b 224b0b52 32ee07a4 5854d287 58b8ea2e 5d8dcdb6 946fcc1e e942a0ab
    grad:x y: |
      002c247e 0229d59b 02572cc6 031f9ea5 052c9ca1 07bfe71c 0d192dad 0dca8fc1 1b6250c5 1cae900f 1ecee451 2a5f371a 382cb2e7 3a29a2a6 4069832f 44c34654 4bf9e29e 4d02e12d 4f20494b 51ca4566 535d9ac9 575d139a 582ea26a 5ef51d86 60d891a3 66cf07a3 6dc02a96 70e58a16 71e0e9e7 760cc9bf 7658cdff 78721644 8b90177a 905f3494 934ce704 9513022d 9b652df9 9d0ef183 a27e03d7 ace38f3a b3191969 b6a890f3 bdb44a94 c30ee368
      c70ae8b3 c72e0370
      ce61ee2a ceecf594 d08b1a36 d0a129e0
      d4d9a59b d6fc56ef db2a558f df29f999 e249be2c e62e96ae e7fcc414 e80106ae eb77d604 ed9c9242 f23c07bb f69c7e02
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
      0000914e 03ec3015 06d9f7cb 10f4e735 1420d53a 150eb73f 1655a8c3 1a16ce48
      1b0f1627 1ca33001 212f5e3e 23835503 2d094422 2d91d4d2 2da4780d 2daf9e66 2e641cdd 37fdb048
      3f14c1d0
      4166d6de 46c6d8e6 4ce1346d 4d67f9ac 4f9f0bc7 58f598be 599c8cd6 6248fc72 6779178b 680044f0
      748bda35 7961f696 7973a907 79fe521f 7dce7a0f 7dd3d0be 88503019 8a3ad95d 8a65dea2 8cf049a0
      9263ceaa 94871e8d 9a7a1457 9a7e3d04 a840df5e abcf4ed7 ad2bd16b b0a815cb b561153d b91fb8d2 c0cf9e4e c1afa259 c2ed3628
      c7d12a4c c92de229 cbc79f58
      d474aaeb d73408be d7c4376a d840971a dcb24dcc dd14e946 e252de31 e920d0a6 ea069a85 eb8036a1 ef820c1f efb84b9a f23bec98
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
      06776920
      0860ec24 0b8762a0
      0d84a8cc 0e0f35eb 136668e3 14e98856 18f02cb4 1aa94f1f 1bb7acd0
      22dd9d30
      2615b7e9 267de489 287a1ec8
      409dfaef 41bf38ef 4218848f 43ad7d8f 44ef8940
      4b765b12 50254104 5940ff0e 599ba819 5af59f28
      5c0a6e3c 5c1f3e83 5d2a1114 63374bff 64862d18
      68609b01 6a423367 6ad38acb 6e59331c 75da9af6 75f50fc0
      763fe0e5 771ab477 77cae8cf 794c901b 871c79fb 903170a5 925e74c4 9488ff53 9bbddc0b 9c2d0f74 9d5e66a4 9df7b826 9ef8fe43 a3bee1f4 a8bd3381 a9982360
      b01cc626 b5f59413 b62e9d28
      c7b1a04c ca868fc2 d2a2ea54 d3fe042e d75e7d97 e3575727 e37ace7b e5a98a1c e652b89e e66c9944 e82c622b e9d75b16 efe1329e f1ab7723 f3c26379 f8013f09 f9b6848d
  std:
    call: |
      585cb314 bd299732
    grad2:x grad:x y: |
      49d2357c 54d18bec 7131602a 7bc6096a 9c47652d b9a78eeb
    grad:x y: |
      02fd239c 05b78931 065776e8
      0a1656ce 0fbfeb83 1471b8c7 16e6c8ff 1711bfd2 18ff3e26 1f17e6db 20b413a9 2228393d 226b654f 244a2bcd 245c03f6 2692a38c 2951e26a 2ad37349 2b7311b0
      2cf5bb50
      33555344 36c0478d 3ca6774e 3d92ca54 3edb35cc 41c1016f 43f6ae98
      4468ac89 4694063d 48d256e3 534e3bbf 555b9d96 5ca96329 6400a3e5 66a26837 67647674 6a316406 6bc2789b 6ce47322 7020230d 7087368c 71b38b96 724ff836 746f7ab0
      7cfb3ee0
      7f178059 8504d62b 8581267a 89d10ebc 8a657ad9 901aef49 905386f5 905438e6 90b7fe58
      91e59291 92bda0cb 9823e87d 984e755b 98532e9f 985a0997 9b81abd0
      9d85d020
      9eeba2e6 9f54e590
      9f752526 a0748905 a2a78ac7 a73f91e5 a7f96602 a8ae09d7 aa1c0408
      ae883796 afc3ddbf b1fa9906 b396bd3d b79ed82a b921fa98
      b9dc470f bb970323 bc650b5e bd0ecf38
      bf7b3d38
      c0f307e2 c225fa90
      c4a83625 c6420976 c699b54e c7250f02 c92597e9 c950c8b2 c9b5344f ca6c6871 cccf61d0
      cdea5203 d2400e18
      d64804f3 d790833d dc97387a dde6bfd7 de90b6b1 df875113 e2773246 e477a01d e4885080
      eb8559e6 f061eeb4 f2e02b55 faeaab77
    y: |
      6bf2e6ff dc473a57
  subtract:
    call: |
      21b8ec4b
    grad2:a grad2:b grad:a grad:b y: |
      05d7e019 147f5702 19790eec 23f66aff 25920b94 5603f8ec 564dbb9d 59f32e4f 5ad2b563 719f60a1 76e501df 826a4474 87baa3f0
      8dee31b7 98e36e79 aaf7526f aba2f086 b078abc7 c408002b cb2f6d11 d5989c64 deaee10c e718d9ad eb60843e ebc99422 f0247100
      f61c3c3d f868887c fa70e347
    grad:a grad:b y: |
      000010f6 04a0694f 04d8ceca 0905bb56 094a10c9 0982d7c5 0c3b642b 0c974cab 0f7b4758
      10292394 117d7a8f 12062977 15dd0336 204f9e5c 225a02f6 245500ff 26651517 2713a616 3132f425 3189f872 3af717d1 413f7ee3 4409c17c 4a219928
      4de8dda9 5042149a 5095b386 541550d9 54686fb2 5574ab05 5a0430cc 5b1e42b3 5e3b272d 60e409f4 6170f049 620834c8
      6732a69a 68165918
      6819f0a2 6a47b6a9 700d9a30
      72d6f641 731a6283 74ba7e53 751e3616 752b3512 75649e8d 764fcce3 79bb971e 7e1c0535 81d3c330
      82bfffab 858e7a97 87ad3f3e 8828e8bb 8bcbfeda 8f0cd626 8f30f35f 9271c7b3 94f310ee 96bf6975 99390023 9ab694a3 9ad9cad8
      9b625da1 9ca811c1 9caead1f 9ef0eb14 a080b7d9 a0df320f a116222b a1618d84 a1e05c49 a422ee3b acdf176d adb3f61c ade36bec af08d2cb b01ce7fd b0abc3bd b229121c b2c162df b61605fd b95f8014 bc9e0195 bd24cf49 c53ea5cf ca772026 cb8486ac ce404a6c ce4837c7 d079b6ab d1db2302 d3973646 d6c0ceb8
      daf9ecd5 dc542ff6 e05ee391 e3cf1f14 e4fe9a28
      e55825f8
      e6b174ca e70cdf28
      e86e1e66 ee4013e0
      f06f9377 f12389e8
      f583f051 f8201116 f874aee1 fa5f82b4 fbcc1ae5 fdb2e6eb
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
      bd30c46f be801a47 c7e72a03 cad758d7 cd41f645 cff70ffe d10fec27 d65a339f d6b6cf99 d8513b85 d96152ab d965869f dba3d162 dc40d39f dcadc5a3 dd46be35 dd8acf4c de47faf0
      de7c08d5 e0a154de e37444ef e853b678
      e9e5dcfd ea06a93b ea06cf93 ec3a054a ec6776a2 ee22be44 f25b1bf3 f4378063 f44c670a f608fb49 f7a925e6 f88fa5e9 f8a0f970
      fa058c1b fc05a6dc fdb10261 fe057604 ffa9909f fffa90e9
    y: |
      ba2ca17c eef76603
  tan:
    grad2:x grad:x y: |
      04444911 0a0a7e85 0c10694f 146159e9 1a704172 1d44a34e 20c49400
      233f6c91 234d0d55 2943e403 310d0f94 355f44ac 4cc74f23 4e513233 52fb99ab 535c3dd6 5d0ed4b7 5e5b1c93 5f16e203 60bd9434 67f19145 6e3889e3 7015a750
      852d8a3c 8b08452a 95b99163 988776a2 a42740f4 a6736892 aac17b3d ac8d294a ae1b545a b066a52c b2b0d527 bd6a5072 c77589a7 d3d114ed d5d24d8f d92f5535 dbb92825 de0538cf f08ff643 f62b681a fb111ec6
    grad:x y: |
      043d7964 0d4f090e 0e0a016a 0e702e71 102f5595 120dfdf3 12f2a960
      14436127 1822774c 19677b14 1ddd419e 1ecd4385 221f8ee0
      285e6503 2d3f9bab 30b127e8
      3be2b31b 3cb13a40
      3dddacbe 45839e84 45ff3530
      462a3dd1 4b714ab6 53ee3c73 59fec929 5a9253a4 5b615eab 5e322a1d 5e823bf3 653902ae 6adba8a6 709fde07 72b1a3eb 75b142aa 77c5fe39 7e22a0b1 8281b98a 89573ea4 8a95fd0c 8cd3a83e 91f0e7ef 942d536c 98c25372 9d7a1d6f 9e2357d0
      a24b5b68
      a4a87272 a7e604d6 aaf723c5 abb1caba adaebc54 af11b303 b0f1f7e1 b4706651 b5029c1c b8ec044f be876107 be95a5a1 c80667fd ca4f3912 cd4eef9d ce6153bc cf71c652 d0dd3e95 d5f08e6e e53dba69 e678b20d ec1db00a f08a24d9 f81bf06e ff53b76f
  tanh:
    grad2:x grad:x y: |
      02ccc7d8
      0ebd4414 13bfdf56 15faac34 1d51e683 25c5839c 2e422e25 3b918f83 49dd84d0
      52bf9b1d 545df7f0
      66f2810e 6830ec83 6d1b9a8b 70a5a9bb 79f97717 7b1f386b 93311faa 934d50a6 9521781d 992200d2 9b256c6e b4385bee b833477a ba6b9a54 c0b697a1 cec5a8b5 e33dd907 ec615f6d ee871011 f221a1ac f78a8556
    grad:x y: |
      05075396 070cad0e 07f5de8b 1721b6d4 19bd835b 1dd67dd3 207cc330
      27581806 27eb67d5 2cc14b80
      2ee3e3e6 2ff6947b 30f6a76b 329e3064 33633106 33ab83c4 380a4a4a 38449531 39df5d92 3e94b503 40547870
      46f59ed8
      4a1cc0f2 4b094988
      56265d69 564434b4 5b2e19aa 5b4df0bd 5c4a0076 5f5d9714 62dc3408
      63a25a8e 647effbd 667c4db1 6a196183 6de87c25 6f7b7dae 732c4970
      794f4417 7f35ce5d 83ca91e5 84b3e8fa 86dfc726 90a5ee87 91574f86 91964a46 91b77522 93ffad16 97150733 975fd4af a29214ad a2cd49c5 a8795aa0
      af994417 b4604cd8
      beeda69f c0744381 c3bda97a c4f4ac47 cb4b7833 d027689a df3d19ef ed0adee6 eef00cdf f28f4da9 f58bf0a6 f5d8b368
      f9cc5999 fcc06587 fd0bc071 ff086d44
    y: |
      043337a0
      15e1344a 271de762 7ccbd28d a7677582 b69b9a8f b9561a46 c5c1fc1b d5444a28
      d8a58088
      d8e396e9 e1eaad6b e6ef2cd9 f0d502d1
  var:
    call: |
      216d1982 93a14416
    grad2:x grad:x y: |
      57ba922f 583dfbbc 6a29c7aa 725a79e9 9f2c7cee bacc9728
    grad:x: |
      34b4c723
    grad:x y: |
      0417a02f 049d66d3 059e8f98
      093311d6 0a90bfef 0ab23cc6 0c5e61f9 0d31084d 0e3eeea2 1041b08b 147aa611 1c25b78e 21735458
      24a9f4aa 2598c9bf 279e4dd4 2a7a566f 2b6ad7e7 2e0924a7 2e0ab990
      33f9109f 3586abb6 35c777e3 35fd1ae8
      4003b4e7 40d3b6ca 413d7c46 441ca0dd 47a8d4b8
      48376456 49e6c94a 50487e41 504ded5b 517325fa 51aedcb3 527aa416 55611959 5597a7f6 55bf6e0f 57a52996 5d1cea14 620e73de 6430158d 6523c051 67d1aa69 695a7dc5 6c2de623 6e39754b 6fe238a8
      71315034 71674553 716a8a6e 740a6e14 74ec54f9 75598b2d 765aad42 774da6f7 7b485e49 7c632f28
      7f2f58f9 7f86530b 80ba2c2c 84e4a5f4 85b22383 85d018ee 85ddd7d3 8aad16c6 8b820566 8c0caf0e 8e338fe5 8e3b00f9 9754942b 98b32fd3 994089a4 a0e2f9fe a1cc9304 a1d644e4 a6cdf9ab ace101f8
      af11ddf4 b0e02ad2 b29be90f b5805440
      b9124172 b9a2d4d1 bd5194f7 be6cb78d bebe6e4f bf6a568a c1b03529 c416ef92 c74e4d22 ce4a7e33 d01ea917 d3eb09b0
      d4f0b4ff dbb6e9aa dcec48d0
      dddc2122 def0cce0
      df35b90f dfdd8a5a e16e9ca3 e384a3f0
      e8389278
      e892ea33 eab78821 eb5f0ded ec309893 ec38bf47 ec9cad5e ed20f016 f0a0fd92 f1b22f2b f2f324fc f3cda82f f7a7ae6e f8235424
    y: |
      12e7402d 33ef21cd 459677c9 6ab97217 715a140a f90a0f95 f9f19cb3
  where:
    grad2:a grad2:b grad:a grad:b y: |
      21508bb8
      274fa133 2db0ed02 46989572 4791cc3b 50d173c3 8e0e7bb3 9c9ae776 ae118ab2
    grad:a grad:b y: |
      02f0c387 0d08fde1 0d46f4df 1095dc4c 16bfe4be 2e0e1d79 2e33a79a 3b68a69b 3bef5f17 3e05d944 40e36671 47c7ae07 4b0ffe62 4f2fec6e 519e0c08
      52528241 5254b115 5410eef3 55f7def8
      63978582 6adec165 70a62c71 77a3af4a 7f5e561c 8314f2f7 892a12ad 8a32ab07 9720d83f 9b4fc17e 9e699cd8
      a1408345 a3234741 a3527317 a6e5dffc acf01504 b3654885 bb98b1d3 c78ecc37 cd6c40bf cf9a8562 cfdffb26 d4bd95b1 d5326247 da84fa27 e190ed48
      e208b903 f7d4418e f9bfa05c
    grad:a y: |
      ad775f76
    grad:b y: |
      4640e475
