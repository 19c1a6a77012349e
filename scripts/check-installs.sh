#!/usr/bin/env bash
# Installs bookgen in each of three ways, builds every example with each outside the checkout, and compares all bytes.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD

if [ -n "$(git status --porcelain)" ]; then
  echo "error: commit your changes first, since an install from git would not have them." >&2
  exit 1
fi

# With one folder for all three, the dependencies compile once.
mkdir -p "${CARGO_TARGET_DIR:=target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(cargo pkgid)
version=${version##*[#@]}
host=$(rustc -vV | sed -n 's/^host: //p')

make dist
mkdir -p "$scratch/dist/bin"
tar -xzf "$CARGO_TARGET_DIR/dist/bookgen-$version-$host.tar.gz" -C "$scratch/dist/bin" --strip-components 1
for file in man/bookgen.1 man/bookgen-build.1 completions/bookgen.bash licences/fonts.md \
  licences/press-profile.md licences/crates.txt \
  licences/crates/printpdf-0.12.14/src/res/CoatedFOGRA39.icc.LICENSE.txt; do
  if [ ! -s "$scratch/dist/bin/$file" ]; then
    echo "error: the archive lacks $file" >&2
    exit 1
  fi
done

cargo package --locked --no-verify
# With the dates that the crate gives its files, cargo would take the checkout's build for theirs.
tar -xzmf "$CARGO_TARGET_DIR/package/bookgen-$version.crate" -C "$scratch"
(
  cd "$scratch/bookgen-$version"
  CARGO_INSTALL_ROOT=$scratch/package cargo install --locked --path .
)
rm -rf "$scratch/bookgen-$version"

cd "$scratch"
# The repository also holds the fuzzer, so the package must be named.
CARGO_INSTALL_ROOT=$scratch/git cargo install --locked --git "file://$checkout" bookgen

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
