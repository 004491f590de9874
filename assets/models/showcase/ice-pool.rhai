// A frozen basin, with spikes of ice at one side.
version(1);
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(3);
add(gothic::basin().paint(m::CRYPT_STONE).tint([1.05, 1.15, 1.28]));
add([
    gothic::liquid(),
    [[0.85, 0.14, 12, 220], [0.55, 0.11, 35, 110], [0.45, 0.09, 40, 330], [0.3, 0.07, 48, 30]]
        .map(|at| gothic::shard(at[0], at[1], at[2], at[3])).move(-0.45, 0.2, -0.6),
].paint(material("#9CC8E8", #{ snippet: "ice", gathers: 0, roughness: 0.12, wear: 0 })));
add(footprint(1.55));
