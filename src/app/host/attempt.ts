/** Whatever a portal's code does, the game goes on. Gives undefined where the call fails. */
export async function attempt<Result>(call: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await call();
  } catch {
    return undefined;
  }
}
