"""Takes a pasted page apart: its prose, its examples and its stub."""
