"""What a page needs in order to show a trace inside itself, and to look like it."""

from harness.trace.page import THEME, script_hash

__all__ = ["THEME", "script_hash"]
