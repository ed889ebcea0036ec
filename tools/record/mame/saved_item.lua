-- Gives a function that finds a variable of a device, by the name that it has in a saved state.
-- Each part finds all of its variables as it loads, so that a missing one is reported at the start.
-- luacheck: read globals emu

---@param device table
---@param name string
---@return table
return function(device, name)
  -- Later versions of MAME put "m_" before some names, such as the 6502's.
  local index = device.items["0/" .. name] or device.items["0/m_" .. name]

  -- With no index, emu.item would give some other variable.
  if not index then error(("its %s has no %s"):format(device.tag, name), 0) end
  return emu.item(index)
end
