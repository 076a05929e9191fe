require('./game.cjs')('require', {
  core: require('hexcounter'),
  systems: require('hexcounter/systems'),
  testing: require('hexcounter/testing'),
  asl: require('hexcounter/asl').asl,
  assault: require('hexcounter/assault').assault,
  doomsday: require('hexcounter/doomsday').doomsday,
  tools: require('hexcounter/tools'),
  bots: require('hexcounter/bots'),
  game: require('hexcounter/barbarossa'),
});
