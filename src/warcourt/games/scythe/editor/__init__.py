"""Positions that a person enters. None of it needs speed, so it is never compiled."""

from warcourt.core.editor import Editor
from warcourt.games.scythe.editor.dealing import check
from warcourt.games.scythe.editor.drafting import draft_of, set_up

EDITOR = Editor(set_up, draft_of, check)
