import { type Inflate, inflateData, MAX_CODE_BYTES } from '../domain/core/share-code';

/** With Node's zlib where there is one, since a megabyte in JavaScript takes most of the time that a refusal may. */
export const inflateNatively: Inflate = (data) => {
  try {
    const zlib = process.getBuiltinModule('node:zlib');
    return zlib.inflateRawSync(Buffer.from(data, 'base64url'), { maxOutputLength: MAX_CODE_BYTES });
  } catch (error) {
    // Whatever else went wrong, the game's own way decides, so that a server and a page agree.
    return Object(error).code === 'ERR_BUFFER_TOO_LARGE' ? undefined : inflateData(data);
  }
};
