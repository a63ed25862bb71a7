-- A link is written as "to:" and an identifier, and gets its address once the pages exist.
-- One that leads nowhere is a fault, so the site has no dead links.
local fault = require "fault"
local links = {}
local file_of = {}

function links.learn(site)
  for _, page in ipairs(site) do
    for id in page.html:gmatch ' id="(.-)"' do file_of[id] = page.file end
  end
end

-- The address of a target, which is an identifier and perhaps a question mark and a pattern.
function links.address(target, from)
  local id, query = target:match "^([^?]*)(.*)$"
  if not file_of[id] then fault.report(nil, "no page has the target " .. id) end
  local is_here = from and from.file == file_of[id] and query == ""
  return (is_here and "" or file_of[id] or "") .. query .. "#" .. id:gsub(" ", "%%20")
end

function links.join(text, from)
  return (text:gsub('href="to:(.-)"', function(target)
    return 'href="' .. links.address(target, from) .. '"'
  end))
end

return links
