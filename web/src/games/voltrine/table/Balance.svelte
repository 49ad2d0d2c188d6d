<!-- @component The balance of power, the rule in force, and what a previewed action would make of them. -->
<script lang="ts">
  import { openRule, t, tooltip } from '$shell';
  import { ICONS } from '../art/icons';
  import { GROUPS } from '../model';
  import type { Balance } from '../types';

  const { balance, next }: { balance: Balance; next?: Balance | null } = $props();
  const shown = $derived(next ?? balance);
  const most = $derived(Math.max(8, ...GROUPS.flatMap((group) => [balance[group], shown[group]])));
  const shifts = $derived(shown.dominant !== balance.dominant);
</script>

<div class="balance" data-part="balance" role="group" aria-label={t('voltrine.balance.title')}>
  <button class="title" tabindex="-1" onclick={() => openRule('dominance')}>
    {t('voltrine.balance.title')}
  </button>
  <div class="groups">
    {#each GROUPS as group (group)}
      {const Icon = $derived(ICONS[group])}
      {const name = $derived(t(`voltrine.group.${group}.name`))}
      <div
        class={['group', { leads: shown.dominant === group }]}
        data-group={group}
        {@attach tooltip(() => ({
          title: name,
          text: t(`voltrine.group.${group}.rule`),
          rule: 'dominance',
        }))}
      >
        <span class="seal"><Icon aria-hidden="true" /></span>
        <span class="name">{name}</span>
        <span class="bar"><span style:width="{(100 * shown[group]) / most}%"></span></span>
        <b>
          {#if shown[group] !== balance[group]}<small>{balance[group]}→</small>{/if}{shown[group]}
        </b>
      </div>
    {/each}
  </div>
  <p class={['rule', { shifts }]} data-group={shown.dominant}>
    {#if shown.dominant}
      {const group = $derived(t(`voltrine.group.${shown.dominant}.name`))}
      <strong>{t(`voltrine.balance.${shifts ? 'would' : 'dominates'}`, { group })}</strong>
      {t(`voltrine.group.${shown.dominant}.rule`)}
    {:else}
      <strong>{t(`voltrine.balance.${shifts ? 'wouldTie' : 'tie'}`)}</strong>
      {t('voltrine.balance.tieRule')}
    {/if}
  </p>
</div>

<style>
  .balance {
    display: grid;
    grid-area: balance;
    gap: 0.7rem;
    place-self: center;
    width: min(100%, 21rem);
    padding: 0.8rem 1rem 1rem;
    border: 3px double var(--gilt);
    border-radius: 14px;
    background: rgb(18 6 13 / 0.78);
  }
  .title {
    padding: 0;
    border: 0;
    background: none;
    color: #e9cd8e;
    font: 700 0.875rem var(--font-display);
    letter-spacing: 0.07em;
  }
  .groups {
    display: grid;
    gap: 0.45rem;
  }
  .group {
    display: grid;
    grid-template: 'seal name score' 'seal bar score' / auto 1fr 2.9rem;
    align-items: center;
    column-gap: 0.6rem;
    color: var(--text-muted);
  }
  .leads {
    color: var(--text);
  }
  .seal {
    display: flex;
    grid-area: seal;
    padding: 0.35em;
    border: 1.5px solid transparent;
    border-radius: 50%;
    background: var(--deep);
    color: var(--ivory);
    transition: all var(--slide);
  }
  .leads .seal {
    border-color: var(--glow);
    box-shadow: 0 0 12px var(--lit);
  }
  .name {
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.1;
  }
  .bar {
    grid-area: bar;
    height: 6px;
    border-radius: 3px;
    background: rgb(255 255 255 / 0.08);
  }
  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tint);
    transition: width var(--slide);
  }
  b {
    grid-area: score;
    font-size: var(--text-xl);
    line-height: 1;
    text-align: right;
    white-space: nowrap;
  }
  small {
    color: var(--glow);
    font-size: 0.6em;
  }
  .rule {
    min-height: 6.2em;
    padding-top: 0.6rem;
    border-top: 1px solid var(--gilt);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  strong {
    display: block;
    color: var(--tint, var(--text));
    font: 700 1.2em / 1.25 var(--font-serif);
  }
  .shifts strong {
    color: var(--glow);
  }
  @container narrow (width) {
    .balance {
      align-content: center;
      width: 100%;
      gap: 3px;
      height: 100%;
      padding: 4px 6px;
      border-width: 1px;
      border-style: solid;
      border-radius: 8px;
    }
    .title,
    .bar {
      display: none;
    }
    .name {
      position: absolute;
      clip-path: inset(50%);
    }
    .groups {
      display: flex;
      justify-content: space-around;
      gap: 0;
    }
    .group {
      display: flex;
      gap: 3px;
      font-size: 0.6875rem;
    }
    b {
      font-size: var(--text-md);
    }
    .rule {
      min-height: 0;
      padding-top: 3px;
      font-size: clamp(0.6875rem, var(--w) * 0.19, 1rem);
      line-height: 1.15;
    }
    strong {
      font-size: 1.1em;
    }
  }
  @container tablet (width) {
    .balance {
      gap: 6px;
      padding: 8px 12px;
    }
    .group {
      gap: 6px;
      font-size: var(--text-md);
    }
    b {
      font-size: var(--text-lg);
    }
  }
  @container small (width) {
    @container room (height < 446px) {
      .balance {
        gap: 1px;
        padding: 1px 4px;
      }
      .group {
        font-size: 0.5625rem;
      }
      .seal {
        padding: 0.2em;
      }
      b {
        font-size: var(--text-sm);
      }
      .rule {
        padding-top: 1px;
        font-size: 0.625rem;
        line-height: 1.05;
      }
      strong {
        display: inline;
        font-size: 1em;
        line-height: inherit;
        font-family: inherit;
      }
    }
  }
</style>
