import pytest

from tests.app.workbench import Workbench


@pytest.fixture
def app(tmp_path, capfd):
    yield Workbench(tmp_path)
    assert capfd.readouterr() == ("", "")
