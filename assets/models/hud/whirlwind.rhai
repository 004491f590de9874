// The whirlwind's icon: three blades that wheel about a gold boss, in a sea-green gale.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

add(ornament::backing("#108478", [0.03, 0.04, 0.05], [0, 0], 0.29));
for third in 0..3 {
    add([
        emblems::sweep([170, 0], [0.02, 0.2], [0.016, 0.032, 0.036, 0.022, 0]).paint(emblems::KEEN),
        emblems::sweep([150, 50], [0.025, 0.125], [0.008, 0.012, 0.01, 0]).move(0, 0, 0.018).paint(emblems::GOLD),
        emblems::sweep([100, 20], [0.165, 0.215], [0, 0.007, 0.006, 0]).move(0, 0, -0.04).paint(emblems::light("#70F0D8", 0.5)),
    ].turn(0, 0, third * 120 + 20));
}
add(ornament::boss([[0.05, 0], [0.046, 0.014], [0.034, 0.014], [0.022, 0.03], [0, 0.04]], 12).move(0, 0, 0.025).paint(emblems::GOLD));
