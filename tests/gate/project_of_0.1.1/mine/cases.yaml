cases:
  - {id: plain, op: relu, inputs: {x: [-1, 2, 3]}}
  - {id: flat, op: elu, inputs: {x: [-1, -2, 3]}, attrs: {alpha: 0}}
