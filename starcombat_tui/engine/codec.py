"""States and log entries as JSON. What never changes in play, such as a ship's sheet, is stored once, by digest."""

import json
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import GetPydanticSchema, SerializationInfo, TypeAdapter, ValidationInfo
from pydantic_core import core_schema

from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.unchanged import UnlessUnchanged
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import digest_of

Shelf = Literal["ships", "maps", "charts", "dice_lists", "stunts"]
MANY_SHIPS = 12
"""With fewer, dumping them all again costs less than finding those that have changed."""


class Sheet(Form):
    """A form that a state refers to and never changes."""

    shelf: ClassVar[Shelf]
    """Where the library finds one by its id."""

    @cached_property
    def body(self) -> str:
        return self.model_dump_json(exclude_none=True)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.body)


SheetReader = Callable[[type[Sheet], str], Sheet]


class Dumped(NamedTuple):
    state: bytes
    sheets: dict[str, str]


class NewerVersion(Refusal):
    """Written by a later release, so not to be touched."""


def _dump_sheet(sheet: Sheet, info: SerializationInfo) -> str:
    assert info.context is not None
    info.context[sheet.digest] = sheet.body
    return sheet.digest


def _digest_schema(form: type[Sheet], _: object) -> core_schema.CoreSchema:
    # Pydantic's PlainValidator would also build the sheet's own schema, which is of no use here and slows reopening.
    def load(digest: str, info: ValidationInfo) -> Any:
        assert info.context is not None
        return info.context(form, digest)

    dump = core_schema.plain_serializer_function_ser_schema(_dump_sheet, info_arg=True)
    return core_schema.with_info_plain_validator_function(load, serialization=dump)


by_digest = GetPydanticSchema(_digest_schema)
"""Annotates a state's field that holds a sheet."""


def sheet_reader(fetch: Callable[[str], str]) -> SheetReader:
    """For one encounter. Each of its sheets is read once."""
    return cache(lambda form, digest: form.model_validate(json.loads(fetch(digest))))


def _dumped(adapter: TypeAdapter[Any], value: Any, exclude: set[str] | None = None) -> Dumped:
    sheets: dict[str, str] = {}
    # Defaults are written out, so that changing one later cannot change an old fight.
    return Dumped(adapter.dump_json(value, exclude=exclude, context=sheets), sheets)


@cache
def _adapter_for(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dumped_ship(ship: object) -> Dumped:
    kind: type = type(ship)
    return _dumped(_adapter_for(kind), ship)


class Codec:
    def __init__(self, state_type: type, version: int, upgrade: Callable[[dict[str, Any], int], dict[str, Any]]):
        self._adapter: TypeAdapter[Any] = TypeAdapter(state_type)
        self._version = version
        self._upgrade = upgrade
        self._ships: UnlessUnchanged[Any, Dumped] = UnlessUnchanged()

    def dump(self, state: Any) -> Dumped:
        if len(getattr(state, "ships", ())) < MANY_SHIPS:
            return _dumped(self._adapter, state)
        rest, sheets = _dumped(self._adapter, state, exclude={"ships"})
        ships = self._ships.map(_dumped_ship, state.ships)
        for ship in ships:
            sheets |= ship.sheets
        return Dumped(b'%b,"ships":[%b]}' % (rest[:-1], b",".join([ship.state for ship in ships])), sheets)

    def load(self, stored: bytes, version: int, sheets: SheetReader) -> Any:
        if version > self._version:
            raise NewerVersion("It was saved by a newer Starcombat. Update to open it.")
        for older in range(version, self._version):
            stored = json.dumps(self._upgrade(json.loads(stored), older)).encode()
        return self._adapter.validate_json(stored, context=sheets)


def dump_entries(entries: list[LogEntry]) -> bytes:
    return _adapter_for(list[LogEntry]).dump_json(entries)


def load_entries(stored: bytes) -> Sequence[LogEntry]:
    entries: list[LogEntry] = _adapter_for(list[LogEntry]).validate_json(stored)
    return entries
