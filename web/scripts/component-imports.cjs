// import-x follows a cycle by parsing each imported file, and fails on a Svelte component's markup.
// This parser gives it the component's scripts alone.
const { parser } = require('typescript-eslint');

exports.parseForESLint = (component, options) => {
  const scripts = [...component.matchAll(/^<script\b[^\n]*>$(.*?)^<\/script>/gms)];
  return parser.parseForESLint(scripts.map(([, code]) => code).join('\n'), options);
};
