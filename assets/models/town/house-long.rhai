// A merchant's house, 6 by 4.4 m, with its eaves to the street and a light in the shop. The door faces +Z.
version(1);
import "lib/town" as town;

seed(6);
add(town::house(6, 4.4, 1.4, [(), town::DARK_GLASS, town::DARK_GLASS, ()], town::LAMPLIT));
add(town::roof(6.7, 4.9, 2.0, 6, 9).move(0, 3.85, 0.1));
add(town::stack().move(-2.0, 4.8, -0.6));
