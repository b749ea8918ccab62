#!/usr/bin/env bash
# Tries the stated limits under caps on memory and time: ./run bench limits [PART OF A NAME]
set -euo pipefail
cd "$(dirname "$0")/../../.."
source scripts/packages.sh
install_packages time python3
PATH=$PWD/build/bin:$PATH exec python3 tests/bench/limits/trial.py "$@"
