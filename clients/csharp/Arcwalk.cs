// The C# client of `arcwalk verify`, protocol 1. Give Client.Serve a way to make an IPath or an
// IFollower. Each optional interface that its class has brings more laws.
// One that is IDisposable is disposed of after its case.
// It keeps to C# 9 and .NET Standard 2.1, which Unity takes.
#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using Message = System.Collections.Generic.Dictionary<string, object>;

namespace Arcwalk {
    public interface IPath { double Length(); double[] Position(double distance); }
    public interface IFacing { double[] Facing(double distance); }
    public interface IUp { double[] Up(double distance); }
    public interface IClosest { double Closest(double[] point); }
    public interface IClosestWithin {
        double ClosestWithin(double[] point, double from, double to);
    }
    public interface IReverse { IPath Reverse(); }
    public interface ISlice { IPath Slice(double from, double to); }

    public interface IFollower { void Update(double seconds); double[] Position(); }
    public interface IFollowerFacing { double[] Facing(); }
    public interface IFinished { bool Finished(); }
    public interface ISetSpeed { void SetSpeed(double speed); }
    /// The waypoints or nodes reached in the last update, in order.
    public interface IReached { IEnumerable<int> Reached(); }
    /// For the trait `pauses`.
    public interface IPauseResume { void Pause(); void Resume(); }
    /// For the trait `waits`: the seconds for each waypoint.
    public interface ISetWaits { void SetWaits(double[] waits); }
    /// On a graph, where every way starts open.
    public interface ISetOpen { void SetOpen(int way, bool open); }

    public enum Ends { Stop, Wrap, Bounce }

    /// What a path or a follower is made from.
    public sealed class Given {
        public double[][] Waypoints = { }; // If its input is Waypoints.
        public double[][][] Segments = { }; // If it is Segments: 2, 3 or 4 Bézier points each.
        public string Svg = ""; // The segments as SVG path data, in 2D.
        public bool Closed;
        public double Speed; // A follower's, in distance a second.
        public Ends Ends; // What a follower does at the end.

        /// It is straight and one-way, between two nodes.
        public struct Way { public int From, To; public double Weight; }
        public double[][] Nodes = { }; // If a follower's input is Graph. It starts on node 0.
        public Way[] Ways = { };
        public int Seed; // For its choices on a graph, if it wants one.
    }

    public static class Client {
        public enum Input { Segments, Waypoints, Graph }
        /// The traits to start from.
        public enum Preset { Everyday, Metres }

        static readonly Dictionary<Type, string> Capabilities = new() {
            {typeof(IFacing), "facing"}, {typeof(IUp), "up"}, {typeof(IClosest), "closest"},
            {typeof(IClosestWithin), "closestWithin"}, {typeof(IReverse), "reverse"},
            {typeof(ISlice), "slice"}, {typeof(IFollowerFacing), "facing"},
            {typeof(IFinished), "finished"}, {typeof(ISetSpeed), "setSpeed"},
            {typeof(IReached), "reached"}, {typeof(ISetOpen), "setOpen"},
        };
        // These go by their traits, and are not capabilities.
        static readonly Dictionary<string, Type> Needs = new() {
            {"pauses", typeof(IPauseResume)}, {"waits", typeof(ISetWaits)},
        };
        static readonly Dictionary<double, object> Held = new();
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        /// Answers until its input ends: on standard output, or under `--listen` on that port.
        /// The console goes to standard error.
        /// The traits are those that differ from the preset's: `new { tolerance = 2 }`.
        public static void Serve<T>(Func<Given, T> make, Input input = Input.Segments,
                                    int dimensions = 2, object? traits = null,
                                    Preset? preset = null) where T : class {
            static bool Has(Type face) => face.IsAssignableFrom(typeof(T));
            var hello = new Message {
                {"kind", Has(typeof(IFollower)) ? "follower" : "path"},
                {"input", input.ToString().ToLowerInvariant()},
                {"dimensions", dimensions},
                {"can", Capabilities.Where(c => Has(c.Key)).Select(c => c.Value)},
                {"traits", traits ?? new Message()},
                {"name", typeof(T).Name},
            };
            if (preset != null) hello["preset"] = preset == Preset.Metres ? "metres" : "everyday";
            foreach (var trait in Json.Fields(hello["traits"])) {
                if (true.Equals(trait.Value) && Needs.TryGetValue(trait.Key, out var needed) &&
                    !Has(needed))
                    hello = Error($"the trait {trait.Key} needs the interface {needed.Name}");
            }
            Console.SetError(Utf8(Console.OpenStandardError()));
            Console.SetOut(Console.Error);
            using var socket = Connect();
            var requests = new StreamReader(socket?.GetStream() ?? Console.OpenStandardInput());
            var replies = Utf8(socket?.GetStream() ?? Console.OpenStandardOutput());
            while (requests.ReadLine() is string line) {
                var request = (Message)Json.Read(line);
                string Line(Message reply) =>
                    Json.Write(new Message(reply) { ["id"] = request["id"] });
                try {
                    line = Line("hello".Equals(request["call"]) ? hello : Answer(make, request));
                } catch (Exception error) {
                    string stack = Regex.Replace($"{error}", @"\n *at Arcwalk\.Client\b.*", "");
                    Console.Error.WriteLine(stack);
                    line = Line(Error(error.GetType().Name + ": " + error.Message));
                }
                replies.Write(line + "\n");
            }
        }

        // Half of a surrogate pair has no UTF-8, and is replaced.
        static Message Error(string why) =>
            new() { ["error"] = Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(why)) };

        // The command reads UTF-8, whatever the console's code page.
        static TextWriter Utf8(Stream stream) =>
            new StreamWriter(stream, new UTF8Encoding(false)) { AutoFlush = true };

        static TcpClient? Connect() {
            if (!int.TryParse(Environment.GetEnvironmentVariable("ARCWALK_PORT"), out int port))
                return null;
            var socket = new TcpClient(AddressFamily.InterNetwork) { NoDelay = true };
            socket.Connect(IPAddress.Loopback, port);
            return socket;
        }

        static Message Answer(Func<Given, object> make, Message request) {
            Func<string, double> number = key => Number(request[key]);
            Func<object> it = () => Held[number("handle")];
            Func<string, object, Message> keep = (key, made) => State(Held[number(key)] = made);
            switch ((string)request["call"]) {
            case "build":
            case "start": return keep("handle", make(GivenIn(request)));
            case "reverse": return keep("into", ((IReverse)it()).Reverse());
            case "slice": return keep("into", ((ISlice)it()).Slice(number("from"), number("to")));
            case "sample": return Sample((IPath)it(), Numbers(request["distances"]));
            case "closest":
                var point = Numbers(request["point"]);
                return new Message {{"distance", request.ContainsKey("from")
                    ? ((IClosestWithin)it()).ClosestWithin(point, number("from"), number("to"))
                    : ((IClosest)it()).Closest(point)}};
            case "update":
                var follower = (IFollower)it();
                var seconds = number("seconds");
                for (var left = number("times"); left > 0; --left) follower.Update(seconds);
                return State(follower);
            case "setSpeed":
                ((ISetSpeed)it()).SetSpeed(number("speed"));
                return State(it());
            case "pause":
                ((IPauseResume)it()).Pause();
                return State(it());
            case "resume":
                ((IPauseResume)it()).Resume();
                return State(it());
            case "setWaits":
                ((ISetWaits)it()).SetWaits(Numbers(request["waits"]));
                return State(it());
            case "setOpen":
                ((ISetOpen)it()).SetOpen((int)number("way"), (bool)request["open"]);
                return State(it());
            case "free":
                foreach (var handle in Numbers(request["handles"]))
                    if (Held.Remove(handle, out var freed)) (freed as IDisposable)?.Dispose();
                break;
            }
            return new Message();
        }

        static Message Sample(IPath path, double[] distances) {
            object At(Func<double, double[]> at) => distances.Select(s => at(s).Clone()).ToList();
            var reply = new Message { { "positions", At(path.Position) } };
            if (path is IFacing) reply["facings"] = At(((IFacing)path).Facing);
            if (path is IUp) reply["ups"] = At(((IUp)path).Up);
            return reply;
        }

        static Message State(object it) {
            if (!(it is IFollower)) return new Message { { "length", ((IPath)it).Length() } };
            var state = new Message { { "position", ((IFollower)it).Position().Clone() } };
            if (it is IFollowerFacing) state["facing"] = ((IFollowerFacing)it).Facing();
            if (it is IFinished) state["finished"] = ((IFinished)it).Finished();
            if (it is IReached) state["reached"] = ((IReached)it).Reached().ToList();
            return state;
        }

        static Given GivenIn(Message request) {
            var given = new Given();
            if (request.TryGetValue("closed", out var value)) given.Closed = (bool)value;
            if (request.TryGetValue("waypoints", out value)) given.Waypoints = Points(value);
            if (request.TryGetValue("segments", out value)) given.Segments = Each(value, Points);
            if (request.TryGetValue("svg", out value)) given.Svg = (string)value;
            if (request.TryGetValue("speed", out value)) given.Speed = Number(value);
            if (request.TryGetValue("ends", out value))
                Enum.TryParse((string)value, out given.Ends);
            if (request.TryGetValue("nodes", out value)) given.Nodes = Points(value);
            if (request.TryGetValue("ways", out value)) given.Ways = Each(value, WayIn);
            if (request.TryGetValue("seed", out value)) given.Seed = (int)Number(value);
            return given;
        }

        static Given.Way WayIn(object way) {
            double Of(string key) => Number(((Message)way)[key]);
            return new() { From = (int)Of("from"), To = (int)Of("to"), Weight = Of("weight") };
        }

        static T[] Each<T>(object list, Func<object, T> read) =>
            ((List<object>)list).Select(read).ToArray();
        static double Number(object value) => Convert.ToDouble(value, Invariant);
        static double[] Numbers(object list) => Each(list, Number);
        static double[][] Points(object list) => Each(list, Numbers);

        /// As much JSON as the protocol needs. No string in a request has an escape.
        static class Json {
            public static object Read(string text) {
                int at = 0;
                return Read(text, ref at);
            }

            static char Peek(string text, ref int at) {
                while (" ,:".IndexOf(text[at]) >= 0) ++at;
                return text[at];
            }

            static object Read(string text, ref int at) {
                char first = Peek(text, ref at);
                int start = at++;
                if (first == '"') {
                    at = text.IndexOf('"', at) + 1;
                    return text.Substring(start + 1, at - start - 2);
                }
                if (first == '[' || first == '{') {
                    var items = new List<object>();
                    while ("]}".IndexOf(Peek(text, ref at)) < 0) items.Add(Read(text, ref at));
                    ++at;
                    if (first == '[') return items;
                    return Enumerable.Range(0, items.Count / 2)
                        .ToDictionary(i => (string)items[2 * i], i => items[2 * i + 1]);
                }
                while (" ,]}".IndexOf(text[at]) < 0) ++at;
                string word = text.Substring(start, at - start);
                if (word == "true" || word == "false") return word == "true";
                return double.Parse(word, Invariant);
            }

            public static string Write(object value) {
                if (value is double number) return number.ToString("G17", Invariant);
                if (value is bool) return (bool)value ? "true" : "false";
                if (value is string || value is Enum) {
                    MatchEvaluator escape = c => "\\u" + ((int)c.Value[0]).ToString("x4");
                    return '"' + Regex.Replace($"{value}", @"[^ -~]|[""\\]", escape) + '"';
                }
                if (value is IConvertible plain) return plain.ToString(Invariant);
                if (value is IEnumerable items and not Message)
                    return "[" + string.Join(",", items.Cast<object>().Select(Write)) + "]";
                var fields = Fields(value).Select(f => Write(f.Key) + ":" + Write(f.Value));
                return "{" + string.Join(",", fields) + "}";
            }

            public static Message Fields(object value) => value as Message ??
                value.GetType().GetProperties().ToDictionary(p => p.Name, p => p.GetValue(value)!);
        }
    }
}
