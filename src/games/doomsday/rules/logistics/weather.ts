// 4.1.1
import { step } from '../../types.js';

const RAIN_FROM = 7;

/** The first turn's weather is the scenario's. */
export const weatherCheck = step('weather-check', {}, (play) => {
  if (play.state.turn === 1) return;
  const die = play.roll('4.1.1', '1d10', 'the weather').total;
  const modifier = play.state.weather === 'rain' ? 1 : 0;
  const weather = die + modifier >= RAIN_FROM ? 'rain' : 'clear';
  play.set({ weather });
  play.emit({ type: 'weather-rolled', rule: '4.1.1', die, modifier, weather });
});
