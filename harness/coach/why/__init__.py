"""Finds out by experiment why code fails. There is one diagnoser to a file."""
