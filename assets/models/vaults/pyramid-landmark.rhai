// A cone of skulls 3 m wide on a stepped base, tipped with an emerald crystal.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(3);
add([gothic::course(1.1, 1.65, -0.1, 0.3, 10), gothic::octagon([[1.4, 0.2], [1.4, 0.42]])].paint(crypt::VAULT_STONE));
add(lathe([[1.15, 0.4], [0.1, 2.4]], 10).paint(m::HOLLOW));
add([0, 1, 2, 3, 4, 5].map(|row| crypt::skull_ring(1.15 - row * 0.18, 18 - row * 3 + row / 4, 0.44).turn(0, row * 11, 0)
    .move(0, 0.6 + row * 0.34, 0)));
add([crypt::shards(0.9, 5).move(0, 2.35, 0).paint(crypt::EMERALD), crypt::glow("#20D880", 6, 8).move(0, 4, 0), footprint(1.6)]);
