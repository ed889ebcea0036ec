"""Holds sprite_unit.v to the TMS9918A, pixel for pixel. It needs Icarus Verilog.

pytest test_sprite_unit.py
"""

import subprocess
from pathlib import Path

import numpy as np
import pytest

import spritechip

UNIT = Path(__file__).with_name("sprite_unit.v")
BENCH = """
module bench;
  reg [15:0] beam;
  wire lit;
  sprite_unit unit (beam[15:8], beam[7:0], 8'd{x}, 8'd{y}, 1'b{early_clock}, 1'b{magnify},
                    64'h{pattern}, lit);
  initial for (beam = 0; beam < 192 * 256; beam = beam + 1) #1 $write("%b", lit);
endmodule
"""


def simulate(folder, art, **inputs):
    (folder / "bench.v").write_text(
        BENCH.format(pattern=np.packbits(art).tobytes().hex(), **inputs)
    )
    subprocess.run(["iverilog", "-o", "bench", "bench.v", UNIT], cwd=folder, check=True)
    pixels = subprocess.run(["vvp", "bench"], cwd=folder, check=True, capture_output=True).stdout
    return np.frombuffer(pixels, "S1").reshape(192, 256) == b"1"


def draw(art, magnify, **fields):
    with spritechip.Chip("tms9918") as chip:
        # R1 turns the display on. R5 and R6 put the sprites' tables clear of the background's.
        chip.send(chip.reg.CONTROL, [0x40 | magnify, 0x81, 0x36, 0x85, 0x07, 0x86])
        chip.sprites[0].set(pattern=chip.pattern(art), color=15, **fields)
        chip.sprites[1].y = 208  # ends the table
        chip.run_frame()
        return chip.picture().any(axis=2)


@pytest.mark.parametrize("magnify", [0, 1])
@pytest.mark.parametrize(
    ("x", "y", "early_clock"), [(100, 50, 0), (252, 187, 0), (0, 252, 0), (28, 255, 1)]
)
def test_the_unit_draws_what_the_chip_does(tmp_path, x, y, early_clock, magnify):
    art = np.random.default_rng(x).random((8, 8)) < 0.6
    inputs = {"x": x, "y": y, "early_clock": early_clock, "magnify": magnify}
    expected = draw(art, **inputs)
    assert expected.any()
    np.testing.assert_array_equal(simulate(tmp_path, art, **inputs), expected)
