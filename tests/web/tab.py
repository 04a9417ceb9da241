"""A browser's tab, as a learner uses it."""

from tests.support import wait_until

MODEL = "monaco.editor.getModels()[0]"


class Tab:
    def __init__(self, window, server, faults):
        self.window, self.server, self.faults = window, server, faults
        self.page = page = window.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", self._on_console)
        page.on("request", self._on_request)
        self.fetched = []
        page.on("requestfinished", lambda request: self.fetched.append(request.url))
        page.on("dialog", self._on_dialog)

    def _on_console(self, message):
        # The browser logs each request that a stopped server does not answer.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.server.origin, "blob:", "data:")):
            self.faults.append(request.url)

    def _on_dialog(self, dialog):
        if dialog.type == "alert":
            self.faults.append(dialog.message)
        dialog.accept()

    def another(self):
        return Tab(self.window, self.server, self.faults)

    def go(self, path):
        self.page.goto(self.server.origin + path)
        return self.ready() if path.startswith("/katas/") else self

    def ready(self):
        self.page.wait_for_selector("main[data-ready]")
        return self

    def stop_server(self):
        """Monaco fetches its worker late, and logs an error if it cannot."""
        self.wait_until(lambda: any("editor.worker" in address for address in self.fetched))
        self.server.stop()

    def reload(self):
        self.page.reload()
        return self.ready()

    @property
    def code(self):
        return self.page.evaluate(f"{MODEL}.getValue()")

    def write(self, source):
        self.page.evaluate(f"text => {MODEL}.setValue(text)", source)

    def type_at_the_end(self, text):
        self.page.click("#editor")
        self.press("Control+End")
        self.page.keyboard.type(text)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def text(self, selector="main"):
        return " ".join(self.page.locator(selector).first.inner_text().split())

    def wait_for(self, text, selector="main"):
        self.page.locator(selector, has_text=text).first.wait_for()

    def wait_until(self, condition):
        """The page's events are handled meanwhile."""
        wait_until(lambda: self.page.wait_for_timeout(10) or condition())

    def result(self):
        self.page.wait_for_selector("#result[aria-busy=false]")
        return self.text("#result")

    def check(self, source=None):
        if source:
            self.write(source)
        self.press("Control+Enter")
        return self.result()
