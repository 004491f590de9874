// Three metres of crypt wall along X, between a plinth and a coping. Its mortar takes the level's glow.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
let bricks = material(1, #{ maps: "bricks", tile_m: 3, roughness: 1, displacement_m: 0.08, mortar: 1, wear: 0 });

/// A length of moulding, from the front half of its section.
fn moulding(section, long) {
    let back = section.map(|at| [-at[0], at[1]]);
    back.reverse();
    masonry::weathered(plate(section + back, long, 0.02)).turn(0, 90, 0)
}

add(masonry::damp(gothic::slab(3.0, 2.7, 0.5, 0.45).move(0, 1.65, 0), 1.5).paint(bricks));
add(masonry::damp([
    [-1, 0, 1].map(|x| moulding([[0.39, -0.1], [0.39, 0.3], [0.28, 0.44]], 1.0).move(x, jitter(0.01), jitter(0.01))),
    [-1.125, -0.375, 0.375, 1.125]
        .map(|x| moulding([[0.28, 2.88], [0.39, 2.99], [0.39, 3.08], [0.1, 3.2]], 0.75).move(x, jitter(0.008), jitter(0.012))),
], 0.6).paint(m::CRYPT_STONE));
add(footprint(3, 0.8));
