package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.jumbophp.runtime.archive.Deflation;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.packed.PackedFile;
import org.jumbophp.runtime.value.PhpString;

/** A file that is ready for the jar: read, compiled and deflated. The flags are those of {@link PackedFile}. */
@SuppressWarnings("ArrayRecordComponent")
record PackedItem(SourceFile source, int flags, byte[] stored, int size, CompiledCode code) {
    private static final long MAX_FILE = 1L << 30;
    private static final double WORTHWHILE_RATIO = 0.9;

    /** The options are those for this file, should it be PHP. */
    static PackedItem of(SourceFile source, CompileOptions options, boolean strips, boolean generates)
            throws IOException {
        if (source.isDirectory()) {
            return new PackedItem(source, PackedFile.DIRECTORY, new byte[0], 0, CompiledCode.NONE);
        }
        if (source.linkTarget() != null) {
            return of(source, PackedFile.LINK, PhpString.of(source.linkTarget()).toByteArray(), CompiledCode.NONE);
        }
        if (Files.size(source.location()) > MAX_FILE) {
            throw new IOException(
                    BytePaths.fromPath(source.location()) + " is larger than 1 GB; leave it out with --exclude");
        }
        byte[] content = Files.readAllBytes(source.location());
        boolean isPhp = options.kind() == CompileOptions.Kind.ENTRY || source.isPhp(content);
        CompiledCode code = isPhp ? CompiledCode.of(content, source.path(), options, generates) : CompiledCode.NONE;
        // A phar's signature covers its stub.
        boolean stripped = strips
                && isPhp
                && code.unitSize() > 0
                && !(code.haltOffset() >= 0
                        && PhpString.wrap(content).matchesAt(content.length - 4, PhpString.of("GBMB")));
        int flags = (isPhp ? PackedFile.PHP : 0)
                | (stripped ? PackedFile.STRIPPED : 0)
                | (Files.isExecutable(source.location()) ? PackedFile.EXECUTABLE : 0);
        return of(
                source,
                flags,
                !generates ? new byte[0] : stripped ? withoutCode(content, code.haltOffset()) : content,
                code);
    }

    private static PackedItem of(SourceFile source, int flags, byte[] content, CompiledCode code) {
        byte[] deflated = Deflation.deflate(content, Deflater.BEST_SPEED);
        boolean isRaw = deflated.length > content.length * WORTHWHILE_RATIO;
        return new PackedItem(
                source, flags | (isRaw ? PackedFile.RAW : 0), isRaw ? content : deflated, content.length, code);
    }

    /** What follows {@code __halt_compiler();} is data, and keeps its place. */
    private static byte[] withoutCode(byte[] content, long haltOffset) {
        if (haltOffset < 0) {
            return new byte[0];
        }
        byte[] halt = PhpString.of("__HALT_COMPILER();").toByteArray();
        byte[] blanked = content.clone();
        Arrays.fill(blanked, 0, (int) haltOffset, (byte) ' ');
        System.arraycopy(halt, 0, blanked, (int) haltOffset - halt.length, halt.length);
        return blanked;
    }

    /** Why it did not compile, naming the file on disk, or empty. */
    String problem() {
        return code.problem().replace(source.path(), BytePaths.fromPath(source.location()));
    }
}
