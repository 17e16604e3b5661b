// expect: RE 0
// says: program_throws.ts:9
type Row = number[];
interface Case {
  rows: Row[];
}

const input: Case = { rows: require("fs").readFileSync(0, "utf8").split("\n") };
console.log(input.rows[99].length);
