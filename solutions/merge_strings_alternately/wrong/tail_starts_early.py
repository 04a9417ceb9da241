"""Your answers match code that uses the last paired letter of the longer word twice.
After your loop, is the index on the last letter taken or on the next one?
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        pairs = [word1[i] + word2[i] for i in range(shared)]
        longer = max(word1, word2, key=len)
        tail = longer[shared - 1 :] if len(longer) > shared else ""
        return "".join(pairs) + tail
