// Three metres of balustraded parapet along X, 0.95 m high.
version(1);
import "lib/town" as town;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(2);
add(masonry::damp([
    crypt::rail(),
    [-0.88, -0.44, 0, 0.44, 0.88].map(|x| masonry::weathered(lathe([[0.1, 0.25], [0.16, 0.4], [0.08, 0.62], [0.12, 0.74]], 6))
        .move(x, 0, 0)),
], 0.5).paint(town::WET_STONE));
add(footprint(3, 0.7));
