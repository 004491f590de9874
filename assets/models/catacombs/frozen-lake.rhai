// A lake of ice 80 m across, with broken floes. Place it under a floor's middle, with a negative lift.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(17);
floating();
add(crypt::lake(40.0).paint(material("#2C4468", #{ roughness: 0.2, grain: 0.9, grain_size_m: 1.2, gathers: 0, wear: 0 })));
for i in 0..150 {
    let wide = random(1.6, 3.4);
    add(blade(masonry::blot(wide, wide * 0.8, 6), 0.6, 0.2).crease(20).turn(90 + jitter(12), random(0, 360), 0)
        .move(0, 0.03, sqrt(40 + i * 6)).turn(0, (i * 137.5 + jitter(3)) % 360, 0).paint(crypt::SNOW).tint(0.5));
}
