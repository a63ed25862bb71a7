-- Tables. Columns are reduced to left, centre and right, since the browser chooses widths.
-- Pandoc says nothing when it gives up on a table, so each is read alone and looked at.
local expand = require "expand"
local fault = require "fault"
local html = require "html"
local commands, environments = expand.commands, expand.environments

local function columns(input)
  return "{" .. input:argument():gsub("[@>]%b{}", ""):gsub("[Pp]%b{}", "l") .. "}"
end

local function tabulate(input, name, opening, over_head)
  local line = input.line
  local body = expand.run(opening .. input:up_to("\\end{" .. name .. "}"), line)
  local block = html.parse("\\begin{tabular}" .. body .. "\\end{tabular}", line)[1]
  if not block or block.t ~= "Table" then
    return fault.report(line, "pandoc cannot read this table")
  end
  local text = html.write(block):gsub("<thead>", function(tag)
    return tag .. (over_head or "")
  end)
  return html.block { kind = "table",
    html = ('<div class="table %s">%s</div>'):format(name, text) }
end

function environments.tabular(input, name) return tabulate(input, name, columns(input)) end
environments.longtable = environments.tabular
function environments.findings(input, name)
  return tabulate(input, name, "{rllrrr}\\findinghead")
end

-- The key to the claims, and the notice of a filter, stand in the head, which stays in view.
function environments.claims(input, name)
  local key = '<tr class="key"><td colspan="9">%s<div id="matching"></div></td></tr>'
  return tabulate(input, name, "{lllrrrllr}", key:format(expand.phrase(input)))
end

function commands.multicolumn(input)
  local span = input:argument()
  return "\\multicolumn{" .. span .. "}" .. columns(input)
end
