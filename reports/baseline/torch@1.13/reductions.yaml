# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-float16-mean-holds-its-sum
  reason: A float16 mean holds its sum and its count in float16, so it is 0 over more than 65,504 elements, and infinite for large values.
  version: 1.13.1+cu117
  cases:
    mean/edge[float16,long:70000] @70e8c0c6: y wrong 0.75 216x (off=1 sum=5.23/-4.28/0.03)
    mean/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/tensorflow-115732 @61b005e5: y wrong 0.5 201x (off=1 sum=5.15/-4.21/0.03)
- id: half-precision-norms-and-bfloat16-products
  reason: 'Half-precision norms and bfloat16 products keep their sums in the half type, which stalls or overflows: 600 ones give 256 in bfloat16.'
  version: 1.13.1+cu117
  cases:
    norm/edge[float16,long:70000] @70e8c0c6: y wrong 157 197x (off=1 sum=5.13/-4.19/0.03), grad:x wrong 0.0146 28.4x (off=70000 sum=162458.57/-162461.23/6993.23)
    norm/edge[float16,magnitudes:x=huge] @4be70472: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 134x (off=28 sum=103.37/-26.15/0.75)
    norm/long-outer-axis[bfloat16] @f8708642: y wrong 43.1 23.1x (off=2 sum=4.53/-5.48/0.19)
    norm/long-outer-axis[float16] @5a17ba54: y wrong 13.9 59.4x (off=2 sum=6.28/-7.6/0.09)
- id: near-float16-s-maximum-x-minus
  reason: Near float16's maximum x minus its mean overflows, so a finite gradient is infinite.
  version: 1.13.1+cu117
  cases:
    std/edge[float16,magnitudes:x=max] @e01f7311: grad:x wrong inf 0.5x 28 misplaced (inf=28 at=f0a0)
    var/edge[float16,magnitudes:x=max] @e01f7311: grad:x wrong inf 0.5x 28 misplaced (inf=28 at=f0a0)
- id: over-600-bfloat16-elements-with-a
  reason: Over 600 bfloat16 elements with a positive upstream gradient, log_softmax's gradient is 3% too high on average.
  version: 1.13.1+cu117
  cases:
    log_softmax/edge[bfloat16,long:600-positive-upstream] @d8a1478a: grad:x imprecise 0.0334 1.04x (cause=bias offset=+)
- id: sparse-csr-input-raises-internal-errors
  reason: Sparse CSR input raises internal errors in add, multiply and sum, and in the gradients of some unary functions.
  version: 1.13.1+cu117
  cases:
    sum/edge[float32,sparse:x=csr] @57ac7dc1: call raised (error=974b98)
- id: sparse-softmax-refuses-a-negative-axis
  reason: Sparse softmax refuses a negative axis.
  version: 1.13.1+cu117
  cases:
    log_softmax/edge[float32,sparse:x=coo] @e7ed1dc4: call raised (error=7e5240)
    softmax/edge[float32,sparse:x=coo] @e7ed1dc4: call raised (error=7e5240)
- id: the-backward-pass-of-the-variance
  reason: The backward pass of the variance of no elements returns a gradient of the wrong shape, and raises.
  version: 1.13.1+cu117
  cases:
    std/all-axes[degenerate:33-to-0] @7726df8e: grad:x raised (error=ab6512)
    var/all-axes[degenerate:33-to-0] @7726df8e: grad:x raised (error=2421e4)
