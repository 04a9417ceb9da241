"""Model-written solutions in learners' own styles, each with its kata and an input."""

from pathlib import Path

ROTATED = "search_in_rotated_sorted_array"
DELAYS = ("network_delay_time", "[[1,2,1],[2,3,2],[1,3,4]]", "3", "1")
COURSES = ("course_schedule", "4", "[[1,0],[2,0],[3,1],[3,2]]")
THREE_WORDS = (
    "implement_trie_prefix_tree",
    '["Trie","insert","insert","insert"]',
    '[[],["apple"],["app"],["bat"]]',
)
QUEENS = ("mask_named_col", "other_set_names", "flags", "by_column", "attack_counts")
LEARNERS = {
    "delay_dict_of_dicts": DELAYS,
    "courses_matrix": COURSES,
    **{f"queens_{style}": ("n_queens_ii", "4") for style in QUEENS},
    "trie_field_named_child": THREE_WORDS,
    "trie_is_its_own_node": THREE_WORDS,
    "lru_older_and_newer": ("lru_cache",),
    "cycle_relinks_and_moves": ("linked_list_cycle", "[3,2,0,-4]", "1"),
    "search_two_loops": (ROTATED, "[4,5,6,7,0,1,2]", "1"),
    "search_ends_never_indexed": (ROTATED, "[4,5,6,7,0,1,2]", "1"),
    "search_in_a_slice": (ROTATED, "[4,5,6,7,0,1,2]", "1"),
    "coins_crash_late": ("coin_change", "[1,2,5]", "7"),
    "islands_crash_in_helper": ("number_of_islands", '[["1","1","0"],["1","0","0"],["1","0","1"]]'),
    "islands_len_of_row": ("number_of_islands", '[["1","1","0"],["1","0","0"],["0","0","1"]]'),
    "distance_offset_indexes": ("edit_distance", "horse", "ros"),
    "distance_prints_rows": ("edit_distance", "horse", "ros"),
    "window_pop_in_condition": ("minimum_window_substring",),
    "paths_long_print": ("unique_paths", "4", "5"),
}


def learner_style(name):
    return (Path(__file__).parent / "learner_styles" / f"{name}.txt").read_text("utf-8")
