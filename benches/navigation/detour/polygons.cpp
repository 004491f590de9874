#include "polygons.h"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

namespace {

// The ring that each directed edge belongs to.
using Owners = std::unordered_map<uint32_t, int>;

uint32_t edge_key(int from, int to) { return uint32_t(from) << 16 | uint32_t(to); }

int after(const Ring& ring, size_t i) { return ring[(i + 1) % ring.size()]; }

bool is_convex(const std::vector<GridPoint>& vertices, const Ring& ring) {
    for (size_t i = 0; i < ring.size(); ++i) {
        const GridPoint &a = vertices[ring[i]], &b = vertices[after(ring, i)], &c = vertices[after(ring, i + 1)];
        if (int64_t(b[2] - a[2]) * (c[0] - a[0]) <= int64_t(b[0] - a[0]) * (c[2] - a[2])) return false;
    }
    return true;
}

// Appends all corners of `ring` but one, starting at vertex `first`.
void append_from(Ring& out, const Ring& ring, int first) {
    const size_t start = std::find(ring.begin(), ring.end(), first) - ring.begin();
    for (size_t i = 0; i + 1 < ring.size(); ++i) out.push_back(ring[(start + i) % ring.size()]);
}

// Each shared edge as (squared length, from, to), longest first.
std::vector<std::tuple<int64_t, int, int>> shared_edges(const std::vector<GridPoint>& vertices, const Owners& owners) {
    std::vector<std::tuple<int64_t, int, int>> edges;
    for (const auto& entry : owners) {
        const int a = entry.first >> 16, b = entry.first & 0xffff;
        if (a >= b || !owners.count(edge_key(b, a))) continue;
        const int64_t dx = vertices[a][0] - vertices[b][0], dz = vertices[a][2] - vertices[b][2];
        edges.emplace_back(dx * dx + dz * dz, a, b);
    }
    std::sort(edges.rbegin(), edges.rend());
    return edges;
}

// Drops the empty rings and links the others.
std::vector<Polygon> link(const std::vector<Ring>& rings, const Owners& owners) {
    std::vector<Polygon> polygons;
    std::vector<int> polygon_of(rings.size());
    for (size_t r = 0; r < rings.size(); ++r) {
        polygon_of[r] = int(polygons.size());
        if (!rings[r].empty()) polygons.push_back({rings[r], {}});
    }
    for (auto& [corners, neighbours] : polygons) {
        for (size_t i = 0; i < corners.size(); ++i) {
            const auto across = owners.find(edge_key(after(corners, i), corners[i]));
            neighbours.push_back(across == owners.end() ? NO_NEIGHBOUR : polygon_of[across->second]);
        }
    }
    return polygons;
}

}  // namespace

std::vector<Polygon> merge_triangles(const std::vector<GridPoint>& vertices, std::vector<Ring> rings) {
    Owners owners(rings.size() * 3);
    for (size_t r = 0; r < rings.size(); ++r) {
        for (size_t i = 0; i < rings[r].size(); ++i) {
            if (!owners.emplace(edge_key(rings[r][i], after(rings[r], i)), int(r)).second) {
                throw std::runtime_error("the mesh has overlapping triangles");
            }
        }
    }
    // Merging only adds corners and widens angles, so a refused edge stays refused and one pass is enough.
    for (const auto& [length, a, b] : shared_edges(vertices, owners)) {
        const int kept = owners.at(edge_key(a, b)), absorbed = owners.at(edge_key(b, a));
        if (kept == absorbed || rings[kept].size() + rings[absorbed].size() - 2 > MAX_CORNERS) continue;
        Ring merged;
        append_from(merged, rings[kept], b);
        append_from(merged, rings[absorbed], a);
        if (!is_convex(vertices, merged)) continue;
        for (size_t i = 0; i < merged.size(); ++i) owners[edge_key(merged[i], after(merged, i))] = kept;
        rings[kept] = std::move(merged);
        rings[absorbed].clear();
    }
    return link(rings, owners);
}
