-- Pandoc guesses at the LaTeX that it does not know: it makes a paragraph of a table with odd
-- columns, and a dash of an option's two hyphens. So the prose first goes through this
-- expander. A command is a function that takes the input and returns what pandoc is to see.
-- One that has no function is a fault, except in a formula, where KaTeX will be the judge.
local fault = require "fault"
local html = require "html"
local Input = require "input"
local expand = { commands = {}, environments = {}, endings = {} }
local commands = expand.commands
expand.in_formulas = { ensuremath = true } -- the commands that we obey there too

local function obey(input, name)
  local ours = expand.in_formulas[name] or not input.in_formula
  if ours and commands[name] then return commands[name](input) or "" end
  if input.in_formula then return "\\" .. name .. (name:find "%a" and " " or "") end
  fault.report(input.line, "the web edition does not know \\" .. name, "\\" .. name)
  return ""
end

local function read_next(input)
  if input:take "\\" then return obey(input, input:take "%a+" or input:take ".") end
  if input:take "%%[^\n]*\n? *" then return "" end
  if not input.in_formula and input:take "%$" then return commands["dollar sign"](input) end
  return input:take ".[^\\%%$]*"
end

function expand.run(text, line, in_formula)
  local input, output = Input.new(text, line, in_formula), {}
  while input:top() do
    if #input == 1 then input.line = input.reached end
    output[#output + 1] = read_next(input)
  end
  return table.concat(output)
end

-- The next argument, expanded; and the same as HTML.
function expand.argument(input) return expand.run(input:argument(), input.line) end
function expand.phrase(input) return html.phrase(expand.argument(input), input.line) end

function commands.newcommand(input)
  local name = input:argument():sub(2)
  local count = tonumber(input:option() or 0)
  local body = input:argument()
  expand.in_formulas[name] = true
  commands[name] = function(call)
    local arguments = {}
    for i = 1, count do arguments[tostring(i)] = call:argument() end
    if count == 0 then call:take " *" end
    call:push((body:gsub("#(%d)", arguments)))
  end
end

function commands.begin(input)
  local name = input:argument()
  if expand.environments[name] then return expand.environments[name](input, name) end
  fault.report(input.line, "the web edition does not know the environment " .. name, name)
end

commands["end"] = function(input) return expand.endings[input:argument()] end

return expand
