<!-- @component A form that is sent once at a time, and that says in place why it was refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { wordError } from '../../api/client';

  interface Props {
    /** The label of its button. */
    action: string;
    submit: () => Promise<unknown>;
    primary?: boolean;
    danger?: boolean;
    /** What has been entered cannot be sent yet. */
    incomplete?: boolean;
    class?: string;
    children?: Snippet;
    after?: Snippet;
  }
  const { action, submit, primary, danger, incomplete, children, after, ...rest }: Props = $props();

  let problem = $state('');
  let sending = $state(false);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending || incomplete) return;
    [sending, problem] = [true, ''];
    try {
      await submit();
    } catch (error) {
      problem = wordError(error);
    }
    sending = false;
  }

  /** Sent with Enter on a phone, the refusal may come below the screen's edge. */
  const reveal = (refusal: HTMLElement) => void refusal.scrollIntoView({ block: 'nearest' });
</script>

<form class={['stack', rest.class]} onsubmit={send} oninput={() => (problem = '')}>
  {@render children?.()}
  {#if problem}<p class="form-error" role="alert" {@attach reveal}>{problem}</p>{/if}
  <button class={['button', { primary, danger }]} aria-disabled={sending || incomplete}>
    {action}
  </button>
  {@render after?.()}
</form>
