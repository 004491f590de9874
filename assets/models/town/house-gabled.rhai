// A narrow town house, 4.4 by 4.6 m, with its gable to the street and one window still lit. The door faces +Z.
version(1);
import "lib/town" as town;

seed(3);
add(town::house(4.4, 4.6, -1.0, [town::DARK_GLASS, town::LAMPLIT, ()], town::DARK_GLASS));
add(town::roof(5.5, 4.7, 2.5, 7, 8).turn(0, 90, 0).move(0, 3.85, 0.1));
add(town::stack().move(1.2, 4.9, -1.2));
