// A toothed wheel of iron and bronze 4 m across, let into the floor, with a hammer at its hub.
version(1);
import "lib/crypt" as crypt;

seed(8);
let brass = material("#6A5840", #{ metallic: 0.4, roughness: 0.55, grain: 0.7, grain_size_m: 0.2, wear: 0.7 });
add(lathe([[1.7, -0.03], [1.7, 0.04], [0.9, 0.042], [0, 0.042]], 24).crease(30).paint(crypt::BLACK_IRON));
add([
    crypt::band(1.55, 1.8, 0.07, 32),
    crypt::band(0.95, 1.05, 0.065, 24),
    plate([[-0.2, 1.76], [0.2, 1.76], [0.12, 2.1], [-0.12, 2.1]], 0.1, 0.02).turn(90, 0, 0).move(0, 0.015, 0).around(16),
    lathe([[0.07, 0.04], [0.04, 0.07]], 6).move(0, 0, 1.3).around(16),
    plate([[-0.07, 0.75], [0.07, 0.75], [0.07, -0.18], [0.3, -0.18], [0.52, -0.1], [0.52, -0.62], [0.3, -0.54], [-0.3, -0.54],
        [-0.52, -0.62],
        [-0.52, -0.1], [-0.3, -0.18], [-0.07, -0.18]], 0.1, 0.02).turn(90, 0, 0).move(0, 0.02, 0),
].paint(brass));
