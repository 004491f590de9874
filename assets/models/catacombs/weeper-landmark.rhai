// The Weeper, whose tears are lava.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;

seed(16);
add([burial::weeper(crypt::LAVA), lamp("#FF7A30", 26, 12, 0.25).move(0, 3.4, 2.6)]);
