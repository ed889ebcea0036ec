-- A pair is skipped when one's layers share a bit with the other's ignore.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
for _, case in ipairs{{1, 0, 0, 1, 0}, {0, 6, 4, 0, 0}, {1, 2, 1, 2, 1}, {3, 0, 3, 0, 1}} do
  sprite[0].layers, sprite[0].ignore, sprite[1].layers, sprite[1].ignore = table.unpack(case)
  wait_frame()
  expect({#contacts(), #collided(24)}, {case[5], 2 * case[5]})
end
