// Makes each call of examples/csharp's binding that Replay.cs does not, and checks its result.
using System;
using Hillhop;

static class Calls
{
    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("wrong: " + what);
    }

    static void Main(string[] arguments)
    {
        using (Simulation hills = Simulation.LoadTuned("wings"))
        {
            hills.Set("ball.radius", 18);
            hills.Set("model", "exact");
            Expect(hills.Value("ball.radius") == 18, "Value");
            Point middle = hills.Outline(new Point(0, 0), new Point(500, 900))[0].Points[9];
            Expect(Math.Abs(hills.GroundHeight(middle.X) - middle.Y) < 0.1, "Outline");
            Expect(hills.LoadLevel(arguments[0]).Length > 0, "LoadLevel");
            hills.Place(new Point(50, -900), new Point(3, 0));
            using (Simulation copy = hills.Clone())
            {
                copy.Step(false);
                Expect(Math.Abs(copy.Position.Y + 900) < 1e-6 && copy.Number("vx") == 3, "Place");
            }
        }
        using (Simulation jump = Simulation.FromJson("{\"format\": 3, \"scene\": \"jump\"}"))
        {
            Box target = jump.Boxes()[0];
            Expect(target.Height == 50 && target.Top.Y == -140 && jump.Judge(target.Centre).Outcome == "drop", "Boxes");
            Expect(jump.Name("state") == "flying", "Name");
            try
            {
                jump.Set("山谷", 1);
                Expect(false, "a failure");
            }
            catch (HillhopException failure)
            {
                Expect(failure.Message.Contains("山谷"), "its message");
            }
        }
    }
}
