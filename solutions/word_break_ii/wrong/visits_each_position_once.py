"""Your answers match code that never goes on from a position that it has been to
before. If two different beginnings end at the same letter, which of them need the
endings?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        found, seen = [], set()

        def extend(start: int, chosen: list[str]) -> None:
            if start == len(s):
                found.append(" ".join(chosen))
            elif start not in seen:
                seen.add(start)
                for word in wordDict:
                    if s.startswith(word, start):
                        extend(start + len(word), [*chosen, word])

        extend(0, [])
        return found
