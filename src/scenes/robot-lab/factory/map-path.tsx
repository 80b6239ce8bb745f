import './map-path.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The way from crate to crate, wherever the stylesheet has put them. It is golden after each one that is solved. */
export function MapPath({ solved }: { readonly solved: readonly boolean[] }): VNode {
  const ref = useRef<SVGSVGElement>(null);
  const [stops, setStops] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    const floors = ref.current?.parentElement;
    if (!floors) return undefined;
    const observer = new ResizeObserver(() => {
      const origin = floors.getBoundingClientRect();
      const boxes = [...floors.querySelectorAll('li')].map((stop) => stop.getBoundingClientRect());
      // The page may be scaled.
      const scale = floors.clientWidth / origin.width || 1;
      setStops(
        boxes.map(
          ({ x, y, width, height }) => `${(x + width / 2 - origin.x) * scale} ${(y + height / 2 - origin.y) * scale}`,
        ),
      );
    });
    observer.observe(floors);
    return () => observer.disconnect();
  }, []);
  const legs = stops.slice(1).map((stop, index) => `M${stops[index]}L${stop}`);
  return (
    <svg ref={ref} class="map-path" aria-hidden="true">
      <path class="bed" d={legs.join('')} />
      <path class="ahead" d={legs.join('')} />
      <path class="behind" d={legs.filter((_, index) => solved[index]).join('')} />
    </svg>
  );
}
