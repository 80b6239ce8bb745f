import type { ComponentChildren, VNode } from 'preact';
import type { Content } from '../../../../domain/dice-duel/quest/content/editions';
import type { FaceId } from '../../../../domain/dice-duel/quest/content/faces';
import type { FoeId } from '../../../../domain/dice-duel/quest/content/foes';
import type { IdsByKind } from '../../../../domain/dice-duel/quest/rule-numbers';
import { Picture } from '../../../../ui/picture';
import { actFolder, QUEST_FOLDER } from './art';
import { nameOf, ruleOf } from './words';
import './pictures.css';

/** A picture from Quest's own folder. */
export function Icon({ name, class: className }: { readonly name: string; readonly class?: string }): VNode {
  return <Picture name={`${QUEST_FOLDER}/${name}`} class={className} />;
}

interface FaceProps {
  readonly face: FaceId;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** One side of a die. It is as wide as `--die`. */
export function DieFace({ face, class: className = '', children }: FaceProps): VNode {
  return (
    <span class={`die-face ${className}`} data-face={face}>
      <Icon name={`face-${face}`} class="" />
      {children}
    </span>
  );
}

export function foePicture(content: Content, foe: FoeId): string {
  return `${actFolder(content.acts[content.foes[foe].act]?.id ?? 'woods')}/${foe}`;
}

/** A name with its rule after it. */
export function nameAndRule<K extends keyof IdsByKind>(content: Content, kind: K, id: IdsByKind[K]): VNode {
  return (
    <>
      <b>{nameOf(kind, id)}:</b> {ruleOf(content, kind, id)}
    </>
  );
}
