import type { VNode } from 'preact';
import type { CargoItem } from '../../../../entities/robot-lab/cargo';
import { Picture } from '../../../../ui/picture';
import { OptionRow, Stepper } from '../../../../ui/rows';
import { titleOf } from '../../card-face';
import { useFloorWords } from '../../floor-words';
import type { PuzzleSession } from './puzzle-session';

/** More do not fit side by side on a phone. */
const MOST_TABS = 6;

interface Props {
  readonly session: PuzzleSession;
}

/** Chooses the delivery on show, and says which have passed. */
export function DeliveryTabs({ session: { playback, help, puzzle } }: Props): VNode {
  const t = useFloorWords();
  const verdicts = playback.verdicts.value;
  const nameOf = (test: number): string =>
    t.plain(verdicts[test] === undefined ? 'delivery' : verdicts[test] ? 'deliveryPassed' : 'deliveryFailed', {
      number: test + 1,
    });
  const show = (test: number): void => {
    playback.jump(test, help.showsBelt && playback.isAtEnd ? Infinity : 0);
    playback.arrive();
  };
  const face = (test: number): VNode => (
    <span class="delivery-tab" aria-hidden>
      <Picture name={verdicts[test] === undefined ? 'robot-lab/van' : verdicts[test] ? 'ui/passed' : 'ui/cross'} />
      {test + 1}
    </span>
  );
  const shown = playback.test.value;
  return (
    <div class="deliveries">
      {puzzle.tests.length > MOST_TABS ? (
        <Stepper
          label={t.plain('deliveries')}
          valueText={nameOf(shown)}
          previousLabel={t.plain('previousDelivery')}
          nextLabel={t.plain('nextDelivery')}
          value={shown + 1}
          max={puzzle.tests.length}
          onChange={(number) => show(number - 1)}
        >
          {face(shown)}
        </Stepper>
      ) : (
        <OptionRow
          label={t.plain('deliveries')}
          options={puzzle.tests.map((_, test) => test)}
          value={shown}
          onChange={show}
        >
          {(test) => (
            <>
              <span class="unseen">{nameOf(test)}</span>
              {face(test)}
            </>
          )}
        </OptionRow>
      )}
    </div>
  );
}

/** All that the truck's picture says, for screen readers. */
export function DeliveryFacts({ session: { playback, needs } }: Props): VNode {
  const t = useFloorWords();
  const test = playback.test.value;
  const { start } = playback.run;
  const list = (values: readonly number[]): string => values.join(', ') || t.plain('nothing');
  const say = (item: CargoItem): string => {
    if (item.kind === 'silence') return t.plain('wantsSilence');
    if (item.kind === 'belt') return t.plain('wantsBelt', { belt: list(item.values) });
    const robot = titleOf(item.robot);
    if (item.kind === 'lamp') return t.plain(item.isOn ? 'wantsOn' : 'wantsOff', { robot });
    return t.plain('wantsLine', { robot, line: list(item.values) });
  };
  const facts = [
    t.plain('deliveryFacts', { number: test + 1, count: needs.cargoes.length, belt: list(start.belt) }),
    ...needs.robots.map((robot) => t.plain(start.power[robot] ? 'startsOn' : 'startsOff', { robot: titleOf(robot) })),
    ...(needs.cargoes[test] ?? []).map(say),
  ];
  return (
    <p class="unseen" role="note" aria-live={playback.isRunning.value ? 'off' : 'polite'}>
      {facts.join(' ')}
    </p>
  );
}
