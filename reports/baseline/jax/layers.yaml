# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-query-whose-keys-are-all
  reason: A query whose keys are all masked gets the mean of the masked values, since a masked score is a large finite number.
  version: 0.10.2
  cases:
    attention/no-key[bool] @2e20d79c: y wrong 0.959 5.1e+36x (off=96 sum=1050.41/-128.74/0.02), grad:v wrong 0.295 3.02e+06x (off=480 sum=5051.34/-453.45/0.03)
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 0.10.2
  cases:
    embedding/frequent[bfloat16] @e9629d7b: grad:weight wrong 4.24e+03 29.9x (off=3 sum=7.49/-7.33/0.22)
    embedding/frequent[float16] @245d90da: grad:weight wrong 2.45e+03 138x (off=3 sum=11.73/-11.49/0.06)
- id: flax-s-avg_pool-sums-a-window
  reason: 'Flax''s avg_pool sums a window in the half type itself, which stalls: a mean of 0.75 comes out as 0.40 in float16 and 0.05 in bfloat16.'
  version: 0.10.2
  cases:
    avg_pool2d/large-window[bfloat16] @88eb38c2: y wrong 0.703 29.6x (off=2 sum=4.99/-6.03/0.16)
    avg_pool2d/large-window[float16] @c480e15e: y wrong 0.357 103x (off=2 sum=7.31/-8.83/0.06)
- id: resizing-multiplies-by-dense-weight-matrices
  reason: Resizing multiplies by dense weight matrices, so one NaN or infinity makes pixels NaN that it takes no part in.
  version: 0.10.2
  cases:
    interpolate/bicubic[special:x=-inf] @3027550b: y wrong inf 0.5x 27 misplaced (nan=27 at=3cbc)
    interpolate/bicubic[special:x=inf] @5a5f7874: y wrong inf 0.5x 27 misplaced (nan=27 at=3cbc)
    interpolate/bicubic[special:x=nan-first] @87cce90d: y wrong inf 0.5x 43 misplaced (nan=43 at=d4b1)
    interpolate/bicubic[special:x=nan-last] @6316d9f4: y wrong inf 0.5x 43 misplaced (nan=43 at=7382)
    interpolate/bicubic[special:x=nan] @9e53adb5: y wrong inf 0.5x 27 misplaced (nan=27 at=3cbc)
    interpolate/bilinear[bfloat16,special:x=-inf] @0af7d16f: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[bfloat16,special:x=inf] @985526b9: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[bfloat16,special:x=nan] @f9ea8b0f: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float16,special:x=-inf] @b8e31522: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float16,special:x=inf] @40cca77b: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float16,special:x=nan] @ba718cf6: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float32,special:x=-inf] @59db17e6: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float32,special:x=inf] @cd5aa338: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float32,special:x=nan-first] @de17a92d: y wrong inf 0.5x 54 misplaced (nan=54 at=180a)
    interpolate/bilinear[float32,special:x=nan-last] @c9b1b414: y wrong inf 0.5x 54 misplaced (nan=54 at=5150)
    interpolate/bilinear[float32,special:x=nan] @12a7e700: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float64,special:x=-inf] @69ceea8b: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float64,special:x=inf] @8e37e9f5: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
    interpolate/bilinear[float64,special:x=nan-first] @d61edbb3: y wrong inf 0.5x 54 misplaced (nan=54 at=180a)
    interpolate/bilinear[float64,special:x=nan-last] @cb55eaa1: y wrong inf 0.5x 54 misplaced (nan=54 at=5150)
    interpolate/bilinear[float64,special:x=nan] @f8747ce3: y wrong inf 0.5x 47 misplaced (nan=47 at=ca13)
- id: scores-beyond-float32-s-range-overflow
  reason: Scores beyond float32's range overflow before the softmax, so with a scale at the dtype's maximum the result is NaN, not the value of the best key.
  version: 0.10.2
  cases:
    attention/edge[float32,attributes:scale=max] @9bba514e: y wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:k wrong inf 0.5x 480 misplaced (nan=480 at=f600), grad:q wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:v wrong inf 0.5x 480 misplaced (nan=480 at=f600)
- id: the-gradient-of-a-bias-that
  reason: The gradient of a bias that is added by broadcasting is summed in bfloat16 and stalls (4,608 ones give 1,024).
  version: 0.10.2
  cases:
    conv2d/long[bfloat16] @e328e540: grad:bias wrong 3.58e+03 24.6x (off=4 sum=10.46/-10.36/0.35)
- id: the-gradient-of-a-bias-that-2
  reason: The gradient of a bias that is added by broadcasting is summed in the half-precision type itself, and loses digits.
  version: 0.10.2
  cases:
    conv_transpose3d/types[bfloat16] @768603c3: grad:bias wrong 3.6 1.44x (off=1 sum=0/0/2.02)
    conv_transpose3d/types[float16] @6b82a820: grad:bias imprecise 0.477 1.69x (off=1 sum=0/0/3.02)
- id: the-softmax-is-always-taken-in
  reason: The softmax is always taken in float32, so float64 attention has only 7 digits right, and gives NaN for scores beyond float32's range.
  version: 0.10.2
  cases:
    attention/edge[float64,derivatives:second] @8301f307: y wrong 1.35e-07 1.98e+07x (off=384 sum=5375.67/102.29/0.02), grad2:k wrong 1.02e-06 5.25e+07x (off=480 sum=6872.25/-418.95/0.02), grad2:q wrong 8.47e-07 6.55e+07x (off=384 sum=5541.71/-146.18/0.02), grad2:v wrong 4.86e-07 4.2e+07x (off=480 sum=6855.51/-487.2/0.02), grad:k wrong 2.48e-07 1.57e+07x (off=480 sum=6633.09/-182.84/0.02), grad:q wrong 2.51e-07 2.46e+07x (off=384 sum=5339.13/284.09/0.02), grad:v wrong 8.29e-08 2.23e+07x (off=480 sum=6729.29/308.84/0.02)
    attention/edge[float64,magnitudes:q=huge] @7df85c8b: y wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:k wrong inf 0.5x 480 misplaced (nan=480 at=f600), grad:q wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:v wrong inf 0.5x 480 misplaced (nan=480 at=f600)
    attention/edge[float64,magnitudes:q=tiny] @c3284893: y wrong 2.13e-08 3.37e+06x (off=384 sum=5032.2/57.9/0.03), grad:k wrong 1.15e-167 1.56e+07x (off=480), grad:q wrong 9.63e-08 1.49e+07x (off=384 sum=5300.56/-323.01/0.02), grad:v wrong 1.51e-08 3.91e+06x (off=480 sum=6152.25/172.02/0.03)
    attention/edge[float64,special:q=-inf] @5ff5d79f: y wrong 1.35e-07 1.67e+07x (off=368 sum=5138.53/71.83/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=400 sum=5547.67/19.54/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=368 sum=5131.4/222.95/0.02), grad:v wrong 8.29e-08 2.13e+07x (off=400 sum=5619.37/291.74/0.02)
    attention/edge[float64,special:q=all-0] @8af44b95: y wrong 2.13e-08 3.33e+06x (off=384 sum=5022.04/55.56/0.03), grad:q wrong 9.63e-08 1.76e+07x (off=384 sum=5290.11/-323.83/0.02), grad:v wrong 1.51e-08 3.84e+06x (off=480 sum=6141.05/170.94/0.03)
    attention/edge[float64,special:q=all-minus-0] @942e67bf: y wrong 2.13e-08 3.33e+06x (off=384 sum=5022.04/55.56/0.03), grad:q wrong 9.63e-08 1.76e+07x (off=384 sum=5290.11/-323.83/0.02), grad:v wrong 1.51e-08 3.84e+06x (off=480 sum=6141.05/170.94/0.03)
    attention/edge[float64,special:q=inf] @861f4962: y wrong 1.35e-07 1.67e+07x (off=368 sum=5138.53/71.83/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=400 sum=5547.67/19.54/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=368 sum=5131.4/222.95/0.02), grad:v wrong 8.29e-08 2.13e+07x (off=400 sum=5619.37/291.74/0.02)
    attention/edge[float64,special:q=nan-first] @9a7e6d59: y wrong 1.35e-07 1.67e+07x (off=368 sum=5155.84/-6.27/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=400 sum=5556.13/-151.08/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=368 sum=5121.98/266.39/0.02), grad:v wrong 8.29e-08 2.13e+07x (off=400 sum=5608.72/368.28/0.02)
    attention/edge[float64,special:q=nan-last] @78e60558: y wrong 1.35e-07 1.67e+07x (off=368 sum=5148.99/84.7/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=400 sum=5516.11/-204.09/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=368 sum=5133.32/254.55/0.02), grad:v wrong 7.6e-08 2.13e+07x (off=400 sum=5629.42/317.08/0.02)
    attention/edge[float64,special:q=nan] @3442f48d: y wrong 1.35e-07 1.67e+07x (off=368 sum=5138.53/71.83/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=400 sum=5547.67/19.54/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=368 sum=5131.4/222.95/0.02), grad:v wrong 8.29e-08 2.13e+07x (off=400 sum=5619.37/291.74/0.02)
    attention/edge[float64,structure:constant] @f4ff1c83: y wrong 1.93e-07 3.03e+07x (off=384 sum=5277.76/-609.51/0.02), grad:k wrong 3.11e-07 2.2e+07x (off=480 sum=6577.91/22.89/0.02), grad:q wrong 4.66e-07 2.31e+07x (off=384 sum=5340.85/462.49/0.02), grad:v wrong 4.02e-07 1.93e+07x (off=480 sum=5919.3/316.86/0.04)
    attention/edge[float64,structure:many-zeros] @68a89c54: y wrong 9.41e-08 2.61e+07x (off=384 sum=5350.2/150.68/0.02), grad2:k wrong 3.57e-07 2.47e+07x (off=480 sum=6895.28/-708.01/0.02), grad2:q wrong 4.6e-07 3.64e+07x (off=384 sum=5506.05/98.46/0.02), grad2:v wrong 1.92e-07 2.92e+07x (off=480 sum=6741.93/-108.04/0.02), grad:k wrong 1.12e-07 1.81e+07x (off=455 sum=6148.27/190.54/0.02), grad:q wrong 1.83e-07 2.14e+07x (off=384 sum=5389.68/-168.58/0.02), grad:v wrong 8.68e-08 2.21e+07x (off=480 sum=6657.64/430.56/0.02)
    attention/edge[float64,structure:one-zero] @caa3bc49: y wrong 1.35e-07 1.98e+07x (off=384 sum=5366.22/20.17/0.02), grad2:k wrong 1.02e-06 5.25e+07x (off=480 sum=6880.52/-460.3/0.02), grad2:q wrong 8.47e-07 6.55e+07x (off=384 sum=5545.87/2.28/0.02), grad2:v wrong 4.88e-07 4.18e+07x (off=480 sum=6865.88/-427.68/0.02), grad:k wrong 2.48e-07 1.57e+07x (off=480 sum=6616.99/-75.53/0.02), grad:q wrong 2.51e-07 2.46e+07x (off=384 sum=5336.08/161.12/0.02), grad:v wrong 8.29e-08 2.23e+07x (off=480 sum=6711.36/182.11/0.02)
    attention/edge[float64,structure:ties] @b9681a43: y wrong 2.11e-07 1.82e+07x (off=384 sum=5440.86/-41.94/0.02), grad:k wrong 1.52e-07 1.75e+07x (off=480 sum=6676.46/-332.18/0.02), grad:q wrong 1.74e-07 1.66e+07x (off=384 sum=5306.25/-21/0.04), grad:v wrong 1.83e-07 1.78e+07x (off=480 sum=6594.51/752.93/0.02)
    attention/edge[float64,tails:q~0.0001] @6feab645: y wrong 1.09e-07 1.86e+07x (off=384 sum=5344.9/-7.7/0.02), grad:k wrong 1.13e-11 1.76e+07x (off=480 sum=2459.3/199.98/9.35), grad:q wrong 1.05e-07 2.3e+07x (off=384 sum=5354.99/-92.61/0.02), grad:v wrong 6.4e-08 3.14e+07x (off=480 sum=6771.98/214.47/0.02)
    attention/edge[float64,tails:q~1000] @f105051f: grad:k wrong 2.78e-30 2.16e+11x (off=96), grad:v negligible 4.44e-16 2.15e+11x (off=96)
    attention/edge[float64,tails:q~10] @cf38318a: y wrong 2.23e-07 1.8e+07x (off=384 sum=5186.42/-87.74/0.02), grad:k wrong 3.07e-06 1.75e+07x (off=480 sum=6072.87/180.43/0.35), grad:q wrong 3.71e-07 1.59e+07x (off=384 sum=5185.22/-103.24/0.02), grad:v wrong 1.43e-07 1.72e+07x (off=480 sum=5512.73/262.42/3.62)
    attention/edge[float64,tails:q~45] @f1f3d927: y wrong 1.94e-07 9.27e+06x (off=144 sum=1474.78/33.34/14.47), grad:k wrong 1.16e-05 1.17e+07x (off=352 sum=2294.33/-14.79/15.73), grad:q wrong 1.35e-07 1.15e+07x (off=144 sum=1404.98/-226.91/11.2), grad:v wrong 9.65e-08 9.83e+06x (off=332 sum=2075.37/-55.72/16.64)
    attention/edge[float64] @d1424b55: y wrong 1.35e-07 1.67e+07x (off=384 sum=5373.66/102.13/0.02), grad:k wrong 2.48e-07 1.84e+07x (off=480 sum=6648.84/-178.41/0.02), grad:q wrong 2.51e-07 1.56e+07x (off=384 sum=5344.19/279.97/0.02), grad:v wrong 8.29e-08 2.13e+07x (off=480 sum=6730.63/306.51/0.02)
    attention/scale[float64,scale=0.3] @2ef0c111: y wrong 1.18e-07 1.42e+07x (off=192 sum=2703.36/-215.38/0.02), grad:k wrong 1.54e-07 3.44e+07x (off=240 sum=3367.72/-418.52/0.02), grad:q wrong 1.43e-07 2.17e+07x (off=192 sum=2703.85/-163.7/0.02), grad:v wrong 1.14e-07 2.08e+07x (off=240 sum=3386.68/223.58/0.02)
    attention/scale[float64,scale=none] @f695bd7d: y wrong 1.2e-07 1.58e+07x (off=192 sum=2708.84/140.82/0.02), grad:k wrong 1.87e-07 2.27e+07x (off=240 sum=3423.24/425.86/0.02), grad:q wrong 2.65e-07 1.93e+07x (off=192 sum=2745.77/50.38/0.02), grad:v wrong 1.11e-07 1.79e+07x (off=240 sum=3399.89/-216.65/0.02)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 0.10.2
  cases:
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float16,magnitudes:x=max] @d06914f2: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float64,magnitudes:x=max] @6e63d4d4: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
capabilities:
  attention:
    grad: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True mask rank=2 rank=3 rank=4 same_as=q scale
    grad2: by=k by=q by=v float32 float64 forward_mode=true is_causal=True rank=2 rank=3 rank=4
    jvp jvp2: by=k by=q by=v float32 forward_mode=true rank=4
    output: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True layout=expanded layout=strided mask rank=2 rank=3 rank=4 same_as=q scale
  avg_pool1d:
    grad output: bfloat16 by=x count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    grad2: by=x float32 kernel_size rank=3
  avg_pool2d:
    grad: bfloat16 by=x count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    grad2: by=x count_include_pad=False float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    output: bfloat16 by=x count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  avg_pool3d:
    grad output: bfloat16 by=x count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=5 stride
    grad2: by=x float32 kernel_size rank=5
  conv1d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=3 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=3
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=3 stride
  conv2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 groups padding rank=4 stride
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=4 stride
  conv3d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=5 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=5
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=5 stride
  conv_transpose1d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last output_padding padding rank=3 stride
    grad2: bias by=bias by=weight by=x float32 rank=3
  conv_transpose2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last output_padding padding rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4 stride
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last layout=expanded layout=strided output_padding padding rank=4 stride
  conv_transpose3d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last output_padding padding rank=5 stride
    grad2: bias by=bias by=weight by=x float32 rank=5
  embedding:
    grad: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 rank=2
    grad2: by=weight float32+int64 float64+int64 rank=2
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided padding_idx rank=2 scale_grad_by_freq=True
  gru:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float16 float32 float64 h0 rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 h0 rank=3
  interpolate:
    grad: antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last mode=bicubic mode=bilinear mode=linear mode=nearest-exact mode=trilinear rank=3 rank=4 rank=5 recompute_scale_factor=True scale_factor size
    grad2: by=x float32 float64 mode=bicubic mode=bilinear rank=4 size
    output: antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided mode=bicubic mode=bilinear mode=linear mode=nearest-exact mode=trilinear rank=3 rank=4 rank=5 recompute_scale_factor=True scale_factor size
  linear:
    grad: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: bias by=bias by=weight by=x float32 forward_mode=true rank=2
    output: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 same_as=x
  lstm:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float16 float32 float64 h0 rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 h0 rank=3
  matmul:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4
    jvp jvp2: by=a by=b float32 forward_mode=true rank=2
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    grad output: bfloat16 by=x dilation float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    grad2: by=x float32 kernel_size rank=3
    lacks: 8b41ad
  max_pool2d:
    grad: bfloat16 by=x dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    grad2: by=x float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    lacks: 8b41ad
    output: bfloat16 by=x dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  max_pool3d:
    grad output: bfloat16 by=x dilation float16 float32 float64 kernel_size layout=channels_last padding rank=5 stride
    grad2: by=x float32 kernel_size rank=5
    lacks: 8b41ad
  pad:
    grad: bfloat16 by=x empty float16 float32 float64 mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 value
    grad2: by=x float32 float64 mode=circular mode=reflect mode=replicate pad rank=4 value
    output: bfloat16 bool by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 uint8 value
passed:
  attention/bias:
    grad:k grad:q grad:v y: 7f6ded23 c82db458 fd74b33b
  attention/causal:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 3810044e
    grad:k grad:q grad:v y: |
      01948ca9 038f1c99 2745675b 63788bb2 7126fb43 7c2933b6 96674168
      96a25a24 9c4689f3 9c6d5250
      e7e283cf
    grad:k y: 7c466264
    grad:q y: eb281476
    grad:v y: f4552210
    y: ac1b177f
  attention/causal-self:
    grad:k grad:q grad:v y: |
      135530f4 149e108c 21221c9a 36d36b86 585cb42b 6aaf37e6 72251d9b 72eb7976 7a744732 7e46c126 a036f825 c2872a46 c33a2ba3 c825fdea d0628bed d9bc1672 ed17d849
  attention/compiled:
    grad:k grad:q grad:v y: 01948ca9
  attention/edge:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v jvp jvp2 y: d27cc7a9
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 72303a03 a87f0ac2 cd427163
    grad:k: 8af44b95 942e67bf
    grad:k grad:q grad:v y: |
      01948ca9 0381d701 040b7cf1 0a47d75d 0c7c8118
      0d7b4d77 12435da5 1aefe6eb 1b399793 1f9388ab 2011a933 202a5bca 207847e3 248cb5b2 290c8b6c 2a9655f7 2ad7cff2 2d778dd0
      2e7c8f86 30230dab 34dc459a 3559d43c 36dc35c3 3748e3cf 375ce4d8
      3939fccc 3a1b36f7 3c604fc8
      3d39f18b 3d9a2d51 42e04ae2 4548ba02 465fa29b 4cf54f5d 4d0126be 51c5adf9 53221c1d 542723cf 56afb657 59f7abfd 5b4042ff 5d09b6d9 5ec31783 6073f8a3 629f667f 64a60b23 6c8b10d8
      6f78e4ec 6fd7d80d 71df752d 7be282c2 7db84904 8f428002 8fc1b40d 99948b67 99c27874 9a83a464 9ae8ef95 a06a03f6 a230c2df a5b14931 aa1b6c5d acdbc3b8
      b0e64bb0
      b10af158
      b1f47901 b2715808
      b5f15ed0
      b741a298
      b77b2f8b ba8d1f4c bb2694bd bcf4dae1 bfdd1931 c0cf96b8
      c4c9839b c7337595 c86239d1 cb477c7a d8c436ff dc94f5de dd6adb75 e176a1af e3cee81b e44b52ee e8db29c4 e90b8881 ea9e6b0b eb143791 ede7ce5a f4ce1070
      f54b64d5 f5d97a7e fe20dbfe
    grad:k y: 9fadf947
    grad:q grad:v y: 79bd7cb8
    grad:q y: f105051f f23852a5
    grad:v y: 5803355e
    y: 74a420dc acfeeb7d b703fbac bcd8409a
  attention/grouped-heads:
    grad:k grad:q grad:v y: 034d15bf 45eb8264
  attention/many-keys:
    grad:k grad:q grad:v y: 0e2060bf 78da68cd 7e41efb8
  attention/mask:
    grad:k grad:q grad:v y: 16650d1e 1d098783 50280714 5c99c7ef 64dfc301 8aebdef2 ba9edeb6 d946b588
  attention/mismatched:
    call: 47bfeaac e0a5c716
  attention/no-key:
    grad:k grad:q: 2e20d79c
  attention/scale:
    grad:k grad:q grad:v y: 9ce4373e ab03e7e5
  attention/shapes:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 98c50ddf fd3dde0f
  attention/torch-141128:
    grad:k grad:q grad:v y: 3a633cc6
  avg_pool1d/edge:
    call: 161315a9 efaf119f
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      1f9d4965 2157465d 23552309 439a7061 478aa84f 781e0cf2 a1c92e8e a497bde9 a52cb02f b8914047 baf17ac9 be2f2436 ca9b656c cc4f06b9 ce786533
  avg_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  avg_pool1d/without-padding:
    grad:x y: 601a22c7
  avg_pool2d/compiled:
    grad:x y: 8a5f8b04
  avg_pool2d/edge:
    call: 2ac06e65 2bfdf795 2d841e0b 7dcfd29c cde17fa4 f99652b2
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x: 6e63d4d4 a9dac5f9 bc0d4d9f d06914f2
    grad:x y: |
      0043774f 03abb470
      0b298b52 0b5bfff7 0d7ca8e1 0e50a975 0fa8869d 121f655a 1364e18c 1730a2ad 1b088f6c 1e1f585b 1fc8915d 20ab48d3 23a14693 26d3bf01 293807c0
      2d3e88cc 2e470daa 2ec95ab9 388e5eb3 3a51fd93 405af204 429a1be5 456ac7db 463e5faa 4da59481 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 6f7b4b61 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7cf5583f 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 90161126 9bf0237b 9cf79b8c 9d5e4cff 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b6e7aa0e bd60ade2 be0f310b bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f ccb3ed1b d0324ad2 d1edd52a d510a146 d56fe2de d7912bc5 db6d063f dbe7e298
      e590af74 e65f1eec e70d0fdc eb2721a1 eb83d088
      edd90641 ef44b8c0
      ef5c123d f1390bd8
      f33d6e59 f66b35b1 f8f1efea f968283e fadc193e faf28ba3 fb68abc0
    y: 45732093 e3cb8930
  avg_pool2d/large-window:
    grad:x: 88eb38c2 c480e15e
    grad:x y: d3f2ef86
  avg_pool2d/types:
    call: 433b4714 f47bd17a
    grad:x y: |
      05c866a5 0e361cb7 0f52f214 253798ab 4143f9a5 5a858a78
      6b131689 7b7e18af 89fce853 9f066d3e c9978b30
      d18cfd2c e8c60d91 fb0a1b4d fc9aee71
  avg_pool2d/without-padding:
    call: 775283fb a284c43b
    grad2:x grad:x y: eb629799
    grad:x y: |
      245cf735 6b7082a4 87864218
      92c03dd2 948496bb 988cd80d 9f51908a a4f9e897 b57f8210
      bd2f78ac cb9ed2cb dcdda23d e68eb924 f13dd021 f425f12d
  avg_pool3d/edge:
    call: 5f77b987 f5124e93
    grad2:x grad:x y: 3f1c51d4
    grad:x y: |
      0036692a 109d17d6 36caef5d 4b177ff7 53d67865 5ef680e0
      61f14e46 788ad3c0
      7fa59df5 84c95b9e af338335 ba1ea221 bb78d50c be32d2de d0d9fa9d
  avg_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f a3ac1a5c
  avg_pool3d/without-padding:
    grad:x y: ae649211
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: |
      31265d9a 47e1d13a 546063fd 6f2cd10a 707b0713 c7816785 e1edbc97 ec915500
      ecbd8b75 fb4a32a7
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: a244bce7 f9373cee
    grad:bias grad:weight grad:x y: |
      000640a1 05583978
      119e6322 16f80900
      223904ea 24f8bd00
      29236d27 2a5a4ef4 2ca4a3fa 2e6bb640
      31d26118
      32cc6976 341ed570
      34b869f5 39fad221 3aa3fba3 3ab7cb8f 3e9df8f1 3ec4492a 41425c60
      484a5ac2 48a483f7 497a7868
      575eabd2 5aefb3c5 5da7d622 5f338ed3 604a3d95 6290927e 64868f34 67d17566 6adbf1f2 759e1486 77643648
      7fba3757 8131a8e9 83c6ea53 83ef65db 85584204 8589e791 8663bb5a 86b3bbf3 8add9f97 8d20272f 8e6e183a 8e72b51e 909294d4 915cee41 949fd20e 9e7fa535 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 b0f6b705 b1ca4500
      b43ef828
      b45b0dec b48b8a83 b7534325 b7b9bf12 b7c5b836 b8a41e8e c05d6d0e c180dbec c2201417 c234459f c3d4527a c52a2139 c5e8ffe7 cc6eb1e4 cf67144b d6f1a6ce dce94dc2 de93f642 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f36421fb f9783426 fd4fd464 fdf08bfe ff004a67 fffd65f5
    grad:bias y: bfbee66b
    grad:weight grad:x y: 4b55bf36 56d37406
    grad:weight y: bc74a823
    grad:x y: 70dc3981
    y: 07acc5d7 3d7f3a85
  conv1d/grouped:
    grad:bias grad:weight grad:x y: db907696
  conv1d/half:
    grad:bias grad:weight grad:x y: 15b27ed8 666623ec 8d9c8420 92da921a 9dddcabe abd4ddea bf7b38cf e52a734c
    y: 383175e3
  conv2d/blocked:
    grad:bias grad:weight grad:x y: 16878376 1f4518f6 53b05d54 5b7810af c008cd6f c07f3344 ce1f4714 ea5cb76d
  conv2d/compiled:
    grad:bias grad:weight grad:x y: af062c64
  conv2d/edge:
    call: |
      01ff2523 1715f42c 4c7d32d0
      56dd5114 824c1fe9 a3839348
      a4063749 a772d295 d2b5a766 e5c9d490
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2796c909 2f9318a3 316a5198 6469fed3 abb8203f c4c9a7f8
    grad:bias grad:weight grad:x y: |
      031400fa 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 1892152e 19cc5447 19f87019 1b121f53 1be6577a 1c89f958
      21d278b0
      245a0696 27da3a28
      292bf10f 2aa140ff 2bd8c22a 396e9817 3ec83147 400e64a1 422fc228
      439e1341 4624527b 47f2b68e 4b069def 4e7b9870
      4feab6ce 533fd005 5582e268
      55a5f64b 55be0461 58cbaa05 5a6cda70
      5abe9ebb 5b3161eb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      64aa2694 6500582c 66b23c07 67f71f8a 681fb5b0
      6cdf24c1 6de1c210
      70b5cea7 77db7fa1 7d98b85d 7dccb5ef 82244626 8302878f 84fe4421 85db62a0
      862cdab9 8a183c60
      8dea9ea8
      92486e72 92db1699 974f29fc 98636613 9a677c13 9bd9da4f 9e5596f3 9e81287d a16efd6d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a9fd23b5 af738b4a afcc9c9a b5a378be b74bf7fd b793fede bbb1ab9f bd016880
      bfe3d20e c1bb11fc c2158a46 c23af753 c2a20d40
      c4d640d6 c5107c85 c550e43f c59dfc08
      c79d880e c894ddb1 cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dc9e0ac9 dca16421 dd21d400
      e1b8b91f e467be2b e4af627c ea82d367 eb220419 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: 40362fdb d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
    y: 2bda66d8 6434c1b9 a99d68c9
  conv2d/grouped:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3ccc8dfd 636df366 a69c5485 c13cd222 e5f15873 f8ce4fd2
    grad:bias grad:weight grad:x y: |
      08218fa8
      6a118982 7017aa49 72c6e5f5 97dd1a84 9bbe8d24 cb50877c e90c6164 f8d3db0b
    grad:bias y: 30d08453 5bd4f834 b5479f80
    grad:weight y: 2c84d5b9 b1d3cc97 dbf14335
    grad:x y: 3394a3d0 5f964695 ff8ea85d
    y: 22454bc2 54d66003 6f88112c a11dbd23 d4632af5 faa7a5cc
  conv2d/invalid:
    call: 3f5a5325
  conv2d/long:
    grad:bias grad:weight grad:x y: 20761dbb
    grad:weight grad:x y: e328e540
  conv2d/plain:
    call: 0667e4d9 4d817246 ae1aa809
    grad:weight grad:x y: |
      07a8de69 11655cc5 20e9c463 2415b886 24c57376 269acc96 4415e5af 44f35ee6 4ef0454a 5305f44d 6109cecf 704f17df 78770ebc 793f0b23 8a221e2b 9cc24f4d 9d387386 af7a7cce b74923b8
      bbc5d818
      c4c7836a d72cb0f1 de723c52 e9cf1e7f f4f2b0ea f546fd19 f6a44bad fa2c061a fac9a090
      fbec6dd3
  conv2d/same:
    grad:bias grad:weight grad:x y: 2e116063 4bab5588 bdd50362
  conv2d/torch-101356:
    grad:bias grad:weight grad:x y: a13a4d26
  conv3d/attributes:
    call: 15798229 22e01522 8096eddc 8cdb349c a553b9b4 c448626c d955289b
    grad:bias grad:weight grad:x y: 5cdcf209 9d597c46 a2ed012e c30e9466 fadf125f
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: 0079626c 5c9cd60f cef7a643
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2dfe7d25
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 050836b1 09e458ee 0cd66ae2 0d38bf08
      18d71b67 1e19831f 23f127f2 2f344226 330ae20f 33a8300d 3ef9a047 40cad510
      4b5fb6a9 55240510
      554099f9 5f307b64 6074bca2 60b1b284 62e7b6c4 6be94a84 6e7d271b 6e97dc09 6ed43480
      86603115 8e73aaf9 97ca4ac0
      9cb72c8f a0260d2d a39ac66a a4ab5201 b0e1828b b1d5c944 b697e056 b8da5f33 bd0f583e bd90edf5 bf6e6eb2 c4823c0c dcd11443 e23962f0
      ed668442 f1f1d89c f2847d4a f4821e7f f83fc51c fccb113c fd6edcc4
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 52a78fa7 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
    y: 3f918674 73360bb5
  conv3d/grouped:
    grad:bias grad:weight grad:x y: 8c38be71
  conv3d/types:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: d26925fd
    grad:bias grad:weight grad:x y: |
      10858c11 11d19169 1d429433 2d702efb 6c24dc4a 6e4a895d c8f128b1 e2bce2b6 ffd4eeeb
    y: e118fb16
  conv_transpose1d/edge:
    call: 92cbe9bf cc1f541c
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3352b752
    grad:bias grad:weight grad:x y: |
      05465d89 056af7ed 0c4ad8a0
      1499dd9b 14daa071 184114dd 1a7d36dc 1c77bb28
      33c3fa76 5960a3aa 6b15f382 756df24b 79a1af31 8ab7bf16 8e6c8896 987f7e02 9bef0c8a be473e8b c17bfad2 ca35ae3c ce03830d f9137ba8
      fc60d08e
    grad:bias y: 393a6081
    grad:weight grad:x y: 015ab708 329f896b 95a78710 9a27c986 a4c2de12 bc749665 c223e43c e664a0a5
    grad:weight y: 5568a882
    grad:x y: 6d3fec77
  conv_transpose1d/types:
    grad:bias grad:weight grad:x y: 09a23054 470329d6 816ce526 8aff0590 c8a7646e f2ec1e44
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: |
      11cacb41 22b971f8
      2e839865 30cbc777 6614af3b 7e6b2007 8023d427 b9c855ef d8efad9c
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3c67c014 8d26c657
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 0b1f8ac1 0c1b3e1b 0e02aed2 0fe3673f 11d55d28
      1284c683 144c1f26 160fbae6 196fed01 1c5f8d1e 1ebb1aa4 1ebde36b 1f65395b 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 311ffe86 332c8867 382f37c8
      3c114a5e 3de38d84 3e44f34d 3f9769d0
      3fd8c404 41bcb5d3 448be5ce 46091e10
      479c8bc3 486c230b 4ba41779 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 5ad68e17 61dca61c 6e2bc459 78f8ff25 7ced9c76 7fe9642f 8275cc9e 8667f4be 8a586948
      8c86c4f6 8eedfdd9 94ed4c31 a3ebcacf a42db7cb a46b4fa0
      a5c87aeb a771ffbf b00b6132 b62ae925 b76bfb1a bb870065 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c2d7c632 c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d2aac3bc d36603f3 d50ea341 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a ec3b9ca6 f1298254 f16bc769 f28dc026 fa858445
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 094c18eb 719943bd 78d046f6 8cdaf9ab 966e5763 ca6dd90d f305a7dd
    grad:weight y: 4b67f02c
    grad:x y: 3042d012
    y: 1f9ccbdd 5af9c247
  conv_transpose2d/half:
    grad:bias grad:weight grad:x y: |
      05b41bb4 166e65a6 2ab57080
      2f96d985 3b2d20ad 68bc0a04 76de7342 7d78c944 93e134c1 93e7f207 9e59ed70
      ad28b55c b3b10143 e332310f
    y: 08660871
  conv_transpose2d/invalid:
    call: 3f5a5325
  conv_transpose2d/mxnet-11203:
    grad:weight grad:x y: 7128872a
  conv_transpose2d/plain:
    call: 41cbbd69 a5e9cd12
    grad:weight grad:x y: |
      073ebd02 0c6bda59 1050d776 175eab62 30399145 375d0e22 384480d5 39eececa 460eed8e 49be4142 58eb0c4c 5b93163d 60a184bd 644afcc8
      71ad1df4 973d0559 9d5843a9 a2ae164d a382f5a0
      a5009e6a a59eb126 adc5bb93 b018d89f b388fd18
      ce58c8d0
      d0558acb d9787330
      e557fffb e77685bb fad437bc fe3ac9f7
  conv_transpose3d/edge:
    call: 0a09fe93 461e3cd1
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 92dc3f2b
    grad:bias grad:weight grad:x y: |
      0aa9e525 190459c3 33c46b19 3b402d69 4d371a32 56e791d8
      5f43c1c0
      7dc057a1 85b4f1fb a87c77bc b414c85e bf84b2dd c65640b0
      ccdbcafb cd1cd52c d4034e7f db4e0404 db5be53c dd779572 e6e825d5 eba831e2 ed73deb2 edf9b05e
    grad:bias y: 1dc6e2c7
    grad:weight grad:x y: 6b11840a 7398f0f5 a2d0dbba bafc56cd c3323d02 db34d5b5 e58fac90 e84d691b
    grad:weight y: 8d9f400e
    grad:x y: 8812e294
  conv_transpose3d/types:
    grad:bias grad:weight grad:x y: 1e29059f
    grad:weight grad:x y: 6b82a820 768603c3
  embedding/compiled:
    grad:weight y: 25e71ea0
  embedding/edge:
    call: bd86cbf2
    grad2:weight grad:weight y: 063d8512 bda1891e
    grad:weight y: |
      00605d0e 06379f29 088f1014 0a155e78
      0a25d41a 113b57ce 1be68a7c 22e8ab59 25e71ea0
      2e067009 2e3799d4 30479f09 31e707cc 33d3973a 3416af89 3809e224 39064056 39ca5514 3cdd187b 3e4654df 3f43237c 428b9606 44112725 45cffd67 476e9707 493b33b8
      5259eb0a 57a57630
      5eeb6cb4 5f57a964 6169c1e8
      62a78922 62f70f5b 6aa76941 6ac2f2ce 6bec7b87 70973e68
      71fab77f 7346d730
      76c0a739 7ce94abe 84f7f257 86c37924 87f3ff6b 8a2b53a0
      91612cfc 960b151a 9b68b906 9c947e1b 9d1d8358
      9d7974d0
      9e46410b b2724abc b56c11c7 c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d7b7277b d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
    y: 01187eab 0501f8b9 240c7e28 4075aa7a 5aa06b69 63fa0284
  embedding/far-rows:
    grad:weight y: 31652965 d432031f
  embedding/frequent:
    grad:weight y: 1d4ca760
    y: 245d90da e9629d7b
  embedding/indices:
    grad:weight y: 101eeebe a6fac7fb
    y: 99c8c7c9 d4b780c4
  embedding/whole-numbers:
    y: e4ae0d4b
  gru/sequences:
    ? grad2:bias_hh grad2:bias_ih grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : a6ea0a4d
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 0c1d6849 ac577dc8
    h_n y: 1d4dfcb7 a3493abf d14440f7
  gru/types:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 47a48326 72e45417 a4d50ce3 f38d8b39
  interpolate/bicubic:
    grad2:x grad:x y: 375a5fb1 43ceb9a7 cc3db15f
    grad:x: 3027550b 5a5f7874 6316d9f4 87cce90d 9e53adb5
    grad:x y: |
      163e4233 25bdabba 2916b4d5 40050214 40c78458
      4c19b84e 4cba7105 4d4bf3d1 5843a46d 65a9d8dd 6872fc6b 6f032334 7f378666 7f92b05d 91a24eee 94609633 9812063e b1c309a3 ba63985c bc6d006a c4e1c43c c82e6c71
  interpolate/bilinear:
    call: 32aad9bf 48783145
    grad2:x grad:x y: 6f1d0f83 7f61fd34
    grad:x: |
      0af7d16f 12a7e700
      40cca77b 59db17e6 69ceea8b 8e37e9f5 985526b9 b8e31522 ba718cf6 c9b1b414 cb55eaa1 cd5aa338
      d61edbb3 de17a92d f8747ce3 f9ea8b0f
    grad:x y: |
      03aad24b 08fe4342 09264f79 0f1a65ae 10b22306 15a2678a 1d4dc719 25123295 29d86c90
      2abdc2d3 2bdbcd5f 2def7a8a 2e98ea38
      30c8740e 33e7bb3e 3c1997ec 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 56af114b 576fb7d4 613adf96 63e88786 6c91c1ed 6d217e6c 6fc7011b 70096d6a 710aecca 710ce601 754ca044 7d82d7d4 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 97e0bb8b 98aaa041 9cf53de5 9cfadaec a17ecee6 a2619bff a6768857 a6a9b0fa a793e806 a79600d8
      a9dd23fd ad68af71 ae510269 b1c309a3 b563c08e ba0bc40a ba1706c2 c4a229c3 c910a700
      cc57a837 cd92339b cf43e01d cf5d085d d1e98900
      d5c1f89c d775edbd da899684 e8818d1e e96293ea ed9bb446 f54cdde8
      fae01c5d
    y: 9f85e60f e8d202a6
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    grad:x y: |
      0c2bbe89 0f7a2bd9 11069b75 11830440
      149c0ff8
      23a8d654 345827da 39fe085d 3e8f94aa 4369b6c7 439ec4f3 4b967bb1 544c9463 5e54c2b8
      63295371 645d2fcb 69cf99ea 77ed6252 798cc765 83b14102 88c20e1e 8c7d0325 a1f925d9 afb2e8c2 b255e0ff bbde6cd1 bcac1667 bdb13bee c51bc7ef cb10377b d2f1688a d6d60b30
      d8b3937e e1255582 e1402a77 e5fbe904 ededb63d f67b7cce
  interpolate/nearest:
    grad:x y: 8d441fb8 afb2e8c2 bc6d006a
  interpolate/ranks:
    grad:x y: |
      031469aa 131a119e 187375a1 19246e5c 1ff0a152 21239078
      2446a52e 3aad5c30
      45cd605b 4d02b8aa 5441ef1b 5a9b0e88
      5facc7ef 632a77cd 7a1a42c1 7ea72bee 9acaa39b 9d2f8e88
      a1942c18
      a632adea bb713fc3 cf240e4a d662eefb ddd84667 e64a00ea eeab7c0e fd356e18
  interpolate/types:
    grad:x y: 4afcb019 7c97404c bb26fa34 bd3d62e7 c36ef2a8 c4017d3c
  interpolate/wide:
    grad:x y: 0f5fe909 ac65ba35 b2b4f153
  linear/compiled:
    grad:bias grad:weight grad:x y: 96e16b13
  linear/edge:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x jvp jvp2 y: 1d6acb36
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 109cf7a7 26de165f 3f9de653 8f2d5292 9368610c b058b94a
    grad:bias grad:weight grad:x y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0894dd1d 0a024afb 0b260f05 16b12142 19769756 19c23557 19dc349e 1ed3b209 1f37aca9 1f6febf7 2343ae1a 23466242 23ed6b0d 250d5a1c 27c6e3ac 282fc297 2a1b2395 2ae956eb 2ff534a5 30857963 3247b0d0
      3827855d 3eef4c8e 42f70c45 49933d35 4a7653f2 4af34b33 4f593bb2 5095381a 52ca6718
      5307826b 531a0026 557fe9ff 5c6a7b5c 5d2ac85b 5f434b87 6042e463 65378a0a 6585b845 6775d62e 6a876458
      6dfa22e1 74155464 75ba57dd 77ed36de 7c95dac2 7d77ae42 8561f095 8811cef6 889ad802 8b303dbe 8d3f3660
      8e2fa641 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a42400a6 a6571cc2 a6c668c2 a9f16dbc b227ced6 b48529e1 b8782d9b b98c74c7 bc7cd5b7 bd98e0c5 bde08174 c1b541c8
      ca192116 cc5f90b1 cc9e585c d24fa79e d40f4545 d4d63f75 d6530d00
      d9a73f14 e0c65f9e e2452e8d efb3ee41 f3e24d7b fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:bias y: e6e6a7d0
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 299fa7e3 39d91e63 ab483984
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3b7ea5ce 413fe273
    grad2:weight grad2:x grad:weight grad:x y: 06627852
    grad:bias grad:weight grad:x y: 10878c2e f6d7fe80
    grad:bias y: b5181aff bccd8d7e
    grad:weight grad:x y: 5c699129
    grad:weight y: 07e73e6e 50e6a573 aa389778
    grad:x y: 5d869984 97fb20d7 ac7b48c6
    y: 1f819f9b 54fef60d ad6569ac b86fbcd4 d3e9c81e f10c0cf6
  lstm/sequences:
    ? c_n grad2:bias_hh grad2:bias_ih grad2:c0 grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : 7a87fc3c
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 715185aa
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:x h_n y: 5c9d4fe9
    c_n h_n y: 66a11518 9bbee0a3 d2cccbca
  lstm/types:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 1f162c47 40ab9124 8eccd306 c7bdc751
  matmul/batch:
    grad2:a grad2:b grad:a grad:b y: 84b75f12
    grad:a grad:b y: |
      08cc56a1 0f4a125c 1e370fd7 1f1f578f 2012fd46 21ea7afe 2b4d11ea 3d79bab8
      4c4d44c0
      6d7787a4 78d45eb1 7a9217a1 8538a87b 888591d8
      96b7b609 98f3166a 9e46207c afafcffa b4d51050
      b7ce133c bc201ea9 c2cbc972 e8e15023
    grad:a y: e065b0bb
    grad:b y: 68710b3b
    y: 48470b0b a00d3c56
  matmul/blocked:
    grad:a grad:b y: 0dad3213 190d4a5d 75a9d1be b618b0e6
  matmul/compiled:
    grad:a grad:b y: e35166ea
  matmul/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: 63bfe449
    grad2:a grad2:b grad:a grad:b y: 6d89c99e 9b6c37a7 9cb726ac bd3c56e8 bf7b4660 d5bfef4a
    grad:a grad:b y: |
      023d6bfd 09c0104f 0e032711 157a9e84 159accdc 162f96b9 177a9c3c 1a44950d 20532ad6 21c14d0d 2216ff9c 238d1a1e 28e5a2a7 2aa26cb8
      32a9c525 37a3e23f 3c454e55 3dcf251b 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 4575db1f 49e96d91 4d8f0ae1 525e1a35 526dfc92 55550e0e 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      848dfac2 84972d4a 86138ece 8811d5d5 8e27983a 91a8c1ac 91f60336 9874d18e 9cff535b 9e1ec898
      a3aed2c7 a425d28d a8b3f86d abaa47dd ac2a867a ac406a95 b31aade1 bc13f465 bf145cca c19f652a c4bc93bd c975dc9f cb7f4541 ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d233f0bb d4a3d281 de0b3d92 e35166ea e52e1f57 e76a5266 ebada455 ed657187 f2f36add f377319c f8c7a9c2 f913726c fbfd6988
      fcf09810
      fdd5dc4c
    grad:a y: 35e1fda4 cb79a719
    grad:b y: a8527e46
    y: aec9c65a cd070868 f0f8e755 f6482869
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/positive:
    grad:a grad:b y: 4de7980e 5e33a924 b7a5709a cbb9a712
  matmul/ranks:
    grad2:a grad2:b grad:a grad:b y: 13012f0d 3af505bc 585e1282 9d18da62 c6327dc8 db8877a4 fb29590c
    grad:a grad:b y: 0d323f2a 5b29a834 8db8f385 99fab016 af9fc6f7 d176f080 f7e879fb
    grad:a y: 0ca013c4 3b5384c2 43deab0e 5f7b3c41 d4d20fdb d5187d6e df13a513
    grad:b y: 24a75f52 443630bb 6b320a8e 6dc19a88 9f46ba39 aea934b9 fff6b3af
  matmul/whole-numbers:
    y: 20357ce9 41564204 6d1e4363
  max_pool1d/edge:
    call: 81929870 ac99b778
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      185767dc 1b35e5ff 2fb49b46 4029b341 5bc91cde 5c47addd 5d8317b6 7b672d9a 7d53c678
      7ec19445 a1c92e8e a61877cb ad1301e6 b24bc181 d754db1a
    y: 056e9bed 5b83955a d5199754 dc1983af e6d7cabe
  max_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  max_pool1d/values:
    grad:x y: 08c59739 772f8a05 adacbdf9
  max_pool2d/compiled:
    grad:x y: 8a5f8b04
  max_pool2d/edge:
    call: 2d841e0b 429546b9 7dcfd29c 9e9f6e82 cde17fa4 e6cd9610 f0f58598 f99652b2
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x y: |
      0043774f 03abb470
      0b298b52 0c5010b9 0d7ca8e1 0e0c9b4c 0e50a975 0fa8869d 1364e18c 1b088f6c 1fc8915d 20ab48d3 26d3bf01 293807c0
      2d3e88cc 2e470daa 311378c2 387d7658
      388e5eb3 405af204 429a1be5 456ac7db 463e5faa 4da59481 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 6e63d4d4 6f7b4b61 709ae42b 70bf061c 724b3c82 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 90161126 90467fc4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef a9dac5f9 afbc651f b1bb852f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f cde93a13 d0324ad2 d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      e590af74 e65f1eec e70d0fdc ea61ede2 eb83d088
      edd90641 ef44b8c0
      ef5c123d f33d6e59 f66b35b1 f8f1efea f968283e f9d27a4d fadc193e faf28ba3
    y: 23e984ba 2b7b61c6 3f609e46 45732093 545650e6 a5b69567 e3cb8930
  max_pool2d/padded:
    call: d96b3117 e63eb4d3
    grad2:x grad:x y: 493ed9f4 972a91b9 e40caf98 f2f36a1c
    grad:x y: |
      0212f70e 099a44eb 0bba341d 16016bce 1d976e8c 1f0a168f 2b0eb6f6 2f34c5f5 38ae4136 39b6dbc8
      3fe18e79 4a80848f 4bf583a7 504b523e 5540448f 5d3c37eb 60c35639 6315c451 65048aaa 66f2de4e 6c9ae20a 7d18309e 88c438ee 89ca67bd 975d58b3 9f48592d abb14f8e ac7c75a8
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 ce4e13da d5c030b4 e2ec4eee e39aef1f e3f75bd0
      e46fd737 e6b2243c ea934d7d
    y: 410af307 78af7a14 abb8ee2b ad177e00 fb2bd32a
  max_pool2d/tensorflow-2501:
    grad:x y: d936acf3
  max_pool2d/types:
    call: 548e8e96 ccc7d851
    grad:x y: |
      15a67fc3 1bd02dbd 25fe6788
      4b325c39 5368eea2 727494c2 73b5ca18
      78932354 91643da9 a92f0b63 aa960900
      c763b506 e9097aaf ed017bbe fb0a1b4d
    y: 699c264d 74df8c46 abf605cb dcf64e7a e1f54660
  max_pool3d/edge:
    call: 20df86a8 679eee8d
    grad2:x grad:x y: 3f1c51d4
    grad:x y: |
      30f43e14 32b92673 41e34d0a 5d4466a5 66fd27fb 88e989bd 8a747b8e 8fa9d7e4 9fc41586 a2b6e147 b4b7383b ba1ea221 ccc09ce1 dbdaf3c0
      e54e362e
    y: 65a0b3c4 c104a4dd e47e85ec e4866b03 f3e7c379
  max_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f a3ac1a5c
  max_pool3d/values:
    grad:x y: 456b0ee4 a9193a67 f1f44522
  pad/compiled:
    grad:x y: af159d76
  pad/constant:
    call: 05d43fb7
    grad2:x grad:x y: 3fa10aee 585a21c9
    grad:x y: |
      06319552 08c4149f 0f99dc1f 10bbe606 10d86d78
      124e5da1 1378b3eb 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 3789cf0f 3a0e59a2 3fbbf4d9 42280dcf 42b54a8e 458a8c74 45f3ddf9 4ab0d75c 4eeac41f 4f00173b 4fcf84d8
      577c7e48
      598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 82795511 8af5b93f 91534c94 9d8f0bd5 a7bfc3e4 ab0f4840
      aba108de ad89ac13 af3e163e b028091d b18d93ba b59340b6 b7453870
      bee5c72e bef7a726 cdaede21 d402af24 d8e2a940
      dad3e3fa dd11c72a e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f8b77cc8
      f90045a5 fa4e7067
    y: 48a95372 be070daf
  pad/modes:
    call: 0e18b734 25907587 373b70e1 3b714e1f 59b857d3 ce40b7a3
    grad2:x grad:x y: 5df3e5d6 90be9623 cac53154
    grad:x y: |
      16850222 1d5c6193 1e4eb836 43ac8358
      4aecaff6 4ea54a73 51c7eb4c 5a67fdba 6af577cd 70d6d73f 70f7f244 7b4c5d77 7d3fe471 7fe3351d 86585a61 8b4528e3 9323b729 9ccf2362 a7749de0
      abec2cc1 ae7ec220
      af159d76 b42aa6fe d8150522 e43c25a8
      e6abe6d5 f84c9c2e
    y: 1814e146 45ae190d 67e852e0 d7a2681c dd5568e1 f0575f1e
  pad/ranks:
    grad:x y: |
      0415ca64 0d1df3a4 102a3912 1b60f7b8
      2f4e530a 36479708
      40e0dbf5 415791bb 4b731b72 9b613d7e a9028244 b46d5099 bc237b7d c17d2435 d89c7fdd e43f1f9c
  pad/truths:
    y: 3b6a9078
  pad/types:
    grad:x y: |
      1d149486 3e871c6e 613bb3c8
      64bcfab5 a75fa630
      aac22f5f ac947fb3 d8f7b7cb f5d847f0
  pad/value:
    grad:x y: 266d0a48 b1ada830
  pad/whole-numbers:
    y: 4a0923fa 81642c51 8a95305a b754d808
