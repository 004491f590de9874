#include "mesh.h"

#include <DetourAlloc.h>
#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "polygons.h"

namespace {

constexpr float MAX_CELLS = 65532;  // BV tree queries round their bounds up, within 16 bits.
constexpr size_t MAX_VERTICES = 0xfffe;
constexpr size_t MAX_POLYGONS = 0x7fff;  // A neighbour index's top bit marks a border.
constexpr unsigned short UNUSED = 0xffff;

GridPoint quantise(const Point& p, const float* origin, float cell) {
    GridPoint cells;
    for (int k = 0; k < 3; ++k) cells[k] = static_cast<unsigned short>(std::lround((p[k] - origin[k]) / cell));
    return cells;
}

// The finest cell that fits, or the next power of two if that loses less: it is exact for whole coordinates.
float choose_cell(const std::vector<Point>& vertices, const float* low, const float* high) {
    const float finest = std::max({high[0] - low[0], high[1] - low[1], high[2] - low[2]}) / MAX_CELLS;
    if (!std::isnormal(finest)) throw std::runtime_error("the mesh has no usable extent");
    const auto loss = [&](float cell) {
        double sum = 0;
        for (const Point& p : vertices) {
            const GridPoint cells = quantise(p, low, cell);
            for (int k = 0; k < 3; ++k) sum += std::abs(low[k] + cells[k] * cell - p[k]);
        }
        return sum;
    };
    const float power_of_two = std::exp2(std::ceil(std::log2(finest)));
    return loss(power_of_two) <= loss(finest) ? power_of_two : finest;
}

std::vector<Ring> wind_upwards(const Triangles& triangles) {
    std::vector<Ring> rings;
    for (const auto& [a, b, c] : triangles.faces) {
        const auto& v = triangles.vertices;
        rings.push_back(dtTriArea2D(v[a].data(), v[b].data(), v[c].data()) >= 0 ? Ring{a, b, c} : Ring{a, c, b});
    }
    return rings;
}

// Recast's layout: each polygon's corners, then its neighbours, both padded to MAX_CORNERS.
std::vector<unsigned short> pack(const std::vector<Polygon>& polygons) {
    std::vector<unsigned short> packed(polygons.size() * 2 * MAX_CORNERS, UNUSED);
    unsigned short* row = packed.data();
    for (const auto& [corners, neighbours] : polygons) {
        for (size_t i = 0; i < corners.size(); ++i) {
            row[i] = corners[i];
            if (neighbours[i] != NO_NEIGHBOUR) row[MAX_CORNERS + i] = neighbours[i];
        }
        row += 2 * MAX_CORNERS;
    }
    return packed;
}

}  // namespace

Mesh build_mesh(const Triangles& triangles) {
    if (triangles.vertices.size() > MAX_VERTICES) throw std::runtime_error("too many vertices for one tile");
    dtNavMeshCreateParams params{};
    dtVcopy(params.bmin, triangles.vertices[0].data());
    dtVcopy(params.bmax, params.bmin);
    for (const Point& p : triangles.vertices) {
        dtVmin(params.bmin, p.data());
        dtVmax(params.bmax, p.data());
    }
    params.cs = params.ch = choose_cell(triangles.vertices, params.bmin, params.bmax);

    std::vector<GridPoint> vertices;
    for (const Point& p : triangles.vertices) vertices.push_back(quantise(p, params.bmin, params.cs));
    const std::vector<Polygon> polygons = merge_triangles(vertices, wind_upwards(triangles));
    if (polygons.size() > MAX_POLYGONS) throw std::runtime_error("too many polygons for one tile");

    const std::vector<unsigned short> packed = pack(polygons), flags(polygons.size(), 1);
    const std::vector<unsigned char> areas(polygons.size(), 0);
    params.verts = vertices[0].data();
    params.vertCount = int(vertices.size());
    params.polys = packed.data();
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.polyCount = int(polygons.size());
    params.nvp = MAX_CORNERS;
    params.walkableHeight = 2;
    params.walkableClimb = 0.5f;
    params.buildBvTree = true;

    unsigned char* data = nullptr;
    int size = 0;
    Mesh mesh{std::make_unique<dtNavMesh>(), params.polyCount};
    if (!dtCreateNavMeshData(&params, &data, &size) || dtStatusFailed(mesh.nav->init(data, size, DT_TILE_FREE_DATA))) {
        dtFree(data);
        throw std::runtime_error("Detour refused the mesh");
    }
    return mesh;
}
