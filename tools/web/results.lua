-- Generated numbers. We read values.tex just as LaTeX does, so the editions cannot differ.
-- Here each is also a link: to its row of the claims, or, if it is a count or a score, to the
-- rows that match its pattern (browser/claims.js).
local expand = require "expand"
local fault = require "fault"
local file = require "file"
local html = require "html"
local numbering = require "numbering"
local commands = expand.commands
local results = {}

local function unescaped(id) return (id:gsub("\\", "")) end

local function target(pattern, id)
  local row = id and id ~= "" and "claim:" .. id or "sec:claims"
  if not pattern:find "[*|]" or pattern == "*" then return row end
  return row .. "?" .. pattern:gsub("[^%w/*-]", function(character)
    return ("%%%02X"):format(character:byte())
  end)
end

function commands.result(input)
  local key = input:argument() .. " " .. input:argument()
  local value = input:argument()
  results[key] = { value = value, id = unescaped(input:argument()) }
end

expand.in_formulas.lookup = true
function commands.lookup(input)
  local name, pattern = input:argument(), input:argument()
  local result = results[name .. " " .. pattern]
  if not result then return fault.report(input.line, "no result is named " .. pattern) end
  local address = target(pattern, pattern ~= "*" and result.id)
  local value = expand.run(result.value, input.line, input.in_formula)
  if input.in_formula then
    return "\\href{" .. html.mark("to:" .. html.escape(address)) .. "}{" .. value .. "}"
  end
  return html.wrap(html.opening_link(address, "result"), value)
end

local rows = {}
for kind, id in file.read("tex/values.tex"):gmatch "\n\\(%a+){(.-)}" do
  if kind == "claimline" or kind == "observation" then rows[#rows + 1] = unescaped(id) end
end

local function first_row(pattern)
  for choice in pattern:gmatch "[^|]+" do
    local wanted = "^" .. choice:gsub("%p", "%%%0"):gsub("%%%*", ".*") .. "$"
    for _, id in ipairs(rows) do
      if id:find(wanted) then return id end
    end
  end
end

local function breakable(id) return (html.escape(id):gsub("[/|]", "%0<wbr>")) end

function commands.ident(input)
  local pattern = unescaped(input:argument())
  local text = "<code>" .. breakable(pattern) .. "</code>"
  return html.mark(html.link(target(pattern, first_row(pattern)), text))
end
commands.claimlink = commands.ident

local listed = {}
function commands.claimname(input)
  local id = unescaped(input:argument())
  local anchor = listed[id] and "" or ' id="claim:' .. html.escape(id) .. '"'
  listed[id] = true
  return html.mark(('<code class="claim"%s>%s</code>'):format(anchor, breakable(id)))
end

function commands.observation(input)
  local id, value = input:argument(), input:argument()
  input:push("\\claimline{" .. id .. "}{observation}{}{}{" .. value .. "}{}{}")
end

for _, name in ipairs { "passing", "failing" } do
  commands[name] = function(input)
    return html.wrap('<span class="' .. name .. '">', expand.argument(input))
  end
end

for _, name in ipairs { "checksline", "warning" } do
  commands[name] = function(input)
    return html.block { html = ('<p class="%s">%s</p>'):format(name, expand.phrase(input)) }
  end
end

function commands.nextfinding(input)
  local label = "finding:" .. input:argument()
  return html.wrap('<span id="' .. label .. '">', numbering.of(label, input.line))
end
