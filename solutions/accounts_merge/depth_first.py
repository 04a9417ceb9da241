"""Depth-first search over addresses

Make each address a node, and join every address of an account to that account's first.
That connects them as well as joining every pair would. A person is then a connected
piece of the graph, so search from each account that is not yet seen, and collect what
you reach.

Time O(e log e), for e addresses in all: the search is O(e), and sorting costs the rest.
Space O(e): the graph and the seen set.
"""

from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        graph = defaultdict(list)
        for _, first, *rest in accounts:
            for email in rest:
                graph[first].append(email)
                graph[email].append(first)
        seen, people = set(), []
        for name, first, *_ in accounts:
            if first in seen:
                continue
            seen.add(first)
            stack, found = [first], []
            while stack:
                found.append(stack.pop())
                for email in graph[found[-1]]:
                    if email not in seen:
                        seen.add(email)
                        stack.append(email)
            people.append([name, *sorted(found)])
        return people
