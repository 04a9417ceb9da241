"""Calls that have several right answers, and how often each must come where they are random."""
