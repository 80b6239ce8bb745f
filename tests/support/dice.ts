/** A source of randomness that plays a script: `/` is a sword and `o` a shield. Spaces are for reading. */
export function scripted(script) {
  const rolls = [...script.replaceAll(' ', '')];
  return () => {
    if (rolls.length === 0) throw new Error('The script has no rolls left');
    return rolls.shift() === '/' ? 0 : 0.5;
  };
}
