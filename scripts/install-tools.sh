#!/usr/bin/env bash
# Installs what the given targets of the Makefile need and this machine lacks. Without apt, it names what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."
# Debian keeps Simon Tatham's puzzles among the games.
PATH=$PATH:/usr/games

fail() {
  printf '%s\n' "error: $1" "${@:2}" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

packages=()
missing=()

# need PROGRAM-OR-FILE DEBIAN-PACKAGE
need() {
  case $1 in
    /*) [ ! -e "$1" ] || return 0 ;;
    *) ! has "$1" || return 0 ;;
  esac
  packages+=("$2")
  missing+=("  $1 (Debian's $2)")
}

need_component() {
  cargo "$1" --version >/dev/null 2>&1 && return
  has rustup || fail "$2 is missing. Install it as you installed Rust."
  rustup component add "$2"
}

# For a program of which Debian has no package.
need_from_conda() {
  if has "$1" || [ -x "target/tools/$1/bin/$1" ]; then return; fi
  has micromamba || fail "$1 is missing. Put it on the PATH, or micromamba, which can install it."
  micromamba create --yes --quiet --prefix "$PWD/target/tools/$1" --channel conda-forge "$1"
}

# need_from_pypi PACKAGE VERSION: it gets an environment of its own, once Python is there.
from_pypi=()
need_from_pypi() {
  [ ! -e "target/tools/$1/$2" ] || return 0
  python3 -c 'import ensurepip' 2>/dev/null || need /usr/share/doc/python3-venv python3-venv
  from_pypi+=("$1==$2")
}

install_from_pypi() {
  for wanted in ${from_pypi[@]+"${from_pypi[@]}"}; do
    local home=target/tools/${wanted%==*}
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check "$wanted"
    touch "$home/${wanted#*==}"
  done
}

# install_from_npm PACKAGE VERSION
install_from_npm() {
  [ ! -e "target/tools/$1/$2" ] || return 0
  npm install --silent --no-save --ignore-scripts --prefix "target/tools/$1" "$1@$2"
  touch "target/tools/$1/$2"
}

[ $# -gt 0 ] || fail "name one or more of test, lint, bench, dist, same-bytes and make."
has cargo || fail "cargo is missing. Install Rust, for example with rustup."
# Rust on Windows links with Microsoft's tools, which are not on the PATH.
[ "${OS:-}" = Windows_NT ] || need cc build-essential
for target in "$@"; do
  case $target in
    test)
      need "${CHROMIUM:-chromium}" chromium
      need cjpeg libjpeg-turbo-progs
      # The tests run its `convert`, but other programs have that name too.
      need mogrify imagemagick
      need fribidi libfribidi-bin
      need git git
      need gs ghostscript
      need npm npm
      need pandoc pandoc
      need pdftoppm poppler-utils
      need pngcheck pngcheck
      need qemu-x86_64 qemu-user
      need qpdf qpdf
      need rsvg-convert librsvg2-bin
      need sgt-keen sgt-puzzles
      need strace strace
      need tificc liblcms2-utils
      need zbarimg zbar-tools
      need /usr/share/color/icc/sRGB.icc icc-profiles-free
      need /usr/share/fonts/opentype/urw-base35/C059-Roman.otf fonts-urw-base35
      need /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf fonts-dejavu-core
      need /usr/share/fonts/truetype/noto/NotoSans-Regular.ttf fonts-noto-core
      need_from_conda pdfcpu
      ;;
    lint)
      need npx npm
      need shellcheck shellcheck
      need_component fmt rustfmt
      need_component clippy clippy
      need_from_conda actionlint
      need_from_pypi mypy 2.5.0
      need_from_pypi ruff 0.17.8
      ;;
    bench)
      need sgt-keen sgt-puzzles
      need_from_pypi word-search-generator 5.0.0
      ;;
    dist) need jq jq ;;
    same-bytes)
      need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
      need /usr/aarch64-linux-gnu/include/stdio.h libc6-dev-arm64-cross
      need qemu-aarch64 qemu-user
      ;;
    make) need make make ;;
    *) fail "there is no list of tools for \`$target\`." ;;
  esac
done

if [ ${#packages[@]} -gt 0 ]; then
  has apt-get || fail "these are missing, and this system has no apt-get to install them:" "${missing[@]}"
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" -ne 0 ]; then
    has sudo || fail "these are missing, and without sudo only root can install them:" "${missing[@]}"
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing ${packages[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi
install_from_pypi
case " $* " in *" test "*) install_from_npm axe-core 4.14.1 ;; esac
