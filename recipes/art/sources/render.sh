#!/usr/bin/env bash
# Renders the model-drawn SVG sources to the PNG files one folder up.
# Needs rsvg-convert, pngquant and optipng (Debian: librsvg2-bin pngquant optipng).
set -eu
cd "$(dirname "$0")"
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT

# The PNGs are embedded in the program, so each gets a small undithered palette
# and loses its metadata chunks.
render() {
    colours=$1
    shift
    for name in "$@"; do
        rsvg-convert -o "$tmp/full.png" "$name.svg"
        pngquant --force --nofs --strip --output "../$name.png" "$colours" "$tmp/full.png"
        optipng -quiet -o2 -strip all "../$name.png"
    done
}

render 48 cat dog pig hen cow frog sun moon rosette
render 64 frame
render 128 opener cover
