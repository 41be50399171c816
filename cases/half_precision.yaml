# Ordinary input on which a kernel must not hold an intermediate in the half type itself.
dtype: [float16, bfloat16]
cases:
  - id: two-features
    op: layer_norm
    description: Over two elements the gradient all but cancels, unless the mean was rounded on its way to backward.
    inputs: {x: {shape: [200, 2], random: normal}, gamma: [1.5, -0.75], beta: [0.25, 0.5]}
    attrs: {eps: 0.0009765625}

  - id: two-pixels
    op: instance_norm
    description: The same over an image of two pixels.
    inputs: {x: {shape: [100, 2, 1, 2], random: normal}, gamma: [1.5, -0.75], beta: [0.25, 0.5]}
    attrs: {eps: 0.0009765625}

  - id: confident
    op: bce_with_logits
    description: A small loss is the difference of two terms of the logit's size.
    inputs:
      x: {shape: [200], random: uniform, low: -5, high: -3}
      target: {shape: [200], random: uniform, low: 0, high: 0.02}
    attrs: {reduction: none}
