package lookback.driver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs a program's main method, and tells the judge if it ran out of memory. On every JDK it takes
 * what Java 25 does: static or not, with or without parameters. Its arguments are the classes to
 * look in, joined by commas, and then the program's own.
 */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final int MOST_FRAMES = 20;

    private Launcher() {}

    public static void main(String[] arguments) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new Launcher());
        for (String name : arguments[0].split(",")) {
            Method main = mainOf(load(name));
            if (main != null) {
                Object given = Arrays.copyOfRange(arguments, 1, arguments.length);
                call(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {given});
                return;
            }
        }
        throw new NoSuchMethodException("it has no main method");
    }

    /** Runs none of the class's code. */
    static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Launcher.class.getClassLoader());
    }

    static Method mainOf(Class<?> type) {
        Method withoutParameters = null;
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals("main") && method.getReturnType() == void.class) {
                Class<?>[] parameters = method.getParameterTypes();
                if (parameters.length == 1 && parameters[0] == String[].class) {
                    return method;
                }
                withoutParameters = parameters.length == 0 ? method : withoutParameters;
            }
        }
        return withoutParameters;
    }

    /** Calls a method, on a new instance unless it is static, and throws what that throws. */
    static Object call(Method method, Object[] arguments) throws Throwable {
        try {
            method.setAccessible(true);
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            return method.invoke(isStatic ? null : make(method.getDeclaringClass()), arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = plainConstructorOf(type);
        if (constructor == null) {
            throw new InstantiationException(
                type.getSimpleName() + " needs a constructor without parameters");
        }
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0
            ? constructor.newInstance()
            : constructor.newInstance(make(type.getEnclosingClass()));
    }

    /** The one without parameters, but for an inner class's outer instance. Null if none. */
    static Constructor<?> plainConstructorOf(Class<?> type) {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (inner ? 1 : 0)
                && !Modifier.isAbstract(type.getModifiers())) {
                return constructor;
            }
        }
        return null;
    }

    /** The stack trace, without the frames of the driver or of the Java library. */
    static String traceback(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        appendFrames(error, text);
        if (error.getCause() != null) {
            appendFrames(error.getCause(), text.append("\nCaused by: ").append(error.getCause()));
        }
        return text.toString();
    }

    private static void appendFrames(Throwable error, StringBuilder text) {
        int frames = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isStudents = frame.getModuleName() == null
                && !frame.getClassName().startsWith(Launcher.class.getPackageName());
            if (isStudents && frames++ < MOST_FRAMES) {
                text.append("\n\tat ").append(frame);
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        System.err.println(traceback(error));
        if (error instanceof OutOfMemoryError) {
            try {
                new Channel().reply(Channel.OUT_OF_MEMORY, traceback(error));
            } catch (IOException unreported) {
                // The program has failed either way.
            }
        }
    }
}
