"""`drill`: short exercises, each of which is checked."""
