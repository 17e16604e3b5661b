package lookback;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A warm javac. Each batch is one student's files, and its replies are the classes or the errors.
 * It is safe to share: none of their code runs here, as annotation processing is off, and nothing
 * of theirs is on disk or on the class path for the next student to find.
 */
public final class Compiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xlint:none",
        "-Xmaxerrs", "8", "-XDsuppressNotes", "-XDstringConcat=inline");

    private Compiler() {}

    public static void main(String[] arguments) throws IOException {
        Channel channel = new Channel();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager library = javac.getStandardFileManager(null, Locale.ROOT, null);
        library.setLocation(StandardLocation.CLASS_PATH, List.of());
        channel.reply(Channel.STARTED, "");
        for (ByteBuffer batch; (batch = channel.nextBatch()) != null;) {
            List<JavaFileObject> sources = new ArrayList<>();
            while (batch.hasRemaining()) {
                sources.add(new Source(sources.size(), nextText(batch), nextText(batch)));
            }
            Classes classes = new Classes(library);
            StringWriter errors = new StringWriter();
            if (!javac.getTask(errors, classes, null, OPTIONS, null, sources).call()) {
                channel.reply(Channel.SYNTAX_ERROR, errors.toString());
                continue;
            }
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.written.entrySet()) {
                channel.reply(Channel.FILE_NAME, entry.getKey());
                channel.reply(Channel.FILE_CONTENTS, entry.getValue().toByteArray());
            }
        }
    }

    private static String nextText(ByteBuffer batch) {
        batch.getInt(); // Names and contents alternate, so the kind says nothing new.
        byte[] bytes = new byte[batch.getInt()];
        batch.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(int index, String name, String text) {
            super(URI.create("memory:///" + index + "/" + name.replaceAll("[^\\w.-]", "_")),
                Kind.SOURCE);
            this.name = name;
            this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** Course systems rename files, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, ByteArrayOutputStream> written = new LinkedHashMap<>();

        Classes(JavaFileManager library) {
            super(library);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    written.put(name, bytes);
                    return bytes;
                }
            };
        }
    }
}
