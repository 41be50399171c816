// A case's tensors: the inputs, and for each check the reference beside every target's values.

const ELEMENTS_AT_FIRST = 10;
const isWorst = ({ results }) => [...results.values()].some((result) => result.worst);
const isOutside = ({ results }) => [...results.values()].some((result) => result.outside);

/** Conventions and valid choices can give a target its own reference: the column has the most common one. */
function commonReference(results, dtype) {
  const texts = [...results.values()].map(({ want, free }) => (free ? "any" : element(want, dtype)));
  return [...groupedBy(texts, (text) => text).values()].sort((one, other) => other.length - one.length)[0]?.[0];
}

function valueCell(result, reference, dtype) {
  if (!result) return el("td.faint", { title: "Not in this target's sample" }, "·");
  const { got, want, bound, outside, free } = result;
  const own = free ? "any" : element(want, dtype);
  const title = `error ${withDigits(Math.abs(got - want), 2)}, bound ${withDigits(bound, 2)}`;
  const mark = outside && [el("span.sign", { "aria-hidden": "true" }, "✕"), unseen("fails: ")];
  return el(
    outside ? "td.outside" : "td",
    { title },
    mark,
    element(got, dtype),
    own !== reference && el("small", `want ${own}`),
  );
}

function valueTable(check, elements, shown, dtype) {
  const lines = elements.map(({ position, given, results }) => {
    const reference = commonReference(results, dtype);
    return el(
      "tr",
      rowHeading(indexText(position, check.shape)),
      given.map((value, place) => el("td.given", element(value, check.operands[place].dtype))),
      el("td.reference", reference),
      shown.map((target) => valueCell(results.get(target), reference, dtype)),
    );
  });
  const reference = check.kind === "unchanged" ? "before the call" : "reference";
  const headings = [
    "index",
    ...check.operands.map(({ name }) => name),
    reference,
    ...shown.map((target) => targets[target].column),
  ];
  return table(".values", `Values of ${check.name}`, headings, lines);
}

function checkValues(check, dtype, open) {
  const byPosition = (one, other) => one.position - other.position;
  const all = [...check.elements.values()].sort(byPosition);
  const shown = range(targets.length).filter((target) => all.some(({ results }) => results.has(target)));
  const failing = [...new Set([...all.filter(isWorst), ...all.filter(isOutside)])].slice(0, ELEMENTS_AT_FIRST - 2);
  const few = [...failing, ...all.filter((one) => !failing.includes(one))].slice(0, ELEMENTS_AT_FIRST).sort(byPosition);
  const size = sizeOf(check.shape);
  const holder = el("div", { tabindex: -1 }, all.length > 0 && valueTable(check, few, shown, dtype));
  function showAll({ currentTarget: button }) {
    replace(holder, valueTable(check, all, shown, dtype));
    button.remove();
    holder.focus({ preventScroll: true });
  }
  const scope =
    all.length < size ? `the ${all.length} kept of ${counted(size, "element")}` : `all ${counted(size, "element")}`;
  const more = few.length < all.length && el("button", { type: "button", click: showAll }, `Show ${scope}`);
  return el(
    "details.check",
    { open },
    el(
      "summary",
      el("strong", check.name),
      el("span.faint", shapeText(check.shape)),
      failing.length > 0 && el("span.mark.severe", "✕ differs"),
    ),
    el(
      "div.beside",
      el("div", holder, more),
      el("div", check.plotted && errorPlots(check, shown), check.maps.size > 0 && errorMaps(check)),
    ),
  );
}

function valuesSection({ checks }, dtype) {
  const failing = [...checks.values()].filter((check) => [...check.elements.values()].some(isOutside));
  const opened = failing.length ? failing.slice(0, 2) : [checks.get("y")];
  return (
    checks.size > 0 && [
      el("h2", "Values"),
      [...checks.values()].map((check) => checkValues(check, dtype, opened.includes(check))),
    ]
  );
}

function inputsSection({ inputs }) {
  const items = [...inputs].map(([name, { shape, dtype, storage, layout, values }]) => {
    const kind = separated(
      [shapeText(shape), dtype, storage !== "dense" && storage, layout !== "contiguous" && layout],
      " · ",
    );
    const left = sizeOf(shape) - values.length;
    const texts = [...values].map((value) => element(value, dtype));
    const numbers = texts.length ? texts.join(", ") + (left ? `, and ${count(left)} more` : "") : "empty";
    return [el("dt", el("strong", name), el("span.faint", kind)), el("dd", numbers)];
  });
  return [el("h2", "Inputs"), el("dl.inputs", items)];
}
