# Installs Debian or Ubuntu packages. Sourced by ./run.

BUILD_PACKAGES=(g++ cmake ninja-build ccache pkg-config xz-utils git
  libboost-dev libeigen3-dev libsqlitecpp-dev libsqlite3-dev libssl-dev libtomlplusplus-dev nlohmann-json3-dev
  libcli11-dev libfmt-dev libfast-float-dev libcsv-dev libxlsxwriter-dev libmd4c-dev libmd4c-html0-dev catch2
  libpugixml-dev liblinear-dev libglfw3-dev libgl-dev libgl1-mesa-dri fonts-open-sans libstb-dev)
TEST_PACKAGES=(locales unzip faketime xvfb xdotool xclip openbox fonts-wqy-microhei
  chromium libpcre2-8-0 openssl python3 python3-venv parallel)
WEB_PACKAGES=(emscripten)
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix)
WINE_PACKAGES=(wine wine64 xvfb xdotool openbox)
OTREE_PACKAGES=(postgresql python3 python3-venv)
NEGMAS_PACKAGES=(python3 python3-venv)
XLOGIT_PACKAGES=(time python3 python3-venv)
SANITIZER_PACKAGES=(clang-16 libclang-rt-16-dev llvm-16)
PACKAGING_PACKAGES=(dpkg-dev file)
LINT_PACKAGES=(clang-format-16 clang-tidy-16 python3 python3-venv)

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the next step fails, install what matches these Debian packages:" >&2
    echo "  $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Unpacks a program as build/NAME, because installing it would start a service on this machine.
unpack_package() {
  [ ! -d "build/$1" ] || return 0
  local download
  download=$(mktemp -d)
  as_root apt-get update -qq >&2
  (cd "$download" && apt-get download -qq "$1" 2>log) || { cat "$download/log" >&2; return 1; }
  dpkg-deb --extract "$download"/*.deb "build/$1"
  rm -r "$download"
}

# install_requirements FOLDER FILE [pip options]: a Python environment in FOLDER, renewed when FILE changes.
install_requirements() {
  ! cmp -s "$2" "$1/installed" || return 0
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check "${@:3}" -r "$2" || return
  cp "$2" "$1/installed"
}

# PyPI's torch for Linux brings CUDA's libraries, so this takes about 6 GB, once.
install_transformer() {
  install_requirements build/python-transformer python/tests/fine_tuning/requirements.txt
}
