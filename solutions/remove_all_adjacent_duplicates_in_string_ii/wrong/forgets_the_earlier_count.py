"""Your answers match code that counts from 1 again after a deletion.
How long was the run that the deletion uncovers?
"""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        kept: list[str] = []
        count = 0
        for letter in s:
            count = count + 1 if kept and kept[-1] == letter else 1
            kept.append(letter)
            if count == k:
                del kept[-k:]
                count = 1
        return "".join(kept)
