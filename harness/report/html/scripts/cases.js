// The cases that match, the worst first.

const CASES_PER_PAGE = 100;

/** Each matching case with the matching row that speaks for it. */
function rankedCases(selection) {
  selection.ranked ??= selection.cases
    .map((number) => {
      let best = { weight: -1 };
      for (let row = firstRow[number]; row < firstRow[number + 1]; row++) {
        const weight = verdictOf(row).rank + (statusOf(row).alarming ? OUTCOMES.length : 0);
        if (selection.matches[row] && weight > best.weight) best = { number, row, weight };
      }
      return best;
    })
    .sort((one, other) => other.weight - one.weight);
  return selection.ranked;
}

function outcomeCell(number, target) {
  const outcome = outcomeOf(number, target);
  const failing = rowsOn(number, target).filter((row) => fails(verdictOf(row)));
  const checks = listed(
    failing.map((row) => rowText("check", row)),
    3,
  );
  return el("td", badge(outcome), el("small", isAlarming(number, target) && [alarmFlag(), " "], checks));
}

async function caseLine({ number, row }) {
  const plain = verdictOf(row) === OUTCOME.pass && !statusOf(row).heading;
  const difference = !plain && differenceText(await detailOf(number, row));
  const note = difference
    ? `${rowText("target", row)} ${rowText("check", row)}: ${difference}`
    : caseText("description", number);
  const name = rowHeading(el("a", { href: toCase(number) }, caseName(number)), el("small.clipped", note));
  return el(
    "tr",
    name,
    range(targets.length).map((target) => outcomeCell(number, target)),
  );
}

async function casesView(selection) {
  if (!selection.cases.length) return nothingMatches(selection);
  const [shown, pages] = paged(rankedCases(selection), CASES_PER_PAGE);
  const findings = findingsOf(selection);
  const fewFindings = selection.filtered && findings.length > 0 && findings.length <= NEWS_SHOWN;
  const more =
    findings.length > NEWS_SHOWN &&
    el("a", { href: toView("findings") }, `with ${counted(findings.length, "finding")}`);
  return [
    fewFindings && (await findingList(findings)),
    el("h2", counted(selection.cases.length, "case"), more),
    table(".cases", "Cases", ["Case", ...targets.map(targetHeading)], await Promise.all(shown.map(caseLine))),
    pages,
  ];
}
