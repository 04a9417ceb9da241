"""Reverse everything, then each word

Reversing all the characters puts the words in the right order, but spells each one
backwards. Reversing each word again fixes that. On the way, a writing index copies each
word down over the spare spaces. It never passes the reading index, so nothing unread is
lost.

    "ab  cd"    "dc  ba"    "cd ab"

Time O(n), for n characters: each is moved a few times.
Space O(n): the list, which a language with mutable strings would not need.
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        text = list(s)

        def reverse(left: int, right: int) -> None:
            while left < right:
                text[left], text[right] = text[right], text[left]
                left, right = left + 1, right - 1

        reverse(0, len(text) - 1)
        read = write = 0
        while read < len(text):
            if text[read] == " ":
                read += 1
                continue
            if write > 0:
                text[write] = " "
                write += 1
            start = write
            while read < len(text) and text[read] != " ":
                text[write] = text[read]
                read, write = read + 1, write + 1
            reverse(start, write - 1)
        return "".join(text[:write])
