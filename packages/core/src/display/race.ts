import type { Entrant } from '../task/race.ts';
import { code, phrase } from '../text/outgoing.ts';
import { type Block, table } from './page.ts';

const FATES: Record<Entrant['fate'], string> = {
  passed: '🏆 Passed verify',
  refused: '❌ Verify refused it:',
  unfinished: '❌ Did not finish.',
  leads: 'Not verified yet',
  waits: 'Not verified yet',
  'passed-over': 'Not verified: another went ahead',
};

export function raceBlocks(race: readonly Entrant[]): Block[] {
  const rows = race.map(({ lane, engine, model, size, fate, words }) => [
    lane,
    `${engine ?? ''} ${code(model)}`.trim(),
    size.toLocaleString('en'),
    fate === 'refused' || fate === 'unfinished' ? `${FATES[fate]} ${phrase(words, 300)}` : FATES[fate],
  ]);
  const outcome = race.some(({ fate }) => fate === 'passed')
    ? 'The smallest change that passed verify won.'
    : 'No change passed verify at once, so one builder went on with one of them.';
  return [
    '### The race',
    `This task was rated hard, so several builders worked on it at once. ${outcome} Sizes count the characters added and removed, without tests and docs.`,
    table(['Job', 'Agent', 'Size', 'Result'], rows),
  ];
}
