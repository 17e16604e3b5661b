package lookback.driver;

import java.util.Arrays;

/** What the exercise passes for one argument. The types are those of ../entry_type.hpp. */
record Slot(int axes, String type, String[] choices) {
    /** From such text as "2 real" or "0 word mean max". */
    static Slot parse(String text) {
        String[] words = text.split(" ");
        return new Slot(
            Integer.parseInt(words[0]), words[1], Arrays.copyOfRange(words, 2, words.length));
    }
}
