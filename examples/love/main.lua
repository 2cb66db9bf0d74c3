-- Wings, on Hillhop's own rules. Hold Space, the mouse or a finger to dive; R starts again.
-- Usage: love examples/love [SCENE [LOG.csv]]
local hillhop = require("hillhop")

local source, logName = "wings", nil
local sim, log, savedText, problem
local frame, perfect, lag, sinceLook, zoom = 0, 0, 0, 0, 1
local beforeX, beforeY

local function textOfSource()
  local file = io.open(source, "rb")
  if not file then return nil end
  local text = file:read("*a")
  file:close()
  return text
end

local function record(held)
  local x, y = sim:position()
  if log then log:write(("%d,%.17g,%.17g,%d\n"):format(frame, x, y, held and 1 or 0)) end
end

-- With `from`, the new ball goes on from where that one is. A log is of one tuning, and starts again.
local function begin(from)
  local fresh = hillhop.loadTuned(source)
  for _, column in ipairs(from and { "x", "y", "vx", "vy" } or {}) do
    fresh:set("ball." .. column, from:number(column))
  end
  sim, frame = fresh, 0
  beforeX, beforeY = sim:position()
  if log then log:close() end
  log = logName and assert(io.open(logName, "w"))
  if log then log:write("frame,x,y,held\n") end
  record(false)
end

local function reloadIfSaved()
  local text = textOfSource()
  if text == savedText then return end
  savedText = text
  problem = select(2, pcall(begin, sim))
end

function love.load(arguments)
  source, logName = arguments[1] or source, arguments[2]
  love.window.setMode(960, 540, { resizable = true, msaa = 4 })
  love.window.setTitle("Wings")
  love.graphics.setNewFont(18)
  love.graphics.setBackgroundColor(0.86, 0.93, 0.98)
  savedText = textOfSource()
  begin()
end

function love.keypressed(key)
  if key == "r" then perfect, problem = 0, select(2, pcall(begin)) end
  if key == "escape" then love.event.quit() end
end

function love.update(seconds)
  sinceLook = sinceLook + seconds
  if sinceLook > 0.2 then sinceLook = 0; reloadIfSaved() end
  local held = love.keyboard.isDown("space", "down") or love.mouse.isDown(1)
  lag = lag + math.min(seconds, 0.25) * 1000 / sim:value("frame_ms")
  while lag >= 1 do
    beforeX, beforeY = sim:position()
    sim:step(held)
    frame, lag = frame + 1, lag - 1
    if sim:events().perfect then perfect = perfect + 1 end
    record(held)
  end
  if log then log:flush() end
  -- The camera steps back as the ball climbs, so that the ground stays in view.
  local height = sim:value("terrain.base") - select(2, sim:position())
  zoom = zoom + math.min(1, 4 * seconds) * (math.min(0.8, 330 / math.max(1, height)) - zoom)
end

local function drawGround(left, top, right, bottom)
  for _, line in ipairs(sim:outline(left, top, right, bottom, 4 / zoom)) do
    love.graphics.setColor(0.55, 0.75, 0.45)
    for i = 1, line.kind == "field" and #line - 3 or 0, 2 do
      love.graphics.polygon("fill", line[i], line[i + 1], line[i + 2], line[i + 3], line[i + 2], bottom, line[i], bottom)
    end
    love.graphics.setColor(0.25, 0.45, 0.25)
    if line.kind == "body" then love.graphics.polygon("line", line) elseif #line >= 4 then love.graphics.line(line) end
  end
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  local x, y = sim:position()
  x, y = beforeX + lag * (x - beforeX), beforeY + lag * (y - beforeY)
  local scale = zoom * height / 540
  local left = x - 0.25 * width / scale
  local top = math.max(sim:value("terrain.base") - 0.72 * height / scale, y - 0.9 * height / scale)
  love.graphics.scale(scale)
  love.graphics.translate(-left, -top)
  love.graphics.setLineWidth(3 / scale)
  drawGround(left, top, left + width / scale, top + height / scale)
  love.graphics.setColor(0.85, 0.33, 0.2)
  love.graphics.circle("fill", x, y, sim:value("ball.radius"), 40)
  love.graphics.origin()
  love.graphics.setColor(0.12, 0.15, 0.2)
  love.graphics.print(("%d px    Perfect landings: %d    Hold Space to dive"):format(x, perfect), 16, 12)
  if problem then love.graphics.printf(problem, 16, 40, width - 32) end
end
