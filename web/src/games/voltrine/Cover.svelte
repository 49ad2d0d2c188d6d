<!-- @component The front page's picture: three of the court, by candlelight. -->
<script lang="ts">
  import assassin from './art/portraits/assassin.svg';
  import emperor from './art/portraits/emperor.svg';
  import knight from './art/portraits/knight.svg';

  const CARDS = [
    { value: 11, portrait: knight, color: '#1f5c96', place: 'translate(98 116) rotate(-14)' },
    { value: 10, portrait: assassin, color: '#23704d', place: 'translate(222 116) rotate(14)' },
    { value: 15, portrait: emperor, color: '#b2452c', place: 'translate(160 100) scale(1.1)' },
  ];
</script>

<svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect x="7" y="7" width="306" height="186" rx="4" fill="none" stroke="#e6b84f" opacity=".5" />
  {#each [26, 294] as x (x)}
    <g transform="translate({x} 70)">
      <circle r="18" fill="#ffb347" opacity=".1" />
      <circle r="10" fill="#ffb347" opacity=".18" />
      <path d="M0 -11C6 -3 6 6 0 7S-6 -3 0 -11Z" fill="#ffd36b" />
      <path d="M-4 10H4V56H-4Z" fill="#f3e6c8" />
      <path d="M-10 56H10L2 63V104L11 112H-11L-2 104V63Z" fill="#c4952f" />
    </g>
  {/each}
  {#each CARDS as { value, portrait, color, place } (value)}
    <g class="card" transform={place}>
      <rect x="-45" y="-63" width="90" height="126" rx="6" fill="#f6eedb" />
      <path d="M-40 57V-20A40 38 0 0 1 40 -20V57Z" fill={color} stroke="#c4952f" />
      <image href={portrait} x="-40" y="-31" width="80" height="88" />
      <circle cx={value === 10 ? 29 : -29} cy="-47" r="14" fill="#f6eedb" />
      <text x={value === 10 ? 29 : -29} y="-41">{value}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: radial-gradient(ellipse at 50% 45%, #7a2c2a, #35101f 55%, #160a10);
  }
  .card {
    filter: drop-shadow(0 3px 4px rgb(0 0 0 / 0.7));
  }
  text {
    fill: #22121a;
    font: 800 20px var(--font-serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
</style>
