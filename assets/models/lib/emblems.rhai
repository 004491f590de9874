// What the HUD's icons and crests share: bright metals, strokes of light, and a skull.
import "lib/ornament" as ornament;

export const GOLD = material("#D09840", #{ metallic: 1, roughness: 0.38, wear: 0.6 });
export const KEEN = material("#E4E6EA", #{ metallic: 0.5, roughness: 0.35, wear: 0, emission: "#FFF0D8", glow: 0.15 });
export const IVORY = material("#F0E4CA", #{ roughness: 0.6, wear: 0.3, emission: "#FFE8C8", glow: 0.1 });

fn light(colour, glow) { material("#000000", #{ emission: colour, glow: glow }) }

/// A stroke about the origin from one angle and radius to another. It swells through `halves`, its half widths.
fn sweep(angles, radii, halves) {
    let points = [];
    for (half, i) in curve(halves.map(|half| [half, 0]), 15) {
        let angle = mix(angles[0], angles[1], i / 14.0);
        let radius = mix(radii[0], radii[1], i / 14.0);
        points.push([cos(angle) * radius, sin(angle) * radius, max(half[0], 0)]);
    }
    ornament::moulding(points, [[-1, 0], [0, 0.5], [1, 0]], 0)
}

/// A ridged spike that points up from the origin.
fn ray(half, long) { ornament::moulding([[0, 0, half * 0.5], [0, long * 0.25, half], [0, long, 0]], [[-1, 0], [0, 0.6], [1, 0]], 0) }

/// A fanged skull with embers for eyes, about 1 wide.
fn skull() {
    let skull = union([
        ellipsoid(0.46, 0.38, 0.38).move(0, 0.16, 0),
        capsule([0, 0.12, 0.35], [0, 0.46, 0.16], 0.05),
        capsule([0.07, 0.06, 0.36], [0.38, 0.2, 0.26], 0.075).both(),
        capsule([0.41, -0.14, 0.17], [0.18, -0.24, 0.3], 0.085).both(),
        box([0.44, 0.34, 0.4], 0.12).move(0, -0.28, 0.16),
    ], 0.07)
        .cut(ellipsoid(0.16, 0.115, 0.36).turn(0, 0, 20).move(0.215, -0.02, 0.36).both(), 0.025)
        .cut(capsule([0, -0.15, 0.38], [0.035, -0.28, 0.36], 0.035, 0.06).both(), 0.02)
        .noise(0.012, 0.12).mesh(0.025, 1100);
    let bone = material("#7C7464", #{ metallic: 1, roughness: 0.45, wear: 1 });
    [
        skull.paint(bone).fade([0, 0, 0.3], [0, 0, 0], 0.3),
        ellipsoid(0.13, 0.09, 0.05).mesh(0.02, 40).turn(0, 0, 20).move(0.215, -0.02, 0.16).paint(ornament::SOOT).both(),
        ornament::lozenge(0.06, 0.05).move(0.2, -0.03, 0.22)
            .paint(material("#401008", #{ emission: "#FF4820", glow: 0.6 })).both(),
        [ornament::lozenge(0.055, 0.14).move(0.055, -0.46, 0.35), ornament::lozenge(0.06, 0.21).move(0.175, -0.47, 0.33)].paint(bone).both(),
    ]
}
