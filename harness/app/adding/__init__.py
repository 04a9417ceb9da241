"""Use cases that make a kata of a pasted problem, and correct it."""
