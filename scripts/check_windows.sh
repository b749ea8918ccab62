#!/usr/bin/env bash
# Works ctlab-client.exe under wine, by real clicks, against a real server. ./run windows check builds both first.
set -euo pipefail
cd "$(dirname "$0")/.."
ctlab=$PWD/build/bin/ctlab
folder=$(mktemp -d)
# The program's folder, the user's profile and a label all go beyond ASCII and beyond any one code page.
home="$folder/Übung 実験"
exe=$home/ctlab-client.exe
export USER=Zoë-実 LC_ALL=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset XDG_STATE_HOME WAYLAND_DISPLAY
profile=$WINEPREFIX/drive_c/users/$USER/AppData/Local/ctlab

declare -A process
clean_up() {
  kill "${process[@]}" 2>/dev/null || true
  wait
  wineserver --wait
  rm -rf "$folder"
}
trap clean_up EXIT

fail() {
  echo "The Windows check failed: $1" >&2
  tail -n 20 "$folder"/*.log >&2
  exit 1
}

# await WHAT COMMAND...: repeats the command for up to a minute.
await() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    [ $SECONDS -lt $deadline ] || fail "waited in vain for $what"
    sleep 0.1
  done
}
shows() { await "\"$2\" in the window $1" grep "$2" "$home/$1.layout"; }
has_ended() { ! kill -0 "${process[$1]}"; }

# start NAME COMMAND...: runs it in the background.
start() {
  "${@:2}" >"$folder/$1.log" 2>&1 &
  process[$1]=$!
}
stop() {
  kill "${process[$1]}"
  wait "${process[$1]}" || true
  unset "process[$1]"
}

# serve NAME: sets `address`.
serve() {
  start "$1" "$ctlab" serve "$folder/study.toml" --db "$folder/$1.db" --port 0 --code "$1" --seed 1 --auto-start
  await "the server" grep 'ws://127' "$folder/$1.log"
  address=$(grep -m1 -oE 'ws://127\.0\.0\.1:[0-9]+' "$folder/$1.log")
}

# open_window NAME ARGUMENTS...
declare -A window
open_window() {
  rm -f "$home/$1.layout"
  start "$1" wine "$exe" "$address" --layout-file "Z:$home/$1.layout" "${@:2}"
  shows "$1" '^text'
  await "the window $1" xdotool search --all --onlyvisible --pid "${process[$1]}" --name .
  window[$1]=$(xdotool search --all --onlyvisible --pid "${process[$1]}" --name .)
}

# click WINDOW WIDGET
click() {
  local x y
  shows "$1" "^$2"$'\t'
  read -r x y < <(awk -F'\t' -v name="$2" '$1 == name { print int($2 + $4 / 2), int($3 + $5 / 2) }' "$home/$1.layout")
  # It arrives with a move, as a hand does: GLFW reports none if the pointer jumps back to where it left.
  xdotool windowactivate --sync "${window[$1]}" sleep 0.3 mousemove --window "${window[$1]}" $((x - 3)) "$y" \
    sleep 0.2 mousemove_relative 3 0 sleep 0.2 mousedown 1 sleep 0.2 mouseup 1
}

prepare() {
  mkdir "$home"
  cp build/windows/ctlab-client.exe "$exe"
  echo '{"id": "g1", "board": ["RGB", "BRG", "GBR"], "goal": [2, 2],' \
    '"proposer": {"at": [0, 0], "chips": "GGRB"}, "responder": {"at": [1, 1], "chips": "GY"}}' >"$folder/games.jsonl"
  cat >"$folder/study.toml" <<'TEXT'
format = 1
name = "Windows check"
periods = 1
games.file = "games.jsonl"
matching = { rule = "partner", roles = "fixed" }
conditions = [{ name = "only", seats = 2, view = "task" }]
TEXT
  start display Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset
  await "the display" grep -x '[0-9]\+' "$folder/display.log"
  DISPLAY=:$(grep -x '[0-9]\+' "$folder/display.log")
  export DISPLAY
  start manager openbox
  wine wineboot >"$folder/wine.log" 2>&1 || fail "wine did not start"
}

check_libraries() {
  local shipped='(advapi32|gdi32|imm32|kernel32|msvcrt|mswsock|opengl32|shell32|user32|ws2_32)\.dll'
  x86_64-w64-mingw32-objdump -p "$exe" >"$folder/headers"
  if grep 'DLL Name' "$folder/headers" | grep -viE ": $shipped"; then fail "Windows does not ship that library"; fi
  grep -q 'Subsystem.*Windows GUI' "$folder/headers" || fail "it would open a console window"
  echo "It needs only libraries that Windows ships."
}

check_messages() {
  wine "$exe" --help >"$folder/help.log" 2>&1
  grep -q -- --kiosk "$folder/help.log" || fail "--help did not reach a file"
  # Started as from a shortcut, it has nowhere to write.
  MESA_GL_VERSION_OVERRIDE=2.1 start shortcut wine start /wait /unix "$exe"
  await "a message box about OpenGL" xdotool search --onlyvisible --name '^ctlab-client$'
  xdotool search --onlyvisible --name '^ctlab-client$' windowactivate --sync key --window 0 Return
  await "the message box to close" has_ended shortcut
  unset "process[shortcut]"
  echo "Help and errors reach the user."
}

check_round() {
  local proposer=first responder=second
  serve round
  open_window first --code round --size 1024x768
  shows first '^lobby'
  open_window second --code round --size 1024x768
  shows first '^turn\.'
  grep -q '^turn.propose' "$home/first.layout" || { proposer=second responder=first; }
  for widget in hand.own.R.0 hand.other.Y.0 act.offer; do click $proposer $widget; done
  shows $responder '^act.accept'
  stop $responder
  open_window $responder --code round --size 1024x768
  click $responder act.accept
  for name in first second; do click $name act.continue; done
  for name in first second; do shows $name '^end'; done
  for name in first second round; do stop $name; done

  [ -s "$profile/code-round/seat--2" ] || fail "the tokens are not in $profile"
  "$ctlab" verify "$folder/round.db" >"$folder/verify.log" || fail "ctlab verify found a discrepancy"
  "$ctlab" export "$folder/round.db" --out "$folder/out" >"$folder/export.log" 2>&1
  local stored
  stored=$(awk -F, '{ sub(/\r$/, "") } NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
    { print $at["give"], $at["take"], $at["response"], $at["proposer_score"], $at["responder_score"] }' \
    "$folder/out/rounds.csv")
  # By hand: the proposer walks G, B, G and keeps Y; the responder walks G, R onto the goal.
  [ "$stored" = "R Y accept -5 100" ] || fail "the stored round is \"$stored\""
  echo "Two windows played a round, one was restarted in the middle, and the stored round is right."
}

check_kiosk() {
  serve room
  open_window labelled --code room --label Plätz-Ж7
  shows labelled 'Seat Plätz-Ж7$'
  stop labelled
  open_window kiosk --code room --kiosk
  await "the PC's name as the seat" grep -i "Seat $(hostname -s)$" "$home/kiosk.layout"
  xdotool getwindowgeometry "${window[kiosk]}" | grep -q 1920x1080 || fail "the kiosk does not fill the screen"
  xdotool windowactivate --sync "${window[kiosk]}" key --delay 100 Escape alt+F4
  click kiosk help.call
  await "the kiosk to outlive Alt+F4" grep 'calls for help' "$folder/room.log"
  xdotool key --delay 100 ctrl+shift+F12
  await "Ctrl+Shift+F12 to close the kiosk" has_ended kiosk
  echo "The kiosk fills the screen, takes the PC's name, and closes only on its keys."
}

prepare
check_libraries
check_messages
check_round
check_kiosk
