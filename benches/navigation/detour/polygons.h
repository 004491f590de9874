// Merges triangles into convex polygons and finds their neighbours.
#pragma once

#include <array>
#include <vector>

constexpr int MAX_CORNERS = 6;
constexpr int NO_NEIGHBOUR = -1;

// A vertex in whole cells.
using GridPoint = std::array<unsigned short, 3>;
// Vertex indices, wound so that the normal is +Y, as Detour expects.
using Ring = std::vector<int>;

struct Polygon {
    Ring corners;
    std::vector<int> neighbours;  // The polygon across the edge that starts at each corner.
};

// Merges across the longest shared edge first, wherever the result is strictly convex, as Recast does.
std::vector<Polygon> merge_triangles(const std::vector<GridPoint>& vertices, std::vector<Ring> rings);
