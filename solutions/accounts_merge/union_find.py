"""Union-find over accounts

Keep the accounts in groups, as a union-find. Each one points to a parent in its group,
at first itself. find follows the parents to the root, which names the group. To merge
two groups, point one root at the other.

owner maps each address to the first account that had it. Meeting the address again
merges the two accounts' groups. Afterwards the accounts of one person share a root, so
file each address, in sorted order, under its owner's root. The map has each address
once, which removes the repeats.

    account   addresses
    0         c           owner of c is 0
    1         a           owner of a is 1
    2         c, a        merge 2 with 0, and then with 1

Time O(e log e), for e addresses in all: a few finds for each, and the sorting.
Space O(e): the owners and the groups.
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
            groups[find(owner[email])].append(email)
        return [[accounts[root][0], *groups[root]] for root in groups]
