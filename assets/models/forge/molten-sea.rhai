// Lava under the whole forge. It runs from 40 m before its origin to 380 m toward -X and -Z, and needs a negative lift.
version(1);
import "lib/crypt" as crypt;

floating();
add(block([60, 0.2, 60]).move(10, -0.1, 10).repeat(7, [-60, 0, 0]).repeat(7, [0, 0, -60]).paint(crypt::LAVA));
