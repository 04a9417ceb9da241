"""A trace as one self-contained page."""

from harness.trace.page.document import THEME, render, script_hash

__all__ = ["THEME", "render", "script_hash"]
