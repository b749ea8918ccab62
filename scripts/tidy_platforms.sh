#!/usr/bin/env bash
# Runs clang-tidy on the files that only the browser's and Windows' builds compile.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/sources.sh
link_portable_headers build/lint/include
tidy() {
  clang-tidy-16 --quiet --config-file=.clang-tidy "$1" -- -w -std=c++20 -I. -isystem build/lint/include \
    -isystem build/sources/imgui "${@:2}" 2>&1 | sed '/warnings generated/d'
}

printf '#include "%s"\n' lab-client/web/*.cpp lab-client/connection/web/*.cpp >build/lint/web.cpp
sysroot=/usr/share/emscripten/cache/sysroot/include
tidy build/lint/web.cpp --target=wasm32-unknown-emscripten -nostdlibinc -isystem $sysroot/c++/v1 \
  -isystem $sysroot/compat -isystem $sysroot

mingw=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
tidy lab-client/native/windows/desktop.cpp --target=x86_64-w64-mingw32 -isystem "$mingw" \
  -isystem "$mingw/x86_64-w64-mingw32"
