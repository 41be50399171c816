# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: over-600-bfloat16-elements-with-a
  reason: Over 600 bfloat16 elements with a positive upstream gradient, log_softmax's gradient is 3% too high on average.
  version: 2.4.0+cu121
  cases:
    log_softmax/edge[bfloat16,long:600-positive-upstream] @d8a1478a: grad:x imprecise 0.0334 1.04x (cause=bias offset=+)
- id: the-gradient-holds-the-sum-of
  reason: The gradient holds the sum of the upstream gradient in float16, so it is infinite over 70,000 positive elements.
  version: 2.4.0+cu121
  cases:
    log_softmax/edge[float16,long:70000-positive-upstream] @ede353fc: grad:x wrong inf 0.5x 70000 misplaced (inf=70000 at=f9ef)
