package org.jumbophp.runtime.value;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.MemoryLimit;

/**
 * An immutable string of bytes: the first {@link #length()} bytes of {@link #bytes()}, which may be longer.
 *
 * <p>Strings are not counted, yet {@code .=} and {@code $s[$i] = 'x'} take constant time:
 *
 * <pre>
 *   append   old ─► [a b c|d e . . .]     Both strings share the array. Only the newest may write past its end.
 *            new ─► [a b c d e|. . .]
 *   write    old ─► undo(1, 'b') ─► new   The new string takes the array. The old one rebuilds its own bytes
 *            new ─► [a x c]               if it is ever read again, which is when PHP would have copied.
 *
 *   substr   old ─► [a b c d e]           Most of a long string stays where it is, until something asks for
 *            new ─► slice(2) ─┘           {@link #bytes()}. So a loop that eats a string from the front is linear.
 * </pre>
 */
public final class PhpString implements Comparable<PhpString> {
    public static final PhpString EMPTY = wrap(new byte[0]);

    private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;
    /** Concatenations at least this long leave room to append to. */
    private static final int ROOMY_LENGTH = 256;
    /** The state of a string that may append into the rest of its array. */
    private static final int OWNS_TAIL = -1;
    /** The states of a frozen string whose bytes have been found to be ASCII, or other valid UTF-8. */
    private static final int ASCII = -2;

    private static final int UTF8 = -3;
    private static final int MIN_SLICE = 1024;
    private static final int MAX_REMEMBERED_NAME = 128;
    /** The bit of a hash that says that the string stands for an integer key. */
    private static final int INTEGER_KEY = 1 << 30;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private static final PhpString[] SINGLE_BYTES = new PhpString[256];

    static {
        for (int i = 0; i < SINGLE_BYTES.length; i++) {
            SINGLE_BYTES[i] = wrap(new byte[] {(byte) i});
        }
    }

    private byte @Nullable [] bytes;
    private final int length;
    private int hash;
    /** 0, a constant above, or, when no other string shares the array, how many more times it may be handed on. */
    private int state;

    /** An Undo or a Slice while there are no bytes. Afterwards, it may hold what {@link #toString()} gave. */
    private @Nullable Object recipe;

    private record Undo(PhpString successor, int index, byte previous) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Slice(byte[] array, int offset) {}

    private PhpString(byte @Nullable [] bytes, int length, int state) {
        this.bytes = bytes;
        this.length = length;
        this.state = state;
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static PhpString wrap(byte[] bytes) {
        return wrap(bytes, bytes.length);
    }

    /** Takes over the array, of which the first bytes are the string. */
    public static PhpString wrap(byte[] bytes, int length) {
        // An array of a whole word takes no more memory, and is quicker to read.
        return new PhpString(bytes.length < Long.BYTES ? Arrays.copyOf(bytes, Long.BYTES) : bytes, length, 0);
    }

    public static PhpString copyOf(byte[] bytes, int from, int to) {
        int length = to - from;
        byte[] copy;
        if (length > ByteWords.SHORT) {
            copy = Arrays.copyOfRange(bytes, from, to + (-length & Long.BYTES - 1));
        } else if (length > Long.BYTES) {
            copy = new byte[ByteWords.SHORT];
            ByteWords.write(copy, 0, ByteWords.whole(bytes, from));
            ByteWords.write(copy, Long.BYTES, ByteWords.at(bytes, from + Long.BYTES));
        } else if (length > 1) {
            return ofWord(ByteWords.at(bytes, from), length);
        } else {
            return length == 1 ? ofByte(bytes[from]) : EMPTY;
        }
        return new PhpString(copy, length, 0);
    }

    /** From the first bytes of one of {@link ByteWords}. */
    public static PhpString ofWord(long word, int length) {
        byte[] bytes = new byte[Long.BYTES];
        ByteWords.write(bytes, 0, word);
        return new PhpString(bytes, length, 0);
    }

    /** From a Java string that holds one byte per char, as names and messages do. */
    public static PhpString of(String bytes) {
        if (bytes.length() > Long.BYTES) {
            return wrap(bytes.getBytes(StandardCharsets.ISO_8859_1));
        }
        return ofWord(ByteWords.of(bytes), bytes.length());
    }

    /** From real Java text. */
    public static PhpString ofUtf8(String text) {
        return wrap(text.getBytes(StandardCharsets.UTF_8));
    }

    public static PhpString ofByte(int value) {
        return SINGLE_BYTES[value & 0xFF];
    }

    public static PhpString of(long value) {
        if (value >= 0 && value <= 9) {
            return ofByte('0' + (int) value);
        }
        byte[] digits =
                value >= 0 && value < IntegerDigits.WORD_LIMIT ? new byte[Long.BYTES] : new byte[IntegerDigits.ROOM];
        return new PhpString(digits, IntegerDigits.write(value, digits, 0), 0);
    }

    /** Makes the array for a string of the given length, within the memory limit. */
    public static byte[] allocate(long length) {
        checkLength(length);
        return new byte[(int) length];
    }

    /** Checks that a string of some length may be made. */
    public static void checkLength(long length) {
        if (length >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(length, length > MAX_LENGTH);
        }
    }

    public int length() {
        return length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** The backing array, for reading. Call {@link #freeze()} first to keep it while PHP code runs. */
    public byte[] bytes() {
        byte[] current = bytes;
        return current != null ? current : rebuild();
    }

    /** As {@link #bytes()}, for a reader that starts at {@link #offset()}. It never copies a slice. */
    public byte[] storage() {
        byte[] current = bytes;
        return current != null ? current : sharedStorage();
    }

    private byte[] sharedStorage() {
        return recipe instanceof Slice slice ? slice.array : rebuild();
    }

    public int offset() {
        return bytes == null && recipe instanceof Slice slice ? slice.offset : 0;
    }

    /** A fresh array of exactly this string's bytes. */
    public byte[] toByteArray() {
        int start = offset();
        return Arrays.copyOfRange(storage(), start, start + length);
    }

    /** The byte at an index, from 0 to 255. */
    public int byteAt(int index) {
        byte[] current = bytes;
        return (current != null ? current[index] : sharedStorage()[offset() + index]) & 0xFF;
    }

    /** Keeps the backing array as it is from now on, so that it can be held, or shared between threads. */
    public PhpString freeze() {
        bytes();
        if (ownsArray()) {
            state = 0;
        }
        return this;
    }

    private boolean ownsArray() {
        return state > 0 || state == OWNS_TAIL;
    }

    public boolean isAscii() {
        return encoding() == ASCII;
    }

    /** Whether it is valid UTF-8. A string that is remembers so, since text is often asked many times. */
    public boolean isUtf8() {
        return encoding() != 0;
    }

    private int encoding() {
        return state <= ASCII ? state : findEncoding();
    }

    private int findEncoding() {
        byte[] array = bytes();
        int ascii = Utf8.asciiUntil(array, 0, length);
        int found = ascii == length ? ASCII : Utf8.validUntil(array, ascii, length) == length ? UTF8 : 0;
        if (found != 0) {
            state = found;
        }
        return found;
    }

    private byte[] rebuild() {
        byte[] rebuilt = recipe instanceof Slice ? toByteArray() : undoWrites();
        bytes = rebuilt;
        recipe = null;
        return rebuilt;
    }

    private byte[] undoWrites() {
        List<Undo> changes = new ArrayList<>();
        PhpString newest = this;
        while (newest.recipe instanceof Undo change) {
            changes.add(change);
            newest = change.successor;
        }
        byte[] rebuilt = Arrays.copyOf(newest.bytes(), length);
        for (int i = changes.size() - 1; i >= 0; i--) {
            Undo change = changes.get(i);
            if (change.index < length) {
                rebuilt[change.index] = change.previous;
            }
        }
        return rebuilt;
    }

    /** This string with one byte replaced. */
    public PhpString withByte(int index, int value) {
        PhpString changed;
        if (state > 0) {
            changed = handOn(length, index);
        } else {
            // The budget bounds the undo chain that an old string can keep alive, at 64 copied bytes a write.
            changed = new PhpString(
                    Arrays.copyOf(bytes(), Math.max(length + (length >> 6), Long.BYTES)), length, length >> 6);
        }
        changed.bytes()[index] = (byte) value;
        return changed;
    }

    private PhpString handOn(int newLength, int changedIndex) {
        byte[] array = bytes();
        PhpString successor = new PhpString(array, newLength, state - 1);
        recipe = new Undo(successor, changedIndex, array[changedIndex]);
        bytes = null;
        state = 0;
        return successor;
    }

    /** Concatenates for {@code .=}, expecting more to follow. */
    public PhpString append(PhpString tail) {
        return length == 0 ? tail : join(tail, true);
    }

    public PhpString concat(PhpString tail) {
        if (length == 0 || tail.length == 0) {
            return length == 0 ? tail : this;
        }
        return join(tail, length >= ROOMY_LENGTH);
    }

    private PhpString join(PhpString tail, boolean leaveRoom) {
        byte[] source = tail.storage();
        int from = tail.offset();
        PhpString result = extend(tail.length, leaveRoom);
        ByteWords.copy(source, from, result.bytes(), length, tail.length);
        return result;
    }

    /** Concatenates one or more strings, with one copy of each. */
    public static PhpString concat(PhpString[] parts) {
        PhpString first = parts[0];
        long extra = 0;
        for (int i = 1; i < parts.length; i++) {
            extra += parts[i].length;
        }
        PhpString result = first.extend(extra, first.length >= ROOMY_LENGTH);
        byte[] target = result.bytes();
        int position = first.length;
        for (int i = 1; i < parts.length; i++) {
            position = parts[i].copyTo(target, position);
        }
        return result;
    }

    /** Copies its bytes as {@link ByteWords#copy} does, and returns the index after them. */
    public int copyTo(byte[] target, int at) {
        ByteWords.copy(storage(), offset(), target, at, length);
        return at + length;
    }

    /** A longer string that starts with this one, and whose other bytes the caller fills in. */
    private PhpString extend(long extra, boolean leaveRoom) {
        byte[] array = bytes();
        long total = length + extra;
        if (ownsArray() && total <= array.length) {
            if (state > 0) {
                return handOn((int) total, 0);
            }
            state = 0;
            return new PhpString(array, (int) total, OWNS_TAIL);
        }
        checkLength(total);
        long room = leaveRoom ? (total >> 1) + 16 : Long.BYTES - 1;
        byte[] larger = new byte[(int) Math.min(total + room, MAX_LENGTH)];
        ByteWords.copy(array, 0, larger, 0, length);
        return new PhpString(larger, (int) total, leaveRoom ? OWNS_TAIL : 0);
    }

    public PhpString substring(int from, int to) {
        if (to - from == length) {
            return this;
        }
        byte[] current = bytes;
        return current != null && to - from < MIN_SLICE ? copyOf(current, from, to) : slice(from, to);
    }

    /** A slice keeps at most twice its own size alive. */
    private PhpString slice(int from, int to) {
        byte[] array = storage();
        int start = offset() + from;
        int size = to - from;
        if (size < MIN_SLICE || size < array.length / 2 || state > 0) {
            return copyOf(array, start, start + size);
        }
        PhpString slice = new PhpString(start == 0 ? array : null, size, 0);
        slice.recipe = start == 0 ? null : new Slice(array, start);
        return slice;
    }

    public PhpString substring(int from) {
        return substring(from, length);
    }

    /** The position of a byte at or after {@code from}, or -1. */
    public int indexOf(int value, int from) {
        int found = ByteWords.indexOf(bytes(), value, from, length);
        return found < length ? found : -1;
    }

    /** Whether {@code part} stands in this string at the given position. */
    public boolean matchesAt(int position, PhpString part) {
        return position >= 0
                && part.length <= length - position
                && (part.length == 0 || (byteAt(position) == part.byteAt(0) && holdsAt(position, part)));
    }

    private boolean holdsAt(int position, PhpString part) {
        return part.length == 1 || ByteWords.equal(storage(), offset() + position, part.bytes(), 0, part.length);
    }

    public boolean contentEquals(PhpString other) {
        return this == other
                || (length == other.length && (length == 0 || (byteAt(0) == other.byteAt(0) && hasBytesOf(other))));
    }

    /** For a string of the same length, which is not 0. */
    private boolean hasBytesOf(PhpString other) {
        byte[] mine = bytes();
        byte[] theirs = other.bytes();
        return length <= Long.BYTES
                ? (ByteWords.whole(mine, 0) ^ ByteWords.whole(theirs, 0)) << -(length << 3) == 0
                : ByteWords.equal(mine, 0, theirs, 0, length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhpString string && contentEquals(string);
    }

    /** Never 0. */
    @Override
    public int hashCode() {
        int cached = hash;
        return cached != 0 ? cached : computeHash();
    }

    /** A lookup needs the hash anyway, so it need not touch the bytes for this. */
    boolean isIntegerKey() {
        return (hashCode() & INTEGER_KEY) != 0;
    }

    private int computeHash() {
        byte[] array = bytes();
        long mixed = length * MIXER;
        int at = 0;
        // Written so that the JIT sees no counted loop to unroll.
        for (; length - at > Long.BYTES; at += Long.BYTES) {
            mixed = mix(mixed, ByteWords.whole(array, at));
        }
        mixed = mix(mixed, length == 0 ? 0 : ByteWords.at(array, at) & ByteWords.firstBytes(length - at));
        int computed = (int) (mixed * MIXER >>> 34) | Integer.MIN_VALUE;
        computed |= length > 0 && array[0] <= '9' && ArrayKeys.spellsInteger(this) ? INTEGER_KEY : 0;
        hash = computed;
        return computed;
    }

    private static long mix(long mixed, long word) {
        long product = (mixed ^ word) * MIXER;
        return product ^ product >>> 32;
    }

    /** Compares bytes, as {@code strcmp} does. Only the sign of the result has meaning. */
    @Override
    public int compareTo(PhpString other) {
        return Arrays.compareUnsigned(bytes(), 0, length, other.bytes(), 0, other.length);
    }

    /** The bytes as a Java string with one char each, for names and messages. */
    @Override
    public String toString() {
        // A literal name goes to Java again and again, and the same String comes with its hash.
        return recipe instanceof String known ? known : makeName();
    }

    private String makeName() {
        String name = new String(bytes(), 0, length, StandardCharsets.ISO_8859_1);
        if (length <= MAX_REMEMBERED_NAME) {
            recipe = name;
        }
        return name;
    }

    /** Decodes to real Java text. */
    public String toUtf8() {
        return new String(bytes(), 0, length, StandardCharsets.UTF_8);
    }
}
