"""Answers a contest input of the masks format with collide()."""

import sys
from pathlib import Path

import numpy as np

import spritechip


def read(path):
    """Gives the masks, and each case as ids, xs and ys."""
    words = Path(path).read_bytes().split()
    masks, cases, at = [], [], 2
    for _ in range(int(words[1])):
        width, height = int(words[at]), int(words[at + 1])
        rows = b"".join(words[at + 2 : at + 2 + height])
        masks.append(np.frombuffer(rows, "S1").reshape(height, width) == b"1")
        at += 2 + height
    for _ in range(int(words[0])):
        end = at + 1 + 3 * int(words[at])
        cases.append(np.array(words[at + 1 : end], np.int64).reshape(-1, 3).T.copy())
        at = end
    return masks, cases


if __name__ == "__main__":
    masks, cases = read(sys.argv[1])
    for number, case in enumerate(cases, 1):
        print(f"Case #{number}: {len(spritechip.collide(masks, *case))}")
