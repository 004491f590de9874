// From a triangle and a position on it to all that its mesh says of that point.

import package::lib::gbuffer::ACTOR_BIT;
import package::lib::scene::{IS_TWO_SIDED, MeshVertex, extras_index, handedness_of, instances, materials, place_vertex, triangles, unpack_normal, vertex_extras, vertices};

struct MaterialPoint {
    // In the world.
    position: vec3f,
    normal: vec3f,
    // Toward the right and the top of a map that follows the UVs.
    tangent: vec3f,
    bitangent: vec3f,
    to_eye: vec3f,
    // How much of the surface one pixel covers.
    pixel_m: f32,
    // In the mesh as it was made.
    model_position: vec3f,
    model_normal: vec3f,
    model_per_metre: f32,
    uv: vec2f,
    uv_per_metre: f32,
    second_uv: vec2f,
    second_uv_per_metre: f32,
    // The vertices' factor on the colour, and their openness to ambient light.
    shade: vec4f,
    instance: u32,
    material: u32,
    // The triangle in the world, and the point's share of each corner.
    corners: mat3x3f,
    shares: vec3f,
}

fn unpack_shade(packed: u32) -> vec4f {
    let shade = unpack4x8unorm(packed);
    return vec4f(shade.rgb * shade.rgb * 4.0, shade.a);
}

fn unit(direction: vec3f) -> vec3f {
    return direction * inverseSqrt(max(dot(direction, direction), 1e-30));
}

// Fills in what the extras of a triangle's vertices say: the second UVs, and the tangents if the mesh has its own.
// `handedness` is -1 for a mirrored instance.
fn read_extras(point: ptr<function, MaterialPoint>, first: MeshVertex, second: MeshVertex, third: MeshVertex, handedness: f32) {
    let a = vertex_extras[extras_index(first)];
    let b = vertex_extras[extras_index(second)];
    let c = vertex_extras[extras_index(third)];
    let barycentrics = (*point).shares;
    let ab = (*point).corners[1] - (*point).corners[0];
    let ac = (*point).corners[2] - (*point).corners[0];
    let facing = cross(ab, ac);
    let area = max(length(facing), 1e-15);
    let uv_ab = b.second_uv - a.second_uv;
    let uv_ac = c.second_uv - a.second_uv;
    (*point).second_uv = a.second_uv + uv_ab * barycentrics.y + uv_ac * barycentrics.z;
    (*point).second_uv_per_metre = sqrt(abs(uv_ab.x * uv_ac.y - uv_ab.y * uv_ac.x) / area);
    if a.handedness == 0.0 {
        return;
    }

    // The tangent goes into the world as the triangle does, so it need not be skinned again.
    let in_model = mat3x3f(unpack_normal(a.tangent), unpack_normal(b.tangent), unpack_normal(c.tangent)) * barycentrics;
    let model_ab = second.position - first.position;
    let model_ac = third.position - first.position;
    let model_normal = unit(cross(model_ab, model_ac));
    let model_area = max(length(cross(model_ab, model_ac)), 1e-15);
    let along_edges = vec2f(dot(cross(in_model, model_ac), model_normal), dot(cross(model_ab, in_model), model_normal)) / model_area;
    let along_normal = dot(in_model, model_normal) * sqrt(area / model_area) * handedness;
    let tangent = ab * along_edges.x + ac * along_edges.y + facing / area * along_normal;
    (*point).tangent = unit(tangent - (*point).normal * dot(tangent, (*point).normal));
    (*point).bitangent = cross((*point).normal, (*point).tangent) * a.handedness * handedness;
}

// `pixel_width` is that of a pixel one metre from `eye`.
fn point_on_triangle(ids: vec2u, position: vec3f, eye: vec3f, pixel_width: f32) -> MaterialPoint {
    var point: MaterialPoint;
    point.instance = ids.x & ~ACTOR_BIT;
    let instance = instances[point.instance];
    let numbers = triangles[ids.y];
    let first = vertices[numbers.x];
    let second = vertices[numbers.y];
    let third = vertices[numbers.z];
    let a = place_vertex(first, instance, numbers.w);
    let b = place_vertex(second, instance, numbers.w);
    let c = place_vertex(third, instance, numbers.w);

    // Projecting straight onto the triangle also finds the way back from a displaced surface.
    let ab = b.position - a.position;
    let ac = c.position - a.position;
    let facing = cross(ab, ac);
    let area_squared = max(dot(facing, facing), 1e-30);
    let offset = position - a.position;
    let along = vec2f(dot(cross(offset, ac), facing), dot(cross(ab, offset), facing)) / area_squared;
    let loose = vec3f(1.0 - along.x - along.y, along);
    let shares = saturate(loose) / dot(saturate(loose), vec3f(1.0));
    let mapped = select(shares, loose, materials[numbers.w].displacement > 0.0);

    point.position = position;
    point.normal = unit(mat3x3f(unit(a.normal), unit(b.normal), unit(c.normal)) * shares);
    point.to_eye = unit(eye - position);
    point.pixel_m = distance(eye, position) * pixel_width * inverseSqrt(max(abs(dot(unit(facing), point.to_eye)), 0.1));
    point.model_position = mat3x3f(first.position, second.position, third.position) * mapped;
    point.model_normal = unit(mat3x3f(unpack_normal(first.normal), unpack_normal(second.normal), unpack_normal(third.normal)) * shares);
    point.model_per_metre = inverseSqrt(dot(instance.world_from_model.y.xyz, instance.world_from_model.y.xyz));

    let uv_ab = second.uv - first.uv;
    let uv_ac = third.uv - first.uv;
    let uv_area = uv_ab.x * uv_ac.y - uv_ab.y * uv_ac.x;
    point.uv = first.uv + uv_ab * mapped.y + uv_ac * mapped.z;
    point.uv_per_metre = sqrt(abs(uv_area) * inverseSqrt(area_squared));
    point.tangent = unit(ab * uv_ac.y - ac * uv_ab.y) * sign(uv_area);
    point.bitangent = unit(ab * uv_ac.x - ac * uv_ab.x) * sign(uv_area);
    point.shade = unpack_shade(first.shade) * shares.x + unpack_shade(second.shade) * shares.y + unpack_shade(third.shade) * shares.z;
    point.material = numbers.w;
    point.corners = mat3x3f(a.position, b.position, c.position);
    point.shares = shares;

    let handedness = handedness_of(instance.world_from_model);
    if extras_index(first) != 0u {
        read_extras(&point, first, second, third, handedness);
    }
    if (materials[numbers.w].flags & IS_TWO_SIDED) != 0u && dot(facing, point.to_eye) * handedness < 0.0 {
        point.normal = -point.normal;
        point.tangent = -point.tangent;
        point.bitangent = -point.bitangent;
    }
    return point;
}
