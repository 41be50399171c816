# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-coordinate-beyond-the-range-of
  reason: A coordinate beyond the range of an index reads the wrong pixel, or none.
  version: 1.32.0
  cases:
    grid_sample/far[padding_mode=border] @00624ef2: y wrong 4.5 3.76e+05x (off=3 sum=37.78/-35.57/0.02)
    grid_sample/far[padding_mode=zeros] @ef79d237: y wrong 2 1.06e+37x (off=1 sum=17.83/9.78/0.02)
- id: a-nan-in-the-input-gives
  reason: A NaN in the input gives finite outputs and states.
  version: 1.32.0
  cases:
    gru/sequences[nan] @d14440f7: y wrong inf 0.5x 9 misplaced (odd=9 at=e265 sum=96.17/-27.63/0.02), h_n wrong inf 0.5x 3 misplaced (odd=3 at=9d12 sum=36.99/-5.86/0.02)
    lstm/sequences[nan] @66a11518: y wrong inf 0.5x 9 misplaced (odd=9 at=e265 sum=92.24/41.69/0.02), c_n wrong inf 0.5x 3 misplaced (odd=3 at=9d12 sum=32.51/1.64/0.02), h_n wrong inf 0.5x 3 misplaced (odd=3 at=9d12 sum=30.23/1.35/0.02)
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 1.32.0
  cases:
    adaptive_max_pool2d/values[minus-inf] @bce872ef: y wrong inf 0.5x 6 misplaced (odd=6 at=67b0 sum=605.04/-576.68/0.02)
    max_pool1d/inference[minus-inf] @114a4fda: y wrong inf 0.5x 24 misplaced (odd=24 at=ebde sum=2470.3/-2455.51/0.02)
    max_pool1d/values[minus-inf] @772f8a05: y wrong inf 0.5x 18 misplaced (odd=18 at=6bb5 sum=1789.59/-1804.44/0.02)
    max_pool2d/padded[float32,special:x=all-minus-inf] @6c9ae20a: y wrong inf 0.5x 72 misplaced (odd=72 at=1ab3 sum=7392.98/-7352.86/0.02)
    max_pool3d/values[minus-inf] @456b0ee4: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=7305.93/-7342.35/0.02)
- id: an-axis-whose-length-scale_factor-leaves
  reason: An axis whose length scale_factor leaves unchanged is copied, although the coordinates are documented to come from scale_factor itself.
  version: 1.32.0
  cases:
    interpolate/bicubic[geometry:scale-1.1] @66d81f76: y wrong 1.16 1.25e+05x (off=120 sum=1131.67/38.26/0.06)
    interpolate/bilinear[float32,geometry:scale-1.1] @f30b0f51: y wrong 1.55 2.5e+05x (off=114 sum=1173.16/49.1/0.03)
    interpolate/modes[bicubic-antialias,geometry:scale-1.1] @d5b51cbb: y wrong 1.76 1.59e+05x (off=120 sum=1136.46/70.54/0.04)
    interpolate/modes[bilinear-antialias,geometry:scale-1.1] @6fba3a26: y wrong 1.92 2.5e+05x (off=114 sum=1184.02/63.86/0.03)
    interpolate/nearest[float32,geometry:scale-1.1] @d92c91c2: y wrong 3.54 1.82e+10x (off=114 sum=1396.49/-55.65/0.02)
    interpolate/ranks[linear,geometry:scale-1.1] @a4e579a5: y wrong 1.03 1.51e+05x (off=24 sum=237.64/52.84/0.02)
    interpolate/ranks[nearest-1d,geometry:scale-1.1] @613be7c3: y wrong 3.63 6.07e+06x (off=24 sum=284.09/66/0.02)
    interpolate/ranks[nearest-3d,geometry:scale-1.1] @0aff27c0: y wrong 3.83 2.45e+08x (off=234 sum=2789.69/-170.65/0.03)
    interpolate/ranks[trilinear,geometry:scale-1.1] @2072a1fe: y wrong 2.08 2.93e+05x (off=234 sum=2429.55/-138.66/0.12)
- id: globalmaxpool-drops-a-nan-at-some
  reason: GlobalMaxPool drops a NaN at some positions of its window.
  version: 1.32.0
  cases:
    adaptive_max_pool2d/values[nan] @5fcf7932: y wrong inf 0.5x 4 misplaced (odd=4 at=2911 sum=48.75/56.65/0.02)
- id: scores-beyond-float32-s-range-overflow
  reason: Scores beyond float32's range overflow before the softmax, so with a scale at the dtype's maximum the result is NaN, not the value of the best key.
  version: 1.32.0
  cases:
    attention/edge[float32,attributes:scale=max] @9bba514e: y wrong inf 0.5x 384 misplaced (nan=384 at=40af)
- id: the-scale-is-applied-with-float32
  reason: The scale is applied with float32's accuracy, even the default one or an exact 0.5, so float64 attention has only 7 or 8 digits right.
  version: 1.32.0
  cases:
    attention/scale[float64,scale=0.3] @2ef0c111: y wrong 7.06e-08 1.74e+07x (off=192 sum=2689.42/-100.3/0.02)
    attention/scale[float64,scale=none] @f695bd7d: y wrong 5.45e-08 1.47e+07x (off=192 sum=2660.56/73.01/0.02)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 1.32.0
  cases:
    adaptive_avg_pool2d/global[float32,magnitudes:x=max] @6f9ec8c0: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: whether-maxpool-keeps-a-nan-depends
  reason: 'Whether MaxPool keeps a NaN depends on its position: in float32 the window [NaN, 1] gives 1, and [1, NaN] gives NaN.'
  version: 1.32.0
  cases:
    max_pool1d/inference[nan] @fc3c3ca8: y wrong inf 0.5x 15 misplaced (odd=15 at=286f sum=200.12/147.97/0.02)
    max_pool1d/values[nan] @08c59739: y wrong inf 0.5x 8 misplaced (odd=8 at=88d9 sum=90.98/13.1/0.02)
    max_pool2d/edge[float16,special:x=nan] @f66b35b1: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float32,special:x=nan-first] @8aa7c8da: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15.09/12.34/0.02)
    max_pool2d/edge[float32,special:x=nan-last] @5b3cc43e: y wrong inf 0.5x 1 misplaced (odd=1 at=a78f sum=11.22/11.14/0.02)
    max_pool2d/edge[float32,special:x=nan] @f33d6e59: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float64,special:x=nan-last] @d0324ad2: y wrong inf 0.5x 1 misplaced (odd=1 at=a78f sum=28.79/28.58/0.02)
    max_pool2d/edge[float64,special:x=nan] @0d7ca8e1: y wrong inf 0.5x 1 misplaced (odd=1 at=2255 sum=35.77/19.98/0.02)
    max_pool2d/indices[nan] @7a8e3408: y wrong inf 0.5x 42 misplaced (odd=42 at=d48e sum=599.69/588.61/0.02), indices wrong 7 (off=42 sum=483.23/-177.66/0.02)
    max_pool2d/padded[float32,special:x=all-nan] @6315c451: y wrong inf 0.5x 36 misplaced (odd=36 at=7fb9 sum=3772.16/-3852.02/0.02)
    max_pool2d/padded[float32,special:x=nan-first] @1d976e8c: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=56.35/-55.32/0.02)
    max_pool2d/padded[float32,special:x=nan-last] @1f0a168f: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=51.64/-49.25/0.02)
    max_pool2d/padded[float32,special:x=nan] @ce4e13da: y wrong inf 0.5x 8 misplaced (odd=8 at=5c8c sum=91.98/-101.06/0.02)
    max_pool2d/padded[float64,special:x=nan-last] @5d3c37eb: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=133.85/-127.64/0.02)
    max_pool2d/padded[float64,special:x=nan] @e3f75bd0: y wrong inf 0.5x 8 misplaced (odd=8 at=5423 sum=242.54/-273.69/0.02)
    max_pool3d/values[nan] @a9193a67: y wrong inf 0.5x 62 misplaced (odd=62 at=eaf4 sum=873.41/887.31/0.02)
- id: with-a-stride-above-1-a
  reason: With a stride above 1, a kernel that is slightly longer than the input gives one output from a partial window, where the documented formula for the output's length gives less than one.
  version: 1.32.0
  cases:
    avg_pool1d/edge[geometry:kernel-above-length-stride] @857d3784: y wrong (cause=accepted)
    avg_pool2d/edge[float32,degenerate:6-to-1] @c6c6951f: y wrong (cause=accepted)
    avg_pool2d/edge[float32,geometry:kernel-above-length-stride] @590f475c: y wrong (cause=accepted)
    avg_pool2d/without-padding[geometry:kernel-above-length-stride] @9460a96a: y wrong (cause=accepted)
    avg_pool3d/edge[geometry:kernel-above-length-stride] @45206d87: y wrong (cause=accepted)
    max_pool1d/edge[geometry:kernel-above-length-stride] @0b265803: y wrong (cause=accepted)
    max_pool2d/edge[float32,degenerate:6-to-1] @c6c6951f: y wrong (cause=accepted)
    max_pool2d/edge[float32,geometry:kernel-above-length-stride] @d45dea2e: y wrong (cause=accepted)
    max_pool2d/padded[float32,geometry:kernel-above-length-stride] @360b756d: y wrong (cause=accepted)
    max_pool2d/types[geometry:kernel-above-length-stride] @220151a9: y wrong (cause=accepted)
    max_pool3d/edge[geometry:kernel-above-length-stride] @c4e01439: y wrong (cause=accepted)
marginal:
  interpolate/modes[bicubic-corners,geometry:pixel-edge] @76825c5e: y pass 2.85e-06 0.55x
capabilities:
  adaptive_avg_pool1d:
    lacks: 3f5306 8326f8
    output: by=x float16 float32 output_size rank=3
  adaptive_avg_pool2d:
    lacks: 8326f8
    output: by=x empty float16 float32 layout=expanded layout=strided output_size rank=4
  adaptive_avg_pool3d:
    lacks: 3f5306 8326f8
    output: by=x float16 float32 output_size rank=5
  adaptive_max_pool2d:
    lacks: 8326f8 a23678
    output: by=x float16 float32 output_size rank=4
  attention:
    lacks: a8228a bb2ed8
    output: bool+float16 bool+float32 by=k by=q by=v enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True layout=expanded layout=strided mask rank=2 rank=3 rank=4 same_as=q scale
  avg_pool1d:
    lacks: dfad77
    output: by=x ceil_mode=True count_include_pad=False float16 float32 kernel_size padding rank=3 stride
  avg_pool2d:
    lacks: dfad77
    output: by=x ceil_mode=True count_include_pad=False empty float16 float32 forward_mode=true kernel_size layout=expanded layout=strided padding rank=4 stride
  avg_pool3d:
    lacks: dfad77
    output: by=x ceil_mode=True count_include_pad=False float16 float32 kernel_size padding rank=5 stride
  conv1d:
    lacks: 8326f8 9255e8
    output: bias by=bias by=weight by=x dilation empty float16 float32 groups layout=expanded layout=strided padding padding=same padding=valid rank=3 stride
  conv2d:
    lacks: 18fa38 8326f8 9255e8
    output: bias by=bias by=weight by=x dilation empty float16 float32 groups layout=expanded layout=strided padding padding=same padding=valid rank=4 stride
  conv3d:
    lacks: 8326f8 9255e8
    output: bias by=bias by=weight by=x dilation empty float16 float32 groups layout=expanded layout=strided padding padding=same padding=valid rank=5 stride
  conv_transpose1d:
    lacks: 655391 8326f8
    output: bias by=bias by=weight by=x dilation float16 float32 groups output_padding padding rank=3 stride
  conv_transpose2d:
    lacks: 655391 8326f8
    output: bias by=bias by=weight by=x dilation empty float16 float32 groups layout=expanded layout=strided output_padding padding rank=4 stride
  conv_transpose3d:
    lacks: 655391 8326f8
    output: bias by=bias by=weight by=x dilation float16 float32 groups output_padding padding rank=5 stride
  embedding:
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided padding_idx rank=2 scale_grad_by_freq=True
  grid_sample:
    lacks: 8326f8
    output: align_corners=True by=grid by=x float16 float32 float64 mode=bicubic mode=nearest padding_mode=border padding_mode=reflection rank=4 rank=5
  gru:
    lacks: 8326f8 fc84db
    output: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float16 float32 h0 rank=3
  interpolate:
    lacks: 0a1c30
    output: align_corners=True antialias=True by=x empty float16 float32 layout=expanded layout=strided mode=bicubic mode=bilinear mode=linear mode=nearest-exact mode=trilinear rank=3 rank=4 rank=5 recompute_scale_factor=True scale_factor size
  linear:
    lacks: 19d322
    output: bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 same_as=x
  lstm:
    lacks: 68416c 8326f8
    output: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float16 float32 h0 rank=3
  matmul:
    lacks: 290efd 3fb3dd
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    lacks: f685e1
    output: by=x ceil_mode=True dilation float16 float32 float64 kernel_size padding rank=3 return_indices=True stride
  max_pool2d:
    lacks: f685e1
    output: by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=expanded layout=strided padding rank=4 return_indices=True stride
  max_pool3d:
    lacks: f685e1
    output: by=x ceil_mode=True dilation float16 float32 float64 kernel_size padding rank=5 return_indices=True stride
  pad:
    output: bfloat16 bool by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 uint8 value
  quantize:
    lacks: 42cb10
    output: axis dtype=uint8 float16+int64 float32+int64 rank=1 rank=2 rank=3
passed:
  adaptive_avg_pool1d/edge:
    y: 18983ce7
  adaptive_avg_pool1d/global:
    y: 300ea945 cf503882
  adaptive_avg_pool2d/edge:
    y: 63e019cc
  adaptive_avg_pool2d/global:
    call: 11a03751 5f9e76b3
    y: |
      06d50b5d 27a41bc4 3bca67c7 63e019cc 73c5e2c1 774aa62e 7f02eccb 8a3ec5b5 8fcfd435 9b1d61db 9e0b7776 bd64235f d84a9d7d dda38449 e7f9e6bb edc7ac31 f9943d56
  adaptive_avg_pool3d/global:
    y: 115725d7 f511759f
  adaptive_max_pool2d/global:
    y: 63e019cc 774aa62e
  adaptive_max_pool2d/values:
    y: 8fb7ef24
  attention/bias:
    y: 7f6ded23 c82db458 fd74b33b
  attention/causal:
    y: |
      01948ca9 038f1c99 2745675b 3810044e 63788bb2 7126fb43 7c2933b6 7c466264 96674168
      96a25a24 9c4689f3 9c6d5250
      ac1b177f e7e283cf eb281476 f4552210
  attention/causal-self:
    y: |
      135530f4 149e108c 21221c9a 36d36b86 585cb42b 6aaf37e6 72251d9b 72eb7976 7a744732 7e46c126 a036f825 c2872a46 c33a2ba3 c825fdea d0628bed d9bc1672 ed17d849
  attention/compiled:
    y: 01948ca9
  attention/edge:
    y: |
      01948ca9 0381d701 040b7cf1 0c7c8118
      0d7b4d77 12435da5 1aefe6eb 1b399793 1f9388ab 2011a933 202a5bca 207847e3 248cb5b2 290c8b6c 2a9655f7 2ad7cff2 2d778dd0
      2e7c8f86 3442f48d 3559d43c 36dc35c3 3748e3cf 375ce4d8
      3939fccc 3a1b36f7 3c604fc8
      3d39f18b 3d9a2d51 42e04ae2 4548ba02 465fa29b 4cf54f5d 4d0126be 53221c1d 542723cf 56afb657 5803355e 59f7abfd 5b4042ff 5d09b6d9 5ec31783 5ff5d79f 6073f8a3 629f667f 68a89c54 6c8b10d8
      6f78e4ec 6feab645 72303a03 74a420dc 78e60558
      79bd7cb8
      7be282c2 7db84904 7df85c8b 8301f307 861f4962 8af44b95 8f428002 8fc1b40d 942e67bf 99948b67 99c27874 9a7e6d59 9a83a464 9ae8ef95 9fadf947 a06a03f6 a230c2df a5b14931 a87f0ac2 aa1b6c5d acfeeb7d b10af158
      b5f15ed0
      b703fbac b741a298
      b77b2f8b b9681a43 ba8d1f4c bb2694bd bcd8409a bcf4dae1 bfdd1931 c0cf96b8
      c3284893 c4c9839b c7337595 caa3bc49 cb477c7a cd427163 cf38318a d1424b55 d27cc7a9 d8c436ff dd6adb75 e176a1af e8db29c4 e90b8881 eb143791 ede7ce5a f105051f f1f3d927 f23852a5 f4ff1c83 f54b64d5 fe20dbfe
  attention/grouped-heads:
    y: 034d15bf 45eb8264
  attention/many-keys:
    y: 0e2060bf 7e41efb8
  attention/mask:
    y: 16650d1e 50280714 64dfc301 8aebdef2 ba9edeb6 d946b588
  attention/mismatched:
    call: e0a5c716 e61c6418
  attention/no-key:
    y: 2e20d79c a4451a73
  attention/scale:
    y: 9ce4373e ab03e7e5
  attention/shapes:
    y: 98c50ddf 9eedc2f5 fd3dde0f
  attention/torch-141128:
    y: 3a633cc6
  avg_pool1d/edge:
    call: 161315a9 4e57a3fc 8d572532
    y: |
      2157465d 23552309 25edfb5d 3d3b1007 439a7061 795f02ba a1c92e8e a497bde9 a52cb02f b8914047 b8a2a6c9 baf17ac9 ca9b656c cc4f06b9 ce786533 ea537ffc f64cdfac
  avg_pool1d/types:
    y: 2b047eef
  avg_pool1d/without-padding:
    y: 601a22c7
  avg_pool2d/compiled:
    y: 8a5f8b04
  avg_pool2d/edge:
    call: |
      11debf3e 2bfdf795 2d841e0b 31b5a68c 73613194 7dcfd29c 893c92cc cde17fa4 dc737eac e3fa8921 f99652b2 fa3f4f4c
    y: |
      0b298b52 0e50a975 0fa8869d 121f655a 1b088f6c 1d01f628
      1e1f585b 23a14693 26d3bf01 293807c0
      2a48dc3f 2d3e88cc 3433f1a0
      388e5eb3 3a51fd93 405af204 4195cd13 429a1be5 45732093 463e5faa 4ac4ddcb 4da59481 53f0da8f 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 615cdd60
      61cf6ff1 621c57c3 67e6eff7 6caf6921 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7cf5583f 7d28d469 7e325205 7e5b1300
      7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 9bf0237b 9d5e4cff 9f7647bd a38609ad a803e7a7 a9a6a1ef b54fce5b bd60ade2 bef4d1b1 bf43ef49 c0119132 c03c6f98
      ccb3ed1b d06914f2 d1edd52a d510a146 d7912bc5 db6d063f dbe7e298
      e3cb8930
      e590af74 e6fdcab0
      e98972df ef5c123d f1390bd8
      f33d6e59 f66b35b1 f8f1efea fadc193e faf28ba3 fb68abc0
  avg_pool2d/large-window:
    y: c480e15e d3f2ef86
  avg_pool2d/paddle-51542:
    y: bac3cd81
  avg_pool2d/torch-198119:
    y: 18c7db8b
  avg_pool2d/types:
    call: f47bd17a
  avg_pool2d/without-padding:
    call: 310c7ba8 9bc218e6 a284c43b
    y: |
      245cf735 34b9b74d 3919780f 6b7082a4 87864218
      92c03dd2 948496bb 988cd80d a4f9e897 b6da8051 c882386b cb9ed2cb dcdda23d e68eb924 eb629799 f13dd021 fd1677e7
  avg_pool3d/edge:
    call: 5f77b987 70f4ddf5 c19713db
    y: |
      109d17d6 126fca8d 141defa3 14de376f 3f1c51d4 4b177ff7 53d67865 56d75c60
      5ef680e0
      788ad3c0
      7fa59df5 84c95b9e af338335 ba1ea221 bb78d50c be32d2de fbaec908
  avg_pool3d/types:
    y: 2dd35ce4
  avg_pool3d/without-padding:
    y: ae649211
  conv1d/compiled:
    y: a5c47675
  conv1d/edge:
    call: |
      38a37704 47e1d13a 546063fd 6f2cd10a 707b0713 9e16ee77 af1f9011 c7816785 c8e0d883 cf04fe44 d4435000
      e1edbc97 ec915500
      ecbd8b75 f62e83cc fb4a32a7
    y: |
      000640a1 05583978
      07acc5d7 119e6322 16f80900
      223904ea 29236d27 2a5a4ef4 2ca4a3fa 31d26118
      32cc6976 341ed570
      34b869f5 39fad221 3aa3fba3 3ab7cb8f 3d7f3a85 3e9df8f1 3ec4492a 41425c60
      497a7868
      4b55bf36 575eabd2 5aefb3c5 5da7d622 5f338ed3 6290927e 64868f34 6adbf1f2 70dc3981 77643648
      7fba3757 8131a8e9 83ef65db 85584204 8663bb5a 86b3bbf3 8add9f97 8d20272f 8e6e183a 949fd20e 9e7fa535 a244bce7 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 b0f6b705 b1ca4500
      b48b8a83 b7534325 b7c5b836 b8a41e8e bc74a823 bfbee66b c05d6d0e c2201417 c234459f c52a2139 c5e8ffe7 cc6eb1e4 cf67144b d6f1a6ce dce94dc2 de93f642 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f36421fb fd4fd464 fdf08bfe ff004a67
  conv1d/grouped:
    y: db907696
  conv1d/half:
    y: 15b27ed8 383175e3 666623ec 92da921a e52a734c
  conv2d/blocked:
    y: c008cd6f c07f3344
  conv2d/compiled:
    y: af062c64
  conv2d/edge:
    call: |
      01ff2523 1715f42c 2dcb0163 3d792b81 3e66d810
      47a86722 4c7d32d0
      543980b3 56dd5114 792bcabd 824c1fe9 a3839348
      a4063749 a772d295 b31e8dd8
      b5825829 d2b5a766
    y: |
      05bd8c12 092551b1 12b5f7bc 15d6e1ab 1892152e 19cc5447 1be6577a 1c89f958
      21d278b0
      245a0696 27da3a28
      292bf10f 2aa140ff 2bd8c22a 2bda66d8
      316a5198
      396e9817 400e64a1 439e1341 4e7b9870
      4feab6ce 55a5f64b 58cbaa05 5a6cda70
      5abe9ebb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      6434c1b9 6469fed3 64aa2694 6500582c 67f71f8a 6cdf24c1 6de1c210
      77db7fa1 7d98b85d 7dccb5ef 82244626 8302878f 86104c54 862cdab9 8a183c60
      8dea9ea8
      92486e72 92db1699 98636613 9a677c13 9bd9da4f 9e5596f3 9e81287d a16efd6d a38d1a66 a4a8a952 a5bc8ce3 a60d195b a948e209 a99d68c9 a9fd23b5 af738b4a b5a378be b74bf7fd b793fede b8128032 bbb1ab9f c1bb11fc c2158a46 c23af753 c2a20d40
      c4c9a7f8
      c4d640d6 c5107c85 c550e43f c59dfc08
      cccffd43 cda69a91 cf37070f d24594db d8b5f94b d915e1e6 dadf8010
      db5b4de0
      dc9e0ac9 dca16421 dd21d400
      e1b8b91f e467be2b ea82d367 eb220419 edbab5d2 f6f201cb fd610c11
  conv2d/grouped:
    y: |
      22454bc2 2c84d5b9 30d08453 3394a3d0
      3ccc8dfd 54d66003 5bd4f834 5f964695 6f88112c 7017aa49 9bbe8d24 a11dbd23 b1d3cc97 b5479f80
      c13cd222 d4632af5 dbf14335 e90c6164 f8ce4fd2 faa7a5cc ff8ea85d
  conv2d/invalid:
    call: 13089d57 3f5a5325
  conv2d/long:
    y: 20761dbb
  conv2d/plain:
    call: 4d817246 ae1aa809
  conv2d/same:
    y: 2e116063
  conv2d/torch-101356:
    y: a13a4d26
  conv3d/attributes:
    call: |
      15798229 22e01522 29af3930
      729a6208
      8096eddc 8cdb349c a553b9b4 c448626c d955289b
    y: 5cdcf209 9d597c46 a2ed012e c30e9466 fadf125f
  conv3d/compiled:
    y: ed4a07fd
  conv3d/edge:
    call: 191258ba 5c9cd60f 63b727c8 72d7e975 85004703 a78fe026 cef7a643 e43aa498
    y: |
      021baf43 02a285e5 050836b1 09e458ee 0cd66ae2 12abe3f9 18d71b67 1e19831f 23f127f2 2dfe7d25 2f344226 330ae20f 33a8300d 347591a7 3ef9a047 3f918674 40cad510
      4a45a25b 4b5fb6a9 554099f9 5f307b64 6074bca2 60b1b284 6be94a84 6e7d271b 6e97dc09 6ed43480
      73360bb5 86603115 8e73aaf9 97c12818
      97ca4ac0
      9cb72c8f a0260d2d a39ac66a a4ab5201 b0e1828b b1d5c944 b697e056 b8da5f33 bd0f583e bd90edf5 bf6e6eb2 dcd11443 e23962f0
      ed668442 f1f1d89c f4821e7f f83fc51c fccb113c
  conv3d/grouped:
    y: 8c38be71
  conv3d/types:
    y: 1d429433 c8f128b1 e118fb16 e2bce2b6
  conv_transpose1d/edge:
    call: 33082695 6766f3a2 92cbe9bf
    y: |
      05465d89 056af7ed 0c4ad8a0
      184114dd 1a7d36dc 1c77bb28
      27a88331 329f896b 3352b752 33c3fa76 393a6081 5568a882 5960a3aa 6d3fec77 79a1af31 8e6c8896 95a78710
      a4c2de12 bc749665 be473e8b c17bfad2 ca35ae3c ce03830d e4c23164 f9137ba8
      fc60d08e
  conv_transpose1d/grouped:
    y: 6181cbfc
  conv_transpose1d/types:
    y: 470329d6 8aff0590
  conv_transpose2d/compiled:
    y: 0b076460
  conv_transpose2d/edge:
    call: |
      0ff8684f 11cacb41 22b971f8
      2e839865 30cbc777 5f36f6f0
      6614af3b 7e6b2007 8023d427 872b9620
      9caa42cf a9870c54 ad77a7d0
      b77e3794 cb2fb3e4 d8efad9c dbdefb97 ecd2da4b
    y: |
      029af2eb 02daa8ac 04cb8092 04fa172e 07718ea2 08292770
      0b1f8ac1 0c1b3e1b 0fe3673f 196fed01 1e3a57fa 1ebb1aa4 1ebde36b 1f65395b 1f9ccbdd 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 3042d012 332c8867 3c114a5e 3de38d84 3e44f34d 3f9769d0
      41bcb5d3 448be5ce 486c230b 4b67f02c 4ba41779 4c290e0c 4e83c49c 51f3153b 52454caf 5ad68e17 5af9c247 61dca61c 6e2bc459 719943bd 78d046f6 78f8ff25 7fe9642f 8275cc9e 8667f4be 8a586948
      8c86c4f6 8d26c657 8eedfdd9 94ed4c31 966e5763 a3ebcacf a42db7cb a5c87aeb a771ffbf ac7054cb b00b6132 b62ae925 b76bfb1a bed20852 bf9a0e95 c7537975 c7648f10
      ccaa4b8c d069915b d22a006a d2aac3bc d36603f3 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a f1298254 f16bc769 f28dc026 fa858445
  conv_transpose2d/grouped:
    y: 06f581fe 250fdccb 2d96e8ad 6f88112c 7f85ea7a e90c6164
  conv_transpose2d/half:
    y: 08660871 2ab57080 68bc0a04 76de7342 7d78c944 93e134c1 93e7f207 ad28b55c
  conv_transpose2d/invalid:
    call: 13089d57 3f5a5325
  conv_transpose2d/plain:
    call: a5e9cd12
  conv_transpose3d/edge:
    call: 461e3cd1 4e1699c3 e90710d8
    y: |
      190459c3 1dc6e2c7 33c46b19 4d371a32 56e791d8
      5f43c1c0
      6b11840a 6efffe7c 7dc057a1 85b4f1fb 8812e294 8d3d10b4 8d9f400e 92dc3f2b a2d0dbba a87c77bc b414c85e bf84b2dd c3323d02 cd1cd52c d4034e7f db34d5b5 db4e0404 db5be53c eba831e2 ed73deb2
  conv_transpose3d/grouped:
    y: 09774494
  conv_transpose3d/types:
    y: 6b82a820
  embedding/compiled:
    y: 25e71ea0
  embedding/edge:
    call: 5534f5d1 9989c833 bd86cbf2
    y: |
      00605d0e 01187eab 0501f8b9 06379f29 063d8512 088f1014 0a155e78
      0a25d41a 113b57ce 1be68a7c 22e8ab59 240c7e28
      25e71ea0
      2e067009 2e3799d4 30479f09 31e707cc 33d3973a 3416af89 3809e224 39064056 39ca5514 3cdd187b 3e4654df 3f43237c 4075aa7a 428b9606 44112725 45cffd67 476e9707 493b33b8
      5259eb0a 57a57630
      5aa06b69 5eeb6cb4 5f57a964 6169c1e8
      62a78922 62f70f5b 63fa0284 6aa76941 6ac2f2ce 6bec7b87 70973e68
      71fab77f 7346d730
      76c0a739 7ce94abe 84f7f257 86c37924 87f3ff6b 8a2b53a0
      91612cfc 960b151a 9b68b906 9c947e1b 9d1d8358
      9d7974d0
      9e46410b b2724abc b56c11c7 bda1891e c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d7b7277b d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
  embedding/far-rows:
    y: 31652965 d432031f
  embedding/frequent:
    y: 1d4ca760 245d90da e9629d7b
  embedding/indices:
    y: 101eeebe 99c8c7c9 a6fac7fb d4b780c4
  embedding/out-of-range:
    call: 4b54dce6 74e2e091 7fbda229
  embedding/whole-numbers:
    y: e4ae0d4b
  grid_sample/halves:
    y: 16caa621
  grid_sample/modes:
    y: |
      0ab763f5 177d27c0
      1f206e16 2000be18
      2e567ead 464574e6 5314dd75 823972e0
      827917ad a9b73ea3 ab5fbbaf b12d4ea5 c3ea8866 d302c68b d5dcfdda d7613183 f5dcb720
      fa7ad90a
  grid_sample/one-pixel:
    y: 150d9c9c 98760b5e f114b555
  grid_sample/second:
    y: 8821c7f1
  grid_sample/types:
    y: 9a321b26 e4d011ba
  grid_sample/volume:
    y: 226863c9 363b0051 a71b189a e4b135e2 e8b02c9d ee19a419
  gru/sequences:
    h_n y: 0c1d6849 1d4dfcb7 a3493abf a6ea0a4d ac577dc8
  gru/types:
    h_n y: a4d50ce3 f38d8b39
  interpolate/bicubic:
    call: 1138d5f1
    y: |
      25bdabba 2916b4d5 3027550b 375a5fb1 40050214 40c78458
      43ceb9a7 4c19b84e 4cba7105 4d4bf3d1 5843a46d 5a5f7874 6316d9f4 65a9d8dd 6872fc6b 6f032334 7f378666 7f92b05d 87cce90d 8c5e9806 91a24eee 9812063e 9e53adb5 b177676f b1c309a3 ba63985c bc6d006a c4e1c43c c82e6c71 cc3db15f d975d318
  interpolate/bilinear:
    call: 10315705 32aad9bf 48783145 74511f48 b92af606
    y: |
      03aad24b 09264f79 0f1a65ae 10b22306 12a7e700
      1d4dc719 25123295 2abdc2d3 2bdbcd5f 2cce18b9 2def7a8a 2e98ea38
      33e7bb3e 3c1997ec 40cca77b 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 59db17e6 613adf96 631b1056 6d217e6c 6fe20271 70096d6a 710aecca 710ce601 75281d21 7d82d7d4 7f61fd34 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 97e0bb8b 98aaa041 9cfadaec 9f85e60f a17ecee6 a2619bff a6768857 a6a9b0fa a79600d8
      a9dd23fd ad68af71 ae510269 b1c309a3 b563c08e b8e31522 ba0bc40a ba718cf6 c4a229c3 c910a700
      c9b1b414 cc57a837 cd5aa338
      cd92339b cf43e01d d1e98900
      d775edbd de17a92d e8818d1e e8d202a6 e96293ea f54cdde8
      f8aad7c9 fae01c5d
  interpolate/compiled:
    y: 710aecca
  interpolate/modes:
    call: 00f1ad68 3a55350c 97fd4e26 c10ed35f c7c9b00c
    y: |
      021a6d3c 038dc5ed 04031c78
      0c2bbe89 11830440
      149c0ff8
      1c03ece4 205a306e 23a8d654 332d6dcd 345827da 39fe085d 3e8f94aa 4369b6c7 439ec4f3 46eee263 4b6bca14 4b967bb1 4cba4124 53ec41ce 544c9463 5e54c2b8
      60fd4001 63295371 64e938a9 6734032f 680addc4 69cf99ea 6f3ecb7d 7132f6a5 76825c5e 77c0360f 77ed6252 798cc765 7e39402f 7f7d5e20
      83b14102 89925746 8c7d0325 8c95e047 97365a33 9925007e 99b11c1f 9b52a0ab 9c64d144 9f69bdfc a1f925d9 a4c6e144 afb2e8c2 b255e0ff b3c53d4b b797b2b7 b7c6da4d bcac1667 bdb13bee c6cd1b8e cb10377b d2f1688a d3649401 d6d60b30
      d8b3937e db94aaf0
      e1255582 e1402a77 e41946ff e5fbe904 eb677984 ededb63d f3641a41 f44f2706 f67b7cce f93b585e fbe45d58
  interpolate/nearest:
    call: 06ee1617 423a66fb 82ae0c7f 93b15c29 b4892df0
    y: |
      016d1a0c 09b22aa8
      1fd9be75 25e2b6d8
      39a31014 3c6049b5 4e18b426 5364a0ef 65a4816f 72979422 75b8f430
      76c0dc45 8d441fb8
      8e5407e7 90e67df9 977f4b11 9868c691 9a61073f a0fa362d a14529e7 a6d11b23 a9f13391 ae3ce3cf afb2e8c2 affd9e1e b4a9bcce b7678367 ba334498
      bc6d006a d9b4a0c3 d9c22bc8
      dd384c81 dee9c2d5 f538bf41
  interpolate/nearest-special:
    y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/ranks:
    call: 268813a0 55fe2ccc b797def5 c9adfea2
    y: |
      031469aa 08d83ebc 0a754392 131a119e 14a38415 1677f72c 19246e5c 1ad26685 1ff0a152 21239078
      22e38a8f 2446a52e 2a867a12 39a5cd07 3aad5c30
      4236d6c2 45cd605b 4d02b8aa 5441ef1b 5ac227ef 5facc7ef 632a77cd 64f4065b 695b0ef8
      69f3ec8e 7370de05 7a14cb5c 7a1a42c1 80cd499f 83651949 84a81f69 860518dc 8fb4dbe0
      91f06dca 9acaa39b 9d2f8e88
      9e6e4853 a1942c18
      a5ba011d a632adea a9830adc b0476ac3 bb713fc3 ccaee2a1 cd399be7 d3ff2efe d5f0244a d662eefb d6b38bd9 ddd84667 e113e1f0
      e3f6030e e64a00ea eeab7c0e f06b66e1 fd356e18
  interpolate/types:
    y: 4afcb019 7c97404c f6c88171
  interpolate/wide:
    y: 9c9fd198 ac65ba35 b2b4f153 c761ee1a
  linear/compiled:
    y: 96e16b13
  linear/edge:
    y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0a024afb 0b260f05 109cf7a7 16b12142 19769756 19c23557 19dc349e 1d6acb36 1ed3b209 1f37aca9 1f6febf7 2343ae1a 23466242 23ed6b0d 2481c402 250d5a1c 26de165f 27c6e3ac 282fc297 299fa7e3 2e2a655f 2ff534a5 30857963 3247b0d0
      3827855d 39d91e63 3eef4c8e 3f9de653 408c1950
      42f70c45 49933d35 4a7653f2 4af34b33 4f593bb2 5095381a 52ca6718
      531a0026 557fe9ff 5c6a7b5c 5d2ac85b 5f434b87 6042e463 65378a0a 6585b845 6a876458
      74155464 75ba57dd 77ed36de 7d77ae42 806edd26 8811cef6 889ad802 8d3f3660
      8e2fa641 8f2d5292 9368610c 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a42400a6 a6571cc2 a6c668c2 ab483984 b058b94a b227ced6 b48529e1 b8782d9b bc7cd5b7 bd98e0c5 bde08174 c1b541c8
      ca192116 cc5f90b1 cc9e585c ccc022c6 d24fa79e d2eea409 d40f4545 d4d63f75 d6530d00
      d9a73f14 e0c65f9e e2452e8d e6e6a7d0
      efb3ee41 f3e24d7b fd262271 fdacf89e fdbc4023 fdd26ca1
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    y: |
      06627852 07e73e6e 10878c2e 1f819f9b 3b7ea5ce 413fe273 50e6a573 54fef60d 5c699129 5d869984 97fb20d7 aa389778
      ac7b48c6 ad6569ac b5181aff b86fbcd4 bccd8d7e d3e9c81e f10c0cf6 f6d7fe80
  lstm/sequences:
    c_n h_n: d2cccbca
    c_n h_n y: 5c9d4fe9 715185aa 7a87fc3c 9bbee0a3
  lstm/types:
    c_n h_n y: 40ab9124 c7bdc751
  matmul/batch:
    y: |
      08cc56a1 0f4a125c 1e370fd7 1f1f578f 2012fd46 21ea7afe 2b4d11ea 3d79bab8
      48470b0b 4c4d44c0
      68710b3b 6d7787a4 78d45eb1 7a9217a1 84b75f12 8538a87b 888591d8
      96b7b609 98f3166a 9e46207c a00d3c56 afafcffa b4d51050
      b7ce133c bc201ea9 c2cbc972 e065b0bb e8e15023
  matmul/blocked:
    y: 190d4a5d 75a9d1be b618b0e6
  matmul/compiled:
    y: e35166ea
  matmul/edge:
    y: |
      023d6bfd 09c0104f 0e032711 157a9e84 162f96b9 177a9c3c 1a44950d 20532ad6 21c14d0d 2216ff9c 238d1a1e 28e5a2a7 2aa26cb8
      32a9c525 35e1fda4 37a3e23f 3c454e55 3dcf251b 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 4575db1f 49e96d91 525e1a35 526dfc92 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 63bfe449 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 6d89c99e 72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      848dfac2 84972d4a 86138ece 8811d5d5 8e27983a 91a8c1ac 91f60336 9b6c37a7 9cb726ac 9e1ec898
      a3aed2c7 a425d28d a8527e46 a8b3f86d abaa47dd ac406a95 aec9c65a b31aade1 bc13f465 bd3c56e8
      bf145cca bf7b4660
      c19f652a c4bc93bd c975dc9f cb79a719 cb7f4541 cd070868
      ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d233f0bb d4a3d281 d5bfef4a de0b3d92 e35166ea e52e1f57 e76a5266 ebada455 f0f8e755 f2f36add f377319c f6482869 f913726c
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/positive:
    y: 4de7980e cbb9a712
  matmul/ranks:
    y: |
      0ca013c4 0d323f2a 13012f0d 24a75f52 3af505bc 3b5384c2 43deab0e 443630bb 585e1282 5b29a834 5f7b3c41 6b320a8e 6dc19a88
      8db8f385 99fab016 9d18da62 9f46ba39 aea934b9 af9fc6f7 c6327dc8
      d176f080
      d4d20fdb d5187d6e db8877a4 df13a513 f7e879fb fb29590c fff6b3af
  matmul/whole-numbers:
    y: 41564204 6d1e4363
  max_pool1d/edge:
    call: 7ea6cbf2 ac99b778 b27ee128
    y: |
      02b69c53 056e9bed 185767dc 1b35e5ff 28c8be85 3d3b1007 4029b341 5b83955a 5bc91cde 5c47addd 5d8317b6 6173aa4b 7b41cddb 7b672d9a a1c92e8e a61877cb ad1301e6 d5199754 d728dfec d754db1a f2588dd9
  max_pool1d/indices:
    indices y: b97867e0
  max_pool1d/inference:
    y: 2cc84ce9
  max_pool1d/types:
    y: 2b047eef 96feebb2
  max_pool1d/values:
    y: adacbdf9
  max_pool2d/compiled:
    y: 8a5f8b04
  max_pool2d/edge:
    call: |
      0c6833c4 11debf3e 2d841e0b 6b15d8a9 7dcfd29c 893c92cc 9e9f6e82 b38c9f9b cde17fa4 dc737eac e3fa8921 e6cd9610
      f0f58598
      f99652b2 fa3f4f4c
    indices y: 4baa1454
    y: |
      0043774f 03abb470
      0b298b52 0c5010b9 0e50a975 0fa8869d 1508c6f6 18d015f0
      1b088f6c 1d01f628
      1fc8915d 20ab48d3 26d3bf01 293807c0
      2a48dc3f 2b7b61c6 2d3e88cc 311378c2 387d7658
      388e5eb3 3f609e46 405af204 42840e22 429a1be5 456ac7db 45732093 463e5faa 4da59481 518228b9 55047888
      5b745864 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 615cdd60
      61cf6ff1 621c57c3 67e6eff7 681cce9a 6caf6921 6e63d4d4 709ae42b 70bf061c 724b3c82 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7ee95c91 7fe5b47b 8a5f8b04 8b85188f 8f840af6 8fa45695 90161126 90467fc4 90d891d4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a5b69567 a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      dda68cc8
      e3cb8930
      e590af74 e98972df ea257ed0
      ea61ede2 eb83d088
      ef5c123d f8f1efea fadc193e faf28ba3
  max_pool2d/indices:
    indices y: 1d4d59d0 3f985bb5 4baa1454 4c51863a a65dd1cb b9502510 c534e184
  max_pool2d/padded:
    call: 6444aa35 9509c0c7 d96b3117
    y: |
      0212f70e 099a44eb 0bba341d 16016bce 2b0eb6f6 2f34c5f5 3fe18e79 493ed9f4 4a80848f 4bf583a7 504b523e 5540448f 60c35639 65048aaa 66f2de4e 72ce5032 78af7a14 7d18309e 88c438ee 8d88c05f 972a91b9 975d58b3 9f48592d a4ee5feb a93c5712 abb14f8e abd03419 ac7c75a8
      ad177e00
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 bd03e225 c0e34492 c5110b49 d5c030b4 e2ec4eee e39aef1f e40caf98
      e46fd737 e6b2243c ea934d7d f04a07bb f2f36a1c fb2bd32a
  max_pool2d/types:
    call: 6ee81628 99eb64af ccc7d851
    y: |
      15a67fc3 1bd02dbd 25fe6788
      4b325c39 69b97e16 727494c2 73b5ca18
      74df8c46 879157a1 91643da9 95c36ead aa960900
      abf605cb b435759d bafec34b c763b506 dcf64e7a e9097aaf f7182a0b fb0a1b4d
  max_pool3d/edge:
    call: 42e580ee 679eee8d 6a56d29a
    y: |
      06ee6546 30f43e14 32b92673 3f1c51d4 5d4466a5 66fd27fb 6fa9200b 710e84a8
      88e989bd 97e534c8
      9fc41586 a1f34859 a2b6e147 ba1ea221 bf4d76e2 c104a4dd ccc09ce1 dbdaf3c0
      e47e85ec e54e362e f3e7c379
  max_pool3d/indices:
    indices y: 24e21efc ce0e937b
  max_pool3d/types:
    y: 2dd35ce4 9ef1c70f
  max_pool3d/values:
    y: f1f44522
  pad/compiled:
    y: af159d76
  pad/constant:
    call: 05d43fb7
    y: |
      06319552 08c4149f 0f99dc1f 10bbe606 10d86d78
      124e5da1 1378b3eb 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 3789cf0f 3a0e59a2 3fa10aee 3fbbf4d9 42280dcf 42b54a8e 458a8c74 45f3ddf9 48a95372 4ab0d75c 4eeac41f 4f00173b 4fcf84d8
      577c7e48
      585a21c9 598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 82795511 8af5b93f 91534c94 9d8f0bd5 a7bfc3e4 ab0f4840
      aba108de ad89ac13 af3e163e b028091d b18d93ba b59340b6 b7453870
      be070daf bee5c72e bef7a726 cdaede21 d402af24 d8e2a940
      dad3e3fa dd11c72a e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f8b77cc8
      f90045a5 fa4e7067
  pad/modes:
    call: |
      0e18b734 23934efe 25907587 373b70e1 3b714e1f 56369fdd 59b857d3 73c99e41 8e671417 960353ee ce40b7a3 e56d258c f23c6749 fa1bffeb
    y: |
      07682201 16850222 1814e146 1e4eb836 351f69bc 42d7b467 43ac8358
      45ae190d 4aecaff6 4ea54a73 5a67fdba 5df3e5d6 67e852e0
      6af577cd 70d6d73f 70f7f244 7b4c5d77 7d3fe471 7fe3351d 86585a61 8b4528e3 90be9623 9323b729 9ccf2362 a7749de0
      abec2cc1 ae7ec220
      af159d76 b42aa6fe c3d8919c cac53154 d7a2681c d8150522 dd5568e1 e3a87f86 e43c25a8
      e6abe6d5 f0575f1e f17f32da f84c9c2e
  pad/ranks:
    y: |
      0415ca64 0d1df3a4 102a3912 1b60f7b8
      2f4e530a 36479708
      40e0dbf5 415791bb 4b731b72 9b613d7e a9028244 b46d5099 bc237b7d c17d2435 d89c7fdd e43f1f9c
  pad/truths:
    y: 3b6a9078
  pad/types:
    y: |
      1d149486 3e871c6e 613bb3c8
      64bcfab5 a75fa630
      aac22f5f ac947fb3 d8f7b7cb f5d847f0
  pad/value:
    y: 266d0a48 b1ada830
  pad/whole-numbers:
    y: 4a0923fa 81642c51 8a95305a b754d808
  quantize/channels:
    y: 41d33f7d 7553d805 93cf89b0
  quantize/edge:
    y: 0fcdeca7 4fae8d18
  quantize/types:
    y: 1eb6a121
  quantize/values:
    y: 025ad1e0 10fa24eb 473ea4b4 a8fd6492
