export const APIS = ['messages', 'responses', 'chat'] as const;
export type Api = (typeof APIS)[number];
