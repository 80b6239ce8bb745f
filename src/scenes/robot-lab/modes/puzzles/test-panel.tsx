import type { ComponentChildren, VNode } from 'preact';
import { ROBOT_NAMES } from '../../../../domain/robot-lab/cards';
import type { Aspect, Want } from '../../../../domain/robot-lab/puzzle';
import { faultsOf } from '../../../../domain/robot-lab/puzzle';
import { Hints } from '../../../../ui/hints';
import { Picture } from '../../../../ui/picture';
import { OptionRow } from '../../../../ui/rows';
import { titleOf } from '../../card-face';
import { Line } from '../../lab-floor';
import { useLabWords } from '../../words';
import type { PuzzleSession } from './puzzle-session';

/** One line more than any puzzle wants, which is enough to show that too much was said. */
const MAX_LINES = 2;

/** The tests, and for the one on show what is wanted beside what the program has got so far. */
export function TestPanel({ session }: { readonly session: PuzzleSession }): VNode {
  const t = useLabWords();
  const { playback, animator, help, puzzle } = session;
  const { want } = playback.run.test;
  const state = animator.state.value;
  const verdicts = playback.verdicts.value;
  const isJudged = playback.isAtEnd && (playback.cursor.value > 0 || verdicts.length > 0);
  const faults = isJudged ? faultsOf(state, want) : [];
  const { hidesValues } = session.moment;

  const lines = (said: readonly string[] = []): ComponentChildren =>
    said.length > 0
      ? said
          .slice(0, MAX_LINES)
          .map((line, index) => (
            <Line key={index} text={`“${line}”${index === MAX_LINES - 1 && said.length > MAX_LINES ? '…' : ''} `} />
          ))
      : t('nothing');
  const belt = (values: readonly number[] = []): ComponentChildren => values.join(' ') || t('nothing');
  const power = (switches: Want['power'] = {}): string =>
    ROBOT_NAMES.filter((robot) => want.power?.[robot] !== undefined)
      .map((robot) => t.plain(switches[robot] ? 'on' : 'off', { robot: titleOf(robot) }))
      .join(', ');
  const row = (aspect: Aspect, wanted: ComponentChildren, got: ComponentChildren): VNode => (
    <tr class={faults.includes(aspect) ? 'fault' : ''}>
      <th scope="row">{t(aspect)}</th>
      <td>{wanted}</td>
      <td>{got}</td>
      <td>{isJudged && <Picture name={faults.includes(aspect) ? 'ui/cross' : 'ui/passed'} />}</td>
    </tr>
  );
  const speaks = puzzle.tests.some((test) => test.want.said) || state.said.length > 0;
  return (
    <div class="test-panel">
      <OptionRow
        label={t.plain('tests')}
        options={puzzle.tests.map((_, test) => test)}
        value={playback.test.value}
        onChange={(test) => playback.jump(test, help.showsBelt && playback.isAtEnd ? Infinity : 0)}
      >
        {(test) => (
          <>
            <span class="unseen">
              {t(verdicts[test] === undefined ? 'test' : verdicts[test] ? 'testPassed' : 'testFailed', {
                number: test + 1,
              })}
            </span>
            <span class="test-name" aria-hidden>
              {test === playback.test.value && verdicts[test] === undefined
                ? t('test', { number: test + 1 })
                : test + 1}
            </span>
            {verdicts[test] !== undefined && <Picture name={verdicts[test] ? 'ui/passed' : 'ui/cross'} />}
          </>
        )}
      </OptionRow>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('wanted')}</th>
            <th scope="col">{t('got')}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {speaks && row('said', lines(want.said), hidesValues ? '?' : lines(state.said))}
          {want.belt && row('belt', belt(want.belt), hidesValues ? '?' : belt(state.belt))}
          {want.power && row('power', power(want.power), power(state.power))}
          {state.alarm && row('alarm', t('nothing'), t(`alarm ${state.alarm.kind}`))}
        </tbody>
      </table>
      <div class="panel-notes">
        <Hints
          items={[
            ['run', t('run')],
            ['steps', t('step')],
            ['erase', t('remove')],
            ['undo', t('undo')],
          ]}
        />
      </div>
    </div>
  );
}
