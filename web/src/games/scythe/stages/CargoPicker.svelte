<!-- @component What the unit in hand carries. A press takes all or none; the buttons beside it count. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import type { March } from '../play/march.svelte';
  import { pick } from '../play/offer';
  import { wordAmount } from '../words/names';

  const { march, faction }: { march: March; faction: string } = $props();
</script>

{#each Object.entries(march.available) as [name, most] (name)}
  {const count = $derived(march.cargo[name])}
  {const advised = $derived(march.advised(name) ?? count)}
  {const toggled = $derived(count > 0 ? 0 : most)}
  {const label = $derived(t('scythe.cargo.count', { count, all: wordAmount(name, most) }))}
  {const step = (change: number) => {
    const next = count + change;
    if (next < 0 || next > most) return null;
    const hinted = advised !== toggled && Math.sign(advised - count) === change;
    return {
      key: `${change > 0 ? 'more' : 'less'}:${name}`,
      hinted,
      press: () => march.load(name, next),
    };
  }}
  <span class="load">
    <button
      class="scythe-spot count"
      {...pick({
        key: `load:${name}`,
        held: count > 0,
        hinted: advised === toggled,
        press: () => march.load(name, toggled),
      })}
      {@attach tooltip(() => ({ text: label, rule: 'cargo' }))}
    >
      <span class={{ spent: name === 'moved_worker' }}>
        <Icon {name} {faction} size={1.5} halo="#fbf3dc" />
      </span>
      <span aria-hidden="true">{count}/{most}</span><span class="sr-only">{label}</span>
    </button>
    {#if most > 1}
      <button
        class="button icon small"
        aria-label={t('scythe.cargo.less', { one: wordAmount(name, 1) })}
        {...pick(step(-1))}
      >
        <Minus />
      </button>
      <button
        class="button icon small"
        aria-label={t('scythe.cargo.more', { one: wordAmount(name, 1) })}
        {...pick(step(1))}
      >
        <Plus />
      </button>
    {/if}
  </span>
{/each}

<style>
  .load {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .count {
    gap: 0.3rem;
    height: 2.25rem;
    margin-right: 2px;
    padding: 0 0.45rem;
    font-weight: 700;
  }
  .count[aria-pressed='false'] {
    box-shadow: 0 0 0 1px var(--glow);
  }
  .spent {
    opacity: 0.6;
  }
  .button {
    --control: 1.7rem;
  }
</style>
