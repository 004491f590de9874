// A horned helm, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::helm().scale(0.95).turn(-35, 0, 0).move(0, 0.33, 0));
