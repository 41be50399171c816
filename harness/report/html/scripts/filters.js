// The filter bar. It is built once, so that typing in it never loses the focus.

const distinct = (values) => [...new Set(values)].filter(Boolean).sort();

const CHOICES = {
  op: ["Operator", distinct(opOf)],
  target: ["Target", targets.map((target) => target.column)],
  dtype: ["Dtype", distinct(head.cases.dtype)],
  tag: ["Tag", distinct(head.cases.tags.flatMap(tagsIn))],
  verdict: ["Verdict", ["failing", ...head.rows.verdict]],
  status: ["Status", about.diff ? ["regression", "fix", "changed"] : ["new", "known", "fixed", "ok"]],
};
const RELATIONS = { disagree: "Frameworks disagree", "one-fails": "Only one fails" };
const ROW_FILTERS = ["target", "verdict", "status", "only", "check", "finding", "error"];

function buildFilters(go) {
  const form = find("#filters");
  let typing = false; // the letters of one search make one step of the history
  function search({ target }) {
    go(changed({ q: target.value }), typing);
    typing = true;
  }
  addEventListener("popstate", () => (typing = false));
  const hint = { placeholder: "Search (press /)", "aria-label": "Search" };
  const box = el("input", { type: "search", name: "q", ...hint, input: search, blur: () => (typing = false) });
  const menus = Object.entries(CHOICES).map(([name, [label, values]]) => {
    const options = [el("option", { value: "" }, label), values.map((value) => el("option", { value }, value))];
    const change = ({ target }) => go(changed({ [name]: target.value }));
    return el("select", { name, "aria-label": label, change }, options);
  });
  const toggles = Object.entries(RELATIONS).map(([value, label]) => {
    const click = () => go(changed({ only: route.only === value ? "" : value }));
    return el("button", { type: "button", name: "only", value, click }, label);
  });
  replace(form, box, menus, targets.length > 1 && toggles, el("span.chips"));
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || form.hidden || event.target.matches("input")) return;
    event.preventDefault();
    box.focus();
  });
}

/** Set the controls from the URL. Filters that have no control, or no such choice, show as links that remove them. */
function showFilters(ignored) {
  const form = find("#filters");
  for (const control of form.elements) {
    const value = route[control.name] ?? "";
    control.hidden = ignored.includes(control.name);
    if (control.name === "only") control.setAttribute("aria-pressed", value === control.value);
    else if (control.value !== value) control.value = value;
    control.classList.toggle("active", control.name !== "only" && value !== "");
  }
  const active = FILTERS.filter((name) => route[name] && !ignored.includes(name));
  const hasControl = (name) => name === "q" || name === "only" || CHOICES[name]?.[1].includes(route[name]);
  const chip = (name) => el("a.button.active", { href: changed({ [name]: "" }) }, `${name}: ${route[name]} ✕`);
  const clear = active.length > 0 && el("a", { href: addressOf({ view: route.view }) }, "Clear");
  replace(form.querySelector(".chips"), active.filter((name) => !hasControl(name)).map(chip), clear);
}
