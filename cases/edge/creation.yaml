tags: [edge]
cases:
  - id: floats
    op: cast
    dtype: [float16, bfloat16, float32, float64]
    inputs: {x: {shape: [33], values: [0.1, -2.7, 2.5, -0.0, 127.5, 60000, nan, inf, -inf, 0.001, -0.9]}}
    matrix: {attrs.dtype: [float16, bfloat16, float32, float64, int32, bool]}
  - id: rounding
    description: Ties, their neighbours, and the ends of the half types' range.
    op: cast
    dtype: [float32, float64]
    inputs:
      x:
        shape: [33]
        values: [2049, 2051, 2049.001, 257, 259, 257.001, 259.9, 65519, 65520, -1.0e+30, 3.4e+38, 6.2e-5, 1.0e-30]
    matrix: {attrs.dtype: [float16, bfloat16]}
  - {id: beyond-float32, op: cast, dtype: float64, inputs: {x: {shape: [33], values: [1.0e+300, -1.0e+300, 1.0e-300, 0.1]}}, matrix: {attrs.dtype: [float32, bool]}}
  - id: to-integers
    op: cast
    dtype: float64
    inputs: {x: {shape: [33], values: [0.99999999999, 255.9, -128.9, 16777217, 2147483647.5, -2147483648.5, 9.0e+18]}}
    matrix: {attrs.dtype: [uint8, int8, int32, int64]}
  - id: integers
    op: cast
    dtype: int64
    inputs: {x: {shape: [33], values: [0, -1, 256, 129, 70000, 16777217, 4294967296, 9007199254740993, -9223372036854775808, 9223372036854775807]}}
    matrix: {attrs.dtype: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool]}
  - id: widening
    op: cast
    matrix:
      from:
        int8: {dtype: int8, inputs: {x: {shape: [33], values: [-128, -1, 127]}}}
        uint8: {dtype: uint8, inputs: {x: {shape: [33], values: [0, 128, 255]}}}
        bool: {dtype: bool, inputs: {x: {shape: [33], values: [true, false]}}}
      attrs.dtype: [float32, int64]
  - {id: edge, op: cast, inputs: {x: {shape: [33], random: normal}}, attrs: {dtype: float16}, edges: [layouts, degenerate]}

  - {id: edge, op: full_like, inputs: &vector {x: {shape: [33], values: [nan, inf, 1]}}, attrs: {fill_value: 0.1}, edges: [degenerate]}
  - {id: values, op: full_like, inputs: *vector, matrix: {attrs.fill_value: [0, -0.0, nan, -inf]}}
  - {id: types, op: full_like, dtype: [float16, bfloat16, float64], inputs: *vector, matrix: {attrs.fill_value: [0.1, -1.0e+9]}}
  - id: integers
    op: full_like
    inputs: {x: {shape: [33], values: [0, 1]}}
    matrix:
      fill:
        int64-past-floats: {dtype: int64, attrs.fill_value: 9007199254740993}
        int64-max: {dtype: int64, attrs.fill_value: 9223372036854775807}
        int32-past-floats: {dtype: int32, attrs.fill_value: 16777217}
        uint8-max: {dtype: uint8, attrs.fill_value: 255}
        int8-beyond: {dtype: int8, attrs.fill_value: 300}
        bool: {dtype: bool, attrs.fill_value: 1}

  - {id: types, op: arange, attrs: {start: 3, end: 100, step: 3}, matrix: {attrs.dtype: [float16, bfloat16, float32, float64, uint8, int32, int64]}}
  - id: ranges
    op: arange
    matrix:
      range:
        plain: {attrs: {end: 33}}
        empty: {attrs: {end: 0}}
        down: {attrs: {start: 5, end: -6, step: -2}}
        long-step: {attrs: {start: 1, end: 5, step: 100}}
        past-float32: {attrs: {start: 16777215, end: 16777222, dtype: int32}}
        past-float64: {attrs: {start: 9007199254740991, end: 9007199254740998}}
        large-step: {attrs: {end: 9000000000000000001, step: 3000000000000000000}}
        span-overflows: {attrs: {start: -2000000000, end: 2000000000, step: 1000000000, dtype: int32}}
        tenths: {attrs: {start: -1, end: 1.05, step: 0.1, dtype: float32}}
        tenths-float64: {attrs: {start: -1, end: 1.05, step: 0.1, dtype: float64}}
        many-steps: {attrs: {end: 9999.95, step: 0.1, dtype: float32}}
        far-start: {attrs: {start: 1000, end: 1000.9995, step: 0.001, dtype: float32}}
        past-float16: {attrs: {end: 4100, dtype: float16}}
        past-bfloat16: {attrs: {end: 600, dtype: bfloat16}}
  - id: invalid
    op: arange
    expect: error
    matrix:
      fault:
        no-step: {attrs: {end: 5, step: 0}}
        away: {attrs: {end: -5}}
        nan: {attrs: {end: nan, dtype: float32}}
        infinite: {attrs: {end: inf, dtype: float32}}

  - {id: edge, op: one_hot, inputs: {x: [[2, 0, 4], [2, 1, 2]]}, attrs: {num_classes: 5}, edges: [attributes, degenerate, layouts]}
  - {id: scalar, op: one_hot, inputs: {x: 3}, attrs: {num_classes: 5}}
  - {id: out-of-range, op: one_hot, expect: error, attrs: {num_classes: 5}, matrix: {inputs.x: [[1, 5], [1, -1], [1, -6], [1, 4294967298]]}}
