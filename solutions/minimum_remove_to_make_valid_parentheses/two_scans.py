"""Count from both ends

To spot a spare ")", the number of open brackets is enough, and no stack is needed. So
scan from the left and drop those. A spare "(" is the mirror image, so scan the result
from the right with the roles swapped. Each scan drops a bracket only when it must.

Time O(n), for n characters: two scans.
Space O(n): the characters that are kept.
"""

from collections.abc import Iterable


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        def scan(text: Iterable[str], opener: str, closer: str) -> list[str]:
            kept = []
            depth = 0
            for character in text:
                if character == opener:
                    depth += 1
                elif character == closer:
                    if depth == 0:
                        continue
                    depth -= 1
                kept.append(character)
            return kept

        forwards = scan(s, "(", ")")
        backwards = scan(reversed(forwards), ")", "(")
        return "".join(reversed(backwards))
