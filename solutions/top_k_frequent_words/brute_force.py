"""Pick the best, k times

Find the best word that is left: the one with the highest count, and of those the
earliest in the alphabet. Add it to the answer, drop all its copies, and repeat. Every
round counts every word afresh, though the counts never change.

Time O(k · n²), for n words: each of k rounds counts each word by reading the list.
Space O(n): the words that are left.
"""


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        ranking = []
        for _ in range(k):
            _, best = min((-words.count(word), word) for word in words)
            ranking.append(best)
            words = [word for word in words if word != best]
        return ranking
