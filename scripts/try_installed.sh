#!/usr/bin/env bash
# Uses an installed ctlab as an experimenter would, from an empty folder: try_installed.sh PREFIX
set -euo pipefail
prefix=$(realpath "$1")
ctlab=$prefix/bin/ctlab
folder=$(mktemp -d)
server=
trap 'kill $server 2>/dev/null || true; rm -rf "$folder"' EXIT
cd "$folder"

fail() {
  echo "The installation in $prefix failed: $1" >&2
  cat server.log >&2
  exit 1
}

# fetch PATH: prints the server's answer, with nothing that a bare system lacks.
fetch() {
  exec 3<>"/dev/tcp/127.0.0.1/${address##*:}"
  printf 'GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n' "$1" >&3
  cat <&3
}

touch server.log
"$ctlab" new study >/dev/null 2>&1 || fail "ctlab new"
"$ctlab" serve study/study.toml --db session.db --port 0 --code TRY --auto-start --exit-when-done 2>server.log &
server=$!
until address=$(grep -om1 'ws://[0-9.:]*' server.log); do
  kill -0 $server 2>/dev/null || fail "ctlab serve"
  sleep 0.05
done
if [ -d "$prefix/share/ctlab/web" ]; then
  fetch /ctlab.wasm >answer
  grep -aq '^Content-Type: application/wasm' answer || fail "it serves no browser client"
else
  echo "SKIPPED: the installed browser client, since ./run web did not come before the installation"
fi
"$ctlab" bots "$address" --code TRY --count 32 --seed 1 2>bots.log || fail "ctlab bots: $(cat bots.log)"
wait $server
"$ctlab" analyze session.db --quick --out report >tables 2>&1 || fail "ctlab analyze: $(cat tables)"
grep -q 'Table 1' report/report.html || fail "the report has no tables"
"$ctlab" tournament "$prefix/share/ctlab/tournaments/alternating.toml" --shard 1/50 --out shard >log 2>&1 ||
  fail "ctlab tournament: $(cat log)"
if [ -e "$prefix/bin/ctlab-client" ]; then
  "$prefix/bin/ctlab-client" --version >/dev/null || fail "ctlab-client does not start"
  [ -s "$prefix/share/doc/ctlab/licences/dear-imgui.txt" ] || fail "it lacks the third-party licences"
fi
echo "The installation in $prefix works for $(id -un)."
