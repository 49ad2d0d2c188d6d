<script lang="ts">
  import { api } from '../api/client';
  import type { NoticeSettings } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import { choose } from './device.svelte';
  import { canBeReached, type Settings } from './settings.svelte';

  type Topic = NoticeSettings['push'][number];

  const { settings }: { settings: Settings } = $props();

  const TOPICS: Topic[] = ['turn', 'deadline', 'offer', 'pairing', 'result'];
  const ways = $derived([
    ...(settings.value.devices.length ? ['push' as const] : []),
    ...(settings.value.address ? ['mail' as const] : []),
  ]);

  async function set(way: 'push' | 'mail', topic: Topic, box: HTMLInputElement) {
    const wanted = { [way]: { [topic]: box.checked } };
    if (!(await settings.change(() => choose(wanted)))) {
      box.checked = settings.value[way].includes(topic);
    }
  }

  const sendTrial = () =>
    attempt(async () => {
      await api('POST', '/me/notices/trial');
      toast(t('notices.topics.trialSent'));
    });
</script>

{#if canBeReached(settings.value)}
  <section class="panel stack">
    <h2>{t('notices.topics.title')}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <td></td>
          {#each ways as way (way)}<th class="way" scope="col">
              {t(`notices.topics.${way}`)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each TOPICS as topic (topic)}
          <tr>
            <th scope="row">{t(`notices.topic.${topic}`)}</th>
            {#each ways as way (way)}
              <td class="way">
                <label class="check">
                  <input
                    type="checkbox"
                    aria-label="{t(`notices.topic.${topic}`)}: {t(`notices.topics.${way}`)}"
                    checked={settings.value[way].includes(topic)}
                    onchange={({ currentTarget }) => set(way, topic, currentTarget)}
                  />
                </label>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">{t('notices.topics.note')}</p>
    {#if ways.some((way) => settings.value[way].length)}
      <div><button class="button" onclick={sendTrial}>{t('notices.topics.trial')}</button></div>
    {/if}
  </section>
{/if}

<style>
  tbody th {
    padding-left: 0;
    font-weight: 400;
  }
  .data-table .way {
    width: 4.5rem;
    padding-block: 0;
    text-align: center;
  }
  .check {
    justify-content: center;
  }
</style>
