// One case: its verdicts, what went wrong and how to reproduce it, its values and its YAML.

const shellWord = (text) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function commandFor(verb, number, place, chosen) {
  const { paths, plugins } = about.runs[targets[chosen[0]].run].settings;
  const file = place.replace(/:\d+$/, "");
  const files = paths.length && file ? [file] : paths;
  return [
    "opconform",
    verb,
    ...files.map((path) => (path.startsWith("-") ? `./${path}` : path)),
    ...plugins.flatMap((plugin) => ["--plugin", plugin]),
    ...["-k", ids[number]],
    ...[...new Set(chosen.map((target) => targets[target].label))].flatMap((label) => ["-t", label]),
    ...(verb === "repro" ? ["-o", "repro.py"] : ["-v"]),
  ]
    .map(shellWord)
    .join(" ");
}

const MEASURES = [
  ["max_abs_error", "abs "],
  ["max_rel_error", "rel "],
  ["rel_l2_error", "rel L2 "],
  ["bound_ratio", "", "× bound"],
  ["forward_ms", "forward ", " ms"],
  ["backward_ms", "backward ", " ms"],
  ["saved_bytes", "keeps ", " bytes"],
  ["against_difference", "against "],
];

function checkCell(row) {
  if (row === undefined) return el("td");
  const inWords = { 0: "exact", Infinity: "NaN or infinity out of place" }[rowNumber("max_abs_error", row)];
  const measures = MEASURES.slice(inWords ? 4 : 0).map(([name, before, after = ""]) => {
    const value = rowNumber(name, row);
    return Number.isFinite(value) && el("span", `${before}${withDigits(value, 2)}${after}`);
  });
  const why = rowText("alternative", row) || CAUSES[rowText("cause", row)];
  const notes = present([why, inWords, measures, rowText("against_note", row)]);
  return el(
    "td",
    badge(verdictOf(row)),
    statusFlag(statusOf(row)),
    notes.length > 0 && el("small.measures", separated(notes, " · ")),
  );
}

function checkTable(number) {
  const own = range(targets.length).map((target) => rowsOn(number, target));
  const calls = own.map((members) =>
    el("td", el("code", members.length ? breakable(rowText("api", members[0]), ".") : "not run")),
  );
  const checks = [...groupedBy(rowsOf(number), (row) => subjectByCode[rows.check[row]])].map(([subject, members]) => {
    const names = distinct(members.map((row) => rowText("check", row)));
    const cells = own.map((ofTarget) => checkCell(ofTarget.find((row) => subjectByCode[rows.check[row]] === subject)));
    return el("tr", rowHeading(names.at(-1)), cells);
  });
  return table(
    ".checks",
    "Checks",
    ["Check", ...targets.map(targetHeading)],
    [el("tr", rowHeading("native call"), calls), checks],
  );
}

/** Rows of one target that say the same are told once, as when a crash takes all gradients. */
async function accounts(number, target) {
  const worthTelling = (row) => verdictOf(row) !== OUTCOME.pass || statusOf(row).heading || rowText("message", row);
  const told = rowsOn(number, target).filter(worthTelling);
  const details = await Promise.all(told.map(async (row) => ({ row, ...(await detailOf(number, row)) })));
  const sameness = ({ row, message, worst }) =>
    [rows.verdict[row], rows.status[row], rows.finding[row], message, worst && row].join();
  const reasonsGiven = new Set();
  return [...groupedBy(details, sameness).values()].map((same) => {
    const [{ row, message, worst }] = same;
    const checks = same.map((detail) => rowText("check", detail.row)).join(", ");
    const brief = worst || verdictOf(row) === OUTCOME.unsupported;
    const output = !brief && (message.includes("\n") || verdictOf(row).rank >= OUTCOME.raised.rank);
    const why = explanation(number, row);
    const reason = why && !reasonsGiven.has(why.textContent) && reasonsGiven.add(why.textContent) && why;
    const text = !output && differenceText(same[0]);
    return [
      el("p", badge(verdictOf(row)), statusFlag(statusOf(row)), el("code", checks), text),
      output && el("pre.output", { tabindex: 0 }, message),
      reason,
    ];
  });
}

async function targetAccounts(number, place) {
  const order = range(targets.length).sort(
    descending((target) => [isAlarming(number, target), outcomeOf(number, target).rank]),
  );
  const cards = order.map(async (target) => {
    const told = await accounts(number, target);
    const repro =
      fails(outcomeOf(number, target)) && copyable(commandFor("repro", number, place, [target]), "the repro command");
    return told.length > 0 && el("section.account", el("h3", targets[target].column), el("div", told, repro));
  });
  const shown = present(await Promise.all(cards));
  return shown.length > 0 && el("div.accounts", shown);
}

function neighbours(number) {
  const ranked = rankedCases(select(currentFilters()));
  const place = ranked.findIndex((other) => other.number === number);
  const step = (to, text) => place >= 0 && ranked[to] && el("a.button", { href: toCase(ranked[to].number) }, text);
  const list = toView("cases", { page: place >= CASES_PER_PAGE && Math.floor(place / CASES_PER_PAGE) + 1 });
  const where = el("a", { href: list }, place < 0 ? "Cases" : `Case ${count(place + 1)} of ${count(ranked.length)}`);
  return el("nav.pages", { "aria-label": "Cases" }, step(place - 1, "← Previous"), where, step(place + 1, "Next →"));
}

async function caseView() {
  const number = ids.indexOf(route.case);
  if (number < 0)
    return el(
      "p.empty",
      `This report has no case ${route.case}. `,
      el("a", { href: "#view=cases" }, "See those that it has"),
    );
  const [sheet, sample] = await Promise.all([sheetOf(number), sampleOf(number)]);
  const [source, dtype, place] = [caseText("source", number), caseText("dtype", number), sheet?.place ?? ""];
  const chip = (name, value) => el("a.chip", { href: addressOf({ view: "cases", [name]: value }) }, value);
  const chips = [
    chip("op", opOf[number]),
    chip("dtype", dtype),
    tagsIn(caseText("tags", number)).map((tag) => chip("tag", tag)),
  ];
  const ran = range(targets.length).filter((target) => outcomeOf(number, target) !== OUTCOME.absent);
  const left = el(
    "p.faint",
    `This report leaves out the case's ${sheet ? "tensors" : "YAML and tensors"}, to stay small. The command below shows them.`,
  );
  const written = sheet?.yaml && [el("h2", "YAML", el("span.faint", place)), copyable(sheet.yaml, "the YAML")];
  return [
    el("div.heading", el("h1.id", caseName(number)), neighbours(number)),
    el("p.description", caseText("description", number)),
    el("p.facts", chips, source && el("span", "Source: ", outsideLink(source))),
    checkTable(number),
    await targetAccounts(number, place),
    sample ? valuesSection(sample, dtype) : [el("h2", "Values"), left],
    el(
      "div.halves",
      sample && el("section", inputsSection(sample)),
      el(
        "section",
        written,
        el("h2", "Run it again"),
        copyable(commandFor("run", number, place, ran), "the run command"),
      ),
    ),
  ];
}
