"""Finds the names that would break a checkout on Windows, or on a disk that ignores case."""

import posixpath
import re
import unicodedata
from collections import defaultdict

DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)
FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$')
# Windows allows 260 characters, and a checkout or an install takes its share of them first.
LONGEST_PATH = 100
# What Vite and TypeScript add to an import, if it names no file as it stands.
ENDINGS = (".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json")
IMPORT = re.compile(r"""(?:\bfrom|\bimport|\bimport\(|\burl\()\s*['"](\.\.?/[^'"?#]*)""")


def folded(path):
    return unicodedata.normalize("NFC", path).casefold()


def with_folders(files):
    return {"/".join(file.split("/")[:n]) for file in files for n in range(1, file.count("/") + 2)}


def forbidden_by_windows(files):
    return sorted(
        path
        for path in with_folders(files)
        if DEVICES.fullmatch(name := posixpath.basename(path))
        or FORBIDDEN.search(name)
        or len(path) > LONGEST_PATH
    )


def clashing(files):
    """Groups of files or folders that such a disk would take for one."""
    groups = defaultdict(list)
    for path in sorted(with_folders(files)):
        groups[folded(path)].append(path)
    return [group for group in groups.values() if len(group) > 1]


def misread_imports(texts):
    """The page's imports that such a disk would resolve to another file than Linux does.

    Python needs no such check: it compares the case of a module's name on every system.
    """
    ignoring_case = {folded(file): file for file in texts}
    found = []
    for file, text in texts.items():
        for name in IMPORT.findall(text):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(file), name))
            tried = [path, *(stem + end for stem in (path, f"{path}/index") for end in ENDINGS)]
            exact = next((each for each in tried if each in texts), None)
            loose = next(filter(None, (ignoring_case.get(folded(each)) for each in tried)), None)
            if loose != exact:
                found.append((file, name, loose))
    return found
