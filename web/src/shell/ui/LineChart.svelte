<!-- @component Lines over a shared x axis. Each has its own dashes, so colour is never the only sign. -->
<script lang="ts">
  interface Props {
    label: string;
    xs: number[];
    series: { name: string; color: string; values: number[] }[];
    /** The lowest and highest value of the y axis; by default, round numbers around the data. */
    range?: [number, number];
    wordY?: (value: number) => string;
    ticks?: { x: number; label: string }[];
    markers?: { x: number; label: string }[];
    cursor?: number;
    height?: number;
    /** Only the lines, without axes or legend. */
    bare?: boolean;
    onpick?: (x: number) => void;
  }
  const {
    label,
    xs,
    series,
    range,
    wordY = String,
    ticks = [],
    markers = [],
    cursor,
    height = 190,
    bare = false,
    onpick,
  }: Props = $props();

  const DASHES = ['', '7 3', '2 3', '10 3 2 3', '4 4', '14 4', '1 2'];
  const STEPS = [1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200, 500];
  const TICK_SPACE = 56;
  const BADGE_SPACE = 19;
  let width = $state(300);
  let hovered = $state<number>();

  const margin = $derived(
    bare ? { left: 8, right: 8, top: 4, bottom: 4 } : { left: 42, right: 12, top: 12, bottom: 22 },
  );
  const [low, high] = $derived.by(() => {
    if (range) return range;
    const values = series.flatMap((line) => line.values);
    return roundRange(Math.min(...values), Math.max(...values));
  });
  const span = $derived((xs.at(-1) ?? 0) - xs[0] || 1);
  const across = $derived(width - margin.left - margin.right);
  const left = (x: number) => margin.left + ((x - xs[0]) / span) * across;
  const top = (y: number) =>
    margin.top + ((high - y) / (high - low)) * (height - margin.top - margin.bottom);
  const every = $derived(Math.ceil(ticks.length / Math.max(1, across / TICK_SPACE)));

  /** Where each marker's number stands: moved along if it would cover its neighbour's. */
  const badges = $derived.by(() => {
    const places: number[] = [];
    for (const [index, { x }] of markers.entries()) {
      const latest = width - BADGE_SPACE * (markers.length - index - 0.5);
      const earliest = (places.at(-1) ?? -Infinity) + BADGE_SPACE;
      places.push(bare ? left(x) : Math.min(Math.max(left(x), earliest), latest));
    }
    return places;
  });

  /** The x whose values the legend spells out. */
  const marked = $derived(hovered ?? cursor);
  const read = $derived(marked === undefined ? -1 : xs.findLastIndex((x) => x <= marked));

  /** A range around the values that four equal, round steps divide. */
  function roundRange(least: number, most: number): [number, number] {
    const floor = (step: number) => Math.floor(least / step) * step;
    const step = STEPS.find((step) => floor(step) + 4 * step >= most) ?? most - least;
    return [floor(step), floor(step) + 4 * step];
  }

  function nearest({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): number {
    const x =
      xs[0] +
      ((clientX - currentTarget.getBoundingClientRect().left - margin.left) / across) * span;
    return xs.reduce((best, other) => (Math.abs(other - x) < Math.abs(best - x) ? other : best));
  }
</script>

<figure bind:clientWidth={width}>
  {#if !bare}<figcaption>{label}</figcaption>{/if}
  <!-- Clicking is a shortcut: whoever passes `onpick` offers a keyboard's way too. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <svg
    width="100%"
    {height}
    role="img"
    aria-label={label}
    class={{ picks: onpick }}
    onclick={(event) => onpick?.(nearest(event))}
    onpointermove={(event) => (hovered = nearest(event))}
    onpointerleave={() => (hovered = undefined)}
  >
    {#if !bare}
      {#each [0, 1, 2, 3, 4].map((part) => low + ((high - low) * part) / 4) as y (y)}
        <line class="grid" x1={margin.left} x2={width - margin.right} y1={top(y)} y2={top(y)} />
        <text x={margin.left - 6} y={top(y) + 4} text-anchor="end">{wordY(y)}</text>
      {/each}
      {#each ticks.filter((_, index) => index % every === 0) as tick (tick.x)}
        <text x={left(tick.x)} y={height - 5} text-anchor="middle">{tick.label}</text>
      {/each}
    {/if}
    {#each series as { color, values }, index (index)}
      <polyline
        points={values.map((y, at) => `${left(xs[at])},${top(y)}`).join(' ')}
        style:stroke={color}
        stroke-dasharray={DASHES[index % DASHES.length]}
      />
    {/each}
    {#each markers as marker, index (index)}
      <line
        class="marker"
        x1={left(marker.x)}
        x2={left(marker.x)}
        y1={margin.top}
        y2={height - margin.bottom}
      />
      <circle cx={badges[index]} cy={bare ? 4 : 10} r={bare ? 3 : 9} />
      {#if !bare}<text class="number" x={badges[index]} y="14" text-anchor="middle">
          {marker.label}
        </text>{/if}
    {/each}
    {#if marked !== undefined}
      <line class="cursor" x1={left(marked)} x2={left(marked)} y1="0" y2={height - margin.bottom} />
    {/if}
  </svg>
  {#if !bare}
    <div class="legend">
      {#each series as { name, color, values }, index (index)}
        <span>
          <svg width="26" height="6" aria-hidden="true">
            <polyline
              points="0,3 26,3"
              style:stroke={color}
              stroke-dasharray={DASHES[index % DASHES.length]}
            />
          </svg>{name}
          {#if read >= 0}<b>{wordY(values[read])}</b>{/if}
        </span>
      {/each}
    </div>
  {/if}
</figure>

<style>
  figcaption {
    margin-bottom: var(--space-1);
    font-weight: 600;
  }
  b {
    min-width: 2.5em;
    font-variant-numeric: tabular-nums;
  }
  svg {
    display: block;
    flex: none;
    overflow: visible;
  }
  .picks {
    cursor: pointer;
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2;
  }
  text {
    fill: var(--text-muted);
    font-size: 12px;
  }
  .grid {
    stroke: var(--line);
  }
  .marker {
    stroke: var(--accent);
    stroke-opacity: 0.35;
  }
  circle {
    fill: var(--accent);
  }
  .number {
    fill: var(--on-accent);
    font-weight: 700;
  }
  .cursor {
    stroke: var(--text);
  }
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  .legend {
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }
</style>
