"""A trace as one self-contained page."""

from harness.trace.page.document import render

__all__ = ["render"]
