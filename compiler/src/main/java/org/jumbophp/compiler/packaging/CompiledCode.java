package org.jumbophp.compiler.packaging;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.analysis.InternalCompilerError;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.archive.Deflation;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.os.PrivateCache;
import org.jumbophp.runtime.packed.StoredUnit;
import org.jumbophp.runtime.value.PhpString;

/**
 * What compiling one file gave.
 *
 * @param storedUnit a deflated {@link StoredUnit}
 * @param problem why it did not compile, or empty
 * @param repeats whether any of its code can run more than once
 * @param libraries a bit for each {@link Library} that the source may need
 */
@SuppressWarnings("ArrayRecordComponent")
record CompiledCode(
        byte[] storedUnit,
        int unitSize,
        String problem,
        boolean repeats,
        long haltOffset,
        int libraries,
        SymbolUse symbols) {
    static final CompiledCode NONE = new CompiledCode(new byte[0], 0, "", false, -1, 0, new SymbolUse());
    private static final @Nullable PrivateCache CACHE = PrivateCache.of(CompiledCode.class);

    /** Takes what an earlier build made of the same source, if there is that. A check needs no classes. */
    static CompiledCode of(byte[] source, String path, CompileOptions options, boolean generates) throws IOException {
        String key = CACHE == null ? "" : key(source, path, options);
        byte[] known = CACHE == null ? null : CACHE.read(key);
        if (known != null) {
            return decode(ByteBuffer.wrap(known));
        }
        CompiledCode code = compile(source, path, options, generates);
        if (CACHE != null && generates) {
            CACHE.write(key, code.encode());
        }
        return code;
    }

    private static String key(byte[] source, String path, CompileOptions options) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(PhpString.of(options + path + '\0').toByteArray());
            return HexFormat.of().formatHex(digest.digest(source));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static CompiledCode compile(byte[] source, String path, CompileOptions options, boolean generates)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int libraries = Library.namedIn(source);
        try {
            OpUnit unit = PhpCompiler.lower(source, path, options);
            boolean repeats = repeats(unit);
            SymbolUse symbols = SymbolUse.of(unit);
            if (generates) {
                StoredUnit.write(
                        new DataOutputStream(bytes), unit.declaration(), new UnitCompiler(unit, options).compileAll());
            }
            return new CompiledCode(
                    deflate(bytes),
                    bytes.size(),
                    "",
                    repeats,
                    unit.declaration().haltOffset(),
                    libraries,
                    symbols);
        } catch (CompileFailure failure) {
            StoredUnit.writeFailure(new DataOutputStream(bytes), failure);
            return new CompiledCode(
                    deflate(bytes),
                    bytes.size(),
                    BuildFailure.of(failure, path).getMessage(),
                    false,
                    -1,
                    libraries,
                    new SymbolUse());
        } catch (RuntimeException fault) {
            // With no unit it is compiled when reached, a function at a time, so the rest of it still runs.
            String problem = fault instanceof InternalCompilerError
                    ? fault.getMessage()
                    : "Internal compiler error in " + path + ": " + fault;
            return new CompiledCode(new byte[0], 0, problem, true, -1, libraries, new SymbolUse());
        }
    }

    private static byte[] deflate(ByteArrayOutputStream bytes) {
        return Deflation.deflate(bytes.toByteArray(), Deflater.BEST_SPEED);
    }

    private static boolean repeats(OpUnit unit) {
        List<Op> ops = unit.functions().get(0).ops();
        boolean repeats = unit.functions().size() > 1;
        for (int i = 0; i < ops.size(); i++) {
            repeats |=
                    ops.get(i).opcode == Opcode.INCLUDE_OR_EVAL || (ops.get(i).target >= 0 && ops.get(i).target <= i);
        }
        return repeats;
    }

    private byte[] encode() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(storedUnit.length);
        out.write(storedUnit);
        out.writeInt(unitSize);
        LiteralCodec.writeText(out, problem);
        out.writeBoolean(repeats);
        out.writeLong(haltOffset);
        out.writeInt(libraries);
        symbols.write(out);
        return bytes.toByteArray();
    }

    private static CompiledCode decode(ByteBuffer in) {
        byte[] storedUnit = new byte[in.getInt()];
        in.get(storedUnit);
        return new CompiledCode(
                storedUnit,
                in.getInt(),
                LiteralCodec.readText(in),
                in.get() != 0,
                in.getLong(),
                in.getInt(),
                SymbolUse.read(in));
    }
}
