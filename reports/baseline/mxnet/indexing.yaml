# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: an-index-or-a-shift-beyond
  reason: An index or a shift beyond 32 bits loses its upper bits.
  version: 1.9.1
  cases:
    gather/out-of-range[past-int32] @8921303c: y wrong (cause=accepted)
- id: contributions-to-one-element-are-added
  reason: 'Contributions to one element are added in the half type itself, so the sum stalls: at 2048 in float16 and at 256 in bfloat16, where over 3,000 is due.'
  version: 1.9.1
  cases:
    index/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
    index_select/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    index_select/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
- id: gather_nd-counts-a-negative-index-from
  reason: gather_nd counts a negative index from the end, but its gradient does not, and goes to another element.
  version: 1.9.1
  cases:
    index/subscripts[negative-pair] @294c41ab: grad:x wrong 1.44 7.67e+36x (off=20 sum=247.98/13.09/0.02)
- id: take-from-an-empty-axis-dies
  reason: take from an empty axis dies of a segmentation fault.
  version: 1.9.1
  cases:
    index_select/edge[degenerate:5-to-0] @2150e3ed: call crash
capabilities:
  gather:
    grad output: axis by=x float32+int64 rank=2
  index:
    grad: by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32+int64 index1 rank=3
    lacks: b77dfa
    output: bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4
  index_select:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 rank=1 rank=2 rank=3
    grad2: axis by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  masked_select:
    grad output: bool+float32 by=x rank=1
passed:
  gather/edge:
    grad:x y: 251c5a94
  gather/indices:
    grad:x y: b70139a9
  index/edge:
    call: 05b3c871 835ae8f1 9d36633e bab4009e d29f7a7c
    grad2:x grad:x y: b5dbd99e
    grad:x y: 269abb13 7a809050 bafa1159 c39c41f9 ff80c60e
    y: 67cf1566 7566a342
  index/frequent:
    y: 1192b6d7 34605169
  index/out-of-range:
    call: 52fc767f 6ebba2b4 a7c4474d
  index/subscripts:
    grad:x y: bccd6d28 dcd132f2
    y: 294c41ab 3e600222
  index/types:
    grad:x y: 3266e9a7 c92c9805
    y: 77526583 bb544492 f3594e4b
  index_select/edge:
    call: 76463abd a598d8b6
    grad2:x grad:x y: c912dad7
    grad:x y: 3ba2ee82 42feec43 5049c267 7200b6a5 7a0e731a 95c35644 d88922a9 e95bd0ef
    y: 2a2c94b1 a7b190ad
  index_select/frequent:
    y: 1192b6d7 34605169
  index_select/indices:
    grad:x y: 3c3f34ea f47e583b
  index_select/types:
    grad:x y: be0d5b1c d5b72dee fdeb5945
    y: 07d4c1ef 74aaf77f
  masked_select/masks:
    grad:x y: b0a8c220
