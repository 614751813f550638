import re

from starcombat_tui.storage import faults
from starcombat_tui.storage.folders import fault_log


def test_a_full_log_is_set_aside_and_only_one_old_one_is_kept(monkeypatch):
    faults.record(ValueError("first"))
    faults.record(ValueError("second"))
    assert all(word in fault_log().read_text() for word in ("first", "second"))
    monkeypatch.setattr(faults, "_LARGEST_LOG", 10)
    faults.record(ValueError("third"))
    faults.record(ValueError("fourth"))
    kept = {log.name: re.findall(r"ValueError: (\w+)", log.read_text()) for log in fault_log().parent.glob("*.log")}
    assert kept == {"faults.old.log": ["third"], "faults.log": ["fourth"]}
