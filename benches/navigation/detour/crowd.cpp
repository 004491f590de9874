#include "crowd.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "mesh.h"
#include "stopwatch.h"

namespace {

constexpr float TICK_SECONDS = 1.0f / 60;
constexpr float ACCELERATION = 20;
constexpr float QUERY_RANGE_RADII = 6;
constexpr float REPLAN_METRES = 1;
constexpr float REPLAN_FRACTION = 0.1f;
constexpr float TARGET_HALF_EXTENTS[] = {0.05f, 1, 8, 64};

// The demo's "low" adaptive sampling preset, in slot 0.
void use_cheapest_avoidance(dtCrowd& crowd) {
    dtObstacleAvoidanceParams params = *crowd.getObstacleAvoidanceParams(0);
    params.velBias = 0.5f;
    params.adaptiveDivs = 5;
    params.adaptiveRings = 2;
    params.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &params);
}

void add_agent(dtCrowd& crowd, const Agent& agent) {
    dtCrowdAgentParams params{};
    params.radius = agent.radius;
    params.height = 2;
    params.maxAcceleration = ACCELERATION;
    params.maxSpeed = agent.speed;
    params.collisionQueryRange = QUERY_RANGE_RADII * agent.radius;
    params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE;
    const int index = crowd.addAgent(agent.position.data(), &params);
    if (index < 0 || crowd.getAgent(index)->state != DT_CROWDAGENT_STATE_WALKING) {
        throw std::runtime_error("an agent is off the mesh");
    }
}

// Finds the mesh point nearest to the target, widening the search only when the target is off the mesh.
dtPolyRef locate(const dtCrowd& crowd, const Point& target, float* nearest) {
    for (const float half : TARGET_HALF_EXTENTS) {
        const float extents[3] = {half, half, half};
        dtPolyRef ref = 0;
        crowd.getNavMeshQuery()->findNearestPoly(target.data(), extents, crowd.getFilter(0), &ref, nearest);
        if (ref) return ref;
    }
    throw std::runtime_error("a target is far off the mesh");
}

// Sends `target` to the agents whose last one, in `requested`, is stale; to all of them on the first tick.
void chase(dtCrowd& crowd, const Point& target, bool first_tick, std::vector<Point>& requested) {
    float nearest[3];
    const dtPolyRef ref = locate(crowd, target, nearest);
    for (int i = 0; i < int(requested.size()); ++i) {
        const float moved_sq = dtVdistSqr(requested[i].data(), target.data());
        const bool stale = moved_sq > dtSqr(REPLAN_METRES) &&
                           moved_sq > dtSqr(REPLAN_FRACTION) * dtVdistSqr(crowd.getAgent(i)->npos, target.data());
        if (!first_tick && !stale) continue;
        crowd.requestMoveTarget(i, ref, nearest);
        requested[i] = target;
    }
}

double mean_distance(dtCrowd& crowd, const Point& target) {
    double sum = 0;
    for (int i = 0; i < crowd.getAgentCount(); ++i) sum += dtVdist(crowd.getAgent(i)->npos, target.data());
    return sum / crowd.getAgentCount();
}

}  // namespace

void run_crowd(const Triangles& triangles, const Scene& scene) {
    const Mesh mesh = build_mesh(triangles);
    float max_radius = 0;
    for (const Agent& agent : scene.agents) max_radius = std::max(max_radius, agent.radius);
    dtCrowd crowd;
    if (!crowd.init(int(scene.agents.size()), max_radius, mesh.nav.get())) {
        throw std::runtime_error("cannot create a crowd");
    }
    use_cheapest_avoidance(crowd);
    for (const Agent& agent : scene.agents) add_agent(crowd, agent);

    const double start_distance = mean_distance(crowd, scene.targets.front());
    std::vector<Point> requested(scene.agents.size());
    const Stopwatch total;
    for (size_t tick = 0; tick < scene.targets.size(); ++tick) {
        chase(crowd, scene.targets[tick], tick == 0, requested);
        crowd.update(TICK_SECONDS, nullptr);
    }
    const double mean_ms = total.ms() / scene.targets.size();

    std::printf("{\"agents\": %zu, \"mean_ms\": %.4f, \"start_distance_m\": %.3f, \"end_distance_m\": %.3f}\n",
                scene.agents.size(), mean_ms, start_distance, mean_distance(crowd, scene.targets.back()));
}
