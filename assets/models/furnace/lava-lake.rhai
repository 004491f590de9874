// A lake of lava 80 m across, with rafts of crust. Place it under a floor's middle, with a negative lift.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(11);
floating();
add(crypt::lake(40.0).paint(crypt::LAVA));
for i in 0..88 {
    let wide = random(1.9, 3.9);
    add(blade(masonry::blot(wide, wide * 0.8, 6), random(0.9, 1.7), 0.45).crease(20).turn(90, random(0, 360), 0)
        .move(0, 0.03, sqrt(170 + i * 5.6)).turn(0, (i * 137.5 + jitter(3)) % 360, 0).paint(m::COAL));
}
