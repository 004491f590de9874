// Three metres of charred, sharpened stakes along X, with a few set aslant toward +Z.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(5);
for i in 0..13 {
    let burnt = i == 4 || i == 8 || i == 9;
    let tall = if burnt { random(0.8, 1.15) } else { random(1.5, 1.95) };
    let radius = random(0.11, 0.135);
    add([
        tube([[0, -0.15, 0, radius], [jitter(0.02), tall * 0.45, 0, radius], [0, tall - 0.3, 0, radius * 0.9]], 6).crease(50)
            .paint(m::WOOD_Y).tint(random(0.8, 1.4)).fade([0, 0.3, 0], [0, tall * 0.8, 0], 0.35),
        tube([[0, tall - 0.3, 0, radius * 0.9], [jitter(0.03), tall + 0.05, 0, 0.015]], 6).crease(20)
            .paint(if burnt { m::SMOULDER } else if i % 4 == 2 { m::HEARTWOOD } else { m::CHAR }),
    ].turn(jitter(4), random(0, 60), jitter(3)).move((i - 6) * 0.23, 0, jitter(0.03)));
}
add([timber::beam([-1.5, 0.5, 0.15], [1.5, 0.56, 0.15], 0.13), timber::beam([-1.5, 1.2, 0.15], [0.2, 1.12, 0.15], 0.12)]);
for x in [-1.05, -0.1, 1.0] {
    add([
        lathe([[0.075, 0], [0.07, 1.0]], 6).paint(m::WOOD_Y),
        lathe([[0.07, 1.0], [0.01, 1.3]], 6).crease(20).paint(m::HEARTWOOD).tint(0.7),
    ].turn(random(32, 40), jitter(12), 0).move(x, -0.12, -0.12));
    add([-35, 35].map(|roll| block([0.05, 0.26, 0.17]).turn(0, 0, roll).move(x + 0.25, 0.53, 0.16)).paint(m::SACKING));
}
add(ellipsoid(1.5, 0.2, 0.4).noise(0.05, 0.25).mesh(0.06, 90).move(0, -0.03, 0).paint(m::EARTH));
add(footprint(3, 0.7).move(0, 0, 0.1));
