"""Read and write pointers

Copy the letters towards the front of a list, so that the part before end is the answer
for what has been read. With each letter, note how long a run it completes. When that
reaches k, move end back by k. The run before it still has its own lengths noted, so
nothing is searched or counted again.

Time O(n), for n letters: each is written once, and a deletion is one subtraction.
Space O(n): the letters and their run lengths.
"""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        kept = list(s)
        run = [0] * len(s)
        end = 0
        for letter in s:
            continues = end > 0 and kept[end - 1] == letter
            kept[end] = letter
            run[end] = run[end - 1] + 1 if continues else 1
            if run[end] == k:
                end -= k
            end += 1
        return "".join(kept[:end])
