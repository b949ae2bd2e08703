// Names that a game's script has in scope beside the client's. None of this is an engine's code.
namespace UnityEngine {
    public class Object { public static void DestroyImmediate(Object it) { } }
    public class Component : Object { public Transform transform; public GameObject gameObject; }
    public class MonoBehaviour : Component { }
    public class GameObject : Object {
        public T AddComponent<T>() where T : Component, new() => new T();
    }
    public class Transform : Component { public Vector3 position; }
    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }
    public static class Input { public static bool anyKey => false; }

    public class Animation { }
    public class AnimationCurve { }
    public class Animator { }
    public class Application { }
    public class Behaviour { }
    public class Bounds { }
    public class Camera { }
    public class Collider { }
    public class Color { }
    public class Coroutine { }
    public class Cursor { }
    public class Debug { }
    public class Event { }
    public class Gizmos { }
    public class Gradient { }
    public class Grid { }
    public class JsonUtility { }
    public class Keyframe { }
    public class Logger { }
    public class Mathf { }
    public class Mesh { }
    public class Motion { }
    public class Physics { }
    public class Plane { }
    public class Pose { }
    public class Quaternion { }
    public class Random { }
    public class Ray { }
    public class Rect { }
    public class Resources { }
    public class Rigidbody { }
    public class Screen { }
    public class ScriptableObject { }
    public class Space { }
    public class Time { }
    public class Touch { }
    public class Vector2 { }
    public class WrapMode { }
}

namespace UnityEditor.Presets {
    public class Preset { }
}

namespace Godot {
    public class Curve { }
    public class Curve2D { }
    public class Curve3D { }
    public class Engine { }
    public class Error { }
    public class Input { }
    public class Json { }
    public class Node { }
    public class Path2D { }
    public class Path3D { }
    public class PathFollow2D { }
    public class PathFollow3D { }
    public class Resource { }
    public class Tween { }
    public class Variant { }
}
