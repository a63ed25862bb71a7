local html = require "html"
local names = { declared = {}, defined = {} } -- for each name: its chunk, first and last line

local SHAPES = {
  "^#define ([%w_]+)",
  "^} ([%w_]+);", -- the end of a structure
  "^typedef .-%(%*([%w_]+)%)", -- a pointer to a function
  "^typedef .- ([%w_]+);",
  "^extern .-([%w_]+)[%[;]",
  "^[%a_][^=(]-[ *]([%w_]+)%(", -- a function
}

local function is_ours(word) return word:lower():find "^fb_" or word:find "^lab_" end

local function declared_by(line)
  local words = {}
  for word in (line:match "enum [%w_ ]*{(.-)}" or ""):gmatch "([%w_]+)[^,]*" do
    words[#words + 1] = word
  end
  for _, shape in ipairs(SHAPES) do
    local word = line:match(shape)
    if word then return { word, table.unpack(words) } end
  end
  return words
end

local function extent(lines, at)
  local first, last = at, at
  if lines[at]:find "^}" then
    repeat first = first - 1 until first <= 1 or lines[first]:find "^%a"
  end
  local above = lines[first - 1] or ""
  if above:find "^/%*" or above:find "^ [^;]*%*/$" then
    repeat first = first - 1 until first <= 1 or lines[first]:find "^/%*"
  end
  while lines[last]:find "[,\\]$" and lines[last + 1] do last = last + 1 end
  return math.max(first, 1), last
end

function names.learn(chunk, in_header)
  local places = in_header and names.declared or names.defined
  for at, line in ipairs(chunk.lines) do
    for _, word in ipairs(line:find "^%S" and declared_by(line) or {}) do
      if is_ours(word) and not places[word] then
        local first, last = extent(chunk.lines, at)
        places[word] = { chunk = chunk, first = first, last = last }
      end
    end
  end
end

function names.home(word) return names.declared[word] or names.defined[word] end

-- HTML, with our names made links. It belongs to the given chunk, or else to the prose.
function names.linked(text, chunk)
  return (text:gsub("[%w_]+", function(word)
    local place = names.home(word)
    if place and place.chunk == chunk then place = names.defined[word] end
    return place and place.chunk ~= chunk and html.link(place.chunk.id, word, "name")
  end))
end

return names
