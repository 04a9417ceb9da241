import pytest

from tests.practice.simulation import Practice


@pytest.fixture
def practice(tmp_path):
    return Practice(tmp_path)
