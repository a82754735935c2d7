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
 *
 *   write    old ─► undo(1, 'b') ─► new   The new string takes the array. The old one rebuilds its own bytes
 *            new ─► [a x c]               if it is ever read again, which is when PHP would have copied.
 * </pre>
 */
public final class PhpString implements Comparable<PhpString> {
    public static final PhpString EMPTY = new PhpString(new byte[0], 0, 0);

    private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;
    /** Concatenations at least this long leave room to append to. */
    private static final int ROOMY_LENGTH = 256;
    /** The state of a string that may append into the rest of its array. */
    private static final int OWNS_TAIL = -1;

    private static final PhpString[] SINGLE_BYTES = new PhpString[256];

    static {
        for (int i = 0; i < SINGLE_BYTES.length; i++) {
            SINGLE_BYTES[i] = new PhpString(new byte[] {(byte) i}, 1, 0);
        }
    }

    private byte @Nullable [] bytes;
    private final int length;
    private int hash;
    /** 0, OWNS_TAIL, or, when no other string shares the array, how many more times it may be handed on. */
    private int state;

    private @Nullable Undo undo;

    private record Undo(PhpString successor, int index, byte previous) {}

    private PhpString(byte[] bytes, int length, int state) {
        this.bytes = bytes;
        this.length = length;
        this.state = state;
    }

    /** Takes over the array, which the caller must not change afterwards. */
    public static PhpString wrap(byte[] bytes) {
        return new PhpString(bytes, bytes.length, 0);
    }

    /** Takes over the array, of which the first bytes are the string. */
    public static PhpString wrap(byte[] bytes, int length) {
        return new PhpString(bytes, length, 0);
    }

    public static PhpString copyOf(byte[] bytes, int from, int to) {
        if (to - from <= 1) {
            return to == from ? EMPTY : ofByte(bytes[from]);
        }
        return wrap(Arrays.copyOfRange(bytes, from, to));
    }

    /** From a Java string that holds one byte per char, as names and messages do. */
    public static PhpString of(String bytes) {
        return wrap(bytes.getBytes(StandardCharsets.ISO_8859_1));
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
        int size = value < 0 ? 2 : 1;
        for (long rest = value / 10; rest != 0; rest /= 10) {
            size++;
        }
        byte[] digits = new byte[size];
        digits[0] = '-';
        for (long rest = value; rest != 0; rest /= 10) {
            digits[--size] = (byte) ('0' + Math.abs(rest % 10));
        }
        return wrap(digits);
    }

    /** Makes the array for a string of the given length, within the memory limit. */
    public static byte[] allocate(long length) {
        if (length >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(length, length > MAX_LENGTH);
        }
        return new byte[(int) length];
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

    /** A fresh array of exactly this string's bytes. */
    public byte[] toByteArray() {
        return Arrays.copyOf(bytes(), length);
    }

    /** The byte at an index, from 0 to 255. */
    public int byteAt(int index) {
        return bytes()[index] & 0xFF;
    }

    /** Keeps the backing array as it is from now on, so that it can be held, or shared between threads. */
    public PhpString freeze() {
        bytes();
        state = 0;
        return this;
    }

    private byte[] rebuild() {
        List<Undo> changes = new ArrayList<>();
        PhpString newest = this;
        while (newest.undo != null) {
            changes.add(newest.undo);
            newest = newest.undo.successor;
        }
        byte[] rebuilt = Arrays.copyOf(newest.bytes(), length);
        for (int i = changes.size() - 1; i >= 0; i--) {
            Undo change = changes.get(i);
            if (change.index < length) {
                rebuilt[change.index] = change.previous;
            }
        }
        bytes = rebuilt;
        undo = null;
        return rebuilt;
    }

    /** This string with one byte replaced. */
    public PhpString withByte(int index, int value) {
        PhpString changed;
        if (state > 0) {
            changed = handOn(length, index);
        } else {
            // The budget bounds the undo chain that an old string can keep alive, at 64 copied bytes a write.
            changed = new PhpString(Arrays.copyOf(bytes(), length + (length >> 6)), length, length >> 6);
        }
        changed.bytes()[index] = (byte) value;
        return changed;
    }

    private PhpString handOn(int newLength, int changedIndex) {
        byte[] array = bytes();
        PhpString successor = new PhpString(array, newLength, state - 1);
        undo = new Undo(successor, changedIndex, array[changedIndex]);
        bytes = null;
        state = 0;
        return successor;
    }

    /** Concatenates for {@code .=}, expecting more to follow. */
    public PhpString append(PhpString tail) {
        if (length == 0) {
            return tail;
        }
        byte[] source = tail.bytes();
        PhpString result = extend(tail.length, true);
        System.arraycopy(source, 0, result.bytes(), length, tail.length);
        return result;
    }

    public PhpString concat(PhpString tail) {
        if (length == 0 || tail.length == 0) {
            return length == 0 ? tail : this;
        }
        byte[] source = tail.bytes();
        PhpString result = extend(tail.length, length >= ROOMY_LENGTH);
        System.arraycopy(source, 0, result.bytes(), length, tail.length);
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
            PhpString part = parts[i];
            System.arraycopy(part.bytes(), 0, target, position, part.length);
            position += part.length;
        }
        return result;
    }

    /** A longer string that starts with this one, and whose other bytes the caller fills in. */
    private PhpString extend(long extra, boolean leaveRoom) {
        byte[] array = bytes();
        long total = length + extra;
        if (state != 0 && total <= array.length) {
            if (state > 0) {
                return handOn((int) total, 0);
            }
            state = 0;
            return new PhpString(array, (int) total, OWNS_TAIL);
        }
        if (total >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(total, total > MAX_LENGTH);
        }
        long capacity = leaveRoom ? Math.min(total + (total >> 1) + 16, MAX_LENGTH) : total;
        byte[] larger = new byte[(int) capacity];
        System.arraycopy(array, 0, larger, 0, length);
        return new PhpString(larger, (int) total, leaveRoom ? OWNS_TAIL : 0);
    }

    public PhpString substring(int from, int to) {
        return from == 0 && to == length ? this : copyOf(bytes(), from, to);
    }

    public PhpString substring(int from) {
        return substring(from, length);
    }

    /** The position of a byte at or after {@code from}, or -1. */
    public int indexOf(int value, int from) {
        byte[] array = bytes();
        for (int i = from; i < length; i++) {
            if (array[i] == (byte) value) {
                return i;
            }
        }
        return -1;
    }

    /** Whether {@code part} stands in this string at the given position. */
    public boolean matchesAt(int position, PhpString part) {
        return position >= 0
                && part.length <= length - position
                && Arrays.equals(bytes(), position, position + part.length, part.bytes(), 0, part.length);
    }

    public boolean contentEquals(PhpString other) {
        if (this == other) {
            return true;
        }
        if (length != other.length) {
            return false;
        }
        byte[] mine = bytes();
        byte[] theirs = other.bytes();
        if (length == 0 || mine[0] != theirs[0]) {
            return length == 0;
        }
        if (length > 16) {
            return Arrays.equals(mine, 0, length, theirs, 0, length);
        }
        for (int i = 1; i < length; i++) {
            if (mine[i] != theirs[i]) {
                return false;
            }
        }
        return true;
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

    private int computeHash() {
        byte[] array = bytes();
        long mixed = length;
        int i = 0;
        for (; i + 4 <= length; i += 4) {
            int word = array[i] + (array[i + 1] << 8) + (array[i + 2] << 16) + (array[i + 3] << 24);
            mixed = (Long.rotateLeft(mixed, 23) ^ word) * 0x9E3779B97F4A7C15L;
        }
        for (; i < length; i++) {
            mixed = (Long.rotateLeft(mixed, 23) ^ array[i]) * 0x9E3779B97F4A7C15L;
        }
        int computed = (int) (mixed >>> 32) | Integer.MIN_VALUE;
        hash = computed;
        return computed;
    }

    /** Compares bytes, as {@code strcmp} does. Only the sign of the result has meaning. */
    @Override
    public int compareTo(PhpString other) {
        return Arrays.compareUnsigned(bytes(), 0, length, other.bytes(), 0, other.length);
    }

    /** The bytes as a Java string with one char each, for names and messages. */
    @Override
    public String toString() {
        return new String(bytes(), 0, length, StandardCharsets.ISO_8859_1);
    }

    /** Decodes to real Java text. */
    public String toUtf8() {
        return new String(bytes(), 0, length, StandardCharsets.UTF_8);
    }
}
