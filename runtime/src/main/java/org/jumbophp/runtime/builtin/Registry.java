package org.jumbophp.runtime.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names of built-ins, as the annotation processor hashed them into string constants. Looking one up loads no class.
 *
 * <pre>
 *   bucket = "\n" key "\t" module "\t" member "\t" extension "\t" detail ... "\n"
 * </pre>
 */
public abstract class Registry {
    /** The first letter of a key says what it names. */
    public static final char FUNCTION = 'f';

    public static final char CLASS = 'c';
    public static final char CONSTANT = 'k';
    public static final char SETTING = 'i';
    public static final char EXTENSION = 'e';

    private final int bucketCount;
    private final @Nullable BuiltinModule[] modules;
    private final List<String> eagerExtensions;

    /** By bucket, a bit for the length of each name in it, which settles most searches for absent names. 0 until known. */
    private final int[] lengthMasks;
    /** By hash, recent names that the masks let through in vain. Threads may race on an entry. */
    private final @Nullable Absent[] absent = new Absent[256];

    private record Absent(char kind, String name) {}

    /**
     * One registered name.
     *
     * @param member its number in its module; -1 for a setting or extension that has no hooks; 1 for an interface
     * @param extension in lower case
     */
    public record Entry(Registry registry, String name, int module, int member, String extension, String detail)
            implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return module != other.module ? module - other.module : member - other.member;
        }
    }

    protected Registry(int bucketCount, int moduleCount, String... eagerExtensions) {
        this.bucketCount = bucketCount;
        lengthMasks = new int[bucketCount];
        this.modules = new BuiltinModule[moduleCount];
        this.eagerExtensions = List.of(eagerExtensions);
    }

    protected abstract String bucket(int index);

    /** Declared to return Object, so that verifying it loads no module. */
    protected abstract Object newModule(int index);

    /** The extensions that hear the start of each request. */
    public final List<String> eagerExtensions() {
        return eagerExtensions;
    }

    public final @Nullable Entry find(char kind, String name) {
        // The hash of the kind's letter followed by the name, from the hash that the name remembers.
        int hash = kind;
        for (int bits = name.length(), power = 31; bits != 0; bits >>>= 1, power *= power) {
            hash *= (bits & 1) != 0 ? power : 1;
        }
        hash += name.hashCode();
        int index = hash & bucketCount - 1;
        if (lengthMasks[index] != 0 && (lengthMasks[index] & maskOf(kind, name.length())) == 0) {
            return null;
        }
        Absent known = absent[hash & absent.length - 1];
        if (known != null && known.kind == kind && known.name.equals(name)) {
            return null;
        }
        String bucket = bucket(index);
        int mask = 0;
        for (int row = 1; row < bucket.length(); row = bucket.indexOf('\n', row) + 1) {
            int length = bucket.indexOf('\t', row) - row - 1;
            if (length == name.length() && bucket.charAt(row) == kind && bucket.startsWith(name, row + 1)) {
                return parse(bucket, row);
            }
            mask |= maskOf(bucket.charAt(row), length);
        }
        lengthMasks[index] = mask;
        absent[hash & absent.length - 1] = new Absent(kind, name);
        return null;
    }

    /** Every entry of a kind, in the order of their declaration. */
    public final List<Entry> all(char kind) {
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < bucketCount; index++) {
            String bucket = bucket(index);
            for (int row = 1; row < bucket.length(); row = bucket.indexOf('\n', row) + 1) {
                if (bucket.charAt(row) == kind) {
                    entries.add(parse(bucket, row));
                }
            }
        }
        Collections.sort(entries);
        return entries;
    }

    private Entry parse(String bucket, int row) {
        int module = bucket.indexOf('\t', row) + 1;
        int member = bucket.indexOf('\t', module) + 1;
        int extension = bucket.indexOf('\t', member) + 1;
        int detail = bucket.indexOf('\t', extension) + 1;
        return new Entry(
                this,
                bucket.substring(row + 1, module - 1),
                Integer.parseInt(bucket, module, member - 1, 10),
                Integer.parseInt(bucket, member, extension - 1, 10),
                bucket.substring(extension, detail - 1),
                bucket.substring(detail, bucket.indexOf('\n', detail)));
    }

    public final synchronized BuiltinModule module(int index, String extensionName) {
        BuiltinModule module = modules[index];
        if (module == null) {
            module = (BuiltinModule) newModule(index);
            module.attach(extensionName);
            modules[index] = module;
        }
        return module;
    }

    private static int maskOf(char kind, int length) {
        return 1 << 7 * kind + length;
    }
}
