<!-- @component The power dial. Without `onset` it only shows a setting. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { range } from '../model';
  import { marks } from '../play/offer';

  interface Props {
    value: number;
    most: number;
    settings?: number[];
    advised?: number;
    onset?: (value: number) => void;
    whyNot?: (value: number) => Promise<string>;
  }
  const { value, most, settings = [], advised, onset, whyNot }: Props = $props();

  const angle = (notch: number) => `${((notch + 0.5) * 360) / (most + 1) - 180}deg`;
</script>

<div class="dial" role="group" aria-label={t('scythe.combat.dial')}>
  <span class="needle" style:rotate={angle(value)}></span>
  <span class="hub"><Icon name="power" size={1.7} /></span>
  {#each range(most + 1) as notch (notch)}
    {const open = $derived(settings.includes(notch))}
    {const press = () => open && onset?.(notch)}
    <button
      class={{ set: notch === value, barred: onset && !open }}
      style:--angle={angle(notch)}
      aria-label={t('scythe.action.dial', { value: notch })}
      aria-disabled={!open}
      tabindex={open ? 0 : -1}
      {...marks(
        open
          ? {
              key: `dial:${notch}`,
              press,
              held: notch === value,
              hinted: notch === advised && notch !== value,
            }
          : null,
      )}
      onclick={press}
      {@attach tooltip(() => (open ? null : whyNot?.(notch)))}
    >
      {notch}
    </button>
  {/each}
</div>

<style>
  .dial {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 9.4em;
    height: 9.4em;
    border: 3px solid #b58a3c;
    border-radius: 50%;
    background: radial-gradient(#51483a, #26211a 70%);
    box-shadow: var(--shadow);
  }
  .dial > * {
    grid-area: 1 / 1;
  }
  .needle {
    width: 1.5em;
    height: 4.8em;
    background: var(--glow);
    clip-path: polygon(50% 0, 100% 50%, 0 50%);
    transition: rotate 250ms;
  }
  .hub {
    z-index: 1;
    display: flex;
    padding: 0.25em;
    border-radius: 50%;
    background: #b58a3c;
  }
  button {
    width: 2em;
    height: 2em;
    padding: 0;
    border: 1px solid #17130d;
    border-radius: 50%;
    background: #e6d9bb;
    color: #2a2216;
    font-size: 1.1em;
    font-weight: 700;
    transform: rotate(var(--angle)) translateY(-2.95em) rotate(calc(-1 * var(--angle)));
  }
  .set {
    background: var(--glow);
    box-shadow: 0 0 8px var(--glow);
  }
  .barred:not(.set) {
    background: #3d362a;
    color: #a3957a;
    cursor: default;
  }
</style>
