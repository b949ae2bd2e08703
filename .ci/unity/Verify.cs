// An adapter as a Unity project would hold it, in Assets/Editor.
using Arcwalk;
using UnityEngine;

public class Enemy : MonoBehaviour {
    public Vector3[] route;
    public float speed;
    public void Move(float seconds) { }
    public void Update() => Move(Input.anyKey ? 0 : 0.02f);
}

public class Verify : IFollower, System.IDisposable {
    readonly Enemy enemy = new GameObject().AddComponent<Enemy>();

    Verify(Given given) {
        enemy.route = System.Array.ConvertAll(
            given.Waypoints, p => new Vector3((float)p[0], (float)p[1], (float)p[2]));
        enemy.speed = (float)given.Speed;
        enemy.transform.position = enemy.route[0];
    }

    public void Update(double seconds) => enemy.Move((float)seconds);
    public void Dispose() => Object.DestroyImmediate(enemy.gameObject);

    public double[] Position() {
        Vector3 at = enemy.transform.position;
        return new double[] { at.x, at.y, at.z };
    }

    public static void Serve() => Client.Serve(
        given => new Verify(given), Client.Input.Waypoints, dimensions: 3,
        traits: new { shape = "Polyline", ends = new[] { Ends.Stop } }, preset: Client.Preset.Metres);
}
