require('./game.cjs')('require', {
  core: require('hexcounter'),
  systems: require('hexcounter/systems'),
  testing: require('hexcounter/testing'),
  assault: require('hexcounter/assault').assault,
  game: require('hexcounter/barbarossa'),
});
