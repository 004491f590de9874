// The icon of an item: a rayed amulet on its beads.
version(1);
floating();
import "lib/gear" as gear;

add(gear::amulet().scale(0.4));
