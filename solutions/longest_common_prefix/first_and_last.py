"""First and last in dictionary order

In a dictionary, all the words with a given start stand together. So if the first and
the last of our words share a start, every word between them has it too, and only those
two need comparing. Sorting would find them, but min and max are enough. last cannot run
out while it still agrees with first, as it would then come before it.

    plane       first
    planet
    plank
    plate       last: it shares "pla" with the first

Time O(n × k), for n words of up to k letters: min and max each make n comparisons.
Space O(1): the output is not counted.
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first, last = min(strs), max(strs)
        for index, letter in enumerate(first):
            if last[index] != letter:
                return first[:index]
        return first
