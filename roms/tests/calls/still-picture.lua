-- A picture that has stood for some frames is not drawn again, and must still follow the next poke.
sprite[0] = {x = 10, y = 10, w = 8, h = 100, color = 2}
for _, frames in ipairs{1, 3, 4, 5, 6, 20} do
  sprite[0].x = 10
  wait_frame(frames)
  expect({pix(10, 20), pix(10, 60), pix(30, 60)}, {2, 2, 0})
  wait_line(50)
  sprite[0].x = 30
  wait_frame()
  expect({pix(10, 20), pix(10, 60), pix(30, 20), pix(30, 60)}, {2, 0, 0, 2})
  wait_frame(frames)
  expect({pix(10, 20), pix(30, 20)}, {0, 2})
end
