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
    held = [spritechip.collide(masks, *case)]
    count = len(held[0])

    def hold() -> None:
        held[:] = [spritechip.collide(masks, *case)]

    holding, dropping, library = [], [], []
    for _ in range(TURNS):
        found, seconds = subprocess.check_output(["contacts", path, str(ROUNDS)]).split()
        if int(found) != count:
            sys.exit(f"{path}: collide() found {count} contacts, and the library {int(found)}")
        library.append(float(seconds))
        holding += timeit.repeat(hold, repeat=ROUNDS, number=1)
        held.clear()
        # With no result held, glibc may give the heap back, and each call then needs fresh pages.
        dropping += timeit.repeat(lambda: spritechip.collide(masks, *case), repeat=ROUNDS, number=1)
    print(
        f"{Path(path).name:14} {count:8} contacts: the library {1000 * min(library):7.3f} ms; "
        f"collide() {min(holding) / min(library):.2f}x with its result held, "
        f"{min(dropping) / min(library):.2f}x with it dropped"
    )


if __name__ == "__main__":
    main(sys.argv[1])
