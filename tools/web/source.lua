-- Reads paper.nw as noweb's own tools do, from the keyword lines of its `markup`. A chunk
-- leaves in the prose a command and as many empty lines as it had, so line numbers hold.
local source = {
  chunks = {}, -- in order; the body of each is a list of strings and of { use = NAME }
  named = {}, -- for each name, its chunks in order
  quotes = {}, -- the pieces of code that are quoted in the prose
}
local prose, line = {}, 1
local chunk, quote -- whichever is being read

function source.quote(text, chunks_before)
  source.quotes[#source.quotes + 1] = { text = text, chunks_before = chunks_before }
  return "\\webquote{" .. #source.quotes .. "}"
end

local at = {}
function at.defn(name)
  local namesakes = source.named[name] or { users = {} }
  chunk = { name = name, line = line, part = #namesakes + 1, body = {} }
  source.named[name] = namesakes
  table.insert(namesakes, chunk)
  table.insert(source.chunks, chunk)
  chunk.number = #source.chunks
  table.insert(prose, "\\webchunk{" .. chunk.number .. "}")
end
at["end"] = function() chunk = nil end
function at.quote() quote = {} end
function at.endquote()
  table.insert(prose, source.quote(table.concat(quote), #source.chunks))
  quote = nil
end
function at.text(text) table.insert(quote or chunk and chunk.body or prose, text) end
function at.use(name) table.insert(quote or chunk.body, quote and name or { use = name }) end
function at.nl()
  if quote then table.insert(quote, " ") end
  if chunk and line > chunk.line then table.insert(chunk.body, "\n") end
  table.insert(prose, "\n")
  line = line + 1
end

for entry in io.lines "web.work/markup" do
  local keyword, text = entry:match "^@(%a+) ?(.*)"
  if at[keyword] then at[keyword](text) end
end
source.prose = table.concat(prose)

local function descend(name, root)
  if source.named[name].root then return end
  source.named[name].root = root
  for _, part in ipairs(source.named[name]) do
    for _, piece in ipairs(part.body) do
      if type(piece) == "table" then
        table.insert(source.named[piece.use].users, part)
        descend(piece.use, root)
      end
    end
  end
end
for root in io.lines "roots" do descend(root, root) end
return source
