import { inflateRawSync } from 'node:zlib';
import { type Inflate, MAX_CODE_BYTES } from '../domain/core/share-code';

/** The page's own unpacking takes ten times as long, which for a megabyte is more than a refusal may. */
export const inflateInNode: Inflate = (data) => {
  try {
    return inflateRawSync(Buffer.from(data, 'base64url'), { maxOutputLength: MAX_CODE_BYTES });
  } catch (error) {
    if (Object(error).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw error;
  }
};
