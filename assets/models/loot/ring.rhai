// A gold ring with a ruby, lying on the ground, larger than life so that it reads from above.
version(1);
import "lib/gear" as gear;

add(gear::ring().scale(0.8).turn(-72, 0, 0).move(0, 0.16, 0));
