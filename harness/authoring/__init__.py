"""Whether a kata is sound."""
