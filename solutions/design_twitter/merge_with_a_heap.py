"""K-way merge with a heap

Each author's list is already in order of time, so a feed is a merge of sorted lists
that stops after 10 items. The newest unused tweet overall is the newest unused one of
some author. So the heap holds one entry for each author: minus the time, so that the
newest is on top, then the author and the index in that author's list. A popped tweet is
replaced by the one before it.

    author   times      heap     feed
    Ann      1 4 5      5 3      5
    Bob      2 3        4 3      5 4
                        3 1      5 4 3

Time O(f) for a feed from f users: one heapify, then at most 10 pops and pushes. Other
calls are O(1).
Space O(c), for c calls: each stores at most one tweet or follow.
"""

from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        heap = []
        for author in self.follows[userId] | {userId}:
            if tweets := self.tweets[author]:
                heap.append((-tweets[-1][0], author, len(tweets) - 1))
        heapify(heap)
        feed: list[int] = []
        while heap and len(feed) < 10:
            _, author, index = heappop(heap)
            tweets = self.tweets[author]
            feed.append(tweets[index][1])
            if index > 0:
                heappush(heap, (-tweets[index - 1][0], author, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].discard(followeeId)
