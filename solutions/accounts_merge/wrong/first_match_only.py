"""Your answers match code that adds an account to the first person that it overlaps,
and stops there.
What if it also shares an address with a second?
"""


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: list[tuple[str, set[str]]] = []
        for name, *emails in accounts:
            for _, known in people:
                if not known.isdisjoint(emails):
                    known.update(emails)
                    break
            else:
                people.append((name, set(emails)))
        return [[name, *sorted(known)] for name, known in people]
