// The icon of an item: a gold ring with a ruby.
version(1);
floating();
import "lib/gear" as gear;

add(gear::ring().scale(0.4));
