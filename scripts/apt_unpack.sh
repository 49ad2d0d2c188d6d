#!/usr/bin/env bash
# usage: apt_unpack.sh PACKAGE FOLDER
# Puts the files of a Debian package into a folder. Nothing is installed, so no service starts.
set -euo pipefail

package=$1 folder=$2
[[ -d $folder ]] && exit 0
as_root=()
((EUID == 0)) || as_root=(sudo)
mkdir -p "$(dirname "$folder")"
scratch=$(mktemp -d "$folder.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

download() { (cd "$scratch" && apt-get download -qq "$package"); }
download || { "${as_root[@]}" apt-get update -qq && download; }
dpkg-deb --extract "$scratch"/*.deb "$scratch/files"
mv "$scratch/files" "$folder"
