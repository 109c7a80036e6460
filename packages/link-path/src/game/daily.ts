import { checkNoSurplus, refuse } from '../board/checks.js';
import { scramble } from '../solve/scan-order.js';
import type { GameOptions } from './settings.js';

function isDate(text: unknown): boolean {
  if (typeof text !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return day >= 1 && day <= days;
}

/**
 * The options of the deal of a day, written as `'2027-01-31'`. They are the same for everyone and
 * in every release. Pass the day in UTC, so that all players have the same one at the same time.
 */
export function dailyDeal(day: string, ...surplus: []): Required<GameOptions> {
  checkNoSurplus(surplus);
  if (!isDate(day)) refuse('day', 'a date such as "2027-01-31"', day);
  const seed = scramble(Number(day.replaceAll('-', '')));
  return { level: 'medium', shift: 'none', clock: 'relaxed', seed };
}
