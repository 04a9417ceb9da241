import pytest

from tests.support import reference
from tests.trace.learners import LEARNERS, learner_style
from tests.trace.viewer import Viewer


@pytest.fixture(params=["browser", "firefox"], ids=["chromium", "firefox"])
def each_browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def written_pages():
    """A page is written once, for both browsers."""
    return {}


@pytest.fixture
def view(each_browser, kata, written_pages):
    """Opens a trace. Any error, dialog or request for another file fails the test."""
    page, faults = each_browser.new_page(viewport={"width": 1366, "height": 768}), []
    path = kata.folder / "trace.html"
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def opened(name, *words, source=None):
        key = name, words, source
        if key not in written_pages:
            kata.write(source or reference(name), name)
            assert "Wrote the page" in kata("trace", name, *words, "--html", path).stdout
            written_pages[key] = path.read_bytes()
        path.write_bytes(written_pages[key])
        page.goto(path.as_uri())
        return Viewer(page)

    yield opened
    page.close()
    assert faults == []


@pytest.fixture
def view_learner(view):
    def opened(style, *words):
        name, *usual = LEARNERS[style]
        return view(name, *(words or usual), source=learner_style(style))

    return opened
