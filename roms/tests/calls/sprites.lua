-- sprite[i] is the record on the bus, and a whole table resets what it leaves out.
sprite[2] = {x = -5, y = 7, w = 300, h = 2, flip_y = true, ignore = 9}
local record = reg.SPRITES + 2 * reg.SPRITE_SIZE
expect({peek32(record + reg.SPRITE_X), peek16(record + reg.SPRITE_W)}, {0xFFFFFFFB, 300})
expect({peek(record + reg.SPRITE_FLAGS), peek(record + reg.SPRITE_COLOR)}, {reg.ON | reg.FLIP_Y, 1})
poke32(record + reg.SPRITE_Y, -8)
expect(sprite[2].y, -8)

expect((pcall(function() sprite[2] = {x = 1, w = 4097} end)), false)
expect(sprite[2].x, -5, "a refused table changes nothing")

local art = pattern{"0110", "1111"}
sprite[2] = {pattern = art}
expect({sprite[2].x, sprite[2].flip_y, sprite[2].w, sprite[2].h, sprite[2].format}, {0, false, 4, 2, 1})
expect(sprite[2].pattern == art, true)
sprite[2].pattern = nil
expect({sprite[2].format, sprite[2].w}, {0, 4})
sprite[2] = nil
expect(sprite[2], sprite[3])

expect((pcall(function() sprite[2] = {pattern = art, h = 3} end)), false, "more rows than the pattern has")
local visited = 0
for i, each in pairs(sprite) do visited, each.y = visited + 1, i end
expect({visited, sprite[63].y}, {64, 63})
