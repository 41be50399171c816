# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: the-float64-logsoftmax-returns-finite-positive
  reason: The float64 LogSoftmax returns finite, positive numbers for a row that ends in NaN, so the loss is negative and not NaN.
  version: 1.32.0
  depends_on: cpu
  cases:
    cross_entropy/edge[float64,special:x=nan-last] @b68f1d43: y wrong inf 0.5x 1 misplaced (odd=1 at=ca26 sum=35.3/-42.01/0.02)
capabilities:
  cross_entropy:
    lacks: 8326f8
    output: by=x float16+int64 float32+int32 float32+int64 float64+int64 ignore_index rank=2 rank=3 rank=4 reduction=none reduction=sum weight
  nll_loss:
    lacks: 8326f8
    output: by=x empty float16+int64 float32+int32 float32+int64 float64+int64 ignore_index rank=2 rank=3 rank=4 reduction=none reduction=sum weight
passed:
  cross_entropy/all-ignored:
    y: 2f5be4ba 910ba3db 94caf1f6
  cross_entropy/class-out-of-range:
    call: d42cf406 d7cca8b5
  cross_entropy/compiled:
    y: 92ad59ed
  cross_entropy/edge:
    y: |
      047dbda4 088bb762 0bd9fbab 1a2bf19f 1f593dc3 20ba7ee6 266f5e6f 2dec5045 3152066a 36404381 3707d206 3c0a9836 3ddca8ac 3e206f74 3e9b4b0c 3f17496d 3f80cb21 465b52a2 4a45c68c 4f94a642 5609ba27 59eeab3b 5ad01226 5d6e50f7 5da74dfe 68a30f4f 6c9bd523 6f5666ad 7a11f2d4 7e781acb 7f44f3ee 85677976 87c61ef4 87cfe3e8
      998a46e9 9ca7e364 9fbc4a42 a9095727 aae66c14 b0857f75 b29a9de7 b42ca8cb b4981e92 bbab834d bd28d82a bd6b7fad c031819d c06e983a c8f7d853 ce936e48
      d0be6de0
      d1871b1f d42a64f8
      d538bdee d66e98f9 d8f63769 e35c2529 f18905c0
      f2a9c31d f9ad4255
  cross_entropy/ignored:
    y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 a3f2d0ed c0ff2dd6 c939921f d5bc4610
  cross_entropy/ignored-nan:
    y: c3df70a2
  cross_entropy/int32-classes:
    y: 6091a7bb
  cross_entropy/many-classes:
    y: dda396f2
  cross_entropy/many-samples:
    y: 7b20eba9
  cross_entropy/masked-logits:
    y: d2cad18f
  cross_entropy/mean:
    call: 0f8a2bce
    y: |
      044d5214 1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 6298f16e 6ed1fa3a 79f28081 7f5c88c1 811b7931 81bda794 85428f91 85ee35bd 9902994b 9d7ef91b a5d253e2 a8fa63fb aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
  cross_entropy/ranks:
    y: 149912eb 1f06856f 3480d80c 75a5ac63 82cc945e a748330f c719f57a e62580e2
  cross_entropy/weights:
    y: 36cded10 c15131d7 dc264e74
  nll_loss/all-ignored:
    y: 2f5be4ba 910ba3db 94caf1f6
  nll_loss/class-out-of-range:
    call: d42cf406 d7cca8b5
  nll_loss/compiled:
    y: 92ad59ed
  nll_loss/edge:
    y: |
      088bb762 0bd9fbab 20ba7ee6 36404381 3707d206 3c0a9836 3f17496d 4f94a642 5609ba27 5ad01226 5d6e50f7 5da74dfe 7e781acb 7f44f3ee 85677976 87cfe3e8
      998a46e9 9fbc4a42 aae66c14 b29a9de7 b4981e92 b68f1d43 bbab834d bd6b7fad c031819d c8f7d853 d1871b1f d538bdee e35c2529 f9ad4255
  nll_loss/ignored:
    y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 a3f2d0ed c0ff2dd6 c939921f d5bc4610
  nll_loss/ignored-nan:
    y: c3df70a2
  nll_loss/int32-classes:
    y: 6091a7bb
  nll_loss/many-classes:
    y: dda396f2
  nll_loss/many-samples:
    y: 7b20eba9
  nll_loss/mean:
    call: 0f8a2bce
    y: |
      044d5214 1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 61bbfd46 6298f16e 6ed1fa3a 79f28081 7f5c88c1 811b7931 81bda794 85428f91 85ee35bd 9902994b 9d7ef91b a5d253e2 a8fa63fb aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
  nll_loss/ranks:
    y: 149912eb 1f06856f 3480d80c 75a5ac63 82cc945e a748330f c719f57a e62580e2
  nll_loss/weights:
    y: 36cded10 c15131d7 dc264e74
