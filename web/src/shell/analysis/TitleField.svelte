<script lang="ts">
  import { t } from '../i18n/i18n.svelte';

  let { title = $bindable() }: { title: string } = $props();
</script>

<label class="field">
  <span>{t('study.analysis.title')}</span>
  <input class="input" required maxlength="80" pattern=".*\S.*" bind:value={title} />
</label>
