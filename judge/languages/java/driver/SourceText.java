package lookback.driver;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A student's file in memory, perhaps with code supplied. Every line keeps its number. */
final class SourceText extends SimpleJavaFileObject {
    private final String name;
    private final String written;
    private final int openingAt;
    private final String opening;
    private final String closing;

    SourceText(String name, String written) {
        this(name, written, 0, "", "");
    }

    private SourceText(String name, String written, int openingAt, String opening, String closing) {
        super(URI.create("memory:///" + name.replaceAll("[^\\w./-]", "_")), Kind.SOURCE);
        this.name = name;
        this.written = written;
        this.openingAt = openingAt;
        this.opening = opening;
        this.closing = closing;
    }

    SourceText with(int openingAt, String opening, String closing) {
        return new SourceText(name, written, openingAt, opening, closing);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return written.substring(0, openingAt) + opening + written.substring(openingAt) + closing;
    }

    /** Course systems rename files, so a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    /** An error as javac prints it, quoting the line as the student wrote it. */
    String describe(long position, String message) {
        long shift = Math.max(0, Math.min(position - openingAt, opening.length()));
        int at = (int) Math.max(0, Math.min(position - shift, written.length()));
        int start = written.lastIndexOf('\n', at - 1) + 1;
        int end = (written + "\n").indexOf('\n', at);
        long line = 1 + written.substring(0, start).chars().filter(c -> c == '\n').count();
        String[] parts = (message + "\n").split("\n", 2);
        return name + ":" + line + ": error: " + parts[0] + "\n" + written.substring(start, end)
            + "\n" + written.substring(start, at).replaceAll("[^\t]", " ") + "^\n" + parts[1];
    }
}
