"""A front end runs each use case inside a `Job`, by which it can cancel that one alone."""

from harness.judge.job import Job

__all__ = ["Job"]
