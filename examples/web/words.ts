// Figures and names as a player reads them.
import type { Modifier } from 'hexcounter';
import { h } from './dom.js';
import type { AnyGame } from './games.js';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "open-ground" and "openGround" as "open ground". */
export const spaced = (name: string): string =>
  name.replaceAll('-', ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const figure = (value: number): string => String(Math.round(value * 100) / 100).replace('-', '−');

/** What is possible never reads as 0%, nor what is uncertain as 100%. */
export function percentage(probability: number): string {
  if (probability > 0 && probability < 0.0005) return '<0.1%';
  return probability > 0.9995 && probability < 1 - 1e-9 ? '>99.9%' : `${(probability * 100).toFixed(1)}%`;
}

export function effectOf({ op, value }: Modifier): string {
  if (op === 'multiply') return `×${figure(value)}`;
  return `${value < 0 ? '' : '+'}${figure(value)}${op === 'shift' ? ' col' : ''}`;
}

export const sideName = (game: AnyGame, side: string): string => game.sideNames[side] ?? side;

export const ruleTitle = (game: AnyGame, rule: string): string => game.rules[rule]?.title ?? '';

/** A rule's number, with its title for whoever points at it. */
export const citation = (game: AnyGame, rule: string): HTMLElement =>
  h('span', { className: 'rule', title: ruleTitle(game, rule) }, rule);
