// Read what sample.py keeps of a case's tensors. Merged runs and a diff's sides each bring a sample.

function arrayOf(text) {
  const { buffer } = bytesOf(text.slice(1));
  return text[0] === "f" ? new Float32Array(buffer) : new Float64Array(buffer);
}

/** `inputs` by name; `checks` by name, each with its `elements` by flat position and its `maps` by target. */
async function sampleOf(number) {
  const samples = await unpackItem("samples", cases.samples[number], number);
  if (!samples) return null;
  const [inputs, checks] = [new Map(), new Map()];
  for (const sample of samples) {
    const arrays = sample.arrays.map(arrayOf);
    for (const [name, input] of Object.entries(sample.inputs))
      inputs.set(name, { ...input, values: arrays[input.values] });
    for (const [name, stored] of Object.entries(sample.checks)) {
      if (!checks.has(name)) checks.set(name, newCheck(name, stored.shape));
      if (String(checks.get(name).shape) === String(stored.shape)) addElements(checks.get(name), stored, arrays);
    }
  }
  return { inputs, checks };
}

/** A tensor that is no row's check is an input that the call modified. */
function newCheck(text, shape) {
  const { kind, name, isDerivative } = head.checks[head.rows.check.indexOf(text)] ?? { kind: "unchanged" };
  return { name: text, kind, isDerivative, input: isDerivative && name, shape, elements: new Map(), maps: new Map() };
}

function addElements(check, stored, arrays) {
  const operands = Object.entries(stored.operands);
  check.plotted = stored.plotted;
  check.operands = operands.map(([name, [dtype]]) => ({ name, dtype }));
  stored.at.forEach((position, place) => {
    const given = operands.map(([, [, values]]) => arrays[values][place]);
    if (!check.elements.has(position)) check.elements.set(position, { position, given, results: new Map() });
  });
  for (const [column, kept] of Object.entries(stored.targets)) {
    const target = head.rows.target.indexOf(column);
    if (kept.map) check.maps.set(target, kept.map);
    stored.at.forEach((position, place) => {
      const [got, want, bound] = [kept.got, kept.want, kept.bound].map((array) => arrays[array][place]);
      const outside = kept.outside.includes(place);
      const free = !outside && Number.isNaN(want) && check.isDerivative;
      check.elements
        .get(position)
        .results.set(target, { got, want, bound, outside, free, worst: outside && position === kept.worst });
    });
  }
}
