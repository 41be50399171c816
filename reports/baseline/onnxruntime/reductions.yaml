# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-in-a-float64-row
  reason: A NaN in a float64 row does not reach the other classes, which get positive log-probabilities near 45.
  version: 1.32.0
  cases:
    log_softmax/edge[float64,special:x=nan-last] @7b2d9793: y wrong inf 0.5x 6 misplaced (odd=6 at=c667 sum=212.93/214.34/0.02)
    log_softmax/edge[float64,special:x=nan] @54f13b50: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3 sum=224.65/215.61/0.02)
    log_softmax/inner-axis[float64,special:x=nan-last] @bd148287: y wrong inf 0.5x 6 misplaced (odd=6 at=57d0 sum=211.31/228.67/0.02)
    log_softmax/inner-axis[float64,special:x=nan] @b05ba61e: y wrong inf 0.5x 6 misplaced (odd=6 at=5f8e sum=221.28/212.94/0.02)
- id: a-nan-is-skipped-unless-it
  reason: A NaN is skipped unless it comes first.
  link: https://github.com/microsoft/onnxruntime/issues/10514
  version: 1.32.0
  cases:
    max/all-axes[special:x=nan-last] @e4cfcaf8: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.69/12.01/0.02)
    max/all-axes[special:x=nan] @c4ecf953: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.69/12.01/0.02)
    max/edge[float16,special:x=nan] @1089999f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.53/17.2/0.02)
    max/edge[float32,special:x=nan-last] @0251e2e3: y wrong inf 0.5x 1 misplaced (odd=1 at=ca26 sum=11.27/13.41/0.02)
    max/edge[float32,special:x=nan] @3df49c6f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.53/17.2/0.02)
    max/edge[float64,special:x=nan-last] @6c6d335d: y wrong inf 0.5x 1 misplaced (odd=1 at=ca26 sum=30.81/36.67/0.02)
    max/edge[float64,special:x=nan] @2c50debb: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=24.33/43.9/0.02)
    max/onnxruntime-10514 @e67c512e: y wrong inf 0.5x 2 misplaced (odd=2 at=1c67 sum=27.53/27.28/0.02)
    max/outer-axis[float16,special:x=nan] @3094ff14: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=14.7/8.47/0.02)
    max/outer-axis[float32,special:x=nan-last] @451b22d7: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3 sum=11.94/15.6/0.02)
    max/outer-axis[float32,special:x=nan] @f3b8148f: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=14.7/8.47/0.02)
    min/all-axes[special:x=nan-last] @e4cfcaf8: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.99/-12.26/0.02)
    min/all-axes[special:x=nan] @c4ecf953: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.99/-12.26/0.02)
    min/edge[float16,special:x=nan] @1089999f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=7.22/13.04/0.02)
    min/edge[float32,special:x=nan-last] @0251e2e3: y wrong inf 0.5x 1 misplaced (odd=1 at=ca26 sum=12.64/-15.04/0.02)
    min/edge[float32,special:x=nan] @3df49c6f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=7.22/13.04/0.02)
    min/edge[float64,special:x=nan-last] @6c6d335d: y wrong inf 0.5x 1 misplaced (odd=1 at=ca26 sum=32.18/-38.29/0.02)
    min/edge[float64,special:x=nan] @2c50debb: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=22.02/39.74/0.02)
    min/outer-axis[float16,special:x=nan] @3094ff14: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=15.46/-8.9/0.02)
    min/outer-axis[float32,special:x=nan-last] @451b22d7: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3 sum=11.99/-15.66/0.02)
    min/outer-axis[float32,special:x=nan] @f3b8148f: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=15.46/-8.9/0.02)
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 1.32.0
  cases:
    cumsum/edge[float32,long:20000000] @330fdc42: y wrong 2.1e+06 125x
    logsumexp/edge[float32,long:20000000] @330fdc42: y wrong 0.0639 10.5x
    norm/edge[float32,long:20000000] @330fdc42: y wrong 49.4 4.79x
- id: float32-terms-are-added-in-float32
  reason: Float32 terms are added in float32, one by one or in a few vector lanes. Equal terms round the same way at every step, so the sum or the norm of two million is off by up to 1.5%.
  version: 1.32.0
  cases:
    norm/edge[float32,millions:inner] @c606d08e: y wrong 1.31 9.85x (off=1 sum=1.78/-1.46/0.22)
    norm/edge[float32,millions:outer] @149ebdf2: y wrong 1.31 16.4x (off=2 sum=3.85/-4.62/0.27)
    sum/edge[float32,millions:inner] @c606d08e: y wrong 480 1.28x (off=1 sum=0/0/1.02)
    sum/edge[float32,millions:outer] @149ebdf2: y wrong 2.98e+03 13.2x (off=2 sum=3.44/-4.13/0.34)
- id: reducesum-and-reduceprod-of-integers-go
  reason: 'ReduceSum and ReduceProd of integers go through float64: they lose the digits beyond 2^53, and saturate where they should wrap.'
  version: 1.32.0
  cases:
    prod/past-floats @5ca23eda: y wrong 4 (off=1)
    sum/whole-numbers[int32] @7d09999a: y wrong 4.26e+09 (off=1 sum=24.5/44.21/0.02)
    sum/whole-numbers[int64] @8094b4b0: y wrong 5 (off=3)
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm loses its digits or comes out as 0 or infinity.'
  version: 1.32.0
  cases:
    norm/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    norm/all-axes[magnitudes:x=tiny] @700057c6: y wrong 6.9e-25 2.41e+05x (off=1)
    norm/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    norm/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 3.26e-25 4.21e+05x (off=4)
    norm/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    norm/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 6.56e-165 2.65e+09x (off=4)
    norm/jax-5816 @3044b32f: y wrong 5e-25 4.54e+05x (off=1)
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  link: https://github.com/microsoft/onnxruntime/pull/32576
  version: 1.32.0
  cases:
    mean/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    mean/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/onnxruntime-32576 @b1af733a: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
capabilities:
  argmax:
    lacks: 0029f7 866935
    output: axis empty float16 float32 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  argmin:
    lacks: 866935 a63113
    output: axis empty float16 float32 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  cumprod:
    lacks: 0e98b0 290efd a86ca5
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  cumsum:
    lacks: 290efd 3c86c6 866935 a86ca5
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  log_softmax:
    lacks: d841f5
    output: axis by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
  logsumexp:
    lacks: e5f676
    output: axis by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  max:
    lacks: d841f5
    output: axis bool by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  mean:
    lacks: b271e1
    output: axis by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  min:
    lacks: 7e5911
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  norm:
    lacks: e1ecb1
    output: axis by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided ord rank=0 rank=1 rank=2 rank=3 rank=5
  prod:
    lacks: 290efd a86ca5 c1ce12
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  softmax:
    lacks: d841f5
    output: axis by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
  sum:
    lacks: 290efd 71525e 866935 a86ca5
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
passed:
  argmax/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmax/all-axes-kept:
    y: b5079814
  argmax/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 330fdc42 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 4a3e8548
      4f8ec4d2 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 71190ef4 7621a8fb 76cf1e9e 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fe92d1d9
  argmax/flattened:
    y: 3f127364
  argmax/one-sign:
    y: 241d3141 5ba42947
  argmax/ordinary:
    y: 38fe831a
  argmax/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmax/scalar:
    y: b05fa79b
  argmax/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  argmin/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmin/all-axes-kept:
    y: b5079814
  argmin/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 330fdc42 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 4a3e8548
      4f8ec4d2 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 71190ef4 7621a8fb 76cf1e9e 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fe92d1d9
  argmin/flattened:
    y: 3f127364
  argmin/one-sign:
    y: 241d3141 5ba42947
  argmin/ordinary:
    y: 38fe831a
  argmin/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmin/scalar:
    y: b05fa79b
  argmin/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  cumprod/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumprod/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 56163c03 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b04905c2 bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  cumprod/flattened:
    y: 3d2fed92
  cumprod/ordinary:
    y: f8bb0565
  cumprod/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  cumprod/partial-product-out-of-range:
    y: bbfad50e
  cumprod/past-floats:
    y: 5ca23eda
  cumprod/scalar:
    y: 05e6d107
  cumprod/whole-numbers:
    y: 7d09999a 8094b4b0
  cumsum/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumsum/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 56163c03 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b04905c2 bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  cumsum/flattened:
    y: 3d2fed92
  cumsum/long-outer-axis:
    y: 5a17ba54
  cumsum/ordinary:
    y: f8bb0565
  cumsum/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  cumsum/scalar:
    y: 05e6d107
  cumsum/whole-numbers:
    y: 7d09999a 8094b4b0
  log_softmax/edge:
    call: 700781cf f0b1137b
    y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 460a2cec 483dd133 49864773 49b5c135 4a289025 4c91404b 4e21f820
      53c9c38e 5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 65beceb6 66c54666 6d50f180
      6f4186ec 720450a0
      74b3203a 76f30d29 777ec543 78a80033 7c0fe688
      83a1e883 841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 904ed9be 9a8e179b 9c6c4560
      9d91d790
      a016341e a23eb9fa a2ce9540
      a33945c4 a356e2bf a4654947 a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c60be837 c9c6b9b9 cbf9023e cd0ab9ba cda2e1c3 cf8fd12f df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f22bd249 f247dbe3 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
  log_softmax/far-from-zero:
    y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  log_softmax/inner-axis:
    y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 64dbe552 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b22033c8
      c2b11e97 cb3adb8c d51f9bb5 e05a14e4 ea4b4d7a f15cca34 fa4ad080
      ffac5b64
  log_softmax/ordinary:
    y: cda2e1c3
  log_softmax/paddle-69859:
    y: 3f0d2395
  logsumexp/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  logsumexp/all-axes-kept:
    y: ed349471
  logsumexp/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  logsumexp/flattened:
    y: 3d2fed92
  logsumexp/one-sign:
    y: e4ef6990 f8833882
  logsumexp/ordinary:
    y: f8bb0565
  logsumexp/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  logsumexp/scalar:
    y: 05e6d107
  logsumexp/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1
  max/all-axes-kept:
    y: ed349471
  max/edge:
    call: 700781cf f0b1137b
    y: |
      02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 64e09ffc 65771095 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  max/flattened:
    y: 3d2fed92
  max/mxnet-18563:
    y: c00ae23f
  max/one-sign:
    y: e4ef6990 f8833882
  max/ordinary:
    y: f8bb0565
  max/outer-axis:
    y: |
      1d30b9cf 30527d56 3c06155a 3fc540dc 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb
  max/scalar:
    y: 05e6d107
  max/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/truths:
    y: f6426edd
  max/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  mean/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  mean/all-axes-kept:
    y: ed349471
  mean/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  mean/flattened:
    y: 3d2fed92
  mean/kept:
    y: 05f40919 56cb8181
  mean/long-outer-axis:
    y: 5a17ba54
  mean/ordinary:
    y: f8bb0565
  mean/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  mean/scalar:
    y: 05e6d107
  mean/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  mean/tensorflow-115732:
    y: 61b005e5
  min/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1
  min/all-axes-kept:
    y: ed349471
  min/edge:
    call: 700781cf f0b1137b
    y: |
      02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 64e09ffc 65771095 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  min/flattened:
    y: 3d2fed92
  min/one-sign:
    y: e4ef6990 f8833882
  min/ordinary:
    y: f8bb0565
  min/outer-axis:
    y: |
      1d30b9cf 30527d56 3c06155a 3fc540dc 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb
  min/scalar:
    y: 05e6d107
  min/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  min/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  norm/all-axes:
    y: |
      52c572eb 6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  norm/all-axes-kept:
    y: ed349471
  norm/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fd871297 ff13c677 ff7e2bdc ffd053ac
  norm/flattened:
    y: 3d2fed92
  norm/kept:
    y: 05f40919 56cb8181
  norm/long-outer-axis:
    y: 5a17ba54
  norm/order:
    y: |
      08004d56 0d31223a 11ea0ee9 171d7495 2c39a63c 5d6899bf 60e3ca7c 63b31da0
      72b8f9fa 72f48954 773e6e25 9ed5ccf2 aef42980
      be7eeb77 c0f12c70
      c9938495 eaa49d1e f064357a f1b60f85 f1eebd47 f83f56ca
  norm/ordinary:
    y: f8bb0565
  norm/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  norm/scalar:
    y: 05e6d107
  norm/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  prod/all-axes-kept:
    y: ed349471
  prod/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  prod/flattened:
    y: 3d2fed92
  prod/ordinary:
    y: f8bb0565
  prod/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  prod/partial-product-out-of-range:
    y: bbfad50e
  prod/scalar:
    y: 05e6d107
  prod/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/whole-numbers:
    y: 7d09999a 8094b4b0
  softmax/edge:
    call: 700781cf f0b1137b
    y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 460a2cec 483dd133 49864773 49b5c135 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 65beceb6 66c54666 6d50f180
      6f4186ec 720450a0
      74b3203a 76f30d29 777ec543 78a80033 7b2d9793 7c0fe688
      83a1e883 841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 904ed9be 9a8e179b 9c6c4560
      9d91d790
      a016341e a23eb9fa a2ce9540
      a33945c4 a356e2bf a4654947 a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c60be837 c9c6b9b9 cbf9023e cd0ab9ba cda2e1c3 cf8fd12f df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f22bd249 f247dbe3 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
  softmax/far-from-zero:
    y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  softmax/inner-axis:
    y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 64dbe552 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 ea4b4d7a f15cca34 fa4ad080
      ffac5b64
  softmax/ordinary:
    y: cda2e1c3
  sum/all-axes:
    y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  sum/all-axes-kept:
    y: ed349471
  sum/edge:
    call: 700781cf f0b1137b
    y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 330fdc42 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 756b1df3 77837f38
      77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
  sum/flattened:
    y: 3d2fed92
  sum/kept:
    y: 05f40919 56cb8181
  sum/long-outer-axis:
    y: 5a17ba54
  sum/ordinary:
    y: f8bb0565
  sum/outer-axis:
    y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  sum/scalar:
    y: 05e6d107
  sum/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
