-- The raster interrupt comes as its line begins, or at once if a write makes the compare equal.
chip{model = "vic2"}
poke(0xD012, 100)
poke(0xD01A, 1)
expect({wait_irq(), peek(0xD012)}, {{raster = true}, 100})
poke(0xD020, 2)
wait_line(150)
expect({pix(5, 99), pix(5, 100)}, {0, 2})

poke(0xD012, 150)
expect(peek(0xD019), 0xF1, "a change to this line")
poke(0xD019, 1)
poke(0xD012, 150)
expect(peek(0xD019), 0x70, "a write that changes nothing")

wait_line(260)
poke(0xD012, 260 - 256)
expect(peek(0xD019), 0x70)
poke(0xD011, 0x80)
expect(peek(0xD019), 0xF1, "a change to the ninth bit")
