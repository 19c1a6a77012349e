#!/usr/bin/env bash
# Type-checks the program and the golden tests for Windows and macOS. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
# A standard library fits only its own compiler, so micromamba brings both, in a release that has every target.
conda_rust=1.96.0

has_targets() {
  local target
  for target in "${targets[@]}"; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] || return 1
  done
}

if ! has_targets; then
  tools=$PWD/target/tools/rust-$conda_rust
  if [ ! -d "$tools" ] && command -v micromamba >/dev/null; then
    # The Windows library is marked as for Windows alone.
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$tools" --channel conda-forge \
      "rust=$conda_rust" "${targets[@]/#/rust-std-}"
  fi
  PATH=$tools/bin:$PATH
  if ! has_targets; then
    echo "error: a standard library is missing. Run: rustup target add ${targets[*]}" >&2
    exit 1
  fi
fi

# The C of blake3 and of libjpeg would need each system's own compiler. Optimising the macros would only take time.
without_libjpeg=()
for target in "${targets[@]}"; do
  without_libjpeg+=(--config "target.$target.jpeg.rustc-link-lib=[]")
done
RUSTFLAGS="-D warnings" cargo check --locked --lib --bins --test golden --features blake3/pure \
  --target-dir target/cross-check --config 'profile.dev.package."*".opt-level=0' \
  "${without_libjpeg[@]}" "${targets[@]/#/--target=}"
