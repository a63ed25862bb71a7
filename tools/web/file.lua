-- Whole files, under the build folder. To publish one is to write it into the site.
local file = {}

function file.read(path)
  local stream = assert(io.open(path, "rb"))
  local text = stream:read "a"
  stream:close()
  return text
end

function file.write(path, text)
  local stream = assert(io.open(path, "wb"))
  assert(stream:write(text))
  assert(stream:close())
end

function file.exists(path)
  local stream = io.open(path)
  return stream ~= nil and stream:close()
end

function file.publish(name, text) file.write("web.part/" .. name, text) end

return file
