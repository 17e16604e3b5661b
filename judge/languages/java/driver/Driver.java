package lookback.driver;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers batches of cases for a Java function. Its arguments are the submission's classes, joined
 * by commas; which of the fitting methods to call; the function's name; and one for each Slot.
 */
public final class Driver {
    private static final List<String> UNLISTED = List.of("main", "equals", "hashCode", "toString");

    private final Channel channel = new Channel();
    private final String wanted;
    private final Slot[] parameters;

    /** A method that can be called, with the makers of its arguments. */
    private record Fit(Method method, Values[] arguments) implements Comparable<Fit> {
        private boolean losesPrecision() {
            boolean loses = false;
            for (Values argument : arguments) {
                loses |= argument.losesPrecision();
            }
            return loses;
        }

        /** Doubles go first. Reflection gives methods in no fixed order, so the text decides. */
        @Override
        public int compareTo(Fit other) {
            int order = Boolean.compare(losesPrecision(), other.losesPrecision());
            return order != 0 ? order : method.toString().compareTo(other.method.toString());
        }
    }

    private Driver(String[] arguments) throws IOException {
        wanted = arguments[2];
        parameters = new Slot[arguments.length - 3];
        for (int index = 0; index < parameters.length; index++) {
            parameters[index] = Slot.parse(arguments[3 + index]);
        }
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        new Driver(arguments).run(arguments[0].split(","), Integer.parseInt(arguments[1]));
        // The submission's threads must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private void run(String[] classNames, int choice) throws IOException, ClassNotFoundException {
        channel.reply(Channel.STARTED, "");
        List<Method> methods = new ArrayList<>();
        for (String name : classNames) {
            Class<?> type = Launcher.load(name);
            methods.addAll(List.of(type.getDeclaredMethods()));
            if (Launcher.mainOf(type) != null) {
                channel.reply(Channel.FACT, "main " + name);
            }
        }
        List<Fit> fits = new ArrayList<>();
        for (Method method : methods) {
            Values[] arguments = hasName(method) && canCall(method) ? argumentsOf(method) : null;
            if (arguments != null) {
                fits.add(new Fit(method, arguments));
                channel.reply(Channel.FACT, "named");
            }
        }
        fits.sort(null);
        if (choice >= fits.size()) {
            explainAbsence(methods);
            return;
        }
        Fit fit = fits.get(choice);
        if (choice > 0 || !isPlainName(fit.method.getName())) {
            channel.reply(Channel.NOTE, signatureOf(fit.method) + " was called as the function.");
        }
        channel.reply(Channel.READY, "");
        for (ByteBuffer batch; (batch = channel.nextBatch()) != null;) {
            while (batch.hasRemaining() && answer(fit, batch)) {
            }
        }
    }

    private boolean hasName(Method method) {
        return !method.isSynthetic()
            && method.getName().replace("_", "").equalsIgnoreCase(wanted.replace("_", ""));
    }

    /** Whether it is in camelCase or snake_case, and so needs no note. */
    private boolean isPlainName(String name) {
        boolean hasWords = name.contains("_") || !name.toLowerCase().equals(name);
        return name.equals(wanted) || (hasWords && Character.isLowerCase(name.charAt(0)));
    }

    private static boolean canCall(Method method) {
        return Modifier.isStatic(method.getModifiers())
            || Launcher.plainConstructorOf(method.getDeclaringClass()) != null;
    }

    /** Null if it does not take these arguments, or returns nothing. */
    private Values[] argumentsOf(Method method) {
        if (method.getParameterCount() != parameters.length
            || method.getReturnType() == void.class) {
            return null;
        }
        Values[] arguments = new Values[parameters.length];
        for (int index = 0; index < parameters.length; index++) {
            arguments[index] = Values.of(method.getGenericParameterTypes()[index],
                parameters[index].axes(), parameters[index]);
            if (arguments[index] == null) {
                return null;
            }
        }
        return arguments;
    }

    private void explainAbsence(List<Method> methods) throws IOException {
        List<String> found = new ArrayList<>();
        String cause = "";
        for (Method method : methods) {
            if (hasName(method) && argumentsOf(method) != null) {
                cause = "Make it static, or give its class a constructor without parameters.";
            }
            if (!method.isSynthetic() && !UNLISTED.contains(method.getName())) {
                found.add(signatureOf(method));
            }
        }
        found.sort(null);
        for (String signature : found) {
            channel.reply(Channel.FOUND, signature);
        }
        channel.reply(Channel.NO_FUNCTION, cause);
    }

    /** "Solution.softmax(List<Double> scores)" */
    private static String signatureOf(Method method) {
        List<String> declared = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            String type = parameter.getParameterizedType().getTypeName();
            declared.add(type.replace("java.util.", "").replace("java.lang.", "") + " "
                + parameter.getName());
        }
        return method.getDeclaringClass().getSimpleName() + "." + method.getName() + "("
            + String.join(", ", declared) + ")";
    }

    /** Answers the next case of the batch. False if the function threw. */
    private boolean answer(Fit fit, ByteBuffer batch) throws IOException {
        int most = batch.getInt();
        int[][] extents = new int[parameters.length][];
        for (int index = 0; index < parameters.length; index++) {
            extents[index] = new int[parameters[index].axes()];
            for (int axis = 0; axis < extents[index].length; axis++) {
                extents[index][axis] = batch.getInt();
            }
        }
        batch.position((batch.position() + 7) / 8 * 8);
        try {
            DoubleBuffer numbers = batch.asDoubleBuffer();
            Object[] arguments = new Object[parameters.length];
            for (int index = 0; index < parameters.length; index++) {
                arguments[index] = fit.arguments[index].read(numbers, extents[index], 0);
            }
            batch.position(batch.position() + 8 * numbers.position());
            Result.send(Launcher.call(fit.method, arguments), most, channel);
            return true;
        } catch (Throwable error) {
            int kind = error instanceof OutOfMemoryError ? Channel.OUT_OF_MEMORY : Channel.RAISED;
            channel.reply(kind, Launcher.traceback(error));
            return false;
        }
    }
}
