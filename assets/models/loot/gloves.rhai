// A pair of gauntlets, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::gloves().scale(0.9).turn(-82, 0, 0).move(0, 0.16, 0));
