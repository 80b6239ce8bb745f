export default {
  format: 'Format',
  link: 'Link',
  code: 'Code',
  aboutLink: 'Everything is in the link. Nothing is sent to a server.',
  maze: 'In any Trio Arcade, paste this into the menu, or under My mazes, Import.',
  puzzle: 'In any Trio Arcade, paste this into the menu.',
  replay: 'In any Trio Arcade, paste this into the menu, or under Records, ◎ Open a replay.',
} as const;
