"""Positions that a person enters. None of it needs speed, so it is never compiled."""

from warcourt.core.editor import Editor
from warcourt.games.voltrine.editor.dealing import check
from warcourt.games.voltrine.editor.drafting import draft_of, set_up

EDITOR = Editor(set_up, draft_of, check)
