// libhillhop for C#: Unity, Godot's .NET build, Mono and .NET. hillhop.h documents each call.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Hillhop
{
    public sealed class HillhopException : Exception
    {
        public HillhopException(string message) : base(message) { }
    }

    /// <summary>In pixels, with y down.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public double X, Y;
        public Point(double x, double y) { X = x; Y = y; }
    }

    public struct Event { public double Time; public string Kind; public Point At; }
    public struct Landing { public string Outcome; public double EdgeDistance; }
    public enum LineKind { Rail, Body, Field }
    public struct Polyline { public Point[] Points; public LineKind Kind; public int Path; public string Surface; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Box
    {
        public Point Centre, Top, Right, Bottom, Left;
        public double Height;
    }

    /// <summary>A running scene. A call that fails throws a HillhopException and changes nothing.</summary>
    public sealed class Simulation : IDisposable
    {
        readonly Handle handle;

        Simulation(Handle made) { handle = made.IsInvalid ? throw Failure() : made; }

        public static Simulation Load(string source) => new Simulation(hillhop_load(Utf8(source)));
        public static Simulation LoadTuned(string source) => new Simulation(hillhop_load_tuned(Utf8(source)));
        public static Simulation FromJson(string text) => new Simulation(hillhop_from_json(Utf8(text)));
        public Simulation Clone() => new Simulation(hillhop_clone(handle));
        public void Dispose() => handle.Dispose();

        public void Set(string key, string value) => Checked(hillhop_set(handle, Utf8(key), Utf8(value)));
        public void Set(string key, double value) => Checked(hillhop_set_number(handle, Utf8(key), value));
        public void Place(Point centre) => Checked(hillhop_place(handle, centre, null));
        public void Place(Point centre, Point velocity) => Checked(hillhop_place(handle, centre, new[] { velocity }));
        public void Step(bool held) => Checked(hillhop_step(handle, held ? 1 : 0));

        /// <returns>Notes on what was taken.</returns>
        public string LoadLevel(string file)
        {
            Checked(hillhop_load_level(handle, Utf8(file)));
            return Text(hillhop_level_notes(handle));
        }

        public long Frame => hillhop_frame(handle);
        public Point Position => hillhop_position(handle);
        public bool RecordedHold => Checked(hillhop_recorded_hold(handle)) == 1;
        /// <returns>NaN for an empty cell, and for an unknown column.</returns>
        public double Number(string column) => hillhop_number(handle, Utf8(column));
        public string Name(string column) => Text(hillhop_name(handle, Utf8(column)));
        public double Value(string key) => Checked(hillhop_value(handle, Utf8(key)));
        public double GroundHeight(double x) => Checked(hillhop_ground_height(handle, x));

        public Landing Judge(Point point)
        {
            RawLanding raw = hillhop_judge(handle, point);
            return new Landing { Outcome = Text(raw.Outcome), EdgeDistance = raw.EdgeDistance };
        }

        public Box[] Boxes() => Items<Box>(hillhop_boxes(handle, out IntPtr list), list);

        public Event[] Events() => Array.ConvertAll(
            Items<RawEvent>(hillhop_events(handle, out IntPtr list), list),
            raw => new Event { Time = raw.Time, Kind = Text(raw.Kind), At = raw.At });

        public Polyline[] Outline(Point from, Point to, double pixel = 1) => Array.ConvertAll(
            Items<RawPolyline>(hillhop_outline(handle, from, to, pixel, out IntPtr list), list),
            raw => new Polyline { Surface = Text(raw.Surface), Kind = raw.Kind, Path = raw.Path, Points = Items<Point>(raw.Count, raw.Points) });

        static HillhopException Failure() => new HillhopException(Text(hillhop_error()));
        static int Checked(int status) => status < 0 ? throw Failure() : status;
        static double Checked(double value) => double.IsNaN(value) ? throw Failure() : value;

        // The default marshalling of a string is not UTF-8 on Windows.
        static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
        static string Text(IntPtr text) => text == IntPtr.Zero ? throw Failure() : Marshal.PtrToStringUTF8(text);

        T[] Items<T>(int count, IntPtr first) where T : struct
        {
            var items = new T[Checked(count)];
            for (int i = 0; i < count; ++i) items[i] = Marshal.PtrToStructure<T>(first + i * Marshal.SizeOf<T>());
            GC.KeepAlive(handle);
            return items;
        }

        sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { hillhop_free(handle); return true; }
        }

        [StructLayout(LayoutKind.Sequential)] struct RawEvent { public double Time; public IntPtr Kind; public Point At; }
        [StructLayout(LayoutKind.Sequential)] struct RawLanding { public IntPtr Outcome; public double EdgeDistance; }
        [StructLayout(LayoutKind.Sequential)]
        struct RawPolyline { public IntPtr Points; public int Count; public LineKind Kind; public int Path; public IntPtr Surface; }

        const string Library = "hillhop";
        [DllImport(Library)] static extern IntPtr hillhop_error();
        [DllImport(Library)] static extern Handle hillhop_load(byte[] source);
        [DllImport(Library)] static extern Handle hillhop_load_tuned(byte[] source);
        [DllImport(Library)] static extern Handle hillhop_from_json(byte[] text);
        [DllImport(Library)] static extern Handle hillhop_clone(Handle sim);
        [DllImport(Library)] static extern void hillhop_free(IntPtr sim);
        [DllImport(Library)] static extern int hillhop_set(Handle sim, byte[] key, byte[] value);
        [DllImport(Library)] static extern int hillhop_set_number(Handle sim, byte[] key, double value);
        [DllImport(Library)] static extern int hillhop_load_level(Handle sim, byte[] file);
        [DllImport(Library)] static extern int hillhop_place(Handle sim, Point centre, Point[] velocity);
        [DllImport(Library)] static extern int hillhop_step(Handle sim, int held);
        [DllImport(Library)] static extern long hillhop_frame(Handle sim);
        [DllImport(Library)] static extern Point hillhop_position(Handle sim);
        [DllImport(Library)] static extern double hillhop_number(Handle sim, byte[] column);
        [DllImport(Library)] static extern IntPtr hillhop_name(Handle sim, byte[] column);
        [DllImport(Library)] static extern double hillhop_value(Handle sim, byte[] key);
        [DllImport(Library)] static extern int hillhop_recorded_hold(Handle sim);
        [DllImport(Library)] static extern IntPtr hillhop_level_notes(Handle sim);
        [DllImport(Library)] static extern double hillhop_ground_height(Handle sim, double x);
        [DllImport(Library)] static extern RawLanding hillhop_judge(Handle sim, Point point);
        [DllImport(Library)] static extern int hillhop_events(Handle sim, out IntPtr list);
        [DllImport(Library)] static extern int hillhop_outline(Handle sim, Point from, Point to, double pixel, out IntPtr list);
        [DllImport(Library)] static extern int hillhop_boxes(Handle sim, out IntPtr list);
    }
}
