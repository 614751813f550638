"""Finding a file of weapon charts."""

from pathlib import Path

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import bundled, find, is_bare_name, yaml_files
from starcombat_tui.storage.folders import charts_folder, user_path
from starcombat_tui.storage.paths import undragged


def look_up(key: str, form: type[Sheet], beside: Path | None) -> Sheet:
    """By its path, or by its name among the user's and the bundled ones."""
    if is_bare_name(key):
        path = find(key, yaml_files(bundled("charts")) | yaml_files(charts_folder()), "a file of charts")
    else:
        path = (beside or Path()) / user_path(undragged(key))
    return Document(path, "chart").read(form)
