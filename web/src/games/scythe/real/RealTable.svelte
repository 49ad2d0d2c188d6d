<!-- @component Beside the real table: the deal and the auction, the count, and the result. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { confirm, screen, t } from '$shell';
  import '../scythe.css';
  import Bidding from './Bidding.svelte';
  import Counting from './Counting.svelte';
  import Dealt from './Dealt.svelte';
  import { Evening, STEPS, type Props } from './evening.svelte';
  import Players from './Players.svelte';
  import Totals from './Totals.svelte';

  const props: Props = $props();
  const evening = new Evening(() => props);
  const { deal, players } = $derived(evening.kept);
  const step = $derived(evening.kept.step);
  const screenName = $derived(
    step !== 'players' || !deal ? step : deal.bidder === null ? 'dealt' : 'bidding',
  );
  let root: HTMLElement;

  // The page's heading gives way, so that a phone shows a whole step at once, however it is held.
  $effect(() => {
    void screen.shape;
    if (screenName !== 'players') void tick().then(() => root?.scrollIntoView());
  });

  const isBegun = $derived(deal || players.some(({ counts }) => Object.keys(counts).length > 0));
  async function startOver() {
    const [title, text] = [t('scythe.real.newGame'), t('scythe.real.newGameAbout')];
    if (await confirm({ title, text, accept: title })) evening.startOver();
  }
</script>

<div
  class="real"
  bind:this={root}
  data-screen={screenName}
  aria-busy={!evening.isSummed || evening.busy}
>
  <div class="steps" role="group" aria-label={t('scythe.real.steps')}>
    {#each STEPS as name (name)}
      <button
        class={['button', name === step ? 'primary' : 'quiet']}
        aria-pressed={name === step}
        onclick={() => evening.update({ step: name })}
      >
        {t(`scythe.real.step.${name}`)}
      </button>
    {/each}
  </div>

  {#if evening.failure}
    <p class="form-error" role="alert">
      {evening.failure}
      {#if !evening.isSummed}
        <button class="link" onclick={() => evening.retry()}>{t('shell.retry')}</button>
      {/if}
    </p>
  {/if}

  {#if step === 'count'}<Counting {evening} />
  {:else if step === 'result'}<Totals {evening} />
  {:else if !deal}<Players {evening} />
  {:else if deal.bidder === null}<Dealt {evening} {deal} />
  {:else}<Bidding {evening} {deal} bidder={deal.bidder} />{/if}

  {#if screenName !== 'count' && screenName !== 'bidding'}
    {#if isBegun}
      <button class="button quiet" onclick={startOver}>{t('scythe.real.newGame')}</button>
    {/if}
    {@render props.pieces.saved()}
  {/if}
</div>

<style>
  .real {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    font-variant-numeric: lining-nums;
    scroll-margin-top: var(--space-2);
  }
  .steps {
    display: flex;
    gap: var(--space-1);
  }
  .steps button {
    flex: 1 1 0;
    padding-inline: var(--space-1);
  }
  /* The keypad and the bids then lie under the thumb. */
  @media (width < 700px) or (height < 500px) {
    .real:is([data-screen='count'], [data-screen='bidding']) {
      min-height: calc(100dvh - var(--space-4));
    }
  }
</style>
