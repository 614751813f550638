"""A ship or scenario file, and refusals that point at its lines."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from starcombat_tui.engine.forms import Fault, Form, as_text, field_name
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library import yaml_tree
from starcombat_tui.library.text import read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES, rule_set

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
        self.tree = yaml_tree.parse(read_text(path), str(path))
        if not isinstance(self.tree, dict):
            problem = "The file is empty" if self.tree is None else f"This is not a {kind} file"
            raise Refusal(f"{path}:1: {problem}. A {kind} is keys with values, one a line, like name: …")

    def get(self, name: str) -> Any:
        return next((value for key, value in self.tree.items() if field_name(key) == name), None)

    def rules(self) -> RuleSet[Any]:
        with self.located():
            try:
                return rule_set(as_text(self.get("rules") or DEFAULT_RULES))
            except Refusal as refusal:
                raise Fault(str(refusal), "rules") from None

    def read(self, form: type[F]) -> F:
        with self.located():
            return form.model_validate(self.tree)

    @contextmanager
    def located(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            raise self._refusal(fault.place, str(fault)) from None
        except ValidationError as invalid:
            error = invalid.errors()[0]
            cause = error.get("ctx", {}).get("error")
            message = str(cause) if cause else _PLAIN_WORDS.get(error["type"], f"{error['msg']}.")
            place = [step for step in error["loc"] if step != "[key]"]
            raise self._refusal([*place, *getattr(cause, "place", ())], message) from None

    def _refusal(self, place: Sequence[str | int], message: str) -> Refusal:
        field = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in place).lstrip(".")
        return Refusal(f"{self.path}:{yaml_tree.line_of(self.tree, place)}: {field + ': ' if field else ''}{message}")
