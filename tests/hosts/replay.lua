-- Prints the frames of a scene through examples/love's binding, as examples/c does. It goes on from
-- a copy after every step.
local sim = require("hillhop").load(arg[1])
assert(not pcall(sim.set, sim, "no.such.key", 1))
print("frame,x,y")
for frame = 0, tonumber(arg[2]) do
  print(("%d,%.17g,%.17g"):format(frame, sim:number("x"), sim:number("y")))
  sim:step(sim:recordedHold())
  sim = sim:clone()
end
