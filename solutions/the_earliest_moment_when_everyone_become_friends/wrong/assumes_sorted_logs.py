"""Your answers match code that takes the logs in the order given. What does the
statement promise about their times?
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
        for time, x, y in logs:
            if find(x) != find(y):
                parent[find(x)] = find(y)
                groups -= 1
                if groups == 1:
                    return time
        return -1
