package lookback;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Answers batches of cases for a Java function. Its arguments are the submission's classes. */
public final class Driver {
    private Driver() {}

    public static void main(String[] classNames) throws IOException, ClassNotFoundException {
        Channel channel = new Channel();
        channel.reply(Channel.STARTED, "");
        Method function = null;
        String mainClass = "";
        for (String name : classNames) {
            Class<?> type = Class.forName(name, false, Driver.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (function == null && isTheFunction(method)) {
                    function = method;
                } else if (mainClass.isEmpty() && method.getName().equals("main")) {
                    mainClass = name;
                }
            }
        }
        channel.reply(function == null ? Channel.PROGRAM : Channel.FUNCTION, mainClass);
        if (function != null) {
            function.setAccessible(true);
            for (ByteBuffer batch; (batch = channel.nextBatch()) != null;) {
                while (batch.hasRemaining() && answer(function, batch, channel)) {
                }
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static boolean isTheFunction(Method method) {
        Class<?>[] types = method.getParameterTypes();
        String name = method.getName();
        return (name.equals("attentionWeights") || name.equals("attention_weights"))
            && !Modifier.isAbstract(method.getModifiers())
            && method.getReturnType() != void.class && types.length == 2
            && holdsNumbers(types[0], 1) && holdsNumbers(types[1], 2);
    }

    private static boolean holdsNumbers(Class<?> type, int depth) {
        if (depth == 0) {
            return type == double.class || type == float.class || type == Double.class;
        }
        return type.isArray() ? holdsNumbers(type.getComponentType(), depth - 1)
                              : type.isAssignableFrom(ArrayList.class);
    }

    /** Answers the next case of the batch. False if the function threw. */
    private static boolean answer(Method function, ByteBuffer batch, Channel channel)
        throws IOException {
        double[][] keys = new double[batch.getInt()][];
        double[] query = row(batch, batch.getInt());
        for (int index = 0; index < keys.length; index++) {
            keys[index] = row(batch, query.length);
        }
        Class<?>[] types = function.getParameterTypes();
        Object result;
        try {
            result =
                function.invoke(owner(function), convert(query, types[0]), convert(keys, types[1]));
        } catch (ReflectiveOperationException | LinkageError error) {
            boolean wrapped = error instanceof InvocationTargetException;
            channel.reply(Channel.RAISED, describe(wrapped ? error.getCause() : error));
            return false;
        }
        replyWith(result instanceof List<?> list ? list.toArray() : result, keys.length, channel);
        return true;
    }

    private static double[] row(ByteBuffer batch, int length) {
        double[] entries = new double[length];
        batch.asDoubleBuffer().get(entries);
        batch.position(batch.position() + 8 * length);
        return entries;
    }

    private static Object owner(Method function) throws ReflectiveOperationException {
        if (Modifier.isStatic(function.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static Object convert(Object value, Class<?> type) {
        if (value instanceof Double number) {
            return type == float.class ? (Object) number.floatValue() : value;
        }
        if (type == value.getClass()) {
            return value;
        }
        int length = Array.getLength(value);
        Class<?> itemType = type.isArray() ? type.getComponentType() : Object.class;
        Object items = Array.newInstance(itemType, length);
        for (int index = 0; index < length; index++) {
            Array.set(items, index, convert(Array.get(value, index), itemType));
        }
        return type.isArray() ? items : new ArrayList<>(List.of((Object[]) items));
    }

    private static void replyWith(Object result, int keyCount, Channel channel) throws IOException {
        String wanted = "a flat array with one number per key";
        if (result == null || !result.getClass().isArray()) {
            channel.reply(Channel.WRONG_SHAPE,
                "the function returned " + kindOf(result) + " instead of " + wanted);
            return;
        }
        int count = Array.getLength(result);
        if (count > 2 * keyCount + 8) {
            channel.reply(Channel.WRONG_SHAPE,
                "too many numbers: the function returned " + count + " for " + keyCount + " keys");
            return;
        }
        ByteBuffer weights = Channel.buffer(8 * count);
        if (result instanceof double[] doubles) {
            weights.asDoubleBuffer().put(doubles);
        } else {
            for (int index = 0; index < count; index++) {
                Object item = Array.get(result, index);
                if (!(item instanceof Number number)) {
                    channel.reply(Channel.WRONG_SHAPE,
                        "item " + (index + 1) + " of the result is " + kindOf(item) + "; expected "
                            + wanted);
                    return;
                }
                weights.putDouble(number.doubleValue());
            }
        }
        channel.reply(Channel.WEIGHTS, weights.array());
    }

    private static String kindOf(Object value) {
        return value == null ? "null" : "a " + value.getClass().getSimpleName();
    }

    /** The stack trace, without the frames of this class or of the Java library. */
    private static String describe(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        int frames = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean theirs =
                frame.getModuleName() == null && !frame.getClassName().startsWith("lookback.");
            if (theirs && frames++ < 20) {
                text.append("\n\tat ").append(frame);
            }
        }
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            text.append("\nCaused by: ").append(describe(error.getCause()));
        }
        return text.toString();
    }
}
