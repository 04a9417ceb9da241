"""Every use case. Each takes source text and options, returns plain data, and prints nothing."""
