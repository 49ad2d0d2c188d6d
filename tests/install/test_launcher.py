"""play.py, with the real uv and no network, on a project that builds in an instant."""

import json
import os
import pty
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
PROJECT = """
[project]
name = "warcourt"
version = "1"
dependencies = []
[build-system]
requires = []
build-backend = "hatch_build"
backend-path = ["."]
"""
BACKEND = """
import os, time, zipfile
from build_support.progress import announce, warn

def build_wheel(folder, config_settings=None, metadata_directory=None):
    announce("turning the crank")
    while os.path.exists("hold"):
        time.sleep(0.05)
    if os.path.exists("fail"):
        raise SystemExit(open("fail").read())
    warn("It stays uncompiled.")
    name = "warcourt-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.write("src/main.py", "warcourt/__main__.py")
        about = "warcourt-1.dist-info/"
        wheel.writestr(about + "METADATA", "Metadata-Version: 2.1\\nName: warcourt\\nVersion: 1")
        wheel.writestr(about + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(about + "RECORD", "")
    return name
"""
PROGRAM = "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]])); sys.exit({})"


class Checkout:
    def __init__(self, home, index):
        self.home, self.root = home, home / "Jogos & café do João"
        shutil.copytree(ROOT / "build_support", self.root / "build_support")
        shutil.copy(ROOT / "play.py", self.root)
        self.write("pyproject.toml", PROJECT)
        self.write("hatch_build.py", BACKEND)
        self.write("constraints.txt", "")
        self.write("src/main.py", PROGRAM.format(0))
        self.write(".tools/uv/.installed", "")
        (self.root / ".tools/uv/bin").mkdir()
        (self.root / ".tools/uv/bin/uv").symlink_to(find_uv_bin())
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": index,
            "UV_DEFAULT_INDEX": index,
            "UV_NO_CONFIG": "1",
            "UV_HTTP_RETRIES": "0",
        }

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def start(self, *arguments, stderr=subprocess.PIPE, **variables):
        return subprocess.Popen(
            [sys.executable, self.root / "play.py", *arguments],
            cwd=self.home,
            env=self.environment | variables,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            start_new_session=True,
        )

    def play(self, *arguments, **variables):
        with self.start(*arguments, **variables) as process:
            printed, said = process.communicate()
        return process.returncode, printed, said


@pytest.fixture
def checkout(tmp_path):
    """Its package index is a port of our own, on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield Checkout(tmp_path, f"http://127.0.0.1:{closed.getsockname()[1]}/simple")


def read_until(process, text):
    assert any(text in line for line in process.stderr), f"it never said {text!r}"


def test_it_builds_once_and_passes_on_flags_folder_and_status(checkout):
    flags = ["replay", "um jogo é.json", "--port", "9000"]
    status, printed, said = checkout.play(*flags)
    assert (status, json.loads(printed)) == (0, [str(checkout.home), *flags])
    assert "It stays uncompiled." in said
    checkout.write("src/.DS_Store", "")
    assert checkout.play(*flags) == (0, printed, "")
    checkout.write("src/main.py", PROGRAM.format(3))
    assert checkout.play()[0] == 3


def test_it_builds_again_when_moved_or_when_a_compiler_has_come(checkout):
    checkout.play()
    checkout.root = checkout.root.rename(checkout.home / "moved")
    assert "Building" in checkout.play()[2]
    assert "Building" in checkout.play(CC="clang")[2]
    assert checkout.play(CC="clang")[2] == ""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_start_that_was_cut_short_is_finished_by_the_next(checkout, how):
    checkout.write("hold", "")
    with checkout.start() as process:
        read_until(process, "turning the crank")
        os.killpg(process.pid, how)
        said = process.stderr.read()
    assert "Traceback" not in said
    assert ("The same command carries on" in said) == (how == signal.SIGINT)
    (checkout.root / "hold").unlink()
    assert checkout.play("again")[:2] == (0, json.dumps([str(checkout.home), "again"]) + "\n")


def test_a_second_start_waits_for_the_first_to_build(checkout):
    checkout.write("hold", "")
    with checkout.start() as first:
        read_until(first, "turning the crank")
        with checkout.start() as second:
            read_until(second, "Waiting for another start")
            (checkout.root / "hold").unlink()
            assert second.stderr.read() == ""
            assert (first.wait(), second.wait()) == (0, 0)


def test_on_a_terminal_each_step_keeps_to_one_line(checkout):
    screen, terminal = pty.openpty()
    shown = b""
    with checkout.start(stderr=terminal) as process, open(screen, "rb", buffering=0) as reader:
        os.close(terminal)
        with suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := reader.read(1000):
                shown += chunk
        assert process.wait() == 0
    steps = [line.split("\r")[-1][:5] for line in shown.decode().split("\r\n") if "/4]" in line]
    assert steps == ["[1/4]", "[2/4]", "[3/4]", "[4/4]"]


@pytest.mark.parametrize("lacking", ["uv", "a library"])
def test_with_no_network_it_says_so(checkout, lacking):
    if lacking == "uv":
        shutil.rmtree(checkout.root / ".tools")
    else:
        checkout.write("pyproject.toml", PROJECT.replace("ncies = []", 'ncies = ["numpy"]'))
    status, _, said = checkout.play()
    assert status == 1
    assert "needs the internet" in said


@pytest.mark.parametrize(
    ("output", "cause"),
    [("npm error code ENOSPC", "The disk is full"), ("the crank broke", "the crank broke")],
)
def test_a_failed_build_names_its_cause_even_in_ascii(checkout, output, cause):
    checkout.write("fail", output)
    status, _, said = checkout.play(PYTHONIOENCODING="ascii")
    assert status == 1
    assert cause in said
    assert output in (checkout.root / ".tools/play/build.log").read_text(encoding="utf-8")


def test_an_update_that_fails_to_build_leaves_the_last_install_playing(checkout):
    printed = checkout.play()[1]
    checkout.write("src/main.py", PROGRAM.format(3))
    checkout.write("fail", "the crank broke")
    status, printed_again, said = checkout.play()
    assert (status, printed_again) == (0, printed)
    assert "the crank broke" in said
    assert "built before" in said


def test_an_old_python_is_told_what_to_install():
    old = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('play.py')"
    done = subprocess.run([sys.executable, "-c", old], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Warcourt needs Python 3.11 or later")
