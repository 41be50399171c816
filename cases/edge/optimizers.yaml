# A large lr, so that the parameter's own rounding does not hide a fault in the move.
anchors:
  - &moments {exp_avg: {shape: [3, 11], random: normal, std: 0.3}, exp_avg_sq: {shape: [3, 11], random: uniform, low: 0.01, high: 1}}
tags: [edge]
inputs: {x: {shape: [3, 11], random: normal, std: 0.1}, grad: {shape: [3, 11], random: normal}}
attrs: {lr: 0.5}
cases:
  - {id: plain, op: sgd_step, dtype: &floats [float16, bfloat16, float32, float64]}
  - id: momentum
    op: sgd_step
    dtype: *floats
    inputs: &buffer {momentum_buffer: {shape: [3, 11], random: normal}}
    attrs: {momentum: 0.9}
    matrix: {attrs.fused: [false, true]}
  - id: settings
    op: sgd_step
    inputs: *buffer
    attrs: {momentum: 0.9}
    matrix:
      kind:
        nesterov: {attrs.nesterov: true}
        nesterov-decay: {attrs.nesterov: true, attrs.weight_decay: 0.3}
        decay: {attrs.weight_decay: 0.3}
        decay-alone: {attrs.weight_decay: 0.3, attrs.momentum: 0}
        dampening: {attrs.dampening: 0.25}
        maximize: {attrs.maximize: true, attrs.weight_decay: 0.3}
        transposed: {inputs.grad.layout: transposed}
      attrs.fused: [false, true]
  - {id: first, op: [adam_step, adamw_step], dtype: *floats}
  - {id: later, op: [adam_step, adamw_step], dtype: *floats, inputs: *moments, attrs: {step: 7}, matrix: {attrs.fused: [false, true]}}
  - id: settings
    op: [adam_step, adamw_step]
    inputs: *moments
    attrs: {step: 3}
    matrix:
      kind:
        decay: {attrs.weight_decay: 0.3}
        large-eps: {attrs.eps: 0.1}
        betas: {attrs.betas: [0.25, 0]}
        maximize: {attrs.maximize: true, attrs.weight_decay: 0.3}
        millionth: {attrs.step: 1000000}
        transposed: {inputs.grad.layout: transposed}
        nan: {inputs.grad.set: [{at: [1, 2], value: nan}]}
      attrs.fused: [false, true]
  - {id: no-gradient, op: [adam_step, adamw_step], dtype: [float16, float32], inputs: {grad: {shape: [3, 11], values: 0}}}
