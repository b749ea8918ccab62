#!/usr/bin/env bash
# Plays the published study with 32 simulated participants through a real server, and prints its tables.
set -euo pipefail
cd "$(dirname "$0")/.."
ctlab=build/bin/ctlab
mkdir -p build/demo
folder=$(mktemp -d "build/demo/$(date +%Y%m%d-%H%M%S)-XXX")

touch "$folder/server.log"
"$ctlab" serve experiments/studies/task-vs-table/study.toml --db "$folder/session.db" \
  --port 0 --code DEMO --seed 1 --auto-start --exit-when-done 2>"$folder/server.log" &
server=$!
trap 'kill $server 2>/dev/null || true' EXIT
until address=$(grep -om1 'ws://[0-9.:]*' "$folder/server.log"); do
  kill -0 $server 2>/dev/null || { cat "$folder/server.log" >&2; exit 1; }
  sleep 0.05
done

echo "32 simulated participants are playing at $address" >&2
"$ctlab" bots "$address" --code DEMO --count 32 --seed 1
wait $server
"$ctlab" analyze "$folder/session.db" --out "$PWD/$folder"
