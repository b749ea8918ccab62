#!/usr/bin/env bash
# Installs a build, moves the installation, and uses it. ctest runs it: test_install.sh BUILD_FOLDER
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cmake --install "$1" --prefix "$folder/first" >/dev/null
mv "$folder/first" "$folder/moved here"
"$(dirname "$0")/try_installed.sh" "$folder/moved here"
