"""Union-find, in order of time

Groups only merge, so keep them from one log to the next. Following parent from a person
leads to their group's root. A friendship between two different roots joins them and
leaves one group fewer, and any other changes nothing. The logs are taken in order of
time, so the one that leaves a single group gives the answer. find shortens each path
that it walks, which keeps the trees shallow.

Time O(m log m + n), for m logs and n people: the sort costs the most.
Space O(m + n): the sorted logs, and a parent for each person.
"""


class Solution:
    def earliestAcq(self, logs: list[list[int]], n: int) -> int:
        parent = list(range(n))

        def find(person: int) -> int:
            while parent[person] != person:
                parent[person] = parent[parent[person]]
                person = parent[person]
            return person

        groups = n
        for time, x, y in sorted(logs):
            if find(x) != find(y):
                parent[find(x)] = find(y)
                groups -= 1
                if groups == 1:
                    return time
        return -1
