"""Opening a scenario's file."""

from functools import partial

from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import ScenarioSource, SceneInPlace
from starcombat_tui.library.lookup import look_up


def scenario_document(source: ScenarioSource) -> Document:
    if isinstance(source, SceneInPlace):
        document = Document(source.adventure, "adventure").part("scenes", source.number)
    else:
        document = Document(source, "scenario")
    rules = document.rules()
    library = partial(look_up, beside=source.parent)
    # Only starting the fight shows whether its ships still name each other, with a # read as text.
    document.settle(lambda tree: rules.start(rules.scenario_form.model_validate(tree), 0, library))
    return document
