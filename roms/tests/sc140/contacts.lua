-- Contacts are ordered by y, x, a, b, and last until line 0 is drawn.
for i, x in ipairs{9, 9, 5, 5, 5} do sprite[i] = {x = x, y = 3, w = 2, h = 1} end
sprite[6], sprite[7] = {x = 50, y = 2, w = 1, h = 1}, {x = 50, y = 2, w = 1, h = 1}
wait_frame()
local order = {}
for i = 0, peek32(reg.CONTACT_COUNT) - 1 do
  local record = reg.CONTACTS + i * reg.CONTACT_SIZE
  order[i + 1] = peek32(record + reg.CONTACT_A) * 10 + peek32(record + reg.CONTACT_B)
end
expect(order, {67, 34, 35, 45, 12})
expect({peek32(reg.CONTACTS + reg.CONTACT_X), peek32(reg.CONTACTS + reg.CONTACT_Y)}, {50, 2})
expect({peek32(reg.CONTACTS + reg.CONTACT_PIXELS), peek32(reg.PAIR_COUNT)}, {1, 5})
wait_line(1)
expect({peek32(reg.CONTACT_COUNT), peek32(reg.PAIR_COUNT), peek32(reg.CONTACTS)}, {0, 0, 0})
