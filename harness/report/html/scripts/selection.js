// Apply the filters: a row matches if it and its case meet them all, and a case if any of its rows does.

/** For each word of the search, where it occurs among the distinct texts. */
function searchedWords(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const reasons = head.rows.finding.map((id) => `${id} ${knownFindings.get(id)?.reason ?? ""}`);
  return words.map((word) => {
    const within = (texts) => texts.map((text) => text.toLowerCase().includes(word));
    const [id, description, tags] = [ids, head.cases.description, head.cases.tags].map(within);
    const [message, api, finding] = [head.rows.message, head.rows.api, reasons].map(within);
    return {
      inCase: (number) => id[number] || description[cases.description[number]] || tags[cases.tags[number]],
      inRow: (row) => message[rows.message[row]] || api[rows.api[row]] || finding[rows.finding[row]],
    };
  });
}

function rowTests({ target, verdict, status, check, finding, error }) {
  function where(column, allows) {
    const [allowed, codes] = [head.rows[column].map(allows), rows[column]];
    return (row) => allowed[codes[row]];
  }
  return present([
    target && where("target", (name) => name === target),
    verdict && where("verdict", (name) => name === verdict || (verdict === "failing" && fails(OUTCOME[name]))),
    status && where("status", (name) => name === status),
    check && where("check", (name, code) => name === check || checkKinds[code] === check),
    finding && where("finding", (id) => (id || NO_FINDING) === finding),
    error && where("message", (_, code) => errorKinds[code] === error),
  ]);
}

function caseTests({ op, dtype, tag, only, target }) {
  const tagged = head.cases.tags.map((text) => tagsIn(text).includes(tag));
  const isAsked = (lone) => lone >= 0 && (!target || targets[lone].column === target);
  return present([
    op && ((number) => opOf[number] === op),
    dtype && ((number) => caseText("dtype", number) === dtype),
    tag && ((number) => tagged[cases.tags[number]]),
    only === "disagree" && disagree,
    only === "one-fails" && ((number) => isAsked(loneFailure(number))),
  ]);
}

const NO_FINDING = "none";
let lastSelection = {};

/** `cases` lists those that match; `matches` is 1 for each row that does. */
function select(filters) {
  const key = addressOf(filters);
  if (lastSelection.key === key) return lastSelection;
  const [ofCase, ofRow, words] = [caseTests(filters), rowTests(filters), searchedWords(filters.q ?? "")];
  const selection = { key, cases: [], matches: new Uint8Array(rows.verdict.length), filtered: key !== "#" };
  for (let number = 0; number < ids.length; number++) {
    if (!ofCase.every((test) => test(number))) continue;
    const tests = words.length
      ? [...ofRow, ...words.filter((word) => !word.inCase(number)).map((word) => word.inRow)]
      : ofRow;
    let any = false;
    for (let row = firstRow[number]; row < firstRow[number + 1]; row++) {
      let passed = 0;
      while (passed < tests.length && tests[passed](row)) passed++;
      if (passed === tests.length) any = selection.matches[row] = 1;
    }
    if (any) selection.cases.push(number);
  }
  return (lastSelection = selection);
}
