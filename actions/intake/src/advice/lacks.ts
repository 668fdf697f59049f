import type { Lack } from '@slipway/core';

/** For the person in the chat. */
export const WHY_NOT: Record<Exclude<Lack, 'task'>, string> = {
  run: 'This used up the budget for one agent run (`budget.run`). Ask for less at once, or raise that budget.',
  day: "The day's budget (`budget.day`) is used up. Write again after midnight UTC, or raise that budget.",
  share: "What is left of the day's budget (`budget.day`) is set aside for other work. Write again in a little while.",
  quota: "The model provider's quota has run out. Write again after its reset, or add a `fallback` in the config.",
};
