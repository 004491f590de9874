// The crowd benchmark: every agent chases one moving target.
#pragma once

#include "input.h"

// Prints one JSON line. dtCrowd caps its full path searches at 100 iterations a tick for the whole crowd, so the
// distances, which show how far the agents got, belong next to the time.
void run_crowd(const Triangles& triangles, const Scene& scene);
