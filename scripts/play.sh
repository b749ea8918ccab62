#!/usr/bin/env bash
# Opens a window in which one person plays against a simulated participant. Nothing is kept.
set -euo pipefail
bin=$(cd "$(dirname "$0")/.." && pwd)/build/bin

view=${1:-task}
if [[ $# -gt 1 || ! $view =~ ^(task|table|task-with-payoffs)$ ]]; then
  echo "Usage: ./run play [task | table | task-with-payoffs]" >&2
  exit 2
fi
if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  echo "There is no display to open a window on. Run this on a desktop, or over ssh -X." >&2
  echo "./run demo needs no display." >&2
  exit 1
fi

folder=$(mktemp -d)
children=()
clean_up() {
  for child in "${children[@]}"; do kill "$child" 2>/dev/null || true; done
  wait
  rm -rf "$folder"
}
trap clean_up EXIT

give_up() {
  echo "$1" >&2
  cat "$folder/log" >&2
  exit 1
}

"$bin/ctlab" new "$folder/study" --template play >"$folder/log" 2>&1 || give_up "The study could not be written:"
sed -i "s/^view = .*/view = \"$view\"/" "$folder/study/study.toml"

code=play$RANDOM
"$bin/ctlab" serve "$folder/study/study.toml" --db "$folder/session.db" --port 0 --code "$code" \
  --pilot --auto-start >"$folder/log" 2>&1 &
server=$!
children+=("$server")
until address=$(grep -m1 -oE 'ws://127\.0\.0\.1:[0-9]+' "$folder/log"); do
  kill -0 "$server" 2>/dev/null || give_up "The server did not start:"
  sleep 0.1
done

echo "Playing in the $view view. Close the window to stop." >&2
XDG_STATE_HOME=$folder "$bin/ctlab-client" "${address%%$'\n'*}" --code "$code" &
children+=("$!")
wait "$!"
