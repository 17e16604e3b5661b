package lookback.driver;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Compiles one student's files in memory. The helpers are javac's source path, under the names of
 * the classes that they declare, so it reads only those that the main file needs.
 */
final class Sources extends ForwardingJavaFileManager<JavaFileManager> {
    private static final List<String> OPTIONS = List.of(
        "-proc:none", "-nowarn", "-Xlint:none", "-g", "-parameters", "-XDstringConcat=inline");

    private final JavaCompiler javac;
    private final Map<String, JavaFileObject> helpersByClass = new LinkedHashMap<>();
    private final Map<JavaFileObject, String> classOfHelper = new IdentityHashMap<>();
    private Map<String, ByteArrayOutputStream> written;

    Sources(JavaCompiler javac, JavaFileManager library, List<SourceText> helpers)
        throws IOException {
        super(library);
        this.javac = javac;
        for (SourceText helper : helpers) {
            CompilationUnitTree unit = parse(task(helper, new DiagnosticCollector<>()));
            String prefix = unit.getPackage() == null ? "" : unit.getPackageName() + ".";
            for (Tree declaration : unit.getTypeDecls()) {
                if (declaration instanceof ClassTree type) {
                    // javac asks a file for its one class, so each class gets a copy.
                    SourceText copy = helper.with(0, "", "");
                    helpersByClass.putIfAbsent(prefix + type.getSimpleName(), copy);
                    classOfHelper.put(copy, prefix + type.getSimpleName());
                }
            }
        }
    }

    Outcome compile(SourceText main) throws IOException {
        written = new LinkedHashMap<>();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = task(main, diagnostics);
        CompilationUnitTree unit = parse(task);
        boolean parsed = errorsOf(diagnostics).isEmpty();
        if (parsed) {
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            task.generate();
            return new Outcome(written, errorsOf(diagnostics), true,
                missingPackage(unit, positions, errorsOf(diagnostics)));
        }
        return new Outcome(written, errorsOf(diagnostics), false, null);
    }

    /** Where the file's package and import declarations end. */
    int endOfImports(SourceText file) throws IOException {
        JavacTask task = task(file, new DiagnosticCollector<>());
        CompilationUnitTree unit = parse(task);
        List<? extends Tree> imports = unit.getImports();
        Tree last = imports.isEmpty() ? unit.getPackage() : imports.get(imports.size() - 1);
        return last == null
            ? 0
            : (int) Math.max(
                0, Trees.instance(task).getSourcePositions().getEndPosition(unit, last));
    }

    private JavacTask task(SourceText file, DiagnosticCollector<JavaFileObject> diagnostics) {
        return (JavacTask) javac.getTask(
            Writer.nullWriter(), this, diagnostics, OPTIONS, null, List.of(file));
    }

    private static CompilationUnitTree parse(JavacTask task) throws IOException {
        return task.parse().iterator().next();
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsOf(
        DiagnosticCollector<JavaFileObject> diagnostics) {
        List<Diagnostic<? extends JavaFileObject>> errors =
            new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    /** An imported package that does not exist. One under `java` can only be misspelt. */
    private static String missingPackage(CompilationUnitTree unit, SourcePositions positions,
        List<Diagnostic<? extends JavaFileObject>> errors) {
        for (ImportTree imported : unit.getImports()) {
            String name = String.valueOf(imported.getQualifiedIdentifier());
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                boolean isHere = error.getSource() != null
                    && error.getSource().toUri().equals(unit.getSourceFile().toUri())
                    && error.getPosition() >= positions.getStartPosition(unit, imported)
                    && error.getPosition() < positions.getEndPosition(unit, imported);
                if (isHere && error.getCode().equals("compiler.err.doesnt.exist")
                    && !name.regionMatches(true, 0, "java.", 0, "java.".length())) {
                    return name.replaceFirst("\\.[A-Z*].*", "");
                }
            }
        }
        return null;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof SourceText || super.contains(location, file);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
        Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> files = new ArrayList<>();
        helpersByClass.forEach((name, file) -> {
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
                files.add(file);
            }
        });
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof SourceText ? classOfHelper.get(file)
                                          : super.inferBinaryName(location, file);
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
