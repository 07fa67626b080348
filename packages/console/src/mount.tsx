import { render } from 'preact';
import { App } from './app.tsx';
import type { ConsoleOptions, MountedConsole } from './options.ts';
import controls from './styles/controls.css' with { type: 'text' };
import layout from './styles/layout.css' with { type: 'text' };
import panels from './styles/panels.css' with { type: 'text' };
import screen from './styles/screen.css' with { type: 'text' };

export type { ConsoleOptions, MountedConsole };

/** Fills the element with the console. A shadow root keeps our styles and the host's apart. */
export function mountConsole(element: HTMLElement, first: ConsoleOptions): MountedConsole {
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([layout, controls, screen, panels].join('\n'));
  root.adoptedStyleSheets = [sheet];
  let options = first;
  render(<App {...options} />, root);
  return {
    update(changes) {
      options = { ...options, ...changes };
      render(<App {...options} />, root);
    },
    unmount: () => render(null, root),
  };
}
