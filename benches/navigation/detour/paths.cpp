#include "paths.h"

#include <DetourCommon.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <stdexcept>

#include "mesh.h"
#include "stopwatch.h"

namespace {

constexpr int MAX_NODES = 65535;
constexpr float HALF_EXTENTS[3] = {0.05f, 0.05f, 0.05f};
constexpr int MIN_PASSES = 3;
constexpr double MIN_TOTAL_MS = 1000;

// A Detour query with reusable buffers that hold any path on the mesh.
class Planner {
public:
    explicit Planner(const Mesh& mesh) : corridor(mesh.polygons), corners(3 * (mesh.polygons + 2)) {
        if (dtStatusFailed(search.init(mesh.nav.get(), MAX_NODES))) throw std::runtime_error("cannot create a query");
    }

    // Returns whether the plan reaches the goal.
    bool plan(const Query& query) {
        dtPolyRef start_ref = 0, goal_ref = 0;
        float start[3], goal[3];
        search.findNearestPoly(query.start.data(), HALF_EXTENTS, &filter, &start_ref, start);
        search.findNearestPoly(query.goal.data(), HALF_EXTENTS, &filter, &goal_ref, goal);
        if (!start_ref || !goal_ref) return false;
        int count = 0;
        search.findPath(start_ref, goal_ref, start, goal, &filter, corridor.data(), &count, int(corridor.size()));
        if (count == 0) return false;
        const dtStatus status = search.findStraightPath(start, goal, corridor.data(), count, corners.data(), nullptr,
                                                        nullptr, &corner_count, int(corners.size() / 3));
        return status == DT_SUCCESS && corridor[count - 1] == goal_ref;
    }

    // The length of the latest plan.
    double length() const {
        double sum = 0;
        for (int i = 1; i < corner_count; ++i) sum += dtVdist(&corners[3 * (i - 1)], &corners[3 * i]);
        return sum;
    }

private:
    dtNavMeshQuery search;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor;
    std::vector<float> corners;
    int corner_count = 0;
};

}  // namespace

void run_paths(const Triangles& triangles, const std::vector<Query>& queries) {
    const Stopwatch preparing;
    const Mesh mesh = build_mesh(triangles);
    const double prepare_ms = preparing.ms();
    Planner planner(mesh);

    // The warm-up pass measures the plans.
    std::vector<double> excess;
    for (const Query& query : queries) {
        if (!planner.plan(query)) continue;
        excess.push_back(query.optimal_length > 0 ? planner.length() / query.optimal_length - 1 : 0);
    }
    if (excess.empty()) throw std::runtime_error("no query has a complete path on this mesh");

    double fastest_ms = INFINITY;
    const Stopwatch total;
    for (int passes = 0; passes < MIN_PASSES || total.ms() < MIN_TOTAL_MS; ++passes) {
        const Stopwatch pass;
        for (const Query& query : queries) planner.plan(query);
        fastest_ms = std::min(fastest_ms, pass.ms());
    }

    std::printf("{\"polygons\": %d, \"prepare_ms\": %.3f, \"mean_us\": %.3f, \"complete\": %zu, "
                "\"mean_excess\": %.6f, \"worst_excess\": %.6f}\n",
                mesh.polygons, prepare_ms, fastest_ms * 1000 / queries.size(), excess.size(),
                std::accumulate(excess.begin(), excess.end(), 0.0) / excess.size(),
                *std::max_element(excess.begin(), excess.end()));
}
