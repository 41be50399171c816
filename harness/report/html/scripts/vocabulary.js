// Verdicts and statuses. Each has a sign and a word, so that colour is never the only cue.

/** What a case came to on a target: its worst verdict, or `partial`. From the least telling to the worst. */
const OUTCOMES = [
  ["absent", "·", "none", "not run", "The target was not given this case."],
  ["unsupported", "–", "none", "unsupported", "The framework has no such operator, attribute, dtype or storage."],
  ["pass", "✓", "good", "pass", "Within the derived error bound."],
  ["alternative", "◇", "other", "alternative", "Other behaviour that the case or operator names as defensible."],
  ["negligible", "≃", "good", "negligible", "Some elements are outside their bounds, by too little for a sum to notice."],
  ["partial", "◐", "partial", "in part", "What ran is ok, but other checks, such as gradients, are unsupported."],
  ["inconclusive", "?", "unsure", "inconclusive", "Inside the bound, but the input is too ill-conditioned to tell."],
  ["imprecise", "≈", "mild", "imprecise", "Outside the bound, though still near; or a zero has the wrong sign."],
  ["wrong", "✕", "severe", "wrong", "Far off; a wrong NaN, shape or dtype; a missing result; a modified input."],
  ["raised", "!", "severe", "raised", "An exception on valid input."],
  ["crash", "✸", "fatal", "crash", "The process died."],
  ["timeout", "◷", "fatal", "timeout", "The process hung."],
].map(([name, sign, tone, word, meaning], rank) => ({ name, sign, tone, word, meaning, rank }));

const OUTCOME = Object.fromEntries(OUTCOMES.map((outcome) => [outcome.name, outcome]));
/** For ranking: an exception is no worse than a wrong value, nor a hang than a crash. */
const gravity = (outcome) => OUTCOMES.findIndex((other) => other.tone === outcome.tone);
const fails = (outcome) => outcome.rank >= OUTCOME.imprecise.rank;

const isOk = (outcome) => [OUTCOME.pass, OUTCOME.alternative, OUTCOME.negligible].includes(outcome);

/** What a verdict's word alone does not tell, by the row's `cause`. */
const CAUSES = {
  bias: "biased",
  zero_sign: "a zero's sign",
  unequal_derivatives: "unequal derivatives",
  shape: "wrong shape",
  dtype: "wrong dtype",
  missing: "missing result",
  extra: "extra result",
  modified: "modified input",
  eager: "not as in eager mode",
  accepted: "took invalid input",
};

/** In the order in which findings are listed. The later ones belong to a diff. */
const STATUSES = [
  { name: "new", heading: "New", alarming: true },
  { name: "regression", heading: "Regressions", flag: "worse", alarming: true },
  { name: "fixed", heading: "Fixed" },
  { name: "fix", heading: "Fixes" },
  { name: "changed", heading: "Changed" },
  { name: "known", heading: "Known" },
  { name: "ok" },
].map((status, rank) => ({ ...status, rank }));

const GATE = {
  ok: ["✓", "good", "Passed"],
  new_failures: ["✕", "severe", "Failed"],
  incomplete: ["!", "mild", "Incomplete"],
  no_regressions: ["✓", "good", "No regressions"],
  regressions: ["✕", "severe", "Regressions"],
};
