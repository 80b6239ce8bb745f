import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type BoundAction, type Job, jobsOf, type Player } from '../../app/bindings';
import { RESCUE_SECONDS } from '../../app/rescue';
import { isDirection } from '../../domain/core/direction';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SourceCap, useSourceName } from '../../ui/hints';
import { OptionRow } from '../../ui/rows';
import { useCommonWords } from '../../ui/words';
import { Switch } from './setting-rows';
import { useSettingsWords } from './words';

/** A pad has no button to spare for cancelling. */
const WAIT_SECONDS = 8;
const DEVICES = ['keyboard', 'pad'] as const;

function useActionName(): (action: BoundAction) => string {
  const [t, common] = [useSettingsWords(), useCommonWords()];
  return (action) => (isDirection(action) ? common.plain(action) : t.plain(action));
}

function BindingButton({ job, onPress }: { readonly job: Job; readonly onPress: () => void }): VNode | null {
  const bindings = useApp().input.bindings.value;
  const [t, actionName, sourceName] = [useSettingsWords(), useActionName(), useSourceName()];
  const source = bindings.sourceOf(job);
  if (source === undefined) return null;
  // Rebinding leaves none, but an imported save can hold one.
  const [conflict] = bindings.conflictsOf(job);
  const label = t.plain('binding', {
    action: actionName(job.action),
    device: t.plain(job.device),
    source: sourceName(job.device, source),
  });
  return (
    <>
      <Button label={label} onPress={onPress}>
        <SourceCap device={job.device} source={source} />
      </Button>
      {conflict && <small>{t('shared', { action: actionName(conflict.action) })}</small>}
    </>
  );
}

export function BindingsTable({ onRebind }: { readonly onRebind: (job: Job) => void }): VNode {
  const app = useApp();
  const [t, common, actionName] = [useSettingsWords(), useCommonWords(), useActionName()];
  const [player, setPlayer] = useState<Player>(0);
  const actions = new Set(DEVICES.flatMap((device) => jobsOf(device, player).map(({ action }) => action)));
  return (
    <>
      <div class="button-row">
        <Button onPress={() => app.resetBindings()}>{t('reset')}</Button>
        <Switch name="rumble" />
      </div>
      <OptionRow<Player> label={t.plain('whose')} options={[0, 1]} value={player} onChange={setPlayer}>
        {(each) => common('player', { number: each + 1 })}
      </OptionRow>
      <table class="bindings">
        <thead>
          <tr>
            <th>{t('action')}</th>
            <th>{t('keyboard')}</th>
            <th>{t('pad')}</th>
          </tr>
        </thead>
        <tbody>
          {[...actions].map((action) => (
            <tr key={action}>
              <th scope="row">{actionName(action)}</th>
              {DEVICES.map((device) => (
                <td key={device}>
                  <BindingButton
                    job={{ device, player, action }}
                    onPress={() => onRebind({ device, player, action })}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        {t('aboutControls')} {t('rescue', { seconds: RESCUE_SECONDS })}
      </p>
    </>
  );
}

/** Waits for a key or a button, and asks before it takes one that is in use. */
export function Rebinding({ job, onDone }: { readonly job: Job; readonly onDone: () => void }): VNode {
  const app = useApp();
  const [t, common, actionName, sourceName] = [useSettingsWords(), useCommonWords(), useActionName(), useSourceName()];
  const bindings = app.input.bindings.value;
  const [wanted, setWanted] = useState<string>();
  const bind = (source: string): void => {
    app.preferences.set({ bindings: bindings.with(job, source) });
    app.sound('ui/confirm');
    onDone();
  };
  useLayoutEffect(() => {
    if (wanted) return undefined;
    app.input.capture = ({ device, source = '', actions }) => {
      if (source === 'Escape' || (device !== job.device && actions.includes('back'))) onDone();
      else if (device === job.device) (bindings.conflictsOf(job, source).length > 0 ? setWanted : bind)(source);
    };
    const timer = setTimeout(onDone, WAIT_SECONDS * 1000);
    return () => {
      app.input.capture = undefined;
      clearTimeout(timer);
    };
  }, [wanted]);

  const cancel = <Button onPress={onDone}>{common('cancel')}</Button>;
  const [other] = wanted ? bindings.conflictsOf(job, wanted) : [];
  if (!wanted || !other) {
    return (
      <Dialog
        key="waiting"
        class="rebinding"
        title={t(`press ${job.device}`, { action: actionName(job.action) })}
        buttons={cancel}
      >
        <p>{t('waiting', { seconds: WAIT_SECONDS })}</p>
      </Dialog>
    );
  }
  return (
    <Dialog
      key="conflict"
      class="rebinding"
      title={t('inUse', { source: sourceName(job.device, wanted) })}
      on={{ back: onDone, pause: onDone }}
      buttons={
        <>
          <Button isDefault isSilent onPress={() => bind(wanted)}>
            {t('swap')}
          </Button>
          {cancel}
        </>
      }
    >
      <p>
        {t('conflict', {
          action: actionName(other.action),
          player: other.player + 1,
          source: <SourceCap device={job.device} source={bindings.sourceOf(job) ?? ''} />,
        })}
      </p>
    </Dialog>
  );
}
