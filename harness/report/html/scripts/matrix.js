// Operators by targets. Every share is of all the cases, so that skipping them earns a target nothing.

const BAR_ORDER =
  "pass negligible alternative partial inconclusive imprecise wrong raised crash timeout unsupported absent"
    .split(" ")
    .map((name) => OUTCOME[name]);

function tally(numbers, target) {
  const counts = OUTCOMES.map(() => 0);
  let alarming = 0;
  for (const number of numbers) {
    counts[outcomeOf(number, target).rank]++;
    if (isAlarming(number, target)) alarming++;
  }
  const accepted = OUTCOMES.filter(isOk).reduce((sum, outcome) => sum + counts[outcome.rank], 0);
  const seen = BAR_ORDER.filter((outcome) => counts[outcome.rank]);
  const worst = OUTCOMES.findLast((outcome) => counts[outcome.rank]);
  return { of: (outcome) => counts[outcome.rank], seen, worst, alarming, accepted, total: numbers.length };
}

const tallyText = ({ of, seen }) => seen.map((outcome) => `${count(of(outcome))} ${outcome.word}`).join(", ");

function bar({ of, seen }) {
  return el(
    "span.bar",
    seen.map((outcome) => el(`i.${outcome.tone}`, { style: `flex-grow: ${of(outcome)}` })),
  );
}

function matrixCell(op, target, counts) {
  const { of, seen, worst, alarming, accepted, total } = counts;
  const label = `${op} on ${targets[target].column}: ${tallyText(counts)}${alarming ? `; ${alarming} ${ALARM}` : ""}`;
  const marked = seen.filter((outcome) => fails(outcome) || outcome === OUTCOME.partial).reverse();
  const marks = marked.map((outcome) => el(`span.mark.${outcome.tone}`, outcome.sign, count(of(outcome))));
  const ran = worst.rank > OUTCOME.unsupported.rank;
  const score = ran
    ? el("span.score", count(accepted), el("span.faint", `/${count(total)}`))
    : el("span.faint", worst.word);
  const href = toView("cases", { op, target: targets[target].column });
  const figures = el("span.figures", score, alarming > 0 && alarmFlag(), marks);
  const link = el("a", { href, title: label, "aria-label": label, tabindex: -1 }, figures, bar(counts));
  return el(`td.${fails(worst) ? worst.tone : ""}`, link);
}

function standing(target, counts) {
  const { of, seen, accepted, total } = counts;
  const lines = seen.filter((outcome) => outcome !== OUTCOME.pass && outcome !== OUTCOME.alternative);
  const line = (outcome) => {
    const verdict = outcome === OUTCOME.partial ? "unsupported" : outcome.name;
    const href = outcome !== OUTCOME.absent && toView("cases", { target: targets[target].column, verdict });
    return el(`a.mark.${outcome.tone}`, { href }, sign(outcome), `${count(of(outcome))} ${outcome.word}`);
  };
  const score = [el("strong", percent(accepted, total)), el("span.faint", `${count(accepted)} of ${count(total)}`)];
  lines.sort(descending((outcome) => [fails(outcome), outcome.rank]));
  return el("td", el("span.figures", score), bar(counts), el("span.breakdown", lines.map(line)));
}

/** The matrix is one stop for the Tab key, and the arrow keys move within it. */
function moveInMatrix(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const cell = event.target.closest("tr.operator > *");
  if (!step || !cell || event.altKey) return;
  const line = cell.closest("tbody").rows[cell.parentElement.sectionRowIndex + step[0]];
  const next = line?.matches(".operator") && line.cells[cell.cellIndex + step[1]]?.querySelector("a");
  if (!next) return;
  event.preventDefault();
  [event.target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

function matrix(selection) {
  const shown = range(targets.length).filter((target) => !route.target || targets[target].column === route.target);
  const lines = [...groupedBy(selection.cases, (number) => opOf[number])].map(([op, numbers]) => {
    const tallies = shown.map((target) => tally(numbers, target));
    const share = (test) =>
      tallies.reduce(
        (sum, { of, seen, total }) => sum + seen.filter(test).reduce((part, outcome) => part + of(outcome), 0) / total,
        0,
      );
    const [fatal, severe] = ["fatal", "severe"].map((tone) => share((outcome) => outcome.tone === tone));
    return { op, tallies, keys: [tallies.some(({ alarming }) => alarming), fatal > 0, severe, share(fails)] };
  });
  const byName = route.sort === "name";
  if (!byName) lines.sort(descending((line) => line.keys));
  const body = lines.map(({ op, tallies }, place) => {
    const name = rowHeading(el("a", { href: toView("cases", { op }), tabindex: place ? -1 : 0 }, op));
    return el(
      "tr.operator",
      name,
      shown.map((target, column) => matrixCell(op, target, tallies[column])),
    );
  });
  const standings = shown.map((target) => standing(target, tally(selection.cases, target)));
  const order = el(
    "a",
    { href: changed({ sort: byName ? "" : "name" }) },
    byName ? "sort worst first" : "sort by name",
  );
  const headings = [
    [el("span.name", "Operator"), el("small", order)],
    ...shown.map((target) => targetHeading(targets[target])),
  ];
  const all = el("tr.standings", rowHeading(lines.length > 1 ? `All ${lines.length}` : "All"), standings);
  const whole = table(".matrix", "Cases that pass, by operator and target", headings, [all, body]);
  whole.style.setProperty("--columns", shown.length);
  whole.addEventListener("keydown", moveInMatrix);
  return whole;
}
