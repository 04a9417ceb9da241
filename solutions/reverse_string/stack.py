"""Stack

A stack gives things back in the opposite order to that in which they went in. So put
all the characters on one, and pop them into the list from left to right. The copy keeps
each character safe while its place is overwritten, but it is space that the statement
asks you to save.

Time O(n), for n characters: each is pushed and popped once.
Space O(n): the stack.
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        stack = list(s)
        for i in range(len(s)):
            s[i] = stack.pop()
