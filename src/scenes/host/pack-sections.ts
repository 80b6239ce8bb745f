// Not in the dialog's file: the dev server's scan for dependencies fails on a glob in a file with JSX.
import type { PackSection } from './pack-section';

export const SECTIONS = Object.values(
  import.meta.glob<PackSection>('../*/pack.tsx', { eager: true, import: 'default' }),
);
