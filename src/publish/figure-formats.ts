export const FIGURE_FORMATS = ['text', 'svg', 'png', 'pdf'] as const;
export type FigureFormat = (typeof FIGURE_FORMATS)[number];
