"""Search after each friendship

Add the friendships to a graph in order of time. After each, search from person 0. If the
search reaches everyone, then any two people are linked through person 0, and this is the
first such moment. Each search starts from nothing, though only one edge is new.

Time O(m² + n), for m logs and n people: each log starts a search of all the earlier ones.
Space O(m + n): the graph.
"""


class Solution:
    def earliestAcq(self, logs: list[list[int]], n: int) -> int:
        friends: list[list[int]] = [[] for _ in range(n)]
        for time, x, y in sorted(logs):
            friends[x].append(y)
            friends[y].append(x)
            known, stack = {0}, [0]
            while stack:
                for friend in friends[stack.pop()]:
                    if friend not in known:
                        known.add(friend)
                        stack.append(friend)
            if len(known) == n:
                return time
        return -1
