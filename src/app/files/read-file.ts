/** At most one byte more than `limit`: enough to tell that a file is too large. One that cannot be read is empty. */
export async function readUpTo(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(
    await file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
}
