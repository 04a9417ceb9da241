"""Starting a kata, and judging its code."""
