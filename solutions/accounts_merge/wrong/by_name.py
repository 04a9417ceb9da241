"""Your answers match code that merges all the accounts that have the same name.
What shows that two people called Bo are one person?
"""

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: defaultdict[str, set[str]] = defaultdict(set)
        for name, *emails in accounts:
            people[name].update(emails)
        return [[name, *sorted(known)] for name, known in people.items()]
