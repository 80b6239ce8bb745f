import type { VNode } from 'preact';
import { Tool } from './button';
import { useCommonWords } from './words';

export function CloseButton(button: { readonly onPress: () => void; readonly isFirst?: boolean }): VNode {
  return <Tool picture="close" label={useCommonWords().plain('close')} {...button} />;
}
