from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Alphabet, Dice, Text


def close_contest(dice: Dice, size: int) -> Args:
    """Parties of about one size, where the order decides. Often the smaller sits further front."""
    few, many = dice.shuffled(["R", "D"])
    seats = dice.shuffled([few] * size + [many] * (size + dice.randint(0, 2 + size // 3)))
    return (few * dice.randint(0, 2) + "".join(seats),)


def two_blocks(dice: Dice, size: int) -> Args:
    return ("D" * (size * 2 // 5) + "R" * (size - size * 2 // 5),)


KATA = Kata(
    number=649,
    title="Dota2 Senate",
    difficulty="medium",
    pattern="greedy",
    statement="""
        Each letter of senate is one senator, of the party Radiant ("R") or Dire ("D").
        They take turns from left to right, and after the last the turn goes back to the
        first, round after round.

        On a turn, a senator may ban any one other senator, who then gets no more turns,
        in this round or later. Once all who are not banned are of one party, that party
        wins.

        Every senator plays as well as possible for their own party. Return the winner:
        "Radiant" or "Dire".
    """,
    entry=Method(
        "predictPartyVictory", senate=Text(1, 10**4, Alphabet('"R" and "D"', "RD")), returns=Text()
    ),
    examples=[
        Case(
            "DRRD",
            gives="Dire",
            why="The first D bans an R. The other R bans a D, and the D who is left bans them.",
        ),
        Case("DRR", gives="Radiant", why="The D bans one R, and the other R bans the D."),
    ],
    cases=[
        Case("R", gives="Radiant", why="one senator"),
        Case("DDD", gives="Dire", why="one party"),
        Case("DR", gives="Dire", why="the first to act wins"),
        Case("RRDDD", gives="Radiant", why="the smaller party wins"),
        Case("RDDRDR", gives="Dire", why="the choice of whom to ban matters"),
        Case("DRDRR", gives="Dire", why="a ban carries over into the next round"),
    ],
    generate=close_contest,
    max_random_size=20,
    worst=[
        Worst("two long blocks", two_blocks, 2000),
        Worst("a large senate in no order", lambda d, n: (d.text(n, "RD"),), 10**4),
        Worst("a large senate that alternates", lambda d, n: ("RD" * (n // 2),), 2000),
    ],
    growth=Growth("the number of senators", "n"),
    target="O(n) time and O(n) space, for n senators",
    approaches=["brute_force", "two_queues", "pending_bans"],
    techniques={"two_queues": ["greedy", "queue"], "pending_bans": ["greedy", "queue"]},
    ordinary="two_queues",
    follow_ups=[
        FollowUp(
            "How many rounds can there be?",
            """O(log n), for n senators. While both parties last, everyone who gets through a
            round has banned someone in it. So at most half of those who start a round start the
            next.""",
        ),
        FollowUp(
            "Why not ban a rival who has already had a turn in this round?",
            """That leaves a rival free to act sooner. Swap the two bans: the rival who now
            survives acts later in every round than the one who would have, and so can do
            nothing that the other could not.""",
        ),
    ],
    related={
        "lemonade_change": "another simulation with one safe choice at each step",
        "gas_station": "also runs round a ring with a running balance",
    },
    hints=Hints(
        signals="""
            The larger party does not always win, so the order matters. Put yourself in a
            senator's seat: of all your rivals, whose next turn worries you most?
        """,
        brute_force="""
            Play it out on a list. On each turn, search onward for a rival and delete them. Each
            search and deletion can take O(n) time, for n senators.
        """,
        insight="""
            Always ban the rival whose turn comes soonest. If each party waits in a queue of its
            own, that rival is at the front of the other queue.
        """,
        invariant="""
            Each queue holds the times of the next turns of a party's remaining senators,
            soonest first.
        """,
        outline="""
            queue the indices of each party
            while both queues have someone:
                take the front of each
                the later one is banned
                the earlier one rejoins their queue, at their time plus len(senate)
            the party that still has someone wins
        """,
        trap="""
            A senator who has acted is not finished, but must wait for all the rest of this
            round. Putting them back with the same index lets them act too early.
        """,
    ),
)
