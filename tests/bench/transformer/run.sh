#!/usr/bin/env bash
# Fine-tunes a model on four folds and scores the fifth: ./run bench transformer [MODEL]
# It takes about an hour. A model that is already in build/bench is only scored.
set -euo pipefail
cd "$(dirname "$0")/../../.."
if [ ! -d ../shared/data/dialogue/intents ]; then
  echo "SKIPPED: ../shared/data/dialogue/intents is absent"
  exit
fi
source scripts/packages.sh
install_packages python3 python3-venv
install_transformer

base=${1:-FacebookAI/roberta-base}
folder=build/bench/transformer-$(basename "$base")
# Otherwise every step gives its memory back to the kernel, and faults it in again.
export MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_TRIM_THRESHOLD_=4000000000
PYTHONPATH=python/src build/python-transformer/bin/python tests/bench/transformer/fold.py "$folder" "$base"
