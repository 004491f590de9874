// A sheet of still, dark water 400 m across. Place it under a level's middle, with a negative lift.
version(1);
import "lib/crypt" as crypt;

floating();
add(crypt::lake(200.0).paint(material("#343C3E", #{ roughness: 0.3, grain: 0.9, grain_size_m: 1.4, wear: 0, gathers: 0 })));
