// Benchmarks Detour's path queries and crowd. With Debian's librecast-dev installed, build it by:
//   g++ -std=c++17 -O2 -Wall -Wextra -I/usr/include/recastnavigation *.cpp -lDetour -lDetourCrowd -o OUT
#include <cstdio>
#include <stdexcept>

#include "crowd.h"
#include "paths.h"

int main(int argc, char** argv) {
    try {
        const std::string command = argc == 4 ? argv[1] : "";
        if (command == "paths") {
            run_paths(read_obj(argv[2]), read_queries(argv[3]));
        } else if (command == "crowd") {
            run_crowd(read_obj(argv[2]), read_scene(argv[3]));
        } else {
            throw std::runtime_error("expected `paths MESH.obj QUERIES.tsv` or `crowd MESH.obj SCENE.tsv`");
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
