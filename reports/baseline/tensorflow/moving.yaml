# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-shift-beyond-32-bits-loses
  reason: A shift beyond 32 bits loses its upper bits.
  version: 2.22.1
  cases:
    roll/shapes[past-int32] @7574830b: y wrong 3.39 (off=60 sum=720.92/-38.57/0.02), grad:x wrong 2.88 1.55e+06x (off=60 sum=726.93/-40.15/0.02)
- id: contributions-to-one-element-are-added
  reason: 'Contributions to one element are added in the half type itself, so the sum stalls: at 2048 in float16 and at 256 in bfloat16, where over 3,000 is due.'
  version: 2.22.1
  cases:
    broadcast_to/many-copies[float16] @10a17dac: grad:x wrong 2.45e+03 138x (off=3 sum=13.58/-12.63/0.06)
    repeat_interleave/many-copies[float16] @85b424a2: grad:x wrong 2.45e+03 138x (off=3 sum=13.58/-12.63/0.06)
    tile/many-copies[float16] @fe442c39: grad:x wrong 2.45e+03 138x (off=3 sum=13.58/-12.63/0.06)
- id: eager-mode-caches-python-numbers-by
  reason: Eager mode caches Python numbers by equality, so a fill value of -0 becomes the 0 that an earlier call used.
  version: 2.22.1
  depends_on: chance
  cases:
    full_like/values[fill_value=-0] @ffd988f4: y imprecise
- id: tf-repeat-takes-a-negative-count
  reason: tf.repeat takes a negative count for 0.
  version: 2.22.1
  cases:
    repeat_interleave/invalid[repeats=2x-1x2] @d7e65785: y wrong (cause=accepted)
- id: tf-transpose-takes-negative-axes-but
  reason: tf.transpose takes negative axes, but its gradient raises for them.
  version: 2.22.1
  cases:
    permute/shapes[negative] @ec00d940: grad:x raised (error=5c3506)
- id: with-onednn-held-to-avx2-moving
  reason: With oneDNN held to AVX2, moving bfloat16 data turns -0 into 0.
  version: 2.22.1
  depends_on: cpu
  cases:
    permute/types[bfloat16] @d660b0f4: y imprecise 0 1x (cause=zero_sign odd=9 at=a958)
    sliding_window/types[bfloat16] @b28e8e04: y imprecise 0 1x (cause=zero_sign odd=12 at=a8a5)
    transpose/types[bfloat16] @98e4410e: y imprecise 0 1x (cause=zero_sign odd=9 at=aeda)
capabilities:
  arange:
    lacks: '507625'
    output: dtype=bfloat16 dtype=float16 dtype=float32 dtype=float64 dtype=int32 end none rank=0 start step
  broadcast_to:
    grad: bfloat16 by=x float16 float32 float64 rank=0 rank=2 rank=3 shape
    grad2: by=x float32 rank=3 shape
    lacks: 49d651
    output: bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 shape
  cast:
    grad: bfloat16 by=x dtype=bfloat16 dtype=float16 dtype=float32 dtype=float64 empty float16 float32 float64 rank=0 rank=1 rank=3
    output: bfloat16 bool by=x dtype=bfloat16 dtype=bool dtype=float16 dtype=float32 dtype=float64 dtype=int16 dtype=int32 dtype=int64 dtype=int8 dtype=uint8 empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 uint8
  concat:
    grad: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h rank=2 rank=3 same_as=a
    grad2 jvp jvp2: axis b by=a by=b by=c c float32 forward_mode=true rank=2
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=strided rank=2 rank=3 same_as=a
  diagonal:
    grad: axis1 axis2 bfloat16 by=x float16 float32 float64 offset rank=2 rank=3
    grad2: axis1 axis2 by=x float32 offset rank=3
    output: axis1 axis2 bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided offset rank=2 rank=3
  flatten:
    grad: bfloat16 by=x empty float16 float32 float64 rank=3 start_axis
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 start_axis
  flip:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=1 rank=2 rank=3 rank=7
    grad2: axis by=x float32 rank=3
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=7
  full_like:
    output: bfloat16 bool empty fill_value float16 float32 float64 int32 int64 int8 rank=0 rank=1 rank=3 uint8
  identity:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=3
  one_hot:
    output: empty int64 num_classes rank=0 rank=2
  permute:
    grad: axes bfloat16 by=x empty float16 float32 float64 rank=0 rank=3 rank=4 rank=7
    grad2: axes by=x float32 rank=3
    output: axes bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=3 rank=4 rank=7
  pixel_shuffle:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last rank=4 upscale_factor
    grad2: by=x float32 rank=4 upscale_factor
    lacks: 867b2a
    output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided rank=4 uint8 upscale_factor
  pixel_unshuffle:
    grad: bfloat16 by=x downscale_factor empty float16 float32 float64 layout=channels_last rank=4
    grad2: by=x downscale_factor float32 rank=4
    lacks: 3ed119
    output: bfloat16 by=x downscale_factor empty float16 float32 float64 layout=channels_last layout=expanded layout=strided rank=4 uint8
  repeat_interleave:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=1 rank=2 rank=3 repeats
    grad2: axis by=x float32 rank=3 repeats
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=3 repeats
  reshape:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=2 rank=3 shape
    grad2: by=x float32 rank=3 shape
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 shape
  roll:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 shifts
    grad2: axis by=x float32 rank=3 shifts
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 shifts
  slice:
    grad: axis bfloat16 by=x end float16 float32 float64 rank=2 rank=3 start step
    grad2: axis by=x end float32 rank=3 start step
    output: axis bfloat16 bool by=x end float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 start step
  sliding_window:
    grad: axis bfloat16 by=x float16 float32 float64 rank=3 size step
    grad2: axis by=x float32 rank=3 size step
    output: axis bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 size step
  split:
    grad: axis bfloat16 by=x float16 float32 float64 rank=3 sizes
    grad2: axis by=x float32 rank=3 sizes
    output: axis bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 sizes
  squeeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 rank=4
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=2 rank=3 rank=4
  stack:
    grad: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h rank=0 rank=2 rank=3 same_as=a
    grad2 jvp jvp2: axis b by=a by=b by=c c float32 forward_mode=true rank=2
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=strided rank=0 rank=2 rank=3 same_as=a
  tile:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=2 rank=3 reps
    grad2: by=x float32 rank=3 reps
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 reps
  transpose:
    grad: axis0 axis1 bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 rank=4
    grad2: axis1 by=x float32 rank=3
    output: axis0 axis1 bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 rank=4
  tril:
    grad: bfloat16 by=x diagonal empty float16 float32 float64 rank=2 rank=3
    grad2: by=x float32 rank=3
    output: bfloat16 bool by=x diagonal empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3
  triu:
    grad: bfloat16 by=x diagonal empty float16 float32 float64 rank=2 rank=3
    grad2: by=x float32 rank=3
    output: bfloat16 bool by=x diagonal empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3
  unfold:
    grad: bfloat16 by=x float16 float32 float64 kernel_size rank=4 stride
    grad2: by=x float32 kernel_size rank=4
    output: bfloat16 by=x float16 float32 float64 kernel_size layout=expanded layout=strided rank=4 stride
  unsqueeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=2 rank=3
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=2 rank=3
passed:
  arange/invalid:
    call: 401305cf 9368890e c59044b1 c7d5c089
  arange/ranges:
    y: |
      0193855c 0a4fff20
      114d3f92 14846c59 2a9ed4c0
      2b3784ed 49fa44bf 5302a267 8425d751 975fbac3 abf367cb b194ce56 ba8f4756 baf6d3a3
  arange/types:
    y: 1911c4a7 1d4454c2 21640e7f 72384653 ac432a71 e00cfc93
  broadcast_to/edge:
    grad2:x grad:x y: a10a8863
    grad:x y: 571adc29
    y: 72ea65f2 897440b1
  broadcast_to/invalid:
    call: 119d42fa 4b38f023 61705daa e4dc7bba
  broadcast_to/many-copies:
    grad:x y: b2061329
    y: 10a17dac
  broadcast_to/shapes:
    grad:x y: 66b61629 7b50cc8e b1be27e9
  broadcast_to/types:
    grad:x y: 3ef5696e 74ecaa3a 912a37a2 e38178ed
    y: 12be32f4 88dd300c cb9b61de
  cast/beyond-float32:
    grad:x y: 7140a02f
    y: 278bac62
  cast/edge:
    grad:x y: 2ebbe19e 624c4665 ed1fbb5c f4134a93
    y: 3cc4c25d f8ce7a82
  cast/floats:
    grad:x y: |
      015e227c 0e114aea 27879a81 27f6cf86 2ab1cc50
      3678f5c9 3dc7ac93 3fa8d7e7 8c7d10dc 8e01118d 961eecd7 af482f50
      c10cc7c3 c3735637 d4b3fddd e31a85ff
    y: 30833216 3fcd640a 657e29e3 8e9d9eb8 b45e954c bc80f422 d62da18d ece2f3ec
  cast/integers:
    y: |
      10de1abd 175cc711 2329bf3b 77e3305b 790299a1 7cf5d68e 89b9b67b 95ab6b77 b1b2456d
  cast/rounding:
    grad:x y: aa12bcf3 be7aa1c4 d1006c33 dc1105c1
  cast/to-integers:
    y: aef39fff bb08f8d2 cb4881a8 da8cef59
  cast/widening:
    y: 2572dd2d 5441fada 6af6b9e6 ca7b3374 d1496dc3 e6d383f3
  concat/counts:
    grad:a grad:b grad:c grad:d grad:e grad:f grad:g grad:h y: 018c8ea4
    grad:a grad:b y: 96d5222c
    grad:a y: 29bb8417
  concat/edge:
    call: 005fbe95 d0be0cbe
    grad2:a grad2:b grad2:c grad:a grad:b grad:c jvp jvp2 y: 8f809816
    grad2:a grad2:b grad2:c grad:a grad:b grad:c y: 0fd62ee3
    grad:a grad:b grad:c y: 0ba2c284 879374c9 9dbdf55b e68aa555
    grad:a grad:c y: caf5e344
    grad:a y: dbe1dd2b
    grad:b y: 07796f8a
    grad:c y: 2f5db1c3
    y: 8b374594 fdb1de99
  concat/invalid:
    call: 02a23569 2b1b7d21 3f37dab7 eb385f20
  concat/lengths:
    grad:a grad:b grad:c y: 8892647c acad25d2
  concat/types:
    grad:a grad:b y: 3bcafed9 a271f696 d2715307
    y: 0a6baa06 eff4eee9
  diagonal/edge:
    call: 14e67f70 3bde8d3b 85e79461 afd27577
    grad2:x grad:x y: 167e5800
    grad:x y: 16ca1fe7 64925c5f 68c04af5 98e40ba5 d85764c8 f5cd7995 f8fa970e
    y: 13a4409a 23bd996c
  diagonal/offsets:
    grad:x y: 36f2d3ee 3d39356e 59d11883 97f30f7b 9ebfa8a0
  diagonal/types:
    grad:x y: 1ea1a262 e1946acc f4c6ab48 faff8484
    y: 0e461f18 1a909edc b5dd86ce
  flatten/edge:
    grad:x y: '93524195'
    y: 517de15a f8707ac6
  flatten/shapes:
    grad:x y: 841a6339 df4568e0
  flatten/types:
    grad:x y: 0e51b375 2019bd88 5d0be98c 610e5ad4
    y: 7f6c15b1 e49741e1 e623fe06
  flip/edge:
    call: 83448e81 dedb8577
    grad2:x grad:x y: 7b75b2fa
    grad:x y: 085813c3 66704b27 9ce207ed b71f725f bc437c25 d78e3ca1 ddc3dd4c
    y: 25d4f832 f15236a9
  flip/invalid:
    call: e08c56d3
  flip/shapes:
    grad:x y: 5f009bce dd9c1d8f e3fa80c1 f4478b26
  flip/types:
    grad:x y: 30e38d93 aec6cd06 b7312292 f924a256
    y: 51e1df22 75e10c26 bac5afdc
  full_like/edge:
    y: 54e9dedd 6b2893bf a91b7f97 b264a7d1
  full_like/integers:
    y: 0847e366 272c0206 3fec757b 94725e66 ba48f68b ead84670
  full_like/types:
    y: 1f9669f2 24520622 34a42518 baf2eb70 c1dd891c c229c666
  full_like/values:
    y: 28863849 7bc6bccd d21d2f8c ffd988f4
  identity/edge:
    grad:x y: 7726df8e 8011b24c ac988347 e00f0374
  identity/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  one_hot/edge:
    call: 3176f745
    y: 4b7363b6 85394b8d 9a54a696 bcd5d59d d2cbae1f d731c735 df20ac3a
  one_hot/scalar:
    y: d373bb88
  permute/edge:
    grad2:x grad:x y: 17889ea0
    grad:x y: 8f595d9a
    y: 1c475542 dae1b57b
  permute/invalid:
    call: 0f1328db 1d5764f5 5d991398 8d96fd21
  permute/shapes:
    grad:x y: 32ad3bf4 7b395d1b 91aa0135 9f626054
    y: ec00d940
  permute/types:
    grad:x y: 729e7d4b 7d8bb5d0 81465028 d660b0f4
    y: 03230727 2df8ae57 7f782ee2
  pixel_shuffle/edge:
    grad2:x grad:x y: e6dc5b96
    grad:x y: 8d34b815 b27d1047
    y: 13b0a4cf a6f4b1a1
  pixel_shuffle/factors:
    call: 623a9416 a33aef70
  pixel_shuffle/negative-factor:
    call: 68c7dd0d
  pixel_shuffle/shapes:
    grad:x y: 37bcc971 f759c388 fe5ab332
  pixel_shuffle/types:
    grad:x y: 022fceaf e738695a f03e24ce
    y: 282a3551
  pixel_unshuffle/edge:
    call: 3433350d 418cde0c 62504196
    grad2:x grad:x y: 716c0f79
    grad:x y: abecac0d b3e14612
    y: 58374b90 a1e7598a
  pixel_unshuffle/shapes:
    grad:x y: 14b91e4e 7f6feeb3 aae3f0bc
  pixel_unshuffle/types:
    grad:x y: 4611f076 e0f600fc f2d486a1
    y: c72d8a91
  repeat_interleave/edge:
    call: 1b8cdabc 6420027d a90b71d2
    grad2:x grad:x y: 197d4b4f
    grad:x y: |
      0d9bdbb6 130eb783 32009603 47c3b446 8e5aa1da 9124de70
      b3af5c9a d1f77561 e6b4039d
    y: 39b3fc7a 5fdc16ac
  repeat_interleave/flat:
    grad:x y: a3b6e089 d946e32a
  repeat_interleave/invalid:
    call: 60f98d40
  repeat_interleave/many-copies:
    grad:x y: eadefc92
    y: 85b424a2
  repeat_interleave/repeats:
    grad:x y: 15b0adbc 5a7ad961 e90aa354
  repeat_interleave/types:
    grad:x y: 5dcb30b5 c031deb4 c899a129 ded79a57
    y: 0bbafc4a 6270ceb2 e360864a
  reshape/edge:
    grad2:x grad:x y: be0514ef
    grad:x y: 18714c97
    y: 7985d435 cb8df336
  reshape/invalid:
    call: 318a812e 4afa3b2e 84a5aa70 bd57636e c0c3d966 cedf9b79
  reshape/shapes:
    grad:x y: 1f662b1c 27acd64a 4372cd1d 854a8dd5 fc491cef
  reshape/types:
    grad:x y: 3af0d435 9bfabe11 a122d4d0 a66e8350
    y: 08e3d79c 7fa770b7 c3ef6d5a
  roll/edge:
    call: 17b1ed8d 8bf2faa8
    grad2:x grad:x y: 09a057be
    grad:x y: |
      1432e81d 1bd68c56 1e7c70c4 203a2649 42c2815f 51bc2816 79791c14 7d21e598
      8736599b e6ba67b5
    y: 8650301c ebf5968c
  roll/shapes:
    grad:x y: 0ae299a5 970f4be5 d161c7ec
  roll/types:
    grad:x y: 06c7a3f5 3b7d4f06 ca6fa436 d1fd116f
    y: 14032d9b 685cdf01 80de807f
  slice/bounds:
    grad:x y: |
      10d10228
      3164f14c 3949f9ba 53d291d2 6160c169 61f2a478
      8bdf1082 9160f882 9637f49c aa2eecb3 c97c4035 d15a83d9 e0fcc744 f78030ab
  slice/edge:
    grad2:x grad:x y: 8693415d
    grad:x y: 797ac08d
    y: 2cb0b7bc 7f19a4bf
  slice/invalid:
    call: d8fff86d
  slice/types:
    grad:x y: 70b07b65 7c7de9b3 9b8fd52b e3dcaa5e
    y: 5078685a a820ef3c af1a81a7
  sliding_window/edge:
    call: 0df89ed9 25a33b96 58c9b7f1 f697c492
    grad2:x grad:x y: ccb998b8
    grad:x y: |
      1a3016f3 4c3f8a27 5ba06229 63a61d13 a0891e2e db3a361b ddd0f022 e9697d46 ef55ae3a ff2a468b
    y: b0f9c46f b7b3520f
  sliding_window/types:
    grad:x y: 47032925 4c8f51a4 b28e8e04 c08885a3
    y: 01923392 482eabf1 89b56a27
  split/edge:
    grad2:x grad:x y y1 y2: e6de7f81
    grad:x y y1 y2: 3c3e77c7
    y y1 y2: 7ff7b708 c2167bbe
  split/invalid:
    call: 57f23b83 72418c55 83750a7e b32eafb0
  split/sizes:
    grad:x y: 76951e40
    grad:x y y1: 003f78cd dbceb751
    grad:x y y1 y2: '63295652'
    grad:x y y1 y2 y3 y4 y5 y6 y7: a7842ac8
  split/types:
    grad:x y y1: 12ebdd79 25537aff 2b5bc63a b58d23e9
    y y1: 1a445469 dee061e7 ec26f51e
  squeeze/edge:
    call: 92c32cce 9d1ef141
    grad:x y: 362e5ad9 38b4be20 9622e847 d7aca516 eb31c363
  squeeze/shapes:
    grad:x y: 4aad296d 7c0fe688 e0226fba
  squeeze/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  stack/counts:
    grad:a grad:b grad:c grad:d grad:e grad:f grad:g grad:h y: 018c8ea4
    grad:a grad:b y: 96d5222c
    grad:a y: 29bb8417
  stack/edge:
    grad2:a grad2:b grad2:c grad:a grad:b grad:c jvp jvp2 y: 8f809816
    grad2:a grad2:b grad2:c grad:a grad:b grad:c y: 0fd62ee3
    grad:a grad:b grad:c y: 0ba2c284 3bfea370 879374c9 9dbdf55b e68aa555 ef37f05e
    grad:a grad:c y: caf5e344
    grad:a y: dbe1dd2b
    grad:b y: 07796f8a
    grad:c y: 2f5db1c3
    y: 163bad78 fdb1de99
  stack/invalid:
    call: 02a23569 2b1b7d21 3f37dab7 eb385f20
  stack/scalars:
    grad:a grad:b y: a7ffa90d
  stack/types:
    grad:a grad:b y: 3bcafed9 a271f696 d2715307
    y: 0a6baa06 eff4eee9
  tile/edge:
    grad2:x grad:x y: 06ff12a2
    grad:x y: 8869b083
    y: 0a072a44 d0b5c6be
  tile/invalid:
    call: 5a0c5076
  tile/many-copies:
    grad:x y: af61b99a
    y: fe442c39
  tile/reps:
    grad:x y: 0abeb065 3bab213c 5358b91a a9ee6c83 c2aa3f4e
  tile/shapes:
    grad:x y: 0cfba1c9 0f66b49f 59ba747c
  tile/types:
    grad:x y: 55f65f6c 9dd43943 a2a880bc dca68389
    y: 9fc5682a d71107aa ee7dc95b
  transpose/edge:
    grad2:x grad:x y: 19834cda
    grad:x y: a9a891fa
    y: 7a08cdcd edba0fe6
  transpose/invalid:
    call: 1df1cabd 4a90a7aa
  transpose/shapes:
    grad:x y: 031a5a64 3aafeef3 63c6128f 9de1d75e
  transpose/types:
    grad:x y: 98e4410e 998f693f b0f4b74c b1e94e89
    y: 18ec0d93 5450797b 928c9465
  tril/edge:
    grad2:x grad:x y: '91332642'
    grad:x y: 7df357b6 7e0e4e6b 8eabdcbf e00f0374
    y: 8a414682 d5415363
  tril/invalid:
    call: 2bd5144a
  tril/shapes:
    grad:x y: 08c65761 8011b24c 85a11041 c7c65523 db132c00
  tril/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  triu/edge:
    grad2:x grad:x y: '91332642'
    grad:x y: 7df357b6 7e0e4e6b 8eabdcbf e00f0374
    y: 8a414682 d5415363
  triu/invalid:
    call: 2bd5144a
  triu/shapes:
    grad:x y: 08c65761 8011b24c 85a11041 c7c65523 db132c00
  triu/torch-91403:
    call: e696c5ae
  triu/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  unfold/edge:
    grad2:x grad:x y: b5c6ac27
    grad:x y: 6d118d6b
    y: 0985eb84 8549012a
  unfold/invalid:
    call: 073e9a17 84f8df9e ce8d76b2
  unfold/types:
    grad:x y: 65c9296a a79e7020 de6ef13c e6b933f8
  unsqueeze/edge:
    grad:x y: 122aabb8 6d5ba699 9912c216 9a4f003f 9bb13d33 b8dd3fa1
  unsqueeze/invalid:
    call: d9358c9d e288f642
  unsqueeze/shapes:
    grad:x y: 131aa59e 3549844a
  unsqueeze/types:
    grad:x y: 30e38d93 aec6cd06 b7312292 f924a256
    y: 51e1df22 75e10c26 bac5afdc
