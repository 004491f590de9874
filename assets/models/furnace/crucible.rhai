// A pot of molten metal slung between two iron trestles, with ingots at its foot.
version(1);
import "lib/crypt" as crypt;
import "lib/materials" as m;

seed(5);
add([
    lathe([[0.3, 0.3], [0.58, 0.55], [0.68, 1.0], [0.66, 1.35], [0.78, 1.4], [0.78, 1.52], [0.6, 1.52], [0.56, 1.3]], 12).crease(35),
    crypt::band(0.62, 0.73, 1.05, 12),
    tube([[-1.1, 1.15, 0, 0.08], [1.1, 1.15, 0, 0.08]], 6),
    plate([[-0.6, 0], [-0.38, 0], [0, 0.7], [0.38, 0], [0.6, 0], [0.16, 1.35], [-0.16, 1.35]], 0.16, 0.03).turn(0, 90, 0)
        .move(0.92, 0, 0).both(),
    [crypt::band(0.3, 0.4, 0.05, 10), block([0.7, 0.06, 0.06]).around(2), block([0.06, 0.06, 0.7])].turn(0, 0, 90).move(1.12, 1.15, 0),
].paint(crypt::BLACK_IRON).tint(1.3));
add(lathe([[0.59, 1.3], [0.59, 1.42], [0, 1.43]], 12).paint(m::FIRELIT));
add([[0.2, 0.07, 0.75, 10], [-0.3, 0.07, 0.72, -15], [-0.05, 0.21, 0.72, 30]]
    .map(|at| block([0.44, 0.14, 0.2], 0.035).turn(0, at[3], 0).move(at[0], at[1], at[2])).paint(m::BRONZE));
add([crypt::glow("#FF9440", 7, 8).move(0, 2.3, 0.5), footprint(2.1, 1.3)]);
