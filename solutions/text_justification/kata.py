from string import punctuation

from harness.problem import Args, Case, FollowUp, Growth, Hints, Kata, Method, Rule, Worst
from harness.shapes import LETTERS, LOWERCASE, Alphabet, Dice, Int, List, Text

MAX_WORDS = 300
MAX_WORD_LENGTH = 20
MAX_WIDTH = 100
CHARACTERS = Alphabet("English letters and symbols", LETTERS.letters + punctuation)


def words_and_width(dice: Dice, size: int) -> Args:
    """Most words are short enough for several to share a line."""
    width = dice.randint(1, min(MAX_WIDTH, 3 * size + 2))
    longest = min(MAX_WORD_LENGTH, dice.choice((width, 1 + width // 3, 1 + width // 6)))
    letters = dice.choice((LOWERCASE.letters, LOWERCASE.letters, "a", CHARACTERS.letters))
    lengths = dice.ints(dice.randint(1, size + 3), 1, longest)
    return [dice.text(length, letters) for length in lengths], width


def many_words(dice: Dice, count: int, longest: int) -> list[str]:
    return [dice.text(length, LETTERS.letters) for length in dice.ints(count, 1, longest)]


KATA = Kata(
    number=68,
    title="Text Justification",
    difficulty="hard",
    pattern="arrays and strings",
    statement="""
        Set the words, in order, in lines of exactly maxWidth characters, and return the
        lines. Each line takes as many of the remaining words as fit with at least one space
        between neighbours. A word is never split.

        Widen the gaps between the words of a line until it reaches both margins. The gaps
        must be as equal as possible, and where they differ, the wider ones are on the left.

        The last line, and any line with just one word, is not stretched. Its words start at
        the left with single spaces between them, and spaces fill the rest.
    """,
    entry=Method(
        "fullJustify",
        words=List(Text(1, MAX_WORD_LENGTH, CHARACTERS), 1, MAX_WORDS),
        maxWidth=Int(1, MAX_WIDTH),
        returns=List(Text()),
    ),
    rules=[
        Rule("no word is longer than maxWidth", lambda words, width: max(map(len, words)) <= width)
    ],
    examples=[
        Case(
            ["we", "go", "up", "hills", "at", "dawn", "now"],
            11,
            gives=["we   go  up", "hills    at", "dawn now   "],
            why="The first line shares five spaces between two gaps, as three and two.",
        ),
        Case(
            ["A", "remarkable", "day."],
            11,
            gives=["A          ", "remarkable ", "day.       "],
            why="No two of these words fit on a line with a space between them.",
        ),
    ],
    cases=[
        Case(["a"], 1, gives=["a"], why="the narrowest line"),
        Case(["a"], MAX_WIDTH, gives=["a".ljust(MAX_WIDTH)], why="the widest line"),
        Case(["a", "b", "c"], 1, gives=["a", "b", "c"], why="every word fills a line"),
        Case(["ab", "cd"], 5, gives=["ab cd"], why="the last line is exactly full"),
        Case(["ab", "cd"], 4, gives=["ab  ", "cd  "], why="no room for the space"),
        Case(["ab", "cd", "e"], 5, gives=["ab cd", "e    "], why="an earlier line is exactly full"),
        Case(["a", "b", "c"], 9, gives=["a b c    "], why="the first line is also the last"),
        Case(
            ["a", "b", "c", "d", "eee"],
            9,
            gives=["a  b  c d", "eee      "],
            why="two spaces left over for three gaps",
        ),
        Case(["a", "a", "a", "a"], 4, gives=["a  a", "a a "], why="two lines with the same words"),
        Case(["x" * MAX_WORD_LENGTH, "y"], MAX_WORD_LENGTH, why="the longest word fills its line"),
    ],
    generate=words_and_width,
    worst=[
        Worst(
            "many words on wide lines",
            lambda d, n: (many_words(d, n, MAX_WORD_LENGTH), MAX_WIDTH),
            MAX_WORDS,
        ),
        Worst(
            "many tiny words on wide lines",
            lambda d, n: (many_words(d, n, 2), MAX_WIDTH),
            MAX_WORDS,
        ),
    ],
    growth=Growth("the number of words", "n", beyond=10_000),
    target="O(n) time and O(n) space, for n characters in the answer",
    approaches=["deal_the_spaces", "divide_the_spaces"],
    ordinary="divide_the_spaces",
    techniques={
        "deal_the_spaces": ["arrays and strings", "greedy"],
        "divide_the_spaces": ["arrays and strings", "greedy"],
    },
    follow_ups=[
        FollowUp(
            "What if the words arrive one at a time?",
            """Keep only the current line, and send it out when a word does not fit. That word
            also proves that the line was not the last. The memory is then O(maxWidth).""",
        ),
        FollowUp(
            "Does filling each line give the most even page?",
            """It gives the fewest lines, but may leave a later one very loose. To minimise
            the sum of the squares of the spare room, use dynamic programming over the word at
            which a line starts.""",
        ),
        FollowUp(
            "What if a word may be longer than a line?",
            """Agree on a rule first: let it overflow, or cut it into pieces that fit. Cutting
            can be a step of its own, before the rest runs unchanged.""",
        ),
    ],
    related={
        "valid_number": "rules that must be followed to the letter",
        "capacity_to_ship_packages_within_d_days": "also fills each load as far as it goes",
    },
    hints=Hints(
        signals="""
            There are two separate jobs here: choosing the words of a line, and spacing them.
            The rules leave you no choice in either. Which lines are spaced differently?
        """,
        brute_force="""
            Once a line has its words, hand out spaces one at a time, from the first gap to
            the last and round again, until it is wide enough. Could you tell each gap's share
            at once?
        """,
        insight="""
            This is a simulation, with a greedy choice of words. The spaces of a line are
            maxWidth less its letters. Divide them by the number of gaps: the quotient goes to
            every gap, and the remainder says how many get one more.
        """,
        invariant="""
            The words being held fit on a line with single spaces, and all earlier lines are
            final. A line is closed only by a word that does not fit, so it is never the last.
        """,
        outline="""
            for each word:
                if the letters held + a space per word held + this word is too wide:
                    stretch the held words into a line, and start afresh
                hold the word
            join the words still held with single spaces, and pad on the right

            to stretch: pad a lone word on the right; otherwise
                share, extra = divmod(spaces, gaps)
                the first extra gaps get share + 1, and the others share
        """,
        trap="""
            A line with one word has no gaps to divide by. A line may be exactly full, with no
            space after its last word. And the leftover spaces go to different gaps, one each.
        """,
    ),
)
