#include "input.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace {

constexpr size_t MAX_AGENTS = 20000;

// Calls `parse` on each line that is not blank or a comment; it returns false for a malformed one.
template <class Parse>
void for_each_line(const std::string& path, Parse parse) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot open " + path);
    std::string text;
    for (int number = 1; std::getline(file, text); ++number) {
        const size_t first = text.find_first_not_of(" \t\r");
        if (first == std::string::npos || text[first] == '#') continue;
        std::istringstream line(text);
        if (!parse(line)) throw std::runtime_error(path + ":" + std::to_string(number) + ": malformed line");
    }
}

std::istream& operator>>(std::istream& in, Point& p) { return in >> p[0] >> p[1] >> p[2]; }

}  // namespace

Triangles read_obj(const std::string& path) {
    Triangles mesh;
    for_each_line(path, [&](std::istream& line) {
        std::string word;
        line >> word;
        if (word == "v") return bool(line >> mesh.vertices.emplace_back());
        if (word != "f") return true;
        for (int& index : mesh.faces.emplace_back()) {
            // A corner's texture and normal indices are ignored.
            if (!(line >> word) || !(std::istringstream(word) >> index)) return false;
            if (index < 1 || index > int(mesh.vertices.size())) return false;
            --index;
        }
        return !(line >> word);
    });
    if (mesh.faces.empty()) throw std::runtime_error(path + ": no triangles");
    return mesh;
}

std::vector<Query> read_queries(const std::string& path) {
    std::vector<Query> queries;
    bool header_read = false;
    for_each_line(path, [&](std::istream& line) {
        if (!header_read) {
            header_read = true;
            std::string word;
            return line >> word && word == "sx";
        }
        Query& query = queries.emplace_back();
        return line >> query.start >> query.goal >> query.optimal_length && query.optimal_length >= 0;
    });
    if (queries.empty()) throw std::runtime_error(path + ": no queries");
    return queries;
}

Scene read_scene(const std::string& path) {
    Scene scene;
    for_each_line(path, [&](std::istream& line) {
        std::string word;
        line >> word;
        if (word == "target") return bool(line >> scene.targets.emplace_back());
        if (word != "agent") return false;
        Agent& agent = scene.agents.emplace_back();
        return line >> agent.position >> agent.radius >> agent.speed && agent.radius > 0 && agent.speed > 0;
    });
    if (scene.agents.empty() || scene.targets.empty()) throw std::runtime_error(path + ": no agents or no targets");
    if (scene.agents.size() > MAX_AGENTS) throw std::runtime_error(path + ": more than 20,000 agents");
    return scene;
}
