-- The names of the C, as links. We need no parser, because the code is formatted: a
-- declaration starts in the first column, and has one of a few shapes. A name leads to its
-- declaration in a header, and from there to its definition. A static function is known only
-- in its own file.
local html = require "html"
local source = require "source"
-- A place is a name's word, chunk, first and last line, and identifier in the page.
local names = { declared = {}, defined = {}, places = {} }
local statics = {} -- the places of static functions, by file and word
local text_of = {} -- the code of each file

local SHAPES = {
  "^#define ([%w_]+)",
  "^} ([%w_]+);", -- the end of a structure
  "^typedef .-%(%*([%w_]+)%)", -- a pointer to a function
  "^typedef .- ([%w_]+);",
  "^extern .-([%w_]+)[%[;]",
  "^[%a_][^=(]-[ *]([%w_]+)%(", -- a function
}

local function is_ours(word) return word:lower():find "^fb_" or word:find "^lab_" end
local function file_of(chunk) return source.named[chunk.name].root end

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

-- The whole of a declaration: up over a structure's fields and a comment, and down over
-- lines that continue it.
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

-- The table in which a word of this line belongs, if any, and how its identifier begins.
local function register(word, line, file)
  if is_ours(word) and file:find "h$" then return names.declared, "name:" end
  if is_ours(word) then return names.defined, "body:" end
  if line:find "^static [^=]*%(" then return statics[file], "body:" .. file .. ":" end
end

function names.learn(chunk)
  local file = file_of(chunk)
  statics[file] = statics[file] or {}
  text_of[file] = (text_of[file] or "") .. table.concat(chunk.lines, "\n") .. "\n"
  for at, line in ipairs(chunk.lines) do
    for _, word in ipairs(line:find "^%S" and declared_by(line) or {}) do
      local places, prefix = register(word, line, file)
      if places and not places[word] then
        local first, last = extent(chunk.lines, at)
        local fellow = chunk.places[#chunk.places] -- the names of an enum share their lines
        local is_new = not fellow or fellow.last < first
        places[word] = { word = word, chunk = chunk, first = first, last = last,
          id = is_new and prefix .. word or fellow.id }
        table.insert(names.places, places[word])
        if is_new then table.insert(chunk.places, places[word]) end
      end
    end
  end
end

function names.home(word) return names.declared[word] or names.defined[word] end

-- Where a file has a variable or a field of the same name, only a call means the function.
local function static(word, chunk, is_call)
  local file = chunk and file_of(chunk)
  local place = statics[file] and statics[file][word]
  local function is_ambiguous()
    return text_of[file]:find("[%w_] %**" .. word .. "%f[^%w_][^(]")
      or text_of[file]:find("[.>]" .. word .. "%f[^%w_]")
  end
  return place and (is_call or not is_ambiguous()) and place
end

-- Escaped code that is quoted in the prose, between two chunks, with its names made links.
function names.linked_quote(text, before, after)
  return (text:gsub("(&?[%w_]+)()", function(word, beyond)
    local is_call = text:sub(beyond, beyond) == "("
    local place = names.home(word) or static(word, after, is_call)
      or static(word, before, is_call)
    return place and html.link(place.id, word, "name")
  end))
end

-- The same for a coloured line of a chunk. Pandoc leaves names outside its spans, and puts
-- comments and strings inside them.
function names.linked_line(text, chunk, at)
  local function is_here(place)
    return place and place.chunk == chunk and place.first <= at and at <= place.last
  end
  return (text:gsub("()([%w_]+)()", function(start, word, beyond)
    local place, before = names.home(word), text:sub(1, start - 1)
    if is_here(place) then place = names.defined[word] end
    if not place and not before:find "<[^>]*$" and not before:find '">[^<]*$' then
      local is_field = before:find "%.</span>$" or before:find "%-&gt;</span>$"
      place = not is_field and static(word, chunk, text:find('^<span class="op">%(', beyond))
    end
    return place and not is_here(place) and html.link(place.id, word, "name")
  end))
end

return names
