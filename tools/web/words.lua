-- The commands of plain text. To teach the converter a new one is most often to add a word
-- to TRUSTED, which go to pandoc as they stand, or to DROPPED, which matter only on paper.
local expand = require "expand"
local html = require "html"
local commands, environments, endings = expand.commands, expand.environments, expand.endings

local TRUSTED = [[emph textbf textit textsc item S P LaTeX TeX dots ldots midrule
  textbackslash textasciitilde textasciicircum c v H o ss % & # _ $ { } , ' ` " ^ ~]]
for name in TRUSTED:gmatch "%S+" do
  commands[name] = function() return "\\" .. name end
end

local DROPPED = { -- by the number of their arguments
  [0] = [[small footnotesize scriptsize normalsize large selectfont raggedright centering
    normalfont noindent hfill clearpage newpage smallskip medskip bigskip appendix
    phantomsection toprule bottomrule endhead endfoot addlinespace allowbreak / - @]],
  [1] = "usepackage hypersetup vspace enlargethispage",
  [2] = "setlength fontsize",
  [3] = "addcontentsline",
}
for count, names in pairs(DROPPED) do
  for name in names:gmatch "%S+" do
    commands[name] = function(input)
      for _ = 1, count do input:argument() end
    end
  end
end

local function drop_length(input) input:take "=?[%d.]+%a%a" end
commands.itemsep, commands.parskip = drop_length, drop_length
function commands.documentclass(input)
  input:option()
  input:argument()
end

local SPACES = { [" "] = "{} ", ["\n"] = "{} ", quad = "\u{2003}", par = "\n\n" }
for name, space in pairs(SPACES) do
  commands[name] = function() return space end
end
commands["\\"] = function(input)
  input:take "%*"
  input:option()
  return "\\\\"
end

expand.in_formulas.printorweb = true
function commands.printorweb(input)
  input:argument()
  input:push(input:argument())
end

-- These must stay what they are, so that a command can be copied from the page.
local LITERAL = { ["-"] = html.mark "-", ["'"] = html.mark "'", ['"'] = html.mark "&quot;" }
function commands.texttt(input)
  return html.wrap("<code>", (expand.argument(input):gsub("[-'\"]", LITERAL)))
end

expand.in_formulas.mbox = true
function commands.mbox(input)
  if input.in_formula then return "\\text" end
end

function commands.texorpdfstring(input)
  local latex = input:argument()
  input:argument()
  input:push(latex)
end

function commands.verb(input)
  return html.mark("<code>" .. html.escape(input:up_to(input:take ".")) .. "</code>")
end

function commands.href(input)
  local address = html.escape(input:argument())
  return html.wrap('<a href="' .. address .. '">', expand.argument(input))
end

function commands.url(input)
  local address = html.escape(input:argument())
  return html.mark('<a href="' .. address .. '"><code>' .. address .. "</code></a>")
end

for name in ("itemize enumerate description quote"):gmatch "%S+" do
  environments[name] = function() return "\\begin{" .. name .. "}" end
  endings[name] = "\\end{" .. name .. "}"
end
for _, name in ipairs { "document", "flushleft" } do
  environments[name] = function() return "\n\n" end
  endings[name] = "\n\n"
end
