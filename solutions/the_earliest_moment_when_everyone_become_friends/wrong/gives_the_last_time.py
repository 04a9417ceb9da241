"""Your answers match code that answers with the last time in the logs, if everyone is
linked by then. Were all of those friendships needed?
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
        for _, x, y in sorted(logs):
            if find(x) != find(y):
                parent[find(x)] = find(y)
                groups -= 1
                if groups == 1:
                    return max(logs)[0]
        return -1
