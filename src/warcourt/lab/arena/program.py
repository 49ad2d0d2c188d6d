"""A program in any language as a bot: a line of JSON in, and a line out, for each decision."""

import json
import os
import re
import shlex
import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic

from warcourt.core.errors import OptionError, WarcourtError, quoted
from warcourt.core.events import Json
from warcourt.core.state import State
from warcourt.games import registry
from warcourt.lab.arena.containment import Contained

PROTOCOL = 1
DEFAULT_TIME_LIMIT = 30.0
MAX_TIME_LIMIT = 86_400
# Added to the first decision's limit, for the program to load.
START_SECONDS = 20.0
# How long a program may take to exit, once its input has ended.
EXIT_SECONDS = 2.0
LONGEST_ANSWER = 2**16
# Windows cannot interrupt a wait, so a long one is made of short ones.
_LONGEST_WAIT = 0.2
_INTERPRETER = re.compile(r"(python|pypy|py|node|bun|ruby|perl|php|lua|julia|bash|sh)[\d.]*(exe)?")
_LOG_ELSEWHERE = "standard output is for answers, and standard error for all else"


class FoulError(Exception):
    """Why a program forfeits. `reason` goes into the game's record."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


def command_words(command: str) -> list[str]:
    """Split as a shell would, with no expansion, and find the program on the `PATH`."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape = ""
    try:
        program, *arguments = list(words) or [""]
    except ValueError as error:
        raise OptionError(f"cannot read the command {quoted(command)}: {error}") from None
    if not program or "\0" in command:
        raise OptionError("exec: takes a command, as in 'exec:node my_bot.js'")
    if (found := shutil.which(program)) is None:
        cause = "no such program, or it is not executable"
        if os.path.isfile(program):
            cause = "name its interpreter first, or make it executable and give its path"
        raise OptionError(f"cannot run {quoted(program)}: {cause}")
    if arguments and _INTERPRETER.fullmatch(Path(found).name.lower()):
        _check_script(arguments[0])
    return [found, *arguments]


def _check_script(word: str) -> None:
    """Or the interpreter would start, fail and forfeit once in every game."""
    if Path(word).suffix and not word.startswith("-") and not os.path.exists(word):
        hint = ", and an effort after @ must be a number" if "@" in word else ""
        raise OptionError(f"there is no file {quoted(word)} to run{hint}")


class Program:
    """One process for one seat of one game, so it cannot carry a deal's secrets to the next."""

    def __init__(self, command: Sequence[str], seed: int, effort: float, time_limit: float) -> None:
        try:
            self._contained = Contained(command)
        except OSError as error:
            raise FoulError("error", f"could not be started: {error}") from error
        # The seed fits a double, which is all that some languages read from JSON.
        self._settings: Json = {"seed": seed % 2**53, "effort": effort, "time_limit": time_limit}
        self._limit = time_limit + START_SECONDS
        self._events: list[Json] = []
        self._stated_seconds: list[float | None] = []
        self._measured_seconds: float | None = None
        self._is_thinking = False
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._converse, daemon=True).start()

    def notice(self, events: list[Json]) -> None:
        self._events += events

    def choose(self, world: State) -> int:
        """All that it is sent comes from a sample, which holds no secret to give away."""
        if "options" not in self._settings:
            self._settings["options"] = _chosen_options(world)
        actions = {world.action_name(action): action for action in world.legal_actions()}
        question = {
            "protocol": PROTOCOL,
            "game": world.game_name,
            "seat": world.player,
            **self._settings,
            "events": self._events,
            "view": world.view(world.player),
            "actions": list(actions),
        }
        name, seconds = _read_answer(self._ask(json.dumps(question).encode() + b"\n"))
        self._events, self._limit = [], self._settings["time_limit"]
        self._stated_seconds.append(seconds)
        if name not in actions:
            raise FoulError("illegal", f"answered {quoted(name)}: {_why_not(world, name)}")
        return actions[name]

    def close(self) -> float:
        """End it. Returns its CPU seconds: by its own account if every answer gave one."""
        if self._measured_seconds is None:
            self._questions.put(b"")
            self._measured_seconds = self._contained.end(0 if self._is_thinking else EXIT_SECONDS)
        if self._stated_seconds and None not in self._stated_seconds:
            return sum(filter(None, self._stated_seconds))
        return self._measured_seconds

    def _ask(self, question: bytes) -> bytes:
        self._is_thinking = True
        self._questions.put(question)
        deadline, written = monotonic() + self._limit, None
        while written is None:
            left = max(deadline - monotonic(), 0.0)
            try:
                written = self._answers.get(timeout=min(left, _LONGEST_WAIT))
            except Empty:
                if monotonic() >= deadline:
                    hint = "an answer ends with a line break, and must be flushed"
                    raise FoulError(
                        "time", f"gave no answer in {self._limit:g} s: {hint}"
                    ) from None
        line, is_whole, more = written.partition(b"\n")
        if len(line) > LONGEST_ANSWER:
            raise FoulError("illegal", f"wrote a line of more than {LONGEST_ANSWER:,} bytes")
        if more.strip():
            raise FoulError("illegal", f"wrote {_shown(written)}, not one line: {_LOG_ELSEWHERE}")
        self._is_thinking = False
        if not is_whole and not line.strip():
            self.close()
            code = self._contained.process.returncode
            raise FoulError("error", f"ended with code {code} before it answered")
        return line

    def _converse(self) -> None:
        """A thread owns the pipes, since a write or a read may block for ever."""
        process = self._contained.process
        assert process.stdin is not None
        assert process.stdout is not None
        with process.stdout as answers:
            with process.stdin as questions:
                while unsent := self._questions.get():
                    # One that has died shows as the end of its output.
                    with suppress(OSError):
                        while unsent:
                            unsent = unsent[questions.write(unsent) :]
                    written = b""
                    while b"\n" not in written and len(written) <= LONGEST_ANSWER:
                        if not (piece := answers.read(LONGEST_ANSWER)):
                            break
                        written += piece
                    self._answers.put(written)
            # Its last words must not meet a closed pipe.
            while answers.read(LONGEST_ANSWER):
                pass


def _chosen_options(world: State) -> Json:
    """Those that are not at their default, so that a program can refuse one that it lacks."""
    usual = registry.game(world.game_name).resolve({})
    options = world.to_position()["options"]
    return {name: value for name, value in options.items() if value != usual.get(name)}


def _read_answer(line: bytes) -> tuple[str, float | None]:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        problem = f"wrote {_shown(line)}, which is not JSON: a name goes in double quotes"
        raise FoulError("illegal", f"{problem}; {_LOG_ELSEWHERE}") from None
    fields = answer if isinstance(answer, dict) else {"action": answer}
    name, seconds = fields.get("action"), fields.get("seconds")
    if not isinstance(name, str):
        raise FoulError("illegal", f'wrote {_shown(line)}, not "NAME" or {{"action": "NAME"}}')
    if seconds is not None and not (type(seconds) in (int, float) and 0 <= seconds < 10**9):
        raise FoulError("illegal", f"gave {quoted(seconds)} as its seconds, not a time")
    return name, seconds


def _why_not(world: State, name: str) -> str:
    try:
        return str(world.explain(world.action_id(name))["reason"])
    except WarcourtError:
        return "no action has that name"


def _shown(written: bytes) -> str:
    return quoted(written.decode(errors="replace").rstrip())
