import type { VNode } from 'preact';
import { CLASSIC_TALLY, pressTally, tallyOf } from '../../app/dice-duel/tally';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { OPPONENTS } from '../../domain/dice-duel/opponents';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { useDuelWords } from './words';

export function Records(): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
  const rows = [
    { tally: CLASSIC_TALLY, picture: 'die', name: t('classic') },
    ...DIFFICULTIES.map((difficulty) => ({
      tally: pressTally(difficulty),
      picture: OPPONENTS[difficulty].picture,
      name: t('pressAgainst', OPPONENTS[difficulty]),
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
            {tallyOf(saves, row.tally).map((count, seat) => (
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

export function HowToPlay(): VNode {
  const [t, common] = [useDuelWords(), useCommonWords()];
  return (
    <HowTo
      title={[t('classic'), ' · ', t('press')]}
      rules={[
        ['dice-duel/fox', t('ruleGoal')],
        ['dice-duel/sword', t('ruleClassic')],
        ['dice-duel/shield', t('ruleStrike')],
        ['dice-duel/die', t('rulePress')],
      ]}
      controls={[
        ['confirm', t('rollOrSkip'), 'tap'],
        ['move', common('choose'), 'tap'],
        ['run', t('questReroll'), 'button'],
        ['undo', t('questDice'), 'button'],
      ]}
    />
  );
}
