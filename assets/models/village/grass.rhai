// A tuft of dry grass.
version(1);
import "lib/materials" as m;

seed(2);
for i in 0..9 {
    let tall = random(0.22, 0.48);
    let lean = random(0.1, 0.32);
    add(tube([[0, -0.06, 0.03, 0.024, 0.01], [0, tall * 0.62, lean * 0.45, 0.022, 0.008], [0, tall, lean, 0]], 3).crease(180)
        .move(0, 0, random(0, 0.07)).turn(0, i * 137.5, 0).paint(m::STRAW).tint(random(0.7, 1.1)).fade([0, 0.3, 0], [0, 0, 0], 0.55));
}
