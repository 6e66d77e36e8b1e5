// Stackwright adds a member for each new color, and never changes a value.
// A comment behind a member gives its color's name, where that is not plain.
namespace Stackwright
{
    public enum ColorType
    {
        Blue = 0,
        Red = 1,
        Green = 2,
        Amber = 3,
        Violet = 4,
        Orange = 5,
        Pink = 6,
        Cyan = 7,
        Lime = 8,
        Brown = 9,
        Gray = 10,
        Navy = 11,
        Yellow = 12,
        Teal = 13,
        White = 14,
        Plum = 15,
    }
}
