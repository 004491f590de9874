// Dug earth, and the grass that creeps back over it.
import "lib/materials" as m;

export const LOAM = material("#5C4C3A", #{ roughness: 1, grain: 0.6, grain_size_m: 0.05, wear: 0.3 });

/// A lump of earth about `wide` across.
fn clod(wide) {
    lathe([[0, -0.4], [0.58, 0], [0, 0.36]], 4).scale(wide * random(0.85, 1.25), wide, wide * random(0.75, 1)).crease(85)
        .turn(random(35, 60), random(0, 360), jitter(25)).paint(global::LOAM).tint(random(0.7, 1.45))
}

/// A grave's mound along Z: a dark core under `count` clods, which get smaller toward its foot.
fn mound(wide, tall, long, count) {
    let parts = [ellipsoid(wide * 0.41, tall, long * 0.45).noise(0.04, 0.16).slice([0, -0.03, 0], [0, -1, 0]).mesh(0.035, 44).crease(20)
        .paint(global::LOAM).tint(0.45)];
    for i in 0..count {
        let out = sqrt((i + 0.5) / count);
        let yaw = i * 137.5;
        parts.push(clod(mix(0.3, 0.19, out) * random(0.8, 1.2))
            .move(wide * 0.44 * out * sin(yaw), tall * sqrt(1 - out * out) * 0.85, long * 0.45 * out * cos(yaw)));
    }
    parts
}

/// Five blades of dry grass.
fn tuft(tall) {
    [0, 1, 2, 3, 4].map(|i| lathe([[0.028, 0], [0, tall * random(0.7, 1.1)]], 3).crease(180).turn(random(15, 45), i * 72 + jitter(25), 0)
        .paint(m::STRAW).tint(mix([1.2, 1.15, 1], [0.6, 0.82, 0.65], random(0, 1))))
}
