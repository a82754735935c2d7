package org.jumbophp.compiler;

import java.util.List;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.lowering.UnitLowering;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.syntax.SourceParser;
import org.jumbophp.compiler.syntax.Tokenizer;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.CompilerService;
import org.jumbophp.runtime.engine.SourceToken;
import org.jumbophp.runtime.engine.Unit;

/** Compiles source in memory. A function's class is generated when it is first called. */
public final class PhpCompiler implements CompilerService {
    /** The front end: from source to Zend op arrays. Throws a CompileFailure for what PHP refuses. */
    public static OpUnit lower(byte[] source, String path, CompileOptions options) {
        SourceParser.Parsed parsed = SourceParser.parse(source, options);
        return UnitLowering.lower(parsed.script(), path, options, parsed.diagnostics());
    }

    @Override
    public Unit compile(byte[] source, String path, CompileOptions options) {
        try {
            OpUnit lowered = lower(source, path, options);
            return new Unit(lowered.declaration(), Origin.ROOT_MARKER, new UnitCompiler(lowered, options));
        } catch (OutOfMemoryError exhausted) {
            throw new CompileFailure(CompileFailure.Kind.FATAL, "Out of memory: " + heapShortage(), 0, List.of());
        }
    }

    public static String heapShortage() {
        return "compiling needs more than the JVM's heap of "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB; raise it with -Xmx";
    }

    @Override
    public List<SourceToken> tokenize(byte[] source, boolean shortOpenTags, boolean parse) {
        return Tokenizer.tokenize(source, shortOpenTags, parse);
    }
}
