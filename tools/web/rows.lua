-- Cuts the document into pages, one to a section, and those into rows. The usual row is a run
-- of prose and the chunks or the figure after it, which a wide screen shows side by side. Any
-- other block has a wide row to itself. A part's heading goes with the section after it.
local file = require "file"
local html = require "html"
local rows = {}

-- A wide row is given the kind of its block.
local function new_row(page, wide)
  local row = { wide = wide, heading = page.latest, prose = {}, code = {}, chunks = {} }
  table.insert(page.rows, row)
  return row
end

local function add(page, text, record)
  local row = page.rows[#page.rows]
  local has_room = row and not row.wide and #row.code == 0
  if record.kind == "chunk" then
    if not row or row.wide then row = new_row(page) end
    table.insert(row.code, text)
    table.insert(row.chunks, record.chunk)
    page.has_code = true
  elseif record.kind == "figure" and has_room and page.section then
    table.insert(row.code, text)
  else
    if record.kind or not has_room then row = new_row(page, record.kind) end
    table.insert(row.prose, text)
  end
end

local function note_heading(page, record)
  if record.kind == "part" then page.part = record end
  if record.kind == "subsection" then table.insert(page.subsections, record) end
  if record.kind == "section" then
    page.section = record
    page.file = html.slug(record.id:match "^sec:(.*)" or record.title) .. ".html"
  end
  page.latest = record
end

-- The live figure comes before the first still one, or ends the page if there is none.
local function add_live_figure(page)
  local at = 1
  while page.rows[at] and page.rows[at].wide ~= "figure" do at = at + 1 end
  table.insert(new_row(page, "live").prose, file.read "web.work/tools/live.html")
  table.insert(page.rows, at, table.remove(page.rows))
end

-- The pages of the expanded prose, each with its rows. The first has no section.
function rows.cut(latex)
  local site = { { file = "index.html", rows = {}, subsections = {} } }
  for _, block in ipairs(html.parse(latex)) do
    local text = html.write(block)
    local record, page = html.blocks[text] or {}, site[#site]
    if record.kind == "part" or record.kind == "section" and (page.section or #site == 1) then
      page = { rows = {}, subsections = {} }
      table.insert(site, page)
    end
    if record.title then note_heading(page, record) end
    add(page, text, record)
  end
  add_live_figure(site[1])
  return site
end

return rows
