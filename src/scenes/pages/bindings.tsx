import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Binding, type BoundAction, bindingsOf, type Player } from '../../app/input/bindings';
import { RESCUE_SECONDS, resetBindings } from '../../app/input/rescue';
import { isDirection } from '../../domain/core/direction';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SourceCap, useSourceName } from '../../ui/hints';
import { OptionRow } from '../../ui/rows';
import { useCommonWords } from '../../ui/words';
import { Switch } from './setting-rows';
import { useSettingsWords } from './words';

/** Rebinding times out, since any pad button that could cancel might be the one to bind. */
const WAIT_SECONDS = 8;
const DEVICES = ['keyboard', 'pad'] as const;

function useActionName(): (action: BoundAction) => string {
  const [t, common] = [useSettingsWords(), useCommonWords()];
  return (action) => (isDirection(action) ? common.plain(action) : t.plain(action));
}

function BindingButton({
  binding,
  onPress,
}: {
  readonly binding: Binding;
  readonly onPress: () => void;
}): VNode | null {
  const bindings = useApp().input.bindings.value;
  const [t, actionName, sourceName] = [useSettingsWords(), useActionName(), useSourceName()];
  const source = bindings.sourceOf(binding);
  if (source === undefined) return null;
  // Rebinding never leaves a conflict, but an imported save can hold one.
  const [conflict] = bindings.conflictsOf(binding);
  const label = t.plain('binding', {
    action: actionName(binding.action),
    device: t.plain(binding.device),
    source: sourceName(binding.device, source),
  });
  return (
    <>
      <Button label={label} onPress={onPress}>
        <SourceCap device={binding.device} source={source} />
      </Button>
      {conflict && <small>{t('shared', { action: actionName(conflict.action) })}</small>}
    </>
  );
}

export function BindingsTable({ onRebind }: { readonly onRebind: (binding: Binding) => void }): VNode {
  const app = useApp();
  const [t, common, actionName] = [useSettingsWords(), useCommonWords(), useActionName()];
  const [player, setPlayer] = useState<Player>(0);
  const actions = new Set(DEVICES.flatMap((device) => bindingsOf(device, player).map(({ action }) => action)));
  return (
    <>
      <div class="button-row">
        <Button onPress={() => resetBindings(app)}>{t('reset')}</Button>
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
          {[...actions]
            .filter((action) => app.hosting.shows(action))
            .map((action) => (
              <tr key={action}>
                <th scope="row">{actionName(action)}</th>
                {DEVICES.map((device) => (
                  <td key={device}>
                    <BindingButton
                      binding={{ device, player, action }}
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
export function Rebinding({ binding, onDone }: { readonly binding: Binding; readonly onDone: () => void }): VNode {
  const app = useApp();
  const [t, common, actionName, sourceName] = [useSettingsWords(), useCommonWords(), useActionName(), useSourceName()];
  const bindings = app.input.bindings.value;
  const [wanted, setWanted] = useState<string>();
  const bind = (source: string): void => {
    app.preferences.rebind(binding, source);
    app.sound.play('ui/confirm');
    onDone();
  };
  useLayoutEffect(() => {
    if (wanted) return undefined;
    app.input.capture = ({ device, source = '', actions }) => {
      if (source === 'Escape' || (device !== binding.device && actions.includes('back'))) onDone();
      else if (device === binding.device) (bindings.conflictsOf(binding, source).length > 0 ? setWanted : bind)(source);
    };
    const timer = setTimeout(onDone, WAIT_SECONDS * 1000);
    return () => {
      app.input.capture = undefined;
      clearTimeout(timer);
    };
  }, [wanted]);

  const cancel = <Button onPress={onDone}>{common('cancel')}</Button>;
  const [other] = wanted ? bindings.conflictsOf(binding, wanted) : [];
  if (!wanted || !other) {
    return (
      <Dialog
        key="waiting"
        class="rebinding"
        title={t(`press ${binding.device}`, { action: actionName(binding.action) })}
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
      title={t('inUse', { source: sourceName(binding.device, wanted) })}
      onClose={onDone}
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
          source: <SourceCap device={binding.device} source={bindings.sourceOf(binding) ?? ''} />,
        })}
      </p>
    </Dialog>
  );
}
