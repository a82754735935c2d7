package org.jumbophp.runtime.memory;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.IntegerDigits;
import org.jumbophp.runtime.value.PhpString;

/**
 * Builds a string of bytes. Builders pass one array on to each other, and a long string moves to the request's {@link
 * Allocator}.
 * {@link #finish()} gives the memory back at once; a builder that is abandoned does no harm.
 */
public final class ByteBuilder {
    private static final int SHORT = 96;
    private static final int MAX_SPARE = 32 * 1024;
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 16;
    private static final byte[] NONE = {};

    private byte[] bytes;
    private int start;
    private int end;
    /** A word before the storage's end, so that short writes need not be exact. */
    private int limit;

    private @Nullable Block block;
    private @Nullable Allocator allocator;

    public ByteBuilder() {
        Allocator home = currentAllocator();
        byte[] spare = home == null ? null : home.spare;
        if (spare != null) {
            home.spare = null;
        }
        bytes = spare != null ? spare : new byte[SHORT];
        limit = bytes.length - Long.BYTES;
    }

    public ByteBuilder(long expectedLength) {
        this();
        reserve(expectedLength);
    }

    private static @Nullable Allocator currentAllocator() {
        Request request = Request.currentOrNull();
        return request == null ? null : request.core.allocator();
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
        ByteWords.copy(source, from, bytes, end, to - from);
        end += to - from;
        return this;
    }

    /** For a loop that writes by itself: the storage, with room for that many bytes and a word more at {@link #end()}. */
    public byte[] storageFor(long extra) {
        reserve(extra + 1);
        return bytes;
    }

    public int end() {
        return end;
    }

    /** Keeps what has been written to the storage before an index. */
    public void setEnd(int index) {
        end = index;
    }

    /** Appends the first bytes of one of {@link ByteWords}. */
    public ByteBuilder appendWord(long word, int count) {
        reserve(Long.BYTES);
        ByteWords.write(bytes, end, word);
        end += count;
        return this;
    }

    public ByteBuilder append(PhpString string) {
        return append(string, 0, string.length());
    }

    public ByteBuilder append(PhpString string, int from, int to) {
        int offset = string.offset();
        return append(string.storage(), offset + from, offset + to);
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
        reserve(IntegerDigits.ROOM);
        end = IntegerDigits.write(value, bytes, end);
        return this;
    }

    /** Appends from one to eight digits of a number that has no more, with leading zeros. */
    public ByteBuilder appendDigits(long value, int count) {
        reserve(Long.BYTES);
        end = IntegerDigits.writePadded(value, count, bytes, end);
        return this;
    }

    /** Inserts a byte that many times before an index, or not at all for a negative count. */
    public void insert(int index, int value, int count) {
        if (count <= 0) {
            return;
        }
        reserve(count);
        int at = start + index;
        if (count < Long.BYTES - (end - at)) {
            long filler = (value & 0xFF) * ByteWords.ONES & ByteWords.firstBytes(count);
            ByteWords.write(bytes, at, filler | ByteWords.whole(bytes, at) << (count << 3));
        } else {
            System.arraycopy(bytes, at, bytes, at + count, end - at);
            Arrays.fill(bytes, at, at + count, (byte) value);
        }
        end += count;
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
        long doubled = Math.max(length * 2L, needed < MAX_SPARE / 2 ? Math.max(needed * 2, SHORT) : needed);
        int capacity = (int) Math.min(Math.max(needed, doubled), MAX_LENGTH) + Long.BYTES;
        Allocator home = capacity <= MAX_SPARE ? null : currentAllocator();
        Block larger = home == null ? null : home.allocate(capacity);
        byte[] target = larger == null ? new byte[capacity] : larger.bytes;
        int offset = larger == null ? 0 : larger.offset;
        System.arraycopy(bytes, start, target, offset, length);
        use(target, offset, length, (larger == null ? capacity : larger.capacity) - Long.BYTES);
        if (home != null) {
            block = larger;
            allocator = home;
            home.admit(this);
        }
    }

    /** Gives up the present storage for another. */
    private void use(byte[] storage, int offset, int length, int capacity) {
        if (allocator != null && block != null) {
            allocator.free(block);
            allocator.dismiss(this);
            block = null;
        } else if (bytes.length <= MAX_SPARE && bytes.length >= SHORT) {
            Allocator home = currentAllocator();
            if (home != null && (home.spare == null || home.spare.length < bytes.length)) {
                home.spare = bytes;
            }
        }
        bytes = storage;
        start = offset;
        end = offset + length;
        limit = offset + capacity;
    }

    void moveToHeap() {
        use(Arrays.copyOfRange(bytes, start, end + Long.BYTES), 0, length(), length());
    }

    /** A copy of the bytes so far. */
    public PhpString snapshot() {
        return PhpString.copyOf(bytes, start, end);
    }

    /** The string. The builder is then empty, and holds no memory. */
    public PhpString finish() {
        boolean ownsLargeArray = bytes.length > MAX_SPARE && (block == null || block.chunk == null);
        PhpString result = ownsLargeArray && limit - end <= length() >> 2 ? PhpString.wrap(bytes, end) : snapshot();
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
