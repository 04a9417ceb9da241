"""Search for each query

Course u must come before v exactly when arrows lead from u to v. So search from u, with
a set of seen courses so that chains which meet are followed only once. This is fine for
a few queries, but with many the same searches are repeated.

Time O(q·(n + p)), for q queries, n courses and p pairs: a whole search for each query.
Space O(n + p): the lists of followers, and one search.
"""


class Solution:
    def checkIfPrerequisite(
        self,
        numCourses: int,
        prerequisites: list[list[int]],
        queries: list[list[int]],
    ) -> list[bool]:
        followers: list[list[int]] = [[] for _ in range(numCourses)]
        for first, second in prerequisites:
            followers[first].append(second)

        def leads(start: int, goal: int) -> bool:
            seen, stack = {start}, [start]
            while stack:
                for later in followers[stack.pop()]:
                    if later == goal:
                        return True
                    if later not in seen:
                        seen.add(later)
                        stack.append(later)
            return False

        return [leads(u, v) for u, v in queries]
