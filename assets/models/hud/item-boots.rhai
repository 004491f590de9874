// The icon of an item: a pair of boots.
version(1);
floating();
import "lib/gear" as gear;

add(gear::boots().scale(0.4));
