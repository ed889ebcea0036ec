-- The definitions for editors name just what a script really has. Run this from the project's root.
local PATH = "assets/lua/spritechip.d.lua"
local source = bytes("../../" .. PATH)

local defined_globals = {}
local defined_module = assert(load(source, "@" .. PATH, "t", defined_globals))()

-- `addition` is the text that defines a name, with NAME in its place.
local function compare(what, real, defined, addition)
  for name in pairs(real) do
    local cure = addition:gsub("NAME", name)
    expect(defined[name] ~= nil, true, ("%s lacks the %s %s; add %s"):format(PATH, what, name, cure))
  end
  for name in pairs(defined) do
    expect(real[name] ~= nil, true, ("there is no %s %s; remove it from %s"):format(what, name, PATH))
  end
end

local function fields_of(class)
  local fields = {}
  for name in source:match("@class " .. class .. "\n(.-)\n\n"):gmatch("@field ([%w_]+)") do
    fields[name] = true
  end
  return fields
end

local module = require "spritechip"
local globals = {}
for name in pairs(module) do globals[name] = _G[name] end
compare("global", globals, defined_globals, "`function NAME() end`, with a description above it")
compare("module member", module, defined_module,
  "`function spritechip.NAME() end`, or `NAME = NAME` in the module's table if it is a global")

local sprite_fields, registers = {}, {}
for _, model in ipairs{"sc140", "vic2", "tms9918", "sms", "tia"} do
  chip{model = model}
  for name in pairs(sprite[0]) do sprite_fields[name] = true end
  for name in pairs(reg) do registers[name] = true end
end
compare("sprite field", sprite_fields, fields_of("spritechip.Sprite"),
  "`---@field NAME? TYPE DESCRIPTION` to spritechip.Sprite")
compare("register", registers, fields_of("spritechip.Registers"),
  "`---@field NAME integer MODELS` to spritechip.Registers")
