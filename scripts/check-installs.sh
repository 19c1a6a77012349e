#!/usr/bin/env bash
# Installs bookgen in each of three ways, builds every example with each outside the checkout, and compares all bytes.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD

if [ -n "$(git status --porcelain)" ]; then
  echo "error: commit your changes first, since an install from git would not have them." >&2
  exit 1
fi

mkdir -p "${CARGO_TARGET_DIR:=target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
version=$(cargo pkgid)
version=${version##*[#@]}
host=$(rustc -vV | sed -n 's/^host: //p')

make dist
mkdir -p "$scratch/dist/bin"
tar -xzf "$CARGO_TARGET_DIR/dist/bookgen-$version-$host.tar.gz" -C "$scratch/dist/bin" --strip-components 1
scripts/check-archive.sh "$scratch/dist/bin"

# install_from WAY FOLDER COMMAND...: it starts from a copy of the checkout's build, so only bookgen itself is compiled
# again. That takes one core, so the two installs run side by side.
install_from() (
  mkdir -p "$scratch/$1/target"
  cp -pR "$CARGO_TARGET_DIR/release" "$scratch/$1/target"
  # Otherwise cargo would take the checkout's bookgen for this one, and the check could not fail.
  rm -r "$scratch/$1"/target/release/.fingerprint/bookgen-*
  cd "$2"
  CARGO_INSTALL_ROOT=$scratch/$1 CARGO_TARGET_DIR=$scratch/$1/target "${@:3}"
  rm -rf "$scratch/$1/target"
)

cargo package --locked --no-verify
tar -xzf "$CARGO_TARGET_DIR/package/bookgen-$version.crate" -C "$scratch"
install_from package "$scratch/bookgen-$version" cargo install --locked --path . &
from_package=$!
# The repository also holds the fuzzer, so the package must be named.
install_from git "$scratch" cargo install --locked --git "file://$checkout" bookgen
wait "$from_package"
rm -rf "$scratch/bookgen-$version"

for way in dist package git; do
  mkdir "$scratch/$way/books"
  cd "$scratch/$way/books"
  for recipe in "$checkout"/recipes/*.toml; do
    example=$(basename "$recipe" .toml)
    echo "Building $example with the install from $way"
    ../bin/bookgen init --quiet --from "$example" --seed 1
    ../bin/bookgen build --quiet "$example.toml"
    [ -s "output/$example/book.pdf" ]
  done
done

cd "$scratch"
diff -rq dist/books package/books
diff -rq dist/books git/books
echo "All three installs give the same $(find dist/books -type f | grep -c '') files."
