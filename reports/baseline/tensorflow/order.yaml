# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-is-compared-as-if
  reason: A NaN is compared as if it tied with everything, which leaves the numbers around it out of order.
  version: 2.22.1
  cases:
    argsort/stable[descending=false,specials] @9126ac10: y wrong 19 (off=38 sum=459.93/114.22/0.02)
    argsort/stable[descending=true,specials] @84a7883e: y wrong 17 (off=40 sum=495.3/-4.85/0.02)
    argsort/values[one-nan] @e9fe732b: y wrong 37 (off=100 sum=1221.32/110.07/0.02)
    argsort/values[specials] @84e4d7b6: y wrong 19 (off=38 sum=459.93/114.22/0.02)
    sort/stable[descending=false,specials] @f077f7c7: y wrong inf 1e+300x 18 misplaced (nan=4 inf=7 odd=7 off=14 at=a062 sum=271.45/-50.43/0.02), grad:x wrong 2.61 1.37e+06x (off=21 sum=235.24/-23.15/0.03)
    sort/stable[descending=true,specials] @6c35200d: y wrong inf 1e+300x 20 misplaced (nan=6 inf=7 odd=7 off=7 at=38ae sum=165.6/16.41/0.02), grad:x wrong 2.78 1.5e+06x (off=19 sum=235.6/68.41/0.02)
    sort/values[one-nan] @e9fe732b: y wrong inf 1e+300x 6 misplaced (nan=3 odd=3 off=43 at=0537 sum=487.41/-309.55/0.02)
    sort/values[specials] @84e4d7b6: y wrong inf 1e+300x 18 misplaced (nan=4 inf=7 odd=7 off=14 at=a062 sum=271.45/-50.43/0.02)
    topk/values[one-nan] @bd2a5ebd: y wrong inf 1e+300x 2 misplaced (odd=2 off=4 at=b203 sum=66.79/-2.13/0.02), indices wrong 20 (off=6 sum=72.28/8.29/0.02)
    topk/values[specials] @768f41f0: y wrong inf 0.5x 4 misplaced (inf=2 odd=2 at=629c sum=21.31/18.53/0.02), indices wrong 11 (off=6 sum=73.49/-70.29/0.02)
- id: a-quantile-on-or-beside-an
  reason: A quantile on or beside an infinite element is NaN, as the interpolation takes inf - inf or 0 * inf.
  version: 2.22.1
  cases:
    median/values[infinities] @7b902920: y wrong inf 0.5x 2 misplaced (nan=2 at=8d68)
- id: q-is-held-in-float32-also
  reason: q is held in float32, also for float64 data.
  version: 2.22.1
  cases:
    quantile/values[float64] @8db79ee8: y wrong 4.63e-08 1.08e+07x (off=4 sum=61.05/60.6/0.02), grad:x wrong 9.42e-08 1.82e+07x (off=8 sum=129.66/4.81/0.02)
- id: the-gradient-of-sorting-an-empty
  reason: The gradient of sorting an empty axis raises.
  version: 2.22.1
  cases:
    sort/edge[degenerate:7-to-0] @5d2d871c: grad:x raised (error=f0df08)
capabilities:
  argsort:
    output: axis bfloat16 descending=True empty float16 float32 float64 int32 int64 rank=1 rank=2 stable=True
  bincount:
    lacks: 37cf79 fea7ce
    output: by=weights empty float32+int64 float64+int64 int32 int64 minlength rank=1 weights
  kthvalue:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true k keepdims=True rank=2
    grad2: by=x float64 k rank=2
    jvp: by=x float32 forward_mode=true k rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 k keepdims=True rank=2
  median:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=1 rank=2
    grad2: axis by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
  nonzero:
    lacks: 2d35c7
    output: bfloat16 bool empty float32 float64 int32 int64 rank=1 rank=2 rank=3
  quantile:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true interpolation=higher interpolation=lower interpolation=midpoint interpolation=nearest keepdims=True q rank=1 rank=2
    grad2: axis by=x float64 q rank=2
    jvp: axis by=x float32 forward_mode=true q rank=2
  searchsorted:
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=1 rank=2 right=True
  sort:
    grad: axis bfloat16 by=x descending=True empty float16 float32 float64 forward_mode=true rank=1 rank=2 stable=True
    grad2: by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
    lacks: ecb8ca
    output: axis bfloat16 by=x descending=True empty float16 float32 float64 forward_mode=true int32 int64 rank=1 rank=2 stable=True
  topk:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true k rank=2
    grad2: by=x float64 k rank=2
    jvp: by=x float32 forward_mode=true k rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 k rank=2
  unique:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=2 return_counts=True return_inverse=True
passed:
  argsort/edge:
    call: 700781cf f0b1137b
    y: |
      16f7dc11 38fe831a 9439cfeb 9ad1f9b6 ac993f3e c863c384 d26b4978
      de1f308c e4076799 f3aab92e f54d9ff9
  argsort/stable:
    y: 1e63c3a6 4948b89b b603da28 e9659d6e
  argsort/values:
    y: 139c5a0f 1502d3f6 4085ac11 81f626ed ad31f109 b1dc2322 c70cb693 df9329c3
  bincount/counts:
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
    y: 255a924c 5891a77b
  kthvalue/edge:
    call: 5eb614f1 a34cfbec a5233a30 ce5cf7fe e71d8ddb fa563f99
    grad:x y: 23ed4d91 280056cb 5fbc3ae4 76a39399 d2888804 d7f1cfd6
  kthvalue/jvp:
    grad:x jvp y: 3f1b6367
  kthvalue/values:
    grad2:x grad:x y: 61f883d1
    grad:x y: 1a41a8c4 5269dfda eeb511c8
    y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c 768f41f0 bd2a5ebd
  median/all-axes:
    grad:x y: cda2e1c3 ed349471
  median/all-axes-nan:
    grad:x y: 3b516cbd
  median/all-axes-tied:
    grad:x y: 3c847fe8
  median/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x y: |
      05f40919 110d15d4 4f1aa953 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      f8bb0565
  median/jvp:
    grad:x jvp y: 4dfc74fb
  median/near-the-maximum:
    grad:x y: d9fa8638
  median/values:
    grad2:x grad:x y: ee7d19e6
    grad:x y: 51f257d9 77837f38 aede6f24
    y: 302d39f2 46ba7ad7 e3797dc8
  nonzero/bool:
    y: fc54929a
  nonzero/dtypes:
    y: 6226c149 8bdb8055 984bf80d b1dc2322
  nonzero/edge:
    y: 0c145f7c 19aee5b4 1da750cd 35e8888b 4d9effe5 6cbfccbf 7c228136 c27f18c5
  nonzero/none:
    y: e8e57d5b
  nonzero/specials:
    y: 84e4d7b6
  nonzero/tiny:
    y: 316087d4
  quantile/edge:
    call: 645f31da a0db45ea a29c7cb7
    grad:x y: |
      20163d2b 20abfa39 242496af 29dee768
      2cf99a4b 5b8e1ab9 866bc7aa 96594afa b196b38a c0ab34d5 c2870ce4 dd10ec94 e9f92345 fd3f57df
  quantile/jvp:
    grad:x jvp y: 40006dee
  quantile/steps:
    grad:x y: |
      1c2acd7e 3e9b9a33 4544034d 4dbd1857 4dd84aec 8a2dbab4 967e4d1b 9bd00853 a17ab5e4 dfc9f1a0
  quantile/values:
    grad2:x: 8db79ee8
    grad:x y: 313136c9 36a6c816 62526770 628d8236 6bc37813 e8f25f7e ff65bcf3
  searchsorted/rows:
    y: |
      042d6bd9 27ad51a9 2861c949 320fa04d 6b74fd27 6b7dc328
      6dffad28
      7e66de4b 8af3ffe9 e0e8b921 e881269e ede825ff f66fa800
      f7dbbabc
  searchsorted/values:
    y: |
      0be55805 13072353 5bca782a 65149708
      66e34932 6a365509 b0240eac b46925d3 bd8382e0
      cd987683 d118f18d e9af6035
  sort/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      110d15d4 204ea440
      21cf1e32 2c5a1b88
      7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 d04ab19c f8bb0565
    y: 5d2d871c
  sort/jvp:
    grad:x jvp y: 4dfc74fb
  sort/stable:
    grad:x y: 16fdb74b 7083e860 912aeefc aac55ae4
  sort/values:
    grad2:x grad:x y: a2ce9540
    grad:x y: 3c847fe8 76f30d29 d5bdac1d
    y: 4085ac11 b1dc2322 c70cb693 df9329c3
  topk/edge:
    call: 5eb614f1 a5233a30 ce5cf7fe e71d8ddb fa563f99
    grad:x indices y: 23c4ffbc 280056cb 5fbc3ae4 76a39399 d2888804 d7f1cfd6
  topk/jvp:
    grad:x indices jvp y: 3f1b6367
  topk/many:
    grad:x indices y: 09f00ac3 8577d132
  topk/values:
    grad2:x grad:x indices y: 61f883d1
    grad:x indices y: 1a41a8c4 5269dfda eeb511c8
    indices y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c
  unique/bool:
    y: fc54929a
  unique/both-zeros:
    counts y: 74cd226f
  unique/dtypes:
    y: 5881ef33 6226c149 8bdb8055 984bf80d b1dc2322
  unique/edge:
    counts inverse y: |
      0e105995 216907b6 2750c315 4cb9149c 5ec859c6 6815cd91 6d55c3c8
      7922f34b 913c8e04 9adf5113 d58ff950
      d6ce4170
      e21ba0e7 e6d62c2d efd60804 fbddbce4
    counts y: 5c7e8508
    inverse y: c4d008e4
  unique/paddle-73692:
    counts y: a306a8b2
  unique/past-floats:
    y: c70cb693
