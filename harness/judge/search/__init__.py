"""Seeks inputs that break one solution, once it has passed the fixed cases."""
