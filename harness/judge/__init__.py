"""Error bounds and verdicts: pure functions of a call and a framework's reply."""
