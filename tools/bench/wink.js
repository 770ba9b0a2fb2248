// Runs in the page. `sources` has the CommonJS modules of wink-nlp and its model, by path.
(sources) => {
  const loaded = {};
  function load(path) {
    const name = [path, `${path}.js`, `${path}.json`].find((each) => each in sources);
    if (!loaded[name]) {
      const module = { exports: {} };
      loaded[name] = module;
      const require = (other) => load(new URL(other, `file:///${name}`).pathname.slice(1));
      if (name.endsWith(".json")) module.exports = JSON.parse(sources[name]);
      else new Function("module", "exports", "require", sources[name])(module, module.exports, require);
    }
    return loaded[name].exports;
  }
  const winkNlp = load("wink-nlp/src/wink-nlp.js");
  const model = load("wink-eng-lite-web-model/dist/model.js");

  /** Time these stages, or by default all, but not the loading of the model. */
  window.timeWink = (text, stages) => {
    // An instance remembers the new words that it has read.
    const nlp = winkNlp(model, stages);
    const start = performance.now();
    nlp.readDoc(text).tokens().out(nlp.its.pos, nlp.as.freqTable);
    return performance.now() - start;
  };
};
