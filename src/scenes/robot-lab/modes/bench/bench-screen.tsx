import './bench-screen.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ROBOT_NAMES, type RobotName } from '../../../../domain/robot-lab/cards';
import { MAGIC_VALUE, RobotMagicValueException } from '../../../../domain/robot-lab/exceptions';
import { BENCH_LIMITS, readNumbers } from '../../../../domain/robot-lab/read-numbers';
import { areaOf, pixelRatio, type Spots } from '../../../../engine/screen-area';
import { robotAt } from '../../../../entities/robot-lab/floor-plan';
import { planIn } from '../../../../entities/robot-lab/lab-view';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Picture } from '../../../../ui/picture';
import { OptionRow } from '../../../../ui/rows';
import { TextEntry } from '../../../../ui/text-entry';
import { GameFrame } from '../../../common/game-frame';
import { titleOf, useCardWords } from '../../card-face';
import { LabFloor, Line, SpeedButton } from '../../lab-floor';
import { useLabWords } from '../../words';
import type { Bench } from './bench';
import { AllTried, Tries } from './tries';
import { useBenchWords } from './words';

const MAX_TEXT_LENGTH = 200;

function NumberEntry({ bench, onClose }: { readonly bench: Bench; readonly onClose: () => void }): VNode {
  const t = useLabWords();
  const check = (text: string): ComponentChildren => {
    const reading = readNumbers(text);
    if (!('fault' in reading)) return undefined;
    const { fault } = reading;
    if (fault.code === 'too-many') return t(fault.code, { count: fault.count, limit: BENCH_LIMITS.count });
    return t(fault.code, { word: fault.word, limit: BENCH_LIMITS.value });
  };
  // A pad cannot select the old numbers to type over them, so it starts with none. Typing none then changes nothing.
  const device = useApp().input.device.value;
  const [startsEmpty] = useState(device === 'pad');
  const numbers = bench.numbers.join(', ');
  const load = (text: string): void => {
    const reading = readNumbers(text);
    if ('numbers' in reading && (reading.numbers.length > 0 || !startsEmpty))
      bench.give({ type: 'load', belt: reading.numbers });
    onClose();
  };
  return (
    <TextEntry
      title={useBenchWords().plain('enterNumbers')}
      text={startsEmpty ? '' : numbers}
      placeholder={(startsEmpty && numbers) || '3, 1, 2'}
      maxLength={MAX_TEXT_LENGTH}
      keys="1234567890-,"
      check={check}
      onDone={load}
      onCancel={onClose}
    />
  );
}

/** What the chosen robot's own methods report. */
function RobotSheet({ bench }: { readonly bench: Bench }): VNode {
  const [t, lab] = [useBenchWords(), useLabWords()];
  const name = bench.chosen.value;
  const robot = bench.lab.robots[name];

  const line = bench.lines.value[name];
  const exception = robot.getLastException();
  const kind = exception instanceof RobotMagicValueException ? 'magic' : 'off';
  // A robot remembers its exception for good, but that is an alarm only until the next order.
  const isFresh = bench.animator.state.value.alarm?.robot === name;
  const named = { robot: titleOf(name) };
  return (
    <div class="robot-sheet">
      <p>
        <strong>{titleOf(name)}</strong> <small>{t('id', { id: String(robot.getId()) })}</small>
      </p>
      {name === 'nexus6' && bench.animator.step.value?.card === 'power:nexus6' ? (
        <p key={bench.moves.value} class="sleeper snoring" role="status">
          <Picture name="ui/moon" /> {t('triedPris')}
        </p>
      ) : (
        <p class={name === 'nexus6' ? 'sleeper' : ''}>{t(`about ${name}`)}</p>
      )}
      <dl>
        {line !== undefined && [
          <dt key="name" class="said">
            {t('lastLine')}
          </dt>,
          <dd key="line">
            <Line text={`“${line}”`} />
          </dd>,
        ]}
        {exception && [
          <dt key="alarm">{t('lastException')}</dt>,
          <dd key="why" class={isFresh ? 'exception fresh' : 'exception'}>
            <b>
              <Picture name={`robot-lab/alarm-${kind}`} />{' '}
              {isFresh ? lab(`why ${kind}`, named) : t(`earlier ${kind}`, named)}
            </b>{' '}
            <small>{t('codeName', { name: exception.name })}</small>
          </dd>,
        ]}
      </dl>
      <Tries bench={bench} />
    </div>
  );
}

/** Lies over the canvas, so that a press on a robot chooses it. Keys and pads have the row of names. */
function RobotPicker({ bench }: { readonly bench: Bench }): VNode {
  const under = (floor: Element, { x, y }: MouseEvent): RobotName | undefined =>
    robotAt(planIn(areaOf(floor), bench.moment.needs), { x: x * pixelRatio(), y: y * pixelRatio() });
  return (
    <div
      class="robot-picker"
      onPointerMove={(event) => {
        event.currentTarget.style.cursor = under(event.currentTarget, event) ? 'pointer' : '';
      }}
      onPointerDown={(event) => {
        bench.chosen.value = under(event.currentTarget, event) ?? bench.chosen.value;
      }}
    />
  );
}

export function BenchScreen({
  bench,
  onLayout,
}: {
  readonly bench: Bench;
  readonly onLayout: (spots: Spots) => void;
}): VNode {
  const app = useApp();
  const [t, lab] = [useBenchWords(), useLabWords()];
  const cardWords = useCardWords();
  const [isTyping, setIsTyping] = useState(false);
  const { animator } = bench;
  const chosen = bench.chosen.value;
  const { power, belt } = animator.state.value;
  const hasMagicValue = belt.includes(MAGIC_VALUE);
  const choose = (robot: typeof chosen): void => {
    bench.chosen.value = robot;
  };
  return (
    <>
      <GameFrame
        title={lab.plain('title')}
        status={<strong class="bench-name">{lab('bench')}</strong>}
        tools={<SpeedButton animator={animator} />}
        onRestart={() => app.navigation.play()}
      >
        <div class="bench">
          <LabFloor animator={animator} robots={ROBOT_NAMES} onLayout={onLayout} />
          <RobotPicker bench={bench} />
          <RobotSheet bench={bench} />
          <OptionRow label={t.plain('robot')} options={ROBOT_NAMES} value={chosen} onChange={choose}>
            {(robot) => [<Picture key="head" name={`robot-lab/${robot}-head`} />, titleOf(robot)]}
          </OptionRow>
          <div class="bench-numbers">
            <Button onPress={() => setIsTyping(true)}>
              <Picture name="ui/pencil" /> {t('numbers')}
            </Button>
            <Button class="round" label={t.plain('shuffle')} onPress={() => bench.give({ type: 'shuffle' })}>
              <Picture name="ui/die" />
            </Button>
            <Button
              class="toggle"
              label={t.plain('addMagic')}
              isOn={hasMagicValue}
              isDisabled={!hasMagicValue && belt.length >= BENCH_LIMITS.count}
              onPress={() => bench.give({ type: 'toggle-magic-value' })}
            >
              <span class="in-full">{t('addMagic')}</span>
              <span class="in-short">+{MAGIC_VALUE}</span>
            </Button>
          </div>
          <div class="bench-orders">
            <Button
              class="toggle"
              isFirst
              isDefault={!power[chosen] && chosen !== 'nexus6'}
              isSilent
              isOn={power[chosen]}
              onPress={() => bench.instruct('power')}
            >
              {cardWords('power')}
            </Button>
            {(['think', 'speak'] as const).map((action) => (
              <Button key={action} isDefault={power[chosen]} isSilent onPress={() => bench.instruct(action)}>
                <Picture name={`robot-lab/card-${action}`} /> {cardWords(action)}
              </Button>
            ))}
          </div>
        </div>
      </GameFrame>
      <AllTried bench={bench} />
      {isTyping && <NumberEntry bench={bench} onClose={() => setIsTyping(false)} />}
    </>
  );
}
