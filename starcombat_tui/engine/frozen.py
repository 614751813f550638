"""Frozen dataclasses that are quick to make and to copy, which is much of what a fight does.

A frozen dataclass fills each field by a call to `object.__setattr__`, at many times the cost of an assignment. Here
an instance is filled while it belongs to a draft, a subclass that allows assignment, and is then given its own class.
As in `dataclasses`, the functions are written out for each class, since a loop over the fields would undo the gain.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["quick_init", "replace"]

T = TypeVar("T")


def _is_plain(cls: Any) -> bool:
    """It has only slots, and making one does nothing but fill them."""
    fields = dataclasses.fields(cls)
    return not (cls.__dictoffset__ or hasattr(cls, "__post_init__")) and all(field.init for field in fields)


@cache
def _draft(cls: type) -> type:
    allowed = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__, "__init__": object.__init__}
    return type(f"{cls.__name__}Draft", (cls,), {"__slots__": (), **allowed})


def _written(cls: type, name: str, parameters: list[str], body: list[str]) -> Any:
    scope: dict[str, Any] = {"_Frozen": cls, "_Draft": _draft(cls), "_force": object.__setattr__}
    exec("\n    ".join([f"def {name}({', '.join(parameters)}):", *body]), scope)
    scope[name].__qualname__ = f"{cls.__qualname__}.{name}"
    return scope[name]


def quick_init(cls: type[T]) -> type[T]:
    """Goes above `@dataclass(frozen=True, slots=True, kw_only=True)`, on a class that is made very often."""
    fields = dataclasses.fields(cls)  # type: ignore[arg-type]
    simple = all(field.kw_only and field.default_factory is dataclasses.MISSING for field in fields)
    if not (simple and _is_plain(cls)):
        raise TypeError(f"{cls.__name__} must have only keyword slots, and no default factory or __post_init__.")
    names = [field.name for field in fields]
    filling = [f"self.{name} = {name}" for name in names]
    body = ["_own = type(self)", "_force(self, '__class__', _Draft)", *filling, "self.__class__ = _own"]
    init = _written(cls, "__init__", ["self", "*", *names], body)
    init.__kwdefaults__, init.__annotations__ = cls.__init__.__kwdefaults__, cls.__init__.__annotations__
    cls.__init__ = init  # type: ignore[method-assign]
    return cls


@cache
def _copier(cls: Any) -> Callable[[Any, dict[str, Any]], Any]:
    if not _is_plain(cls):
        return lambda old, changes: dataclasses.replace(old, **changes)
    copying = [f"new.{field.name} = old.{field.name}" for field in dataclasses.fields(cls)]
    changing = "for name in changes: setattr(new, name, changes[name])"
    body = ["new = _Draft()", *copying, changing, "new.__class__ = _Frozen", "return new"]
    copier: Callable[[Any, dict[str, Any]], Any] = _written(cls, "copy", ["old", "changes"], body)
    return copier


if TYPE_CHECKING:
    # mypy checks the names and types of the fields only for this one.
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        return _copier(type(old))(old, changes)
