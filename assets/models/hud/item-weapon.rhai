// The icon of an item: an axe with two bits.
version(1);
floating();
import "lib/gear" as gear;

add(gear::weapon().scale(0.39));
