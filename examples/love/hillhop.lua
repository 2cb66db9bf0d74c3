-- libhillhop for LuaJIT, and so for LÖVE. hillhop.h documents each call; a failure is a Lua error.
local ffi = require("ffi")

ffi.cdef([[
typedef struct hillhop_sim hillhop_sim;
typedef struct { double x, y; } hillhop_point;
typedef struct { double time; const char* kind; hillhop_point at; } hillhop_event;
typedef struct { const hillhop_point* points; int count, kind, path; const char* surface; } hillhop_polyline;

const char* hillhop_error(void);
hillhop_sim* hillhop_load(const char* source);
hillhop_sim* hillhop_load_tuned(const char* source);
hillhop_sim* hillhop_clone(const hillhop_sim* sim);
void hillhop_free(hillhop_sim* sim);
int hillhop_set(hillhop_sim* sim, const char* key, const char* value);
int hillhop_load_level(hillhop_sim* sim, const char* file);
int hillhop_place(hillhop_sim* sim, hillhop_point centre, const hillhop_point* velocity);
int hillhop_step(hillhop_sim* sim, int held);
int hillhop_recorded_hold(const hillhop_sim* sim);
hillhop_point hillhop_position(const hillhop_sim* sim);
double hillhop_number(const hillhop_sim* sim, const char* column);
double hillhop_value(const hillhop_sim* sim, const char* key);
int hillhop_events(hillhop_sim* sim, const hillhop_event** list);
int hillhop_outline(hillhop_sim* sim, hillhop_point from, hillhop_point to, double pixel, const hillhop_polyline** list);
]])
local C = ffi.load("hillhop")

local function fail() error(ffi.string(C.hillhop_error()), 0) end
local function owned(sim) return sim ~= nil and ffi.gc(sim, C.hillhop_free) or fail() end
local function checked(status) return status >= 0 and status or fail() end

local Sim = {}
ffi.metatype("hillhop_sim", { __index = Sim })

function Sim:clone() return owned(C.hillhop_clone(self)) end
function Sim:loadLevel(file) checked(C.hillhop_load_level(self, file)) end
function Sim:step(held) checked(C.hillhop_step(self, held and 1 or 0)) end
function Sim:recordedHold() return checked(C.hillhop_recorded_hold(self)) == 1 end
-- NaN for an empty cell, and for an unknown column.
function Sim:number(column) return C.hillhop_number(self, column) end

function Sim:set(key, value)
  checked(C.hillhop_set(self, key, type(value) == "number" and ("%.17g"):format(value) or tostring(value)))
end

function Sim:value(key)
  local value = C.hillhop_value(self, key)
  return value == value and value or fail()
end

function Sim:place(x, y, vx, vy)
  checked(C.hillhop_place(self, { x, y }, vx and ffi.new("hillhop_point", vx, vy)))
end

function Sim:position()
  local point = C.hillhop_position(self)
  return point.x, point.y
end

-- The kinds of the last step's events, as a set.
function Sim:events()
  local list, kinds = ffi.new("const hillhop_event*[1]"), {}
  for i = 0, checked(C.hillhop_events(self, list)) - 1 do kinds[ffi.string(list[0][i].kind)] = true end
  return kinds
end

-- Each line is { kind = "rail", "body" or "field", x1, y1, x2, y2, ... }.
function Sim:outline(left, top, right, bottom, pixel)
  local list, lines = ffi.new("const hillhop_polyline*[1]"), {}
  for i = 1, checked(C.hillhop_outline(self, { left, top }, { right, bottom }, pixel, list)) do
    local part = list[0][i - 1]
    local line = { kind = ({ "rail", "body", "field" })[part.kind + 1] }
    for k = 0, part.count - 1 do line[2 * k + 1], line[2 * k + 2] = part.points[k].x, part.points[k].y end
    lines[i] = line
  end
  return lines
end

return {
  load = function(source) return owned(C.hillhop_load(source)) end,
  loadTuned = function(source) return owned(C.hillhop_load_tuned(source)) end,
}
