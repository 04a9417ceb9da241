"""Your answers match code that counts all the copies of a character together. What if
it comes back in a later run?
"""

from collections import Counter


class Solution:
    def compress(self, chars: list[str]) -> int:
        write = 0
        for character, count in Counter(chars).items():
            for item in character + (str(count) if count > 1 else ""):
                chars[write] = item
                write += 1
        return write
