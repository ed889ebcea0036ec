-- Writes the city, which came with no .tmx, as one for tmxrasterizer.
local city = require("art.city.map")

print(('<map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32">')
  :format(city.width, city.height))
print('<tileset firstgid="1" name="ts" tilewidth="32" tileheight="32"><image source="ts.png"/></tileset>')
for _, layer in ipairs(city.layers) do
  if layer.type == "tilelayer" then
    print(('<layer width="%d" height="%d"><data encoding="csv">%s</data></layer>')
      :format(layer.width, layer.height, table.concat(layer.data, ",")))
  end
end
print("</map>")
