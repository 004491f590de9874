// The shaft of light over an item, one metre tall. The game stretches and colours it.
version(1);
floating();

add(lathe([[0.11, 0], [0.07, 0.3], [0.035, 0.65], [0, 1]], 8).paint(material("#000000", #{ wear: 0, gathers: 0 })));
