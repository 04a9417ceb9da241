"""Spreadsheets, companies' lists and plain lines, as people save them."""

from datetime import date

import pytest

from harness.errors import BadInput
from harness.importing import sheets, tables
from tests.support import CATALOGUE

URL = "https://leetcode.com/problems"
THREE = ["two_sum", "pow_x_n", "lru_cache"]
BY_ID = f"""ID,URL,Title,Difficulty,Acceptance %,Frequency %
1,{URL}/two-sum,Two Sum,Easy,55.8%,100.0%
50,{URL}/powx-n,"Pow(x, n)",Medium,37.0%,62.5%
146,{URL}/lru-cache,LRU Cache,Medium,45.2%,87.5%
"""
BY_LEVEL = f"""Difficulty,Title,Frequency,Acceptance Rate,Link,Topics
EASY,Two Sum,100.0,0.55,{URL}/two-sum,"Array, Hash Table"
MEDIUM,"Pow(x, n)",62.5,0.37,{URL}/powx-n,Binary Search
MEDIUM,LRU Cache,87.5,0.45,{URL}/lru-cache,Design
"""
IN_EUROPE = """Mine;;
;;
No.;Problem;Frequency
1;Two Sum;100
2;Pow(x, n);62,5
3;LRU Cache;87,5
"""


def mentions(text):
    return sheets.mentions_in(tables.read_table(text, CATALOGUE.titles.find), CATALOGUE.titles)


@pytest.mark.parametrize(
    "text",
    [
        BY_ID,
        BY_LEVEL,
        IN_EUROPE,
        f"sep=,\n{BY_ID}",
        f"```csv\n{BY_LEVEL.replace('100.0', '1E+02')}```",
    ],
)
def test_a_table_has_its_katas_and_their_frequencies(text):
    assert [row.kata for row in mentions(text)] == THREE
    assert [row.frequency for row in mentions(text)] == [100, 62.5, 87.5]


@pytest.mark.parametrize(
    "text",
    [
        "1\n50\n146\n",
        "1, 50, 146",
        "Two Sum\nPow(x, n)\nLRU Cache",
        "# To do\n1. two sum (easy)\n2. Pow(x, n)\n\n3. LRU cache - design",
        f"{URL}/two-sum/description/?envType=x\n{URL}/powx-n/\nleetcode.cn/problems/lru-cache",
        f"- [Two Sum]({URL}/two-sum)\n- [x] Pow(x, n)\n* #146",
        "https://neetcode.io/problems/two-integer-sum\npow-x-n\nlru_cache",
        "| # | Title |\n|---|---|\n| 7 | Two Sum |\n| 8 | Pow(x, n) |\n| 9 | LRU Cache |",
        "Two Sum\tEasy\tArrays\nPow(x, n)\tMedium\tBinary Search\nLRU Cache\tMedium\tDesign",
        "Question ID\n1.0\n50.0\n146.0",
    ],
)
def test_plain_lines_and_tables_with_no_header(text):
    assert [row.kata for row in mentions(text)] == THREE


@pytest.mark.parametrize(
    ("text", "kata"),
    [
        ("Best Time to Buy & Sell Stock", "best_time_to_buy_and_sell_stock"),
        ("House Robber 2", "house_robber_ii"),
        ("Two Sum II", "two_sum_ii_input_array_is_sorted"),
        ("Two Sum III - Data structure design", None),
        ("Two Sum IV", None),
        ("Implement Trie", "implement_trie_prefix_tree"),
        ("Jump Game - III", None),
        ("Basic Calculator (II)", "basic_calculator_ii"),
        ("Basic Calculator (III)", None),
        ("Two Sum - Input Array Is Sorted", None),
        ("1. Two Sum III", None),
        ("Two Sum (167)", None),
        ("4. Intersection of Two Arrays", None),
        ("5. Longest Palindromic Subsequence", None),
        ("LRU Cache (x3)", "lru_cache"),
        ("Jump Game - V", None),
        ("Add Two Numbers (2)", "add_two_numbers"),
        ("Two Sum (Amazon)", "two_sum"),
        ("Number of Islands (Graphs)", "number_of_islands"),
        ("Coin Change (15 min)", "coin_change"),
        ("Lowest Common Ancestor of BST", "lowest_common_ancestor_of_a_binary_search_tree"),
        ("Invert/Flip Binary Tree", "invert_binary_tree"),
        ("3 Sum", "three_sum"),
        ("3Sum Closest", "three_sum_closest"),
        ("3Sum Smaller", None),
        ("28. Implement strStr()", "find_the_index_of_the_first_occurrence_in_a_string"),
        ("1. Something Else", None),
        ("26. Remove Duplicates", "remove_duplicates_from_sorted_array"),
    ],
)
def test_a_title_is_matched_only_where_it_is_sure(text, kata):
    assert [row.kata for row in mentions(text)] == [kata]


def test_a_row_that_matches_nothing_keeps_its_line_and_its_text():
    rows = mentions(BY_ID + f"\n2,{URL}/no-such,No Such,Easy,1%,1%\n")
    assert rows[-1][:3] == (6, "No Such", None)


def test_a_status_says_which_are_solved():
    statuses = ["Done", "TRUE", "✅", "solved with a hint", "", "FALSE", "Not solved", "Attempted"]
    rows = mentions("Problem,Status\n" + "".join(f"Two Sum,{status}\n" for status in statuses))
    assert [row.unsolved_as for row in rows] == [None] * 4 + statuses[4:]


@pytest.mark.parametrize(
    ("texts", "days"),
    [
        (["2026-03-04", "4 March 2026"], ["2026-03-04", "2026-03-04"]),
        (["04/03/2026", "25/03/2026"], ["2026-03-04", "2026-03-25"]),
        (["03/04/2026", "03/25/26"], ["2026-03-04", "2026-03-25"]),
        (["03/04/2026", "soon"], [None, None]),
    ],
)
def test_a_date_is_read_only_where_it_has_one_reading(texts, days):
    times = sheets.times_of(mentions("Title,Date\n" + "".join(f"Candy,{text}\n" for text in texts)))
    assert [time and str(date.fromtimestamp(time)) for time in times] == days


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Two Sum\nQuestions\nCandy", ["two_sum", "Questions", "candy"]),
        ("Two Sum, No Such, Candy", ["two_sum", "No Such", "candy"]),
        ("7, Candy", ["7", "candy"]),
        (f"{URL}/two-sum {URL}/candy", ["two_sum", "candy"]),
        ("No,Problem\n1,Candy\n2,", ["candy", "(no title) 2"]),
    ],
)
def test_no_problem_is_dropped_and_none_is_made_up(text, found):
    assert [row.kata or row.text for row in mentions(text)] == found


def test_a_no_under_another_heading_is_no_status():
    rows = mentions("Problem,Premium\nTwo Sum,No\nCandy,Yes")
    assert [row.unsolved_as for row in rows] == [None, None]


def test_an_inch_mark_opens_no_quotation():
    rows = mentions('Title,Notes\nTwo Sum,5" disk\nCandy,"a\nb"\n')
    assert [row.kata for row in rows] == ["two_sum", "candy"]


def test_a_quote_that_is_never_closed_is_named():
    with pytest.raises(BadInput, match="line 1 is never closed"):
        mentions('Two Sum,Easy,"5 inch\nCandy,Hard,x\n')


@pytest.mark.parametrize(
    "text",
    [
        "✅ Two Sum\n❌ Candy",
        "Two Sum,yes\nCandy,no",
        "Two Sum\nCandy (not solved)",
        "Two Sum,Solved\nCandy,",
        "Done:\nTwo Sum\n\n## TODO\nCandy",
        "Problem,Solved on my own?\nTwo Sum,Y\nCandy,N",
        "Problem,Progress\nTwo Sum,100%\nCandy,50%",
        "Problem,Try 1,Try 2\nTwo Sum,Fail,Pass\nCandy,Fail,Fail",
        "Two Sum,No,Solved\nCandy,No,Attempted",
    ],
)
def test_a_row_may_say_that_it_is_not_solved(text):
    assert [row.kata for row in mentions(text)] == ["two_sum", "candy"]
    assert [row.unsolved_as is None for row in mentions(text)] == [True, False]
