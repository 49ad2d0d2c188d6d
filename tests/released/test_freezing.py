"""A release's fixtures are made once, by that release, and stay as they are."""

import shutil
import subprocess

import pytest

from scripts import freeze_release
from scripts.freezing import surface
from scripts.freezing.files import checksums
from tests.released.promises import GAMES, RELEASES, every_release


def test_the_first_release_is_among_those_tested():
    assert {"a671e87/scythe", "a671e87/voltrine"} <= {"/".join(f.parts[-2:]) for f in GAMES}


@every_release
def test_the_fixtures_are_as_the_release_wrote_them(release):
    stored = (release / "SHA256SUMS").read_bytes().splitlines()
    assert checksums(release).splitlines() == stored, "Put them back with `git restore`."


def test_the_checksums_notice_a_changed_file_and_a_lost_one(tmp_path):
    copy = shutil.copytree(RELEASES[0], tmp_path / "copy")
    (copy / "scythe/actions.txt").write_text("pass\n")
    (copy / "club.backup").unlink()
    differing = set(checksums(RELEASES[0]).splitlines()) - set(checksums(copy).splitlines())
    assert {line.split()[1] for line in differing} == {b"scythe/actions.txt", b"club.backup"}


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """The one commit of a clone whose package differs from the installed one in one file."""
    package = tmp_path / "src/warcourt"
    package.mkdir(parents=True)
    shutil.copy(surface.PACKAGE / "__init__.py", package)
    (package / "py.typed").write_text("partial\n")
    settings = ["user.name=A", "user.email=a@example.org", "commit.gpgsign=no", "core.autocrlf=no"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for words in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        subprocess.run([*git, *words], cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setattr(surface, "ROOT", tmp_path)
    return surface.git("rev-parse", "HEAD").decode()[:7]


def test_the_script_refuses_to_overwrite_a_release_by_any_of_its_names(commit, tmp_path):
    (tmp_path / commit).mkdir()
    for name in (commit, "HEAD"):
        with pytest.raises(freeze_release.RefusalError, match="never made again"):
            freeze_release.freeze(name, tmp_path)
    assert list((tmp_path / commit).iterdir()) == []


def test_the_script_refuses_other_code_than_the_releases(commit, tmp_path):
    with pytest.raises(freeze_release.RefusalError, match=rf"is not {commit}: py\.typed differs"):
        freeze_release.freeze(commit, tmp_path)
    with pytest.raises(freeze_release.RefusalError, match="no commit v9"):
        freeze_release.freeze("v9", tmp_path)
    assert not (tmp_path / commit).exists()
