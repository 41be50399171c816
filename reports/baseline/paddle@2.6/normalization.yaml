# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-norm-of-nan-loses-against
  reason: A norm of NaN loses against eps, so the other elements of a vector with a NaN are divided by eps and come out near 1e12.
  version: 2.6.2
  cases:
    l2_normalize/edge[float32,special:x=nan-first] @4e21f820: y wrong inf 0.5x 6 misplaced (odd=6 at=88de sum=228.99/-29.39/0.02)
    l2_normalize/edge[float32,special:x=nan-last] @ae52983a: y wrong inf 0.5x 6 misplaced (odd=6 at=c667 sum=233.53/-86.26/0.02)
    l2_normalize/edge[float32,special:x=nan] @14436230: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3 sum=242.78/101.68/0.02)
    l2_normalize/edge[float64,special:x=nan-first] @a356e2bf: y wrong inf 0.5x 6 misplaced (odd=6 at=88de sum=343.3/-44.62/0.02)
    l2_normalize/edge[float64,special:x=nan-last] @7b2d9793: y wrong inf 0.5x 6 misplaced (odd=6 at=c667 sum=351.15/-128.97/0.02)
    l2_normalize/edge[float64,special:x=nan] @54f13b50: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3 sum=366.84/152.48/0.02)
- id: the-forward-pass-takes-or-gives
  reason: The forward pass takes or gives a tensor without elements, and the backward pass then dies of SIGSEGV.
  version: 2.6.2
  cases:
    layer_norm/edge[float32,degenerate:4-to-0] @24df6f0d: grad:beta crash, grad:gamma crash, grad:x crash
    layer_norm/edge[float32,degenerate:7-to-0] @455f1775: grad:beta crash, grad:gamma crash, grad:x crash
