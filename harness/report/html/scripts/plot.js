// Charts: relative error against input for element-wise operators, and error maps.

const PLOT = { width: 300, height: 190, left: 44, right: 10, top: 12, bottom: 38, slot: 26 };
const LARGEST_PLOTTED = 1e3; // anything worse goes on the top line, with the misplaced NaNs

/** Linear, or logarithmic on both sides of zero where the inputs span many decades. Infinities and NaN get slots. */
function inputAxis(values) {
  const finite = values.filter(Number.isFinite);
  const sizes = finite
    .map(Math.abs)
    .filter(Boolean)
    .sort((one, other) => one - other);
  const wide = sizes.at(-1) / sizes[Math.floor(sizes.length / 5)] > 1e3;
  const least = Math.log10(sizes[0]);
  const gap = (Math.log10(sizes.at(-1)) - least) / 8;
  const warp = (value) => (wide && value ? Math.sign(value) * (Math.log10(Math.abs(value)) - least + gap) : value / 2);
  const slots = [-Infinity, Infinity, NaN].filter((special) => values.includes(special));
  const before = slots.includes(-Infinity) ? 1 : 0;
  const start = PLOT.left + 8 + before * PLOT.slot;
  const end = PLOT.width - PLOT.right - 8 - (slots.length - before) * PLOT.slot;
  const [low, high] = [Math.min(...finite), Math.max(...finite)].map(warp);
  function at(value) {
    if (Number.isFinite(value)) return start + (high > low ? (warp(value) - low) / (high - low) : 0.5) * (end - start);
    const slot = slots.findIndex((special) => Object.is(special, value));
    return slot < before ? start - PLOT.slot : end + (slot - before + 1) * PLOT.slot;
  }
  const ticks = [...slots];
  const zero = low <= 0 && high >= 0 ? [0] : [];
  for (const value of [...zero, ...finite.sort((one, other) => Math.abs(other) - Math.abs(one))]) {
    if (ticks.every((tick) => Math.abs(at(tick) - at(value)) > (Number.isFinite(tick) ? 46 : 34))) ticks.push(value);
  }
  return { at, ticks, wide };
}

/** Logarithmic, with a line for no error below and one for off the scale above. */
function errorAxis(values) {
  const exponents = values.filter((value) => value > 0 && value <= LARGEST_PLOTTED).map(Math.log10);
  const low = Math.max(-20, Math.floor(Math.min(...exponents, -1)));
  const high = Math.ceil(Math.max(...exponents, low + 1));
  const height = exponents.length ? PLOT.height : PLOT.height / 2;
  const [floor, ceiling] = [height - PLOT.bottom, PLOT.top];
  function at(value) {
    if (!(value <= LARGEST_PLOTTED)) return ceiling;
    return value ? floor - 18 - (Math.max(0, Math.log10(value) - low) / (high - low)) * (floor - ceiling - 36) : floor;
  }
  const step = Math.ceil((high - low) / 4);
  const decades = exponents.length
    ? range(Math.floor((high - low) / step) + 1).map((place) => `1e${high - place * step}`)
    : [];
  return {
    at,
    height,
    ticks: [["0", 0], ...decades.map((text) => [text.replace("1e0", "1"), Number(text)]), ["far off", Infinity]],
  };
}

function relative({ got, want, bound, outside }) {
  const special = !Number.isFinite(got) || !Number.isFinite(want);
  const error = special ? (outside ? Infinity : 0) : got === want ? 0 : Math.abs((got - want) / want);
  return { error, limit: special || !want ? null : bound / Math.abs(want), outside };
}

const cross = (x, y, arm) => `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;

function errorPanel(points, across, up, operand, isCurve) {
  const [{ width, left, right, bottom }, { height }] = [PLOT, up];
  const limits = points
    .filter(({ limit }) => limit !== null)
    .map(({ input, limit }) => [across.at(input), up.at(limit)]);
  limits.sort((one, other) => one[0] - other[0]);
  const curve = isCurve && limits.length > 1;
  const bound = curve ? `M${limits.join("L")}` : limits.map(([x, y]) => `M${x - 4} ${y}h8`).join("");
  const failing = points.filter((point) => point.outside).length;
  const label = `Relative error against ${operand}: ${failing} of ${points.length} points are outside the bound`;
  const marks = points.map(({ input, error, outside }) => {
    const [x, y] = [across.at(input), up.at(error)];
    const tip = svg("title", {}, `${operand} = ${withDigits(input, 6)}, relative error ${withDigits(error, 2)}`);
    return outside
      ? svg("path", { class: "outside", d: cross(x, y, 3.5) }, tip)
      : svg("circle", { cx: x, cy: y, r: 2.2 }, tip);
  });
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    up.ticks.map(([text, value]) => [
      svg("path", { class: "grid", d: `M${left} ${up.at(value)}H${width - right}` }),
      svg("text", { x: left - 5, y: up.at(value) + 3, "text-anchor": "end" }, text),
    ]),
    across.ticks.map((value) =>
      svg("text", { x: across.at(value), y: height - bottom + 16, "text-anchor": "middle" }, withDigits(value, 2)),
    ),
    svg(
      "text",
      { x: (left + width) / 2, y: height - 5, "text-anchor": "middle" },
      operand,
      across.wide && " (logarithmic)",
    ),
    bound && svg("path", { class: curve ? "bound curve" : "bound", d: bound }),
    marks,
  );
}

const panel = (target, chart) => el("figure", el("figcaption", targets[target].column), chart);

function errorPlots(check, shown) {
  const names = check.operands.map(({ name }) => name);
  const operand = Math.max(0, names.indexOf(check.input));
  const series = shown.map((target) =>
    [...check.elements.values()]
      .filter(({ results }) => results.has(target) && !results.get(target).free)
      .map(({ given, results }) => ({ input: given[operand], ...relative(results.get(target)) })),
  );
  const all = series.flat();
  if (!all.length) return null;
  const across = inputAxis(all.map(({ input }) => input));
  const up = errorAxis(all.flatMap(({ error, limit }) => [error, limit]));
  const isCurve = names.filter((name) => name !== "upstream").length === 1;
  const panels = shown.map((target, place) =>
    panel(target, errorPanel(series[place], across, up, names[operand], isCurve)),
  );
  return [
    el("p.caption", "Relative error against input: ● inside the bound, ✕ outside it, ╌ the bound"),
    el("div.panels", panels),
  ];
}

const MAP_LEVELS = ["exact", "up to 0.1", "up to 1", "up to 100", "up to 10,000", "more"];
const FIRST_FAILING_LEVEL = 3;

function errorMap({ width, steps, cells }, size) {
  const columns = Math.ceil(width / steps[1]);
  const lines = cells.length / columns;
  const squares = MAP_LEVELS.map(() => "");
  let crosses = "";
  [...cells.slice(0, size)].forEach((level, place) => {
    const [x, y] = [place % columns, Math.floor(place / columns)];
    squares[level] += `M${x + 0.04} ${y + 0.04}h.92v.92h-.92z`;
    if (level >= FIRST_FAILING_LEVEL) crosses += cross(x + 0.5, y + 0.5, 0.25);
  });
  const failing = [...cells].filter((level) => level >= FIRST_FAILING_LEVEL).length;
  const label = `Error map: ${failing} of ${cells.length} cells are outside the bound`;
  const style = `width: ${columns * Math.min(16, 240 / lines, 580 / columns)}px`;
  const layers = squares.map((d, level) => d && svg("path", { class: `level${level}`, d }));
  const attributes = { class: "map", viewBox: `0 0 ${columns} ${lines}`, style, role: "img", "aria-label": label };
  return svg("svg", attributes, layers, crosses && svg("path", { class: "crosses", d: crosses }));
}

function errorMaps({ maps, shape }) {
  const [{ steps, width }] = maps.values();
  const split = shape.length > 3 ? 2 : 1;
  const layout =
    shape.length > 1
      ? `${shape.slice(0, split).join(" × ")} down, ${shape.slice(split).join(" × ")} across`
      : `${width} to a line`;
  const block = sizeOf(steps) > 1 ? `; a cell is the worst of ${steps.join(" × ")}` : "";
  const key = MAP_LEVELS.map((text, level) =>
    el("span.key", el(`i.level${level}`, level >= FIRST_FAILING_LEVEL && "✕"), text),
  );
  const panels = [...maps]
    .sort(([one], [other]) => one - other)
    .map(([target, map]) => panel(target, errorMap(map, sizeOf(shape))));
  return [el("p.caption", `Error over its bound (${layout}${block}): `, key), el("div.panels", panels)];
}
