// The Weeper, whose tears have frozen.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;

seed(16);
add([burial::weeper(crypt::ICE), crypt::glow("#78C0FF", 22, 11).move(0, 3.6, 2.8)]);
add([[-1.6, 0.4, 2.4], [1.7, 0.1, 2.0], [-0.9, -1.7, 3.4], [1.1, -1.6, 3.0]]
    .map(|at| crypt::shards(at[2], 4).move(at[0], 0.2, at[1])).paint(crypt::ICE));
add(crypt::icicles(1.1, 5, 1.0).move(0, 2.2, 1.5));
