#!/usr/bin/env bash
# Installs python/ with its transformer extra, and tests it against a built ctlab. ctest runs it.
# Usage: test_transformer.sh BUILD_FOLDER [pytest options]
set -euo pipefail
build=$(realpath "$1")
shift
cd "$(dirname "$0")/../python"

venv=$build/python-transformer
if [ ! -f "$venv/installed" ]; then
  echo "SKIPPED: fine-tuning, since $venv lacks torch; ./run torch installs it"
  exit
fi
"$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --no-build-isolation '.[transformer]'
export HF_HUB_CACHE=$build/hugging-face OMP_NUM_THREADS=1 # Other tests run beside this one.
PATH=$venv/bin:$build/bin:$PATH exec pytest -q -s tests/fine_tuning "$@"
