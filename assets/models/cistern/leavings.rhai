// Gnawed bones and a skull in a smear of slime, low enough to walk over.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(9);
add(blade(masonry::blot(1.3, 0.9, 9), 0.07, 0.15).turn(90, 0, 0).move(0, 0.015, 0).paint(crypt::SLIME).tint(0.6));
add([
    crypt::laid_skull(0.27).move(0.2, 0.11, 0.1),
    [0, 1, 2, 3].map(|i| crypt::bone(random(0.4, 0.65)).turn(0, i * 67, 0).move(jitter(0.55), 0.06, jitter(0.4))),
].tint([0.55, 0.58, 0.45]));
