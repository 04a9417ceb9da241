"""How quick `kata open` is: python -m tests.benchmarks.pages

It needs the browser extra and chromium. Each figure is a ratio of medians, taken in turns with
plain pytest on the nine cases of N-Queens II.
"""

import os
import shutil
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.speed import PLAIN_TEST, PYTEST, SETS, fill_history, timed, workspace
from tests.support import Learner
from tests.web.server import Server
from tests.web.tab import Tab

STORED, ROUNDS = 50_000, 30
QUEENS = "/katas/n_queens_ii"
PAGES = ("/", "/problems", "/plan", "/lessons", "/progress", "/mock", QUEENS)
# From the key's own time stamp until the frame that has the verdict has been painted.
STOPWATCH = """() => {
  window.elapsed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#result [data-verdict=accepted]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - window.pressed)));
    });
    observer.observe(document.getElementById("result"), { childList: true });
  });
}"""
KEY_LISTENER = "addEventListener('keydown', (event) => (window.pressed = event.timeStamp), true)"


def key_to_verdict(tab):
    tab.write(f"{SETS}# {time.time()}\n")
    tab.page.wait_for_timeout(400)
    tab.page.evaluate(STOPWATCH)
    tab.press("Control+Enter")
    seconds = tab.page.evaluate("window.elapsed") / 1000
    tab.page.wait_for_timeout(400)  # Its next workers are starting.
    return seconds


def response_time(server, path):
    start = time.perf_counter()
    assert server.get(path).status == 200
    return time.perf_counter() - start


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        (root / "plain").mkdir()
        (root / "plain" / "test_queens.py").write_text(PLAIN_TEST, encoding="utf-8")
        server = Server(Learner(fill_history(workspace(root / "full"), STORED)))
        try:
            server.post("/plan", until="in 5 weeks")
            server.post("/katas/n_queens_ii/reset")
            window = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = Tab(window.new_context(), server, [])
            tab.page.add_init_script(KEY_LISTENER)
            tab.page.goto(server.address)
            jobs = {
                "plain pytest": partial(timed, PYTEST, root / "plain"),
                "from the key to the verdict": partial(key_to_verdict, tab.go(QUEENS)),
                **{f"the HTML of {path}": partial(response_time, server, path) for path in PAGES},
            }
            samples = [{name: job() for name, job in jobs.items()} for _ in range(ROUNDS + 1)][1:]
        finally:
            server.stop()
    medians = {name: median(sample[name] for sample in samples) for name in jobs}
    for name, seconds in medians.items():
        print(f"{name:40}{seconds * 1000:6.0f} ms {seconds / medians['plain pytest']:6.3f}")


if __name__ == "__main__":
    main()
