#!/usr/bin/env bash
# Times ctlab fit beside xlogit: ./run bench xlogit [choices]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../.."
source scripts/packages.sh
install_packages "${XLOGIT_PACKAGES[@]}"

venv=$PWD/build/xlogit/venv
install_requirements "$venv" "$here/requirements.txt"

# The files take 1.1 GB, and /tmp may be in memory.
folder=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$folder"' EXIT
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE=1
"$venv/bin/python" "$here/compare.py" build/bin/ctlab "$folder/choices.csv" "${1:-20000}"
