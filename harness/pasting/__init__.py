"""Reads a problem as a learner pastes it, and makes cases from what it says."""
