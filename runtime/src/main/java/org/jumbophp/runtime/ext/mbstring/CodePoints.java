package org.jumbophp.runtime.ext.mbstring;

import java.util.Arrays;

/** A growing list of code points, in which {@link #BAD} stands for bytes that encode none. */
final class CodePoints {
    static final int BAD = -1;

    private int[] values;
    private int size;

    CodePoints(int capacity) {
        values = new int[Math.max(capacity, 4)];
    }

    CodePoints add(int codePoint) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = codePoint;
        return this;
    }

    CodePoints add(CharSequence text) {
        for (int at = 0; at < text.length(); at += Character.charCount(values[size - 1])) {
            add(Character.codePointAt(text, at));
        }
        return this;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    /** What is past either end is BAD. */
    int peek(int index) {
        return index >= 0 && index < size ? values[index] : BAD;
    }

    boolean contains(int codePoint) {
        for (int i = 0; i < size; i++) {
            if (values[i] == codePoint) {
                return true;
            }
        }
        return false;
    }

    void clear() {
        size = 0;
    }
}
