export default {
  myMazes: 'My mazes',
  editor: 'Maze editor',
} as const;
