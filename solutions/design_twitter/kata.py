from functools import partial
from typing import Any

from harness.problem import Args, Case, Design, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import Dice, Int, List

USERS = 500
LAST_ID = 10**4
MOST_CALLS = 3 * 10**4
USER = Int(1, USERS)
Calls = list[list[Any]]


def ids_differ(calls: Calls) -> bool:
    ids = [call[2] for call in calls if call[0] == "postTweet"]
    return len(ids) == len(set(ids))


def two_users(calls: Calls) -> bool:
    return all(call[1] != call[2] for call in calls if call[0] in ("follow", "unfollow"))


def posts(user: int, *ids: int) -> Calls:
    return [["postTweet", user, tweet] for tweet in ids]


def feed(user: int) -> list[Any]:
    return ["getNewsFeed", user]


def traffic(dice: Dice, count: int, users: list[int], weights: tuple[int, ...]) -> Calls:
    """`weights` are those of posts, feeds, follows and unfollows. Ids come in no order."""
    ids = dice.distinct(min(count, LAST_ID + 1), 0, LAST_ID)
    names = dice.choices(("postTweet", "getNewsFeed", "follow", "unfollow"), weights, k=count)
    calls: Calls = []
    for name, user, other in zip(names, dice.choices(users, k=count), dice.choices(users, k=count)):
        if name == "postTweet" and ids:
            calls.append([name, user, ids.pop()])
        elif name == "getNewsFeed":
            calls.append(feed(user))
        elif name != "postTweet" and user != other:
            calls.append([name, user, other])
    return calls


def small_circle(dice: Dice, size: int) -> Args:
    users = dice.distinct(dice.randint(2, 3 + size // 4), 1, dice.choice((13, USERS)))
    weights = dice.choice(((3, 2, 3, 2), (8, 2, 3, 1)))
    return ([*traffic(dice, dice.randint(size, 6 * size), users, weights), *map(feed, users)],)


def crowd(dice: Dice, size: int, users: int, weights: tuple[int, ...]) -> Args:
    return ([*traffic(dice, size - 1, list(range(1, users + 1)), weights), feed(1)],)


KATA = Kata(
    number=355,
    title="Design Twitter",
    difficulty="medium",
    pattern="heap",
    statement="""
        Write the class Twitter, a small message service. At first there are no tweets, and
        nobody follows anybody. Users need not sign up: any call may name a new one.

            postTweet(userId, tweetId)        that user posts a new tweet.
            follow(followerId, followeeId)    the first user follows the second.
            unfollow(followerId, followeeId)  the first stops following the second.
            getNewsFeed(userId)               returns that user's feed.

        A feed lists the ids of the 10 newest tweets by the user and by those whom the user
        follows now, newest first. If there are fewer than 10, it lists them all. Tweets from
        before the follow count too. A tweet is newer if it was posted later, whatever its id.

        Following someone a second time changes nothing. Nor does unfollowing someone who is not
        followed.
    """,
    entry=Design(
        "Twitter",
        Method("postTweet", userId=USER, tweetId=Int(0, LAST_ID)),
        Method("getNewsFeed", userId=USER, returns=List(Int())),
        Method("follow", followerId=USER, followeeId=USER),
        Method("unfollow", followerId=USER, followeeId=USER),
        max_calls=MOST_CALLS,
    ),
    rules=[
        Rule("no two tweets have the same id", ids_differ),
        Rule("followerId and followeeId differ", two_users),
    ],
    examples=[
        Case(
            [*posts(3, 70), *posts(8, 20), ["follow", 8, 3], feed(8), feed(3)],
            gives=[None, None, None, None, [20, 70], [70]],
            why="Tweet 20 is the newer. Following goes one way only.",
        ),
        Case(
            [["follow", 4, 6], *posts(6, 9), feed(4), ["unfollow", 4, 6], feed(4)],
            gives=[None, None, None, [9], None, []],
            why="After the unfollow, even the old tweets of user 6 are gone from the feed.",
        ),
    ],
    cases=[
        Case([feed(1)], gives=[None, []], why="a new user"),
        Case([["unfollow", 1, 2], feed(1)], why="an unfollow with no follow"),
        Case([["follow", 1, 2], feed(1)], why="following someone with no tweets"),
        Case([*posts(USERS, LAST_ID, 0), feed(USERS), feed(USERS)], why="the bounds, read twice"),
        Case([*posts(1, *range(11)), feed(1)], why="eleven tweets"),
        Case(
            [
                *posts(2, 5),
                ["follow", 1, 2],
                ["follow", 1, 2],
                feed(1),
                ["unfollow", 1, 2],
                feed(1),
            ],
            why="two follows and one unfollow",
        ),
        Case([*posts(3, 5), ["follow", 1, 2], ["follow", 2, 3], feed(1)], why="a friend's friend"),
        Case(
            [
                *posts(1, 50),
                ["follow", 1, 2],
                *posts(2, *range(12)),
                feed(1),
                ["unfollow", 1, 2],
                feed(1),
            ],
            why="an old tweet comes back into the feed",
        ),
    ],
    generate=small_circle,
    random_cases=200,
    worst=[
        Worst("a few busy users", partial(crowd, users=12, weights=(6, 2, 2, 1)), 3000),
        Worst("hundreds of users", partial(crowd, users=USERS, weights=(80, 1, 140, 20)), 15_000),
    ],
    growth=Growth("the number of calls", "n"),
    target="O(f) time for a feed from f users, O(1) for the rest and O(c) space, for c calls",
    approaches=["brute_force", "newest_of_each", "merge_with_a_heap"],
    techniques={"newest_of_each": ["sorting"], "merge_with_a_heap": ["heap"]},
    follow_ups=[
        FollowUp(
            "What if feeds are read far more often than tweets are posted?",
            """Store each user's feed, and add a new tweet to the feed of every follower.
            Reading is then O(1), but a post costs one write for each follower, and a follow or
            unfollow must rebuild a feed.""",
        ),
        FollowUp(
            "What about a user with millions of followers?",
            """Mix the two ways. Write the tweets of ordinary users into their followers' feeds.
            Leave those of the few famous users in their own lists, and merge them in when a
            feed is read.""",
        ),
        FollowUp(
            "Must every tweet be kept?",
            """No. A tweet with 10 newer ones by the same author can never be in a feed again,
            so a deque of length 10 for each user is enough. That changes if tweets can be
            deleted or feeds have more pages.""",
        ),
    ],
    related={
        "merge_k_sorted_lists": "the merge that builds a feed",
        "time_based_key_value_store": "also keeps histories that are in order for free",
    },
    ordinary="merge_with_a_heap",
    hints=Hints(
        signals="""
            A feed takes just 10 items from several users' tweets, and each user's tweets arrive
            in order. Follows can change at any time. What should be stored, and what worked out
            on demand?
        """,
        brute_force="""
            Keep one list of all tweets, and read it backwards for each feed, skipping
            strangers. A user with a quiet circle makes you read every tweet ever posted.
        """,
        insight="""
            Stamp each tweet with a counter, and keep a list for each author. The next tweet of
            a feed is always the newest unused one of some author, so only one for each author
            needs comparing.
        """,
        invariant="""
            While a feed is built, the heap holds the newest unused tweet of each author in
            reach who has one. Its top is the next tweet of the feed.
        """,
        outline="""
            post: raise the clock, and append (clock, id) to the author's list
            follow, unfollow: add to, or discard from, the follower's set
            feed:
                make a heap of the last tweet of the user and of each one followed
                up to 10 times:
                    pop the newest, and push that author's tweet before it
        """,
        trap="""
            Ids say nothing about time. A feed includes the user's own tweets. A follow may be
            repeated, and an unfollow may name someone who was never followed.
        """,
    ),
)
