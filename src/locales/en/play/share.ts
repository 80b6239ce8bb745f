export default {
  format: 'Format',
  link: 'Link',
  code: 'Code',
  aboutLink: 'Send this link to a friend. It holds everything, and nothing goes to a server.',
  maze: 'In any Trio Arcade, paste this into the menu, or under My mazes, Import.',
  puzzle: 'Send this code to a friend. To play it, they choose Open in RobotLab’s menu and paste it.',
  replay: 'In any Trio Arcade, paste this into the menu, or under Records, ◎ Open a replay.',
} as const;
