// Molten metal with rafts of dross, 18 m along X and 9 m toward -Z. Place it on a pit's edge, with a negative lift.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
floating();
add(block([18, 0.2, 9]).move(0, -0.1, -4.5).paint(crypt::LAVA));
for i in 0..16 {
    let wide = random(0.3, 1.1);
    add(blade(masonry::blot(wide, wide * 0.55, 6), 0.2, 0.1).crease(20).turn(90, jitter(25), 0)
        .move(-8 + i * 1.05, 0.01, -1.5 - (i * 2.29 + random(0, 0.6)) % 6).paint(m::COAL));
}
add([-4.5, 4.5].map(|x| crypt::glow("#FF7C34", 20, 10).move(x, 2.6, -4.5)));
