// A barrel of staves and hoops.
version(1);
import "lib/goods" as goods;

add([goods::barrel().fade([0, 0.5, 0], [0, 0, 0], 0.6), footprint(0.42)]);
