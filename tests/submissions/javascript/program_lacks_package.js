// expect: JE
// says: @tensorflow/absent
process.stdin.on("data", (text) => console.log(require("@tensorflow/absent/dist").softmax(text)));
