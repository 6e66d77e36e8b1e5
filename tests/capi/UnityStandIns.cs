// As much of Unity's interface as the exported scripts need in order to compile.
namespace UnityEngine
{
    public class ScriptableObject { }
    public class Font { }
    public class Texture2D { public int width, height; }
    public class TooltipAttribute : System.Attribute { public TooltipAttribute(string text) { } }
    public class HideInInspector : System.Attribute { }
    public struct Color { public float r, g, b, a; }
    public struct Vector4 { public float x, y, z, w; }
    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Rect { public Rect(float x, float y, float width, float height) { } }
    public class Sprite { public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot) { return new Sprite(); } }
}
