"""A reader and a writer

Move the reader to the end of a run, and only then write its character and the digits of
its length. That never takes more items than the run had, so the writer stays at or
behind the reader, and covers only what has been read. Where the writer ends is the new
length.

Time O(n), for n characters: each is read once, and at most n are written.
Space O(1): a few indices, and the digits of one count.
"""


class Solution:
    def compress(self, chars: list[str]) -> int:
        read = write = 0
        while read < len(chars):
            start, character = read, chars[read]
            while read < len(chars) and chars[read] == character:
                read += 1
            chars[write] = character
            write += 1
            if read - start > 1:
                for digit in str(read - start):
                    chars[write] = digit
                    write += 1
        return write
