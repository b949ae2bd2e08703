// A starter that passes as it is. Replace the bodies with calls to your own code.
//     dotnet build --output bin
//     arcwalk verify -- dotnet bin/Adapter.dll
//     arcwalk verify -- dotnet bin/Adapter.dll follower
using System;
using System.Linq;
using Arcwalk;

sealed class Polyline : IPath {
    readonly double[][] points;
    readonly double[] legs;

    public Polyline(Given given) {
        points = given.Waypoints.Concat(given.Waypoints.Take(given.Closed ? 1 : 0)).ToArray();
        legs = points.Zip(points.Skip(1), Distance).ToArray();
    }

    public double Length() => legs.Sum();

    public double[] Position(double distance) {
        double left = Math.Max(distance, 0);
        for (int i = 0; i < legs.Length; ++i) {
            double leg = legs[i];
            if (left < leg)
                return points[i].Zip(points[i + 1], (a, b) => a + (b - a) * left / leg).ToArray();
            left -= leg;
        }
        return points.Last();
    }

    static double Distance(double[] a, double[] b) =>
        Math.Sqrt(a.Zip(b, (x, y) => (y - x) * (y - x)).Sum());
}

sealed class Follower : IFollower, ISetSpeed {
    readonly Polyline path;
    readonly double length;
    readonly bool wraps;
    double speed, distance;

    public Follower(Given given) {
        path = new Polyline(given);
        length = path.Length();
        wraps = given.Ends == Ends.Wrap && length > 0;
        speed = given.Speed;
    }

    public void Update(double seconds) {
        distance += speed * seconds;
        if (wraps) distance %= length;
    }

    public double[] Position() => path.Position(distance);
    public void SetSpeed(double speed) => this.speed = speed;
}

static class Adapter {
    static void Main(string[] arguments) {
        var traits = new { shape = "Polyline", ends = new[] { Ends.Stop, Ends.Wrap } };
        if (arguments.Contains("follower"))
            Client.Serve(given => new Follower(given), Client.Input.Waypoints, traits: traits);
        else
            Client.Serve(given => new Polyline(given), Client.Input.Waypoints, traits: traits);
    }
}
