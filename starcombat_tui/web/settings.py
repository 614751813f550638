"""The page's secret and its place on the network. They are kept, so that phones find it again after a restart."""

import base64
import hmac
import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from starcombat_tui.library.writing import write_over
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import data_folder
from starcombat_tui.words import folded

USUAL_PORT = 8337
_KEY_LENGTH = 20
"""That is 100 bits, and the whole address still makes a QR code that fits 80×24."""


def settings_file() -> Path:
    return data_folder() / "players-page.json"


@dataclass(frozen=True)
class WebSettings:
    secret: str = field(default_factory=secrets.token_hex)
    host: str | None = None
    """The address that the GM has picked, if this computer has several."""
    port: int = USUAL_PORT
    sides: tuple[str, ...] = ()
    """Those whose own addresses the app has shown."""

    def key(self, side: str | None) -> str:
        """For all the players, or for one side. No key tells anything of another."""
        audience = "players" if side is None else f"side {folded(side)}"
        digest = hmac.digest(self.secret.encode(), audience.encode(errors="replace"), "sha256")
        return base64.b32encode(digest).decode().lower()[:_KEY_LENGTH]

    def with_new_keys(self) -> "WebSettings":
        return replace(self, secret=secrets.token_hex(), sides=())

    def saved(self) -> "WebSettings":
        path = settings_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        write_over(path, json.dumps(asdict(self), indent=2).encode())
        return self


def read_settings() -> WebSettings:
    """They are made the first time."""
    path = settings_file()
    if not (path.exists() and (data := path.read_bytes())):
        return WebSettings().saved()
    try:
        match json.loads(data):
            case {"secret": str(secret), "host": str() | None as host, "port": int(port), "sides": list(sides)}:
                if len(secret) >= 32:
                    return WebSettings(secret, host, port, tuple(map(str, sides)))
    except ValueError:
        pass
    raise Refusal(f"{path}: This is damaged. Remove it, and the players' page gets a new address.")
