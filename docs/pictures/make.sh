#!/usr/bin/env bash
# Remakes the pictures of the manual, with the bookgen on PATH. The recipes are those of the guide.
# Needs Poppler, ImageMagick and Chromium.
set -euo pipefail
pictures=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The first code block after these words in the guide, or in another page.
block() {
  awk -v words="$1" 'index($0, words) { found = 1 } found && /^```/ { if (inside++) exit; next } inside' "$pictures/../${2:-guide}.md"
}

# Puts each line of standard input in place of the recipe's line for the same key.
set_lines() {
  while read -r line; do sed -i -E "s|^(# )?${line%% = *} = .*|$line|" "$1"; done
}

# The number of the last page of a PDF that has these words.
page_with() {
  pdftotext "$1" - | awk -v RS='\f' -v words="$2" 'index($0, words) { page = NR } END { print page }'
}

# page PDF NUMBER HEIGHT: a page as a PNG on standard output. Thin lines stay even if it is drawn large and then shrunk.
page() {
  pdftoppm -png -singlefile -f "$2" -l "$2" -scale-to-x -1 -scale-to-y $(($3 * 3)) "$1" | mogrify -resize "x$3" png:-
}

# save NAME COLOURS FILE...: the files side by side, as a palette PNG.
save() {
  local name=$1 colours=$2
  shift 2
  montage "$@" -tile x1 -geometry +6+6 -background '#dddddd' png:- |
    mogrify +dither -colors "$colours" -strip -quality 95 png:- >"$pictures/$name.png"
}

for kind in calcudoku kakuro killer sudoku sudoku-x jigsaw windoku futoshiki suguru samurai star-battle binary tracks bridges \
  slitherlink; do
  printf '[assets]\nwidth = "3.5in"\n[[section]]\nid = "grid"\nkind = "%s"\ncounts.medium = 1\n' "$kind" >"$kind.toml"
  bookgen build --quiet "$kind.toml"
  width=$([ "$kind" = samurai ] && echo 520 || echo 300)
  mogrify -resize "$width" -bordercolor white -border 6 +dither -colors 16 -strip -quality 95 png:- \
    <"output/$kind/assets/001-grid.png" >"$pictures/$kind.png"
done

block "as \`first.toml\`" >first.toml
bookgen build --quiet first.toml
book=output/first/book.pdf
page $book "$(page_with $book 'How to')" 560 >1.png
page $book 3 560 >2.png
page output/first/answers.pdf 1 560 >3.png
save first-book 16 1.png 2.png 3.png

cat >>output/first/proof.html <<'HTML'
<style>header, main > section, main > .pair { display: none }</style>
<script>document.querySelectorAll(".reject")[1].click()</script>
HTML
chromium --headless --no-sandbox --user-data-dir=browser --hide-scrollbars --window-size=1100,600 --screenshot=1.png \
  output/first/proof.html 2>/dev/null
save proof 64 1.png

bookgen init --quiet book.toml --from paperback --seed 1
{ block '### Make it yours' && block '### Choose a cover'; } | set_lines book.toml
block '### Add your own pages' >pages/thank-you.md
bookgen build --quiet book.toml
book=output/book/book.pdf
page output/book/cover.pdf 1 560 >1.png
save paperback-cover 128 1.png
page $book "$(page_with $book Contents)" 520 >1.png
page $book 24 520 >2.png
page $book 60 520 >3.png
page $book "$(page_with $book 'Scan the code')" 520 >4.png
save paperback-pages 16 1.png 2.png 3.png 4.png

bookgen init --quiet daily.toml --from daily --seed 1
block '### Set the dates' | set_lines daily.toml
bookgen build --quiet daily.toml
page output/daily/assets/2027-12-14-panel.pdf 1 900 | mogrify -bordercolor white -border 16 png:- >1.png
save panel 16 1.png

bookgen init --quiet class.toml --from class-set --seed 1
block "lines in \`class.toml\`" | set_lines class.toml
bookgen build --quiet class.toml
page output/class/book.pdf 2 560 >1.png
page output/class/book.pdf 3 560 >2.png
page output/class/answers.pdf 1 560 >3.png
save class-set 16 1.png 2.png 3.png

bookgen init --quiet words.toml --from word-search --seed 1
bookgen build --quiet words.toml
printf 'template = "classroom"\nparts = ["puzzles"]\n[[section]]\nkind = "word-search"\nlists = "lists/themes.txt"\ncounts.kids = 2\n' >sheet.toml
bookgen build --quiet sheet.toml
book=output/words/book.pdf
page $book "$(page_with $book woodpecker)" 560 >1.png
page $book "$(page_with $book 'Backyard Birds')" 560 >2.png
page output/sheet/book.pdf 1 560 >3.png
save word-search 16 1.png 2.png 3.png

block "as \`page.toml\`" newspapers >page.toml
bookgen build --quiet page.toml
page output/page/assets/2027-03-02-panel.pdf 1 900 | mogrify -bordercolor white -border 16 png:- >1.png
save logic-page 16 1.png

bookgen init --quiet farm.toml --from children --seed 1
bookgen build --quiet farm.toml
book=output/farm/book.pdf
mogrify -resize x480 png:- <output/farm/cover.png >1.png
page $book "$(page_with $book 'Four animals')" 480 >2.png
page $book 6 480 >3.png
page $book "$(page_with $book Champion)" 480 >4.png
save children 255 1.png 2.png 3.png 4.png

for design in classic bold mosaic elegant; do
  echo "design = \"$design\"" | set_lines book.toml
  bookgen build --quiet book.toml
  mogrify -resize x420 png:- <output/book/cover.png >"$design.png"
done
save covers 128 classic.png bold.png mosaic.png elegant.png

printf 'Fruit\napple\napricot\nbanana\ncherry\nlemon\nmelon\npeach\npear\nplum\nquince\n' >fruit.txt
printf 'title = "Daily Puzzles"\nseed = 1\n[web]\n' >online.toml
printf '[[section]]\nkind = "%s"\ncounts.medium = 1\n' killer tracks word-search >>online.toml
echo 'lists = "fruit.txt"' >>online.toml
bookgen build online.toml --quiet
# phone NUMBER HINTS SCHEME: a puzzle in a frame, after so many hints. The first stops at the reasoning of the next one.
phone() {
  cat >>"output/online/web/$1.html" <<HTML
<script>new MutationObserver(() => {
  for (let n = 0; n < $2; n++) for (hint.click(); !lesson.hidden; ) onward.click();
  if ($1 == 1) for (hint.click(), onward.click(); !count.textContent; ) hint.click();
}).observe(document.body, { attributeFilter: ["class"] })</script>
HTML
  echo "<iframe src='output/online/web/$1.html' width=380 height=700 style='border:0;margin:6px;color-scheme:$3'></iframe>"
}
{
  echo "<body style='margin:0;display:flex;background:#ddd'>"
  phone 1 14 light
  phone 2 16 dark
  phone 3 5 light
} >phones.html
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir=browser --window-size=1176,900 \
  --virtual-time-budget=5000 --screenshot=1.png phones.html 2>/dev/null
mogrify -crop 1176x712+0+0 +repage 1.png
save web 128 1.png

mogrify -crop 380x700+6+6 +repage -resize x460 png:- <1.png >4.png
bookgen init --quiet variety.toml --from variety --seed 1
bookgen build --quiet variety.toml
page output/variety/book.pdf 12 460 >1.png
page output/farm/book.pdf 6 460 >2.png
page output/page/assets/2027-03-02-panel.pdf 1 440 | mogrify -bordercolor white -border 10 png:- >3.png
save pages 255 1.png 2.png 3.png 4.png
