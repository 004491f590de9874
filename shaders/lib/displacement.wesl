// Subdivides triangles and moves them by a height map.
//
// A point of a triangle is a pair (a, b) with 0 <= b <= a <= 8, and its corners are (0, 0), (8, 0) and (8, 8).
// How finely an edge is cut, and how far its points move, depend on that edge alone. So neighbours always agree.

import package::lib::frame::frame;
import package::lib::maps::{footprint_of, projected_uv, projection_shares, read_map};
import package::lib::scene::{Instance, Material, carried, freedom_of, materials, place_vertex, triangles, unpack_normal, vertices};

const FINEST = 8u;

// Into how many parts an edge is cut: 1, 2, 4 or 8.
fn parts_of_edge(first: vec3f, second: vec3f, freedom: f32) -> u32 {
    let wanted = distance(first, second) / (distance((first + second) * 0.5, frame.detail_eye) * frame.longest_edge);
    return select(1u << u32(clamp(ceil(log2(wanted)), 0.0, 3.0)), 1u, freedom == 0.0);
}

// For the edges where b = 0, where a = 8 and where a = b.
fn parts_of_edges(corners: mat3x3f, freedom: vec3f) -> vec3u {
    return vec3u(
        parts_of_edge(corners[0], corners[1], freedom.x + freedom.y),
        parts_of_edge(corners[1], corners[2], freedom.y + freedom.z),
        parts_of_edge(corners[0], corners[2], freedom.x + freedom.z),
    );
}

fn nearest_cut(along: u32, parts: u32) -> u32 {
    let stride = FINEST / parts;
    return (along + (stride - 1u) / 2u) / stride * stride;
}

// Moves a point onto the grid that the triangle's edges ask for, and returns its share of each corner.
fn shares_of_point(wanted: vec2u, parts: vec3u) -> vec3f {
    let stride = FINEST / max(parts.x, max(parts.y, parts.z));
    var at = wanted / stride * stride;
    if at.y == 0u {
        at.x = nearest_cut(at.x, parts.x);
    } else if at.x == FINEST {
        at.y = nearest_cut(at.y, parts.y);
    } else if at.x == at.y {
        at = vec2u(nearest_cut(at.x, parts.z));
    }
    return vec3f(vec3u(FINEST - at.x, at.x - at.y, at.y)) / f32(FINEST);
}

fn height_at(material: Material, position: vec3f, bulge: vec3f, uv: vec2f, spacing: f32) -> f32 {
    if material.tiles_per_metre == 0.0 {
        return read_map(material.height_map, uv, footprint_of(1.0 / 256.0)).r;
    }
    let footprint = footprint_of(spacing * 0.5 * material.tiles_per_metre);
    let shares = projection_shares(bulge);
    var height = 0.0;
    for (var axis = 0u; axis < 3u; axis++) {
        if shares[axis] > 0.0 {
            height += shares[axis] * read_map(material.height_map, projected_uv(axis, position * material.tiles_per_metre), footprint).r;
        }
    }
    return height;
}

struct DisplacedPoint {
    position: vec3f,
    // This is where it lies on the undivided triangle.
    barycentrics: vec3f,
}

// `index` holds a triangle's number, then four bits each for a and b.
fn displace(index: u32, instance: Instance) -> DisplacedPoint {
    let numbers = triangles[index >> 8u];
    let first = vertices[numbers.x];
    let second = vertices[numbers.y];
    let third = vertices[numbers.z];
    let corners = mat3x3f(
        place_vertex(first, instance, numbers.w).position,
        place_vertex(second, instance, numbers.w).position,
        place_vertex(third, instance, numbers.w).position,
    );
    let freedom = vec3f(freedom_of(first), freedom_of(second), freedom_of(third));
    let shares = shares_of_point(vec2u(index >> 4u, index) & vec2u(15u), parts_of_edges(corners, freedom));
    let position = corners * shares;
    let material = materials[numbers.w];
    if material.displacement == 0.0 {
        return DisplacedPoint(position, shares);
    }
    let bulge = normalize(mat3x3f(unpack_normal(first.bulge), unpack_normal(second.bulge), unpack_normal(third.bulge)) * shares + 1e-6);
    let in_model = mat3x3f(first.position, second.position, third.position) * shares;
    let uv = first.uv * shares.x + second.uv * shares.y + third.uv * shares.z;
    let height = height_at(material, in_model, bulge, uv, distance(position, frame.detail_eye) * frame.longest_edge);
    let rise = (height - 0.5) * material.displacement * dot(freedom, shares);
    return DisplacedPoint(position + carried(instance.world_from_model, bulge) * rise, shares);
}
