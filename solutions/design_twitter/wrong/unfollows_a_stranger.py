"""Your answers match code that raises an error on unfollowing someone who is not followed.
What does your way of removing an item do if the item is not there?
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
        self.follows[followerId].remove(followeeId)
