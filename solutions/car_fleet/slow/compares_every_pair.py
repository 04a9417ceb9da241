"""Where cars never meet, each one is compared with all the others."""


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(at, (target - at) / v) for at, v in zip(position, speed)]
        leaders = 0
        for start, time in cars:
            if all(other < time for at, other in cars if at > start):
                leaders += 1
        return leaders
