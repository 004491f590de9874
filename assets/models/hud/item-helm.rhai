// The icon of an item: a horned helm.
version(1);
floating();
import "lib/gear" as gear;

add(gear::helm().scale(0.4));
