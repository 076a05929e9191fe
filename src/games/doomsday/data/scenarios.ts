import type { Scenario } from '../scenario.js';
import { campaign } from './campaign.js';
import { fuldaGap } from './fulda-gap.js';

export const scenarios: Readonly<Record<'fulda-gap' | 'campaign', Scenario>> = { 'fulda-gap': fuldaGap, campaign };
