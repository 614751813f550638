"""Opening a scenario's file."""

from functools import partial
from pathlib import Path

from starcombat_tui.library.document import Document
from starcombat_tui.library.lookup import look_up


def scenario_document(path: Path) -> Document:
    document = Document(path, "scenario")
    rules = document.rules()
    library = partial(look_up, beside=path.parent)
    # Only starting the fight shows whether its ships still name each other, with a # read as text.
    document.settle(lambda tree: rules.start(rules.scenario_form.model_validate(tree), 0, library))
    return document
