import type { VNode } from 'preact';
import { tallyOf } from '../../app/dice-duel/tally';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { namesOf, picturesOf } from './cast';
import { useDuelWords } from './words';

export function DuelRecords(): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  const rows = [
    { mode: 'classic', difficulty: 'normal', picture: 'die', name: t('classic') } as const,
    ...DIFFICULTIES.map((difficulty) => ({
      mode: 'press',
      difficulty,
      picture: picturesOf(difficulty)[1],
      name: t('pressAgainst', { name: namesOf(['', ''], difficulty)[1] }),
    })),
  ];
  return (
    <table class="tallies">
      <thead>
        <tr>
          <th>{t('onePlayer')}</th>
          <th>{t('gamesWon')}</th>
          <th>{t('gamesLost')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.picture}>
            <th scope="row">
              <Picture name={`dice-duel/${row.picture}`} /> {row.name}
            </th>
            {tallyOf(saves, row).map((count, seat) => (
              <td key={seat}>
                <b>{count}</b>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DuelHowTo(): VNode {
  const [t, common] = [useDuelWords(), useCommonWords()];
  return (
    <HowTo
      rules={[
        ['dice-duel/fox', t('ruleGoal')],
        ['dice-duel/sword', t('ruleClassic')],
        ['dice-duel/shield', t('ruleStrike')],
        ['dice-duel/die', t('rulePress')],
      ]}
      controls={[
        ['confirm', t('rollOrSkip'), 'tap'],
        ['move', common('choose'), 'tap'],
      ]}
    />
  );
}
