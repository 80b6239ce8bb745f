import { useEffect } from 'preact/hooks';
import { loadFolders } from '../theme/packs';

/** Fetches a picture that is borrowed from another screen. The words say it all, so a failure is no error. */
export function useFolderOf(picture: string): void {
  const folder = picture.slice(0, picture.lastIndexOf('/'));
  useEffect(() => void loadFolders([folder]).catch(() => undefined), [folder]);
}
