-- Pandoc never sees a formula. Each is expanded, since it may quote a result, and all go to
-- KaTeX at once. So the pages need no script for them, and a bad one stops the build.
local expand = require "expand"
local fault = require "fault"
local html = require "html"
local Input = require "input"
local numbering = require "numbering"
local commands, environments = expand.commands, expand.environments
local formulas = { equations = {} } -- the HTML of each numbered one, by label
local list = {}

local function formula(latex, line, style)
  if style == "inline" and latex:find "^%-?%d[%d.]*$" then
    return html.mark((latex:gsub("-", "\u{2212}")))
  end
  local entry = { latex = expand.run(latex, line, true), line = line, style = style }
  list[#list + 1] = entry
  return html.mark(function() return entry.html or entry.latex end)
end

commands["dollar sign"] = function(input)
  return formula(input:up_to "$", input.line, "inline")
end

function commands.ensuremath(input)
  if not input.in_formula then return formula(input:argument(), input.line, "inline") end
  input:push("{" .. input:argument() .. "}")
end

local RELATIONS = [[ = < > \le \ge \leq \geq \ne \approx \sim \propto \to \leftarrow ]]
local DEPTH = { ["{"] = 1, ["\\left"] = 1, ["\\begin"] = 1,
  ["}"] = -1, ["\\right"] = -1, ["\\end"] = -1 }

-- The column is narrower than on paper. So a display is cut wherever its author left a wide
-- space, into pieces that wrap. A piece that is still too wide breaks before a relation.
local function pieces_of(latex)
  local pieces, depth, input = { "" }, 0, Input.new(latex, 0)
  while input:top() do
    local token = input:take "\\%a+" or input:take "\\?."
    depth = depth + (DEPTH[token] or 0)
    if depth == 0 and token:find "^\\q?quad$" then
      table.insert(pieces, "")
    elseif depth == 0 and RELATIONS:find(" " .. token .. " ", 1, true) then
      pieces[#pieces] = pieces[#pieces] .. "\\allowbreak" .. token .. "\\nobreak "
    else
      pieces[#pieces] = pieces[#pieces] .. token
    end
  end
  return pieces
end

local function display(input, closing)
  local line = input.line
  local latex = input:up_to(closing):gsub("%f[\\%%]%%[^\n]*", "")
  local label, body = latex:match "\\label{(.-)}", ""
  for _, piece in ipairs(pieces_of((latex:gsub("\\label{.-}", "")))) do
    if piece:find "%S" then body = body .. formula(piece, line, "display") .. " " end
  end
  body = '<span class="pieces">' .. body .. "</span>"
  if not label then return html.mark('<span class="equation">' .. body .. "</span>") end
  body = body .. '<span class="tag">(' .. numbering.of(label, line) .. ")</span>"
  formulas.equations[label] = '<span class="equation">' .. body .. "</span>"
  return html.mark('<span class="equation" id="' .. label .. '">' .. body .. "</span>"), label
end

commands["["] = function(input) return (display(input, "\\]")) end

function environments.equation(input)
  local mark, label = display(input, "\\end{equation}")
  if not label then fault.report(input.line, "a numbered equation needs a label") end
  return mark
end

-- Aligned lines could not break, so each becomes a display. That would tear a matrix apart.
environments["align*"] = function(input)
  local body = input:up_to "\\end{align*}"
  if body:find "\\begin" then return fault.report(input.line, "an environment in align*") end
  input:push("\\[" .. body:gsub("&", ""):gsub("\\\\", "\\]\\[") .. "\\]")
end

function formulas.typeset()
  local request = {}
  for i, entry in ipairs(list) do
    request[i] = entry.style .. " " .. entry.latex:gsub("\n", " ")
  end
  local script = "web.work/tools/typeset.js"
  local reply = pandoc.pipe("node", { script }, table.concat(request, "\n"))
  local next_line = reply:gmatch "(%a+) ([^\n]*)"
  for _, entry in ipairs(list) do
    local outcome, text = next_line()
    entry.html = text
    if outcome ~= "set" then fault.report(entry.line, text, text:match "\\%a+") end
  end
end

return formulas
