require('./game.cjs')('require', {
  core: require('hexcounter'),
  systems: require('hexcounter/systems'),
  testing: require('hexcounter/testing'),
  asl: require('hexcounter/asl').asl,
  assault: require('hexcounter/assault').assault,
  game: require('hexcounter/barbarossa'),
});
