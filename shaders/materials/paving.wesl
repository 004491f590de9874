// The ground's stones: layered, pitted and cracked, with grime in their hollows. U differs from stone to stone.

import package::lib::frame::solid_noise;
import package::lib::ground::wetted;
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn paving(point: MaterialPoint, given: Surface) -> Surface {
    let at = vec3f(point.position.xz, point.uv.x * 97.0 + point.position.y);
    let broad = solid_noise(at * 2.3) - 0.5;
    let middle = solid_noise(at.yxz * 6.7 + broad.xyz * 1.4) - 0.5;
    let fine = solid_noise(vec3f(at.x + at.y, at.x - at.y, at.z) * 17.0) - 0.5;
    let stains = solid_noise(vec3f(point.position.xz * 0.8 + middle.xy * 0.35, 3.0));

    // A layer has flaked off here and there, and leaves a lip.
    let layer = broad.x + middle.x * 0.4 + fine.x * 0.12 - 0.1;
    let flaked = smoothstep(0.0, 0.035, layer);
    let lip = flaked * (1.0 - flaked) * 4.0;
    let crack = saturate(1.0 - abs(broad.y + middle.y * 0.22) * 55.0) * smoothstep(0.08, 0.22, broad.z);
    let grime = smoothstep(0.52, 0.8, stains.x + fine.y * 0.3 + (1.0 - given.openness) * 0.3);

    var surface = given;
    surface.albedo *= (1.0 + broad.w * 0.3 + middle.w * 0.3 + fine.w * 0.26) * (1.0 - flaked * 0.16) * (1.0 - crack * 0.7);
    surface.albedo = mix(surface.albedo, surface.albedo * vec3f(0.55, 0.53, 0.42), grime);
    let slope = middle.zw * 0.2 + fine.xz * 0.2 + (broad.zw + middle.yz) * lip * 0.9;
    surface.normal = normalize(given.normal + vec3f(slope.x, 0.0, slope.y));
    surface.openness *= 1.0 - crack * 0.6 - lip * 0.15;
    surface.roughness = saturate(given.roughness - 0.08 + flaked * 0.15 + grime * 0.3 + fine.z * 0.2);
    return wetted(surface, point, 0.7 - flaked * 0.5, middle.x);
}
