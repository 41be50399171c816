// The first screen: the gate's outcome, what is new, and the matrix.

const NEWS_SHOWN = 3;
const PROBLEMS_SHOWN = 5;

function gateSentence(findings) {
  const size = (name) => findings.filter((group) => group.status.name === name).length;
  const part = (status, text) => el("a", { href: addressOf({ view: "findings", status }) }, text);
  if (about.diff) {
    const [regressions, fixes, others] = ["regression", "fix", "changed"].map(size);
    const parts = [part("regression", `${count(regressions)} got worse`), part("fix", `${count(fixes)} got better`)];
    return ["Findings: ", separated([...parts, part("changed", `${count(others)} changed`)], ", ")];
  }
  const parts = [
    size("new")
      ? part("new", counted(size("new"), "new finding"))
      : about.outcome === "incomplete"
        ? "Nothing new so far"
        : "Nothing new",
    size("known") > 0 && part("known", `${count(size("known"))} known`),
    size("fixed") > 0 && part("fixed", `${count(size("fixed"))} fixed`),
  ];
  return separated(parts, ", ");
}

const problemsOf = (run) => [...run.problems, ...run.strict_failures.map((line) => `strict: ${line}`)];

function showGate() {
  const [glyph, tone, word] = GATE[about.outcome];
  const sizes = `${counted(ids.length, "case")} · ${counted(rows.verdict.length, "check")}`;
  const when = about.diff ? about.runs.map((run) => run.name).join(" → ") : startText(about.runs[0]);
  const problems = about.diff?.problems ?? problemsOf(about.runs[0]);
  const more = problems.length > PROBLEMS_SHOWN ? "There are more" : "In full";
  const lines = problems.slice(0, PROBLEMS_SHOWN).map((problem) => el("li", firstLine(problem)));
  find("#gate").className = tone;
  replace(
    find("#gate"),
    el("h1", el("span.sign", { "aria-hidden": "true" }, glyph), word),
    el("p.sentence", gateSentence(findingsOf(select({})))),
    el("p.sizes", `${sizes} · ${when}`),
    problems.length > 0 && el("ul.problems", lines, el("li", el("a", { href: "#view=run" }, more))),
  );
}

const startText = (run) => `${run.started.slice(0, 16).replace("T", " ")} UTC`;

async function overview(selection) {
  if (!selection.cases.length) return nothingMatches(selection);
  const news = findingsOf(selection).filter((group) => group.status.alarming);
  const rest =
    news.length > NEWS_SHOWN &&
    el("a", { href: toView("findings", { status: ALARM }) }, `see all ${count(news.length)}`);
  const scope = selection.filtered ? `the ${counted(selection.cases.length, "matching case")}` : "all cases";
  const legend = BAR_ORDER.filter((outcome) => outcomeRanks.includes(outcome.rank)).map(badge);
  return [
    news.length > 0 && [el("h2", news[0].status.heading, rest), await findingList(news.slice(0, NEWS_SHOWN))],
    el("h2", "Cases that pass", el("span.faint", `out of ${scope}, supported or not`), el("span.legend", legend)),
    matrix(selection),
  ];
}
