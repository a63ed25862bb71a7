-- Pandoc never sees a formula. Each is expanded, since it may quote a result, and all go to
-- KaTeX at once. So the pages need no script for them, and a bad one stops the build.
local expand = require "expand"
local fault = require "fault"
local html = require "html"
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

local function display(input, closing)
  local line = input.line
  local latex = input:up_to(closing):gsub("\\q?quad", "%0\\allowbreak ")
  local label = latex:match "\\label{(.-)}"
  local body = formula(latex:gsub("\\label{.-}", ""), line, "display")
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
  local reply = pandoc.pipe("node", { "web.work/tools/typeset.js" }, table.concat(request, "\n"))
  local next_line = reply:gmatch "(%a+) ([^\n]*)"
  for _, entry in ipairs(list) do
    local outcome, text = next_line()
    entry.html = text
    if outcome ~= "set" then fault.report(entry.line, text, text:match "\\%a+") end
  end
end

return formulas
