// A breastplate, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::armour().scale(1).turn(-75, 0, 0).move(0, 0.2, 0));
