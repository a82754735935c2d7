package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.Serializer;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** SplDoublyLinkedList, SplQueue and SplStack. Real links let an iteration keep its place while the list changes. */
@BuiltinClass(
        value = "SplDoublyLinkedList",
        interfaces = {"Iterator", "Countable", "ArrayAccess", "Serializable"},
        tentative = true)
public class DoublyLinkedList extends SplObject {
    @Constant
    static final long IT_MODE_LIFO = 2;

    @Constant
    static final long IT_MODE_FIFO = 0;

    @Constant
    static final long IT_MODE_DELETE = 1;

    @Constant
    static final long IT_MODE_KEEP = 0;

    private static final long FIXED_DIRECTION = 4;

    private @Nullable Node head;
    private @Nullable Node tail;
    private long size;
    private long flags;

    /** The state behind the methods of Iterator. Each {@code foreach} has its own. */
    private final Cursor cursor = new Cursor();

    private static final class Node {
        @Nullable
        Node previous;

        @Nullable
        Node next;

        @Nullable
        Object value;
    }

    private final class Cursor {
        @Nullable
        Node node;

        long index;

        void rewind(long mode) {
            boolean backwards = (mode & IT_MODE_LIFO) != 0;
            node = backwards ? tail : head;
            index = backwards ? size - 1 : 0;
        }

        void step(long mode) {
            if (node == null) {
                return;
            }
            boolean backwards = (mode & IT_MODE_LIFO) != 0;
            boolean deletes = (mode & IT_MODE_DELETE) != 0;
            node = backwards ? node.previous : node.next;
            index += backwards ? -1 : deletes ? 0 : 1;
            if (deletes && size > 0) {
                Counts.release(unlink(backwards ? tail : head));
            }
        }

        @Nullable
        Object value() {
            return node == null ? null : node.value;
        }
    }

    public DoublyLinkedList(PhpClass phpClass) {
        super(phpClass);
        if (phpClass.hasSupertypeNamed("SplStack")) {
            flags = FIXED_DIRECTION | IT_MODE_LIFO;
        } else if (phpClass.hasSupertypeNamed("SplQueue")) {
            flags = FIXED_DIRECTION;
        }
    }

    /** Adds a value before a node, or at the end. */
    private void link(@Nullable Object value, @Nullable Node successor) {
        Node node = new Node();
        node.value = Counts.retain(value);
        join(successor == null ? tail : successor.previous, node);
        join(node, successor);
        size++;
    }

    private void join(@Nullable Node first, @Nullable Node second) {
        if (first == null) {
            head = second;
        } else {
            first.next = second;
        }
        if (second == null) {
            tail = first;
        } else {
            second.previous = first;
        }
    }

    /** Hands the count on the node's value to the caller. */
    private @Nullable Object unlink(Node node) {
        Object value = node.value;
        join(node.previous, node.next);
        node.value = null;
        node.previous = null;
        node.next = null;
        size--;
        return value;
    }

    private Node nodeAt(long index) {
        if (index < 0 || index >= size) {
            throw Errors.exception("OutOfRangeException", Errors.describeArgument(1) + " is out of range");
        }
        long fromHead = (flags & IT_MODE_LIFO) != 0 ? size - 1 - index : index;
        boolean nearHead = fromHead <= size / 2;
        Node node = nearHead ? head : tail;
        for (long steps = nearHead ? fromHead : size - 1 - fromHead; steps > 0; steps--) {
            node = nearHead ? node.next : node.previous;
        }
        return node;
    }

    private static Node end(@Nullable Node node, String action) {
        if (node == null) {
            throw SplExceptions.runtime("Can't " + action + " an empty datastructure");
        }
        return node;
    }

    @Method
    void add(long index, @Nullable Object value) {
        link(value, index == size ? null : nodeAt(index));
    }

    @Method
    @Nullable
    Object pop() {
        return Counts.disown(unlink(end(tail, "pop from")));
    }

    @Method
    @Nullable
    Object shift() {
        return Counts.disown(unlink(end(head, "shift from")));
    }

    @Method
    void push(@Nullable Object value) {
        link(value, null);
    }

    @Method
    void unshift(@Nullable Object value) {
        link(value, head);
    }

    @Method
    @Nullable
    Object top() {
        return end(tail, "peek at").value;
    }

    @Method
    @Nullable
    Object bottom() {
        return end(head, "peek at").value;
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        PhpArray info = members();
        info.put(privateName("SplDoublyLinkedList", "flags"), flags);
        info.put(privateName("SplDoublyLinkedList", "dllist"), toArray());
        return info;
    }

    @Method("count")
    long countMethod() {
        return size;
    }

    @Method
    boolean isEmpty() {
        return countElements() == 0;
    }

    @Method
    PhpArray toArray() {
        PhpArray values = new PhpArray(size);
        for (Node node = head; node != null; node = node.next) {
            values.append(node.value);
        }
        return values;
    }

    @Method
    long setIteratorMode(long mode) {
        if ((flags & FIXED_DIRECTION) != 0 && ((flags ^ mode) & IT_MODE_LIFO) != 0) {
            throw SplExceptions.runtime("Iterators' LIFO/FIFO modes for SplStack/SplQueue objects are frozen");
        }
        flags = (mode & (IT_MODE_LIFO | IT_MODE_DELETE)) | (flags & FIXED_DIRECTION);
        return flags;
    }

    @Method
    long getIteratorMode() {
        return flags;
    }

    @Method
    boolean offsetExists(@Type("") long index) {
        return index >= 0 && index < size;
    }

    @Method
    @Nullable
    Object offsetGet(@Type("") long index) {
        return nodeAt(index).value;
    }

    @Method
    void offsetSet(@Type("") @Nullable Long index, @Nullable Object value) {
        if (index == null) {
            push(value);
            return;
        }
        Node node = nodeAt(index);
        Object old = node.value;
        node.value = Counts.retain(value);
        Counts.release(old);
    }

    @Method
    void offsetUnset(@Type("") long index) {
        Node node = nodeAt(index);
        if (node == cursor.node) {
            cursor.node = null;
        }
        Node previous = node.previous;
        Node next = node.next;
        Object value = unlink(node);
        // A foreach that stands on the node goes on to its neighbour.
        node.previous = previous;
        node.next = next;
        Counts.release(value);
    }

    @Method
    void rewind() {
        cursor.rewind(flags);
    }

    @Method
    @Nullable
    Object current() {
        return cursor.value();
    }

    @Method
    long key() {
        return cursor.index;
    }

    @Method
    void prev() {
        cursor.step(flags ^ IT_MODE_LIFO);
    }

    @Method
    void next() {
        cursor.step(flags);
    }

    @Method
    boolean valid() {
        return cursor.node != null;
    }

    @Method
    void unserialize(PhpString data) {
        while (size > 0 && !data.isEmpty()) {
            Counts.release(unlink(tail));
        }
        readPayload(data, input -> {
            flags = read(input, Long.class);
            while (input.peek() >= 0) {
                input.expect(':');
                push(input.next().get());
            }
        });
    }

    @Method
    PhpString serialize() {
        try (Serializer serializer = new Serializer()) {
            serializer.write(flags);
            for (Node node = head; node != null; ) {
                Node next = node.next;
                serializer.out.append(':');
                serializer.write(node.value);
                node = next;
            }
            return serializer.out.finish();
        }
    }

    @Method("__serialize")
    PhpArray toData() {
        return PhpArray.of(flags, toArray(), members());
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        if (!(data.get(0) instanceof Long savedFlags
                && data.get(1) instanceof PhpArray values
                && data.get(2) instanceof PhpArray members)) {
            throw illTypedData();
        }
        flags = savedFlags;
        for (int at = values.first(); at >= 0; at = values.next(at)) {
            push(values.valueAt(at));
        }
        StoredProperties.restore(this, members);
    }

    @Override
    public long countElements() {
        return overrides(COUNT) ? super.countElements() : size;
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        return byReference || overrides(ITERATION) ? super.iterator(byReference) : new Pass(this);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        DoublyLinkedList source = (DoublyLinkedList) original;
        for (Node node = source.head; node != null; node = node.next) {
            push(node.value);
        }
        flags = source.flags;
        cursor.node = head;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Node node = head; node != null; node = node.next) {
            visitor.accept(node.value);
        }
    }

    private static final class Pass extends NativePass<DoublyLinkedList> {
        private final Cursor cursor;
        private final long mode;

        Pass(DoublyLinkedList list) {
            super(list);
            cursor = list.new Cursor();
            cursor.node = list.cursor.node;
            cursor.index = list.cursor.index;
            mode = list.flags;
        }

        @Override
        public void rewind() {
            cursor.rewind(mode);
        }

        @Override
        public boolean valid() {
            return cursor.node != null;
        }

        @Override
        public @Nullable Object current() {
            return cursor.value();
        }

        @Override
        public Object key() {
            return cursor.index;
        }

        @Override
        public void next() {
            cursor.step(mode);
        }
    }

    @BuiltinClass(value = "SplQueue", parent = "SplDoublyLinkedList", tentative = true)
    static final class Queue {
        private Queue() {}

        @Method
        static void enqueue(@Self DoublyLinkedList self, @Nullable Object value) {
            self.push(value);
        }

        @Method
        static @Nullable Object dequeue(@Self DoublyLinkedList self) {
            return self.shift();
        }
    }

    @BuiltinClass(value = "SplStack", parent = "SplDoublyLinkedList")
    static final class Stack {}
}
