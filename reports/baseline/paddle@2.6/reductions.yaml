# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: along-an-axis-a-half-precision
  reason: 'Along an axis, a half-precision sum is kept in that type and stalls: a true sum of 4,500 gives 1,025 in float16 and 146 in bfloat16.'
  version: 2.6.2
  cases:
    sum/edge[bfloat16,long:600] @7838abe6: y wrong 317 21.8x (off=1 sum=2.67/-2.19/0.11)
    sum/edge[float16,long:70000] @70e8c0c6: y wrong 5.14e+04 246x (off=1 sum=5.38/-4.4/0.03)
    sum/long-outer-axis[bfloat16] @f8708642: y wrong 4.36e+03 30.7x (off=2 sum=5.06/-6.12/0.15)
    sum/long-outer-axis[float16] @5a17ba54: y wrong 3.48e+03 195x (off=2 sum=8.49/-10.27/0.04)
- id: each-tied-element-gets-the-whole
  reason: Each tied element gets the whole gradient, so the shares sum to more than one.
  version: 2.6.2
  cases:
    max/all-axes[special:x=all-0] @d28dc550: grad:x wrong 1.09 4.16e+05x (off=33 sum=406.77/-402.56/0.02)
    max/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong 1.09 4.16e+05x (off=33 sum=406.77/-402.56/0.02)
    max/edge[float32,special:x=all-0] @96490993: grad:x wrong 1.01 4e+05x (off=28 sum=334.94/-172.06/0.02)
    max/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong 1.01 4e+05x (off=28 sum=334.94/-172.06/0.02)
    max/edge[float32,structure:constant] @2a1fb7ae: grad:x wrong 1.01 4e+05x (off=28 sum=334.94/-172.06/0.02)
    max/edge[float32,structure:large-constant] @9cb02be9: grad:x wrong 1.01 4e+05x (off=28 sum=334.94/-172.06/0.02)
    max/edge[float32,structure:ties] @180f5f14: grad:x wrong 0.98 3.48e+05x (off=16 sum=198.28/-86.9/0.02)
    max/edge[float64,special:x=all-0] @329addd2: grad:x wrong 1.01 2.04e+14x (off=28 sum=897.04/-455.07/0.02)
    max/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong 1.01 2.04e+14x (off=28 sum=897.04/-455.07/0.02)
    max/edge[float64,structure:constant] @94f8c675: grad:x wrong 1.01 2.04e+14x (off=28 sum=897.04/-455.07/0.02)
    max/edge[float64,structure:large-constant] @36fadd68: grad:x wrong 1.01 2.04e+14x (off=28 sum=897.04/-455.07/0.02)
    max/edge[float64,structure:ties] @77d03276: grad:x wrong 0.98 1.61e+14x (off=16 sum=531.15/-231.74/0.02)
    max/mxnet-18563 @c00ae23f: grad:x wrong 0.906 2.13e+05x (off=3 sum=37.14/-34.56/0.02)
    max/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong 1.27 4.89e+05x (off=231 sum=2770.66/803.22/0.02)
    max/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong 1.27 4.89e+05x (off=231 sum=2770.66/803.22/0.02)
    min/all-axes[special:x=all-0] @d28dc550: grad:x wrong 0.688 4.74e+05x (off=33 sum=402.01/-397.86/0.02)
    min/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong 0.688 4.74e+05x (off=33 sum=402.01/-397.86/0.02)
    min/edge[float32,special:x=all-0] @96490993: grad:x wrong 1.1 3.78e+05x (off=28 sum=334.39/4.52/0.02)
    min/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong 1.1 3.78e+05x (off=28 sum=334.39/4.52/0.02)
    min/edge[float32,structure:constant] @2a1fb7ae: grad:x wrong 1.1 3.78e+05x (off=28 sum=334.39/4.52/0.02)
    min/edge[float32,structure:large-constant] @9cb02be9: grad:x wrong 1.1 3.78e+05x (off=28 sum=334.39/4.52/0.02)
    min/edge[float32,structure:many-zeros] @ffd053ac: grad:x wrong 0.845 2.96e+05x (off=4 sum=40.83/48.27/0.02)
    min/edge[float32,structure:ties] @180f5f14: grad:x wrong 0.902 4.02e+05x (off=15 sum=172.03/-17.31/0.02)
    min/edge[float64,special:x=all-0] @329addd2: grad:x wrong 1.1 2.14e+14x (off=28 sum=895.65/16.44/0.02)
    min/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong 1.1 2.14e+14x (off=28 sum=895.65/16.44/0.02)
    min/edge[float64,structure:constant] @94f8c675: grad:x wrong 1.1 2.14e+14x (off=28 sum=895.65/16.44/0.02)
    min/edge[float64,structure:large-constant] @36fadd68: grad:x wrong 1.1 2.14e+14x (off=28 sum=895.65/16.44/0.02)
    min/edge[float64,structure:many-zeros] @64e09ffc: grad:x wrong 0.845 1.59e+14x (off=4 sum=109.77/129.75/0.02)
    min/edge[float64,structure:ties] @77d03276: grad:x wrong 0.902 1.73e+14x (off=15 sum=462.03/-48.93/0.02)
    min/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong 1.26 4.93e+05x (off=231 sum=2776.71/1298.57/0.02)
    min/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong 1.26 4.93e+05x (off=231 sum=2776.71/1298.57/0.02)
- id: reductions-refuse-any-input-without-elements
  reason: Reductions refuse any input without elements, even where the result is defined.
  version: 2.6.2
  cases:
    argmax/edge[float32,degenerate:4-to-0] @902bc1f2: call raised (error=12ddb0)
    argmin/edge[float32,degenerate:4-to-0] @902bc1f2: call raised (error=12ddb0)
    logsumexp/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=0504ee)
    mean/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=c2e8c9)
    prod/all-axes[degenerate:33-to-0] @7726df8e: call raised (error=c2e8c9)
    prod/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=c2e8c9)
    prod/edge[float32,degenerate:7-to-0] @6349cf8d: call raised (error=c2e8c9)
    std/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=c2e8c9)
    std/unbiased[float32,degenerate:4-to-0] @20b77c3e: call raised (error=c2e8c9)
    sum/all-axes[degenerate:33-to-0] @7726df8e: call raised (error=c2e8c9)
    sum/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=c2e8c9)
    sum/edge[float32,degenerate:7-to-0] @6349cf8d: call raised (error=c2e8c9)
    var/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=c2e8c9)
    var/unbiased[float32,degenerate:4-to-0] @20b77c3e: call raised (error=c2e8c9)
- id: the-maximum-and-minimum-skip-nan
  reason: The maximum and minimum skip NaN in most positions.
  version: 2.6.2
  cases:
    max/all-axes[special:x=nan-first] @9759bccc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.69/12.01/0.02)
    max/all-axes[special:x=nan] @c4ecf953: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.69/12.01/0.02)
    max/edge[float32,special:x=nan-first] @1a0e7317: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.11/11.54/0.02)
    max/edge[float32,special:x=nan] @3df49c6f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.3/16.79/0.02)
    max/edge[float64,special:x=nan-first] @946e7f5f: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=36.59/29.92/0.02)
    max/edge[float64,special:x=nan] @2c50debb: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=24.1/43.49/0.02)
    max/onnxruntime-10514 @e67c512e: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=24.42/29.54/0.02)
    max/outer-axis[float32,special:x=nan-first] @3fc540dc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=13.94/11.4/0.02)
    max/outer-axis[float32,special:x=nan] @f3b8148f: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=14.7/8.47/0.02)
    min/all-axes[special:x=nan-first] @9759bccc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.99/-12.26/0.02)
    min/all-axes[special:x=nan] @c4ecf953: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.99/-12.26/0.02)
    min/edge[float32,special:x=nan-first] @1a0e7317: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15/-12.27/0.02)
    min/edge[float32,special:x=nan] @3df49c6f: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=8.07/14.57/0.02)
    min/edge[float64,special:x=nan-first] @946e7f5f: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=37.48/-30.64/0.02)
    min/edge[float64,special:x=nan] @2c50debb: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=22.87/41.27/0.02)
    min/outer-axis[float32,special:x=nan-first] @3fc540dc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.99/-12.25/0.02)
    min/outer-axis[float32,special:x=nan] @f3b8148f: y wrong inf 0.5x 1 misplaced (odd=1 at=6467 sum=15.46/-8.9/0.02)
- id: the-running-sum-of-int32-stays
  reason: The running sum of int32 stays int32 and wraps, where the Array API standard widens it.
  version: 2.6.2
  cases:
    cumsum/whole-numbers[int32] @7d09999a: y wrong 4.29e+09 (cause=dtype dtype=int32 shape=3x11 off=3 sum=110.14/-71.16/0.02)
- id: the-unbiased-variance-of-one-element
  reason: The unbiased variance of one element is 0 and not NaN.
  version: 2.6.2
  cases:
    std/unbiased[float32,degenerate:7-to-1] @4a0fb0e5: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2)
    std/unbiased[float32,degenerate:all-1] @33d6f62d: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    var/unbiased[float32,degenerate:7-to-1] @4a0fb0e5: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2)
    var/unbiased[float32,degenerate:all-1] @33d6f62d: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
