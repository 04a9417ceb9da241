"""Your answers match code that counts a repeated follow as a second one.
How often should a tweet appear if its author was followed twice?
"""

from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, list[int]] = defaultdict(list)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        recent = []
        for author in [*self.follows[userId], userId]:
            recent += self.tweets[author][-10:]
        recent.sort(reverse=True)
        return [tweet for _, tweet in recent[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].append(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        if followeeId in self.follows[followerId]:
            self.follows[followerId].remove(followeeId)
