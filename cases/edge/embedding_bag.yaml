op: embedding_bag
tags: [edge]
cases:
  - id: edge
    inputs: {indices: &bags [[2, 0, 5], [2, 1, 2]], weight: &table {shape: [6, 4], random: normal}}
    matrix: {attrs.mode: [sum, mean, max], dtype: [float16, bfloat16, float32, float64]}
  - id: offsets
    inputs: {indices: [2, 0, 5, 2, 1, 2, 2], weight: *table}
    matrix:
      attrs.mode: [sum, mean, max]
      bags:
        empty-bags: {inputs.offsets: [0, 0, 3, 3, 7]}
        last-offset: {inputs.offsets: [0, 1, 7], attrs.include_last_offset: true}
        padding: {inputs.offsets: [0, 3, 5], attrs.padding_idx: -4}
        strided: {inputs.offsets: [0, 3], inputs.weight.layout: strided}
  - {id: weighted, inputs: {indices: *bags, weight: *table, per_sample_weights: {shape: [2, 3], random: normal}}, attrs: {mode: sum}, matrix: {padding: {none: {}, some: {attrs.padding_idx: 2}}}}
  - {id: nan, inputs: {indices: *bags, weight: {<<: *table, set: [{at: [0, 1], value: nan}, {at: [2, 0], value: nan}]}}, attrs: {mode: max}}
  - {id: frequent, dtype: [float16, bfloat16], inputs: {indices: {shape: [1, 4500], values: 1}, weight: {shape: [2, 3], random: uniform}}}
  - id: invalid
    expect: error
    inputs: {indices: [2, 0, 5], offsets: [0, 2], weight: *table}
    attrs: {mode: sum}
    matrix: {fault: {index: {inputs.indices: [2, 6, 0]}, negative: {inputs.indices: [2, -1, 0]}, late-start: {inputs.offsets: [1, 2]}, past-the-end: {inputs.offsets: [0, 4]}}}
