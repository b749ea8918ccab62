#!/usr/bin/env bash
# Installs python/ as a user would, and tests it against a built ctlab. ctest runs it.
# Usage: test_python.sh BUILD_FOLDER [pytest options]
set -euo pipefail
build=$(realpath "$1")
shift
cd "$(dirname "$0")/../python"

venv=$build/python-tests
source ../scripts/packages.sh
install_requirements "$venv" tests/requirements.txt --no-compile
"$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --no-build-isolation .
PATH=$venv/bin:$build/bin:$PATH exec pytest -q "$@"
