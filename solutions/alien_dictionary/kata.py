from collections import Counter
from itertools import pairwise
from string import ascii_lowercase

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Worst
from harness.shapes import Dice, List, Text
from harness.text import brief

MOST = 100
NO_ORDER = 'No order of the letters fits these words, so the answer is "".'


def fault_in_letters(words: list[str], order: str) -> str | None:
    """What keeps `order` from holding each letter of the words exactly once."""
    letters = dict.fromkeys("".join(words))
    for letter, count in Counter(order).items():
        if letter not in letters:
            return f"Your order has {brief(letter)}, which is in none of the words."
        if count > 1:
            return f"Your order repeats {brief(letter)}: it is there {count:,} times."
    if missing := [letter for letter in letters if letter not in order]:
        more = f", and {len(missing) - 1} more" if len(missing) > 1 else ""
        return f"Your order is missing {brief(missing[0])}{more}."
    return None


def broken_order(words: list[str], order: str) -> str | None:
    """The first two words that are not sorted by `order`, which has all of their letters."""
    for index, (first, second) in enumerate(pairwise(words)):
        pair = (
            f"words[{index}] = {brief(first, 30)} comes before "
            f"words[{index + 1}] = {brief(second, 30)}"
        )
        a, b = next(((a, b) for a, b in zip(first, second) if a != b), ("", ""))
        if not a and len(first) > len(second):
            return f"{pair}, which no alphabet allows."
        if a and order.index(a) > order.index(b):
            return f'Your order puts "{b}" before "{a}", but {pair}.'
    return None


def fault_in_answer(args: Args, expected: str, got: str) -> str | None:
    (words,) = args
    if not got:
        return 'You gave "", but there is an order that fits these words.' if expected else None
    if expected:
        return fault_in_letters(words, got) or broken_order(words, got)
    if fault_in_letters(words, got):
        return NO_ORDER
    return f"{broken_order(words, got)}\n{NO_ORDER}"


def in_order(words: list[str], alphabet: str) -> list[str]:
    return sorted(words, key=lambda word: [alphabet.index(letter) for letter in word])


def stating(facts: list[tuple[str, str]]) -> list[str]:
    """Words that say just this: for each pair of `facts`, its first letter comes first."""
    words, stem = [], ""
    for earlier, later in facts:
        words.append(stem + earlier)
        stem += later
    return [*words, stem]


def some_alphabet(dice: Dice, count: int = 26) -> str:
    pool = ascii_lowercase if dice.chance(0.5) else ("azbycx" + ascii_lowercase[3:-3])[:count]
    return "".join(dice.sample(pool, count))


def chosen_facts(dice: Dice, size: int, alphabet: str) -> list[str]:
    """Each word adds one fact, so that long chains and long circles are common."""
    facts = [fact for fact in pairwise(alphabet) if dice.chance(0.8)]
    for _ in range(dice.randint(1, 1 + size // 2)):
        earlier, later = sorted(dice.sample(alphabet, 2), key=alphabet.index)
        facts.append((earlier, later))
    if dice.chance(0.35):
        facts[-1] = facts[-1][::-1]
    return stating(dice.shuffled(facts))


def nearly_sorted(dice: Dice, size: int) -> Args:
    """A sorted list, sometimes with one word repeated, cut short or out of place."""
    alphabet = some_alphabet(dice, min(26, dice.randint(2, size + 1)))
    if dice.chance(0.3):
        return (chosen_facts(dice, size, alphabet),)
    words: list[str] = []
    for _ in range(dice.randint(1, size + 1)):
        stem = dice.choice(words)[: dice.randint(0, 3)] if words else ""
        words.append(stem + dice.text(dice.randint(1, 2), alphabet))
    words = in_order(words, alphabet)
    at, other = dice.ints(2, 0, len(words) - 1)
    mood = dice.random()
    if mood < 0.25:
        words[at], words[other] = words[other], words[at]
    elif mood < 0.5:
        words.insert(at + dice.chance(0.6), words[at][: dice.randint(1, len(words[at]))])
    return (words,)


def tightly_knit(dice: Dice, size: int) -> Args:
    """Each letter follows the four before it, so the chains between two letters are legion."""
    alphabet = some_alphabet(dice)
    facts = [(a, b) for at, b in enumerate(alphabet) for a in alphabet[max(0, at - 4) : at]]
    facts += [(alphabet[at], alphabet[at + 5]) for at in range(0, 25, 5)]
    return ([word.ljust(MOST, word[-1]) for word in stating(facts[: size - 1])],)


def late_differences(dice: Dice, size: int) -> Args:
    alphabet = some_alphabet(dice)
    stem = dice.text(MOST - 2, alphabet)
    return (in_order([stem + dice.text(2, alphabet) for _ in range(size)], alphabet),)


def last_word_misplaced(dice: Dice, size: int) -> Args:
    alphabet = some_alphabet(dice)
    stem = dice.text(MOST - 1, alphabet)
    words = [stem + alphabet[26 * at // size] for at in range(size - 1)]
    return ([*words, stem + alphabet[0]],)


KATA = Kata(
    number=269,
    title="Alien Dictionary",
    difficulty="hard",
    pattern="graphs",
    statement="""
        A language is written with our lowercase letters, but its alphabet puts them in an
        order that you do not know. The list words is said to be sorted by that alphabet.

        Sorting works as in any dictionary. Of two words, the one with the earlier letter at
        the first position where they differ goes first. If one word is the start of a longer
        one, the shorter goes first. Equal words may stand side by side.

        Return a string that holds each letter used in words exactly once, and no others, in
        an order by which words is sorted. If several orders fit, return any of them. If none
        does, return "".
    """,
    entry=Method(
        "alienOrder", words=List(Text(1, MOST), 1, MOST), checker=fault_in_answer, returns=Text()
    ),
    aliases={"alienOrder": "foreignDictionary"},
    examples=[
        Case(
            ["no", "net", "on", "ten", "eon"],
            gives="note",
            why="The first letters of the words leave only this order, and the rest agrees.",
        ),
        Case(["up", "us"], gives="ups", why='p is before s, so "pus" and "psu" are right too.'),
        Case(["to", "tan", "an", "on"], gives="", why="o would be both before and after a."),
    ],
    cases=[
        Case(["q"], gives="q", why="one letter"),
        Case(["zzzzzoo"], gives="zo", why="one word, whose letters repeat"),
        Case(["ab", "ba", "a"], gives="", why="a first letter that comes back"),
        Case(["k", "k"], gives="k", why="equal words"),
        Case(["aa", "a"], gives="", why="a word before its own start"),
        Case(["m", "mop"], gives="mop", why="a word after its own start"),
        Case(["b", "cd", "c"], gives="", why="only the last two words are at fault"),
        Case(["cd", "c", "e"], gives="", why="only the first two words are at fault"),
        Case(["baa", "a"], gives="ba", why="a longer word may go first"),
        Case(["ab", "ba"], gives="ab", why="later positions say nothing"),
        Case(["ca", "cb", "da", "db"], why="the same fact twice"),
        Case(["xa", "xb", "yb", "ya"], gives="", why="two letters clash and the others do not"),
        Case(["ab", "cdz"], why="letters that are never compared"),
        Case(list(ascii_lowercase[::-1]), gives=ascii_lowercase[::-1], why="all 26 letters"),
        Case([*ascii_lowercase, "a"], gives="", why="a circle through all 26 letters"),
        Case(["a" * (MOST - 1) + "z"], gives="az", why="a new letter ends the longest word"),
        Case(["z" * MOST, "z" * (MOST - 1)], gives="", why="the longest word before its start"),
        Case(["e"] * (MOST - 1) + ["d"], gives="ed", why="only the last word differs"),
    ],
    generate=nearly_sorted,
    max_random_size=30,
    worst=[
        Worst("many long words that say a lot about the alphabet", tightly_knit, MOST),
        Worst("many long words that differ only near the end", late_differences, MOST),
        Worst("many long words that differ in one letter at most", last_word_misplaced, MOST),
    ],
    growth=Growth("the number of words", "n"),
    target="O(n·w) time and O(1) space, for n words of up to w letters",
    approaches=["brute_force", "depth_first", "free_letters_first"],
    techniques={
        "depth_first": ["topological sort", "depth-first search"],
        "free_letters_first": ["topological sort", "breadth-first search"],
    },
    follow_ups=[
        FollowUp(
            "How can you tell whether only one order fits?",
            """In Kahn's algorithm, exactly one letter must be free at every step. If two are
            ever free together, either could go first.""",
        ),
        FollowUp(
            "Of the orders that fit, how would you return the first by our own alphabet?",
            """Keep the free letters in a min-heap instead of a queue, so that you always place
            the smallest one that is allowed.""",
        ),
        FollowUp(
            "What is the cost if the alphabet is huge, with k letters?",
            """Each pair of neighbouring words gives at most one fact, so there are fewer than
            n. With each letter's followers in a set, that is O(n·w + k) time and O(n + k)
            space.""",
        ),
    ],
    related={
        "course_schedule": "the same ordering, with the pairs handed to you",
        "graph_valid_tree": "cycles where the edges have no direction",
    },
    ordinary="free_letters_first",
    hints=Hints(
        signals="""
            You are asked to put at most 26 letters in order, and there may be many answers
            or none. Ask what a sorted list really tells you about its letters.
        """,
        brute_force="""
            Try each arrangement of the letters, and see whether it leaves the words sorted.
            Ten letters already have 3.6 million arrangements, and there may be 26.
        """,
        insight="""
            Two words that stand side by side give at most one fact, at the first position
            where they differ. Words further apart add nothing that does not follow from
            those. Draw each fact as an arrow between two letters, and the alphabet is a
            topological sort of that graph.
        """,
        invariant="""
            A letter joins the answer only when every letter known to precede it is there
            already. If letters remain and none of them can join, the facts form a cycle.
        """,
        outline="""
            start with every letter of every word, and no facts
            for each word and the next:
                at their first difference, note which letter precedes which
                if there is none and the first is longer, answer ""
            while some unplaced letter waits for no other:
                place it, and let the letters that follow it stop waiting for it
            answer with the placed letters if that is all of them, or else ""
        """,
        trap="""
            "cart" before "car" gives no fact about letters, and is impossible all the same.
            And a letter that appears in no fact still belongs in the answer.
        """,
    ),
)
