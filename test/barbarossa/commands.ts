// Short ways to write the commands that most rulings need. Hex lists are written with spaces: '0304 0404'.
const words = (list) => list.split(' ').filter(Boolean);

const commandsOf = (side) => ({
  begin: { type: 'begin', side },
  endPhase: { type: 'end-phase', side },
  decline: { type: 'decline', side },
  stop: { type: 'stop', side },
  support: { type: 'support', side },
  select: (unit) => ({ type: 'select', side, unit }),
  move: (unit, path, more = {}) => ({ type: 'move', side, unit, path: words(path), ...more }),
  overrun: (unit, hex, more = {}) => ({ type: 'overrun', side, unit, hex, ...more }),
  attack: (units, hexes) => ({ type: 'attack', side, units: words(units), hexes: words(hexes) }),
  lose: (unit) => ({ type: 'lose', side, unit }),
  retreat: (unit, path) => ({ type: 'retreat', side, unit, path: words(path) }),
  advance: (unit, path) => ({ type: 'advance', side, unit, path: words(path) }),
  eliminate: (unit) => ({ type: 'eliminate', side, unit }),
  place: (unit, hex) => ({ type: 'place', side, unit, hex }),
  reveal: (unit) => ({ type: 'reveal', side, unit }),
  withdraw: (unit) => ({ type: 'withdraw', side, unit }),
});

export const axis = commandsOf('axis');
export const soviet = commandsOf('soviet');
