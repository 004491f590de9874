// A pool of acid. It has a radius of 1, and a level's pools take its material.
version(1);
floating();

seed(4);
let edge = [];
for step in 0..26 {
    let out = 0.97 + 0.035 * sin(step * 69.2) + jitter(0.02);
    edge.push([sin(step * 360.0 / 26) * out, cos(step * 360.0 / 26) * out]);
}
add(plate(edge, 0.1).turn(90, 0, 0).move(0, 0.01, 0).paint(material("#30480C", #{ snippet: "acid", gathers: 0, roughness: 0.15, emission: "#A8E030", wear: 0 })));
