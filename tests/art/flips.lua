return {
  version = "1.5",
  luaversion = "5.1",
  tiledversion = "1.8.2",
  orientation = "orthogonal",
  renderorder = "right-down",
  width = 8,
  height = 4,
  tilewidth = 12,
  tileheight = 12,
  nextlayerid = 6,
  nextobjectid = 1,
  properties = {},
  tilesets = {
    {
      name = "keyed",
      firstgid = 1,
      tilewidth = 12,
      tileheight = 12,
      spacing = 1,
      margin = 2,
      columns = 2,
      image = "keyed.png",
      imagewidth = 29,
      imageheight = 16,
      transparentcolor = "#ff00ff",
      objectalignment = "unspecified",
      tileoffset = {
        x = 0,
        y = 0
      },
      grid = {
        orientation = "orthogonal",
        width = 12,
        height = 12
      },
      properties = {},
      wangsets = {},
      tilecount = 2,
      tiles = {}
    },
    {
      name = "tall",
      firstgid = 3,
      tilewidth = 10,
      tileheight = 20,
      spacing = 0,
      margin = 0,
      columns = 0,
      objectalignment = "unspecified",
      tileoffset = {
        x = 0,
        y = 0
      },
      grid = {
        orientation = "orthogonal",
        width = 10,
        height = 20
      },
      properties = {},
      wangsets = {},
      tilecount = 1,
      tiles = {
        {
          id = 0,
          image = "tall.png",
          width = 10,
          height = 20
        }
      }
    }
  },
  layers = {
    {
      type = "tilelayer",
      x = 0,
      y = 0,
      width = 8,
      height = 4,
      id = 1,
      name = "flips",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      encoding = "lua",
      data = {
        1, 536870913, 1073741825, 1610612737, 2147483649, 2684354561, 3221225473, 3758096385,
        2, 536870914, 1073741826, 1610612738, 2147483650, 2684354562, 3221225474, 3758096386,
        0, 0, 0, 0, 0, 0, 0, 0,
        3, 2147483651, 1073741827, 536870915, 0, 2684354563, 0, 0
      }
    },
    {
      type = "group",
      id = 2,
      name = "front",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      layers = {
        {
          type = "tilelayer",
          x = 0,
          y = 0,
          width = 8,
          height = 4,
          id = 3,
          name = "over",
          visible = true,
          opacity = 1,
          offsetx = 0,
          offsety = 0,
          parallaxx = 1,
          parallaxy = 1,
          properties = {},
          encoding = "lua",
          data = {
            2147483650, 0, 0, 0, 0, 0, 0, 0,
            0, 0, 0, 0, 0, 0, 0, 0,
            0, 0, 0, 0, 0, 0, 0, 1,
            0, 0, 0, 0, 0, 0, 0, 0
          }
        }
      }
    },
    {
      type = "tilelayer",
      x = 0,
      y = 0,
      width = 8,
      height = 4,
      id = 4,
      name = "hidden",
      visible = false,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      encoding = "lua",
      data = {
        3, 536870915, 1073741827, 1610612739, 2147483651, 2684354563, 3221225475, 3758096387,
        3, 536870915, 1073741827, 1610612739, 2147483651, 2684354563, 3221225475, 3758096387,
        3, 536870915, 1073741827, 1610612739, 2147483651, 2684354563, 3221225475, 3758096387,
        3, 536870915, 1073741827, 1610612739, 2147483651, 2684354563, 3221225475, 3758096387
      }
    }
  }
}
