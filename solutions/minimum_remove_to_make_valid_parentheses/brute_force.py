"""Look for each bracket's partner

From a "(", walk right and count the nesting. Its partner is where the count gets back
to 0. From a ")", walk left in the same way. Keep the letters and the brackets that
have a partner. Nested brackets walk over the same characters again and again.

Time O(n²), for n characters: each bracket may walk to an end of s.
Space O(n): the answer.
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        def is_kept(index: int) -> bool:
            step = 1 if s[index] == "(" else -1
            depth = 0
            while 0 <= index < len(s):
                depth += (s[index] == "(") - (s[index] == ")")
                if depth == 0:
                    return True
                index += step
            return False

        return "".join(s[i] for i in range(len(s)) if is_kept(i))
