// A lake of lava 64 m across. Place it under a floor's middle, with a negative lift.
version(1);
import "lib/crypt" as crypt;

floating();
add(crypt::lake(32.0).paint(crypt::LAVA));
