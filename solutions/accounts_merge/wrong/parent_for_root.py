"""Your answers match code that files each address under its account's parent.
After several merges, is a parent always the root?
"""

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        owner: dict[str, int] = {}
        for index, account in enumerate(accounts):
            for email in account[1:]:
                if email in owner:
                    parent[find(index)] = find(owner[email])
                else:
                    owner[email] = index
        groups = defaultdict(list)
        for email in sorted(owner):
            groups[parent[owner[email]]].append(email)
        return [[accounts[root][0], *groups[root]] for root in groups]
