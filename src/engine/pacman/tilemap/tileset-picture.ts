import address from '../../../../assets/trio-arcade-tiles.png?inline';
import { fromBase64 } from '../../../domain/core/bytes';

/** The PNG file that Tiled needs beside an exported map. */
export function tilesetPicture(): Uint8Array {
  return fromBase64(address.slice(address.indexOf(',') + 1));
}
