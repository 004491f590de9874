// Readers for the benchmark's text files. Each throws std::runtime_error on a bad file.
#pragma once

#include <array>
#include <string>
#include <vector>

using Point = std::array<float, 3>;

struct Triangles {
    std::vector<Point> vertices;
    std::vector<std::array<int, 3>> faces;
};

struct Query {
    Point start, goal;
    double optimal_length;
};

struct Agent {
    Point position;
    float radius, speed;
};

struct Scene {
    std::vector<Agent> agents;
    std::vector<Point> targets;  // One for each tick.
};

Triangles read_obj(const std::string& path);
std::vector<Query> read_queries(const std::string& path);
Scene read_scene(const std::string& path);
