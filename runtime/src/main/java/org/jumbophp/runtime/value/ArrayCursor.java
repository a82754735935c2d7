package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;

/** The position of a {@code foreach} that must survive writes to its array, and follow the array when it is copied. */
public final class ArrayCursor {
    /** The position to look from next. */
    int position;

    @Nullable
    ArrayCursor nextOnArray;

    private @Nullable PhpArray array;
    /** Stand-ins on copies of the array, one of which the loop's variable may hold by the next step. */
    private @Nullable ArrayCursor nextCopy;

    /** Advances over the array that the loop's variable holds now. Returns the position, or -1 at the end. */
    public int advance(PhpArray current) {
        int found = peek(current);
        if (found >= 0) {
            position = found + 1;
        }
        return found;
    }

    /** Whether it is on an array, or has followed its own into that copy. */
    public boolean isOn(PhpArray candidate) {
        ArrayCursor cursor = this;
        while (cursor != null && cursor.array != candidate) {
            cursor = cursor.nextCopy;
        }
        return cursor != null;
    }

    /** The position that {@link #advance} would give. */
    public int peek(PhpArray current) {
        if (current != array || nextCopy != null) {
            int resumeAt = current.pointer;
            for (ArrayCursor candidate = this; candidate != null; candidate = candidate.nextCopy) {
                if (candidate.array == current) {
                    resumeAt = candidate.position;
                }
            }
            attach(current, resumeAt);
        }
        return peek();
    }

    /** The position that the next step would give, or -1. */
    public int peek() {
        return array.next(position - 1);
    }

    public void attach(PhpArray target, int start) {
        close();
        array = target;
        position = start;
        nextOnArray = target.cursors;
        target.cursors = this;
    }

    void followCopy(PhpArray copy) {
        for (ArrayCursor cursor = this; cursor != null; cursor = cursor.nextOnArray) {
            ArrayCursor standIn = new ArrayCursor();
            standIn.attach(copy, cursor.position);
            standIn.nextCopy = cursor.nextCopy;
            cursor.nextCopy = standIn;
        }
    }

    public void close() {
        for (ArrayCursor cursor = this; cursor != null; cursor = cursor.nextCopy) {
            cursor.detach();
        }
        nextCopy = null;
    }

    private void detach() {
        if (array == null) {
            return;
        }
        if (array.cursors == this) {
            array.cursors = nextOnArray;
        } else {
            ArrayCursor previous = array.cursors;
            while (previous.nextOnArray != this) {
                previous = previous.nextOnArray;
            }
            previous.nextOnArray = nextOnArray;
        }
        array = null;
    }
}
