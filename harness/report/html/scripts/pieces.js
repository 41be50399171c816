// Small parts that several views share.

const sign = (outcome) => el("span.sign", { "aria-hidden": "true" }, outcome.sign);
const badge = (outcome) => el(`span.badge.${outcome.tone}`, { title: outcome.meaning }, sign(outcome), outcome.word);
const statusFlag = (status) =>
  status.heading && el(`span.flag.${status.alarming ? "alarming" : ""}`, status.flag ?? status.name);
const ALARM = about.diff ? "regression" : "new";
const alarmFlag = () => statusFlag(STATUSES.find(({ name }) => name === ALARM));

function targetHeading({ column, version, device }) {
  const build = version ? separated([version, device !== "cpu" && device], " · ") : "did not start";
  return [el("span.name", column), el("small", build)];
}

/** An id that may wrap after its punctuation, with the expanded values set back. */
function caseName(number) {
  const [, written, expanded] = ids[number].match(/^([^[]*)(.*)$/s);
  return [written, el("span.expanded", breakable(expanded, ","))];
}

function differenceText({ message, worst }) {
  if (!worst) return firstLine(message);
  const [got, want] = contrasted(worst.got, worst.want);
  const place = worst.index === "[]" ? "" : ` at ${worst.index}`;
  return `got ${got}, want ${want}${place}${message && ` (${firstLine(message)})`}`;
}

/** The items on the page that the URL names, and the links to the other pages. */
function paged(items, size) {
  const last = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(last, Math.max(1, parseInt(route.page) || 1));
  const step = (to, text) => to >= 1 && to <= last && el("a.button", { href: changed({ page: to }) }, text);
  const steps = [step(page - 1, "← Previous"), `Page ${count(page)} of ${count(last)}`, step(page + 1, "Next →")];
  return [items.slice((page - 1) * size, page * size), last > 1 && el("nav.pages", { "aria-label": "Pages" }, steps)];
}

function nothingMatches(selection) {
  if (!selection.filtered) return el("p.empty", "This run has no results.");
  return el("p.empty", "No case matches. ", el("a", { href: addressOf({ view: route.view }) }, "Clear the filters"));
}

/** Like `Map.groupBy`, which older browsers lack. */
function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A comparison for `sort` that puts the largest keys first. */
function descending(keysOf) {
  return (one, other) => {
    const [first, second] = [keysOf(one), keysOf(other)];
    return second.reduce((order, key, place) => order || key - first[place], 0);
  };
}
