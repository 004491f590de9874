// Trodden straw.
version(1);
import "lib/timber" as timber;

seed(2);
for swathe in [[0, 0, 20, 26], [0.35, 0.2, 85, 18], [-0.35, -0.1, -40, 16]] {
    for i in 0..swathe[3] {
        add(timber::wisp(random(0.25, 0.5)).turn(jitter(4), swathe[2] + jitter(38) + i % 2 * 180, 0)
            .move(swathe[0] + jitter(0.15) + jitter(0.15), random(0.015, 0.045), swathe[1] + jitter(0.2)).tint(0.75));
    }
}
