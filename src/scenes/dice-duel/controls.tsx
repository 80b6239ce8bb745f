import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isOver } from '../../domain/core/rules';
import { Button } from '../../ui/button';
import { restoreFocus } from '../../ui/layers';
import type { SessionProps } from './session';
import { useDuelWords } from './words';

interface DeskProps extends SessionProps {
  /** Changes whenever other controls take the place of the last ones, which may have had the focus. */
  readonly stage: unknown;
  readonly children: ComponentChildren;
}

export function ControlDesk({ session: { director }, stage, children }: DeskProps): VNode {
  useLayoutEffect(restoreFocus, [stage]);
  return (
    <div
      class={director.isGuarded && !director.guard.isOpen.value ? 'duel-controls guarded' : 'duel-controls'}
      hidden={isOver(director.status.value)}
    >
      {children}
    </div>
  );
}

/** Says Roll on a person's turn, and Faster while something is being shown. */
export function RollButton({ session, onPress }: SessionProps & { readonly onPress: () => void }): VNode {
  const t = useDuelWords();
  const { director, opponent, names } = session;
  const isAsking = director.isAsking.value;
  return (
    <Button class={isAsking ? 'roll' : 'roll hurry'} isDefault isSilent onPress={onPress}>
      <span>{t(isAsking ? 'roll' : 'hurry')}</span>
      {isAsking && !opponent && <small>{t('turnOf', { name: <bdi>{names.value[director.duel.mover]}</bdi> })}</small>}
    </Button>
  );
}
