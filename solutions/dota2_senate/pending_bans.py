"""One queue with pending bans

A ban need not find its target at once. Count it as pending against the other party, and
let it fall on the next of them to reach the front, who is just the rival that acts
soonest. A senator with no ban waiting issues one and goes to the back. No turn times
are needed.

Time O(n), for n senators: each step issues a ban or carries one out, and O(n) are
issued.
Space O(n): the queue.
"""

from collections import Counter, deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        queue, left = deque(senate), Counter(senate)
        pending = {"R": 0, "D": 0}
        while left["R"] and left["D"]:
            party = queue.popleft()
            if pending[party]:
                pending[party] -= 1
                left[party] -= 1
            else:
                pending["D" if party == "R" else "R"] += 1
                queue.append(party)
        return "Radiant" if left["R"] else "Dire"
