"""Kahn's topological sort

Two words side by side give at most one fact: at their first difference, the first
word's letter is the earlier. If nothing differs and the first is longer, no alphabet
fits. Words further apart add nothing, since a list is sorted once each word is in order
with the next.

What remains is to order the letters so that every fact holds, which is called a
topological sort. after[letter] lists the letters known to follow it, and
waits_for[letter] counts the unplaced ones known to precede it. A letter whose count is
0 is free, and can safely go next. Place it, and lower its followers' counts. If letters
remain and none is free, each waits for another of them. So the facts go round in a
cycle, and no order exists.

    no,  net    o before e       waits_for   n  o  t  e
    net, on     n before o       at first    0  1  1  2
    on,  ten    o before t       place n        0  1  2
    ten, eon    t before e       place o           0  1
                                 place t              0   "note"

Time O(n·w), for n words of up to w letters: reading them outweighs ordering at most 26
letters.
Space O(1): 26 letters allow under 26² different facts.
"""

from collections import deque
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waits_for = {letter: 0 for word in words for letter in word}
        after: dict[str, list[str]] = {letter: [] for letter in waits_for}
        for first, second in pairwise(words):
            for earlier, later in zip(first, second):
                if earlier != later:
                    if later not in after[earlier]:
                        after[earlier].append(later)
                        waits_for[later] += 1
                    break
            else:
                if len(first) > len(second):
                    return ""

        free = deque(letter for letter in after if waits_for[letter] == 0)
        order = []
        while free:
            letter = free.popleft()
            order.append(letter)
            for later in after[letter]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    free.append(later)
        return "".join(order) if len(order) == len(after) else ""
