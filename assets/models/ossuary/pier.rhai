// A panelled pier 2.5 m high, which bears a great skull with emerald eyes.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;

seed(3);
add([gothic::panelled_pier(1.1, 1.7), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.7)].paint(crypt::VAULT_STONE));
add([goods::skull(420).paint(crypt::OLD_BONE), lathe([[0, -0.08], [0.085, 0], [0, 0.08]], 5).move(0.17, 0.02, 0.27).both()
    .paint(crypt::EMERALD)]
    .scale(0.85).turn(-22, 0, 0).move(0, 2.05, 0));
add(footprint(1.1, 1.1));
