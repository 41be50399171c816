# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-quotient-that-overflows-is-nan
  reason: A quotient that overflows is NaN and not infinite.
  version: 1.13.1+cu117
  cases:
    floor_divide/edge[bfloat16,magnitudes:a=-max] @6c044373: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[bfloat16,magnitudes:a=max] @955f3384: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[float32,magnitudes:a=-max] @0358cb70: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[float32,magnitudes:a=max] @221f52e7: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[float32,magnitudes:huge&tiny] @64bf1292: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    floor_divide/edge[float64,magnitudes:a=-max] @e846e62d: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[float64,magnitudes:a=max] @6e76c5e8: y wrong inf 0.5x 23 misplaced (nan=23 at=a03d)
    floor_divide/edge[float64,magnitudes:huge&tiny] @79680830: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
- id: for-negative-x-near-0-the
  reason: 'For negative x near 0 the result is computed as exp(x) - 1, which cancels: -1e-20 gives 0.'
  version: 1.13.1+cu117
  cases:
    celu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.08e-25 15.4x (off=11)
    celu/edge[float32,attributes:alpha=1000] @d10a5984: y imprecise 2.5e-05 144x (off=9 sum=11.05/3.29/4.11)
    celu/edge[float32,attributes:alpha=max] @afd17f64: y wrong 1.46 5.09e+05x (off=10 sum=116.94/117.69/0.02)
    celu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    celu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 4.34e-08 11.5x (off=1)
    celu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    celu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    celu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    celu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.11e-16 8.41x (off=1)
    celu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    celu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    elu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.08e-25 15.4x (off=11)
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 4.34e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    elu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    elu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.11e-16 8.41x (off=1)
    elu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    elu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    selu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.9e-25 15.4x (off=11)
    selu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.91e-25 4.47e+05x (off=11)
    selu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 1.14e-07 11.4x (off=1)
    selu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 4.3e-08 67x (off=16)
    selu/edge[float32,tails:x~1e-20] @11bac580: y wrong 5.27e-20 4.14e+05x (off=16)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 2.62e-160 2.31e+14x (off=11)
    selu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 2.22e-16 8.21x (off=1)
    selu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 3.74e-17 18.7x (off=16)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 5.27e-20 2.9e+14x (off=16)
- id: log1p-of-a-number-near-the
  reason: log1p of a number near the dtype's maximum is infinite.
  version: 1.13.1+cu117
  cases:
    log1p/edge[bfloat16,magnitudes:x=max] @7ec2249f: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
- id: sparse-csr-input-raises-internal-errors
  reason: Sparse CSR input raises internal errors in add, multiply and sum, and in the gradients of some unary functions.
  version: 1.13.1+cu117
  cases:
    add/edge[float32,sparse:a=csr-broadcast] @d317ac5f: call raised (error=22529e)
    add/edge[float32,sparse:a=csr] @10648a75: call raised (error=04eff6)
    asin/edge[float32,sparse:x=csr] @04532fce: grad:x raised (error=22529e)
    atan/edge[float32,sparse:x=csr] @d99889c2: grad:x raised (error=22529e)
    expm1/edge[float32,sparse:x=csr] @d99889c2: grad:x raised (error=22529e)
    log1p/edge[float32,sparse:x=csr] @c07d19ff: grad:x raised (error=22529e)
    multiply/edge[float32,sparse:a=csr-broadcast] @d317ac5f: call raised (error=efb17a)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 2.13.0+cpu
  cases:
    atan2/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong inf 0.5x 33 misplaced (inf=33 at=9f89), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=5142)
- id: the-most-negative-integer-divided-by
  reason: The most negative integer divided by -1 kills the process with SIGFPE.
  version: 1.13.1+cu117
  cases:
    floor_divide/integers[int32,integers:min&-1] @51c39d0e: call crash
    remainder/integers[int32,integers:min&-1] @51c39d0e: call crash
- id: where-the-quotient-overflows-the-gradient
  reason: Where the quotient overflows, the gradient by the divisor is NaN in the vectorised loop and infinite in the scalar one.
  version: 1.13.1+cu117
  cases:
    remainder/edge[float32,magnitudes:huge&tiny] @64bf1292: grad:b wrong 0 (cause=unequal_derivatives inf=1 at=5d50)
    remainder/edge[float64,magnitudes:huge&tiny] @79680830: grad:b wrong 0 (cause=unequal_derivatives inf=1 at=5d50)
    remainder/torch-193753 @725df994: grad:b wrong 0 (cause=unequal_derivatives inf=1 at=5dce)
