"""Each command parses its arguments, calls a use case and shows the result."""
