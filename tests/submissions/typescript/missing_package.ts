// expect: JE
// says: mathjs-absent
import { dot } from "mathjs-absent";

export const attentionWeights = (query: number[], keys: number[][]): number[] => keys.map((key) => dot(query, key));
