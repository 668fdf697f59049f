/** Whether a file is of a type that agents can look at, by the service's word for it. */
export function isPicture(mimeType: string | undefined): boolean {
  return /^image\/(png|jpeg|gif|webp)$/i.test(mimeType ?? '');
}
