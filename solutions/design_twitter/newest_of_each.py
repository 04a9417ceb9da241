"""Sort each author's newest ten

Give each author a list, so that a feed never reads a stranger's tweets. A clock that
ticks at every post lets tweets from different lists be compared. Only an author's last
10 tweets can reach a feed, so gather those, sort them by time, and keep the newest 10.

Time O(f log f) for a feed from f users: it sorts up to 10 tweets of each. Other calls
are O(1).
Space O(c), for c calls: each stores at most one tweet or follow.
"""

from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        recent = []
        for author in self.follows[userId] | {userId}:
            recent += self.tweets[author][-10:]
        recent.sort(reverse=True)
        return [tweet for _, tweet in recent[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].discard(followeeId)
