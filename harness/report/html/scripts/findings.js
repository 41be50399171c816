// Rows grouped by cause: the baseline's finding, else the target, operator, verdict, kind of check and exception.

const FINDINGS_PER_PAGE = 50;

function firstPlaces(texts) {
  const places = new Map(texts.map((text, place) => [text, place]).reverse());
  return texts.map((text) => places.get(text));
}

const [checkKindCodes, errorKindCodes] = [checkKinds, errorKinds].map(firstPlaces);

function findingsOf(selection) {
  if (selection.findings) return selection.findings;
  const groups = new Map();
  const opCodes = new Map(CHOICES.op[1].map((op, code) => [op, code]));
  const noFinding = head.rows.finding.indexOf("");
  for (const number of selection.cases) {
    for (let row = firstRow[number]; row < firstRow[number + 1]; row++) {
      const status = statusOf(row);
      if (!status.heading || !selection.matches[row]) continue;
      // Numbers as keys: strings would take most of the time of a large run.
      let key = -1 - rows.finding[row];
      if (rows.finding[row] === noFinding) {
        key = opCodes.get(opOf[number]) * targets.length + rows.target[row];
        key = (key * checkKinds.length + checkKindCodes[rows.check[row]]) * OUTCOMES.length + rows.verdict[row];
        key = key * errorKinds.length + (verdictOf(row) === OUTCOME.raised ? errorKindCodes[rows.message[row]] : 0);
        key = key * head.rows.resembles.length + rows.resembles[row];
      }
      key = key * STATUSES.length + status.rank;
      if (!groups.has(key)) groups.set(key, newGroup(number, row));
      addToGroup(groups.get(key), number, row);
    }
  }
  const order = descending((group) => [-group.status.rank, group.urgency, gravity(group.verdict), group.cases]);
  return (selection.findings = [...groups.values()].sort(order));
}

const IMPACTS = ["low", "medium", "high"];

/** Highest for what is far off on ordinary input. A retreat has no impact, nor has a row of an old run. */
function urgencyOf(row) {
  const impact = rowText("impact", row) || "medium";
  return IMPACTS.indexOf(impact) + (impact === "high" && verdictOf(row) === OUTCOME.wrong ? 1 : 0);
}

function newGroup(number, row) {
  const sets = { ops: new Set(), targets: new Set(), checks: new Set(), dtypes: new Set(), verdicts: new Set() };
  const [id, status, verdict] = [rowText("finding", row), statusOf(row), verdictOf(row)];
  return { id, status, verdict, urgency: urgencyOf(row), example: { number, row }, cases: 0, last: -1, ...sets };
}

function addToGroup(group, number, row) {
  if (group.last !== number) {
    group.last = number;
    group.cases++;
    group.ops.add(opOf[number]);
    group.dtypes.add(cases.dtype[number]);
  }
  group.targets.add(rows.target[row]);
  group.verdicts.add(verdictOf(row));
  group.checks.add(rows.check[row]);
  const urgency = urgencyOf(row);
  if (urgency > group.urgency || (urgency === group.urgency && verdictOf(row).rank > group.verdict.rank))
    Object.assign(group, { urgency, verdict: verdictOf(row), example: { number, row } });
}

function filtersFor({ id, status, example: { number, row } }) {
  if (id) return { finding: id, status: status.name };
  const [target, verdict, check] = [rowText("target", row), rowText("verdict", row), checkKinds[rows.check[row]]];
  const error = verdict === "raised" && errorKinds[rows.message[row]];
  const finding = head.rows.finding.length > 1 && NO_FINDING;
  return { op: opOf[number], target, check, verdict, status: status.name, finding, error };
}

function listed(names, most) {
  return names.length > most
    ? `${names.slice(0, most - 1).join(", ")} and ${names.length - most + 1} more`
    : names.join(", ");
}

const DEPENDENCIES = { cpu: " It depends on the CPU.", chance: " It does not happen on every run." };

/** In a diff, what the row was in the earlier run. */
function earlierState(number, row) {
  const earlier = rowsOn(number, head.rows.target.indexOf(targets[rows.target[row]].earlier));
  if (!earlier.length) return "The later run has no such check. ";
  const checks = earlier.map((other) => rowText("check", other));
  const worst = earlier.find((other) => verdictOf(other) === outcomeOf(number, rows.target[other])) ?? earlier[0];
  const was = [...checks, rowText("check", row)].includes("call")
    ? worst
    : earlier[checks.indexOf(rowText("check", row))];
  if (was === undefined) return "The earlier run has no such check. ";
  const errors = [was, row].map((one) => rowNumber("max_abs_error", one));
  const growth =
    !errors.includes(null) && `; the error went from ${errors.map((error) => withDigits(error, 2)).join(" to ")}`;
  return `Before: ${verdictOf(was).word}${growth || ""}. `;
}

/** Why a row has its status, and its finding's reason and link. */
function explanation(number, row) {
  const resembled = rowText("resembles", row);
  const { reason, link, depends_on: dependency } = knownFindings.get(rowText("finding", row) || resembled) ?? {};
  const isNew = statusOf(row).name === "new";
  const parts = present([
    about.diff && statusOf(row).heading && earlierState(number, row),
    isNew && !fails(verdictOf(row)) && el("strong", "The baseline knew this to pass. "),
    isNew && fails(verdictOf(row)) && reason && el("strong", resembled ? "Resembles a known fault: " : "Not as known: "),
    reason,
    DEPENDENCIES[dependency],
    link && [" ", outsideLink(link)],
  ]);
  return parts.length > 0 && el("p.reason", parts);
}

async function findingItem(group) {
  const { number, row } = group.example;
  const names = (codes, texts) => [...codes].map((code) => texts[code]);
  const title = [el("strong", listed(names(group.targets, head.rows.target), 3)), " ", listed([...group.ops], 4)];
  const facts = [
    listed(names(group.checks, head.rows.check), 4),
    names(group.dtypes, head.cases.dtype).sort().join(", "),
    ...present([rowText("impact", row) && `${rowText("impact", row)} impact`]),
  ];
  const difference = differenceText(await detailOf(number, row));
  const filters = filtersFor(group);
  const example = el("a", { href: toCase(number, filters) }, caseName(number));
  return el(
    "li.finding",
    el(
      "span.verdict",
      OUTCOMES.filter((outcome) => group.verdicts.has(outcome))
        .reverse()
        .map(badge),
      group.status.name !== "known" && statusFlag(group.status),
    ),
    el(
      "div",
      el("p.title", el("a", { href: toView("cases", filters) }, title), el("span.faint", facts.join(" · "))),
      explanation(number, row),
      el("p.example", difference && el("span", difference), example),
    ),
    el("a.size", { href: toView("cases", filters), tabindex: -1 }, counted(group.cases, "case")),
  );
}

const findingList = async (groups) => el("ul.findings", await Promise.all(groups.map(findingItem)));

async function findingsView(selection) {
  const all = findingsOf(selection);
  if (!selection.cases.length) return nothingMatches(selection);
  if (!all.length) return el("p.empty", `No findings among ${counted(selection.cases.length, "case")}.`);
  const [shown, pages] = paged(all, FINDINGS_PER_PAGE);
  const sections = [...groupedBy(shown, (group) => group.status)].map(async ([status, groups]) => {
    const total = all.filter((group) => group.status === status).length;
    return [el("h2", status.heading, el("span.faint", counted(total, "finding"))), await findingList(groups)];
  });
  return [await Promise.all(sections), pages];
}
