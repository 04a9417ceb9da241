"""What the judge and the worker agree on, beside JSON."""

# The name under which a solution's frames appear.
FILENAME = "<solution>"
# Written to the output after each request, so that prints go with their case.
END_OF_OUTPUT = b"\0\x1ekata\x1e\0"
