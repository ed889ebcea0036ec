import copy
import pickle
import threading
import weakref

import numpy as np
import pytest
from PIL import Image

import spritechip
from spritechip import Chip, ChipError

BOX = np.ones((8, 8), bool)
BASE = [(0, 1, 14, 24, 16)]


@pytest.fixture
def chip():
    with Chip(width=320, height=240, sprites=100) as chip:
        yield chip


def put_base(chip):
    chip.place([10, 14], [20, 24], chip.pattern(BOX))


def test_the_public_names():
    assert spritechip.__all__ == ["Chip", "ChipError", "Pattern", "Sprite", "collide"]
    calls = "close contacts load pattern peek picture place poke reg run_clocks run_frame run_lines"
    assert {name for name in dir(Chip()) if name[0] != "_"} == {
        *calls.split(), "save", "send", "sprites",
    }  # fmt: skip


def test_what_is_returned_outlives_the_next_run_and_the_chip(chip):
    put_base(chip)
    chip.run_frame()
    contacts, picture = chip.contacts(), chip.picture()
    chip.sprites[1].x = 100
    chip.run_frame()
    assert len(chip.contacts()) == 0
    chip.close()
    assert contacts.tolist() == BASE
    assert (picture != picture[0, 0]).any(axis=2).sum() == 2 * 64 - 16


def test_a_write_in_mid_frame(chip):
    put_base(chip)
    assert chip.run_lines(26) == 26
    chip.sprites[1].on = False
    chip.run_frame()
    assert chip.contacts().pixels.tolist() == [8]
    assert chip.peek(chip.reg.HITS) == 3
    assert chip.peek(chip.reg.HITS) == 0


def test_a_frame_runs_through_interrupts(chip):
    chip.poke(chip.reg.IRQ_LINE, 9, 4)
    chip.poke(chip.reg.IRQ_ENABLE, chip.reg.IRQ_RASTER)
    assert chip.run_lines(100) == 10
    chip.run_frame()
    chip.run_frame()
    assert (chip.peek(chip.reg.BEAM_FRAME, 8), chip.peek(chip.reg.BEAM_LINE)) == (2, 0)


def test_place_agrees_with_collide(chip):
    random = np.random.default_rng(3)
    masks = [random.random((side, 30 - side)) < 0.5 for side in (5, 12, 20)]
    ids, xs, ys = random.integers(0, [[3], [280], [200]], (3, 90))
    chip.place(xs, ys, np.array([chip.pattern(mask) for mask in masks])[ids], first=10)
    chip.run_frame()
    expected = spritechip.collide(masks, ids, xs, ys)
    expected.a += 10
    expected.b += 10
    assert len(expected) > 10
    assert chip.contacts().tolist() == expected.tolist()


def test_a_plain_offset_among_patterns_keeps_its_own_size(chip):
    chip.sprites[1].set(w=3, h=5)
    chip.place([0, 20], 0, [chip.pattern(BOX), 0])
    assert [(chip.sprites[i].w, chip.sprites[i].h) for i in (0, 1)] == [(8, 8), (3, 5)]


def test_a_picture_among_patterns_colours_only_its_own_sprite():
    chip = Chip("tms9918")
    chip.poke(chip.reg.REGISTERS + 5, [0x36, 0x07])
    chip.sprites[1].color = 4
    chip.place([0, 20], 0, [chip.pattern(Image.new("RGB", (8, 8), "white")), chip.pattern(["#"])])
    assert (chip.sprites[0].color, chip.sprites[1].color) == (15, 4)


def test_equal_art_shares_its_memory(chip):
    empty, box = chip.save(), chip.pattern(BOX)
    assert chip.pattern(BOX) == box
    assert chip.pattern(np.ones((4, 16), bool)) != box  # the same bytes, in another shape
    chip.load(empty)
    put_base(chip)
    chip.run_frame()
    assert chip.contacts().tolist() == BASE


def test_a_dropped_chip_is_freed_at_once():
    chip = Chip()
    memory = weakref.ref(chip.pattern(BOX).memory)
    del chip
    assert memory() is None


def test_what_holds_a_pattern_can_be_copied(chip):
    player = {"x": 3, "pattern": chip.pattern(BOX)}
    chip.sprites[0].set(**copy.deepcopy(player))
    assert chip.sprites[0].w == 8


def test_fields_keep_their_values(chip):
    sprite = chip.sprites[3]
    sprite.set(x=-5, w=8, h=8, color=4)
    sprite.flip_x = True
    chip.place([7], first=3)
    assert (sprite.x, sprite.color, sprite.on, sprite.flip_x) == (7, 4, True, True)
    assert chip.peek(chip.reg.SPRITES + 3 * chip.reg.SPRITE_SIZE + chip.reg.SPRITE_COLOR) == 4


def test_an_image_keeps_its_colours(chip):
    rgba = np.random.default_rng(1).integers(0, 256, (10, 12, 4), np.uint8)
    rgba[:, :, 3], rgba[0, 0, :3] = 255, 0
    chip.sprites[0].set(pattern=chip.pattern(Image.fromarray(rgba)))
    chip.sprites[1].set(x=20, pattern=chip.pattern(rgba[::-1]))
    chip.run_frame()
    assert (chip.picture()[:10, :12] == rgba[:, :, :3]).all()
    assert (chip.picture()[:10, 20:32] == rgba[::-1, :, :3]).all()


def test_more_colours_than_the_palette_has_take_the_nearest(chip):
    rgba = np.full((32, 32, 4), 255, np.uint8)
    rgba[:, :, 0], rgba[:, :, 1] = np.mgrid[:32, :32] * 2
    chip.sprites[0].set(pattern=chip.pattern(rgba))
    chip.run_frame()
    assert np.abs(chip.picture()[:32, :32].astype(int) - rgba[:, :, :3]).max() <= 6


@pytest.mark.parametrize(
    ("model", "setup", "size"),
    [
        ("vic2", {0xD011: 0x1B, 0xD018: 0x14}, (284, 368)),
        ("tms9918", {0x204001: [0x40, 0, 0, 0, 0x36, 0x07]}, (192, 256)),
        ("sms", {0x204000: [0x04, 0x40, 0x0E, 0, 0, 0x7E, 0x04]}, (192, 256)),
    ],
)
def test_a_real_chip(model, setup, size):
    chip = Chip(model)
    for address, value in setup.items():
        chip.poke(address, value)
    for sprite in chip.sprites:
        sprite.y = 200
    chip.place([100, 104], [80, 84], chip.pattern(BOX))
    chip.run_frame()
    assert chip.contacts().tolist() == [(0, 1, 104, 85, 16)]
    assert chip.picture().shape == (*size, 3)


def test_the_tia_by_clocks():
    chip = Chip("tia")
    chip.poke(chip.reg.GRP0, [0xFF, 0xFF])
    chip.run_clocks(100)
    chip.poke(chip.reg.RESP0, 0)
    chip.run_clocks(6)
    chip.poke(chip.reg.RESP1, 0)
    assert (chip.sprites[0].x, chip.sprites[1].x) == (37, 43)
    chip.run_lines(1)
    chip.poke(chip.reg.CXCLR, 0)
    chip.run_clocks(68 + 43)
    assert chip.peek(chip.reg.CXPPMM) == 0
    chip.run_clocks(1)
    assert chip.peek(chip.reg.CXPPMM) == chip.reg.CXPPMM_P0_P1
    chip.poke(chip.reg.VSYNC, 2)
    chip.run_frame()
    assert chip.picture().shape == (2, 160, 3)
    with pytest.raises(ValueError, match="no memory for art"):
        chip.pattern(BOX)


def test_a_state_loads_into_another_chip_and_keeps_its_art(chip):
    art = np.zeros((16, 8), bool)
    art[8:] = True
    chip.place([10, 14], [12, 16], chip.pattern(art))
    chip.run_lines(26)
    other = Chip(width=320, height=240, sprites=100)
    other.load(chip.save())
    other.pattern(BOX)
    other.run_frame()
    other.run_frame()
    assert other.contacts().tolist() == BASE


def test_a_load_frees_the_art_that_it_takes_away():
    chip = Chip(vram=64)
    empty = chip.save()
    places = set()
    for number in range(1, 100):
        art = np.unpackbits(np.full((8, 1), number, np.uint8), axis=1).astype(bool)
        places.add(chip.pattern(art))
        chip.load(empty)
    assert len(places) == 1
    assert chip.save() == empty


def test_a_load_keeps_the_art_that_it_brings_back():
    chip = Chip(vram=64)
    empty = chip.save()
    ends = chip.pattern(["#......."] + ["........"] * 62 + ["#......."])
    full = chip.save()
    chip.load(empty)
    chip.load(full)
    with pytest.raises(ChipError, match="no room"):
        chip.pattern(["########"])
    assert chip.pattern(["#......."] + ["........"] * 62 + ["#......."]) == ends


def test_a_bad_state_changes_nothing(chip):
    state = chip.save()
    with pytest.raises(ChipError, match="not a whole saved state"):
        chip.load(state[:-1])
    with pytest.raises(ChipError, match="another model"):
        chip.load(Chip("vic2").save())
    assert chip.save() == state


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda c: Chip("nes"), ValueError, "expected one of sc140, vic2"),
        (lambda c: Chip("vic2", width=8), ValueError, "leave out width"),
        (lambda c: Chip(sprites=0), ValueError, "sprites is 0"),
        (lambda c: Chip(width=2**32 + 8), ValueError, "width is 4294967304"),
        (lambda c: Chip(draw=False).picture(), ChipError, "draw=True"),
        (lambda c: Chip(vram=7).pattern(BOX), ChipError, "no room for 8"),
        (lambda c: c.sprites[100], IndexError, "100; expected 0 to 99"),
        (lambda c: c.sprites[0].z, AttributeError, "no field 'z'"),
        (lambda c: c.sprites[0].set(x=1, z=1), TypeError, "no field 'z'"),
        (lambda c: c.sprites[0].set(x=1, color=256), ValueError, "color is 256"),
        (lambda c: c.sprites[0].set(x=[1, 2]), ValueError, "x has the shape"),
        (lambda c: c.sprites[0].set(format=3), ValueError, "format must be"),
        (lambda c: c.sprites[0].set(pattern=Chip().pattern(BOX)), ValueError, "another chip's"),
        (lambda c: c.place([1, 2], 0, [0, Chip().pattern(BOX)]), ValueError, "another chip's"),
        (lambda c: c.place([1, 2], 0, x=3), TypeError, "x or y twice"),
        (lambda c: c.place([1, 2], 0, y=3), TypeError, "x or y twice"),
        (copy.copy, TypeError, "a Chip cannot be copied"),
        (pickle.dumps, TypeError, "a Chip cannot be copied or pickled"),
        (lambda c: copy.copy(c.sprites[0]), TypeError, "a Sprite is part of its chip"),
        (lambda c: c.place([1, 2], [1, 2, 3]), ValueError, "y has 3 items; expected 2"),
        (lambda c: c.place([1, 2**31], 0), ValueError, r"x\[1\] is 2147483648"),
        (lambda c: c.place([1, 2], 0, first=99), ValueError, "the chip has 100"),
        (lambda c: c.place([1.5], 0), TypeError, "xs holds float64"),
        (lambda c: c.pattern([]), ValueError, "no pixels"),
        (lambda c: c.poke(0x20, 256), ValueError, "value is 256"),
        (lambda c: c.poke(0x20, [1, 256]), ValueError, r"value\[1\] is 256"),
        (lambda c: c.poke(2**32 + 0x20, 1), ValueError, "address is"),
        (lambda c: c.send(0x20, "text"), TypeError, "data holds"),
        (lambda c: c.peek(0, 9), ValueError, "size is 9"),
        (lambda c: c.run_lines(-1), ValueError, "lines is -1"),
        (lambda c: c.run_clocks(1), ChipError, "not possible on this model"),
        (lambda c: c.load("text"), TypeError, "state holds"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(chip, call, error, words):
    state = chip.save()
    with pytest.raises(error, match=words):
        call(chip)
    assert chip.save() == state


def test_a_closed_chip_raises(chip):
    sprite = chip.sprites[0]
    chip.close()
    calls = [chip.run_frame, chip.run_lines, chip.contacts, chip.picture, chip.save]
    calls += [lambda: sprite.x, lambda: sprite.set(x=1), lambda: chip.place([1], [1])]
    calls += [lambda: chip.pattern(BOX), lambda: chip.poke(0, 0), lambda: chip.load(b"")]
    for call in calls:
        with pytest.raises(ValueError, match="closed"):
            call()


def test_other_threads_go_on_during_a_run_but_cannot_use_that_chip():
    chip, was_refused = Chip("vic2"), threading.Event()

    def keep_running():
        while not was_refused.is_set():
            chip.run_lines(100_000)

    thread = threading.Thread(target=keep_running, daemon=True)
    thread.start()
    with pytest.raises(RuntimeError, match="another thread"):
        for _ in range(100_000_000):
            chip.peek(0)
    was_refused.set()
    thread.join()
