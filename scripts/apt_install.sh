#!/usr/bin/env bash
# Installs those of the named Debian packages that are missing.
set -euo pipefail

(($#)) || exit 0
if ! command -v apt-get >/dev/null; then
  echo "This takes Debian or Ubuntu, to install: $*" >&2
  exit 1
fi
missing=() as_root=()
for package in "$@"; do
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
    missing+=("$package")
done
((${#missing[@]})) || exit 0
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --no-install-recommends "${missing[@]}"
