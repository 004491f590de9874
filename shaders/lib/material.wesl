// From a point of a mesh to its surface: maps, grain, mortar, snow and moss, then the material's own snippet.

import package::lib::burning::unburnt;
import package::lib::frame::{frame, solid_noise};
import package::lib::maps::{footprint_of, linear_from_srgb, projected_uv, projection_axes, projection_shares, read_map, uses_second_uv};
import package::lib::point::{MaterialPoint, unit};
import package::lib::scene::{IS_ACTOR, IS_UNLIT, Instance, Material, carried, gathered_on, instances, materials};
import package::lib::surface::Surface;
import package::material_snippets::apply_material;

const SNOW = vec3f(0.84, 0.88, 0.94);
const MOSS = vec3f(0.035, 0.07, 0.012);
const LIGHT_MOSS = vec3f(0.13, 0.19, 0.03);

struct Texels {
    colour: vec3f,
    // What to add to the normal.
    slope: vec3f,
    // Roughness and metalness.
    finish: vec2f,
    emission: vec3f,
    height: f32,
    openness: f32,
}

// These number a material's maps.
const COLOUR_MAP = 0u;
const NORMAL_MAP = 1u;
const SURFACE_MAP = 2u;
const EMISSION_MAP = 3u;
const HEIGHT_MAP = 4u;
const OCCLUSION_MAP = 5u;

// Reads the maps that a material has at one place, and returns them with the others left neutral.
// `first` and `second` each hold one set of UVs, and then its footprint. `slope` is returned in the map's own axes.
fn read_maps_at(material: Material, present: u32, first: vec3f, second: vec3f) -> Texels {
    var texels = Texels(vec3f(1.0), vec3f(0.0), vec2f(1.0), vec3f(1.0), 0.5, 1.0);
    // The maps are read in a loop, so that the shader holds the code for one, and a missing map costs nothing.
    var left = present;
    loop {
        let kind = firstTrailingBit(left);
        var map = select(material.colour_map, material.normal_map, kind == NORMAL_MAP);
        map = select(map, material.surface_map, kind == SURFACE_MAP);
        map = select(map, material.emission_map, kind == EMISSION_MAP);
        map = select(map, material.height_map, kind == HEIGHT_MAP);
        map = select(map, material.occlusion_map, kind == OCCLUSION_MAP);
        let place = select(first, second, uses_second_uv(map));
        let texel = read_map(map, place.xy, place.z).rgb;
        let bump = texel * 2.0 - 1.0;
        texels.colour = select(texels.colour, linear_from_srgb(texel), kind == COLOUR_MAP);
        texels.slope = select(texels.slope, bump * (material.normal_scale / max(bump.z, 0.2)), kind == NORMAL_MAP);
        texels.finish = select(texels.finish, texel.gb, kind == SURFACE_MAP);
        texels.emission = select(texels.emission, linear_from_srgb(texel), kind == EMISSION_MAP);
        texels.height = select(texels.height, texel.r, kind == HEIGHT_MAP);
        texels.openness = select(texels.openness, texel.r, kind == OCCLUSION_MAP);
        continuing {
            left &= left - 1u;
            break if left == 0u;
        }
    }
    return texels;
}

fn read_maps(point: MaterialPoint, material: Material, instance: Instance) -> Texels {
    let has_first = vec3i(material.colour_map, material.normal_map, material.surface_map) >= vec3i(0);
    let has_last = vec3i(material.emission_map, material.height_map, material.occlusion_map) >= vec3i(0);
    let present = dot(vec3u(has_first), vec3u(1u, 2u, 4u)) + dot(vec3u(has_last), vec3u(8u, 16u, 32u));
    if present == 0u {
        return Texels(vec3f(1.0), vec3f(0.0), vec2f(1.0), vec3f(1.0), 0.5, 1.0);
    }
    let is_projected = material.tiles_per_metre > 0.0;
    let shares = select(vec3f(1.0, 0.0, 0.0), projection_shares(point.model_normal), is_projected);
    let uv_per_metre = select(point.uv_per_metre, material.tiles_per_metre * point.model_per_metre, is_projected);
    let footprint = footprint_of(point.pixel_m * uv_per_metre);
    let second = vec3f(point.second_uv, footprint_of(point.pixel_m * point.second_uv_per_metre));
    var sum = Texels();
    // Only the axes that have a share, so that neighbours with different ones still read their maps together.
    var axes_left = dot(vec3u(shares > vec3f(0.0)), vec3u(1u, 2u, 4u));
    loop {
        let axis = min(firstTrailingBit(axes_left), 2u);
        let share = shares[axis];
        var uv = point.uv;
        var axes = mat2x3f(point.tangent, point.bitangent);
        if is_projected {
            uv = projected_uv(axis, point.model_position * material.tiles_per_metre);
            axes = projection_axes(axis);
            axes = mat2x3f(unit(carried(instance.world_from_model, axes[0])), unit(carried(instance.world_from_model, axes[1])));
        }
        let texels = read_maps_at(material, present, vec3f(uv, footprint), second);
        sum.slope += axes * texels.slope.xy * share;
        sum.colour += texels.colour * share;
        sum.finish += texels.finish * share;
        sum.emission += texels.emission * share;
        sum.height += texels.height * share;
        sum.openness += texels.openness * share;
        continuing {
            axes_left &= axes_left - 1u;
            break if axes_left == 0u;
        }
    }
    return sum;
}

// Lays moss, then snow. Each starts in hollows that face up, and spreads in drifts as its amount grows.
fn gather(bare: Surface, point: MaterialPoint, amounts: vec2f, height: f32) -> Surface {
    var surface = bare;
    let drifts = solid_noise(point.position * 0.9) * 0.6 + solid_noise(point.position.yzx * 3.7) * 0.4;
    let fine = solid_noise(point.position.zxy * 19.0) - 0.5;
    let upward = smoothstep(0.1, 0.95, mix(point.normal.y, bare.normal.y, 0.4));
    let hold = upward * (0.85 + (0.5 - height) * 0.4 + (1.0 - bare.openness) * 0.3);
    let depth = amounts * hold - drifts.xy * 0.8 + fine.xy * vec2f(0.06, 0.22) - 0.04;
    let cover = smoothstep(vec2f(0.0), vec2f(0.07, 0.14), depth) * saturate(amounts * 20.0);

    surface.albedo = mix(surface.albedo, mix(MOSS, LIGHT_MOSS, saturate(depth.y * 1.6 + fine.z)), cover.y);
    surface.albedo = mix(surface.albedo, SNOW * (0.9 + drifts.z * 0.2), cover.x);
    let covered = max(cover.x, cover.y);
    let lumps = (drifts.zxw - 0.5) * 2.2 + fine.zxw * mix(1.0, 0.4, cover.x);
    surface.normal = normalize(mix(surface.normal, point.normal * 0.5 + vec3f(lumps.x, 1.3, lumps.z), covered));
    surface.roughness = mix(mix(surface.roughness, 1.0, cover.y), 0.55, cover.x);
    surface.openness = mix(surface.openness, 1.0, cover.x * 0.6);
    surface.metallic *= 1.0 - covered;
    surface.emission *= 1.0 - covered;
    return surface;
}

fn surface_of(point: MaterialPoint) -> Surface {
    let material = materials[point.material];
    let instance = instances[point.instance];
    let texels = read_maps(point, material, instance);

    var grain = vec4f(0.0);
    var glow = 1.0;
    if material.grain > 0.0 || material.emission_cover < 1.0 {
        let at = point.model_position * material.grains_per_metre;
        let coarse = solid_noise(at) - 0.5;
        // Turned against the first, so that neither shows its grid.
        grain = coarse * 0.6 + (solid_noise(at.yzx * 2.3 + at.zxy * vec3f(1.7, -1.7, 1.7)) - 0.5) * 0.5;
        if material.emission_cover < 1.0 {
            let patchy = saturate((material.emission_cover * 0.9 - 0.45 - grain.z) * 4.0 + 0.2);
            glow = patchy * patchy * (0.75 + 0.25 * sin(frame.seconds * 3.0 + coarse.x * 14.0));
        }
    }
    let slope = grain.xyz * material.grain * 0.9 + texels.slope;
    var surface = Surface(
        saturate(material.colour * point.shade.rgb * texels.colour * (1.0 + grain.w * material.grain * 1.4)),
        point.shade.a * mix(1.0, texels.openness, material.occlusion_strength),
        normalize(point.normal + slope - point.normal * dot(slope, point.normal)),
        saturate(material.roughness * texels.finish.x + grain.x * material.grain * 0.5),
        material.emission * texels.emission * glow,
        material.metallic * texels.finish.y,
        (instance.flags & IS_ACTOR) != 0u,
        material.is_reflective != 0u,
        (material.flags & IS_UNLIT) != 0u,
    );
    if material.mortar > 0.0 {
        let heat = solid_noise(point.position * 0.55 + vec3f(0.0, -frame.seconds * 0.3, 0.0)).x;
        let deep = 1.0 - smoothstep(0.12, 0.42, texels.height);
        surface.emission += frame.mortar_colour * (material.mortar * deep * deep * (0.015 + heat * heat * smoothstep(0.4, 0.75, heat) * 2.5));
    }
    let amounts = gathered_on(instance) * material.gathers;
    if any(amounts > vec2f(0.0)) {
        surface = gather(surface, point, amounts, texels.height);
    }
    if material.snippet != 0u {
        surface = apply_material(material.snippet, point, surface);
    }
    let kept = 1.0 - unpack4x8unorm(instance.flags).y;
    // An actor darkens toward the ground, which stands it there and lifts its head from a crowd.
    let above_feet_m = point.position.y - instance.world_from_model.y.w;
    surface.albedo *= kept * select(1.0, mix(0.4, 1.0, smoothstep(0.0, 0.6, above_feet_m)), surface.is_actor);
    surface.emission *= kept * kept * kept;
    if instance.burnt > 0.0 {
        let left = unburnt(point.model_position, instance.burnt);
        surface.albedo *= smoothstep(0.03, 0.16, left);
        surface.emission += instance.ember * (1.0 - smoothstep(0.0, 0.06, left));
    }
    // An actor keeps its form in a flash: it glows by its own colours, and at its edges.
    let edge = 1.0 - saturate(dot(surface.normal, point.to_eye));
    surface.emission += instance.flash * select(vec3f(1.0), surface.albedo * surface.openness * 1.5 + edge * edge * 1.5, surface.is_actor);
    return surface;
}
