#!/usr/bin/env bash
# Learning against none, and reasons against proposals only.
set -euo pipefail
cd "$(dirname "$0")/../../.."
./run build
exec python3 tests/bench/frames/seeds.py build/bin/ctlab experiments/tournaments/reasons.toml
