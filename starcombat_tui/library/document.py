"""A ship or scenario file, and refusals that point at its lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from starcombat_tui.engine.field_errors import FieldError, FieldPath, KeyNameError, at
from starcombat_tui.engine.forms import Form, as_text, field_name, other_names
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library.text import read_text
from starcombat_tui.library.yaml import reader
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES
from starcombat_tui.rules.registry import rule_set, sheet_form

F = TypeVar("F", bound=Form)

_PLAIN_WORDS = {
    "missing": "This is missing.",
    "model_type": "This should be keys with values, like {name: …}.",
    "dict_type": "This should be keys with values, like {front: 2}.",
    "tuple_type": "This should be a list.",
}


class Document:
    def __init__(self, path: Path, kind: str) -> None:
        self.path = path
        self._within: FieldPath = ()
        self._readings = list(reader.readings(read_text(path), str(path)))
        self.tree, self.text, self.repeats = self._readings[0]
        if not isinstance(self.tree, dict):
            problem = "The file is empty" if self.tree is None else f"This is not a {kind} file"
            raise Refusal(f"{path}:1: {problem}. A {kind} is keys with values, one a line, like name: …")

    def part(self, key: str, number: int) -> "Document":
        """One of the documents that are written in place in a list of this one. Its faults keep their lines."""
        part = copy(self)
        part._readings = [each._replace(tree=_listed(each.tree, key)[number]) for each in self._readings]
        part.tree = part._readings[0].tree
        part._within = (*self._within, key, number)
        return part

    def settle(self, check: Callable[[Any], object]) -> None:
        """Where a # could be text or a comment, keep to the reading whose tree passes this check."""
        self._readings = [reader.first_valid(self._readings, check)]
        self.tree, self.text, self.repeats = self._readings[0]

    def get(self, name: str) -> Any:
        return next((value for key, value in self.tree.items() if field_name(key) == name), None)

    def rules(self) -> RuleSet[Any]:
        with self.located(), at("rules"):
            return rule_set(as_text(self.get("rules") or DEFAULT_RULES))

    def sheet_form(self) -> type[LibrarySheet]:
        with self.located(), at("rules"):
            return sheet_form(as_text(self.get("rules") or DEFAULT_RULES))

    def read(self, form: type[F]) -> F:
        self.settle(form.model_validate)
        for line, message in self.repeats:
            raise Refusal(f"{self.path}:{line}: {message}")
        with self.located():
            return form.model_validate(self.tree)

    @contextmanager
    def located(self) -> Iterator[None]:
        try:
            yield
        except FieldError as fault:
            raise Refusal(self.placed(fault)[1]) from None
        except ValidationError as invalid:
            raise Refusal(self.placed(errors_of(invalid)[0])[1]) from None

    def placed(self, fault: FieldError) -> tuple[int, str]:
        """A fault's line, and its message with the file, the line and the field."""
        steps = (
            f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in (*self._within, *fault.place)
        )
        field = "".join(steps).lstrip(".")
        first = min(self.tree.lines.values(), default=1) if self._within else 1
        line = max(first, reader.line_of(self.tree, fault.place, other_names))
        return line, f"{self.path}:{line}: {field + ': ' if field else ''}{fault}"


def _listed(tree: dict[str, Any], key: str) -> list[Any]:
    items = next(value for name, value in tree.items() if field_name(name) == key)
    return [each for each in items if each is not None] if isinstance(items, list) else [items]


def errors_of(invalid: ValidationError) -> list[FieldError]:
    """In plain words, each with its place from the top of the form."""
    faults: list[FieldError] = []
    for error in invalid.errors():
        cause = error.get("ctx", {}).get("error")
        message = str(cause) if cause else _PLAIN_WORDS.get(error["type"], f"{error['msg']}.")
        fault = KeyNameError(message, "", cause.meant) if isinstance(cause, KeyNameError) else FieldError(message)
        fault.place = (*(step for step in error["loc"] if step != "[key]"), *getattr(cause, "place", ()))
        faults.append(fault)
    return faults
