// What changes when an operator moves from one target to another.

const REFERENCE = -1; // in place of a target: it declares nothing and passes everything
const LACKS_SHOWN = 3;
const sideName = (side) => (side === REFERENCE ? "the reference" : targets[side].column);
const bindingsOf = (side, op) =>
  side !== REFERENCE && Object.hasOwn(targets[side].bindings, op) ? targets[side].bindings[op] : [];
const sideOutcome = (number, side) => (side === REFERENCE ? OUTCOME.pass : outcomeOf(number, side));
const sideRan = (number, side) => sideOutcome(number, side).rank > OUTCOME.unsupported.rank;

/** The first line of each row's message that has this verdict, by what tells one such row from another. */
function sideMessages(number, side, verdict) {
  const found = side === REFERENCE ? [] : rowsOn(number, side).filter((row) => verdictOf(row) === verdict);
  const messageOf = (row) => firstLine(rowText("message", row));
  return new Map(found.map((row) => [rowText("alternative", row) || messageOf(row), messageOf(row)]));
}

function change(kind, side, text, link) {
  return el(
    "li",
    el(`span.kind.${kind}`, kind),
    el("span", el("strong", `${sideName(side)}: `), text, link && [" ", link]),
  );
}

function caseLink(size, op, side, verdict) {
  return el("a", { href: toView("cases", { op, target: sideName(side), verdict }) }, counted(size, "case"));
}

function ownConventions(op, side, other) {
  const declared = (one) => distinct(bindingsOf(one, op).flatMap((binding) => binding.conventions));
  return declared(side)
    .filter((name) => !declared(other).includes(name))
    .map((name) => {
      const following = bindingsOf(side, op).filter((binding) => binding.conventions.includes(name));
      const scope = following.length < bindingsOf(side, op).length && [
        " Only in ",
        el("code", following.map(({ api }) => api).join(", ")),
        ".",
      ];
      return change("convention", side, [about.runs[targets[side].run].conventions[op]?.[name] ?? name, scope]);
    });
}

/** The messages of a verdict on one side that the other side, which ran the case, does not share; the commonest first. */
function ownMessages(numbers, side, other, verdict) {
  const own = numbers
    .filter((number) => sideRan(number, other))
    .flatMap((number) => {
      const messages = sideMessages(number, side, verdict);
      if (!messages.size) return [];
      const shared = sideMessages(number, other, verdict);
      const bothLack = verdict === OUTCOME.unsupported && shared.size && sideRan(number, side);
      return bothLack ? [] : [...messages].filter(([key]) => !shared.has(key)).map(([, message]) => message);
    });
  const sizes = [...groupedBy(own, (message) => message)].map(([message, all]) => [message, all.length]);
  return sizes.sort((one, other) => other[1] - one[1]);
}

function ownAlternatives(op, numbers, side, other) {
  return ownMessages(numbers, side, other, OUTCOME.alternative).map(([message, size]) =>
    change("alternative", side, message, caseLink(size, op, side, "alternative")),
  );
}

const lackText = (message) =>
  el("span", { title: message }, message.length > 140 ? `${message.slice(0, 140)}…` : message);

function lacks(op, numbers, side, other) {
  const all = ownMessages(numbers, side, other, OUTCOME.unsupported);
  const items = all
    .slice(0, LACKS_SHOWN)
    .map(([message, size]) =>
      change("unsupported", side, lackText(message), caseLink(size, op, side, "unsupported")),
    );
  return [
    items,
    all.length > LACKS_SHOWN && change("unsupported", side, `${counted(all.length - LACKS_SHOWN, "other reason")}.`),
  ];
}

function failsAlone(number, side, other) {
  if (!fails(sideOutcome(number, side))) return false;
  const subjects = (one, test) =>
    rowsOn(number, one)
      .filter((row) => test(verdictOf(row)))
      .map((row) => subjectByCode[rows.check[row]]);
  const accepted = subjects(other, (verdict) => ACCEPTED_BITS & (1 << verdict.rank));
  return other === REFERENCE || subjects(side, fails).some((subject) => accepted.includes(subject));
}

function ownFailures(op, numbers, side, other) {
  const size = numbers.filter((number) => failsAlone(number, side, other)).length;
  return (
    size > 0 && change("fails", side, `fails where ${sideName(other)} passes.`, caseLink(size, op, side, "failing"))
  );
}

function portingLine(op, numbers, from, to) {
  const bothWays = (differences) => [differences(from, to), differences(to, from)];
  const bound = [from, to].every((side) => side === REFERENCE || bindingsOf(side, op).length);
  const changes = present([
    bound && bothWays((side, other) => ownConventions(op, side, other)),
    bothWays((side, other) => ownAlternatives(op, numbers, side, other)),
    lacks(op, numbers, to, from),
    bothWays((side, other) => ownFailures(op, numbers, side, other)),
  ]);
  const compared = numbers.filter((number) => sideRan(number, from) && sideRan(number, to)).length;
  const same = compared ? `Nothing, in the ${counted(compared, "case")} that both ran.` : "No case ran on both.";
  const calls = (side) =>
    distinct(bindingsOf(side, op).map(({ api }) => api)).join(", ") || (side === REFERENCE ? op : "none");
  const name = rowHeading(
    el("a", { href: toView("cases", { op }) }, op),
    el("small", el("code", breakable(calls(from), ".")), el("code", "→ ", breakable(calls(to), "."))),
  );
  const semantic = changes.some((item) => item.querySelector(".convention, .alternative"));
  const line = el("tr", name, el("td", changes.length ? el("ul.changes", changes) : el("span.faint", same)));
  return { line, keys: [semantic, changes.length > 0] };
}

function portingView(selection, go) {
  if (!selection.cases.length) return nothingMatches(selection);
  const sides = [REFERENCE, ...range(targets.length)];
  const named = (name) => sides.find((side) => sideName(side) === name);
  const from = named(route.from) ?? (targets.length > 1 ? 0 : REFERENCE);
  const to = named(route.to) ?? sides.find((side) => side !== REFERENCE && side !== from) ?? REFERENCE;
  const menu = (name, chosen) => {
    const options = sides.map((side) =>
      el("option", { value: sideName(side), selected: side === chosen }, sideName(side)),
    );
    const pick = ({ target }) => go(changed({ from: sideName(from), to: sideName(to), [name]: target.value }));
    return el("label", name, el("select", { id: name, change: pick }, options));
  };
  const lines = [...groupedBy(selection.cases, (number) => opOf[number])].map(([op, numbers]) =>
    portingLine(op, numbers, from, to),
  );
  const swap = el("a", { href: changed({ from: sideName(to), to: sideName(from) }) }, "swap");
  return [
    el("h2", "Porting", menu("from", from), menu("to", to), swap),
    el("p.faint", "Conventions are documented behaviour that an adapter declares. The rest is what this run saw."),
    table(
      ".porting",
      "Porting",
      ["Operator", "What changes"],
      lines.sort(descending(({ keys }) => keys)).map(({ line }) => line),
    ),
  ];
}
