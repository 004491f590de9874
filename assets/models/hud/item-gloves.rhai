// The icon of an item: a pair of gauntlets.
version(1);
floating();
import "lib/gear" as gear;

add(gear::gloves().scale(0.39));
