// Draw the view that the URL names, and keep the two in step.

const VIEWS = new Map([
  ["", { title: "Overview", draw: overview, ignores: [] }],
  ["findings", { title: "Findings", draw: findingsView, ignores: [] }],
  ["cases", { title: "Cases", draw: casesView, ignores: [] }],
  ["porting", { title: "Porting", draw: portingView, ignores: ROW_FILTERS }],
  ["run", { title: about.diff ? "Runs" : "Run", draw: aboutView }],
]);
const main = find("main");
let drawings = 0;

function currentView() {
  if (route.case) return { title: route.case, draw: caseView };
  return VIEWS.get(route.view) ?? VIEWS.get("");
}

/** Resolves to false if a later view overtook this one. */
async function draw() {
  const turn = ++drawings;
  route = readRoute();
  const view = currentView();
  main.setAttribute("aria-busy", true);
  find("#filters").hidden = !view.ignores;
  if (view.ignores) showFilters(view.ignores);
  const ignored = Object.fromEntries((view.ignores ?? []).map((name) => [name, ""]));
  const content = await view.draw(select({ ...currentFilters(), ...ignored }), go);
  if (turn !== drawings) return false;
  const tabs = [...VIEWS].map(([name, other]) =>
    el("a", { href: toView(name), "aria-current": other === view && "page" }, other.title),
  );
  replace(find("header nav"), tabs);
  const focused = document.activeElement.id;
  replace(main, content);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  find("#gate").hidden = Boolean(route.case);
  document.title = `${view.title} · ${GATE[about.outcome][2]} · opconform`;
  main.setAttribute("aria-busy", false);
  main.dataset.address = location.hash;
  return true;
}

const rememberScroll = () => history.replaceState({ scrolled: scrollY }, "");

/** For controls, which keep the focus. Links change the fragment by themselves. */
function go(address, inPlace = false) {
  rememberScroll();
  history[inPlace ? "replaceState" : "pushState"](null, "", address);
  draw();
}

async function arrive() {
  if (!(await draw())) return;
  main.focus({ preventScroll: true });
  scrollTo(0, history.state?.scrolled ?? 0);
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

history.scrollRestoration = "manual";
addEventListener("click", (event) => event.target.closest("a") && rememberScroll());
addEventListener("hashchange", arrive);
find("#theme").addEventListener("click", switchTheme);
find("#skip").addEventListener("click", () => main.focus());
buildFilters(go);
showGate();
await draw();
