export default {
  'not-a-code': 'This is not a Trio Arcade code.',
  'code-cut-off': 'The code is cut off. Copy it again, up to its last character.',
  'code-damaged': 'The code is damaged. Copy it again, and change nothing in it.',
  'code-too-large': 'The code holds more than 1 MB, which is the limit.',
  'code-newer': 'The code comes from a newer version of Trio Arcade. Update to open it.',
} as const;
