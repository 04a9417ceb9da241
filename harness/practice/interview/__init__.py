"""The questions of a strict mock, how their answers are checked, and its debrief."""
