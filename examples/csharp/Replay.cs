// Plays a scene with its own button presses, and prints every frame.
// Build it with: mcs Replay.cs Hillhop.cs
using System;
using Hillhop;

static class Replay
{
    static int Main(string[] arguments)
    {
        if (arguments.Length != 2)
        {
            Console.Error.WriteLine("usage: Replay SCENE FRAMES");
            return 2;
        }
        try
        {
            using (Simulation sim = Simulation.Load(arguments[0]))
            {
                Console.WriteLine("frame,x,y");
                while (sim.Frame <= long.Parse(arguments[1]))
                {
                    Console.WriteLine(FormattableString.Invariant($"{sim.Frame},{sim.Number("x"):G17},{sim.Number("y"):G17}"));
                    sim.Step(sim.RecordedHold);  // a game passes its own button here
                    foreach (Event happened in sim.Events()) Console.Error.WriteLine(happened.Kind);
                }
            }
            return 0;
        }
        catch (HillhopException failure)
        {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
    }
}
