# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: a-constant-channel-does-not-normalise
  reason: A constant channel does not normalise to beta, whose digits are lost beside mean * gamma / sqrt(eps). A channel of 3.3e7 gives 0 for a beta of 1.47.
  version: 1.32.0
  cases:
    batch_norm/edge[float32,degenerate:all-1]: y imprecise 4.25e-07 5.21x
    instance_norm/edge[float32,structure:large-constant]: y wrong 2.28 2.02x
- id: a-nan-in-a-float64-row
  reason: A NaN in a float64 row does not reach the other classes, which get positive log-probabilities near 45.
  version: 1.32.0
  cases:
    log_softmax/edge[float64,special:x=nan-last]: y wrong inf 0.5x 6 misplaced
    log_softmax/edge[float64,special:x=nan]: y wrong inf 0.5x 6 misplaced
    log_softmax/inner-axis[float64,special:x=nan-last]: y wrong inf 0.5x 6 misplaced
    log_softmax/inner-axis[float64,special:x=nan]: y wrong inf 0.5x 6 misplaced
- id: a-nan-is-skipped-unless-it
  reason: A NaN is skipped unless it comes first.
  link: https://github.com/microsoft/onnxruntime/issues/10514
  version: 1.32.0
  cases:
    max/all-axes[special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max/all-axes[special:x=nan]: y wrong inf 0.5x 1 misplaced
    max/edge[float16,special:x=nan]: y wrong inf 0.5x 1 misplaced
    max/edge[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max/edge[float32,special:x=nan]: y wrong inf 0.5x 1 misplaced
    max/edge[float64,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max/edge[float64,special:x=nan]: y wrong inf 0.5x 1 misplaced
    max/onnxruntime-10514: y wrong inf 0.5x 2 misplaced
    max/outer-axis[float16,special:x=nan]: y wrong inf 0.5x 1 misplaced
    max/outer-axis[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max/outer-axis[float32,special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/all-axes[special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    min/all-axes[special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/edge[float16,special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/edge[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    min/edge[float32,special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/edge[float64,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    min/edge[float64,special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/outer-axis[float16,special:x=nan]: y wrong inf 0.5x 1 misplaced
    min/outer-axis[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    min/outer-axis[float32,special:x=nan]: y wrong inf 0.5x 1 misplaced
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 1.32.0
  cases:
    max_pool2d/padded[float32,special:x=all-minus-inf]: y wrong inf 0.5x 72 misplaced
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 1.32.0
  cases:
    cumsum/edge[float32,long:20000000]: y wrong 2.1e+06 125x
    logsumexp/edge[float32,long:20000000]: y wrong 0.0639 10.5x
    norm/edge[float32,long:20000000]: y wrong 49.4 4.79x
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 1.32.0
  cases:
    softsign/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float16,special:x=inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    softsign/edge[float32,special:x=inf]: y wrong inf 0.5x 33 misplaced
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 1.32.0
  cases:
    gelu/approximate[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/approximate[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/approximate[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    gelu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    hardswish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    mish/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float16,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float32,special:x=-inf]: y wrong inf 0.5x 33 misplaced
    silu/edge[float64,special:x=-inf]: y wrong inf 0.5x 33 misplaced
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 1.32.0
  cases:
    celu/edge[float32,attributes:alpha=1000]: y imprecise 5.2e-05 144x
    celu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    celu/edge[float32,tails:grid-1..1]: y imprecise 5.64e-08 11.5x
    celu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    celu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
    elu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    elu/edge[float32,tails:grid-1..1]: y imprecise 5.64e-08 11.5x
    elu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    elu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
    selu/edge[float32,magnitudes:x=tiny]: y imprecise 1.91e-25 4.47e+05x
    selu/edge[float32,tails:grid-1..1]: y imprecise 1.28e-07 11.4x
    selu/edge[float32,tails:x~0.0001]: y imprecise 4.3e-08 67x
    selu/edge[float32,tails:x~1e-20]: y imprecise 5.27e-20 4.14e+05x
- id: groupnormalization-s-variance-cancels-where-the
  reason: GroupNormalization's variance cancels where the mean is large, to 0 or below. For 10000 to 10003 in float32, y is -474 instead of -1.34, and NaN for other such data.
  version: 1.32.0
  cases:
    group_norm/edge[float32,structure:offset]: y wrong inf 1.66e+03x 90 misplaced
    group_norm/edge[float64,structure:offset]: y wrong inf 4.73e+06x 225 misplaced
    group_norm/plain[structure:offset]: y wrong inf 1.31e+03x 240 misplaced
- id: sign-nan-is-0-in-float16
  reason: sign(NaN) is 0 in float16, while the other types give NaN.
  version: 1.32.0
  cases:
    sign/edge[float16,special:x=nan]: y wrong inf 0.5x 33 misplaced
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 1.32.0
  cases:
    batch_norm/edge[float32,magnitudes:x=huge]: y wrong 3.5 4.08e+05x
    batch_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    batch_norm/edge[float64,magnitudes:x=huge]: y wrong 3.5 2.19e+14x
    batch_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced
    group_norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced
    group_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced
    group_norm/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced
    group_norm/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=huge]: y wrong inf 0.5x 360 misplaced
    group_norm/plain[magnitudes:x=max]: y wrong inf 0.5x 360 misplaced
    instance_norm/edge[float32,magnitudes:x=huge]: y wrong 5.33 7.04e+05x
    instance_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 360 misplaced
    layer_norm/edge[float32,magnitudes:x=huge]: y wrong 1.37 4.92e+05x
    layer_norm/edge[float32,magnitudes:x=max]: y wrong 2.34 1.08e+05x
    layer_norm/edge[float64,magnitudes:x=huge]: y wrong 1.37 2.78e+14x
    layer_norm/edge[float64,magnitudes:x=max]: y wrong 2.34 5.79e+13x
    layer_norm/plain[float32,magnitudes:x=huge]: y wrong 2.11 5.84e+05x
    layer_norm/plain[float32,magnitudes:x=max]: y wrong 1.59 7.57e+04x
    layer_norm/plain[float64,magnitudes:x=huge]: y wrong 2.11 3.15e+14x
    layer_norm/plain[float64,magnitudes:x=max]: y wrong 1.59 4.1e+13x
    rms_norm/edge[float32,magnitudes:x=huge]: y wrong 2.86 5.92e+05x
    rms_norm/edge[float32,magnitudes:x=max]: y wrong 2.08 4.78e+05x
    rms_norm/edge[float64,magnitudes:x=huge]: y wrong 2.86 3.21e+14x
    rms_norm/edge[float64,magnitudes:x=max]: y wrong 2.08 2.55e+14x
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 1.32.0
  cases:
    l2_normalize/edge[float32,long:20000000]: y imprecise 4.18e-06 4.73x
- id: the-float64-logsoftmax-returns-finite-positive
  reason: The float64 LogSoftmax returns finite, positive numbers for a row that ends in NaN, so the loss is negative and not NaN.
  version: 1.32.0
  depends_on: cpu
  cases:
    cross_entropy/edge[float64,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 1.32.0
  cases:
    gelu/edge[float32,structure:minus-whole]: y imprecise 3.45e-08 1.62e+04x
    gelu/edge[float32,tails:grid-9..-1]: y imprecise 7.66e-08 2.95e+04x
    gelu/edge[float32,tails:x=-10]: y imprecise 7.62e-23 8.24e+03x
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm loses its digits or comes out as 0 or infinity.'
  version: 1.32.0
  cases:
    norm/all-axes[magnitudes:x=huge]: y wrong inf 0.5x 1 misplaced
    norm/all-axes[magnitudes:x=tiny]: y imprecise 6.9e-25 2.41e+05x
    norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    norm/edge[float32,magnitudes:x=tiny]: y imprecise 3.26e-25 4.21e+05x
    norm/edge[float64,magnitudes:x=huge]: y wrong inf 0.5x 4 misplaced
    norm/edge[float64,magnitudes:x=tiny]: y imprecise 6.56e-165 2.65e+09x
    norm/jax-5816: y imprecise 5e-25 4.54e+05x
- id: the-scale-is-applied-with-float32
  reason: The scale is applied with float32's accuracy, even the default one or an exact 0.5, so float64 attention has only 7 or 8 digits right.
  version: 1.32.0
  cases:
    attention/scale[float64,scale=0.3]: y wrong 7.06e-08 1.74e+07x
    attention/scale[float64,scale=none]: y wrong 5.45e-08 1.47e+07x
- id: the-sigmoid-has-an-absolute-rather
  reason: 'The sigmoid has an absolute rather than a relative error for negative x: at -17 it is 8.9e-8 instead of 4.1e-8 in float32, and at -45 it is 0 in float64 too.'
  link: https://github.com/microsoft/onnxruntime/issues/10154
  version: 1.32.0
  cases:
    sigmoid/edge[float32,structure:minus-whole]: y imprecise 7.5e-08 19.5x
    sigmoid/edge[float32,tails:grid-9..-1]: y imprecise 7.32e-08 43.6x
    sigmoid/edge[float32,tails:x=-10]: y imprecise 4.05e-08 96.5x
    sigmoid/edge[float32,tails:x=-17]: y imprecise 4.8e-08 4.56e+04x
    sigmoid/edge[float32,tails:x=-45]: y imprecise 2.86e-20 2.05e+04x
    sigmoid/edge[float64,structure:minus-whole]: y imprecise 1.46e-16 15.4x
    sigmoid/edge[float64,tails:grid-9..-1]: y imprecise 1.59e-16 51x
    sigmoid/edge[float64,tails:x=-10]: y imprecise 5.83e-17 70.7x
    sigmoid/edge[float64,tails:x=-17]: y imprecise 1.2e-16 6.29e+04x
    sigmoid/edge[float64,tails:x=-45]: y imprecise 2.86e-20 1.08e+13x
    sigmoid/jax-40385: y imprecise 2.86e-20 1.08e+13x
    sigmoid/onnxruntime-10154: y imprecise 5.29e-08 4.56e+04x
    silu/edge[float32,magnitudes:x=-exp-limit]: y imprecise 4.27e-37 2.27x
    silu/edge[float32,structure:minus-whole]: y imprecise 6e-07 21.5x
    silu/edge[float32,tails:grid-9..-1]: y imprecise 6.49e-07 48.5x
    silu/edge[float32,tails:x=-10]: y imprecise 4.15e-07 109x
    silu/edge[float32,tails:x=-17]: y imprecise 8.16e-07 4.81e+04x
    silu/edge[float32,tails:x=-45]: y imprecise 1.29e-18 2.1e+04x
    silu/edge[float64,magnitudes:x=-exp-limit]: y imprecise 6.51e-306 18.3x
    silu/edge[float64,structure:minus-whole]: y imprecise 8.49e-16 17.1x
    silu/edge[float64,tails:grid-9..-1]: y imprecise 1.42e-15 60.2x
    silu/edge[float64,tails:x=-10]: y imprecise 5.97e-16 77.3x
    silu/edge[float64,tails:x=-17]: y imprecise 2.05e-15 6.66e+04x
    silu/edge[float64,tails:x=-45]: y imprecise 1.29e-18 1.11e+13x
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  link: https://github.com/microsoft/onnxruntime/pull/32576
  version: 1.32.0
  cases:
    mean/all-axes[magnitudes:x=max]: y wrong inf 0.5x 1 misplaced
    mean/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/edge[float64,magnitudes:x=max]: y wrong inf 0.5x 4 misplaced
    mean/onnxruntime-32576: y wrong inf 0.5x 1 misplaced
- id: the-sum-of-squares-overflows-or
  reason: The sum of squares overflows or underflows, so a large or a tiny vector loses digits or gives zeros, as [3e-25, 4e-25] does in float32.
  version: 1.32.0
  cases:
    l2_normalize/edge[float32,magnitudes:x=huge]: y wrong 0.657 4.64e+05x
    l2_normalize/edge[float32,magnitudes:x=max]: y wrong 0.46 4.9e+05x
    l2_normalize/edge[float32,magnitudes:x=tiny]: y wrong 0.657 4.64e+05x
    l2_normalize/edge[float64,magnitudes:x=huge]: y wrong 0.657 2.51e+14x
    l2_normalize/edge[float64,magnitudes:x=max]: y wrong 0.46 2.67e+14x
    l2_normalize/edge[float64,magnitudes:x=tiny]: y wrong 1.03e-05 4.03e+09x
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 1.32.0
  cases:
    adaptive_avg_pool2d/global[float32,magnitudes:x=max]: y wrong inf 0.5x 6 misplaced
    avg_pool2d/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 54 misplaced
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 1.32.0
  cases:
    gelu/approximate[float32,tails:grid-9..-1]: y imprecise 2.98e-07 4.23e+04x
    gelu/approximate[float64,tails:grid-9..-1]: y imprecise 2.67e-15 5.13e+12x
    gelu/approximate[float64,tails:x=-10]: y imprecise 1.2e-37 1.76e+12x
    gelu/approximate[float64,tails:x=-17]: y imprecise 1.58e-163 3.96e+11x
- id: where-returns-0-for-a-0
  reason: Where returns +0 for a -0 that it selects from its first operand.
  version: 1.32.0
  cases:
    where/edge[float16,special:0&0]: y imprecise 0 1x
    where/edge[float16,special:0&inf]: y imprecise 0 1x
    where/edge[float16,special:0&nan]: y imprecise 0 1x
    where/edge[float16,special:a=-0]: y imprecise 0 1x
    where/edge[float32,special:0&0]: y imprecise 0 1x
    where/edge[float32,special:0&inf]: y imprecise 0 1x
    where/edge[float32,special:0&nan]: y imprecise 0 1x
    where/edge[float32,special:a=-0]: y imprecise 0 1x
- id: whether-maxpool-keeps-a-nan-depends
  reason: 'Whether MaxPool keeps a NaN depends on its position: in float32 the window [NaN, 1] gives 1, and [1, NaN] gives NaN.'
  version: 1.32.0
  cases:
    max_pool2d/edge[float16,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float32,special:x=nan-first]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float32,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float32,special:x=nan]: y wrong inf 0.5x 2 misplaced
    max_pool2d/edge[float64,special:x=nan-last]: y wrong inf 0.5x 1 misplaced
    max_pool2d/edge[float64,special:x=nan]: y wrong inf 0.5x 1 misplaced
    max_pool2d/padded[float32,special:x=all-nan]: y wrong inf 0.5x 36 misplaced
    max_pool2d/padded[float32,special:x=nan-first]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float32,special:x=nan-last]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float32,special:x=nan]: y wrong inf 0.5x 8 misplaced
    max_pool2d/padded[float64,special:x=nan-last]: y wrong inf 0.5x 4 misplaced
    max_pool2d/padded[float64,special:x=nan]: y wrong inf 0.5x 8 misplaced
- id: with-a-stride-above-1-a
  reason: With a stride above 1, a kernel that is slightly longer than the input gives one output from a partial window, where the documented formula for the output's length gives less than one.
  version: 1.32.0
  cases:
    avg_pool2d/edge[float32,degenerate:6-to-1]: y wrong
    avg_pool2d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    avg_pool2d/without-padding[geometry:kernel-above-length-stride]: y wrong
    max_pool2d/edge[float32,degenerate:6-to-1]: y wrong
    max_pool2d/edge[float32,geometry:kernel-above-length-stride]: y wrong
    max_pool2d/padded[float32,geometry:kernel-above-length-stride]: y wrong
    max_pool2d/types[geometry:kernel-above-length-stride]: y wrong
marginal:
  batch_norm/resnet50[stage1,x.layout=contiguous,training=false]: y pass 8.39e-07 0.509x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous]: y pass 5.69e-08 0.649x
  gelu/approximate[float32,tails:x=-10]: y pass 1.2e-37 0.64x
  interpolate/modes[bicubic-corners,geometry:pixel-edge]: y pass 2.85e-06 0.55x
passed:
  abs:
    y: |
      00816ff1 039fc3c7 050ef770
      0a0053c7 0b2ec152 0ce18e44 20b3e3b1 26679e81 309c6a1a 32c7626e 3364a345 343c13a3 4260dd24 49bd5ba3 4d94e1f6 5222ef6c 54416fe5 554cf31c 5b90b9a0
      5c1989ec 647e17cf 71311887 72c9aac5 74bfbc7e 77ca1370
      7ad4596b 8586453a 89205d53 8bb142db 8dbf48d5 8e6cb5b5 8efaec36 955d8ed1 99cb92f9 9c929eae a0cf13bb a6a35af5 a6d4bce3 a761c8bc b4440499 b79a46f3 bd0a061e bddcdda5 c1bff304 c26a55ea c51f8abd c692c9d8
      ca5b5586 cb092d06 cbe3a94a d098bbb9 d8531846 e4ccac94 e96bc561 ed455034 ee841416 f0469320
      f1ae9b0e f33853b1 f5b7a857 ff999cef
  acos:
    y: |
      00019191 00763828
      04c9620e 09a01831 09dcddf4 0c3e4dd0
      1ce1acfb 1ee351be 22df27d4 246defdf 2634e3d9 27ac7c5d 2b370994 352662ad 366002b2 37fd784d 4992665a 4d0b5cce 5101d850
      5770a675 577d5bab 59283e67 5cdb14c8
      5e8f300b 6119fb08
      65b982b1 682abc93 6b198fcd 6f55f6d5 831d0790
      8777b3c7 8c4a3d47 903a6216 9072817b 90e19b9a 949a1baf aa315fa9 ae355f0a b0b528c2 b14a84df b18829fd b3919e3f b5153c27 b6d47805 bcff00b3 bfc0bf9f c0033cad c4e8f8a0
      c5286c21 c703b69f c70bc293 d0dab262 d8a5cc41 e1859d1a e2eb66f7 e661f6a7 e856f146 f077371e f13c2603 f14a82a9 f43d24ba f4b70475
  acosh:
    y: |
      029b84fd 06803761 0b469977 0c493361 0fd8e8d1 120db13a 17269991 1d80a8f5 1f5bb215 22059f9a 22a9d79f 2403224d 29ca3bd2 2b429cd9 30240b2f 343bf57d 35a05cf6 381a73d4 3f1e41d2 40df9d6d 42992d5f 43d93720
      451976ad 45867750
      47794e99 4c741cf0
      4cae2abe 62d16b12 6fa119c7 6fe7b038
      7a156e7b 7ad19068
      7c33ab3d 7d361599 7ee15f31 80b4f140
      8375b562 8ea233c6 91e62b6b 99ec4e87 9b375467 a5d34c1c aab9e431 aba522b7 ae2ecdae b2faae3e b62e70e2 b65ad787 bdf98d5a c9ae0bbe cb35d98a d2f81056 d4744fde d72a3738
      daa352a2 e0d2995d e3b6d4db e59ffcf3 ee952818
      eea74ffa f2a27bf8
      fbce0449
  adaptive_avg_pool2d:
    call: |
      2650d2ca 9fab0922
    y: |
      11c9808e 1dcc7fc2 260043e6 399e13d9 43eedc97 7069621c 70b96031 746361a6 853a8096 ac2cb7a9 b30e9f5a c992b9f4 d7d2207a e44a6029 f7e62bcc fa15077f
  add:
    call: |
      31d17afa
    y: |
      004095fd 029f70cf 0400b0ce 04d67cb7 086acbdc 0b88d5dc 0e1437d2 0f107c3b 103ff3ca 136959fd 1496c8e1 15ab16ce 176ef70b 1ac35f12 1b9843f5 1cc60d46 1db63351 1ec25aa6 2318e38f 25b79aee 287cd5c7 28d76304 2cdcac7e 2df8188f 308b4cd9 30e688f8
      30f1b9fa 34cb0f4a 3901bfbe 3b2fe1f5 3d04402d 3da1c607 3f10f614 4068e63b 40b0973c 436760ec 4371d3cf 46283140
      474ec42e 49014ffd 4b28e28d 4c87ad23 4d30aa8f 4dac4cc1 51fac30c 51fbac66 56538a09 57bf7eae 59073a5a 5a480f99 5b7a35a4 5c74a092 5cd126b8
      5e7addb1 63081a11 63ef9070
      65a0a25e 67a9ea84 6943bbd2 695c8856 69768028
      6c5ed611 6e609c84 72751209 73b2482b 740bee07 743c0d56 75073b96 77b26943 783ed1ab 804ce320
      80bcb3ba 8175a25b 81b0662b 86c24fb4 88fe08fa 891d48b5 8d3bd534 953c24c3 986022cc 9aaebcd4 9befc55e 9dc1dd95 a10c6188
      a1690ede a2a8f46e a4476938
      a54d9eb1 a952c61f ab5cf11f ab872c3f ae52f749 af63e6fe b04d8ea7 b0a7e938
      b17fb49a b7d03d51 b82fac66 b830f09e badf211c bd4197ae bd9f9d3b bf9fbf30
      c120b275 c1a75e9b c31e3b1d c451d545 c82226a0
      cc825f19 ce07b1c1 d100c753 d18d2dc8
      d302c325 d73dd4c4 d94f4532 d95f4cd9 ddff3560
      df7adbb8
      e2470c1e e7de0440
      e86da80a ea751260
      ed306e24 ed3cd627 ee05c6bf ef2f1e48
      f0fac641 f910c273 faa36a6f fc2dc6fb fc41bc5e fcdd9661 fdbc8dba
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
    y: |
      009021d3 1009eefd 114069d5 1686db49 16b5c038
      1ced3376 1e3ee91c 1f47ab98
      249f4bea 2885add9 29e22700
      2e0a955c 318f9f0d 3255ed6b 35f93d46 36f594d2 3752bad6 3886e56d 3d77739a 3dddd5a8
      49512bf7 4a5667dc 4a906fd5 4f73e9bc 52b255fd 5785746d 5c6168c8
      5eba7228
      6317bc47 65605509 6ff7d289 7e131a72 7e8e86ac 81cba73e 86f3dfa9 8be9da22 97808d74 a20694ca a8f5f587 a95ec7eb adaff2c5 b1ad9e6f b61735a8
      bc59806b c2d59c03 c3767475 c53d2e5f c7d60dcc d80d8eba d8292faf dad6945a db3c86dc dc32f064 e166024c e22f6089 e32ce01e e4beb340
      ecfe1dd9 edc320e7 f8292793 faba104e ff84c263
  asinh:
    y: |
      03c24bcc 045b3a18
      04d1ed3e 05550de7 10e51fa5 13969a0d 16f85041 1ed21844 1f57caaf 20317a28
      22ea60c8
      25331695 265e5b60
      2cc17d35 2dea959b 2f7fbd5e 319d7d71 31f11405 31f8e1bc 33ac8523 4141a759 54207145 5963014a 5e4dcd07 62b2ab73 6612d2ca 66ec4a95 698f5602 77cd8a90
      780e8aba 851a9fab 85e16a08
      9391326d 97314bd4 97fe067c a0cfad68
      a1ee6d9b a3ce7d23 a3f3b90b a45d9c5a a68686ba a7853152 b223f10d bbbf1a33 c4131248
      c4e58148
      cef55e09 d039a301 d2e906dd d324fac5 d3f8e723 dd80cc68
      dfaee583 e25614cc ea6545f9 efe6563d f641ab6b f69f5a7f f6f2d12a f8a1210e fac49b46 fc3116c9 fc88bd9d
  atan:
    y: |
      03b2cc67 0769b662 0be1314d 0f18b905 173e2552 18f3b039 1a28aad9 1d500c48
      241f21ab 2cf10963 3044401c 316466c5 33dff830
      35c41f7c 38da2200
      3917cc15 4a213bac 5014867a 54201e6f 54c3fb83 599d3eec 5d7edd26 61117dc8
      7d86e91b 7e26f4a7 80404254 89b229f4 8c782835 93c1dc8d 95a62075 9aae1fbf 9b912794 9c9f564b 9d393f35 9e444cab a0fcf159 a59766dd a74b5fdf ad2a6351 b51cf029 b56725f3 b6a661d1 b8d8bd12 ba7f451d bf17a56c c047ffdb c1f737e2 c4b0eb69 c4e78662 d2207716 d4b41e0a dc788b1b e376850f e6b4413c e93d2a34 f108fef7 f2a6cd09 f3a3fc12 f4088860
      f5e23e2b fb71cf5f fe72a09f
  atanh:
    y: |
      08b4ed77 0983e125 0a671253 10452658
      1251c8f4 14e55fe1 151475f6 19daaa97 1df1d9bb 21b6c26c 28cf9b42 28ee4f49 2c75c150
      30dbfad9 310fa201 360c8f66 3af25b2e 3da58956 4463958e 45677242 46d0554e 540745f9 570442fc 5abd81d3 5c7af1b6 617db882 61a1ce64 6853a5c4 6ac494a5 6c78d6e8
      6ea3cc08
      7595bf5e 7913d451 7f6b55ce 7f9f78ad 80165ff9 8f5adc79 92246f52 92d5917f 93579ec9 a678b9d0
      a67f9f8c a8167f41 b45eda8d bc33f9ff c5b8ffbc d04a21ff d1cbb55c d32a8f9c d4691534 d7a85116 e166bf46 e361c4ab e5c6c6ff e6092e59 e814309a eacf2a7a f10ea868
      f303bb79 fb06b1ee fd34bc98
      ff2dc2c2
  attention:
    call: |
      011bcefb 12eac4bd
    y: |
      0242813b 04e850ea 04f0e020
      060d3962 081fe1fc 09d93a2a 0b401f31 0e292d58
      0ed57e9c 0f8f3481 103246b2 10d4b7b2 10f0e497 1106fba8
      1270197d 16314bfd 17cd92e9 1849c608
      1afb40fb 1dc525e1 1e3c9a7c 1ee6598c 1f756704 201ccef3 237583c7 24977dc0
      29004d90
      29df1494 2a7751da 2d615b12 2de0f076 2ea0f4f7 2f83287e 2fd4bd5f 3ab312fa 3d9ba86c 404bc2e0
      4144ffc4 4263cc39 4345de56 48802b0f 4b5d4410
      4cf53161 4ea45de0
      4ec50489 51bb1ce1 5381d7c4 555e0818
      58236aa7 59a6ef4f 5c2ee6a6 5ce3bd45 5e6b2b0a 5f844986 5fbeab88
      640994bb 68b80949 6c6fac64 6dd24b3c 6df8a617 6e08be7a 6e68eb39 6eb95a0b 6fa59e23 7183c9d1 72422ec8
      756e0775 76557515 76aca65d 7871a271 7ae0255c 7c6d1af3 7caed21a 7f96b933 8016c5ce 8238e839 8348c912 86072b76 898ebdf2 8a155994 8bca8399 8eb3b71d 99651681 9a267e84 9af38e6c a1b21de0
      a1e955a5 a238efa9 a27468f7 a8164f95 b415ca96 b5c44c36 b5f3a279 bb68f886 bebc2623 c3d6f1f0
      c6f9c588
      c8ab4aa3 c9d6bb2a cf5d0da1 d25289d0
      d39e144b d4de3f8d d5d148b6 d957adcb dbaf2fc3 dc232316 e37acf54 e4851b0f e5e65ca7 e6361a36 e6fdaed7 eb65b92b ebe36d06 ed2d4fc7 eed7955d f42f8f71 f515a8af fb569e3b fca8bc41 ff87a775
  avg_pool2d:
    call: |
      007460fc 095579f5 137c88f5 1e907068
      26328099 35eaaaa3 40e0b4b8
      434d6c5a 478922e3 74c0ba90
      8c11714b ae2ff809 b3749f5b b5dd35a3 cde446aa f42167ee
    y: |
      0273f8e7 02e42674 02e99152 041721d5 06d3e753 07106e57 086dcdad 0ee8b429 136e7bb3 1757e288
      1bb9e068
      289d5c0a 29a7d758
      369b4ae5 3e5fa477 3f692145 41ed9337 44547112 48d47a18
      498cddfa 4f8708a0
      5005c1f3 5054a4fe 5328b685 53661631 549959c1 556d4fbf 5b96fe90
      61a6e1ec 63008de9 63031858
      64a55dca 6937a6a5 6a340b09 6be2e199 6e979f60
      734a3bfa 738b5da8
      73cf95c0
      7661b5e6 7a4399ce 7ac149f3 7f3d6521 826f7799 82d6e85b 831ed771 83e25541 8df8aa4c 8eaf8a27 8f35fece 9680f8ff 96d82e8f 99d7d9e9 a151b267 a1e52de3 a1f91bfe a6998d41 a9272dcd aa1e3010
      af22df86 b8ac2ae6 bd06ea22 be2380fe bf96cfc0
      c0291bfc c04ac45d c0d400d4 c1f910d7 c3aae709 c4d1d25f c77c9206 cae8f9ca cb2c40da cf25c428
      cff96cc4 d382480a d4fad65b d7a5a26d dd950118
      e2667eea e9af7f16 efd723bc f264baee f4e55292 f7f01840
      f8655998
      f93dfe7a fa313db5
  batch_norm:
    call: |
      49460076
    running_mean running_var: |
      10f44574 1ef36db0
      2d292008
      7680a2db 7f250766 b535a1bf d8ca8709
    running_mean running_var y: |
      0231e487 02981c82 02af0148
      03470cce 037fefc2 03c6999e 03e4dfe5 03efc2e4 03fcee2a 0405fb99 0499934d 05d6291a 05de6f02 06e45c52 070e879f 0747a306 076203d2 0763ad09 079bf7af 07c81f5d 08a490bd 08f427b0
      0922767e 0a0801a8
      0a6bf2b9 0abb512d 0af19290
      0b2af77d 0c34de34 0c6bff09 0cb82e60
      0d16a1c4 0d1afbbc 0e676e32 0eab2222 0f36d394 0f3d3ed1 117ec831 133b057d 13ab6eed 13f4239c 14763dae 147f1f91 14bc101a 155d5c0a 156a6750
      1595c0d7 1598ecd1 15c2cda6 15f810a4 163cecf6 18806d21 1882c9d2 18c7f8b7 18e2c63c 18eec4bb 1915ab68
      19329bc4 1966c0f1 1982bac6 1b87026e 1c67ab77 1ca04417 1d40afa4 1daa3e3c 1dd52dd4 1de5e30a 1f3d10eb 1f411f00
      201eb856 22a26faa 23261da8
      2375c9c5 24014337 2445afdc 25f4536d 2746c2f1 28f97026 2bb5b3d7 2c1cb099 2c51f6d0
      2c559408
      2cab9e46 2d14cc76 2dac2aa7 2ec54933 2f37503c 2f9ed66e 2fa30834 2fa8873b 3176be0b 31ad8b88
      322a0aa1 32371209 331d9086 33316175 333246ef 334d6661 33a6b459 348006e5 34a40c19 35570a6e 35c70801 35ddfa30
      36feeaae 37ea1e08
      38152359 382058cf 38814dc1 3884ca43 38c18a25 38d45348
      3981cb9f 39fa1c1a 3b783726 3d328a23 3f0d1adb 3f58c025 4103be90
      410526e7 41a5e2ee 43c6f198
      43dd5b0e 44d0b6e6 4512c30e 45efc3c3 46aa3a05 46b47057 471215ca 47bad48d 4811f706 4952bfb4 49b96d8c 4a259368
      4aacaf20
      4adce1dc 4aeae1a5 4bed677a 4c940542 4cb19dfe 4dd689f7 4e71eac3 4ec9d500
      5012e599 50f3574d 51373749 52bad6db 53023d5e 5319f55f 5360ba45 53ee0a11 54520c91 5631d3a6 564a4ddd 56b496a2 56ea8266 57872145 589292f4 594c1988
      5963cfe1 5a45c8dd 5a781c83 5a792908
      5b1f088a 5b47347f 5c7adfeb 5caf63a0
      5dc49b61 60290db2 6122f329 61395926 6187bd86 61a8078e 6349a51a 63bebcf2 6477de39 64e60875 654361b6 65c24264 65d0546d 65d2b56f 65f547aa 66bf9dc2 66ca8555 68d15e2f 68d9ef6b 69fc9bac 6a971641 6c7710d2 6cd0e7fa 6d43adc8
      6d81b867 6db37742 6ebba7c9 6ed4f848
      6ee8dbf3 6f28a05f 6fa67870
      706ba988
      712e3a31 7184a5cb 72d0cf2a 72d80d7f 73a564e8
      73cde3bb 74cad21e 75c7668a 75f03ae7 75fcd912 771db477 775c73d4 780dca0f 78c8ddca 7a57fa99 7a684606 7ac753bc 7c701552 7cd721b0
      80f50929 8237ff66 833d92ac 835838e5 83630543 83f57820
      8407456c 8418f49c 8454f9e7 8487583e 85fe14e6 86679297 86afa902 8769813e 878579db 8842ad1e 887f62b4 89828862 8aa1561d 8aa30f8a 8b06227d 8b19cc71 8b46a55d 8b49156d 8b925adb 8bc9bbd0
      8cc9086e 8cf57418
      8d8327ea 8e65e1e5 8e6ef838
      8e90da5c 90c9db46 914927d3 9153d66f 9165e8d2 943a4aaf 950e16b4 953ea01e 956ad46a 958e049b 95aa2d38
      95e1599f 97018544 97481705 98334686 983ed856 9889fb2b 98b219f7 98c04d6f 9a3ec8e3 9a4f7728
      9a715344 9c0f8885 9c46550e 9cc1e9f6 9ce78019 9d069d0a 9da1a64e 9dca8962 9ea4a26f 9f40b2d7 9f581aa6 a0182bba a16fdcfa a1fb5d96 a24898e9 a2b96f07 a2c673e1 a34ff343 a35a38bc a5ec1247 a6421689 a6be8a89 a72cd9f5 a97c1acb aa4bffd1 aac7da5d ab2cebd8
      ab766830
      ab826b81 abb6fe93 ad08f04e ada5bcad af409095 b09c4922 b0a2d34b b4731df3 b750f9ca b7ed9189 b86712db b8937a80
      b8e50215 b98d6dd8
      b9943bae bcdaa47e bd0e3031 bd2d4d24 bdcd5f26 bef55c77 bf433918
      bf971bfc bfdb7936 c01351a4 c062c971 c0b18974 c19a2fc8
      c1f93fa2 c2fd1c78
      c3939dee c57f0061 c6804fb4 c6bbf61b c6cfa508
      c6d30116 c711e9e4 c86a30ff ca363853 caafcd8b cbe4f170
      cdb86b75 ceccac15 ceda9bed d1a47505 d2dc50bc d2fefbfc d3000bfe d34f70bb d3980372 d433503b d4454100
      d4a7f942 d4eb5528
      d6058f86 d6549888
      d6dba89c d7d7f1c1 d82423f6 d834f758
      d9c1085c d9cc5c46 d9d97f25 da07f26f da283146 da390a41 da6bb331 dafc39ff db62cd5d dcc1d203 dd8f4b32 de3d059a dffecb4f e05be71e e0fa3cfd e1325f45 e169491c e2ff99b6 e3286d4c e3626183 e384b061 e3f02ccc e47cc1ef e4f2a38f e577a5d3 e58222b7 e7bb1490
      e7daa7cb e8cceca1 e91d5a24 e9d76f77 e9d93505 eb6e35ab ebe32704 ebfe70db ec29398c ec8567f0
      ec86a079 ecfec967 ed882e6d ed8a9ca7 ede4a25d ee2c6156 ef16253f ef3f8ea7 f031284f f036a957 f14f9158
      f17a344c f2a92b71 f3731ad0
      f4ef82d6 f53aa305 f5df34d4 f5fd840e f6a4abcf f6bfb691 f7b8ea5b f8279777 fb1d4b5e fb2d8908
      fb505c13 fd1973c8
      fd5254c5 fdc1e4af fe0c0c90
      fee12549 fef5f849 ff3e1f5a ff7678f8
      ff9daac0
      ffad34a4
    running_var: |
      0f0241ee 202d4430
  ceil:
    y: |
      009174ec 04ec85a3 07696238
      0c698401 0ea6730d 0ee09e98
      0f6a9707 12200f01 146f0119 1c79efb0
      1e088960
      21cf9b46 220edf64 2285651d 240c9469 243282d8
      284667e6 293fb3c7 2b9a140a 2c8fde8f 315225e9 37c9e42c 37e7c788
      381d37c8
      3f9ca638
      4de30ce7 501855dc 53df11e2 546690d3 5df202be 5ede4401 63653e47 6fb40f21 707646f0
      7124b78f 71a3c4b6 74b9aad8
      76fa7494 79c183b0
      7a8ead39 7bd81066 7f7869df 865ea5b1 88056273 8afb8978
      8b38b332 8e39f084 8e5bf0c1 905ca317 92f638b3 971a72d2 982bcb85 99186f78
      99793afa a5be8192 b5dc7c3d b835770c b85a5bd4 bbc96dab bdc18f93 c06b4536 c4d253fa c59b48a1 cc6f0fad ccaa6a75 d2fd8851 d4c264aa d560c6ee d7c12b4d da659eea dab6e1c0
      dab98d14 e7371a72 eb8b69c7 f42462c5 f4262951 fcec347f
  celu:
    y: |
      0405229f 14f25c85 17d2626b 187d7a68
      1c74cf24 218a681a 2999fd60
      2ba5bbbd 3f5280a9 3f78d821 4861bc33 5194bb8f 56837c1c 598959e1 615020fa 6866e383 6ddb5638
      6ddf0617 6fcc51ff 7132a637 7d75d5eb 838c3b83 8391b625 911be9e1 995d92d0
      b39fbcfb b9708dfe be54d694 c09200be c3c125e5 c94d2822 c9da2040
      d812acd9 e0356ea8
      e6f49578
      e8c39299 eb68fa85 ee4c8c96 ef32999c faa16111 fd751185 feb455a7
  clip:
    y: |
      001fa873 08f2b194 09a20bda 0a06d16a 0a0a42b9 0c52c82d 194337c1 20d0c83b 2847ca5d 2b02d745 2da9e6d2 31e418f4 36dc34b1 39f9eb5a 3ffa8f82 41e0b690
      44cd667a 46384a7f 46dd04cc 49661d6b 49ba1277 4b31912b 4e82068b 539907c1 53fea79e 56c3c430
      58b0b5f8
      5a6d5283 5d1a888c 60c6be1d 61ad0355 6391b1cf 66b73749 6d222892 73bdd20f 76be91bc 78ada841 7bb75714 870a8fb2 88beefb3 893d8853 89765851 98a1c835 9bfb0918
      a128d487 a4c6f808
      a6af245b a9932ce6 b15ae980
      bf86cc96 c01a4728
      c1227072 c5f46ba7 c6397e92 c717ec6f c73e1c42 c7f23e64 c8e3cc59 d1a6e5b6 d2fbd366 d3b2aa60
      d4b9aee3 d4cd3481 d778eac1 d9766efe dab72abe dcaa5484 def11661 e0ac8b5e e3e0e829 ee529d12 f1de13bf f20711fd f3225186 f857ef1f f9d1288a fd155667 fd715133
  conv1d:
    call: |
      0d1a6abf 2f6e4920
      317e8220
      356f884f 7a6fddf8
      7c76a92c 99d72804 aa17a807 cb5bb1ce cc1efdb3 cc620dc4 cd3f3bab cdaf3b00
      f013b89b f2848bb6 f7f0fcb5
    y: |
      02f0ee70
      0444113c 09b40297 0a637c36 0b212562 0eacb9dc 0f48f22a 12565b14 1fd1d3a5 20ffe1cf 243d287a 2b0fdd7b 2c566d2e 2dcd7a73 338502fa 3c70bc2c 4742f1b7 479d9127 4a4b609b 4b253d90
      4be85241 4fb72f74 51c03c5a 53b1d5f1 57ca89a2 5895090a 5e53ece4 736e882b 7c9eeda8
      7ca53970
      7fdf7c30
      87464f10
      8bf2d190
      94243009 95adb6c6 9d194c06 9ec7b85a a3fcd8a8
      a449bc4b a664545f aba76bbd af080745 b12b4235 b2ab9b6c b32acc9a b56457e7 b7576234 bc9a1f63 c3940610
      c8944452 cf5a7aeb d146da91 d2e72856 dd0619ba e16ed2e2 e700ce2b ea82312f ecd39ab2 ee066511 f0f34c81 f11acf72 f647b3cd fc69acb9 fed4218b ffadd3ee
  conv2d:
    call: |
      28836a66 4254568b 444d225f 4599fd80
      4c7be11a 4d65971e 5b92ba83 5d8bce57 71d3e800
      72de2703 73bdbd2b 83e8deab 8e73ba7c ab6bdcf0
      b1242e95 b3d773a6 c82833e8
      cef00769 e7af60a2 f3a97351 f490cf5b
    y: |
      001cc3b0
      052e5800
      0652b5c0
      0a435147 0c57bc83 133b94b8
      146de65d 219d95ea 242acc56 258d9c4b 273a5afb 27ea58d6 2e15c0f4 314f75a4 324292f6 3258f745 369732af 37737959 3978f1b9 39c7578c 3fcb7fc7 3ff3cfa0
      404b7498
      464aba44 4b4fcb65 4dfd4a5c 4e54ad6f 4f18ee17 4f6637f3 50637b38
      511c7624 59d238a3 5d4afec8
      60ae8279 61308797 663c1c48
      6e09c65d 74232cd4 74ef5c6c 776d87ab 7794ad33 77d2a0b0
      77e72b98
      784b641f 7cc4032d 7d3441e1 8323f08e 85a8b5ca 85f6cf06 8b4a194f 8df9e1aa 8f6ce947 920cf7a1 939ce0ce 99d07c60
      9be7d397 9c96cb92 9e11833e 9e5fdf2c 9efe92af 9fd8e76f 9fec8ed2 a1d2fb4f a4d42685 a754f8b9 ac7e07bf ad963db5 b3c95ae3 b5aaf6a5 b7a02534 bbafb3aa c6efaaf8
      c7db17e2 cd700a31 d19a90ef d2b9ba5c d3eb7944 d6d74e13 d8158d3e d9555991 de721dc0
      ded91fb9 e0edcbb3 e228f4da e25cced8
      e414771e e90278e3 e965afdc f3a91228
      f7baa932 fb185efa fbaf8d63 fc9a6752 fda76086 fe566688
      fe903b27
  conv3d:
    call: |
      1b8e86ce 1d97f21a 28093845 3f896876 463817b3 6bf17b72 72cf4394 75f6ff9e 7983a7ae 85acf7f2 91f2e3ad 9d7b96f7 ba79ae38
      bd3da3d2 e41763cf ec812bff ffadc79f
    y: |
      010c8b58
      064b8008
      09b87649 0cbdd60e 193f2fde 1dbecb25 1e80d5d7 24f1257a 33f6f746 343e47dd 3974523c 398e2944 39a4d7af 3f283843 46207a12 4db73618
      4f8a1a83 554ea762 57c3b196 5d2689bc 5f91028a 60d37387 60e2ca4d 6b822700
      6b96d5ad 6ea9a91c 6f4de2ea 793f0fb6 7e308893 808f89d4 8b636a19 8d5cecd3 941ae117 9471abae 9811fd60
      9828cefd 9951770c 99b9c915 9bc820be 9f218810
      9f357abd a2755d26 b345996a b3829fb7 b4f5753c c7850f69 c7cb537b ca46308b cb9f65fe cd3974f9 d6b63902 e9660c75 ea138aa6 f44cedf0
      f57b99ee f601dcae fad7233a
  conv_transpose2d:
    call: |
      026dbec9 1731ef50
      42bd0c55 4584b05f 4588f35b 4ab94778
      60999b57 60a32523 7502f765 7a7f67b0
      8811dbaa 8b50dab8
      8cde37a8
      8e08af7e a386a9b4 ac41539d b6f8fef3 bb966521 d0077ff9 e8adf9a7 f8394099
    y: |
      061967e7 0caa27d9 0e17aaeb 0e9d18dc 1310d4b0
      147900b1 171e8344 18fc377d 1913b97a 19c85de7 2a9f499b 2df726c7 30e23138
      31ea0042 342eddb5 39fee753 438338a3 45296466 4a82d09e 526b6a67 541a520d 54540e1f 56c0a642 574ecc3c 592a1901 59d96def 5b9b8d74 615c1433 63d96063 67d3b094 69581f5a 6d619417 6f674a54 7564025f 75da48df 798cd7c2 7fba387d 81d35fe2 875ac38a 88222c5a 8f86074d 9c6eb6ad 9eb39c19 a2e97503 a46bad54 a5f9756d aaeb0f58
      ab6243a9 af2cd0c9 b0e82466 b77b28eb c4556c85 c53753d0
      cd49baee d25dc77c d437a922 d6464089 d83356f9 de286b7c df1966b6 e0dcd962 e1820cad e49e36fc e4ea410f e90ba63f edafd5f7 ef331ff7 f032e183 f81d7a64 f909a376 fa122eda fcd2bf8e fd36f478
  cos:
    y: |
      01383466 03d27182 07e0276a 0aefce69 0d114694 0de57663 0e124cca 0e4fb7d0
      0eddb502 0fa334b9 0fca5c74 1141f496 11dea36b 156ceafa 19c31c84 1a1fa654 1cd8dd00
      1e0ce502 208c3167 272ae765 27b2efbc 2d16507f 2eacece5 3145abf2 3231f681 337e39f9 36ec195a 36faaf63 383e44dd 3e6ef148
      3ec1108b 4141eb73 429d3e01 45ff57a8
      4630c372 46d01987 4a78cb8f 4a80cdaf 4c7d7d9b 521093c3 54b33530
      5504d9e7 5737677a 58d2035d 5aa91881 5aadca05 61129db7 62f613ec 641206f5 6f3f576f 70db0623 770e5969 77faafb6 79cda857 7ad05a22 7bb030b5 7c1ee8eb 8132e47c 82ee254e 83ce86ce 88bb18dc 897da0e6 8ba6ba06 8d7af5ea 91ed6139 996c2bcc 9abcb7c8
      a182f593 a4555920
      a7941d02 ab8e531b ae1de1a2 b0cc88ba b5d95fae b5f6b6ce ba855894 c09a8141 c3113bad c38741ce cafeb3a4 d4028fda d5f6ab88
      d643d398
      da7210f1 da949369 df1005f3 ed56086c f30bcb9e f6516877 f66cfab1 f7652c3f fbcc5777 fe04c679 feaee444 ff6c2ece
  cosh:
    y: |
      05c60b93 0ac835f6 1034d5d0
      11a0ae56 15f897d7 1c7661cc 1d0060a4 1ec12486 268f9115 28b896f4 31402570
      3345fa9d 35e05cc9 3ba699da 403daeb1 4eb6b30a 5030c5cf 50fedd4d 54078934 583552af 6402d229 640c22f6 66d9c8c9 68a46009 6cd7ae3e 76982229 7974280f 79df8b27 7f3c16eb 7f6a4989 8237870f 858f9712 8713e964 8c7864fc 91efbfe2 9300ddec 951a1405 a2d88f00
      a5b32568
      ab0a15b2 abd58930
      abf2383e b537491f bae547b0
      c063bc6e c0985f9a c4c3c5d7 dc0fcb49 e06e345b e1532832 e2467efb e2b52ebb e483886d e4969a3b e8142e8f f192fc5a f37cb52f f741dacf f76b9a76 fca4bed4 fe1cac82 fe3a40d6
  cross_entropy:
    call: |
      9e53878a a2b60c14 aa0738f7
    y: |
      002f4e3f 00bd8fea 0199159c 050336e8
      06e83913 0a2dc8f1 10b4af22 10f04e14 112dccdd 13873468
      1d1ef5ea 21864bf1 21d171e4 23ba92f8
      23d88368
      24a67974 250b657f 2874fb23 2d122af0
      2fcd2337 35d05b55 36a89374 3743f0d0
      3b00c145 3ba964bd 3d80bfa7 3f5e037e 40f6ab4e 41273f87 414157fc 4187c731 45c553c9 48b33c5c 4cb74aa1 4cdbf48b 500cc01a 51b6469d 54b839b0
      555d87b9 55d319ad 5907338f 5a9a5021 5b86b152 5d8b8792 61139f2a 624acd85 62b16ecd 64a6e223 66a9883d 674db7d4 67951432 680a8e38
      69382f55 6c0d1709 6de812e2 6dfa4e8e 6f1238dd 71c44f9d 73c1caae 743b0985 748b5bd8
      74a9b48c 74e8aa66 7a6bfb8e 808c5438
      810c99ba 8447af3a 8b119969 8e7fbea2 8ebc356d 9011bf9e 9064cdee 91250284 919fc7bf 94ede2fb 98d77565 9b2ac158
      9d48683c a382e9d6 a455e19c a49bf9c8
      a5009290
      a6f98da0
      b1018df2 b259bef3 b341363a b800171c b9e66a8a bb92d583 bebdfd36 c1074578
      c16706e8
      c21fcec9 c2bb2630
      c3cce7b9 c5e20943 d38b2105 d50b1ed0
      d5dd32d2 da3091e5 dfcd5b5a e5374f85 e59e2a57 e75bcdf6 e810b5e3 e9ee954e eb18f53c ece3e267 f313796e f543789f f5d9539c f66df82c
  cumprod:
    call: |
      5b3ccef9 6bb676b0
    y: |
      016f3202 01ed7d2d 02400b5d 0432a49a 063c255b 0a08d9f8
      0ad8dbd5 0c7b763d 0d12eaf6 10667a06 13d20e63 1471c23f 14d496c9 16161bf9 162d3349 19dc6601 1b75b381 1d32016e 1fba766b 20968e22 21502525 22207799 24920665 24b24980
      2c58d5ed 2d402220
      33ab70b2 3674a905 3bea3f06 3f5c5521 415c04ad 46850ecb 4c68d3c9 4ecccf1d 50e7bc08
      5107932b 57b1f601 596215d0
      5a6cd540
      5a9adfb9 5b58685a 5dd8ac5f 5fc91ec4 607029c7 62e09a7b 63c3bfd4 68d192ad 695119eb 6af77034 6ba83b6a 6d554df5 6e730173 6f43a68d 6fd9baab 72511dc7 7766fb46 786a4c78
      7cc29827 7f822d2d 8cb6b63c 8def83a3 8e6765a2 96d5a697 9774e269 9a6c8df0
      9ad774e0
      9d86ae4f 9e2bdbcd 9f2718c0
      a0e6a471 a1c7f72a a3c6eb77 a4a6aa1c afef35e7 b2a59697 b3cc2e86 b4fea5c7 b98b74c8
      ba7b92a0
      bab86539 bac7f306 bea28a2a bf25d736 c85e3647 cfa5bd66 d5d7e6fc d5e77898
      d87675d5 d8911285 d8ef8850
      d9165246 da41da22 dc45dd24 dce72cfe e063cb74 e298d9a9 e5cab2c6 e7fcb782 e8f287f5 e9855cd3 ea3996cc eb0d2bd6 eb7d3bab ed6b3bbc edd80e0a ee61a82e f20919b7 f46b8df1 f4b7d8bf f6395798
      f6f756e0
      fd09612d fd65e915 ff5b3b72
  cumsum:
    call: |
      598e0b43 7fba5522
    y: |
      058fb321 05f11b0e 09d242f5 0b5c8f6c 0b8a2788
      162847b4 166633f8
      1c7719da 21c3a203 2661eba3 26fd305b 275d65cf 294dce72 2d820b98
      2fdb9b9e 30f759e4 329138ee 35d7baac 3830a40b 38e0a626 3907426a 399cdb1f 3a8ccb40
      3d7d582a 3de6a72b 400ec72c 423968db 47f97efe 4dd78230
      56d7861c 59904699 5b53699d 5c6513a2 5d7bdb7e 5e2e46ea 65312eff 68a2a24a 6b356678
      6bc85920
      6d66af81 6e76758e 72ba8cd8
      73376dda 74bd7338
      75a0bcf3 7b4f851f 7cf4b2ee 7d7b3ee6 7f753dda 804f68a5 85416cf1 881ec8ff 8843ef53 89a7c4a2 8b097edc 8baabc9a 8bc26067 8cd0ab4d 8e62115f 90783e1c 90d289fe 922cdda9 94726b53 9995cfd4 9ae701ad 9c4a1663 9d9b27da 9e4168dd 9f933d01 a14d1481 a2a9ddaa a4b67e95 a6d799e9 a8d24e1f ab5bb60a abd3c24b ac13a63e ae0c1bfc b34e2343 b3ec40ef b8ee3cdb ba58c560
      bba1831b bbb3f8b4 bc845ebb c68fa54c c89f0ef1 c90e8e45 c951fa96 c9ca0597 cd6050e3 cd634681 cf23bdb4 d02a096b d574ffbe d7f2cf35 d801eb3f d9355625 d97bbb80
      da587b39 db6cc623 ddf4be04 e06b346f e0a7e8c1 e54e0036 e80c146d f04e18b3 f14646b3 f63c2365 f7d0a7c5 f861b725 fba5672b ff4028c4
  divide:
    call: |
      c5a0f82a
    y: |
      00fc6148
      021b7813 0232ef2f 0496a5e6 0543e188
      056af1f7 067af110
      07c95c18
      0a1d080d 0d1d1eec 0d6c79ee 0e221fec 0f86de79 1116329f 12b96cd1 166bd574 17079b69 18206fb6 19ebcbc9 1c118a10
      1c607495 1f366025 20ad50c7 20d567d9 216788ed 25320dd3 254196f6 29f2e9ff 2d225c33 2e055b93 2fb8e241 320d2f37 32293a5a 343cfc8f 366a2df1 377ecde1 38356eb0
      388f8386 39e68503 3a641acc 3c1ae6c2 3fa36186 3fcf44cc 407bc319 41ddb078
      43ae6117 450e364a 46053f17 48820940
      49fb4bf4 4c2270f9 4c52bc8c 53c448e6 55a73b94 56d976be 56d9ba0c 5779fd60
      59532808
      59819fa5 59ff6339 5b785138
      5d5f1a80
      6119a61a 6956247b 6a826f31 6b09eb4a 6b95a3b3 6c52b136 6fbebd46 72433a37 73c98c6e 74f8b4e0
      767c2dd6 78f7803d 79f1bdb3 7e46809a 816da535 81b5d432 8c330d34 8c40dd80
      93cf375d 95aefba7 96181b83 999c250d 9a6e18e7 9bace9b8
      9c4c89c4 9ca53995 9d4e674d 9de179c6 9e510f06 a3cea0dd a8dcfa27 ac7c839e ae398d49 afcf0c85 b2b262aa b4cc9ea4 b5411d39 b645dc28
      b81676d5 b9a1905e bd01e9e7 bff883e1 c505f3c0
      c8adbb7f c8b173a3 c92038e2 ca8d96d2 cb8f9c9f cd0c6321 cd51d8be ced34771 d198ddf8
      d5d0d550
      dc710958
      dd2d2c06 dd5d96f2 ddf64176 e186c973 e2302add e60f3d3c ebd25b34 ed43ed8b ed5c9674 ee0e2428
      ef905b80
      f021f85b f37e01a5 f87986b5 fb3183c4 fc3e87f2 feed31f9
  elu:
    y: |
      002da24d 0072049d 03ff8542 04c73922 0817b4fa 0f22cc2a 100413cc 11e439d9 133f2339 14802029 171b49e5 1c0a4943 22974bc4 275cc712 27d412fb 29bffb88
      2a10cbaa 2bc8d246 2e6c6982 2fb5846b 304f8c8f 309adec6 309bf7de 346f0efb 348b87e6 3a68bb7c 3c17bf53 3d1ad892 436c3fa0
      45f7c051 47752428
      530ba0a7 541ff4aa 57c4d3ad 5af9cb07 5d7511b5 61498e71 61d3dd56 62129974 662f1c44 7ac67356 7adda9aa 7e287997 805e05de 80770326 85020cff 86a2a70a 89f92eb9 93acfce3 9588dfab 970c639b 970c855a 9753c54b 98f2fb21 9e95c309 9efe083b a1e98938
      a3527e19 a4dfedd6 a5f28c0e a85b84a3 abf9cb59 b5b7027e b82e8bad c00352f6 c12e332e c288408b c42caa63 c75db9e9 c7a6ee4c c9e4f4ed d70634c2 d8f0501b db571ce2 db7511f6 dc734788
      de051300
      e077b680
      e2ae1fe4 e2f1b934 e7485254 eeba39f4 f0647549 f0abd90e f1f071ce f297eea6 f67c65e5 fb7a03cc fca0e947
  embedding:
    call: |
      20301bfd 7d4e9df1 b5645da0
      cff270c3 e3c394ec eafb1083
    y: |
      07355662 11cac745 11d935ae 13b7a576 21a95235 21e0e744 22f088d9 308611e0
      30aa2744 38fe5a12 398afb3b 3b14e51e 42f7f3d0
      43d3262d 441e721b 458e15a0
      4839eb71 4c0381b5 50b3f34f 51dac7fb 51e8b566 5d2fbb10
      5ffd07e3 6249976a 64efaeda 6774c152 74a00ec9 7f3339d9 824e21d0
      8565cfe2 88b6aa6c 8c0175d5 93703ca6 973f607f a34a6e06 a41a01f0
      a550544e aa4c7e9e ac79401b b640ae6d b7a08a96 badf0e65 bb5e6c73 c56ae14f c866ea17 cab9044f cfa3b8a3 d29dd70a d37c35b6 d557baf9 d647d564 e089eb1c e8ddcaf5 edbbb7bc efadc7e3 f3820bdf f64f80c0
      fc75ce48
  erf:
    y: |
      012a7159 07d7efaf 09808177 0b5b9b97 1ba3b261 251ea160
      2aa5bd6e 2b8576b5 34477d41 40ce3866 418c82ca 42344a64 446e41df 449ba769 4f03a6a3 538ad129 53c9844e 5a5cac82 5dfe83af 5e144169 63364aa5 64cebe1d 6572c08b 69d6da6c 70801ec8
      7112a703 7483956d 7dd48a8a 7ef9e7e8
      85b8e666 8dec6705 8e775282 8f377de5 91c59d36 920d6c91 9468ae60
      9654165f 9c25fc91 9fa67dff a03bca93 a4346dab a903f167 a949de12 aabb39c9 aacffc54 b1eda178
      b27a7d63 b54dd8c1 b5de4ac1 b96c793d bfb61a2e c500e968
      ce134374 d09d41c7 d28c8714 d5e3a331 d622e713 e3f66a20
      e4a9aab9 e896e198
      f3455a4f f9720f2f
  exp:
    y: |
      012e8722 07172bf0
      08b6fb7c 0946bbea 0b9da10a 0c851085 14216faf 18d1ce19 238cb44a 299d47f3 2a4218dc 2a97c386 2aa06d26 2ef86518
      2f13551c 303ab858
      3285b69a 32873da7 390445f4 3e0d6113 3ec31d1a 3f495602 45568fd7 4d41f8d3 519a3ef2 525b7ad0
      52d24182 5839a5ec 5a3585cc 5bd28670
      60ef3538
      62c7b2f6 6667cb4f 7199069a 72a922a9 733875cc 748cfb5d 74fd83ae 757adaf9 7ce4c795 7d3cc188
      7d747f0e 861e7f14 882978f5 8d2a5d98
      8dd75fe7 8ff14778
      91000a8f 93451de3 93e42be8
      97445251 980fcecf 9a0a9dd6 9d5b356b 9e38dcec a2d6cf3b a3c99d04 a51c75a6 ab60e273 ad1d648f b1cd8a10
      b3ffa4a0
      b57565be b7addc3e b9d079be bae5be95 bef23e68
      c3237e88
      c37d6916 c3a62f84 c48de5e5 c6f9ff8c cba1969a cbc85dbe cf47c2ea d17d263c d17f3ba6 d54356b5 d9b086a4 dae2cfed e23683e7 e3f29c5b e48e9344 e6e7619c ea815a9d ec0c7b56 ecc119fa ef150a3c f236a120
      f23b07cf f294cb57 f4bff213 fa6c536b fc01a6c1 fc3a97b5
  floor:
    y: |
      047d8cbe 04a1e7db 0a4a8b5f 0e315260
      0f903b77 1525e3b1 18dc3459 1ae92b37 1ecadc2f 1fc9fedc 261b4731 28e7a7ae 2d4ea933 2f3fcfe3 3017907c 32c6c87b 354bf09d 35cc07c5 37dd462e 3dd636e8
      3e3e49c3 4254d455 426297dc 489e3035 4a57216a 4bdd28f5 4c3e498c 50231e14 5301f90e 56142966 5b110bc4 62583a59 630bcf5a 64f22d2b 66557548
      67336909 68346a4b 6d7bd18b 6e4886e6 7055528a 7aa11055 7e3a79b3 7e62556b 84e20f37 8556f35b 888f4df8
      8d574d74 8f37045d 92fc9d20
      94106cb9 9bfe9c9c a18e578c a20aac1f aa3f1aa9 b87e9361 b9bda92b bd1dd092 c67195c6 c7624296 cd2cfc32 cfa12d70
      d227c4bf d43c9c78
      d663c4b6 d8cd4994 dc0afb50
      dd167de8
      df80cb5b e071496f e634dc2b e9ffad47 ec696e20
      f1479a05 f1de9034 f79473a9 fd08c161 fefdd6e2
  gelu:
    y: |
      000a2177 00ce9262 04aa58ce 0d0ef26e 0f037645 108c90b4 153c4c21 15ec4eff 15f586e6 17256f5f 17b6b2b8
      18301069 1aba6c3e 1ae102c8
      1f2c7174 2f823afc 3068981a 34b4e1bc 366ffb5c 3675d6a7 379f9faf 3842d146 38f16dc9 398a880a 3a4bcc28
      3c511470
      3c557a08
      3db3287a 3e85cc29 43cd8723 45f6ed02 47fda750
      485d4690
      48958f20
      49009e0e 4b27b056 4d80467a 4da2d8ad 4ddb48ee 4f79c24d 540a9805 58729839 5c0b00e8
      5c6b4339 5d21f4cf 5d898370
      5f01fe71 60fedb1d 617ac1c8
      62871320
      63cba28c 677b7f4b 68b369a5 68d2a28e 6b757880
      6fec0b62 7130f1df 7179de95 7353619a 7643c194 7808ba35 7aa10a3a 7b469391 80ff805e 8115f850
      8306940c 837c7107 84ae4f43 87a7a7e7 87b18617 88de1273 8b47b44c 8bad4870
      8f5f619e 944986a0
      94f9216f 9990f0bb 9c9c76c4 9e1d4071 a0ea349e a3b62bde a8a21468
      a8f28c52 ac4ef008
      acc5c584 aec15601 b023f583 b0d807ce b13a7c98
      b2031d2e b33d3576 b494c753 b6df6488
      be9648e2 beb75840
      c09715a5 c46fa348
      c6cc9655 c9ce3edf c9d2f4d7 ca1be49b ca525693 cb15243f ccf58cfb cd728d6e cfd9f4a9 d0621828
      d2443d51 d6ec99ae d762c10b d78eb7ba d82e567a d9a9f20b dc59d750
      de07a84c df0c5fa8
      e36d3937 eddf6d3c ee565f75 f0235a76 f129b869 f3322855 f479cfdf f589c1d0
      f5ad3194 f5f97426 f8a1b264 f8e01004 fb2fdbfb
  group_norm:
    call: |
      1495a8cc 2373e32e 2aa6a264 5f0d33f5 b924ca81 e1cbe2c2 e241eeec
    y: |
      00401684 02fbf78c 06c7a729 07f31a33 0c6bc438
      0cc33f06 0e0989fc 0ed54f59 0f79db38
      13a4a663 13a50a97 13da74ae 16aa2f89 1772aa04 19211cef 1bc6126b 1d04a83a 1e735763 20eb7e2c 226208d4 2912970d 2c4de2aa 379d3025 3bdbc81d 3c136d4c 3d75e668
      3ea0f96e 3f0a8cff 3f1a4e48
      41c05b6b 441d35f5 48d67b55 4955c1d6 4c9839cc 4dce282d 4e70598c 4fabf006 51103f3a 5685a345 5812154b 585c53ad 587dd101 58bdd7d1 59b1f680
      5ba322f2 5c203a39 60f19225 660e9b06 696b4161 6a4b1bc0
      6b9d08a9 6c8a8d7e 6f2403f9 714b1fec 72588ba2 7706cb8e 7ad511cb 81d4488f 822013f5 831170de 83c085dc 86bc669c 86cea969 86efd61f 873d1ec7 87560a8f 880b7f8b 8b16cc7b 8beef088
      8dd34024 8e624c76 8f7882d6 92899527 9446cf98
      9745ae42 977266dd 9f5b46fb a1868059 a232fef8
      a2ddf501 a503a3dd a631366e a874ebf9 ababfadf acca8cbc ae2cc5c0
      ae923649 b1577d41 b2864d83 b4585144 b488a4f6 b664ee5c b97b9ecd b9ddf12d bfc77c32 c4fd2af9 c5951d9f c8591656 ca5efa80
      d6d55569 dcac3b0a dd899051 e626ea30
      e71c3afc e9b3f587 e9d29202 eac40ade ecd18790
      ed361383 f32cb72c f344478e f78b8264
  hardsigmoid:
    y: |
      021169b6 070170d7 0821ee4c 11da1f67 12ee1660
      13010587 1942475f 1964c770
      19e3b0f8
      1ac016bc 21916e48
      24983076 2e80dc5a 30be59d3 31d7a709 374f7082 3e4e5d34 49def0af 4bb7f6c4 4e92871c 50704733 51ceb96c 556ec0d5 57206217 5a7afc4d 5c4fedab 64786318
      6f2bf48c 6fac2133 7aa01ce3 86a47861 8990a012 8ee9a2cd 95b6f915 976de3f5 9b1b7c8e a0ed2072 a3973faa a44d59cb aa262476 acf71d4e ad758cf1 ada0384b af36596c b57b515b b8771a24 b8a6e734 c28ea5da c2eee050
      c4f6f0eb c53db974 c924e6f5 cd049b4b cefa9b56 cfaf8b75 dcb55866 dee197f6 e4fc3353 ecd2f79c ee2da2b1 f2537c73 f52c7b55
  hardswish:
    y: |
      03110ee1 060ce207 074f78ce 096d8b07 10a55561 127e4f81 1a568e94 1c9de775 20463c8a 24bce32d 256ba713 2a5d84c2 33b9c07c 37e600eb 3852e2b2 3a5e2302 3b8dccc4 3db5ed72 3fb11841 47f3fce4 4ebaacba 52c920c3 56687c32 5669597a 5b4872f9 5c8e5d92 60cdf0aa 63c431dd 6507291e 693f9b0a 6d2f14e6 6df3363c 73cdd4c9 83fd22c3 86492ef3 87db3267 8be4f8b3 907347d0
      91a84e9b 92690ab9 94c9b313 9612a9f3 97736c60
      a3eab9dd a74ac064 afff2f44 b4cff3c7 b611a56c bd5fc731 c63a20db c9ea9cfd ce5c1c10
      da9318cb dd8b5ce4 e0216bcb e3bec423 ea724095 eb73b3c9 fd661e86 fe41fc0c
  hardtanh:
    y: |
      0053262e 0079fd05 04f35f97 05a82fc6 0644d795 0d52550a 0e0c6191 111d082d 1ec2ea36 2123644f 221bf83e 29c1d4ab 2e5563fb 32f9483f 3561b61a 35c1bb44 3cce4fde 42bb10c9 46d1960b 48e691ea 4aba22b5 4bc622e2 519c3818
      54b15bfb 62947260
      63da3587 63e4e6dd 64a54225 6583bf28
      7279b258
      765253ab 7a1e5516 7a6441f6 7d3a0e7c 7e5dd52f 893eb378
      8aea8892 8cf8cf50
      8dc6286e 90005f8f 9106c57b 916679ca 9243d863 92f4f121 9437c9f9 9737c2af 97f68ddb 9e7f717b a0f199e1 a592c2e5 ae13467f b15074a5 b266cbb6 b8769288
      b8d98805 b9ef1167 c8791263 d1ae3dda e1cda8aa e6214341 ea8d16ff ecc7d60e ee9f94c5 f170bf30
      f4f4f3cf f5d0c689 fc3c5841 fd48d431
  instance_norm:
    call: |
      b4db6b13
    y: |
      0078b4ef 02ce8773 08788ea1 0b945722 0df4325f 108d5fe4 174ac050
      1ef6fa9c 1fc24786 2156b01b 21e58eea 22bdf923 22fa59cc 251e5cb7 299ae379 2fc68374 3634d640
      3a3cb4fc 3c2e6899 4409b069 443179d3 449e81a2 453931ca 473c6e40
      56410439 5ab6f9dd 64148c03 645b2c3b 712d244d 7307558a 74bbd0cb 75481712 7b964e53 7bc862b6 7e0a2170
      81c67885 90a1f550
      95b83b13 95be64b4 966bc88e 9b79bbf5 9f3226ad 9f67573a a14ab146 a154665d a4e3d2e7 a8abf285 a8b8dae6 a8fe057e b778b266 b920f5ae b9836f07 bd9c919f c2cf5350
      c588d97d c5d33cd6 c7c54c89 d1586d9e d50822fe d9b64bec db71dec9 dfe4a95a e3fd9ded e55de17a eb751a3b efbadfd1 f182a832 fccfd31c fe17b785
  interpolate:
    call: |
      073c2de7 11939cc5 1768b329 30a1b2e6 3142f36f 47b426d1 4fbfa737 4fcd7c0a 5cb03535 6826b14d 870e9574 91922e84 aaae9846 b798655b bf5d0e80
      c25b500f d1dd6aa5 def99ff1 ff3223b0
    y: |
      01341d30
      02f94ca7 0319fcee 04251869 047396cc 08ab0730
      08e1edac 0a5f328c 0a7f571f 0c1ec941 0ec500f5 10eee732 10f0488e 10f27f72 1237dd7c 12af8395 134d89fb 15700461 157d8a66 18232ab5 1859bb05 191f0fb0
      1949d43d 19de4962 19fcd2e8
      1a0bac42 1b978187 1bbcd939 1bdbf6ee 1c024389 1ce5d569 1dc0a5ad 1e0962d4 1ebb52f9 20d26790
      23650dc7 25590251 2648d4fa 27f48a43 28441529 28e839c2 2c250d11 2d993b31 2ddfd6db 2f20a423 2fb269cf 306dc604 313bf4cf 3193cbaf 31fec769 33eb15df 34c436c4 3545d115 35b5b96e 374d049b 37d4baaf 398fb417 3a23b322 3a471b64 3ad0c471 3bb16f3e 3bc790de 3cced175 3dc60674 3e1f019b 3e3901bf 40a31195 40c7b9d3 4185bd71 4187b490
      443cbe1f 44bdbab5 4538139f 4540bf93 456cf378
      478060ce 4907d035 4adc65bf 4b4fb711 4b90c58e 4e203c35 4ec28970
      4fe7f9b4 51f34fcd 527df38d 52882692 52fafdaf 53ad56b9 54063fb3 5433773e 554f748f 56f3f80b 57320a70
      585a0e65 5a83a774 5ed5fbfb 602d38d0
      6046871a 612df776 6377970b 63ddd6ff 6659b8df 66c8a4c4 67b930df 682f2122 68ccfe4a 6a6e4585 6b4082cb 6b5bbb9a 6c3db528
      6c7ee32d 6d1d2d46 6d687f6d 6ff0a6d6 70d9c76f 71091223 7196148f 73c80dfb 74170284 7467bc19 75679e57 758fc173 7620a127 76f9b631 7879ee10
      79e391dc 7ae2979f 7cb04512 7cfc047b 7d9af044 7e5045ba 7f8c801b 8254f82d 8275786e 836e8c8e 862ab0bd 86349175 87e4da73 884b59c6 88d31493 8933a5b5 8a3dd784 8b0e40b3 8ca5af21 8d8fcf81 8e30566e 8ef7b866 90615847 9230f3c5 92eee562 94168a23 9468ae27 975b24a7 9883336d 98e4b8c8
      9a3914d1 9cf2b757 9d7f2800
      9dc20571 9de64c39 9ea15d2c 9ea326a8
      9ef351be a00f1734 a025928a a07dcc09 a15361f4 a2f26409 a35b3c5c a3a98ae9 a411f28b a4a1e78d a51e0e81 a5667dec a69cde8f a6bf0a07 a80695b2 a8764def a8c1fea8
      a9d706fb aa62a646 ab81f80a ac3f385c b0f71c95 b193b769 b3725e0b b6119070
      b653ec11 b79919e3 b7a4be69 b895445a b8f61596 b990ec5a badffafe bb4169d7 bc48442a bfb1cc8b bfdd0e0f c04a3b83 c1a13791 c276b721 c3ce1e54 c3df82c1 c4e4e46a c5a8ee61 c606e98b c67432b6 c6c3145b c7511aa2 c7cad94f ca8fcda9 cb304935 cb5d7a6d cd955f06 ce6799cc ce7fb350
      cf5324d6 d12fd69f d1c8b290
      d1deacf3 d1e4118a d2f8af1c d2fbf9de d343d7fe d4e6f6ae d53f2d2c d57ba0b4 d65868a4 d97892ce da318968
      db6a9103 dbefb269 dc1c7c38
      dc8699d1 dd5d6742 de2e11f9 df6cd1aa dfe6df5b e205a215 e2b0fbc7 e33c03f6 e3eb8fc7 e4067f16 e4dd26ab e509f061 e6dfa65c e843450a e8fe46d9 ea6a51e2 eae1faf0
      ecd149ea ed4592d0
      eda442af eddb8610
      edfe8980
      f327be57 f583408d f58353ed f5f9d86a f61c225c f6fe200f f80b425c f8aad817 fae0774d fca677d3 fcb433c2 fd2c2cf9 fd5ccd69 fe838e85 ff41d87b
  l2_normalize:
    call: |
      0cd56cb9 eaa113c4
    y: |
      00585441 00b23a8a 0196a8c7 0a55588d 163ecfbe 1e813a52 1ece9a7c 25b8bf87 2714dc76 2d8f5e45 32726ef9 3b6cf7d4 3eb8bbab 40ca7b3c 438cabfa 4398607f 44176c14 4555f124 47f723c7 53eee508
      54ad554f 54dda930
      55c0f30c 56e0cc42 5efd3fec 5f4aee4c 64ddd7b2 6a1a4ea2 6b2ef3b8
      6c21166b 6e5780b1 7065eb92 756400e3 75a0bdcb 76035002 7753af14 7eb084d5 82e025c3 8b0e8ebe 8b1fbc8c 8b5323d4 8bcfbea1 8d84fb14 8f3202af 92000807 9675923c 98964bd6 9a62d6f5 9b66dc33 9ba880ff 9ead131f 9eb90584 a01a08f2 a920d1ac aace7516 abd1268f acff081b bbb3687d bd740f30
      bf5e8a9d c8ceba80
      cc055509 cf0d99af cfdbaa69 d08944c1 d6f194f9 d97b2f61 dd8f8ed5 df6fd75d e2899203 e3170787 e81c411f eabf5e1e eb858189 ed2e5146 edec1ba5 ee54c3f9 f62e556a f6dcb727 f929e7b7 fecf4b2a
  layer_norm:
    call: |
      a4d7d5aa c2f9ff84 cd8fa73a
    y: |
      03c60a28
      04c71d2c 0876ae24 0b201f3a 0bbeaaea 0bdbf986 10201b16 13961e09 17071e48
      17c1cba9 18074935 18dd9c19 1f302287 20943733 20cfbf01 21564a7a 2a75d923 2be818f2 2c3c7c6a 2d3b94ba 2ec0f4fc 31a7ea43 328ecd85 340bcf7e 371e7252 385581e3 39209490
      39a03894 3ac79d60
      3b747f1c 3dd8d5fb 3e387349 3eab7ac6 3fef7a0c 40da4427 4318a89d 46b772df 46dbb37d 46e4d78f 4783cfc5 481bf757 49b5c11f 4a50f5f0
      4d271049 52e1627b 53b62ac8
      5818acb1 590d81b6 5a4e06e8
      5ad066d4 5c40c0d6 61f038d7 62c245cc 6509409c 68562de6 6d00c0c2 6f72c830
      70b9d157 71d9d060
      7675e1af 79c423ce 79fb0298
      7a336080
      7ba1fd09 7bd98c76 7c003d42 7df84777 8369c2b0
      8551b6bf 86b61b07 8b8e465c 8f792e33 8fbc59e6 908e4270
      96751871 9a916f31 9ac40576 9cbeb7a1 9ce1705b a2536247 a37315f7 a5962e03 a6d98d45 a6f4eb76 a76282dc a7b280f1 a8f79d6b ae673b69 aef95b55 b12fcf2f b2002f62 b4f01698
      b56ea9b6 b5eb00a8
      b5f307b2 b6cfea88
      b88afd2b c2285456 c3aa3191 c3b6f1fb c5382e0c c6126263 c78ed7b7 c8c9ba46 cbfc7c23 cd97c92d ce70c0dd d3da092b d478e2bc d605d09c d8b6f5d7 d9c1d989 dc56420b e057e420
      e19c04b4 e1ca2f40
      e2dc4fb8
      e2e4b949 e3769614 e443dd03 e6561a3d ec6ac1a4 f1be0d87 f5c8da28
      f6ae9d88
      f72086b0
      f8a1a50a
  leaky_relu:
    y: |
      14d9ecf8
      1a72edef 1b589874 1d3eff55 1db2c393 1ed29456 29b44138
      2c55afdc 3f37487e 49071abe 4a4fc8b1 4ff51afa 5ad05a4a 631ee07b 6781a9db 6ce931cf 6e6f8f41 6f2875ed 796e7cb3 7e4a27d9 7fa274e9 8a21944e 8cb612d8
      8d4defbf 8e5107d1 8f9d3530
      9276ecde a230a1bd a3cedaa6 bcc39576 c9fac87a cb99fc88
      ce622bd3 d7f2d6b6 d8e2f261 da3cd85b dc2883ec e06eb145 e231a5f4 ea8db8f1 eb5174f1 ee59b6a4 ee7a4690
      eff10d48
      f218e637 f3582181 ff4c71e4
  linear:
    call: |
      1d9765b1 94394346
    y: |
      00f258e5 014fcb90
      02662457 045edbf5 098ac79a 09fc94b9 0b49d9fd 0be944b5 0ed0c7f1 15164c53 163034f3 170489e9 1b5cda60
      1c481f59 1d1307b6 1eb2fb2c 20647237 22a8f0b3 262f9b6f 27027045 2e2dda64 2f5a7873 33c59ad9 357e9d44 39a8f49f 3c09143b 4005d676 40e5313f 4202a6a7 42f3244f 47468d85 49f7bdd6 4bd4b8bd 59c12582 5a720c27 5f882b67 5fb3774c 5fcb2731 6316c4e8
      69a57500
      6d208ae3 6e58f1aa 71560028
      7249a1ef 731460bb 7d49a3be 826d828d 85e15d95 86f00d5c 87b25b3a 9190adde 928bc880
      96395c11 9695244f 971ec5a6 a47f518e a531ef84 a7a7c09c a9df0882 abd28a3c ae1eb564 aec5519a b02b8f12 b0343110
      b0711c72 b316365a b3f1d038
      b5f456a5 b829c2be b9befd0b bab507e9 bac02840
      bfd00216 c180faab c4513b87 c4e9efcc c6d72023 c7425900
      c772c764 c8e57b4e ce72161a d1813ab8
      d4def198
      d77bb170
      df435af2 e287694e e648aca4 ea3e1e72 efeb87dd f13e1a5e f1e36fdb f7e5c4f0
      f830d602 fb3360f0
      fcb633e5 fea043ba fedb1206 fffe8440
  log:
    y: |
      02c3e4f0
      09d68572 152420b7 1904ba75 1ade2e9d 1bb04130
      1da4c3cc 1efb2748
      203e8f3c 22e595dc 24453924 24a81815 2a9f1ff4 2af03506 2b634786 2d2ce496 332c0e48
      3dd76ad9 401679ac 41dddfcd 45bfdbb6 49669beb 4de6c7a0
      4ee64eff 5080c621 50c7fada 519b1422 52ae073c 57494e3d 57f32879 58b6d3ed 58e6bfbe 5b27fb9c 5d324577 5eb7c1c0
      5f2fd56b 64d649f6 65ba27c7 663b82e4 6f7448e8
      73c95ca7 7408fe42 78745aca 7b209674 7d60bb32 7d8102e2 831a74e2 8b23f6ef 8df7ba6d 928cdf59 95bd83f6 99a512e2 9c4fe856 9dff3103 9e2d8186 9ff0d5db a452694e a461e5c3 a68973ae a6a01024 aa009c7d aaea64ce ac2ab2ab ac3a5586 ae4e14f6 aebde38a b15c797d b4d8efe7 b69708ae b7de850e ba8325ec bc1d2080
      bcc55ebe bfb7bdf5 c2dd17d6 c9bf5cff ca5fffc4 d01f45a8
      d1f01531 d99829f9 dc3fd7f9 ddb5be01 e01fff89 e570fa1a e61bdcbf e7e0e8d6 e827236b ec875ad2 ecd3d7e5 edf21208
      f0666f42 f310d227 f4c0061f f5cc9c4b fd79adc2
  log_softmax:
    call: |
      4adccee1 8abd326b
    y: |
      009991ff 04c1f61d 0591c227 091c5adc 0a066f0d 0afb7995 0b32d217 0ead3f85 10134aca 1331e5a1 13f1f002 15bc9c64 163df1a7 180eb964 1e507fa9 21f1b1d2 24145833 27cd1400
      30b8ccf1 3247a4d5 32773ab1 3742633a 3cb90393 3e0c816e 402c3be0
      429bc2c5 43b87503 4480c7e6 46432c27 4651f619 466639e3 4667acb4 51797458
      52337228
      54719af1 57f35732 5acd9754 5b423758
      5b70d67b 60757fb7 618a8968
      61ce7587 62a46527 62c3860c 63b11ddf 6634f135 68026b35 6876db40
      6aae0224 6b21a228
      6bafc238
      6dd7f711 6fc69a95 71fe789c 73038309 7421a12b 78b119f3 79a4610b 7a5eee66 7c5fca24 7e53f444 7f209f16 8453fdfd 858a7a64 85f64d17 87c0000b 87c029d5 8aa37fb1 8bbba6e9 8e48e256 8ec718d8
      9579283a 9814d20c 9a237dfb 9d957c41 a51ea5df aa328be6 ab27f31e af8d0624 afc78bc6 afee50de b5e98041 b924f92d b966140a bb919b62 c08d3034 c40f914c c52a89ff c6c0670c c80f7f3e cd072ce6 cd377a51 ce06c750
      cf38a572 d1185ee5 da5219cc dae17bdd dcca910d ddf8460d e69c3e00
      e716f5a7 e8141453 e92d9342 eb039d23 eb927764 ebd39f0e ef5bfac1 f3e594d3 f8065ea2 f8b8fd93 fa7ef75a fc40cacf fdab0761 fe4c2428
      feb132b0
  logsumexp:
    call: |
      2a721485 94e983f4
    y: |
      0004ce36 00929190
      031fc7bb 05eea50a 088b0edb 09ae77be 0be82dfb 0bff61a4 0c04492e 11c33074 1452de92 1508e868
      15666388
      178ec88b 181fc397 19d89a57 1a954782 1cb20488
      20171ca3 2220b354 26ff2c7d 2706b3d7 28d6f3e3 2a53d225 2e87c4b8
      2e9d1958
      2f1d19f4 37a8f702 3a385dca 3cc6ecc9 3eec35aa 4027841f 4235e864 44a47f41 452467e4 457311b7 464a9709 46b20790
      4a81e2cd 4d16e504 4fedf9e7 50a467c5 511f6293 546fb857 55e05816 5b2ef654 5bbbe943 5faa57b2 61742e89 61b4312a 62b3d414 6387690e 653f1843 67200c65 693aca42 6fc9c2c2 71d45748
      733e681b 7385c15e 759aa620
      760400a7 78abc73b 78bfc1e5 78dd3cd9 812dfb9d 82b35d1a 8353d977 8587aee9 86a724b5 8881f452 8989669f 8b4e2ad9 8c1c9a86 901c53c9 919c458a 94f7ce2e 960489a9 9989da3d 9de63006 a519b051 a5c52afd a6a66341 aab17a89 ada9f682 ada9fe3c af0cb4fe b1933a59 b490d9a2 b62ac51f b62ccd2f b9a1b8b9 b9dafb8f bed7e315 c327f0a0
      c4b5ca42 c53c571d c5b07fbb c6610595 c9fdb633 cb89297a cc226f84 ce8f0077 cf936e35 d0892d56 d2f0720f d559a733 d876b118
      dac048a3 dd3554e2 def8517b e0e5832f e42a46c5 e984c8e2 ea30bc87 ee69c2bc efc1a6e3 f5572cbc f5872e91 fbbbbbac fe64621b
  matmul:
    call: |
      3dfa0857 a23904c8
      b616ea64 f46734ef
    y: |
      070aef2f 086d4606 092549e3 0f647500
      10256abe 13fe5f32 172e5cc6 184c8ae3 19d3ff89 1d24791a 2256fb93 22ccbbe1 247e15a8
      249024cd 24b88fb1 25f03bdd 269d3a2d 2a5a8430
      2c1dd322 2cc5a225 3113c5e3 31d70c35 3252ee1f 337e74eb 37a9f03b 3b292b7b 3fc55a59 3fedb692 405f6b22 43bc5b5e 44570005 46b21cdf 4ac31581 4ae57ddd 4aef05a8
      4bf4a0bd 4db629ee 4f2eb5d2 4fea4f5f 51335ff9 519eef46 56e9267d 57c11ab6 584b3203 586c84e6 5ab3a017 5d1f8f80
      5f09ffdf 5fdce918
      61455cc1 65095fd0
      67232c8f 681de3c0
      6996216d 69a6bc81 6b074e82 6c1c072b 6c579117 6d109bad 6d94bfc8
      6f706efc 71cc2790
      728ebf8d 753a6aca 759002b8
      76df3e41 77eb835b 792b8ed5 79ca84d2 7c689ec2 818d3777 81f74950
      8273931c 828d8a47 82d2f093 835cdee6 847e1558
      86510756 870d5f2a 8934ebcd 8a658c1e 8ad4d917 8c199fc3 8efc8319 95f2017c a0282461 a1d8beab a1f4ae82 a24bdccb a2f007aa a3263bad a4190ed1 a4d61651 ad85a7dc af60bb06 b016bf76 b1841b14 b3b144cf b63818c7 b9017453 bb20d7db bd92f7b6 bdde9d7e bdee3782 beb2f8ee bef134c7 c1b3a722 c31ead86 c5605188
      c725a1ae c72a6821 c72aeac6 ca3250e3 cf12e3e0
      d0c94815 d1376ece d154024c d17383cc d22a6790
      d4ca0056 d4eb4045 d94e4896 da0978cf e154fbbe e3120fd3 e35afd05 e4534ce4 e453ce03 e67dbf95 e6b24096 e6cb1449 e829528f e865dd7a e8c88411 e99324a7 efaac525 f61194b7 f8e7b439 fac400de
  max:
    call: |
      316a7ead 38607e28
    y: |
      0046d7a4 00c154b8
      05dc3303 0fbb22f0
      110dad16 1410c700
      1c5906d6 2406ac8f 25ce248c 295836a2 296cb1c6 2b2868f6 2c2a68d7 2d7ec224 2df263d6 2fee5166 30346154 31743377 33fbbfdf 34ed46d0
      359fae90
      382992fa 38763877 388f2c45 390c6cab 39e988b5 3c49dde8
      3c95ae15 3e0077c8
      3fb8ab9b 41a9bb9c 4290f590
      42e4550b 45667e76 4d586bb3 4d5a8868
      4db00ee6 4e027a37 4e87d134 4f5a31b5 5004d3c8
      50d4d1e5 568ed2cb 57b0635c 583e3739 590c98cc 5b5f5c90
      5d123563 5dd0d38b 5f259a94 6136371b 64f8c8c5 664a579d 67a8cbbf 6a8be14b 772cc855 772d72ee 77d24232 7e8f9b9d 83614bdb 86be926c 87d3b661 8e9b756d 8eabeb09 97359547 988b0253 9b8b5609 9e46fa82 9f8a703b a57398d8
      a587336f a5ed8393 a6552bd3 a7c56163 adbbc571 ae6bd0a2 af790ada b0852a29 b0e59ed1 b1274644 b1d123cb b4f89ff3 b7a4078d bb647635 bef04fe8
      bfbb9c2f c33a1f94 c4f7d3d0
      cef99f8f cffa35b7 d2c2fe86 d7a21516 d8fd2283 d99b43d7 d9c99f99 da260cb5 dff492b2 e0374488
      e0a79abd e2a16bf6 e3c4fb40
      e563283b edaf5b81 ede0aea4 f084cff9 f386afc3 fa74c463 fc39cbfc fc7ba811 fde43614
  max_pool2d:
    call: |
      1ee73ef0
      22f6508f 2617a18e 447602c1 462216c6 50cf8880
      622afc33 6678f632 ab8e37da c043c0b4 c188ac2b cb1cd10f d0190387 dac01a51 dbd127db dd18926e deb7e904 ee4fed84 efa824d1 f3b65751 fbc1290b
    y: |
      02f87036 037233d3 04706b03 04cf6e5e 0794f26e 0804ceb5 0bffac2a 0c91b797 0cc4737e 0ddb1702 0eec24c5 11b7ca23 16502da9 16648e5f 1726e4f6 17e511a8
      1830a2eb 1834cdc2 19680509 19cb9538
      1b5c66bd 1ed47009 1f605b8e 2186ec56 223cb428
      23f1d386 24928ad4 2a214786 2a3ef81f 2cc5b295 30cb5e8d 31660fc5 31fb75d7 32daf950
      3381b74c 345d10f7 3502716f 35db69c4 39427fac 399e2f15 3a42c32a 3c868290
      3d9bdc55 3e8fb1b5 3f9d1a9d 4a92839b 4c6120e7 4f5a8b3e 51ad42b8
      5277fe1d 54cb6b7f 5529fa88
      55709d2d 55a4ba61 5a7348f5 5a8870d3 5b4946eb 5e8d5301 633ad308
      668a4233 682dcf22 69faf394 6ced6523 6dd9d839 6fd786f8
      7161a422 73d3eb83 7703566d 7705e1bf 779715db 77ace4ec 78bb7587 7b891395 82f37be7 831bb951 8331a95a 869e26e2 871e4a11 87953401 87bcbd1e 8add75f3 8d389520
      8f4226b1 93d49ee0
      94154ffc 95a1647b 96a5ccd6 985a389e 98894d79 9a027458
      9a561f21 9ae110dc 9cef633e 9d3254a0
      9d71b682 9d8ea11f 9db7c4dc a0cd038b a25d70f4 a5592d83 a707064b a8964b52 a9b1233c ac93adf9 ad7c5edd b851373c b9782c7a ba8e61a5 bc0a71f3 be09577e be6f2986 bf01fb1a c0f0c1b2 c2fb988c c35dbb65 c3dbb96b c52f1805 c73d2fcd c92c81e8
      cc75ea3c cd0d2ff3 cf24d6a7 d26d0027 d3c93f0c d4a41f2e d612e695 d842a921 d8c8bc99 d92124e2 dd7a914c def2609e e2153c22 e2c543f7 e4ad8c85 e4fa120a e6b95859 e6e212b1 e7e1ffbb e8a9944d e8ab29e9 ec48759f ed5fe725 ee4b9250
      efa46174 f1498773 f1c6631f f2b6cc2d f71bd737 f769159a f809fe03 f8417963 fc055cfd fd9f3030
      fec014d8
      ff766037 ff859858
  maximum:
    call: |
      def520f4
    y: |
      00394c48
      0163ece6 01abb2a1 04065ba9 04e04775 0bff20e6 0c2e6f39 0d221b3d 0d91d4b3 0dc475fa 101e869f 11530116 13279607 13dabb59 1447debd 17cd4561 17f4c2d6 19aef840
      1a424995 1c085cdc 1cb91f83 1ed31fab 21f6750a 22588b00
      25d97977 2700289e 28567583 29df4232 2a6807a6 2b295e77 2d8bfb50
      32dcd013 3325e179 34a22c1d 371bab59 380d70c9 3bf9d665 3cf69129 3f85e8a5 40bdcd83 44a999c8
      44f77fc5 4638c510
      48c309c6 4926953c 4cfb1bef 4d8cae60
      4ebdf5c8
      516c1975 517abae1 53c09be7 571a87fa 57487bac 583a88be 5c3c35bd 5cd1cfe9 5d1ff14b 5d867196 5e5bee94 610070d6 636e86f7 63b12195 6814ecfc 6a0f71ac 6cb49545 704f4ae2 729724bf 76356051 76bda5de 78677e72 79698685 7ad8a6de 7b32a92a 7b43ac7b 7c586993 7c61f216 7dc9ff3c 84f8175f 86207902 8633baab 884a1f9b 8cea6622 8d0139bb 8e6ffb63 8f93c694 904a5ca2 90741778
      90ac667f 9124efd2 94754b43 993775e2 9d970c5b a0e7bbb0
      a59a9378
      a777c65a a87cedee b0402278
      b0e877f3 b56c5597 b5f3bf2f ba0aa875 bacb05dc bb5a4e9d bc2d3cf9 bc74547b c01571a0
      c5078c13 c66b8dae c73b6b46 cdd50837 d050fdbc d41dc835 d4c4308a d595e6d9 d7c51d62 d89b8ba3 db4c5598
      dca8624e dd681f8f dedf5a1b e0f08300
      e5e45cab e8146e98
      e8894676 e8bf0161 e93aff24 e9dd869b eb569595 ec2b7979 f2c539ec f80d1464 f847955d f8993284 f9f42c0f fbf2a9de
  mean:
    call: |
      5ca52cf5 9f9063b4
    y: |
      0091cdbb 01796a5c 01b7a05c 0209aa1a 03d7d539 0473c418
      0499028e 050ac300
      061d6c94 0b7d2e76 0b7df46f 0df0e535 0e651c23 11eca7c2 1253e0ab 13e82033 157df3d7 188f13bd 1a652cee 1c0b4140
      1d654300
      1e1f83c8
      1f2b3ed2 20cd81fa 25e90024 28d9c92a 2bb60750
      34105168
      3611ace0
      38749f3f 3d82238a 3f30b146 417720b6 41fbe05d 426b46ea 46a215ce 4e5d87a4 5028140d 5850fcc8
      58822cb3 58e62e9e 595a98a7 59c87f71 59f72bb6 5ad18169 5b618982 5c1341eb 5e69a44a 5f5d1950
      61d67c20
      6a0dcec9 6d3e6fcc 6e077dfd 6ec8fbe7 6f7ffab6 6ffdb96d 75c8ffcb 762ff464 794b0739 7ad79baa 7ae705ce 7c53ac9d 7cc730b4 834a8991 86955026 8aa7c4f0
      8d22783b 8e505873 9175fadf 92c18eba 96070d5a 97e0b4e6 98befacc 9adb87b9 9b374d83 9b65b389 9f8e2e6e 9ff566fa a0878325 a2317a9e a65e1526 a8f7d3da abea44ed acb93fa6 ad40760b aebccabd b10c840e b2a31bcf b36747cb b4b03c59 b4d35db9 b56f3916 b6a0e79d b6dc1b57 b91666af baeada19 bd5e110a bebd1433 bfa7ae2c c1efe38e ccc3c282 cde2865b cfcc2a02 d15e5d99 d24048b4 d5f408ed d8668610
      db7ecef2 e1caae6a e48d665f e6c75e36 e9d21ebd eb9c636f ec15be07 ef53a685 f0d29ec8
      fd090d72 fdda5838
      fe2eccfc fefeced1
  min:
    call: |
      0e2dbcbb 7fe21b07
    y: |
      02a08443 042e24fe 08b783fa 09c30eca 0ad86c86 0b39de82 0b826696 0bee1bdc 0f21de36 0f3817a0
      0fcf9c5f 104c35d2 11424def 146dfcb1 16d32f36 1731145f 17d9794e 1e5cb44f 1e8cb662 230f2d7b 27406f85 27ec3f36 2ab3d531 2cc55083 2cfd4d30
      2fbe52b1 371d274a 38934027 3b42f96f 4068b99e 4160b07d 431ccb55 432c1c20
      44c2ecea 4db5b03c 4eceb20e 500696d7 50d90789 52d1637c 57f16685 5910f4ae 5a98a2aa 5d324563 5eb9af92 62756b32 6341d628
      677c872f 689c3ebc 6a61c25c 6aab914b 6cecbc3f 6dbc2667 71eff93d 720f9016 7305c66e 745e3977 79a635a1 7b17cb3a 7ffc56dd 82948150
      83413bdb 83956651 869ee26c 88474b74 89f65ebc 8a7fb67a 8b8895ff 8c27aa5a 8c53a707 907cc54b 908b2324 92ca3cf0
      96c2368f 9b584b1b a08c316f a188821c a308af84 ae094757 ae2fff17 b1073644 b48142e6 b4b0bb99 b4d8eff3 c2e6e2ac c778f1d1 c9bbdaa2 ca366a82 cc241d9a ce8a9a71 d646ea1e db569dbe dc3670f8
      df8283f1 e0e3b508
      e1efd785 e35bd5ff eb0f56c5 ec55e588
      ececf425 eed852a7 ef04ad86 ef3433e2 efd68144 f0f2deba fadbb0a1 fb7b8ed1 fb9c1a2e fe6dfb7b ff594661
  minimum:
    call: |
      bf6af81f
    y: |
      00359062 0330fb84 042f127f 05165f5c 056823ea 064b6c6c 0830ffea 089953a8
      0ad54449 10c57c75 124d91fd 139794e1 13e829e2 14154993 14746454 1ba7ab83 1d48fe4d 22d14063 237f752e 256a5494 2653440c 271fceca 27c7bfcd 2b0017a1 2c13768b 2d39443f 2dc7f0f9 2ed0cae5 2f3f0040
      32021f57 3429a3ff 3702634a 372e2e75 3a8d6fbe 3a9bbf15 3e7d31b8
      3ec72f48
      3fc4367f 3fd2e3c6 420f9591 42a60a93 4358889a 43b7710f 49e3e348
      4c2e1227 505b7a01 535e259b 5372ffe8
      547d7541 567283f5 57269dea 5761327a 5b23e380
      5bfd8f01 5fdb64bc 60a323d2 62401b3b 6377983f 6466bfe3 66e06282 67572798
      69884d34 69be24e3 69e9b317 6cfffd2d 6dd0c849 733d7142 7538d3e0
      76f00f10
      7714573c 779d08fb 784e37a4 7993cef3 7a2a49b7 7c54b5b9 7d775181 7e3a2e31 818f8e5d 821ee85c 86be91e5 8751d3db 88425e70
      88e3e804 89977197 89c00c3c 8b9498d1 8e9d140a 90188226 93638225 93e07a25 945c0295 95cd49d4 97c3fb9c 9b1d8373 9dfefcb0
      a46913ec a64ff1ee ab6c3901 ac37032f b353d193 b611572e b71f2887 b7efd527 ba11d7ca bb73074b bf4c10aa c3218649 c32d3571 c7122290
      c9d7348c ca7072f5 cade3bf2 cc4b9131 ccf004ce cd8f053a cfb9ee9c d25cec30
      d4f38d7c d78f6eb3 d970ad44 dec484e5 dfac8a78
      e19fd96b e6e98f4e e75f745f e7ce715a e83d274e e9ffa3f0
      ec9ee150
      ef10f63e ef89200b f2fc31d1 f482cddf f6b31b23 fc31b792
  mish:
    y: |
      00762824 00b53598
      0a39388f 0aae31f0
      0d47f410
      0e994136 1c97bc16 43790a88
      4606ef61 46cb8526 49b00acd 4e1a7348
      568bd4cb 574bb1c9 57c4027c 69c15d6d 6b0f31b7 6d4cb51e 6ecbf514 6fe9a189 7162fb02 72a3bf20
      75c24e4d 781db0c3 7ac6aa23 7bf549ac 81707e19 82f6e66e 84a30bb9 89d32ace 8a78aa16 8e24e55d 8f421411 90c62572 9121a69a 93d580c2 959cb70e 9a6a412e a5d44eb4 a6793a5d ab6c11b4 b7ce5735 c2a260ba c73b1b19 c7b71296 cb87b4f5 d73c066b d955d2b9 dece6dcb deeb0ce4 e01aff5a e07fb499 e1998af3 e9219bf4 e98f3473 fb1aa191 fc1ea95b fc7156b1 feaa4c51 ffbad828
  multiply:
    call: |
      22b06498
    y: |
      04ab10c4 07569f00
      087dc389 0bc444cd 0bf58605 0c6b3d39 0dbab8c3 10095b8e 1085b089 12f4aefb 13e2efcd 14364c6f 16b92ae2 1794fbf1 1866404e 18a09160
      1c8e4908
      1d165740
      1d63ce1f 21b5777b 22a19013 26c89090
      2884ca2a 289ca478
      2aee1272 2e3569c6 334807e9 376a9bf3 39f9a053 3bd9b5a5 3eb71511 3f265e50
      40f44903 43477b8b 44716a11 45f66f5d 492911fb 494be4bd 49da730a 4c3ee870
      4f292232 51d182f5 555db70d 55ad8055 5cd74945 6279999b 62b6a8a3 685769b4 69bba43f 6c687e55 6ca6f337 6ce49552 6d1bdd86 6e65f2ca 70398642 71db9d18
      7211316b 77a56116 78c6ce46 7c66b7ff 7f1898b3 807a4b64 83123cab 84455c85 856cc0a5 86a66cd6 878f585a 87e341b6 89e55758
      8a6c4d42 8d452ee1 9230629f 9556c8b6 95cb22bb 96f23223 9811ae8a 98983d21 990f286d 9c384498
      a0245e89 a21eaaf8
      a35163c5 a4b43fbc a9aad9f2 ae428702 af554eba b0c637ac b1c9ea0c b3067d81 b5c955c5 b5f77da0
      b7270d91 b8787154 b889b5cd b8af6883 b8d7b38b b952efc6 b9617c0a b98c0f80
      bb9e7f8f c498af71 c651793f c6b15466 c7ff5a54 c8da394d cecc3d36 cedb0ccd d3346b61 d4879d1f d616cdae d90891eb d9a75334 da82347b dd50b0a0
      de594fcf e20e775f e4c568da e693a109 e83914b5 e895b7e7 e897dbc3 eaf38e09 eb1cadfd f34f5b64 f3972a63 f4101fc4 f824795e f8d554ce f90de57e f9e8dd9e fc1b6ebf fccf30db ff731970
  negative:
    y: |
      05741fa5 06810d5c 0b0d81d1 100df5e8
      14ad8c51 184b74c3 245a2c50
      29ae0882 2c47dffe 30ad354b 3c7fc182 3df85c81 3e8eed05 404ff184 434ffe70
      46d70ae5 53b4703f 55004a11 59b46a20
      5bdf9759 5c322206 6d97c823 70004ab4 72605959 75dd6cee 76c7c166 7edf3f66 7f6bc670
      805e8c49 85eb9c2c 898cfc98
      8bdc9bcd 8f6167a3 90ef5bd0
      96f21db6 9b37f1b7 9cbaa534 9f7be116 a08ccea0
      a1a2ac4d ade0b1e6 b054e4c8
      b16c689a b3821a2c b9dd1868
      c94f013c c99034e6 cf58146c d01c8825 d0dd9a02 d2b22602 d5956b12 d5f51e62 d75ea50c e12e6cf6 e58e154f e6d07fed e7d3668d eeac2f8c f1c34218
      fff445f9
  nll_loss:
    call: |
      4c09c7c2 4c9c8733 70790cad
    y: |
      0016e8e4 00597ac1 010e602d 0339b0b0
      064dbc3f 07712030
      0b57c9c2 0dea23e8
      0eca90d0
      0f3bc467 14964988
      2193aa9c 22b7ac30
      2769f9dd 2a3359a5 2b8d23ac 33cf3e81 340bb1a0
      365023d8
      39177f96 3debebb3 47780601 47b5d4df 53c28ee5 57b8b754 589cdfad 59af857e 5bdbc16a 5c78022d 5d74adbb 5d80dcb7 5dcbc0b6 61655729 6249500f 64ada8a0
      654a4116 6757cd27 7128e619 71481017 761f40ab 7d558afb 7effea2a 8140d628
      82a81d16 82f5331b 85ff4daa 89c81dee 8f562759 8feee8c0
      94eeecec 9508078e 95c85129 9cb4ff5d 9d0ab344 a3cbacfc a6f8547b ae18af65 ae6fd3f6 b2538908
      b2b6c685 b3a2ddbf b49aaf88
      b5964dc3 b5bfe7cd b66dee40
      bac58e81 bbe839e8
      c36f445f c788b4c4 c9cae169 ca39d6e4 d3dea460
      d5a99b14 dd2d6e81 e4207a63 ec3d89cd f270e159 f30cd12f f9858563 ff8c2a55 ffdc3daf ffe0947f
  norm:
    call: |
      e6180dbd f2872e40
    y: |
      000b2316 00b6b678
      01fb9722 05a8e1d2 05cf9bd4 05d4faa1 0725a487 07e33042 084bb44f 09da6683 0e6723aa 1180243d 1336dd86 1501173f 16cec9b4 180506ac 1aa8cb3a 1ace1213 1ce3346e 1d031140
      1d1ce491 1e2d7ac4 20725dc7 2203db84 234aca50
      23c629a2 28da2e05 2b36d75c 2bc122f5 2ced2eb7 2e24794a 303b57d2 323135fa 324d2e89 33101e0b 343aa304 35be4f58
      3792f73e 37a02ee3 3a72c92e 3f72cee3 43b5c208
      478b672e 4b5fb342 4bc8befe 4cbbf27f 4e257ad1 537c91c3 55450cf8
      55b9178d 567a4b70
      58c788ef 5a276107 5d5474a7 60ad4886 6121fb93 61c3efba 6347efac 63f91ba7 65d83783 6d86804f 6fc7b72d 723c7326 7308ce3c 7387c271 73d1d13a 73d65778
      73e381ea 7464bfc1 76a939f5 77914a2e 79554eae 7a60328b 7c8814c2 7cfbea36 821e6448
      8244eb71 85672cbb 868b2e9b 87668c87 88ead272 8c858492 8ccb5f6d 8ed76f36 916f6a3e 93398108
      93e98325 94c25c92 95b05c42 9a817f92 9afeae3b 9c21ead4 9d98a3c9 a10e4a30
      a3468a49 a955017b a9e3291a ad497c6e b38b741e b66e2fa1 b952970d ba92276c c08dfeb9 c93e21d7 cd590601 ce301d9b cf75de83 d475daaf d7fd97ed d9954356 dd679571 de785dae dfb4563b e11f1845 e15ffa6c e2eddd80
      e4f9a577 e553eb24 e9e18986 ea953545 eb9e3df9 ebd62671 ecb25b11 ed0bced7 ee12e857 eed49283 ef7829f2 f299639a f38ace9b f51ac1c7 f672fe7d f7dece3d fbf19f2d fcfce9f2 fdc854e8
      fe3a6f5f
  pad:
    call: |
      09b4e929 182cefdb 1d9ef6bf 242accc9 307584f4 42a39b04 72137c1f 8280acc8
      9dd11721 a1d73433 cbe8a7f7 cf0e48ed db51f1f2 efac458b fb5840ec
    y: |
      0033681d 01f68cfc 02490555 0371ba1b 03fa9c5a 05f0bc50
      06d0183b 082b772c 089139d9 0cc32505 0da35927 0e1c5f9d 1035e698
      109211ee 11a6acf4 16289365 1a067425 1f50a058
      200527f9 264b0615 2abcfa70
      2b9931b1 2ce68b6f 32cc370d 32e766b6 352f1a03 3660ff20
      376e43e9 3ad63b29 3b313b70
      3e15ada6 40d01582 46f02805 48595f59 48aa1cd0
      4e155f0d 4f30c3d6 50e9a8ed 5825ef4b 5a71fce4 5c148ef2 627f4d5e 64805cef 652a33dc 66791467 68a0fe68
      6b55b858
      6bf6c981 6cef8bff 6f5d1965 70e72195 745d1d49 78aa571e 7adf3bb9 7b1acde9 7b9e838c 826b0f7e 832de0c1 83e6705e 87476fec 8f9b24c8
      9103bc48
      951d5087 96e09a73 99b46934 9d5bb312 a031589b a3c0c041 a7cbf7a4 aa4e40bf aa99461d af1531b0
      af7d5101 b2977257 b34ddb2a b467483f b65979d7 b7e78475 bb879e6b bc8efa2e bccbf388
      bcddadea bf2bc3d3 bf39e5c1 c141b824 c19847be c324e051 cac9406d ce20deee cf946d25 d123c584 d2d8752d d5145017 d8563b55 d93e362a db386c33 dd0320d9 dd52312b ddbb1570
      de843924 e1de34a3 e2fc5ae9 e511f149 e5298f95 e5e645b3 e9127305 e9ab0189 ea1036ca ee35c016 f0735cf7 f0f4cd70
      f2f5ffdc f7ee84e5 f914049a fc9888db fe0b28b1
  pow:
    y: |
      0244bfde 03881ef4 066ef46a 07daa15f 07dbcd0d 08eddd86 09398447 0b3c2a17 0b888afc 0bad3cc9 0c510761 0d0693a6 0d0700d9 1146cf0b 126516b1 12b14c54 12bd67b6 17766a8c 199c69d6 1aa6a322 1d2c6d18
      1f221e0f 1f3e40a0
      20a57042 21222915 22299678
      222ae006 23dad622 24cfb42b 263333c1 26edf688
      279a8875 27b3b0cd 28bef072 2a28bd82 2ad71950
      2c67a186 2d2a7cb6 2ffc32ac 32f569e1 334136ba 39297227 39c39a0b 3a46904a 3af9e190
      3f578e29 41634acf 41d590fd 4336abf2 454857fc 492cc8ae 49ce10cd 4a1a84eb 4c5a9c09 4d6e6974 51ade131 5406b3d4 560d4044 583539d3 58b37ab4 59852556 5bf97376 5c13030d 5e48b3a3 5fd9f8e2 648b1f01 66128fc2 67a4887d 6d6f5574 6e66105b 6edc1db4 6ffa533b 7167b67d 73aad5ac 73c1aceb 7558a19c 766c2fbc 770311b5 77e9af27 7ba4b4dd 7bbae8d6 7c123f0d 7e4ea01f 80ab9b1c 82021218
      83b44c08
      8485ffe4 87bcef7c 8cd69274 8d7f14b9 8e4f09e2 8f0db56b 8fe46c8e 9113cb97 93dc0b95 950e727a 95f8959d 97e2d14c 994a94ad 9a50e4bb 9b8e39f7 9bf758d9 9c027ec0
      9cf3de1c 9d75834c 9e10baec a1c83783 a25d0ec2 a643431b a76cbdfa a7be9802 a80b47f4 a990e3aa ac82646e ad309a13 af3bd6d2 b1ff0a41 b2468d05 b25a8692 b5d41772 b5fae2e3 b6675007 b6c3f27b b781f64f b8ed89d3 bc4df06a bd9b9513 be42723a c3a374b8
      c85954d0
      ca159216 cadbe171 cba64372 cbe0d394 cc407aac cd9e2f9a cdda4d8b ce3ba349 cf3765c7 d09264fc d21b1d3f d304ed70
      d426b4f8
      d69dbdbb d842d717 daf3f870
      db4b6f11 dd3d10d5 df959504 e114a697 e191e022 e52bb176 e660b967 e6ec07c9 ec0ff406 ed2b346b ee11fe9f f22e2c39 f36c90b0
      f3854955 f91b427e f98adcb5 fd2359d1 fd729e7f
  prelu:
    y: |
      0b1673f6 0b6b1f21 0b902e56 13822ced 14cb9bca 16ddeb95 1746d509 19c8b0fc 1ae0180a 1b718426 246b2577 2d994ed7 31a2ed34 35bc01fb 364e8523 384b412f 3cf2cb09 417f65df 41b9524c 45b0a035 4869d7d6 506e5adb 50d20d8b 50dedf99 531bcd72 532b5316 6385b12d 69b5cee7 6ba71032 708b68d3 7a76a648
      816e205c 82965dbf 879f9fa5 8c023eeb 8c47da13 97cd8015 980a61aa 9d02935a 9f104d8f a03fc886 a551ed2c a707b86b a79c0eab aa8ee94f aebd0ee1 b0334092 b107fd88
      b3154271 b8b57a04 c4210d93 ce8c0bc4 d0c7b82e d61f17b8
      da7e6ac5 db388024 e006ee77 e3432085 e5d86fce e75e6c06 eb2413e0
      ef37024d ef5f1a07 f5a5bb0d f884be37
  prod:
    call: |
      a3e1d624 ac96ce04
    y: |
      00e50de1 02c931d8
      02d4832d 04101fea 04f578cc 07a46b8f 0ba512e6 0da2e6ca 0e967190
      0ea48d75 1260b674 13f0b513 162f6ca4 166c754a 1b14acf1 1fb0e270
      1fbef985 21b6b88c 226e3658
      22ed57de 235a8b42 2398efd5 2469613b 2b4d2c03 2d9d1252 2da4de66 31cf4f84 332570d7 35e26610
      370c9be6 37549fab 3790a950
      3b7a5e67 3ce0782b 40614c2d 4354a53a 4725ad81 4d6df3fb 4f6ee716 538eb807 54ffefbb 566df7d7 567c7b59 57f9cff7 58efac8d 59e74674 5bd644f3 5c446de1 5fc41faf 63b9d167 63ed2d77 6439b2c1 64ee537a 65daee60
      688d183d 69161080
      6c73ac9f 6ce31d00
      6f3046c5 722c3234 75e4ce97 76c843aa 76eb203c 7739453a 77b2384e 77efc1c3 8029582c 82dae23b 83589c7e 850e5e19 85fb1d3a 869b6f89 8d13adb7 8d9ab34e 8ed2ae5f 8edc733c 90590ec7 92cd7f2d 946e91e9 96dc277b 98c4f122 9efb1916 a01bf6fc a048b206 a0782c62 a3ff9bfe a7140619 a8631e39 a8e7c6bf aab0b869 ab2facb4 b0e1fff0
      b4d61190
      b6be1550
      bbe8ee15 c161a360
      c1ad109f c25f796c c28f7b41 c2c86147 c91274ff cb3a0ae7 cd11ec45 cd83cbab cfb4645c d031d97d d3221315 d72fb268
      d7edd6ff d9782422 d989d086 db78fda2 e29aa991 e2db28f7 e3dbc2c2 ee821541 efa3f14c f3bd9f92 fa1a1f83 ff73391f
  reciprocal:
    y: |
      01720fe6 0392437f 039e1989 04f6997c 057c6c27 057ef4eb 09e66c1a 0ad22144 0c8c9f4b 0e463d5f 111b9763 119c6fcd 11cb8952 126e7340
      13c08d83 15a86d6f 1973abab 1c14b259 1d708350
      24591438
      2498f17d 252c3c3d 26b6204b 277560ac 2aaff69c 33db7873 36b094e3 3824c7ba 39b23f18
      3e25a82f 4a01b4b4 508e4042 50b02f49 54e3749b 5c619c89 5e8728a8
      5fb43b16 5fcc7c27 64b9eb1c 652eb16a 6742a6a9 6846f11d 6c02db46 6cd1d7d4 70bb69ed 734e9957 73f9b5cf 741b1054 78bd7f52 78c8e472 792ee334 7bcc7145 8198f0f3 83729c69 8538894a 8665f065 8f1f2bdc 93cadc4e 93e15395 95777111 97ac6bf1 9b078362 9bd72fe0
      9bf2f84d 9dcfd86b aa307515 b2525b3b b40a6d99 c4906471 c8052783 cb7c5a93 ccb83813 cd1998d1 cd819b48
      ce49e364 ce8a7675 d02facc0
      d57a8d26 d8ecc370
      dadea8e9 daf89d81 de56dbbc e1f7d92d e2369d0f e44869f5 e7d001be e898a576 e8a3efe4 e940a720
      ea662b46 ebbf61af ed1c33ec f8593b1c fbafb0d2 fccc7bea
  relu:
    y: |
      0042f053 00d8b731 00e2082e 029b1bd0
      050dda29 08ec25e7 0a372a36 0b5f3d2c 107f9d48
      11bb4cc7 13bed96a 143fda5d 15971b47 16eb9aee 197009ab 1a3725ca 1bdf1ecd 1d441b1d 1da2b00e 204774e7 225e4b1c 23fd4158
      26b27ac8
      282f482f 28f6e7e4 2ce294c1 2e896416 2f57b92c 30a4fc97 33c769a1 34e4b86b 35182014 366d9b74 3c91dcb4 3d16d3cb 3dc88748
      426d2416 47d75e9d 48e0d357 49320dc7 4b6bcf30
      4cf344be 4d92747e 4e954381 5296aa59 55e50898
      56740695 573e1278
      5b40ca4e 5d420375 5d8d3450
      5f24044a 61407021 61c17de7 626917f0
      63e3d4a2 69dc8e49 7028f3e3 70349456 723725ce 759fee1d 7b5598a3 7bd3477d 7f5b1db9 82c6dd32 839c6b58
      8923700a 8a443520
      8ac345db 8bec4004 91f8dc4f 94522e9a 94a30052 94a6f50f 990005bc 9a6aa8bb 9b032f55 9cb148af 9e1e9e47 a2ddbdc0
      a50c3745 a56b30fe a96390cc aa3cc82e ade9d8ec ae98b4bd b1ecfcfc b2025c7c b3600320
      b3c37662 b81194d9 bb89f0d1 bcb1ed60
      bd5704c1 bf512f29 c2304fca c29b6f9e c36b722b c748dd14 c7e865b8
      c969f01f c97fdaf5 cf937d52 d189eeea d1e70f3e d352f40a d501cda3 d9617466 dbc7a3ce df9eb451 dfd4bbb8
      e4014792 e462366f e6566416 e85390b5 e981ae51 ecf8c735 f21a071a f23c6881 f63e1727 f851e657 fdd570cd ff6f8323 ffcc7c87
  relu6:
    y: |
      011238e0
      01ea9d11 03dcf52c 097e0a45 0bc10682 12b0987a 16a7011c 1e025918
      25e61bad 2b90c472 2f30bdcb 3163a01e 3238046f 326bd7e7 3695d82a 3a9ec8af 40ed2603 4b7c79cb 4d9722b4 4e405d74 4faac492 516dc813 569baaf5 582c5b1a 5f514add 6248a99c 73f03aef 79b4af2b 7f72b9a7 7fd12f2b 861b61b3 87476752 887bc8c2 8e5120b9 91998dfb 922cf33b 963b85bb 963ff8aa 9a263349 b1fc2397 b678f4c3 bbc3bdd3 bfcb2476 c5d4fda3 c6e8ba1f cbe3fa42 ce7523dd cee2037e cf6146bf dab35d6c dc40bd68
      dda26329 de1324d5 de571ce0
      e04e4361 e249b146 e38f0743 e8decd10
      e9c7bfc1 f6f88f28
      fefa8c69
  remainder:
    call: |
      e794b93c
    y: |
      00c106c8
      0169b6ed 04fe1129 05638953 07e26ca2 0fadeec3 1297dd9a 13bb1f00
      1470e72c 180dbeb7 1929618d 1e01ec1a 211d653e 228ca229 256e5ce8
      25bd1c87 296a2c71 29ab17e2 2a1b9ebe 2bd114f7 2c6562b0
      2ebea4e7 2f6adcbf 30600f47 31180c9f 34c076fe 374865d1 39cdb5b9 3e737139 3fc76633 43b2624c 44cdfc38
      45d8bfe6 4627b3c5 4b07d54a 4c8a1bd2 4d9bb79e 4e4f5089 4ea2a706 5004476b 55b09641 55c33c21 56217a6d 567abb65 5752cdda 57b0312c 5ee1f8c6 5eed87f2 5fdfcd7f 60220b2b 613296a0
      655e9700
      673a775c 697d14c1 6d99c0e0
      6dc5163e 6ef6f841 6f85d6f0
      715f6152 72fd5ba3 738b966e 74ed37a8
      789f34f2 7b766f38
      7c0b88d3 7ca02313 7ce4aa99 807cf84c 810f6f21 81f31679 83b91df7 873ccbd3 8b5bfd66 8c0dcc5f 8c7c1a8d 8d6dd0b4 90b21622 91019235 94203550
      948d01c3 9585cb1d 98a43026 98f1d579 9a41a5fc 9dca497c 9f3a2d55 a03376e6 a2cde6d8
      a3e59067 a4b31ad6 a6340946 a7480d96 ab063acd ad1008c6 adc879c1 b14e1c9f b1d1f154 b3e72a6f b63567ef b74d71a1 bba2041d be68269b bfb088f7 c1439659 c29cace1 c5af5122 c5e3efe0
      c7c321c6 c8cb5b02 cd7ae804 d03efc20
      d24fba3e d297cad0
      d49e8599 d6cc7a7a d8d23f0d dd112cff deacc303 df18c624 e083f6c6 e10c18f3 e6208027 e6284a26 e88de717 e8ec2418
      e9a02f34 ecd333f9 ed0cfa32 f071728a f355311f f3fc78aa f691bdd1 fadf6714 fb1ab37e fbe69275 fc2d6a59 fcc52f96 fe780e82
  rms_norm:
    call: |
      664872c5 d41159ab fdf7e4f0
    y: |
      01296d86 013b61e8
      070d1628
      09269246 0e51fbfc 1210d129 18d7dd7e 193c87ed 1ab75a0a 1b0b281a 1f449325 258123ba 263a0898
      2ea553c5 2f8aa419 32990adf 36e12e53 376e8358
      3bd33295 4409c454 4791888a 4aa866f9 4d91cfc2 4e63e32a 4f9516fc 4fe52799 505fd4f0
      50834bd8
      516b69ea 527ab7ac 54522ac0
      6052218b 67c3405c 680f08fc 68712404 6e900279 70306f79 73712028
      79828692 80ae77f3 85072103 880facfe 8c612193 90b3aae3 91cfd69c 94237d69 986de20c 9cb85541 a0274ca7 a0e7cac5 a4048801 a4341665 a4e8894d a637417f a90011ef af81722d b024f02f b15a26de b18a24f3 b977d57a bbe7cee9 be1f3b44 c29020e2 c4bd1f1a c6c7153d c74ff955 ca370edb cddcaecf d0fac44c d31b27c9 d346a610
      d4037b12 d7df4017 d91d842c e15d2a56 e1c8209f e3ebd3ed e6a78c94 e9807bd5 ecd313de f0bd275a f0d62d7d f509f4ca f59e303b f67d4b69 fcb15d2c ff6dda0b
  round:
    y: |
      0050fb46 0391bf64 09d907e6 0b6968ae 0e1af9f1 12082e46 14e935b4 1784d773 1c5870d0
      1df233c1 1e03c638
      1e291600
      1e6d5125 26f60238
      2bbb8b6a 2cae41ef 2ef5f707 2f3771ff 2f7ffe98
      37c658e8
      3fe1aa79 41722fcb 4c896300
      4f5ba99b 51e926f0
      55991c34 5d6ec1a0
      5f924fc6 6344a127 65fa8944 6980c21f 710528ef 718735dc 72574e44 73586853 74052024 76a32819 7bf98f06 7d1da404 7f59f6bf 80b27d99 81dd4f6a 83f5f634 8ada1618
      8b192c52 8e7a6fa1 8e857a78
      8f058edc 930e787b 9704a107 9958a59a 99aa170c 9b05e526 a6b1030b b68512d2 b83e3ebd b9b4ab85 bbe8f2cb c400cafc c4f3cc9a c6a87a72 d18f81f9 d5c2097f d7d78a08
      da981274 e1f42536 ebaaf6a7 f405fda5 f49aa3ad f65e4b4d f6f00bfd f9693d65 f9a1d12c faada44c fe34e541 feedf853 ffde8eb7
  selu:
    y: |
      036c7c47 06caaca3 0ce42fbf 0e73fbc0
      0ef25c2a 104676f6 10555e2e 12139686 1c249167 1ea0f35c 24a8d243 257ae10b 2784edf3 2f25e24b 3ad6b4db 4999e700
      4f13927c 51aa40cd 54ad2f91 576c6bb3 5c011308
      5eda09e8
      61deb285 631a35a5 720bd6ef 76ce0038
      7eed3f56 7f112ca2 7f3c6b98
      8de27982 9239acbb 952a8359 9699d502 a2ae5c03 a4b1e960
      a573b871 aaeb3dc6 abeb31ce adcf8905 b509f1e1 b935b467 c5d52bc9 cbead1f9 d01f8ffe d86df57a dab6ef9a e1b0673e e278c605 e54440c3 e893ccda eded97b8
      f1f63c79 f3494c04 f4045809 f6930037 f74d827b fc284afc fc9a062a
  sigmoid:
    y: |
      07a3ef74 0994e895 0af60740
      0ff8e488
      153261d3 1cc00a73 215bea05 225fa560
      231949a8
      2397ed4b 27acffeb 295ad147 2a3225fc 2add7213 3560a905 3bd27988
      3f649a2a 3fb92a2a 40c2d57a 41b6cc4d 437040cb 448f5f62 45307585 47e71810
      48b9b926 4b46fad1 4f65f002 50c2abc6 55e212d1 595fe220
      59b32818
      5b6ef9d2 604af5dc 622089d4 6368aa04 67a41f4e 68a5cfa4 68c81dce 6962760c 6a7a83af 6b86e7ff 6f269e46 738b3140
      73f0c1d2 7dbc36a1 7eba6c5c 890b6b1c 8bbe6d75 8bca2344 8e4eb5de 9286a75b 959cffcf 9aa57ee1 9e050758
      a21ece03 abff184d acc48395 af37e38b afca3ac0
      b05942d1 b1872838
      b98c2edb bd65851a bef4c662 bfbe9ffa c1301dc0
      c274df4d c4eb1fb7 c84ef06a c8a05648
      c92dee6e cdefc494 ce470334 cff1729e d79408fa dddcb078
      de1df45a e088a3a7 e1cc3f86 ef47b42e f132f184 f314b2c9 f8bb0d24 ff75e7e7 ffbc3a61
  sign:
    y: |
      034c0952 040afd0d 080d6d3f 0b51fafc 0e6f87e6 12f544cd 18772e8f 1c9b4fae 307046b2 31986067 3a4b60a0
      3ffec50a 42558721 44fde48a 47a0f730
      4817c488
      4e9426ea 50e880d8
      5448f961 57fcbea1 6604f128
      688ff2ee 6a7bd7f4 726f05dc 74705e33 80c7038e 83089cbf 8bc9a319 8c6b0a4b 8ef0046f 90633d6a 93f312f0
      945984ac a1cb19c6 a56b607f af8dd5e0
      bfa133d4 c191b613 c254997f c41b80c0
      c578f0bc c890bd45 cd9414a8
      d3a1ca30
      d7d3e7da db47fdb1 db7d8cf4 dd9b5f58
      de5a1b7a e84e316e ec10384d f1751ea4 f2b4d79c f4efddba f51b65cc f5296413 f603e3ae f7acf4ad f8fce204 fad8da5b fec98fca
  silu:
    y: |
      000bcc0d 01690eb9 0296ebc9 04abb5b4 0a1403db 0c8a2767 0e5e56b6 101db3b4 179e4af7 253b0605 2640e535 27e21eca 2891f090
      2db9ee17 313928de 32c57af7 37cc8221 3e3ee981 429c5a15 4529ed5c 463a3a1b 4b051c02 4b9c95fe 4cac0967 5049c861 535e1e46 55e7dc2d 5dfdc71f 611813d9 61337e5f 617b2cb2 623c3688
      6843145b 6a026a61 733a6414 790c67b6 803cd6f6 80e02df1 8d0fb558
      9082303d 91e5b29e 92e5fb23 94f8cc15 9922f14f 9b6c0783 9eb537dc a16a517f a79bb264 a8128623 a9408e87 aa59aa73 aac1d760
      ab64fcd0
      b3cbaabb b443025d b44cf290
      b782467f bab4b4d6 bd1782fd bdcafefd c594ccc7 c9d4736e cc895071 d7c7e269 dc26ad2d de99208d e0352862 e12e1199 e4aaee09 e9e08930
      ea5eb5ba ea9de9e8
      ec2ff229 edbc4102 eef4e8c9 f0cea62d f1285513 f5882caa fa539436 ffe687bb
  sin:
    y: |
      058f9600
      081ea131 085597d2 09e1dc66 0f3a3384 13d80850
      14c11897 159c0fe4 17f94759 19175823 199c0c46 27e47918
      29c6806a 38c59efa 3a78ab26 3c73410c 3fe0dd77 42da472f 4628bcf9 4927dfe1 4da9a975 4fdad759 5198b250
      560659ba 58114ef0
      59a3d80a 5bd00ad2 5d03a1b3 5d73017d 5f47c131 64564cf1 667a742f 668d5611 68b50b3a 69b27e82 6ab19a78
      6cc21e11 6f350ce2 708d3061 7497669d 7525ea51 759fd765 773e4b2e 784e8575 7b61d27e 7eb7b78e 7f7a9d29 80713e23 8192b7ec 835b30e8
      849f9364 86dfa672 883528f8
      8fa5b00d 9478a515 9743cc1c 99b2a5c7 9bba8b62 9be721b2 9c6556bb 9e90b77b 9f2bf0d4 a01b782d a75750af a8804114 ac2038ad acec2a8b aecf86c7 b11d3d77 b91ef4c8
      b9b59080
      c1eba2ba c9694aa8
      c9f0a1ab ceba1943 d0909a58
      d3ebfaf3 d6f3f35e d8a4b05f df096295 e03aaa83 e1f7a3d4 e2e1b063 e3886f83 e6464f76 e9b35d07 ea898cab eec4a764 f026674b f1041329 f220e320
      f5ba69d8
      f8c24578
      fb8d6e39 fd37dbb0
  sinh:
    y: |
      01431837 06655f6d 0e17afa8
      102bb923 148bc09a 162d43ec 1f2396dc 1fdf284c 28e10dd9 297aa4d4 2993f2cc 2c117c8b 3f9bb85d 405c1c32 45601442 4c7fe0cb 4d8d32e5 4e4c76c7 4f66800c 598d3e88
      59b300f4 5b681a14 5dbefa5f 638f3f93 659fa717 68ea8fb9 6b5fc257 715b599c 74f3a3ef 7ac4a40e 8044fe52 815324ea 84d8b93b 87630950
      8e06b5f7 9cd36a81 a06a4d14 a55e01a8
      ab544a49 ac794b9e ad37f7d3 afe8a8b7 affc49ae b10a6898
      b689415c b8c8bd76 bdead36f c24d1fd7 c48f31d3 ccc0a96f cda48af9 cecd67f2 dddfe686 df04fc66 df34729f e108203d e29de2d0
      e5a85984 e67b5f7c ee03574d f34daad6 f8999f53
  softmax:
    call: |
      0eb89fd9 6f3719ec
    y: |
      060a3758
      063aa93c 075e295a 091ecff5 09817d6f 0a4d4fe4 0b296002 0d971463 0ea6d203 12817943 16591353 170644ad 17e5c55e 1e44e0fd 1f2d4e17 207a152a 25268ee4 2bc22674 3057cafa 33d626aa 3cb0b42a 3eb6ea18
      3eef66c6 3f9436d0
      41678847 42ed38b3 440a04fb 44a933cd 450d0882 465acad2 4809f8c0
      5159d61e 52c1ff51 56df4330
      594f536e 5d5acefe 5ee4d66f 62dd5da2 631fdb81 635e8104 63ba2114 6726fd1e 6949d892 6f063091 6f99dfb0
      6fd632bc 70eff018
      73dafb8d 774b051d 7788cdb6 791d9bb8
      7ab49f02 7b615c27 7e7b5ae8
      80c45baf 80f572d2 833f900b 868bb3ac 8c9cea3a 8e03c2bf 8ecc2413 8f377fa5 91a01f42 91b931d6 95cc203f 96a3f128
      998262cd 9a55d21b 9b2e820d 9bd7f97a a1683c92 a22bfed8
      a3b42354 a81d9c11 aab0b5c6 ab2ccfd5 abb46c0a abc86fc5 aea5e379 b01e6e70
      b1ac3218
      b29bd062 b3e2399b ba8623cc c0705c12 c10ec026 c11793ae c1b28275 c5bf9857 c6daa167 ca01b7a5 ca583b7b ce313468
      d043ae2b d085c70d d0c529e5 d55a1eba d92791db da179782 da5b2eb1 df757bc9 e2c3ca92 e58f24da e71c1325 e791971e e8ecfbeb ec1f3b21 f013c962 f1fe3402 f2757e64 f28df481 f348cdb9 f41af514 f4bb1de9 f92049de fb2532a4 ff5bc9d8
      ff6cabf5
  softplus:
    y: |
      025fa594 0bdf01b2 0c68a275 0f7f780b 0f817787 0ff38636 17a9d0a3 1a6a0991 1bab3118
      1bde3d6c 1ce10742 1e3a1da2 21163f12 21aaee64 23f9ba84 306983f2 34e4e151 3843ec82 3c7350ad 3ca2755c 3f482e4b 40234772 49d12cd2 4f6e7765 5176344c 5cb93791 683919af 6e0f98b4 7686cbea 76dbd980
      988de130
      9a56b595 9a56fbd0
      9aad6725 9b8c7813 9db170e9 a459cc66 aafca8b4 b03c9798
      b1d9fe8e b26336fb b53f8b63 b9c93edf c00e3014 c053bcec c0e67116 c3cf7436 ce201794 d2464e13 d42dd088
      dba9ab76 deaf4bd4 e3ef4b8d e4486b1b e6a8c96a ed2f9d4f f23f038b f2be8535 f797fa1f f8dfffc8
      fafc98ac fe5ce115
  softsign:
    y: |
      002c247e 02572cc6 031f9ea5 052c9ca1 07bfe71c 0d192dad 10355b85 14fcd4a7 15b4a62c 1b6250c5 1ecee451 382cb2e7 3a29a2a6 3e1536c7 4069832f 4159cefc 44c34654 49bfd3b5 4bf9e29e 4e071690
      4f20494b 51ca4566 575d139a 582ea26a 5ef51d86 60d891a3 66cf07a3 6dc02a96 6f1b3076 70f0fe56 760cc9bf 7658cdff 7ed2abe2 819d125d 8bf791eb 905f3494 934ce704 9513022d 9a6406f8
      9c0eb09b a2d488db acdb0de9 ace38f3a b3191969 bd6d42bc c0802a01 c72e0370
      d08b1a36 d9797196 de803bae e188fa0e e249be2c e62e96ae e7fcc414 e9accce4 eb77d604 f23c07bb f69c7e02
  sqrt:
    y: |
      03c35d35 03ec3015 0668a68f 06d9f7cb 10f4e735 147cf87d 150eb73f 1655a8c3 1a16ce48
      1b0f1627 1ca33001 212f5e3e 23835503 2d91d4d2 2daf9e66 2e641cdd 342eab10
      361fb041 3e778c89 3f14c1d0
      4166d6de 43bdcc3e 44ee050c 48b4e6df 4a3cb004 4bd5f0f6 4ce1346d 4d67f9ac 554b93fe 58f598be 599c8cd6 5aa06ce9 5bd50a1a 60d040dd 6248fc72 680044f0
      6ac3f999 6bc100d2 6d35f440
      6e6321a8
      73fb5acf 7961f696 7973a907 7ceb3088
      7dce7a0f 7dd3d0be 80554c0c 88503019 8a3ad95d 8a65dea2 8cf049a0
      9263ceaa 94871e8d 9a7e3d04 9e372bf1 a31cd68a a7c4a1f0
      a846ae1c a909eb8f ad2bd16b b0a815cb b7978887 b8c0701b b91fb8d2 c0cf9e4e c235f4f8
      c3f62969 c50a30ac c7d12a4c cbc79f58
      cc144986 d474aaeb d4c3ab38
      d5960154 d73408be d840971a d9030f5f dbc16876 dcb24dcc dd14e946 e920d0a6 ea069a85 eb95578e ecb31a1a ecd92cb7 ef820c1f efb84b9a f23bec98
      fa4a95d9 fab9048a fc906fda fcc82c32 fd6213c0
      fe390c3c fe524419
  subtract:
    call: |
      21b8ec4b
    y: |
      000010f6 008f4e3a 04a0694f 04d8ceca 05d7e019 0905bb56 094a10c9 0982d7c5 0c3b642b 0c974cab 0f7b4758
      10292394 117d7a8f 12062977 147f5702 15dd0336 19790eec 204f9e5c 225a02f6 23f66aff 245500ff 25920b94 26651517 2713a616 3132f425 3189f872 3af717d1 413f7ee3 4409c17c 4a219928
      4de8dda9 5042149a 5095b386 541550d9 54686fb2 5574ab05 5603f8ec 564dbb9d 59f32e4f 5a0430cc 5ad2b563 5e3b272d 60e409f4 6170f049 620834c8
      6732a69a 68165918
      6819f0a2 6a47b6a9 700d9a30
      719f60a1 731a6283 74ba7e53 752b3512 75649e8d 764fcce3 76e501df 79bb971e 7e1c0535 81d3c330
      826a4474 82bfffab 858e7a97 87ad3f3e 87baa3f0
      8dee31b7 8f0cd626 8f30f35f 9271c7b3 94f310ee 96bf6975 98e36e79 99390023 9ad9cad8
      9b625da1 9ca811c1 9caead1f 9ef0eb14 a080b7d9 a0df320f a116222b a1618d84 a422ee3b aaf7526f aba2f086 acdf176d adb3f61c ade36bec af08d2cb b01ce7fd b078abc7 b0abc3bd b229121c b2c162df b61605fd b95f8014 bc9e0195 bd24cf49 c408002b c53ea5cf ca772026 cb2f6d11 ce404a6c ce4837c7 d079b6ab d1db2302 d5989c64 d6c0ceb8
      dc542ff6 deaee10c e05ee391 e3cf1f14 e4fe9a28
      e55825f8
      e6b174ca e70cdf28
      e718d9ad e86e1e66 eb60843e ebb8f539 ebc99422 ee4013e0
      f0247100
      f06f9377 f12389e8
      f583f051 f61c3c3d f8201116 f868887c f874aee1 fa70e347 fbcc1ae5 fdb2e6eb
  sum:
    call: |
      b7edf5b6 d97f1f71
    y: |
      000f766d 060024de 06ec464e 08b2fb61 0be0c494 0c38f854 12e400cb 188a46d1 189dbcc6 1a11e8ca 1a37f2fd 1a95e3f9 1c9e9ee5 2470430b 24e9db7d 2825413d 2ce2b20c 2ce66638
      2e5eca96 2ed1bb7d 3035e2c2 303617b1 31a3fa2a 31acc548
      32631bc3 353eed14 35a10db2 361a7785 3796a245 39b136e6 3aca501e 3e60056a 41245499 428e1620
      467eb17e 474b17eb 49ec5763 4a5ce003 4d16cc65 4d9252b3 4eab62a5 5064f08b 515c70e9 52f2af51 5616c849 5703db07 582f9e88
      58f0ff0d 59c44217 5a8715df 5c640388
      5e52409e 624fdaf0
      652cbd48
      6884f7ef 6dbb4cdd 6e31d5ee 73f6238f 76272181 7848dc15 79ed5c79 7bae7d18
      825bbe21 82907c3c 858022a4 874f9162 892356c7 8a593653 8d4d46a0
      990c1160
      9b0045b5 9e802688
      a9bcda40
      ad731faa ad74bbff af64b2de b11d8e35 b318258b b4d162f7 b5d35307 b7c270c8
      b811b214 b8c1b039 ba1c3f18
      ba2ca17c ba9b45d0
      bb60cd4e bd30c46f be801a47 c7e72a03 cad758d7 cd41f645 cff70ffe d10fec27 d65a339f d6b6cf99 d8513b85 d96152ab d965869f dba3d162 dcadc5a3 dd8acf4c de47faf0
      de7c08d5 e853b678
      e9e5dcfd ec3a054a ec6776a2 ee22be44 f25b1bf3 f4378063 f44c670a f608fb49 f7a925e6 f88fa5e9 f8a0f970
      fa058c1b fc05a6dc fdb10261 fe057604 ffa9909f fffa90e9
  tan:
    y: |
      043d7964 04444911 0a0a7e85 0c10694f 0d4f090e 0e0a016a 120dfdf3 12f2a960
      14436127 1ddd419e 20c49400
      221f8ee0
      234d0d55 2943e403 310d0f94 355f44ac 3be2b31b 3cb13a40
      45839e84 462a3dd1 4e513233 52fb99ab 53ee3c73 5a9253a4 5b615eab 5e322a1d 653902ae 6adba8a6 6e3889e3 709fde07 72b1a3eb 8281b98a 89573ea4 942d536c 988776a2 a24b5b68
      a42740f4 a4a87272 a6736892 a7e604d6 abb1caba ac8d294a af11b303 b066a52c b0f1f7e1 bd6a5072 be95a5a1 c80667fd cd4eef9d ce6153bc cf71c652 d0dd3e95 d3d114ed d5d24d8f d5f08e6e d92f5535 de0538cf e53dba69 e678b20d ec1db00a f08a24d9 fb111ec6
  tanh:
    y: |
      02ccc7d8
      043337a0
      05075396 070cad0e 0ebd4414 13bfdf56 15faac34 1721b6d4 19bd835b 1d51e683 1dd67dd3 207cc330
      25c5839c 271de762 27eb67d5 2e422e25 2ee3e3e6 2ff6947b 30f6a76b 329e3064 33ab83c4 380a4a4a 3b918f83 40547870
      49dd84d0
      4a1cc0f2 4b094988
      52bf9b1d 545df7f0
      56265d69 5b2e19aa 5b4df0bd 5f5d9714 62dc3408
      63a25a8e 667c4db1 66f2810e 6830ec83 6d1b9a8b 6de87c25 6f7b7dae 70a5a9bb 794f4417 79f97717 7b1f386b 7ccbd28d 7f35ce5d 83ca91e5 84b3e8fa 86dfc726 90a5ee87 91574f86 91964a46 91b77522 93311faa 934d50a6 93ffad16 9521781d 97150733 975fd4af 992200d2 9b256c6e a29214ad a2cd49c5 a7677582 a8795aa0
      af994417 b4385bee b4604cd8
      b69b9a8f b833477a b9561a46 ba6b9a54 c0744381 c0b697a1 c3bda97a c4f4ac47 c5c1fc1b cb4b7833 cec5a8b5 d027689a d5444a28
      d8a58088
      e1eaad6b e33dd907 e6ef2cd9 ec615f6d ed0adee6 ee871011 eef00cdf f0d502d1 f221a1ac f28f4da9 f58bf0a6 f78a8556 f9cc5999 ff086d44
  where:
    y: |
      02f0c387 0d08fde1 1095dc4c 16bfe4be 21508bb8
      274fa133 2db0ed02 2e0e1d79 2e33a79a 3b68a69b 3bef5f17 3e05d944 40e36671 4640e475 46989572 4791cc3b 47c7ae07 4b0ffe62 50d173c3 519e0c08
      52528241 5254b115 5410eef3 55f7def8
      63978582 6adec165 7f5e561c 8a32ab07 8e0e7bb3 9720d83f 9b4fc17e 9e699cd8
      a1408345 a3234741 a3527317 a6e5dffc acf01504 ad775f76 ae118ab2 b3654885 c78ecc37 cd6c40bf cfdffb26 d4bd95b1 d5326247 da84fa27 e190ed48
      e208b903 f7d4418e f9bfa05c
