// Thin tongues of blown snow, low enough to walk over.
version(1);
import "lib/crypt" as crypt;

seed(6);
add([crypt::drift(3, 0.16, 1.5, 220), crypt::drift(1.9, 0.1, 0.6, 110).move(0.8, 0.01, 0.85), crypt::drift(1.4, 0.09, 0.5, 90).move(-1, 0.01, -0.7)]
    .tint(0.75));
