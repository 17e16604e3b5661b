package lookback.driver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A warm javac. Each batch is one student's files, the main one first. Its replies are the classes
 * and any note, or else one `syntax_error` or `missing_package`. It is safe to share: none of their
 * code runs here, as annotation processing is off, and nothing of theirs is on disk or on the class
 * path for the next student to find.
 */
public final class Compiler {
    private static final String IMPORTS = "import java.util.*; import java.util.function.*; "
        + "import java.util.stream.*; import java.io.*; import java.math.*; ";
    private static final String COMPACT_IMPORTS =
        Runtime.version().feature() >= 25 ? "import module java.base; " : IMPORTS;

    /** What is put after a file's imports and at its end, and the note that says so. */
    private record Supplement(String opening, String closing, String note) {}

    private static final List<Supplement> SUPPLEMENTS = List.of(
        new Supplement(IMPORTS, "", "It was compiled with the usual imports, such as java.util.*."),
        new Supplement(COMPACT_IMPORTS + "class CompactSource { ", "\n}",
            "Its methods are in no class, so it was compiled as a compact source file."));

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        Channel channel = new Channel();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager library = javac.getStandardFileManager(null, Locale.ROOT, null);
        library.setLocation(StandardLocation.CLASS_PATH, List.of());
        channel.reply(Channel.STARTED, "");
        for (ByteBuffer batch; (batch = channel.nextBatch()) != null;) {
            List<SourceText> files = new ArrayList<>();
            while (batch.hasRemaining()) {
                files.add(new SourceText(nextText(batch), nextText(batch)));
            }
            compile(
                new Sources(javac, library, files.subList(1, files.size())), files.get(0), channel);
        }
    }

    private static String nextText(ByteBuffer batch) {
        batch.getInt(); // Names and contents alternate, so the kind says nothing new.
        byte[] bytes = new byte[batch.getInt()];
        batch.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static void compile(Sources sources, SourceText main, Channel channel)
        throws IOException {
        Outcome best = sources.compile(main);
        String note = null;
        for (Supplement supplement : SUPPLEMENTS) {
            if (!best.errors().isEmpty()) {
                Outcome outcome = sources.compile(
                    main.with(sources.endOfImports(main), supplement.opening, supplement.closing));
                if (outcome.isBetterThan(best)) {
                    best = outcome;
                    note = supplement.note;
                }
            }
        }
        if (best.lacking() != null) {
            channel.reply(Channel.MISSING_PACKAGE, best.lacking() + "\n" + best.errorText());
        } else if (!best.errors().isEmpty()) {
            channel.reply(Channel.SYNTAX_ERROR, best.errorText());
        } else {
            for (Map.Entry<String, ByteArrayOutputStream> entry : best.classes().entrySet()) {
                channel.reply(Channel.FILE_NAME, entry.getKey());
                channel.reply(Channel.FILE_CONTENTS, entry.getValue().toByteArray());
            }
            if (note != null) {
                channel.reply(Channel.NOTE, note);
            }
        }
    }
}
