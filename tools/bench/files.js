// What files.py runs in the page.

function stopwatch() {
  const laps = [performance.now()];
  return {
    lap: () => laps.push(performance.now()),
    taken: () => ({
      total: laps.at(-1) - laps[0],
      longest: Math.max(...laps.slice(1).map((lap, index) => lap - laps[index])),
    }),
  };
}

window.readFiles = async (files) => {
  await Wordglass.engine.start();
  const workspace = new Wordglass.Workspace(() => ({ settings: {}, documents: [] }));
  const { lap, taken } = stopwatch();
  await workspace.call("files.open", { files });
  let documents = 0;
  for (let slice; !slice?.done; lap()) {
    slice = await workspace.call("files.read", {}, { onProgress: lap });
    documents += slice.documents.length;
  }
  return { ...taken(), documents };
};

window.loadCorpus = async (text, count, size) => {
  await Wordglass.engine.start();
  const words = text.split(" ");
  const documents = Array.from({ length: count }, (_, number) => {
    const start = (number * size) % (words.length - size);
    // A curly quotation mark makes Python keep the whole text in two bytes a character.
    const own = `“${number}” ${words.slice(start, start + size - 1).join(" ")}`;
    return { id: `${number}`, name: `${number}.txt`, text: own, labels: { year: `${number % 50}` } };
  });
  const workspace = new Wordglass.Workspace(() => ({ settings: {}, documents }));
  const { lap, taken } = stopwatch();
  await workspace.call("outline", {}, { onProgress: lap });
  lap();
  const start = performance.now();
  documents[count / 2].text += "s";
  await workspace.call("outline", {});
  return { ...taken(), edit: performance.now() - start };
};
