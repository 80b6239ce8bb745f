import type { ComponentChildren, VNode } from 'preact';
import { tallyOf } from '../../app/dice-duel/tally';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { useDuelWords } from './words';

interface TallyRow {
  readonly tally: string;
  readonly picture: string;
  readonly name: ComponentChildren;
}

/** Games won and lost against the computer. */
export function TallyTable({ rows }: { readonly rows: readonly TallyRow[] }): VNode {
  const { saves } = useApp();
  const t = useDuelWords();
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
