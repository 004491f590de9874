// The icon of an item: a breastplate.
version(1);
floating();
import "lib/gear" as gear;

add(gear::armour().scale(0.4));
