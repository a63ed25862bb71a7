-- What the expander reads: as in TeX, a stack of texts with the document at the bottom. For
-- faults it keeps the line that it has reached there, and the one where the command began.
local Input = {}
Input.__index = Input

-- The line is that of paper.nw on which the text begins.
function Input.new(text, line, in_formula)
  local input = setmetatable({ line = line, reached = line, in_formula = in_formula }, Input)
  input:push(text)
  return input
end

function Input:push(text) self[#self + 1] = { text = text, at = 1 } end

-- The text that is being read, or nil at the end of them all.
function Input:top()
  while #self > 0 and self[#self].at > #self[#self].text do self[#self] = nil end
  return self[#self]
end

-- If what comes next matches the pattern, pass over it and return it.
function Input:take(pattern)
  local top = self:top()
  local found = top and top.text:match("^" .. pattern, top.at)
  if not found then return nil end
  top.at = top.at + #found
  if #self == 1 then self.reached = self.reached + select(2, found:gsub("\n", "")) end
  return found
end

-- Pass over everything up to a closing string, which is dropped.
function Input:up_to(closing)
  return self:take(".-" .. closing:gsub("%p", "%%%0")):sub(1, -#closing - 1)
end

-- What remains of the group that is open; its closing brace is left to be read.
function Input:rest_of_group()
  local pieces = {}
  repeat
    local piece = self:take "[^\\{}]+" or self:take "\\."
      or self:take "{" and "{" .. self:rest_of_group() .. self:take "}"
    pieces[#pieces + 1] = piece
  until not piece
  return table.concat(pieces)
end

function Input:argument()
  self:take "%s*"
  if not self:take "{" then return self:take "\\%a+" or self:take "." end
  local text = self:rest_of_group()
  self:take "}"
  return text
end

function Input:option()
  local text = self:take "%b[]"
  return text and text:sub(2, -2)
end

return Input
