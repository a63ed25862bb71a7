-- A fault is reported at once but stops the build only at the end of its stage, so that an
-- author sees them all. We know the line on which a command began. If the fault lies in its
-- arguments, a few characters of it are the clue to the exact line.
local fault = {}
local REACH = 40 -- lines; no argument is longer
local count = 0
local lines = {}
for text in io.lines "paper.nw" do lines[#lines + 1] = text end

local function locate(line, clue)
  for at = line, math.min(line + REACH, #lines) do
    if lines[at]:find(clue, 1, true) then return at end
  end
  return line
end

function fault.report(line, message, clue)
  count = count + 1
  local place = line and ":" .. locate(line, clue or "") or ""
  io.stderr:write("paper.nw", place, ": ", message, "\n")
end

function fault.stop_if_any()
  if count > 0 then os.exit(1) end
end

return fault
