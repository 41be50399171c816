// The run as columns of numbers, and what follows from them. Cases, rows and targets are named by their place.

const head = await unpackJson("head");
const { about, ids } = head;
const { targets } = about;

async function unpackColumns(prefix, names, length) {
  const columns = await Promise.all(names.map((name) => unpackIntegers(`${prefix}.${name}`, length)));
  return Object.fromEntries(names.map((name, place) => [name, columns[place]]));
}

const cases = await unpackColumns("case", [...Object.keys(head.cases), "rows", "sheet", "samples"], ids.length);
const firstRow = new Uint32Array(ids.length + 1);
cases.rows.forEach((length, number) => (firstRow[number + 1] = firstRow[number] + length));
const rows = await unpackColumns("row", [...Object.keys(head.rows), ...head.numbers], firstRow[ids.length]);

const caseText = (name, number) => head.cases[name][cases[name][number]];
const rowText = (name, row) => head.rows[name][rows[name][row]];
const rowNumber = (name, row) => magnitude(rows[name][row]);
const tagsIn = (text) => text.split("\n").filter(Boolean);
const opOf = ids.map((id) => id.split("/", 1)[0]);

const verdictByCode = head.rows.verdict.map((name) => OUTCOME[name]);
const statusByCode = head.rows.status.map((name) => STATUSES.find((status) => status.name === name));
const verdictOf = (row) => verdictByCode[rows.verdict[row]];
const statusOf = (row) => statusByCode[rows.status[row]];
const rowsOf = (number) => range(cases.rows[number]).map((place) => firstRow[number] + place);
const rowsOn = (number, target) => rowsOf(number).filter((row) => rows.target[row] === target);

/** A call that gave no result stands where y would. */
const forwardCheck = Math.max(head.rows.check.indexOf("y"), head.rows.check.indexOf("call"));
const subjectByCode = head.rows.check.map((name, code) => (name === "call" || name === "y" ? forwardCheck : code));

// What rows of one cause share: `grad` of `grad:x`, and an exception's first words without their numbers.
const checkKinds = head.checks.map(({ kind, name }) => (kind === "output" ? name : kind));
const errorKinds = head.rows.message.map((text) => firstLine(text).replace(/\b\d+/g, "N").slice(0, 80));

// By case and target.
const outcomeRanks = new Uint8Array(ids.length * targets.length);
const alarms = new Uint8Array(outcomeRanks.length);
const outcomeOf = (number, target) => OUTCOMES[outcomeRanks[number * targets.length + target]];
const isAlarming = (number, target) => alarms[number * targets.length + target] === 1;

function deriveOutcomes() {
  const lacks = new Uint8Array(outcomeRanks.length);
  for (let number = 0; number < ids.length; number++) {
    for (let row = firstRow[number]; row < firstRow[number + 1]; row++) {
      const place = number * targets.length + rows.target[row];
      const verdict = verdictOf(row);
      outcomeRanks[place] = Math.max(outcomeRanks[place], verdict.rank);
      if (verdict === OUTCOME.unsupported) lacks[place] = 1;
      if (statusOf(row).alarming) alarms[place] = 1;
    }
  }
  lacks.forEach((lacking, place) => {
    if (lacking && isOk(OUTCOMES[outcomeRanks[place]])) outcomeRanks[place] = OUTCOME.partial.rank;
  });
}
deriveOutcomes();

const verdictsSeen = new Uint16Array(head.rows.check.length);
const bitsOf = (test) => OUTCOMES.filter(test).reduce((bits, outcome) => bits | (1 << outcome.rank), 0);
const FAILING_BITS = bitsOf(fails);
const ACCEPTED_BITS = bitsOf(isOk);

/** For each check of a case, the verdicts that targets reached, as bits. Valid until the next call. */
function verdictBits(number) {
  verdictsSeen.fill(0);
  for (let row = firstRow[number]; row < firstRow[number + 1]; row++) {
    const verdict = verdictOf(row) === OUTCOME.negligible ? OUTCOME.pass : verdictOf(row);
    verdictsSeen[subjectByCode[rows.check[row]]] |= (1 << verdict.rank) & (FAILING_BITS | ACCEPTED_BITS);
  }
  return verdictsSeen;
}

const disagree = (number) => verdictBits(number).some((bits) => bits & (bits - 1));

/** The only target that fails a case, if another gets right what it gets wrong; else -1. */
function loneFailure(number) {
  const failing = range(targets.length).filter((target) => fails(outcomeOf(number, target)));
  const shown = failing.length === 1 && verdictBits(number).some((bits) => bits & FAILING_BITS && bits & ACCEPTED_BITS);
  return shown ? failing[0] : -1;
}

const knownFindings = new Map(about.runs.flatMap((run) => Object.entries(run.findings)));
const sheetOf = (number) => unpackItem("sheet", cases.sheet[number], number);

/** A row's whole message and its worst element, as far as the page holds them. */
async function detailOf(number, row) {
  const [message, index, got, want] = (await sheetOf(number))?.rows[row - firstRow[number]] ?? [
    rowText("message", row),
  ];
  return { message, worst: got && { index, got: parsed(got), want: parsed(want) } };
}
