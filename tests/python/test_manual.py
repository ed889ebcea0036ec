"""The examples in docs."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_page():
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL)
    assert len(blocks) >= 2
    for block in blocks:
        exec(block, {})


def test_the_pygame_scene():
    output = subprocess.check_output([sys.executable, DOCS / "examples/pygame_scene.py", "5"])
    assert re.fullmatch(rb"[1-9]\d* pairs touch\n", output)
