// A ring of kerb 44 m across that holds a lake of acid. Place it at the lake's level.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(2);
add(gothic::course(21.2, 22.6, -1, 0.8, 56).paint(crypt::SLIMY_STONE).tint(0.8));
