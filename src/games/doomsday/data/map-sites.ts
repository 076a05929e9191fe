// The stand-in map's supply sources and airfields. The book gives the US source at 01.39 (3.6), the four French
// arrival hexes (19.2) and the double airfield at 15.38 (10.2.2).
import type { Sites } from '../scenario.js';

export const sites: Sites = {
  origin: 'stand-in',
  sources: [
    // NATO, in the NORTHAG sector
    { hex: '20.01', nations: ['denmark', 'west-germany'] },
    { hex: '01.17', nations: ['netherlands'] },
    { hex: '01.21', nations: ['netherlands', 'us', 'west-germany'] },
    { hex: '01.27', nations: ['uk', 'west-germany', 'canada'] },
    { hex: '01.30', nations: ['france'] },
    { hex: '01.33', nations: ['belgium', 'uk'] },
    // NATO, in the CENTAG sector
    { hex: '01.36', nations: ['belgium', 'netherlands', 'uk', 'west-germany'] },
    { hex: '01.39', nations: ['us', 'canada', 'west-germany'] },
    { hex: '01.44', nations: ['france'] },
    { hex: '01.49', nations: ['france'] },
    { hex: '01.57', nations: ['france'] },
    // The Warsaw Pact
    { hex: '60.10', nations: ['poland', 'ussr'] },
    { hex: '60.19', nations: ['ussr', 'east-germany', 'poland'] },
    { hex: '60.29', nations: ['ussr', 'east-germany', 'poland'] },
    { hex: '60.37', nations: ['czechoslovakia', 'ussr'] },
    { hex: '60.47', nations: ['czechoslovakia'] },
  ],
  sourceRange: 6,
  airfields: [
    { hex: '15.38', worth: 2 }, // Rhein-Main
    { hex: '05.39', worth: 1 }, // Bitburg
    { hex: '03.28', worth: 1 }, // Brüggen
    { hex: '13.22', worth: 1 }, // Gütersloh
    { hex: '08.38', worth: 1 }, // Hahn
    { hex: '10.18', worth: 1 }, // Hopsten
    { hex: '11.10', worth: 1 }, // Jever
    { hex: '31.55', worth: 1 }, // Lechfeld
    { hex: '05.31', worth: 1 }, // Nörvenich
    { hex: '09.43', worth: 1 }, // Ramstein
    { hex: '12.49', worth: 1 }, // Söllingen
  ],
};
