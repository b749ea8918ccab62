#!/usr/bin/env bash
# Proves the packages, the README's two commands and cmake --install in a bare Debian 12, as an ordinary user.
# ./run package check builds the packages, and runs this as root in namespaces of its own. It clones the last commit.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$(mktemp -d "${TMPDIR:-/var/tmp}/ctlab-bare-XXXXXX")
trap 'umount --lazy --recursive "$root"; rm -rf --one-file-system "$root"' EXIT
mount --bind "$root" "$root"
chmod 755 "$root"

step() { echo "== $1" >&2; }
as_admin() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_user() { as_admin runuser --login experimenter --command "set -e; $1"; }
add_packages() { as_admin apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }

step "Making a bare Debian 12"
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
debootstrap --variant=minbase bookworm "$root" $mirror >/dev/null
mount -t proc proc "$root/proc"
cp /etc/hosts "$root/etc/hosts"
as_admin apt-get update -qq
as_admin useradd --create-home --shell /bin/bash experimenter
cp build/packages/* scripts/try_installed.sh "$root/srv"
git -c safe.directory='*' clone --quiet --bare --no-local . "$root/srv/ctlab.git"
as_admin chown -R experimenter /srv/ctlab.git

step "The .deb"
add_packages "/srv/$(basename build/packages/*.deb)"
as_user '/srv/try_installed.sh /usr'

step "The tarball, on the libraries that the .deb brought"
as_admin apt-get purge -y -qq ctlab >/dev/null
as_user 'tar -xzf /srv/*.tar.gz; /srv/try_installed.sh ctlab-*'
as_admin apt-get autoremove --purge -y -qq >/dev/null

step "./run demo, from a clone"
add_packages git sudo
echo 'experimenter ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/experimenter"
as_user 'git clone --quiet file:///srv/ctlab.git; cd ctlab; ./run demo >demo.log 2>&1 || { tail -n 40 demo.log; exit 1; }
  grep -F report.html demo.log'

step "./run play, on a virtual display"
as_user 'cd ctlab; ./run build >build.log 2>&1 || { tail -n 40 build.log; exit 1; }'
add_packages xvfb xauth xdotool
as_user 'cd ctlab; xvfb-run --auto-servernum bash -ec "./run play >play.log 2>&1 &
  timeout 120 xdotool search --sync --onlyvisible --name Study.session getwindowname; sleep 3; kill \$!"'

step "cmake --install"
as_user 'cmake --install ctlab/build --prefix ~/.local >/dev/null; rm -rf ctlab; /srv/try_installed.sh ~/.local'
echo "All of it works in a bare Debian 12."
