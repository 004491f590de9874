// Three metres of spiked iron railing on a stone kerb, along X.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
add(masonry::damp(masonry::spans(-1.5, 1.5, 4).map(|span| masonry::moulding([[0.24, -0.15], [0.24, 0.24], [0.13, 0.36]], span[1]).move(span[0], jitter(0.012), jitter(0.01))), 0.4)
    .paint(m::GRAVE_STONE));
for i in 0..12 {
    let bent = i == 8;
    add(gothic::spike(if i % 2 == 0 { 1.2 } else { 1.02 }).turn(if bent { 16.0 } else { jitter(1.5) }, 0, if bent { -7.0 } else { jitter(1.5) }).move(i * 0.25 - 1.375, 0.3, 0)
        .tint(mix([1, 1, 1], [1.5, 0.9, 0.6], random(0, 0.8))));
    if i % 2 == 0 && !bent { add(gothic::ring(0.09).move(i * 0.25 - 1.25, 0.93, 0)); }
}
add([0.5, 0.81, 1.05].map(|y| block([3, 0.045, 0.06], 0.01).move(0, y, 0)).paint(m::IRON));
add(masonry::ivy([[-0.5, 0.08, 0.28], [-0.7, 0.38, 0.16], [-0.85, 0.7, 0.06], [-0.6, 1.08, 0.05]], 24, 0.14));
add([masonry::moss(0.3).move(0.6, 0.35, 0.04), footprint(3, 0.5)]);
