import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { useHowToWords } from './how-to';

export function NoRecords({ picture }: { readonly picture: string }): VNode {
  return (
    <p class="note no-records">
      <Picture name={picture} class="" />
      {useHowToWords()('noRecords')}
    </p>
  );
}
