// An axe with two bits, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::weapon().scale(1.05).turn(-84, 0, 0).move(0, 0.1, 0));
