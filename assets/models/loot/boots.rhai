// A pair of boots, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::boots().scale(0.95).turn(-55, 0, 0).move(0, 0.3, 0));
