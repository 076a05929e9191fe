import type { Battle, Scenario } from '../scenario.js';
import * as book from './battles.js';
import { campaignBattles } from './campaign.js';
import { components } from './components.js';

const alone = (battle: Battle): Scenario => ({
  game: 'assault',
  format: 1,
  title: battle.title,
  components,
  battles: [battle],
});

const campaign: Scenario = {
  game: 'assault',
  format: 1,
  title: 'Crossing the Narew',
  components,
  campaign: true,
  battles: campaignBattles,
};

/** In the book's order, all with stand-in components and maps. */
export const scenarios = {
  'infantry-training': alone(book.infantryTraining),
  'vehicle-training': alone(book.vehicleTraining),
  'tank-against-tank': alone(book.tankAgainstTank),
  'break-that-front': alone(book.breakThatFront),
  'door-knocker': alone(book.doorKnocker),
  'reconnaissance-in-force': alone(book.reconnaissanceInForce),
  'enemy-tanks': alone(book.enemyTanks),
  breakthrough: alone(book.breakthrough),
  'closing-the-ring': alone(book.closingTheRing),
  'hill-218': alone(book.hill218),
  'spear-point': alone(book.spearPoint),
  'shutting-the-back-door': alone(book.shuttingTheBackDoor),
  'taking-balta': alone(book.takingBalta),
  'river-crossing': alone(book.riverCrossing),
  'cemetery-hill': alone(book.cemeteryHill),
  campaign,
};
