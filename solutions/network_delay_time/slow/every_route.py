"""It follows every route, even those that are already later than a known one."""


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
