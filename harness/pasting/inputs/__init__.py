"""Makes inputs that keep to the constraints."""
