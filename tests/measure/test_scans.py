import pytest

from harness.judge.session import open_session
from harness.measure.scans import find_grid_scan
from tests.support import check, load, method, notes, reference, yours

ONE_ORDER, TWO_ORDERS = "search_a_2d_matrix", "search_a_2d_matrix_ii"
EVERY_CELL = """
    for row in matrix:
        for cell in row:
            if cell == target:
                return True
    return False
"""
EACH_ROW_BY_HAND = """
    for i in range(len(matrix)):
        low, high = 0, len(matrix[0]) - 1
        while low <= high:
            middle = (low + high) // 2
            if matrix[i][middle] == target:
                return True
            if matrix[i][middle] < target:
                low = middle + 1
            else:
                high = middle - 1
    return False
"""
WORDY_SEARCH = """
    low, high = 0, len(matrix) * len(matrix[0]) - 1
    while low <= high:
        middle = (low + high) // 2
        if matrix[middle // len(matrix[0])][middle % len(matrix[0])] == target:
            return True
        if matrix[middle // len(matrix[0])][middle % len(matrix[0])] < target:
            low = middle + 1
        else:
            high = middle - 1
    return False
"""
WHOLE_ROWS = "return any(target in row for row in matrix)"


def searching(body):
    return method("searchMatrix(self, matrix, target)", body)


def grid_scan(kata, source):
    problem = load(kata)
    with open_session(problem) as session:
        return find_grid_scan(problem, session.runner, yours(source))


@pytest.mark.parametrize("kata", [ONE_ORDER, TWO_ORDERS])
def test_a_loop_over_every_cell_gets_a_slow_note(kata):
    assert "goes through the" in notes(check(searching(EVERY_CELL), kata))["slow"]


@pytest.mark.parametrize("body", [WHOLE_ROWS, EACH_ROW_BY_HAND, "return target in chain(*matrix)"])
def test_visiting_each_row_is_a_scan_where_the_target_is_log_n(body):
    assert "goes through the rows" in grid_scan(ONE_ORDER, searching(body))


def test_reading_whole_rows_is_a_scan_where_the_target_is_the_side():
    assert "goes through the cells" in grid_scan(TWO_ORDERS, searching(WHOLE_ROWS))


@pytest.mark.parametrize(
    ("kata", "source"),
    [
        (ONE_ORDER, reference(ONE_ORDER)),
        (ONE_ORDER, reference(ONE_ORDER, "row_then_column")),
        (ONE_ORDER, searching(WORDY_SEARCH)),
        (TWO_ORDERS, reference(TWO_ORDERS)),
        (TWO_ORDERS, searching(EACH_ROW_BY_HAND)),
    ],
    ids=["one search", "two searches", "a wordy search", "staircase", "a search of each row"],
)
def test_a_search_of_a_grid_is_no_scan(kata, source):
    assert grid_scan(kata, source) is None


def test_every_cell_may_be_read_where_the_target_counts_cells():
    assert grid_scan("island_perimeter", reference("island_perimeter")) is None
