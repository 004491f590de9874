// A rayed amulet on its beads, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::amulet().scale(0.9).turn(-86, 0, 0).move(0, 0.09, 0));
