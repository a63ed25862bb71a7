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

-- The smallest elements that hold prose. Each gets an identifier, for the search to lead to.
pages.PASSAGES = { "h1", "h2", "h3", "p", "dt", "tr", "figcaption" }

local function row_html(row, page)
  local prose, code = table.concat(row.prose, "\n"), table.concat(row.code, "\n")
  local text = html.resolve(row.wide and '<div class="wide">' .. prose .. "</div>"
    or ('<div class="row"><div class="prose">%s</div><div class="code">%s</div></div>')
      :format(prose, code))
  for _, tag in ipairs(pages.PASSAGES) do
    text = text:gsub("<" .. tag .. "%f[ >]([^>]*)", function(attributes)
      if attributes:find "^ id=" then return end
      page.passages = (page.passages or 0) + 1
      return ('<%s id="at-%d"%s'):format(tag, page.passages, attributes)
    end)
  end
  return text
end

local function repository_link()
  local address = os.getenv "REPOSITORY" or ""
  if not address:find "^https?://" then return "" end
  return '<a href="' .. html.escape(address) .. '">Source</a>'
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
    for j, row in ipairs(page.rows) do
      row.html = row_html(row, page)
      body[j] = row.html
    end
    page.html = html.resolve((frame:gsub("%$(%a+)%$", {
      title = html.escape(pages.title(page.section)),
      layout = page.has_code and "beside" or "alone",
      repository = repository_link(),
      contents = contents(page),
      body = table.concat(body, "\n"),
      turns = turn(site[i - 1], "prev") .. turn(site[i + 1], "next"),
    })))
  end
  return site
end

return pages
