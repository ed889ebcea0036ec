-- The line latch holds the line just drawn, and reading it clears nothing.
sprite[0] = {x = 10, y = 20, w = 8, h = 8}
sprite[1] = {x = 14, y = 24, w = 8, h = 8, color = 2}
for line = 23, 30 do
  wait_line(line)
  local wanted = line > 24 and line <= 28 and 3 or 0
  expect({peek(reg.LINE_HITS), peek(reg.LINE_HITS)}, {wanted, wanted}, line)
end
