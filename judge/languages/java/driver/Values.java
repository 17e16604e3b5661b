package lookback.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Vector;

/** Makes one argument in the type that a parameter declares: arrays and lists, boxed or not. */
final class Values {
    private static final List<Class<?>> FLOATS =
        List.of(double.class, Double.class, float.class, Float.class);
    private static final List<Class<?>> INTS = List.of(int.class, Integer.class);
    private static final List<Class<?>> LONGS = List.of(long.class, Long.class);
    private static final List<Class<?>> BOOLEANS = List.of(boolean.class, Boolean.class);
    private static final List<Class<?>> LISTS =
        List.of(ArrayList.class, LinkedList.class, Vector.class);
    /** For each type of entry, the Java types in which it can be passed, the best first. */
    private static final Map<String, List<List<Class<?>>>> TYPES = Map.ofEntries(
        Map.entry("real", List.of(FLOATS)), Map.entry("integer", List.of(INTS, LONGS, FLOATS)),
        Map.entry("wide", List.of(LONGS, INTS, FLOATS)),
        Map.entry("boolean", List.of(BOOLEANS, INTS, LONGS, FLOATS)),
        Map.entry("word", List.of(List.of(String.class))));

    private final Class<?> type;
    private final Values items; // null for one entry
    private final Slot slot;

    private Values(Class<?> type, Values items, Slot slot) {
        this.type = type;
        this.items = items;
        this.slot = slot;
    }

    /** Null if the declared type cannot hold the slot's last `axes` axes. */
    static Values of(Type declared, int axes, Slot slot) {
        Class<?> erased = erasureOf(declared);
        if (axes == 0) {
            for (List<Class<?>> types : TYPES.get(slot.type())) {
                if (firstFitting(erased, types) != null) {
                    return new Values(firstFitting(erased, types), null, slot);
                }
            }
            return null;
        }
        Class<?> container = erased.isArray() ? erased : firstFitting(erased, LISTS);
        Values items = container == null ? null : of(itemTypeOf(declared), axes - 1, slot);
        return items == null ? null : new Values(container, items, slot);
    }

    boolean losesPrecision() {
        if (items != null) {
            return items.losesPrecision();
        }
        return type == float.class || type == Float.class
            || (slot.type().equals("wide") && INTS.contains(type));
    }

    /** Takes its entries from `numbers`. Its extents start at `extents[axis]`. */
    Object read(DoubleBuffer numbers, int[] extents, int axis) {
        if (items == null) {
            return box(numbers.get());
        }
        int length = extents[axis];
        if (type == double[].class) {
            double[] row = new double[length];
            numbers.get(row);
            return row;
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), length);
            for (int index = 0; index < length; index++) {
                Array.set(array, index, items.read(numbers, extents, axis + 1));
            }
            return array;
        }
        List<Object> list = new ArrayList<>(length);
        for (int index = 0; index < length; index++) {
            list.add(items.read(numbers, extents, axis + 1));
        }
        if (type == LinkedList.class) {
            return new LinkedList<>(list);
        }
        return type == Vector.class ? new Vector<>(list) : list;
    }

    private Object box(double number) {
        if (type == double.class || type == Double.class) {
            return number;
        }
        if (type == int.class || type == Integer.class) {
            if (number != (int) number) {
                throw new ArithmeticException("an argument holds " + (long) number
                    + ", which does not fit the type of its parameter");
            }
            return (int) number;
        }
        if (type == boolean.class || type == Boolean.class) {
            return number != 0;
        }
        if (type == String.class) {
            return slot.choices()[(int) number];
        }
        return losesPrecision() ? (Object) (float) number : (Object) (long) number;
    }

    private static Class<?> firstFitting(Class<?> declared, List<Class<?>> choices) {
        for (Class<?> choice : choices) {
            if (declared.isAssignableFrom(choice)) {
                return choice;
            }
        }
        return null;
    }

    /** The type itself, or the bound of a wildcard or a type variable. */
    private static Type boundOf(Type type) {
        if (type instanceof WildcardType wildcard) {
            return boundOf(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? boundOf(variable.getBounds()[0]) : type;
    }

    private static Class<?> erasureOf(Type declared) {
        Type type = boundOf(declared);
        if (type instanceof GenericArrayType array) {
            return erasureOf(array.getGenericComponentType()).arrayType();
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static Type itemTypeOf(Type declared) {
        Type type = boundOf(declared);
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        if (type instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        return erasureOf(type).isArray() ? erasureOf(type).getComponentType() : Object.class;
    }
}
