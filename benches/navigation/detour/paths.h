// The path query benchmark.
#pragma once

#include "input.h"

// Prints one JSON line. `prepare_ms` covers merging and building the tile, but not reading the file.
void run_paths(const Triangles& triangles, const std::vector<Query>& queries);
