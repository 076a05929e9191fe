// Short ways to write commands. Hex lists are written with spaces: '0304 0404'.
const commandsOf = (side) => ({
  begin: { type: 'begin', side },
  pass: { type: 'pass', side },
  decline: { type: 'decline', side },
  stop: { type: 'stop', side },
  choose: (option) => ({ type: 'choose', side, option }),
  select: (unit) => ({ type: 'select', side, unit }),
  place: (unit, hex, more = {}) => ({ type: 'place', side, unit, hex, ...more }),
  discard: (card) => ({ type: 'discard', side, card }),
  allocate: (unitCard) => ({ type: 'allocate', side, unitCard }),
  play: (card, use = {}) => ({ type: 'play', side, card, ...use }),
  activate: (unit, action, more = {}) => ({ type: 'activate', side, unit, action, ...more }),
  move: (unit, path, action) => ({ type: 'move', side, unit, path: path.split(' '), ...(action && { action }) }),
  turn: (unit, facing) => ({ type: 'turn', side, unit, facing }),
  fire: (unit, target, more = {}) => ({ type: 'fire', side, unit, target, ...more }),
  smoke: (unit, hex) => ({ type: 'smoke', side, unit, hex }),
  overrun: (unit, hex) => ({ type: 'overrun', side, unit, hex }),
  board: (unit, carrier) => ({ type: 'board', side, unit, carrier }),
  exit: (unit) => ({ type: 'exit', side, unit }),
  reRoll: (die) => ({ type: 're-roll', side, die }),
});

export const german = commandsOf('german');
export const soviet = commandsOf('soviet');
