# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-matrix-product-whose-out-is
  reason: A matrix product whose out= is its own operand overwrites it before reading it, and raises nothing.
  link: https://github.com/pytorch/pytorch/issues/85852
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    linear/edge[float32,in_place:x-twice] @78d2b047: y wrong 8.66 1.43e+06x (off=16 sum=188.34/29.1/0.02)
    matmul/edge[float32,in_place:a-twice] @ec57380e: y wrong 7.49 4.33e+05x (off=16 sum=185.25/-13.86/0.02)
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 2.13.0+cpu
  cases:
    embedding/frequent[bfloat16] @e9629d7b: grad:weight wrong 4.24e+03 29.9x (off=3 sum=7.49/-7.33/0.22)
    embedding/frequent[float16] @245d90da: grad:weight wrong 2.45e+03 138x (off=3 sum=11.73/-11.49/0.06)
- id: an-axis-whose-length-scale_factor-leaves
  reason: An axis whose length scale_factor leaves unchanged is copied, although the coordinates are documented to come from scale_factor itself.
  version: 2.13.0+cpu
  cases:
    interpolate/bilinear[float32,geometry:scale-1.1] @f30b0f51: y wrong 1.55 2.5e+05x (off=114 sum=1173.16/49.1/0.03), grad:x wrong 1.11 4.3e+05x (off=120 sum=1256.67/-90.23/0.03)
    interpolate/nearest[float32,geometry:scale-1.1] @d92c91c2: y wrong 3.54 1.82e+10x (off=114 sum=1396.49/-55.65/0.02), grad:x wrong 3.42 7.96e+36x (off=120 sum=1466.77/-93.69/0.02)
    interpolate/ranks[linear,geometry:scale-1.1] @a4e579a5: y wrong 1.03 1.51e+05x (off=24 sum=237.64/52.84/0.02), grad:x wrong 0.818 1.43e+05x (off=30 sum=305.67/7.03/0.02)
    interpolate/ranks[trilinear,geometry:scale-1.1] @2072a1fe: y wrong 2.08 2.93e+05x (off=234 sum=2429.55/-138.66/0.12), grad:x wrong 1.11 3.98e+05x (off=240 sum=2537.46/-42.72/0.05)
- id: avg_pool3d-refuses-a-kernel-that-is
  reason: avg_pool3d refuses a kernel that is longer than the input, though it fits the padded input; avg_pool2d takes it.
  version: 2.13.0+cpu
  cases:
    avg_pool3d/edge[geometry:kernel-fits-padding-only] @53d67865: call raised (error=aba558)
    avg_pool3d/edge[geometry:padding-eats-output] @4b177ff7: call raised (error=aba558)
- id: products-are-rounded-to-float16-before
  reason: Products are rounded to float16 before they are added, so they overflow, and a sum that fits is NaN or infinite.
  link: https://github.com/pytorch/pytorch/issues/153700
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    conv_transpose2d/half[float16,magnitudes:cancelling] @08660871: y wrong inf 0.5x 504 misplaced (nan=504 at=88bf)
- id: scores-beyond-float32-s-range-overflow
  reason: Scores beyond float32's range overflow before the softmax, so with a scale at the dtype's maximum the result is NaN, not the value of the best key.
  version: 2.13.0+cpu
  cases:
    attention/edge[float32,attributes:scale=max] @9bba514e: y wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:k wrong inf 0.5x 480 misplaced (nan=480 at=f600), grad:q wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:v wrong inf 0.5x 480 misplaced (nan=480 at=f600)
- id: the-cpu-kernel-does-not-check
  reason: The CPU kernel does not check that k and v are equally long, and returns a result for 5 keys with 4 values.
  version: 2.13.0+cpu
  cases:
    attention/mismatched[fewer-values] @e0a5c716: y wrong (cause=accepted)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 2.13.0+cpu
  cases:
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max] @10727b18: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max] @98106295: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max] @be54fe13: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max] @a7330991: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    adaptive_avg_pool2d/global[float32,magnitudes:x=max] @6f9ec8c0: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float64,magnitudes:x=max] @6e63d4d4: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: the-zero-point-is-added-before
  reason: The zero point is added before the rounding, so with an odd one a half goes to the odd step.
  version: 2.13.0+cpu
  cases:
    quantize/values[dtype=int8,halves] @a8fd6492: y wrong 1 (off=37 sum=427.43/-9.63/0.02)
    quantize/values[dtype=uint8,halves] @473ea4b4: y wrong 1 (off=37 sum=427.43/-9.63/0.02)
- id: when-a-fractional-scale_factor-leaves-a
  reason: When a fractional scale_factor leaves a length unchanged or just doubles it, only one of the forward and backward passes rounds the factor to 1 or 2, so the gradient is not that of the output.
  version: 2.13.0+cpu
  cases:
    interpolate/bicubic[geometry:scale-1.1] @66d81f76: grad:x wrong 1.2 2.22e+05x (off=120 sum=1187.21/-8.05/0.03)
    interpolate/modes[bicubic-antialias,geometry:scale-1.1] @d5b51cbb: y wrong 1.76 1.59e+05x (off=120 sum=1136.46/70.54/0.04)
    interpolate/modes[bilinear-antialias,geometry:scale-1.1] @6fba3a26: y wrong 1.92 2.5e+05x (off=114 sum=1184.02/63.86/0.03)
    interpolate/ranks[nearest-1d,geometry:scale-1.1] @613be7c3: grad:x wrong 2.39 7.37e+36x (off=30 sum=366.5/25.99/0.02)
    interpolate/ranks[nearest-1d,geometry:scale-2.1] @5ac227ef: grad:x wrong 2.37 9.98e+05x (off=30 sum=343.47/-66.18/0.02)
    interpolate/ranks[nearest-3d,geometry:scale-1.1] @0aff27c0: grad:x wrong 5.7 7.97e+36x (off=240 sum=2927.68/-25.38/0.02)
    interpolate/ranks[nearest-3d,geometry:scale-2.1] @d3ff2efe: grad:x wrong 10.1 3.67e+06x (off=240 sum=2801.23/46.78/0.03)
- id: when-scale_factor-2-1-happens-to
  reason: When scale_factor 2.1 happens to give twice the length, nearest on images samples as if the factor were 2; on 1-D and 3-D input it uses 2.1.
  version: 2.13.0+cpu
  cases:
    interpolate/nearest[float32,geometry:scale-2.1] @76c0dc45: y wrong 4.48 1.82e+10x (off=300 sum=3667.86/24.92/0.02), grad:x wrong 7.5 2.33e+06x (off=120 sum=1396.65/7.16/0.02)
- id: with-antialias-and-an-output-width
  reason: With antialias and an output width of 1, every output row repeats one value, as if the height had not been resized; the transposed call is right.
  version: 2.13.0+cpu
  cases:
    interpolate/modes[bicubic-antialias,geometry:to-1] @0c2bbe89: y wrong 1.59 3.77e+05x (off=30 sum=301.19/25.89/0.03)
    interpolate/modes[bilinear-antialias,geometry:to-1] @544c9463: y wrong 1.39 8.18e+05x (off=30 sum=324.22/46.29/0.02)
- id: with-fewer-keys-than-one-vector
  reason: With fewer keys than one vector holds, the CPU kernel returns zeros for a query whose scores are NaN, as it does for a fully masked one. With 16 keys it returns NaN.
  link: https://github.com/pytorch/pytorch/issues/141128
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    attention/edge[bfloat16,special:q=all-nan] @b1f47901: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[bfloat16,special:q=nan] @ea9e6b0b: y wrong inf 0.5x 16 misplaced (odd=16 at=7d26)
    attention/edge[float16,special:q=all-nan] @3c604fc8: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float16,special:q=nan] @040b7cf1: y wrong inf 0.5x 16 misplaced (odd=16 at=7d26)
    attention/edge[float32,special:q=all-inf] @ba8d1f4c: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float32,special:q=all-minus-inf] @542723cf: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float32,special:q=all-nan] @fe20dbfe: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float32,special:q=nan-first] @465fa29b: y wrong inf 0.5x 16 misplaced (odd=16 at=ca24)
    attention/edge[float32,special:q=nan-last] @9ae8ef95: y wrong inf 0.5x 16 misplaced (odd=16 at=3be1)
    attention/edge[float32,special:q=nan] @3d9a2d51: y wrong inf 0.5x 16 misplaced (odd=16 at=7d26)
    attention/edge[float64,special:q=all-inf] @42e04ae2: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float64,special:q=all-minus-inf] @b5f15ed0: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float64,special:q=all-nan] @b10af158: y wrong inf 0.5x 384 misplaced (odd=384 at=4e5a)
    attention/edge[float64,special:q=nan-first] @9a7e6d59: y wrong inf 0.5x 16 misplaced (odd=16 at=ca24)
    attention/edge[float64,special:q=nan-last] @78e60558: y wrong inf 0.5x 16 misplaced (odd=16 at=3be1)
    attention/edge[float64,special:q=nan] @3442f48d: y wrong inf 0.5x 16 misplaced (odd=16 at=7d26)
    attention/torch-141128 @3a633cc6: y wrong inf 0.5x 2 misplaced (odd=2 at=45af)
- id: with-no-input-channels-the-result
  reason: With no input channels, the result has no output channels either, where each should hold its bias.
  link: https://github.com/pytorch/pytorch/issues/101356
  version: 2.13.0+cpu
  cases:
    conv1d/edge[float32,degenerate:5-to-0] @77643648: y wrong (cause=shape dtype=float32 shape=2x0x7)
    conv2d/edge[float32,degenerate:5-to-0] @6500582c: y wrong (cause=shape dtype=float32 shape=2x0x6x7)
    conv2d/plain[no-bias,degenerate:5-to-0] @8a221e2b: y wrong (cause=shape dtype=float64 shape=2x0x4x5)
    conv2d/torch-101356 @a13a4d26: y wrong (cause=shape dtype=float32 shape=1x0x2x2)
    conv3d/edge[degenerate:5-to-0] @23f127f2: y wrong (cause=shape dtype=float32 shape=2x0x6x6x7)
marginal:
  attention/edge[float16,tails:q~10] @2011a933: grad:k pass 0.00785
  attention/edge[float32,tails:q~1000] @56afb657: grad:k pass 0.00029
  gru/types[bfloat16] @47a48326: grad:weight_hh pass 0.0259
  interpolate/modes[bicubic-corners,geometry:down-channels_last] @6852150f: grad:x pass 1.98e-06 0.612x
  interpolate/modes[bicubic-corners,geometry:down] @038dc5ed: grad:x pass 1.98e-06 0.612x
  lstm/sequences[one-step] @5c9d4fe9: grad:weight_ih pass 2.46e-07 0.615x
capabilities:
  adaptive_avg_pool1d:
    grad output: bfloat16 by=x float16 float32 float64 layout=channels_last output_size rank=2 rank=3
    grad2: by=x float32 output_size rank=3
  adaptive_avg_pool2d:
    grad output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed output_size rank=3 rank=4
    grad2: by=x float32 float64 output_size rank=4
  adaptive_avg_pool3d:
    grad output: bfloat16 by=x float16 float32 float64 layout=channels_last output_size rank=4 rank=5
    grad2: by=x float32 output_size rank=5
  adaptive_max_pool2d:
    grad output: bfloat16 by=x float16 float32 float64 layout=channels_last output_size rank=3 rank=4 return_indices=True
    grad2: by=x float32 output_size rank=4
  attention:
    grad output: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mask rank=2 rank=3 rank=4 rank=5 same_as=q scale
    grad2: by=k by=q by=v float32 rank=2 rank=3 rank=4
    lacks: 057d55 2bb202 ae960b
  avg_pool1d:
    grad output: bfloat16 by=x ceil_mode=True count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=2 rank=3 stride
    grad2: by=x float32 kernel_size rank=3
  avg_pool2d:
    grad: bfloat16 by=x ceil_mode=True count_include_pad=False divisor_override empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=3 rank=4 stride
    grad2: by=x count_include_pad=False float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    output: bfloat16 by=x ceil_mode=True count_include_pad=False divisor_override empty float16 float32 float64 forward_mode=true into=new kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=3 rank=4 stride
  avg_pool3d:
    grad output: by=x ceil_mode=True count_include_pad=False divisor_override float32 float64 kernel_size layout=channels_last padding rank=4 rank=5 stride
    grad2: by=x float32 kernel_size rank=5
    lacks: 292b7c 445c92
  conv1d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=3 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=3
  conv2d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 groups padding rank=4 stride
  conv3d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=5 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=5
  conv_transpose1d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last output_padding padding rank=3 stride
    grad2: bias by=bias by=weight by=x float32 rank=3
  conv_transpose2d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed output_padding padding rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4 stride
  conv_transpose3d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last output_padding padding rank=5 stride
    grad2: bias by=bias by=weight by=x float32 rank=5
  dequantize:
    lacks: 84873f
    output: axis float32+int64+int8 float32+int64+uint8 rank=1 rank=3
  embedding:
    grad: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=offset layout=strided layout=transposed padding_idx rank=2 scale_grad_by_freq=True
    grad2: by=weight float32+int64 float64+int64 rank=2
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=offset layout=strided layout=transposed padding_idx rank=2 scale_grad_by_freq=True
  grid_sample:
    grad output: align_corners=True bfloat16 by=grid by=x float16 float32 float64 layout=channels_last layout=strided mode=bicubic mode=nearest padding_mode=border padding_mode=reflection rank=4 rank=5
    grad2: by=grid by=x float32 rank=4
  gru:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float16 float32 float64 h0 layout=strided rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 h0 rank=3
  interpolate:
    grad output: align_corners=True antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=area mode=bicubic mode=bilinear mode=linear mode=nearest-exact mode=trilinear rank=3 rank=4 rank=5 recompute_scale_factor=True scale_factor size
    grad2: by=x float32 float64 mode=bicubic mode=bilinear rank=4 scale_factor size
    lacks: 04fa6b 22b655
  linear:
    grad: bfloat16 bias by=bias by=weight by=x empty float16 float32 float32+x.coo2+weight.dense2+bias.dense1+unlike float32+x.csr2+weight.dense2+bias.dense1+unlike float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: bias by=bias by=weight by=x float32 forward_mode=true rank=2
    output: bfloat16 bias by=bias by=weight by=x empty float16 float32 float32+x.coo2+weight.dense2+bias.dense1+unlike float32+x.csr2+weight.dense2+bias.dense1+unlike float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 same_as=x
  lstm:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float16 float32 float64 h0 layout=strided rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 h0 rank=3
  matmul:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2+unlike float32+a.csr2+b.dense2+unlike float32+a.dense2+b.coo2+unlike float32+a.dense2+b.csr2+unlike float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4
    jvp jvp2: by=a by=b float32 forward_mode=true rank=2
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2+unlike float32+a.csr2+b.dense2+unlike float32+a.dense2+b.coo2+unlike float32+a.dense2+b.csr2+unlike float64 forward_mode=true int32 int64 int8 into=a into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    grad output: bfloat16 by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=2 rank=3 return_indices=True stride
    grad2: by=x float32 kernel_size rank=3
  max_pool2d:
    grad output: bfloat16 by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=3 rank=4 return_indices=True stride
    grad2: by=x float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    lacks: b9172b
  max_pool3d:
    grad output: bfloat16 by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=4 rank=5 return_indices=True stride
    grad2: by=x float32 kernel_size rank=5
  pad:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 value
    grad2: by=x float32 float64 mode=circular mode=reflect mode=replicate pad rank=4 value
    lacks: ba6078
    output: bfloat16 bool by=x empty float16 float32 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 uint8 value
  quantize:
    lacks: 84873f a1756b
    output: axis dtype=uint8 float32+int64 rank=1 rank=2 rank=3
passed:
  adaptive_avg_pool1d/edge:
    grad2:x grad:x y: 395a51c6
    grad:x y: |
      18983ce7 573ee4c0
      5e97716f 631f04ac 7c5ed545 7cf220d8
      84bf0ac0
      895268ba 948f07b9 d445cbcd dc1c0a43
  adaptive_avg_pool1d/global:
    grad:x y: 300ea945 412ab5d3 abedd789 cf503882
  adaptive_avg_pool1d/unbatched:
    grad:x y: 2bdfb6f6
  adaptive_avg_pool2d/compiled:
    grad:x y: 22ed8120
  adaptive_avg_pool2d/edge:
    call: 1914487e ac9fbf39 c6082ef2
    grad2:x grad:x y: 9f6210e1 fb4bd96f
    grad:x: 10727b18 98106295 be54fe13
    grad:x y: |
      01a504b8
      072833cf 078c06ba 0895e52c 0cc2c4bc 1202bfdf 15fe9033 1b7d9186 1b8cf099 20869969 22ed8120
      2aef696d 2b4547fe 2db201b2 317a3cc9 37bbaf5e 389a4f9d 3af431bd 3bcf1a7a 3caf929b 3e1b307c 464613e0
      49066a8c 49f4553a 4da79e6b 4e324edb 5d97ecd7 5e0801e0
      62305540
      63e019cc 648665fc 6613b820
      6fd9c278
      72ad2e27 72bfd345 7448a8b6 74c37858
      788f4797 79330f39 79443185 7c81d419 7d2947a4 7f0e6027 8018193d 87ee5363 88cf150a 89836d61 89d39370
      89dc58dd 8ac93004 8bd72a7b 8e081e34 8e86c09b 8fe601f0
      90ad4a32 9b811633 9c003182 a26554db a591c468
      ac6a2bc8
      afeaeb6f b2371b81 b3690f36 b58d6cf2 b7ca1ce7 b91948f6 beaa3d39 bf7037a9 c1ee51f5 c2382738
      c52407f5 cb0465c1 cc2929f2 cf9fb611 d43dddf9 d6d70c0c d7b801fc daf3f625 dbf582f1 de927358
      dfc8817e e14e0d5d e2a9d422 eceee989 ee13155e f495f6d0
      fe79954e
    y: 4fa831a0
  adaptive_avg_pool2d/global:
    grad:x: 6f9ec8c0 a7330991
    grad:x y: |
      06d50b5d 27a41bc4 3bca67c7 4cc424f0
      63e019cc 73c5e2c1 774aa62e 7c8f0e98
      7f02eccb 86554e2e 8943dfe6 8a3ec5b5 8f8f665d 8fcfd435 91da55ad 9e0b7776 a4529b4a bd64235f d84a9d7d dda38449 e7f9e6bb e8d1ac0d edc7ac31 eefd1d00
      f9943d56 ff1d0fbc
    y: 9b1d61db
  adaptive_avg_pool2d/unbatched:
    grad:x y: 24c93124
  adaptive_avg_pool3d/edge:
    grad2:x grad:x y: 460d72ba
    grad:x y: |
      0c91baf7 0d006f74 2b3f9fac 34753dd2 571e8a57 5dd943e2 7bac2a2b 972735a4 b7d1238f cba83b0f e80435b8
  adaptive_avg_pool3d/global:
    grad:x y: 115725d7 50ff85af 5be8fefc f511759f
  adaptive_avg_pool3d/unbatched:
    grad:x y: d8cdeaf6
  adaptive_max_pool2d/edge:
    grad2:x grad:x y: fb4bd96f
    grad:x y: |
      072833cf 0895e52c 0cc2c4bc 22ed8120
      3caf929b 6613b820
      7d2947a4 8018193d 8ac93004 daf3f625 e14e0d5d
  adaptive_max_pool2d/global:
    grad:x y: 63e019cc 774aa62e 8f8f665d df701ea1
  adaptive_max_pool2d/indices:
    grad:x indices y: 0637bbf8 749ee1f2 77d5d556 bd9942c8
  adaptive_max_pool2d/unbatched:
    grad:x y: 24c93124
  adaptive_max_pool2d/values:
    grad:x y: 5fcf7932 8fb7ef24 bce872ef
  attention/bias:
    grad:k grad:q grad:v y: 7f6ded23 c82db458 fd74b33b
  attention/causal:
    grad:k grad:q grad:v y: |
      01948ca9 038f1c99 3810044e 63788bb2 7126fb43 7c2933b6 96674168
      96a25a24 9c4689f3 e7e283cf
    grad:k y: 7c466264
    grad:q grad:v y: 2745675b 9c6d5250
    grad:q y: eb281476
    grad:v y: f4552210
    y: ac1b177f
  attention/causal-self:
    grad:k grad:q grad:v y: |
      135530f4 149e108c 21221c9a 36d36b86 585cb42b 6aaf37e6 72251d9b 72eb7976 7a744732 7e46c126 a036f825 c2872a46 c33a2ba3 c825fdea d0628bed d9bc1672 ed17d849
  attention/compiled:
    grad:k grad:q grad:v y: 01948ca9
  attention/edge:
    grad:k grad:q grad:v: |
      040b7cf1 3c604fc8
      3d9a2d51 465fa29b 542723cf 9ae8ef95 b1f47901 ba8d1f4c ea9e6b0b fe20dbfe
    grad:k grad:q grad:v y: |
      01948ca9 02a75b82 0381d701 0a47d75d 0c7c8118
      0d7b4d77 11f0db5c 12435da5 1aefe6eb 1b399793 1f9388ab 2011a933 207847e3 20ba6b25 248cb5b2 2a9655f7 2ad7cff2 2d778dd0
      2e7c8f86 30230dab 3442f48d 34dc459a 3559d43c 36dc35c3 3748e3cf 375ce4d8
      3a1b36f7 3d39f18b 3dd8a2f2 42e04ae2 4548ba02 4cf54f5d 4d0126be 51c5adf9 53221c1d 56afb657 59f7abfd 5b4042ff 5d09b6d9 5ec31783 5ff5d79f 6073f8a3 629f667f 64a60b23 68a89c54 6c8b10d8
      6d1b610d 6f78e4ec 6fd7d80d 6feab645 71df752d 72303a03 74a420dc 78e60558
      7be282c2 7db84904 8301f307 861f4962 8a17ae56 8af44b95 8f428002 8fc1b40d 942e67bf 99948b67 99c27874 99daf8c8
      9a7e6d59 9a83a464 a06a03f6 a230c2df a5b14931 a87f0ac2 aa1b6c5d acdbc3b8
      b0e64bb0
      b10af158
      b2715808
      b5f15ed0
      b741a298
      b77b2f8b b9681a43 bb2694bd bcd8409a bcf4dae1 bfdd1931 c0cf96b8
      c3284893 c4c9839b c7337595 c86239d1 c8b4dbe2 caa3bc49 cd427163 cf38318a d1424b55 d1f695ef d27cc7a9 d8c436ff dc94f5de dd6adb75 e3306456 e3cee81b e44b52ee e8db29c4 e90b8881 ede7ce5a f105051f f1f3d927 f4ce1070
      f4ff1c83 f54b64d5 f5d97a7e fcff8c9e
    grad:k y: 9fadf947
    grad:q grad:v y: 202a5bca 3939fccc 79bd7cb8 7df85c8b cb477c7a e176a1af eb143791
    grad:q y: f23852a5
    grad:v y: 290c8b6c 5803355e
    y: acfeeb7d b703fbac
  attention/grouped-heads:
    grad:k grad:q grad:v y: 034d15bf 45eb8264
  attention/many-keys:
    grad:k grad:q grad:v y: 0e2060bf 78da68cd 7e41efb8
  attention/mask:
    grad:k grad:q grad:v y: 16650d1e 1d098783 50280714 5c99c7ef 64dfc301 8aebdef2 ba9edeb6 d946b588
  attention/mismatched:
    call: 47bfeaac e61c6418
  attention/no-key:
    grad:k grad:q grad:v y: 2e20d79c a4451a73
  attention/scale:
    grad:k grad:q grad:v y: 2ef0c111 9ce4373e ab03e7e5 f695bd7d
  attention/shapes:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 98c50ddf 9eedc2f5 a582c37f fd3dde0f
  attention/torch-141128:
    grad:k grad:q grad:v: 3a633cc6
  avg_pool1d/edge:
    call: 161315a9 4e57a3fc 857d3784 8d572532 9f6059af cf4e610e ef4d607d efaf119f
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      1f9d4965 2157465d 23552309 25edfb5d 3a70a72b 439a7061 478aa84f 512385e8
      795f02ba 8fc91dd5 a1c92e8e a52cb02f b8914047 b8a2a6c9 baf17ac9 bc7657a1 be2f2436 ca9b656c cc4f06b9 ce786533 ea537ffc f64cdfac
  avg_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  avg_pool1d/unbatched:
    grad:x y: c90d42e0
  avg_pool1d/without-padding:
    grad:x y: 601a22c7
  avg_pool2d/compiled:
    grad:x y: 8a5f8b04
  avg_pool2d/divisor:
    grad:x y: 01e5aa04 26ac1c4b 489bdd2c 60d7127d
  avg_pool2d/edge:
    call: |
      11debf3e 1f358c27 2ac06e65 2bfdf795 2d841e0b 31b5a68c 4754ee7c 5206e03a 55efae32 590f475c 73613194 7dcfd29c 893c92cc 8e9756ef c6c6951f cde17fa4 d51d2121 dc737eac e3fa8921 f99652b2 fa3f4f4c
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x: 6e63d4d4 a9dac5f9 bc0d4d9f
    grad:x y: |
      0043774f 03abb470
      05563a0a 0b298b52 0b5bfff7 0d7ca8e1 0e50a975 0fa8869d 121f655a 1364e18c 1730a2ad 1b088f6c 1e1f585b 1fc8915d 20ab48d3 23a14693 26d3bf01 293807c0
      2d3e88cc 2e470daa 3433f1a0
      388e5eb3 3a51fd93 405af204 4195cd13 429a1be5 456ac7db 45732093 463e5faa 4684045b 4ac4ddcb 4da59481 53f0da8f 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 61cf6ff1 620332d8
      621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 90161126 9bf0237b 9cf79b8c 9d5e4cff 9f7647bd 9fa78390
      a08bb026 a338fb40
      a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b5d7e510
      b6e7aa0e bd60ade2 be0f310b bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f ccb3ed1b ce6b45be d0324ad2 d06914f2 d1edd52a d32c9ab8
      d510a146 d56fe2de d7912bc5 db6d063f dbe7e298
      e3cb8930
      e590af74 e65f1eec e6fdcab0
      e70d0fdc eb2721a1 eb83d088
      edd90641 eee8c4dc ef44b8c0
      ef5c123d f1390bd8
      f33d6e59 f66b35b1 f7c9e523 f8a41a13 f8f1efea f968283e fadc193e faf28ba3 fb68abc0
      fc0bcb3b
    y: 04c70cdd
  avg_pool2d/large-window:
    grad:x y: 88eb38c2 c480e15e d3f2ef86
  avg_pool2d/paddle-51542:
    grad:x y: bac3cd81
  avg_pool2d/torch-198119:
    grad:x y: 18c7db8b
  avg_pool2d/types:
    call: 1f16d6c2 433b4714 59697a49 a08d245a afda7f11 d602f8fb e6653cb6 f47bd17a
    grad:x y: |
      05c866a5 0d0caeb9 0e361cb7 0f52f214 253798ab 25483445 2562b213 4143f9a5 50ee888e 5a858a78
      63998c1c 6b131689 7b7e18af 7efbddcf 89fce853 9f066d3e a74b96d2 b6a9314b c41f55fa c9978b30
      fb0a1b4d fc9aee71
  avg_pool2d/unbatched:
    grad:x y: 19d1c552
  avg_pool2d/without-padding:
    call: 08bb3bf6 1cfcb46b 310c7ba8 66dbe4f4 775283fb 9460a96a 9bc218e6 a284c43b
    grad2:x grad:x y: eb629799
    grad:x y: |
      06bc7096 245cf735 34b9b74d 3919780f 5db7f3ce 6b7082a4 87864218
      92c03dd2 948496bb 988cd80d 9f51908a b6da8051 bd2f78ac c3141ef6 c882386b cb9ed2cb dcdda23d dd58aebf e68eb924 f13dd021 f425f12d fd1677e7
  avg_pool3d/divisor:
    grad:x y: 34dd1079 6ef0b06e
  avg_pool3d/edge:
    call: 45206d87 5a687a82 5f77b987 6afd867e 70f4ddf5 a4bd2063 c19713db f5124e93
    grad2:x grad:x y: 3f1c51d4
    grad:x y: |
      0036692a 109d17d6 126fca8d 141defa3 14de376f 36caef5d 4435b771 56d75c60
      788ad3c0
      7fa59df5 81915277 84c95b9e af338335 ba1ea221 bb78d50c be32d2de c6c51c59 d0d9fa9d
  avg_pool3d/types:
    grad:x y: 9ef1c70f
  avg_pool3d/unbatched:
    grad:x y: d2549894
  avg_pool3d/without-padding:
    grad:x y: ae649211
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: |
      01d5ad37 31265d9a 38a37704 47e1d13a 546063fd 6f2cd10a 707b0713 78bf4d91 9e16ee77 af1f9011 c7816785 c8e0d883 cf04fe44 d4435000
      e1edbc97 e80ae44a ec915500
      ecbd8b75 f62e83cc fb4a32a7
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: a244bce7 f9373cee
    grad:bias grad:weight grad:x y: |
      000640a1 05583978
      07acc5d7 1195ef52 119e6322 16f80900
      223904ea 24f8bd00
      29236d27 2a5a4ef4 2ca4a3fa 2e6bb640
      31d26118
      32cc6976 341ed570
      34b869f5 39fad221 3aa3fba3 3ab7cb8f 3d7f3a85 3e9df8f1 3ec4492a 41425c60
      484a5ac2 48a483f7 497a7868
      575eabd2 5a686fd0
      5aefb3c5 5da7d622 5f338ed3 604a3d95 6290927e 64868f34 6641f1cf 67d17566 6adbf1f2 73283f7f 759e1486 769b63af 7fba3757 8131a8e9 83c6ea53 83ef65db 85584204 8589e791 8663bb5a 86b3bbf3 8add9f97 8d20272f 8e6e183a 8e72b51e 909294d4 915cee41 9e7fa535 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 ae829500
      b0f6b705 b1ca4500
      b43ef828
      b45b0dec b48b8a83 b7534325 b7b9bf12 b7c5b836 b8a41e8e bd94a208
      c05d6d0e c180dbec c2201417 c234459f c3d4527a c52a2139 c5e8ffe7 cc6eb1e4 cf67144b d6f1a6ce dce94dc2 de93f642 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f36421fb f9783426 fd4fd464 fdf08bfe ff004a67 fffd65f5
    grad:bias y: bfbee66b
    grad:weight grad:x y: 4b55bf36 56d37406
    grad:weight y: bc74a823
    grad:x y: 70dc3981
  conv1d/grouped:
    grad:bias grad:weight grad:x y: db907696
  conv1d/half:
    grad:bias grad:weight grad:x y: 15b27ed8 666623ec 8d9c8420 92da921a 9dddcabe abd4ddea bf7b38cf e52a734c
    y: 383175e3
  conv2d/blocked:
    grad:bias grad:weight grad:x y: 16878376 1f4518f6 53b05d54 5b7810af c008cd6f c07f3344 ce1f4714
    grad:bias grad:weight y: ea5cb76d
  conv2d/compiled:
    grad:bias grad:weight grad:x y: af062c64
  conv2d/edge:
    call: |
      011756f0
      01ff2523 1715f42c 2d26eeac 2dcb0163 3d792b81 3e66d810
      47a86722 4c7d32d0
      543980b3 56dd5114 792bcabd 824c1fe9 8d5b1909 a3839348
      a4063749 a772d295 b31e8dd8
      b5825829 d2b5a766 e5c9d490
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2796c909 2f9318a3 316a5198 6469fed3 abb8203f c4c9a7f8
    grad:bias grad:weight grad:x y: |
      01ba5159 031400fa 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 1892152e 19cc5447 19f87019 1b121f53 1be6577a 1c89f958
      21d278b0
      245a0696 27da3a28
      292bf10f 2aa140ff 2bd8c22a 39327f0b 396e9817 3ec83147 400e64a1 422fc228
      439e1341 4624527b 47f2b68e 493d0d4c 4b069def 4e7b9870
      4ee468c6 4feab6ce 533fd005 5582e268
      55a5f64b 55be0461 58cbaa05 5a6cda70
      5abe9ebb 5b3161eb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      6434c1b9 64aa2694 66b23c07 67f71f8a 681fb5b0
      6cdf24c1 6de1c210
      70b5cea7 77db7fa1 7d98b85d 7dccb5ef 82244626 8302878f 84fe4421 85db62a0
      862cdab9 8a183c60
      8dea9ea8
      92486e72 92db1699 974f29fc 98636613 9a677c13 9bd9da4f 9e5596f3 9e81287d a16efd6d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a99d68c9 a9fd23b5 af738b4a afcc9c9a b5a378be b74bf7fd b793fede bbb1ab9f bd016880
      bda212f6 bf96fe2b bfe3d20e c1bb11fc c2158a46 c23af753 c2a20d40
      c4d640d6 c5107c85 c550e43f c59dfc08
      c79d880e c894ddb1 cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dc9e0ac9 dd21d400
      dd7f3169 e1b8b91f e467be2b e4af627c ea82d367 eb220419 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: 40362fdb d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
    y: 2bda66d8
  conv2d/grouped:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3ccc8dfd 636df366 a69c5485 c13cd222 e5f15873 f8ce4fd2
    grad:bias grad:weight grad:x y: |
      003ebd37 08218fa8
      0a9f66c3 22454bc2 3043bd40
      3ab04180
      448f8a2a 54d66003 55679210
      65eef5cd 6a118982 6ca607dc 6f88112c 7017aa49 70f15b16 72a06367 72c6e5f5 7f0785fc 97dd1a84 9bbe8d24 a11dbd23 aac98e58
      b6799181 b743bd58
      c3404cf2 c9a880ea cb50877c d4632af5 d94e3349 e90c6164 e9746193 ef9c00bc f46b34b4 f545f0ab f8d3db0b faa7a5cc
    grad:bias y: 30d08453 5bd4f834 b5479f80
    grad:weight y: 2c84d5b9 b1d3cc97 dbf14335
    grad:x y: 3394a3d0 5f964695 ff8ea85d
  conv2d/invalid:
    call: 13089d57 3f5a5325
  conv2d/long:
    grad:bias grad:weight grad:x y: 20761dbb e328e540
  conv2d/paddle-76955:
    call: 493ee07b
  conv2d/plain:
    call: |
      0667e4d9 0788295c 2148cf0e 4d817246 6c9c68aa 75225e8c 80b87912 84ca599d 97a59659 a6cc9ded ae1aa809 b6921376 e1a995f0
      e98a129b
    grad:weight grad:x y: |
      07a8de69 11655cc5 20e9c463 2415b886 24c57376 269acc96 4415e5af 4ef0454a 5305f44d 6109cecf 704f17df 78770ebc 793f0b23 9cc24f4d 9d387386 af7a7cce b74923b8
      bbc5d818
      c4c7836a d72cb0f1 de723c52 e9cf1e7f f4f2b0ea f546fd19 f6a44bad fa2c061a fac9a090
      fbec6dd3
  conv2d/same:
    grad:bias grad:weight grad:x y: 2e116063 4bab5588 bdd50362
  conv3d/attributes:
    call: |
      15798229 22e01522 29af3930
      729a6208
      8096eddc 8cdb349c a553b9b4 c448626c d955289b
    grad:bias grad:weight grad:x y: 5cdcf209 9d597c46 a2ed012e c30e9466 fadf125f
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: |
      0079626c 191258ba 5c9cd60f 61c557cd 63b727c8
      72d7e975 85004703 a78fe026 c131868c c408ee6b cef7a643 e43aa498
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2dfe7d25
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 050836b1 09e458ee 0cd66ae2 0d38bf08
      18d71b67 1e19831f 2f344226 330ae20f 33a8300d 3ef9a047 3f918674 40cad510
      495aad7f 4b5fb6a9 55240510
      554099f9 5bed99c4 5d939789 5f307b64 6074bca2 60b1b284 61b603a0
      62e7b6c4 6be94a84 6e7d271b 6e97dc09 6ed43480
      73360bb5 7f9a5136 7fe26070
      86603115 8e73aaf9 97ca4ac0
      9cb72c8f a39ac66a a4ab5201 b0e1828b b1d5c944 b338d5e5 b697e056 b8da5f33 bd0f583e bd90edf5 bf6e6eb2 c4823c0c dcd11443 e23962f0
      ed668442 f1f1d89c f2847d4a f4821e7f f83fc51c fccb113c fd6edcc4
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 52a78fa7 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
  conv3d/grouped:
    grad:bias grad:weight grad:x y: 8c38be71
  conv3d/types:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: d26925fd
    grad:bias grad:weight grad:x y: |
      10858c11 11d19169 1d429433 2d702efb 6c24dc4a 6e4a895d c8f128b1 e2bce2b6 ffd4eeeb
    y: e118fb16
  conv_transpose1d/edge:
    call: 6766f3a2 92cbe9bf cc1f541c
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3352b752
    grad:bias grad:weight grad:x y: |
      05465d89 056af7ed 0c4ad8a0
      1499dd9b 14daa071 184114dd 1a7d36dc 1c77bb28
      27a88331 33c3fa76 420b7a35 5960a3aa 6b15f382 756df24b 79a1af31 8ab7bf16 8e6c8896 987f7e02 9bef0c8a be473e8b c17bfad2 ca35ae3c ce03830d e4c23164 f9137ba8
      fc60d08e
    grad:bias y: 393a6081
    grad:weight grad:x y: 015ab708 329f896b 95a78710 9a27c986 a4c2de12 bc749665 c223e43c e664a0a5
    grad:weight y: 5568a882
    grad:x y: 6d3fec77
  conv_transpose1d/grouped:
    grad:weight grad:x y: 6181cbfc
  conv_transpose1d/types:
    grad:bias grad:weight grad:x y: 09a23054 470329d6 816ce526 8aff0590 c8a7646e f2ec1e44
  conv_transpose1d/unbatched:
    grad:bias grad:weight grad:x y: 4a842a4c
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: |
      0ff8684f 11cacb41 22b971f8
      2e839865 30cbc777 5f36f6f0
      6614af3b 7e6b2007 8023d427 872b9620
      9caa42cf ad77a7d0
      b77e3794 b9c855ef cb2fb3e4 d8efad9c dbdefb97 ecd2da4b
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3c67c014 8d26c657
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 08292770
      0b1f8ac1 0c1b3e1b 0e02aed2 0fe3673f 11d55d28
      1284c683 144c1f26 160fbae6 196fed01 1c5f8d1e 1e3a57fa 1ebb1aa4 1ebde36b 1f65395b 1f9ccbdd 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 311ffe86 332c8867 382f37c8
      3c114a5e 3de38d84 3e44f34d 3f9769d0
      3fd8c404 41bcb5d3 448be5ce 46091e10
      479c8bc3 4ba41779 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 56a57ec9 5ad68e17 5af9c247 61dca61c 6e2bc459 78f8ff25 7ced9c76 7fe9642f 7ff02d3f 8275cc9e 84c7ce0c 8a586948
      8c86c4f6 8eedfdd9 94ed4c31 a3ebcacf a42db7cb a46b4fa0
      a5c87aeb a771ffbf b00b6132 b62ae925 b76bfb1a b96d6e3e bb870065 bc26fa43 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c2d7c632 c6c2af1a c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d2aac3bc d36603f3 d50ea341 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a ec3b9ca6 f1298254 f16bc769 f28dc026 f58763c6 fa858445 fe3e7317
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 094c18eb 719943bd 78d046f6 8cdaf9ab 966e5763 ca6dd90d f305a7dd
    grad:weight y: 4b67f02c
    grad:x y: 3042d012
  conv_transpose2d/grouped:
    grad:bias grad:weight grad:x y: |
      06f581fe 08218fa8
      0a9f66c3 15119cda 1a4a0c8b 250fdccb 2d96e8ad 3ab04180
      6a118982 6ca607dc 6cc10112 6f88112c 74534006 7f85ea7a aac98e58
      b3f6efbe b6799181 b743bd58
      b84482d0
      bb08fd6c c0c6dbf5 c99cdd8a e90c6164 f545f0ab
  conv_transpose2d/half:
    grad:bias grad:weight grad:x: b3b10143
    grad:bias grad:weight grad:x y: |
      05b41bb4 166e65a6 2ab57080
      2f96d985 3b2d20ad 68bc0a04 76de7342 7d78c944 93e134c1 93e7f207 9e59ed70
      ad28b55c e332310f
  conv_transpose2d/invalid:
    call: 13089d57 3f5a5325
  conv_transpose2d/mxnet-11203:
    grad:weight grad:x y: 7128872a
  conv_transpose2d/plain:
    call: 41cbbd69 a5e9cd12 a765a12e ee8eb5da
    grad:weight grad:x y: |
      073ebd02 0c6bda59 1050d776 175eab62 30399145 375d0e22 384480d5 39eececa 460eed8e 49be4142 58eb0c4c 5b93163d 60a184bd 644afcc8
      67eacbe9 6f1dc950
      71ad1df4 973d0559 9d5843a9 a2ae164d a382f5a0
      a5009e6a a59eb126 adc5bb93 b018d89f b388fd18
      ce58c8d0
      d0558acb d9787330
      e557fffb e77685bb fad437bc fe0a9c30
      fe3ac9f7
  conv_transpose2d/unbatched:
    grad:bias grad:weight grad:x y: a06fd30f
  conv_transpose3d/edge:
    call: 0a09fe93 461e3cd1 4e1699c3
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 92dc3f2b
    grad:bias grad:weight grad:x y: |
      0aa9e525 190459c3 33c46b19 3b402d69 4d371a32 56e791d8
      5f43c1c0
      6efffe7c 7dc057a1 85b4f1fb 8d3d10b4 a87c77bc b414c85e bf84b2dd c65640b0
      ccdbcafb cd1cd52c d2e088be d4034e7f db4e0404 db5be53c dd779572 e6e825d5 eba831e2 ed73deb2 edf9b05e
    grad:bias y: 1dc6e2c7
    grad:weight grad:x y: 6b11840a 7398f0f5 a2d0dbba bafc56cd c3323d02 db34d5b5 e58fac90 e84d691b
    grad:weight y: 8d9f400e
    grad:x y: 8812e294
  conv_transpose3d/grouped:
    grad:weight grad:x y: 09774494
  conv_transpose3d/types:
    grad:bias grad:weight grad:x y: 1e29059f 6b82a820 768603c3
  conv_transpose3d/unbatched:
    grad:bias grad:weight grad:x y: 662815f3
  dequantize/channels:
    y: 146116ff 18c8fa19 86a4ee74
  dequantize/edge:
    y: 1141df07 df5ca808
  embedding/compiled:
    grad:weight y: 25e71ea0
  embedding/edge:
    call: 5534f5d1 90b7973b 9989c833 bd86cbf2
    grad2:weight grad:weight y: 063d8512 bda1891e
    grad:weight y: |
      00605d0e 01187eab 0501f8b9 06379f29 088f1014 0a155e78
      0a25d41a 113b57ce 1be68a7c 22e8ab59 240c7e28
      25e71ea0
      2e067009 2e3799d4 30479f09 31e707cc 33d3973a 3416af89 3809e224 39064056 39ca5514 3cdd187b 3e4654df 3e5b9606 3f43237c 4075aa7a 428b9606 44112725 45cffd67 476e9707 493b33b8
      5259eb0a 57a57630
      5aa06b69 5eeb6cb4 5f57a964 601f6438
      6169c1e8
      62a78922 62f70f5b 63fa0284 6aa76941 6ac2f2ce 6bec7b87 70973e68
      71fab77f 7346d730
      76c0a739 7ce94abe 84f7f257 86c37924 87f3ff6b 8a2b53a0
      91612cfc 960b151a 9b68b906 9c947e1b 9d1d8358
      9d7974d0
      9e46410b b2724abc b361e582 b56c11c7 c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d483c2cf d7b7277b d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
  embedding/far-rows:
    grad:weight y: 31652965 d432031f
  embedding/frequent:
    grad:weight y: 1d4ca760
    y: 245d90da e9629d7b
  embedding/indices:
    grad:weight y: 101eeebe 99c8c7c9 a6fac7fb d4b780c4
  embedding/out-of-range:
    call: 4b54dce6 4dd11265 74e2e091 7fbda229
  embedding/whole-numbers:
    y: e4ae0d4b
  grid_sample/far:
    y: 00624ef2 ef79d237
  grid_sample/halves:
    grad:grid grad:x y: 16caa621
  grid_sample/layout:
    grad:grid grad:x y: 18442220 dcf85bd8
  grid_sample/modes:
    grad:grid grad:x y: |
      0ab763f5 177d27c0
      1f206e16 2000be18
      2e567ead 464574e6 5314dd75 823972e0
      827917ad a9b73ea3 ab5fbbaf b12d4ea5 c3ea8866 d302c68b d5dcfdda d7613183 f5dcb720
      fa7ad90a
  grid_sample/one-pixel:
    grad:grid grad:x y: 150d9c9c 98760b5e f114b555
  grid_sample/second:
    grad2:grid grad2:x grad:grid grad:x y: 8821c7f1
  grid_sample/types:
    grad:grid grad:x y: 798a8a7f 9a321b26 e4d011ba
  grid_sample/volume:
    grad:grid grad:x y: 226863c9 363b0051 a71b189a e4b135e2 e8b02c9d ee19a419
  gru/sequences:
    ? grad2:bias_hh grad2:bias_ih grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : a6ea0a4d
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 0c1d6849 811afd8d ac577dc8
    h_n y: 1d4dfcb7 a3493abf d14440f7
  gru/types:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 47a48326 72e45417 a4d50ce3 f38d8b39
  interpolate/bicubic:
    call: 1138d5f1
    grad2:x grad:x y: 375a5fb1 43ceb9a7 cc3db15f
    grad:x y: |
      163e4233 25bdabba 2916b4d5 3027550b 40050214 40c78458
      4c19b84e 4cba7105 4d4bf3d1 5843a46d 5a5f7874 6316d9f4 65a9d8dd 6872fc6b 6f032334 7f378666 7f92b05d 87cce90d 8c5e9806 91a24eee 94609633 9812063e 9e53adb5 b177676f b1c309a3 ba63985c bc6d006a c4e1c43c c82e6c71 d975d318
    y: 66d81f76
  interpolate/bilinear:
    call: |
      10315705 1cee2ed7 32aad9bf 36ca7778
      48783145 4aa762db 562e5da4 672fc475 74511f48
      b92af606 cce418b3 d8382909
    grad2:x grad:x y: 6f1d0f83 7f61fd34
    grad:x y: |
      03aad24b 08fe4342 09264f79 0af7d16f 0f1a65ae 10b22306 12a7e700
      15a2678a 1d4dc719 25123295 252f6566 29d86c90
      2abdc2d3 2bdbcd5f 2cce18b9 2def7a8a 30c8740e 33e7bb3e 3c1997ec 40cca77b 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 56af114b 576fb7d4 59db17e6 5a2c8239 613adf96 631b1056 63e88786 69ceea8b 6c91c1ed 6d217e6c 6fc7011b 6fe20271 70096d6a 710aecca 710ce601 75281d21 754ca044 75995ece 78827400
      7d82d7d4 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      8e37e9f5 95b60bb1 96e94f6e 97e0bb8b 985526b9 98aaa041 9cf53de5 9cfadaec 9f85e60f a17ecee6 a2619bff a6768857 a6a9b0fa a793e806 a79600d8
      a9dd23fd ad68af71 ae510269 b1c309a3 b563c08e b8e31522 ba0bc40a ba1706c2 ba718cf6 c4a229c3 c910a700
      c9b1b414 cb55eaa1 cc57a837 cd5aa338
      cd92339b cf43e01d cf5d085d d1e98900
      d5c1f89c d61edbb3 d775edbd da899684 de17a92d e8818d1e e8d202a6 e96293ea ed9bb446 f54cdde8
      f74cee1b f8747ce3 f8aad7c9 f9ea8b0f fae01c5d
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    call: 00f1ad68 3a55350c 97fd4e26 c10ed35f c7c9b00c
    grad:x: 0c2bbe89 544c9463 6fba3a26 d5b51cbb
    grad:x y: |
      021a6d3c 038dc5ed 04031c78
      0a38291f 0f7a2bd9 11069b75 11830440
      149c0ff8
      1c03ece4 1da4a8d8
      205a306e 23a8d654 2b7748ca 332d6dcd 345827da 39fe085d 3d49648e 3daa410c 3e8f94aa 4369b6c7 439ec4f3 46eee263 48263f4f 4b6bca14 4b967bb1 4cba4124 53ec41ce 5d3779e8
      5e54c2b8
      5ead6af5 60fd4001 63295371 645d2fcb 64e938a9 6734032f 680addc4 6849eedc 6852150f 68ae649b 69cf99ea 6bd2bae0
      6f3ecb7d 7132f6a5 76825c5e 77c0360f 77ed6252 789bd21e 798cc765 7e39402f 7f7d5e20
      83b14102 8712ea23 88c20e1e 89925746 8c7d0325 8c95e047 97365a33 9925007e 99b11c1f 9b52a0ab 9c64d144 9f69bdfc a1f925d9 a3d2c311 a4c6e144 aa8627fb afb2e8c2 b255e0ff b3c53d4b b670e0c0
      b797b2b7 b7c6da4d bbde6cd1 bcac1667 bda268a7 bdb13bee c51bc7ef c6cd1b8e cb10377b d2f1688a d3649401 d6d60b30
      d8b3937e e0ad7536 e1255582 e1402a77 e36100b0
      e41946ff e49994ff e5fbe904 eb677984 ededb63d f3641a41 f44f2706 f67b7cce f93b585e fbe45d58
  interpolate/nearest:
    call: |
      06ee1617 0df76aa0
      176bb997 24cc375d 2adf001f 380b3098
      423a66fb 4cf83f1a 82ae0c7f 93b15c29 95a0a11d aba7a062 b4892df0
      dcce69a2
    grad2:x grad:x y: 5364a0ef dd17d05d
    grad:x y: |
      09b22aa8
      0c9734b8
      1da4a8d8
      1fd9be75 25e2b6d8
      3952044e 39a31014 3c6049b5 4ab7e270
      4e18b426 65a4816f 65ff4863 67490d8e 6c6107d9 72979422 75b8f430
      8d441fb8
      8e5407e7 90e67df9 977f4b11 9868c691 9a61073f 9e7a8d46 a0fa362d a6d11b23 a9f13391 ae3ce3cf afb2e8c2 affd9e1e b2caefb2 b4a9bcce b71e2057 b7678367 ba334498
      baa40fe6 bc6d006a c25d93d8
      d6041e96 d9b4a0c3 d9c22bc8
      dd384c81 de45c2f3 dee9c2d5 def5d5da f538bf41 fcb4fac5
  interpolate/nearest-special:
    grad:x y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/ranks:
    call: 268813a0 55fe2ccc b797def5 c9adfea2
    grad:x y: |
      031469aa 08d83ebc 0a754392 131a119e 14a38415 1677f72c 187375a1 19246e5c 1ad26685 1ff0a152 21239078
      22e38a8f 2446a52e 39a5cd07 3aad5c30
      4236d6c2 45cd605b 4d02b8aa 5441ef1b 58533eb2 5a9b0e88
      5eb99df5 5facc7ef 632a77cd 64f4065b 695b0ef8
      69f3ec8e 7370de05 7a14cb5c 7a1a42c1 7ea72bee 80cd499f 83651949 860518dc 8ad26043 8c496fa7 8fb4dbe0
      91f06dca 9acaa39b 9d2f8e88
      9e6e4853 a1942c18
      a5ba011d a632adea a9830adc b0476ac3 bb713fc3 ccaee2a1 cd399be7 cf240e4a d5f0244a d662eefb d6b38bd9 ddd84667 e113e1f0
      e3f6030e e64a00ea eeab7c0e f06b66e1 fd356e18
    y: 0aff27c0 5ac227ef 613be7c3 d3ff2efe
  interpolate/types:
    grad:x y: 12b864e1 4afcb019 bb26fa34 bd3d62e7 bfd51b6a c36ef2a8 f6c88171
  interpolate/wide:
    grad:x y: 0f5fe909 7c87fd3c 9c9fd198 ac65ba35 b2b4f153 c761ee1a
  linear/compiled:
    grad:bias grad:weight grad:x y: 96e16b13
  linear/edge:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x jvp jvp2 y: 1d6acb36
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 109cf7a7 26de165f 3f9de653 8f2d5292 9368610c b058b94a
    grad:bias grad:weight grad:x y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0894dd1d 0a024afb 0b260f05 113f870f 16b12142 19769756 19c23557 19dc349e 1ed3b209 1f37aca9 1f6febf7 2343ae1a 23466242 23ed6b0d 250d5a1c 27c6e3ac 282fc297 299fa7e3 2a1b2395 2ae956eb 2ff534a5 30857963 3247b0d0
      3827855d 3842b2fc 39d91e63 3eef4c8e 42f70c45 49933d35 4a7653f2 4af34b33 4cf1cf32 4f593bb2 5057794a 5095381a 52ca6718
      5307826b 531a0026 557fe9ff 5c6a7b5c 5d2ac85b 5d67ef78
      5f434b87 6042e463 65378a0a 6585b845 6775d62e 6a876458
      6d71aca3 6dfa22e1 74155464 75ba57dd 77ed36de 7b5b056b 7c95dac2 7d77ae42 806edd26 8561f095 8811cef6 889ad802 8b303dbe 8d3f3660
      8e2fa641 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a42400a6 a6571cc2 a6c668c2 a9f16dbc b227ced6 b48529e1 b8782d9b b98c74c7 b9b71237 bc7cd5b7 bd98e0c5 bde08174 c1b541c8
      ca192116 cc5f90b1 cc9e585c d24fa79e d2eea409 d40f4545 d4d63f75 d6530d00
      d9a73f14 dd1a76b4 e0c65f9e e2452e8d efb3ee41 f3e24d7b fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:bias y: e6e6a7d0
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 2481c402 3b4f5199 ab483984
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3b7ea5ce 413fe273
    grad2:weight grad2:x grad:weight grad:x y: 06627852
    grad:bias grad:weight grad:x y: |
      0b7b11fc 10878c2e 1f819f9b 1ffd4901 360ab685 3ea72522 565eaeb2 64742b56 7906566e b729a715 b86fbcd4 bac2e43a bc0b8aa9 bdeb1631 d01fcaa6 d3e9c81e eac161b9 f10c0cf6 f6d7fe80
      f94b6d14
    grad:bias y: b5181aff bccd8d7e
    grad:weight grad:x y: |
      289c0ab9 3028b570
      319e87f3 54fef60d 5c699129 7c06badb a9dbd19a ad6569ac f988546e
    grad:weight y: 07e73e6e 50e6a573 aa389778
    grad:x y: 5d869984 97fb20d7 ac7b48c6
  lstm/sequences:
    ? c_n grad2:bias_hh grad2:bias_ih grad2:c0 grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : 7a87fc3c
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 5c9d4fe9 715185aa d8d6c94a
    c_n h_n y: 66a11518 9bbee0a3 d2cccbca
  lstm/types:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 1f162c47 40ab9124 8eccd306 c7bdc751
  matmul/batch:
    grad2:a grad2:b grad:a grad:b y: 84b75f12
    grad:a grad:b y: |
      08cc56a1 0f4a125c 1e370fd7 1f1f578f 2012fd46 21ea7afe 2b4d11ea 3d79bab8
      48470b0b 4c4d44c0
      5a5205db 6d7787a4 7447ae0a 78d45eb1 7a9217a1 8538a87b 888591d8
      96b7b609 96ebf165 98f3166a 9e46207c 9e7d19b0
      a00d3c56 a52a6c5d afafcffa b4d51050
      b7ce133c bc201ea9 c2cbc972 e8e15023 f51d09c7 fea2dfbb
    grad:a y: e065b0bb
    grad:b y: 68710b3b
  matmul/blocked:
    grad:a grad:b y: 0dad3213 190d4a5d 75a9d1be b618b0e6
  matmul/compiled:
    grad:a grad:b y: e35166ea
  matmul/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: 63bfe449
    grad2:a grad2:b grad:a grad:b y: 6d89c99e 9b6c37a7 9cb726ac bd3c56e8 bf7b4660 d5bfef4a
    grad:a grad:b y: |
      0120f851 023d6bfd 09c0104f 0e032711 11bca1e2 157a9e84 159accdc 162f96b9 177a9c3c 1a44950d 20532ad6 21c14d0d 2216ff9c 238d1a1e 28e5a2a7 2aa26cb8
      2cd7456c 32a9c525 37a3e23f 3c454e55 3dcf251b 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 4575db1f 49e96d91 4d8f0ae1 525e1a35 526dfc92 55550e0e 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 710c2318
      72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      84117852 848dfac2 84972d4a 86138ece 8811d5d5 8e27983a 91a8c1ac 91f60336 9874d18e 9cff535b 9e1ec898
      a3aed2c7 a425d28d a8b3f86d abaa47dd ac2a867a ac406a95 b0be8261 b31aade1 bc13f465 bf145cca c19f652a c4bc93bd c975dc9f cb7f4541 ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d233f0bb d4a3d281 de0b3d92 e35166ea e52e1f57 e76a5266 ebada455 ed657187 ef0eb236 f0f8e755 f2f36add f377319c f6482869 f8c7a9c2 f913726c fbfd6988
      fcf09810
      fdd5dc4c fef508d1
    grad:a y: 35e1fda4 cb79a719
    grad:b y: a8527e46
    y: 353ac598 aec9c65a cd070868
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/positive:
    grad:a grad:b y: 4de7980e 5e33a924 b7a5709a cbb9a712
  matmul/ranks:
    grad2:a grad2:b grad:a grad:b y: 13012f0d 3af505bc 585e1282 9d18da62 c6327dc8 db8877a4 fb29590c
    grad:a grad:b y: 0d323f2a 5b29a834 8db8f385 99fab016 af9fc6f7 d176f080 f7e879fb
    grad:a y: 0ca013c4 3b5384c2 43deab0e 5f7b3c41 d4d20fdb d5187d6e df13a513
    grad:b y: 24a75f52 443630bb 6b320a8e 6dc19a88 9f46ba39 aea934b9 fff6b3af
  matmul/sparse-right:
    grad:a grad:b y: 1d523243 58bf3f20
  matmul/whole-numbers:
    y: 20357ce9 41564204 6d1e4363 ba72fa12
  max_pool1d/edge:
    call: |
      0b265803 611b9ff4 63b7bf93 72cd5902 7ea6cbf2 81929870
      9db57f82 ac99b778
      b27ee128
      b7981b35
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      02b69c53 056e9bed 185767dc 28c8be85 2fb49b46 4029b341 4ea61627 5b83955a 5bc91cde 5c47addd 5d8317b6 6173aa4b 7b41cddb 7b672d9a 7ec19445 a17f60fa a1c92e8e a26c8009 a61877cb ad1301e6 b24bc181 b932ae5c d5199754 d728dfec d754db1a dc1983af e6d7cabe f2588dd9
  max_pool1d/indices:
    grad:x indices y: b97867e0
  max_pool1d/inference:
    y: 114a4fda 2cc84ce9 fc3c3ca8
  max_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  max_pool1d/unbatched:
    grad:x y: c90d42e0
  max_pool1d/values:
    grad:x y: 08c59739 772f8a05 adacbdf9
  max_pool2d/compiled:
    grad:x y: 8a5f8b04
  max_pool2d/edge:
    call: |
      055c2450
      0c6833c4 11debf3e 2d841e0b 429546b9 55efae32 6b15d8a9 7dcfd29c 893c92cc 8e4af91e 8e9756ef 9e9f6e82 b38c9f9b c05b186b c6c6951f cde17fa4 d45dea2e d6e85dff dc737eac e323d6cf e3fa8921 e6cd9610
      f0f58598
      f99652b2 fa3f4f4c
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x indices y: 4baa1454
    grad:x y: |
      0043774f 03abb470
      05563a0a 0b298b52 0c5010b9 0d7ca8e1 0e0c9b4c 0e50a975 0fa8869d 1364e18c 18d015f0
      1b088f6c 1fc8915d 20ab48d3 23e984ba 26d3bf01 293807c0
      2b7b61c6 2d3e88cc 2e470daa 311378c2 388e5eb3 3f609e46 405af204 429a1be5 456ac7db 45732093 463e5faa 4da59481 518228b9 545650e6 55047888
      5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5cffc2c6 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 66e817fb 67e6eff7 681cce9a 6c99cb47 6caf6921 6e63d4d4 709ae42b 70bf061c 724b3c82 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 90161126 90467fc4 90d891d4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a338fb40
      a38609ad a40f429a a5b69567 a6f99ea5 a803e7a7 a88a0357 a9a6a1ef a9dac5f9 afbc651f b1bb852f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c346c83c c7774fa9 cc48c67f d0324ad2 d06914f2 d1edd52a d32c9ab8
      d510a146 d56fe2de d7912bc5 dbe7e298
      dda68cc8
      df54079b e3cb8930
      e590af74 e65f1eec e70d0fdc ea257ed0
      ea61ede2 eb83d088
      edd90641 ef44b8c0
      ef5c123d f33d6e59 f66b35b1 f7c9e523 f8f1efea f968283e f9d27a4d fadc193e faf28ba3
  max_pool2d/indices:
    grad:x indices y: |
      1d4d59d0
      35c7b50c 3f985bb5 489ddc3e 4baa1454 4c51863a 7a8e3408
      a65dd1cb b9502510
      c534e184
  max_pool2d/padded:
    call: |
      360b756d 6444aa35 7ea24870
      90eb6ddb 9509c0c7 9ef54918
      d96b3117 e4e342bf e63eb4d3 ed56905c
    grad2:x grad:x y: 493ed9f4 972a91b9 e40caf98 f2f36a1c
    grad:x y: |
      0212f70e 099a44eb 0bba341d 1d976e8c 1f0a168f 2b0eb6f6 2b76e2eb 2f34c5f5 38ae4136 39b6dbc8
      3e073faf 3fe18e79 410af307 4a80848f 4bf583a7 504b523e 5540448f 5d3c37eb 60c35639 6315c451 65048aaa 66f2de4e 6c9ae20a 72ce5032 78af7a14 7d18309e 88c438ee 8d88c05f 95a5f775 975d58b3 9f48592d a4ee5feb a93c5712 ab6ead55 abb14f8e abb8ee2b abd03419 ac7c75a8
      ad177e00
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 ce4e13da d5c030b4 e2ec4eee e39aef1f e3f75bd0
      e46fd737 e6b2243c ea934d7d f04a07bb fb2bd32a
  max_pool2d/tensorflow-2501:
    grad:x y: d936acf3
  max_pool2d/types:
    call: |
      20bc5720
      220151a9 26e970f2 42aca750
      548e8e96 5a8b85ac 6ee81628
      99eb64af ccc7d851 ec11372d
    grad:x y: |
      15a67fc3 1bd02dbd 25fe6788
      31c0a6c8
      3e59f6f8
      463f6c65 5368eea2 699c264d 69b97e16 727494c2 73b5ca18
      74df8c46 879157a1 91643da9 95c36ead a92f0b63 aa960900
      abf605cb b435759d bafec34b c763b506 d219e79c dcf64e7a e1f54660
      e9097aaf ed017bbe f7182a0b fb0a1b4d
  max_pool2d/unbatched:
    grad:x y: 19d1c552
  max_pool3d/edge:
    call: |
      20df86a8
      3e324aa8
      42e580ee 4cc7a922 679eee8d 6a56d29a 7ec82165 9c222426 c4e01439 f444c1cd
    grad2:x grad:x y: 3f1c51d4
    grad:x y: |
      06db473d 06ee6546 30f43e14 32b92673 3461112c 5d4466a5 65a0b3c4 66fd27fb 6fa9200b 710e84a8
      88e989bd 8a747b8e 8fa9d7e4 97e534c8
      9fc41586 a1f34859 a2b6e147 b27d0058
      b4b7383b ba1ea221 bf4d76e2 c104a4dd ccc09ce1 d85ed3a8
      dbdaf3c0
      e47e85ec e4866b03 f3e7c379
  max_pool3d/indices:
    grad:x indices y: 24e21efc 81b8e161 ce0e937b
  max_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f a3ac1a5c
  max_pool3d/unbatched:
    grad:x y: d2549894
  max_pool3d/values:
    grad:x y: 456b0ee4 a9193a67 f1f44522
  pad/compiled:
    grad:x y: af159d76
  pad/constant:
    call: 03ab9c70 05d43fb7 100f5951 e968ee08
    grad2:x grad:x y: 3fa10aee 585a21c9
    grad:x y: |
      06319552 08c4149f 0f99dc1f 10bbe606 10d86d78
      124e5da1 136d2a79 1378b3eb 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 3789cf0f 378f8e40
      3a0e59a2 3fbbf4d9 42280dcf 42b54a8e 458a8c74 45f3ddf9 48a95372 4ab0d75c 4eeac41f 4f00173b 4fcf84d8
      577c7e48
      598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 7e914b9d 82795511 8af5b93f 91534c94 9d8f0bd5 a7bfc3e4 aa221947 ab0f4840
      aba108de ad89ac13 af3e163e b028091d b18d93ba b59340b6 b7453870
      be070daf bee5c72e bef7a726 cdaede21 d402af24 d8e2a940
      dad3e3fa dd11c72a e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f8b77cc8
      f90045a5 fa4e7067 fcb14274
  pad/modes:
    call: |
      0e18b734 23934efe 25907587 373b70e1 3b714e1f 56369fdd 59b857d3 73c99e41 8e066963 8e671417 960353ee b0bb6b6c b421f4db c2c2fd40
      ce40b7a3 e56d258c f23c6749 fa1bffeb
    grad2:x grad:x y: 5df3e5d6 90be9623 cac53154
    grad:x y: |
      01615d71 07682201 16850222 1814e146 1d5c6193 1e4eb836 2bbe2a4f 306ed932 351f69bc 36c3c318
      42d7b467 43ac8358
      4406ca3c 45ae190d 4aecaff6 4ea54a73 5130d00e 51c7eb4c 59031ed9 67e852e0
      70d6d73f 70f7f244 7b4c5d77 7d3fe471 7fe3351d 8570f8aa 86585a61 8b4528e3 9323b729 9ccf2362 a1415228
      a2fa0044 a5448d4b a7749de0
      abec2cc1 ae7ec220
      af159d76 b0a77b20
      b42aa6fe b5fd2a6e c3923245 c3d8919c cbcbae52 d7a2681c d8150522 dd5568e1 e3a87f86 e43c25a8
      e6abe6d5 ed8b39fb edcd1881 f0575f1e f17f32da f84c9c2e fe9da539
  pad/ranks:
    grad:x y: |
      0415ca64 0d1df3a4 1b60f7b8
      2f4e530a 36479708
      40e0dbf5 415791bb 4b731b72 9b613d7e a9028244 bc237b7d c17d2435 e43f1f9c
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
  quantize/channels:
    y: 41d33f7d 7553d805 93cf89b0
  quantize/edge:
    y: 0fcdeca7 4fae8d18
  quantize/values:
    y: 025ad1e0 10fa24eb
