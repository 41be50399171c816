anchors:
  - &gru
    x: {shape: [5, 2, 7], random: normal}
    weight_ih: {shape: [9, 7], random: normal, std: 0.4}
    weight_hh: {shape: [9, 3], random: normal, std: 0.4}
    bias_ih: {shape: [9], random: normal, std: 0.4}
    bias_hh: {shape: [9], random: normal, std: 0.4}
    h0: {shape: [2, 3], random: normal}
  - &lstm
    x: {shape: [5, 2, 7], random: normal}
    weight_ih: {shape: [12, 7], random: normal, std: 0.4}
    weight_hh: {shape: [12, 3], random: normal, std: 0.4}
    bias_ih: {shape: [12], random: normal, std: 0.4}
    bias_hh: {shape: [12], random: normal, std: 0.4}
    h0: {shape: [2, 3], random: normal}
    c0: {shape: [2, 3], random: normal}
  - &sequences
    second: {order: 2}
    inference: {order: 0}
    one-step: {inputs.x.shape: [1, 2, 7]}
    long: {inputs.x.shape: [20, 2, 7]}
    strided: {inputs.x.layout: strided}
    saturated: {inputs.x.std: 1000, order: 0}
    nan: {inputs.x.set: [{at: [2, 0, 1], value: nan}], order: 0}
  - &floats [float16, bfloat16, float32, float64]
  - &labels
    x: {shape: [8, 3, 5], random: normal}
    target: [[1, 2, 3], [2, 2, 1], [3, 1, 1]]
    input_lengths: [8, 6, 5]
    target_lengths: [3, 2, 1]
tags: [edge]
cases:
  - {id: types, op: lstm, dtype: *floats, inputs: *lstm}
  - {id: types, op: gru, dtype: *floats, inputs: *gru}
  - {id: sequences, op: lstm, inputs: *lstm, matrix: {kind: *sequences}}
  - {id: sequences, op: gru, inputs: *gru, matrix: {kind: *sequences}}

  - {id: types, op: ctc_loss, dtype: *floats, inputs: *labels, attrs: {reduction: none}}
  - {id: reduced, op: ctc_loss, inputs: *labels, matrix: {attrs.reduction: [mean, sum], inputs.target_lengths: [[3, 2, 1], [3, 0, 1]]}}
  - id: paths
    op: ctc_loss
    inputs: *labels
    attrs: {reduction: none}
    matrix:
      kind:
        last-blank: {attrs.blank: 4}
        middle-blank: {attrs.blank: 2, inputs.target: [[1, 0, 3], [4, 4, 1], [0, 1, 1]]}
        one-path: {inputs.input_lengths: [3, 3, 1]}
        no-path: {inputs.input_lengths: [8, 2, 5]}
        no-path-zeroed: {inputs.input_lengths: [8, 2, 5], attrs.zero_infinity: true}
        no-labels: {inputs.target_lengths: [3, 0, 1]}
        int32: {inputs.target: {values: [[1, 2, 3], [2, 2, 1], [3, 1, 1]], dtype: int32}}
        confident: {inputs.x.std: 60}
        masked-class: {inputs.x.set: [{at: [1, 0, 4], value: -inf}, {at: [2, 0, 2], value: -inf}]}
