// expect: AC 100
// form: function
// printed: 0.5
import type { Unused } from "absent-types";
import { strict as assert } from "node:assert";

type Vector = readonly number[];
enum Scaling { None, Root }

const dot = <T extends Vector>(a: T, b: T): number => a.reduce((sum, x, j) => sum + x * b[j]!, 0);

export function attentionWeights(query: Vector, keys: Vector[], scaling = Scaling.Root): number[] {
  assert.ok(keys.length > 0);
  const scores = keys.map((key) => dot(query, key) / (scaling === Scaling.Root ? Math.sqrt(query.length) : 1));
  const top: number = Math.max(...scores);
  const total = scores.reduce((sum, score) => sum + Math.exp(score - top), 0);
  return scores.map((score) => Math.exp(score - top) / total);
}

console.log(attentionWeights([0], [[1], [2]]));
