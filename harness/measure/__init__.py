"""How a solution's time and memory grow."""
