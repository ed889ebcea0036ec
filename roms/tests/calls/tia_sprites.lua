-- sprite[i] and the calls that read the picture, on a chip whose sprites have no Y and share colours
chip{model = "tia"}

sprite[0] = {x = 10, shape = 0xFF}
expect(sprite[0].color, 7, "a player is white unless it is given a colour")
sprite[0].color = 20
poke(reg.COLUPF, 60)
sprite[2] = {x = 12, shape = 1, size = 1}
sprite[4] = {x = 100, shape = 1}
expect({sprite[0].color, sprite[4].color}, {20, 30}, "a missile and the ball keep the colours that they borrow")

poke(reg.PF0, 0x40)
pen(16, 5)
wait_line(19)
poke(reg.VSYNC, 2)
wait_frame()
expect({pix(9, 3), pix(16, 3), pix(100, 3), pen_hit()}, {30, 20, 30, 0})
expect({collided(), collided(3)}, {{0, 2}, {0, 2}})
expect(contacts(), {{a = 0, b = 2, x = 12, y = 0, pixels = 40}})
expect({#appearances(), appearances()[1].h}, {3, 20})
expect({tile_contacts()[1].sprite, tile_contacts()[1].column}, {0, 2})

sprite[0], sprite[4] = nil, nil
expect({sprite[0].shape, sprite[4].shape}, {0, 0})
expect({sprite[2].color, sprite[2].size, sprite[4].color}, {20, 1, 30}, "clearing a sprite changes no other")
sprite[2] = {color = 5}
expect(sprite[0].color, 5, "a colour that is given is set")

sprite[1] = {x = 40, size = 5}
expect(sprite[1].x, 40, "a new scale does not shift the x that comes with it")
