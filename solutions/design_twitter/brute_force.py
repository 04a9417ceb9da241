"""One timeline for everyone

Keep all tweets in one list, in the order of posting, and a set of those whom each user
follows. For a feed, read the list from its newest end, and keep the first 10 tweets
whose author is the user or is followed. No clock is needed, but a feed may wade through
every tweet by strangers.

Time O(t) for a feed, with t tweets in all: it may read each. Other calls are O(1).
Space O(c), for c calls: each stores at most one tweet or follow.
"""

from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.timeline: list[tuple[int, int]] = []
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.timeline.append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        feed = []
        for author, tweet in reversed(self.timeline):
            if author == userId or author in self.follows[userId]:
                feed.append(tweet)
                if len(feed) == 10:
                    break
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].discard(followeeId)
