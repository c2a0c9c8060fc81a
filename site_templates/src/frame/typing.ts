/** Whether an event came from a place where text is typed, which has its own undo and paste. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && !!target.closest("textarea, input[type=text], [contenteditable]");
