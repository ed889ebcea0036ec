-- All is 0 at power-on, but for R2 and R10.
chip{model = "sms"}
for number = 0, 10 do expect(peek(reg.REGISTERS + number), number == 2 and 0x0E or number == 10 and 0xFF or 0) end
expect({peek(reg.STATUS), peek(reg.DATA), peek(reg.V_COUNTER), peek32(reg.CRAM)}, {0, 0, 0, 0})
expect({peek(reg.MODEL), peek32(reg.WIDTH), peek32(reg.HEIGHT), #sprite}, {3, 256, 262, 64})
