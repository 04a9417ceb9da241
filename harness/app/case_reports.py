"""A judged case, as front ends get it. Apart from `results`, so that lists load no judge."""

from harness.judge.case_report import CaseReport, Value

__all__ = ["CaseReport", "Value"]
