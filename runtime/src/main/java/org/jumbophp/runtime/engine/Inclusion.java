package org.jumbophp.runtime.engine;

import java.util.Arrays;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** {@code include}, {@code require}, {@code eval} and the entry script. */
public final class Inclusion {
    private static final UnitCache FILES = new UnitCache(64 << 20);
    /** Apart from the files, so that ever-new code does not push out compiled templates. */
    private static final UnitCache EVALS = new UnitCache(16 << 20);

    private static volatile boolean hasCompiled;

    private static final class CompilerHolder {
        static final CompilerService COMPILER = ServiceLoader.load(
                        CompilerService.class, CompilerService.class.getClassLoader())
                .iterator()
                .next();
    }

    private Inclusion() {}

    public static CompilerService compiler() {
        return CompilerHolder.COMPILER;
    }

    /** Compiles source, raising a failure as PHP does. */
    public static Unit compile(byte[] stored, String path, CompileOptions.Kind kind) {
        byte[] source = kind == CompileOptions.Kind.EVAL ? stored : SourceDecoder.apply(Request.current(), stored);
        CompileOptions options = CompileOptions.current(Request.current(), kind);
        String key = kind == CompileOptions.Kind.EVAL ? path.concat(Integer.toString(Arrays.hashCode(source))) : path;
        UnitCache cache = kind == CompileOptions.Kind.EVAL ? EVALS : FILES;
        Unit known = cache.find(key, source, options);
        if (known != null) {
            return known;
        }
        try {
            hasCompiled = true;
            Unit unit = CachedCode.compile(source, path, options);

            if (kind != CompileOptions.Kind.EVAL || isRepeatable(unit.declaration)) {
                cache.add(key, source, options, unit);
            }
            return unit;
        } catch (CompileFailure failure) {
            throw raise(failure, path);
        }
    }

    /** Each eval makes its own anonymous classes and its own top-level static variables. */
    private static boolean isRepeatable(UnitDeclaration unit) {
        return !unit.hasAnonymousClass()
                && unit.functions().get(0).staticVariables().isEmpty();
    }

    /** What to throw for source that did not compile. */
    public static RuntimeException raise(CompileFailure failure, String path) {
        Unit.replayDiagnostics(failure.earlier(), path);
        if (failure.kind() == CompileFailure.Kind.FATAL) {
            return Errors.fatalAt(ErrorLevel.COMPILE_ERROR, failure.getMessage(), path, failure.line());
        }
        boolean parse = failure.kind() == CompileFailure.Kind.PARSE_ERROR;
        PhpException exception = Errors.exception(parse ? "ParseError" : "CompileError", failure.getMessage());
        Throwables.set(exception.object, Throwables.Property.FILE, PhpString.of(path));
        Throwables.set(exception.object, Throwables.Property.LINE, (long) failure.line());
        return exception;
    }

    /** Runs a unit as the request's script, or as a file before or after it. */
    public static void runEntry(Unit unit) {
        Counts.release(runGlobally(unit));
    }

    /** Runs a unit with the global variables, and gives the caller a count on what it returns. */
    public static @Nullable Object runGlobally(Unit unit) {
        Frame top = Frame.top();
        return unit.run(top, new ScriptScope(top.request.executor.globals, null, null, null, null));
    }

    /** Runs the file that a setting names, and says whether it names one. */
    public static boolean runConfigured(String setting) {
        Request request = Request.current();
        String path = request.core.string(setting);
        if (!path.isEmpty()) {
            Counts.release(runFile(path));
        }
        return !path.isEmpty();
    }

    /** Runs a file with the global variables, and gives the caller a count on what it returns. */
    public static @Nullable Object runFile(String path) {
        Request request = Request.current();
        String resolved = SourceFiles.resolve(request, path);
        Unit unit = resolved == null ? null : load(request, resolved, path, "Unknown");
        if (unit == null) {
            throw Errors.fatal("Failed opening required '" + path + "' (include_path='"
                    + request.core.string("include_path") + "')");
        }
        return runGlobally(unit);
    }

    /** Runs a file, if it exists and has not been included, with variables of its own. */
    public static void runIsolated(String path) {
        Frame top = Frame.top();
        String resolved = SourceFiles.resolve(top.request, path);
        if (resolved != null && !top.request.executor.includedFiles.contains(resolved)) {
            Unit unit = load(top.request, resolved, path, "require");
            if (unit != null) {
                Counts.release(unit.run(top, new ScriptScope(new SymbolTable(), null, null, null, "require")));
            }
        }
    }

    public static @Nullable Object eval(Frame frame, @Nullable Object code) {
        String name = frame.code.declaration.origin().name() + "(" + frame.line() + ") : eval()'d code";
        return run(frame, compile(Convert.toPhpString(code).toByteArray(), name, CompileOptions.Kind.EVAL), "eval");
    }

    /** The keyword is {@code include}, {@code include_once}, {@code require} or {@code require_once}. */
    public static @Nullable Object include(Frame frame, @Nullable Object pathValue, String keyword) {
        String path = Convert.toName(pathValue);
        Request request = frame.request;
        boolean once = keyword.endsWith("_once");
        if (once && request.executor.includedSpellings.contains(path)) {
            return true;
        }
        String resolved = SourceFiles.resolve(request, path);
        if (once && resolved != null && request.executor.includedFiles.contains(resolved)) {
            if (path.startsWith("/")) {
                request.executor.includedSpellings.add(path);
            }
            return true;
        }
        if (once && resolved == null && request.executor.includedFiles.contains(path)) {
            return true;
        }
        Unit unit = path.indexOf(0) >= 0 ? null : load(request, resolved, path, keyword);
        if (unit != null) {
            return run(frame, unit, keyword);
        }
        String shown = Names.printable(path);
        String includePath = "(include_path='" + request.core.string("include_path") + "')";
        if (keyword.startsWith("require")) {
            throw Errors.error("Failed opening required '" + shown + "' " + includePath);
        }
        Errors.warning(keyword + "(): Failed opening '" + shown + "' for inclusion " + includePath);
        return false;
    }

    private static @Nullable Unit load(Request request, @Nullable String resolved, String asWritten, String keyword) {
        PackedUnits packed = request.compiler.packedUnits;
        if (packed != null && SourceFiles.isOrdinary(request, resolved) && packed.contains(resolved)) {
            request.executor.includedFiles.add(resolved);
            return loadPacked(packed, resolved);
        }
        SourceOpener.Source source = SourceFiles.read(request, resolved, asWritten, keyword);
        if (source == null) {
            return null;
        }
        request.executor.includedFiles.add(source.path());
        return compile(source.bytes(), source.path(), CompileOptions.Kind.INCLUDED);
    }

    private static @Nullable Object run(Frame frame, Unit unit, String keyword) {
        SymbolTable symbols = frame.symbols != null ? frame.symbols : new SymbolTable();
        return unit.run(
                frame, new ScriptScope(symbols, frame.thisObject(), frame.scope(), frame.calledClass(), keyword));
    }

    /** Keeps the code that has been compiled so far for later runs. */
    static void saveCompiledCode() {
        if (hasCompiled) {
            CachedCode.saveAll();
        }
    }

    /** Raises the error that the build put off, if the file did not compile. */
    public static Unit loadPacked(PackedUnits packed, String path) {
        try {
            return packed.load(path);
        } catch (CompileFailure failure) {
            throw raise(failure, path);
        }
    }
}
