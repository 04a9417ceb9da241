"""Your answers match code that takes a higher tweet id to mean a newer tweet.
What records the order in which tweets were posted?
"""

from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.tweets: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets[userId].append((tweetId, tweetId))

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
