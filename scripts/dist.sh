#!/usr/bin/env bash
# Packs a release for this system into target/dist/, and prints the archive's path.
# It also runs on macOS's bash 3.2 and under Git Bash.
set -euo pipefail
cd "$(dirname "$0")/.."

host=$(rustc -vV | sed -n 's/^host: //p')
cargo build --release --locked >&2
metadata=$(cargo metadata --locked --format-version 1 --filter-platform "$host")

# On Windows, jq ends its lines with a carriage return, and cargo's paths have backslashes.
query() {
  jq -r "$1" <<<"$metadata" | tr -d '\r' | tr '\134' /
}

target=$(query .target_directory)
name=bookgen-$(query '.packages[] | select(.name == "bookgen") | .version')-$host
root=$target/dist/$name
program=bookgen
[[ $host != *-windows-* ]] || program=bookgen.exe

pack_manual() {
  local commands command
  mkdir -p "$root"/{man,completions,recipes,fonts,profiles}
  "$root/$program" man >"$root/man/bookgen.1"
  commands=$("$root/$program" --help | awk '/^[^ ]/ { listing = /^Commands:/ } listing && /^  [a-z]/ { print $1 }')
  for command in ${commands:?the help lists no commands}; do
    [ "$command" = help ] || "$root/$program" man "$command" >"$root/man/bookgen-$command.1"
  done
  for shell in bash:bookgen.bash elvish:bookgen.elv fish:bookgen.fish powershell:_bookgen.ps1 zsh:_bookgen; do
    "$root/$program" completions "${shell%:*}" >"$root/completions/${shell#*:}"
  done
  # They lie as in the source, so that the manual's links hold.
  cp -R README.md CHANGELOG.md docs templates "$root"
  cp -R recipes/*.toml recipes/art recipes/lists recipes/pages "$root/recipes"
  cp fonts/*.md "$root/fonts"
  cp profiles/README.md "$root/profiles"
}

# The comment that opens a source file.
opening_comment() {
  awk 'NR == 1 && /^\/\*/ { block = 1 } !block && !/^\/\/( |$)/ { exit } { print } block && /\*\// { exit }' "$1"
}

# pack_crate SOURCE-FOLDER DESTINATION TERMS AUTHORS
pack_crate() {
  local files file comment
  files=$(cd "$1" && find . -type f ! -name '*.rs' ! -path './tests/*' ! -path './examples/*' \
    \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \))
  if [ -n "$files" ]; then
    while read -r file; do
      mkdir -p "$2/${file%/*}"
      cp "$1/$file" "$2/$file"
    done <<<"$files"
    return
  fi
  if [ -z "$3" ]; then
    echo "error: the crate in $1 states no licence" >&2
    exit 1
  fi
  mkdir -p "$2"
  {
    echo "This crate ships no licence file."
    echo "SPDX-License-Identifier: $3"
    [ -z "$4" ] || echo "Authors: $4"
    if [ -f "$1/src/lib.rs" ] && comment=$(opening_comment "$1/src/lib.rs") && [[ $comment = *[Cc]opyright* ]]; then
      printf '\nIts source opens with this notice:\n\n%s\n' "$comment"
    fi
  } >"$2/TERMS.txt"
}

pack_licences() {
  local licences=$root/licences crates linked crate manifest terms authors library
  cp -R licences "$root"
  cp fonts/LICENSE.md "$licences/fonts.md"
  cp src/puzzles/lists/rude/README.md "$licences/rude-words.md"
  cp profiles/README.md "$licences/press-profile.md"

  library=$(rustc --print sysroot | tr '\134' /)/share/doc/rust/COPYRIGHT-library.html
  if [ -f "$library" ]; then
    cp "$library" "$licences/rust-standard-library.html"
  else
    echo "SPDX-License-Identifier: MIT OR Apache-2.0" >"$licences/rust-standard-library.txt"
  fi

  crates=$(query '.packages[] | ["\(.name)-\(.version)", .manifest_path, .license // "", (.authors | join(", "))] | join("|")')
  # Macros and build scripts only run in the compiler, so none of their crates is linked.
  linked=$(cargo tree --locked --edges normal,no-proc-macro --target "$host" --prefix none --color never |
    awk '$1 != "bookgen" { print $1 "-" substr($2, 2) }' | LC_ALL=C sort -u)
  for crate in $linked; do
    IFS='|' read -r _ manifest terms authors < <(awk -F '|' -v crate="$crate" '$1 == crate' <<<"$crates")
    pack_crate "${manifest%/*}" "$licences/crates/$crate" "$terms" "$authors"
    echo "$crate: ${terms:-see its files}"
  done >"$licences/crates.txt"
}

rm -rf "$root" "$root.tar.gz"
mkdir -p "$root"
cp "$target/release/$program" "$root"
pack_manual
pack_licences
# GNU tar takes a drive letter for a host, and macOS's adds a file for each one's attributes.
(cd "$target/dist" && COPYFILE_DISABLE=1 tar -czf "$name.tar.gz" "$name")
rm -rf "$root"
echo "$root.tar.gz"
