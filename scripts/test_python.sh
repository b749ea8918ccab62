#!/usr/bin/env bash
# Installs python/ as a user would, and tests it against a built ctlab. ctest runs it.
# Usage: test_python.sh BUILD_FOLDER [pytest options]
set -euo pipefail
build=$(realpath "$1")
shift
cd "$(dirname "$0")/../python"

venv=$build/python-tests
install=("$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile)
if ! cmp -s tests/requirements.txt "$venv/installed"; then
  python3 -m venv "$venv"
  "${install[@]}" -r tests/requirements.txt
  cp tests/requirements.txt "$venv/installed"
fi
"${install[@]}" --no-build-isolation .
PATH=$venv/bin:$build/bin:$PATH exec pytest -q "$@"
