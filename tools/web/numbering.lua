-- The converter counts nothing: every number is the one that LaTeX gave in the PDF.
local fault = require "fault"
local file = require "file"
local numbering = {}
local labels, headings = {}, {}

local aux = file.read "tex/paper.aux"
for label, number in aux:gmatch "\\newlabel{(.-)}{{(.-)}" do labels[label] = number end
for key, number in aux:gmatch "\\bibcite{(.-)}{(.-)}" do labels["bib:" .. key] = number end
for entry in io.lines "tex/paper.toc" do
  headings[#headings + 1] = entry:match "section}{\\numberline {(.-)}"
    or entry:match "{part}{(%u+)"
end

function numbering.of(label, line)
  if not labels[label] then fault.report(line, "the PDF has no label " .. label, label) end
  return labels[label] or "??"
end

function numbering.next_heading() return table.remove(headings, 1) or "??" end

return numbering
