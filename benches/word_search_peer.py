"""Makes a 20 by 20 word search in all eight directions from each list of a file, with word-search-generator."""

import random
import sys
from pathlib import Path

from word_search_generator import WordSearch  # type: ignore[import-not-found]


def main(path: Path) -> None:
    random.seed(1)
    for block in path.read_text().strip().split("\n\n"):
        _title, *words = block.splitlines()
        print(WordSearch(",".join(words), level=3, size=20).json)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
