#!/usr/bin/env bash
# Times ctlab tournament beside NegMAS: ./run bench negmas [a folder with domain.xml, first.xml and second.xml]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../.."
domain=${1:-../shared/data/genius/itex_cypress}
if [ ! -f "$domain/domain.xml" ]; then
  echo "There is no $domain/domain.xml; name a folder with a Genius domain.xml, first.xml and second.xml." >&2
  exit 2
fi
source scripts/packages.sh
install_packages "${NEGMAS_PACKAGES[@]}"

venv=$PWD/build/negmas/venv
install_requirements "$venv" "$here/requirements.txt"

export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE=1
"$venv/bin/python" "$here/compare.py" build/bin/ctlab "$domain"
