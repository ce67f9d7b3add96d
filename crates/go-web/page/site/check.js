// Runs before the rest, in a browser of any age, and says what is wrong with one that is too old.

(function () {
  var tags = navigator.languages || [navigator.language];
  var words = WORDS.en;
  for (var index = tags.length - 1; index >= 0; index--) words = WORDS[tags[index].split("-")[0]] || words;

  // A browser that has these has all else that the site needs. Firefox got the last along with module workers.
  var isNew = typeof DecompressionStream === "function" && typeof WebAssembly === "object" && "toSorted" in Array.prototype;
  var notes = document.querySelectorAll("#connection p");
  notes[0].textContent = words[isNew ? 0 : 2];
  notes[1].textContent = words[1];
  document.body.className = isNew ? "solo" : "too-old";
})();
