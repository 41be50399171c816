# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-whole-number-attribute-is-held
  reason: A whole-number attribute is held in floating point, which loses its last digits.
  version: 1.9.1
  cases:
    full_like/integers[int64-max] @0847e366: y wrong 1.84e+19 (off=33 sum=1105.17/-1093.75/0.02)
    full_like/integers[int64-past-floats] @272c0206: y wrong 1 (off=33)
- id: an-axis-that-is-named-twice
  reason: An axis that is named twice raises nothing.
  version: 1.9.1
  cases:
    flip/invalid @e08c56d3: y wrong (cause=accepted)
    permute/invalid[axes=2x2x1] @8d96fd21: y wrong (cause=accepted)
- id: an-index-or-a-shift-beyond
  reason: An index or a shift beyond 32 bits loses its upper bits.
  version: 1.9.1
  cases:
    one_hot/out-of-range[x=1x4294967298] @9e5fbd7e: y wrong (cause=accepted)
    roll/shapes[past-int32] @7574830b: y wrong 3.39 (off=60 sum=720.92/-38.57/0.02), grad:x wrong 2.88 1.55e+06x (off=60 sum=726.93/-40.15/0.02)
- id: arange-raises-for-an-empty-range
  reason: arange raises for an empty range.
  version: 1.9.1
  cases:
    arange/ranges[empty] @2a9ed4c0: call raised (error=d72aff)
- id: arange-takes-its-bounds-as-float64
  reason: arange takes its bounds as float64, so an end of 9e18 + 1 leaves out 9e18.
  version: 1.9.1
  cases:
    arange/ranges[large-step] @49fa44bf: y wrong (cause=shape dtype=int64 shape=3)
- id: full_like-cuts-its-value-off-to
  reason: 'full_like cuts its value off to bfloat16 where it should round: 0.1 becomes 0.0996, not 0.1001.'
  version: 1.9.1
  cases:
    full_like/types[bfloat16,fill_value=0.1] @24520622: y imprecise 0.000488 (off=33 sum=161.17/-159.5/0.28)
- id: full_like-with-0-gives-0
  reason: full_like with -0 gives +0.
  version: 1.9.1
  cases:
    full_like/values[fill_value=-0] @ffd988f4: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
- id: repeat-fails-where-its-result-is
  reason: 'repeat fails where its result is empty: with 0 repeats it has the shape [0], and the gradient of an empty input raises.'
  version: 1.9.1
  cases:
    repeat_interleave/edge[attributes:repeats=0] @130eb783: y wrong (cause=shape dtype=float32 shape=0)
    repeat_interleave/flat[x.shape=0] @a3b6e089: grad:x raised (error=e3588b)
- id: reshape-returns-a-result-for-a
  reason: reshape returns a result for a shape that has more or fewer elements than x.
  version: 1.9.1
  cases:
    reshape/invalid[shape=-1x4] @318a812e: y wrong (cause=accepted)
    reshape/invalid[shape=5] @4afa3b2e: y wrong (cause=accepted)
    reshape/invalid[shape=7] @bd57636e: y wrong (cause=accepted)
- id: roll-refuses-an-axis-that-is
  reason: roll refuses an axis that is named twice, where the shifts should add up.
  version: 1.9.1
  cases:
    roll/shapes[axis-twice] @d161c7ec: call raised (error=81377a)
- id: stack-takes-inputs-of-different-shapes
  reason: stack takes inputs of different shapes if they have the same number of elements.
  version: 1.9.1
  cases:
    stack/invalid[b.shape=3x5x1] @2b1b7d21: y wrong (cause=accepted)
    stack/invalid[b.shape=5x3] @eb385f20: y wrong (cause=accepted)
- id: the-call-raises-check-failed-delay_alloc
  reason: 'The call raises ''Check failed: delay_alloc'' where its result would be empty.'
  version: 1.9.1
  cases:
    flatten/shapes[empty-batch] @841a6339: call raised (error=3b6594)
    flatten/shapes[empty-features] @df4568e0: call raised (error=3b6594)
    reshape/shapes[empty-inferred] @fc491cef: call raised (error=3b6594)
    slice/bounds[at-the-end] @6160c169: call raised (error=3b6594)
    slice/bounds[crossed] @9637f49c: call raised (error=3b6594)
    slice/bounds[to-zero] @3164f14c: call raised (error=3b6594)
- id: with-onednn-held-to-avx2-moving
  reason: With oneDNN held to AVX2, moving bfloat16 data turns -0 into 0.
  version: 1.9.1
  depends_on: cpu
  cases:
    flatten/types[bfloat16] @0e51b375: y imprecise 0 1x (cause=zero_sign odd=9 at=9ab5)
    identity/types[bfloat16] @5a83ac2b: y imprecise 0 1x (cause=zero_sign odd=9 at=9ab5)
    reshape/types[bfloat16] @a66e8350: y imprecise 0 1x (cause=zero_sign odd=9 at=9ab5)
    unsqueeze/types[bfloat16] @f924a256: y imprecise 0 1x (cause=zero_sign odd=9 at=9ab5)
capabilities:
  arange:
    output: dtype=float16 dtype=float32 dtype=float64 dtype=int32 dtype=uint8 end none rank=0 start step
  broadcast_to:
    grad: bfloat16 by=x float16 float32 float64 rank=0 rank=2 rank=3 shape
    grad2: by=x float32 rank=3 shape
    lacks: f122c2
    output: bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 shape
  cast:
    grad: bfloat16 by=x dtype=float16 dtype=float32 dtype=float64 empty float16 float32 float64 rank=0 rank=1 rank=3
    output: bfloat16 bool by=x dtype=bool dtype=float16 dtype=float32 dtype=float64 dtype=int32 dtype=int64 dtype=int8 dtype=uint8 empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 uint8
  concat:
    grad: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h rank=2 rank=3 same_as=a
    lacks: 0e233a b77dfa
    output: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=strided rank=2 rank=3 same_as=a
  diagonal:
    grad: axis1 axis2 bfloat16 by=x float16 float32 float64 offset rank=2 rank=3
    grad2: axis1 axis2 by=x float32 offset rank=3
    lacks: b77dfa
    output: axis1 axis2 bfloat16 by=x float16 float32 float64 int64 int8 layout=expanded layout=strided offset rank=2 rank=3
  flatten:
    grad: bfloat16 by=x float16 float32 float64 rank=3 start_axis
    output: bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 start_axis
  flip:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=1 rank=2 rank=3 rank=7
    grad2: axis by=x float32 rank=3
    lacks: b77dfa
    output: axis bfloat16 by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=7
  full_like:
    output: bfloat16 bool empty fill_value float16 float32 float64 int32 int64 int8 rank=0 rank=1 rank=3 uint8
  identity:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=3
  one_hot:
    output: empty int64 num_classes rank=2
  permute:
    grad: axes by=x empty float16 float32 float64 rank=0 rank=3 rank=4
    grad2: axes by=x float32 rank=3
    lacks: ae2296 b77dfa
    output: axes by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=3 rank=4
  pixel_shuffle:
    grad: bfloat16 by=x float16 float32 float64 rank=4 upscale_factor
    grad2: by=x float32 rank=4 upscale_factor
    output: bfloat16 by=x float16 float32 float64 layout=expanded layout=strided rank=4 uint8 upscale_factor
  pixel_unshuffle:
    grad: bfloat16 by=x downscale_factor float16 float32 float64 rank=4
    grad2: by=x downscale_factor float32 rank=4
    output: bfloat16 by=x downscale_factor float16 float32 float64 layout=expanded layout=strided rank=4 uint8
  repeat_interleave:
    grad: axis bfloat16 by=x float16 float32 float64 rank=2 rank=3 repeats
    grad2: axis by=x float32 rank=3 repeats
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=3 repeats
  reshape:
    grad: bfloat16 by=x float16 float32 float64 rank=0 rank=2 rank=3 shape
    grad2: by=x float32 rank=3 shape
    lacks: 9bfcba
    output: bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 shape
  roll:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 shifts
    grad2: axis by=x float32 rank=3 shifts
    lacks: b77dfa
    output: axis bfloat16 by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 shifts
  slice:
    grad: axis bfloat16 by=x end float16 float32 float64 rank=2 rank=3 start step
    grad2: axis by=x end float32 rank=3 start step
    output: axis bfloat16 bool by=x end float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 start step
  split:
    grad: axis bfloat16 by=x float16 float32 float64 rank=3 sizes
    grad2: axis by=x float32 rank=3 sizes
    lacks: b77dfa
    output: axis bfloat16 by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 sizes
  squeeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 rank=4
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=2 rank=3 rank=4
  stack:
    grad: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h rank=2 rank=3 same_as=a
    grad2: axis b by=a by=b by=c c float32 forward_mode=true rank=2
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=strided rank=2 rank=3 same_as=a
  tile:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=2 rank=3 reps
    grad2: by=x float32 rank=3 reps
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 reps
  transpose:
    grad: axis0 axis1 bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 rank=4
    grad2: axis1 by=x float32 rank=3
    lacks: b77dfa
    output: axis0 axis1 bfloat16 by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 rank=4
  tril:
    grad: bfloat16 by=x diagonal empty float16 float32 float64 rank=2 rank=3
    grad2: by=x float32 rank=3
    lacks: b77dfa
    output: bfloat16 by=x diagonal empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3
  unfold:
    grad: by=x dilation empty float16 float32 float64 kernel_size padding rank=4 stride
    grad2: by=x float32 kernel_size rank=4
    lacks: b77dfa
    output: by=x dilation empty float16 float32 float64 kernel_size layout=expanded layout=strided padding rank=4 stride
  unsqueeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=1 rank=2 rank=3
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=1 rank=2 rank=3
passed:
  arange/invalid:
    call: 401305cf 9368890e c59044b1 c7d5c089
  arange/ranges:
    y: |
      0193855c 0a4fff20
      114d3f92 14846c59 2b3784ed 5302a267 8425d751 975fbac3 abf367cb ba8f4756 baf6d3a3
  arange/types:
    y: 1911c4a7 1d4454c2 21640e7f 72384653 b74dd7d5 e00cfc93
  broadcast_to/edge:
    grad2:x grad:x y: a10a8863
    grad:x y: 571adc29
    y: 72ea65f2 897440b1
  broadcast_to/invalid:
    call: 119d42fa 4b38f023 61705daa e4dc7bba
  broadcast_to/many-copies:
    grad:x y: 10a17dac b2061329
  broadcast_to/shapes:
    grad:x y: 7b50cc8e b1be27e9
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
      27879a81 27f6cf86 2ab1cc50
      3678f5c9 3fa8d7e7 8c7d10dc 8e01118d 961eecd7 af482f50
      c10cc7c3 c3735637 e31a85ff
    y: 30833216 3fcd640a 657e29e3 8e9d9eb8 b45e954c bc80f422 d62da18d ece2f3ec
  cast/integers:
    y: 175cc711 2329bf3b 77e3305b 7cf5d68e 89b9b67b 95ab6b77 b1b2456d
  cast/rounding:
    grad:x y: be7aa1c4 dc1105c1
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
    grad:a grad:b grad:c y: 0ba2c284 0fd62ee3 879374c9 8f809816 9dbdf55b e68aa555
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
    y: 0a6baa06
  diagonal/edge:
    call: 14e67f70 3bde8d3b 85e79461 afd27577
    grad2:x grad:x y: 167e5800
    grad:x y: 16ca1fe7 64925c5f 68c04af5 98e40ba5 d85764c8 f5cd7995 f8fa970e
    y: 13a4409a 23bd996c
  diagonal/offsets:
    grad:x y: 36f2d3ee 3d39356e 59d11883 97f30f7b 9ebfa8a0
  diagonal/types:
    grad:x y: 1ea1a262 e1946acc f4c6ab48 faff8484
    y: 1a909edc b5dd86ce
  flatten/edge:
    grad:x y: '93524195'
    y: 517de15a f8707ac6
  flatten/types:
    grad:x y: 0e51b375 2019bd88 5d0be98c 610e5ad4
    y: 7f6c15b1 e49741e1 e623fe06
  flip/edge:
    call: 83448e81 dedb8577
    grad2:x grad:x y: 7b75b2fa
    grad:x y: 085813c3 66704b27 9ce207ed b71f725f bc437c25 d78e3ca1 ddc3dd4c
    y: 25d4f832 f15236a9
  flip/shapes:
    grad:x y: 5f009bce dd9c1d8f e3fa80c1 f4478b26
  flip/types:
    grad:x y: 30e38d93 aec6cd06 b7312292 f924a256
    y: 51e1df22 bac5afdc
  full_like/edge:
    y: 54e9dedd 6b2893bf a91b7f97 b264a7d1
  full_like/integers:
    y: 3fec757b 94725e66 ba48f68b ead84670
  full_like/types:
    y: 1f9669f2 34a42518 baf2eb70 c1dd891c c229c666
  full_like/values:
    y: 28863849 7bc6bccd d21d2f8c
  identity/edge:
    grad:x y: 7726df8e 8011b24c ac988347 e00f0374
  identity/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  one_hot/edge:
    call: 3176f745
    y: 4b7363b6 85394b8d 9a54a696 bcd5d59d d2cbae1f d731c735 df20ac3a
  permute/edge:
    grad2:x grad:x y: 17889ea0
    grad:x y: 8f595d9a
    y: 1c475542 dae1b57b
  permute/invalid:
    call: 0f1328db 1d5764f5 5d991398
  permute/shapes:
    grad:x y: 7b395d1b 91aa0135 9f626054 ec00d940
  permute/types:
    grad:x y: 729e7d4b 7d8bb5d0 81465028
    y: 03230727 7f782ee2
  pixel_shuffle/edge:
    grad2:x grad:x y: e6dc5b96
    grad:x y: 8d34b815
    y: 13b0a4cf a6f4b1a1
  pixel_shuffle/factors:
    call: 623a9416 a33aef70
    grad:x y: ad6b5b96
  pixel_shuffle/negative-factor:
    call: 68c7dd0d
  pixel_shuffle/shapes:
    grad:x y: 37bcc971
  pixel_shuffle/types:
    grad:x y: 022fceaf e738695a f03e24ce
    y: 282a3551
  pixel_unshuffle/edge:
    call: 3433350d 418cde0c 62504196
    grad2:x grad:x y: 716c0f79
    grad:x y: 61a1a333 b3e14612
    y: 58374b90 a1e7598a
  pixel_unshuffle/shapes:
    grad:x y: aae3f0bc
  pixel_unshuffle/types:
    grad:x y: 4611f076 e0f600fc f2d486a1
    y: c72d8a91
  repeat_interleave/edge:
    call: 1b8cdabc 6420027d a90b71d2
    grad2:x grad:x y: 197d4b4f
    grad:x y: 0d9bdbb6 32009603 47c3b446 8e5aa1da 9124de70 b3af5c9a d1f77561 e6b4039d
    y: 39b3fc7a 5fdc16ac
  repeat_interleave/flat:
    grad:x y: d946e32a
    y: a3b6e089
  repeat_interleave/many-copies:
    grad:x y: 85b424a2 eadefc92
  repeat_interleave/types:
    grad:x y: 5dcb30b5 c031deb4 c899a129 ded79a57
    y: 0bbafc4a 6270ceb2 e360864a
  reshape/edge:
    grad2:x grad:x y: be0514ef
    grad:x y: 18714c97
    y: 7985d435 cb8df336
  reshape/invalid:
    call: c0c3d966
  reshape/shapes:
    grad:x y: 1f662b1c 854a8dd5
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
    grad:x y: 0ae299a5 970f4be5
  roll/types:
    grad:x y: 06c7a3f5 3b7d4f06 ca6fa436 d1fd116f
    y: 685cdf01 80de807f
  slice/bounds:
    grad:x y: |
      3949f9ba 53d291d2 61f2a478
      8bdf1082 9160f882 aa2eecb3 c97c4035 d15a83d9 f78030ab
  slice/edge:
    grad2:x grad:x y: 8693415d
    grad:x y: 797ac08d
    y: 2cb0b7bc 7f19a4bf
  slice/invalid:
    call: d8fff86d
  slice/types:
    grad:x y: 70b07b65 7c7de9b3 9b8fd52b e3dcaa5e
    y: 5078685a a820ef3c af1a81a7
  split/edge:
    grad2:x grad:x y y1 y2: e6de7f81
    grad:x y y1 y2: 3c3e77c7
    y y1 y2: 7ff7b708 c2167bbe
  split/sizes:
    grad:x y: 76951e40
    grad:x y y1: 003f78cd dbceb751
    grad:x y y1 y2: '63295652'
    grad:x y y1 y2 y3 y4 y5 y6 y7: a7842ac8
  split/types:
    grad:x y y1: 12ebdd79 25537aff 2b5bc63a b58d23e9
    y y1: 1a445469 ec26f51e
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
    grad2:a grad2:b grad2:c grad:a grad:b grad:c y: 0fd62ee3 8f809816
    grad:a grad:b grad:c y: 0ba2c284 3bfea370 879374c9 9dbdf55b e68aa555 ef37f05e
    grad:a grad:c y: caf5e344
    grad:a y: dbe1dd2b
    grad:b y: 07796f8a
    grad:c y: 2f5db1c3
    y: 163bad78 fdb1de99
  stack/invalid:
    call: 02a23569 3f37dab7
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
    grad:x y: af61b99a fe442c39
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
    y: 18ec0d93 928c9465
  tril/edge:
    grad2:x grad:x y: '91332642'
    grad:x y: 7df357b6 7e0e4e6b 8eabdcbf e00f0374
    y: 8a414682 d5415363
  tril/shapes:
    grad:x y: 8011b24c 85a11041 c7c65523 db132c00
  tril/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 e7356758
  unfold/edge:
    call: 055c2450 0c6833c4 9e9f6e82 d45dea2e d6e85dff
    grad2:x grad:x y: b5c6ac27
    grad:x y: |
      0c5010b9 2b7b61c6 311378c2 387d7658
      3f609e46 6d118d6b 70bf061c 78332028
      90467fc4 a01f4860
      a5b69567 b7c59e4e bb645980
      bef3d83e ea61ede2
    y: 0985eb84 8549012a
  unfold/invalid:
    call: 073e9a17 84f8df9e ce8d76b2
  unfold/shapes:
    grad:x y: bacf6b11 f7efdb54
  unfold/types:
    grad:x y: 65c9296a de6ef13c e6b933f8
  unsqueeze/edge:
    grad:x y: 122aabb8 6d5ba699 9912c216 9a4f003f 9bb13d33 b8dd3fa1
  unsqueeze/invalid:
    call: d9358c9d e288f642
  unsqueeze/shapes:
    grad:x y: 3549844a
  unsqueeze/types:
    grad:x y: 30e38d93 aec6cd06 b7312292 f924a256
    y: 51e1df22 75e10c26 bac5afdc
