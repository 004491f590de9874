// A bare, crooked tree about 5 m tall.
version(1);
import "lib/materials" as m;

seed(14);

/// A limb that grows up from the origin and forks `forks` more times.
fn bough(long, radius, forks) {
    let tip = if forks == 0 { 0.008 } else { radius * 0.6 };
    let crook = long * 0.13;
    let end = [jitter(crook), long, jitter(crook)];
    let knee = [jitter(crook), long * 0.5, jitter(crook)];
    let parts = [tube(curve([[0, -radius, 0, radius], knee + [mix(radius, tip, 0.55)], end + [tip]], 3 + forks), 4 + forks).crease(100)];
    if forks > 0 {
        let yaw = random(0, 360);
        parts.push(bough(long * 0.78, tip, forks - 1).turn(random(15, 30), yaw, 0).move(end));
        parts.push(bough(long * 0.62, tip * 0.8, forks - 1).turn(random(40, 60), yaw + 180, 0).move(end));
        parts.push(bough(long * 0.5, tip * 0.6, 0).turn(random(45, 70), yaw + 90, 0).move(knee));
    }
    parts
}

add([
    tube(curve([[0, -0.3, 0, 0.5], [0.02, 0.4, 0, 0.33], [0.2, 1.2, 0.05, 0.27], [0.08, 1.9, -0.05, 0.27], [-0.05, 2.4, 0, 0.17]], 8), 8),
    [0, 1, 2, 3, 4].map(|i| tube([[0, 0.55, 0.1, 0.17], [0, 0.13, 0.42, 0.16], [jitter(0.15), 0.02, 0.8, 0.09], [jitter(0.3), -0.12, 1.25, 0.03]], 5)
        .turn(0, i * 72 + jitter(18), 0)),
    bough(1.35, 0.18, 2).turn(12, -60, 0).move(-0.04, 2.35, 0),
    bough(1.35, 0.17, 2).turn(52, 80, 0).move(0.15, 1.8, 0),
    bough(1.1, 0.14, 2).turn(58, 215, 0).move(0.05, 2.0, -0.05),
    bough(0.9, 0.11, 1).turn(65, -25, 0).move(0.15, 1.4, 0.1),
].paint(m::BARK).fade([0, 1, 0], [0, 4.5, 0], 1.5));
add(footprint(0.5));
