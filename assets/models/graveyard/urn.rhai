// A funerary urn that breaks into shards.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
let clay = material("#786450", #{ roughness: 0.5, grain: 0.35, grain_size_m: 0.12, wear: 0 });
let profile = [[0.1, 0.13], [0.2, 0.26], [0.28, 0.44], [0.3, 0.58], [0.24, 0.7], [0.14, 0.76], [0.19, 0.85]];
joint("root", "", [0, 0.05, 0]);
add([masonry::stone([0.44, 0.22, 0.44]).move(0, -0.04, 0).paint(m::GRAVE_STONE), lathe([[0.18, 0.06], [0.16, 0.1], [0.09, 0.16]], 10).paint(clay).tint(0.6)]);
// Each row is skewed by its own angle, so that the shards have jagged sides that still meet.
let skews = [0, 9, -7, 6, -8, 5, 0];
for i in 0..5 {
    for tier in [[0, 1, 2, 3], [3, 4, 5, 6]] {
        let name = `shard${i}_${tier[0]}`;
        let middle = profile[tier[2]];
        joint(name, "root", [middle[0] * sin(i * 72 + 36), middle[1], middle[0] * cos(i * 72 + 36)]);
        let rows = tier.map(|row| [0, 24, 48, 72].map(|yaw| [profile[row][0] * sin(yaw + skews[row]), profile[row][1], profile[row][0] * cos(yaw + skews[row])]));
        let shard = [sheet(rows, 0.03).paint(clay).tint(random(0.88, 1.05)).fade([0, 0.55, 0], [0, 0.1, 0], 0.45)];
        if tier[0] == 3 { shard.push(tube(rows[0].map(|at| at + [0.036]), 3).paint(m::VERDIGRIS)); }
        if tier[0] == 3 && i % 2 == 0 && i < 4 {
            shard.push(tube(curve([[0, 0.62, 0.28, 0.03], [0, 0.76, 0.37, 0.028], [0, 0.85, 0.29, 0.026], [0, 0.8, 0.16, 0.026]], 5), 4).turn(0, 18 + i * 18, 0).paint(m::VERDIGRIS));
        }
        add(shard.turn(0, i * 72, 0).bind(name));
    }
}
joint("lid", "root", [0, 0.9, 0]);
add(lathe([[0.21, 0.84], [0.21, 0.87], [0.12, 0.94], [0.035, 0.97], [0.06, 1.02], [0, 1.08]], 10).crease(30).paint(m::VERDIGRIS).bind("lid"));
add(breakable(0.33));
