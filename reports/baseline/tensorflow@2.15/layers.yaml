# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-float16-matrix-product-keeps-partial
  reason: 'A float16 matrix product keeps partial sums in float16: a sum of 39,408 stalls at 2,048.'
  version: 2.15.0
  cases:
    linear/edge[float16,long:70000] @2ff534a5: y wrong 2.47 1.9x (off=1 sum=0/0/1.02)
    matmul/blocked[float16] @75a9d1be: y imprecise 0.251 1.23x (off=6 sum=0/0/139.02), grad:b imprecise 0.0884 1.15x (off=2 sum=0/0/32.02)
    matmul/edge[float16,long:70000] @4575db1f: y wrong 9.61 4.02x (off=1 sum=0.78/-0.64/0.52)
    matmul/positive[float16,long:70000] @4de7980e: y wrong 3.74e+04 236x (off=1 sum=5.33/-4.36/0.03)
- id: a-float16-matrix-product-rounds-its
  reason: A float16 matrix product rounds its terms to float16, so products that overflow and then cancel give NaN.
  version: 2.15.0
  cases:
    linear/edge[float16,magnitudes:cancelling] @ab483984: y wrong inf 0.5x 12 misplaced (nan=12 at=3947)
    matmul/edge[float16,magnitudes:cancelling] @aec9c65a: y wrong inf 0.5x 12 misplaced (nan=12 at=3947)
- id: in-float16-conv3d-and-the-filter
  reason: In float16, Conv3D and the filter gradients carry 6 to 8 times the error of rounding once, as partial sums in float16 do, and overflow where the result fits.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv3d/types[float16,magnitudes:cancelling] @e118fb16: y wrong inf 0.5x 640 misplaced (nan=640 at=ae0d)
- id: max-pooling-with-a-kernel-longer
  reason: Max pooling with a kernel longer than the input can kill the process with SIGFPE.
  version: 2.15.0
  cases:
    max_pool2d/edge[float32,degenerate:7-to-1] @55efae32: call crash
    max_pool2d/edge[float32,geometry:dilated-above-length-channels_last] @e323d6cf: call crash
    max_pool2d/edge[float32,geometry:dilated-above-length] @d6e85dff: call crash
    max_pool2d/edge[float32,geometry:kernel-above-length-channels_last] @c05b186b: call crash
    max_pool2d/edge[float32,geometry:kernel-above-length] @055c2450: call crash
    max_pool2d/padded[float32,geometry:dilated-above-length-channels_last] @ed56905c: call crash
    max_pool2d/padded[float32,geometry:dilated-above-length] @9ef54918: call crash
    max_pool2d/padded[float32,geometry:kernel-above-length-channels_last] @90eb6ddb: call crash
    max_pool2d/padded[float32,geometry:kernel-above-length] @7ea24870: call crash
