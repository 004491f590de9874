// An open iron vat of acid, 2 m across and 1.3 m high.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(8);
add(masonry::damp(gothic::course(0.7, 1.12, -0.1, 0.25, 9), 0.4).paint(crypt::SLIMY_STONE));
add(lathe([[0.7, 0.2], [0.95, 0.55], [0.95, 1.15], [1.04, 1.2], [1.04, 1.3], [0.82, 1.3], [0.8, 1]], 14).crease(35).paint(crypt::RUST));
add([goods::hoop(0.99, 0.7, 0.12, 14), block([0.12, 0.7, 0.1], 0.02).move(0, 0.85, 0.97).around(7)].paint(m::VERDIGRIS));
add([lathe([[0.83, 1], [0.83, 1.14]], 14).paint(crypt::ACID), crypt::bars(1.5, 1.5, 4, 0.07).move(0, -0.75, 0).turn(90, 0, 0)
    .move(0, 1.3, 0).paint(crypt::BLACK_IRON), footprint(1.05)]);
