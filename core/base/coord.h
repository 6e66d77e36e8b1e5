#pragma once

#include <array>
#include <compare>
#include <vector>

namespace sw::hex {

/// The axial coordinates of a pointy-top hexagon.
struct Coord {
    int q = 0;
    int r = 0;

    friend bool operator==(Coord, Coord) = default;
    /// Cell order.
    friend std::strong_ordering operator<=>(Coord a, Coord b) {
        return a.r != b.r ? a.r <=> b.r : a.q <=> b.q;
    }
    friend Coord operator+(Coord a, Coord b) { return {a.q + b.q, a.r + b.r}; }
    friend Coord operator-(Coord a, Coord b) { return {a.q - b.q, a.r - b.r}; }
};

/// By 60 degrees, clockwise, about the origin.
constexpr Coord turned(Coord cell) {
    return {-cell.r, cell.q + cell.r};
}

/// Left for right.
constexpr Coord mirrored(Coord cell) {
    return {-cell.q - cell.r, cell.r};
}

/// Direction order.
inline constexpr std::array<Coord, 6> kDirections{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};

/// A point on the board's plane, where a cell's corners lie 1 from its center and y grows with r.
struct Point {
    double x = 0;
    double y = 0;
};

Point centerOf(Coord cell);
Coord cellAt(Point point);

/// The cells within `radius` steps of the origin, in cell order.
std::vector<Coord> hexagon(int radius);

}  // namespace sw::hex
