"""The baseline: a Textual app with one line of text, which a key changes."""

from textual.app import App
from textual.widgets import Static


class Counter(App):
    count = 0

    def compose(self):
        yield Static("help")

    def on_key(self):
        self.count += 1
        self.query_one(Static).update(f"{self.count} keys")


if __name__ == "__main__":
    Counter().run()
