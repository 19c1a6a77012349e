#!/usr/bin/env bash
# Runs the golden tests and builds every example with each sort of vector code, and compares all bytes.
# It needs Linux on an x86-64 processor with AVX2, and emulates the other processors.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
unset BOOKGEN_VECTORS CARGO_TARGET_DIR

fail() {
  echo "error: $1" >&2
  exit 1
}

grep -qw avx2 /proc/cpuinfo || fail "this processor has no AVX2."
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT

arm=aarch64-unknown-linux-gnu
build_for_arm() (
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  # Less optimising, in more units, compiles several times as fast.
  flags=(--config profile.release.opt-level=2 --config profile.release.codegen-units=16)
  if [ ! -d "$(rustc --print target-libdir --target $arm)" ]; then
    # conda-forge has the source of this standard library but no build of it, and only unstable cargo compiles that.
    rust=1.95.0
    tools=$checkout/target/tools/rust-src-$rust
    if [ ! -d "$tools" ]; then
      command -v micromamba >/dev/null || fail "a standard library is missing. Run: rustup target add $arm"
      micromamba create --yes --quiet --prefix "$tools" --channel conda-forge "rust=$rust" "rust-src=$rust"
    fi
    export PATH=$tools/bin:$PATH RUSTC_BOOTSTRAP=1
    flags+=(-Zbuild-std)
  fi
  cargo build --release --locked --target $arm --target-dir target/same-bytes "${flags[@]}"
)

# run_way NAME COMMAND...: the command starts bookgen. The books are left in a folder of that name.
run_way() (
  program=$scratch/$1.sh
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$program"
  chmod +x "$program"
  if ! BOOKGEN_PROGRAM=$program cargo test --locked --test golden >"$scratch/$1.log" 2>&1; then
    cat "$scratch/$1.log" >&2
    fail "$1 fails the golden tests."
  fi

  mkdir "$scratch/$1"
  cd "$scratch/$1"
  for recipe in "$checkout"/recipes/*.toml; do
    "$program" build --quiet "$recipe" --out "$(basename "$recipe" .toml)"
  done
  # No example has a web edition. This book has one, with every kind.
  "$program" build --quiet "$checkout/tests/fixtures/archive-3-release/book.toml" --out every-kind
  echo "$1 passes the golden tests, and has built the books."
)

(
  build_for_arm
  run_way aarch64 qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$checkout/target/same-bytes/$arm/release/bookgen"
) &
on_arm=$!

cargo build --release --locked
cargo test --locked --test golden --no-run
x86=$checkout/target/release/bookgen
run_way best "$x86"
run_way avx2 env BOOKGEN_VECTORS=avx2 "$x86"
run_way plain env BOOKGEN_VECTORS=plain "$x86"
# On a processor that has only SSE2 and SSE3, the libraries leave out their vector code too.
run_way old-x86 qemu-x86_64 -cpu qemu64 "$x86"
wait "$on_arm"

cd "$scratch"
for way in avx2 plain old-x86 aarch64; do
  diff -rq best "$way" || differ=yes
done
[ -z "${differ:-}" ] || fail "the files differ."
echo "All five ways give the same $(find best -type f | grep -c '') files."
