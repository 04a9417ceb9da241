"""A sliding window for each letter

Once you have chosen the letter to keep, the task is to join as many of its copies as
possible. So each letter has its own queue, joined, of the positions of its latest
copies. Joining them costs the distance that they span, less their number. While that
exceeds k, drop the oldest copy: later copies only add to the cost, so it never needs
trying again.

Any changes left over lengthen the run at its ends. So the answer is the most copies
ever joined, plus k, but no more than the length of s.

Time O(n), for n letters: each position enters one queue, and leaves it at most once.
Space O(n): the queues may hold every position.
"""

from collections import defaultdict, deque


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        positions: defaultdict[str, deque[int]] = defaultdict(deque)
        most_joined = 0
        for index, letter in enumerate(s):
            joined = positions[letter]
            joined.append(index)
            while index - joined[0] + 1 - len(joined) > k:
                joined.popleft()
            most_joined = max(most_joined, len(joined))
        return min(most_joined + k, len(s))
