"""Merge overlapping sets

Keep a list of people, no two of whom share an address. A new account swallows every
person that it overlaps, and the result joins the list, so that stays true. Each account
is compared with every person, though it overlaps few of them.

Time O(n·e + e log e), for n accounts and e addresses in all: each account is checked
against up to e addresses, and then they are sorted.
Space O(e): the sets of addresses.
"""


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: list[tuple[str, set[str]]] = []
        for name, *emails in accounts:
            merged, others = set(emails), []
            for other, known in people:
                if known.isdisjoint(emails):
                    others.append((other, known))
                else:
                    merged |= known
            people = [*others, (name, merged)]
        return [[name, *sorted(known)] for name, known in people]
