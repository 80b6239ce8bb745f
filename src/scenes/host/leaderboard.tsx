import type { VNode } from 'preact';
import type { Leaderboard } from '../../app/host/messages';
import { language } from '../../app/words/translations';
import { useHostWords } from './words';
import './leaderboard.css';

const ROWS_SHOWN = 8;

/** The host's leaderboard on a result: the best few, and the player's own row wherever it stands. */
export function LeaderboardTable({ title, rows }: Leaderboard): VNode {
  const t = useHostWords();
  const own = rows.findIndex(({ isYou }) => isYou);
  const best = own < ROWS_SHOWN ? ROWS_SHOWN : ROWS_SHOWN - 1;
  return (
    <div class="leaderboard">
      <table>
        <caption>
          <bdi>{title}</bdi>
        </caption>
        <tbody>
          {rows.map(
            ({ name, score, isYou, rank }, index) =>
              (index < best || index === own) && (
                <tr key={index} aria-current={isYou}>
                  <td>{rank ?? index + 1}</td>
                  <th scope="row">
                    <bdi>{name || (isYou ? t('you') : '–')}</bdi>
                  </th>
                  <td>{score.toLocaleString(language.value)}</td>
                </tr>
              ),
          )}
          {rows.length === 0 && (
            <tr>
              <td colSpan={3}>{t('noScores')}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
