import './delivery-list.css';
import type { ComponentChildren, VNode } from 'preact';
import { DRAFT_LIMITS, type DraftEditor } from '../../../app/robot-lab/puzzle-draft';
import type { Card } from '../../../domain/robot-lab/cards';
import { deliveriesOf, type Start } from '../../../domain/robot-lab/deliveries';
import { Lab, startingState } from '../../../domain/robot-lab/lab';
import { traceOf } from '../../../domain/robot-lab/trace';
import { Button } from '../../../ui/button';
import { Picture } from '../../../ui/picture';
import { titleOf } from '../card-face';
import { Crate } from '../factory/crate';
import { useMakerWords } from './words';

const LINES_SHOWN = 2;
const LARGEST_DRAWN = 20;

export function Crates({ values }: { readonly values: readonly number[] }): VNode {
  const t = useMakerWords();
  return (
    <span class="maker-crates" role="img" aria-label={values.join(', ') || t.plain('empty')}>
      {values.map((value, place) => (
        <Crate key={`${place} ${value}`} value={value} largest={LARGEST_DRAWN} />
      ))}
      {values.length === 0 && <small>{t('empty')}</small>}
    </span>
  );
}

/** What the row makes of one belt, or why it makes nothing. */
function Outcome({ start, row }: { readonly start: Start; readonly row: readonly Card[] }): ComponentChildren {
  const t = useMakerWords();
  const made = deliveriesOf([start], row);
  if ('mishap' in made) {
    const { alarm } = traceOf(new Lab(), startingState(start.belt, start.on), row).end;
    const isAlarm = made.mishap.cause === 'alarm' && alarm;
    return (
      <p class="mishap">{isAlarm ? t(`alarm ${alarm.kind}`, { robot: titleOf(alarm.robot) }) : t('endlessLoop')}</p>
    );
  }
  const { belt = [], said = [], power = {} } = made.tests[0]?.want ?? {};
  return (
    <>
      <Crates values={belt} />
      {said.length > 0 && (
        <p class="maker-said">
          <span class="unseen">{t('said')}</span>
          {said.slice(0, LINES_SHOWN).join(' · ') || '…'}
          {said.length > LINES_SHOWN && ` +${said.length - LINES_SHOWN}`}
        </p>
      )}
      {(['r2d2', 'c3po'] as const).map(
        (robot) =>
          robot in power && (
            <span
              key={robot}
              class={power[robot] ? 'maker-lamp lit' : 'maker-lamp'}
              role="img"
              aria-label={t.plain(power[robot] ? 'awake' : 'asleep', { robot: titleOf(robot) })}
            >
              <Picture name={`robot-lab/${robot}-head`} />
              <Picture name={power[robot] ? 'ui/bulb' : 'ui/moon'} />
            </span>
          ),
      )}
    </>
  );
}

/** Each belt as it starts, which can be changed, and the delivery that follows from it. */
export function DeliveryList({
  editor,
  onEdit,
}: {
  readonly editor: DraftEditor;
  readonly onEdit: (index: number) => void;
}): VNode {
  const t = useMakerWords();
  const { belts, row } = editor.draft.value;
  return (
    <div class="maker-deliveries" data-scrolls>
      <ol aria-label={t.plain('deliveries')}>
        {belts.map((start, index) => (
          <li key={index}>
            <Button
              class="maker-belt"
              label={`${t.plain('belt', { number: index + 1 })}: ${start.belt.join(', ')}`}
              onPress={() => onEdit(index)}
            >
              <Picture name="ui/pencil" />
              {start.on.map((robot) => (
                <Picture key={robot} name={`robot-lab/${robot}-head`} />
              ))}
              <Crates values={start.belt} />
            </Button>
            <Picture name="ui/arrow" />
            <div class="maker-outcome">
              <Outcome start={start} row={row} />
            </div>
          </li>
        ))}
      </ol>
      <Button class="add-belt" isDisabled={belts.length >= DRAFT_LIMITS.belts} onPress={() => editor.addBelt()}>
        {t('addBelt')}
      </Button>
    </div>
  );
}
