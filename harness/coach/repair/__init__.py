"""Searches for a small edit that makes every case pass."""
