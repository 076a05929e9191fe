require('./game.cjs')('require', {
  core: require('hexcounter'),
  systems: require('hexcounter/systems'),
  testing: require('hexcounter/testing'),
  game: require('hexcounter/barbarossa'),
});
