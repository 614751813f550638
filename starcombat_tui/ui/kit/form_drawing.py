"""Drawing a form."""

from typing import Protocol

from starcombat_tui.ui.kit.clicks import Click, clickable, clickable_area
from starcombat_tui.ui.kit.form_parts import FormRow, FormTable
from starcombat_tui.ui.kit.lines import Line, block, columns, fit, rule, text, wrap
from starcombat_tui.ui.kit.list_cursor import Viewport
from starcombat_tui.ui.kit.theme import CARET

_LABEL_WIDTH, _FEWEST_LINES = 19, 3


class Form(Protocol):
    """What is drawn of a FormPage, and what a click calls."""

    rows: list[FormRow]
    row: int
    column: int
    viewport: Viewport
    message: tuple[str, str]
    fault: tuple[tuple[int, int] | None, str] | None

    @property
    def is_typing(self) -> bool: ...

    def pick(self, row: int, column: int) -> None: ...

    def touch(self) -> None: ...


def form_body(page: Form, width: int, height: int) -> list[Line]:
    room = height - 6
    # Each line is a heading, or a row's number and which of its lines it is. Only those in view are drawn.
    plan: list[Line | tuple[int, int]] = []
    for number, row in enumerate(page.rows):
        if row.table and (not number or page.rows[number - 1].table is not row.table):
            heads = columns([text(each.label, "dim") for each in row.table.columns], _widths(row.table, width))
            plan += [rule(width, row.table.title), *([[("   ", ""), *heads]] if len(row.cells) > 1 else [])]
        elif not row.table and number and page.rows[number - 1].table:
            plan.append(rule(width))
        high = min(room // 2, max(_FEWEST_LINES, row.cells[0][0].lines)) if row.is_tall else 1
        plan += [(number, line) for line in range(high)]
    highs = {each[0]: each[1] + 1 for each in plan if isinstance(each, tuple)}
    first = plan.index((page.row, 0))
    shown = [plan[place] for place in page.viewport.rows(len(plan), first + highs[page.row] // 2, room)]
    numbers = {each[0] for each in shown if isinstance(each, tuple)}
    rows = {number: _row(page, number, width, highs[number]) for number in numbers}
    lines = [rows[each[0]][each[1]] if isinstance(each, tuple) else each for each in shown]
    return [*block(lines, room), rule(width), *_about(page, width)]


def _about(page: Form, width: int) -> list[Line]:
    each, editor = page.rows[page.row].cells[page.column]
    choices = f"← → or typing picks: {', '.join(each.options)}. " if each.options else ""
    about = wrap(choices + each.about, width, "dim")
    if page.rows[page.row].table and len(editor.text) > (each.width or 14):
        # A narrow column cannot show all of it.
        about = wrap(editor.text, width, "title")[-2:] + about
    if page.fault and not page.message[0]:
        place, fault = page.fault
        label = f"{page.rows[place[0]].cells[place[1]][0].label}: " if place else ""
        about = wrap(label + fault, width, "warn")[:2] + about
    return about


def _row(page: Form, number: int, width: int, height: int) -> list[Line]:
    row = page.rows[number]
    label = [] if row.table else fit(text(row.cells[0][0].label, "dim"), _LABEL_WIDTH)
    lead = [(" ▸ " if number == page.row else "   ", "key"), *label]
    if row.is_tall:
        first, *rest = _notes(page, number, width - _LABEL_WIDTH - 5, height)
        lines = [lead + first, *([(" " * (_LABEL_WIDTH + 3), ""), *line] for line in rest)]
    else:
        widths = _widths(row.table, width) if row.table else [min(48, width - _LABEL_WIDTH - 5)]
        cells = [
            clickable(fit(_cell(page, number, column, room), room), _picking(page, number, column))
            for column, room in enumerate(widths)
        ]
        lines = [lead + columns(cells, widths)]
    return [clickable(line, _picking(page, number, 0)) for line in lines]


def _picking(page: Form, number: int, column: int) -> Click:
    return lambda top: page.pick(number, column)


def _notes(page: Form, number: int, width: int, height: int) -> list[Line]:
    editor = page.rows[number].cells[0][1]
    if number == page.row:
        return [_lit(line) for line in editor.lines(width, height, page.touch)]
    if not editor.text.strip():
        return block([text("·", "rule")], height)
    lines = wrap(editor.text[: width * (height + 1)], width + 1, indent=0)
    if len(lines) > height:
        lines[height - 1] = [*lines[height - 1], (" …", "dim")]
    return block(lines, height)


def _cell(page: Form, number: int, column: int, width: int) -> Line:
    row = page.rows[number]
    each, editor = row.cells[column]
    if (number, column) == (page.row, page.column):
        if page.is_typing:
            return _lit(fit(editor.line(width), width))

        def point(top: object, x: int, y: int) -> None:
            editor.point(x, y)
            page.touch()

        # What is typed will replace it, and so begin at its start.
        shown = _lit(fit(text(editor.text or "_", CARET), width))
        return shown if each.options else clickable_area([shown], point)[0]
    if row.blank:
        return text("+ add" if not column else "", "dim")
    wrong = page.fault is not None and page.fault[0] == (number, column)
    return text(f"!{editor.text}", "bad") if wrong else text(editor.text or "·", "" if editor.text else "rule")


def _lit(line: Line) -> Line:
    return [(words, "field" if role in ("", "title") else f"field {role}") for words, role in line]


def _widths(table: FormTable, width: int) -> list[int]:
    stretchy = sum(not each.width for each in table.columns) or 1
    spare = width - 3 - sum(each.width + 1 for each in table.columns)
    return [each.width or max(4, spare // stretchy) for each in table.columns]
