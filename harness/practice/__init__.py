"""What to do next: the workspace, the history, the schedule and the plan."""
