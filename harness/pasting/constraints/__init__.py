"""Reads what a problem says of its inputs, and tells whether an input keeps to it."""
