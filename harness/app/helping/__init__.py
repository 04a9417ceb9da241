"""Statements, lessons, and help for a learner who is stuck."""
