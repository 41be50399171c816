# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: in-bfloat16-isnan-isinf-and-isfinite
  reason: In bfloat16, isnan, isinf and isfinite take every value for finite.
  version: 1.9.1
  cases:
    isfinite/nan[bfloat16] @eb851a3a: y wrong 1 8.51e+37x (off=17 sum=213.5/202.22/0.15)
    isfinite/specials[bfloat16] @61542405: y wrong 1 8.51e+37x (off=10 sum=134.69/114.82/0.1)
    isinf/specials[bfloat16] @61542405: y wrong 1 (off=10 sum=134.69/-114.82/0.1)
    isnan/nan[bfloat16] @eb851a3a: y wrong 1 (off=17 sum=213.5/-202.22/0.15)
capabilities:
  all:
    output: axis bool empty float16 float32 int64 keepdims=True rank=1 rank=2 rank=3 uint8
  any:
    output: axis bool empty float16 float32 int64 keepdims=True rank=1 rank=2 rank=3 uint8
  bitwise_and:
    output: bool empty int32 int64 int8 rank=0 rank=1 rank=3 uint8
  bitwise_not:
    output: bool empty int32 int64 int8 rank=0 rank=1 rank=3 uint8
  bitwise_or:
    output: bool empty int32 int64 int8 rank=0 rank=1 rank=3 uint8
  bitwise_xor:
    output: bool empty int32 int64 int8 rank=0 rank=1 rank=2 rank=3 uint8
  equal:
    lacks: d458cb
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=2 rank=3 same_as=a scalar uint8
  greater:
    lacks: 821ff9
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  greater_equal:
    lacks: 4a41fe
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  isfinite:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  isinf:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  isnan:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  less:
    lacks: 276ac2
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=2 rank=3 same_as=a scalar uint8
  less_equal:
    lacks: 3d9fb0
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  logical_and:
    lacks: 85e67e
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=3 uint8
  logical_not:
    lacks: b77dfa
    output: bfloat16 float16 float32 float64 int64 rank=1
  logical_or:
    lacks: 1dff26
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=3 uint8
  logical_xor:
    lacks: ad0eba
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=3 uint8
  not_equal:
    lacks: d56d9c
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
passed:
  all/axes:
    y: abbed000 f29e84d5
  all/edge:
    call: 0b086233 921721b3
    y: |
      19883723 3faa8c85 41f2ca77 48352bc2 59f1a535 632dfec5 8b532b33 9fc84f61 d0306cf8
      dc35b4b7 dcd07356 e4dc2f03 ed175dd3 fcfdeec2
  all/long:
    y: 29a24ddf 99f7c8f4 a6bf0579
  all/numbers:
    y: 024a3f22 6a4aa235 803df4af d360765a
  any/axes:
    y: abbed000 f29e84d5
  any/edge:
    call: 0b086233 921721b3
    y: |
      19883723 3faa8c85 41f2ca77 48352bc2 59f1a535 632dfec5 8b532b33 9fc84f61 d0306cf8
      dc35b4b7 dcd07356 e4dc2f03 ed175dd3 fcfdeec2
  any/long:
    y: 29a24ddf 99f7c8f4 a6bf0579
  any/numbers:
    y: 024a3f22 6a4aa235 803df4af d360765a
  bitwise_and/edge:
    y: 27f6a722 40ae9810 9fa10ffc e91aff3d
  bitwise_and/large:
    y: 1a73f6b2
  bitwise_and/truths:
    y: ac9c6b94
  bitwise_and/types:
    y: a8939433 de9998c5
  bitwise_not/edge:
    y: 05ae079f 0f3029cd 213bccea 37567415 ba95e488 bb7c93a5 d43ba2ec e0f4e11c
  bitwise_not/large:
    y: 8015d38f
  bitwise_or/edge:
    y: 27f6a722 40ae9810 9fa10ffc e91aff3d
  bitwise_or/large:
    y: 1a73f6b2
  bitwise_or/truths:
    y: ac9c6b94
  bitwise_or/types:
    y: a8939433 de9998c5
  bitwise_xor/edge:
    y: 27f6a722 40ae9810 9fa10ffc e91aff3d
  bitwise_xor/forms:
    y: 1af09a63 79935a73 c03d2436 e91aff3d
  bitwise_xor/large:
    y: 1a73f6b2
  bitwise_xor/truths:
    y: ac9c6b94
  bitwise_xor/types:
    y: a8939433 de9998c5
  equal/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  equal/forms:
    y: |
      0aae795b 2e9cf137 6e021d91 724bfb20
      7c3213e1 967068e5 a0512386 d8a2fdb5 dd051ed9 e38fd512 f28e2705
  equal/large:
    y: 1a73f6b2
  equal/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  equal/shapes-do-not-broadcast:
    call: ae56035c
  equal/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  greater/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  greater/large:
    y: 1a73f6b2
  greater/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  greater/shapes-do-not-broadcast:
    call: ae56035c
  greater/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  greater_equal/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  greater_equal/large:
    y: 1a73f6b2
  greater_equal/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  greater_equal/shapes-do-not-broadcast:
    call: ae56035c
  greater_equal/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  isfinite/beyond-float32:
    y: 9418ac16
  isfinite/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isfinite/large:
    y: 0ed43dc2
  isfinite/nan:
    y: 2670aa5e 3d5469be ba7bce67
  isfinite/specials:
    y: a2dd8b96 b34cf944 ef739ef4
  isinf/beyond-float32:
    y: 9418ac16
  isinf/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isinf/large:
    y: 0ed43dc2
  isinf/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  isinf/specials:
    y: a2dd8b96 b34cf944 ef739ef4
  isnan/beyond-float32:
    y: 9418ac16
  isnan/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isnan/large:
    y: 0ed43dc2
  isnan/nan:
    y: 2670aa5e 3d5469be ba7bce67
  isnan/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  less/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  less/forms:
    y: |
      0aae795b 2e9cf137 6e021d91 724bfb20
      7c3213e1 967068e5 a0512386 d8a2fdb5 dd051ed9 e38fd512 f28e2705
  less/large:
    y: 1a73f6b2
  less/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  less/shapes-do-not-broadcast:
    call: ae56035c
  less/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  less_equal/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  less_equal/large:
    y: 1a73f6b2
  less_equal/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  less_equal/shapes-do-not-broadcast:
    call: ae56035c
  less_equal/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_and/edge:
    y: ec3aac88 f4894960
  logical_and/large:
    y: 1a73f6b2
  logical_and/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_and/shapes-do-not-broadcast:
    call: ae56035c
  logical_and/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_not/beyond-float32:
    y: 9418ac16
  logical_not/large:
    y: 0ed43dc2
  logical_not/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  logical_not/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  logical_or/edge:
    y: ec3aac88 f4894960
  logical_or/large:
    y: 1a73f6b2
  logical_or/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_or/shapes-do-not-broadcast:
    call: ae56035c
  logical_or/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_xor/edge:
    y: ec3aac88 f4894960
  logical_xor/large:
    y: 1a73f6b2
  logical_xor/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_xor/shapes-do-not-broadcast:
    call: ae56035c
  logical_xor/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  not_equal/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  not_equal/large:
    y: 1a73f6b2
  not_equal/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  not_equal/shapes-do-not-broadcast:
    call: ae56035c
  not_equal/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
