// A lake of murky acid 80 m across. Place it under a floor's middle, with a negative lift.
version(1);
import "lib/crypt" as crypt;

floating();
add(crypt::lake(40.0).paint(crypt::ACID));
