<!-- @component Harvest under a walking machine, for the front page. -->
<script lang="ts">
  const id = $props.id();
  const FURROWS = Array.from({ length: 21 }, (_, index) => index - 10);
  const PINES = [8, 20, 31, 45, 56, 268, 281, 292, 305, 315];
  const REAPERS = [
    [62, 171, 1.15],
    [100, 160, 0.8],
  ];
</script>

<svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="#6f8583" /><stop offset="0.45" stop-color="#d9c79c" /><stop
      offset="0.7"
      stop-color="#f0c987"
    />
  </linearGradient>
  <rect width="320" height="200" fill="url(#{id})" />
  <circle cx="92" cy="84" r="30" fill="#fbeec6" opacity="0.85" />
  <path d="M0 118l34-30 20 14 26-22 38 32 30-12 44 20 50-28 34 18 44-20v50H0z" fill="#a9a58e" />
  <path d="M96 128v-20l7-5v5l7-5V80h4l1 26 9-9 9 9V88h4l1 20 8-5v25z" fill="#7b7770" />
  <path
    d="M112 78c-4-10 8-9 10-16s14-3 20-9c2 9-8 11-13 15s-11 3-17 10z"
    fill="#8d8a7e"
    opacity="0.55"
  />
  {#each PINES as x (x)}<path d="M{x} {106 + (x % 7)}l9 28h-18z" fill="#4f5f48" />{/each}
  <path d="M0 132q160-12 320 0v68H0z" fill="#c9a347" />
  <g stroke="#9c7a2c" opacity="0.7">
    {#each FURROWS as furrow (furrow)}<path
        d="M{150 + furrow * 17} 131L{150 + furrow * 48} 200"
      />{/each}
  </g>
  <ellipse cx="232" cy="163" rx="58" ry="5" fill="#5d4718" opacity="0.45" />
  <path
    d="M239 34c-2-10 10-9 14-16s18-2 28-10c1 12-13 13-19 18s-15 1-23 8z"
    fill="#45423c"
    opacity="0.45"
  />
  <path d="M226 88h16l20 32-10 34h10v7h-28v-7h8l5-32z" fill="#26231f" />
  <path d="M206 88h18l6 36-18 32h9v8h-32v-8h12l14-33z" fill="#3a352d" />
  <path d="M234 36h8v16l14 4 6 18-12 20h-50l-12-14v-8h-32v-6h32l10-14h36z" fill="#3a352d" />
  <path d="M198 52h36l-3 8h-39z" fill="#6b5f4b" />
  <circle cx="224" cy="77" r="10" fill="#a3362a" /><path d="M224 70l5 7-5 7-5-7z" fill="#f4e6c2" />
  <path d="M195 66h11v4h-12z" fill="#f6c65b" /><circle cx="222" cy="123" r="6" fill="#26231f" />
  {#each REAPERS as [x, y, scale] (x)}
    <g transform="translate({x} {y}) scale({scale})" fill="#33291a">
      <circle cy="-29" r="3.5" /><path
        d="M-4-25h8l4 25H-8zM8-38h1.5v38H8zM9-38c6-3 14-2 19 3c-6-2-13-2-19-1z"
      />
      <path d="M2-24l7 5-1 2-7-3z" />
    </g>
  {/each}
  <path d="M0 186q80-9 160 0t160-4v18H0z" fill="#8a6a22" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
