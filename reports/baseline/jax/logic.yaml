# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: gcd-does-not-return-for-some
  reason: gcd does not return for some pairs that hold the most negative integer.
  version: 0.10.2
  cases:
    gcd/both-most-negative @9e80ee1c: call timeout
    gcd/most-negative @a94d5391: call timeout
capabilities:
  all:
    output: axis bool empty float16 float32 int64 keepdims=True rank=1 rank=2 rank=3 uint8
  any:
    output: axis bool empty float16 float32 int64 keepdims=True rank=1 rank=2 rank=3 uint8
  bitwise_and:
    output: bool empty int16 int32 int64 int8 int8+uint8 rank=0 rank=1 rank=3 uint8
  bitwise_not:
    output: bool empty int32 int64 int8 rank=0 rank=1 rank=3 uint8
  bitwise_or:
    output: bool empty int16 int32 int64 int8 int8+uint8 rank=0 rank=1 rank=3 uint8
  bitwise_xor:
    output: bool empty int16 int32 int64 int8 int8+uint8 rank=0 rank=1 rank=2 rank=3 uint8
  equal:
    output: bfloat16 bool empty float16 float32 float32+float64 float32+int32 float64 int32 int32+int64 int64 int8+uint8 rank=0 rank=1 rank=2 rank=3 same_as=a scalar uint8
  gcd:
    output: empty int32 int64 rank=0 rank=1 rank=2 rank=3 uint8
  greater:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  greater_equal:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  isfinite:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  isinf:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  isnan:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  left_shift:
    output: int16 int32 int32+int64 int64 int8 rank=1 rank=2 uint8
  less:
    output: bfloat16 bool empty float16 float32 float32+float64 float32+int32 float64 int32 int32+int64 int64 int8+uint8 rank=0 rank=1 rank=2 rank=3 same_as=a scalar uint8
  less_equal:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  logical_and:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=2 rank=3 uint8
  logical_not:
    output: bfloat16 bool empty float16 float32 float64 int64 rank=0 rank=1 rank=3
  logical_or:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  logical_xor:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  not_equal:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  right_shift:
    output: int16 int32 int32+int64 int64 int8 rank=1 uint8
  signbit:
    output: bfloat16 empty float16 float32 float64 int64 rank=0 rank=1 rank=3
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
    y: a8939433 db55b69d de9998c5 e8086f7b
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
    y: a8939433 db55b69d de9998c5 e8086f7b
  bitwise_xor/edge:
    y: 27f6a722 40ae9810 9fa10ffc e91aff3d
  bitwise_xor/forms:
    y: 1af09a63 79935a73 c03d2436 e91aff3d
  bitwise_xor/large:
    y: 1a73f6b2
  bitwise_xor/truths:
    y: ac9c6b94
  bitwise_xor/types:
    y: a8939433 db55b69d de9998c5 e8086f7b
  equal/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  equal/forms:
    y: |
      0aae795b 2e9cf137 6e021d91 724bfb20
      7c3213e1 967068e5 a0512386 d8a2fdb5 dd051ed9 e38fd512 f28e2705
  equal/large:
    y: 1a73f6b2
  equal/mixed-dtypes:
    y: 475f6887 890bb51c b19edc6b ea6e48e9
  equal/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  equal/shapes-do-not-broadcast:
    call: ae56035c
  equal/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  equal/truths:
    y: ac9c6b94
  gcd/edge:
    y: 1af09a63 27f6a722 40ae9810 79935a73 9fa10ffc c03d2436 e91aff3d
  gcd/large:
    y: 308d6bb7
  gcd/limits:
    y: 83caca3e
  gcd/narrow:
    y: a8939433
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
  greater/truths:
    y: ac9c6b94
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
  greater_equal/truths:
    y: ac9c6b94
  isfinite/beyond-float32:
    y: 9418ac16
  isfinite/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isfinite/large:
    y: 0ed43dc2
  isfinite/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  isfinite/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  isinf/beyond-float32:
    y: 9418ac16
  isinf/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isinf/large:
    y: 0ed43dc2
  isinf/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  isinf/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  isnan/beyond-float32:
    y: 9418ac16
  isnan/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  isnan/large:
    y: 0ed43dc2
  isnan/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  isnan/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  left_shift/edge:
    y: |
      18de64f2 20d47823 2b905015 3294f47b 44dcf48e 51c39d0e 72d49d30
      8963ab15 8df5dc53 9beac6db a57631b1 ac2af91b ae48235c b4e03a0e b9464dea b95c0c8a c7b46120
      cd1ce15e d3ec66cd d9ae2d59 f2684e8a f4c80d68
      f5947292
  left_shift/layouts:
    y: 126a6822 4d733bd8 6087ca60 efe25adc
  left_shift/narrow:
    y: 2fed0c72 566c71fe a4b48f94 c2ad4fc2 d7fb612d e18ff695
  less/edge:
    y: 1473dd90 767dd3f2 99f7832a d8a2fdb5
  less/forms:
    y: |
      0aae795b 2e9cf137 6e021d91 724bfb20
      7c3213e1 967068e5 a0512386 d8a2fdb5 dd051ed9 e38fd512 f28e2705
  less/large:
    y: 1a73f6b2
  less/mixed-dtypes:
    y: 475f6887 890bb51c b19edc6b ea6e48e9
  less/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  less/shapes-do-not-broadcast:
    call: ae56035c
  less/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  less/truths:
    y: ac9c6b94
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
  less_equal/truths:
    y: ac9c6b94
  logical_and/edge:
    y: ac9c6b94 ec3aac88 f4894960 fff348ea
  logical_and/forms:
    y: 36b8d771 5cfbdf5e aa80c7e9 ac9c6b94
  logical_and/large:
    y: 1a73f6b2
  logical_and/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_and/shapes-do-not-broadcast:
    call: ae56035c
  logical_and/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_and/truths:
    y: ac9c6b94
  logical_not/beyond-float32:
    y: 9418ac16
  logical_not/edge:
    y: 0cb1a81e b4c703a5 d17285d5 fb8cfff2
  logical_not/large:
    y: 0ed43dc2
  logical_not/nan:
    y: 2670aa5e 3d5469be ba7bce67 eb851a3a
  logical_not/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
  logical_or/edge:
    y: ac9c6b94 ec3aac88 f4894960 fff348ea
  logical_or/large:
    y: 1a73f6b2
  logical_or/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_or/shapes-do-not-broadcast:
    call: ae56035c
  logical_or/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_or/truths:
    y: ac9c6b94
  logical_xor/edge:
    y: ac9c6b94 ec3aac88 f4894960 fff348ea
  logical_xor/large:
    y: 1a73f6b2
  logical_xor/neighbours:
    y: 71d34f0c 980e3a4f c1f62bfc
  logical_xor/shapes-do-not-broadcast:
    call: ae56035c
  logical_xor/specials:
    y: 464c07c5 7286d477 d82bec22 f3e3f524
  logical_xor/truths:
    y: ac9c6b94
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
  not_equal/truths:
    y: ac9c6b94
  right_shift/edge:
    y: |
      18de64f2 20d47823 2b905015 3294f47b 44dcf48e 51c39d0e 72d49d30
      8963ab15 8df5dc53 9beac6db a57631b1 ac2af91b ae48235c b4e03a0e b9464dea b95c0c8a c7b46120
      cd1ce15e d3ec66cd d9ae2d59 f2684e8a f4c80d68
      f5947292
  right_shift/narrow:
    y: 2fed0c72 566c71fe a4b48f94 c2ad4fc2 d7fb612d e18ff695
  signbit/beyond-float32:
    y: 9418ac16
  signbit/edge:
    y: a8553928 a971c5fb f86943e9 f8ce05d9
  signbit/large:
    y: 0ed43dc2
  signbit/specials:
    y: 61542405 a2dd8b96 b34cf944 ef739ef4
