export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Some browsers read the file only once the user has said where it goes.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
}
