package org.jumbophp.runtime.memory;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpString;

/**
 * Builds a string of bytes. A short one lives on the Java heap, and a longer one in the request's {@link Allocator}.
 * {@link #finish()} gives the memory back at once; a builder that is abandoned does no harm.
 */
public final class ByteBuilder {
    private static final int SHORT = 96;
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;
    private static final byte[] NONE = {};

    private byte[] bytes;
    private int start;
    private int end;
    private int limit;
    private @Nullable Block block;
    private @Nullable Allocator allocator;

    public ByteBuilder() {
        bytes = new byte[SHORT];
        limit = SHORT;
    }

    public ByteBuilder(long expectedLength) {
        bytes = expectedLength <= SHORT ? new byte[SHORT] : NONE;
        limit = bytes.length;
        reserve(expectedLength);
    }

    public int length() {
        return end - start;
    }

    public boolean isEmpty() {
        return end == start;
    }

    /** The byte at an index, from 0 to 255. */
    public int byteAt(int index) {
        return bytes[start + index] & 0xFF;
    }

    public void setByteAt(int index, int value) {
        bytes[start + index] = (byte) value;
    }

    /** Keeps the first bytes. */
    public void truncate(int length) {
        end = start + length;
    }

    /** Makes room for that many more bytes. */
    public void reserve(long extra) {
        if (extra > limit - end) {
            grow(extra);
        }
    }

    /** Appends the low eight bits. */
    public ByteBuilder append(int value) {
        if (end == limit) {
            grow(1);
        }
        bytes[end++] = (byte) value;
        return this;
    }

    public ByteBuilder append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, end, to - from);
        end += to - from;
        return this;
    }

    public ByteBuilder append(PhpString string) {
        return append(string.bytes(), 0, string.length());
    }

    public ByteBuilder append(PhpString string, int from, int to) {
        return append(string.bytes(), from, to);
    }

    /** Appends a Java string that holds one byte per char. */
    @SuppressWarnings("deprecation") // Dropping the high byte of each char is what is wanted.
    public ByteBuilder append(String text) {
        reserve(text.length());
        text.getBytes(0, text.length(), bytes, end);
        end += text.length();
        return this;
    }

    /** Appends an integer in decimal. */
    public ByteBuilder appendNumber(long value) {
        int size = value < 0 ? 2 : 1;
        for (long rest = value / 10; rest != 0; rest /= 10) {
            size++;
        }
        reserve(size);
        bytes[end] = (byte) (value < 0 ? '-' : '0');
        end += size;
        int at = end;
        for (long rest = value; rest != 0; rest /= 10) {
            bytes[--at] = (byte) ('0' + Math.abs(rest % 10));
        }
        return this;
    }

    /** Appends a code point in UTF-8. */
    public ByteBuilder appendCodePoint(int codePoint) {
        if (codePoint < 0x80) {
            return append(codePoint);
        }
        int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        append((0xFF80 >> following) | (codePoint >> (6 * following)));
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            append(0x80 | ((codePoint >> shift) & 0x3F));
        }
        return this;
    }

    /** Appends a byte that many times, or not at all for a negative count. */
    public ByteBuilder repeat(int value, long count) {
        if (count > 0) {
            reserve(count);
            Arrays.fill(bytes, end, end + (int) count, (byte) value);
            end += (int) count;
        }
        return this;
    }

    private void grow(long extra) {
        int length = length();
        long needed = extra > MAX_LENGTH ? extra : length + extra;
        if (needed >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(needed, needed > MAX_LENGTH);
        }
        int capacity = (int) Math.min(Math.max(needed, Math.max(length * 2L, SHORT)), MAX_LENGTH);
        Request request = Request.currentOrNull();
        Block larger = request == null || capacity <= SHORT
                ? null
                : request.core.allocator().allocate(capacity);
        byte[] target = larger == null ? new byte[capacity] : larger.bytes;
        int offset = larger == null ? 0 : larger.offset;
        System.arraycopy(bytes, start, target, offset, length);
        use(target, offset, length, larger == null ? capacity : larger.capacity);
        if (request != null && larger != null) {
            block = larger;
            allocator = request.core.allocator();
            allocator.admit(this);
        }
    }

    /** Gives up the block, if there is one, for other storage. */
    private void use(byte[] storage, int offset, int length, int capacity) {
        if (allocator != null && block != null) {
            allocator.free(block);
            allocator.dismiss(this);
            block = null;
        }
        bytes = storage;
        start = offset;
        end = offset + length;
        limit = offset + capacity;
    }

    void moveToHeap() {
        use(Arrays.copyOfRange(bytes, start, end), 0, length(), length());
    }

    /** A copy of the bytes so far. */
    public PhpString snapshot() {
        return PhpString.copyOf(bytes, start, end);
    }

    /** The string. The builder is then empty, and holds no memory. */
    public PhpString finish() {
        boolean ownsArray = block == null || block.chunk == null;
        boolean wastesLittle = length() > 1 && limit - end <= length() >> 2;
        PhpString result = ownsArray && wastesLittle ? PhpString.wrap(bytes, end) : snapshot();
        clear();
        return result;
    }

    /** Empties the builder, and gives its memory back. */
    public void clear() {
        use(NONE, 0, 0, 0);
    }

    /** The bytes as a Java string with one char each. */
    @Override
    public String toString() {
        return new String(bytes, start, length(), StandardCharsets.ISO_8859_1);
    }
}
