"""collide.py INPUT: times collide() on a masks input's first case, against the C library alone."""

import subprocess
import sys
import timeit
from pathlib import Path

from masks_format import read

import spritechip

TURNS, ROUNDS = 5, 10


def main(path: str) -> None:
    masks, (case, *_) = read(path)
    count = len(spritechip.collide(masks, *case))
    ours, library = [], []
    for _ in range(TURNS):
        found, seconds = subprocess.check_output(["contacts", path, str(ROUNDS)]).split()
        if int(found) != count:
            sys.exit(f"{path}: collide() found {count} contacts, and the library {int(found)}")
        library.append(float(seconds))
        ours += timeit.repeat(lambda: spritechip.collide(masks, *case), repeat=ROUNDS, number=1)
    print(
        f"{Path(path).name:14} {count:8} contacts: collide() {1000 * min(ours):7.3f} ms, "
        f"the library {1000 * min(library):7.3f} ms, ratio {min(ours) / min(library):.2f}"
    )


if __name__ == "__main__":
    main(sys.argv[1])
