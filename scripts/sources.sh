# Fetches pinned third-party sources from Debian's source packages into build/sources. Sourced by ./run.

# fetch_source NAME SUITE PACKAGE SHA256: unpacks the upstream archive as build/sources/NAME.
# It uses apt state of its own, so it needs no root and changes nothing on the system.
fetch_source() {
  local name=$1 suite=$2 package=$3 sha256=$4
  local target=$PWD/build/sources/$name apt=$PWD/build/sources/apt-$name mirror archive
  [ ! -d "$target" ] || return 0
  command -v apt-get >/dev/null || return 1
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
  [ -n "$mirror" ] || return 1
  rm -rf "$apt"
  mkdir -p "$apt"/{parts,lists/partial,cache,unpacked}
  # The checksum below vouches for the archive, so the suite's signing key need not be installed.
  echo "deb-src [trusted=yes] $mirror $suite main" >"$apt/sources.list"
  local options=(-qq -o Dir::Etc::SourceParts="$apt/parts" -o Dir::Etc::SourceList="$apt/sources.list"
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache")
  echo "Fetching the source of $package" >&2
  (cd "$apt" && apt-get "${options[@]}" update && apt-get "${options[@]}" source --download-only "$package") \
    >"$apt/log" 2>&1 || { cat "$apt/log" >&2; return 1; }
  archive=$(echo "$apt"/*.orig.tar.*z)
  echo "$sha256  $archive" | sha256sum --check --quiet >&2 || return 1
  tar -xf "$archive" -C "$apt/unpacked" --strip-components=1 || return 1
  mv "$apt/unpacked" "$target"
  rm -rf "$apt"
}

fetch_imgui() {
  fetch_source imgui trixie imgui ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
}

fetch_glfw() {
  fetch_source glfw trixie glfw3 c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01
}

# link_portable_headers FOLDER: links the header-only libraries into it. A cross compiler cannot be given
# /usr/include itself, where it would find this system's C library.
link_portable_headers() {
  mkdir -p "$1"
  ln -sf -t "$1" /usr/include/{boost,nlohmann,stb,CLI}
}
