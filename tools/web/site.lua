-- Run by pandoc as a filter, in the build folder. Writes the pages into web.part.
local fault = require "fault"
local file = require "file"
local source = require "source"
local expand = require "expand"
for _, commands in ipairs { "words", "tables", "structure", "results" } do
  require(commands)
end
local figures = require "figures"
local formulas = require "formulas"
local code = require "code"
local pages = require "pages"
local links = require "links"
local indexes = require "indexes"

expand.run(file.read "web.work/tools/macros.tex" .. file.read "tex/values.tex", 1)
local prose = expand.run(source.prose, 1)
code.set_titles()
formulas.typeset()
fault.stop_if_any()

local site = pages.lay_out(prose)
links.learn(site)
for _, page in ipairs(site) do file.publish(page.file, links.join(page.html, page)) end
indexes.publish(site)
file.write("web.work/pictures.tex", figures.pictures())
fault.stop_if_any()
