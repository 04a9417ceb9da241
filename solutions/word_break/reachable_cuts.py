"""Bottom-up table

Let reached[i] say whether the first i letters can be cut into words. Which words they
were has no bearing on the rest, so one flag stands for all the ways that backtracking
would try. Position 0 needs no words. From each reached position, every word that s has
there marks the position after it. Words lead only to the right, so a flag is final by
the time the loop comes to it. The last flag is the answer.

    words: sea, seas, shore         T is true, after the letters to its left
    s         s e a s h o r e
    reached  T . . T T . . . T      seas is a dead end, and does no harm

Time O(n · w · k), for n letters and w words of up to k letters: each position
compares each word.
Space O(n): there is a flag for each position.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        reached = [True] + [False] * len(s)
        for start in range(len(s)):
            for word in wordDict:
                if reached[start] and s.startswith(word, start):
                    reached[start + len(word)] = True
        return reached[-1]
