const CODE = /(?<![a-z\d])puzzle\d+-\d+-|#puzzle=|^\s*puzzle\d+-\d*\s*$/i;
const FIELD = /["“„'](cards|tests)["”“']\s*:/i;
const JSON_START = /^[\s`]*(json\s+)?[{[]/;

/**
 * Whether a text is meant as a puzzle, however broken. With RobotLab on the screen, that is any JSON but a Tiled map.
 */
export function looksLikePuzzle(text: string, isChosen: boolean): boolean {
  if (!JSON_START.test(text)) return CODE.test(text) || FIELD.test(text);
  return FIELD.test(text) || (isChosen && !text.includes('"layers"'));
}
