"""Try every route

Follow every route out of node k that repeats no node, and keep the earliest time at
which each node is reached. A quickest route never needs to repeat a node, so none is
missed. But a route is followed to its end even when it is already later than a known
one.

Time O(n!·e), for n nodes and e links: routes can take the nodes in any order.
Space O(n²): a set of nodes for each nested call.
"""


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival: dict[int, int] = {}

        def send(node: int, time: int, route: set[int]) -> None:
            arrival[node] = min(time, arrival.get(node, time))
            for u, v, delay in times:
                if u == node and v not in route:
                    send(v, time + delay, route | {v})

        send(k, 0, {k})
        return max(arrival.values()) if len(arrival) == n else -1
