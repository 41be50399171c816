// How the run was made, and what the words mean.

const facts = (pairs) =>
  el(
    "dl.facts",
    pairs.filter(([, value]) => value).map(([name, value]) => [el("dt", name), el("dd", value)]),
  );

function runSection(run, place) {
  const { system, cpu, vector = [], cores } = run.machine;
  const lines = targets
    .filter((target) => target.run === place)
    .map(({ label, version, device, python, numpy }) =>
      el(
        "tr",
        rowHeading(label),
        [version || "did not start", device, python, numpy].map((text) => el("td", text)),
      ),
    );
  const replaced = targets
    .filter((target) => target.run === place)
    .flatMap(({ label, replaced }) => replaced.map((one) => `${label} ${one.op}: ${one.api}, in ${one.file}`));
  const list = (heading, items) =>
    items.length > 0 && [el("h2", heading), el("pre.output", { tabindex: 0 }, items.join("\n"))];
  return [
    el("h2", run.name ?? "This run"),
    facts([
      ["Command", el("code", run.command)],
      ["Started", startText(run)],
      ["Took", run.seconds.total && `${run.seconds.total.toFixed(1)} s`],
      ["Baseline", run.baseline ?? "none"],
      ["Complete", run.complete ? "yes" : "no"],
      ["Machine", separated([cpu, cores && counted(cores, "core"), vector.join(" "), system], " · ")],
      ["opconform", run.opconform],
    ]),
    table(".plain", "Targets", ["Target", "Version", "Device", "Python", "NumPy"], lines),
    list("Bindings that plug-ins replace", replaced),
    list("Problems", problemsOf(run)),
    list("Baseline entries that are needed no more", run.stale),
  ];
}

function aboutView() {
  const meanings = BAR_ORDER.map((outcome) => [badge(outcome), outcome.meaning]);
  const counting =
    "A case counts under its worst check. It passes if each check is a pass, an alternative or negligible. ";
  const rounding = "Errors and times are rounded to two digits here; results.csv has them in full.";
  return [
    about.diff?.unpaired.length > 0 &&
      el("p", `Left out, since only one run has them: ${about.diff.unpaired.join(", ")}`),
    about.runs.map(runSection),
    el("h2", "Verdicts"),
    facts(meanings),
    el("p.faint", counting, rounding),
  ];
}
