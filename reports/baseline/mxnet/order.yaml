# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-breaks-the-order-that
  reason: A NaN breaks the order that unique relies on, so values are lost, repeated or out of order.
  version: 1.9.1
  cases:
    unique/edge[special:x=nan-first] @216907b6: y wrong inf 1e+300x 2 misplaced (nan=1 odd=1 off=6 at=fea0 sum=88.3/-62.97/0.02), counts wrong 3 (off=8 sum=95.23/-13.91/0.02), inverse wrong 7 (off=28 sum=320.48/301.17/0.02)
    unique/edge[special:x=nan] @d58ff950: y wrong (cause=shape dtype=float32 shape=10), counts wrong (cause=shape dtype=int64 shape=10), inverse wrong 3 (off=9 sum=108.09/74.13/0.02)
    unique/paddle-73692 @a306a8b2: y wrong (cause=shape dtype=float32 shape=4), counts wrong (cause=shape dtype=int64 shape=4)
- id: a-nan-is-compared-as-if
  reason: A NaN is compared as if it tied with everything, which leaves the numbers around it out of order.
  version: 1.9.1
  cases:
    argsort/values[one-nan] @e9fe732b: y wrong 37 (off=100 sum=1221.32/110.07/0.02)
    argsort/values[specials] @84e4d7b6: y wrong 19 (off=36 sum=426.58/120.37/0.02)
    sort/values[one-nan] @e9fe732b: y wrong inf 1e+300x 6 misplaced (nan=3 odd=3 off=43 at=0537 sum=487.41/-309.55/0.02)
    sort/values[specials] @84e4d7b6: y wrong inf 1e+300x 18 misplaced (nan=4 inf=7 odd=7 off=14 at=a062 sum=271.45/-50.43/0.02)
    topk/smallest[specials] @513b813b: y wrong inf 1e+300x 2 misplaced (odd=2 off=2 at=36f9 sum=40.31/14.42/0.02), grad:x wrong 1.44 7.65e+36x (off=6 sum=83.41/-25.69/0.02), indices wrong 13 (off=4 sum=46.88/10.96/0.02)
    topk/values[one-nan] @bd2a5ebd: y wrong inf 1e+300x 4 misplaced (nan=1 odd=3 off=4 at=5783 sum=81.72/10.08/0.02), indices wrong 37 (off=8 sum=99.45/6.42/0.02)
    topk/values[specials] @768f41f0: y wrong inf 0.5x 5 misplaced (inf=2 odd=3 at=fe6a sum=32.5/32.45/0.02), indices wrong 15 (off=6 sum=76.26/-3.54/0.02)
- id: a-quantile-on-or-beside-an
  reason: A quantile on or beside an infinite element is NaN, as the interpolation takes inf - inf or 0 * inf.
  version: 1.9.1
  cases:
    quantile/values[beside-an-infinity] @62526770: y wrong inf 0.5x 2 misplaced (nan=2 at=c1ef)
- id: bincount-gives-its-weights-no-gradient
  reason: bincount gives its weights no gradient, and does not say so.
  version: 1.9.1
  cases:
    bincount/weighted[float16] @d3eb911a: grad:weights wrong 1.49 117x (off=33 sum=133.87/18.76/0.61)
    bincount/weighted[float32] @5891a77b: grad:weights wrong 1.49 5.09e+05x (off=33 sum=408.15/56.18/0.02)
    bincount/weighted[float64] @255a924c: grad:weights wrong 1.49 2.73e+14x (off=33 sum=1075.85/150.23/0.02)
- id: q-is-held-in-float32-also
  reason: q is held in float32, also for float64 data.
  version: 1.9.1
  cases:
    quantile/values[float64] @8db79ee8: y wrong 3.09e-08 7.18e+06x (off=4 sum=59.36/-58.93/0.02)
- id: quantile-gives-a-number-for-a
  reason: quantile gives a number for a row with a NaN.
  version: 1.9.1
  cases:
    quantile/values[specials] @36a6c816: y wrong inf 0.5x 2 misplaced (inf=1 odd=1 at=f15d)
- id: quantile-has-a-gradient-of-zeros
  reason: quantile has a gradient of zeros.
  version: 1.9.1
  cases:
    quantile/edge @29dee768: grad:x wrong 1.16 2.64e+05x (off=8 sum=101.82/-12.8/0.02)
    quantile/edge[attributes:axis=-1] @20abfa39: grad:x wrong 1.16 2.64e+05x (off=8 sum=101.82/-12.8/0.02)
    quantile/edge[attributes:axis=-2] @c0ab34d5: grad:x wrong 1.31 6e+05x (off=14 sum=165.97/-69.19/0.02)
    quantile/edge[attributes:axis=0] @2cf99a4b: grad:x wrong 1.31 6e+05x (off=14 sum=165.97/-69.19/0.02)
    quantile/edge[attributes:interpolation=higher] @b196b38a: grad:x wrong 1.46 5.03e+05x (off=4 sum=55.3/-8.32/0.02)
    quantile/edge[attributes:interpolation=lower] @dd10ec94: grad:x wrong 1.46 5.03e+05x (off=4 sum=56.14/-5.39/0.02)
    quantile/edge[attributes:interpolation=midpoint] @242496af: grad:x wrong 0.728 5.03e+05x (off=8 sum=107.06/-13.34/0.02)
    quantile/edge[attributes:interpolation=nearest] @866bc7aa: grad:x wrong 1.46 5.03e+05x (off=4 sum=55.3/-8.32/0.02)
    quantile/edge[attributes:keepdims=true] @c2870ce4: grad:x wrong 1.16 2.64e+05x (off=8 sum=101.82/-12.8/0.02)
    quantile/edge[attributes:q=0] @5b8e1ab9: grad:x wrong 1.46 5.03e+05x (off=4 sum=46.84/2.78/0.02)
    quantile/edge[degenerate:4-to-1] @20163d2b: grad:x wrong 0.463 2.65e+05x (off=2 sum=27.06/18.37/0.02)
    quantile/edge[degenerate:7-to-1] @fd3f57df: grad:x wrong 1.46 5.03e+05x (off=4 sum=50.97/4.3/0.02)
    quantile/edge[degenerate:all-1] @e9f92345: grad:x wrong 0.578 4.43e+05x (off=1 sum=13.34/10.91/0.02)
    quantile/jvp @40006dee: grad:x wrong 0.299 1.05e+06x (off=20 sum=207.12/-16.13/0.02)
    quantile/steps[q=0.25,interpolation=higher] @967e4d1b: grad:x wrong 1.19 4.51e+05x (off=1 sum=16.69/9.15/0.02)
    quantile/steps[q=0.25,interpolation=linear] @dfc9f1a0: grad:x wrong 0.597 1.63e+05x (off=2 sum=29.82/20.2/0.02)
    quantile/steps[q=0.25,interpolation=midpoint] @4dd84aec: grad:x wrong 0.597 4.51e+05x (off=2 sum=31.73/21.52/0.02)
    quantile/steps[q=0.25,interpolation=nearest] @4544034d: grad:x wrong 1.19 4.51e+05x (off=1 sum=16.69/9.15/0.02)
    quantile/steps[q=0.3,interpolation=higher] @6595680c: grad:x wrong 1.19 4.51e+05x (off=1 sum=16.69/9.15/0.02)
    quantile/steps[q=0.3,interpolation=linear] @a17ab5e4: grad:x wrong 1.19 1.95e+05x (off=1 sum=15.55/8.53/0.02)
    quantile/steps[q=0.3,interpolation=midpoint] @f22a2ca3: grad:x wrong 1.19 4.51e+05x (off=1 sum=16.69/9.15/0.02)
    quantile/steps[q=0.3,interpolation=nearest] @3e9b9a33: grad:x wrong 1.19 4.51e+05x (off=1 sum=16.69/9.15/0.02)
    quantile/steps[q=1,interpolation=higher] @9bd00853: grad:x wrong 1.19 4.51e+05x (off=1 sum=11.98/14.26/0.02)
    quantile/steps[q=1,interpolation=linear] @4dbd1857: grad:x wrong 1.19 1.08e+05x (off=1 sum=10.59/12.6/0.02)
    quantile/steps[q=1,interpolation=midpoint] @8a2dbab4: grad:x wrong 1.19 4.51e+05x (off=1 sum=11.98/14.26/0.02)
    quantile/steps[q=1,interpolation=nearest] @1c2acd7e: grad:x wrong 1.19 4.51e+05x (off=1 sum=11.98/14.26/0.02)
    quantile/values[beside-an-infinity] @62526770: grad:x wrong 1.32 2.89e+05x (off=2 sum=32.97/18.34/0.02)
    quantile/values[bfloat16] @e8f25f7e: grad:x wrong 1.06 15.5x (off=8 sum=16.52/9.03/1.1)
    quantile/values[float16] @ff65bcf3: grad:x wrong 1.05 116x (off=8 sum=32.12/18.13/0.18)
    quantile/values[float64] @8db79ee8: grad:x wrong 1.05 1.56e+14x (off=8 sum=257.11/142.04/0.02)
    quantile/values[gap-overflows] @628d8236: grad:x wrong 0.922 4.99e+05x (off=2 sum=22.08/26.45/0.02)
    quantile/values[long] @6bc37813: grad:x wrong 0.922 694x (off=4 sum=16.72/21.23/0.04)
    quantile/values[ties] @313136c9: grad:x wrong 0.245 1.05e+06x (off=22 sum=196.61/210.38/0.02)
- id: the-quantile-of-an-empty-axis
  reason: The quantile of an empty axis is whatever the memory held.
  version: 1.9.1
  depends_on: chance
  cases:
    quantile/edge[degenerate:7-to-0] @a29c7cb7: y wrong
- id: the-quantile-of-bfloat16-is-float32
  reason: The quantile of bfloat16 is float32.
  version: 1.9.1
  cases:
    quantile/values[bfloat16] @e8f25f7e: y wrong (cause=dtype dtype=float32 shape=4)
- id: the-quantile-of-float16-is-float32
  reason: The quantile of float16 is float32.
  version: 1.9.1
  cases:
    quantile/values[float16] @ff65bcf3: y wrong (cause=dtype dtype=float32 shape=4)
- id: unique-with-counts-leaves-equal-zeros
  reason: unique with counts leaves equal zeros of different signs apart.
  version: 1.9.1
  cases:
    unique/both-zeros @74cd226f: y wrong (cause=shape dtype=float32 shape=4), counts wrong (cause=shape dtype=int64 shape=4)
capabilities:
  argsort:
    lacks: b77dfa d57343
    output: axis descending=True empty float32 float64 int32 int64 rank=2
  bincount:
    grad: by=weights float16+int64 float32+int64 float64+int64 rank=1 weights
    output: by=weights empty float16+int64 float32+int64 float64+int64 int32 int64 minlength rank=1 weights
  nonzero:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=2 rank=3
  quantile:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true interpolation=higher interpolation=lower interpolation=midpoint interpolation=nearest keepdims=True q rank=1 rank=2
    grad2: axis by=x float64 q rank=2
  sort:
    grad: axis by=x descending=True empty float32 float64 forward_mode=true rank=2
    lacks: 8601e8 b77dfa d57343
    output: axis by=x descending=True empty float32 float64 forward_mode=true int32 int64 rank=2
  topk:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true k largest=False rank=2
    lacks: 8601e8
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 k largest=False rank=2
  unique:
    lacks: b77dfa
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=1 rank=2 return_counts=True return_inverse=True
passed:
  argsort/edge:
    call: 700781cf f0b1137b
    y: |
      16f7dc11 38fe831a 9439cfeb 9ad1f9b6 ac993f3e c863c384 d26b4978
      de1f308c e4076799 f3aab92e
  argsort/values:
    y: 4085ac11 81f626ed ad31f109 b1dc2322 c70cb693 df9329c3
  bincount/counts:
    call: 5d8826d5
    y: 20be6b2b 3e102165 3eccb539 403fa471 b6977239
  bincount/empty:
    y: 22f53411
  bincount/int32:
    y: e4e5e2e5
  bincount/negative:
    call: 1d4a64c1
  bincount/special-weights:
    y: 24c8f11e
  bincount/too-few-weights:
    call: e6a73341
  bincount/weighted:
    y: 255a924c 5891a77b d3eb911a
  nonzero/bool:
    y: fc54929a
  nonzero/dtypes:
    y: 5881ef33 6226c149 8bdb8055 984bf80d b1dc2322
  nonzero/edge:
    y: 0c145f7c 19aee5b4 1da750cd 35e8888b 4d9effe5 6cbfccbf 7c228136 c27f18c5
  nonzero/none:
    y: e8e57d5b
  nonzero/specials:
    y: 84e4d7b6
  nonzero/tiny:
    y: 316087d4
  quantile/edge:
    call: 645f31da 6584dd50 7bba3061 a0db45ea ba51cfad
    grad:x y: 96594afa
    y: |
      20163d2b 20abfa39 242496af 29dee768
      2cf99a4b 5b8e1ab9 866bc7aa b196b38a c0ab34d5 c2870ce4 dd10ec94 e9f92345 fd3f57df
  quantile/jvp:
    y: 40006dee
  quantile/steps:
    y: |
      1c2acd7e 3e9b9a33 4dbd1857 4dd84aec 6595680c 8a2dbab4 967e4d1b 9bd00853 a17ab5e4 dfc9f1a0
  quantile/values:
    grad2:x: 8db79ee8
    grad:x: 36a6c816
    y: 313136c9 628d8236 6bc37813
  sort/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      110d15d4 204ea440
      21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 f8bb0565
  sort/jvp:
    grad:x y: 4dfc74fb
  sort/values:
    grad:x y: 3c847fe8 a2ce9540
    y: 4085ac11 b1dc2322 c70cb693 df9329c3
  topk/edge:
    call: 5eb614f1 666cfccd a5233a30 ce5cf7fe e71d8ddb e94b4b61
    grad:x indices y: 1fa9465c 280056cb 5fbc3ae4 76a39399 cfb8cca0 d2888804 d7f1cfd6 dc6ba51f
  topk/jvp:
    grad:x indices y: 3f1b6367
  topk/many:
    grad:x indices y: 09f00ac3 8577d132
  topk/smallest:
    grad:x indices y: 3208859e
  topk/values:
    grad:x indices y: 1a41a8c4 5269dfda 61f883d1 eeb511c8
    indices y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c
  unique/dtypes:
    y: 5881ef33 6226c149 8bdb8055 984bf80d b1dc2322
  unique/edge:
    counts inverse y: |
      0e105995 2750c315 4cb9149c 5ec859c6 6815cd91 6d55c3c8
      7922f34b 913c8e04 9adf5113 e21ba0e7 e6d62c2d efd60804 fbddbce4
    counts y: 5c7e8508
    inverse y: c4d008e4
  unique/past-floats:
    y: c70cb693
