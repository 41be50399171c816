# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: with-ignore_class-keras-2-s-sparsecategoricalcrossentropy
  reason: With ignore_class, Keras 2's SparseCategoricalCrossentropy raises for a single class or a single sample without a batch.
  version: 2.15.0
  cases:
    cross_entropy/mean[float32,degenerate:7-to-1] @f3be5315: call raised (error=07af3a)
    cross_entropy/mean[float32,degenerate:all-1] @1653fc2b: call raised (error=ab4d86)
    cross_entropy/ranks[1d,reduction=mean,no] @5b55e7a0: call raised (error=8af6b2)
