import { type ComponentChild, options, render } from 'preact';

/** Draws an app. Its effects run before the next event, or a quick key would come before its listener or its field's focus. */
export function mount(app: ComponentChild, parent: Element): void {
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
  render(app, parent);
}
