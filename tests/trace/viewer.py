"""A trace's page, as a learner uses it."""

import re


class Viewer:
    def __init__(self, page):
        self.page = page

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click_line(self, source, times=1):
        for _ in range(times):
            self.page.locator(".line:enabled", has_text=source).first.click()

    def card(self, name, part):
        return self.texts(f'[data-name="{name}"] {part}')

    @property
    def step(self):
        return int(self.page.locator("#slider").input_value())

    @property
    def line(self):
        return self.text(".line.current .text").strip()

    @property
    def stack(self):
        return self.texts("#stack .label")

    @property
    def flags(self):
        return {flag.get_attribute("aria-label") for flag in self.page.locator(".flag").all()}

    @property
    def now(self):
        return self.text("#now")

    def tags(self, name):
        """Returns the index under which each tag of an array stands."""
        slots = self.page.locator(f'[data-name="{name}"] .slot').all()
        return {
            tag: int(re.match(r"-?\d+", slot.locator(".index").text_content())[0])
            for slot in slots
            for tag in slot.locator(".tag").all_text_contents()
        }

    def edges(self, name, kind=""):
        """Returns the edges of a card, by the texts of their nodes."""
        card = self.page.locator(f'[data-name="{name}"]')
        texts = {
            node.get_attribute("data-id"): node.locator("text").first.text_content()
            for node in card.locator(".node").all()
        }
        return {
            (texts[edge.get_attribute("data-from")], texts[edge.get_attribute("data-to")])
            for edge in card.locator(f".edge{kind}").all()
        }

    def is_in_view(self, selector):
        """Returns whether a click on its middle would reach it."""
        return self.page.locator(selector).evaluate("""element => {
            const box = element.getBoundingClientRect();
            const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return element.contains(found);
        }""")
