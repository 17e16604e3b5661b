package lookback.driver;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * What one compilation gave.
 * @param parsed whether the main file's syntax is right
 * @param lacking what the machine lacks for it to compile, or null
 */
record Outcome(Map<String, ByteArrayOutputStream> classes,
    List<Diagnostic<? extends JavaFileObject>> errors, boolean parsed, String lacking) {
    private static final int MOST_ERRORS = 8;

    boolean isBetterThan(Outcome other) {
        return parsed && (!other.parsed || errors.size() < other.errors.size());
    }

    String errorText() {
        return errors.stream()
            .limit(MOST_ERRORS)
            .map(Outcome::describe)
            .collect(Collectors.joining());
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message =
            error.getMessage(Locale.ROOT).replaceAll("java\\.(lang|util)\\.(?=[A-Z])", "");
        return error.getSource() instanceof SourceText source
            ? source.describe(error.getPosition(), message)
            : "error: " + message + "\n";
    }
}
