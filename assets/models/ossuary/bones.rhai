// A heap of skulls and long bones, low enough to walk over.
version(1);
import "lib/crypt" as crypt;
import "lib/materials" as m;

seed(6);
add(lathe([[0.6, -0.03], [0.35, 0.1], [0, 0.18]], 7).paint(m::ASH));
for i in 0..7 {
    add(crypt::laid_skull(0.31).turn(-15, 0, jitter(25)).move(0, 0.32 - 0.085 * sqrt(i), 0.2 * sqrt(i)).turn(0, i * 137.5 % 360, 0)
        .tint(0.8));
    add(crypt::bone(random(0.45, 0.65)).turn(0, jitter(60), jitter(10)).move(0, 0.07, random(0.45, 0.8)).turn(0, i * 51, 0).tint(0.8));
}
