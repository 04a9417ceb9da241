"""What to do next, and the record of what was done."""
