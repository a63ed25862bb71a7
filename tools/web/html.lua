-- All traffic with pandoc. Our own HTML must pass through it untouched, so each piece is kept
-- aside and pandoc gets a mark: one character of Unicode's private planes, which it cannot
-- split. A piece may hold further marks, or be a function to call when all else is known.
local fault = require "fault"
local html = {}
local FIRST = 0xF0000
local pieces = {}
html.MARK = "[\xF3\xF4][\x80-\xBF][\x80-\xBF][\x80-\xBF]" -- any of them, in UTF-8

function html.mark(piece)
  pieces[#pieces + 1] = piece
  return utf8.char(FIRST + #pieces)
end

-- The text, with each mark replaced by what it stands for.
function html.resolve(text)
  return (text:gsub(html.MARK, function(mark)
    local piece = pieces[utf8.codepoint(mark) - FIRST]
    return html.resolve(type(piece) == "function" and piece() or piece)
  end))
end

-- LaTeX that will stand in an element with this opening tag.
function html.wrap(opening, latex)
  return html.mark(opening) .. latex .. html.mark("</" .. opening:match "%w+" .. ">")
end

html.blocks = {} -- the records, by mark

-- A mark that is a paragraph of its own. Its record's kind, if any, is for the layout.
function html.block(record)
  local mark = html.mark(record.html)
  html.blocks[mark] = record
  return "\n\n" .. mark .. "\n\n"
end

-- With raw_tex, pandoc hands back what it has not understood, which it would otherwise drop.
function html.parse(latex, line)
  local function refuse(raw)
    fault.report(line, "pandoc cannot read " .. raw.text, raw.text:match "[^\n]*")
  end
  local document = pandoc.read(latex, "latex+raw_tex-auto_identifiers")
  return document:walk { RawInline = refuse, RawBlock = refuse }.blocks
end

function html.write(block)
  local text = pandoc.write(pandoc.Pandoc { block }, "html", { wrap_text = "wrap-none" })
  return (text:gsub("<p>(" .. html.MARK .. ")</p>", function(mark)
    return html.blocks[mark] and mark
  end))
end

-- The HTML of a few words, with no paragraph round them.
function html.phrase(latex, line)
  local inlines = pandoc.utils.blocks_to_inlines(html.parse(latex, line), { pandoc.Space() })
  return html.write(pandoc.Plain(inlines))
end

local ENTITY = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local CHARACTER = { amp = "&", lt = "<", gt = ">", quot = '"', ["#39"] = "'", ["#x27"] = "'" }

function html.escape(text) return (text:gsub('[&<>"]', ENTITY)) end

function html.plain(text)
  text = html.resolve(text):gsub('<data value="(.-)">.-</data>', "%1"):gsub("<.->", "")
  text = text:gsub("&(#?%w+);", CHARACTER):gsub("\u{A0}", " "):gsub("\u{200B}", "")
  return (text:gsub("%s+", " "):match "^ ?(.-) ?$")
end

function html.opening_link(id, class)
  local style = class and ' class="' .. class .. '"' or ""
  return "<a" .. style .. ' href="to:' .. html.escape(id) .. '">'
end

function html.link(id, text, class) return html.opening_link(id, class) .. text .. "</a>" end

function html.unlinked(text) return (html.resolve(text):gsub("</?a%f[ >].->", "")) end

function html.slug(text) return text:lower():gsub("%W+", "-"):match "^%-?(.-)%-?$" end

return html
