// Builds a one-tile Detour navigation mesh from flat triangles.
#pragma once

#include <DetourNavMesh.h>

#include <memory>

#include "input.h"

struct Mesh {
    std::unique_ptr<dtNavMesh> nav;
    int polygons;
};

Mesh build_mesh(const Triangles& triangles);
