import type { JSX } from 'preact';
import type { Viewport } from './viewport.ts';

const ZOOM_STEP = 1.4;

export const ZoomButtons = ({ viewport: { isZoomed, zoomBy } }: { viewport: Viewport }): JSX.Element => (
  <fieldset class="joined" aria-label="Zoom">
    <button type="button" aria-label="Zoom out" disabled={!isZoomed} onClick={() => zoomBy(1 / ZOOM_STEP)}>
      −
    </button>
    <button type="button" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
      +
    </button>
  </fieldset>
);
