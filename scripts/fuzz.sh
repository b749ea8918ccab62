#!/usr/bin/env bash
# Fuzzes the readers of tests/fuzz, one on each core: fuzz.sh FUZZER [SECONDS_EACH [READER...]]
# What it learns stays in build/fuzz for the next run. An input that fails lands in tests/fuzz/found, where the
# tests replay it.
set -euo pipefail
fuzzer=$(realpath "$1")
seconds=${2:-60}
cd "$(dirname "$0")/.."
readers=("${@:3}")
known=$(CTLAB_SEEDS=build/fuzz "$fuzzer")
if [ ${#readers[@]} = 0 ]; then mapfile -t readers <<<"$known"; fi

fuzz_one() {
  local log=build/fuzz/$1.log
  if CTLAB_READER=$1 "$fuzzer" "build/fuzz/$1" -max_total_time="$seconds" -timeout=30 -rss_limit_mb=3000 \
    -artifact_prefix="tests/fuzz/found/$1." >"$log" 2>&1; then
    echo "$1: $(tail -n 1 "$log")"
  else
    echo "$1 FAILED; see $log: $(grep -m1 -E 'ERROR|runtime error|what\(\)|Assertion|no reader' "$log")"
    return 1
  fi
}
export -f fuzz_one
export fuzzer seconds
mkdir -p tests/fuzz/found
printf '%s\n' "${readers[@]}" | xargs -P "$(nproc)" -I READER bash -c 'fuzz_one READER'
