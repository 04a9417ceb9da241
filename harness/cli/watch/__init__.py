"""`check --watch`: a pane that takes keys at a terminal, and elsewhere a log of verdicts."""
