/** A figure for each stretch of games, as bars from zero. */

import { useWords } from "../../words/index.js";

export function Trend({ figures, most, format }: { figures: number[]; most: number; format(figure: number): string }) {
  const label = useWords().leaks.trend;
  if (figures.length < 2) return null;
  return (
    <figure class="trend">
      <div role="img" aria-label={`${label}: ${figures.map(format).join("; ")}`}>
        {figures.map((figure, at) => (
          <i key={at} title={format(figure)} style={{ "--share": figure / Math.max(1, most) }} />
        ))}
      </div>
      <figcaption>
        <span>{label}</span>
        <span>{`0–${format(most)}`}</span>
      </figcaption>
    </figure>
  );
}
