// Tells a browser that is too old so, in its user's language. It must run anywhere: write only ES5.
(function () {
  // The newest features that the page needs. vite.config.ts names the versions that brought them.
  if ('showPopover' in document.body && window.CSS && 'registerProperty' in CSS) return;

  var wanted = [].concat(navigator.languages || navigator.language || []);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem('warcourt.v1.settings')).language || '');
  } catch (unset) {
    // No language was chosen here.
  }

  var notices = wanted.concat('en').map(function (tag) {
    return document.getElementById('too-old-' + tag.slice(0, 2).toLowerCase());
  });
  var notice = notices.filter(Boolean)[0];
  notice.removeAttribute('hidden');
  document.documentElement.lang = notice.lang;
  document.documentElement.setAttribute('data-too-old', '');
})();
