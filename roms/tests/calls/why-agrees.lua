-- On seeded scenes with mid-frame pokes, why() agrees with the contacts and with the picture.
local SPRITES, SIDE = 8, 48
local words = {}

---@param low integer
---@return integer
local function near(low) return low + math.random(0, SIDE - 12) end

---@param odds integer
---@return boolean
local function one_in(odds) return math.random(odds) == 1 end

---@param address integer
---@param size integer
local function scribble(address, size)
  for i = 0, size - 1 do poke(address + i, math.random(0, 255) & math.random(0, 255)) end
end

-- Each sprite has a colour of its own, from 2, so a pixel tells its owner.
local models = {
  {model = "sc140", left = 0, top = 0, set_up = function()
    scribble(reg.VRAM, 256)
    poke(reg.LINE_LIMIT, math.random(0, 4))
    text(1, 1, "\127#\n#\127")
  end, fields = function()
    return {w = math.random(16), h = math.random(16), pattern = math.random(0, 99), behind = one_in(4),
      ghost = one_in(9), hidden = one_in(9), expand_x = one_in(3),
      layers = math.random(0, 3), ignore = one_in(5) and 1 or 0}
  end},
  {model = "tms9918", left = 0, top = 8, set_up = function()
    poke(reg.REGISTERS, {0, 0xC0 + math.random(0, 2), 6, 0x80, 0, 0x36, 7, 1})
    scribble(reg.VRAM + 0x3800, 128)
    sprite[SPRITES] = {y = 208}
  end, fields = function() return {pattern = math.random(0, 19)} end},
  {model = "sms", left = 0, top = 8, set_up = function()
    poke(reg.REGISTERS, {0x04 + 0x20 * math.random(0, 1), 0x40 + math.random(0, 3), 0x0E, 0, 0, 0x7E, 4})
    poke(reg.VRAM + 0x3800 + 3 * 64 + 4, {1, 0x10})
    scribble(reg.VRAM + 32, 1)
    sprite[SPRITES] = {y = 208}
  end, fields = function(i)
    local rows = {}
    for y = 1, 8 do rows[y] = ("........"):gsub(".", function() return one_in(3) and ("%x"):format(i + 2) end) end
    return {pattern = pattern(rows)}
  end},
  {model = "vic2", left = 10, top = 40, set_up = function()
    poke(reg.CONTROL_1, 0x1B)
    poke(reg.MEMORY, 0x18)
    scribble(64, 192)
    scribble(0x2000, 8)
  end, fields = function() return {pattern = math.random(4), behind = one_in(4), on = not one_in(9)} end},
}

---@param model table
---@param i integer
local function place(model, i)
  local fields = model.fields(i)
  fields.x, fields.y, fields.color = near(model.left - (model.model == "sc140" and 8 or 0)), near(model.top), i + 2
  if model.model == "sms" then fields.color = nil end
  sprite[i] = fields
end

---@param model table
local function check(model)
  local touching, owners = {}, {}
  for _, contact in ipairs(contacts()) do touching[contact.a * SPRITES + contact.b] = true end
  for y = model.top, model.top + SIDE + 32 do
    for x = 0, model.left + SIDE + 32 do owners[pix(x, y) % 16 - 2] = true end
  end
  for a = 0, SPRITES - 1 do
    local word = why(a)
    words[word] = true
    if word ~= "line_limit" then expect(word == "shown", owners[a] == true, model.model .. " " .. word) end
    for b = a + 1, SPRITES - 1 do
      word = why(a, b)
      words[word] = true
      expect(word == "touching", touching[a * SPRITES + b] == true, model.model .. " " .. word)
    end
  end
end

for seed = 1, 120 do
  local model = models[seed % #models + 1]
  math.randomseed(seed)
  chip{model = model.model}
  model.set_up()
  for i = 0, SPRITES - 1 do place(model, i) end
  wait_frame()
  wait_line(near(model.top) + 1)
  place(model, math.random(0, SPRITES - 1))
  wait_frame()
  check(model)
end
for word in ("shown covered empty hidden line_limit off touching near apart ghost ignored"):gmatch("%S+") do
  expect(words[word], true, word .. " came up")
end
