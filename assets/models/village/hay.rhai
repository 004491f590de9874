// A haycock round its pole, singed on one side, with a fork left in it.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(6);
let hay = [lathe([[0.72, -0.15], [0.68, 0.4], [0.45, 0.9], [0, 1.25]], 9).paint(m::THATCH)];
for tier in [[0.66, 0.55, 0.86, -0.06, 52], [0.45, 0.92, 0.78, 0.3, 46], [0.2, 1.2, 0.64, 0.64, 34], [0.03, 1.36, 0.38, 0.98, 18]] {
    for i in 0..tier[4] {
        let top = [0, tier[1], tier[0] - 0.04];
        let tip = [jitter(0.15), tier[3] + jitter(0.16), tier[2] + jitter(0.05)];
        hay.push(tube([top + [0], plus(mix(top, tip, 0.5), [0, 0.04, 0.04]) + [0.06, 0.04], tip + [0]], 3).crease(180)
            .turn(0, (i + jitter(0.3)) * 360.0 / tier[4], 0).paint(m::STRAW).tint([1.3, 1.15, 0.9]).tint(random(0.8, 1.1)));
    }
}
for i in 0..36 {
    hay.push(timber::wisp(random(0.3, 0.5)).turn(0, jitter(70), 0).move(0, 0.03, random(0.8, 1.05)).turn(0, i * 10, 0));
}
add(hay.fade([-0.1, 0.6, 0], [-0.8, 0.4, -0.1], 0.2));
add([lathe([[0.045, 1], [0.035, 1.75]], 5).paint(m::WOOD_Y), lathe([[0.13, 1.26], [0.11, 1.33]], 6).paint(m::CHAR)]);
add([
    lathe([[0.025, 0.3], [0.025, 1.4]], 5).paint(m::WOOD_Y).tint(1.6),
    [-0.1, 0.0, 0.1].map(|x| tube([[0, 0.34, 0, 0.02], [x, 0.24, 0, 0.018], [x, -0.1, 0, 0.008]], 3)).paint(m::IRON),
].turn(38, 50, 0).move(0.42, 0.65, 0.35));
add(footprint(0.8));
