-- Pours each page into frame.html, whose blanks are words between dollar signs.
local expand = require "expand"
local file = require "file"
local html = require "html"
local rows = require "rows"
local pages = {}
local site

local function entry(heading, class)
  local text = '<span class="number">' .. heading.number .. "</span> <span>"
    .. html.unlinked(heading.title) .. "</span>"
  return html.link(heading.id, text, class)
end

local function contents(open)
  local entries = {}
  for _, page in ipairs(site) do
    entries[#entries + 1] = page.part and entry(page.part, "to-part")
    entries[#entries + 1] = page.section and entry(page.section, page == open and "open")
    for _, heading in ipairs(page == open and page.subsections or {}) do
      entries[#entries + 1] = entry(heading, "to-subsection")
    end
  end
  return table.concat(entries, "\n")
end

function expand.commands.tableofcontents()
  return html.block { kind = "index", html = function()
    return '<h2>Contents</h2><div class="contents columns">' .. contents() .. "</div>"
  end }
end

local function row_html(row, page)
  local prose = table.concat(row.prose, "\n")
  if prose == page.figure then prose = file.read "web.work/tools/live.html" .. prose end
  if row.wide then return ('<div class="wide" id="%s">%s</div>'):format(row.id, prose) end
  return ('<div class="row" id="%s"><div class="prose">%s</div><div class="code">%s</div>')
    :format(row.id, prose, table.concat(row.code, "\n")) .. "</div>"
end

function pages.title(heading)
  return heading and html.plain(heading.number .. " " .. heading.title) or "The findings"
end

local function turn(page, relation)
  if not page then return "" end
  return ('<a rel="%s" href="%s">%s</a>')
    :format(relation, page.file, html.escape(pages.title(page.section)))
end

function pages.lay_out(latex)
  site = rows.cut(latex)
  local frame = file.read "web.work/tools/frame.html"
  for i, page in ipairs(site) do
    local body = {}
    for j, row in ipairs(page.rows) do body[j] = row_html(row, page) end
    page.html = html.resolve((frame:gsub("%$(%a+)%$", {
      title = html.escape(pages.title(page.section)),
      layout = page.has_code and "beside" or "alone",
      contents = contents(page),
      body = table.concat(body, "\n"),
      turns = turn(site[i - 1], "prev") .. turn(site[i + 1], "next"),
    })))
  end
  return site
end

return pages
