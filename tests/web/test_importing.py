"""The import page's requests."""

import base64

from tests.cli.test_importing import STATEMENT, make
from tests.support import method


def test_a_plugins_solution_becomes_the_reference_of_its_problem(serve, kata):
    solution = method("double(self, n: int) -> int", "return 2 * n")
    framed = f"from leetgo_py import *\n# @lc code=begin\n{solution}\n# @lc code=end\n"
    paths = {"file": "old/9001.double-it/solution.py", "statement": "old/9001.double-it/README.md"}
    make(kata, {paths["file"]: framed, paths["statement"]: STATEMENT})
    server = serve(kata)
    assert "Not matched to a kata: 1" in server.panel("/import", path="old")
    assert "is added" in server.post("/import/add", name="double_it", **paths)["message"]
    assert "1 accepted here" in server.panel("/import", path="old")
    assert '"double_it"' in server.get("/export/history").text


def test_what_is_in_the_wrong_place_is_refused(serve, kata):
    make(kata, {"list.csv": "1\n"})
    server, upload = serve(kata), {"name": "list.csv", "data": base64.b64encode(b"1").decode()}
    assert "use the next form" in server.post("/import", path="list.csv")["error"]
    assert "There is no folder" in server.post("/import", path="a" * 300)["error"]
    assert "one at a time" in server.post("/import", use="solved", text="70", **upload)["error"]
