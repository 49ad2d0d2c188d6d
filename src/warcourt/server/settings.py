"""What whoever hosts the server can choose."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from warcourt.hall.office.office import HouseRules
from warcourt.post.settings import PostSettings


def _static_folder() -> Path:
    return Path(os.environ.get("WARCOURT_STATIC") or Path(__file__).with_name("static"))


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    # Seconds for one transaction. A whole request gets twice that.
    database_timeout: float = 4.0
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxy: str = "127.0.0.1"
    bot_workers: int | None = None
    # By default, the whole budget, or as much of it as an uncompiled engine can afford.
    bot_effort: float | None = None
    rate_limits: bool = True
    post: PostSettings = field(default_factory=PostSettings)
    rules: HouseRules = field(default_factory=HouseRules)
    static: Path = field(default_factory=_static_folder)
    # Started by a player at their own computer, and not by `serve` for a club.
    personal: bool = False
