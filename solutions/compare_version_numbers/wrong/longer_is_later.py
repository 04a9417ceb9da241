"""Your answers match code that calls the longer version the later when the shared
revisions agree. What if its extra revisions are all zero?
"""


class Solution:
    def compareVersion(self, version1: str, version2: str) -> int:
        first = [int(revision) for revision in version1.split(".")]
        second = [int(revision) for revision in version2.split(".")]
        return (first > second) - (first < second)
