package lookback.driver;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.DoubleStream;

/** What a function returned, as its extents and its entries in row order. */
final class Result {
    private static final int MOST_AXES = 8;
    private static final String RAGGED = "rows of different lengths";

    private final int[] extents = new int[MOST_AXES];
    private final int most;
    private int axes;
    private double[] entries = new double[0];
    private int count;
    private String problem;

    private Result(Object value, int most) {
        this.most = most;
        add(value, 0);
    }

    /** `most` is the most entries that are worth sending. */
    static void send(Object value, int most, Channel channel) throws IOException {
        if (value == null) {
            channel.reply(Channel.NOTHING, "null");
            return;
        }
        Result result = new Result(value, most);
        if (result.problem != null) {
            channel.reply(Channel.NOT_NUMBERS, result.problem);
        } else {
            channel.reply(Channel.RESULT, result.bytes());
        }
    }

    private static Object asArray(Object value) {
        if (value instanceof Collection<?> collection) {
            return collection.toArray();
        }
        if (value != null && value.getClass().isArray()) {
            return value;
        }
        return value instanceof DoubleStream stream ? stream.toArray() : null;
    }

    private void add(Object value, int axis) {
        if (value instanceof Boolean truth) {
            value = truth ? 1 : 0;
        }
        if (value instanceof Number number) {
            problem = axis == axes ? null : RAGGED;
            reserve(1);
            entries[count++] = number.doubleValue();
            return;
        }
        Object array = asArray(value);
        if (array == null || axis == MOST_AXES) {
            String kind = value == null ? "null" : "a " + value.getClass().getSimpleName();
            problem = axis == 0 ? kind : "an array in which item " + (count + 1) + " is " + kind;
            return;
        }
        int length = Array.getLength(array);
        // The first row on each axis sets that axis's extent.
        if (axis == axes && count == 0) {
            extents[axes++] = length;
        }
        if (axis >= axes || length != extents[axis]) {
            problem = RAGGED;
        } else if (array instanceof double[] row && axis + 1 == axes && length <= most) {
            reserve(length);
            System.arraycopy(row, 0, entries, count, length);
            count += length;
        } else {
            for (int index = 0; index < length && problem == null && count <= most; index++) {
                add(Array.get(array, index), axis + 1);
            }
        }
    }

    private void reserve(int more) {
        if (count + more > entries.length) {
            entries = Arrays.copyOf(entries, Math.max(count + more, 2 * count));
        }
    }

    private byte[] bytes() {
        int sent = count > most ? 0 : count;
        ByteBuffer bytes = Channel.buffer(4 + 4 * axes + 8 * sent).putInt(axes);
        for (int axis = 0; axis < axes; axis++) {
            bytes.putInt(extents[axis]);
        }
        bytes.asDoubleBuffer().put(entries, 0, sent);
        return bytes.array();
    }
}
