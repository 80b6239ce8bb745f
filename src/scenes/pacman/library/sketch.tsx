import './sketch.css';
import type { VNode } from 'preact';
import type { Cell } from '../../../domain/pacman/level/maze';
import { isError, type Problem } from '../../../domain/pacman/level/problem';
import { paintSketch, type Sketch } from '../../../engine/pacman/tilemap/paint-sketch';
import { useCanvas } from '../use-canvas';

export function marksOf(problems: readonly Problem[]): Map<Cell, string> {
  return new Map(
    problems.flatMap((problem) => (problem.cells ?? []).map((cell) => [cell, isError(problem) ? 'danger' : 'gold'])),
  );
}

/** A whole maze, playable or not. */
export function SketchPicture({ maze, marks, strays }: Sketch): VNode {
  const canvas = useCanvas(
    (context) => {
      const { width, height } = context.canvas;
      const fit = Math.min(width / maze.width, height / maze.height, height / 5);
      const size = fit < 2 ? fit : Math.floor(fit);
      const corner = {
        x: Math.round((width - size * maze.width) / 2),
        y: Math.round((height - size * maze.height) / 2),
      };
      paintSketch(context, { maze, marks, strays }, size, corner);
    },
    [maze],
  );
  return <canvas ref={canvas} class="sketch" />;
}
