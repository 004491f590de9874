// Three metres of mortared field wall along X.
version(1);
import "lib/masonry" as masonry;

seed(1);
add(masonry::low_wall([1, 1]));
add([[-1.0, 0.22, 0.3], [0.2, 0.21, 0.3], [0.9, 0.21, -0.3], [-0.4, 0.91, -0.1]].map(|at| masonry::moss(0.36).move(at)));
add(masonry::ivy([[0.9, 0.05, 0.44], [0.8, 0.3, 0.36], [0.95, 0.7, 0.32], [0.8, 0.95, 0.25], [0.6, 0.96, -0.1]], 26, 0.15));
add(footprint(3, 0.7));
