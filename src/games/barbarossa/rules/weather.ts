// Section 15.
import type { State } from '../state.js';
import type { Phase, Weather } from '../terms.js';
import { type Ground, theatreOf } from '../theatre.js';
import { type Play, step } from '../types.js';

export function groundOf(state: State): Ground {
  const { frozen, thawed } = theatreOf(state);
  return state.weather === 'snow' || state.weather === 'frozen' ? frozen : thawed;
}

const BEFORE_LATE_MUD: readonly Phase[] = ['start', 'axis-first-movement', 'axis-combat'];

function weatherNow({ forecast, weather, phase }: State): Weather {
  // Late mud covers the whole Soviet player turn even when that comes first (15.0).
  if (forecast === 'late-mud') return BEFORE_LATE_MUD.includes(phase) ? 'clear' : 'mud';
  // The weather of the turn before lasts until spring comes with the Axis first movement phase (15.5).
  if (forecast === 'spring' && phase !== 'axis-first-movement') return weather;
  return forecast;
}

export function updateWeather(play: Play): void {
  const weather = weatherNow(play.state);
  if (weather === play.state.weather) return;
  play.set({ weather });
  play.emit({ type: 'weather-changed', rule: '15.0', weather });
}

/** One die gives both the weather and the air units (5.1.1, 14.0). */
export const rollWeather = step('roll-weather', {}, (play) => {
  const die = play.roll('5.1.1', '1d6', 'the weather').total;
  const { forecast = 'clear', air = 0 } = theatreOf(play.state).weather[play.state.turn - 1]?.[die - 1] ?? {};
  play.set({ forecast, air });
  play.emit({ type: 'weather-rolled', rule: '5.1.1', die, forecast, air });
  updateWeather(play);
});
