#!/usr/bin/env bash
# Measures oTree's CPU for each decision: tests/bench/otree/run.sh [seats] [seconds]
# oTree runs in production mode on a PostgreSQL of its own, both on loopback in a temporary folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../.."
source scripts/packages.sh
install_packages "${OTREE_PACKAGES[@]}"

venv=$PWD/build/otree/venv
install_requirements "$venv" "$here/requirements.txt"
PATH=$venv/bin:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1):$PATH

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi
}

free_port() {
  python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

stop() {
  # The whole group, since oTree starts a second process for timeouts.
  if [ -n "${otree:-}" ]; then kill -KILL -- "-$otree" 2>/dev/null || true; fi
  if [ -f "$folder/data/postmaster.pid" ]; then as_owner pg_ctl stop --silent -D "$folder/data" -m fast; fi
  rm -rf "$folder"
}

# /tmp may be in memory.
folder=$(mktemp -d -p /var/tmp)
trap stop EXIT
cp -r "$here/project" "$folder"
mkdir "$folder/project/_static"
if [ "$(id -u)" = 0 ]; then chown postgres "$folder"; fi
cd "$folder/project"

database_port=$(free_port)
as_owner initdb --no-sync --auth=trust --username=otree -D "$folder/data" >/dev/null
as_owner pg_ctl start --silent -D "$folder/data" -l "$folder/postgres.log" \
  -o "-h 127.0.0.1 -p $database_port -k $folder"

export DATABASE_URL=postgresql://otree@127.0.0.1:$database_port/postgres OTREE_PRODUCTION=1
port=$(free_port)
otree resetdb --noinput >"$folder/otree.log" 2>&1 || { cat "$folder/otree.log" >&2; exit 1; }
setsid otree prodserver "127.0.0.1:$port" >"$folder/otree.log" 2>&1 &
otree=$!
disown
for _ in {1..300}; do
  if (: </dev/tcp/127.0.0.1/"$port") 2>/dev/null; then break; fi
  sleep 0.1
done

if ! python "$here/driver.py" "$port" "$otree" "$(head -1 "$folder/data/postmaster.pid")" "${1:-12}" "${2:-12}"; then
  tail -n 30 "$folder/otree.log" >&2
  exit 1
fi
