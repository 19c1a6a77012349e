#!/usr/bin/env bash
# Checks the unpacked release in the given folder: its licences, its manual's links, and the files that its examples name.
# It also runs on macOS's bash 3.2 and under Git Bash.
set -euo pipefail
cd "${1:?name the folder of an unpacked release}"

faults=0
fault() {
  echo "error: $1" >&2
  faults=$((faults + 1))
}

for file in man/bookgen{,-build}.1 completions/bookgen.bash recipes/art/cover.png \
  licences/{README,fonts,hyphenation,press-profile,rude-words}.md licences/rust-standard-library.* \
  licences/crates/{encoding_rs-*/LICENSE-WHATWG,mozjpeg-sys-*/LICENSE,alloc-no-stdlib-*/LICENSE} \
  licences/crates/printpdf-*/src/res/CoatedFOGRA39.icc.LICENSE.txt; do
  [ -s "$file" ] || fault "the archive lacks $file"
done

for font in "Reserved Font Name 'Source'" 'Noto Sans Symbols 2'; do
  grep -qF "$font" licences/fonts.md || fault "licences/fonts.md lacks the notice with \"$font\""
done

# Another version may embed other patterns.
hypher=$(grep -o '^hypher-[^:]*' licences/crates.txt || echo 'the crate hypher')
grep -qwF "$hypher" licences/hyphenation.md || fault "licences/hyphenation.md is not for $hypher"

while IFS=: read -r crate _; do
  [ -d "licences/crates/$crate" ] || fault "the archive lacks the licence of $crate"
done <licences/crates.txt

# The files that a page links to, leaving out its code and the addresses of other sites.
links() {
  awk '/^ *```/ { code = !code } !code { gsub(/`[^`]*`/, ""); print }' "$1" |
    { grep -oE '\]\([^)#]+' || true; } | sed -e 's/^](//' -e '/:\/\//d'
}

for page in ./*.md {docs,fonts,licences,profiles}/*.md; do
  for link in $(links "$page"); do
    [ -e "${page%/*}/$link" ] || fault "$page links to $link, which the archive lacks"
  done
done

for recipe in recipes/*.toml; do
  ./bookgen check --quiet "$recipe" >/dev/null || fault "$recipe does not pass \`bookgen check\`"
done

[ "$faults" -eq 0 ]
