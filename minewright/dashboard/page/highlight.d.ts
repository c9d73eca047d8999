// The browser build of highlight.js comes without its types.
declare module 'highlight.js/core' {
  const hljs: {
    registerLanguage(name: string, language: unknown): void;
    highlight(code: string, options: { language: string }): { value: string };
  };
  export default hljs;
}
declare module 'highlight.js/javascript';
