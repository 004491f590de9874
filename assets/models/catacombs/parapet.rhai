// Three metres of parapet along X, 0.9 m high: a little round arcade under a flat coping.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(7);
add([
    crypt::footing(3.1, 0.7),
    crypt::string_course([[0.34, -0.15], [0.34, 0.1], [0.26, 0.18]], 3).tint(0.8),
    [-1.0, 0.0, 1.0].map(|x| burial::round_arch(0.3, 0.48, 0.36, 5).move(x, 0.3, 0)).tint(0.8),
    [-1.45, -0.5, 0.5, 1.45].map(|x| masonry::ashlar(0.34, 0.62, 0.3).move(x, 0.46, 0)).tint(0.65),
    crypt::string_course([[0.22, 0.74], [0.29, 0.8], [0.27, 0.9]], 4).tint(0.85),
].paint(burial::TUFF));
add(footprint(3, 0.7));
