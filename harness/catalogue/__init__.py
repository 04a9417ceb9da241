"""Which problems there are."""
