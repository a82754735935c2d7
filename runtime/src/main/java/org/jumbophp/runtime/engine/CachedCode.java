package org.jumbophp.runtime.engine;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.os.PrivateCache;

/**
 * The classes of a unit that is compiled at run time, kept from run to run. Only those that a run has needed are kept, so
 * filling the cache compiles nothing extra, and a run that needs no more never loads the compiler.
 */
final class CachedCode implements Unit.ClassFiles {
    private static final @Nullable PrivateCache CACHE = PrivateCache.of(CachedCode.class);
    private static final Set<CachedCode> UNSAVED = new LinkedHashSet<>();

    private final byte[] source;
    private final String path;
    private final CompileOptions options;
    /** Everything besides the source that decides the code. */
    private final String identity;

    private final String key;
    private final Map<String, byte[]> classes = new HashMap<>();
    private @Nullable UnitDeclaration declaration;
    private Unit.@Nullable ClassFiles generator;

    private CachedCode(byte[] source, String path, CompileOptions options) {
        this.source = source;
        this.path = path;
        this.options = options;
        identity = options.kind().name() + options.shortOpenTags() + options.assertions() + options.optimize() + path;
        key = Long.toHexString(
                (long) identity.hashCode() << Integer.SIZE | Integer.toUnsignedLong(PrivateCache.checksum(source)));
    }

    static Unit compile(byte[] source, String path, CompileOptions options) {
        if (CACHE == null || Builtins.hasAdditions()) {
            return Inclusion.compiler().compile(source, path, options);
        }
        CachedCode code = new CachedCode(source, path, options);
        if (!code.restore()) {
            Unit fresh = Inclusion.compiler().compile(source, path, options);
            // Each eval numbers those afresh.
            if (options.kind() == CompileOptions.Kind.EVAL && fresh.declaration.hasAnonymousClass()) {
                return fresh;
            }
            code.declaration = fresh.declaration;
            code.generator = fresh.classFiles;
        }
        return new Unit(code.declaration, Origin.ROOT_MARKER, code);
    }

    private static byte[] readBytes(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private boolean restore() {
        byte[] entry = CACHE.read(key);
        ByteBuffer in = entry == null ? null : ByteBuffer.wrap(entry);
        if (in == null || !LiteralCodec.readText(in).equals(identity) || !Arrays.equals(readBytes(in), source)) {
            return false;
        }
        declaration = UnitCodec.decode(readBytes(in), Origin.ROOT_MARKER);
        while (in.hasRemaining()) {
            classes.put(LiteralCodec.readText(in), readBytes(in));
        }
        return true;
    }

    @Override
    public synchronized byte[] read(String className) {
        if (!classes.containsKey(className)) {
            if (generator == null) {
                generator = Inclusion.compiler().compile(source, path, options).classFiles;
            }
            classes.put(className, generator.read(className));
            synchronized (UNSAVED) {
                UNSAVED.add(this);
            }
        }
        return classes.get(className);
    }

    /** Stores what has been generated since the last call. */
    static void saveAll() {
        List<CachedCode> unsaved;
        synchronized (UNSAVED) {
            unsaved = new ArrayList<>(UNSAVED);
            UNSAVED.clear();
        }
        for (CachedCode code : unsaved) {
            CACHE.write(code.key, code.encode());
        }
    }

    private synchronized byte[] encode() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            LiteralCodec.writeText(out, identity);
            writeBytes(out, source);
            writeBytes(out, UnitCodec.encode(declaration));
            for (Map.Entry<String, byte[]> generated : classes.entrySet()) {
                LiteralCodec.writeText(out, generated.getKey());
                writeBytes(out, generated.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
