-- Figures and diagrams. For a reader who cannot see it, a figure is described by the comment
-- that opens its plot script, and a diagram (a centred `picture`) by its first comment.
-- Diagrams are left to LaTeX: we gather them in pictures.tex, which web.sh sets.
local expand = require "expand"
local fault = require "fault"
local file = require "file"
local html = require "html"
local numbering = require "numbering"
local source = require "source"
local commands, environments = expand.commands, expand.environments
local figures = {}

local function description(name)
  local lines = {}
  for line in io.lines("src/plots/" .. name .. ".gp") do
    if not line:find "^# " then break end
    lines[#lines + 1] = line:sub(3)
  end
  if #lines == 0 then
    fault.report(source.named["plots/" .. name .. ".gp"][1].line,
      "a plot must open with a comment that describes it")
  end
  return html.escape(table.concat(lines, " "))
end

-- The size comes from the PNG's header, so that the page does not jump while it loads.
local function image(name)
  local path = "figures/" .. name
  local width, height = (">I4I4"):unpack(file.read(path .. ".png"), 17)
  path = path .. (file.exists("web.part/" .. path .. ".svg") and ".svg" or ".png")
  return ('<a href="%s"><img src="%s" width="%d" height="%d" alt="%s"></a>')
    :format(path, path, width, height, description(name))
end

local all_tables = pandoc.pipe("ls", { "results" }, "")

-- A table whose name the script completes as it runs stands for all that begin so.
local function downloads(name)
  local links, seen = {}, {}
  for stem, closed in file.read("src/plots/" .. name .. ".gp"):gmatch 'table%("(.-)"(%)?)' do
    local beginning = stem .. (closed == "" and "" or ".tsv")
    for tsv in all_tables:gmatch "[^\n]+%.tsv" do
      if tsv:sub(1, #beginning) == beginning and not seen[tsv] then
        seen[tsv] = true
        file.publish("tables/" .. tsv, file.read("results/" .. tsv))
        links[#links + 1] = ('<a href="tables/%s"><code>%s</code></a>'):format(tsv, tsv)
      end
    end
  end
  return ('Data: %s. <a href="figures/%s.pdf">Vector PDF</a>.')
    :format(table.concat(links, ", "), name)
end

local captions = {}

function commands.numberedfigure(input)
  local name = input:argument()
  local caption, credit = expand.phrase(input), expand.phrase(input)
  captions[name] = ("%s <small>%s %s</small>"):format(caption, credit, downloads(name))
  local text = ('<figure id="fig:%s">%s<figcaption><b>Figure %s.</b> %s</figcaption>')
    :format(name, image(name), numbering.of("fig:" .. name, input.line), captions[name])
  return html.block { kind = "figure", html = text .. "</figure>" }
end

function commands.repeatedfigure(input)
  local name = input:argument()
  if not captions[name] then return fault.report(input.line, "no earlier figure " .. name) end
  local text = ("<figure>%s<figcaption>%s %s</figcaption></figure>")
    :format(image(name), expand.phrase(input), captions[name])
  return html.block { kind = "figure", html = text }
end

local diagrams = {}

local function diagram(latex, line)
  local text = latex:match "[^\\]%% *(%w[^\n]*)"
  if not text then return fault.report(line, "a diagram needs a comment to describe it") end
  latex = latex:gsub("\\webquote{(%d+)}", function(number)
    return "\\texttt{\\detokenize{" .. source.quotes[tonumber(number)].text .. "}}"
  end)
  diagrams[#diagrams + 1] = "\\diagram{" .. latex .. "}\n"
  local path = "figures/diagram-" .. #diagrams .. ".svg"
  local image_of = '<figure><a href="%s"><img src="%s" alt="%s"></a></figure>'
  return html.block { kind = "figure", html = image_of:format(path, path, html.escape(text)) }
end

function environments.center(input)
  local line = input.line
  local body = input:up_to "\\end{center}"
  if body:find "\\begin{picture}" then return diagram(body, line) end
  local centred = pandoc.Div(html.parse(expand.run(body, line), line), { class = "center" })
  return html.block { kind = "centred", html = html.write(centred) }
end

function figures.pictures()
  return source.prose:match "^.-\\begin{document}" .. file.read "web.work/tools/diagram.tex"
    .. table.concat(diagrams) .. "\\end{document}\n"
end

return figures
