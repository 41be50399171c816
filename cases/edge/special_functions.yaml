anchors:
  - &floats [float16, bfloat16, float32, float64]
  - &full [float32, float64]
  - &normal {shape: [33], random: normal, std: 2}
  - &positive {shape: [33], random: uniform, low: 0.5, high: 8}
  - &above_one {shape: [33], random: uniform, low: 1.5, high: 8}
  - &share {shape: [33], random: uniform, low: 0.05, high: 0.95}
tags: [edge]
cases:
  - {id: ordinary, op: &entire [erfcx, ndtr, log_ndtr, i0, i1], dtype: *floats, inputs: {x: *normal}}
  - {id: edge, op: *entire, inputs: {x: *normal}, edges: [special, magnitudes]}
  - {id: tails, op: *entire, dtype: float64, inputs: {x: *normal}, edges: [tails]}
  - {id: wide, op: *entire, order: 2, inputs: {x: {shape: [257], random: uniform, low: -9, high: 9}}}

  - {id: ordinary, op: &inverses [erfinv, ndtri], dtype: *floats, inputs: {x: *share}}
  - {id: edge, op: *inverses, inputs: {x: *share}, edges: [special, structure, derivatives, degenerate]}
  - id: ends
    op: *inverses
    dtype: *full
    order: 2
    matrix:
      near:
        zero: {inputs.x: [1e-15, 1e-9, 1e-6, 1e-3, 0.02]}
        one: {inputs.x: [0.98, 0.999, 0.99999, 0.9999999]}
        half: {inputs.x: [0.4999, 0.5, 0.500001]}
  - {id: grid, op: erfinv, dtype: *full, inputs: {x: {shape: [257], random: uniform, low: -1, high: 1}}}
  - {id: far-tail, op: ndtri, dtype: float64, inputs: {x: [1e-300, 1e-100, 1e-30]}}

  - {id: ordinary, op: [digamma, entr], dtype: *floats, inputs: {x: *positive}}
  - {id: edge, op: [digamma, entr], inputs: {x: *positive}, edges: [special, structure, magnitudes]}
  - {id: tails, op: digamma, dtype: float64, inputs: {x: *positive}, edges: [tails]}
  - {id: near-zero, op: entr, dtype: *full, order: 2, inputs: {x: [1e-30, 1e-9, 1e-3, 0.3678794, 0.99999]}}
  - {id: ordinary, op: polygamma, dtype: *floats, inputs: {x: *positive}, matrix: {attrs.n: [1, 2]}}
  - {id: edge, op: polygamma, inputs: {x: *positive}, attrs: {n: 1}, edges: [special, structure, attributes]}
  - id: orders
    op: polygamma
    dtype: *full
    matrix:
      attrs.n: [1, 4]
      x:
        negative: {inputs.x: [-0.3, -1.37, -2.81, -7.6, -45.2]}
        small: {inputs.x: [1e-5, 1e-3, 0.1]}
        large: {inputs.x: [17, 1000, 1e6]}

  - {id: ordinary, op: &gammas [gammainc, gammaincc], dtype: *floats, inputs: &ax {a: *positive, x: *positive}, grad: [x]}
  - {id: edge, op: *gammas, inputs: *ax, order: 0, edges: [special]}
  - {id: by-shape, op: *gammas, dtype: *full, inputs: *ax}
  - {id: second, op: *gammas, inputs: *ax, grad: [x], order: 2}
  - id: regions
    op: *gammas
    description: Kernels choose among a series, a continued fraction and an asymptotic expansion.
    dtype: *full
    grad: [x]
    matrix:
      at:
        small-shape: {inputs: {a: [1e-6, 1e-3, 0.01, 0.1], x: [1e-3, 0.5, 3, 1e-8]}}
        tails: {inputs: {a: [2, 0.5, 30, 12], x: [60, 40, 2, 0.01]}}
        large-shape: {inputs: {a: [25, 300, 5000, 1e5, 1e6], x: [27, 290, 5050, 100100, 999000]}}
  - {id: at-zero, op: *gammas, grad: [x], inputs: {a: [1, 2, 3.5], x: [0, 0, 0]}}
  - {id: negative, op: *gammas, order: 0, inputs: {a: [-1, 2, -0.5], x: [2, -1, -3]}}

  - {id: ordinary, op: zeta, dtype: *floats, inputs: &xq {x: *above_one, q: *positive}, grad: [q]}
  - {id: edge, op: zeta, inputs: *xq, order: 0, edges: [special]}
  - {id: by-exponent, op: zeta, dtype: *full, inputs: *xq}
  - id: regions
    op: zeta
    dtype: *full
    grad: [q]
    matrix:
      at:
        near-the-pole: {inputs: {x: [1.001, 1.01, 1.1], q: [1, 0.3, 20]}}
        large: {inputs: {x: [2, 3.5, 30, 60], q: [1e9, 1e4, 2, 1]}}
        negative-q: {inputs: {x: [2, 3, 4], q: [-0.3, -2.7, -30.4]}}
  - {id: outside, op: zeta, order: 0, inputs: {x: [1, 0.5, -2, 2.5, 2], q: [2, 2, 2, -1.5, -3]}}

  - {id: ordinary, op: betainc, dtype: *floats, inputs: &abx {a: *positive, b: *positive, x: *share}}
  - {id: edge, op: betainc, inputs: *abx, edges: [special, structure, derivatives]}
  - id: regions
    op: betainc
    dtype: *full
    matrix:
      at:
        small-shapes: {inputs: {a: [1e-4, 0.01, 2], b: [1e-3, 3, 1e-5], x: [0.3, 1e-9, 0.9]}}
        tails: {inputs: {a: [3, 20, 0.5], b: [5, 2, 40], x: [1e-9, 0.1, 0.5]}}
        large-shapes: {inputs: {a: [200, 5000, 1e5], b: [300, 0.5, 1e5], x: [0.41, 0.9999, 0.501]}}
  - {id: at-the-ends, op: betainc, inputs: {a: [1, 2, 3, 3], b: [3, 3, 1, 2], x: [0, 0, 1, 1]}}
  - {id: bad-shapes, op: betainc, order: 0, inputs: {a: [nan, 2, -1, 2, nan], b: [2, nan, 2, -1, 2], x: [0.3, 0.3, 0.3, 0.3, 0]}}

  - {id: jvp, op: [erfinv, erfcx, ndtr, ndtri, log_ndtr, digamma, i0, i1, entr], inputs: {x: *share}, forward_mode: true}
