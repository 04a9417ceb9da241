"""Your answers match code that moves one person to their new friend's group. What
becomes of the people whom they knew before?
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
                parent[x] = find(y)
                groups -= 1
                if groups == 1:
                    return time
        return -1
