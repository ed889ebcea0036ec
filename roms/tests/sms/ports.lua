-- The address, the code and the buffer.
local sms = require "helpers"
sms.start()

sms.write(0x3FFF, {0x11, 0x22, 0x33})
expect({peek(reg.VRAM + 0x3FFF), peek(reg.VRAM), peek(reg.VRAM + 1)}, {0x11, 0x22, 0x33}, "the address wraps")
expect(peek(reg.DATA), 0x33, "a write fills the buffer too")

send(reg.CONTROL, {0xFF, 0x3F})
expect({peek(reg.DATA), peek(reg.DATA), peek(reg.DATA)}, {0x11, 0x22, 0x33}, "code 0 reads ahead")

send(reg.CONTROL, {0x3F, 0xC0})
send(reg.DATA, {0xF9, 0x06})
expect({peek(reg.CRAM + 31), peek(reg.CRAM), peek(reg.VRAM + 0x3F)}, {0x39, 0x06, 0}, "code 3 is CRAM, which wraps")
expect({peek32(reg.PALETTE + 31 * 4), peek32(reg.PALETTE)}, {0x55AAFF, 0xAA5500}, "--BBGGRR, times 85")
expect({peek(reg.DATA), peek(reg.DATA)}, {0x06, peek(reg.VRAM + 0x41)}, "a read is from VRAM whatever the code")

sms.register(8, 0x42)
send(reg.DATA, 0x77)
expect({peek(reg.REGISTERS + 8), peek(reg.VRAM + 0x842)}, {0x42, 0x77}, "code 2 sets the address too")
for number = 11, 15 do sms.register(number, 0x99) end
expect({peek(reg.REGISTERS + 3), peek(reg.REGISTERS + 7), peek(reg.REGISTERS + 11)}, {0, 0, 0}, "R11-R15 do not exist")
send(reg.CONTROL, {0x05, 0xB7})
expect(peek(reg.REGISTERS + 7), 5, "the register's number is four bits")

-- A first byte is the address's low byte at once, and any other access makes the next a first again.
local accesses = {function() peek(reg.STATUS) end, function() peek(reg.DATA) end, function() send(reg.DATA, 0) end}
for i, access in ipairs(accesses) do
  send(reg.CONTROL, {0x00, 0x50, 0x80})
  access()
  sms.write(0x2000 + i, {i})
  expect(peek(reg.VRAM + 0x2000 + i), i)
end
send(reg.CONTROL, {0x00, 0x51, 0x34})
send(reg.DATA, 0xAB)
expect(peek(reg.VRAM + 0x1134), 0xAB)
