import type { VNode } from 'preact';
import { WORLDS } from '../../../../app/pacman/journey/progress';
import { useApp } from '../../../../ui/app-context';
import { Rules } from '../../../common/how-to';
import { usePacmanMenuWords } from '../../menu/words';
import { starsIn } from './island';
import { useJourneyWords } from './words';

export function Records(): VNode {
  const { saves } = useApp();
  const t = useJourneyWords();
  return (
    <>
      <h3>
        {usePacmanMenuWords()('journey')} · {t('starCount', starsIn(saves))}
      </h3>
      <table>
        <tbody>
          {WORLDS.map((world) => (
            <tr key={world}>
              <th scope="row">{t(`world ${world}`)}</th>
              <td>{t('starCount', starsIn(saves, [world]))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function HowToPlay(): VNode {
  const t = useJourneyWords();
  return (
    <Rules
      title={usePacmanMenuWords()('journey')}
      rules={[
        ['pacman/extras/heart', t('ruleHearts')],
        ['pacman/extras/sleeper', t('ruleSleepers')],
        ['pacman/extras/key-1', t('ruleKeys')],
        ['pacman/extras/warp-1', t('ruleLanes')],
        ['pacman/extras/moon', t('ruleDark')],
        ['pacman/extras/boss', t('ruleBoss')],
      ]}
    />
  );
}
