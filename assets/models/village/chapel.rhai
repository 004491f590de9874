// A roofless chapel, 6 by 9 m, burning within. Its belled gable faces +Z.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(11);
let size = [1.05, 0.52, 0.6];

fn buttress(tall) {
    [
        masonry::stone([0.7, 1.1, 1.0]).move(0, 0.35, 0.45),
        masonry::stone([0.6, tall * 0.4, 0.8]).move(0, 0.85 + tall * 0.2, 0.36),
        masonry::weathered(plate([[0, 0], [0.7, 0], [0.62, tall * 0.2], [0, tall * 0.55]], 0.55, 0.05))
            .turn(0, -90, 0).move(0, 0.82 + tall * 0.4, 0),
    ]
}

let rose = [lathe([[0.62, -0.38], [0.92, -0.36], [0.92, 0.36], [0.62, 0.38], [0.62, -0.38]], 12).tint(1.2),
    [0, 30, 60, 90, 120, 150].map(|yaw| block([1.3, 0.72, 0.05]).turn(0, yaw, 0)).tint(0.5),
    [0.17, 0.44].map(|radius| lathe([[radius - 0.06, 0.3], [radius, 0.3], [radius - 0.03, 0.39], [radius - 0.06, 0.3]], 12)).tint(0.5)];
add(masonry::damp([
    [
        masonry::wall(6.6, [3.6, 5.3, 7.0, 5.0, 2.6], size, [[0, 0.9, -1, 1.8]]),
        rose.turn(90, 0, 0).move(0, 4.85, 0),
        masonry::arch(0.45, 6.3, 7.4, 0.3, 0.6),
        [block([0.17, 1.0, 0.17], 0.03), block([0.62, 0.17, 0.16], 0.03).move(0, 0.15, 0)].turn(0, 0, -7).move(0.05, 8.85, 0),
        [buttress(2.8), block([0.46, 1.3, 0.46], 0.04).move(0, 2.9, 0.3), gothic::pinnacle(0.54, 1.3).move(0, 3.5, 0.3)].move(2.3, 0, 0.2).both(),
        [plate([[0, 0], [1.5, -1.25], [1.5, -1.0], [0, 0.28]], 0.3, 0.04).move(0, 3.75, 0.42), lathe([[0.17, 0], [0.1, 0.3], [0.1, 2.3], [0.19, 2.55]], 6).move(1.38, 0, 0.44)].both(),
        masonry::stone([2.8, 0.3, 1.0]).move(0, 0, 0.7),
    ].move(0, 0, 4.5),
    [
        masonry::wall(8.4, [2.4, 3.6, 4.3, 4.3, 4.0], size, [[-1.4, 0.5, 1.3, 2.6], [2.0, 0.5, 1.3, 2.6]]),
        [-3.4, 0.3].map(|x| buttress(2.2).move(x, 0, 0.2)),
    ].move(0, 0, 3).turn(0, -90, 0),
    [
        masonry::wall(8.4, [2.9, 1.6, 0.6, 0.5, 1.5, 2.3], size, []),
        [-3.4, 3.4].map(|x| buttress(1.4).move(x, 0, 0.2)),
        masonry::rubble(1.5, 13, 0.85).move(0.2, 0.05, 0),
    ].move(0, 0, 3).turn(0, 90, 0),
    masonry::wall(6.6, [2.6, 4.6, 5.4, 4.0, 2.0], size, [[0, 0.7, 1.3, 2.9]]).move(0, 0, -4.5),
    [masonry::stone([1.5, 1.0, 0.7]).move(0, 0.4, 0), masonry::stone([1.9, 0.2, 1.0]).move(0, 0.98, 0)].move(0, 0, -3.2),
], 1.5).paint(m::STONE).fade([0, 1.5, 0], [0, 6, 0], 0.65));
add(masonry::ivy([[-1.8, 0.2, 4.9], [-1.65, 1.3, 4.88], [-1.85, 2.4, 4.88], [-1.6, 3.4, 4.88]], 40, 0.25));
add([0, 1, 2].map(|i| timber::brand([-0.8 + i * 0.24, 0, 4.45 - i * 0.1], [-0.8 + i * 0.25, 2.3 - i * 0.5, 4.45 - i * 0.1], 0.22)));
add(lathe([[0.6, -0.32], [0.6, 0.32]], 12).scale(1.05, 1, 1.05).turn(90, 0, 0).move(0, 4.85, 4.5).paint(m::FIRELIT));
add(lathe([[0.36, 0], [0.33, 0.08], [0.23, 0.24], [0.19, 0.55], [0.1, 0.65], [0.04, 0.67], [0.04, 0.9]], 10).move(0, 7.1, 4.5).paint(m::BRONZE));

add([
    timber::ash_bed(5.6, 8.4),
    timber::brand([-3, 4.1, 2.0], [0.9, 0.2, 0.6], 0.3),
    timber::brand([-3, 4.0, -0.4], [-0.4, 6.0, -0.4], 0.26),
    timber::brand([-3, 4.0, 3.2], [-0.9, 5.6, 3.2], 0.26),
    timber::brand([3.1, 1.8, -2.2], [-1.2, 0.2, -0.6], 0.28),
    timber::brand([1.8, 0.1, 3.2], [-0.8, 0.9, -1.8], 0.26),
]);
add([timber::blaze(1).move(0, 0.2, 0.2), fire(0.6, 1.6).move(-1.2, 0.1, 2.6), lamp("#FF8A30", 7, 8, 0.4).move(0, 1.4, 6.4)]);
add([footprint(6.7, 9.7), footprint(1.0, 8).move(-3.7, 0, 0), footprint(1.0, 8).move(3.7, 0, 0), footprint(0.8, 1.1).move(2.3, 0, 5.2).both()]);
